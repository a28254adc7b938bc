#include "assets_packer/import/import.h"

#include <stdlib.h>
#include <string.h>

#include "assets_packer/format/sound_file.h"
#include "assets_packer/import/text_import.h"
#include "particles/lib/effect.h"
#include "paths/lib/read.h"

static void close_image(OpenImage *open)
{
    buffer_free(&open->content);
    image_free(&open->image);
    open->file = NULL;
}

static OpenImage *open_image(Importer *importer, const PlanItem *item, Error *error)
{
    for (size_t i = 0; i < OPEN_IMAGE_LIMIT; i++) {
        if (importer->sheets[i].file == item->image) {
            return &importer->sheets[i];
        }
    }
    /* A loose frame is used once, so it has a place of its own and pushes no sheet out. */
    OpenImage *open = item->image == item->file
                          ? &importer->loose
                          : &importer->sheets[importer->sheets_opened++ % OPEN_IMAGE_LIMIT];
    close_image(open);
    if (!file_read(item->image->path, SOURCE_FILE_LIMIT, &open->content, error)) {
        return NULL;
    }
    open->file = item->image;
    open->digest = digest_of(buffer_bytes(&open->content));
    return open;
}

/* By content and not by date, which copying and version control do not keep. */
static bool is_unchanged(Importer *importer, const PlanItem *item, Digest content)
{
    Buffer description = {0};
    record_add_name(&description, item->file->group.text);
    record_add_name(&description, item->frame.name.text);
    cutout_add_cell(&item->frame.cell, &description);
    buffer_add(&description, content.bytes, DIGEST_SIZE);
    bool known = previous_stamp(importer->previous, buffer_bytes(&description));
    buffer_free(&description);
    return known;
}

/* Gives the frame what does not depend on its pixels, and adds it. */
static bool add_frame(Importer *importer, const PlanItem *item, CatalogueFrame frame,
                      const CataloguePicture *picture, Bytes rows, Error *error)
{
    Name name = item->frame.name;
    frame.name = name.text;
    frame.milliseconds = item->frame.milliseconds;
    frame.pivot_x = item->frame.pivot_x;
    frame.pivot_y = item->frame.pivot_y;
    return builder_add_frame(&importer->builder, item->asset.text, &frame, picture, rows, error) ||
           error_wrap(error, "%s", plan_item_place(item).text);
}

static bool reuse_frame(Importer *importer, const PlanItem *item, const CatalogueFrame *old,
                        Error *error)
{
    const GroupContents *contents = &importer->previous->contents;
    importer->frames_reused++;
    return old->picture == NO_PICTURE
               ? add_frame(importer, item, *old, &(CataloguePicture){0}, (Bytes){0}, error)
               : add_frame(importer, item, *old, &contents->catalogue.pictures[old->picture],
                           contents->rows[old->picture], error);
}

static bool cut_frame(Importer *importer, const PlanItem *item, OpenImage *open, Error *error)
{
    /* A sheet is decoded once, for the first of its frames that has to be cut. */
    if (!open->image.rgba &&
        !image_decode_png(&open->image, open->file->path, buffer_bytes(&open->content), error)) {
        return false;
    }
    CatalogueFrame frame = {0};
    CataloguePicture picture;
    Buffer rows = {0};
    bool ok = cutout_make(&open->image, item->frame.cell, &frame, &picture, &rows, error)
                  ? add_frame(importer, item, frame, &picture, buffer_bytes(&rows), error)
                  : error_wrap(error, "%s", plan_item_place(item).text);
    buffer_free(&rows);
    return ok;
}

static bool import_frame(Importer *importer, const PlanItem *item, Error *error)
{
    OpenImage *open = open_image(importer, item, error);
    if (!open) {
        return false;
    }
    const CatalogueFrame *old =
        is_unchanged(importer, item, open->digest)
            ? previous_frame(importer->previous, item->asset.text, item->frame.name.text)
            : NULL;
    return old ? reuse_frame(importer, item, old, error) : cut_frame(importer, item, open, error);
}

static bool import_wav(Importer *importer, const PlanItem *item, Bytes content, Error *error)
{
    Sound sound;
    int16_t *samples = wav_decode(&sound, item->file->path, content, error);
    if (!samples) {
        return false;
    }
    bool ok = builder_add_sound(&importer->builder, item->asset.text, &sound, error);
    free(samples);
    return ok || error_wrap(error, "%s", item->file->path);
}

/* A new file is decoded to its end, so that damage stops the build and not a cabinet. */
static bool import_ogg(Importer *importer, const PlanItem *item, Bytes content, Error *error)
{
    Sound sound;
    SoundReader *reader = sound_reader_open(content, SOUND_OGG, &sound, error);
    bool checked = is_unchanged(importer, item, digest_of(content));
    bool ok = reader != NULL;
    while (ok && !checked && !sound_reader_done(reader)) {
        ok = sound_reader_step(reader, NULL, error);
    }
    sound_reader_close(reader);
    if (!ok) {
        return error_wrap(error, "%s: not a usable Ogg", item->file->path);
    }
    return builder_add_ogg(&importer->builder, item->asset.text, &sound, content, error) ||
           error_wrap(error, "%s", item->file->path);
}

/* A malformed path or effect should stop the artist's build, not a cabinet. */
static bool check_data(const SourceFile *file, Bytes content, Error *error)
{
    if (name_has_extension(file->name.text, ".path")) {
        PathSet set = {0};
        bool ok = path_set_read(&set, file->path, content, error);
        path_set_free(&set);
        return ok;
    }
    Effect effect;
    return !name_has_extension(file->name.text, ".fx") ||
           effect_read(&effect, file->path, content, error);
}

static bool import_data(Importer *importer, const PlanItem *item, Bytes content, Error *error)
{
    const char *path = item->file->path;
    if (key_is_file_content(content)) {
        return error_set(
            error, "%s: is a key, which must not be shipped; move it out of the source", path);
    }
    const TextSyntax syntax = text_asset_syntax(item->asset.text);
    Buffer text = {0};
    bool ok = true;
    if (syntax != SYNTAX_NONE) {
        ok = text_import(&text, path, content, syntax, importer->encoding, error);
        content = buffer_bytes(&text);
    }
    ok = ok && check_data(item->file, content, error) &&
         (builder_add_data(&importer->builder, item->asset.text, content, error) ||
          error_wrap(error, "%s", path));
    buffer_free(&text);
    return ok;
}

static bool import_content(Importer *importer, const PlanItem *item, Bytes content, Error *error)
{
    if (item->kind == ASSET_SOUND) {
        return name_has_extension(item->file->name.text, ".ogg")
                   ? import_ogg(importer, item, content, error)
                   : import_wav(importer, item, content, error);
    }
    return import_data(importer, item, content, error);
}

bool importer_add(Importer *importer, const PlanItem *item, Error *error)
{
    if (item->kind == ASSET_SPRITE) {
        return import_frame(importer, item, error);
    }
    Buffer content = {0};
    bool ok = file_read(item->file->path, SOURCE_FILE_LIMIT, &content, error) &&
              import_content(importer, item, buffer_bytes(&content), error);
    buffer_free(&content);
    return ok;
}

void importer_free(Importer *importer)
{
    builder_free(&importer->builder);
    close_image(&importer->loose);
    for (size_t i = 0; i < OPEN_IMAGE_LIMIT; i++) {
        close_image(&importer->sheets[i]);
    }
}
