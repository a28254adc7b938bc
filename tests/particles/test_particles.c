/* Effects are read from text, and judged by what they put in a draw list. */
#include "common/gfx/draw_list.h"
#include "particles/lib/system.h"
#include "tests/support/test.h"

enum { POOL = 500, SPECK = 8 };

static const Vec2 MIDDLE = {900, 500};

typedef struct Bench {
    Texture texture;
    Frame frame;
    Sprite sprite;
    Effect effect;
    Particles *particles;
    DrawList *list;
} Bench;

static int set_up(void **state)
{
    Bench *bench = *state = memory_new(1, sizeof *bench);
    texture_init(&bench->texture, SPECK, SPECK);
    bench->frame = (Frame){.texture = &bench->texture,
                           .width = SPECK,
                           .height = SPECK,
                           .corner = {-SPECK / 2.0F, -SPECK / 2.0F}};
    bench->sprite = (Sprite){&bench->frame, 1, SPECK, SPECK};
    bench->particles = particles_new(POOL, 2, 1);
    bench->list = draw_list_new(POOL);
    return 0;
}

static int tear_down(void **state)
{
    Bench *bench = *state;
    particles_free(bench->particles);
    draw_list_free(bench->list);
    texture_free(&bench->texture);
    free(bench);
    return 0;
}

static EffectHandle fire(Bench *bench, const char *keys, Firing firing)
{
    const FilePath text = file_path("[emitter]\nsprite = speck\n%s", keys);
    Error error;
    assert_done(effect_read(&bench->effect, "f", test_bytes(text.text), &error), error);
    bench->effect.emitters[0].sprite = &bench->sprite;
    return particles_fire(bench->particles, &bench->effect, firing);
}

/* Steps by 1/64 s, which a float holds exactly, and draws. Returns how many are alive. */
static uint32_t run(Bench *bench, int steps)
{
    for (int i = 0; i < steps; i++) {
        particles_step(bench->particles, 1.0F / 64);
    }
    draw_list_clear(bench->list);
    particles_draw(bench->particles, bench->list);
    return particles_alive(bench->particles);
}

static Vec2 offset_of(const Bench *bench, uint32_t index)
{
    const DrawItem *item = &draw_list_items(bench->list)[index];
    return vec2_subtract(draw_item_point(item, item->size.x / 2, item->size.y / 2), MIDDLE);
}

static void a_burst_and_a_rate_keep_their_times(void **state)
{
    Bench *bench = *state;
    fire(bench, "delay = 0.5\nburst = 10\nrate = 40\nduration = 1\nlife = 2", fired_at(MIDDLE));
    assert_int_equal(run(bench, 32), 0);
    assert_int_equal(run(bench, 1), 10);
    assert_int_equal(run(bench, 31), 30);
    assert_int_equal(run(bench, 64), 50);
    assert_int_equal(run(bench, 64), 20);
    assert_int_equal(run(bench, 33), 0);
}

static void a_firing_turns_and_scales_the_motion(void **state)
{
    Bench *bench = *state;
    fire(bench, "burst = 1\nlife = 9\nspread = 0\nspeed = 100\ngravity = 64",
         (Firing){{MIDDLE, PI / 2}, 2, WHITE});
    run(bench, 65);
    assert_near(offset_of(bench, 0).y, 200, 0.1);
    assert_near(offset_of(bench, 0).x, -64, 1.1);
    assert_near(vec2_length(draw_list_items(bench->list)->across), 2, 0.001);
}

static void drag_ends_a_coast_at_speed_over_drag(void **state)
{
    Bench *bench = *state;
    fire(bench, "burst = 1\nlife = 9\nspeed = 600\ndrag = 4", fired_at(MIDDLE));
    run(bench, 256);
    assert_near(vec2_length(offset_of(bench, 0)), 150, 0.1);
}

static void a_ring_is_born_between_its_radii_and_flies_outward(void **state)
{
    Bench *bench = *state;
    fire(bench, "burst = 300\nlife = 9\nshape = ring 50 80\noutward = yes\nspread = 0\nspeed = 100",
         fired_at(MIDDLE));
    assert_int_equal(run(bench, 65), 300);
    Vec2 sum = {0, 0};
    for (uint32_t i = 0; i < 300; i++) {
        assert_near(vec2_length(offset_of(bench, i)), 165, 15.1);
        sum = vec2_add(sum, offset_of(bench, i));
    }
    assert_near(vec2_length(sum) / 300, 0, 25);
}

