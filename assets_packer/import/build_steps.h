/* The steps of a build, which a whole source and a project both go through. */
#pragma once

#include "assets_packer/import/build_options.h"
#include "assets_packer/import/import.h"

/* Set `options`, and zero the rest. Whatever happens, call build_end(). */
typedef struct Build {
    const BuildOptions *options;
    Keys keys;
    SourceTree source;
    ImportPlan plan;
    PreviousPack previous;
    PlainGroup *groups;
    size_t group_count;
    size_t group_capacity;
    size_t items_read;
    BuildReport report;
} Build;

/* Checks the output, loads the keys and lists the source. `also_skipped` may be NULL. */
bool build_begin(Build *build, const char *also_skipped, Error *error);

/* Makes the plan of the source, and opens the pack that is to be replaced. */
bool build_plan(Build *build, const Digest *base, Error *error);

/* Passes on any lines that there are. */
void build_tell(const Build *build, const Buffer *notes);

/* Groups must come in the order of their names. What it returns lasts until the next. */
PlainGroup *build_add_group(Build *build, const char *name);

/* Counts an item of the plan as read. Fails if the work is to stop. */
bool build_count_item(Build *build, const PlanItem *item, Error *error);

/* Gives the group what the importer has gathered. `base` is the group that it lies over, or NULL.
 */
bool build_finish_group(Build *build, Importer *importer, const GroupContents *base,
                        PlainGroup *group, Error *error);

/* Seals the groups and replaces the output. */
bool build_save(Build *build, const char *label, Error *error);

void build_end(Build *build);
