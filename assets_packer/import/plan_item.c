#include "assets_packer/import/plan_item.h"

#include <string.h>

#include "common/base/memory.h"

Error plan_item_place(const PlanItem *item)
{
    Error place;
    if (item->image && item->image != item->file) {
        error_write(&place, "%s: frame '%s'", item->file->path, item->frame.name.text);
    } else {
        error_write(&place, "%s", item->file->path);
    }
    return place;
}

bool plan_add_item(ImportPlan *plan, PlanItem item, Error *error)
{
    if (plan->count == FRAME_COUNT_LIMIT) {
        return error_set(error, "%s: a pack is limited to %d frames and files", item.file->path,
                         FRAME_COUNT_LIMIT);
    }
    plan->items = memory_reserve(plan->items, &plan->capacity, plan->count + 1, sizeof item);
    plan->items[plan->count++] = item;
    return true;
}

bool plan_add_named(ImportPlan *plan, PlanItem item, Error *error)
{
    const char *name = item.frame.name.text;
    int size = item.kind == ASSET_SOUND ? name_bare_size(name) : (int)strlen(name);
    if (item.kind == ASSET_SPRITE) {
        item.numbering = name_numbering(name);
        size = item.numbering.sprite_size;
    }
    /* A frame that is named by nothing but a number belongs to a sprite named after its group. */
    if (size == 0) {
        name = item.file->group.text[0] ? item.file->group.text : "sprite";
        size = (int)strlen(name);
    }
    if (!name_make(&item.asset, error, "%.*s", size, name)) {
        return error_wrap(error, "%s", plan_item_place(&item).text);
    }
    return plan_add_item(plan, item, error);
}
