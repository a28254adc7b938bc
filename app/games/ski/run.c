#include "app/games/ski/run.h"

#include <string.h>

#include "app/games/shared/counters.h"
#include "app/games/ski/run_over.h"
#include "app/games/ski/solver.h"
#include "common/base/memory.h"

enum { GLIDE_TICKS = 50, LEAST_READY_TICKS = TICKS_PER_SECOND / 2, BADGE_WORTH = 3 };

/* First the kind of prize, by the level's odds, and then one of that kind. */
static Prize pick_prize(Slope *slope)
{
    const SkiLevel *level = slope->descent.level;
    const struct {
        uint32_t odds;
        Prize first;
        uint32_t kinds;
    } table[] = {{level->firework, PRIZE_FIREWORK, FIREWORK_KINDS},
                 {level->badge, PRIZE_BADGE, BADGE_KINDS},
                 {level->outfit, PRIZE_OUTFIT, 1},
                 {level->smoke, PRIZE_SMOKE, 1},
                 {level->revive, PRIZE_REVIVE, 1},
                 {level->nothing, PRIZE_NOTHING, 1}};
    uint32_t total = 0;
    for (size_t i = 0; i < COUNT_OF(table); i++) {
        total += table[i].odds;
    }
    size_t row = 0;
    for (uint32_t lot = random_below(&slope->random, total); lot >= table[row].odds; row++) {
        lot -= table[row].odds;
    }
    return table[row].first + random_below(&slope->random, table[row].kinds);
}

static void open_gift(Slope *slope, GameEvents *to_cabinet)
{
    Prize prize = pick_prize(slope);
    const uint32_t worth = prize >= PRIZE_BADGE && prize < PRIZE_OUTFIT ? BADGE_WORTH : 1;
    /* One that there is no room for leaves only the box's points. */
    const uint8_t room = prize == PRIZE_OUTFIT ? OUTFIT_PIECES : BAG_LIMIT;
    if (slope->bag[prize] == room) {
        prize = PRIZE_NOTHING;
    }
    if (prize != PRIZE_NOTHING) {
        slope->bag[prize]++;
    }
    ski_events_add(&slope->events, SKI_EVENT_PRIZE, prize);
    slope_award(slope, worth * slope->rules->tuning.points_per_gift, to_cabinet);
}

/* A thief takes the best that there is: the prizes are in a rising order. */
static void steal(Slope *slope)
{
    for (Prize prize = PRIZE_NOTHING; prize-- > 0;) {
        if (slope->bag[prize] > 0) {
            slope->bag[prize]--;
            ski_events_add(&slope->events, SKI_EVENT_STOLEN, prize);
            return;
        }
    }
}

/* Does what the descent's events mean for the bag, the points and the view. */
static void settle(Slope *slope, GameEvents *to_cabinet)
{
    const SkiTuning *tuning = &slope->rules->tuning;
    /* Only the events that were there before, since this adds more. */
    for (uint32_t i = 0, count = slope->events.count; i < count; i++) {
        const SkiEvent event = slope->events.items[i];
        if (event.kind == SKI_EVENT_GIFT) {
            open_gift(slope, to_cabinet);
        } else if (event.kind == SKI_EVENT_GATE) {
            slope_award(slope, event.value * tuning->points_per_gate, to_cabinet);
        } else if (event.kind == SKI_EVENT_JUMP) {
            slope_award(slope, tuning->points_per_jump, to_cabinet);
        } else if (event.kind == SKI_EVENT_HAZARD && event.value == HAZARD_SNOWFALL) {
            slope->clouded = tuning->smoke_time;
        } else if (event.kind == SKI_EVENT_HAZARD && event.value == HAZARD_THIEF) {
            steal(slope);
        } else if (event.kind == SKI_EVENT_WARDED) {
            slope->bag[PRIZE_OUTFIT]--;
            ski_events_add(&slope->events, SKI_EVENT_USED, PRIZE_OUTFIT);
        }
    }
}

/* The answer to smoke. */
static void fan(Slope *slope, uint8_t pressed)
{
    const uint32_t time = lesser(slope->rules->tuning.fanning_time, slope->clouded);
    if (pressed & BUTTON_FIRE && time > 0) {
        slope->clouded -= time;
        ski_events_add(&slope->events, SKI_EVENT_FANNED, 0);
    }
}

/* Each whole cell is paid once. Going on from a fall keeps the count, and a new level starts it
 * again. */
static void pay_for_distance(Slope *slope, GameEvents *to_cabinet)
{
    const int64_t cells = descent_metres(&slope->descent) / CELL_METRES;
    const uint32_t points =
        (uint32_t)(cells - slope->paid_cells) * slope->rules->tuning.points_per_cell;
    if (points > 0 && !slope->demo) {
        game_ask(to_cabinet, GAME_SCORE, slope->seat, points);
    }
    slope->paid_cells = cells;
}

