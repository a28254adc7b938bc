#include "io_board/sim/board.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/queue.h"
#include "common/base/worker.h"
#include "io_board/firmware/core/core.h"

enum { ACTION_LIMIT = 4096, RESTART_MS = 5, REOPEN_MS = 100 };

static const Micros EEPROM_WRITE = 3400; /* a byte, on the ATmega2560 */

struct SimBoard {
    Transport *transport;
    bool open;
    bool closing; /* the transport is not to be opened again */
    SimMemory *memory;
    Queue *actions;
    Mailbox *lights_box;
    IoLights lights; /* the owner's copy */
    Worker *thread;
    atomic_bool settled;
    Micros now;

    SimPanel panel;
    IoCore core;
    Retained retained;
    uint32_t restart_ms; /* left until the firmware runs */
    IoStart restart_cause;
    uint16_t visits; /* that wait for the firmware to run */

    bool writing;
    Micros written_at;
    uint16_t write_address;
    uint8_t write_value;
};

static void close_transport(SimBoard *board)
{
    if (board->open) {
        board->transport->close(board->transport);
        board->open = false;
    }
}

/* A UART sends whether or not anyone listens. */
static bool send(void *context, Bytes bytes)
{
    SimBoard *board = context;
    if (board->open && board->transport->write(board->transport, bytes) == TRANSPORT_GONE) {
        close_transport(board);
    }
    return true;
}

static bool eeprom_ready(void *context)
{
    return !((SimBoard *)context)->writing;
}

static uint8_t eeprom_read(void *context, uint16_t address)
{
    return sim_memory_eeprom(((SimBoard *)context)->memory)[address];
}

static void eeprom_write(void *context, uint16_t address, uint8_t value)
{
    SimBoard *board = context;
    board->writing = true;
    board->written_at = board->now + EEPROM_WRITE;
    board->write_address = address;
    board->write_value = value;
    sim_memory_eeprom(board->memory)[address] = 0xFF; /* the chip erases first */
}

static void restart(SimBoard *board, IoStart cause)
{
    /* A reset in the middle of a cold start does not bring the RAM back. */
    if (board->restart_ms == 0 || cause == IO_START_POWER) {
        board->restart_cause = cause;
    }
    board->restart_ms = RESTART_MS;
}

static void perform(SimBoard *board, SimAction action)
{
    sim_panel_act(&board->panel, action);
    if (action.verb == SIM_REFILL) {
        board->visits |= (uint16_t)(1U << action.group);
    } else if (action.verb == SIM_RESET) {
        restart(board, IO_START_RESET);
    } else if (action.verb == SIM_POWER_LOSS) {
        /* A write that loses its power leaves any byte, which the caller chooses. */
        board->write_value = action.bits;
        restart(board, IO_START_POWER);
    }
}

static void receive(SimBoard *board, uint32_t now_ms)
{
    if (!board->open && !board->closing && now_ms % REOPEN_MS == 0) {
        board->open = board->transport->open(board->transport, NULL);
    }
    uint8_t bytes[512];
    ptrdiff_t count =
        board->open ? board->transport->read(board->transport, bytes, sizeof bytes) : 0;
    if (count == TRANSPORT_GONE) {
        close_transport(board);
    }
    /* What comes while the board restarts is lost, as on the real one. */
    for (ptrdiff_t i = 0; i < count && board->restart_ms == 0; i++) {
        io_core_receive(&board->core, bytes[i]);
    }
}

static void tick(SimBoard *board)
{
    board->now += MILLISECONDS(1);
    const uint32_t now_ms = (uint32_t)(board->now / MILLISECONDS(1));
    for (SimAction action; queue_pop(board->actions, &action);) {
        perform(board, action);
    }
    if (board->writing && board->now >= board->written_at) {
        board->writing = false;
        sim_memory_eeprom(board->memory)[board->write_address] = board->write_value;
    }
    IoInputLines closed =
        sim_panel_tick(&board->panel, &board->core.outputs, board->core.supply.on);
    if (board->restart_ms > 0) {
        /* Only now, so that the panel has seen a meter pulse that had just begun. */
        board->core.outputs = (IoOutputLines){{0}};
        board->core.supply.on = false;
    }
    if (board->panel.totals_changed) {
        board->panel.totals_changed = false;
        sim_memory_set_totals(board->memory, &board->panel.totals);
    }
    receive(board, now_ms);
    if (board->restart_ms == 0) {
        io_core_visit(&board->core, board->visits);
        board->visits = 0;
        while (io_core_step(&board->core, &closed, now_ms)) {
        }
    } else if (--board->restart_ms == 0) {
        IoHardware hardware = {board,           true, send, eeprom_ready, eeprom_read, eeprom_write,
                               IO_WIRING_CHAINS};
        io_core_start(&board->core, &hardware, &board->retained, board->restart_cause, now_ms);
    }
}

void sim_board_run_until(SimBoard *board, Micros now)
{
    while (board->now + MILLISECONDS(1) <= now) {
        tick(board);
    }
    if (board->core.lights_due) {
        board->core.lights_due = false;
        mailbox_post(board->lights_box, &board->core.lights);
    }
    atomic_store(&board->settled, board->restart_ms == 0 && sim_panel_is_settled(&board->panel) &&
                                      io_core_is_settled(&board->core));
}

void sim_board_skip_to(SimBoard *board, Micros now)
{
    const Micros skipped_ms = (now - board->now) / MILLISECONDS(1);
    board->now += MILLISECONDS(skipped_ms);
    board->core.now_ms += (uint32_t)skipped_ms;
}

SimBoard *sim_board_new(Transport *transport, SimMemory *memory, Micros now)
{
    SimBoard *board = memory_new(1, sizeof *board);
    board->transport = transport;
    board->open = transport->open(transport, NULL);
    board->memory = memory;
    board->actions = queue_new(ACTION_LIMIT, sizeof(SimAction));
    board->lights_box = mailbox_new(sizeof(IoLights));
    board->now = now;
    board->panel.totals = sim_memory_totals(memory);
    restart(board, IO_START_POWER);
    return board;
}

void sim_board_free(SimBoard *board)
{
    if (!board) {
        return;
    }
    worker_stop(board->thread);
    close_transport(board);
    board->closing = true;
    /* The limit is for coins that wait behind a line that is stuck; they were never taken. */
    const Micros limit = board->now + SECONDS(60);
    do {
        sim_board_run_until(board, board->now + MILLISECONDS(IO_QUIET_MS));
    } while (!sim_board_is_settled(board) && board->now < limit);
    board->transport->destroy(board->transport);
    queue_free(board->actions);
    mailbox_free(board->lights_box);
    free(board);
}

static void take_turn(void *context)
{
    SimBoard *board = context;
    sim_board_run_until(board, clock_now());
    clock_sleep_until(board->now + MILLISECONDS(1));
}

void sim_board_start_thread(SimBoard *board)
{
    board->thread = worker_start("sim-io", take_turn, board);
}

bool sim_board_act(SimBoard *board, SimAction action)
{
    return queue_push(board->actions, &action);
}

bool sim_board_is_settled(const SimBoard *board)
{
    return atomic_load(&board->settled);
}

const IoLights *sim_board_lights(SimBoard *board)
{
    mailbox_take(board->lights_box, &board->lights);
    return &board->lights;
}

const SimPanel *sim_board_panel(const SimBoard *board)
{
    return &board->panel;
}
