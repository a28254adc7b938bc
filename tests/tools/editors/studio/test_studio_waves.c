/* The page Waves: drawing, dragging and scrubbing, and the set pieces. */
#include "app/games/fishing/state.h"
#include "app/preview/scene_reel.h"
#include "tests/tools/editors/studio/studio_fixture.h"

#define WAVES "fishing/data/waves.ini"

static Vec2 on_stage(const StudioTest *test, float x, float y)
{
    const Rect stage = studio_find(test, "Stage");
    return (Vec2){stage.x + x / STAGE_WIDTH * stage.width,
                  stage.y + y / STAGE_HEIGHT * stage.height};
}

static float x_of_second(const StudioTest *test, float second)
{
    const Rect ruler = studio_find(test, "Ruler");
    return ruler.x + ruler.width * second / 90;
}

static const FishingWorld *running_world(const StudioTest *test)
{
    return &((const Fishing *)test->studio->game.game)->world;
}

static void run_for(StudioTest *test, uint32_t ticks)
{
    for (const uint32_t end = test->studio->game.age + ticks; test->studio->game.age < end;) {
        test->ui->now += MILLISECONDS(80);
        studio_send(test, (UiEvent){0});
    }
}

static void a_drawn_wave_follows_the_hand_and_comes_at_the_playhead(void **state)
{
    StudioTest *test = *state;
    studio_click(test, "Waves");
    studio_click_at(test, (Vec2){x_of_second(test, 30.05F), studio_find(test, "Ruler").y + 5});
    /* Half a circle, by a hand that shakes. */
    for (int step = 0; step <= 60; step++) {
        const Vec2 at =
            vec2_scale(vec2_from_angle(PI + PI * (float)step / 60), 400.0F + (float)(step % 3) * 5);
        test->ui->pointer = on_stage(test, 960 + at.x, 700 + at.y);
        studio_send(test, (UiEvent){.kind = step == 0 ? UI_PRESS : UI_NOTHING});
    }
    studio_send(test, (UiEvent){.kind = UI_RELEASE});
    const FishingRules *rules = studio_rules(test);
    const FishWave *wave = &rules->fish_waves[1];
    assert_int_equal(rules->fish_wave_count, 2);
    assert_int_equal(wave->at, 30 * TICKS_PER_SECOND);
    assert_string_equal(rules->species[wave->species].name, "tang");
    assert_in_range(rules->paths.paths[wave->path - rules->baked].node_count, 5, 12);
    assert_false(stage_holds(path_pose_at(wave->path, 0).at, 100));
    assert_true(path_pose_at(wave->path, 0).at.x < 960);
    for (int step = 0; step < 100; step++) {
        const Vec2 at = path_pose_at(wave->path, wave->path->length * (float)step / 100).at;
        if (at.y < 690) {
            assert_near(vec2_length(vec2_subtract(at, (Vec2){960, 700})), 405, 25);
        }
    }
    studio_key(test, "Ctrl+Z");
    assert_int_equal(studio_rules(test)->fish_wave_count, 1);
    assert_string_equal(studio_file(test, "fishing/paths/waves.path"), "");
}

static void bars_are_dragged_and_a_whole_drag_is_one_step(void **state)
{
    StudioTest *test = *state;
    const float ten_seconds = x_of_second(test, 10) - x_of_second(test, 0);
    Vec2 bar = rect_centre(studio_find(test, "tangs, bar 1"));
    studio_drag(test, bar, (Vec2){bar.x + ten_seconds, bar.y});
    assert_contains(studio_file(test, WAVES), "at = 11                  ; seconds into it");
    bar = rect_centre(studio_find(test, "tangs, bar 3"));
    studio_drag(test, bar, (Vec2){bar.x - ten_seconds, bar.y});
    assert_int_equal(studio_rules(test)->fish_waves[0].every, 23 * TICKS_PER_SECOND);
    bar = rect_centre(studio_find(test, "tangs, bar 1"));
    studio_drag(test, bar, (Vec2){bar.x + 20 * ten_seconds, bar.y});
    assert_int_equal(studio_rules(test)->fish_waves[0].at, 90 * TICKS_PER_SECOND - 6);
    for (int step = 0; step < 3; step++) {
        studio_key(test, "Ctrl+Z");
    }
    assert_contains(studio_file(test, WAVES), "at = 1 ");
}

