#include "app/audio/audio.h"

#include <stdlib.h>
#include <string.h>

#include "app/audio/speaker.h"
#include "app/audio/wav_writer.h"
#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/base/tick.h"
#include "common/base/worker.h"

enum { TICK_FRAMES = MIXER_RATE / TICKS_PER_SECOND };

/* After a longer gap, such as a suspend, the mix goes on from where it was and does not catch up.
 */
static const Micros LONGEST_CATCH_UP = SECONDS(1);

struct Audio {
    Mixer *mixer;
    WavWriter *wav;   /* NULL if nothing is recorded */
    Speaker *speaker; /* NULL unless the mode is AUDIO_DEVICE */
    Worker *worker;   /* NULL if the mode is AUDIO_VIRTUAL */
    Micros next_due;  /* of a block, while no device sets the pace; the worker's own */
    AudioTicket last_ticket;
    OutputName chosen;
    SoundOutputs outputs;
};

static void mix_and_record(Audio *audio, int16_t *samples, size_t frames)
{
    mixer_mix(audio->mixer, samples, frames);
    if (audio->wav) {
        wav_writer_add(audio->wav, samples, frames);
    }
}

/* A device sets the pace while it plays. Otherwise the clock does, and the sound goes unheard, so
 * that music keeps its place and no cue waits to burst out later. */
static void mix_turn(void *context)
{
    Audio *audio = context;
    SoundBlock block;
    if (audio->speaker && speaker_is_playing(audio->speaker)) {
        if (speaker_await_room(audio->speaker)) {
            mix_and_record(audio, block.samples, BLOCK_FRAMES);
            speaker_give(audio->speaker, &block);
            audio->next_due = clock_now() + BLOCK_TIME;
        }
        return;
    }
    clock_sleep_until(audio->next_due);
    mix_and_record(audio, block.samples, BLOCK_FRAMES);
    Micros now = clock_now();
    audio->next_due =
        (now - audio->next_due > LONGEST_CATCH_UP ? now : audio->next_due) + BLOCK_TIME;
}

Audio *audio_start(const AudioOptions *options, Error *error)
{
    WavWriter *wav = NULL;
    if (options->wav_path) {
        wav = wav_writer_open(options->wav_path, MIXER_RATE, 2, error);
        if (!wav) {
            return NULL;
        }
    }
    Audio *audio = memory_new(1, sizeof *audio);
    *audio = (Audio){
        .mixer = mixer_new(), .wav = wav, .next_due = clock_now(), .chosen = {DEFAULT_OUTPUT}};
    if (options->mode == AUDIO_DEVICE) {
        audio->speaker = speaker_start();
    }
    if (options->mode != AUDIO_VIRTUAL) {
        audio->worker = worker_start("mixer", mix_turn, audio);
    }
    return audio;
}

bool audio_stop(Audio *audio, Error *error)
{
    if (!audio) {
        return true;
    }
    worker_stop(audio->worker);
    speaker_stop(audio->speaker);
    bool ok = !audio->wav || wav_writer_close(audio->wav, error);
    mixer_free(audio->mixer);
    free(audio);
    return ok;
}

void audio_play(Audio *audio, const SoundCue *cue)
{
    mixer_play(audio->mixer, cue);
}

void audio_play_music(Audio *audio, const SoundCue *cue)
{
    mixer_play_music(audio->mixer, cue);
}

/* With nowhere for the sound to go, mixing it would only slow a simulation down. */
static bool is_mixed(const Audio *audio)
{
    return audio->worker || audio->wav;
}

AudioTicket audio_release(Audio *audio, Bytes span)
{
    if (is_mixed(audio)) {
        mixer_release(audio->mixer, span);
        audio->last_ticket++;
    }
    return audio->last_ticket;
}

bool audio_has_released(const Audio *audio, AudioTicket ticket)
{
    return mixer_released(audio->mixer) >= ticket;
}

void audio_set_volume(Audio *audio, float volume)
{
    mixer_set_volume(audio->mixer, volume);
}

void audio_mute_music(Audio *audio, bool muted)
{
    mixer_mute_music(audio->mixer, muted);
}

void audio_tick(Audio *audio)
{
    if (!audio->worker && is_mixed(audio)) {
        int16_t samples[2 * TICK_FRAMES];
        mix_and_record(audio, samples, TICK_FRAMES);
    }
}

void audio_choose_output(Audio *audio, const char *name)
{
    if (audio->speaker && strcmp(audio->chosen.text, name) != 0) {
        text_copy(audio->chosen.text, sizeof audio->chosen.text, name);
        speaker_choose(audio->speaker, &audio->chosen);
    }
}

const SoundOutputs *audio_outputs(Audio *audio)
{
    if (audio->speaker) {
        speaker_list_outputs(audio->speaker, &audio->outputs);
    }
    return &audio->outputs;
}

bool audio_lacks_device(const Audio *audio)
{
    return audio->speaker && !speaker_is_playing(audio->speaker);
}

bool audio_is_heard(const Audio *audio)
{
    return audio->speaker && speaker_is_playing(audio->speaker);
}
