#include "crypto_board/host/host.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/link/link.h"
#include "crypto_board/protocol/secure_session.h"

static const Micros SILENCE = MILLISECONDS(900);
static const Micros RESEND_EVERY = MILLISECONDS(50);
static const Micros CHALLENGE_EVERY = MILLISECONDS(200);
/* An answer may have to queue behind all the blocks in flight. */
static const Micros ANSWER_WITHIN = SECONDS(3);
static const Micros HANDSHAKE_WITHIN = SECONDS(2);
/* Time in which the host itself did not run, and so asked nothing, is not held against the board.
 */
static const Micros STEP_LIMIT = MILLISECONDS(100);

typedef enum Awaited {
    AWAIT_LINK,
    AWAIT_WELCOME,
    AWAIT_GRANT,
    AWAIT_ANSWER,
} Awaited;

struct CryptoHost {
    Link *link;
    IdentityKey cabinet;
    PublicKey publisher;
    CryptoHostStatus status;
    ChunkKeys *keys;
    Pace pace;

    Micros caller_time; /* at the last run */
    Micros now;
    uint32_t connection;
    Awaited awaited;
    Micros next_send;
    Micros deadline;

    SecureSession *session;
    Hello hello;
    Signature proof;
    Challenge challenge;
};

CryptoHost *crypto_host_new(Transport *transport, IdentityKey cabinet, const PublicKey *publisher)
{
    CryptoHost *host = memory_new(1, sizeof *host);
    host->link = link_new(&(LinkOptions){.transport = transport,
                                         .kind = BOARD_CRYPTO,
                                         .protocol = CRYPTO_PROTOCOL,
                                         .silence = SILENCE});
    host->cabinet = cabinet;
    host->publisher = *publisher;
    host->status.problem = link_status(host->link)->problem;
    return host;
}

static void end_session(CryptoHost *host)
{
    guarded_free(host->session);
    guarded_free(host->keys);
    host->session = NULL;
    host->status.keys = host->keys = NULL;
    host->awaited = AWAIT_LINK;
}

void crypto_host_free(CryptoHost *host)
{
    if (host) {
        end_session(host);
        link_free(host->link);
        identity_key_free(&host->cabinet);
        free(host);
    }
}

static void report(CryptoHost *host, CryptoHostState state, const char *words)
{
    host->status.state = state;
    error_write(&host->status.problem, "%s: the crypto board %s", link_port(host->link), words);
}

static void expect(CryptoHost *host, Awaited awaited, Micros pause, Micros within)
{
    host->awaited = awaited;
    host->next_send = host->now + pause;
    host->deadline = host->now + within;
}

static void greet(CryptoHost *host, const char *why)
{
    end_session(host);
    host->session = secure_session_greet(&host->cabinet, &host->hello);
    expect(host, AWAIT_WELCOME, 0, HANDSHAKE_WITHIN);
    /* A refusal stays on the screen while it tries again, since it says more. */
    if (host->status.state != CRYPTO_REFUSED) {
        report(host, CRYPTO_GREETING, why);
    }
}

void crypto_host_greet_again(CryptoHost *host)
{
    if (host->awaited != AWAIT_LINK) {
        greet(host, "is being authenticated");
    }
}

static void follow_link(CryptoHost *host)
{
    const LinkStatus *link = link_status(host->link);
    if (link->state != LINK_UP) {
        end_session(host);
        host->status.state = link->state == LINK_MISMATCHED ? CRYPTO_MISMATCHED : CRYPTO_SEARCHING;
        host->status.problem = link->problem;
    } else if (link->connections != host->connection) {
        /* It may be another board than before, so nothing of the old session holds. */
        host->connection = link->connections;
        greet(host, "is being authenticated");
    }
}

static void send_open(CryptoHost *host, const Message *message)
{
    uint8_t room[CHANNEL_PAYLOAD_LIMIT];
    ByteWriter writer = bytes_writer(room, sizeof room);
    message_write(message, &writer);
    link_send(host->link, message->type, bytes_written(&writer));
}

static void send_sealed(CryptoHost *host, const Message *message)
{
    Message outer = secure_session_seal(host->session, message);
    send_open(host, &outer);
}

static void send_request(CryptoHost *host)
{
    host->next_send = host->now + RESEND_EVERY;
    if (host->awaited == AWAIT_WELCOME) {
        send_open(host, &(Message){.type = MESSAGE_HELLO, .hello = host->hello});
    } else if (host->awaited == AWAIT_GRANT) {
        /* A proof has no answer, so it goes with every unlock until the grant shows that
         * it came. */
        send_open(host, &(Message){.type = MESSAGE_PROOF, .proof = host->proof});
        send_sealed(host, &(Message){.type = MESSAGE_UNLOCK});
    } else {
        send_sealed(host, &(Message){.type = MESSAGE_CHALLENGE, .challenge = host->challenge});
    }
    /* On a noisy line this short exchange keeps the link up until the long frames get through. */
    send_open(host, &(Message){.type = FRAME_IDENTIFY});
}

