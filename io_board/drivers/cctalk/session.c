#include "io_board/drivers/cctalk/session.h"

#include <stdio.h>
#include <string.h>

enum { DEFIANCE_TOLD = 3 };

/* The specification's 200 ms, less the time of the exchange. */
static const Micros POLL_EVERY = MILLISECONDS(170);

void cctalk_session_begin(CctalkSession *session, bool takes_notes)
{
    session->visit = (CctalkVisit){
        .survey = {.takes_notes = takes_notes, .coin_decimals = session->config.coin_decimals}};
}

static bool is_surveyed(const CctalkSession *session)
{
    return session->visit.survey.step == CCTALK_SURVEY_DONE;
}

static void make_offer(CctalkSession *session)
{
    CctalkVisit *visit = &session->visit;
    const CctalkConfig *config = &session->config;
    visit->has_offer = is_surveyed(session) && (config->country[0] || session->orders.currency[0]);
    if (!visit->has_offer) {
        return;
    }
    visit->offer = cctalk_offer(visit->survey.channels, config->country, session->orders.currency);
    const uint16_t kind = visit->survey.takes_notes ? MONEY_NOTE : MONEY_COIN;
    for (size_t i = 0; i < CCTALK_CHANNELS; i++) {
        const MoneyChannel channel = {visit->survey.channels[i].value, config->seats, kind};
        session->takings.tally.offered[i] =
            visit->offer.mask >> i & 1 ? channel : (MoneyChannel){0};
    }
}

static bool is_committed(const CctalkSession *session)
{
    return session->visit.follows_events &&
           session->orders.booked_cursor == session->takings.tally.cursor;
}

void cctalk_session_order(CctalkSession *session, const CctalkOrders *orders)
{
    const bool has_new_currency = strcmp(orders->currency, session->orders.currency) != 0;
    if (!session->orders.has_books) {
        session->takings.tally.cursor = orders->booked_cursor;
    }
    session->orders = *orders;
    session->takings.is_testing =
        orders->test_mode && (orders->accept || session->takings.is_testing);
    session->accepted_for = orders->accept ? orders->accept : session->accepted_for;
    session->visit.is_anchored = session->visit.is_anchored || is_committed(session);
    if (has_new_currency) {
        make_offer(session);
    }
}

static bool is_in_service(const CctalkSession *session)
{
    return !session->has_lapsed && !session->is_leaving;
}

static uint16_t channels_to_open(const CctalkSession *session, Micros now)
{
    const CctalkVisit *visit = &session->visit;
    /* A validator that is shut may give back the note that waits, and can take no other anyway. */
    const bool keeps_note = visit->gate.aim && cctalk_takings_is_holding(&session->takings, now);
    /* Until it is anchored, the events after a crash would be judged by a cursor of before. */
    const bool is_fit = visit->has_offer && visit->follows_events && visit->is_anchored &&
                        visit->health.is_checked && visit->health.fault == 0;
    const bool is_wanted = is_in_service(session) && (session->orders.accept || keeps_note);
    return is_fit && is_wanted ? visit->offer.mask : 0;
}

static CctalkRoute route_to_wish(const CctalkSession *session)
{
    if (!is_in_service(session) || session->orders.test_mode) {
        return CCTALK_ROUTE_BACK;
    }
    /* Books that have just committed the note's arrival can commit its credit too. */
    return session->orders.accept && is_committed(session) ? CCTALK_ROUTE_STACK : CCTALK_ROUTE_HOLD;
}

static bool may_read_events(const CctalkSession *session)
{
    /* A first reading credits nothing, and so needs no values. */
    return session->orders.has_books && is_surveyed(session) &&
           (session->visit.has_offer || session->takings.tally.cursor == 0);
}

bool cctalk_session_question(CctalkSession *session, Micros now, CctalkTopic *topic,
                             CctalkQuestion *question)
{
    CctalkVisit *visit = &session->visit;
    const uint16_t aim = channels_to_open(session, now);
    session->is_exposed = session->is_exposed || aim != 0;
    if (may_read_events(session) && now >= visit->poll_at) {
        *topic = CCTALK_TOPIC_EVENTS;
        *question =
            (CctalkQuestion){visit->survey.takes_notes ? CCTALK_NOTE_EVENTS : CCTALK_COIN_EVENTS,
                             .shortest = CCTALK_EVENTS_SIZE, .longest = CCTALK_EVENTS_SIZE};
    } else if (visit->follows_events &&
               cctalk_takings_route(&session->takings, route_to_wish(session), now, question)) {
        *topic = CCTALK_TOPIC_ROUTE;
    } else if (visit->survey.step > CCTALK_SURVEY_MASTER &&
               cctalk_gate_question(&visit->gate, &visit->survey, aim, now, question)) {
        *topic = CCTALK_TOPIC_GATE;
    } else if (!is_surveyed(session)) {
        *topic = CCTALK_TOPIC_SURVEY;
        *question = cctalk_survey_question(&visit->survey);
    } else if (cctalk_health_wants_check(&visit->health, now)) {
        *topic = CCTALK_TOPIC_CHECK;
        *question = (CctalkQuestion){CCTALK_SELF_CHECK, .shortest = 1, .longest = 2};
    } else {
        *topic = CCTALK_TOPIC_PRESENCE;
        *question = (CctalkQuestion){.header = CCTALK_POLL};
        return now >= visit->poll_at;
    }
    return true;
}

