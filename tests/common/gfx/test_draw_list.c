#include "tests/common/gfx/scene.h"

static void what_cannot_show_is_not_added(void **state)
{
    Scene *scene = scene_begin(state);
    const Frame *fish = &scene->fish.frame;
    const Placement hidden[] = {
        placed_at((Vec2){-75, 500}),
        placed_at((Vec2){STAGE_WIDTH + 75, 500}),
        placed_at((Vec2){500, -45}),
        placed_at((Vec2){500, STAGE_HEIGHT + 45}),
        placed_at((Vec2){NAN, 500}),
        {.at = {-60, 500}, .angle = PI / 2, .scale = {1, 1}, .tint = WHITE},
        {.at = {500, 500}, .angle = INFINITY, .scale = {1, 1}, .tint = WHITE},
        {.at = {500, 500}, .scale = {0, 1}, .tint = WHITE},
        {.at = {500, 500}, .scale = {1, 1}, .tint = colour_fade(WHITE, 0)},
    };
    for (size_t i = 0; i < COUNT_OF(hidden); i++) {
        draw_frame(scene->list, fish, hidden[i]);
        draw_box(scene->list, (Vec2){148, 88}, hidden[i]);
    }
    draw_frame(scene->list, &(Frame){0}, placed_at((Vec2){500, 500}));
    assert_int_equal(draw_list_count(scene->list), 0);
    assert_int_equal(draw_list_dropped(scene->list), 0);

    draw_frame(scene->list, fish, placed_at((Vec2){-74, 500}));
    assert_int_equal(draw_list_count(scene->list), 1);
}

static void a_full_list_drops_and_counts(void **state)
{
    (void)state;
    DrawList *list = draw_list_new(3);
    for (int i = 0; i < 5; i++) {
        draw_box(list, (Vec2){10, 10}, placed_at((Vec2){100, 100}));
    }
    assert_int_equal(draw_list_count(list), 3);
    assert_int_equal(draw_list_dropped(list), 2);
    draw_list_clear(list);
    assert_int_equal(draw_list_count(list) + draw_list_dropped(list), 0);
    draw_list_free(list);
}

static void preparing_finds_opaque_frames(void **state)
{
    Scene *scene = scene_begin(state);
    assert_true(scene->ground.frame.opaque);
    assert_false(scene->glow.frame.opaque);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_cannot_show_is_not_added),
        cmocka_unit_test(a_full_list_drops_and_counts),
        cmocka_unit_test(preparing_finds_opaque_frames),
    };
    return cmocka_run_group_tests(tests, scene_set_up, scene_tear_down);
}
