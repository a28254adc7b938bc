#include "app/service/dial.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "app/books/pin.h"
#include "app/games/shared/ranking.h"
#include "app/games/shared/table.h"
#include "app/rankings/venue_code.h"
#include "common/base/text.h"

enum { YEAR, MONTH, DAY, HOUR, MINUTE, DATE_WHEELS };
enum { FIRST_YEAR = 2020, YEARS = 60, LEAST_TEXT_WHEELS = 20 };

static const char *const LETTERS =
    " ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-.#&$€£¥元";
static const char *const ADDRESS_LETTERS =
    " abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789=&?_-:/.";

/* What the dial of an address begins with. Left so, it stands for none. */
#define EMPTY_ADDRESS "https://"

static int digits_in(uint32_t number)
{
    return snprintf(NULL, 0, "%u", number);
}

static int decimals_of(Setting setting)
{
    const SettingKind kind = setting_info(setting)->kind;
    if (kind == SETTING_COST) {
        return 4;
    }
    return kind == SETTING_MONEY ? 2 : 0;
}

static void set_text(Dial *dial, const char *text, int most)
{
    dial->wheel_count = most < LEAST_TEXT_WHEELS ? most : LEAST_TEXT_WHEELS;
    for (int i = 0; i < most; i++) {
        /* A longer name, set from the command line, gets a wheel for every letter. */
        if (*text && i >= dial->wheel_count) {
            dial->wheel_count = i + 1;
        }
        dial->places[i] = *text ? (int32_t)text_next_code_point(&text) : ' ';
    }
}

Dial dial_of_setting(Setting setting, const Settings *settings, LocalTime now,
                     const SettingText *zones, size_t zone_count)
{
    const SettingInfo *info = setting_info(setting);
    Dial dial = {DIAL_CHOICE,      setting,        *settings,
                 .wheel_count = 1, .zones = zones, .zone_count = (int)zone_count,
                 .now = now};
    if (info->kind == SETTING_NUMBER || decimals_of(setting) > 0) {
        dial.kind = DIAL_NUMBER;
        dial.wheel_count = digits_in(info->high);
        dial.wheel = dial.wheel_count - 1 - decimals_of(setting);
    } else if (info->kind == SETTING_SEAT_SET) {
        dial.kind = DIAL_SEATS;
        dial.wheel_count = SEAT_LIMIT;
    } else if (info->kind == SETTING_WORDS) {
        dial.kind = DIAL_TEXT;
        set_text(&dial, settings_text(settings, setting), (int)info->high);
    } else if (info->kind == SETTING_ADDRESS) {
        const char *address = settings_text(settings, setting);
        address = strcmp(address, NO_ADDRESS) == 0 ? EMPTY_ADDRESS : address;
        dial.kind = DIAL_TEXT;
        set_text(&dial, address, (int)info->high);
        dial.wheel_count = (int)info->high;
        dial.wheel = (int)strlen(address) % dial.wheel_count;
    } else if (info->kind == SETTING_ZONE) {
        dial.kind = DIAL_ZONE;
        dial.wheel_count = 2;
        for (int i = 0; i < dial.zone_count; i++) {
            if (strcmp(zones[i].text, settings_text(settings, setting)) == 0) {
                dial.places[0] = i;
            }
        }
    } else if (info->kind == SETTING_SHIFT) {
        dial.kind = DIAL_DATE;
        dial.wheel_count = DATE_WHEELS;
        const int32_t parts[] = {now.year, now.month, now.day_of_month, now.hour, now.minute};
        memcpy(dial.places, parts, sizeof parts);
    }
    return dial;
}

Dial dial_of_seats(uint16_t seats)
{
    return (Dial){DIAL_SEATS, .settings.values = {seats}, .wheel_count = SEAT_LIMIT};
}

uint16_t dial_seats(const Dial *dial)
{
    return (uint16_t)dial->settings.values[dial->setting];
}

Dial dial_of_pin(void)
{
    return (Dial){DIAL_PIN, .wheel_count = PIN_DIGITS};
}

Dial dial_of_venue_code(void)
{
    return (Dial){DIAL_VENUE_CODE, .wheel_count = VENUE_CODE_DIGITS};
}

Dial dial_of_initials(void)
{
    return (Dial){DIAL_INITIALS, .wheel_count = INITIAL_COUNT, .places = {'A', 'A', 'A'}};
}

static void turn_number(Dial *dial, int step)
{
    const SettingInfo *info = setting_info(dial->setting);
    int64_t amount = step;
    for (int wheel = dial->wheel + 1; wheel < dial->wheel_count; wheel++) {
        amount *= 10;
    }
    int64_t value = dial->settings.values[dial->setting] + amount;
    if (value < info->low) {
        value = info->low;
    } else if (value > info->high) {
        value = info->high;
    }
    dial->settings.values[dial->setting] = (uint32_t)value;
}

