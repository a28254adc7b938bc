/* Effects are read from text, and judged by what they put in a draw list. */
#include "common/gfx/draw_list.h"
#include "particles/lib/system.h"
#include "tests/support/test.h"

enum { POOL = 500, SPECK = 8 };

static const Vec2 MIDDLE = {900, 500};

typedef struct RunningEffect {
    Texture texture;
    Frame frame;
    Sprite sprite;
    Effect effect;
    Particles *particles;
    DrawList *list;
} RunningEffect;

static int set_up(void **state)
{
    RunningEffect *running = *state = memory_new(1, sizeof *running);
    texture_init(&running->texture, SPECK, SPECK);
    running->frame = (Frame){.texture = &running->texture,
                             .width = SPECK,
                             .height = SPECK,
                             .corner = {-SPECK / 2.0F, -SPECK / 2.0F}};
    running->sprite = (Sprite){&running->frame, 1, SPECK, SPECK};
    running->particles = particles_new(POOL, 2, 1);
    running->list = draw_list_new(POOL);
    return 0;
}

static int tear_down(void **state)
{
    RunningEffect *running = *state;
    particles_free(running->particles);
    draw_list_free(running->list);
    texture_free(&running->texture);
    free(running);
    return 0;
}

static EffectHandle fire(RunningEffect *running, const char *keys, Firing firing)
{
    const FilePath text = file_path("[emitter]\nsprite = speck\n%s", keys);
    Error error;
    assert_done(effect_read(&running->effect, "f", test_bytes(text.text), &error), error);
    running->effect.emitters[0].sprite = &running->sprite;
    return particles_fire(running->particles, &running->effect, firing);
}

/* Steps by 1/64 s, which a float holds exactly, and draws. Returns how many are alive. */
static uint32_t run(RunningEffect *running, int steps)
{
    for (int i = 0; i < steps; i++) {
        particles_step(running->particles, 1.0F / 64);
    }
    draw_list_clear(running->list);
    particles_draw(running->particles, running->list);
    return particles_alive(running->particles);
}

static Vec2 offset_of(const RunningEffect *running, uint32_t index)
{
    const DrawItem *item = &draw_list_items(running->list)[index];
    return vec2_subtract(draw_item_point(item, item->size.x / 2, item->size.y / 2), MIDDLE);
}

static void a_burst_and_a_rate_keep_their_times(void **state)
{
    RunningEffect *running = *state;
    fire(running, "delay = 0.5\nburst = 10\nrate = 40\nduration = 1\nlife = 2", fired_at(MIDDLE));
    assert_int_equal(run(running, 32), 0);
    assert_int_equal(run(running, 1), 10);
    assert_int_equal(run(running, 31), 30);
    assert_int_equal(run(running, 64), 50);
    assert_int_equal(run(running, 64), 20);
    assert_int_equal(run(running, 33), 0);
}

static void a_firing_turns_and_scales_the_motion(void **state)
{
    RunningEffect *running = *state;
    fire(running, "burst = 1\nlife = 9\nspread = 0\nspeed = 100\ngravity = 64",
         (Firing){{MIDDLE, PI / 2}, 2, WHITE});
    run(running, 65);
    assert_near(offset_of(running, 0).y, 200, 0.1);
    assert_near(offset_of(running, 0).x, -64, 1.1);
    assert_near(vec2_length(draw_list_items(running->list)->across), 2, 0.001);
}

static void drag_ends_a_coast_at_speed_over_drag(void **state)
{
    RunningEffect *running = *state;
    fire(running, "burst = 1\nlife = 9\nspeed = 600\ndrag = 4", fired_at(MIDDLE));
    run(running, 256);
    assert_near(vec2_length(offset_of(running, 0)), 150, 0.1);
}

static void a_ring_is_born_between_its_radii_and_flies_outward(void **state)
{
    RunningEffect *running = *state;
    fire(running,
         "burst = 300\nlife = 9\nshape = ring 50 80\noutward = yes\nspread = 0\nspeed = 100",
         fired_at(MIDDLE));
    assert_int_equal(run(running, 65), 300);
    Vec2 sum = {0, 0};
    for (uint32_t i = 0; i < 300; i++) {
        assert_near(vec2_length(offset_of(running, i)), 165, 15.1);
        sum = vec2_add(sum, offset_of(running, i));
    }
    assert_near(vec2_length(sum) / 300, 0, 25);
}

static void curves_shape_a_particle_over_its_life(void **state)
{
    RunningEffect *running = *state;
    fire(running,
         "burst = 1\nblend = add\nsize = 2\ngrowth = 0:1 0.25:3 0.75:1\nalpha = 0:1 1:0\n"
         "colour = 0:#c80000 1:#00c864",
         fired_at(MIDDLE));
    run(running, 33);
    const DrawItem *item = draw_list_items(running->list);
    assert_near(vec2_length(item->across), 4, 0.001);
    assert_memory_equal(&item->tint, (&(Colour){100, 100, 50, 128}), sizeof(Colour));
    assert_int_equal(item->blend, BLEND_ADD);
}

static void limits_hold_and_a_stale_handle_does_nothing(void **state)
{
    RunningEffect *running = *state;
    const EffectHandle old = fire(running, "rate = 64\nlife = 60", fired_at(MIDDLE));
    particles_stop(running->particles, old);
    const EffectHandle first =
        particles_fire(running->particles, &running->effect, fired_at(MIDDLE));
    particles_fire(running->particles, &running->effect, fired_at(MIDDLE));
    const EffectHandle none =
        particles_fire(running->particles, &running->effect, fired_at(MIDDLE));
    particles_stop(running->particles, old);
    particles_stop(running->particles, none);
    particles_move(running->particles, old, (Pose){{0, 0}, 0});
    assert_int_equal(run(running, 10), 20);
    assert_near(vec2_length(offset_of(running, 18)), 0, 0.001);

    particles_move(running->particles, first, (Pose){{MIDDLE.x + 70, MIDDLE.y}, 0});
    run(running, 2);
    assert_near(offset_of(running, 22).x, 70, 0.001);
    assert_int_equal(run(running, POOL), POOL);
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
