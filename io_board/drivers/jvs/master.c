#include "io_board/drivers/jvs/master.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "io_board/drivers/jvs/line.h"
#include "io_board/drivers/jvs/search.h"

static const Micros POLL_PATIENCE = MILLISECONDS(100);
/* Shorter, so that a long chain is found before the cabinet misses it. */
static const Micros SEARCH_PATIENCE = MILLISECONDS(50);
static const Micros BETWEEN_FRAMES = 100;
/* A line with no speed of its own, such as a pseudo-terminal, would otherwise take a whole core. */
static const Micros SHORTEST_ROUND = MILLISECONDS(2);
static const Micros BETWEEN_OPENS = MILLISECONDS(250);
/* For a board that was lost, before the others must suffer a reset. */
static const Micros TIME_TO_REJOIN = SECONDS(10);
static const Micros LONGEST_WAIT = MILLISECONDS(10);

struct JvsMaster {
    JvsConfig config;
    JvsOrders orders;
    Micros orders_lapse_at;
    JvsState state;

    JvsLine line;
    Micros next_request;
    uint8_t tag;
    JvsSearch search;

    JvsBoard boards[JVS_BOARD_LIMIT]; /* once the search has found them */
    unsigned turn;
    Micros round_began;
    JvsBounce bounce;
    JvsSlot slots[SEAT_LIMIT]; /* by seat: they outlast the boards */
};

static const char *port_of(const JvsMaster *master)
{
    return master->line.port->name(master->line.port);
}

static bool is_found(const JvsMaster *master)
{
    return master->search.stage == JVS_FOUND;
}

static void search_afresh(JvsMaster *master, Micros now)
{
    const bool was_whole = master->state.state == DEVICE_PRESENT;
    master->search =
        (JvsSearch){master->config.boards, .trusts_until = was_whole ? now + TIME_TO_REJOIN : 0,
                    .doubts_order = master->search.doubts_order};
    master->line.traffic.reconnects += was_whole;
    master->state.state = DEVICE_MISSING;
    memset(master->state.switches.held, 0, sizeof master->state.switches.held);
}

JvsMaster *jvs_master_new(const JvsConfig *config, Transport *port)
{
    JvsMaster *master = memory_new(1, sizeof *master);
    master->config = *config;
    master->line.port = port;
    /* Boards start far sooner than a PC does, and may hold coins from since then. */
    master->search = (JvsSearch){config->boards, .all_are_there = true};
    error_write(&master->state.problem, "%s: looking for the JVS boards", port_of(master));
    return master;
}

void jvs_master_free(JvsMaster *master)
{
    jvs_line_close(&master->line);
    master->line.port->destroy(master->line.port);
    free(master);
}

void jvs_master_order(JvsMaster *master, const JvsOrders *orders, Micros now)
{
    master->orders = *orders;
    master->orders_lapse_at = now + DEVICE_OUTPUT_LAPSE;
}

void jvs_master_switch_off(JvsMaster *master)
{
    master->orders_lapse_at = 0;
    for (unsigned i = 0; i < master->config.boards; i++) {
        master->boards[i].is_off = false;
    }
}

bool jvs_master_is_off(const JvsMaster *master)
{
    bool is_off = true;
    for (unsigned i = 0; is_found(master) && i < master->config.boards; i++) {
        is_off = is_off && master->boards[i].is_off;
    }
    return is_off;
}

const JvsState *jvs_master_state(const JvsMaster *master)
{
    return &master->state;
}

/* Deals the seats out to the boards that the search has found. */
static bool seat_boards(JvsMaster *master, Micros now, Error *error)
{
    uint16_t unseated = master->config.seats;
    for (unsigned i = 0; i < master->config.boards; i++) {
        JvsBoard *board = &master->boards[i];
        *board = (JvsBoard){(uint8_t)(i + 1), master->search.functions[i], .heard_at = now};
        if (!jvs_board_seat(board, &master->config, &unseated, error)) {
            return false;
        }
    }
    const unsigned seated = master->config.seats & ~(unsigned)unseated;
    master->state.seat_limit = 0;
    while (unseated != 0 && seated >> master->state.seat_limit) {
        master->state.seat_limit++;
    }
    return seated != 0 || error_set(error, "no JVS board has a player's switches");
}

