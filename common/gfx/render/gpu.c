#include "common/gfx/render/gpu.h"

#include <assert.h>
#include <stdlib.h>

#include "common/base/memory.h"
#include "common/gfx/render/sdl_context.h"

enum {
    CELL_SIZE = 16,
    CELL_COLUMNS = (STAGE_WIDTH + CELL_SIZE - 1) / CELL_SIZE,
    CELL_ROWS = (STAGE_HEIGHT + CELL_SIZE - 1) / CELL_SIZE,
};

/* One draw call. */
typedef struct GpuBatch {
    PageStack stack;
    bool light;
    bool aligned; /* all its texels fall on pixels, so it needs no filter */
    bool opaque;  /* and no blending */
    SDL_Vertex *vertices;
    size_t count;
    size_t capacity;
    uint32_t item_count;
} GpuBatch;

typedef struct GpuRenderer {
    Renderer renderer;
    SdlContext context;
    int32_t height_limit; /* of a texture */
    Texture blank;        /* for boxes that can join no other batch */
    GpuBatch *batches;    /* they keep their memory from frame to frame */
    uint32_t batch_count; /* in this frame */
    size_t batches_made;
    size_t batch_capacity;
    uint32_t top_batch[CELL_ROWS][CELL_COLUMNS]; /* the last that draws in each cell of the stage */
} GpuRenderer;

/* A line across an item: where it is in the item's units, and in its texture's texels. */
typedef struct Cut {
    float unit;
    float texel;
} Cut;

static uint32_t begin_batch(GpuRenderer *gpu, PageStack stack, bool light)
{
    uint32_t index = gpu->batch_count++;
    if (index == gpu->batches_made) {
        gpu->batches = memory_reserve(gpu->batches, &gpu->batch_capacity, ++gpu->batches_made,
                                      sizeof *gpu->batches);
        gpu->batches[index] = (GpuBatch){0};
    }
    GpuBatch *batch = &gpu->batches[index];
    *batch = (GpuBatch){stack, light, true, true, batch->vertices, 0, batch->capacity, 0};
    return index;
}

/* Each texture gets a white texel amid clear ones, whose filtering smooths a box's edges. So a box
 * needs no draw call of its own. */
static PageStack stack_with_box(const GpuRenderer *gpu, const Texture *texture)
{
    PageStack stack = page_stack_of(texture, gpu->height_limit);
    stack.has_box =
        stack.width >= BOX_TEXTURE_SIZE && stack.height + BOX_TEXTURE_SIZE <= gpu->height_limit;
    stack.height += stack.has_box ? BOX_TEXTURE_SIZE : 0;
    return stack;
}

/* A box would cost an opaque batch, such as the seabed, its quick way of drawing. */
static bool can_join(const GpuBatch *batch, const DrawItem *item, PageStack stack)
{
    return batch->light == (item->blend == BLEND_LIGHT) &&
           (item->frame ? batch->stack.first == stack.first
                        : batch->stack.has_box && !batch->opaque);
}

/* Order matters only where items overlap, so an item joins the first batch of its kind that is not
 * below anything that it touches. */
static GpuBatch *choose_batch(GpuRenderer *gpu, const DrawItem *item, PageStack stack)
{
    Area cells = {item->bounds.left / CELL_SIZE, item->bounds.top / CELL_SIZE,
                  (item->bounds.right - 1) / CELL_SIZE + 1,
                  (item->bounds.bottom - 1) / CELL_SIZE + 1};
    /* The highest batch that draws in any of its cells. */
    uint32_t index = 0;
    for (int32_t y = cells.top; y < cells.bottom; y++) {
        for (int32_t x = cells.left; x < cells.right; x++) {
            index = SDL_max(index, gpu->top_batch[y][x]);
        }
    }
    while (index < gpu->batch_count && !can_join(&gpu->batches[index], item, stack)) {
        index++;
    }
    if (index == gpu->batch_count) {
        index = begin_batch(gpu, stack, item->blend == BLEND_LIGHT);
    }
    for (int32_t y = cells.top; y < cells.bottom; y++) {
        for (int32_t x = cells.left; x < cells.right; x++) {
            gpu->top_batch[y][x] = index;
        }
    }
    return &gpu->batches[index];
}

