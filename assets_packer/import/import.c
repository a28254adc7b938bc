#include "assets_packer/import/import.h"

#include <stdlib.h>

#include "assets_packer/import/data_import.h"
#include "assets_packer/import/sound_import.h"

static void close_image(OpenImage *open)
{
    buffer_free(&open->content);
    picture_close(&open->picture);
    open->file = NULL;
}

static OpenImage *open_image(Importer *importer, const PlanItem *item, Error *error)
{
    OpenImage *open = NULL;
    for (OpenImage *place = importer->images; place < importer->images + OPEN_IMAGE_LIMIT;
         place++) {
        if (place->file == item->image) {
            return place;
        }
        open = place->file ? open : place;
    }
    /* With every place taken, always the same one gives way, so that the others stay of use. */
    open = open ? open : importer->images;
    close_image(open);
    if (!file_read(item->image->path, SOURCE_FILE_LIMIT, &open->content, error) ||
        !picture_open(&open->picture, item->image->path, buffer_bytes(&open->content), error)) {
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
    const Image *image = picture_frame(&open->picture, item->picture_frame, error);
    if (!image) {
        return false;
    }
    CatalogueFrame frame = {0};
    CataloguePicture picture;
    Buffer rows = {0};
    bool ok = cutout_make(image, item->frame.cell, &frame, &picture, &rows, error)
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
    const bool ok =
        old ? reuse_frame(importer, item, old, error) : cut_frame(importer, item, open, error);
    if (item->ends_image) {
        close_image(open);
    }
    return ok;
}

static bool import_samples(Importer *importer, const PlanItem *item, Bytes content, Error *error)
{
    Sound sound;
    int16_t *samples = sound_decode(&sound, item->file->path, content, &importer->notes, error);
    if (!samples) {
        return false;
    }
    bool ok = builder_add_sound(&importer->builder, item->asset.text, &sound, error);
    free(samples);
    return ok || error_wrap(error, "%s", item->file->path);
}

static bool import_ogg(Importer *importer, const PlanItem *item, Bytes ogg, Error *error)
{
    const CatalogueEntry *old =
        is_unchanged(importer, item, digest_of(ogg))
            ? previous_entry(importer->previous, item->asset.text, ASSET_SOUND)
            : NULL;
    const bool is_checked = old && old->ogg_size > 0;
    const char *name = item->asset.text;
    Sound sound;
    Buffer samples = {0};
    const bool ok =
        sound_inspect_ogg(&sound, item->file->path, ogg, is_checked ? NULL : &samples,
                          &importer->notes, error) &&
        ((sound.samples ? builder_add_sound(&importer->builder, name, &sound, error)
                        : builder_add_ogg(&importer->builder, name, &sound, ogg, error)) ||
         error_wrap(error, "%s", item->file->path));
    buffer_free(&samples);
    return ok;
}

static bool import_data(Importer *importer, const PlanItem *item, Bytes content, Error *error)
{
    Buffer data = {0};
    const bool ok =
        data_import(&data, item, content, importer->encoding, &importer->notes, error) &&
        (builder_add_data(&importer->builder, item->asset.text, buffer_bytes(&data), error) ||
         error_wrap(error, "%s", item->file->path));
    buffer_free(&data);
    return ok;
}

static bool import_content(Importer *importer, const PlanItem *item, Bytes content, Error *error)
{
    if (item->kind == ASSET_DATA) {
        return import_data(importer, item, content, error);
    }
    const Bytes ogg = sound_find_ogg(content);
    return ogg.size > 0 ? import_ogg(importer, item, ogg, error)
                        : import_samples(importer, item, content, error);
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
    buffer_free(&importer->notes);
    for (size_t i = 0; i < OPEN_IMAGE_LIMIT; i++) {
        close_image(&importer->images[i]);
    }
}
