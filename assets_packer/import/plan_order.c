#include "assets_packer/import/plan_order.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/text.h"

typedef struct FullName {
    char text[2 * sizeof(Name)];
} FullName;

static FullName full_name(const Name *group, const Name *name)
{
    FullName full;
    snprintf(full.text, sizeof full.text, "%s%s%s", group->text, group->text[0] ? "/" : "",
             name->text);
    return full;
}

static int compare_with_name(const void *name, const void *right)
{
    const PlanItem *item = right;
    return strcmp(name, full_name(&item->file->group, &item->frame.name).text);
}

static int compare_names(const void *left, const void *right)
{
    const PlanItem *item = left;
    return compare_with_name(full_name(&item->file->group, &item->frame.name).text, right);
}

static bool refuse_duplicates(const PlanItem *a, const PlanItem *b, const char *name, Error *error)
{
    static const char *const plurals[] = {
        [ASSET_SPRITE] = "sprites", [ASSET_SOUND] = "sounds", [ASSET_DATA] = "files"};
    return error_set(error, "%s and %s: two %s named '%s'; rename one", plan_item_place(a).text,
                     plan_item_place(b).text, plurals[b->kind], name);
}

static bool is_repeat(const PlanItem *item, const PlanItem *other)
{
    const SheetFrame *a = &item->frame;
    const SheetFrame *b = &other->frame;
    return item->file == other->file && item->image == other->image &&
           cutout_same_cell(&a->cell, &b->cell) && a->milliseconds == b->milliseconds &&
           a->pivot_x == b->pivot_x && a->pivot_y == b->pivot_y;
}

bool plan_order_by_name(ImportPlan *plan, Error *error)
{
    qsort(plan->items, plan->count, sizeof(PlanItem), compare_names);
    /* After sorting, any two items of one name are neighbours. */
    size_t kept = 1;
    for (const PlanItem *item = plan->items + 1; item < plan->items + plan->count; item++) {
        const PlanItem *last = &plan->items[kept - 1];
        if (compare_names(last, item) != 0) {
            plan->items[kept++] = *item;
        } else if (!is_repeat(last, item)) {
            return refuse_duplicates(last, item, item->frame.name.text, error);
        }
    }
    plan->count = kept;
    return true;
}

PlanItem *plan_find(const ImportPlan *plan, size_t count, const Name *group, const Name *name)
{
    const FullName wanted = full_name(group, name);
    PlanItem *found = bsearch(wanted.text, plan->items, count, sizeof(PlanItem), compare_with_name);
    /* Any other spelling takes a search of all. */
    for (PlanItem *item = plan->items; !found && item < plan->items + count; item++) {
        found = text_is(wanted.text, full_name(&item->file->group, &item->frame.name).text) ? item
                                                                                            : NULL;
    }
    return found;
}

static int compare_assets(const PlanItem *a, const PlanItem *b)
{
    int order = strcmp(a->file->group.text, b->file->group.text);
    return order != 0 ? order : catalogue_compare(a->asset.text, a->kind, b->asset.text, b->kind);
}

bool plan_same_asset(const PlanItem *item, const PlanItem *other)
{
    return compare_assets(item, other) == 0;
}

static int compare_frames(const PlanItem *a, const PlanItem *b)
{
    /* A sheet's animation gives its own order, whatever its frames are called. */
    if (a->animation != 0 || b->animation != 0) {
        return (a->step > b->step) - (a->step < b->step);
    }
    return name_compare_numbers(a->frame.name.text, a->numbering, b->frame.name.text, b->numbering);
}

static int compare_items(const void *left, const void *right)
{
    int order = compare_assets(left, right);
    return order != 0 ? order : compare_frames(left, right);
}

/* As "walk.png" does "walk (2).png". A picture beside a folder or a sheet is a thing of its own. */
static bool can_lead(const PlanItem *a, const PlanItem *b)
{
    const char *name = b->frame.name.text;
    Name sprite;
    text_copy(sprite.text, b->numbering.sprite_size + 1U, name);
    return a->animation == 0 && b->numbering.digit_count > 0 &&
           b->numbering.sprite_size > name_folder_size(name) &&
           text_is(sprite.text, a->asset.text) && (a->file == a->image) == (b->file == b->image);
}

/* Whether `b` may be the next frame after `a`. If not, they are two things that want one name. */
static bool can_follow(const PlanItem *a, const PlanItem *b)
{
    if (a->animation != 0) {
        return a->animation == b->animation;
    }
    if (a->numbering.digit_count == 0) {
        return can_lead(a, b);
    }
    return b->animation == 0 &&
           name_same_stem(a->frame.name.text, a->numbering, b->frame.name.text, b->numbering) &&
           compare_frames(a, b) != 0;
}

bool plan_order_by_asset(ImportPlan *plan, Error *error)
{
    size_t kept = 0;
    for (size_t i = 0; i < plan->count; i++) {
        if (!plan->items[i].is_replaced) {
            plan->items[kept++] = plan->items[i];
        }
    }
    plan->count = kept;
    qsort(plan->items, plan->count, sizeof(PlanItem), compare_items);
    for (const PlanItem *item = plan->items + 1; item < plan->items + plan->count; item++) {
        if (plan_same_asset(item - 1, item) && !can_follow(item - 1, item)) {
            return refuse_duplicates(item - 1, item, item->asset.text, error);
        }
    }
    return true;
}
