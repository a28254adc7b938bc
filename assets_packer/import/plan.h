/* What a source's files will become: each frame, sound and data file, named and put in order. */
#pragma once

#include "assets_packer/import/names.h"
#include "assets_packer/import/sheet.h"
#include "assets_packer/import/source.h"

typedef struct PlanItem {
    const SourceFile *file;  /* for a sheet's frame, its JSON */
    const SourceFile *image; /* of a frame */
    AssetKind kind;
    Name asset;
    SheetFrame frame; /* only its name, unless a sheet gives it */
    Numbering numbering;
    size_t animation; /* tells tags and animations apart; 0 if it goes by its number */
    size_t step;      /* its place there */
    bool is_replaced; /* by a step of an animation */
} PlanItem;

typedef struct Plan {
    PlanItem *items; /* by group, then as the catalogue wants, then as the frames play */
    size_t count;
    size_t capacity;
} Plan;

/* Reads the sheets. Two things of one name are an error. `source` must outlast the plan. Whatever
 * happens, call plan_free(). */
bool plan_make(Plan *plan, const Source *source, Error *error);
void plan_free(Plan *plan);

/* Whether the two are of one sprite, sound or data file. */
bool plan_same_asset(const PlanItem *item, const PlanItem *other);

/* The path of its file and, for a sheet's frame, that frame's name: the start of a message. */
Error plan_item_place(const PlanItem *item);
