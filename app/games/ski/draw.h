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
                    const Transform *transform);

/* A table of one seat has room for the sky and the records beside its lane. */
void ski_draw_margins(const SkiWorld *world, const Transform *stage);

/* The boxes that touch, for the debug overlay. */
void ski_draw_boxes(const Descent *descent, const Transform *lane);
