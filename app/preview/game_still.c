#include "app/preview/game_still.h"

#include <stdlib.h>

#include "common/base/memory.h"

/* Long enough for a board or a slope to be laid out. */
enum { SETTLING_TICKS = 50 };

bool game_still_open(GameStill *still, const GameType *type, Assets *group, const Theme *theme,
                     Error *error)
{
    /* In a burn-in no card covers the lane. */
    GameSetup setup = {group, .seed = 1, .seat_count = 1, .load = 1};
    theme_fill_setup(theme, &setup);
    *still = (GameStill){type, group, type->create(&setup, error)};
    if (!still->game) {
        game_still_close(still);
        return false;
    }
    GameEvents *events = memory_new(1, sizeof *events);
    for (int tick = 0; tick < SETTLING_TICKS; tick++) {
        events->count = 0;
        type->tick(still->game, &(TickInput){0}, events);
    }
    free(events);
    return true;
}

void game_still_close(GameStill *still)
{
    if (still->game) {
        still->type->destroy(still->game);
    }
    assets_free(still->group);
    *still = (GameStill){0};
}

void game_still_draw(const GameStill *still, DrawList *out)
{
    still->type->draw(still->game, out);
}
