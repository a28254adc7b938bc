#include "app/games/ski/race.h"

/* In smoke times, so that nobody can be kept blind until they fall. */
enum { SMOKE_SPACING = 4 };

void race_init(Race *race, const SkiDesign *design, const GameSetup *setup)
{
    ByteReader memory = bytes_reader(setup->memory);
    race->lanes = lanes_new(setup->seat_count);
    race->honours.ranking = ranking_read(&memory);
    race->honours.sky = sky_read(&memory);
    for (uint8_t i = 0; i < race->lanes.count; i++) {
        race->slopes[i] = (Slope){design, ski_pace(design, setup->difficulty),
                                  .random = random_seeded(setup->seed, i)};
        slope_begin_demo(&race->slopes[i]);
    }
}

uint32_t race_marks(const Race *race, const Slope *slope, Mark marks[MARK_LIMIT])
{
    const SkiLevel *level = slope->descent.level;
    uint32_t count = 0;
    for (uint32_t i = 0; i < level->rivals.count; i++) {
        marks[count++] = (Mark){MARK_RIVAL, i + slope->level, level->rivals.metres[i]};
    }
    for (const Slope *other = race->slopes; other < race->slopes + race->lanes.count; other++) {
        if (other != slope && !other->demo && !slope->demo && other->level == slope->level) {
            marks[count++] = (Mark){MARK_PLAYER, other->seat, descent_metres(&other->descent)};
        }
    }
    for (uint32_t i = 0; ski_level_is_endless(slope->design, level) && i < RANKING_SIZE; i++) {
        if (race->honours.ranking.places[i].score > 0) {
            marks[count++] = (Mark){MARK_RECORD, i, race->honours.ranking.places[i].score};
        }
    }
    return count;
}

/* `before` has each slope's metres at the tick's start. */
static void notice_passing(Race *race, uint8_t lane, const uint32_t *before)
{
    Slope *slope = &race->slopes[lane];
    Mark marks[MARK_LIMIT];
    const uint32_t count = slope->phase == PHASE_RUNNING ? race_marks(race, slope, marks) : 0;
    for (const Mark *mark = marks; mark < marks + count; mark++) {
        const Lane *other =
            mark->kind == MARK_PLAYER ? lanes_of_seat(&race->lanes, (uint8_t)mark->who) : NULL;
        const uint32_t was_at = other ? before[other - race->lanes.items] : mark->metres;
        /* Two who run neck and neck would pass each other at every rounding. */
        const bool level_with =
            other && descent_metres(&slope->descent) - before[lane] <= mark->metres - was_at + 1;
        if (before[lane] < was_at && descent_metres(&slope->descent) >= mark->metres &&
            !level_with) {
            news_add(&slope->news, NEWS_PASS, mark->kind);
        }
    }
}

/* People before demos, and then whoever is furthest on. */
static uint64_t standing_of(const Slope *slope)
{
    return (uint64_t)!slope->demo << 48 | (uint64_t)slope->level << 32 |
           descent_metres(&slope->descent);
}

/* With nobody running to throw it at, the bomb is kept. */
static void throw_smoke(Race *race, Slope *thrower)
{
    Slope *target = NULL;
    for (Slope *other = race->slopes; other < race->slopes + race->lanes.count; other++) {
        if (other != thrower && other->phase == PHASE_RUNNING && other->spared == 0 &&
            (!target || standing_of(other) > standing_of(target))) {
            target = other;
        }
    }
    if (target) {
        thrower->bag[PRIZE_SMOKE]--;
        target->clouded = thrower->design->tuning.smoke_time;
        target->spared = SMOKE_SPACING * target->clouded;
        news_add(&thrower->news, NEWS_USED, PRIZE_SMOKE);
        news_add(&target->news, NEWS_CLOUDED, thrower->seat);
    }
}

static void tick_lane(Race *race, uint8_t index, const TickInput *input, GameEvents *events)
{
    const Lane *lane = &race->lanes.items[index];
    Slope *slope = &race->slopes[index];
    if (slope->demo && lane->tenure == LANE_TAKEN) {
        slope_begin_game(slope, lane->seat);
    }
    slope_tick(slope, &input->seats[slope->seat], &race->honours, events);
    if (slope->phase == PHASE_OVER && slope->aftermath == AFTER_GONE) {
        lanes_release(&race->lanes, index);
        slope_begin_demo(slope);
    }
}

void race_tick(Race *race, const TickInput *input, GameEvents *events)
{
    uint32_t before[LANE_LIMIT] = {0};
    for (uint8_t i = 0; i < race->lanes.count; i++) {
        race->slopes[i].news.count = 0;
        before[i] = descent_metres(&race->slopes[i].descent);
        if (input->paused) {
            slope_pause(&race->slopes[i]);
        }
    }
    if (input->paused) {
        return;
    }
    lanes_tick(&race->lanes, input, events);
    for (uint8_t i = 0; i < race->lanes.count; i++) {
        tick_lane(race, i, input, events);
    }
    for (uint8_t i = 0; i < race->lanes.count; i++) {
        Slope *slope = &race->slopes[i];
        notice_passing(race, i, before);
        if (!slope->demo && slope->phase == PHASE_RUNNING && slope->bag[PRIZE_SMOKE] > 0 &&
            input->seats[slope->seat].pressed & BUTTON_POWER) {
            throw_smoke(race, slope);
        }
    }
}

void race_hash(const Race *race, Hash *hash)
{
    lanes_hash(&race->lanes, hash);
    for (uint8_t i = 0; i < race->lanes.count; i++) {
        slope_hash(&race->slopes[i], hash);
    }
}