/* With premultiplied colours, adding is covering with an alpha of 0, and shares its batches. */
static SDL_Color vertex_colour(const DrawItem *item)
{
    Colour tint = item->tint;
    return (SDL_Color){(uint8_t)((tint.red * tint.alpha + 127) / 255),
                       (uint8_t)((tint.green * tint.alpha + 127) / 255),
                       (uint8_t)((tint.blue * tint.alpha + 127) / 255),
                       item->blend == BLEND_OVER ? tint.alpha : 0};
}

/* Adds the part of the item between two columns and two rows. */
static void add_quad(GpuBatch *batch, const DrawItem *item, const StageView *view,
                     const Cut columns[2], const Cut rows[2])
{
    static const int two_triangles[] = {0, 1, 2, 2, 1, 3};
    SDL_Vertex corners[4];
    for (int corner = 0; corner < 4; corner++) {
        Cut column = columns[corner % 2];
        Cut row = rows[corner / 2];
        Vec2 at = stage_to_screen(view, draw_item_point(item, column.unit, row.unit));
        corners[corner] = (SDL_Vertex){
            {at.x, at.y},
            vertex_colour(item),
            {column.texel / (float)batch->stack.width, row.texel / (float)batch->stack.height}};
    }
    batch->vertices = memory_reserve(batch->vertices, &batch->capacity,
                                     batch->count + COUNT_OF(two_triangles), sizeof *corners);
    for (size_t i = 0; i < COUNT_OF(two_triangles); i++) {
        batch->vertices[batch->count++] = corners[two_triangles[i]];
    }
}

/* `top` is its page's, in the batch's stack. */
static void add_picture(GpuBatch *batch, const DrawItem *item, const StageView *view, int32_t top)
{
    const bool aligned = view->scale == 1 && draw_item_is_aligned(item);
    batch->aligned = batch->aligned && aligned;
    batch->opaque =
        batch->opaque && aligned && item->frame->opaque && vertex_colour(item).a == 0xFF;
    /* A filtered picture fades out over half a texel beyond its edges, into the padding. */
    const float fringe = aligned ? 0 : 0.5F;
    const float x = item->frame->x;
    const float y = (float)(top + item->frame->y);
    const Vec2 end = {item->size.x + fringe, item->size.y + fringe};
    add_quad(batch, item, view, (Cut[]){{-fringe, x - fringe}, {end.x, x + end.x}},
             (Cut[]){{-fringe, y - fringe}, {end.y, y + end.y}});
}

/* Nine quads: the edges ramp up to the white texel, and the middle stays on it. */
static void add_box(GpuBatch *batch, const DrawItem *item, const StageView *view)
{
    batch->aligned = batch->opaque = false;
    Cut cuts[2][4];
    for (int axis = 0; axis < 2; axis++) {
        float size = axis == 0 ? item->size.x : item->size.y;
        float first = axis == 0 ? 0 : (float)(batch->stack.height - BOX_TEXTURE_SIZE);
        cuts[axis][0] = (Cut){-0.5F, first + 0.5F};
        cuts[axis][1] = (Cut){0.5F, first + 1.5F};
        cuts[axis][2] = (Cut){size - 0.5F, first + 1.5F};
        cuts[axis][3] = (Cut){size + 0.5F, first + 2.5F};
    }
    for (int part = 0; part < 9; part++) {
        add_quad(batch, item, view, &cuts[0][part % 3], &cuts[1][part / 3]);
    }
}