/* One tick of PHASE_RUNNING. */
static void ski_on(Slope *slope, const SeatInput *input, const SkiRecords *records,
                   GameEvents *to_cabinet)
{
    Descent *descent = &slope->descent;
    descent->is_hardy = slope->bag[PRIZE_OUTFIT] == OUTFIT_PIECES;
    /* A tap may be over before the tick, and must still turn the skier. */
    descent_tick(descent, input->held | input->pressed, &slope->events);
    fan(slope, input->pressed);
    settle(slope, to_cabinet);
    pay_for_distance(slope, to_cabinet);
    count_down(&slope->clouded);
    count_down(&slope->spared);
    /* Only the endless level counts for the ranking, since the others end at a finish line. */
    if (ski_level_is_endless(slope->rules, descent->level) &&
        descent_metres(descent) > slope->record) {
        slope->record = descent_metres(descent);
    }
    const uint32_t last_metres = slope->rules->tuning.last_metres;
    if (descent->fallen || descent_is_finished(descent)) {
        slope->clouded = 0;
        slope_enter(slope, descent->fallen ? PHASE_OVER : PHASE_CLEARED);
    } else if (last_metres > 0 && slope->record >= last_metres) {
        slope->record = last_metres;
        slope_enter(slope, PHASE_OVER);
        run_over_triumph(slope, records, to_cabinet);
    }
}

static void run_countdown(Slope *slope)
{
    /* A race is given its course only as it starts. */
    if (slope->race) {
        descent_load(&slope->descent);
    }
    if (slope->age > 3 * COUNT_TICKS) {
        slope_enter(slope, PHASE_RUNNING);
    } else if (slope->age % COUNT_TICKS == 1) {
        ski_events_add(&slope->events, SKI_EVENT_COUNT, 3 - slope->age / COUNT_TICKS);
    }
}

static void show_cleared(Slope *slope)
{
    /* The skier glides to a stop beyond the finish line. */
    if (slope->age < GLIDE_TICKS) {
        slope->descent.travelled +=
            descent_speed(&slope->descent) * (GLIDE_TICKS - slope->age) / GLIDE_TICKS;
    }
    if (slope->demo && slope->age == GLIDE_TICKS) {
        slope_begin_demo(slope);
    } else if (slope->age == CLEARED_TICKS) {
        slope_load_level(slope, slope->level + 1);
    }
}

/* The cabinet ends a game that has been left alone. */
static void follow_purse(Slope *slope, const Purse *purse, const SkiRecords *records)
{
    if (slope->tries != purse->shots) {
        slope->tries = purse->shots;
        ski_events_add(&slope->events, SKI_EVENT_TRIES, slope->tries);
    }
    /* From the initials on, the game is ending already. */
    if (!purse->playing && (slope->phase != PHASE_OVER || slope->over_step < OVER_INITIALS)) {
        if (slope->phase != PHASE_OVER) {
            slope_enter(slope, PHASE_OVER);
        }
        run_over_end_game(slope, records);
        memset(slope->initials.text, '-', INITIAL_COUNT);
    }
}

void run_tick(Slope *slope, const SeatInput *input, SkiRecords *records, GameEvents *to_cabinet)
{
    SeatInput show = {0};
    if (slope->demo) {
        show.held = ski_solver_steer(&slope->descent, &slope->bot, true);
        input = &show;
    } else {
        follow_purse(slope, &input->purse, records);
    }
    slope->age++;
    const bool hurried =
        slope->demo || (slope->age > LEAST_READY_TICKS && input->pressed & BUTTON_FIRE);
    const bool starts_alone = slope->demo || !ski_has_races(slope->rules);
    switch (slope->phase) {
    case PHASE_LOADING:
        if (descent_load(&slope->descent)) {
            slope_enter(slope, PHASE_READY);
        }
        break;
    case PHASE_READY:
    case PHASE_PAUSED:
        /* No tick reaches here during a pause, so one that finds it paused is the first after. */
        if (slope->phase == PHASE_PAUSED ||
            (starts_alone && (hurried || slope->age == READY_TICKS))) {
            slope_enter(slope, PHASE_COUNTDOWN);
            /* A demo skips the countdown. */
            slope->age = slope->demo ? 3 * COUNT_TICKS : 0;
        }
        break;
    case PHASE_COUNTDOWN:
        run_countdown(slope);
        break;
    case PHASE_RUNNING:
        ski_on(slope, input, records, to_cabinet);
        break;
    case PHASE_CLEARED:
        show_cleared(slope);
        break;
    default:
        run_over_tick(slope, input, records, to_cabinet);
    }
}

void run_pause(Slope *slope)
{
    if (phase_may_change(slope->phase, PHASE_PAUSED)) {
        slope_enter(slope, PHASE_PAUSED);
    }
}
