#include "io_board/drivers/jvs/switches.h"

static const Micros BUTTON_BOUNCE = MILLISECONDS(10);
/* Longer, since each press of service is a credit. */
static const Micros SWITCH_BOUNCE = MILLISECONDS(30);

uint8_t jvs_buttons_of(const JvsConfig *config, uint16_t player)
{
    uint8_t buttons = 0;
    panel_bits_set(&buttons, BUTTON_LEFT, player & JVS_LEFT);
    panel_bits_set(&buttons, BUTTON_RIGHT, player & JVS_RIGHT);
    panel_bits_set(&buttons, BUTTON_UP, player & JVS_UP);
    panel_bits_set(&buttons, BUTTON_DOWN, player & JVS_DOWN);
    panel_bits_set(&buttons, BUTTON_FIRE, player & config->fire);
    panel_bits_set(&buttons, BUTTON_POWER, player & config->power);
    panel_bits_set(&buttons, BUTTON_COLLECT, player & config->collect);
    return buttons;
}

uint8_t jvs_cabinet_switches_of(const JvsReply *reply)
{
    unsigned any_player = 0;
    for (unsigned player = 0; player < SEAT_LIMIT; player++) {
        any_player |= reply->players[player];
    }
    uint8_t switches = 0;
    panel_bits_set(&switches, SWITCH_TEST, reply->system & JVS_TEST);
    panel_bits_set(&switches, SWITCH_SERVICE, any_player & JVS_SERVICE);
    panel_bits_set(&switches, SWITCH_TILT, reply->system & JVS_TILT_1);
    panel_bits_set(&switches, SWITCH_DOOR, reply->system & JVS_TILT_2);
    return switches;
}

void jvs_switches_take(JvsSwitches *switches, JvsBounce *bounce, unsigned group, uint8_t closed,
                       Micros now)
{
    const Micros settling = group == JVS_CABINET_GROUP ? SWITCH_BOUNCE : BUTTON_BOUNCE;
    uint8_t *held = &switches->held[group];
    for (unsigned i = 0; i < BUTTON_COUNT; i++) {
        const uint8_t bit = (uint8_t)(1U << i);
        if (closed & bit) {
            switches->presses[group][i] = (uint8_t)(switches->presses[group][i] + !(*held & bit));
            bounce->closed_at[group][i] = now;
            *held |= bit;
        } else if (now - bounce->closed_at[group][i] >= settling) {
            *held &= (uint8_t)~bit;
        }
    }
}

static uint8_t *group_of(PanelBits *bits, unsigned group)
{
    return group == JVS_CABINET_GROUP ? &bits->switches : &bits->seats[group];
}

PanelInput jvs_switches_between(const JvsSwitches *before, const JvsSwitches *now)
{
    PanelInput panel = {0};
    for (unsigned group = 0; group < JVS_GROUP_COUNT; group++) {
        uint8_t *pressed = group_of(&panel.pressed, group);
        for (unsigned i = 0; i < BUTTON_COUNT; i++) {
            panel_bits_set(pressed, (uint8_t)(1U << i),
                           now->presses[group][i] != before->presses[group][i]);
        }
        *group_of(&panel.held, group) = now->held[group] | *pressed;
    }
    return panel;
}
