#include "common/formats/picture.h"

#include <string.h>

#include "common/base/memory.h"
#include "common/formats/codecs.h"

static const char PNG[] = "PNG";
static const char GIF[] = "GIF";
static const char JPEG[] = "JPEG";
static const char TIFF[] = "TIFF";

static const char *kind_of(Bytes content)
{
    static const struct {
        const char *kind;
        const char *mark;
        size_t size;
    } marks[] = {{PNG, "\x89PNG\r\n\x1A\n", 8},
                 {GIF, "GIF8", 4},
                 {JPEG, "\xFF\xD8\xFF", 3},
                 {TIFF, "II*\0", 4},
                 {TIFF, "MM\0*", 4}};
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        if (content.size >= marks[i].size && !memcmp(content.data, marks[i].mark, marks[i].size)) {
            return marks[i].kind;
        }
    }
    return NULL;
}

static bool blame(const Picture *picture, Error *error)
{
    return error_wrap(error, "%s: not a usable %s", picture->name, picture->kind);
}

bool picture_open(Picture *picture, const char *name, Bytes content, Error *error)
{
    *picture = (Picture){name, kind_of(content), .animation.content = content};
    if (!picture->kind) {
        return error_set(error, "%s: %s; save it as PNG, JPEG or GIF", name,
                         content.size == 0 ? "is empty"
                                           : "does not begin as a picture that is read");
    }
    return ((picture->kind != PNG || apng_list(&picture->animation, error)) &&
            (picture->kind != GIF || gif_list(&picture->animation, error))) ||
           blame(picture, error);
}

void picture_close(Picture *picture)
{
    animation_free(&picture->animation);
    image_free(&picture->still);
    *picture = (Picture){0};
}

size_t picture_frame_count(const Picture *picture)
{
    return picture->animation.count > 0 ? picture->animation.count : 1;
}

static bool decode_still(Picture *picture, Error *error)
{
    const Bytes content = picture->animation.content;
    if (picture->kind == PNG) {
        return image_decode_png(&picture->still, picture->name, content, error);
    }
    if ((picture->kind == JPEG ? jpeg_decode : tiff_decode)(&picture->still, content, error)) {
        return true;
    }
    image_free(&picture->still);
    return blame(picture, error);
}

const Image *picture_frame(Picture *picture, size_t frame, Error *error)
{
    if (picture->animation.count > 0) {
        const bool ok = animation_paint(&picture->animation, frame, error) || blame(picture, error);
        return ok ? &picture->animation.canvas : NULL;
    }
    return picture->still.rgba || decode_still(picture, error) ? &picture->still : NULL;
}
