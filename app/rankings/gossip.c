#include "app/rankings/gossip.h"

#include "app/rankings/relay_protocol.h"
#include "app/rankings/score_bytes.h"

enum { GOSSIP_VERSION = 1 };

uint64_t gossip_digest(const ScoreTable *table)
{
    Buffer records = {0};
    score_records_add_all(&records, table, RECORDS_FOR_PEERS);
    Hash hash = {0};
    hash_add_bytes(&hash, buffer_bytes(&records));
    buffer_free(&records);
    return hash.value;
}

static void forget_silent(Gossip *gossip, Micros now)
{
    size_t kept = 0;
    for (size_t i = 0; i < gossip->peer_count; i++) {
        gossip->peers[kept] = gossip->peers[i];
        kept += now - gossip->peers[i].heard_at < GOSSIP_PEER_LOST_AFTER;
    }
    gossip->peer_count = kept;
}

void gossip_speak(Gossip *gossip, const ScoreTable *table, const char *name, Micros now,
                  GossipSend send, void *context)
{
    forget_silent(gossip, now);
    const bool tells_table = gossip->has_heard_other_digest && now >= gossip->table_due;
    if (!tells_table && now < gossip->greeting_due) {
        return;
    }
    gossip->greeting_due = now + GOSSIP_GREETING_EVERY;
    if (tells_table) {
        gossip->has_heard_other_digest = false;
        gossip->table_due = now + GOSSIP_TABLE_EVERY;
    }
    Buffer news = {0};
    buffer_add_u8(&news, GOSSIP_VERSION);
    buffer_add_u64(&news, gossip->id);
    buffer_add_u64(&news, gossip->digest);
    score_records_add_name(&news, name);
    const size_t greeting_size = news.size;
    for (size_t i = 0; tells_table && i < score_records_count(table); i++) {
        if (news.size + SCORE_RECORD_LIMIT > RELAY_NEWS_LIMIT) {
            send(context, buffer_bytes(&news));
            buffer_truncate(&news, greeting_size);
        }
        score_records_add(&news, table, i, RECORDS_FOR_PEERS);
    }
    send(context, buffer_bytes(&news));
    buffer_free(&news);
}

/* The scores of one peer too many are still taken; only the list lacks it. */
static void note_peer(Gossip *gossip, const Peer *peer)
{
    size_t index = 0;
    while (index < gossip->peer_count && gossip->peers[index].id != peer->id) {
        index++;
    }
    if (index < PEER_LIMIT) {
        gossip->peers[index] = *peer;
        gossip->peer_count += index == gossip->peer_count;
    }
}

GossipHeard gossip_hear(Gossip *gossip, Bytes news, uint32_t today, Micros now, ScoreTable *table)
{
    ByteReader reader = bytes_reader(news);
    const uint8_t version = bytes_get_u8(&reader);
    Peer peer = {.id = bytes_get_u64(&reader), .heard_at = now};
    peer.digest = bytes_get_u64(&reader);
    score_records_get_name(&reader, peer.name, sizeof peer.name);
    if (reader.failed || version != GOSSIP_VERSION) {
        return GOSSIP_NONSENSE;
    }
    if (peer.id == gossip->id) {
        return GOSSIP_GREETING;
    }
    const Bytes records = bytes_take(&reader, reader.size - reader.at);
    if (!score_records_take(records, RECORDS_FOR_PEERS, today, table)) {
        return GOSSIP_NONSENSE;
    }
    note_peer(gossip, &peer);
    gossip->has_heard_other_digest |= peer.digest != gossip->digest;
    return records.size > 0 ? GOSSIP_SCORES : GOSSIP_GREETING;
}
