#include "tools/art/sounds/synth.h"

#include <assert.h>
#include <stdlib.h>

#include "common/base/geometry.h"
#include "common/base/memory.h"
#include "common/base/random.h"

enum {
    ECHO_COUNT = 8,
    ECHO_CAPACITY = 4096, /* frames: the longest echo at the highest rate */
};

static const float INAUDIBLE = 0.0005F;
static const float VIBRATO_HERTZ = 5.2F;
static const float REVERB_SECONDS = 1.4F; /* to fall by 60 dB */
static const float REVERB_HERTZ = 4500;   /* above which it dies sooner, as under water */
static const float LOWEST_HERTZ = 25;
static const float FADE_SHARE = 0.25F; /* of a sound that is no loop, at its end */

/* Always stereo; a mono sound is the sum of the sides. */
typedef struct MixBuffer {
    float (*frames)[2];
    size_t count;
    float rate;
    bool loops;
} MixBuffer;

/* The state of a band-pass filter, in the state-variable form that stays stable as it sweeps. */
typedef struct BandPass {
    float band;
    float low;
} BandPass;

/* What to multiply by each frame to fall to 1/e in `seconds`, or never if that is 0. */
static float falling(float seconds, const MixBuffer *buffer)
{
    return seconds > 0 ? expf(-1 / (seconds * buffer->rate)) : 1;
}

/* `turns` is the centre's cycles a frame. White noise comes out about as loud in any band. */
static float band_pass(BandPass *filter, float in, float turns, float resonance)
{
    float gain = tanf(PI * turns);
    float band = (filter->band + gain * (in - filter->low)) / (1 + gain * (gain + 1 / resonance));
    filter->band = 2 * band - filter->band;
    filter->low += 2 * gain * band;
    return band / sqrtf(resonance * gain);
}

static float sine(double turns)
{
    return sinf(2 * PI * (float)(turns - (double)(int64_t)turns));
}

static void play_layer(MixBuffer *buffer, const Note *note, const InstrumentLayer *layer,
                       Random *random)
{
    const float decay = falling(layer->decay, buffer);
    const float release = falling(layer->release, buffer);
    const float glide = falling(layer->glide, buffer);
    const float colour_decay = falling(layer->colour_decay, buffer);
    Vec2 pan = vec2_from_angle((clamp(note->pan + layer->pan, -1, 1) + 1) * PI / 4);
    float envelope = 1;
    float bend = layer->bend - 1;
    float colour = layer->colour / (2 * PI);
    double phase = 0;
    BandPass filter = {0};
    size_t first = (size_t)lround((double)note->start * buffer->rate);
    for (size_t i = 0; envelope > INAUDIBLE && (buffer->loops || first + i < buffer->count); i++) {
        float time = (float)i / buffer->rate;
        float wobble = layer->vibrato > 0 ? layer->vibrato * sine(time * VIBRATO_HERTZ) : 0;
        float turns = note->hertz * layer->ratio * (1 + bend + wobble) / buffer->rate;
        float value = 0;
        if (layer->noise) {
            value = band_pass(&filter, random_between(random, -1, 1), clamp(turns, 0.001F, 0.45F),
                              layer->resonance);
            /* A tone near half the rate or above would fold back as a false one. */
        } else if (turns < 0.48F) {
            /* Colour is frequency modulation: a second sine pushes the phase about. */
            value = sine(colour > INAUDIBLE ? phase + colour * sine(phase * layer->colour_ratio)
                                            : phase);
        }
        value *= note->level * layer->level * envelope * clamp(time / layer->attack, 0, 1);
        /* In a loop, a note's tail runs on round into the start. */
        float *frame = buffer->frames[(first + i) % buffer->count];
        frame[0] += value * pan.x;
        frame[1] += value * pan.y;
        phase += turns;
        envelope *= time < note->length ? decay : decay * release;
        /* Both end at exactly 0, since numbers that are nearly 0 are slow to compute with. */
        bend = fabsf(bend) > 1e-6F ? bend * glide : 0;
        colour = colour > INAUDIBLE ? colour * colour_decay : 0;
    }
}

/* A filter runs over a loop twice, so that it meets the start in the state that the end left. */
static size_t run_up(const MixBuffer *buffer)
{
    return buffer->loops ? buffer->count : 0;
}

