#include "app/cabinet/governor.h"

#include "app/games/shared/game.h"

enum {
    SLOW_ONE_IN = 3, /* of a second's frames are over, for that second to be slow */
    SECONDS_SEEN = 10,
    SLOW_SECONDS = 6,
    DOUBLING_LIMIT = 16,
};

static const Micros FRAME = SECONDS(1) / TICKS_PER_SECOND;
static const Micros FIRST_WAIT = SECONDS(10 * 60);

static bool judge_full(Governor *governor, bool slow)
{
    governor->history = (uint16_t)((governor->history << 1 | slow) & ((1 << SECONDS_SEEN) - 1));
    if (__builtin_popcount(governor->history) < SLOW_SECONDS) {
        return false;
    }
    *governor = (Governor){
        .low = true, .steps_down = governor->steps_down + (governor->steps_down < DOUBLING_LIMIT)};
    return true;
}

static bool judge_low(Governor *governor, bool slow, bool at_rest)
{
    governor->roomy_for = slow ? 0 : governor->roomy_for + SECONDS(1);
    governor->low = !at_rest || governor->roomy_for < FIRST_WAIT << (governor->steps_down - 1);
    return !governor->low;
}

bool governor_take(Governor *governor, FrameSample frame)
{
    if (frame.loading) {
        return false;
    }
    /* At low quality, a frame must leave room for all that full quality would add. */
    governor->frames_over += frame.work > (governor->low ? FRAME / 2 : FRAME);
    governor->frames++;
    /* A quick frame still takes a sixtieth of a second, with its wait. */
    governor->elapsed += frame.work > FRAME ? frame.work : FRAME;
    if (governor->elapsed < FRAME * TICKS_PER_SECOND) {
        return false;
    }
    const bool slow = governor->frames_over * SLOW_ONE_IN >= governor->frames;
    governor->elapsed = governor->frames = governor->frames_over = 0;
    return governor->low ? judge_low(governor, slow, frame.at_rest) : judge_full(governor, slow);
}
