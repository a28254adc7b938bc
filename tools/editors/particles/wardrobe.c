#include "tools/editors/particles/wardrobe.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/text.h"
#include "particles/lib/psi.h"
#include "tools/editors/shared/folder.h"

enum { PICTURE_LIMIT = 2048 };

/* A picture as a sprite of equal cells. */
struct Outfit {
    FilePath path;
    Texture texture;
    Frame frames[PSI_CELL_COUNT];
    Sprite sprite;
    Outfit *next;
};

static void free_outfits(Outfit *outfit)
{
    while (outfit) {
        Outfit *next = outfit->next;
        texture_free(&outfit->texture);
        free(outfit);
        outfit = next;
    }
}

void wardrobe_free(Wardrobe *wardrobe)
{
    free_outfits(wardrobe->cells);
    free_outfits(wardrobe->loose);
    *wardrobe = (Wardrobe){0};
}

static bool load_cells(Image *image, const char *path, int32_t across, Error *error)
{
    if (!image_load_png(image, path, error)) {
        return false;
    }
    const bool fits = image->width % across == 0 && image->height % across == 0 &&
                      image->width <= PICTURE_LIMIT && image->height <= PICTURE_LIMIT;
    if (!fits) {
        error_write(error, "%s: it is %d by %d, and each side must be a multiple of %d, up to %d",
                    path, image->width, image->height, across, PICTURE_LIMIT);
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

static Outfit *load_outfit(const char *path, int32_t across, Error *error)
{
    Image image;
    if (!load_cells(&image, path, across, error)) {
        return NULL;
    }
    const int32_t width = image.width / across;
    const int32_t height = image.height / across;
    const int32_t padding = (across + 1) * FRAME_PADDING;
    Outfit *outfit = memory_new(1, sizeof *outfit);
    outfit->path = file_path("%s", path);
    outfit->sprite =
        (Sprite){outfit->frames, (uint32_t)(across * across), (uint16_t)width, (uint16_t)height};
    texture_init(&outfit->texture, image.width + padding, image.height + padding);
    for (int32_t i = 0; i < across * across; i++) {
        const div_t cell = div(i, across);
        Frame *frame = &outfit->frames[i];
        *frame = (Frame){.texture = &outfit->texture,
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
    image_free(&image);
    return outfit;
}

bool wardrobe_use_texture(Wardrobe *wardrobe, const char *texture, Error *error)
{
    wardrobe->cells = load_outfit(texture, PSI_CELLS_ACROSS, error);
    return wardrobe->cells != NULL;
}

bool wardrobe_cut_cell(Image *cell, const char *texture, uint32_t index, Error *error)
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

/* The file that `wanted` means, whose name on the disk may be spelt another way. */
static FilePath find_on_disk(FilePath wanted)
{
    if (file_exists(wanted.text)) {
        return wanted;
    }
    const FilePath folder = folder_of(wanted.text);
    const char *name = strrchr(wanted.text, '/') + 1;
    FilePath found = wanted;
    Listing listing = {0};
    folder_list(&listing, folder.text, (const char *const[]){".png", NULL}, NULL);
    for (size_t i = 0; i < listing.count; i++) {
        if (text_is(listing.items[i].name, name)) {
            found = file_path("%s/%s", folder.text, listing.items[i].name);
        }
    }
    free(listing.items);
    return found;
}

static const Sprite *find_loose(Wardrobe *wardrobe, const char *name, const char *file)
{
    const char *slash = strrchr(name, '/');
    const FilePath path = file_path("%s/%s.png", folder_of(file).text, slash ? slash + 1 : name);
    for (const Outfit *outfit = wardrobe->loose; outfit; outfit = outfit->next) {
        if (strcmp(outfit->path.text, path.text) == 0) {
            return &outfit->sprite;
        }
    }
    Outfit *outfit = load_outfit(find_on_disk(path).text, 1, NULL);
    if (!outfit) {
        return NULL;
    }
    outfit->path = path;
    outfit->next = wardrobe->loose;
    wardrobe->loose = outfit;
    return &outfit->sprite;
}

const Sprite *wardrobe_find(Wardrobe *wardrobe, const char *name, const char *file)
{
    if (wardrobe->cells && strcmp(name, PSI_SPRITE) == 0) {
        return &wardrobe->cells->sprite;
    }
    const Sprite *packed = assets_sprite(wardrobe->assets, name);
    return packed ? packed : find_loose(wardrobe, name, file);
}

const Frame *wardrobe_thumbnail(const Sprite *sprite, uint32_t frame)
{
    return sprite_frame(sprite, frame == ALL_FRAMES ? 0 : frame);
}
