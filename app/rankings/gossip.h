/* How paired cabinets come to agree. Each tells all the others a digest of its table every second.
 * One that hears a digest unlike its own tells its whole table. So nothing is asked for or
 * confirmed, and what is lost on the way, or missed while a cabinet is off, is simply told again.
 */
#pragma once

#include "app/rankings/scores.h"
#include "common/base/clock.h"

enum { PEER_LIMIT = 32 };

#define GOSSIP_GREETING_EVERY SECONDS(1)
#define GOSSIP_TABLE_EVERY SECONDS(3) /* at the most */
#define GOSSIP_PEER_LOST_AFTER SECONDS(10)

typedef struct Peer {
    uint64_t id;
    char name[SETTING_TEXT_SIZE];
    uint64_t digest;
    Micros heard_at;
} Peer;

typedef void (*GossipSend)(void *context, Bytes news);

typedef struct Gossip {
    uint64_t id; /* of this run, by which it knows its own news */
    Peer peers[PEER_LIMIT];
    size_t peer_count;
    uint64_t digest; /* of its own table; the owner keeps it up to date */
    bool has_heard_other_digest;
    Micros greeting_due;
    Micros table_due;
} Gossip;

uint64_t gossip_digest(const ScoreTable *table);

/* Sends what is due, as the cabinet `name`, and forgets the peers that have fallen silent. */
void gossip_speak(Gossip *gossip, const ScoreTable *table, const char *name, Micros now,
                  GossipSend send, void *context);

typedef enum GossipHeard {
    GOSSIP_NONSENSE, /* and nothing has changed */
    GOSSIP_GREETING,
    GOSSIP_SCORES, /* so the table may have changed */
} GossipHeard;

GossipHeard gossip_hear(Gossip *gossip, Bytes news, uint32_t today, Micros now, ScoreTable *table);