static void curves_shape_a_particle_over_its_life(void **state)
{
    Bench *bench = *state;
    fire(bench,
         "burst = 1\nblend = add\nsize = 2\ngrowth = 0:1 0.25:3 0.75:1\nalpha = 0:1 1:0\n"
         "colour = 0:#c80000 1:#00c864",
         fired_at(MIDDLE));
    run(bench, 33);
    const DrawItem *item = draw_list_items(bench->list);
    assert_near(vec2_length(item->across), 4, 0.001);
    assert_memory_equal(&item->tint, (&(Colour){100, 100, 50, 128}), sizeof(Colour));
    assert_int_equal(item->blend, BLEND_ADD);
}

static void limits_hold_and_a_stale_handle_does_nothing(void **state)
{
    Bench *bench = *state;
    const EffectHandle old = fire(bench, "rate = 64\nlife = 60", fired_at(MIDDLE));
    particles_stop(bench->particles, old);
    const EffectHandle first = particles_fire(bench->particles, &bench->effect, fired_at(MIDDLE));
    particles_fire(bench->particles, &bench->effect, fired_at(MIDDLE));
    const EffectHandle none = particles_fire(bench->particles, &bench->effect, fired_at(MIDDLE));
    particles_stop(bench->particles, old);
    particles_stop(bench->particles, none);
    particles_move(bench->particles, old, (Pose){{0, 0}, 0});
    assert_int_equal(run(bench, 10), 20);
    assert_near(vec2_length(offset_of(bench, 18)), 0, 0.001);

    particles_move(bench->particles, first, (Pose){{MIDDLE.x + 70, MIDDLE.y}, 0});
    run(bench, 2);
    assert_near(offset_of(bench, 22).x, 70, 0.001);
    assert_int_equal(run(bench, POOL), POOL);
}

static void errors_name_file_line_and_key(void **state)
{
    (void)state;
    const char *const cases[][2] = {
        {"", "f:1: there is no [emitter"},
        {"version = 2", "f:1: version: this program reads version 1"},
        {"rate = 1", "f:1: rate: needs an [emitter NAME]"},
        {"[sparks]", "f:1: [sparks] is not known"},
        {"\n[emitter]\nsprite = a", "f:2: an emitter needs a sprite, and a burst or a rate"},
        {"[emitter]\nsped = 1", "f:2: sped: 'sped' is not known"},
        {"[emitter]\nlife = 2 1", "f:2: life: the least value must come first"},
        {"[emitter]\nlife = 61", "f:2: life: 61 is out of range"},
        {"[emitter]\nshape = ring 1", "f:2: shape: write point"},
        {"[emitter]\nalpha = 0.5:1 0.2:0", "f:2: alpha: write one value"},
        {"[emitter]\nalpha = 0:0 .1:0 .2:0 .3:0 .4:0 .5:0 .6:0 .7:0 .8:0 "
         ".81:0 .82:0 .83:0 .84:0 .85:0 .86:0 .87:0 .88:0",
         "more than 16 keys"},
        {"[emitter]\ncolour = red", "f:2: colour: 'red' is not a colour"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Effect effect;
        Error error;
        assert_false(effect_read(&effect, "f", test_bytes(cases[i][0]), &error));
        assert_contains(error.text, cases[i][1]);
    }
}

#define ON_BENCH(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_BENCH(a_burst_and_a_rate_keep_their_times),
        ON_BENCH(a_firing_turns_and_scales_the_motion),
        ON_BENCH(drag_ends_a_coast_at_speed_over_drag),
        ON_BENCH(a_ring_is_born_between_its_radii_and_flies_outward),
        ON_BENCH(curves_shape_a_particle_over_its_life),
        ON_BENCH(limits_hold_and_a_stale_handle_does_nothing),
        cmocka_unit_test(errors_name_file_line_and_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
