/* Keeps a game's slots filled with the groups that it wants, as game.h promises. The loader's
 * thread loads and frees them, so nothing here waits or allocates.
 *
 * A group is known by its name, so one that moves to another slot is not loaded again. Call all of
 * this between frames: a draw list must be drawn before the next call, and a GPU keeps copies. */
#pragma once

#include "app/assets/loader.h"
#include "app/assets/reload/content.h"
#include "app/audio/audio.h"
#include "app/games/shared/game.h"

/* Room for each slot's group, and for as many again whose sounds are dying away. */
enum { SLOT_GROUP_LIMIT = 2 * GAME_SLOTS };

#define SLOTS_ASK_AGAIN_AFTER SECONDS(10)

typedef enum GroupState {
    GROUP_UNUSED,
    GROUP_TO_ASK,
    GROUP_ASKED,
    GROUP_HELD,
    GROUP_FADING,
} GroupState;

typedef struct SlotGroup {
    GroupState state;
    Name name;
    Assets *assets;
    Micros ask_at;
    uint32_t failures;
    Error error; /* of the last */
    AudioTicket ticket;
} SlotGroup;

/* A zeroed one has no game, and only slots_close() and slots_progress() may be called. */
typedef struct Slots {
    Loader *loader;
    Audio *audio;
    const GameType *type;
    void *game;
    const Content *content; /* whose groups stand in for the pack's; may be NULL */
    SlotGroup groups[SLOT_GROUP_LIMIT];
    const Assets *handed[GAME_SLOTS];
    uint8_t wanted; /* a bit for each slot */
    uint8_t loaded; /* as TickInput has it */
} Slots;

/* The slots use these, and do not own them. They have no game yet. */
Slots slots_new(Loader *loader, Audio *audio, const GameType *type, const Content *content);

/* Frees the groups at once, so the game must be gone and the audio stopped. */
void slots_close(Slots *slots);

/* For a game that has just been made. It has been handed nothing yet. With NULL, the updates that
 * follow give every group back. */
void slots_change_game(Slots *slots, void *game);

/* After create(), and after each tick's cues have gone to the audio. */
void slots_update(Slots *slots, Micros now);

/* Takes over an answer of the loader. False if it is the first failure of a group that is still
 * wanted, which is then asked for again and again. */
bool slots_take(Slots *slots, const LoadedGroup *answer, Micros now);

/* Whether the loader has been asked for that group, and has not answered. */
bool slots_await(const Slots *slots, const char *name);

/* Whether it has no group, and is waiting for none. A zeroed one is. */
bool slots_are_empty(const Slots *slots);

static inline bool slots_are_full(const Slots *slots)
{
    return slots->loaded == slots->wanted;
}

/* Why a wanted group is not there, or NULL if none has failed. */
const Error *slots_problem(const Slots *slots);

/* From 0 to 1, of all that is wanted. */
float slots_progress(const Slots *slots);