static void turn_choice(Dial *dial, int step)
{
    const SettingInfo *info = setting_info(dial->setting);
    int count = info->choices ? 0 : (int)info->high + 1;
    while (info->choices && info->choices[count]) {
        count++;
    }
    uint32_t *value = &dial->settings.values[dial->setting];
    do {
        *value = (uint32_t)stick_wrap((int)*value, step, count);
    } while (info->kind == SETTING_LAYOUT && !table_has_layout(*value));
}

static void turn_letter(const char *alphabet, int32_t *place, int step)
{
    int32_t letters[128];
    int count = 0;
    int index = 0;
    for (const char *cursor = alphabet; *cursor; count++) {
        letters[count] = (int32_t)text_next_code_point(&cursor);
        index = letters[count] == *place ? count : index;
    }
    *place = letters[stick_wrap(index, step, count)];
}

static bool same_region(const Dial *dial, int a, int b)
{
    const char *name = dial->zones[a].text;
    return strncmp(name, dial->zones[b].text, strcspn(name, "/") + 1) == 0;
}

/* The first wheel has the regions, and the second the cities of one. */
static void turn_zone(Dial *dial, int step)
{
    const int from = dial->places[0];
    int index = from;
    do {
        index = stick_wrap(index, step, dial->zone_count);
    } while (index != from && same_region(dial, index, from) == (dial->wheel == 0));
    /* A region starts at its first city, from whichever side it is reached. */
    while (dial->wheel == 0 && index > 0 && same_region(dial, index, index - 1)) {
        index--;
    }
    dial->places[0] = index;
}

static void turn_date(Dial *dial, int step)
{
    int32_t *parts = dial->places;
    const int32_t firsts[DATE_WHEELS] = {FIRST_YEAR, 1, 1, 0, 0};
    int32_t counts[DATE_WHEELS] = {YEARS, 12, 0, 24, 60};
    /* The first pass turns the wheel, and the second fits the day to the month that results. */
    for (int pass = 0; pass < 2; pass++) {
        const int64_t first = calendar_day_of(parts[YEAR], parts[MONTH], 1);
        counts[DAY] = 32 - calendar_with_offset((first + 31) * DAY_SECONDS, 0).day_of_month;
        parts[DAY] = parts[DAY] < counts[DAY] ? parts[DAY] : counts[DAY];
        const int wheel = dial->wheel;
        parts[wheel] = firsts[wheel] + stick_wrap(parts[wheel] - firsts[wheel],
                                                  pass == 0 ? step : 0, counts[wheel]);
    }
}

void dial_move(Dial *dial, StickMove move)
{
    dial->wheel = stick_wrap(dial->wheel, move.right, dial->wheel_count);
    const int step = dial->wheel_count == 1 && move.right ? move.right : -move.down;
    int32_t *place = &dial->places[dial->wheel];
    if (step == 0) {
        return;
    }
    switch (dial->kind) {
    case DIAL_NUMBER:
        turn_number(dial, step);
        break;
    case DIAL_CHOICE:
        turn_choice(dial, step);
        break;
    case DIAL_SEATS:
        dial->settings.values[dial->setting] ^= 1U << dial->wheel;
        break;
    case DIAL_TEXT:
        turn_letter(setting_info(dial->setting)->kind == SETTING_ADDRESS ? ADDRESS_LETTERS
                                                                         : LETTERS,
                    place, step);
        break;
    case DIAL_ZONE:
        turn_zone(dial, step);
        break;
    case DIAL_DATE:
        turn_date(dial, step);
        break;
    case DIAL_INITIALS:
        *place = (uint8_t)initials_letter((char)*place, step);
        break;
    case DIAL_PIN:
    case DIAL_VENUE_CODE:
        *place = stick_wrap(*place, step, 10);
        break;
    }
}

static void add_letter(Buffer *text, int32_t code)
{
    static const uint8_t leads[] = {0, 0xC0, 0xE0, 0xF0};
    const int following = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    buffer_add_u8(text, (uint8_t)(leads[following] | code >> 6 * following));
    for (int i = following - 1; i >= 0; i--) {
        buffer_add_u8(text, (uint8_t)(0x80 | (code >> 6 * i & 0x3F)));
    }
}

/* Unless a wheel has been turned, the clock keeps its seconds. */
static int64_t seconds_to_add(const Dial *dial, LocalTime now)
{
    const int32_t *parts = dial->places;
    const int64_t wanted = calendar_day_of(parts[YEAR], parts[MONTH], parts[DAY]) * DAY_SECONDS +
                           parts[HOUR] * HOUR_SECONDS + parts[MINUTE] * 60;
    const bool turned = wanted != dial->now.seconds + dial->now.offset - dial->now.second;
    return turned ? wanted - now.offset - now.seconds : 0;
}