/* False if its texture could not be held. */
static bool submit(GpuRenderer *gpu, const GpuBatch *batch)
{
    /* Light is below + below * source. The rest is source + below * (1 - alpha). */
    SDL_BlendFactor source = batch->light ? SDL_BLENDFACTOR_DST_COLOR : SDL_BLENDFACTOR_ONE;
    SDL_BlendFactor below =
        batch->light ? SDL_BLENDFACTOR_ONE : SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA;
    SDL_Texture *copy = sdl_context_texture(&gpu->context, batch->stack, ALPHA_PREMULTIPLIED);
    if (!copy) {
        return false;
    }
    const SDL_BlendMode blend = SDL_ComposeCustomBlendMode(source, below, SDL_BLENDOPERATION_ADD,
                                                           source, below, SDL_BLENDOPERATION_ADD);
    /* Changing the filter takes effect at once, so what waits has to be drawn first. */
    SDL_RenderFlush(gpu->context.renderer);
    SDL_SetTextureScaleMode(copy, batch->aligned ? SDL_ScaleModeNearest : SDL_ScaleModeLinear);
    SDL_SetTextureBlendMode(copy, batch->opaque ? SDL_BLENDMODE_NONE : blend);
    SDL_RenderGeometry(gpu->context.renderer, copy, batch->vertices, (int)batch->count, NULL, 0);
    return true;
}

static void sort_into_batches(GpuRenderer *gpu, const DrawList *list, const StageView *view)
{
    gpu->batch_count = 0;
    memset(gpu->top_batch, 0, sizeof gpu->top_batch);
    const DrawItem *items = draw_list_items(list);
    for (const DrawItem *item = items; item < items + draw_list_count(list); item++) {
        const PageStack stack =
            stack_with_box(gpu, item->frame ? item->frame->texture : &gpu->blank);
        GpuBatch *batch = choose_batch(gpu, item, stack);
        batch->item_count++;
        if (item->frame) {
            add_picture(batch, item, view, stack.top);
        } else {
            add_box(batch, item, view);
        }
    }
}

static RenderCounts draw(Renderer *self, const DrawList *list, Fit fit, const RenderTarget *target)
{
    GpuRenderer *gpu = (GpuRenderer *)self;
    assert(target->sdl == gpu->context.renderer);
    const StageView view = sdl_context_begin(&gpu->context, fit);
    sort_into_batches(gpu, list, &view);
    RenderCounts counts = {.draw_calls = gpu->batch_count};
    for (uint32_t i = 0; i < gpu->batch_count; i++) {
        if (!submit(gpu, &gpu->batches[i])) {
            counts.dropped += gpu->batches[i].item_count;
        }
    }
    SDL_RenderFlush(target->sdl);
    return counts;
}

void gpu_renderer_expect(Renderer *self, const Texture *texture)
{
    GpuRenderer *gpu = (GpuRenderer *)self;
    sdl_context_expect(&gpu->context, stack_with_box(gpu, texture), ALPHA_PREMULTIPLIED);
}

static void destroy(Renderer *self)
{
    GpuRenderer *gpu = (GpuRenderer *)self;
    sdl_context_free(&gpu->context);
    texture_free(&gpu->blank);
    for (size_t i = 0; i < gpu->batches_made; i++) {
        free(gpu->batches[i].vertices);
    }
    free(gpu->batches);
    free(gpu);
}

Renderer *gpu_renderer_new(SDL_Renderer *sdl)
{
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(sdl, &info);
    const bool embedded = info.name && strcmp(info.name, "opengles2") == 0;

    GpuRenderer *gpu = memory_new(1, sizeof *gpu);
    gpu->renderer = (Renderer){embedded ? "gpu-opengles2" : "gpu-opengl", draw, destroy};
    gpu->context.renderer = sdl;
    gpu->height_limit = info.max_texture_height;
    texture_init(&gpu->blank, BOX_TEXTURE_SIZE, 1);
    return &gpu->renderer;
}
