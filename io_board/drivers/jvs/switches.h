/* From the boards' switches to the cabinet's panel, without their bounce. */
#pragma once

#include "common/base/clock.h"
#include "common/base/panel_input.h"
#include "io_board/drivers/jvs/config.h"

/* A group is a seat, or else the cabinet's own switches. */
enum { JVS_CABINET_GROUP = SEAT_LIMIT, JVS_GROUP_COUNT };

/* A mailbox keeps only its newest value, so a press travels as a count and cannot be lost. */
typedef struct JvsSwitches {
    uint8_t held[JVS_GROUP_COUNT];
    uint8_t presses[JVS_GROUP_COUNT][BUTTON_COUNT];
} JvsSwitches;

/* When each was last seen closed. */
typedef struct JvsBounce {
    Micros closed_at[JVS_GROUP_COUNT][BUTTON_COUNT];
} JvsBounce;

/* Button bits, and Switch bits. */
uint8_t jvs_buttons_of(const JvsConfig *config, uint16_t player);
uint8_t jvs_cabinet_switches_of(const JvsReply *reply);

/* A press counts at once, and a release only when it has lasted. */
void jvs_switches_take(JvsSwitches *switches, JvsBounce *bounce, unsigned group, uint8_t closed,
                       Micros now);

PanelInput jvs_switches_between(const JvsSwitches *before, const JvsSwitches *now);
