#include "app/games/shared/game.h"

#include <assert.h>

void game_events_add(GameEvents *events, GameEvent event)
{
    if (event.kind == GAME_SOUND && events->count >= GAME_EVENT_LIMIT / 2) {
        return;
    }
    assert(events->count < GAME_EVENT_LIMIT);
    events->items[events->count++] = event;
}
