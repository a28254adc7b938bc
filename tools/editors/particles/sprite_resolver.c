#include "tools/editors/particles/sprite_resolver.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "particles/lib/psi.h"
#include "tools/editors/shared/folder.h"

enum { PICTURE_LIMIT = 2048 };

/* A picture as a sprite of equal cells. */
struct LoadedSprite {
    FilePath path;
    Texture texture;
    Frame frames[PSI_CELL_COUNT];
    Sprite sprite;
    LoadedSprite *next;
};

static void free_loaded(LoadedSprite *loaded)
{
    while (loaded) {
        LoadedSprite *next = loaded->next;
        texture_free(&loaded->texture);
        free(loaded);
        loaded = next;
    }
}

void sprite_resolver_free(SpriteResolver *resolver)
{
    free_loaded(resolver->cells);
    free_loaded(resolver->own);
    free_loaded(resolver->loose);
    *resolver = (SpriteResolver){0};
}

static bool check_size(const Image *image, const char *path, int32_t across, Error *error)
{
    return (image->width % across == 0 && image->height % across == 0 &&
            image->width <= PICTURE_LIMIT && image->height <= PICTURE_LIMIT) ||
           error_set(error, "%s: it is %d by %d, and each side must be a multiple of %d, up to %d",
                     path, image->width, image->height, across, PICTURE_LIMIT);
}

static bool load_cells(Image *image, const char *path, int32_t across, Error *error)
{
    if (!image_load_png(image, path, error)) {
        return false;
    }
    const bool fits = check_size(image, path, across, error);
    if (!fits) {
        image_free(image);
    }
    return fits;
}

static uint32_t premultiply(const uint8_t *rgba)
{
    uint32_t pixel = rgba[3];
    for (size_t i = 0; i < 3; i++) {
        pixel = pixel << 8 | (uint32_t)(rgba[i] * rgba[3] + 127) / 255;
    }
    return pixel;
}

static LoadedSprite *sprite_of(Image image, int32_t across)
{
    const int32_t width = image.width / across;
    const int32_t height = image.height / across;
    /* The renderer reads just beyond a frame's edge, so each cell gets a clear border. */
    const int32_t padding = (across + 1) * FRAME_PADDING;
    LoadedSprite *loaded = memory_new(1, sizeof *loaded);
    loaded->sprite =
        (Sprite){loaded->frames, (uint32_t)(across * across), (uint16_t)width, (uint16_t)height};
    texture_init(&loaded->texture, image.width + padding, image.height + padding);
    for (int32_t i = 0; i < across * across; i++) {
        const div_t cell = div(i, across);
        Frame *frame = &loaded->frames[i];
        *frame = (Frame){.texture = &loaded->texture,
                         .x = (uint16_t)(FRAME_PADDING + cell.rem * (width + FRAME_PADDING)),
                         .y = (uint16_t)(FRAME_PADDING + cell.quot * (height + FRAME_PADDING)),
                         .width = (uint16_t)width,
                         .height = (uint16_t)height,
                         .corner = {(float)-width / 2, (float)-height / 2}};
        for (int32_t y = 0; y < height; y++) {
            for (int32_t x = 0; x < width; x++) {
                frame_row(frame, y)[x] =
                    premultiply(image_pixel(&image, cell.rem * width + x, cell.quot * height + y));
            }
        }
    }
    return loaded;
}

static LoadedSprite *load_sprite(const char *path, int32_t across, Error *error)
{
    Image image;
    if (!load_cells(&image, path, across, error)) {
        return NULL;
    }
    LoadedSprite *loaded = sprite_of(image, across);
    image_free(&image);
    return loaded;
}

bool sprite_resolver_use_own(SpriteResolver *resolver, const Image *texture, const char *file,
                             Error *error)
{
    resolver->own = check_size(texture, file, 1, error) ? sprite_of(*texture, 1) : NULL;
    return resolver->own != NULL;
}

bool sprite_resolver_use_texture(SpriteResolver *resolver, const char *texture, Error *error)
{
    resolver->cells = load_sprite(texture, PSI_CELLS_ACROSS, error);
    return resolver->cells != NULL;
}

bool sprite_resolver_cut_cell(Image *cell, const char *texture, uint32_t index, Error *error)
{
    Image image;
    if (!load_cells(&image, texture, PSI_CELLS_ACROSS, error)) {
        return false;
    }
    *cell = image_new(image.width / PSI_CELLS_ACROSS, image.height / PSI_CELLS_ACROSS);
    const div_t at = div((int)(index % PSI_CELL_COUNT), PSI_CELLS_ACROSS);
    for (int32_t y = 0; y < cell->height; y++) {
        memcpy(image_pixel(cell, 0, y),
               image_pixel(&image, at.rem * cell->width, at.quot * cell->height + y),
               4 * (size_t)cell->width);
    }
    image_free(&image);
    return true;
}

static const Sprite *find_loose(SpriteResolver *resolver, const char *name, const char *file)
{
    /* A sprite that the pack lacks may be a picture beside the effect's file. */
    const char *slash = strrchr(name, '/');
    const FilePath path = file_path("%s/%s.png", folder_of(file).text, slash ? slash + 1 : name);
    for (const LoadedSprite *loaded = resolver->loose; loaded; loaded = loaded->next) {
        if (strcmp(loaded->path.text, path.text) == 0) {
            return &loaded->sprite;
        }
    }
    LoadedSprite *loaded = load_sprite(folder_find(path.text).text, 1, NULL);
    if (!loaded) {
        return NULL;
    }
    /* It is kept under the spelling that was asked for, which is the one that will be asked for
     * again. */
    loaded->path = path;
    loaded->next = resolver->loose;
    resolver->loose = loaded;
    return &loaded->sprite;
}

const Sprite *sprite_resolver_find(SpriteResolver *resolver, const char *name, const char *file)
{
    if (resolver->cells && strcmp(name, PSI_SPRITE) == 0) {
        return &resolver->cells->sprite;
    }
    if (resolver->own && strcmp(name, RESOLVER_OWN_SPRITE) == 0) {
        return &resolver->own->sprite;
    }
    const Sprite *packed = resolver->assets ? assets_sprite(resolver->assets, name) : NULL;
    return packed ? packed : find_loose(resolver, name, file);
}

const Frame *sprite_resolver_thumbnail(const Sprite *sprite, uint32_t frame)
{
    return sprite_frame(sprite, frame == ALL_FRAMES ? 0 : frame);
}
