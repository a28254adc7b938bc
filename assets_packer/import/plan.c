#include "assets_packer/import/plan.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "assets_packer/import/plan_files.h"
#include "assets_packer/import/plan_spellings.h"
#include "assets_packer/import/sheet_load.h"
#include "common/base/file.h"
#include "common/base/memory.h"
#include "common/base/text.h"

typedef struct Planner {
    ImportPlan *plan;
    const SourceTree *source;
    bool *is_of_sheet; /* for each file: a sheet or its image, and so no asset itself */
} Planner;

/* Only a picture of the source will do, so a sheet cannot draw in a file from elsewhere. Windows
 * and macOS ignore the case of names, and so do the sheets made there. */
static const SourceFile *find_picture(const SourceTree *source, const char *path)
{
    struct stat status;
    bool exists = stat(path, &status) == 0;
    const SourceFile *found = NULL;
    for (const SourceFile *file = source->files; file < source->files + source->count; file++) {
        bool same = exists ? file->device == status.st_dev && file->inode == status.st_ino
                           : text_is(file->path, path);
        /* Of several that match, the one that is spelt exactly wins. */
        if (same && plan_is_picture(file) && (!found || strcmp(file->path, path) == 0)) {
            found = file;
        }
    }
    return found;
}

/* Exporters write a path of the artist's own machine, so its last part and the sheet's name are
 * tried too. */
static const SourceFile *find_image(const SourceTree *source, const char *sheet, const char *given,
                                    bool is_only_image)
{
    int folder = name_folder_size(sheet);
    const SourceFile *image = find_picture(source, file_path("%.*s%s", folder, sheet, given).text);
    if (!image) {
        const char *base = given + name_folder_size(given);
        image = find_picture(source, file_path("%.*s%s", folder, sheet, base).text);
    }
    if (!image && is_only_image) {
        image = find_picture(source, file_path("%.*s.png", name_bare_size(sheet), sheet).text);
    }
    return image;
}

static bool add_sheet(const Planner *planner, size_t number, Error *error)
{
    const SourceFile *file = &planner->source->files[number];
    SpriteSheet *sheet = &planner->plan->sheets[number];
    bool ok = sheet_load(sheet, file, planner->source->encoding, error);
    for (const char *line = buffer_text(&sheet->notes); *line; line += strcspn(line, "\n") + 1) {
        buffer_print(&planner->plan->notes, "%s: %.*s\n", file->path, (int)strcspn(line, "\n"),
                     line);
    }
    PlanItem item = {.file = file, .kind = ASSET_SPRITE};
    for (size_t i = 0; ok && i < sheet->frame_count; i++) {
        const char *given = sheet->images[sheet->frames[i].image];
        /* The search is slow, so it is made only where the frames move on to another image. */
        if (!item.image || item.frame.image != sheet->frames[i].image) {
            item.image = find_image(planner->source, file->path, given, sheet->image_count == 1);
        }
        if (!item.image) {
            return error_set(
                error,
                "%s: its image '%.200s' is not a PNG or JPEG in the source; put one of that "
                "name, or of the sheet's, beside it",
                file->path, given);
        }
        planner->is_of_sheet[number] = true;
        planner->is_of_sheet[item.image - planner->source->files] = true;
        item.frame = sheet->frames[i];
        ok = plan_add_named(planner->plan, item, error);
    }
    return ok;
}

/* The first `named` items are in the order of their names. */
static bool add_steps(ImportPlan *plan, size_t named, const SourceFile *file,
                      const SpriteSheet *sheet, Error *error)
{
    size_t animation = 0;
    for (size_t i = 0; i < sheet->step_count; i++) {
        const SheetStep *step = &sheet->steps[i];
        PlanItem *found = plan_find(plan, named, &file->group, &step->frame);
        if (!found || strcmp(found->file->group.text, file->group.text) != 0) {
            return error_set(error, "%s: animation '%s': there is no frame '%s'", file->path,
                             step->sprite.text, step->frame.text);
        }
        /* A frame of an animation is no sprite of its own any more. A tag's frame still is. */
        found->is_replaced |= !step->is_tag;
        /* An animation is known by the place of its first step, which is never 0. */
        if (step->is_first) {
            animation = plan->count;
        }
        PlanItem item = *found;
        item.asset = step->sprite;
        item.animation = animation;
        item.step = plan->count;
        item.is_replaced = false;
        if (!plan_add_item(plan, item, error)) {
            return false;
        }
    }
    return true;
}

static bool add_all(const Planner *planner, Error *error)
{
    const SourceTree *source = planner->source;
    /* Sheets come first, so that their images are not taken for sprites of their own. */
    bool ok = true;
    for (size_t i = 0; ok && i < source->count; i++) {
        ok = add_sheet(planner, i, error);
    }
    for (size_t i = 0; ok && i < source->count; i++) {
        ok = planner->is_of_sheet[i] || plan_add_file(planner->plan, &source->files[i],
                                                      planner->plan->sheets[i].unread, error);
    }
    if (!ok || planner->plan->count == 0) {
        return ok;
    }
    ok = plan_order_by_name(planner->plan, error) && plan_check_spellings(planner->plan, error);
    /* Animations come last, since one may name a frame of another sheet. */
    size_t named = planner->plan->count;
    for (size_t i = 0; ok && i < source->count; i++) {
        ok = add_steps(planner->plan, named, &source->files[i], &planner->plan->sheets[i], error);
    }
    plan_unify_spellings(planner->plan);
    return ok && plan_order_by_asset(planner->plan, error);
}

static void mark_ends_of_images(const ImportPlan *plan, const SourceTree *source)
{
    bool *is_needed_later = memory_new(source->count, sizeof(bool));
    for (size_t i = plan->count; i-- > 0;) {
        PlanItem *item = &plan->items[i];
        if (item->image) {
            item->ends_image = !is_needed_later[item->image - source->files];
            is_needed_later[item->image - source->files] = true;
        }
    }
    free(is_needed_later);
}

bool plan_make(ImportPlan *plan, const SourceTree *source, Error *error)
{
    *plan = (ImportPlan){.sheets = memory_new(source->count, sizeof(SpriteSheet)), source->count};
    const Planner planner = {plan, source, memory_new(source->count, sizeof(bool))};
    const bool ok = add_all(&planner, error);
    mark_ends_of_images(plan, source);
    free(planner.is_of_sheet);
    return ok;
}

void plan_free(ImportPlan *plan)
{
    for (size_t i = 0; i < plan->sheet_count; i++) {
        sheet_free(&plan->sheets[i]);
    }
    free(plan->sheets);
    free(plan->items);
    buffer_free(&plan->notes);
    *plan = (ImportPlan){0};
}
