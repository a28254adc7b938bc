#include "app/games/ski/bot.h"

#include "app/games/ski/solver.h"

enum { ROLL_SIDES = 40, TUCK_ROLL = 2, CAUTION_CELLS = 3 };

/* It tucks while no rock or hazard is near, but for the moments when it forgets to. */
static uint8_t tuck(const Descent *descent, uint32_t roll)
{
    bool is_clear = roll != TUCK_ROLL;
    for (uint32_t i = 0; i < descent->count; i++) {
        const CourseItem *item = descent_item(descent, i);
        const int64_t ahead = item->cell - descent->travelled / CELL_STEPS;
        is_clear &= !item_is_obstacle(item->kind) || ahead < 0 || ahead > CAUTION_CELLS;
    }
    return is_clear ? BUTTON_UP : 0;
}

uint8_t ski_bot_buttons(const SkiWorld *world, uint8_t seat, BotState *bot)
{
    const int lane = lanes_index_of_seat(&world->lanes, seat);
    const bool playing = lane != NO_LANE && world->lanes.items[lane].state == LANE_TAKEN;
    const Slope *slope = playing ? &world->slopes[lane] : NULL;
    /* All but the steering is pressed at random, each button about once in so many ticks. */
    const uint32_t roll = random_below(&bot->random, ROLL_SIDES);
    if (slope && slope->phase != PHASE_OVER) {
        static const uint8_t extras[ROLL_SIDES] = {BUTTON_POWER, BUTTON_FIRE};
        return ski_solver_steer(&slope->descent, bot, true) | tuck(&slope->descent, roll) |
               extras[roll];
    }
    if (slope && slope->over_step == OVER_INITIALS) {
        if (roll == 0) {
            return BUTTON_FIRE;
        }
        return roll < 10 ? BUTTON_UP : 0;
    }
    return roll < 2 ? BUTTON_FIRE : 0;
}
