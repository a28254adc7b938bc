#include "tools/editors/studio/form_names.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/text.h"

enum { CHIP_PADDING = 8, CROSS_WIDTH = 18 };

typedef struct Offer {
    UiMenuItem *items;
    size_t count;
    size_t capacity;
} Offer;

const Frame *species_picture(Studio *studio, const char *name)
{
    const Preview *preview = live_pack_preview(&studio->pack, NULL);
    const FishingRules *rules = preview ? preview_rules(preview) : NULL;
    uint32_t index = 0;
    return rules && index_read(NAMED_ITEMS("", rules->species, rules->species_count), name, &index,
                               NULL)
               ? rules->species[index].art.items[0].swim->frames
               : NULL;
}

static void add_offer(Offer *offer, UiMenuItem item)
{
    offer->items = memory_reserve(offer->items, &offer->capacity, offer->count + 1, sizeof item);
    offer->items[offer->count++] = item;
}

/* All that the key could name, for free(). */
static void offer_names(Offer *offer, const FormRow *row)
{
    Studio *studio = row->studio;
    const char *kind = row->field->names;
    Item like;
    if (links_find_kind(row->item->group, kind, &like)) {
        const bool has_pictures = strcmp(kind, "species") == 0;
        const IniSection *section = NULL;
        for (size_t i = 0; (section = item_at(&studio->data, &like, i)); i++) {
            const IniKey *size = ini_section_key(section, "size");
            /* Only the key of that name takes a boss. */
            if (size && text_is(size->value, "boss") != text_is(row->field->key, "boss")) {
                continue;
            }
            add_offer(offer,
                      (UiMenuItem){section->name, size ? size->value : NULL,
                                   .picture = has_pictures ? species_picture(studio, section->name)
                                                           : NULL});
        }
        return;
    }
    const Preview *preview = live_pack_preview(&studio->pack, NULL);
    for (size_t i = 0; preview && i < preview_rules(preview)->paths.count; i++) {
        add_offer(offer, (UiMenuItem){.label = preview_rules(preview)->paths.paths[i].name});
    }
}

static void show_one(const FormRow *row, Offer *offer)
{
    const size_t first = row->field->optional;
    if (row->field->optional) {
        add_offer(offer, (UiMenuItem){.label = "None"});
    }
    offer_names(offer, row);
    size_t chosen = *row->value || !first ? offer->count : 0;
    for (size_t i = first; i < offer->count; i++) {
        chosen = text_is(offer->items[i].label, row->value) ? i : chosen;
    }
    if (ui_dropdown(row->studio->ui, row->rect, *row->value ? row->value : "Choose", offer->items,
                    offer->count, &chosen) &&
        chosen < offer->count) {
        form_row_set(row, chosen < first ? "" : offer->items[chosen].label);
    }
}

/* The names flow over as many rows as they need. Returns the one to drop, or the count. */
static size_t show_chips(const FormRow *row, const NameList *list)
{
    Ui *ui = row->studio->ui;
    size_t dropped = list->count;
    Rect line = {0};
    for (size_t i = 0; i < list->count; i++) {
        const float width =
            ceilf(ui_text_width(ui, UI_PLAIN, list->names[i])) + CHIP_PADDING + CROSS_WIDTH + 2;
        if (width > line.width) {
            line = ui_wide_row(row->column);
        }
        Rect chip = rect_inset(rect_cut_left(&line, fminf(width, line.width)), 0, 1);
        rect_cut_left(&line, UI_GAP);
        ui_fill_rounded(ui, chip, UI_RADIUS, UI_RAISED);
        ui->scope += i + 1;
        if (ui_button(ui, rect_cut_right(&chip, CROSS_WIDTH),
                      (UiButtonStyle){.icon = "5.5 5.5 10.5 10.5; 10.5 5.5 5.5 10.5",
                                      .tip = "Take it out",
                                      .flat = true})) {
            dropped = i;
        }
        ui->scope -= i + 1;
        rect_cut_left(&chip, CHIP_PADDING);
        ui_label(ui, chip, list->names[i]);
    }
    return dropped;
}

static void show_several(const FormRow *row, Offer *offer)
{
    Studio *studio = row->studio;
    NameList list = links_read(&studio->data, row->item, row->field->key, row->field->names);
    offer_names(offer, row);
    for (size_t i = 0; i < offer->count; i++) {
        offer->items[i].ticked = name_list_find(&list, offer->items[i].label) < list.count;
    }
    size_t chosen = offer->count;
    const bool adding =
        ui_dropdown(studio->ui, row->rect, "Add", offer->items, offer->count, &chosen) &&
        chosen < offer->count;
    const size_t dropped = show_chips(row, &list);
    if (adding) {
        name_list_add(&list, offer->items[chosen].label);
    } else if (dropped == list.count) {
        return;
    } else if (list.count == 1 && !row->field->optional) {
        ui_warn(studio->ui, "It needs at least one. Add another first.");
        return;
    } else {
        name_list_remove(&list, dropped);
    }
    Error error;
    studio_report(studio, links_write(&studio->data, row->item, row->field->key, &list, &error),
                  &error);
}

void form_show_names(const FormRow *row)
{
    Offer offer = {0};
    if (row->field->several) {
        show_several(row, &offer);
    } else {
        show_one(row, &offer);
    }
    free(offer.items);
}
