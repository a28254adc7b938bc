/* A lane before its game: the demonstration while it is free, and the choice of a mode. */
#include "app/games/bubbles/match.h"
#include "app/games/bubbles/solver.h"

enum { DEAF_TICKS = 20, DEMO_SHOTS = 40 };

static const float DEMO_BLUNDER = 0.1F;

void match_begin_demo(Match *match, House *house)
{
    const uint32_t level = random_below(&house->random, house->programme->level_count);
    *match = (Match){.level = level, .mind.random = house_random(house)};
    match_lay_out(match, house, house_random(house));
    moments_tell(&match->moments, MOMENT_READY, 0);
}

void match_tick_demo(Match *match, House *house)
{
    Round *round = &match->round;
    const uint8_t held = solver_play(round, &match->mind, DEMO_BLUNDER);
    round_tick(round, held, held & (uint8_t)~match->held, &match->moments);
    match->held = held;
    match->ticks = round->ending == ENDING_NONE ? 0 : match->ticks + 1;
    if (match->ticks == 1 && round->ending == ENDING_WON) {
        moments_tell(&match->moments, MOMENT_CLEARED, 0);
    }
    if (match->ticks == VERDICT_TICKS || round->shots > DEMO_SHOTS) {
        match_begin_demo(match, house);
    }
}

void match_begin(Match *match, House *house, uint8_t seat)
{
    *match =
        (Match){.phase = PHASE_CHOOSING, .seat = seat, .safe = house->programme->tuning.safe_shots};
    match_lay_out(match, house, house_random(house));
    moments_tell(&match->moments, MOMENT_START, 0);
}

void match_choose(Match *match, House *house, uint8_t pressed)
{
    const uint32_t starts = (house->programme->level_count + START_STEP - 1) / START_STEP;
    if (pressed & (BUTTON_UP | BUTTON_DOWN | BUTTON_POWER)) {
        const uint32_t step = pressed & BUTTON_UP ? house->mode_count - 1 : 1;
        match->mode = (Mode)((match->mode + step) % house->mode_count);
    } else if (pressed & (BUTTON_LEFT | BUTTON_RIGHT) && match->mode == MODE_ADVENTURE) {
        const uint32_t step = pressed & BUTTON_LEFT ? starts - 1 : 1;
        match->level = (match->level / START_STEP + step) % starts * START_STEP;
    } else {
        if ((pressed & BUTTON_FIRE && match->ticks > DEAF_TICKS) || match->ticks >= CHOOSE_TICKS) {
            match_begin_round(match, house, house_random(house));
        }
        return;
    }
    match_lay_out(match, house, house_random(house));
    moments_tell(&match->moments, MOMENT_CHOOSE, 0);
}