/* A feedback delay network: each echo feeds all the others through a Householder matrix. */
static void add_reverb(MixBuffer *buffer, float level)
{
    static const float delays[ECHO_COUNT] = {0.0297F, 0.0371F, 0.0411F, 0.0437F,
                                             0.0533F, 0.0619F, 0.0683F, 0.0797F};
    float(*lines)[ECHO_CAPACITY] = memory_new(ECHO_COUNT, sizeof *lines);
    float dulled[ECHO_COUNT] = {0};
    float kept[ECHO_COUNT];
    for (int echo = 0; echo < ECHO_COUNT; echo++) {
        kept[echo] = powf(0.001F, delays[echo] / REVERB_SECONDS);
    }
    float dullness = falling(1 / (2 * PI * REVERB_HERTZ), buffer);
    for (size_t i = 0; i < run_up(buffer) + buffer->count; i++) {
        float *frame = buffer->frames[i % buffer->count];
        float sum = 0;
        for (int echo = 0; echo < ECHO_COUNT; echo++) {
            float late = lines[echo][(i - (size_t)(delays[echo] * buffer->rate)) % ECHO_CAPACITY];
            dulled[echo] = mix(late * kept[echo], dulled[echo], dullness);
            sum += dulled[echo];
        }
        for (int echo = 0; echo < ECHO_COUNT; echo++) {
            float in = echo & 2 ? -frame[echo % 2] : frame[echo % 2];
            lines[echo][i % ECHO_CAPACITY] = in + dulled[echo] - sum * 2 / ECHO_COUNT;
        }
        for (int echo = 0; echo < ECHO_COUNT && i >= run_up(buffer); echo++) {
            frame[echo / (ECHO_COUNT / 2)] += dulled[echo] * level / 2;
        }
    }
    free(lines);
}

static void remove_rumble(MixBuffer *buffer)
{
    assert(buffer->count > 0);
    float slowness = falling(1 / (2 * PI * LOWEST_HERTZ), buffer);
    for (int side = 0; side < 2; side++) {
        /* Taking away a slow average is a high-pass filter. */
        float mean = 0;
        for (size_t i = 0; i < run_up(buffer) + buffer->count; i++) {
            float *sample = &buffer->frames[i % buffer->count][side];
            mean = mix(*sample, mean, slowness);
            *sample -= i >= run_up(buffer) ? mean : 0;
        }
    }
}

static void fade_out(MixBuffer *buffer)
{
    size_t count = (size_t)((float)buffer->count * FADE_SHARE);
    for (size_t left = 0; left < count; left++) {
        float gain = (1 - cosf(PI * (float)left / (float)count)) / 2;
        buffer->frames[buffer->count - 1 - left][0] *= gain;
        buffer->frames[buffer->count - 1 - left][1] *= gain;
    }
}

static float sample_of(const MixBuffer *buffer, size_t index, uint8_t channels)
{
    return channels == 2 ? buffer->frames[index / 2][index % 2]
                         : buffer->frames[index][0] + buffer->frames[index][1];
}

static RenderedSound master(const MixBuffer *buffer, const ScoreSound *sound)
{
    uint8_t channels = (uint8_t)sound->channels;
    size_t count = buffer->count * channels;
    float peak = INAUDIBLE;
    for (size_t i = 0; i < count; i++) {
        peak = fmaxf(peak, fabsf(sample_of(buffer, i, channels)));
    }
    float gain = INT16_MAX * powf(10, sound->peak / 20) / peak;
    int16_t *samples = memory_new(count, sizeof *samples);
    for (size_t i = 0; i < count; i++) {
        samples[i] = (int16_t)lrintf(sample_of(buffer, i, channels) * gain);
    }
    return (RenderedSound){samples, buffer->count, (uint32_t)buffer->rate, channels};
}

RenderedSound synth_play(const Score *score, const ScoreSound *sound)
{
    MixBuffer buffer = {.count = (size_t)lroundf(sound->seconds * sound->rate),
                        .rate = roundf(sound->rate),
                        .loops = sound->loops};
    buffer.frames = memory_new(buffer.count, sizeof *buffer.frames);
    Random random = random_seeded(0, 0);
    for (size_t i = 0; i < sound->note_count; i++) {
        const Instrument *instrument = &score->instruments[sound->notes[i].instrument];
        for (size_t layer = 0; layer < instrument->layer_count; layer++) {
            play_layer(&buffer, &sound->notes[i], &instrument->layers[layer], &random);
        }
    }
    add_reverb(&buffer, sound->reverb);
    remove_rumble(&buffer);
    if (!buffer.loops) {
        fade_out(&buffer);
    }
    RenderedSound rendered = master(&buffer, sound);
    free(buffer.frames);
    return rendered;
}
