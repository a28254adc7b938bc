/* A device's buffer of its last five events, and the cursor that says which of them are new. */
#pragma once

#include "common/base/bytes.h"

enum { CCTALK_EVENT_PLACES = 5, CCTALK_EVENTS_SIZE = 1 + 2 * CCTALK_EVENT_PLACES };

typedef struct CctalkEvent {
    uint8_t channel; /* from 1; 0 if `code` tells of something else than money */
    uint8_t code;
} CctalkEvent;

typedef struct CctalkEvents {
    uint8_t counter; /* 0 after a restart, then from 1 to 255 and round to 1 */
    CctalkEvent newest_first[CCTALK_EVENT_PLACES];
} CctalkEvents;

typedef enum CctalkCourse {
    CCTALK_WENT_ON,
    CCTALK_OVERRAN, /* events before the fresh ones are lost */
    CCTALK_RESTARTED,
    CCTALK_IS_ANOTHER, /* the cursor is of another device, so nothing is fresh */
    CCTALK_IS_FIRST,   /* there was no cursor; likewise */
} CctalkCourse;

typedef struct CctalkNews {
    CctalkCourse course;
    unsigned fresh;  /* how many of the newest events came since the cursor */
    uint32_t cursor; /* after them; never 0 */
} CctalkNews;

/* From an answer of CCTALK_EVENTS_SIZE bytes. */
CctalkEvents cctalk_events_read(Bytes answer);

/* `cursor` is 0 for none. `serial` tells this device from others. */
CctalkNews cctalk_events_since(const CctalkEvents *events, uint32_t cursor, uint32_t serial);