static void begin_polling(JvsMaster *master, Micros now)
{
    JvsState *state = &master->state;
    if (!seat_boards(master, now, &state->problem)) {
        error_prepend(&state->problem, "%s", port_of(master));
        search_afresh(master, now);
        state->state = DEVICE_WRONG;
        master->next_request = now + BETWEEN_OPENS;
        return;
    }
    state->state = DEVICE_MISSING;
    master->turn = 0;
    /* It may be another make of board by now. */
    for (unsigned seat = 0; seat < SEAT_LIMIT; seat++) {
        master->slots[seat].habits = (JvsSlotHabits){0};
    }
}

static void name_lost_board(JvsMaster *master, unsigned address)
{
    Error *problem = &master->state.problem;
    if (master->line.heard_nonsense) {
        error_write(problem, "the replies of JVS board %u make no sense", address);
    } else {
        error_write(problem, "JVS board %u of %u does not answer", address, master->config.boards);
    }
    error_prepend(problem, "%s", port_of(master));
}

static void take_search(JvsMaster *master, const JvsReply *reply, Micros now)
{
    JvsSearch *search = &master->search;
    master->next_request += jvs_search_take(search, reply, now);
    if (is_found(master)) {
        begin_polling(master, now);
    } else if (search->missing != 0) {
        master->state.state = DEVICE_MISSING;
        name_lost_board(master, search->missing);
        search->missing = 0;
    }
}

/* The orders as they stand now. */
static JvsBoardTerms terms_at(JvsMaster *master, Micros now)
{
    JvsBoardTerms terms = {&master->config, master->orders, master->slots,
                           .lapsed = now >= master->orders_lapse_at};
    if (terms.lapsed) {
        terms.orders.lamps = terms.orders.accept = 0;
        memset(terms.orders.lit_buttons, 0, sizeof terms.orders.lit_buttons);
    }
    terms.orders.accept &= (uint16_t)~master->state.stuck;
    /* Once a board is lost the others are not polled, so they must be locked out before that. */
    for (unsigned i = 0; i < master->config.boards; i++) {
        if (jvs_board_is_failing(&master->boards[i])) {
            terms.orders.accept = 0;
        }
    }
    return terms;
}

static void sum_up(JvsMaster *master, Micros now)
{
    JvsState *state = &master->state;
    bool all_read = true;
    uint8_t switches = 0;
    state->accepting = master->config.seats;
    state->stuck = 0;
    state->cleared = true;
    for (unsigned i = 0; i < master->config.boards; i++) {
        const JvsBoard *board = &master->boards[i];
        all_read = all_read && board->has_counts;
        switches |= board->switches;
        state->accepting &= board->accepting;
        state->stuck |= board->stuck;
        state->cleared = state->cleared && board->cleared;
    }
    for (unsigned seat = 0; seat < SEAT_LIMIT; seat++) {
        state->coins[seat] = master->slots[seat].given;
        state->refused[seat] = master->slots[seat].refused;
        state->tested[seat] = master->slots[seat].tested;
    }
    state->testing = master->orders.test_mode;
    jvs_switches_take(&state->switches, &master->bounce, JVS_CABINET_GROUP, switches, now);
    if (all_read) {
        state->state = DEVICE_PRESENT;
    }
}

