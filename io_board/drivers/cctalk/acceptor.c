#include "io_board/drivers/cctalk/acceptor.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "io_board/drivers/cctalk/search.h"

/* A device says nothing to a request that it lacks, just as to one that was damaged. */
enum { TIMES_IGNORED = 5, FAILURES_OF_THE_MISSING = 5 };

static const Micros PATIENCE = MILLISECONDS(100);
static const Micros PATIENCE_FOR_A_CHECK = MILLISECONDS(500);
static const Micros LONGEST_SILENCE = SECONDS(2);
static const Micros LOOK_AGAIN = SECONDS(1);

/* An answer that has not yet come often enough. */
typedef struct Candidate {
    CctalkQuestion question;
    uint8_t data[CCTALK_DATA_LIMIT];
    size_t size;
    unsigned times;
} Candidate;

struct CctalkAcceptor {
    CctalkPost post;
    CctalkState state;
    CctalkSearch search;
    CctalkSession session;
    Micros ordered_at;
    Micros search_at;
    bool was_present;

    CctalkTopic topic;
    CctalkQuestion question;
    Candidate candidate;
    bool is_in_doubt; /* that question got no answer, so a plain poll asks whether it is there */
    unsigned ignored[CCTALK_TOPIC_COUNT];
    unsigned failures; /* in a row */
    unsigned noises;   /* among them */
    Micros heard_at;
};

bool cctalk_acceptor_is_present(const CctalkAcceptor *acceptor)
{
    return acceptor->state.state == DEVICE_PRESENT;
}

const CctalkConfig *cctalk_acceptor_config(const CctalkAcceptor *acceptor)
{
    return &acceptor->session.config;
}

static void post_state(CctalkAcceptor *acceptor)
{
    const CctalkSession *session = &acceptor->session;
    CctalkState *state = &acceptor->state;
    state->ready = session->visit.health.is_checked && !session->orders.test_mode;
    state->accepting = session->visit.gate.is_open ? session->accepted_for : 0;
    state->restarts = session->restarts;
    /* Until then its cursor is only the books' own. */
    if (session->has_read) {
        state->tally = session->takings.tally;
    }
    cctalk_session_describe(session, state->care);
    mailbox_post(acceptor->post.states, state);
}

static void set_absent(CctalkAcceptor *acceptor, DeviceState state, const char *cause)
{
    const CctalkConfig *config = &acceptor->session.config;
    acceptor->state.state = state;
    acceptor->is_in_doubt = false;
    error_write(&acceptor->state.problem, "%s: ccTalk address %u: %s", config->port,
                config->address, cause);
}

CctalkAcceptor *cctalk_acceptor_new(const CctalkConfig *config, CctalkPost post)
{
    CctalkAcceptor *acceptor = memory_new(1, sizeof *acceptor);
    acceptor->post = post;
    acceptor->session.config = *config;
    acceptor->session.takings.unaccounted = post.unaccounted;
    set_absent(acceptor, DEVICE_MISSING, "nothing answers there");
    post_state(acceptor);
    return acceptor;
}

void cctalk_acceptor_free(CctalkAcceptor *acceptor)
{
    free(acceptor);
}

void cctalk_acceptor_take_orders(CctalkAcceptor *acceptor, Micros now)
{
    CctalkOrders orders;
    if (mailbox_take(acceptor->post.orders, &orders)) {
        cctalk_session_order(&acceptor->session, &orders);
        acceptor->ordered_at = now;
    }
    acceptor->session.has_lapsed = now - acceptor->ordered_at >= DEVICE_OUTPUT_LAPSE;
}

bool cctalk_acceptor_ask(CctalkAcceptor *acceptor, Micros now, CctalkRequest *request,
                         Micros *patience)
{
    static const CctalkQuestion POLL = {.header = CCTALK_POLL};
    const CctalkQuestion *question = acceptor->is_in_doubt ? &POLL : &acceptor->question;
    if (!cctalk_acceptor_is_present(acceptor)) {
        acceptor->question = cctalk_search_question(&acceptor->search);
        if (now < acceptor->search_at) {
            return false;
        }
    } else if (!acceptor->is_in_doubt &&
               !cctalk_session_question(&acceptor->session, now, &acceptor->topic,
                                        &acceptor->question)) {
        return false;
    }
    *request = cctalk_request(acceptor->session.config.address,
                              cctalk_search_checksum(&acceptor->search), question);
    *patience = question->header == CCTALK_SELF_CHECK ? PATIENCE_FOR_A_CHECK : PATIENCE;
    return true;
}

static bool is_proven(CctalkAcceptor *acceptor, Bytes answer, unsigned times_needed)
{
    Candidate *candidate = &acceptor->candidate;
    const bool is_same_question =
        memcmp(&candidate->question, &acceptor->question, sizeof candidate->question) == 0;
    if (times_needed == 1 && !is_same_question) {
        return true;
    }
    if (!is_same_question || candidate->size != answer.size ||
        memcmp(candidate->data, answer.data, answer.size) != 0) {
        *candidate = (Candidate){acceptor->question, .size = answer.size};
        memcpy(candidate->data, answer.data, answer.size);
    }
    if (++candidate->times < times_needed) {
        return false;
    }
    candidate->times = 0;
    return true;
}

