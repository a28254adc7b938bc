#include "app/games/ski/solver.h"

#include "app/games/shared/counters.h"

/* The words of its memory. The first holds its last sixteen decisions, two bits each. */
enum { DECISIONS, LAPSE };

enum { VISIBLE_UNITS = 640, LAPSE_TICKS = 45, TICKS_TO_A_LAPSE = 360 };

/* BUTTON_LEFT, BUTTON_RIGHT or nothing. */
static uint32_t decide(const Descent *descent)
{
    /* A detour must be over, and the way back too, in time for the next rock. */
    const int64_t room =
        segment_room(descent_speed(descent)) + descent_speed(descent) * (TURN_TICKS + 4);
    uint32_t way = 0;
    for (uint32_t i = 0; i < descent->count; i++) {
        const CourseItem *item = descent_item(descent, i);
        const int64_t ahead = item->cell * CELL_STEPS - descent->travelled;
        if (ahead + TOUCH_STEPS <= 0 || ahead > VISIBLE_UNITS * UNIT_STEPS ||
            item->kind == ITEM_NONE ||
            (item_is_obstacle(item->kind) && item->cell <= descent->landing)) {
            continue;
        }
        /* It must get out of a rock's lane, and into a ramp's. */
        if (item_is_obstacle(item->kind) || item->kind == ITEM_RAMP) {
            const uint32_t must =
                item->lane == (item->kind == ITEM_RAMP) ? BUTTON_RIGHT : BUTTON_LEFT;
            return way && ahead > room ? way : must;
        }
        /* It makes for the nearest gate, gift or rocket, unless a rock is too soon after. */
        if (!way) {
            way = item->lane ? BUTTON_RIGHT : BUTTON_LEFT;
        }
    }
    return way;
}

uint8_t ski_solver_steer(const Descent *descent, BotState *bot, bool lapses)
{
    uint32_t *words = bot->words;
    if (lapses && random_below(&bot->random, TICKS_TO_A_LAPSE) == 0) {
        words[LAPSE] = LAPSE_TICKS;
    }
    count_down(&words[LAPSE]);
    words[DECISIONS] = words[DECISIONS] << 2 | (words[LAPSE] > 0 ? 0 : decide(descent));
    /* What it does now is what it decided REACTION_TICKS ago. */
    return (uint8_t)(words[DECISIONS] >> 2 * REACTION_TICKS & 3);
}
