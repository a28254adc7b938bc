/* What every game with lanes shows alike, over pictures of its own. Its words are in words/. */
#pragma once

#include "app/games/shared/lanes.h"
#include "app/games/shared/offer.h"
#include "app/games/shared/ranking.h"
#include "app/games/shared/transform.h"
#include "particles/lib/system.h"

/* The transform of a lane, with its origin in the middle. `stage` is one of the whole stage. */
Transform lane_ui_lane(const Transform *stage, const Lane *lane);

/* How to fire an effect at a point of the lane, turned and scaled with it. */
Firing lane_ui_firing(const Lane *lane, Vec2 at, Colour tint);

/* Each seat's credits, tickets and shots, or what it should do next. `panel` has a frame for each
 * seat, 420 by 66 above its pivot, with wells 84 wide at x = ±156 and one of 208 between them.
 * `shots` is what the game calls them, or NULL to show only the purse's points. */
void lane_ui_purses(const Transform *stage, const Lanes *lanes, const TickInput *input,
                    const Sprite *panel, const char *shots);

/* The word of `key` across a card: as a heading, and as a line of small print. */
void lane_ui_say(const Transform *transform, const char *key, float y, float size, Colour colour);
void lane_ui_hint(const Transform *transform, const char *key, float y);

/* To press fire, or how many coins a credit still takes. */
Phrase lane_ui_how_to_pay(const Translations *words, const Purse *purse);

/* Each of these fills a card of 360 by 400 round the transform's origin. */
void lane_ui_call(const Transform *card, const Lane *lane); /* for one that is LANE_OFFERED */
void lane_ui_offer(const Transform *card, const ContinueOffer *offer, const Purse *purse);
/* `today_place` shows if there is no `place` of all time. */
void lane_ui_initials(const Transform *card, const Initials *initials, uint32_t score,
                      uint32_t place, uint32_t today_place);
/* The same with no heading, above y = -80. */
void lane_ui_letters(const Transform *card, const Initials *initials);
/* The place `marked`, from 1, stands out. */
void lane_ui_ranking(const Transform *card, const Ranking *ranking, uint32_t marked);
