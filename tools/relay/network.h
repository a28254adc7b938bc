/* The PC's IPv4 networks, and sockets on them. */
#pragma once

#include <netinet/in.h>

#include "app/rankings/relay_protocol.h"

enum { SUBNET_LIMIT = 8 };

typedef struct Subnet {
    struct in_addr own;
    struct in_addr broadcast;
} Subnet;

typedef struct Subnets {
    Subnet items[SUBNET_LIMIT];
    size_t count;
} Subnets;

/* Those that are up now: of the interface that is named, or else of all that can broadcast. It
 * fails if there is none. */
bool network_find(const VenueNetwork *network, Subnets *subnets, Error *error);

/* A socket of `type` that is bound to the port, and listens if it is a stream; or -1. */
int network_open(const VenueNetwork *network, int type, Error *error);
