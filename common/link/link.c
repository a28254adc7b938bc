#include "common/link/link.h"

#include <stdlib.h>

#include "common/base/memory.h"

static const Micros ASK_EVERY = MILLISECONDS(50);
/* Opening its port restarts an Arduino whose auto-reset is still wired, for up to 3 s. */
static const Micros ANSWER_WITHIN = MILLISECONDS(3500);
/* A search passes other ports before it meets a mismatched board again. */
static const Micros MISMATCH_STANDS = SECONDS(10);

struct Link {
    LinkOptions options;
    Channel *channel;
    LinkStatus status;
    Micros next_try; /* to open, or once open to ask */
    Micros deadline; /* for an answer, or once up for any frame */
    Micros mismatch_until;
    ChannelCounts at_opening;
};

static const char *board_name(uint8_t kind)
{
    switch (kind) {
    case BOARD_IO:
        return "IO board";
    case BOARD_CRYPTO:
        return "crypto board";
    default:
        return "unknown board";
    }
}

Link *link_new(const LinkOptions *options)
{
    Link *link = memory_new(1, sizeof *link);
    link->options = *options;
    link->channel = channel_new(options->transport);
    link->next_try = link->mismatch_until = INT64_MIN;
    error_write(&link->status.problem, "%s: looking for the %s", link_port(link),
                board_name((uint8_t)options->kind));
    return link;
}

void link_free(Link *link)
{
    if (link) {
        channel_free(link->channel);
        free(link);
    }
}

static void disconnect(Link *link, Micros now, LinkFailure failure, const Error *problem)
{
    channel_close(link->channel);
    /* Two links that search the same ports pause unequally, so that they cannot stay in step. */
    link->next_try = now + MILLISECONDS(100 + 70 * link->options.kind);
    if (failure == LINK_OTHER_VERSION) {
        link->mismatch_until = now + MISMATCH_STANDS;
    } else if (now < link->mismatch_until) {
        /* The mismatch says more than what went wrong at some other port since. */
        return;
    }
    link->status.state = failure == LINK_OTHER_VERSION ? LINK_MISMATCHED : LINK_SEARCHING;
    link->status.failure = failure;
    link->status.problem = *problem;
}

static void take_identity(Link *link, Micros now, BoardIdentity identity)
{
    const LinkOptions *options = &link->options;
    Error problem;
    if (identity.kind != options->kind) {
        error_write(&problem, "%s: this is the %s, not the %s", link_port(link),
                    board_name(identity.kind), board_name((uint8_t)options->kind));
        disconnect(link, now, LINK_OTHER_BOARD, &problem);
    } else if (identity.protocol != options->protocol) {
        error_write(&problem, "%s: the %s speaks protocol %u, and this program speaks %u",
                    link_port(link), board_name(identity.kind), identity.protocol,
                    options->protocol);
        disconnect(link, now, LINK_OTHER_VERSION, &problem);
    } else {
        link->status = (LinkStatus){
            .state = LINK_UP, .connections = link->status.connections + 1, .identity = identity};
        link->deadline = now + options->silence;
        link->mismatch_until = INT64_MIN;
    }
}

static void try_opening(Link *link, Micros now)
{
    Error problem;
    if (channel_open(link->channel, &problem)) {
        link->deadline = now + ANSWER_WITHIN;
        link->at_opening = link_counts(link);
    } else {
        disconnect(link, now, LINK_NO_PORT, &problem);
    }
}

/* `what` leads up to the board's name. */
static void give_up(Link *link, Micros now, LinkFailure failure, const char *what)
{
    Error problem;
    error_write(&problem, "%s: %s %s", link_port(link), what,
                board_name((uint8_t)link->options.kind));
    disconnect(link, now, failure, &problem);
}

/* A plug that is pushed in makes a byte or two, and a noisy line lets some frame through. */
static bool is_stranger(ChannelCounts before, ChannelCounts after)
{
    return after.bytes - before.bytes >= 4 && after.frames_ok == before.frames_ok;
}

/* Opens a port, asks until a board says what it is, and gives the port up if it is the
 * wrong one. */
static void search(Link *link, Micros now)
{
    if (!channel_is_open(link->channel) && now >= link->next_try) {
        try_opening(link, now);
    }
    if (!channel_is_open(link->channel)) {
        return;
    }
    if (now >= link->next_try) {
        channel_send(link->channel, FRAME_IDENTIFY, (Bytes){NULL, 0});
        link->next_try = now + ASK_EVERY;
    }
    LinkFrame frame;
    BoardIdentity identity;
    while (channel_receive(link->channel, &frame)) {
        if (frame.type == FRAME_IDENTITY && identity_read(frame.payload, &identity)) {
            take_identity(link, now, identity);
            return;
        }
        if (frame.type == FRAME_IDENTIFY) {
            give_up(link, now, LINK_ECHO,
                    "the port echoes what is sent, and does not answer as the");
            return;
        }
    }
    const ChannelCounts counts = link_counts(link);
    if (counts.frames_other_version != link->at_opening.frames_other_version) {
        Error problem;
        error_write(&problem, "%s: the board does not speak version %d of the framing",
                    link_port(link), FRAME_VERSION);
        disconnect(link, now, LINK_OTHER_VERSION, &problem);
    } else if (now >= link->deadline && is_stranger(link->at_opening, counts)) {
        give_up(link, now, LINK_STRANGER, "the port answers, but not as the");
    } else if (now >= link->deadline || !channel_is_open(link->channel)) {
        Error problem;
        error_write(&problem, "%s: no %s answers", link_port(link),
                    board_name((uint8_t)link->options.kind));
        disconnect(link, now, LINK_NO_ANSWER, &problem);
    }
}

bool link_receive(Link *link, Micros now, LinkFrame *frame)
{
    if (link->status.state != LINK_UP) {
        search(link, now);
    }
    if (link->status.state != LINK_UP) {
        return false;
    }
    while (channel_receive(link->channel, frame)) {
        link->deadline = now + link->options.silence;
        /* An identity only shows that the board is still there. */
        if (frame->type >= FRAME_FIRST_OWN) {
            return true;
        }
    }
    bool gone = !channel_is_open(link->channel);
    if (gone || now >= link->deadline) {
        Error problem;
        error_write(&problem, "%s: the %s %s", link_port(link),
                    board_name((uint8_t)link->options.kind),
                    gone ? "was unplugged" : "fell silent");
        disconnect(link, now, LINK_LOST, &problem);
    }
    return false;
}

bool link_send(Link *link, uint8_t type, Bytes payload)
{
    return link->status.state == LINK_UP && channel_send(link->channel, type, payload);
}

void link_wait(Link *link, Micros timeout)
{
    channel_wait(link->channel, timeout);
}

const LinkStatus *link_status(const Link *link)
{
    return &link->status;
}

const char *link_port(const Link *link)
{
    return channel_name(link->channel);
}

ChannelCounts link_counts(const Link *link)
{
    return channel_counts(link->channel);
}
