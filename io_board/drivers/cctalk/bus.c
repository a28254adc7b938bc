#include "io_board/drivers/cctalk/bus.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "common/base/memory.h"
#include "common/base/worker.h"
#include "common/link/serial.h"
#include "io_board/drivers/cctalk/line.h"

/* Enough exchanges in a row to prove a reading before the next coin changes it. */
enum { TURN_LENGTH = 3 };

static const Micros LONGEST_WAIT = MILLISECONDS(10);
/* A device that is not there costs a whole time-out, so the others get this long between two. */
static const Micros SEARCH_PAUSE = MILLISECONDS(150);
static const Micros TIME_TO_SHUT = SECONDS(1);

struct CctalkBus {
    CctalkBus *next;
    bool virtual_clock;
    Worker *worker;

    /* The thread's, while there is one. */
    CctalkLine line;
    CctalkAcceptor *members[CCTALK_BUS_LIMIT];
    size_t count;
    size_t turn;
    unsigned exchanges; /* in this turn */
    Micros search_at;
    Micros now;
};

static CctalkBus *buses;

static void pass_turn(CctalkBus *bus)
{
    bus->turn = (bus->turn + 1) % bus->count;
    bus->exchanges = 0;
}

static void end_exchange(CctalkBus *bus)
{
    Bytes answer = {0};
    const CctalkHeard heard = cctalk_line_listen(&bus->line, &answer, bus->now);
    if (heard == CCTALK_HEARD_PART) {
        return;
    }
    CctalkAcceptor *member = bus->members[bus->turn];
    cctalk_acceptor_hear(member, heard, answer, bus->now);
    if (heard != CCTALK_HEARD_ANSWER && !cctalk_acceptor_is_present(member)) {
        bus->search_at = bus->now + SEARCH_PAUSE;
    }
    if (heard != CCTALK_HEARD_ANSWER || ++bus->exchanges == TURN_LENGTH) {
        pass_turn(bus);
    }
}

static void begin_exchange(CctalkBus *bus)
{
    for (size_t tried = 0; tried < bus->count; tried++, pass_turn(bus)) {
        CctalkAcceptor *member = bus->members[bus->turn];
        CctalkRequest request;
        Micros patience = 0;
        const bool may_ask = cctalk_acceptor_is_present(member) || bus->now >= bus->search_at;
        if (may_ask && cctalk_acceptor_ask(member, bus->now, &request, &patience)) {
            cctalk_line_ask(&bus->line, &request, patience, bus->now);
            return;
        }
    }
}

void cctalk_bus_step(CctalkBus *bus, Micros now)
{
    /* A device that has left may have taken the virtual clock ahead. */
    bus->now = now > bus->now ? now : bus->now;
    for (size_t i = 0; i < bus->count; i++) {
        cctalk_acceptor_take_orders(bus->members[i], bus->now);
    }
    if (bus->line.is_asking) {
        end_exchange(bus);
    }
    if (!bus->line.is_asking && cctalk_line_is_free(&bus->line, bus->now)) {
        begin_exchange(bus);
    }
    for (size_t i = 0; !bus->line.is_open && i < bus->count; i++) {
        cctalk_acceptor_lose_port(bus->members[i], &bus->line.problem);
    }
}

static void wait_and_step(void *context)
{
    CctalkBus *bus = context;
    if (bus->line.is_open) {
        bus->line.port->wait(bus->line.port, false, LONGEST_WAIT);
    } else if (!bus->virtual_clock) {
        clock_sleep_until(clock_now() + LONGEST_WAIT);
    }
    cctalk_bus_step(bus, bus->virtual_clock ? bus->now + LONGEST_WAIT : clock_now());
}

static void start_thread(CctalkBus *bus)
{
    bus->worker = bus->virtual_clock ? NULL : worker_start("cctalk", wait_and_step, bus);
}

/* One port may be named by its node and by a link in /dev/serial. */
static bool is_same_port(const char *path, const char *other)
{
    struct stat one;
    struct stat two;
    return strcmp(path, other) == 0 || (stat(path, &one) == 0 && stat(other, &two) == 0 &&
                                        one.st_dev == two.st_dev && one.st_ino == two.st_ino);
}

static bool has_room(const CctalkBus *bus, const CctalkConfig *config, Error *error)
{
    for (size_t i = 0; i < bus->count; i++) {
        const CctalkConfig *other = cctalk_acceptor_config(bus->members[i]);
        if (other->address == config->address) {
            return error_set(error, "the device '%s' already has address %u on %s", other->name,
                             config->address, config->port);
        }
    }
    return bus->count < CCTALK_BUS_LIMIT ||
           error_set(error, "%s already has %d devices, which is all that one bus can poll",
                     config->port, CCTALK_BUS_LIMIT);
}

CctalkBus *cctalk_bus_join(CctalkAcceptor *acceptor, const DeviceSetup *setup, Error *error)
{
    const CctalkConfig *config = cctalk_acceptor_config(acceptor);
    Transport *simulated = setup->simulated_line;
    CctalkBus *bus = buses;
    while (bus && !is_same_port(config->port, cctalk_acceptor_config(bus->members[0])->port)) {
        bus = bus->next;
    }
    if (!bus) {
        bus = memory_new(1, sizeof *bus);
        bus->next = buses;
        bus->virtual_clock = setup->virtual_clock;
        bus->line.port = simulated ? simulated : serial_port_new_prompt(config->port);
        buses = bus;
    } else if (simulated) {
        simulated->destroy(simulated);
    }
    if (!has_room(bus, config, error)) {
        return NULL;
    }
    worker_stop(bus->worker);
    bus->members[bus->count++] = acceptor;
    start_thread(bus);
    return bus;
}

static void end_bus(CctalkBus *bus)
{
    CctalkBus **link = &buses;
    while (*link != bus) {
        link = &(*link)->next;
    }
    *link = bus->next;
    cctalk_line_close(&bus->line);
    bus->line.port->destroy(bus->line.port);
    free(bus);
}

void cctalk_bus_leave(CctalkBus *bus, CctalkAcceptor *acceptor)
{
    worker_stop(bus->worker);
    cctalk_acceptor_leave(acceptor);
    const Micros deadline = bus->now + TIME_TO_SHUT;
    while (bus->now < deadline && !cctalk_acceptor_has_left(acceptor, bus->now)) {
        wait_and_step(bus);
    }
    size_t at = 0;
    while (bus->members[at] != acceptor) {
        at++;
    }
    if (at == bus->turn) {
        cctalk_line_abandon(&bus->line, bus->now);
    }
    /* The last takes its place, with an exchange that it may be in. */
    bus->members[at] = bus->members[--bus->count];
    if (bus->turn == bus->count) {
        bus->turn = at < bus->count ? at : 0;
    }
    if (bus->count > 0) {
        start_thread(bus);
    } else {
        end_bus(bus);
    }
}
