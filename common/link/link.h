/* The host's end of the line to one board: it finds the board by the handshake, notices when it
 * falls silent or is unplugged, and finds it again. One thread uses a link. */
#pragma once

#include "common/link/channel.h"
#include "common/link/identity.h"

typedef struct LinkOptions {
    Transport *transport; /* taken over */
    BoardKind kind;
    uint8_t protocol;
    Micros silence; /* a board that sends nothing for this long is lost, so keep it talking */
} LinkOptions;

typedef enum LinkState {
    LINK_SEARCHING,
    LINK_MISMATCHED, /* still searching; the board last found speaks another protocol */
    LINK_UP,
} LinkState;

typedef enum LinkFailure {
    LINK_NO_FAILURE, /* up, or no attempt has ended yet */
    LINK_NO_PORT,    /* it cannot be opened */
    LINK_NO_ANSWER,
    LINK_ECHO,     /* what is sent comes back */
    LINK_STRANGER, /* bytes come, and no frame of ours */
    LINK_OTHER_BOARD,
    LINK_OTHER_VERSION,
    LINK_LOST,
} LinkFailure;

typedef struct LinkStatus {
    LinkState state;
    uint32_t connections;   /* how often it has come up: a change means a new conversation */
    BoardIdentity identity; /* while up */
    Error problem;          /* while not: the port and the cause */
    LinkFailure failure;    /* the same, for programs */
} LinkStatus;

/* Whether something answers that is not the board, whatever its version. */
static inline bool link_meets_wrong_device(const LinkStatus *status)
{
    return status->failure >= LINK_ECHO && status->failure <= LINK_OTHER_BOARD;
}

typedef struct Link Link;

Link *link_new(const LinkOptions *options);
void link_free(Link *link);

/* Keeps the link going, and gives the next of the board's own frames if there is one. Call it until
 * it returns false, at least every 50 ms. The payload lasts until the next call. */
bool link_receive(Link *link, Micros now, LinkFrame *frame);

/* False unless the link is up and has room. A frame that was sent may still be lost. */
bool link_send(Link *link, uint8_t type, Bytes payload);

/* Sleeps until there may be something to receive, for at most `timeout` of real time. */
void link_wait(Link *link, Micros timeout);

const LinkStatus *link_status(const Link *link);
const char *link_port(const Link *link);
ChannelCounts link_counts(const Link *link);
