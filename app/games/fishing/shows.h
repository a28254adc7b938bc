/* What bosses, weapons and bonus rounds leave on the screen beyond the world's own state: effects,
 * news, and weapons on their way to a seat. */
#pragma once

#include "app/games/fishing/presentation.h"

enum {
    NEWS_TICKS = 2 * TICKS_PER_SECOND,
    MOMENT_TICKS = 24,

    /* Of a victory. The boss dies, and then its card opens and the counters roll. */
    VICTORY_CARD_TICKS = 36,
    VICTORY_ROLL_TICKS = 150,
};

/* Follows fishing_presentation_tick(). */
void shows_tick(FishingPresentation *presentation, const FishingWorld *world,
                GameEvents *to_cabinet);

/* What a counter of a victory shows of a seat's share. */
uint32_t shows_rolled_share(const Fight *fight, uint8_t seat);
