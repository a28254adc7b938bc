/* The games' part of the cabinet: which game is wanted, bringing it on, and its ticks. */
#pragma once

#include "app/cabinet/chooser.h"
#include "app/cabinet/game_run.h"
#include "app/cabinet/money_flow.h"

/* How long a game's farewell has the table, after the last seat has stopped playing. */
enum { TABLE_REST_TICKS = 5 * TICKS_PER_SECOND };

typedef struct GameTable {
    GameHost host;
    GameRun run;
    Chooser chooser;
    uint32_t games_started;
    uint32_t busy_ticks; /* until the table is at rest */
} GameTable;

/* For a zeroed table. It opens the recording or the replay.
 * Close it whether or not this succeeds. */
bool game_table_open(GameTable *table, const Options *options, Error *error);

/* Before the first tick. If the game is known already, it starts loading. */
void game_table_begin(GameTable *table, HostParts parts, const MoneyFlow *money, Alarms *alarms,
                      Micros now);

/* The audio must have stopped. False if the recording could not be saved. */
bool game_table_close(GameTable *table, Error *error);

/* Before each tick: works towards the game that is wanted, and tells the till when one comes on.
 * The first stays until the cabinet `may_change` it. False if a replay cannot be played. */
bool game_table_update(GameTable *table, MoneyFlow *money, bool may_change, Alarms *alarms,
                       Micros now, Error *error);

/* One tick of the running game. False if it differs from the replay. */
bool game_table_tick(GameTable *table, MoneyFlow *money, const TickInput *input, Error *error);

/* Whether nobody has been in a game for a while. */
static inline bool game_table_is_at_rest(const GameTable *table)
{
    return table->busy_ticks == 0;
}

/* Whether any seat is in a game, or a burn-in runs. */
bool game_table_is_played(const GameTable *table);
bool game_table_is_burn_in(const GameTable *table);
