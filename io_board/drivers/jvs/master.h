/* The master of one JVS chain: it finds the boards, polls them in turn, and moves their coins. It
 * has no thread and no clock of its own, and only jvs_master_wait() blocks. */
#pragma once

#include "common/link/transport.h"
#include "io_board/device.h"
#include "io_board/drivers/jvs/board.h"
#include "io_board/drivers/jvs/switches.h"

typedef struct JvsState {
    DeviceState state;
    Error problem;
    DeviceTraffic traffic;
    uint8_t seat_limit; /* the last seat that has a player, if the boards have too few */
    JvsSwitches switches;
    uint16_t accepting;
    uint16_t stuck;
    bool testing;

    bool cleared; /* the boards hold nothing that new books may not have */
    /* Since the master was made. */
    uint32_t coins[SEAT_LIMIT];
    uint32_t refused[SEAT_LIMIT];
    uint32_t tested[SEAT_LIMIT];
} JvsState;

typedef struct JvsMaster JvsMaster;

/* It takes the port over. */
JvsMaster *jvs_master_new(const JvsConfig *config, Transport *port);
void jvs_master_free(JvsMaster *master);

/* The outputs lapse unless they are repeated. */
void jvs_master_order(JvsMaster *master, const JvsOrders *orders, Micros now);

/* Makes them lapse at once. */
void jvs_master_switch_off(JvsMaster *master);

/* Whether every board that can be reached has confirmed that. */
bool jvs_master_is_off(const JvsMaster *master);

/* Does what is due. True if the state may have changed. */
bool jvs_master_step(JvsMaster *master, Micros now);

/* Until the next step is due, on the real clock, but never for long. */
void jvs_master_wait(const JvsMaster *master);

const JvsState *jvs_master_state(const JvsMaster *master);
