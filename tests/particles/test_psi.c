/* HGE presets: their fields, and their motion against a model of that engine's step which shares no
 * code with ours. Ours is judged by what it puts in a draw list. */
#include "common/gfx/draw_list.h"
#include "particles/lib/psi.h"
#include "particles/lib/system.h"
#include "tests/particles/hge_model.h"

/* The speck is large, since a draw list leaves out what is too small to touch a pixel. */
enum { POOL = 2000, SPECK = 512, SAMPLE_LIMIT = 16 };

typedef struct PresetRun {
    HgeModel model;
    Texture texture;
    Frame frames[PSI_CELL_COUNT];
    Sprite sprite;
    Effect effect;
    Particles *particles;
    EffectHandle handle;
    DrawList *list;
} PresetRun;

static Effect load(Bytes preset)
{
    Buffer text = {0};
    Effect effect;
    Error error;
    assert_true(psi_is_binary(preset));
    assert_done(psi_convert("p", preset, &text, &error) &&
                    effect_read(&effect, "p", buffer_bytes(&text), &error),
                error);
    buffer_free(&text);
    return effect;
}

static PresetRun *start(Preset preset)
{
    PresetRun *run = memory_new(1, sizeof *run);
    run->model.preset = preset;
    run->model.at = STAGE_CENTRE;
    texture_init(&run->texture, SPECK, SPECK);
    for (size_t i = 0; i < PSI_CELL_COUNT; i++) {
        run->frames[i] = (Frame){&run->texture, .width = SPECK, .height = SPECK,
                                 .corner = {-SPECK / 2.0F, -SPECK / 2.0F}};
    }
    run->sprite = (Sprite){run->frames, PSI_CELL_COUNT, SPECK, SPECK};
    run->effect = load(preset_bytes(&preset));
    run->effect.emitters[0].sprite = &run->sprite;
    run->particles = particles_new(POOL, 1, 5);
    run->handle = particles_fire(run->particles, &run->effect, fired_at(run->model.at));
    run->list = draw_list_new(POOL);
    return run;
}

static void finish(PresetRun *run)
{
    draw_list_free(run->list);
    particles_free(run->particles);
    texture_free(&run->texture);
    free(run);
}

static void step_both(PresetRun *run, Vec2 to)
{
    model_step(&run->model, to);
    particles_move(run->particles, run->handle, (Pose){.at = to});
    particles_step(run->particles, (float)STEP);
    draw_list_clear(run->list);
    particles_draw(run->particles, run->list);
}

/* With the rotation, which is the spin times the age, in the spin's place. */
static HgeParticle seen(const PresetRun *run, size_t index)
{
    const DrawItem *item = &draw_list_items(run->list)[index];
    const Vec2 at = draw_item_point(item, SPECK / 2.0F, SPECK / 2.0F);
    assert_ptr_equal(item->frame, &run->frames[run->model.preset.frame]);
    return (HgeParticle){.now = {at.x, at.y, vec2_length(item->across), vec2_angle(item->across),
                                 item->tint.red / 255.0, item->tint.green / 255.0,
                                 item->tint.blue / 255.0, item->tint.alpha / 255.0}};
}

static HgeParticle modelled(const PresetRun *run, size_t index)
{
    HgeParticle particle = run->model.particles[index];
    particle.now[SPIN] = remainder(particle.now[SPIN] * particle.age, 2 * M_PI);
    return particle;
}

