/* A pack that grows in the way that costs the most: all its frames are in one group. */
#include <unistd.h>

#include "assets_packer/format/pack_file.h"
#include "assets_packer/import/build.h"
#include "common/base/random.h"
#include "common/gfx/image.h"
#include "tools/bench/scale.h"

#define GROUP "group"

enum { SPRITE_FRAMES = 12, LEAST_SIDE = 24, SIDE_CHOICES = 64, FRAME_SIDE_CHOICES = 6 };

static bool save_frame(const char *path, Random *random, int32_t width, int32_t height,
                       Error *error)
{
    Image image = image_new(width + (int32_t)random_below(random, FRAME_SIDE_CHOICES),
                            height + (int32_t)random_below(random, FRAME_SIDE_CHOICES));
    /* A gradient with a little noise, so that it compresses about as art does, and no two frames
     * are alike. */
    const uint32_t shade = random_u32(random);
    for (int32_t y = 0; y < image.height; y++) {
        for (int32_t x = 0; x < image.width; x++) {
            uint8_t *rgba = image_pixel(&image, x, y);
            rgba[0] = (uint8_t)(shade + (uint32_t)x);
            rgba[1] = (uint8_t)((shade >> 8) + (uint32_t)y);
            rgba[2] = (uint8_t)((shade >> 16) + random_below(random, 4));
            rgba[3] = (uint8_t)(UINT8_MAX - x);
        }
    }
    const bool ok = image_save_png(&image, path, error);
    image_free(&image);
    return ok;
}

static bool make(const char *folder, unsigned frame_count, Error *error)
{
    const FilePath group = file_path("%s/source/" GROUP, folder);
    Random random = random_seeded(1, 0);
    bool ok = keys_generate(file_path("%s/keys", folder).text, error) &&
              file_make_folders(group.text, error);
    for (unsigned first = 0; ok && first < frame_count; first += SPRITE_FRAMES) {
        const int32_t width = LEAST_SIDE + (int32_t)random_below(&random, SIDE_CHOICES);
        const int32_t height = LEAST_SIDE + (int32_t)random_below(&random, SIDE_CHOICES);
        for (unsigned i = first; ok && i < frame_count && i < first + SPRITE_FRAMES; i++) {
            ok = save_frame(file_path("%s/%u-swim_%u.png", group.text, first, i).text, &random,
                            width, height, error);
        }
    }
    return ok;
}

static FilePath pack_in(const char *folder)
{
    return file_path("%s/scale.pack", folder);
}

static bool rebuild(const char *folder, Error *error)
{
    const FilePath source = file_path("%s/source", folder);
    const FilePath keys = file_path("%s/keys", folder);
    const FilePath pack = pack_in(folder);
    return pack_build(&(BuildOptions){source.text, keys.text, .output = pack.text}, error);
}

static bool build(const char *folder, Error *error)
{
    unlink(pack_in(folder).text);
    return rebuild(folder, error);
}

static bool load(const char *folder, Error *error)
{
    Assets *assets =
        pack_load_group(pack_in(folder).text, file_path("%s/keys", folder).text, GROUP, error);
    const bool ok = assets != NULL;
    assets_free(assets);
    return ok;
}

const ScaleData SCALE_PACK = {"frames",
                              900,
                              make,
                              {{"pack-build", "Building a pack", build},
                               {"pack-rebuild", "Building it again, with nothing changed", rebuild},
                               {"pack-load", "Checking, decrypting and unpacking it", load}}};
