#include "io_board/drivers/jvs/board.h"

#include <string.h>

#include "io_board/drivers/jvs/switches.h"

/* Misses are counted as well as time, since it may be the host that has stalled. */
enum { FAILING_AFTER = 4, LOST_AFTER = 6 };

static const Micros LONGEST_SILENCE = SECONDS(1);
/* Most polls ask only for the switches, which halves the time that a button waits. */
static const Micros BETWEEN_COUNTS = MILLISECONDS(40);

bool jvs_board_seat(JvsBoard *board, const JvsConfig *config, uint16_t *unseated, Error *error)
{
    const JvsFunctions *has = &board->functions;
    for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
        if (*unseated >> seat & 1 && board->seat_count < has->players &&
            board->seat_count < config->players) {
            *unseated &= (uint16_t) ~(1U << seat);
            board->seats[board->seat_count++] = seat;
        }
    }
    JvsOutputList *list = &board->outputs;
    *list = config->outputs[board->address - 1];
    while (config->output_lists == 0 && list->count < board->seat_count &&
           list->count < has->outputs) {
        list->items[list->count] = (JvsOutput){JVS_USE_LAMP, board->seats[list->count]};
        list->count++;
    }
    /* A list of nothing but "none" suits a board with no outputs. */
    while (list->count > 0 && list->items[list->count - 1].use == JVS_USE_NONE) {
        list->count--;
    }
    return list->count <= has->outputs ||
           error_set(error, "JVS board %u has %u outputs, and the configuration names %u",
                     board->address, has->outputs, list->count);
}

bool jvs_board_is_steady(const JvsBoard *board)
{
    return board->misses == 0 && board->counts_agree && board->switches_agree;
}

bool jvs_board_is_failing(const JvsBoard *board)
{
    return board->misses >= FAILING_AFTER;
}

bool jvs_board_is_lost(const JvsBoard *board, Micros now)
{
    return board->misses >= LOST_AFTER && now - board->heard_at >= LONGEST_SILENCE;
}

static bool is_on(JvsOutput output, const JvsOrders *orders)
{
    const uint8_t lit = orders->lit_buttons[output.seat];
    switch (output.use) {
    case JVS_USE_LAMP:
        return orders->lamps >> output.seat & 1;
    case JVS_USE_FIRE:
        return lit & BUTTON_FIRE;
    case JVS_USE_POWER:
        return lit & BUTTON_POWER;
    case JVS_USE_COLLECT:
        return lit & BUTTON_COLLECT;
    case JVS_USE_ACCEPT:
        return orders->accept >> output.seat & 1;
    case JVS_USE_LOCKOUT:
        return !(orders->accept >> output.seat & 1);
    default:
        return false;
    }
}

static uint32_t outputs_for(const JvsBoard *board, const JvsOrders *orders)
{
    uint32_t outputs = 0;
    for (unsigned i = 0; i < board->outputs.count; i++) {
        outputs |= (uint32_t)is_on(board->outputs.items[i], orders) << (JVS_OUTPUT_LIMIT - 1 - i);
    }
    return outputs;
}

static unsigned slots_in_use(const JvsBoard *board)
{
    return board->functions.slots < board->seat_count ? board->functions.slots : board->seat_count;
}

static JvsCondition condition_of(const JvsBoard *board, unsigned slot)
{
    return (JvsCondition)(board->last_counts[slot] >> JVS_COUNT_BITS);
}

static JvsSlotTerms terms_of(const JvsBoardTerms *terms, uint8_t seat)
{
    const JvsOrders *orders = &terms->orders;
    return (JvsSlotTerms){orders->has_books, orders->books_are_new, orders->booked[seat],
                          orders->test_mode, terms->config->mark_coins};
}