static void follow_each_particle(Preset preset, bool moving)
{
    static const double tolerances[TRAITS] = {0.05, 0.05, 1e-4, 1e-4, 0.003, 0.003, 0.003, 0.003};
    PresetRun *run = start(preset);
    for (int step = 1; step < 200; step++) {
        const Vec2 last = run->model.at;
        const Vec2 stride = {moving ? 9 * cosf((float)step / 20) : 0,
                             moving ? 5 * sinf((float)step / 9) : 0};
        step_both(run, vec2_add(last, stride));
        assert_int_equal(draw_list_count(run->list), run->model.count);

        /* The model takes over each birthplace, once that is seen to be a possible one. */
        for (size_t i = run->model.count - run->model.born; i < run->model.count; i++) {
            const Vec2 at = particles_place(run->particles, (uint32_t)i);
            assert_near(at.x, last.x + stride.x / 2, fabsf(stride.x) / 2 + 2.001);
            assert_near(at.y, last.y + stride.y / 2, fabsf(stride.y) / 2 + 2.001);
            run->model.particles[i].now[X] = at.x;
            run->model.particles[i].now[Y] = at.y;
        }
        for (size_t i = 0; i < run->model.count; i++) {
            for (int trait = 0; trait < TRAITS; trait++) {
                assert_near(seen(run, i).now[trait], modelled(run, i).now[trait],
                            tolerances[trait]);
            }
        }
    }
    finish(run);
}

static void every_particle_moves_as_in_the_model(void **state)
{
    (void)state;
    for (unsigned way = 0; way < 4; way++) {
        Preset preset = preset_steady();
        preset.relative = way & 1;
        follow_each_particle(preset, way & 2);
    }
    Preset flood = preset_steady();
    flood.rate = 900;
    follow_each_particle(flood, false);
}

typedef struct ParticleTotals {
    double count;
    double sums[TRAITS];
    double squares[TRAITS];
} ParticleTotals;

static void add_to(ParticleTotals *tally, HgeParticle particle)
{
    tally->count++;
    for (int trait = 0; trait < TRAITS; trait++) {
        tally->sums[trait] += particle.now[trait];
        tally->squares[trait] += particle.now[trait] * particle.now[trait];
    }
}

static double deviation(const ParticleTotals *tally, int trait)
{
    return sqrt(
        fmax(tally->squares[trait] / tally->count - pow(tally->sums[trait] / tally->count, 2), 0));
}

/* Where chance has a part, each trait's mean and deviation over some 4000 particles. */
static void compare_crowds(Preset preset, float stride)
{
    PresetRun *run = start(preset);
    ParticleTotals ours = {0};
    ParticleTotals model = {0};
    for (int step = 0; step * STEP * preset.rate < 4000; step++) {
        step_both(run, vec2_add(STAGE_CENTRE, (Vec2){stride * (float)(step % 2), 0}));
        for (size_t i = 0; i < draw_list_count(run->list); i++) {
            add_to(&ours, seen(run, i));
        }
        for (size_t i = 0; i < run->model.count; i++) {
            add_to(&model, modelled(run, i));
        }
    }
    assert_near(ours.count / model.count, 1, 0.03);
    for (int trait = 0; trait < TRAITS; trait++) {
        const double tolerance = 0.07 * deviation(&model, trait) + 0.002;
        assert_near(ours.sums[trait] / ours.count, model.sums[trait] / model.count, tolerance);
        assert_near(deviation(&ours, trait), deviation(&model, trait), tolerance);
    }
    finish(run);
}

static void jitter_trail_and_variations_are_spread_as_in_the_model(void **state)
{
    (void)state;
    Preset preset = preset_steady();
    preset.spread = 2;
    preset.life[0] = 1.5F;
    preset.size_variation = 0.9F;
    preset.spin_variation = 0.7F;
    preset.colour_variation = 0.5F;
    preset.alpha_variation = 0.3F;
    compare_crowds(preset, 0);

    const Preset still = {.rate = 200,
                          .duration = -1,
                          .life = {0.1F, 0.1F},
                          .size = {1, 1},
                          .colour = {{1, 1, 1, 1}, {1, 1, 1, 1}}};
    compare_crowds(still, 0);
    compare_crowds(still, 50);
}

static void assert_pair(float first, float second, const float *expected)
{
    assert_near(first, expected[0], 1e-6);
    assert_near(second, expected[1], 1e-6);
}

