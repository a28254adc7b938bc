#include "app/games/shared/game.h"

#include <assert.h>

void game_events_add(GameEvents *events, GameEvent event)
{
    if ((event.kind == GAME_SOUND || event.kind == GAME_LIGHT) &&
        events->count >= GAME_EVENT_LIMIT / 2) {
        return;
    }
    assert(events->count < GAME_EVENT_LIMIT);
    events->items[events->count++] = event;
}

void game_ask(GameEvents *events, GameEventKind kind, uint8_t seat, uint32_t amount)
{
    game_events_add(events, (GameEvent){.kind = kind, .seat = seat, .amount = amount});
}

void game_light(GameEvents *events, uint8_t seat, LightCue cue)
{
    if (cue.pattern != LIGHT_NONE) {
        game_events_add(events, (GameEvent){.kind = GAME_LIGHT, .seat = seat, .light = cue});
    }
}

uint32_t difficulty_percent(Difficulty difficulty, uint32_t easy, uint32_t hard)
{
    const uint32_t percents[DIFFICULTY_COUNT] = {
        [DIFFICULTY_EASY] = easy, [DIFFICULTY_NORMAL] = 100, [DIFFICULTY_HARD] = hard};
    return percents[difficulty];
}
