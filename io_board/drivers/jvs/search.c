#include "io_board/drivers/jvs/search.h"

#include <string.h>

/* The functions decide whose coins are whose, and one sum of 8 bits is too little to trust. */
enum { ANSWERS_NEEDED = 2, IDLE_ROUND_LIMIT = 3, RESETS_NEEDED = 2 };

static const Micros BETWEEN_RESETS = SECONDS(5);

JvsRequest jvs_search_request(const JvsSearch *search)
{
    static const JvsAsk ASKS[] = {[JVS_ROLL_CALL] = JVS_ASK_FUNCTIONS,
                                  [JVS_RESETTING] = JVS_ASK_RESET,
                                  [JVS_ADDRESSING] = JVS_ASK_ADDRESS};
    return (JvsRequest){ASKS[search->stage], .address = (uint8_t)(search->step + 1)};
}

static void begin(JvsSearch *search, JvsStage stage)
{
    search->has_addressed = search->stage == JVS_ADDRESSING;
    search->stage = stage;
    search->step = search->idle_rounds = search->offered = 0;
    search->was_taken = false;
    memset(search->answers, 0, sizeof search->answers);
}

/* The index of the first board from `from` that has yet to answer, or else the number of boards. */
static unsigned next_absent(const JvsSearch *search, unsigned from)
{
    while (from < search->board_count && search->answers[from] >= ANSWERS_NEEDED) {
        from++;
    }
    return from;
}

/* The index of the first board from `from` that is to be given an address. */
static unsigned next_to_address(const JvsSearch *search, unsigned from)
{
    while (search->stayed >> from & 1) {
        from++;
    }
    return from;
}

static void give_up_roll_call(JvsSearch *search, Micros now)
{
    uint16_t answered = 0;
    for (unsigned board = 0; board < search->board_count; board++) {
        answered |= (uint16_t)((search->answers[board] > 0) << board);
    }
    if (answered != 0 || search->has_addressed) {
        search->missing = next_absent(search, 0) + 1;
    }
    /* If others answer than before, an address has gone to the wrong board. */
    const bool trusts = answered != 0 && now < search->trusts_until &&
                        (search->stayed == 0 || search->stayed == answered);
    search->stayed = trusts ? answered : 0;
    search->trusts_until = trusts ? search->trusts_until : 0;
    if (trusts || (answered == 0 && !search->has_addressed)) {
        const unsigned first = next_to_address(search, 0);
        /* All may have answered, but not twice alike. */
        const bool lacks_any = first < search->board_count;
        begin(search, lacks_any ? JVS_ADDRESSING : JVS_ROLL_CALL);
        search->step = lacks_any ? first : 0;
    } else {
        begin(search, now >= search->next_reset ? JVS_RESETTING : JVS_ROLL_CALL);
    }
}

static void call_roll(JvsSearch *search, const JvsReply *reply, Micros now)
{
    const unsigned board = search->step;
    if (reply) {
        JvsFunctions *known = &search->functions[board];
        const bool agrees = memcmp(known, &reply->functions, sizeof *known) == 0;
        search->answers[board] = agrees ? (uint8_t)(search->answers[board] + 1) : 1;
        *known = reply->functions;
        search->idle_rounds = 0;
    }
    search->step = next_absent(search, board + 1);
    if (search->step < search->board_count) {
        return;
    }
    search->step = next_absent(search, 0);
    if (search->step == search->board_count && search->doubts_order) {
        search->all_are_there = true;
        begin(search, JVS_RESETTING);
    } else if (search->step == search->board_count) {
        search->stage = JVS_FOUND;
    } else if (++search->idle_rounds > IDLE_ROUND_LIMIT) {
        give_up_roll_call(search, now);
    }
}

Micros jvs_search_take(JvsSearch *search, const JvsReply *reply, Micros now)
{
    if (search->stage == JVS_ROLL_CALL) {
        call_roll(search, reply, now);
        return 0;
    }
    search->step++;
    if (search->stage == JVS_ADDRESSING) {
        /* An address is never given twice, answered or not: the next board would take it too. */
        search->step = next_to_address(search, search->step);
        search->was_taken = search->was_taken || reply;
        if (++search->offered > 1 && search->was_taken && !search->all_are_there) {
            search->doubts_order = true;
        }
        if (search->step == search->board_count) {
            search->all_are_there = false;
            begin(search, JVS_ROLL_CALL);
        }
        return JVS_AFTER_ADDRESS;
    }
    if (search->step < RESETS_NEEDED) {
        return 0;
    }
    search->next_reset = now + BETWEEN_RESETS;
    search->doubts_order = false;
    begin(search, JVS_ADDRESSING);
    return JVS_AFTER_RESET;
}
