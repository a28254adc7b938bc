/* The shipped levels against the solver, and bad ones against the reader and the packer.
 * REEF_EVERY=1 measures the difficulty of every level, and not only of a few. */
#include "app/games/bubbles/proof.h"
#include "app/games/bubbles/turn.h"
#include "app/games/shared/start.h"
#include "tests/app/games/bubbles_simulation.h"
#include "tests/support/process.h"

#define HEAD "{\"version\": 1, \"title\": \"T\", \"world\": 1, \"patience\": 5,\n"
#define PLAIN HEAD "\"colours\": [\"red\", \"blue\"], \"goal\": \"clear\",\n"
#define TOP "\"rows\": [\n\"R R B B . . . .\",\n"

/* By taps on the stick and presses of the buttons, which the proofs leave out. */
static void take_shot(Round *round, ShotPlan shot)
{
    static BubblesEvents events;
    const uint8_t presses[] = {shot.swap ? BUTTON_POWER : 0, BUTTON_FIRE};
    while (round->aim != shot.aim) {
        turn_tick(round, round->aim < shot.aim ? BUTTON_LEFT : BUTTON_RIGHT, 0, &events);
        if (abs(round->aim - shot.aim) < 3) {
            turn_tick(round, 0, 0, &events);
        }
        assert_int_equal(round->turn, TURN_AIMING);
    }
    for (size_t i = 0; i < COUNT_OF(presses); i++) {
        turn_tick(round, presses[i], presses[i], &events);
    }
    while (round->turn != TURN_AIMING && round->result == RESULT_NONE) {
        turn_tick(round, 0, 0, &events);
    }
}

static void each_of_a_hundred_levels_is_won_on_one_credit_at_the_hardest(void **state)
{
    const BubblesRules *rules = bubbles_rules(state);
    assert_int_equal(rules->level_count, 100);
    for (const BubblesLevel *level = rules->levels; level < rules->levels + rules->level_count;
         level++) {
        const Proof *proof = &level->proof;
        Round round =
            turn_begin_round(rules, DIFFICULTY_HARD, level, random_seeded(proof->deal, 0));
        for (uint32_t i = 0; i < proof->count && round.result == RESULT_NONE; i++) {
            take_shot(&round, proof->shots[i]);
        }
        if (round.result != RESULT_WON || round.shots > rules->tuning.shots_per_credit) {
            fail_test("the proof of %s does not win it", level->name);
        }
        for (const BubblesLevel *other = rules->levels; other < level; other++) {
            assert_memory_not_equal(level->board.bubbles, other->board.bubbles, CELL_COUNT);
        }
    }
}

static void the_levels_grow_harder(void **state)
{
    const BubblesRules *rules = bubbles_rules(state);
    const uint32_t every = bubbles_effort("REEF_EVERY", 22);
    float before = 0;
    uint32_t easier = 0;
    for (uint32_t i = 0; i < rules->level_count; i += every) {
        DifficultyMeasure measure = {0};
        while (measure.games < DIFFICULTY_GAMES) {
            difficulty_measure_step(&measure, rules, &rules->levels[i]);
        }
        print_message("%-20s %5.1f, won %u\n", rules->levels[i].name, difficulty_of(&measure),
                      measure.wins);
        easier += difficulty_of(&measure) < before;
        before = difficulty_of(&measure);
    }
    assert_int_equal(easier, 0);
}

static void a_level_that_is_written_is_the_file_that_it_came_from(void **state)
{
    const BubblesRules *rules = bubbles_rules(state);
    const Assets *assets = ((const GameSetup *)*state)->assets;
    for (const BubblesLevel *level = rules->levels; level < rules->levels + rules->level_count;
         level++) {
        const Bytes *file =
            assets_data(assets, file_path(LEVEL_FOLDER "%s.json", level->name).text);
        Buffer text = {0};
        level_write(level, false, &text);
        assert_string_equal(buffer_text(&text), (const char *)file->data);
        buffer_free(&text);
    }
}

static void every_level_has_a_chinese_title(void **state)
{
    const BubblesRules *rules = bubbles_rules(state);
    const Translations *words = ((const GameSetup *)*state)->words;
    for (const BubblesLevel *level = rules->levels; level < rules->levels + rules->level_count;
         level++) {
        assert_translated(words, file_path("bubbles.level.%s", start_short_name(level->name)).text,
                          level->title);
    }
}

static void a_level_is_read_as_it_is_written(void **state)
{
    (void)state;
    static const char TEXT[] =
        "\xEF\xBB\xBF" HEAD
        "\"colours\": [\"White\", \"green\"], \"goal\": \"shots\", \"target\": 9,\r\n"
        "\"ceiling\": \"bounce\", \"bumpers\": [[0, 5, 1.5, 6]], \"rows\": [\"WG*@#...\", \" G . . "
        ". . . .\"]}";
    static const Bubble BUBBLES[CELL_COUNT] = {
        6, 3, BUBBLE_BOMB, BUBBLE_RAINBOW, BUBBLE_FREEZE, 0, 0, 0, 3};
    BubblesLevel level;
    Error error;
    assert_done(level_read(&level, "data/levels/07-try.json", test_bytes(TEXT), &error), error);
    assert_string_equal(level.name, "07-try");
    assert_memory_equal(level.board.bubbles, BUBBLES, CELL_COUNT);
    assert_true(level.goal == GOAL_SHOTS && level.target == 9 && level.patience == 5 &&
                level.board.springy);
    assert_int_equal(level.palette, 1 << 6 | 1 << 3);
    assert_near(level.board.bumpers[0].to.x, 4 * BUBBLE_RADIUS, 0);
    assert_near(level.board.bumpers[0].to.y, board_centre(&level.board, 6 * BOARD_COLUMNS).y, 0);
}

