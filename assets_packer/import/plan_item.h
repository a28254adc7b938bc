/* One frame, sound or data file that is to be packed, and the list of them all. */
#pragma once

#include "assets_packer/import/names.h"
#include "assets_packer/import/sheet.h"
#include "assets_packer/import/source.h"

typedef struct PlanItem {
    const SourceFile *file;  /* for a sheet's frame, the sheet */
    const SourceFile *image; /* of a frame */
    AssetKind kind;
    Name asset;
    SheetFrame frame; /* only its name, unless a sheet gives it */
    Numbering numbering;
    size_t animation;     /* tells tags and animations apart; 0 if it goes by its number */
    size_t step;          /* its place there */
    bool is_replaced;     /* by a step of an animation */
    size_t picture_frame; /* within an animated picture */
    bool ends_image;      /* no later item lies on its image */
    bool is_level_map;    /* that is to become a .path file */
} PlanItem;

typedef struct ImportPlan {
    PlanItem *items; /* by group, then as the catalogue wants, then as the frames play */
    size_t count;
    size_t capacity;
    SpriteSheet *sheets; /* one for each file of the source, which the items point into */
    size_t sheet_count;
    Buffer notes; /* a line for each thing that is left out, or may not be meant */
} ImportPlan;

bool plan_add_item(ImportPlan *plan, PlanItem item, Error *error);

/* The same, after naming the item's asset for its file or frame. */
bool plan_add_named(ImportPlan *plan, PlanItem item, Error *error);

/* The path of its file and, for a sheet's frame, that frame's name: the start of a message. */
Error plan_item_place(const PlanItem *item);
