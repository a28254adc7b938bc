#include "app/games/ski/world.h"

#include <stdio.h>
#include <string.h>

#include "app/games/shared/counters.h"
#include "app/games/shared/start.h"
#include "app/games/ski/layout.h"
#include "app/games/ski/run.h"
#include "app/games/ski/schema.h"

/* In smoke times, so that nobody can be kept blind until they fall. */
enum { SMOKE_SPACING = 4 };

static bool find_start(SkiWorld *world, const SkiRules *rules, const GameSetup *setup,
                       SlopeStart *start, Error *error)
{
    const char *colon = strchr(setup->start, ':');
    char name[GAME_START_SIZE];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(setup->start, ":"), setup->start);
    uint32_t level = 0;
    if (!start_find(name, START_NAMES("level", rules->levels, rules->level_count), &level, error)) {
        return false;
    }
    *start = (SlopeStart){&rules->levels[level], colon ? &world->opening : NULL};
    snprintf(name, sizeof name, COURSE_FILE, colon ? colon + 1 : "");
    return !colon ||
           ski_load_course(rules, start->level, setup->assets, name, &world->opening, error);
}

bool ski_world_init(SkiWorld *world, const SkiRules *rules, const GameSetup *setup, Error *error)
{
    SlopeStart start = {0};
    if (setup->start && !find_start(world, rules, setup, &start, error)) {
        return false;
    }
    ByteReader memory = bytes_reader(setup->save_data);
    world->lanes = lanes_new(setup->seat_count, rules->tuning.lanes,
                             (LaneShape){COMPACT_WIDTH, COMPACT_HEIGHT});
    world->records.ranking = ranking_read(&memory);
    world->records.sky = sky_read(&memory);
    world->records.ghosts = ghosts_read(&memory);
    world->records.today = ski_has_races(rules) ? day_best_read(&memory) : (DayBest){0};
    for (uint8_t i = 0; i < world->lanes.count; i++) {
        world->slopes[i] = (Slope){rules, ski_pace(rules, setup->difficulty),
                                   .random = random_seeded(setup->seed, i), .start = start};
        slope_begin_demo(&world->slopes[i]);
    }
    return true;
}

uint32_t ski_world_markers(const SkiWorld *world, const Slope *slope, Marker markers[MARKER_LIMIT])
{
    const SkiLevel *level = slope->descent.level;
    uint32_t count = 0;
    for (uint32_t i = 0; i < level->rivals.count; i++) {
        markers[count++] = (Marker){MARKER_RIVAL, i + slope->level, level->rivals.metres[i]};
    }
    for (const Slope *other = world->slopes; other < world->slopes + world->lanes.count; other++) {
        /* With no races, those on the same level stand beside the slope; but never a demo. */
        if (!ski_has_races(slope->rules) && other != slope && !other->demo && !slope->demo &&
            other->level == slope->level) {
            markers[count++] =
                (Marker){MARKER_PLAYER, other->seat, descent_metres(&other->descent)};
        }
    }
    for (uint32_t i = 0; ski_level_is_endless(slope->rules, level) && i < RANKING_SIZE; i++) {
        if (world->records.ranking.places[i].score > 0) {
            markers[count++] = (Marker){MARKER_RECORD, i, world->records.ranking.places[i].score};
        }
    }
    return count;
}

/* `before` has each slope's metres at the tick's start. */
static void notice_passing(SkiWorld *world, uint8_t lane, const uint32_t *before)
{
    Slope *slope = &world->slopes[lane];
    Marker markers[MARKER_LIMIT];
    const uint32_t count =
        slope->phase == PHASE_RUNNING ? ski_world_markers(world, slope, markers) : 0;
    for (const Marker *marker = markers; marker < markers + count; marker++) {
        const int other = marker->kind == MARKER_PLAYER
                              ? lanes_index_of_seat(&world->lanes, (uint8_t)marker->who)
                              : NO_LANE;
        const uint32_t was_at = other == NO_LANE ? marker->metres : before[other];
        /* Two who run neck and neck would pass each other at every rounding. */
        const bool level_with =
            other != NO_LANE &&
            descent_metres(&slope->descent) - before[lane] <= marker->metres - was_at + 1;
        if (before[lane] < was_at && descent_metres(&slope->descent) >= marker->metres &&
            !level_with) {
            ski_events_add(&slope->events, SKI_EVENT_PASS, marker->kind);
        }
    }
}

