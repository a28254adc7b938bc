#include "app/audio/speaker.h"

#include <SDL.h>
#include <alsa/asoundlib.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "common/base/memory.h"
#include "common/base/queue.h"
#include "common/base/semaphore.h"

enum { BLOCKS_AHEAD = 1 }; /* each adds 10 ms from a shot to its sound */

static const Micros RETRY_TIME = SECONDS(1);
static const Micros CLOSING_TIME = MILLISECONDS(250);
static const Micros STALL_TIME = MILLISECONDS(200);

struct Speaker {
    Queue *blocks;
    sem_t room;    /* counts the blocks that the queue lacks */
    sem_t ready;   /* and those that it has */
    sem_t closing; /* posted to make the device's thread end */
    sem_t closed;  /* and by it, when it has let the device go */
    _Atomic Micros playing_until;
    atomic_int owners;

    Mailbox *choices;  /* of OutputName, to the device's thread */
    Mailbox *lists;    /* of SoundOutputs, from it */
    OutputName chosen; /* that thread's */
};

/* Whose turn it is in SDL's audio driver, of which a process has one. */
static pthread_mutex_t driver_lock = PTHREAD_MUTEX_INITIALIZER;

/* The main thread and the device's thread each own the speaker, and the last to leave frees it. */
static void release(Speaker *speaker)
{
    if (atomic_fetch_sub(&speaker->owners, 1) == 1) {
        queue_free(speaker->blocks);
        mailbox_free(speaker->choices);
        mailbox_free(speaker->lists);
        sem_destroy(&speaker->room);
        sem_destroy(&speaker->ready);
        sem_destroy(&speaker->closing);
        sem_destroy(&speaker->closed);
        free(speaker);
    }
}

/* Runs on SDL's thread. A device may ask for several blocks at once, so a short wait for the mixer
 * does the work of a longer queue without its lag. */
static void feed(void *context, Uint8 *out, int size)
{
    Speaker *speaker = context;
    atomic_store(&speaker->playing_until, clock_now() + STALL_TIME);
    SoundBlock block;
    if (size == sizeof block && semaphore_await(&speaker->ready, BLOCK_TIME) &&
        queue_pop(speaker->blocks, &block)) {
        sem_post(&speaker->room);
        memcpy(out, &block, sizeof block);
    } else {
        memset(out, 0, (size_t)size);
    }
}

/* ALSA would print a page at each try of a card that is not there. The cabinet says it once. */
static void ignore_complaint(const char *file, int line, const char *function, int cause,
                             const char *format, ...)
{
    (void)file, (void)line, (void)function, (void)cause, (void)format;
}

/* Tells the main thread of them, and returns SDL's name for the chosen one, or NULL. SDL keeps its
 * list up to date as devices come and go. */
static const char *list_outputs(Speaker *speaker)
{
    SoundOutputs outputs = {0};
    const char *chosen = NULL;
    const int count = SDL_GetNumAudioDevices(0);
    for (int i = 0; i < count && outputs.count < SOUND_OUTPUT_LIMIT; i++) {
        const char *device = SDL_GetAudioDeviceName(i, 0);
        const OutputName name = output_name_of(device ? device : "");
        if (name.text[0]) {
            outputs.names[outputs.count++] = name;
        }
        if (!chosen && strcmp(name.text, speaker->chosen.text) == 0) {
            chosen = device;
        }
    }
    mailbox_post(speaker->lists, &outputs);
    return chosen;
}

/* 0 if there is none. */
static SDL_AudioDeviceID open_device(Speaker *speaker)
{
    /* With no change allowed, SDL converts to whatever format and block size the device has. */
    SDL_AudioSpec wanted = {.freq = MIXER_RATE,
                            .format = AUDIO_S16SYS,
                            .channels = 2,
                            .samples = BLOCK_FRAMES,
                            .callback = feed,
                            .userdata = speaker};
    /* SDL_InitSubSystem() keeps counts that the main thread shares with no lock; this does not. */
    if (SDL_AudioInit(NULL) != 0) {
        return 0;
    }
    mailbox_take(speaker->choices, &speaker->chosen);
    const char *device = list_outputs(speaker);
    /* The default may be a plug-in of ALSA's, which works though no device is listed. */
    const bool is_default = strcmp(speaker->chosen.text, DEFAULT_OUTPUT) == 0;
    return device || is_default ? SDL_OpenAudioDevice(device, 0, &wanted, NULL, 0) : 0;
}

