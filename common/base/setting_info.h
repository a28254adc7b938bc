/* The description of an operator's setting. The cabinet and each driver list their own. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The pages of the service menu, and the sections of an exported file. */
typedef enum SettingGroup {
    GROUP_GAME,
    GROUP_PRICING,
    GROUP_TICKETS,
    GROUP_SOUND,
    GROUP_SCREEN,
    GROUP_MACHINE,
    GROUP_TIMING,
    GROUP_WIRING,
    GROUP_SHARING,
    SETTING_GROUP_COUNT,
} SettingGroup;

typedef enum SettingKind {
    SETTING_NUMBER,
    SETTING_SWITCH,
    SETTING_LAYOUT,   /* a number of seats for which there is a layout */
    SETTING_SEAT_SET, /* a mask, written as "none", "all" or "1 3 4" */
    SETTING_CHOICE,   /* the index of one of `choices` */
    SETTING_MONEY,    /* hundredths, written as "0.25" */
    SETTING_COST,     /* ten-thousandths, written as "0.0075" */
    SETTING_SHIFT,    /* an int32_t, from -high to high */
    SETTING_WORDS,    /* text of `low` to `high` bytes */
    SETTING_ZONE,     /* text: "system", or a name of the time zone database */
    SETTING_ADDRESS,  /* text: "none", or a web address */
} SettingKind;

typedef struct SettingInfo {
    const char *name;
    SettingGroup group;
    SettingKind kind;
    const char *initial; /* the default, as a person writes it */
    uint32_t low;
    uint32_t high;
    const char *help;
    const char *const *choices; /* up to a NULL */
    bool own;                   /* to one cabinet, so it is not exported to others */
} SettingInfo;

/* Each gives the kind, the default and the limits, as in
 * {"volume", GROUP_SOUND, AS_NUMBER(100, 0, 100)}. */
#define AS_NUMBER(first, least, most) SETTING_NUMBER, #first, .low = (least), .high = (most)
#define AS_SWITCH(first) SETTING_SWITCH, #first, .high = 1
#define AS_CHOICE(first, ...)                                                                      \
    SETTING_CHOICE, first, .choices = ((const char *const[]){__VA_ARGS__, NULL})
