/* SDL's OpenGL renderer, given as few and as large batches of triangles as the list allows. */
#include <SDL_opengl.h>
#include <stdlib.h>

#include "common/base/memory.h"
#include "common/display/painter.h"
#include "common/display/screen.h"

enum {
    CELL_SIZE = 16,
    CELL_COLUMNS = (STAGE_WIDTH + CELL_SIZE - 1) / CELL_SIZE,
    CELL_ROWS = (STAGE_HEIGHT + CELL_SIZE - 1) / CELL_SIZE,
    BOX_TEXTURE_SIZE = 3,
};

/* One draw call. */
typedef struct Batch {
    Sheet sheet;
    bool light;
    bool aligned; /* all its texels fall on pixels, so it needs no filter */
    bool opaque;  /* and no blending */
    SDL_Vertex *vertices;
    size_t count;
    size_t capacity;
} Batch;

typedef struct GpuScreen {
    Screen screen;
    Painter painter;
    int32_t height_limit; /* of a texture */
    Texture box;    /* one white texel amid clear ones, whose filtering smooths a box's edges */
    Batch *batches; /* they keep their memory from frame to frame */
    size_t batches_made;
    size_t batch_capacity;
    uint32_t top_batch[CELL_ROWS][CELL_COLUMNS]; /* the last that draws in each cell of the stage */
} GpuScreen;

/* A line across an item: where it is in the item's units, and in its texture's texels. */
typedef struct Cut {
    float unit;
    float texel;
} Cut;

static uint32_t begin_batch(GpuScreen *gpu, Sheet sheet, bool light)
{
    uint32_t index = gpu->screen.draw_calls++;
    if (index == gpu->batches_made) {
        gpu->batches = memory_reserve(gpu->batches, &gpu->batch_capacity, ++gpu->batches_made,
                                      sizeof *gpu->batches);
        gpu->batches[index] = (Batch){0};
    }
    Batch *batch = &gpu->batches[index];
    *batch = (Batch){sheet, light, true, true, batch->vertices, 0, batch->capacity};
    return index;
}

/* Order matters only where items overlap, so an item joins the first batch of its kind that is not
 * below anything that it touches. */
