/* Brings a game onto the table, in one way whatever the reason: the boot, another game or other
 * seats, or loose files that have changed. It has the game's group loaded, makes the game, fills
 * its slots, and puts it in place between two ticks. A game that is running goes on meanwhile. */
#pragma once

#include "app/cabinet/game_plan.h"
#include "app/cabinet/slots.h"
#include "app/faults/alarms.h"
#include "app/theme/theme.h"

/* Of the game that is on its way. */
typedef enum HostState {
    HOST_IDLE,    /* there is none */
    HOST_LOADING, /* its group has been asked for */
    HOST_WAITING, /* its group is there, but not yet the books or the loose files */
    HOST_FILLING, /* it is made, and the groups that it wants first are coming */
    HOST_READY,   /* for game_host_start() */
} HostState;

typedef struct HostedGame {
    GamePlan plan;
    void *game;        /* NULL until it is made */
    LoadedGroup group; /* with no assets while it shares those of the running game */
    Slots slots;
} HostedGame;

/* What the cabinet wants on the table. */
typedef struct GameRequest {
    GamePlan plan; /* its type is NULL while even that is not known */
    bool complete; /* false while only the type is known, which is enough to start loading */
    uint64_t seed;
    uint32_t load; /* N of --load */
    Bytes save_data;
    const char *start; /* of --scene or --level */
} GameRequest;

/* The host uses these, and owns none. */
typedef struct HostParts {
    const Options *options;
    Loader *loader;
    Audio *audio;
    const Theme *theme;
} HostParts;

typedef struct GameHost {
    HostParts parts;
    HostState state;
    HostedGame running; /* with no game, its plan is that of the one awaited */
    HostedGame incoming;
    bool is_reload; /* the incoming game takes up where the running one was */

    /* What has left, until its sounds have died away. Nothing new is begun meanwhile. */
    Slots old_slots;
    Assets *old_group;
    AudioTicket old_ticket;

    Error problem;        /* why an empty table cannot get its game; otherwise empty */
    bool has_failed;      /* to get the first game, at least once */
    uint32_t unavailable; /* a bit for each of games_at() that could not replace the running one */
    Micros retry_at;
    const GameType *reported; /* the last of those that a fault has been raised for */

    Content *content;      /* NULL without --content */
    bool has_new_revision; /* in this tick */
} GameHost;

void game_host_init(GameHost *host, HostParts parts);

/* The audio must have stopped. */
void game_host_close(GameHost *host);

/* Takes over an answer of the loader. */
void game_host_take(GameHost *host, const LoadedGroup *answer, Alarms *alarms, Micros now);

/* Before each tick. */
void game_host_update(GameHost *host, const GameRequest *request, Alarms *alarms, Micros now);

/* In HOST_READY: the incoming game takes the place of the running one. */
void game_host_start(GameHost *host);

/* After each tick of the running game, once its cues have gone to the audio. */
void game_host_end_tick(GameHost *host, Micros now);

/* From 0 to 1, of the incoming game. */
float game_host_progress(const GameHost *host);

/* Of all that the running game was made from, as a recording knows it. */
Digest game_host_digest(const GameHost *host);
