#include "assets_packer/import/plan_spellings.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/file.h"
#include "common/base/memory.h"
#include "common/base/text.h"

typedef struct KeyedItem {
    char *key;
    const char *spelling;
    PlanItem *item;
} KeyedItem;

typedef enum NamePart { PART_GROUP, PART_FRAME, PART_ASSET } NamePart;

static int compare_keys(const void *left, const void *right)
{
    const KeyedItem *a = left;
    const KeyedItem *b = right;
    int order = strcmp(a->key, b->key);
    order = order != 0 ? order : strcmp(a->spelling, b->spelling);
    return order != 0 ? order : (a->item > b->item) - (a->item < b->item);
}

/* The spellings of one name then stand side by side. For free_keys(). */
static KeyedItem *sort_by_key(const ImportPlan *plan, NamePart part)
{
    KeyedItem *keyed = memory_new(plan->count + 1, sizeof *keyed);
    for (size_t i = 0; i < plan->count; i++) {
        PlanItem *item = &plan->items[i];
        const char *group = item->file->group.text;
        const char *spellings[] = {group, item->frame.name.text, item->asset.text};
        const FilePath whole =
            file_path("%d/%s/%s", part == PART_ASSET ? (int)item->kind : 0, group, spellings[part]);
        char *key = text_name_key(whole.text);
        keyed[i] = (KeyedItem){key ? key : memory_copy_string(whole.text), spellings[part], item};
    }
    qsort(keyed, plan->count, sizeof *keyed, compare_keys);
    return keyed;
}

static void free_keys(KeyedItem *keyed)
{
    for (KeyedItem *at = keyed; at->key; at++) {
        free(at->key);
    }
    free(keyed);
}

static bool check_part(const ImportPlan *plan, NamePart part, Error *error)
{
    KeyedItem *keyed = sort_by_key(plan, part);
    bool ok = true;
    for (const KeyedItem *at = keyed + 1; ok && at < keyed + plan->count; at++) {
        ok = strcmp(at[-1].key, at->key) != 0 || strcmp(at[-1].spelling, at->spelling) == 0 ||
             error_set(error, "%s and %s: '%s' and '%s' are two spellings of one name; rename one",
                       plan_item_place(at[-1].item).text, plan_item_place(at->item).text,
                       at[-1].spelling, at->spelling);
    }
    free_keys(keyed);
    return ok;
}

bool plan_check_spellings(const ImportPlan *plan, Error *error)
{
    return check_part(plan, PART_GROUP, error) && check_part(plan, PART_FRAME, error);
}

void plan_unify_spellings(ImportPlan *plan)
{
    KeyedItem *keyed = sort_by_key(plan, PART_ASSET);
    for (size_t i = 1; i < plan->count; i++) {
        if (strcmp(keyed[i - 1].key, keyed[i].key) == 0) {
            keyed[i].item->asset = keyed[i - 1].item->asset;
        }
    }
    free_keys(keyed);
}
