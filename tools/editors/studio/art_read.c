#include "tools/editors/studio/art_read.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "assets_packer/format/unpack.h"
#include "assets_packer/import/import.h"
#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/gfx/font_check.h"
#include "tools/editors/studio/art_gather.h"
#include "tools/editors/studio/art_kinds.h"
#include "tools/editors/studio/seabed.h"

enum { MEGABYTE = 1 << 20, SIZE_LIMIT = 64 * MEGABYTE };

/* The packer reads files as those of a group, and any will do. */
static const char GROUP[] = "art";

Art art_of_file(ArtUse use, const char *path, const char *name)
{
    Art art = {.use = use};
    file_list_add(&art.paths, path);
    text_copy(art.name.text, sizeof art.name.text, name);
    return art;
}

Art art_of_sprites(const FileList *paths, const char *folder)
{
    Art art = {.use = ART_SPRITES};
    for (size_t i = 0; i < paths->count; i++) {
        file_list_add(&art.paths, paths->paths[i]);
    }
    text_copy(art.name.text, sizeof art.name.text, folder);
    /* Frames with only a number make a sprite that has the folder's name, less any last signs. */
    for (size_t size = strlen(art.name.text);
         size > 0 && strchr(" _-./", art.name.text[size - 1]);) {
        art.name.text[--size] = '\0';
    }
    return art;
}

void art_free(Art *art)
{
    for (size_t i = 0; i < art->file_count; i++) {
        buffer_free(&art->files[i].content);
    }
    free(art->files);
    file_list_free(&art->paths);
}

static bool check_size(const SourceTree *source, Error *error)
{
    off_t size = 0;
    for (size_t i = 0; i < source->count; i++) {
        struct stat status = {0};
        stat(source->files[i].path, &status);
        size += status.st_size;
    }
    return size <= SIZE_LIMIT ||
           error_set(error, "these files have %ld MB, and at most %d MB can be taken at once",
                     (long)(size / MEGABYTE), SIZE_LIMIT / MEGABYTE);
}

/* A group that holds only that asset, for assets_free(). */
static Assets *read_asset(const PlanItem *items, size_t count, Job *job, Error *error)
{
    /* There is no earlier pack to take frames from. */
    Secret no_key = {{0}};
    PreviousPack nothing = {.stamp_key = &no_key};
    Importer importer = {.previous = &nothing};
    Buffer plain = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++) {
        ok = job_tell(job, "Reading", i, count, error) && importer_add(&importer, &items[i], error);
    }
    ok = ok && job_tell(job, "Checking", 1, 1, error) &&
         (builder_finish_whole(&importer.builder, &plain, error) ||
          error_wrap(error, "%s", items->file->path));
    Assets *assets = ok ? unpack_all(buffer_bytes(&plain), error) : NULL;
    buffer_free(&plain);
    importer_free(&importer);
    stamps_free(&nothing.made);
    return assets;
}

/* Any of the usual names beats any count of frames. */
static size_t likelihood(const char *sprite, size_t frame_count)
{
    static const char *const SWIMMING_NAMES[] = {SWIMMING_WORDS};
    const char *last = sprite + name_folder_size(sprite);
    for (size_t i = 0; i < COUNT_OF(SWIMMING_NAMES); i++) {
        if (strcasestr(last, SWIMMING_NAMES[i])) {
            return FRAME_COUNT_LIMIT * (COUNT_OF(SWIMMING_NAMES) - i + 1);
        }
    }
    return frame_count;
}

static bool explain_nothing(const ImportPlan *plan, const char *what, Error *error)
{
    const char *notes = buffer_text(&plan->notes);
    return *notes ? error_set(error, "%.*s", (int)strcspn(notes, "\n"), notes)
                  : error_set(error, "There is no %s.", what);
}

static bool read_likeliest(const ImportPlan *plan, Art *art, Job *job, Error *error)
{
    ArtSprite *sprite = &art->sprite;
    const PlanItem *best = NULL;
    size_t best_count = 0;
    /* A sprite's frames stand together in the plan. */
    for (size_t start = 0, end = 1; end <= plan->count; end++) {
        const PlanItem *first = &plan->items[start];
        if (end < plan->count && plan_same_asset(first, &plan->items[end])) {
            continue;
        }
        const char *last = first->asset.text + name_folder_size(first->asset.text);
        sprite->sprite_count +=
            first->kind == ASSET_SPRITE && !text_is(last, "hit") && !text_is(last, "death");
        if (first->kind == ASSET_SPRITE &&
            (!best || likelihood(first->asset.text, end - start) >
                          likelihood(best->asset.text, best_count))) {
            best = first;
            best_count = end - start;
        }
        start = end;
    }
    if (!best) {
        return explain_nothing(plan, "picture in that. PNG, JPEG, GIF and sprite sheets will do",
                               error);
    }
    Assets *assets = read_asset(best, best_count, job, error);
    if (assets) {
        const Sprite *read = &assets_at(assets, 0)->sprite;
        text_copy(sprite->name.text, sizeof sprite->name.text,
                  best->asset.text + strlen(art->name.text));
        sprite->frame_count = read->frame_count;
        for (const Frame *frame = read->frames; frame < read->frames + read->frame_count; frame++) {
            sprite->size =
                (Vec2){fmaxf(sprite->size.x, frame->width), fmaxf(sprite->size.y, frame->height)};
        }
        assets_free(assets);
    }
    return assets &&
           (sprite->size.x > 0 || error_set(error, "%s: it is wholly clear", best->file->path));
}

