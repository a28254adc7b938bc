/* Courses can be passed, whatever their source does. `test_ski_stream N` solves N of each level. */
#include <stdio.h>

#include "app/games/ski/line.h"
#include "common/base/number.h"
#include "tests/app/games/ski_simulation.h"

static uint32_t course_count = 60;

typedef enum SourceFault {
    FAULT_NONE,
    FAULT_LATE,
    FAULT_BROKEN,
    FAULT_SILENT,
    FAULT_STINGY,
    FAULT_ANY
} SourceFault;

/* A level's own source, behind a line that fails. */
typedef struct FailingSource {
    SourceFault fault;
    uint32_t delay; /* ticks, when it is late */
    Random random;
    LevelSource level_source;
    SegmentSource source;
    SourceFault present;
    uint32_t waited;
} FailingSource;

static void ask(void *context, uint32_t speed)
{
    FailingSource *failing = context;
    failing->present =
        failing->fault == FAULT_ANY ? random_below(&failing->random, FAULT_ANY) : failing->fault;
    failing->waited = 0;
    failing->source.ask(failing->source.context, speed);
}

static bool take(void *context, Segment *out)
{
    FailingSource *failing = context;
    const bool slow = failing->present == FAULT_LATE || failing->present == FAULT_STINGY;
    if (failing->present == FAULT_SILENT || (slow && ++failing->waited < failing->delay)) {
        return false;
    }
    failing->source.take(failing->source.context, out);
    if (failing->present == FAULT_BROKEN) {
        out->cells[3] = (CourseCell){{ITEM_ROCK, ITEM_ROCK}};
    }
    out->count = failing->present == FAULT_STINGY ? 1 : out->count;
    return true;
}

static void start(Descent *descent, FailingSource *failing, const SkiRules *rules, uint32_t level,
                  uint32_t seed)
{
    static const Difficulty turns[] = {DIFFICULTY_NORMAL, DIFFICULTY_HARD, DIFFICULTY_EASY,
                                       DIFFICULTY_HARD};
    const Difficulty difficulty = turns[seed % COUNT_OF(turns)];
    failing->random = random_seeded(seed, 1);
    failing->source =
        level_source_start(&failing->level_source, &rules->levels[level], random_seeded(seed, 0));
    *descent = descent_new(rules, &rules->levels[level], ski_pace(rules, difficulty),
                           (SegmentSource){failing, ask, take});
    for (int tick = 0; !descent_load(descent); tick++) {
        assert_true(tick < 10 * TICKS_PER_SECOND);
    }
}

/* To the finish, or to beyond the top speed. With no rocket it has to steer round every rock. */
static bool solve(Descent *descent, bool rockets)
{
    BotState bot = {0};
    const uint32_t goal = descent->level->metres + (descent->level->top_speed ? 3000 : 0);
    while (!descent->fallen && descent_metres(descent) < goal) {
        SkiEvents events = {0};
        const int64_t before = descent->travelled;
        descent_tick(descent, ski_solver_steer(descent, &bot, false), &events);
        if (!descent->fallen &&
            (descent->travelled <= before || descent->next_cell > descent->stream.end)) {
            fail_test("the run has stalled");
        }
        descent->rocket = rockets ? descent->rules->tuning.rocket_time : 0;
    }
    return !descent->fallen;
}

/* Two in three meet the built-in stretch as well, wherever their source happens to fail. */
static void a_solver_passes_every_course(void **state)
{
    const SkiRules *rules = rules_of(state);
    assert_int_equal(REACTION_TICKS * 1000 / TICKS_PER_SECOND, 250);
    for (uint32_t level = 0; level < rules->level_count; level++) {
        uint32_t fallbacks = 0;
        for (uint32_t seed = 0; seed < course_count; seed++) {
            Descent descent;
            FailingSource failing = {seed % 3 ? FAULT_ANY : FAULT_NONE, .delay = 1 + seed % 150};
            start(&descent, &failing, rules, level, seed);
            if (!solve(&descent, false)) {
                fail_test("level %u, seed %u: it fell at %u m", level + 1, seed,
                          descent_metres(&descent));
            }
            assert_true(seed % 3 || descent.stream.fallbacks == 0);
            fallbacks += descent.stream.fallbacks;
        }
        assert_true(fallbacks > course_count / 3);
        printf("level %u: %u courses passed, with %u built-in stretches\n", level + 1, course_count,
               fallbacks);
    }
}

/* Or passing would prove nothing. */
static void the_solver_falls_where_a_course_is_too_tight(void **state)
{
    const SkiRules *rules = rules_of(state);
    const SkiLevel *level = &rules->levels[4];
    for (uint32_t closer = 0; closer < 2; closer++) {
        Descent descent =
            descent_new(rules, level, 100, (SegmentSource){NULL, ask_nothing, take_bare_snow});
        while (!descent_load(&descent)) {
        }
        descent.stream.cells[10].kinds[0] = ITEM_ROCK;
        descent.stream.cells[10 + segment_gap(level->speed) - closer].kinds[1] = ITEM_ROCK;
        assert_int_equal(solve(&descent, false), !closer);
    }
}

/* Turns in the tick that a person could: REACTION_TICKS after the cell before the turn is behind.
 */
