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
    if (strstr(clash->text, "pulse_min_ms") == clash->text ||
        strstr(clash->text, "line_2_min_ms") == clash->text) {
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

/* It turns through the outputs that the PC has now, and each is in use at once, to be tried. */
static void sound_output_row(Menu *menu)
{
    const SoundOutputs *outputs = menu->input.sound_outputs;
    const char *present = settings_text(menu_settings(menu), SETTING_SOUND_OUTPUT);
    const StickMove move =
        menu_row(menu, (MenuRow){.help = menu_say(menu, "speakers.output.help"), .kind = ROW_TURNS},
                 setting_label(SETTING_SOUND_OUTPUT, menu->words).text,
                 setting_value(menu, SETTING_SOUND_OUTPUT).text);
    if (!move.right && !move.choose) {
        return;
    }
    int place = 0; /* the default is the first */
    for (size_t i = 0; i < outputs->count; i++) {
        place = strcmp(outputs->names[i].text, present) == 0 ? (int)i + 1 : place;
    }
    place = stick_wrap(place, move.right + move.choose, (int)outputs->count + 1);
    Settings settings = *menu_settings(menu);
    Error error;
    if (settings_set(&settings, setting_info(SETTING_SOUND_OUTPUT)->name,
                     place == 0 ? DEFAULT_OUTPUT : outputs->names[place - 1].text, &error)) {
        change_settings(menu, &settings);
    } else {
        menu_tell(menu, error.text, true);
    }
}

void setting_row(Menu *menu, Setting setting)
{
    if (setting == SETTING_SOUND_OUTPUT) {
        sound_output_row(menu);
        return;
    }
    const Phrase label = setting_label(setting, menu->words);
    if (menu_row(menu, (MenuRow){.kind = ROW_ACTS}, label.text, setting_value(menu, setting).text)
            .choose) {
        menu_dial(menu, label.text, setting_help(menu, setting),
                  dial_of_setting(setting, menu_settings(menu), menu->input.books->time,
                                  menu->result.zones, menu->result.zone_count),
                  take_dial);
    }
}
