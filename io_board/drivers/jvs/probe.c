#include "io_board/drivers/jvs/probe.h"

#include <stdio.h>

#include "common/link/serial.h"
#include "io_board/drivers/jvs/line.h"
#include "io_board/drivers/jvs/search.h"

enum { TRIES = 3 };

static const Micros PATIENCE = MILLISECONDS(50);

static bool exchange(JvsLine *line, JvsAsk ask, unsigned address, JvsReply *reply)
{
    if (!line->is_open) {
        return false;
    }
    const uint8_t tag = ask == JVS_ASK_FUNCTIONS ? (uint8_t)(address % JVS_TAG_COUNT) : 0;
    jvs_line_ask(line, &(JvsRequest){ask, (uint8_t)address, .tag = tag}, clock_now() + PATIENCE);
    JvsOutcome outcome = JVS_WAITING;
    while (outcome == JVS_WAITING) {
        line->port->wait(line->port, false, PATIENCE);
        outcome = jvs_line_listen(line, clock_now(), reply);
    }
    return outcome == JVS_ANSWERED;
}

static void reset(JvsLine *line)
{
    JvsReply none;
    exchange(line, JVS_ASK_RESET, 0, &none);
    exchange(line, JVS_ASK_RESET, 0, &none);
    clock_sleep_until(clock_now() + JVS_AFTER_RESET);
}

static void give_address(JvsLine *line, unsigned address)
{
    JvsReply reply;
    exchange(line, JVS_ASK_ADDRESS, address, &reply);
    clock_sleep_until(clock_now() + JVS_AFTER_ADDRESS);
}

/* Whether each of the first `count` addresses answers. */
static bool call_roll(JvsLine *line, unsigned count, unsigned *players)
{
    unsigned sum = 0;
    for (unsigned address = 1; address <= count; address++) {
        JvsReply reply;
        unsigned tries = 0;
        while (!exchange(line, JVS_ASK_FUNCTIONS, address, &reply)) {
            if (++tries == TRIES) {
                return false;
            }
        }
        sum += reply.functions.players;
    }
    *players = sum;
    return true;
}

/* With no sense line, the last board acknowledges one address too many, and may even move to it.
 * So the chain ends where a further address does not bring a further answer. */
static unsigned count_boards(JvsLine *line, unsigned *players)
{
    unsigned count = 0;
    reset(line);
    do {
        give_address(line, count + 1);
    } while (call_roll(line, count + 1, players) && ++count < JVS_BOARD_LIMIT);
    if (count > 0) {
        reset(line);
    }
    for (unsigned address = 1; address <= count; address++) {
        give_address(line, address);
    }
    return count;
}

void jvs_probe(const char *port, FoundDevices *found)
{
    JvsLine line = {.port = serial_port_new_prompt(port)};
    unsigned players = 0;
    const unsigned boards = jvs_line_open(&line, NULL) ? count_boards(&line, &players) : 0;
    jvs_line_close(&line);
    line.port->destroy(line.port);
    FoundDevice *device = boards > 0 ? found_devices_add(found, "jvs", port) : NULL;
    if (device) {
        device->key = "boards";
        snprintf(device->value, sizeof device->value, "%u", boards);
        device->players = (uint8_t)(players < SEAT_LIMIT ? players : SEAT_LIMIT);
        snprintf(device->about, sizeof device->about, "a JVS chain of %u, with buttons for %u",
                 boards, players);
    }
}