static void a_bad_level_is_refused_with_its_file_line_and_row(void **state)
{
    (void)state;
    static const char *const CASES[][2] = {
        {PLAIN TOP "\"R R B B . . . .\"]}", "x.json:5: row 2: has 8 cells, and needs 7"},
        {PLAIN TOP "\"R R\"]}", "x.json:5: row 2: has 2 cells, and needs 7"},
        {PLAIN TOP "\"R O . . . . .\"]}", "x.json:5: row 2: 'O' is an unknown colour"},
        {PLAIN TOP "\"R 红 . . . . .\"]}", "x.json:5: row 2: '红' is an unknown colour"},
        {PLAIN TOP "\"R G . . . . .\"]}",
         "x.json:5: row 2: green is not among the level's colours"},
        {PLAIN TOP "\"R . . . . . .\",\n\". . . . . . B B\"]}",
         "x.json:6: row 3: bubble 7 hangs from nothing"},
        {PLAIN TOP "7]}", "row 2: needs text"},
        {PLAIN TOP "\"R . . . . . .\"], \"bumpers\": [[0, 1, 2, 2]]}",
         "x.json:5: row 2: bubble 1 lies on a bumper"},
        {PLAIN TOP
         "\".......\", \"........\", \".......\", \"........\", \".......\", \"........\", "
         "\".......\", \"........\", \".......\", \"........\", \".......\", \"........\"]}",
         "x.json:5: row 13: a board has only 12 rows"},
        {PLAIN "\"rows\": [\"* @ . . . . . .\"]}",
         "x.json:3: rows: needs a list of rows, with at least"},
        {PLAIN "\"bumpers\": [[0, 5, 9, 5]]}", "x.json:3: bumpers: number 1 needs [x, y, x, y]"},
        {PLAIN "\"bumpers\": [[1, 5, 1, 5]]}", "x.json:3: bumpers: number 1 is shorter"},
        {PLAIN "\"celing\": \"hold\"}", "x.json:3: celing: "},
        {PLAIN "\"ceiling\": true}", "x.json:3: ceiling: "},
        {PLAIN "\"target\": 4}", "x.json:3: target: the goal 'clear' has none"},
        {PLAIN "\"goal\": \"score\"}", "x.json:3: duplicate"},
        {PLAIN TOP "]}", "x.json:5: "},
        {HEAD "\"goal\": \"score\"}", "x.json:1: target: needs a whole number"},
        {HEAD "\"goal\": \"clear\", \"colours\": [\"pink\"]}", "x.json:2: colours: "},
        {"{\"version\": 2}", "x.json:1: version: must be the number 1"},
        {"[]", "x.json:1: version"},
        {"", "x.json:1: "},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        BubblesLevel level;
        Error error;
        assert_false(level_read(&level, "x.json", test_bytes(CASES[i][0]), &error));
        assert_contains(error.text, CASES[i][1]);
    }
}

static void a_bad_level_fails_the_build_of_a_pack(void **state)
{
    (void)state;
    const FilePath keys = test_scratch("keys");
    const FilePath source = test_scratch("source");
    const FilePath pack = test_scratch("bad.pack");
    Buffer rules = test_read(SOURCE_DIR "/app/games/bubbles/data/rules.ini");
    test_save("source/bubbles/data/rules.ini", buffer_text(&rules));
    buffer_free(&rules);
    test_save("source/bubbles/data/levels/01-bad.json", PLAIN TOP "\"R R\"]}");
    process_expect(0, WORDS(PROGRAM("reefcade-pack"), "keygen", "-o", keys.text));
    const Outcome *outcome = process_expect(1, WORDS(PROGRAM("reefcade-pack"), "build", source.text,
                                                     "--keys", keys.text, "-o", pack.text));
    assert_contains(outcome->err, "source/bubbles/data/levels/01-bad.json:5: row 2: has 2 cells");
}

static void a_level_that_cannot_be_won_fails_the_build_whatever_proof_it_claims(void **state)
{
    (void)state;
    const FilePath keys = test_scratch("own-keys");
    const FilePath project = test_scratch("project");
    const FilePath pack = test_scratch("lost.pack");
    test_save("project/bubbles/data/levels/101-lost.json", HEAD
              "\"colours\": [\"red\", \"blue\"], \"goal\": \"shots\",\n\"target\": 1,\n"
              "\"rows\": [\"B . . R R . . B\"], \"proof\": [0, 180]}");
    process_expect(0, WORDS(PROGRAM("reefcade-pack"), "keygen", "-o", keys.text));
    const Outcome *outcome =
        process_expect(1, WORDS(PROGRAM("reefcade-pack"), "build", project.text, "--base", "demo",
                                "--keys", keys.text, "-o", pack.text));
    assert_contains(outcome->err,
                    "project/bubbles/data/levels/101-lost.json:3: target: the level "
                    "cannot be won");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_of_a_hundred_levels_is_won_on_one_credit_at_the_hardest),
        cmocka_unit_test(the_levels_grow_harder),
        cmocka_unit_test(a_level_that_is_written_is_the_file_that_it_came_from),
        cmocka_unit_test(a_level_that_cannot_be_won_fails_the_build_whatever_proof_it_claims),
        cmocka_unit_test(every_level_has_a_chinese_title),
        cmocka_unit_test(a_level_is_read_as_it_is_written),
        cmocka_unit_test(a_bad_level_is_refused_with_its_file_line_and_row),
        cmocka_unit_test(a_bad_level_fails_the_build_of_a_pack),
    };
    return cmocka_run_group_tests(tests, bubbles_load, game_sim_unload);
}
