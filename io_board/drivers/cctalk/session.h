/* The work of a device that is present: which question is the most urgent, and what follows from
 * an answer that can be trusted. */
#pragma once

#include "io_board/drivers/cctalk/gate.h"
#include "io_board/drivers/cctalk/takings.h"

enum { CCTALK_CURRENCY_SIZE = 64 };

typedef struct CctalkOrders {
    uint16_t accept;
    bool test_mode;
    char currency[CCTALK_CURRENCY_SIZE]; /* empty until it is known */
    bool has_books;                      /* until then no event is read */
    uint32_t booked_cursor;              /* 0 while the books have none of ours */
} CctalkOrders;

typedef enum CctalkTopic {
    CCTALK_TOPIC_PRESENCE,
    CCTALK_TOPIC_SURVEY,
    CCTALK_TOPIC_EVENTS,
    CCTALK_TOPIC_ROUTE,
    CCTALK_TOPIC_GATE,
    CCTALK_TOPIC_CHECK,
    CCTALK_TOPIC_COUNT,
} CctalkTopic;

/* What holds only until the device restarts or goes away. */
typedef struct CctalkVisit {
    CctalkSurvey survey;
    CctalkGate gate;
    CctalkHealth health;
    CctalkOffer offer;
    bool has_offer;
    bool follows_events;
    bool is_anchored; /* the books have had a cursor of this visit's */
    uint8_t ignored;  /* the header of a request that it must take and does not; or 0 */
    Micros poll_at;
} CctalkVisit;

/* It starts zeroed, but for `config` and the queue in `takings`. */
typedef struct CctalkSession {
    CctalkConfig config;
    CctalkOrders orders;
    bool has_lapsed; /* the main thread is silent */
    bool is_leaving;
    uint16_t accepted_for; /* the seats of the last order to accept */

    CctalkVisit visit;
    CctalkTakings takings;
    bool has_read;   /* events, in this run */
    bool is_exposed; /* it may have taken money since they were last read */
    uint32_t restarts;
} CctalkSession;

/* When the device has been found. */
void cctalk_session_begin(CctalkSession *session, bool takes_notes);

void cctalk_session_order(CctalkSession *session, const CctalkOrders *orders);

/* False if nothing is due. */
bool cctalk_session_question(CctalkSession *session, Micros now, CctalkTopic *topic,
                             CctalkQuestion *question);

/* How many times in a row that answer must come before it is acted on. */
unsigned cctalk_session_proof(const CctalkSession *session, CctalkTopic topic, Bytes answer);

/* `answer` is NULL if the device is there, but does not take the question. */
void cctalk_session_take(CctalkSession *session, CctalkTopic topic, const CctalkQuestion *question,
                         const Bytes *answer, Micros now);

/* Why it takes no money, or not all kinds; or an empty text. */
void cctalk_session_describe(const CctalkSession *session, char care[CCTALK_TEXT_SIZE]);