static CctalkNews news_in(const CctalkSession *session, const CctalkEvents *events)
{
    return cctalk_events_since(events, session->takings.tally.cursor, session->visit.survey.serial);
}

/* One byte of checksum lets one damaged reply in 256 through, and a reply does not say which
 * request it is for. So nothing that bears on money is taken on one word. */
unsigned cctalk_session_proof(const CctalkSession *session, CctalkTopic topic, Bytes answer)
{
    if (topic != CCTALK_TOPIC_EVENTS) {
        return topic == CCTALK_TOPIC_SURVEY || topic == CCTALK_TOPIC_CHECK ? 2 : 1;
    }
    const CctalkEvents events = cctalk_events_read(answer);
    const CctalkNews news = news_in(session, &events);
    if (news.course != CCTALK_WENT_ON) {
        return 3;
    }
    return session->visit.follows_events && news.cursor == session->takings.tally.cursor ? 1 : 2;
}

static void tell_of_course(CctalkSession *session, const CctalkEvents *events, CctalkCourse course)
{
    CctalkTakings *takings = &session->takings;
    bool shows_money = false;
    for (size_t i = 0; i < CCTALK_EVENT_PLACES; i++) {
        shows_money = shows_money || events->newest_first[i].channel != 0;
    }
    if (course == CCTALK_OVERRAN) {
        cctalk_takings_tell(takings, "some of its events were lost, and may have been money");
    } else if (course == CCTALK_IS_ANOTHER && (shows_money || session->is_exposed)) {
        cctalk_takings_tell(takings, "it is another device, and what it took before is not booked");
    } else if (course == CCTALK_RESTARTED && session->is_exposed) {
        cctalk_takings_tell(takings, "it restarted, and may have taken money just before");
    }
    /* Before the run's first reading, a restart is only the cabinet being switched on. */
    session->restarts += course == CCTALK_RESTARTED && session->has_read;
}

static void take_events(CctalkSession *session, Bytes answer, Micros now)
{
    CctalkVisit *visit = &session->visit;
    CctalkTakings *takings = &session->takings;
    const bool takes_notes = visit->survey.takes_notes;
    const CctalkEvents events = cctalk_events_read(answer);
    const CctalkNews news = news_in(session, &events);
    tell_of_course(session, &events, news.course);
    /* What came while it was away is a player's. */
    takings->is_testing = takings->is_testing && visit->follows_events;
    if (news.course != CCTALK_WENT_ON) {
        takings->escrow = (CctalkEscrow){0};
    }
    /* A visit's first reading looks at the older events too, for a note that still waits. */
    for (size_t i = visit->follows_events ? news.fresh : CCTALK_EVENT_PLACES; i-- > 0;) {
        const CctalkEvent event = events.newest_first[i];
        if (i < news.fresh) {
            cctalk_takings_count(takings, takes_notes, event);
            cctalk_health_observe(&visit->health, takes_notes, event, now);
        }
        if (takes_notes) {
            cctalk_takings_watch_escrow(takings, event, now);
        }
    }
    takings->tally.cursor = news.cursor;
    session->has_read = true;
    session->is_exposed = visit->gate.aim || visit->gate.is_open || takings->escrow.channel;
    if (news.course == CCTALK_RESTARTED && visit->follows_events) {
        /* It may have been given other coins meanwhile. */
        cctalk_session_begin(session, takes_notes);
    } else {
        visit->follows_events = true;
    }
}

void cctalk_session_take(CctalkSession *session, CctalkTopic topic, const CctalkQuestion *question,
                         const Bytes *answer, Micros now)
{
    CctalkVisit *visit = &session->visit;
    const bool is_needed = topic == CCTALK_TOPIC_EVENTS || question->header == CCTALK_SET_MASK ||
                           question->header == CCTALK_SET_MASTER;
    if (is_needed && !answer) {
        visit->ignored = question->header;
    } else if (visit->ignored == question->header) {
        visit->ignored = 0;
    }
    switch (topic) {
    case CCTALK_TOPIC_SURVEY:
        cctalk_survey_take(&visit->survey, answer);
        make_offer(session);
        break;
    case CCTALK_TOPIC_EVENTS:
        visit->poll_at = now + POLL_EVERY;
        if (answer) {
            take_events(session, *answer, now);
        } else {
            visit->follows_events = false;
        }
        break;
    case CCTALK_TOPIC_ROUTE:
        cctalk_takings_routed(&session->takings, question->data[0], answer, now);
        break;
    case CCTALK_TOPIC_GATE:
        cctalk_gate_take(&visit->gate, &visit->survey, answer, now);
        break;
    case CCTALK_TOPIC_CHECK:
        cctalk_health_take_check(&visit->health, answer, now);
        break;
    default:
        visit->poll_at = now + POLL_EVERY;
    }
}

void cctalk_session_describe(const CctalkSession *session, char care[CCTALK_TEXT_SIZE])
{
    const CctalkVisit *visit = &session->visit;
    if (cctalk_health_describe(&visit->health, care)) {
        return;
    }
    if (visit->ignored) {
        snprintf(care, CCTALK_TEXT_SIZE, "it does not take the ccTalk request %u", visit->ignored);
    } else if (visit->gate.defied >= DEFIANCE_TOLD) {
        snprintf(care, CCTALK_TEXT_SIZE, "it stays shut, and does not say why");
    } else {
        memcpy(care, visit->offer.care, CCTALK_TEXT_SIZE);
    }
}
