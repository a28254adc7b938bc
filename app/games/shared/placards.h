/* What every game with lanes shows alike, over pictures of its own. The words are in lanes.txt. */
#pragma once

#include "app/games/shared/easel.h"
#include "app/games/shared/lanes.h"
#include "app/games/shared/offer.h"
#include "app/games/shared/ranking.h"

/* The easel of a lane, with its origin in the middle. `stage` is one of the whole stage. */
Easel placard_lane(const Easel *stage, const Lane *lane);

/* Each seat's credits, tickets and shots, or what it should do next. `panel` has a frame for each
 * seat, 420 by 66 above its pivot, with wells 84 wide at x = ±156 and one of 208 between them.
 * `shots` is what the game calls them, or NULL to show the purse's points. */
void placard_purses(const Easel *stage, const Lanes *lanes, const TickInput *input,
                    const Sprite *panel, const char *shots);

/* The word of `key` across a card: as a heading, and as a line of small print. */
void placard_say(const Easel *easel, const char *key, float y, float size, Colour colour);
void placard_hint(const Easel *easel, const char *key, float y);

/* To press fire, or how many coins a credit still takes. */
Phrase placard_how_to_pay(const Translations *words, const Purse *purse);

/* Each of these fills a card of 360 by 400 round the easel's origin. */
void placard_call(const Easel *card, const Lane *lane); /* for one that is LANE_OFFERED */
void placard_offer(const Easel *card, const Offer *offer, const Purse *purse);
void placard_initials(const Easel *card, const Initials *initials, uint32_t score, uint32_t place);
/* The same with no heading, above y = -80. */
void placard_letters(const Easel *card, const Initials *initials);
/* The place `marked`, from 1, stands out. */
void placard_ranking(const Easel *card, const Ranking *ranking, uint32_t marked);
