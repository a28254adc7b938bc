/* The cabinet's date and time: the PC's clock, plus the operator's shift, in the operator's zone.
 * These functions may read the time zone database, so they are not for the main thread. */
#pragma once

#include "app/settings/settings.h"

#define ZONE_FOLDER "/usr/share/zoneinfo"

enum { HOUR_SECONDS = 3600, DAY_SECONDS = 24 * HOUR_SECONDS };

typedef struct LocalTime {
    int64_t seconds; /* since 1970, UTC, as the books store it */
    int32_t offset;  /* of the zone then, east of UTC */
    int64_t day;     /* local days since 1970 */
    int32_t year;
    uint8_t month; /* from 1 */
    uint8_t day_of_month;
    uint8_t weekday; /* 0 is Monday */
    uint8_t hour;
    uint8_t minute;
    uint8_t second;
} LocalTime;

typedef struct DateText {
    char text[32];
} DateText;

/* A program that starts threads calls this first, because it adds TZ to the environment. */
void calendar_prepare(void);

/* `wall_seconds` is the PC's time. */
LocalTime calendar_now(const Settings *settings, int64_t wall_seconds);

/* `seconds` is a time in the books, which has been shifted already. */
LocalTime calendar_at(const Settings *settings, int64_t seconds);

/* Local hours, so that a day's begin at midnight in a zone that is half an hour off too. */
int64_t calendar_hour_start(const Settings *settings, const LocalTime *time);

/* Whether the time zone database has it, or it is "system". */
bool calendar_check_zone(const char *zone, Error *error);

/* The rest are arithmetic alone, for any thread. */

LocalTime calendar_with_offset(int64_t seconds, int32_t offset);

/* The local day of a date. A day past the month's end counts on into the next. */
int64_t calendar_day_of(int32_t year, int32_t month, int32_t day_of_month);

/* Reads "2026-12-25" as a local day. */
bool calendar_read_day(const char *text, int64_t *day, Error *error);

/* "2026-12-25", and "2026-12-25 14:05". */
DateText calendar_show_day(int64_t day);
DateText calendar_show(const LocalTime *time);
