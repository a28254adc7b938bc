#include "app/settings/calendar.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "common/base/file.h"
#include "common/base/text.h"

static const char SYSTEM[] = "system";

/* The C library has one time zone for the whole process, so this state cannot be passed. */
static struct {
    pthread_mutex_t lock;
    FilePath system; /* TZ as the program found it */
    SettingText in_use;
} zones = {.lock = PTHREAD_MUTEX_INITIALIZER};

static void use_zone(const char *zone)
{
    if (!zones.system.text[0]) {
        const char *given = getenv("TZ");
        /* The C library takes an empty TZ for UTC, and none at all for the system's file. */
        if (!given) {
            given = ":/etc/localtime";
        }
        zones.system = file_path("%s", *given ? given : "UTC0");
    }
    if (strcmp(zone, zones.in_use.text) != 0) {
        text_copy(zones.in_use.text, sizeof zones.in_use.text, zone);
        setenv("TZ", text_is(zone, SYSTEM) ? zones.system.text : file_path(":%s", zone).text, true);
        tzset();
    }
}

void calendar_prepare(void)
{
    pthread_mutex_lock(&zones.lock);
    use_zone(SYSTEM);
    pthread_mutex_unlock(&zones.lock);
}

LocalTime calendar_at(const Settings *settings, int64_t seconds)
{
    const time_t time = seconds;
    struct tm parts = {0};
    pthread_mutex_lock(&zones.lock);
    use_zone(settings_text(settings, SETTING_TIME_ZONE));
    localtime_r(&time, &parts);
    pthread_mutex_unlock(&zones.lock);
    return calendar_with_offset(seconds, (int32_t)parts.tm_gmtoff);
}

LocalTime calendar_now(const Settings *settings, int64_t wall_seconds)
{
    return calendar_at(settings, wall_seconds + (int32_t)settings->values[SETTING_CLOCK_SHIFT]);
}

int64_t calendar_hour_start(const Settings *settings, const LocalTime *time)
{
    /* Where daylight saving begins off the hour, that hour has no first minutes. */
    int64_t start = time->seconds - (int64_t)time->minute * 60 - time->second;
    while (start < time->seconds && calendar_at(settings, start).offset != time->offset) {
        start += HOUR_SECONDS / 4;
    }
    return start;
}

bool calendar_check_zone(const char *zone, Error *error)
{
    Buffer content = {0};
    const bool known = text_is(zone, SYSTEM) || (file_read(file_path(ZONE_FOLDER "/%s", zone).text,
                                                           1 << 20, &content, NULL) &&
                                                 strncmp(buffer_text(&content), "TZif", 4) == 0);
    buffer_free(&content);
    return known || error_set(error, "time_zone: '%s' is not in " ZONE_FOLDER "; expected %s", zone,
                              setting_show_range(SETTING_TIME_ZONE).text);
}

int64_t calendar_day_of(int32_t year, int32_t month, int32_t day_of_month)
{
    /* With years that begin in March, the leap day is the last, and months follow a pattern. */
    const int64_t years = year - (month <= 2);
    const int64_t months = (month + 9) % 12;
    const int64_t days_before_1970 = 719468;
    return 365 * years + years / 4 - years / 100 + years / 400 + (153 * months + 2) / 5 +
           day_of_month - 1 - days_before_1970;
}

bool calendar_read_day(const char *text, int64_t *day, Error *error)
{
    struct tm parts = {0};
    const char *rest = strptime(text, "%Y-%m-%d", &parts);
    *day = calendar_day_of(parts.tm_year + 1900, parts.tm_mon + 1, parts.tm_mday);
    return (rest && !*rest && *day >= 0 &&
            calendar_with_offset(*day * DAY_SECONDS, 0).day_of_month == parts.tm_mday) ||
           error_set(error, "'%.60s' is not a date such as 2026-12-25, with the year first", text);
}

LocalTime calendar_with_offset(int64_t seconds, int32_t offset)
{
    /* gmtime_r() would take the C library's lock, which is held while a zone is read from disk. */
    const int64_t in_day = ((seconds + offset) % DAY_SECONDS + DAY_SECONDS) % DAY_SECONDS;
    const int64_t day = (seconds + offset - in_day) / DAY_SECONDS;
    LocalTime time = {seconds,
                      offset,
                      day,
                      .year = 1971 + (int32_t)(day * 400 / 146097),
                      .month = 12,
                      .weekday = (uint8_t)((day % 7 + 10) % 7),
                      .hour = (uint8_t)(in_day / HOUR_SECONDS),
                      .minute = (uint8_t)(in_day / 60 % 60),
                      .second = (uint8_t)(in_day % 60)};
    while (calendar_day_of(time.year, 1, 1) > day) {
        time.year--;
    }
    while (calendar_day_of(time.year, time.month, 1) > day) {
        time.month--;
    }
    time.day_of_month = (uint8_t)(day - calendar_day_of(time.year, time.month, 1) + 1);
    return time;
}

DateText calendar_show_day(int64_t day)
{
    const LocalTime time = calendar_with_offset(day * DAY_SECONDS, 0);
    DateText shown = calendar_show(&time);
    *strchr(shown.text, ' ') = '\0';
    return shown;
}

DateText calendar_show(const LocalTime *time)
{
    DateText shown;
    snprintf(shown.text, sizeof shown.text, "%04d-%02u-%02u %02u:%02u", time->year, time->month,
             time->day_of_month, time->hour, time->minute);
    return shown;
}
