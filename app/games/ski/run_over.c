#include "app/games/ski/run_over.h"

#include <string.h>

enum { LOCKOUT_TICKS = TICKS_PER_SECOND / 2 };

static void go_to(Slope *slope, OverStep over_step)
{
    slope->over_step = over_step;
    slope->age = 0;
}

static void go_on_from_here(Slope *slope)
{
    descent_revive(&slope->descent);
    slope_enter(slope, PHASE_COUNTDOWN);
}

/* Its points come only as it is spent, so that a try which is given back has earned none. */
static void spend_try(const Slope *slope, GameEvents *to_cabinet)
{
    if (slope->rules->tuning.points_per_try > 0) {
        game_ask(to_cabinet, GAME_SCORE, slope->seat, slope->rules->tuning.points_per_try);
    }
    game_ask(to_cabinet, GAME_SPEND, slope->seat, 1);
}

static void get_up(Slope *slope, const Purse *purse, GameEvents *to_cabinet)
{
    if (slope->demo) {
        slope_begin_demo(slope);
    } else if (slope->bag[PRIZE_REVIVE] > 0) {
        slope->bag[PRIZE_REVIVE]--;
        ski_events_add(&slope->events, SKI_EVENT_USED, PRIZE_REVIVE);
        go_to(slope, OVER_REVIVING);
    } else {
        if (purse->shots > 0) {
            spend_try(slope, to_cabinet);
        }
        slope->is_in_try = slope->going_on = slope->buying = false;
        slope->offer = offer_new();
        /* The purse shows the spent try only on the next tick. More tries than this mean a
         * purchase. */
        slope->tries_at_fall = purse->shots - (purse->shots > 0);
        if (purse->shots > 1 && slope->rules->tuning.after_fall == AFTER_FALL_GET_UP) {
            go_on_from_here(slope);
            /* The race goes on meanwhile, so only the last number is counted. */
            slope->age = 2 * COUNT_TICKS;
        } else {
            go_to(slope, purse->shots > 1 ? OVER_CHOOSING : OVER_OFFERING);
        }
    }
}

/* The stick has to be moved to spend a credit, so that nobody does by hammering on fire. */
static void choose(Slope *slope, const SeatInput *input, GameEvents *to_cabinet)
{
    const Purse *purse = &input->purse;
    /* Presses count neither just after the fall, when they were meant for the slope, nor during a
     * purchase. */
    const uint8_t pressed = slope->age > LOCKOUT_TICKS && !slope->buying ? input->pressed : 0;
    if (pressed & (BUTTON_LEFT | BUTTON_RIGHT | BUTTON_UP | BUTTON_DOWN)) {
        slope->going_on = pressed & (BUTTON_RIGHT | BUTTON_DOWN);
        ski_events_add(&slope->events, SKI_EVENT_CHOICE, slope->going_on);
    }
    /* A coin starts the count afresh. */
    if (offer_sees_coin(&slope->offer, purse) && slope->age > LOCKOUT_TICKS) {
        slope->age = LOCKOUT_TICKS;
    }
    slope->buying =
        purse_has_credit(purse) && (slope->buying || (slope->going_on && pressed & BUTTON_FIRE));
    if (purse->shots > slope->tries_at_fall) {
        go_on_from_here(slope);
    } else if (slope->buying) {
        game_ask(to_cabinet, GAME_BUY, slope->seat, 0);
    } else if ((pressed & BUTTON_FIRE && !slope->going_on) || slope->age >= CHOOSING_TICKS) {
        slope_load_level(slope, slope->level);
    }
}

void run_over_end_game(Slope *slope, const SkiRecords *records)
{
    if (slope->race) {
        slope->racer->is_out = true;
    }
    slope->place = ranking_place(&records->ranking, slope->record);
    slope->initials = initials_new();
    ski_events_add(&slope->events, SKI_EVENT_GAME_OVER, 0);
    slope->is_announced = false;
    slope->today_place = day_best_place(&records->today, slope->points);
    if (slope->place > 0 || slope->today_place > 0 || slope_fireworks(slope) > 0) {
        go_to(slope, OVER_INITIALS);
    } else {
        memcpy(slope->initials.text, NO_INITIALS, INITIAL_COUNT);
        go_to(slope, OVER_RESULTS);
    }
}

