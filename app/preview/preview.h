/* The fishing game's stage for the artists' tools: its scenes, seats and fish, moved and drawn by
 * the game's own code with a pack's art. It has a still picture of each other game. */
#pragma once

#include "app/games/fishing/world.h"
#include "app/preview/game_still.h"

typedef struct Preview Preview;

/* NULL for both gives the demo pack. It shows the first scene, with six seats. */
Preview *preview_open(const char *pack, const char *keys, Error *error);

/* The same with the groups of `open`, as after preview_use_groups(). */
Preview *preview_open_groups(const char *pack, const char *keys, GroupOpener open, void *context,
                             Error *error);

/* NULL is allowed. */
void preview_close(Preview *preview);

/* From now on it takes each group from `open`, or from its pack where that gives NULL. Call it
 * again whenever those groups have changed; it keeps a share of them. The rules, the sprites and
 * the stills are then new, and the fish are gone. After a failure the old rules stay. */
bool preview_use_groups(Preview *preview, GroupOpener open, void *context, Error *error);

/* It moves with each such call. */
uint32_t preview_revision(const Preview *preview);

/* One of games_at(), made when it is first asked for. NULL if the pack lacks it. */
const GameStill *preview_still(Preview *preview, const GameType *type, Error *error);

/* The pack's species, scenes and paths; its `assets` have the sprites. */
const FishingRules *preview_rules(const Preview *preview);

/* After a failure the old scene stays. */
bool preview_set_scene(Preview *preview, uint32_t scene, Error *error);
uint32_t preview_scene(const Preview *preview);

/* The count must have a layout. It takes away the fish. */
void preview_set_seats(Preview *preview, uint8_t seat_count);
uint8_t preview_seats(const Preview *preview);

/* Sends a species along `path`, as many as arrive together in the game. NULL takes them away. The
 * path must last until the next call. */
void preview_send(Preview *preview, BakedPath *path, uint32_t species);

/* Puts them where they are that long after setting out, which may be earlier than before. */
void preview_swim_to(Preview *preview, float seconds);

/* The layers, from the bottom up. `tick` moves the light on the seabed. */
void preview_draw_ground(Preview *preview, uint64_t tick, DrawList *out);
void preview_draw_fish(const Preview *preview, DrawList *out);
void preview_draw_seats(const Preview *preview, DrawList *out);

/* In place of its own fish, those of another world that has its rules. */
void preview_draw_world(const Preview *preview, const FishingWorld *world, DrawList *out);
