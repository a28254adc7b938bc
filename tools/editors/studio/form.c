#include "tools/editors/studio/form.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "common/base/hash.h"
#include "common/base/ini.h"
#include "common/base/number.h"
#include "common/base/text.h"
#include "tools/editors/studio/form_assets.h"
#include "tools/editors/studio/form_names.h"

enum { LABEL_WIDTH = 112, MARK_WIDTH = 20, PICKER_HEIGHT = 96 };

static void show_text(const FormRow *row)
{
    char text[INI_LINE_LIMIT];
    text_copy(text, sizeof text, row->value);
    if (ui_field(row->studio->ui, row->rect, row->field->key, text, sizeof text)) {
        form_row_set(row, text_trim(text));
    }
}

static UiRange range_of(const DataField *field)
{
    const float span = field->high - field->low;
    UiRange range = {field->low, field->high, 1, field->kind == FIELD_SECONDS ? "s" : NULL, false};
    if (field->kind != FIELD_COUNT && span <= 10) {
        range.step = 0.01F;
    } else if (field->kind == FIELD_SECONDS || (field->kind != FIELD_COUNT && span <= 60)) {
        range.step = 0.1F;
    }
    return range;
}

static void show_number(const FormRow *row)
{
    const DataField *field = row->field;
    float number = 0;
    if (!*row->value) {
        if (ui_button(row->studio->ui, row->rect,
                      (UiButtonStyle){"Not set", ICON_ADD, .flat = true})) {
            form_row_set(row, number_text(clamp(1, field->low, field->high)).text);
        }
    } else if (!number_read_float(row->value, field->low, field->high, &number, NULL)) {
        show_text(row);
    } else if (ui_number(row->studio->ui, row->rect, field->key, &number, range_of(field))) {
        form_row_set(row, number_text(field->kind == FIELD_COUNT ? roundf(number) : number).text);
    }
}

static void show_pair(const FormRow *row)
{
    const DataField *field = row->field;
    char text[INI_LINE_LIMIT];
    text_copy(text, sizeof text, row->value);
    char *rest = text;
    float numbers[2];
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        const char *word = text_next_word(&rest);
        if (!word || !number_read_float(word, field->low, field->high, &numbers[i], NULL)) {
            show_text(row);
            return;
        }
    }
    for (unsigned i = 0; i < COUNT_OF(numbers); i++) {
        if (ui_number(row->studio->ui, rect_column(row->rect, i, 2, UI_GAP), i ? "second" : "first",
                      &numbers[i], range_of(field))) {
            snprintf(text, sizeof text, "%s %s", number_text(numbers[0]).text,
                     number_text(numbers[1]).text);
            form_row_set(row, text);
        }
    }
}

static void show_choice(const FormRow *row)
{
    const char *const *choices = row->field->choices;
    UiMenuItem items[DATA_FIELD_LIMIT];
    size_t count = 0;
    for (; choices[count] && count < COUNT_OF(items); count++) {
        items[count] = (UiMenuItem){.label = choices[count]};
    }
    size_t chosen = count;
    text_choose(row->value, choices, count, &chosen, NULL);
    if (ui_dropdown(row->studio->ui, row->rect, *row->value ? row->value : "Choose", items, count,
                    &chosen)) {
        form_row_set(row, choices[chosen]);
    }
}

static void show_colour(const FormRow *row)
{
    Ui *ui = row->studio->ui;
    FormState *form = &row->studio->form;
    FormRow beside = *row;
    const Rect swatch = rect_cut_left(&beside.rect, 56);
    rect_cut_left(&beside.rect, UI_GAP);
    uint32_t rgb = 0;
    number_read_colour(row->value, &rgb, NULL);
    Colour colour = COLOUR(rgb);
    const UiId id = ui_id(ui, "swatch");
    const UiTouch touch = ui_touch(ui, id, swatch);
    if (touch.clicked) {
        form->open_colour = form->open_colour == id ? 0 : id;
    }
    ui_fill_rounded(ui, swatch, UI_RADIUS,
                    touch.hovered || form->open_colour == id ? UI_TEXT_COLOUR : UI_FAINT);
    ui_fill_rounded(ui, rect_inset(swatch, 1, 1), UI_RADIUS - 1, colour);
    show_text(&beside);
    if (form->open_colour == id) {
        const Rect below = rect_cut_top(row->column, PICKER_HEIGHT + 2 * UI_GAP);
        if (colour_picker_show(ui, (Rect){row->rect.x, below.y, row->rect.width, PICKER_HEIGHT},
                               &form->hsv, &colour)) {
            char text[sizeof "#rrggbb"];
            snprintf(text, sizeof text, "#%02x%02x%02x", colour.red, colour.green, colour.blue);
            form_row_set(row, text);
        }
    }
}

static void show_widget(const FormRow *row)
{
    const DataField *field = row->field;
    switch (field->kind) {
    case FIELD_COUNT:
    case FIELD_NUMBER:
    case FIELD_SECONDS:
        show_number(row);
        break;
    case FIELD_PAIR:
        show_pair(row);
        break;
    case FIELD_CHOICE:
        show_choice(row);
        break;
    case FIELD_COLOUR:
        show_colour(row);
        break;
    case FIELD_SPRITE:
        form_show_sprite(row);
        break;
    case FIELD_EFFECT:
        form_show_effect(row);
        break;
    case FIELD_SOUND:
        form_show_sound(row);
        break;
    default:
        if (field->names) {
            form_show_names(row);
        } else if (field->parts) {
            form_show_sprite(row);
        } else {
            show_text(row);
        }
    }
}