void run_over_triumph(Slope *slope, const SkiRecords *records, GameEvents *to_cabinet)
{
    if (slope->demo) {
        slope_begin_demo(slope);
        return;
    }
    for (uint32_t i = 0; i < slope->tries; i++) {
        spend_try(slope, to_cabinet);
    }
    slope->is_in_try = false;
    run_over_end_game(slope, records);
}

static void save_records(Slope *slope, SkiRecords *records, GameEvents *to_cabinet)
{
    const char *initials = slope->initials.text;
    /* The ranking keeps a bit for each kind of badge that was won. */
    uint16_t badges = 0;
    for (int kind = 0; kind < BADGE_KINDS; kind++) {
        badges |= (uint16_t)((slope->bag[PRIZE_BADGE + kind] > 0) << kind);
    }
    slope->place = ranking_submit(&records->ranking, slope->record, badges, initials, to_cabinet);
    /* Each firework becomes a star with the player's initials. */
    for (uint8_t kind = 0; kind < FIREWORK_KINDS; kind++) {
        for (; slope->bag[PRIZE_FIREWORK + kind] > 0; slope->bag[PRIZE_FIREWORK + kind]--) {
            sky_add(&records->sky, kind, initials);
            ski_events_add(&slope->events, SKI_EVENT_USED, PRIZE_FIREWORK + kind);
        }
    }
    /* With no place in the ranking, there are still the stars to save. */
    if (slope->place == 0) {
        game_ask(to_cabinet, GAME_SAVE, 0, 0);
    }
    go_to(slope, OVER_RESULTS);
}

static void enter_initials(Slope *slope, const SeatInput *input, SkiRecords *records,
                           GameEvents *to_cabinet)
{
    game_ask(to_cabinet, GAME_SIGNING, slope->seat, 0);
    const InitialsStep step = initials_tick(&slope->initials, input);
    /* A game that the cabinet has ended may be changed for another at any moment. */
    if (step == INITIALS_DONE || !input->purse.playing) {
        save_records(slope, records, to_cabinet);
    } else if (step == INITIALS_CHANGED) {
        ski_events_add(&slope->events, SKI_EVENT_CHOICE, 0);
    }
}

void run_over_tick(Slope *slope, const SeatInput *input, SkiRecords *records,
                   GameEvents *to_cabinet)
{
    const Purse *purse = &input->purse;
    if (slope->over_step >= OVER_RESULTS && !slope->is_announced) {
        slope->is_announced = true;
        day_best_submit(&records->today, slope->points, to_cabinet);
        ranking_announce(to_cabinet, slope->seat, slope->points, slope->initials.text);
    }
    /* Not before the initials are in, since the cabinet may change the game once all have ended. */
    if (slope->over_step >= OVER_RESULTS && purse->playing) {
        game_ask(to_cabinet, GAME_OVER, slope->seat, 0);
    }
    const bool hurried = slope->age > 2 * TICKS_PER_SECOND && input->pressed & BUTTON_FIRE;
    if (slope->over_step == OVER_FALLING && slope->age == FALL_TICKS) {
        get_up(slope, purse, to_cabinet);
    } else if (slope->over_step == OVER_REVIVING && slope->age == REVIVING_TICKS) {
        go_on_from_here(slope);
    } else if (slope->over_step == OVER_CHOOSING) {
        choose(slope, input, to_cabinet);
    } else if (slope->over_step == OVER_OFFERING) {
        const OfferAnswer answer = offer_tick(&slope->offer, slope->seat, input, to_cabinet);
        if (answer == OFFER_TAKEN) {
            go_on_from_here(slope);
        } else if (answer == OFFER_DECLINED) {
            run_over_end_game(slope, records);
        }
    } else if (slope->over_step == OVER_INITIALS) {
        enter_initials(slope, input, records, to_cabinet);
    } else if (slope->over_step == OVER_RESULTS && !purse->playing &&
               (hurried || slope->age >= RESULTS_TICKS)) {
        go_to(slope, OVER_DONE);
    }
}
