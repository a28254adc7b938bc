/* The one table of settings, for the service menu, the command line and docs/settings.md. */
#include "app/settings/settings.h"

#define LIST(...) ((const char *const[]){__VA_ARGS__, NULL})
#define NUMBER(first, least, most) SETTING_NUMBER, #first, .low = (least), .high = (most)
#define SWITCH(first) SETTING_SWITCH, #first, .high = 1
#define CHOICE(first, ...) SETTING_CHOICE, first, .choices = LIST(__VA_ARGS__)
#define DIFFICULTY CHOICE("normal", "easy", "normal", "hard")

#define INVERT_SEATS(name, line)                                                                   \
    {                                                                                              \
        "invert_" name, GROUP_WIRING, SETTING_SEAT_SET, "none", .high = IO_ALL_SEATS,              \
                                                                .help = "Seats whose " line        \
    }
#define INVERT_INPUT(name, line) INVERT_SEATS(name, line " is normally closed")
#define INVERT_OUTPUT(name, line) INVERT_SEATS(name, line " while its line is not driven")
#define INVERT_SWITCH(name)                                                                        \
    {                                                                                              \
        "invert_" name, GROUP_WIRING, SWITCH(no), .help = "The " name " switch is normally closed" \
    }

const char *const SETTING_GROUP_NAMES[SETTING_GROUP_COUNT] = {
    "game", "pricing", "tickets", "sound", "screen", "machine", "timing", "wiring"};

