/* The sound device, at arm's length. Opening, feeding and closing one can each block for ever, so
 * all that happens on threads of its own, which share only a queue of mixed blocks with the rest.
 */
#pragma once

#include "app/audio/mixer.h"
#include "app/audio/outputs.h"
#include "common/base/clock.h"

enum { BLOCK_FRAMES = 3 * MIXER_STEP };

#define BLOCK_TIME (SECONDS(BLOCK_FRAMES) / MIXER_RATE)

typedef struct SoundBlock {
    int16_t samples[2 * BLOCK_FRAMES];
} SoundBlock;

typedef struct Speaker Speaker;

/* Starts to look for the default device, and looks again whenever it has none. For the main thread.
 * SDL has one audio driver, so while an earlier speaker is stuck in it this one finds nothing. */
Speaker *speaker_start(void);

/* Frees it, or leaves it to free itself if its device does not close soon. For the main thread.
 * NULL is allowed. */
void speaker_stop(Speaker *speaker);

/* From now on it uses that output and no other. These two are for the main thread. */
void speaker_choose(Speaker *speaker, const OutputName *name);

/* Brings `outputs` up to date. */
void speaker_list_outputs(Speaker *speaker, SoundOutputs *outputs);

/* Whether a device has asked for sound lately. Any thread may ask. */
bool speaker_is_playing(const Speaker *speaker);

/* Waits, for at most BLOCK_TIME, until the device wants another block. True if it does, and then
 * speaker_give() must follow. Both are for one thread. */
bool speaker_await_room(Speaker *speaker);
void speaker_give(Speaker *speaker, const SoundBlock *block);
