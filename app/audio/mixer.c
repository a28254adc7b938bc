#include "app/audio/mixer.h"

#include <assert.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "common/base/memory.h"
#include "common/base/queue.h"

enum {
    POSITION_BITS = 32, /* of fraction */
    MUSIC_VOICES = 2,
    FULL_SCALE = 32768,
};

static const float LOUDEST_CUE = 8;
static const float PITCH_RANGE = 16;

typedef struct Voice {
    const Sound *sound; /* NULL while the voice is free */
    uint64_t position;  /* in the sound's frames */
    uint64_t advance;   /* for each frame of the mix */
    float sides[2];     /* the gains of left and right */
    float level;        /* which moves towards `wanted` by at most `slew` a step */
    float wanted;
    float slew;
    uint8_t priority;
    bool loops;
    bool has_looped;
} Voice;

struct Mixer {
    Queue *cues;
    Mailbox *next_music;
    Mailbox *next_volume;
    Queue *releases; /* of Bytes */
    _Atomic uint64_t released;
    atomic_bool muted;

    Voice voices[MIXER_VOICES];
    Voice music[MUSIC_VOICES];         /* the present music, and the one before as it fades */
    Voice displaced[MIXER_VOICES + 1]; /* each fades out over one step, so as not to click */
    size_t displaced_count;
    bool releasing;
    Bytes release;
    Limiter limiter;
    float volume;
    float wanted_volume;
    float music_fade; /* how far the music has faded, from 0 to 1 */
};

Mixer *mixer_new(void)
{
    Mixer *mixer = memory_new(1, sizeof *mixer);
    mixer->cues = queue_new(MIXER_CUE_LIMIT, sizeof(SoundCue));
    mixer->next_music = mailbox_new(sizeof(SoundCue));
    mixer->next_volume = mailbox_new(sizeof(float));
    mixer->releases = queue_new(MIXER_RELEASE_LIMIT, sizeof(Bytes));
    mixer->volume = 1;
    mixer->wanted_volume = 1;
    return mixer;
}

void mixer_free(Mixer *mixer)
{
    if (mixer) {
        queue_free(mixer->cues);
        mailbox_free(mixer->next_music);
        mailbox_free(mixer->next_volume);
        queue_free(mixer->releases);
        free(mixer);
    }
}

void mixer_play(Mixer *mixer, const SoundCue *cue)
{
    queue_push(mixer->cues, cue);
}

void mixer_play_music(Mixer *mixer, const SoundCue *cue)
{
    mailbox_post(mixer->next_music, cue);
}

void mixer_release(Mixer *mixer, Bytes span)
{
    const bool queued = queue_push(mixer->releases, &span);
    assert(queued);
}

uint64_t mixer_released(const Mixer *mixer)
{
    return atomic_load(&mixer->released);
}

/* One NaN would stay in the limiter for good. */
static float within(float value, float low, float high)
{
    return clamp(isnan(value) ? 0 : value, low, high);
}

void mixer_set_volume(Mixer *mixer, float volume)
{
    volume = within(volume, 0, 1);
    mailbox_post(mixer->next_volume, &volume);
}

void mixer_mute_music(Mixer *mixer, bool muted)
{
    atomic_store(&mixer->muted, muted);
}

/* A free voice if the cue has nothing to play. */
static Voice voice_of(const SoundCue *cue)
{
    const Sound *sound = cue->sound;
    if (!sound || sound->frame_count == 0) {
        return (Voice){0};
    }
    assert(sound->rate > 0 && (sound->channels == 1 || sound->channels == 2));
    double pitch = cue->pitch > 0 ? clamp(cue->pitch, 1 / PITCH_RANGE, PITCH_RANGE) : 1;
    float volume = within(cue->volume, 0, LOUDEST_CUE);
    /* Equal power wherever it stands. A stereo sound is already spread over both sides. */
    Vec2 pan = vec2_from_angle((within(cue->pan, -1, 1) + 1) * PI / 4);
    pan = vec2_scale(pan, sqrtf(sound->channels) / FULL_SCALE);
    return (Voice){
        .sound = sound,
        .advance = (uint64_t)(pitch * sound->rate / MIXER_RATE * (1ULL << POSITION_BITS)),
        .sides = {pan.x, pan.y},
        .level = volume,
        .wanted = volume,
        .priority = cue->priority,
    };
}