static void take_poll(JvsMaster *master, const JvsReply *reply, Micros now)
{
    JvsState *state = &master->state;
    JvsBoard *board = &master->boards[master->turn];
    const JvsRequest *request = &master->line.request;
    const JvsBoardTerms terms = terms_at(master, now);
    jvs_board_take(board, &terms, request, reply, now);
    if (jvs_board_is_lost(board, now)) {
        name_lost_board(master, board->address);
        search_afresh(master, now);
        return;
    }
    const JvsSwitches before = state->switches;
    const bool was_present = state->state == DEVICE_PRESENT;
    for (unsigned i = 0; reply && request->ask != JVS_ASK_CHANGE && i < board->seat_count; i++) {
        jvs_switches_take(&state->switches, &master->bounce, board->seats[i],
                          jvs_buttons_of(&master->config, reply->players[i]), now);
    }
    sum_up(master, now);
    /* Otherwise a service switch that is stuck would give a credit at each replugging. */
    if (!was_present) {
        memcpy(state->switches.presses, before.presses, sizeof before.presses);
    }
    master->turn = (master->turn + 1) % master->config.boards;
    if (master->turn == 0 && master->next_request < master->round_began + SHORTEST_ROUND) {
        master->next_request = master->round_began + SHORTEST_ROUND;
    }
}

static void ask(JvsMaster *master, Micros now)
{
    JvsRequest request;
    bool needs_tag = true;
    if (is_found(master)) {
        JvsBoard *board = &master->boards[master->turn];
        /* A board that is alone, and has no news, cannot be mistaken for anything. */
        needs_tag = master->config.boards > 1 || !jvs_board_is_steady(board);
        const JvsBoardTerms terms = terms_at(master, now);
        request = jvs_board_request(board, &terms, now);
        needs_tag = needs_tag || request.ask == JVS_ASK_CHANGE;
        master->round_began = master->turn == 0 ? now : master->round_began;
    } else {
        request = jvs_search_request(&master->search);
        needs_tag = request.ask == JVS_ASK_FUNCTIONS;
    }
    master->tag = (uint8_t)(needs_tag ? (master->tag + 1) % JVS_TAG_COUNT : 0);
    request.tag = master->tag;
    jvs_line_ask(&master->line, &request,
                 now + (is_found(master) ? POLL_PATIENCE : SEARCH_PATIENCE));
}

static bool await_reply(JvsMaster *master, Micros now)
{
    JvsReply reply;
    const JvsOutcome outcome = jvs_line_listen(&master->line, now, &reply);
    if (outcome == JVS_WAITING) {
        return false;
    }
    master->next_request = now + BETWEEN_FRAMES;
    const JvsReply *answer = outcome == JVS_ANSWERED ? &reply : NULL;
    if (outcome == JVS_UNPLUGGED) {
        error_write(&master->state.problem, "%s: the port has gone", port_of(master));
        search_afresh(master, now);
        master->next_request = now + BETWEEN_OPENS;
    } else if (is_found(master)) {
        /* Silence is a fault only from a board that should be there. */
        master->line.traffic.frames_bad += !answer && !master->line.heard_nonsense;
        take_poll(master, answer, now);
    } else {
        take_search(master, answer, now);
    }
    master->state.traffic = master->line.traffic;
    return true;
}

bool jvs_master_step(JvsMaster *master, Micros now)
{
    if (master->line.is_waiting) {
        return await_reply(master, now);
    }
    if (now < master->next_request) {
        return false;
    }
    if (master->line.is_open) {
        ask(master, now);
        return false;
    }
    if (jvs_line_open(&master->line, &master->state.problem)) {
        error_write(&master->state.problem, "%s: looking for the JVS boards", port_of(master));
    } else {
        master->next_request = now + BETWEEN_OPENS;
    }
    return true;
}

void jvs_master_wait(const JvsMaster *master)
{
    const JvsLine *line = &master->line;
    if (line->is_waiting) {
        line->port->wait(line->port, false, LONGEST_WAIT);
        return;
    }
    const Micros latest = clock_now() + LONGEST_WAIT;
    clock_sleep_until(master->next_request < latest ? master->next_request : latest);
}
