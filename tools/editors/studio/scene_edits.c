#include "tools/editors/studio/scene_edits.h"

#include <stdlib.h>
#include <string.h>

#include "assets_packer/format/sound_file.h"
#include "assets_packer/import/names.h"
#include "common/base/text.h"
#include "common/formats/picture.h"

enum { PICTURE_SIZE_LIMIT = 64 << 20, SAMPLE_LIMIT = 4 };

static void add_bilinear(float *sum, const Image *image, float x, float y)
{
    x = clamp(x - 0.5F, 0, (float)image->width - 1);
    y = clamp(y - 0.5F, 0, (float)image->height - 1);
    for (int corner = 0; corner < 4; corner++) {
        const float column = corner % 2 ? ceilf(x) : floorf(x);
        const float row = corner / 2 ? ceilf(y) : floorf(y);
        const float across = corner % 2 ? x - floorf(x) : 1 - (x - floorf(x));
        const float down = corner / 2 ? y - floorf(y) : 1 - (y - floorf(y));
        const uint8_t *pixel = image_pixel(image, (int32_t)column, (int32_t)row);
        /* A seabed is opaque, so what is clear goes black. */
        for (int channel = 0; channel < 3; channel++) {
            sum[channel] += across * down * (float)(pixel[channel] * pixel[3]) / 255;
        }
    }
}

static Image cover_stage(const Image *image)
{
    const float step =
        fminf((float)image->width / STAGE_WIDTH, (float)image->height / STAGE_HEIGHT);
    const Vec2 corner = {((float)image->width - step * STAGE_WIDTH) / 2,
                         ((float)image->height - step * STAGE_HEIGHT) / 2};
    /* A picture that shrinks is sampled several times a side for each pixel, and one sample spans
     * two. */
    const int side = (int)clamp(ceilf(step / 2), 1, SAMPLE_LIMIT);
    Image out = image_new(STAGE_WIDTH, STAGE_HEIGHT);
    for (int32_t y = 0; y < STAGE_HEIGHT; y++) {
        for (int32_t x = 0; x < STAGE_WIDTH; x++) {
            float sum[3] = {0};
            for (int sample = 0; sample < side * side; sample++) {
                const div_t at = div(sample, side);
                add_bilinear(sum, image,
                             corner.x + step * ((float)x + ((float)at.rem + 0.5F) / (float)side),
                             corner.y + step * ((float)y + ((float)at.quot + 0.5F) / (float)side));
            }
            uint8_t *pixel = image_pixel(&out, x, y);
            for (int channel = 0; channel < 3; channel++) {
                pixel[channel] = (uint8_t)(sum[channel] / (float)(side * side) + 0.5F);
            }
            pixel[3] = 0xFF;
        }
    }
    return out;
}

static bool fills_stage(const Image *image)
{
    bool fills = image->width == STAGE_WIDTH && image->height == STAGE_HEIGHT;
    for (size_t i = 0; fills && i < (size_t)STAGE_WIDTH * STAGE_HEIGHT; i++) {
        fills = image->rgba[4 * i + 3] == 0xFF;
    }
    return fills;
}

bool scene_set_seabed(Studio *studio, const Item *scene, const char *path, Error *error)
{
    const char *group = item_value(&studio->data, scene, "group");
    Buffer content = {0};
    Buffer png = {0};
    Picture picture = {0};
    const Image *image = file_read(path, PICTURE_SIZE_LIMIT, &content, error) &&
                                 picture_open(&picture, path, buffer_bytes(&content), error)
                             ? picture_frame(&picture, 0, error)
                             : NULL;
    bool ok = image != NULL;
    if (ok && art_is_picture(path) && picture_frame_count(&picture) == 1 && fills_stage(image)) {
        ok = import_content(&studio->workspace, buffer_bytes(&content), group, "seabed",
                            path + name_bare_size(path), error);
    } else if (ok) {
        Image fitted = cover_stage(image);
        ok = image_encode_png(&fitted, &png, error) &&
             import_content(&studio->workspace, buffer_bytes(&png), group, "seabed", ".png", error);
        ui_tell(studio->ui, "The picture was %d by %d, so a copy was made to cover the stage.",
                image->width, image->height);
        image_free(&fitted);
    }
    picture_close(&picture);
    buffer_free(&content);
    buffer_free(&png);
    return ok;
}

bool scene_set_music(Studio *studio, const Item *scene, const char *path, Error *error)
{
    return (art_is_sound(path) ||
            error_set(error, "%s: music is a WAV, Ogg, FLAC or MP3 file", path)) &&
           import_asset(&studio->workspace, path, item_value(&studio->data, scene, "group"),
                        "music", error);
}

/* From the project's own file, or the base's Ogg, or else from the samples. */
static bool copy_music(Studio *studio, const char *from, const char *to, Error *error)
{
    static const char *const EXTENSIONS[] = {SOUND_EXTENSIONS};
    for (size_t i = 0; i < COUNT_OF(EXTENSIONS); i++) {
        const FilePath own =
            workspace_path(&studio->workspace, file_path("%s/music%s", from, EXTENSIONS[i]).text);
        if (file_exists(own.text)) {
            return import_asset(&studio->workspace, own.text, to, "music", error);
        }
    }
    GroupContents *packed = base_pack_group(&studio->pack.base, from, NULL);
    const CatalogueEntry *entry = packed ? base_group_find(packed, "music", ASSET_SOUND) : NULL;
    if (entry && entry->ogg_size > 0) {
        const Bytes ogg = packed->payloads[entry - packed->catalogue.entries];
        return contents_fetch(packed, ogg, error) &&
               import_content(&studio->workspace, ogg, to, "music", ".ogg", error);
    }
    const Assets *group = studio_group(studio, from);
    const Sound *music = group ? assets_sound(group, "music") : NULL;
    if (!music) {
        return error_set(error, "the group '%s' has no music to start from", from);
    }
    Buffer wav = wav_encode(music);
    const bool ok =
        import_content(&studio->workspace, buffer_bytes(&wav), to, "music", ".wav", error);
    buffer_free(&wav);
    return ok;
}

bool scene_add(Studio *studio, const char *path, Item *scene, Error *error)
{
    DataFiles *data = &studio->data;
    const char *last = path + name_folder_size(path);
    Item added =
        item_with_free_name(data, &SCENE_ITEM, file_path("%.*s", name_bare_size(last), last).text);
    char stem[DATA_NAME_SIZE - 3];
    text_copy(stem, sizeof stem, file_path("fishing.%s", added.name).text);
    FilePath group = file_path("%s", stem);
    for (unsigned n = 2; studio_group(studio, group.text) ||
                         file_exists(workspace_path(&studio->workspace, group.text).text);
         n++) {
        group = file_path("%s-%u", stem, n);
    }
    const bool ok = item_add(data, &added, scene, error) &&
                    item_set(data, &added, "group", group.text, error) &&
                    scene_set_seabed(studio, &added, path, error) &&
                    copy_music(studio, item_value(data, scene, "group"), group.text, error);
    *scene = ok ? added : *scene;
    return ok;
}