static void take_welcome(CryptoHost *host, const Welcome *welcome)
{
    /* It may answer an earlier hello. */
    if (memcmp(welcome->tag, host->hello.ephemeral.bytes, HELLO_TAG_SIZE) != 0) {
        return;
    }
    Error cause;
    if (secure_session_accept(host->session, &host->cabinet, &host->publisher, welcome,
                              &host->proof, &cause)) {
        expect(host, AWAIT_GRANT, 0, HANDSHAKE_WITHIN);
    } else {
        report(host, CRYPTO_REFUSED, cause.text);
        host->next_send = host->now + CHALLENGE_EVERY;
    }
}

static void plan_challenge(CryptoHost *host)
{
    randombytes_buf(host->challenge.bytes, CHALLENGE_SIZE);
    expect(host, AWAIT_ANSWER, CHALLENGE_EVERY, ANSWER_WITHIN);
}

static void take_sealed(CryptoHost *host, const Sealed *sealed)
{
    Message inner;
    if (secure_session_open(host->session, sealed, &inner) != UNSEAL_DONE) {
        return;
    }
    if (host->awaited == AWAIT_GRANT && inner.type == MESSAGE_GRANT) {
        host->keys = chunk_keys_new(inner.grant.content);
        host->status = (CryptoHostStatus){.state = CRYPTO_UNLOCKED,
                                          .unlocks = host->status.unlocks + 1,
                                          .keys = host->keys,
                                          .slot = inner.grant.slot,
                                          .pack_size = inner.grant.pack_size};
        plan_challenge(host);
    } else if (host->awaited == AWAIT_ANSWER && inner.type == MESSAGE_ANSWER &&
               memcmp(inner.challenge.bytes, host->challenge.bytes, CHALLENGE_SIZE) == 0) {
        plan_challenge(host);
    }
}

static void take_refusal(CryptoHost *host, Refusal refusal)
{
    if (host->awaited == AWAIT_WELCOME && refusal.request == MESSAGE_HELLO) {
        report(host, CRYPTO_REFUSED, refusal_text(refusal.reason));
        host->next_send = host->now + CHALLENGE_EVERY;
    } else if (host->awaited == AWAIT_ANSWER && refusal.request == MESSAGE_SEALED) {
        /* The board has restarted, and has no session. */
        greet(host, refusal_text(refusal.reason));
    } else if (host->awaited == AWAIT_ANSWER && refusal.request == MESSAGE_READ) {
        host->status.unreadable = true;
    }
}

static void take(CryptoHost *host, const Message *message, Fetch *fetch)
{
    if (message->type == MESSAGE_WELCOME && host->awaited == AWAIT_WELCOME) {
        take_welcome(host, &message->welcome);
    } else if (message->type == MESSAGE_SEALED && host->awaited >= AWAIT_GRANT) {
        take_sealed(host, &message->sealed);
    } else if (message->type == MESSAGE_REFUSAL) {
        take_refusal(host, message->refusal);
    } else if (message->type == MESSAGE_BLOCK && fetch && host->awaited == AWAIT_ANSWER &&
               message->block.slot == host->status.slot) {
        fetch_take(fetch, &host->pace, host->now, &message->block);
    }
}

void crypto_host_run(CryptoHost *host, Micros now, Fetch *fetch)
{
    Micros step = now - host->caller_time;
    host->now += step < STEP_LIMIT ? step : STEP_LIMIT;
    host->caller_time = now;

    uint32_t unlocks = host->status.unlocks;
    LinkFrame frame;
    while (link_receive(host->link, host->now, &frame)) {
        Message message;
        follow_link(host);
        if (message_read(&message, frame.type, frame.payload)) {
            take(host, &message, fetch);
        }
        /* The pack may be another now, so the caller must decide what becomes of the fetch. */
        if (host->status.unlocks != unlocks) {
            return;
        }
    }
    follow_link(host);
    if (host->awaited == AWAIT_LINK) {
        return;
    }
    if (host->now >= host->deadline) {
        greet(host, host->awaited == AWAIT_ANSWER ? "does not answer its challenges"
                                                  : "does not complete the handshake");
    }
    if (host->now >= host->next_send) {
        send_request(host);
    }
    Message request = {.type = MESSAGE_READ, .read.slot = host->status.slot};
    while (fetch && host->awaited == AWAIT_ANSWER && !host->status.unreadable &&
           fetch_next(fetch, &host->pace, host->now, &request.read)) {
        send_open(host, &request);
    }
}

void crypto_host_forget_refusal(CryptoHost *host)
{
    host->status.unreadable = false;
}

void crypto_host_wait(CryptoHost *host, Micros timeout)
{
    link_wait(host->link, timeout);
}

const CryptoHostStatus *crypto_host_status(const CryptoHost *host)
{
    return &host->status;
}

const char *crypto_host_port(const CryptoHost *host)
{
    return link_port(host->link);
}