Rect form_row(Studio *studio, Rect *column, const char *label, const char *help)
{
    Rect row = ui_wide_row(column);
    studio_hint(studio, row, help);
    ui_note(studio->ui, rect_cut_left(&row, fmaxf(LABEL_WIDTH, roundf(row.width * 0.3F))), label);
    rect_cut_right(&row, MARK_WIDTH);
    return row;
}

/* Beside a key that the project has set: the way back to what it would be without. */
static void show_mark(const FormRow *row, const IniKey *key)
{
    const DataField *field = row->field;
    const char *base = item_base_value(&row->studio->data, row->item, field->key);
    const bool is_own = key ? key->line > 0 : base != NULL;
    if (!is_own || !(base || field->optional || field->initial)) {
        return;
    }
    Error tip;
    if (base) {
        error_write(&tip, "Back to the base's: %.80s", base);
    } else {
        error_write(&tip, "Back to the default: %.80s", field->initial ? field->initial : "none");
    }
    const Rect rect = {rect_right(row->rect) + 2, row->rect.y, MARK_WIDTH - 2, row->rect.height};
    if (ui_button(row->studio->ui, rect,
                  (UiButtonStyle){.icon = "7 4 4 7 7 10; 4 7 10 7 12 8.5 12 10.5 10 12",
                                  .tip = tip.text,
                                  .flat = true})) {
        form_row_set(row, base ? base : "");
    }
}

static void show_problem(Studio *studio, Rect *column, const Problem *problem)
{
    if (problem) {
        ui_paragraph(studio->ui, column, problem->text + problem->cause_at, UI_WARNING);
        rect_cut_top(column, UI_GAP);
    }
}

static uint64_t scope_of(const Item *item, const char *key)
{
    const char *const words[] = {item->group, item->file, item->kind, item->name, key};
    Hash hash = {0};
    hash_add(&hash, item->number);
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        hash_add_bytes(&hash, (Bytes){(const uint8_t *)words[i], strlen(words[i])});
    }
    return hash.value;
}

void form_show_field(Studio *studio, Rect *column, const Item *item, const DataField *field,
                     const char *label)
{
    if (!data_allows(&studio->data, item->group, field->since)) {
        return;
    }
    char plain[ITEM_NAME_SIZE];
    text_copy(plain, sizeof plain, field->key);
    for (char *at = plain; (at = strchr(at, '_'));) {
        *at = ' ';
    }
    plain[0] = (char)toupper((unsigned char)plain[0]);
    const IniKey *key = ini_section_key(item_section(&studio->data, item), field->key);
    const FormRow row = {studio,
                         item,
                         field,
                         item_value(&studio->data, item, field->key),
                         form_row(studio, column, label ? label : plain, field->help),
                         column};
    Ui *ui = studio->ui;
    const uint64_t outer = ui->scope;
    ui->scope = scope_of(item, field->key);
    show_mark(&row, key);
    show_widget(&row);
    ui->scope = outer;
    show_problem(studio, column, key ? studio_problem_at(studio, item, key->line) : NULL);
}

void form_show_keys(Studio *studio, Rect *column, const Item *item, const char *const *keys)
{
    const DataSection *schema = item_schema(item);
    for (; *keys; keys++) {
        for (const DataField *field = schema->fields; field->key; field++) {
            if (strcmp(field->key, *keys) == 0) {
                form_show_field(studio, column, item, field, NULL);
            }
        }
    }
}

void form_show_rest(Studio *studio, Rect *column, const Item *item, const char *const *skipped)
{
    for (const DataField *field = item_schema(item)->fields; field->key; field++) {
        const char *const *skip = skipped;
        while (skip && *skip && strcmp(*skip, field->key) != 0) {
            skip++;
        }
        if (field_is_key(field) && !(skip && *skip)) {
            form_show_field(studio, column, item, field, NULL);
        }
    }
}

void form_show_trouble(Studio *studio, Rect *column, const Item *item)
{
    const IniSection *section = item_section(&studio->data, item);
    const Error *fault = &data_source(&studio->data, item->group, item->file)->fault;
    if (fault->text[0]) {
        ui_paragraph(
            studio->ui, column,
            "This file cannot be read, so its form cannot change it. Click its mistake below.",
            UI_WARNING);
        rect_cut_top(column, UI_GAP);
    }
    show_problem(studio, column, section ? studio_problem_at(studio, item, section->line) : NULL);
}

Rect form_begin(Ui *ui, UiScroll *scroll, Rect panel)
{
    panel = ui_panel(ui, panel, rect_cut_left);
    rect_cut_left(&panel, UI_MARGIN);
    Rect column = ui_begin_scroll(ui, scroll, rect_inset(panel, 2, 0));
    rect_cut_top(&column, UI_MARGIN);
    return column;
}
