#include "assets_packer/import/plan_item.h"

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