bool dial_apply(const Dial *dial, Settings *settings, LocalTime now, Error *error)
{
    Buffer value = {0};
    if (dial->kind == DIAL_TEXT) {
        for (int i = 0; i < dial->wheel_count; i++) {
            add_letter(&value, dial->places[i]);
        }
    } else if (dial->kind == DIAL_DATE) {
        buffer_print(&value, "%" PRId64,
                     (int32_t)settings->values[dial->setting] + seconds_to_add(dial, now));
    } else {
        buffer_print(&value, "%s",
                     dial->kind == DIAL_ZONE ? dial->zones[dial->places[0]].text
                                             : setting_show(&dial->settings, dial->setting).text);
    }
    const SettingInfo *info = setting_info(dial->setting);
    const char *text = text_trim((char *)value.data);
    const bool is_empty = info->kind == SETTING_ADDRESS && strcmp(text, EMPTY_ADDRESS) == 0;
    const bool ok = settings_set(settings, info->name, is_empty ? NO_ADDRESS : text, error);
    buffer_free(&value);
    bool given[SETTING_LIMIT] = {false};
    given[dial->setting] = ok;
    settings_apply_profiles(settings, given);
    return ok;
}

SettingText dial_digits(const Dial *dial)
{
    SettingText digits = {""};
    for (int i = 0; i < dial->wheel_count; i++) {
        digits.text[i] = (char)(dial->places[i] + (dial->kind == DIAL_INITIALS ? 0 : '0'));
    }
    return digits;
}

static Phrase zone_face(const Dial *dial, int wheel, const Translations *words)
{
    const char *name = dial->zones[dial->places[0]].text;
    const size_t region = strcspn(name, "/");
    Phrase face;
    snprintf(face.text, sizeof face.text, "%.*s", wheel == 0 ? (int)region : SETTING_TEXT_SIZE,
             wheel == 0 ? name : name + region + (name[region] == '/'));
    for (char *bar; (bar = strchr(face.text, '_'));) {
        *bar = ' ';
    }
    return setting_phrase(dial->setting, face.text, words);
}

Phrase dial_face(const Dial *dial, int wheel, const Translations *words)
{
    const uint32_t value = dial->settings.values[dial->setting];
    Phrase face = {""};
    Buffer text = {0};
    if (dial->kind == DIAL_CHOICE) {
        return setting_phrase(dial->setting, setting_show(&dial->settings, dial->setting).text,
                              words);
    }
    if (dial->kind == DIAL_ZONE) {
        return zone_face(dial, wheel, words);
    }
    if (dial->kind == DIAL_NUMBER) {
        buffer_print(&text, "%0*u", dial->wheel_count, value);
        face.text[0] = buffer_text(&text)[wheel];
        buffer_free(&text);
        return face;
    }
    if (dial->kind == DIAL_TEXT || dial->kind == DIAL_INITIALS) {
        add_letter(&text, dial->places[wheel]);
    } else if (dial->kind == DIAL_SEATS) {
        buffer_print(&text, value >> wheel & 1 ? "%d" : "-", wheel + 1);
    } else if (dial->kind != DIAL_PIN || wheel == dial->wheel) {
        buffer_print(&text, "%0*d", dial->kind == DIAL_DATE ? 2 : 1, dial->places[wheel]);
    } else {
        buffer_print(&text, "•");
    }
    text_copy(face.text, sizeof face.text, buffer_text(&text));
    buffer_free(&text);
    return face;
}

const char *dial_divider(const Dial *dial, int wheel)
{
    static const char *const of_date[DATE_WHEELS] = {"-", "-", " ", ":", ""};
    const int decimals = dial->kind == DIAL_NUMBER ? decimals_of(dial->setting) : 0;
    if (dial->kind == DIAL_DATE) {
        return of_date[wheel];
    }
    return decimals > 0 && wheel == dial->wheel_count - 1 - decimals ? "." : "";
}

Phrase setting_label(Setting setting, const Translations *words)
{
    const char *name = setting_info(setting)->name;
    const GameType *game = setting_rated_game(setting);
    if (game) {
        return words_fill(words, "setting.rate_of_game", "%s",
                          words_or(words, game->name, "value.%s", game->name));
    }
    Phrase label;
    text_copy(label.text, sizeof label.text, words_or(words, name, "setting.%s", name));
    return label;
}

Phrase setting_phrase(Setting setting, const char *value, const Translations *words)
{
    Phrase phrase;
    text_copy(phrase.text, sizeof phrase.text,
              setting_info(setting)->kind == SETTING_WORDS && setting != SETTING_SOUND_OUTPUT
                  ? value
                  : words_or(words, value, "value.%s", value));
    return phrase;
}
