/* One creature close up, with the circles by which it is hit. */
#pragma once

#include "app/games/fishing/fish.h"
#include "common/ui/viewport.h"

/* `tick` moves its tail. */
void creature_card_show(Ui *ui, Rect area, const Species *species, uint32_t tick,
                        bool with_circles);

/* A circle on the stage. */
void creature_draw_circle(Ui *ui, Vec2 centre, float radius, Colour colour);