static Batch *choose_batch(GpuScreen *gpu, const DrawItem *item, Sheet sheet)
{
    bool light = item->blend == BLEND_LIGHT;
    Area cells = {item->bounds.left / CELL_SIZE, item->bounds.top / CELL_SIZE,
                  (item->bounds.right - 1) / CELL_SIZE + 1,
                  (item->bounds.bottom - 1) / CELL_SIZE + 1};
    uint32_t index = 0;
    for (int32_t y = cells.top; y < cells.bottom; y++) {
        for (int32_t x = cells.left; x < cells.right; x++) {
            index = SDL_max(index, gpu->top_batch[y][x]);
        }
    }
    while (index < gpu->screen.draw_calls &&
           (gpu->batches[index].sheet.first != sheet.first || gpu->batches[index].light != light)) {
        index++;
    }
    if (index == gpu->screen.draw_calls) {
        index = begin_batch(gpu, sheet, light);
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
static void add_quad(Batch *batch, const DrawItem *item, const View *view, const Cut columns[2],
                     const Cut rows[2])
{
    static const int two_triangles[] = {0, 1, 2, 2, 1, 3};
    SDL_Vertex corners[4];
    for (int corner = 0; corner < 4; corner++) {
        Cut column = columns[corner % 2];
        Cut row = rows[corner / 2];
        Vec2 at = view_to_screen(view, draw_item_point(item, column.unit, row.unit));
        corners[corner] = (SDL_Vertex){
            {at.x, at.y},
            vertex_colour(item),
            {column.texel / (float)batch->sheet.width, row.texel / (float)batch->sheet.height}};
    }
    batch->vertices = memory_reserve(batch->vertices, &batch->capacity,
                                     batch->count + COUNT_OF(two_triangles), sizeof *corners);
    for (size_t i = 0; i < COUNT_OF(two_triangles); i++) {
        batch->vertices[batch->count++] = corners[two_triangles[i]];
    }
}

/* `top` is its page's, in the batch's sheet. */
static void add_picture(Batch *batch, const DrawItem *item, const View *view, int32_t top)
{
    const bool aligned = view->scale == 1 && draw_item_is_aligned(item);
    batch->aligned = batch->aligned && aligned;
    batch->opaque =
        batch->opaque && aligned && item->frame->opaque && vertex_colour(item).a == 0xFF;
    const float fringe = aligned ? 0 : 0.5F;
    const float x = item->frame->x;
    const float y = (float)(top + item->frame->y);
    const Vec2 end = {item->size.x + fringe, item->size.y + fringe};
    add_quad(batch, item, view, (Cut[]){{-fringe, x - fringe}, {end.x, x + end.x}},
             (Cut[]){{-fringe, y - fringe}, {end.y, y + end.y}});
}

/* Nine quads: the edges ramp up to the white texel, and the middle stays on it. */
static void add_box(Batch *batch, const DrawItem *item, const View *view)
{
    batch->aligned = batch->opaque = false;
    Cut cuts[2][4];
    for (int axis = 0; axis < 2; axis++) {
        float size = axis == 0 ? item->size.x : item->size.y;
        cuts[axis][0] = (Cut){-0.5F, 0.5F};
        cuts[axis][1] = (Cut){0.5F, 1.5F};
        cuts[axis][2] = (Cut){size - 0.5F, 1.5F};
        cuts[axis][3] = (Cut){size + 0.5F, 2.5F};
    }
    for (int part = 0; part < 9; part++) {
        add_quad(batch, item, view, &cuts[0][part % 3], &cuts[1][part / 3]);
    }
}

static void submit(GpuScreen *gpu, const Batch *batch)
{
    SDL_BlendFactor source = batch->light ? SDL_BLENDFACTOR_DST_COLOR : SDL_BLENDFACTOR_ONE;
    SDL_BlendFactor below =
        batch->light ? SDL_BLENDFACTOR_ONE : SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA;
    SDL_Texture *copy = painter_texture(&gpu->painter, batch->sheet, ALPHA_PREMULTIPLIED);
    if (copy) {
        /* Changing the filter takes effect at once, so what waits has to be drawn first. */
        SDL_RenderFlush(gpu->painter.renderer);
        SDL_SetTextureScaleMode(copy, batch->aligned ? SDL_ScaleModeNearest : SDL_ScaleModeLinear);
        SDL_SetTextureBlendMode(copy, batch->opaque ? SDL_BLENDMODE_NONE
                                                    : SDL_ComposeCustomBlendMode(
                                                          source, below, SDL_BLENDOPERATION_ADD,
                                                          source, below, SDL_BLENDOPERATION_ADD));
        SDL_RenderGeometry(gpu->painter.renderer, copy, batch->vertices, (int)batch->count, NULL,
                           0);
    }
}

static void draw(Screen *screen, const DrawList *list, Fit fit)
{
    GpuScreen *gpu = (GpuScreen *)screen;
    View view = painter_begin(&gpu->painter, fit);
    screen->draw_calls = 0;
    memset(gpu->top_batch, 0, sizeof gpu->top_batch);
    const DrawItem *items = draw_list_items(list);
    for (const DrawItem *item = items; item < items + draw_list_count(list); item++) {
        const Sheet sheet =
            sheet_of(item->frame ? item->frame->texture : &gpu->box, gpu->height_limit);
        Batch *batch = choose_batch(gpu, item, sheet);
        if (item->frame) {
            add_picture(batch, item, &view, sheet.top);
        } else {
            add_box(batch, item, &view);
        }
    }
    for (uint32_t i = 0; i < screen->draw_calls; i++) {
        submit(gpu, &gpu->batches[i]);
    }
    SDL_RenderFlush(gpu->painter.renderer);
}

static void present(Screen *screen)
{
    SDL_RenderPresent(((GpuScreen *)screen)->painter.renderer);
}

/* SDL has no call that waits for the GPU, but reading a pixel must. */
static void finish(Screen *screen)
{
    uint32_t pixel;
    SDL_RenderReadPixels(((GpuScreen *)screen)->painter.renderer, &(SDL_Rect){0, 0, 1, 1},
                         SDL_PIXELFORMAT_ARGB8888, &pixel, sizeof pixel);
}

static Image read_pixels(Screen *screen)
{
    return painter_read(&((GpuScreen *)screen)->painter);
}

static void close_screen(Screen *screen)
{
    GpuScreen *gpu = (GpuScreen *)screen;
    painter_close(&gpu->painter);
    texture_free(&gpu->box);
    for (size_t i = 0; i < gpu->batches_made; i++) {
        free(gpu->batches[i].vertices);
    }
    free(gpu->batches);
    free(gpu);
}

/* Asks the current OpenGL context. */
static bool is_emulated(void)
{
    static const char *const emulators[] = {"llvmpipe", "softpipe", "swrast", "swiftshader",
                                            "software"};
    const GLubyte *(*get_string)(GLenum);
    *(void **)&get_string = SDL_GL_GetProcAddress("glGetString");
    const char *name = get_string ? (const char *)get_string(GL_RENDERER) : NULL;
    for (size_t i = 0; name && i < COUNT_OF(emulators); i++) {
        if (strcasestr(name, emulators[i])) {
            return true;
        }
    }
    return name == NULL;
}

static SDL_Renderer *open_driver(SDL_Window *window, const char *driver, bool vsync)
{
    SDL_SetError("this SDL has no OpenGL renderer");
    for (int i = 0; i < SDL_GetNumRenderDrivers(); i++) {
        SDL_RendererInfo info;
        if (SDL_GetRenderDriverInfo(i, &info) == 0 && strcmp(info.name, driver) == 0) {
            return SDL_CreateRenderer(window, i, vsync ? SDL_RENDERER_PRESENTVSYNC : 0);
        }
    }
    return NULL;
}

Screen *screen_open_gpu(SDL_Window *window, const DisplayOptions *options)
{
    const char *name = "gpu-opengl";
    SDL_Renderer *renderer = open_driver(window, "opengl", !options->no_vsync);
    if (!renderer) {
        name = "gpu-opengles2";
        renderer = open_driver(window, "opengles2", !options->no_vsync);
    }
    if (!renderer) {
        return NULL;
    }
    GpuScreen *gpu = memory_new(1, sizeof *gpu);
    gpu->painter.renderer = renderer;
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(renderer, &info);
    gpu->height_limit = info.max_texture_height;
    texture_init(&gpu->box, BOX_TEXTURE_SIZE, BOX_TEXTURE_SIZE);
    gpu->box.pixels[gpu->box.stride + 1] = UINT32_MAX;
    gpu->screen = (Screen){.name = name,
                           .waits_for_vsync = SDL_GL_GetSwapInterval() != 0,
                           .emulated = is_emulated(),
                           .draw = draw,
                           .present = present,
                           .finish = finish,
                           .read = read_pixels,
                           .close = close_screen};
    if (!gpu->screen.waits_for_vsync) {
        /* Refused a vsync, SDL would imitate one by sleeping. */
        SDL_RenderSetVSync(renderer, 0);
    }
    return &gpu->screen;
}
