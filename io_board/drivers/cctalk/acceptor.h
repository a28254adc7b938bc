/* One coin acceptor or note validator, as the bus's thread works it: whether it is there, which of
 * its answers can be trusted, and what the cabinet is to know. */
#pragma once

#include "io_board/device.h"
#include "io_board/drivers/cctalk/session.h"

typedef struct CctalkState {
    DeviceState state;
    Error problem;
    DeviceTraffic traffic;
    bool ready;
    uint16_t accepting;
    uint32_t restarts;
    char care[CCTALK_TEXT_SIZE];
    CctalkTally tally;
} CctalkState;

/* Between the main thread and the bus's. */
typedef struct CctalkPost {
    Mailbox *orders;
    Mailbox *states;
    Queue *unaccounted;
} CctalkPost;

typedef struct CctalkAcceptor CctalkAcceptor;

/* It posts a first state. */
CctalkAcceptor *cctalk_acceptor_new(const CctalkConfig *config, CctalkPost post);
void cctalk_acceptor_free(CctalkAcceptor *acceptor);

const CctalkConfig *cctalk_acceptor_config(const CctalkAcceptor *acceptor);
bool cctalk_acceptor_is_present(const CctalkAcceptor *acceptor);

/* At every step of the bus. */
void cctalk_acceptor_take_orders(CctalkAcceptor *acceptor, Micros now);

/* False if it has nothing to ask now. `*patience` is how long the answer may take. */
bool cctalk_acceptor_ask(CctalkAcceptor *acceptor, Micros now, CctalkRequest *request,
                         Micros *patience);

/* How that exchange ended. */
void cctalk_acceptor_hear(CctalkAcceptor *acceptor, CctalkHeard heard, Bytes answer, Micros now);

void cctalk_acceptor_lose_port(CctalkAcceptor *acceptor, const Error *problem);

/* From now on it only shuts the device, and gives back a note in escrow. */
void cctalk_acceptor_leave(CctalkAcceptor *acceptor);
bool cctalk_acceptor_has_left(const CctalkAcceptor *acceptor, Micros now);
