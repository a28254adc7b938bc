/* The settings, a page for each group of the one table. */
#include "app/service/page.h"

static const char *help_of(const Menu *menu, Setting setting)
{
    return words_or(menu->parts.words, SETTINGS[setting].help, "setting.%s.help",
                    SETTINGS[setting].name);
}

static Phrase value_of(const Menu *menu, Setting setting)
{
    return setting_phrase(setting,
                          SETTINGS[setting].kind == SETTING_SHIFT
                              ? calendar_show(&menu->view->time).text
                              : setting_show(menu_settings(menu), setting).text,
                          menu->parts.words);
}

static void change(Menu *menu, const Settings *settings)
{
    /* It is laid over the view, which must have every change before it. */
    if (menu->view->done < menu->changed) {
        menu_tell(menu, menu_say(menu, "menu.books_refuse"), true);
    } else if (menu_order(menu, &(LedgerCommand){.kind = COMMAND_CHANGE_SETTINGS,
                                                 .settings = *settings})) {
        menu->changed = menu->ordered;
    }
}

static void take_dial(Menu *menu, int unused)
{
    (void)unused;
    const Dial *dial = &menu->prompt.dial;
    Settings settings = *menu_settings(menu);
    const bool allowed = dial_apply(dial, &settings, menu->view->time, NULL);
    if (allowed && settings_check(&settings, NULL)) {
        change(menu, &settings);
        return;
    }
    const bool of_tickets = SETTINGS[dial->setting].group == GROUP_TICKETS;
    menu_tell(menu,
              menu_say(menu, !allowed     ? "settings.refused"
                             : of_tickets ? "settings.mercy_above_cap"
                                          : "settings.pulses_crossed"),
              true);
    menu->prompt.kind = PROMPT_DIAL;
}

static void list_group(Menu *menu)
{
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        const char *label = setting_label(setting, menu->parts.words);
        if ((int)SETTINGS[setting].group == menu_visit(menu)->argument &&
            menu_row(menu, (MenuRow){.kind = ROW_ACTS}, label, value_of(menu, setting).text)
                .choose) {
            menu_dial(menu, label, help_of(menu, setting),
                      dial_of_setting(setting, menu_settings(menu), menu->view->time,
                                      menu->result.zones, menu->result.zone_count),
                      take_dial);
        }
    }
}

static Phrase range_of(const Menu *menu, Setting setting)
{
    const SettingInfo *info = &SETTINGS[setting];
    const Translations *words = menu->parts.words;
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
        [SETTING_WORDS] = "range.words",   [SETTING_ZONE] = "range.zone"};
    return words_fill(words, keys[info->kind], "%u\t%u", info->low, info->high);
}

static Setting setting_at(int group, int row)
{
    Setting setting = 0;
    while (setting + 1 < SETTING_COUNT && ((int)SETTINGS[setting].group != group || row-- > 0)) {
        setting++;
    }
    return setting;
}

static void draw_group(const Menu *menu, const Look *look, Rect area)
{
    const Setting setting = setting_at(menu_visit(menu)->argument, menu_visit(menu)->row);
    const SettingInfo *info = &SETTINGS[setting];
    look_heavy(look, rect_cut_top(&area, 70), setting_label(setting, look->words), 46, WHITE,
               ALIGN_LEFT);
    Rect help = rect_cut_top(&area, 140);
    look_paragraph(look, &help, help_of(menu, setting), LOOK_TEXT, DECOR_MIST);
    const Rect now = rect_cut_top(&area, 170);
    look_rounded(look, now, 14, LOOK_WELL);
    look_text(look, rect_inset(now, 30, 0), value_of(menu, setting).text, 72, DECOR_GOLD,
              ALIGN_CENTRE);
    rect_cut_top(&area, 30);
    look_paragraph(look, &area, range_of(menu, setting).text, 28, LOOK_DIM);
    if (info->kind != SETTING_SHIFT) {
        const Phrase first = setting_phrase(setting, info->initial, look->words);
        look_paragraph(look, &area,
                       words_fill(look->words, "settings.at_first", "%s", first.text).text, 28,
                       LOOK_DIM);
    }
}

static const Page GROUP_PAGE = {NULL, list_group, .draw = draw_group};

/* Wrong wiring would leave no button to mend it with, and another language no word. Another zone
 * would move the clock, and with it the days of the accounts. */
static bool outlasts_defaults(Setting setting)
{
    return SETTINGS[setting].own || SETTINGS[setting].group == GROUP_WIRING ||
           setting == SETTING_LANGUAGE || setting == SETTING_TIME_ZONE;
}

static void restore_defaults(Menu *menu, int unused)
{
    (void)unused;
    Settings settings = *menu_settings(menu);
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        if (!outlasts_defaults(setting)) {
            settings_set(&settings, SETTINGS[setting].name, SETTINGS[setting].initial, NULL);
        }
    }
    change(menu, &settings);
}

static void list_groups(Menu *menu)
{
    const Translations *words = menu->parts.words;
    for (int group = 0; group < SETTING_GROUP_COUNT; group++) {
        const char *label = words_or(words, "", "group.%s", SETTING_GROUP_NAMES[group]);
        if (menu_row(menu, (MenuRow){.kind = ROW_LEADS_ON}, label, "").choose) {
            menu_enter(menu, &GROUP_PAGE, group);
        }
    }
    menu_link(menu, "settings.changes", "", &CHANGES_PAGE);
    if (menu_action(menu, "settings.defaults", "")) {
        menu_ask(menu, menu_say(menu, "settings.defaults"),
                 menu_say(menu, "settings.defaults.help"), restore_defaults, 0);
    }
}

/* What the chosen group holds, at a glance. */
static void draw_groups(const Menu *menu, const Look *look, Rect area)
{
    const int group = menu_visit(menu)->row;
    const float height = group == GROUP_WIRING ? 44 : 60;
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        if ((int)SETTINGS[setting].group == group) {
            Rect row = rect_cut_top(&area, height);
            look_fill(look, rect_cut_bottom(&row, 2), LOOK_WELL);
            look_text(look, rect_column(row, 0, 2, 20), setting_label(setting, look->words), 28,
                      DECOR_MIST, ALIGN_LEFT);
            look_text(look, rect_column(row, 1, 2, 20), value_of(menu, setting).text, 28, WHITE,
                      ALIGN_RIGHT);
        }
    }
}

const Page SETTINGS_PAGE = {"home.settings", list_groups, .draw = draw_groups};
