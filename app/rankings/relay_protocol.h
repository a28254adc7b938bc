/* What a cabinet and its relay tell each other, over a socket that keeps messages apart. The relay
 * is the only part that touches the network, and it knows nothing of scores or of money. The first
 * byte of a message is its kind. */
#pragma once

#include "app/rankings/venue_code.h"
#include "common/base/buffer.h"

#define RELAY_PROGRAM "relay"

enum {
    VENUE_PORT = 8410,
    INTERFACE_NAME_SIZE = 16, /* as in Linux */
    RELAY_NEWS_LIMIT = 1200,  /* bytes, so that a datagram of them is never cut up */
    RELAY_MESSAGE_LIMIT = 1 << 17,
};

typedef enum RelayKind {
    RELAY_SETUP = 1, /* the cabinet's first message */
    RELAY_NEWS,      /* for the paired cabinets, or from one of them */
    RELAY_PAGE,      /* the HTML to serve from now on */
    RELAY_ADDRESS,   /* from the relay: the page's address, or nothing while it is not served */
    RELAY_PROBLEM,   /* from the relay: why it does not work, or nothing once it does */
} RelayKind;

typedef struct VenueNetwork {
    char interface[INTERFACE_NAME_SIZE]; /* empty for all */
    uint16_t port;                       /* 0 for VENUE_PORT */
} VenueNetwork;

typedef struct RelaySetup {
    VenueNetwork network;
    VenueCode code; /* with none, it carries no news */
    bool serves_page;
} RelaySetup;

/* For the caller to free. */
Buffer relay_setup_write(const RelaySetup *setup);
bool relay_setup_read(Bytes content, RelaySetup *setup);

/* It never waits. False if the other side has gone or has no room, with the cause in errno. */
bool relay_tell(int socket, RelayKind kind, Bytes content);

typedef struct RelayMessage {
    uint8_t kind;
    size_t size;
    uint8_t content[RELAY_MESSAGE_LIMIT + 1]; /* and then a NUL */
} RelayMessage;

typedef enum RelayHeard { RELAY_HEARD, RELAY_SILENT, RELAY_GONE } RelayHeard;

/* It never waits either. */
RelayHeard relay_hear(int socket, RelayMessage *message);
