/* A simulated IO board: the firmware's core, on a simulated panel and EEPROM, at the far end of a
 * transport. It runs on its own thread, or in sim_board_run_until() on a virtual clock. */
#pragma once

#include "common/link/transport.h"
#include "io_board/sim/memory.h"

typedef struct SimBoard SimBoard;

/* Takes `transport` over; `memory` must outlast the board. Its millisecond count starts from `now`,
 * cut to 32 bits. */
SimBoard *sim_board_new(Transport *transport, SimMemory *memory, Micros now);

/* A real board has a supply of its own. So this first lets it run on, with the host silent, until
 * every coin has landed and every count is in its EEPROM. */
void sim_board_free(SimBoard *board);

/* Use one or the other. */
void sim_board_start_thread(SimBoard *board);
void sim_board_run_until(SimBoard *board, Micros now);

/* On a virtual clock, for a board at rest: the time until `now` passes for its millisecond count
 * alone. The firmware times everything in ticks, so it goes on from where it was. */
void sim_board_skip_to(SimBoard *board, Micros now);

/* Does something at the panel, from the board's next millisecond. It never waits, and is false if
 * too many actions are waiting. */
bool sim_board_act(SimBoard *board, SimAction action);

/* Whether every coin has landed and every count is in the EEPROM and on the meters. */
bool sim_board_is_settled(const SimBoard *board);

/* What its lamps and strip show. It is for one thread, and lasts until the next call. */
const IoLights *sim_board_lights(SimBoard *board);

/* The mechanisms and the lines that drive them. Not while the board runs on its own thread. */
const SimPanel *sim_board_panel(const SimBoard *board);
