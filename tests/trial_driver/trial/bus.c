#include "tests/trial_driver/trial/bus.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "common/base/memory.h"
#include "common/base/number.h"
#include "common/base/queue.h"
#include "common/base/text.h"
#include "common/base/worker.h"

enum { TURN_MS = 5, LINE_SIZE = 64 };

struct Bus {
    const char *path;
    Mailbox *outputs_box;
    Mailbox *state_box;
    Worker *worker;

    /* The rest is the thread's alone. */
    int socket; /* -1 while there is none */
    bool asked; /* and not yet answered */
    BusOutputs outputs;
    BusState state;
};

static bool plug_in(Bus *bus, Error *error)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    text_copy(address.sun_path, sizeof address.sun_path, bus->path);
    bus->socket = socket(AF_UNIX, SOCK_SEQPACKET | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (bus->socket < 0 || connect(bus->socket, (struct sockaddr *)&address, sizeof address) < 0) {
        return error_set(error, "%s", strerror(errno));
    }
    return true;
}

static void hang_up(Bus *bus)
{
    if (bus->socket >= 0) {
        close(bus->socket);
    }
    bus->socket = -1;
    bus->asked = false;
    bus->state.traffic.reconnects += bus->state.present;
    bus->state.present = false;
    bus->state.held = (PanelBits){0};
}

static uint16_t seats_short_of_target(const Bus *bus)
{
    uint16_t seats = 0;
    for (unsigned seat = 0; seat < SEAT_LIMIT; seat++) {
        if (count_lead(bus->outputs.ticket_targets[seat], bus->state.counts.tickets[seat]) > 0) {
            seats |= (uint16_t)(1u << seat);
        }
    }
    return seats;
}

static bool ask(Bus *bus, Error *error)
{
    BusOutputs *outputs = &bus->outputs;
    mailbox_take(bus->outputs_box, outputs);
    if (clock_now() - outputs->given_at > DEVICE_OUTPUT_LAPSE) {
        outputs->lamps = outputs->accept = outputs->pay = 0;
    }
    const uint16_t motors = outputs->pay & seats_short_of_target(bus);
    bus->state.jammed &= motors;

    char line[LINE_SIZE];
    const int size = snprintf(line, sizeof line, "%d %d %d %u\n", outputs->lamps, outputs->accept,
                              motors, outputs->pulse_ms);
    bus->asked = send(bus->socket, line, (size_t)size, MSG_NOSIGNAL) == size;
    return bus->asked || error_set(error, "%s", strerror(errno));
}

static bool next_number(char **cursor, uint32_t low, uint32_t high, uint32_t *number)
{
    const char *word = text_next_word(cursor);
    return word && number_read_u32(word, low, high, number, NULL);
}

static void take_buttons(BusState *state, unsigned seat, uint32_t bits)
{
    const uint32_t gone_down = bits & ~(uint32_t)state->held.seats[seat];
    for (unsigned bit = 0; bit < BUTTON_COUNT; bit++) {
        if (gone_down >> bit & 1) {
            state->presses[seat][bit]++;
        }
    }
    state->held.seats[seat] = (uint8_t)bits;
}

/* False if the line makes no sense. */
static bool take_answer(Bus *bus, char *line)
{
    BusState *state = &bus->state;
    const char *word = text_next_word(&line);
    uint32_t number;
    if (!word || !next_number(&line, 1, SEAT_LIMIT, &number)) {
        return word && text_is(word, "idle");
    }
    const unsigned seat = number - 1;
    const bool counting = !bus->outputs.test_mode;
    if (text_is(word, "coin")) {
        state->counts.taken[seat] += counting;
    } else if (text_is(word, "ticket")) {
        state->counts.tickets[seat] += counting;
        state->jammed &= (uint16_t) ~(1u << seat);
    } else if (text_is(word, "empty")) {
        state->jammed |= (uint16_t)(1u << seat);
    } else if (text_is(word, "buttons") && next_number(&line, 0, BUTTON_ALL, &number)) {
        take_buttons(state, seat, number);
    } else {
        return false;
    }
    return true;
}

static bool listen_for_answer(Bus *bus, Error *error)
{
    if (poll(&(struct pollfd){bus->socket, POLLIN, 0}, 1, TURN_MS) <= 0) {
        return true;
    }
    char line[LINE_SIZE] = "";
    if (recv(bus->socket, line, sizeof line - 1, 0) <= 0) {
        return error_set(error, "it was unplugged");
    }
    line[strcspn(line, "\n")] = '\0';
    BusState *state = &bus->state;
    if (take_answer(bus, line)) {
        state->traffic.frames_ok++;
    } else {
        state->traffic.frames_bad++;
    }
    /* An answer shows that the hardware has acted on the question. */
    bus->asked = false;
    state->present = true;
    state->ready = bus->outputs.pulse_ms != 0 && !bus->outputs.test_mode;
    state->accepting = bus->outputs.accept;
    return true;
}

static bool exchange(Bus *bus, Error *error)
{
    if (bus->socket < 0 && !plug_in(bus, error)) {
        return false;
    }
    return (bus->asked || ask(bus, error)) && listen_for_answer(bus, error);
}

static void turn(void *context)
{
    Bus *bus = context;
    const Micros next_turn = clock_now() + MILLISECONDS(TURN_MS);
    if (!exchange(bus, &bus->state.problem)) {
        hang_up(bus);
    }
    mailbox_post(bus->state_box, &bus->state);
    clock_sleep_until(next_turn);
}

Bus *bus_open(const char *path)
{
    Bus *bus = memory_new(1, sizeof *bus);
    bus->path = path;
    bus->socket = -1;
    error_write(&bus->state.problem, "it does not answer");
    bus->outputs_box = mailbox_new(sizeof(BusOutputs));
    bus->state_box = mailbox_new(sizeof(BusState));
    bus->worker = worker_start("trial bus", turn, bus);
    return bus;
}

void bus_close(Bus *bus)
{
    worker_stop(bus->worker);
    hang_up(bus);
    mailbox_free(bus->outputs_box);
    mailbox_free(bus->state_box);
    free(bus);
}

void bus_set_outputs(Bus *bus, const BusOutputs *outputs)
{
    mailbox_post(bus->outputs_box, outputs);
}

void bus_read(Bus *bus, BusState *state)
{
    mailbox_take(bus->state_box, state);
}
