#include "app/service/setting_row.h"

#include <string.h>

#include "app/service/change.h"

const char *setting_help(const Menu *menu, Setting setting)
{
    return words_or(menu->words, setting_info(setting)->help, "setting.%s.help",
                    setting_rated_game(setting) ? "rate_of_game" : setting_info(setting)->name);
}

Phrase setting_value(const Menu *menu, Setting setting)
{
    return setting_phrase(setting,
                          setting_info(setting)->kind == SETTING_SHIFT
                              ? calendar_show(&menu->input.books->time).text
                              : setting_show(menu_settings(menu), setting).text,
                          menu->words);
}

/* A clash names its first setting first. One that the menu has no words for is told in English. */
static const char *explain_clash(const Menu *menu, const Error *clash)
{
    if (strstr(clash->text, "mercy_tickets") == clash->text) {
        return menu_say(menu, "settings.mercy_above_cap");
    }
    if (strstr(clash->text, "pulse_min_ms") == clash->text) {
        return menu_say(menu, "settings.pulses_crossed");
    }
    return clash->text;
}

static void take_dial(Menu *menu, int unused)
{
    (void)unused;
    const Dial *dial = &menu->prompt.dial;
    Settings settings = *menu_settings(menu);
    const bool allowed = dial_apply(dial, &settings, menu->input.books->time, NULL);
    Error clash = {""};
    if (!allowed) {
        menu_tell(menu, menu_say(menu, "settings.refused"), true);
    } else if (!settings_check(&settings, &clash)) {
        menu_tell(menu, explain_clash(menu, &clash), true);
    } else if (change_settings(menu, &settings)) {
        return;
    }
    menu->prompt.kind = PROMPT_DIAL;
}

void setting_row(Menu *menu, Setting setting)
{
    const Phrase label = setting_label(setting, menu->words);
    if (menu_row(menu, (MenuRow){.kind = ROW_ACTS}, label.text, setting_value(menu, setting).text)
            .choose) {
        menu_dial(menu, label.text, setting_help(menu, setting),
                  dial_of_setting(setting, menu_settings(menu), menu->input.books->time,
                                  menu->result.zones, menu->result.zone_count),
                  take_dial);
    }
}
