/* The devices that name one port share a bus: the open port, and the thread that gives each its
 * turn. These are for the main thread. */
#pragma once

#include "io_board/drivers/cctalk/acceptor.h"

/* With more, a device would be polled too seldom for its five events. */
enum { CCTALK_BUS_LIMIT = 8 };

typedef struct CctalkBus CctalkBus;

/* Puts it on the bus of its port, which is made if there is none. NULL if its address is taken or
 * the bus is full. Either way it takes over the setup's simulated line. */
CctalkBus *cctalk_bus_join(CctalkAcceptor *acceptor, const DeviceSetup *setup, Error *error);

/* Shuts the device and takes it off. The last to leave ends the bus. */
void cctalk_bus_leave(CctalkBus *bus, CctalkAcceptor *acceptor);

/* On the virtual clock. Each of its devices may call it. */
void cctalk_bus_step(CctalkBus *bus, Micros now);
