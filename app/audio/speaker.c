#include "app/audio/speaker.h"

#include <SDL.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "common/base/memory.h"
#include "common/base/queue.h"

enum {
    BLOCKS_AHEAD = 1, /* each adds 10 ms from a shot to its sound */
    RETRY_MS = 1000,
    CLOSING_MS = 250,
    STALL_MS = 200,
    BLOCK_MS = BLOCK_TIME / MILLISECONDS(1),
};

struct Speaker {
    Queue *blocks;
    SDL_sem *room;    /* counts the blocks that the queue lacks */
    SDL_sem *ready;   /* and those that it has */
    SDL_sem *closing; /* posted to make the device's thread end */
    SDL_sem *closed;  /* and by it, when it has let the device go */
    _Atomic Micros playing_until;
    atomic_int owners;
};

/* Whose turn it is in SDL's audio driver, of which a process has one. */
static pthread_mutex_t driver_lock = PTHREAD_MUTEX_INITIALIZER;

/* The main thread and the device's thread each own the speaker, and the last to leave frees it. */
static void release(Speaker *speaker)
{
    if (atomic_fetch_sub(&speaker->owners, 1) == 1) {
        queue_free(speaker->blocks);
        SDL_DestroySemaphore(speaker->room);
        SDL_DestroySemaphore(speaker->ready);
        SDL_DestroySemaphore(speaker->closing);
        SDL_DestroySemaphore(speaker->closed);
        free(speaker);
    }
}

/* Runs on SDL's thread. A device may ask for several blocks at once, so a short wait for the mixer
 * does the work of a longer queue without its lag. */
static void feed(void *context, Uint8 *out, int size)
{
    Speaker *speaker = context;
    atomic_store(&speaker->playing_until, clock_now() + MILLISECONDS(STALL_MS));
    SoundBlock block;
    if (size == sizeof block && SDL_SemWaitTimeout(speaker->ready, BLOCK_MS) == 0 &&
        queue_pop(speaker->blocks, &block)) {
        SDL_SemPost(speaker->room);
        memcpy(out, &block, sizeof block);
    } else {
        memset(out, 0, (size_t)size);
    }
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
    /* SDL_InitSubSystem() keeps counts that the main thread shares with no lock; this does not.
     * ALSA prints a page of complaints when it is asked to open a card that it does not have. */
    if (SDL_AudioInit(NULL) != 0 || SDL_GetNumAudioDevices(0) == 0) {
        return 0;
    }
    return SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
}

/* Plays on a device until it is lost. Returns whether the speaker is closing. */
static bool use_device(Speaker *speaker)
{
    bool closing = false;
    SDL_AudioDeviceID device = open_device(speaker);
    if (device != 0) {
        SDL_PauseAudioDevice(device, 0);
        while (!closing && SDL_GetAudioDeviceStatus(device) == SDL_AUDIO_PLAYING) {
            closing = SDL_SemWaitTimeout(speaker->closing, STALL_MS) == 0;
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
        closing = closing || SDL_SemWaitTimeout(speaker->closing, RETRY_MS) == 0;
    }
    SDL_SemPost(speaker->closed);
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
    speaker->room = SDL_CreateSemaphore(BLOCKS_AHEAD);
    speaker->ready = SDL_CreateSemaphore(0);
    speaker->closing = SDL_CreateSemaphore(0);
    speaker->closed = SDL_CreateSemaphore(0);
    speaker->owners = 2;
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
        SDL_SemPost(speaker->closing);
        if (SDL_SemWaitTimeout(speaker->closed, CLOSING_MS) == 0) {
            SDL_QuitSubSystem(SDL_INIT_EVENTS);
        } else {
            on_exit(cut_exit_short, NULL);
        }
        release(speaker);
    }
}

bool speaker_is_playing(const Speaker *speaker)
{
    return clock_now() < atomic_load(&speaker->playing_until);
}

bool speaker_await_room(Speaker *speaker)
{
    return SDL_SemWaitTimeout(speaker->room, BLOCK_MS) == 0;
}

void speaker_give(Speaker *speaker, const SoundBlock *block)
{
    queue_push(speaker->blocks, block);
    SDL_SemPost(speaker->ready);
}
