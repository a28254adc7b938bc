/* News as UDP broadcasts, sealed with a key that only the venue's code gives. */
#pragma once

#include <sodium.h>

#include "tools/relay/network.h"

typedef struct Broadcast {
    int socket; /* -1 while it is not open */
    uint8_t key[crypto_secretbox_KEYBYTES];
} Broadcast;

/* It is slow on purpose, so that trying every code takes too long. */
bool broadcast_make_key(Broadcast *broadcast, const VenueCode *code, Error *error);

/* Whether it left on any of the subnets. */
bool broadcast_send(const Broadcast *broadcast, const Subnets *subnets, uint16_t port, Bytes news,
                    Error *error);

/* Takes one datagram, and is false if there is none. Unless the key opens it, `*size` is 0. */
bool broadcast_receive(const Broadcast *broadcast, uint8_t news[RELAY_NEWS_LIMIT], size_t *size);
