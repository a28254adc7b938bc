#include "app/games/ski/marshal.h"

/* The slopes, as the marshal sees them in one tick. */
typedef struct Field {
    Slope *first;
    Slope *end;
    Ghosts *ghosts;
    bool expects_newcomer;
} Field;

static bool waits_at(const Slope *slope, uint32_t level)
{
    return !slope->demo && slope->phase == PHASE_READY && slope->level == level;
}

/* Whether somebody is about to begin a game at this start, or raced with this player and has yet to
 * come to it. */
static bool awaits_a_rival(Field field, const Slope *slope)
{
    bool awaits = field.expects_newcomer && slope->level == 0;
    for (const Slope *other = field.first; other < field.end; other++) {
        const bool is_rival = slope->race && other->race == slope->race && !other->racer->is_out;
        awaits |= is_rival && other->level < slope->level;
        awaits |= !other->demo && other->level == slope->level && other->phase == PHASE_LOADING;
    }
    return awaits;
}

/* Each who comes has time to get ready, but nobody is kept beyond the longest wait. */
static bool is_time_to_start(Field field, uint32_t level)
{
    bool all_ready = true;
    bool is_overdue = false;
    for (const Slope *slope = field.first; slope < field.end; slope++) {
        if (waits_at(slope, level)) {
            all_ready &= slope->age >= READY_TICKS && !awaits_a_rival(field, slope);
            is_overdue |= slope->age >= slope->rules->tuning.race_wait;
        }
    }
    return all_ready || is_overdue;
}

/* There is one, since those who are about to start have left theirs. */
static Race *free_race(Marshal *marshal, Field field)
{
    bool is_used[SEAT_LIMIT] = {false};
    for (const Slope *slope = field.first; slope < field.end; slope++) {
        if (slope->race) {
            is_used[slope->race - marshal->races] = true;
        }
    }
    size_t index = 0;
    while (is_used[index]) {
        index++;
    }
    return &marshal->races[index];
}

static void start_race(Marshal *marshal, Field field, Slope *leader)
{
    const uint32_t level = leader->level;
    const uint32_t seed = random_u32(&leader->random);
    for (Slope *slope = field.first; slope < field.end; slope++) {
        slope->race = waits_at(slope, level) ? NULL : slope->race;
    }
    Race *race = free_race(marshal, field);
    *race = (Race){.ghost = ghost_to_beat(&field.ghosts->items[level], leader->rules,
                                          leader->descent.level, leader->pace)};
    for (Slope *slope = field.first; slope < field.end; slope++) {
        if (waits_at(slope, level)) {
            slope->race = race;
            slope->racer = &race->racers[race->count++];
            *slope->racer = (Racer){.seat = slope->seat};
            slope->clock = 0;
            slope->race_place = 1;
            slope->splits = ghost_new(slope->descent.level, slope->pace);
            slope_lay_course(slope, seed);
            slope_enter(slope, PHASE_COUNTDOWN);
        }
    }
    if (race->count == 1) {
        race->racers[race->count++] = (Racer){.seat = GHOST_SEAT};
    }
}

static void move_ghost(const Slope *slope, Racer *racer)
{
    const SkiLevel *level = slope->descent.level;
    const Ghost *ghost = &slope->race->ghost;
    racer->travelled = ghost_travelled(ghost, level, slope->clock);
    if (!ski_level_is_endless(slope->rules, level) &&
        (slope->racer->time > 0 || slope->clock >= ghost_time(ghost))) {
        racer->time = ghost_time(ghost);
    }
}

static void follow_racer(Slope *slope, Ghosts *ghosts, GameEvents *to_cabinet)
{
    const Descent *descent = &slope->descent;
    Racer *racer = slope->racer;
    /* The clock runs through a fall, but not through the countdown of a start or after a pause. */
    const bool is_held = (slope->phase == PHASE_COUNTDOWN && !slope->is_getting_up) ||
                         (slope->phase == PHASE_RUNNING && slope->age == 0);
    slope->clock += !is_held;
    racer->travelled = descent->travelled;
    racer->taken = descent->taken;
    racer->time = descent_is_finished(descent) ? slope->clock : 0;
    if (slope->race->racers[1].seat == GHOST_SEAT) {
        move_ghost(slope, &slope->race->racers[1]);
    }
    /* Another player may have set a record since this race began. */
    Ghost *record = &ghosts->items[slope->level];
    if (ghost_follow(&slope->splits, descent->level, slope->clock, descent->travelled) &&
        !slope->start.course) {
        const Ghost best = ghost_to_beat(record, slope->rules, descent->level, slope->pace);
        if (ghost_time(&slope->splits) < ghost_time(&best)) {
            *record = slope->splits;
            game_ask(to_cabinet, GAME_SAVE, 0, 0);
        }
    }
}

static void judge(Slope *slope, GameEvents *to_cabinet)
{
    const Race *race = slope->race;
    const uint32_t place = race_place(race, slope->racer);
    if (place == 1 && slope->race_place > 1 && slope->phase == PHASE_RUNNING) {
        ski_events_add(&slope->events, SKI_EVENT_LEAD, 0);
    }
    slope->race_place = place;
    if (slope->racer->time > 0) {
        /* Those who share a place are each paid for it. */
        const uint32_t rivals = race->count - 1;
        slope_award(slope, slope->rules->tuning.points_per_win * (race->count - place) / rivals,
                    to_cabinet);
    }
}

static bool is_racing(const Slope *slope)
{
    return slope->race && !slope->racer->is_out && slope->racer->time == 0;
}

static bool has_unplayed_credit(const TickInput *input)
{
    bool has = false;
    for (const SeatInput *seat = input->seats; seat < input->seats + SEAT_LIMIT; seat++) {
        has |= seat->purse.credits > 0 && !seat->purse.playing;
    }
    return has;
}

void marshal_tick(Marshal *marshal, Slope *slopes, uint32_t count, Ghosts *ghosts,
                  const TickInput *input, GameEvents *to_cabinet)
{
    const Field field = {slopes, slopes + count, ghosts, has_unplayed_credit(input)};
    bool has_raced[SEAT_LIMIT] = {false};
    for (uint32_t i = 0; i < count; i++) {
        has_raced[i] = is_racing(&slopes[i]);
        if (has_raced[i]) {
            follow_racer(&slopes[i], ghosts, to_cabinet);
        }
    }
    /* Places are given only once all have moved, so that no seat is favoured. */
    for (uint32_t i = 0; i < count; i++) {
        if (has_raced[i]) {
            judge(&slopes[i], to_cabinet);
        }
    }
    for (Slope *slope = field.first; slope < field.end; slope++) {
        if (waits_at(slope, slope->level) && is_time_to_start(field, slope->level)) {
            start_race(marshal, field, slope);
        }
    }
}
