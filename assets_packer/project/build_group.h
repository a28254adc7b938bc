/* One group of a project's pack. */
#pragma once

#include "assets_packer/import/build_steps.h"
#include "assets_packer/project/layers.h"

typedef struct OwnSource {
    const PlanItem *items; /* a sprite's frames, or the one file */
    size_t count;
    Buffer data;
} OwnSource;

/* Set the first four, and zero the rest. Whatever happens, call project_group_free(). */
typedef struct ProjectGroup {
    const char *name;
    GroupContents *base;
    const PlanItem *items; /* the project's own */
    size_t item_count;

    GroupLayers layers; /* which last for tracing a game's complaint */
    OwnAsset *own;
    OwnSource *sources; /* of each of those */
} ProjectGroup;

/* Adds it to the build, unless nothing is left of it. */
bool project_group_build(ProjectGroup *group, Build *build, const Removals *removals, Error *error);
void project_group_free(ProjectGroup *group);