/* The frame at which it stops, or goes back. */
static uint32_t end_frame_of(const Voice *voice)
{
    const Sound *sound = voice->sound;
    return voice->loops && sound->loop_end > 0 ? sound->loop_end : sound->frame_count;
}

static uint64_t end_of(const Voice *voice)
{
    return (uint64_t)end_frame_of(voice) << POSITION_BITS;
}

/* Less is sooner taken: a free voice, then by priority, then by the frames that it has left. */
static uint64_t worth(const Voice *voice)
{
    if (!voice->sound) {
        return 0;
    }
    return (voice->priority + 1ULL) << 55 | (end_of(voice) - voice->position) / voice->advance;
}

static void displace(Mixer *mixer, const Voice *voice)
{
    /* A voice that has not been heard yet can go without a fade. */
    if (voice->sound && voice->position > 0) {
        assert(mixer->displaced_count < COUNT_OF(mixer->displaced));
        Voice *leaving = &mixer->displaced[mixer->displaced_count++];
        *leaving = *voice;
        leaving->wanted = 0;
        leaving->slew = voice->level;
    }
}

static void start_cue(Mixer *mixer, const SoundCue *cue)
{
    Voice voice = voice_of(cue);
    Voice *least = &mixer->voices[0];
    for (size_t i = 1; i < MIXER_VOICES && least->sound; i++) {
        if (worth(&mixer->voices[i]) < worth(least)) {
            least = &mixer->voices[i];
        }
    }
    if (voice.sound && voice.level > 0 && (!least->sound || least->priority <= voice.priority)) {
        displace(mixer, least);
        *least = voice;
    }
}

static void fade_to(Voice *voice, float level)
{
    voice->wanted = level;
    voice->slew = fabsf(level - voice->level) * MIXER_STEP / MIXER_CROSS_FADE;
}

static void start_music(Mixer *mixer, const SoundCue *cue)
{
    Voice voice = voice_of(cue);
    /* The same music goes on from where it is, and only its volume changes. */
    if (voice.sound != mixer->music[0].sound) {
        /* Music that is still fading from an earlier change loses its voice. Muted, it needs no
         * fade. */
        if (mixer->music_fade < 1) {
            displace(mixer, &mixer->music[1]);
        }
        mixer->music[1] = mixer->music[0];
        fade_to(&mixer->music[1], 0);
        mixer->music[0] = voice;
        mixer->music[0].level = 0;
        mixer->music[0].loops = true;
    }
    fade_to(&mixer->music[0], voice.wanted);
}

static float sample_at(const Voice *voice, int64_t frame, int channel)
{
    const Sound *sound = voice->sound;
    const int64_t start = sound->loop_start;
    const int64_t end = end_frame_of(voice);
    if (frame < (voice->has_looped ? start : 0) || frame >= end) {
        if (!voice->loops || (frame < 0 && start > 0)) {
            return 0;
        }
        frame = start + (frame - start + end - start) % (end - start);
    }
    return sound->samples[frame * sound->channels + channel];
}

/* A Catmull-Rom curve through the four nearest samples: a straight line would make low rates hiss.
 */
