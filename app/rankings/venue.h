/* The cabinet's dealings with the venue's network: it keeps a relay running for as long as there is
 * news to carry or a page to serve, and for no longer. */
#pragma once

#include "app/rankings/gossip.h"
#include "app/rankings/relay.h"

typedef struct VenuePeer {
    char name[SETTING_TEXT_SIZE];
    bool agrees;
} VenuePeer;

typedef struct VenueStatus {
    VenuePeer peers[PEER_LIMIT]; /* that can be heard */
    size_t peer_count;
    char page_address[64]; /* empty unless it is being served */
    Error problem;         /* empty if there is none */
} VenueStatus;

/* Zeroed but for its `socket_path`, it is ready. */
typedef struct Venue {
    const char *socket_path; /* as relay_open() takes it */
    RelaySetup setup;
    Relay relay;
    Micros retry_at;
    Buffer page;
    bool has_sent_page;
    Gossip gossip;
    VenueStatus status;
    RelayMessage message;
} Venue;

/* Ends the relay if it was set up otherwise, and starts one if it is needed. */
void venue_follow(Venue *venue, const RelaySetup *setup, Micros now);

/* Takes the page over. */
void venue_set_page(Venue *venue, Buffer *page);

/* Whether the table may have changed. */
bool venue_listen(Venue *venue, ScoreTable *table, uint32_t today, Micros now);

/* Call it whenever the table has changed. */
void venue_note_table(Venue *venue, const ScoreTable *table);

/* Sends what is due, and brings the status up to date. */
void venue_speak(Venue *venue, const ScoreTable *table, const char *name, Micros now);

void venue_close(Venue *venue);
