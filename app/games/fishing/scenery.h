/* The parts of the presentation that come and go with scenes: seabeds, the wave, ambience and
 * music. */
#pragma once

#include "app/games/fishing/world.h"
#include "particles/lib/system.h"

/* What one of the cabinet's slots holds. Any of it may be NULL. */
typedef struct Backdrop {
    const Sprite *seabed;
    const Sprite *wave;
    const Sound *music;
} Backdrop;

typedef struct Scenery {
    Backdrop slots[GAME_SLOTS];
    const Sound *music; /* that is playing */
    EffectHandle ambience;
    EffectHandle foam;
    Frame parts[2]; /* of the old seabed and the new, to either side of the wave */
} Scenery;

/* `group` may be NULL. */
Backdrop backdrop_of(const Assets *group);

/* Whether the pack has every group that the scenes and the wave name, each with what it needs. */
bool scenery_check(const FishingRules *rules, GroupOpener open, void *context, Error *error);

/* Starts the present scene's ambience. */
void scenery_start(Scenery *scenery, const FishingWorld *world, Particles *below);

/* Follows fishing_world_tick(). */
void scenery_tick(Scenery *scenery, const FishingWorld *world, Particles *below, Particles *above,
                  GameEvents *to_cabinet);

/* The seabed; the light that moves on it; and the wave, which goes over the fish. */
void scenery_draw_ground(const Scenery *scenery, const FishingWorld *world, DrawList *out);
void scenery_draw_light(const FishingWorld *world, DrawList *out);
void scenery_draw_wave(const Scenery *scenery, const FishingWorld *world, DrawList *out);
