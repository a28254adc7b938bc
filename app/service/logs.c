#include "app/service/logs.h"

#include <stdio.h>
#include <string.h>

#include "common/i18n/messages.h"

static const char *title_of(Fault fault, const Translations *words)
{
    return words_or(words, FAULTS[fault].title, "fault.%s.title", FAULTS[fault].code);
}

void fault_draw(Fault fault, unsigned seat, const MenuPen *pen, Rect *area)
{
    const FaultInfo *info = &FAULTS[fault];
    Rect top = rect_cut_top(area, 56);
    const Rect code = rect_inset(rect_cut_left(&top, 100), 0, 5);
    widget_rounded(pen, code, 10, info->reach == FAULT_RECORD ? MENU_WELL : DECOR_ALARM);
    widget_heavy(pen, code, info->code, 34, WHITE, ALIGN_CENTRE);
    rect_cut_left(&top, 18);
    if (seat > 0) {
        widget_text(pen, rect_cut_right(&top, 150),
                    words_fill(pen->words, "menu.seat", "%u", seat).text, MENU_TEXT, WHITE,
                    ALIGN_RIGHT);
    }
    widget_text(pen, top, title_of(fault, pen->words), 36, WHITE, ALIGN_LEFT);
    rect_cut_top(area, 6);
    widget_paragraph(pen, area, words_or(pen->words, info->remedy, "fault.%s.remedy", info->code),
                     MENU_TEXT, DECOR_GOLD);
    rect_cut_top(area, 18);
}

/* FAULT_COUNT for a code that a newer program has logged. */
static Fault fault_of(const LogLine *line)
{
    Fault fault = 0;
    while (fault < FAULT_COUNT && strcmp(FAULTS[fault].code, line->name) != 0) {
        fault++;
    }
    return fault;
}

/* Books do not open with a setting that this program lacks, so there is always one. */
static Setting setting_of(const LogLine *line)
{
    const Setting setting = setting_find(line->name);
    return setting < SETTING_LIMIT ? setting : 0;
}

static size_t line_count(const Menu *menu)
{
    return menu->result_suits ? menu->result.line_count : 0;
}

static const LogLine *chosen_line(const Menu *menu, const MenuPen *pen, Rect *area)
{
    const size_t row = (size_t)menu_page(menu)->row;
    if (row >= line_count(menu)) {
        widget_text(pen, *area, menu_say(menu, menu->result_suits ? "log.empty" : "menu.reading"),
                    MENU_TEXT, MENU_DIM, ALIGN_CENTRE);
        return NULL;
    }
    const LogLine *line = &menu->result.lines[row];
    widget_text(pen, rect_cut_top(area, 56), calendar_show(&line->time).text, MENU_TEXT, MENU_DIM,
                ALIGN_LEFT);
    return line;
}

/* Today's hour and minute, or an earlier day's month and day. */
static Phrase when(const Menu *menu, const LogLine *line)
{
    const bool today = line->time.day == menu->input.books->time.day;
    Phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, today ? "%02u:%02u" : "%02u-%02u",
             today ? line->time.hour : line->time.month,
             today ? line->time.minute : line->time.day_of_month);
    return phrase;
}

static bool still_stands(const Menu *menu, const LogLine *line)
{
    const Fault fault = fault_of(line);
    for (const LogLine *newer = menu->result.lines; newer < line; newer++) {
        if (newer->seat == line->seat && fault_of(newer) == fault) {
            return false;
        }
    }
    return fault < FAULT_COUNT && line->seat <= SEAT_LIMIT &&
           alarms_stand_at(menu->input.alarms, fault, line->seat ? line->seat - 1 : SEAT_LIMIT);
}

static void list_faults(Menu *menu)
{
    menu_read(menu, (Job){.kind = JOB_FAULT_LOG});
    for (const LogLine *line = menu->result.lines; line < menu->result.lines + line_count(menu);
         line++) {
        const Fault fault = fault_of(line);
        char label[160];
        snprintf(label, sizeof label, "%.8s  %s", line->name,
                 fault < FAULT_COUNT ? title_of(fault, menu->words) : "");
        menu_row(menu, (MenuRow){.kind = ROW_ONLY_SHOWS, .alarming = still_stands(menu, line)},
                 label, when(menu, line).text);
    }
}

static void draw_faults(const Menu *menu, const MenuPen *pen, Rect area)
{
    const LogLine *line = chosen_line(menu, pen, &area);
    if (!line) {
        return;
    }
    const Fault fault = fault_of(line);
    if (fault < FAULT_COUNT) {
        fault_draw(fault, line->seat, pen, &area);
    }
    if (fault == RECORD_PAID_BY_HAND || fault == RECORD_WIN_APPROVED ||
        fault == RECORD_PERIOD_CLOSED) {
        const char *key = fault == RECORD_PERIOD_CLOSED ? "log.period" : "log.tickets";
        widget_paragraph(pen, &area, words_fill(pen->words, key, "%s", line->first).text, 36,
                         WHITE);
    } else {
        widget_paragraph(
            pen, &area,
            fault == RECORD_PIN
                ? words_or(pen->words, line->first, "log.pin.%.16s", line->first)
                : words_translate_message(pen->words, FAULT_DETAIL_KEYS, line->first).text,
            28, DECOR_MIST);
    }
    if (still_stands(menu, line)) {
        rect_cut_top(&area, 20);
        widget_paragraph(pen, &area, menu_say(menu, "log.stands"), MENU_TEXT, MENU_BAD);
    }
}

const Page FAULTS_PAGE = {"home.faults", list_faults, .draw = draw_faults};

static void list_changes(Menu *menu)
{
    menu_read(menu, (Job){.kind = JOB_CHANGE_LOG});
    for (const LogLine *line = menu->result.lines; line < menu->result.lines + line_count(menu);
         line++) {
        menu_row(menu, (MenuRow){.kind = ROW_ONLY_SHOWS},
                 setting_label(setting_of(line), menu->words).text, when(menu, line).text);
    }
}

static void draw_changes(const Menu *menu, const MenuPen *pen, Rect area)
{
    const LogLine *line = chosen_line(menu, pen, &area);
    if (!line) {
        return;
    }
    const Setting setting = setting_of(line);
    widget_heavy(pen, rect_cut_top(&area, 90), setting_label(setting, pen->words).text, 46, WHITE,
                 ALIGN_LEFT);
    const Rect row = rect_cut_top(&area, 170);
    for (unsigned is_new = 0; is_new < 2; is_new++) {
        const Rect rect = rect_column(row, is_new, 2, 90);
        widget_rounded(pen, rect, 14, MENU_WELL);
        widget_text(
            pen, rect_inset(rect, 20, 0),
            setting_phrase(setting, is_new ? line->second.text : line->first, pen->words).text, 56,
            is_new ? DECOR_GOLD : MENU_DIM, ALIGN_CENTRE);
    }
    widget_arrow(pen, rect_centre(row), 0, 16, WHITE);
}

const Page CHANGES_PAGE = {"settings.changes", list_changes, .draw = draw_changes};
