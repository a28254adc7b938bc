#include "assets_packer/import/import.h"

#include <stdlib.h>

#include "assets_packer/import/wav.h"
#include "particles/lib/effect.h"
#include "paths/lib/read.h"

enum { SOURCE_FILE_LIMIT = 256 << 20 };

static bool import_frame(Builder *builder, const SourceFile *file, Bytes content, Error *error)
{
    Image image;
    if (!image_decode_png(&image, file->path, content, error)) {
        return false;
    }
    bool ok = builder_add_frame(builder, file->asset.text, file->name, &image, 0, error);
    image_free(&image);
    return ok || error_wrap(error, "%s", file->path);
}

static bool import_sound(Builder *builder, const SourceFile *file, Bytes content, Error *error)
{
    Sound sound;
    int16_t *samples = wav_decode(&sound, file->path, content, error);
    if (!samples) {
        return false;
    }
    bool ok = builder_add_sound(builder, file->asset.text, &sound, error);
    free(samples);
    return ok || error_wrap(error, "%s", file->path);
}

/* A malformed path or effect should stop the artist's build, not a cabinet. */
static bool check_data(const SourceFile *file, Bytes content, Error *error)
{
    if (source_has_extension(file->name, ".path")) {
        PathSet set = {0};
        bool ok = path_set_read(&set, file->path, content, error);
        path_set_free(&set);
        return ok;
    }
    Effect effect;
    return !source_has_extension(file->name, ".fx") ||
           effect_read(&effect, file->path, content, error);
}

static bool import_data(Builder *builder, const SourceFile *file, Bytes content, Error *error)
{
    if (!check_data(file, content, error)) {
        return false;
    }
    return builder_add_data(builder, file->asset.text, content, error) ||
           error_wrap(error, "%s", file->path);
}

bool import_file(Builder *builder, const SourceFile *file, Error *error)
{
    static bool (*const importers[])(Builder *, const SourceFile *, Bytes, Error *) = {
        [ASSET_SPRITE] = import_frame, [ASSET_SOUND] = import_sound, [ASSET_DATA] = import_data};
    Buffer content = {0};
    bool ok = file_read(file->path, SOURCE_FILE_LIMIT, &content, error) &&
              importers[file->kind](builder, file, buffer_bytes(&content), error);
    buffer_free(&content);
    return ok;
}
