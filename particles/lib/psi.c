#include "particles/lib/psi.h"

#include <string.h>

#include "common/base/encoding.h"
#include "particles/lib/write.h"

enum { PSI_SIZE = 128, HGE_PARTICLE_LIMIT = 500, HGE_JITTER = 2, HGE_ALPHA_BLEND = 2 };

/* Offsets in the file. */
enum {
    AT_FRAME = 0,
    AT_BLEND = 2,
    AT_RATE = 4,
    AT_DURATION = 8,
    AT_LIFE = 12,
    AT_DIRECTION = 20,
    AT_SPREAD = 24,
    AT_RELATIVE = 28,
    AT_SPEED = 32,
    AT_GRAVITY = 40,
    AT_RADIAL = 48,
    AT_TANGENTIAL = 56,
    AT_SIZE = 64,
    AT_SIZE_VARIATION = 72,
    AT_SPIN = 76,
    AT_SPIN_VARIATION = 84,
    AT_COLOUR = 88,
    AT_ALPHA = 100,
    AT_COLOUR_VARIATION = 120,
    AT_ALPHA_VARIATION = 124,
    FLOAT_SIZE = 4,
    COLOUR_SIZE = 16,
};

bool psi_is_binary(Bytes content)
{
    if (encoding_of_bom(content)) {
        return false;
    }
    /* Not even UTF-16 has a whole unit of zero, and the top of a preset's rate is one. */
    for (size_t at = 0; at + 1 < content.size && at < PSI_SIZE; at += 2) {
        if (content.data[at] == 0 && content.data[at + 1] == 0) {
            return true;
        }
    }
    return false;
}

static uint32_t word_at(const uint8_t *preset, size_t at)
{
    ByteReader reader = bytes_reader((Bytes){preset + at, sizeof(uint32_t)});
    return bytes_get_u32(&reader);
}

static float float_at(const uint8_t *preset, size_t at)
{
    const uint32_t bits = word_at(preset, at);
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

/* HGE draws from between the two whichever is the greater. */
static Range range_at(const uint8_t *preset, size_t at)
{
    const float first = float_at(preset, at);
    const float second = float_at(preset, at + FLOAT_SIZE);
    return (Range){fminf(first, second), fmaxf(first, second)};
}

static Curve ramp_at(const uint8_t *preset, size_t at, size_t to_end, float scale)
{
    const float start = float_at(preset, at) * scale;
    return (Curve){
        .times = {0, 1}, .values = {start, float_at(preset, at + to_end) * scale}, .count = 2};
}

static void take_motion(Emitter *emitter, const uint8_t *preset)
{
    const float duration = float_at(preset, AT_DURATION);
    emitter->rate = (float)(int32_t)word_at(preset, AT_RATE);
    emitter->duration = duration == -1 ? INFINITY : fmaxf(duration, 0);
    emitter->limit = HGE_PARTICLE_LIMIT;
    emitter->life = range_at(preset, AT_LIFE);
    /* HGE scatters each birth by 2 pixels either way. */
    emitter->shape = SHAPE_BOX;
    emitter->extent = (Vec2){2 * HGE_JITTER, 2 * HGE_JITTER};

    /* HGE's 0 is up, and a relative heading gets that quarter turn back. */
    emitter->relative = preset[AT_RELATIVE] != 0;
    emitter->direction =
        remainderf(float_at(preset, AT_DIRECTION) - (emitter->relative ? 0 : PI / 2), 2 * PI);
    emitter->spread = fminf(fabsf(float_at(preset, AT_SPREAD)), RADIANS(360.0F));
    emitter->speed = range_at(preset, AT_SPEED);
    emitter->gravity = range_at(preset, AT_GRAVITY);
    emitter->radial = range_at(preset, AT_RADIAL);
    emitter->tangential = range_at(preset, AT_TANGENTIAL);
    emitter->tethered = true;
}

static void take_appearance(Emitter *emitter, const uint8_t *preset)
{
    emitter->frame = preset[AT_FRAME] % PSI_CELL_COUNT;
    emitter->blend = preset[AT_BLEND] & HGE_ALPHA_BLEND ? BLEND_OVER : BLEND_ADD;
    emitter->growth = ramp_at(preset, AT_SIZE, FLOAT_SIZE, 1);
    emitter->growth_variation = float_at(preset, AT_SIZE_VARIATION);
    emitter->twist = ramp_at(preset, AT_SPIN, FLOAT_SIZE, 1);
    /* A steady twist is written as one value. */
    emitter->twist.count -= emitter->twist.values[0] == emitter->twist.values[1];
    emitter->twist_variation = float_at(preset, AT_SPIN_VARIATION);
    emitter->alpha = ramp_at(preset, AT_ALPHA, COLOUR_SIZE, 1);
    emitter->alpha_variation = float_at(preset, AT_ALPHA_VARIATION);
    emitter->colour_variation = float_at(preset, AT_COLOUR_VARIATION);
    /* To HGE a red below 0 means that the sprite keeps its own colours. */
    for (size_t i = 0; i < 3 && float_at(preset, AT_COLOUR) >= 0; i++) {
        emitter->channels[i] = ramp_at(preset, AT_COLOUR + i * FLOAT_SIZE, COLOUR_SIZE, 255);
    }
}

/* By the .fx reader's own ranges. */
static bool check_ranges(Emitter emitter, Error *error)
{
    bool ok = true;
    for (const EmitterKey *key = KEYS; ok && key < KEYS + EMITTER_KEY_COUNT; key++) {
        Buffer value = {0};
        key_write(key, &emitter, &value);
        ok = key_read(key, (char *)value.data, &emitter, error) ||
             error_wrap(error, "%s", key->name);
        buffer_free(&value);
    }
    return ok;
}

bool psi_convert(const char *name, Bytes content, Buffer *out, Error *error)
{
    if (content.size != PSI_SIZE) {
        return error_set(error, "%s: this is no text, and an HGE preset has %d bytes, not %zu",
                         name, PSI_SIZE, content.size);
    }
    for (size_t at = AT_DURATION; at < PSI_SIZE; at += FLOAT_SIZE) {
        if (at != AT_RELATIVE && !isfinite(float_at(content.data, at))) {
            return error_set(error, "%s: the value at byte %zu is not a number", name, at);
        }
    }
    Emitter emitter = emitter_default();
    strcpy(emitter.name, "preset");
    strcpy(emitter.sprite_name, PSI_SPRITE);
    take_motion(&emitter, content.data);
    take_appearance(&emitter, content.data);
    if (!check_ranges(emitter, error)) {
        return error_wrap(error, "%s", name);
    }
    buffer_print(out, "; From a preset of the HGE engine.\nversion = %d\n\n", EFFECT_VERSION);
    emitter_write(&emitter, "\n", out);
    return true;
}
