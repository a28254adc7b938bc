#include "assets_packer/cli/extract.h"

#include <libgen.h>
#include <stdlib.h>
#include <string.h>

#include "assets_packer/format/contents.h"
#include "assets_packer/format/pixels.h"
#include "assets_packer/format/samples.h"
#include "assets_packer/format/sound_file.h"
#include "common/base/memory.h"
#include "common/base/output.h"
#include "common/gfx/image.h"

typedef struct Output {
    Extraction *extraction;
    const GroupContents *contents;
    FilePath folder; /* the group's */
    bool is_trial;   /* only look whether the paths are free */
} Output;

static bool check_free(const Output *output, const char *name, const char *extension, Error *error)
{
    const FilePath path = file_path("%s/%s%s", output->folder.text, name, extension);
    return output_is_free(path.text, OUTPUT_EXTRACTED) ||
           error_set(error, "%s: would be overwritten, and may be a source; name an empty folder",
                     path.text);
}

static bool save_bytes(const Output *output, const char *name, const char *extension, Bytes content,
                       Error *error)
{
    if (output->is_trial) {
        return check_free(output, name, extension, error);
    }
    const FilePath path = file_path("%s/%s%s", output->folder.text, name, extension);
    /* dirname() cuts its argument. */
    FilePath copy = path;
    if (!file_make_folders(dirname(copy.text), error) || !file_save(path.text, content, error)) {
        return false;
    }
    output_mark(path.text, OUTPUT_EXTRACTED);
    output->extraction->file_count++;
    return true;
}

static bool save_image(const Output *output, const char *name, const Image *image, Error *error)
{
    Buffer png = {0};
    const bool ok = (image_encode_png(image, &png, error) || error_wrap(error, "%s", name)) &&
                    save_bytes(output, name, "", buffer_bytes(&png), error);
    buffer_free(&png);
    return ok;
}

static bool paste(const Output *output, uint32_t number, const Image *image, int32_t left,
                  int32_t top, Error *error)
{
    const CataloguePicture *picture = &output->contents->catalogue.pictures[number];
    uint32_t *pixels = memory_new((size_t)picture->width * picture->height, sizeof *pixels);
    bool ok = pixels_decode(picture, output->contents->rows[number].data, pixels, picture->width);
    const uint32_t *pixel = pixels;
    for (int32_t y = 0; y < picture->height; y++) {
        /* The pack's pixels are ARGB words, and a PNG's are RGBA bytes. */
        uint8_t *rgba = image_pixel(image, left, top + y);
        for (int32_t x = 0; x < picture->width; x++, pixel++) {
            *rgba++ = (uint8_t)(*pixel >> 16);
            *rgba++ = (uint8_t)(*pixel >> 8);
            *rgba++ = (uint8_t)*pixel;
            *rgba++ = (uint8_t)(*pixel >> 24);
        }
    }
    free(pixels);
    return ok || error_set(error, "%s: picture %u: a row has an unknown filter",
                           output->extraction->pack->path.text, number);
}

static bool save_frame(const Output *output, const CatalogueFrame *frame, Error *error)
{
    if (output->is_trial) {
        return check_free(output, frame->name, "", error);
    }
    Image image = image_new(frame->width, frame->height);
    bool ok = (frame->picture == NO_PICTURE ||
               paste(output, frame->picture, &image, frame->left, frame->top, error)) &&
              save_image(output, frame->name, &image, error);
    image_free(&image);
    return ok;
}

static bool save_wav(const Output *output, const CatalogueEntry *entry, Bytes stored, Error *error)
{
    int16_t *samples = memory_new(stored.size, 1);
    samples_decode(stored, entry->channels, samples);
    const Sound sound = catalogue_sound(entry, samples);
    Buffer file = wav_encode(&sound);
    bool ok = save_bytes(output, entry->name, ".wav", buffer_bytes(&file), error);
    buffer_free(&file);
    free(samples);
    return ok;
}

static int compare_frames(const void *left, const void *right)
{
    return strcmp(((const CatalogueFrame *)left)->name, ((const CatalogueFrame *)right)->name);
}