static uint64_t hash_at(SceneReel *reel, uint32_t tick)
{
    Hash hash = {0};
    scene_reel_seek(reel, tick);
    sea_hash(&reel->world.sea, &hash);
    return hash.value;
}

static void a_moment_is_the_same_however_it_is_reached(void **state)
{
    const FishingRules *rules = studio_rules(*state);
    const uint32_t ticks[] = {0, 1, 21, 22, 23, 700, 2401, 5399, 5400};
    uint64_t straight[COUNT_OF(ticks)];
    SceneReel *reel = memory_new(1, sizeof *reel);
    scene_reel_open(reel, rules, (ReelSetup){.seat_count = 6, .seed = 1});
    for (size_t i = 0; i < COUNT_OF(ticks); i++) {
        straight[i] = hash_at(reel, ticks[i]);
        assert_true(i == 0 || straight[i] != straight[i - 1]);
    }
    scene_reel_open(reel, rules, (ReelSetup){.seat_count = 6, .seed = 1});
    Random random = random_seeded(1, 0);
    for (int jump = 0; jump < 60; jump++) {
        const uint32_t i = random_below(&random, COUNT_OF(ticks));
        assert_int_equal(hash_at(reel, ticks[i]), straight[i]);
    }
    scene_reel_close(reel);
    free(reel);
}

static void a_formation_and_a_round_are_rehearsed_and_get_the_keys_that_they_need(void **state)
{
    StudioTest *test = *state;
    studio_click(test, "Formations");
    studio_click(test, "star");
    studio_click(test, "Add a formation");
    studio_pick(test, "Pattern", "outline");
    studio_rules(test);
    assert_string_equal(running_world(test)->sea.formation_run.formation->name, "star-2");
    assert_non_null(running_world(test)->sea.formation_run.formation->path);

    studio_click(test, "Bonus rounds");
    studio_click(test, "treasure-chest");
    run_for(test, 30);
    assert_int_equal(running_world(test)->bonus.round->kind, BONUS_CHEST);
}

static void a_creature_becomes_a_boss_whose_phases_are_shown_added_and_dragged(void **state)
{
    StudioTest *test = *state;
    studio_click(test, "Bosses");
    studio_click(test, "Make a boss of...");
    studio_click(test, "lionfish");
    assert_true(studio_shows(test, "the weapon 'spread' needs it as its carriers"));
    studio_click(test, "Make a boss of...");
    studio_click(test, "pufferfish");
    studio_click(test, "Add a phase");
    const FishingRules *rules = studio_rules(test);
    const Boss *boss = &rules->bosses[rules->boss_count - 1];
    assert_string_equal(boss->name, "pufferfish");
    assert_int_equal(boss->phases.count, 4);
    run_for(test, 4 * TICKS_PER_SECOND);
    assert_string_equal(running_world(test)->fight.boss->name, "pufferfish");
    assert_int_equal(running_world(test)->fight.phase, 3);

    /* It stops short of the phase before, which begins at 30. */
    const Vec2 grip = rect_centre(studio_find(test, "Drag to where this phase begins"));
    studio_drag(test, grip, (Vec2){grip.x - 500, grip.y});
    rules = studio_rules(test);
    assert_int_equal(rules->phases[boss->phases.items[3]].health, 29);
    assert_int_equal(rules->phases[rules->bosses[0].phases.items[2]].health, 30);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_drawn_wave_follows_the_hand_and_comes_at_the_playhead),
        cmocka_unit_test(bars_are_dragged_and_a_whole_drag_is_one_step),
        cmocka_unit_test(a_moment_is_the_same_however_it_is_reached),
        cmocka_unit_test(a_formation_and_a_round_are_rehearsed_and_get_the_keys_that_they_need),
        cmocka_unit_test(a_creature_becomes_a_boss_whose_phases_are_shown_added_and_dragged),
    };
    return cmocka_run_group_tests(tests, studio_test_open, studio_test_close);
}
