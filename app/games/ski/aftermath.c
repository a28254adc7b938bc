/* What follows a fall: a revive card, another try, a credit, or the game's end. */
#include <string.h>

#include "app/games/ski/slope.h"

enum { DEAF_TICKS = TICKS_PER_SECOND / 2 };

static void go_to(Slope *slope, Aftermath aftermath)
{
    slope->aftermath = aftermath;
    slope->age = 0;
}

static void go_on_from_here(Slope *slope)
{
    descent_revive(&slope->descent);
    slope_enter(slope, PHASE_COUNTDOWN);
}

static void get_up(Slope *slope, const Purse *purse, GameEvents *events)
{
    if (slope->demo) {
        slope_begin_demo(slope);
    } else if (slope->bag[PRIZE_REVIVE] > 0) {
        slope->bag[PRIZE_REVIVE]--;
        news_add(&slope->news, NEWS_USED, PRIZE_REVIVE);
        go_to(slope, AFTER_REVIVING);
    } else {
        if (purse->shots > 0) {
            game_events_add(events, (GameEvent){GAME_SPEND, slope->seat, .amount = 1});
        }
        slope->going_on = slope->buying = false;
        slope->offer = offer_new();
        slope->tries_at_fall = purse->shots - (purse->shots > 0);
        go_to(slope, purse->shots > 1 ? AFTER_CHOOSING : AFTER_OFFERING);
    }
}

/* The stick has to be moved to spend a credit, so that nobody does by hammering on fire. */
static void choose(Slope *slope, const SeatInput *input, GameEvents *events)
{
    const Purse *purse = &input->purse;
    const uint8_t pressed = slope->age > DEAF_TICKS && !slope->buying ? input->pressed : 0;
    if (pressed & (BUTTON_LEFT | BUTTON_RIGHT | BUTTON_UP | BUTTON_DOWN)) {
        slope->going_on = pressed & (BUTTON_RIGHT | BUTTON_DOWN);
        news_add(&slope->news, NEWS_CHOICE, slope->going_on);
    }
    /* A coin starts the count afresh. */
    if (offer_sees_coin(&slope->offer, purse) && slope->age > DEAF_TICKS) {
        slope->age = DEAF_TICKS;
    }
    slope->buying =
        purse_has_credit(purse) && (slope->buying || (slope->going_on && pressed & BUTTON_FIRE));
    if (purse->shots > slope->tries_at_fall) {
        go_on_from_here(slope);
    } else if (slope->buying) {
        game_events_add(events, (GameEvent){.kind = GAME_BUY, .seat = slope->seat});
    } else if ((pressed & BUTTON_FIRE && !slope->going_on) || slope->age >= CHOOSING_TICKS) {
        slope_load_level(slope, slope->level);
    }
}

void slope_end_game(Slope *slope, const Honours *honours)
{
    slope->place = ranking_place(&honours->ranking, slope->record);
    slope->initials = initials_new();
    news_add(&slope->news, NEWS_FAREWELL, 0);
    go_to(slope, slope->place > 0 || slope_fireworks(slope) > 0 ? AFTER_SIGNING : AFTER_PARTING);
}

static void honour(Slope *slope, Honours *honours, GameEvents *events)
{
    Rank rank = {.score = slope->record};
    memcpy(rank.initials, slope->initials.text, sizeof rank.initials);
    for (int kind = 0; kind < BADGE_KINDS; kind++) {
        rank.feat |= (uint16_t)((slope->bag[PRIZE_BADGE + kind] > 0) << kind);
    }
    slope->place = ranking_add(&honours->ranking, rank);
    for (uint8_t kind = 0; kind < FIREWORK_KINDS; kind++) {
        for (; slope->bag[PRIZE_FIREWORK + kind] > 0; slope->bag[PRIZE_FIREWORK + kind]--) {
            sky_add(&honours->sky, kind, rank.initials);
            news_add(&slope->news, NEWS_USED, PRIZE_FIREWORK + kind);
        }
    }
    game_events_add(events, (GameEvent){.kind = GAME_SAVE});
    go_to(slope, AFTER_PARTING);
}

static void sign(Slope *slope, const SeatInput *input, Honours *honours, GameEvents *events)
{
    const Initials before = slope->initials;
    /* A game that the cabinet has ended may be changed for another at any moment. */
    if (initials_tick(&slope->initials, input) || !input->purse.playing) {
        honour(slope, honours, events);
    } else if (initials_differ(&before, &slope->initials)) {
        news_add(&slope->news, NEWS_CHOICE, 0);
    }
}

void slope_settle(Slope *slope, const SeatInput *input, Honours *honours, GameEvents *events)
{
    const Purse *purse = &input->purse;
    /* Not before the initials are in, since the cabinet may change the game once all have ended. */
    if (slope->aftermath >= AFTER_PARTING && purse->playing) {
        game_events_add(events, (GameEvent){.kind = GAME_OVER, .seat = slope->seat});
    }
    const bool hurried = slope->age > 2 * TICKS_PER_SECOND && input->pressed & BUTTON_FIRE;
    if (slope->aftermath == AFTER_FALLING && slope->age == FALL_TICKS) {
        get_up(slope, purse, events);
    } else if (slope->aftermath == AFTER_REVIVING && slope->age == REVIVING_TICKS) {
        go_on_from_here(slope);
    } else if (slope->aftermath == AFTER_CHOOSING) {
        choose(slope, input, events);
    } else if (slope->aftermath == AFTER_OFFERING) {
        const OfferAnswer answer = offer_tick(&slope->offer, slope->seat, input, events);
        if (answer == OFFER_TAKEN) {
            go_on_from_here(slope);
        } else if (answer == OFFER_DECLINED) {
            slope_end_game(slope, honours);
        }
    } else if (slope->aftermath == AFTER_SIGNING) {
        sign(slope, input, honours, events);
    } else if (slope->aftermath == AFTER_PARTING && !purse->playing &&
               (hurried || slope->age >= PARTING_TICKS)) {
        go_to(slope, AFTER_GONE);
    }
}