/* Several sprites may show one frame, which is written once. */
static bool save_frames(const Output *output, Error *error)
{
    const Catalogue *catalogue = &output->contents->catalogue;
    size_t count = 0;
    size_t capacity = 0;
    CatalogueFrame *frames = memory_reserve(NULL, &capacity, 1, sizeof *frames);
    for (const CatalogueEntry *entry = catalogue->entries;
         entry < catalogue->entries + catalogue->entry_count; entry++) {
        for (uint32_t i = 0; entry->kind == ASSET_SPRITE && i < entry->count; i++) {
            frames = memory_reserve(frames, &capacity, count + 1, sizeof *frames);
            frames[count++] = entry->frames[i];
        }
    }
    qsort(frames, count, sizeof *frames, compare_frames);
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++) {
        pack_watcher_progress(&output->extraction->watcher, "Extracting", i + 1, count);
        ok = (i > 0 && compare_frames(&frames[i - 1], &frames[i]) == 0) ||
             save_frame(output, &frames[i], error);
    }
    free(frames);
    return ok;
}

static bool save_assets(const Output *output, Error *error)
{
    const Catalogue *catalogue = &output->contents->catalogue;
    bool ok = save_frames(output, error);
    for (uint32_t i = 0; ok && i < catalogue->entry_count; i++) {
        const CatalogueEntry *entry = &catalogue->entries[i];
        Bytes stored = output->contents->payloads[i];
        if (entry->kind == ASSET_DATA || entry->ogg_size > 0) {
            ok = save_bytes(output, entry->name, entry->ogg_size > 0 ? ".ogg" : "", stored, error);
        } else if (entry->kind == ASSET_SOUND) {
            ok = save_wav(output, entry, stored, error);
        }
    }
    return ok;
}

static bool save_pages(const Output *output, Error *error)
{
    const Catalogue *catalogue = &output->contents->catalogue;
    bool ok = true;
    for (uint32_t page = 0; ok && page < catalogue->page_count; page++) {
        pack_watcher_progress(&output->extraction->watcher, "Drawing", page + 1,
                              catalogue->page_count);
        const FilePath name = file_path("page-%u.png", page);
        if (output->is_trial) {
            ok = check_free(output, name.text, "", error);
            continue;
        }
        Image image = image_new(catalogue->pages[page].width, catalogue->pages[page].height);
        for (uint32_t i = 0; ok && i < catalogue->picture_count; i++) {
            const CataloguePicture *picture = &catalogue->pictures[i];
            ok = picture->page != page || paste(output, i, &image, picture->x, picture->y, error);
        }
        ok = ok && save_image(output, name.text, &image, error);
        image_free(&image);
    }
    return ok;
}

typedef bool GroupSaver(const Output *output, Error *error);

static bool visit_groups(Extraction *extraction, GroupSaver *save, bool is_trial, Error *error)
{
    const PackFile *pack = extraction->pack;
    bool ok = true;
    for (uint32_t i = 0; ok && i < pack->index.group_count; i++) {
        const char *name = pack->index.groups[i].name.text;
        /* A group's name becomes a folder, and the index does not check it. */
        if (name[0] && !catalogue_name_is_safe(name)) {
            return error_set(error, "%s: the group '%s' leads out of the folder", pack->path.text,
                             name);
        }
        GroupContents contents;
        Output output = {extraction, &contents,
                         file_path("%s%s%s", extraction->folder, name[0] ? "/" : "", name),
                         is_trial};
        ok = contents_open(&contents, pack, &pack->index.groups[i], extraction->content, error) &&
             save(&output, error);
        contents_close(&contents);
    }
    return ok;
}

static bool save_groups(Extraction *extraction, GroupSaver *save, Error *error)
{
    const PackFile *pack = extraction->pack;
    /* Neither a damaged pack nor a folder of sources should be left with half an extraction. */
    return pack_file_verify(pack, error) && pack_file_check_key(pack, extraction->content, error) &&
           (!file_exists(extraction->folder) || visit_groups(extraction, save, true, error)) &&
           file_make_folders(extraction->folder, error) &&
           visit_groups(extraction, save, false, error);
}

bool extract_assets(Extraction *extraction, Error *error)
{
    return save_groups(extraction, save_assets, error);
}

bool extract_atlases(Extraction *extraction, Error *error)
{
    return save_groups(extraction, save_pages, error);
}
