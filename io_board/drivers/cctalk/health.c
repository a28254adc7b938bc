#include "io_board/drivers/cctalk/health.h"

#include <stdio.h>

/* The codes of the self-check. It has none for a jammed coin, so that takes one that is spare. */
enum {
    WELL = 0,
    STACKER_FAULT = 38,
    NOTE_JAM = 39,
    STRING_SENSOR_FAULT = 41,
    STACKER_MISSING = 44,
    STACKER_FULL = 45,
    COIN_JAM = 254,
};

/* The codes of a coin acceptor's events. */
enum {
    CREDIT_SENSOR_BLOCKED = 14,
    SORTER_BLOCKED = 15,
    REJECT_SENSOR_BLOCKED = 26,
    GATE_STUCK_OPEN = 29,
    GATE_STUCK_SHUT = 30,
    MANIFOLD_BLOCKED = 32,
    MOTOR_EXCEPTION = 35,
};

static const Micros CHECK_EVERY = SECONDS(1);
/* No event ends a jam, so one that the self-check does not confirm is shown for this long. */
static const Micros JAM_SHOWN = SECONDS(10);

static uint8_t trouble_of_coins(uint8_t code)
{
    switch (code) {
    case CREDIT_SENSOR_BLOCKED:
    case SORTER_BLOCKED:
    case REJECT_SENSOR_BLOCKED:
    case GATE_STUCK_OPEN:
    case GATE_STUCK_SHUT:
    case MANIFOLD_BLOCKED:
    case MOTOR_EXCEPTION:
        return COIN_JAM;
    default:
        return WELL;
    }
}

static uint8_t trouble_of_notes(uint8_t code)
{
    switch (code) {
    case CCTALK_NOTE_JAMMED_IN_REACH:
    case CCTALK_NOTE_JAMMED_IN_STACKER:
    case CCTALK_NOTE_JAMMED_INSIDE:
        return NOTE_JAM;
    case CCTALK_STACKER_REMOVED:
        return STACKER_MISSING;
    case CCTALK_STACKER_FULL:
        return STACKER_FULL;
    case CCTALK_STACKER_FAULTY:
    case CCTALK_STACKER_JAMMED:
        return STACKER_FAULT;
    case CCTALK_STRING_GUARD_FAULTY:
        return STRING_SENSOR_FAULT;
    default:
        return WELL;
    }
}

void cctalk_health_observe(CctalkHealth *health, bool takes_notes, CctalkEvent event, Micros now)
{
    const uint8_t trouble =
        takes_notes ? trouble_of_notes(event.code) : trouble_of_coins(event.code);
    const bool is_mended =
        takes_notes && (event.code == CCTALK_STACKER_WELL || event.code == CCTALK_STACKER_INSERTED);
    if (event.channel != 0 || is_mended) {
        health->trouble = WELL;
    } else if (trouble != WELL) {
        health->trouble = trouble;
        health->trouble_at = now;
    }
}

bool cctalk_health_wants_check(const CctalkHealth *health, Micros now)
{
    /* Not while all is well: a device may take no money while it checks itself. */
    return !health->has_no_check && now >= health->check_at &&
           (!health->is_checked || health->fault != WELL || health->trouble != WELL);
}

void cctalk_health_take_check(CctalkHealth *health, const Bytes *answer, Micros now)
{
    const bool is_jam = health->trouble == COIN_JAM || health->trouble == NOTE_JAM;
    health->is_checked = true;
    health->has_no_check = !answer;
    health->check_at = now + CHECK_EVERY;
    health->fault = answer ? answer->data[0] : (uint8_t)WELL;
    if (health->fault != WELL || (answer && is_jam && now - health->trouble_at >= JAM_SHOWN)) {
        health->trouble = WELL;
    }
}

static const char *words_of(uint8_t code)
{
    switch (code) {
    case STACKER_FAULT:
        return "its stacker is jammed or faulty";
    case NOTE_JAM:
        return "a note is jammed in it";
    case STACKER_MISSING:
        return "its stacker is missing";
    case STACKER_FULL:
        return "its stacker is full";
    case COIN_JAM:
        return "a coin is jammed in it";
    default:
        return NULL;
    }
}

bool cctalk_health_describe(const CctalkHealth *health, char text[CCTALK_TEXT_SIZE])
{
    const uint8_t code = health->fault != WELL ? health->fault : health->trouble;
    if (words_of(code)) {
        snprintf(text, CCTALK_TEXT_SIZE, "%s", words_of(code));
    } else if (code != WELL) {
        snprintf(text, CCTALK_TEXT_SIZE, "it reports the ccTalk fault %u", code);
    }
    return code != WELL;
}
