#include "app/cabinet/lights.h"

#include <math.h>

enum {
    /* Of a blink, of a pulse, and between the starts of two cues. */
    BEAT_TICKS = TICKS_PER_SECOND / 2,
    BREATH_TICKS = 3 * TICKS_PER_SECOND,
    /* For the spot that goes round an idle table to pass one seat. */
    ATTRACT_TICKS = 2 * TICKS_PER_SECOND,
    WHOLE = UINT8_MAX,
};

static LedColour shade(Colour colour, float level)
{
    return (LedColour){(uint8_t)((float)colour.red * level), (uint8_t)((float)colour.green * level),
                       (uint8_t)((float)colour.blue * level)};
}

static LedColour blend(LedColour from, LedColour to, float share)
{
    return (LedColour){(uint8_t)mix(from.red, to.red, share),
                       (uint8_t)mix(from.green, to.green, share),
                       (uint8_t)mix(from.blue, to.blue, share)};
}

/* From 0 to 1 and back in each period. */
static float wave(uint32_t ticks, uint32_t period)
{
    return 1 - fabsf(2 * (float)(ticks % period) / (float)period - 1);
}

/* The part of a spot that lies on the segment, which runs from 0 to 1. */
static void place_spot(SeatLights *lights, float from, float to)
{
    lights->spot_from = (uint8_t)(clamp(from, 0, 1) * WHOLE);
    lights->spot_length = (uint8_t)(clamp(to, 0, 1) * WHOLE - (float)lights->spot_from);
}

static uint8_t blinking(uint32_t ticks, unsigned buttons)
{
    return ticks / BEAT_TICKS % 2 == 0 ? (uint8_t)buttons : 0;
}

/* A spot goes round the table, and each seat's buttons light up in turn. */
static SeatLights attract(const SharedLooks *looks, uint32_t ticks, uint8_t seat,
                          uint8_t seat_count)
{
    const uint32_t laps = seat_count < 3 ? seat_count : (seat_count + 1U) / 2;
    const float head =
        (float)((ticks + (laps - seat % laps) * ATTRACT_TICKS) % (laps * ATTRACT_TICKS)) /
        ATTRACT_TICKS;
    SeatLights lights = {(uint8_t)(BUTTON_FIRE << (ticks / BEAT_TICKS + seat) % LIT_BUTTON_COUNT),
                         shade(looks->seats[seat], 0.45F), shade(looks->leds.spot, 1), 0, 0};
    place_spot(&lights, head - 0.3F, head);
    return lights;
}

static bool needs_attendant(const Alarms *alarms, uint8_t seat)
{
    bool needs = false;
    for (Fault fault = 0; fault < FAULT_COUNT; fault++) {
        needs |= FAULTS[fault].reach == FAULT_AT_SEAT && alarms_stand_at(alarms, fault, seat);
    }
    return needs;
}

/* A lamp is lit where its button would do something, and blinks where it should be pressed next. */
static SeatLights at_rest(const LightInput *input, uint32_t ticks, uint8_t seat)
{
    const Purse *purse = &input->tick->seats[seat].purse;
    const SharedLooks *looks = input->looks;
    const Colour colour = looks->seats[seat];
    SeatLights lights = attract(looks, ticks, seat, input->seat_count);
    if (purse->playing) {
        const bool can_collect = purse->tickets_won > 0 && !input->tick->no_tickets;
        lights =
            (SeatLights){(uint8_t)(BUTTON_FIRE | BUTTON_POWER | (can_collect ? BUTTON_COLLECT : 0)),
                         .ground = shade(colour, 0.6F)};
    } else if (purse->credits > 0) {
        lights = (SeatLights){blinking(ticks, BUTTON_FIRE),
                              .ground = shade(colour, 0.5F + wave(ticks, 2 * BEAT_TICKS) / 2)};
    }
    if (needs_attendant(input->alarms, seat)) {
        lights.ground = shade(looks->leds.attendant, 0.3F + 0.7F * wave(ticks, 2 * BEAT_TICKS));
        lights.spot_length = 0;
    } else if (purse->tickets_owed > 0) {
        lights.spot = shade(looks->leds.tickets, 1);
        lights.spot_from = (uint8_t)(ticks * WHOLE / TICKS_PER_SECOND);
        lights.spot_length = WHOLE / 3;
    }
    return lights;
}

