#include "assets_packer/import/build.h"

#include <string.h>

#include "assets_packer/import/build_steps.h"

/* Reads the items of the next group. */
static bool read_group(Build *build, Error *error)
{
    const ImportPlan *plan = &build->plan;
    PlainGroup *group = build_add_group(build, plan->items[build->items_read].file->group.text);
    previous_enter(&build->previous, group->name.text);
    Importer importer = {.previous = &build->previous, .encoding = build->options->encoding};
    bool ok = true;
    while (ok && build->items_read < plan->count &&
           strcmp(plan->items[build->items_read].file->group.text, group->name.text) == 0) {
        const PlanItem *item = &plan->items[build->items_read];
        ok = build_count_item(build, item, error) && importer_add(&importer, item, error);
    }
    ok = ok && build_finish_group(build, &importer, NULL, group, error);
    build_tell(build, &importer.notes);
    importer_free(&importer);
    return ok;
}

static bool check(const Build *build, Error *error)
{
    const BuildOptions *options = build->options;
    const char *group = "";
    Error cause;
    return !options->check ||
           options->check(&(Draft){build->groups, build->group_count}, &group, &cause) ||
           error_set(error, "%s/%s/%s", options->source, group, cause.text);
}

bool pack_build(const BuildOptions *options, Error *error)
{
    Build build = {.options = options};
    bool ok = build_begin(&build, NULL, error) && build_plan(&build, NULL, error) &&
              (build.plan.count > 0 ||
               error_set(error, "%s: holds no file that can be packed", options->source));
    while (ok && build.items_read < build.plan.count) {
        ok = read_group(&build, error);
    }
    /* The games check their data before anything is written, so a bad build leaves the old pack. */
    ok = ok && check(&build, error) &&
         build_save(&build, options->label ? options->label : "", error);
    build_end(&build);
    return ok;
}
