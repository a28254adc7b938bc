/* A value as a row of wheels, as on a combination lock: the stick's left and right pick a wheel,
 * and up and down turn it. So numbers, names, dates and PINs are all entered in one way. */
#pragma once

#include "app/settings/calendar.h"
#include "common/i18n/words.h"
#include "common/ui/stick.h"

enum { DIAL_WHEEL_LIMIT = SETTING_TEXT_SIZE };

typedef enum DialKind {
    DIAL_NUMBER,
    DIAL_CHOICE,
    DIAL_SEATS,
    DIAL_TEXT,
    DIAL_ZONE,
    DIAL_DATE,
    DIAL_PIN,
    DIAL_VENUE_CODE,
    DIAL_INITIALS,
} DialKind;

typedef struct Dial {
    DialKind kind;
    Setting setting;
    Settings settings; /* a number's or a choice's value is kept in here */
    int wheel;
    int wheel_count;
    int32_t
        places[DIAL_WHEEL_LIMIT]; /* of the others: digits, code points, a date's parts, a zone */
    const SettingText *zones;
    int zone_count;
    LocalTime now; /* when a date's dial was opened */
} Dial;

/* `zones` is a list of names in order, which must outlast the dial. */
Dial dial_of_setting(Setting setting, const Settings *settings, LocalTime now,
                     const SettingText *zones, size_t zone_count);
Dial dial_of_pin(void);
Dial dial_of_venue_code(void);
Dial dial_of_initials(void);

/* For a mask that is no setting. */
Dial dial_of_seats(uint16_t seats);
uint16_t dial_seats(const Dial *dial);

void dial_move(Dial *dial, StickMove move);

/* Puts the dial's value into its setting. `now` is the cabinet's present time. */
bool dial_apply(const Dial *dial, Settings *settings, LocalTime now, Error *error);

/* What the wheels of a PIN, a venue's code or initials stand at. */
SettingText dial_digits(const Dial *dial);

/* What a wheel shows, and what stands between it and the next. */
Phrase dial_face(const Dial *dial, int wheel, const Translations *words);
const char *dial_divider(const Dial *dial, int wheel);

/* A setting's name and value for an operator. `value` is as setting_show() gives it. */
Phrase setting_label(Setting setting, const Translations *words);
Phrase setting_phrase(Setting setting, const char *value, const Translations *words);