/* The thrower's rivals before other people, people before demos, and then whoever is furthest on.
 */
static uint64_t standing_of(const Slope *slope, const Slope *thrower)
{
    const bool is_rival = slope->race && slope->race == thrower->race;
    return (uint64_t)is_rival << 49 | (uint64_t)!slope->demo << 48 | (uint64_t)slope->level << 32 |
           descent_metres(&slope->descent);
}

/* With nobody running to throw it at, the bomb is kept. */
static void throw_smoke(SkiWorld *world, Slope *thrower)
{
    Slope *target = NULL;
    for (Slope *other = world->slopes; other < world->slopes + world->lanes.count; other++) {
        /* The bomb goes to the leader among those who have not had one lately. */
        if (other != thrower && other->phase == PHASE_RUNNING && other->spared == 0 &&
            (!target || standing_of(other, thrower) > standing_of(target, thrower))) {
            target = other;
        }
    }
    if (target) {
        thrower->bag[PRIZE_SMOKE]--;
        target->clouded = thrower->rules->tuning.smoke_time;
        target->spared = SMOKE_SPACING * target->clouded;
        ski_events_add(&thrower->events, SKI_EVENT_USED, PRIZE_SMOKE);
        ski_events_add(&target->events, SKI_EVENT_CLOUDED, thrower->seat);
    }
}

/* A lane plays its demo until a seat has paid for it, and again once that game is done. */
static void tick_lane(SkiWorld *world, uint8_t index, const TickInput *input,
                      GameEvents *to_cabinet)
{
    const Lane *lane = &world->lanes.items[index];
    Slope *slope = &world->slopes[index];
    if (slope->demo && lane->state == LANE_TAKEN) {
        /* After a restart the game goes on at its level, which a new pack may lack. */
        const uint32_t level = input->seats[lane->seat].purse.bookmark;
        slope_begin_game(slope, lane->seat, lesser(level, slope->rules->level_count - 1));
    }
    const uint32_t events_before = to_cabinet->count;
    run_tick(slope, &input->seats[slope->seat], &world->records, to_cabinet);
    for (uint32_t i = events_before; i < to_cabinet->count; i++) {
        slope->points += to_cabinet->items[i].kind == GAME_SCORE ? to_cabinet->items[i].amount : 0;
    }
    if (!slope->demo) {
        /* Otherwise a player who switched off before each fall would never lose a try. */
        game_ask(to_cabinet, GAME_BOOKMARK, slope->seat,
                 slope->level | (slope->is_in_try ? BOOKMARK_SHOT_BEGUN : 0));
    }
    if (slope->phase == PHASE_OVER && slope->over_step == OVER_DONE) {
        lanes_release(&world->lanes, index);
        slope_begin_demo(slope);
    }
}

void ski_world_tick(SkiWorld *world, const TickInput *input, GameEvents *to_cabinet)
{
    day_best_see(&world->records.today, ski_has_races(world->slopes[0].rules) ? input->day : 0);
    uint32_t before[LANE_LIMIT] = {0};
    for (uint8_t i = 0; i < world->lanes.count; i++) {
        world->slopes[i].events.count = 0;
        before[i] = descent_metres(&world->slopes[i].descent);
        if (input->paused) {
            run_pause(&world->slopes[i]);
        }
    }
    if (input->paused) {
        return;
    }
    lanes_tick(&world->lanes, input, to_cabinet);
    for (uint8_t i = 0; i < world->lanes.count; i++) {
        tick_lane(world, i, input, to_cabinet);
    }
    /* What slopes have to do with each other comes once all have moved. */
    if (ski_has_races(world->slopes[0].rules)) {
        marshal_tick(&world->marshal, world->slopes, world->lanes.count, &world->records.ghosts,
                     input, to_cabinet);
    }
    for (uint8_t i = 0; i < world->lanes.count; i++) {
        Slope *slope = &world->slopes[i];
        notice_passing(world, i, before);
        if (!slope->demo && slope->phase == PHASE_RUNNING && slope->bag[PRIZE_SMOKE] > 0 &&
            input->seats[slope->seat].pressed & BUTTON_POWER) {
            throw_smoke(world, slope);
        }
    }
}

void ski_world_hash(const SkiWorld *world, Hash *hash)
{
    lanes_hash(&world->lanes, hash);
    for (uint8_t i = 0; i < world->lanes.count; i++) {
        slope_hash(&world->slopes[i], hash);
    }
}