static float interpolate(const Voice *voice, int channel)
{
    int64_t frame = (int64_t)(voice->position >> POSITION_BITS);
    float t = (float)(uint32_t)voice->position / (float)(1ULL << POSITION_BITS);
    float a = sample_at(voice, frame - 1, channel);
    float b = sample_at(voice, frame, channel);
    float c = sample_at(voice, frame + 1, channel);
    float d = sample_at(voice, frame + 2, channel);
    return b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

static void add_voices(Voice *voices, size_t count, StereoStep *step)
{
    for (Voice *voice = voices; voice < voices + count; voice++) {
        float from = voice->level;
        voice->level = clamp(voice->wanted, from - voice->slew, from + voice->slew);
        for (int i = 0; i < MIXER_STEP && voice->sound; i++) {
            /* The level slides through the step, since a jump would click. */
            float level = mix(from, voice->level, (float)(i + 1) / MIXER_STEP);
            float left = interpolate(voice, 0);
            float right = voice->sound->channels == 2 ? interpolate(voice, 1) : left;
            step->frames[i][0] += left * level * voice->sides[0];
            step->frames[i][1] += right * level * voice->sides[1];
            voice->position += voice->advance;
            if (voice->position >= end_of(voice)) {
                const uint64_t start = (uint64_t)voice->sound->loop_start << POSITION_BITS;
                voice->position = start + (voice->position - start) % (end_of(voice) - start);
                voice->has_looped = true;
                if (!voice->loops) {
                    voice->sound = NULL;
                }
            }
        }
        if (voice->level == 0 && voice->wanted == 0) {
            voice->sound = NULL;
        }
    }
}

/* Into a step that is still silent. */
static void add_music(Mixer *mixer, StereoStep *step)
{
    const float slew = (float)MIXER_STEP / MIXER_CROSS_FADE;
    const float from = mixer->music_fade;
    const float wanted = atomic_load(&mixer->muted) ? 1 : 0;
    const bool playing = mixer->music[0].level > 0 || mixer->music[1].level > 0;
    /* With no music playing there is nothing to fade, so the next starts already muted or not. */
    mixer->music_fade = playing ? clamp(wanted, from - slew, from + slew) : wanted;
    add_voices(mixer->music, COUNT_OF(mixer->music), step);
    for (int i = 0; i < MIXER_STEP; i++) {
        const float gain =
            1 - (playing ? mix(from, mixer->music_fade, (float)(i + 1) / MIXER_STEP) : wanted);
        step->frames[i][0] *= gain;
        step->frames[i][1] *= gain;
    }
}

static void mix_step(Mixer *mixer, int16_t *samples)
{
    StereoStep step = {0};
    add_music(mixer, &step);
    add_voices(mixer->voices, COUNT_OF(mixer->voices), &step);
    add_voices(mixer->displaced, mixer->displaced_count, &step);
    mixer->displaced_count = 0;
    /* The volume comes after the limiter, so that turning it down lowers the loudest moments too.
     */
    limiter_run(&mixer->limiter, &step);
    for (int i = 0; i < MIXER_STEP; i++) {
        float gain =
            mix(mixer->volume, mixer->wanted_volume, (float)(i + 1) / MIXER_STEP) * FULL_SCALE;
        samples[2 * i] = (int16_t)lrintf(step.frames[i][0] * gain);
        samples[2 * i + 1] = (int16_t)lrintf(step.frames[i][1] * gain);
    }
    mixer->volume = mixer->wanted_volume;
}

static bool any_plays_from(const Voice *voices, size_t count, Bytes span)
{
    for (size_t i = 0; i < count; i++) {
        if (voices[i].sound && (uintptr_t)voices[i].sound - (uintptr_t)span.data < span.size) {
            return true;
        }
    }
    return false;
}

void mixer_mix(Mixer *mixer, int16_t *samples, size_t frames)
{
    assert(frames > 0 && frames % MIXER_STEP == 0);
    /* Before the cues, so that all that were given before a release have begun when it is judged.
     */
    mixer->releasing = mixer->releasing || queue_pop(mixer->releases, &mixer->release);
    SoundCue cue;
    for (size_t i = 0; i < MIXER_CUE_LIMIT && queue_pop(mixer->cues, &cue); i++) {
        start_cue(mixer, &cue);
    }
    if (mailbox_take(mixer->next_music, &cue)) {
        start_music(mixer, &cue);
    }
    /* Music loops, and would never end by itself. */
    if (mixer->releasing && any_plays_from(mixer->music, 1, mixer->release)) {
        start_music(mixer, &(SoundCue){0});
    }
    mailbox_take(mixer->next_volume, &mixer->wanted_volume);
    for (size_t done = 0; done < frames; done += MIXER_STEP) {
        mix_step(mixer, samples + 2 * done);
    }
    if (mixer->releasing && !any_plays_from(mixer->voices, MIXER_VOICES, mixer->release) &&
        !any_plays_from(mixer->music, MUSIC_VOICES, mixer->release)) {
        mixer->releasing = false;
        atomic_fetch_add(&mixer->released, 1);
    }
}
