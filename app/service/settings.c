#include "app/service/settings.h"

#include "app/service/change.h"
#include "app/service/logs.h"
#include "app/service/payout.h"
#include "app/service/setting_row.h"
#include "app/service/setup.h"

static void list_group(Menu *menu)
{
    for (Setting setting = 0; setting < SETTING_LIMIT; setting = setting_next(setting)) {
        if ((int)setting_info(setting)->group == menu_page(menu)->argument) {
            setting_row(menu, setting);
        }
    }
}

static Phrase range_of(const Menu *menu, Setting setting)
{
    const SettingInfo *info = setting_info(setting);
    const Translations *words = menu->words;
    if (info->kind == SETTING_CHOICE) {
        Buffer list = {0};
        for (const char *const *choice = info->choices; *choice; choice++) {
            buffer_print(&list, "%s%s", list.size ? " / " : "",
                         setting_phrase(setting, *choice, words).text);
        }
        const Phrase phrase = words_fill(words, "range.choice", "%s", buffer_text(&list));
        buffer_free(&list);
        return phrase;
    }
    static const char *const keys[] = {
        [SETTING_NUMBER] = "range.number", [SETTING_SWITCH] = "range.switch",
        [SETTING_LAYOUT] = "range.layout", [SETTING_SEAT_SET] = "range.seats",
        [SETTING_MONEY] = "range.money",   [SETTING_SHIFT] = "range.date",
        [SETTING_WORDS] = "range.words",   [SETTING_ZONE] = "range.zone",
        [SETTING_COST] = "range.cost",     [SETTING_ADDRESS] = "range.address"};
    return words_fill(words, keys[info->kind], "%u\t%u", info->low, info->high);
}

static Setting setting_at(int group, int row)
{
    Setting setting = 0;
    while (setting_next(setting) < SETTING_LIMIT &&
           ((int)setting_info(setting)->group != group || row-- > 0)) {
        setting = setting_next(setting);
    }
    return setting;
}

static void draw_group(const Menu *menu, const MenuPen *pen, Rect area)
{
    const Setting setting = setting_at(menu_page(menu)->argument, menu_page(menu)->row);
    const SettingInfo *info = setting_info(setting);
    widget_heavy(pen, rect_cut_top(&area, 70), setting_label(setting, pen->words).text, 46, WHITE,
                 ALIGN_LEFT);
    Rect help = rect_cut_top(&area, 140);
    widget_paragraph(pen, &help, setting_help(menu, setting), MENU_TEXT, DECOR_MIST);
    const Rect now = rect_cut_top(&area, 170);
    widget_rounded(pen, now, 14, MENU_WELL);
    widget_text(pen, rect_inset(now, 30, 0), setting_value(menu, setting).text, 72, DECOR_GOLD,
                ALIGN_CENTRE);
    rect_cut_top(&area, 30);
    widget_paragraph(pen, &area, range_of(menu, setting).text, 28, MENU_DIM);
    if (info->kind != SETTING_SHIFT) {
        const Phrase first = setting_phrase(setting, info->initial, pen->words);
        widget_paragraph(pen, &area,
                         words_fill(pen->words, "settings.at_first", "%s", first.text).text, 28,
                         MENU_DIM);
    }
}

static const Page GROUP_PAGE = {NULL, list_group, .draw = draw_group};

/* Wrong wiring would leave no button to mend it with, and another language no word. Another zone
 * would move the clock, and with it the days of the accounts. Coins that are booked at another
 * worth or in another currency stay so for good. */
static bool outlasts_defaults(Setting setting)
{
    return setting_info(setting)->own || setting_info(setting)->group == GROUP_WIRING ||
           setting == SETTING_LANGUAGE || setting == SETTING_TIME_ZONE ||
           setting == SETTING_CURRENCY || setting == SETTING_COIN_VALUE;
}

static void restore_defaults(Menu *menu, int unused)
{
    (void)unused;
    Settings settings = *menu_settings(menu);
    bool kept[SETTING_LIMIT] = {false};
    for (Setting setting = 0; setting < SETTING_LIMIT; setting = setting_next(setting)) {
        kept[setting] = outlasts_defaults(setting);
        if (!kept[setting]) {
            settings_set(&settings, setting_info(setting)->name, setting_info(setting)->initial,
                         NULL);
        }
    }
    /* The table still has its parts, so the timing goes back to theirs. */
    settings_apply_profiles(&settings, kept);
    change_settings(menu, &settings);
}

static void list_groups(Menu *menu)
{
    const Translations *words = menu->words;
    for (int group = 0; group < SETTING_GROUP_COUNT; group++) {
        const char *label = words_or(words, "", "group.%s", SETTING_GROUP_NAMES[group]);
        if (menu_row(menu, (MenuRow){.kind = ROW_LEADS_ON}, label, "").choose) {
            menu_enter(menu, &GROUP_PAGE, group);
        }
    }
    const MenuRow payout = {.help = menu_say(menu, "settings.payout.help"), .kind = ROW_LEADS_ON};
    if (menu_row(menu, payout, menu_say(menu, "settings.payout"), "").choose) {
        payout_enter(menu);
    }
    menu_link(menu, "settings.changes", "", &CHANGES_PAGE);
    if (menu_action(menu, "settings.defaults", "")) {
        menu_ask(menu, menu_say(menu, "settings.defaults"),
                 menu_say(menu, "settings.defaults.help"), restore_defaults, 0);
    }
    if (menu_action(menu, "settings.guide", "")) {
        setup_enter(menu);
    }
}

/* What the chosen group holds, at a glance. */
static void draw_groups(const Menu *menu, const MenuPen *pen, Rect area)
{
    const int group = menu_page(menu)->row;
    float rows = 0;
    for (Setting setting = 0; setting < SETTING_LIMIT; setting = setting_next(setting)) {
        rows += (int)setting_info(setting)->group == group ? 1 : 0;
    }
    const float height = rows * 60 > area.height ? area.height / rows : 60;
    for (Setting setting = 0; setting < SETTING_LIMIT; setting = setting_next(setting)) {
        if ((int)setting_info(setting)->group == group) {
            Rect row = rect_cut_top(&area, height);
            widget_fill(pen, rect_cut_bottom(&row, 2), MENU_WELL);
            widget_text(pen, rect_column(row, 0, 2, 20), setting_label(setting, pen->words).text,
                        28, DECOR_MIST, ALIGN_LEFT);
            widget_text(pen, rect_column(row, 1, 2, 20), setting_value(menu, setting).text, 28,
                        WHITE, ALIGN_RIGHT);
        }
    }
}

const Page SETTINGS_PAGE = {"home.settings", list_groups, .draw = draw_groups};
