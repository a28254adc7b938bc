/* One scene of fishing with nobody playing, which can be wound to any moment. Fish cannot swim
 * backwards, so it keeps copies of the sea along the way, and swims on from the nearest. */
#pragma once

#include "app/games/fishing/world.h"

enum { REEL_KEY_LIMIT = 256 };

typedef struct ReelSetup {
    uint32_t scene;
    uint8_t seat_count;
    uint64_t seed;
    bool only_waves; /* leave out the formation and the cast */
} ReelSetup;

/* Zeroed, it is closed. It must stay where it is. */
typedef struct SceneReel {
    ReelSetup setup;
    FishingWorld world; /* as it is at `tick` */
    uint32_t tick;
    uint32_t length;
    uint32_t key_ticks;       /* between two copies */
    Sea keys[REEL_KEY_LIMIT]; /* each with fish of its own, and the world's grid */
    uint32_t key_count;
} SceneReel;

/* The rules must outlast its use, but not its closing. It closes what was open. */
void scene_reel_open(SceneReel *reel, const FishingRules *rules, ReelSetup setup);
void scene_reel_close(SceneReel *reel);

/* To that tick of the scene's clock, or to its last. The boss's fight is left out. */
void scene_reel_seek(SceneReel *reel, uint32_t tick);
