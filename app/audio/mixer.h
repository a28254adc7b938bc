/* Turns cues into 48 kHz stereo. It knows no clock and no device: the same calls give the same
 * samples. One thread may give it cues while another mixes; neither locks or allocates. */
#pragma once

#include "app/audio/cue.h"
#include "app/audio/limiter.h"

enum {
    MIXER_RATE = 48000,
    MIXER_VOICES = 32,
    MIXER_STEP = LIMITER_STEP, /* frames; it mixes whole steps, and its output lags by one */
    MIXER_CUE_LIMIT = 256,     /* that may wait for the next mix */
    MIXER_RELEASE_LIMIT = 16,  /* that may be under way */
    MIXER_CROSS_FADE = MIXER_RATE,
};

typedef struct Mixer Mixer;

Mixer *mixer_new(void);
void mixer_free(Mixer *mixer);

/* The cue starts with the next mix, or is dropped if the queue is full. When all voices are busy it
 * takes the one of lowest priority that is nearest its end, unless all outrank it. */
void mixer_play(Mixer *mixer, const SoundCue *cue);

/* Only the last of these before a mix counts, and none is lost to a full queue. Music has voices of
 * its own. A cue with no sound fades to silence. */
void mixer_play_music(Mixer *mixer, const SoundCue *cue);
void mixer_set_volume(Mixer *mixer, float volume);

/* Fades the music out, or back in. It keeps its place meanwhile. */
void mixer_mute_music(Mixer *mixer, bool muted);

/* Asks it to let go of every Sound that lies in `span`, which must get no further cue. Those that
 * are playing run to their end, and music fades out. Releases finish in the order of asking. */
void mixer_release(Mixer *mixer, Bytes span);

/* How many have finished. Any thread may ask. */
uint64_t mixer_released(const Mixer *mixer);

/* Writes `frames`, a multiple of MIXER_STEP, as left and right in turn. */
void mixer_mix(Mixer *mixer, int16_t *samples, size_t frames);
