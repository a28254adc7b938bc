/* The form of a level of the bubble shooter: all but its name and its board's cells. */
#pragma once

#include "app/games/bubbles/rules.h"
#include "tools/editors/studio/studio.h"

/* Cuts its rows from the top of `*column`. True when it has changed the level. */
bool bubble_form_show(Studio *studio, const BubblesArt *art, BubblesLevel *level, Rect *column);
