#include "app/rankings/venue.h"

#include <sodium.h>
#include <string.h>

#include "common/base/text.h"

static const Micros RETRY_AFTER = SECONDS(3);

/* So that a flood cannot keep the thread from its other work. */
enum { MESSAGES_A_STEP = 256 };

static void end_relay(Venue *venue)
{
    relay_close(&venue->relay);
    venue->has_sent_page = false;
    venue->gossip = (Gossip){.digest = venue->gossip.digest};
    venue->status = (VenueStatus){.peer_count = 0};
}

void venue_follow(Venue *venue, const RelaySetup *setup, Micros now)
{
    if (strcmp(setup->code.digits, venue->setup.code.digits) != 0 ||
        setup->serves_page != venue->setup.serves_page) {
        end_relay(venue);
        venue->retry_at = now;
    }
    venue->setup = *setup;
    if ((setup->code.digits[0] || setup->serves_page) && !venue->relay.is_open &&
        now >= venue->retry_at) {
        venue->retry_at = now + RETRY_AFTER;
        randombytes_buf(&venue->gossip.id, sizeof venue->gossip.id);
        relay_open(&venue->relay, venue->socket_path, setup, &venue->status.problem);
    }
}

void venue_set_page(Venue *venue, Buffer *page)
{
    venue->has_sent_page &= strcmp(buffer_text(page), buffer_text(&venue->page)) == 0;
    buffer_free(&venue->page);
    venue->page = *page;
    *page = (Buffer){0};
}

bool venue_listen(Venue *venue, ScoreTable *table, uint32_t today, Micros now)
{
    VenueStatus *status = &venue->status;
    RelayMessage *message = &venue->message;
    bool has_scores = false;
    for (size_t i = 0; venue->relay.is_open && i < MESSAGES_A_STEP; i++) {
        const RelayHeard heard = relay_hear(venue->relay.socket, message);
        if (heard == RELAY_SILENT) {
            break;
        }
        if (heard == RELAY_GONE) {
            end_relay(venue);
            error_write(&status->problem, "the relay has stopped");
        } else if (message->kind == RELAY_NEWS && venue->setup.code.digits[0]) {
            has_scores |= gossip_hear(&venue->gossip, (Bytes){message->content, message->size},
                                      today, now, table) == GOSSIP_SCORES;
        } else if (message->kind == RELAY_ADDRESS) {
            text_copy(status->page_address, sizeof status->page_address, (char *)message->content);
        } else if (message->kind == RELAY_PROBLEM) {
            text_copy(status->problem.text, sizeof status->problem.text, (char *)message->content);
        }
    }
    return has_scores;
}

void venue_note_table(Venue *venue, const ScoreTable *table)
{
    venue->gossip.digest = gossip_digest(table);
}

/* News that finds no room is told again. */
static void send_news(void *context, Bytes news)
{
    const Venue *venue = context;
    relay_tell(venue->relay.socket, RELAY_NEWS, news);
}

void venue_speak(Venue *venue, const ScoreTable *table, const char *name, Micros now)
{
    if (!venue->relay.is_open) {
        return;
    }
    if (venue->setup.serves_page && !venue->has_sent_page) {
        venue->has_sent_page =
            relay_tell(venue->relay.socket, RELAY_PAGE, buffer_bytes(&venue->page));
    }
    Gossip *gossip = &venue->gossip;
    if (venue->setup.code.digits[0]) {
        gossip_speak(gossip, table, name, now, send_news, venue);
    }
    venue->status.peer_count = gossip->peer_count;
    for (size_t i = 0; i < gossip->peer_count; i++) {
        VenuePeer *peer = &venue->status.peers[i];
        memcpy(peer->name, gossip->peers[i].name, sizeof peer->name);
        peer->agrees = gossip->peers[i].digest == gossip->digest;
    }
}

void venue_close(Venue *venue)
{
    end_relay(venue);
    buffer_free(&venue->page);
}
