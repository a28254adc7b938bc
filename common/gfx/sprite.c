#include "common/gfx/sprite.h"

#include <assert.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/mman.h>

#include "common/base/memory.h"

enum { HUGE_PAGE = 2 << 20, LINE_TEXELS = 16 };

/* Each row of a wide atlas lies in small pages of its own, so a turned sprite would miss the TLB on
 * almost every row. It is only advice, and holds for pages that have not yet been touched. */
static void ask_for_huge_pages(void *memory, size_t size)
{
    size_t skipped = -(uintptr_t)memory % HUGE_PAGE;
    if (size >= skipped + HUGE_PAGE) {
        madvise((char *)memory + skipped, (size - skipped) / HUGE_PAGE * HUGE_PAGE, MADV_HUGEPAGE);
    }
}

void texture_note_change(Texture *texture)
{
    static atomic_uint last_id;
    texture->id = atomic_fetch_add(&last_id, 1) + 1;
}

void texture_init(Texture *texture, int32_t width, int32_t height)
{
    assert(width > 0 && width <= TEXTURE_SIZE_LIMIT && height > 0 && height <= TEXTURE_SIZE_LIMIT);
    /* Rows that are an odd number of cache lines apart spread over the whole cache. At 4096 texels,
     * all the rows of a sprite would fight for the same few places in it. */
    const int32_t stride = ((width + LINE_TEXELS - 1) / LINE_TEXELS | 1) * LINE_TEXELS;
    /* A kernel may read a little past the last texel that it uses. */
    const size_t count = (size_t)stride * (size_t)height + LINE_TEXELS;
    *texture = (Texture){memory_new(count, sizeof(uint32_t)), width, height, .stride = stride};
    texture_note_change(texture);
    ask_for_huge_pages(texture->pixels, count * sizeof(uint32_t));
}

void texture_free(Texture *texture)
{
    free(texture->pixels);
    *texture = (Texture){0};
}

static bool is_opaque(const Frame *frame)
{
    for (int32_t y = 0; y < frame->height; y++) {
        const uint32_t *row = frame_row(frame, y);
        for (int32_t x = 0; x < frame->width; x++) {
            if (row[x] >> 24 != 0xFF) {
                return false;
            }
        }
    }
    return true;
}

void frame_prepare(Frame *frame)
{
    frame->opaque = frame->width > 0 && is_opaque(frame);
}
