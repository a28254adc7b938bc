#include "app/games/bubbles/demo.h"

#include "app/games/bubbles/solver.h"
#include "app/games/bubbles/turn.h"

enum { DEMO_SHOTS = 40 };

static const float DEMO_MISS_RATE = 0.1F;

void demo_begin(Match *match, MatchContext *context)
{
    const uint32_t level = context->has_start
                               ? context->start_level
                               : random_below(&context->random, context->rules->level_count);
    *match = (Match){.level = level, .bot.random = match_context_random(context)};
    match_lay_out(match, context, match_context_random(context));
    bubbles_events_tell(&match->events, BUBBLES_EVENT_READY, 0);
}

void demo_tick(Match *match, MatchContext *context)
{
    Round *round = &match->round;
    const uint8_t held = solver_play(round, &match->bot, DEMO_MISS_RATE);
    turn_tick(round, held, held & (uint8_t)~match->held, &match->events);
    match->held = held;
    /* Here `ticks` counts from the round's end, for which its result is left on show. */
    match->ticks = round->result == RESULT_NONE ? 0 : match->ticks + 1;
    if (match->ticks == 1 && round->result == RESULT_WON) {
        bubbles_events_tell(&match->events, BUBBLES_EVENT_CLEARED, 0);
    }
    if (match->ticks == RESULT_TICKS || round->shots > DEMO_SHOTS) {
        demo_begin(match, context);
    }
}
