#include "app/games/bubbles/resume.h"

#include "app/games/bubbles/turn.h"

/* The fields of a bookmark, which the books keep from one release to the next. */
enum {
    BEGUN = 1,
    DEPTH_SHIFT = 1,
    DEPTH_LIMIT = 0xF,
    PUSHES_SHIFT = 5,
    PUSHES_LIMIT = 0x3FF,
    SAFE_SHIFT = 15,
    SAFE_LIMIT = 0x3FFF,
};

uint32_t resume_bookmark(const Match *match, const Purse *purse)
{
    if (match->phase == PHASE_CHOOSING) {
        return 0;
    }
    const Round *round = &match->round;
    uint32_t depth = lesser((uint32_t)board_depth(&round->board), BOARD_ROWS);
    /* A crossing that is forgiven, or has cost the bubbles that were left, makes room. */
    if (round->result == RESULT_CROSSED && (match->saved || purse->shots == 0)) {
        depth -= lesser(round->tuning->mercy_rows, depth);
    }
    const uint32_t pushes = round->level.goal == GOAL_NONE ? round->pushes : 0;
    return BEGUN | depth << DEPTH_SHIFT | lesser(pushes, PUSHES_LIMIT) << PUSHES_SHIFT |
           lesser(match->safe, SAFE_LIMIT) << SAFE_SHIFT;
}

void resume_match(Match *match, MatchContext *context, const Purse *purse)
{
    const uint32_t bookmark = purse->bookmark;
    if (bookmark == 0) {
        /* What is left of another game's credit is the end of one, and the safe shots come first.
         */
        const uint32_t whole = context->rules->tuning.shots_per_credit;
        match->safe -= lesser(match->safe, whole - lesser(purse->shots, whole));
        return;
    }
    const int depth = (int)lesser(bookmark >> DEPTH_SHIFT & DEPTH_LIMIT, BOARD_ROWS);
    Random random = match_context_random(context);
    BubblesLevel level = rows_endless_level(&context->rules->tuning, &random);
    while (board_depth(&level.board) < depth) {
        board_push(&level.board, level.palette, &random);
    }
    match->mode = MODE_ENDLESS;
    match->safe = bookmark >> SAFE_SHIFT & SAFE_LIMIT;
    match->round = turn_begin_round(context->rules, context->difficulty, &level, random);
    match->round.pushes = bookmark >> PUSHES_SHIFT & PUSHES_LIMIT;
    match->phase = PHASE_READY;
    bubbles_events_tell(&match->events, BUBBLES_EVENT_READY, 0);
}
