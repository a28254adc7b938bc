/* Particle effects, in every format. What is read is played, and written back. */
#include "common/base/text.h"
#include "particles/import/designer.h"
#include "particles/lib/psi.h"
#include "particles/lib/rewrite.h"
#include "particles/lib/system.h"
#include "particles/lib/write.h"
#include "tests/fuzz/target.h"

enum { PARTICLE_LIMIT = 32, STEPS = 3, PRESET_FLOATS = 30 };

static const char NAME[] = "input";

static void add_preset(Seeds *seeds)
{
    Buffer preset = {0};
    buffer_add_u32(&preset, 3);
    buffer_add_u32(&preset, 50);
    for (int i = 0; i < PRESET_FLOATS; i++) {
        buffer_add(&preset, &(float){0.5F}, sizeof(float));
    }
    seeds_add(seeds, NO_CHOICE, buffer_bytes(&preset));
    buffer_free(&preset);
}

static void prepare(Seeds *seeds)
{
    seeds_add_files(seeds, NO_CHOICE, "particles/effects/*.fx");
    seeds_add_files(seeds, NO_CHOICE, "tests/assets_packer/saved/*.pex");
    seeds_add_files(seeds, NO_CHOICE, "tests/cases/particles-*/*.plist");
    add_preset(seeds);
}

static void play(Effect effect)
{
    static const Frame FRAMES[2] = {{.width = 8, .height = 8}, {.width = 4, .height = 9}};
    static const Sprite SPRITE = {.frames = FRAMES, .frame_count = COUNT_OF(FRAMES)};
    for (uint32_t i = 0; i < effect.emitter_count; i++) {
        effect.emitters[i].sprite = &SPRITE;
    }
    Particles *particles = particles_new(PARTICLE_LIMIT, 1, 1);
    DrawList *list = draw_list_new(PARTICLE_LIMIT);
    particles_fire(particles, &effect, fired_at((Vec2){100, 100}));
    for (int step = 0; step < STEPS; step++) {
        particles_step(particles, 0.1F);
        particles_draw(particles, list);
    }
    for (uint32_t i = 0; i < particles_alive(particles); i++) {
        require(isfinite(vec2_length(particles_place(particles, i))));
    }
    draw_list_free(list);
    particles_free(particles);
}

static void write_back(const Emitter *emitter)
{
    Buffer text = {0};
    Effect again;
    Error error;
    emitter_write(emitter, "\n", &text);
    require_done(effect_read(&again, NAME, buffer_bytes(&text), &error), error);
    for (const EmitterKey *key = KEYS; key < KEYS + EMITTER_KEY_COUNT; key++) {
        require(!key_differs(key, emitter, &again.emitters[0]));
    }
    buffer_free(&text);
}

/* As the editor does. Each edit may be refused. */
static void edit(const Effect *effect, Bytes content)
{
    Buffer old = {0};
    Buffer edits[4] = {0};
    Emitter changed = effect->emitters[0];
    changed.burst++;
    /* The editors hold nothing but UTF-8. */
    require(text_to_utf8(&old, NAME, content, NULL, NULL));
    if (text_find_bad_byte(buffer_text(&old))) {
        buffer_free(&old);
        return;
    }
    rewrite_change(buffer_text(&old), 0, &changed, &edits[0], NULL);
    rewrite_duplicate(buffer_text(&old), 0, "copy", &edits[1], NULL);
    if (effect->emitter_count > 1) {
        rewrite_remove(buffer_text(&old), 1, &edits[2], NULL);
        rewrite_swap_with_next(buffer_text(&old), 0, &edits[3], NULL);
    }
    for (size_t i = 0; i < COUNT_OF(edits); i++) {
        buffer_free(&edits[i]);
    }
    buffer_free(&old);
}

static bool take_text(Bytes content, Error *error)
{
    Effect effect;
    if (!effect_read(&effect, NAME, content, error)) {
        return false;
    }
    play(effect);
    write_back(&effect.emitters[effect.emitter_count - 1]);
    edit(&effect, content);
    return true;
}

static bool take_designed(Bytes input)
{
    /* In a folder that has no texture to find. */
    const FilePath path = fuzz_scratch("none/input");
    DesignerEffect effect = {0};
    Error error;
    const bool ok = designer_convert(&effect, path.text, input, "own", &error);
    require_done(!ok || take_text(buffer_bytes(&effect.text), &error), error);
    designer_free(&effect);
    return ok || fuzz_refused(path.text, &error);
}

static bool take(Bytes input)
{
    Error error;
    if (designer_is_meant(input)) {
        return take_designed(input);
    }
    if (!psi_is_binary(input)) {
        return take_text(input, &error) || fuzz_refused(NAME, &error);
    }
    Buffer text = {0};
    const bool ok = psi_convert(NAME, input, &text, &error);
    require_done(!ok || take_text(buffer_bytes(&text), &error), error);
    buffer_free(&text);
    return ok || fuzz_refused(NAME, &error);
}

const FuzzTarget FUZZ_EFFECTS = {"effects", prepare, take};