const SettingInfo SETTINGS[SETTING_COUNT] = {
    {"game", GROUP_GAME, CHOICE("fishing", "fishing", "bubbles", "ski", "choice"),
     .help = "The game, or a choice of games for players while the table is idle"},
    {"seats", GROUP_GAME, SETTING_LAYOUT, "6", 1, SEAT_LIMIT,
     .help = "Seats at the table; the others take no coins"},
    {"fishing_difficulty", GROUP_GAME, DIFFICULTY, .help = "How many hits a fish takes"},
    {"bubbles_difficulty", GROUP_GAME, DIFFICULTY,
     .help = "How long the guide and a turn are, and how soon rows push in"},
    {"ski_difficulty", GROUP_GAME, DIFFICULTY, .help = "How fast the slopes are"},
    {"abandon_seconds", GROUP_GAME, NUMBER(60, 5, 3600),
     .help = "A game left alone this long ends and pays"},

    {"coins_per_credit", GROUP_PRICING, NUMBER(1, 1, 100), .help = "The price of a credit"},
    {"bonus_1_coins", GROUP_PRICING, NUMBER(0, 0, 1000),
     .help = "Coins in a row for the first bonus; 0 for none"},
    {"bonus_1_credits", GROUP_PRICING, NUMBER(0, 0, 100),
     .help = "Credits that the first bonus adds"},
    {"bonus_2_coins", GROUP_PRICING, NUMBER(0, 0, 1000),
     .help = "Coins in a row for the second bonus"},
    {"bonus_2_credits", GROUP_PRICING, NUMBER(0, 0, 100),
     .help = "Credits that the second bonus adds"},
    {"bonus_3_coins", GROUP_PRICING, NUMBER(0, 0, 1000),
     .help = "Coins in a row for the third bonus"},
    {"bonus_3_credits", GROUP_PRICING, NUMBER(0, 0, 100),
     .help = "Credits that the third bonus adds"},
    {"credit_cap", GROUP_PRICING, NUMBER(99, 1, 9999),
     .help = "A seat with this many credits takes no coins"},
    {"free_play", GROUP_PRICING, SWITCH(no), .help = "Games cost nothing, and no coins are taken"},

    {"free_play_tickets", GROUP_TICKETS, SWITCH(no), .help = "Free games pay tickets too"},
    {"tickets", GROUP_TICKETS, SWITCH(yes), .help = "Points turn into tickets"},
    {"points_per_ticket", GROUP_TICKETS, NUMBER(100, 1, 1000000), .help = "Points for one ticket"},
    {"mercy_tickets", GROUP_TICKETS, NUMBER(0, 0, 100),
     .help = "The fewest tickets that a game pays"},
    {"ticket_cap", GROUP_TICKETS, NUMBER(0, 0, 100000),
     .help = "The most tickets that a game pays; 0 for no cap"},

    {"volume", GROUP_SOUND, NUMBER(100, 0, 100), .help = "Loudness, in per cent"},
    {"attract_sound", GROUP_SOUND, SWITCH(yes), .help = "The table makes sound while nobody plays"},
    {"quiet_from", GROUP_SOUND, NUMBER(0, 0, 23), .help = "The hour at which quiet hours begin"},
    {"quiet_until", GROUP_SOUND, NUMBER(0, 0, 23),
     .help = "The hour at which they end; the same hour for none"},
    {"quiet_volume", GROUP_SOUND, NUMBER(30, 0, 100),
     .help = "The most loudness in quiet hours, which have no attract sound"},

    {"rotation", GROUP_SCREEN, CHOICE("0", "0", "90", "180", "270"),
     .help = "Degrees that the picture is turned clockwise"},
    {"margin_x", GROUP_SCREEN, NUMBER(0, 0, 15),
     .help = "Per cent of the screen left black at its left and right"},
    {"margin_y", GROUP_SCREEN, NUMBER(0, 0, 15),
     .help = "Per cent of the screen left black at its top and bottom"},
    {"low_quality", GROUP_SCREEN, SWITCH(no),
     .help = "For a slow PC: lower resolution, no shadows and fewer particles"},

    {"language", GROUP_MACHINE, CHOICE("en", "en", "zh"), .help = "English, or Simplified Chinese"},
    {"clock_shift", GROUP_MACHINE, SETTING_SHIFT, "0", .high = INT32_MAX, .own = true,
     .help = "Seconds that the cabinet's date and time are ahead of the PC's"},
    {"coin_value", GROUP_MACHINE, SETTING_MONEY, "1.00", 1, 99999999,
     .help = "What one coin is worth, for the accounts"},
    {"time_zone", GROUP_MACHINE, SETTING_ZONE, "system", 1, SETTING_TEXT_SIZE - 1,
     .help = "Where the accounts' days begin, and quiet hours"},
    {"currency", GROUP_MACHINE, SETTING_WORDS, "USD", 1, 8, .help = "The currency's code or sign"},
    {"machine_name", GROUP_MACHINE, SETTING_WORDS, "Reefcade", 1, 40, .own = true,
     .help = "This cabinet's name in reports and metrics"},

    {"pulse_min_ms", GROUP_TIMING, NUMBER(20, IO_PULSE_LEAST_MS, IO_PULSE_MOST_MS),
     .help = "The shortest coin pulse that counts"},
    {"pulse_max_ms", GROUP_TIMING, NUMBER(500, IO_PULSE_LEAST_MS, IO_PULSE_MOST_MS),
     .help = "The longest coin pulse that counts"},
    {"pulses_per_coin", GROUP_TIMING, NUMBER(1, 1, 50),
     .help = "Pulses that an acceptor gives for one coin"},
    {"jam_ms", GROUP_TIMING, NUMBER(1500, 200, 10000),
     .help = "A motor that runs this long with no ticket is jammed"},

    INVERT_INPUT("left", "left contact"),
    INVERT_INPUT("right", "right contact"),
    INVERT_INPUT("up", "up contact"),
    INVERT_INPUT("down", "down contact"),
    INVERT_INPUT("fire", "fire button"),
    INVERT_INPUT("power", "power button"),
    INVERT_INPUT("collect", "collect button"),
    INVERT_INPUT("coin", "coin line"),
    INVERT_INPUT("notch", "notch sensor"),
    INVERT_SWITCH("test"),
    INVERT_SWITCH("service"),
    INVERT_SWITCH("tilt"),
    INVERT_SWITCH("door"),
    INVERT_OUTPUT("motor", "ticket motor runs"),
    INVERT_OUTPUT("coin_meter", "coin meter is on"),
    INVERT_OUTPUT("ticket_meter", "ticket meter is on"),
    INVERT_OUTPUT("lamp", "lamp is lit"),
    INVERT_OUTPUT("accept", "acceptor takes coins"),
};