static bool keep_files(Art *art, const SourceTree *source, Job *job, Error *error)
{
    art->files = memory_new(source->count, sizeof *art->files);
    bool ok = true;
    for (size_t i = 0; ok && i < source->count; i++) {
        ArtFile *file = &art->files[art->file_count++];
        file->name = file_path("%s", source->files[i].name.text + strlen(art->name.text));
        ok = job_tell(job, "Copying", i, source->count, error) &&
             file_read(source->files[i].path, SIZE_LIMIT, &file->content, error);
    }
    return ok;
}

static bool read_sprites(Art *art, Job *job, Error *error)
{
    const FileList *paths = &art->paths;
    SourceTree source = {0};
    ImportPlan plan = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < paths->count; i++) {
        ok = job_tell(job, "Finding the frames", i, paths->count, error) &&
             art_gather(&source, paths->paths[i], paths->count == 1, GROUP, art->name.text, error);
    }
    ok = ok && check_size(&source, error) && plan_make(&plan, &source, error) &&
         read_likeliest(&plan, art, job, error) && keep_files(art, &source, job, error);
    plan_free(&plan);
    source_free(&source);
    return ok;
}

static bool read_picture_or_sound(Art *art, Job *job, Error *error)
{
    const char *path = art->paths.paths[0];
    const FilePath name = file_path("%s%s", art->name.text, path + name_bare_size(path));
    SourceTree source = {0};
    ImportPlan plan = {0};
    bool ok = art_gather_file(&source, path, GROUP, name.text, error) &&
              check_size(&source, error) && plan_make(&plan, &source, error) &&
              ((plan.count > 0 && plan.items->kind != ASSET_DATA) ||
               explain_nothing(&plan, "picture or sound in that", error));
    Assets *assets = ok ? read_asset(plan.items, plan.count, job, error) : NULL;
    ok = assets && keep_files(art, &source, job, error);
    assets_free(assets);
    plan_free(&plan);
    source_free(&source);
    return ok;
}

static bool keep_only_file(Art *art, size_t size_limit, Job *job, Error *error)
{
    const char *path = art->paths.paths[0];
    art->files = memory_new(1, sizeof *art->files);
    art->file_count = 1;
    art->files->name = file_path("%s", path + name_bare_size(path));
    return job_tell(job, "Reading", 0, 1, error) &&
           file_read(path, size_limit, &art->files->content, error);
}

static bool read_seabed(Art *art, Job *job, Error *error)
{
    const char *path = art->paths.paths[0];
    Picture picture = {0};
    Image fitted = {0};
    bool ok = keep_only_file(art, SIZE_LIMIT, job, error) &&
              picture_open(&picture, path, buffer_bytes(&art->files->content), error);
    const Image *image = ok ? picture_frame(&picture, 0, error) : NULL;
    ok = image != NULL;
    if (ok && !(art_is_picture(path) && picture_frame_count(&picture) == 1 && seabed_fits(image))) {
        art->unfitted = (Vec2){(float)image->width, (float)image->height};
        ArtFile png = {.name = {".png"}};
        ok = seabed_fit(&fitted, image, job, error) && job_tell(job, "Copying", 1, 1, error) &&
             image_encode_png(&fitted, &png.content, error);
        buffer_free(&art->files->content);
        *art->files = png;
    }
    image_free(&fitted);
    picture_close(&picture);
    return ok;
}

static bool read_font(Art *art, Job *job, Error *error)
{
    return keep_only_file(art, SOURCE_FILE_LIMIT, job, error) &&
           (font_check(buffer_bytes(&art->files->content), error) ||
            error_wrap(error, "%s", art->paths.paths[0]));
}

bool art_read(Art *art, Job *job, Error *error)
{
    static bool (*const READERS[])(Art *, Job *, Error *) = {[ART_SPRITES] = read_sprites,
                                                             [ART_ASSET] = read_picture_or_sound,
                                                             [ART_SEABED] = read_seabed,
                                                             [ART_FONT] = read_font};
    return art->paths.count == 0 || READERS[art->use](art, job, error);
}