static void go_on_searching(CctalkAcceptor *acceptor, const Bytes *answer, Micros now)
{
    if (answer && !is_proven(acceptor, *answer, 2)) {
        return;
    }
    Error cause;
    const DeviceState state = cctalk_search_take(&acceptor->search, answer, &cause);
    if (state == DEVICE_PRESENT) {
        acceptor->state.state = state;
        acceptor->state.traffic.reconnects += acceptor->was_present;
        acceptor->was_present = true;
        memset(acceptor->ignored, 0, sizeof acceptor->ignored);
        cctalk_session_begin(&acceptor->session, acceptor->search.takes_notes);
    } else if (state != DEVICE_MISSING) {
        set_absent(acceptor, state, cause.text);
        acceptor->search_at = now + LOOK_AGAIN;
    }
}

/* `answer` is NULL unless one came that fits the question. */
static void go_on_working(CctalkAcceptor *acceptor, CctalkHeard heard, const Bytes *answer,
                          Micros now)
{
    CctalkSession *session = &acceptor->session;
    const CctalkTopic topic = acceptor->topic;
    if (heard != CCTALK_HEARD_ANSWER && heard != CCTALK_HEARD_NAK) {
        acceptor->is_in_doubt = heard == CCTALK_HEARD_NOTHING;
        return;
    }
    if (answer && !acceptor->is_in_doubt) {
        acceptor->ignored[topic] = 0;
        if (is_proven(acceptor, *answer, cctalk_session_proof(session, topic, *answer))) {
            cctalk_session_take(session, topic, &acceptor->question, answer, now);
        }
    } else if (++acceptor->ignored[topic] >= TIMES_IGNORED) {
        acceptor->ignored[topic] = 0;
        cctalk_session_take(session, topic, &acceptor->question, NULL, now);
    }
    acceptor->is_in_doubt = false;
}

static void keep_count(CctalkAcceptor *acceptor, CctalkHeard heard, Micros now)
{
    DeviceTraffic *traffic = &acceptor->state.traffic;
    if (heard != CCTALK_HEARD_NOTHING && heard != CCTALK_HEARD_NOISE) {
        traffic->frames_ok++;
        acceptor->failures = acceptor->noises = 0;
        acceptor->heard_at = now;
        return;
    }
    /* Silence is no fault of the line's while it may mean another checksum, or a request that the
     * device need not know. */
    const bool is_owed = cctalk_acceptor_is_present(acceptor) &&
                         (acceptor->is_in_doubt || acceptor->topic == CCTALK_TOPIC_PRESENCE ||
                          acceptor->topic == CCTALK_TOPIC_EVENTS);
    traffic->frames_bad += heard == CCTALK_HEARD_NOISE || is_owed;
    acceptor->failures++;
    acceptor->noises += heard == CCTALK_HEARD_NOISE;
}

void cctalk_acceptor_hear(CctalkAcceptor *acceptor, CctalkHeard heard, Bytes answer, Micros now)
{
    const bool fits = heard == CCTALK_HEARD_ANSWER && answer.size >= acceptor->question.shortest &&
                      answer.size <= acceptor->question.longest;
    keep_count(acceptor, heard, now);
    if (cctalk_acceptor_is_present(acceptor)) {
        go_on_working(acceptor, heard, fits ? &answer : NULL, now);
    } else {
        go_on_searching(acceptor, fits ? &answer : NULL, now);
    }
    if (acceptor->failures >= FAILURES_OF_THE_MISSING &&
        now - acceptor->heard_at >= LONGEST_SILENCE) {
        set_absent(acceptor, DEVICE_MISSING,
                   acceptor->noises > 1
                       ? "only noise answers there; two devices may have that address"
                       : "nothing answers there");
        acceptor->failures = acceptor->noises = 0;
    }
    post_state(acceptor);
}

void cctalk_acceptor_lose_port(CctalkAcceptor *acceptor, const Error *problem)
{
    CctalkState *state = &acceptor->state;
    if (state->state != DEVICE_MISSING || strcmp(state->problem.text, problem->text) != 0) {
        set_absent(acceptor, DEVICE_MISSING, "");
        state->problem = *problem;
        post_state(acceptor);
    }
}

void cctalk_acceptor_leave(CctalkAcceptor *acceptor)
{
    acceptor->session.is_leaving = true;
}

bool cctalk_acceptor_has_left(const CctalkAcceptor *acceptor, Micros now)
{
    const CctalkSession *session = &acceptor->session;
    const CctalkGate *gate = &session->visit.gate;
    CctalkQuestion route;
    return !cctalk_acceptor_is_present(acceptor) ||
           (gate->aim == 0 && gate->is_settled &&
            !cctalk_takings_route(&session->takings, CCTALK_ROUTE_BACK, now, &route));
}
