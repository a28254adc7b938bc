/* The cabinet's sound: a mixer on its own thread, feeding a sound device if there is one, and a WAV
 * file if one is asked for. For the main thread only, which it never makes wait for a device. */
#pragma once

#include "app/audio/cue.h"
#include "app/audio/outputs.h"
#include "common/base/error.h"

typedef enum AudioMode {
    AUDIO_DEVICE,    /* silent while there is no device, and picks one up when it appears */
    AUDIO_NO_DEVICE, /* on the real clock */
    AUDIO_VIRTUAL,   /* no device and no thread: time passes in audio_tick() */
} AudioMode;

typedef struct AudioOptions {
    AudioMode mode;
    const char *wav_path; /* where to record the mix, or NULL */
} AudioOptions;

typedef struct Audio Audio;

/* NULL only if the WAV file cannot be made. Call it after the window is open, if there is to be
 * one: SDL's hints must not be set while another thread reads them. */
Audio *audio_start(const AudioOptions *options, Error *error);

/* Frees it; NULL is allowed. A stalled device is given a quarter of a second and then left behind,
 * so do not call SDL_Quit(), which would wait for it; if it is still stuck at exit(), no stream but
 * standard output is flushed. False if the WAV file could not be written.
 */
bool audio_stop(Audio *audio, Error *error);

/* Starts a sound, which must last until it is released or the audio stops. A cue with no sound is
 * ignored, and so are any past the first few hundred in a hundredth of a second. */
void audio_play(Audio *audio, const SoundCue *cue);

/* Fades from the present music to a loop of `cue->sound`, or to silence if that is NULL. If it is
 * playing already, it goes on from where it is at the cue's volume. */
void audio_play_music(Audio *audio, const SoundCue *cue);

typedef uint64_t AudioTicket;

/* Begins to let go of every Sound that lies in `span`, as mixer_release() does, and under its
 * limit. They may be freed once audio_has_released() is true of the ticket, which needs no device.
 */
AudioTicket audio_release(Audio *audio, Bytes span);
bool audio_has_released(const Audio *audio, AudioTicket ticket);

/* From 0 to 1, as at the start. */
void audio_set_volume(Audio *audio, float volume);

/* Fades the music out, or back in. It keeps its place meanwhile, and other sounds go on. */
void audio_mute_music(Audio *audio, bool muted);

/* Call it after each tick's cues. In AUDIO_VIRTUAL it mixes that tick, 800 frames, into the WAV
 * file; otherwise it does nothing. */
void audio_tick(Audio *audio);

/* Plays only on the output of that name from now on. It may be called in every tick. */
void audio_choose_output(Audio *audio, const char *name);

/* Those that the PC has. They last until the next call. */
const SoundOutputs *audio_outputs(Audio *audio);

/* Whether the sound is meant for a device, and none is taking it. */
bool audio_lacks_device(const Audio *audio);

/* Whether a device is taking the sound at present. */
bool audio_is_heard(const Audio *audio);