/* Plays on a device until it is lost or another is chosen. Returns whether the speaker is closing.
 */
static bool use_device(Speaker *speaker)
{
    bool closing = false;
    SDL_AudioDeviceID device = open_device(speaker);
    if (device != 0) {
        SDL_PauseAudioDevice(device, 0);
        while (!closing && SDL_GetAudioDeviceStatus(device) == SDL_AUDIO_PLAYING &&
               !mailbox_take(speaker->choices, &speaker->chosen)) {
            list_outputs(speaker);
            closing = semaphore_await(&speaker->closing, STALL_TIME);
        }
        SDL_CloseAudioDevice(device);
        atomic_store(&speaker->playing_until, 0);
    }
    /* Starting afresh each time also finds a sound server that came up after us. */
    SDL_AudioQuit();
    return closing;
}

static int keep_device(void *context)
{
    Speaker *speaker = context;
    for (bool closing = false; !closing;) {
        /* An earlier speaker may be stuck in the driver. Waiting for it would make this one stuck
         * too. */
        if (pthread_mutex_trylock(&driver_lock) == 0) {
            closing = use_device(speaker);
            pthread_mutex_unlock(&driver_lock);
        }
        closing = closing || semaphore_await(&speaker->closing, RETRY_TIME);
    }
    sem_post(&speaker->closed);
    release(speaker);
    return 0;
}

Speaker *speaker_start(void)
{
    /* The audio driver posts events, so their queue must not come or go under it. */
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_InitSubSystem(SDL_INIT_EVENTS);
    SDL_EventState(SDL_AUDIODEVICEADDED, SDL_IGNORE);
    SDL_EventState(SDL_AUDIODEVICEREMOVED, SDL_IGNORE);

    Speaker *speaker = memory_new(1, sizeof *speaker);
    speaker->blocks = queue_new(BLOCKS_AHEAD, sizeof(SoundBlock));
    sem_init(&speaker->room, 0, BLOCKS_AHEAD);
    sem_init(&speaker->ready, 0, 0);
    sem_init(&speaker->closing, 0, 0);
    sem_init(&speaker->closed, 0, 0);
    speaker->owners = 2;
    speaker->choices = mailbox_new(sizeof(OutputName));
    speaker->lists = mailbox_new(sizeof(SoundOutputs));
    speaker->chosen = (OutputName){DEFAULT_OUTPUT};
    snd_lib_error_set_handler(ignore_complaint);
    /* Not a Worker: that has to be joined, and this may never end. */
    SDL_Thread *thread = SDL_CreateThread(keep_device, "sound device", speaker);
    if (!thread) {
        abort();
    }
    SDL_DetachThread(thread);
    return speaker;
}

/* What exit() does next, flushing every stream and unloading libraries, would wait for a driver
 * that is still stuck. */
static void cut_exit_short(int status, void *unused)
{
    (void)unused;
    if (pthread_mutex_trylock(&driver_lock) != 0) {
        fflush(stdout);
        _exit(status);
    }
    pthread_mutex_unlock(&driver_lock);
}

void speaker_stop(Speaker *speaker)
{
    if (speaker) {
        sem_post(&speaker->closing);
        if (semaphore_await(&speaker->closed, CLOSING_TIME)) {
            SDL_QuitSubSystem(SDL_INIT_EVENTS);
        } else {
            on_exit(cut_exit_short, NULL);
        }
        release(speaker);
    }
}

void speaker_choose(Speaker *speaker, const OutputName *name)
{
    mailbox_post(speaker->choices, name);
}

void speaker_list_outputs(Speaker *speaker, SoundOutputs *outputs)
{
    mailbox_take(speaker->lists, outputs);
}

bool speaker_is_playing(const Speaker *speaker)
{
    return clock_now() < atomic_load(&speaker->playing_until);
}

bool speaker_await_room(Speaker *speaker)
{
    return semaphore_await(&speaker->room, BLOCK_TIME);
}

void speaker_give(Speaker *speaker, const SoundBlock *block)
{
    queue_push(speaker->blocks, block);
    sem_post(&speaker->ready);
}
