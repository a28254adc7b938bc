/* Edits to a fight, a formation or a round that take more than one key. */
#pragma once

#include "tools/editors/studio/creature_edits.h"

#define PHASE_ITEM ((Item){"fishing", "data/bosses.ini", "phase", .number = 0})
#define ATTACK_ITEM ((Item){"fishing", "data/bosses.ini", "attack", .number = 0})

/* Gives the species a copy of the fight of `*boss`, with phases of its own, and the size and worth
 * of that boss if it is none yet. `*boss` is then the new one. */
bool boss_add(Studio *studio, const char *species, Item *boss, Error *error);

/* A copy of its last phase, which begins at half of that one's health. */
bool boss_add_phase(Studio *studio, const Item *boss, Item *phase, Error *error);

/* Gives the item the further key that one of its choices needs, if it lacks that. */
void show_complete(Studio *studio, const Preview *preview, const Item *item);