static void assert_fields(const Emitter *emitter, const Preset *expected)
{
    assert_int_equal(emitter->frame, expected->frame);
    assert_int_equal(emitter->blend, expected->blend & 2 ? BLEND_OVER : BLEND_ADD);
    assert_near(emitter->rate, expected->rate, 0);
    assert_int_equal(isinf(emitter->duration) != 0, expected->duration == -1);
    assert_int_equal(emitter->relative, expected->relative);
    assert_near(emitter->direction + M_PI_2, expected->direction, 1e-6);
    assert_near(emitter->spread, expected->spread, 1e-6);
    assert_pair(emitter->life.low, emitter->life.high, expected->life);
    assert_pair(emitter->speed.low, emitter->speed.high, expected->speed);
    assert_pair(emitter->gravity.low, emitter->gravity.high, expected->gravity);
    assert_pair(emitter->radial.low, emitter->radial.high, expected->radial);
    assert_pair(emitter->tangential.low, emitter->tangential.high, expected->tangential);
    assert_pair(curve_at(&emitter->growth, 0), curve_at(&emitter->growth, 1), expected->size);
    assert_pair(curve_at(&emitter->twist, 0), curve_at(&emitter->twist, 1), expected->spin);
    for (int end = 0; end < 2; end++) {
        for (size_t i = 0; i < 3; i++) {
            assert_near(curve_at(&emitter->channels[i], (float)end) / 255, expected->colour[end][i],
                        1e-6);
        }
        assert_near(curve_at(&emitter->alpha, (float)end), expected->colour[end][3], 1e-6);
    }
    assert_near(emitter->growth_variation, expected->size_variation, 1e-6);
    assert_near(emitter->twist_variation, expected->spin_variation, 1e-6);
    assert_near(emitter->colour_variation, expected->colour_variation, 1e-6);
    assert_near(emitter->alpha_variation, expected->alpha_variation, 1e-6);
}

static void the_samples_have_their_fields_and_move_as_in_the_model(void **state)
{
    (void)state;
    Sample samples[SAMPLE_LIMIT];
    const size_t count = preset_samples(samples, SAMPLE_LIMIT);
    for (size_t i = 0; i < count; i++) {
        Buffer content = test_read(samples[i].path.text);
        const Effect effect = load(buffer_bytes(&content));
        assert_fields(&effect.emitters[0], &samples[i].expected);
        compare_crowds(samples[i].expected, 0);
        buffer_free(&content);
    }
}

static void a_preset_that_ends_frees_its_place_with_its_last_particle(void **state)
{
    (void)state;
    Preset preset = preset_steady();
    preset.duration = 0.5F;
    preset.colour[0][0] = -1;
    PresetRun *run = start(preset);
    for (int step = 0; step < 48; step++) {
        step_both(run, STAGE_CENTRE);
    }
    assert_int_equal(particles_alive(run->particles), 22);
    assert_near(seen(run, 0).now[GREEN], 1, 0);
    assert_int_equal(
        particles_fire(run->particles, &run->effect, fired_at(STAGE_CENTRE)).generation, 0);
    particles_step(run->particles, 1);
    assert_int_equal(
        particles_fire(run->particles, &run->effect, fired_at(STAGE_CENTRE)).generation, 2);
    finish(run);
}

static void bad_presets_are_named(void **state)
{
    (void)state;
    Preset presets[] = {preset_steady(), preset_steady(), preset_steady(), preset_steady()};
    const char *const causes[] = {"p: this is no text, and an HGE preset has 128 bytes, not 100",
                                  "p: the value at byte 36 is not a number",
                                  "p: gravity: ", "p: rate: -3 is out of range"};
    presets[1].speed[1] = NAN;
    presets[2].gravity[1] = 3e38F;
    presets[3].rate = -3;
    for (size_t i = 0; i < COUNT_OF(presets); i++) {
        Buffer text = {0};
        Error error;
        const Bytes content = {preset_bytes(&presets[i]).data, i == 0 ? 100 : sizeof(Preset)};
        assert_false(psi_convert("p", content, &text, &error));
        assert_contains(error.text, causes[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_particle_moves_as_in_the_model),
        cmocka_unit_test(jitter_trail_and_variations_are_spread_as_in_the_model),
        cmocka_unit_test(the_samples_have_their_fields_and_move_as_in_the_model),
        cmocka_unit_test(a_preset_that_ends_frees_its_place_with_its_last_particle),
        cmocka_unit_test(bad_presets_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
