/* A lane before its game: the demonstration while it is free, and the choice of a mode. */
#include "app/games/bubbles/match.h"
#include "app/games/bubbles/solver.h"

enum { DEAF_TICKS = 20, DEMO_SHOTS = 40 };

static const float DEMO_BLUNDER = 0.1F;

void match_begin_demo(Match *match, MatchContext *context)
{
    const uint32_t level = random_below(&context->random, context->rules->level_count);
    *match = (Match){.level = level, .bot.random = match_context_random(context)};
    match_lay_out(match, context, match_context_random(context));
    bubbles_events_tell(&match->events, BUBBLES_EVENT_READY, 0);
}

void match_tick_demo(Match *match, MatchContext *context)
{
    Round *round = &match->round;
    const uint8_t held = solver_play(round, &match->bot, DEMO_BLUNDER);
    round_tick(round, held, held & (uint8_t)~match->held, &match->events);
    match->held = held;
    match->ticks = round->result == RESULT_NONE ? 0 : match->ticks + 1;
    if (match->ticks == 1 && round->result == RESULT_WON) {
        bubbles_events_tell(&match->events, BUBBLES_EVENT_CLEARED, 0);
    }
    if (match->ticks == RESULT_TICKS || round->shots > DEMO_SHOTS) {
        match_begin_demo(match, context);
    }
}

void match_begin(Match *match, MatchContext *context, uint8_t seat)
{
    *match =
        (Match){.phase = PHASE_CHOOSING, .seat = seat, .safe = context->rules->tuning.safe_shots};
    match_lay_out(match, context, match_context_random(context));
    bubbles_events_tell(&match->events, BUBBLES_EVENT_START, 0);
}

void match_choose(Match *match, MatchContext *context, uint8_t pressed)
{
    const uint32_t starts = (context->rules->level_count + START_STEP - 1) / START_STEP;
    if (pressed & (BUTTON_UP | BUTTON_DOWN | BUTTON_POWER)) {
        const uint32_t step = pressed & BUTTON_UP ? context->mode_count - 1 : 1;
        match->mode = (Mode)((match->mode + step) % context->mode_count);
    } else if (pressed & (BUTTON_LEFT | BUTTON_RIGHT) && match->mode == MODE_ADVENTURE) {
        const uint32_t step = pressed & BUTTON_LEFT ? starts - 1 : 1;
        match->level = (match->level / START_STEP + step) % starts * START_STEP;
    } else {
        if ((pressed & BUTTON_FIRE && match->ticks > DEAF_TICKS) || match->ticks >= CHOOSE_TICKS) {
            match_begin_round(match, context, match_context_random(context));
        }
        return;
    }
    match_lay_out(match, context, match_context_random(context));
    bubbles_events_tell(&match->events, BUBBLES_EVENT_CHOOSE, 0);
}