static void play_cue(const SeatShow *show, Colour seat_colour, SeatLights *lights)
{
    const LightCue *cue = &show->cue;
    const LedColour colour = shade(cue->has_seat_colour ? seat_colour : COLOUR(cue->rgb), 1);
    const float done = (float)show->age / (float)cue->ticks;
    lights->spot = colour;
    lights->spot_length = 0;
    if (cue->pattern == LIGHT_FADE) {
        lights->ground = blend(colour, lights->ground, done);
    } else if (cue->pattern == LIGHT_PULSE) {
        lights->ground = blend(lights->ground, colour, wave(show->age, BEAT_TICKS));
    } else if (cue->pattern == LIGHT_FILL) {
        place_spot(lights, 0.5F - done, 0.5F + done);
    } else if (cue->pattern == LIGHT_SWEEP) {
        place_spot(lights, 1.4F * done - 0.4F, 1.4F * done);
    } else {
        lights->spot_from = (uint8_t)(show->age * WHOLE / BEAT_TICKS);
        lights->spot_length = WHOLE / 2;
    }
}

static uint32_t ticks_left(const SeatShow *show)
{
    return show->cue.ticks > show->age ? show->cue.ticks - show->age : 0;
}

static void offer(SeatShow *show, const LightCue *cue)
{
    if (cue->ticks >= ticks_left(show) && cue->ticks >= show->waiting.ticks) {
        show->waiting = *cue;
    }
}

static void take_cues(LightShow *show, const LightInput *input)
{
    const Colour coin = input->looks->leds.coin;
    const LightCue coin_cue = {LIGHT_FILL,
                               .rgb = (uint32_t)(coin.red << 16 | coin.green << 8 | coin.blue),
                               .ticks = TICKS_PER_SECOND};
    for (uint8_t seat = 0; seat < input->seat_count; seat++) {
        SeatShow *own = &show->seats[seat];
        /* What the books held at the start is no news. */
        if (input->coins[seat] == own->coins + 1 && show->ticks > 0) {
            offer(own, &coin_cue);
        }
        own->coins = input->coins[seat];
        for (uint32_t i = 0; input->events && i < input->events->count; i++) {
            const GameEvent *event = &input->events->items[i];
            if (event->kind == GAME_LIGHT && (event->seat == seat || event->light.at_every_seat)) {
                offer(own, &event->light);
            }
        }
    }
}

/* However fast the cues come, one starts only on a beat after the last. */
static void move_on(SeatShow *show)
{
    show->age += show->age < UINT32_MAX;
    if (show->waiting.ticks > 0 && show->age >= BEAT_TICKS) {
        show->cue = show->waiting;
        show->waiting = (LightCue){0};
        show->age = 0;
    }
}

TableLights light_show_tick(LightShow *show, const LightInput *input)
{
    take_cues(show, input);
    show->ticks++;
    TableLights table = {0};
    for (uint8_t seat = 0; seat < input->seat_count; seat++) {
        SeatLights *lights = &table.seats[seat];
        move_on(&show->seats[seat]);
        /* No button does anything, and a passer-by should see that it is not in play. */
        if (input->tick->paused) {
            lights->ground =
                shade(input->looks->leds.attendant, 0.2F + 0.3F * wave(show->ticks, BREATH_TICKS));
            continue;
        }
        *lights = at_rest(input, show->ticks, seat);
        if (ticks_left(&show->seats[seat]) > 0) {
            play_cue(&show->seats[seat], input->looks->seats[seat], lights);
        }
    }
    return table;
}