/* The slots take turns, so that a busy one holds up no other. */
static bool begin_change(JvsBoard *board, const JvsBoardTerms *terms, JvsRequest *request,
                         Micros now)
{
    const unsigned count = slots_in_use(board);
    for (unsigned i = 1; i <= count; i++) {
        const uint8_t slot = (uint8_t)((board->last_changed + i) % count);
        const uint8_t seat = board->seats[slot];
        const JvsSlotTerms slot_terms = terms_of(terms, seat);
        if (condition_of(board, slot) == JVS_WELL) {
            request->change = jvs_slot_begin_change(&terms->slots[seat], &slot_terms, now);
        }
        if (request->change != 0) {
            request->ask = JVS_ASK_CHANGE;
            request->slot = board->last_changed = slot;
            board->has_last_counts = board->counts_agree = false;
            return true;
        }
    }
    return false;
}

JvsRequest jvs_board_request(JvsBoard *board, const JvsBoardTerms *terms, Micros now)
{
    JvsRequest request = {JVS_ASK_SWITCHES, board->address, .functions = board->functions,
                          .outputs = outputs_for(board, &terms->orders)};
    if (board->counts_agree && board->misses == 0 && !terms->lapsed &&
        begin_change(board, terms, &request, now)) {
        return request;
    }
    if (!board->counts_agree || board->misses > 0 || now >= board->all_due_at ||
        request.outputs != board->outputs_set) {
        request.ask = JVS_ASK_ALL;
        board->accept_asked = terms->orders.accept;
        board->off_asked = terms->lapsed;
    }
    return request;
}

static void believe_counts(JvsBoard *board, const JvsBoardTerms *terms, Micros now)
{
    board->has_counts = board->cleared = true;
    board->stuck = 0;
    for (unsigned i = 0; i < slots_in_use(board); i++) {
        const uint8_t seat = board->seats[i];
        JvsSlot *slot = &terms->slots[seat];
        const JvsCondition condition = condition_of(board, i);
        /* The count of a slot in trouble waits until that is over. */
        if (condition == JVS_WELL) {
            const JvsSlotTerms slot_terms = terms_of(terms, seat);
            jvs_slot_read(slot, board->last_counts[i], &slot_terms, now);
        }
        if (condition == JVS_JAMMED || condition == JVS_DISCONNECTED || jvs_slot_is_stuck(slot)) {
            board->stuck |= (uint16_t)(1U << seat);
        } else if (condition == JVS_WELL && !slot->cleared) {
            board->cleared = false;
        }
    }
}

static void take_counts(JvsBoard *board, const JvsBoardTerms *terms, const JvsReply *reply,
                        Micros now)
{
    const size_t size = slots_in_use(board) * sizeof *reply->slots;
    board->counts_agree =
        board->has_last_counts && memcmp(board->last_counts, reply->slots, size) == 0;
    memcpy(board->last_counts, reply->slots, size);
    board->has_last_counts = true;
    if (board->counts_agree) {
        believe_counts(board, terms, now);
    }
}

void jvs_board_take(JvsBoard *board, const JvsBoardTerms *terms, const JvsRequest *request,
                    const JvsReply *reply, Micros now)
{
    if (request->ask == JVS_ASK_CHANGE) {
        terms->slots[board->seats[request->slot]].acknowledged = reply != NULL;
        return;
    }
    if (!reply) {
        board->misses++;
        return;
    }
    board->misses = 0;
    board->heard_at = now;
    const uint8_t switches = jvs_cabinet_switches_of(reply);
    board->switches_agree = switches == board->last_switches;
    board->last_switches = switches;
    if (board->switches_agree) {
        board->switches = switches;
    }
    if (request->ask == JVS_ASK_ALL) {
        /* Each board at its own moment, so that the long polls do not fall in one round. */
        const Micros phase = BETWEEN_COUNTS * board->address / terms->config->boards;
        board->all_due_at = now + BETWEEN_COUNTS - (now + phase) % BETWEEN_COUNTS;
        board->outputs_set = request->outputs;
        board->accepting = board->accept_asked;
        board->is_off = board->off_asked;
        take_counts(board, terms, reply, now);
    }
}
