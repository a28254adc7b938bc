/* Drawing the ski race. It changes nothing. */
#pragma once

#include "app/games/ski/presentation.h"

/* The layers, from the bottom up; the effects lie between the second and the third. */
void ski_draw_slope(const SkiWorld *world, const SkiPresentation *presentation, uint8_t lane,
                    const Transform *transform);
void ski_draw_skier(const Slope *slope, const SlopePresentation *presentation,
                    const Transform *transform);
void ski_draw_overlay(const SkiWorld *world, const SkiPresentation *presentation, uint8_t lane,
                      const Transform *transform);

/* What a lane shows between runs, and while it is free. */
void ski_draw_cards(const SkiWorld *world, const SkiPresentation *presentation, uint8_t lane,
                    const Transform *whole);

/* A table of one seat has room for the sky and the records beside its lane. */
void ski_draw_margins(const SkiWorld *world, const Transform *stage);

/* The boxes that touch, for the debug overlay. */
void ski_draw_boxes(const Descent *descent, const SlopeForm *form, const Transform *lane);

/* The nearest of a race's other skiers, on the slope; and all of them, on the header's bar. */
void ski_draw_rivals(const SkiWorld *world, const SkiPresentation *presentation, uint8_t lane,
                     const Transform *transform);
void ski_draw_field(const Slope *slope, const SlopeForm *form, const Transform *transform);

/* Each is for a card: who waits at the start, and how the race has ended. */
void ski_draw_starters(const SkiWorld *world, const Slope *slope, const Transform *card);
void ski_draw_podium(const Slope *slope, const Transform *card);
