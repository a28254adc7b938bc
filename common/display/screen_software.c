/* SDL's software renderer, for benchmarks to compare with. Its triangles are not filtered and it
 * has no premultiplied blending, so it gets one copy an item, from textures with straight alpha. */
#include <stdlib.h>

#include "common/base/memory.h"
#include "common/display/painter.h"
#include "common/display/screen.h"

typedef struct SoftwareScreen {
    Screen screen;
    Painter painter;
    Texture white;
} SoftwareScreen;

static SDL_Texture *prepare_texture(SoftwareScreen *software, const DrawItem *item)
{
    const Texture *texture = item->frame ? item->frame->texture : &software->white;
    bool light = item->blend == BLEND_LIGHT;
    SDL_Texture *copy = painter_texture(&software->painter, sheet_of(texture, 0),
                                        light ? ALPHA_PREMULTIPLIED : ALPHA_STRAIGHT);
    Colour tint = item->tint;
    SDL_BlendMode mode = item->blend == BLEND_ADD ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND;
    if (light) {
        /* This mode is below * (source + 1 - alpha). */
        mode = SDL_BLENDMODE_MUL;
        tint = (Colour){(uint8_t)(tint.red * tint.alpha / 255),
                        (uint8_t)(tint.green * tint.alpha / 255),
                        (uint8_t)(tint.blue * tint.alpha / 255), 0};
    } else if (item->blend == BLEND_OVER && draw_item_is_aligned(item) && item->frame->opaque &&
               tint.alpha == 0xFF) {
        mode = SDL_BLENDMODE_NONE;
    }
    SDL_SetTextureBlendMode(copy, mode);
    SDL_SetTextureColorMod(copy, tint.red, tint.green, tint.blue);
    SDL_SetTextureAlphaMod(copy, tint.alpha);
    return copy;
}

static void draw_item(SoftwareScreen *software, const DrawItem *item, const View *view)
{
    const Frame *frame = item->frame;
    SDL_Rect source = frame ? (SDL_Rect){frame->x, frame->y, frame->width, frame->height}
                            : (SDL_Rect){0, 0, 1, 1};
    Vec2 centre = view_to_screen(view, draw_item_point(item, item->size.x / 2, item->size.y / 2));
    float width = item->size.x * vec2_length(item->across) * view->scale;
    float height = item->size.y * vec2_length(item->down) * view->scale;
    bool mirrored = item->across.x * item->down.y < item->across.y * item->down.x;
    SDL_RenderCopyExF(software->painter.renderer, prepare_texture(software, item), &source,
                      &(SDL_FRect){centre.x - width / 2, centre.y - height / 2, width, height},
                      vec2_angle(vec2_turn(item->across, view->turn)) / RADIANS(1), NULL,
                      mirrored ? SDL_FLIP_VERTICAL : SDL_FLIP_NONE);
}

static void draw(Screen *screen, const DrawList *list, Fit fit)
{
    SoftwareScreen *software = (SoftwareScreen *)screen;
    View view = painter_begin(&software->painter, fit);
    for (uint32_t i = 0; i < draw_list_count(list); i++) {
        draw_item(software, &draw_list_items(list)[i], &view);
    }
    SDL_RenderFlush(software->painter.renderer);
}

static void present(Screen *screen)
{
    SDL_RenderPresent(((SoftwareScreen *)screen)->painter.renderer);
}

static Image read_pixels(Screen *screen)
{
    return painter_read(&((SoftwareScreen *)screen)->painter);
}

static void close_screen(Screen *screen)
{
    SoftwareScreen *software = (SoftwareScreen *)screen;
    painter_close(&software->painter);
    texture_free(&software->white);
    free(software);
}

Screen *screen_open_software(SDL_Window *window, const DisplayOptions *options)
{
    (void)options;
    SDL_Renderer *renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE);
    if (!renderer) {
        return NULL;
    }
    SoftwareScreen *software = memory_new(1, sizeof *software);
    software->painter.renderer = renderer;
    texture_init(&software->white, 1, 1);
    software->white.pixels[0] = UINT32_MAX;
    software->screen = (Screen){.name = "sdl-software",
                                .draw = draw,
                                .present = present,
                                .read = read_pixels,
                                .close = close_screen};
    return &software->screen;
}