static void follow_line(Descent *descent, const Line *line, int64_t first, uint32_t *gates)
{
    uint32_t waited = 0;
    descent->lane = descent->wanted_lane = line->cells[0].lane ^ (line->cells[0].move == LINE_TURN);
    while (descent->travelled < (first + line->count - 1) * CELL_STEPS + TOUCH_STEPS) {
        const int64_t cell = (descent->travelled - TOUCH_STEPS) / CELL_STEPS + 1 - first;
        const uint8_t lane =
            cell >= 0 && cell < line->count ? line->cells[cell].lane : descent->lane;
        const uint8_t way = lane ? BUTTON_RIGHT : BUTTON_LEFT;
        waited = lane == descent->lane ? 0 : waited + 1;
        SkiEvents events = {0};
        descent_tick(descent, waited > REACTION_TICKS ? way : 0, &events);
        assert_int_equal(count_events(&events, SKI_EVENT_HAZARD) + descent->fallen, 0);
        *gates += count_events(&events, SKI_EVENT_GATE);
    }
}

static void the_line_that_is_found_can_be_skied(void **state)
{
    static const uint8_t things[] = {ITEM_ROCK, ITEM_ROCK, ITEM_HAZARD,
                                     ITEM_RAMP, ITEM_GATE, ITEM_GIFT};
    SkiRules *rules = rules_of(state);
    Random random = random_seeded(5, 0);
    uint32_t passable = 0;
    for (uint32_t course = 0; course < 600; course++) {
        const uint32_t speed = rules->levels[0].speed = 200 + random_below(&random, 600);
        Segment segment = {.count = 24};
        for (int thing = 0; thing < 12; thing++) {
            CourseCell *cell = &segment.cells[random_below(&random, segment.count)];
            const uint8_t kind = things[random_below(&random, COUNT_OF(things))];
            cell->kinds[random_below(&random, 2)] = kind;
        }
        const Line line = line_find(&segment, speed);
        assert_int_equal(line_check(&segment, speed, NULL), line.count == segment.count);
        if (line.count == segment.count) {
            Descent descent = descent_new(rules, rules->levels, 100,
                                          (SegmentSource){NULL, ask_nothing, take_bare_snow});
            while (!descent_load(&descent)) {
            }
            memcpy(&descent.stream.cells[10], segment.cells, sizeof segment.cells);
            uint32_t gates = 0;
            follow_line(&descent, &line, 10, &gates);
            assert_true(gates >= line.gates);
            passable++;
        }
    }
    assert_in_range(passable, 100, 500);
}

/* At the greatest speed that a level's file allows, with a rocket all the way. */
static uint32_t stand_ins_with(void **state, SourceFault fault, uint32_t delay)
{
    SkiRules *rules = rules_of(state);
    rules->tuning.hard_percent = 125;
    rules->tuning.rocket_percent = 250;
    rules->levels[5].speed = rules->levels[5].top_speed = 800;
    Descent descent;
    FailingSource failing = {fault, .delay = delay};
    start(&descent, &failing, rules, 5, 1);
    assert_true(solve(&descent, true));
    return descent.stream.fallbacks;
}

static void a_source_has_two_seconds(void **state)
{
    assert_int_equal(stand_ins_with(state, FAULT_NONE, 0), 0);
    assert_int_equal(stand_ins_with(state, FAULT_LATE, 2 * TICKS_PER_SECOND), 0);
    assert_true(stand_ins_with(state, FAULT_LATE, 2 * TICKS_PER_SECOND + 1) > 3);
}

static void the_run_never_stalls(void **state)
{
    assert_true(stand_ins_with(state, FAULT_BROKEN, 0) > 3);
    assert_true(stand_ins_with(state, FAULT_SILENT, 0) > 3);
    assert_int_equal(stand_ins_with(state, FAULT_STINGY, 2 * TICKS_PER_SECOND), 0);
    assert_int_equal(stand_ins_with(state, FAULT_STINGY, 1), 0);
}

static void the_built_in_stretch_has_only_rocks(void **state)
{
    (void)state;
    const Segment segment = segment_built_in();
    uint32_t counts[ITEM_KIND_COUNT] = {0};
    for (uint32_t cell = 0; cell < segment.count; cell++) {
        counts[segment.cells[cell].kinds[0]]++;
        counts[segment.cells[cell].kinds[1]]++;
    }
    assert_int_equal(segment.count, 50);
    assert_true(counts[ITEM_ROCK] > 5);
    assert_int_equal(counts[ITEM_GIFT] + counts[ITEM_ROCKET], 0);
    assert_true(line_check(&segment, 800 * 125 / 100, NULL));
}

static uint64_t hash_of_run(const SkiRules *rules, SourceFault fault)
{
    Descent descent;
    FailingSource failing = {fault, .delay = 200};
    Hash hash = {0};
    start(&descent, &failing, rules, 5, 7);
    solve(&descent, false);
    descent_hash(&descent, &hash);
    return hash.value;
}

static void a_replay_holds_whichever_happened(void **state)
{
    const SkiRules *rules = rules_of(state);
    assert_int_equal(hash_of_run(rules, FAULT_ANY), hash_of_run(rules, FAULT_ANY));
    assert_int_not_equal(hash_of_run(rules, FAULT_ANY), hash_of_run(rules, FAULT_NONE));
}

int main(int argc, char **argv)
{
    Error error;
    if (argc > 1 && !number_read_u32(argv[1], 1, UINT32_MAX, &course_count, &error)) {
        fprintf(stderr, "%s\n", error.text);
        return 2;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_solver_passes_every_course),
        cmocka_unit_test(the_solver_falls_where_a_course_is_too_tight),
        cmocka_unit_test(the_line_that_is_found_can_be_skied),
        cmocka_unit_test(a_source_has_two_seconds),
        cmocka_unit_test(the_run_never_stalls),
        cmocka_unit_test(the_built_in_stretch_has_only_rocks),
        cmocka_unit_test(a_replay_holds_whichever_happened),
    };
    return cmocka_run_group_tests(tests, load_ski, game_sim_unload);
}
