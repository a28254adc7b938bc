#include "app/cabinet/rig.h"

#include <string.h>
#include <sys/random.h>
#include <unistd.h>

#include "app/books/folder.h"
#include "common/link/serial.h"
#include "common/link/wire.h"

enum { POWER_CUT_STATUS = 137, IO_WIRE_BYTES = 4096 };

static Transport *serial_for(const FilePath *board, const Options *options)
{
    return strcmp(board->text, "auto") == 0 ? serial_search_new(options->ports.text)
                                            : serial_port_new(board->text);
}

static bool open_crypto(Rig *rig, const Options *options, Error *error)
{
    FilePath cache = file_path("%s/cache", options->data_dir.text);
    LoaderOptions loading = {.data_dir = options->data_dir.text,
                             .cache_dir = cache.text,
                             .virtual_clock = rig->virtual_clock};
    if (options_simulate_crypto(options)) {
        CryptoSimOptions sim = {options->data_dir.text, options->pack, options->keys,
                                options->seed};
        loading.sim = crypto_sim_new(&sim, error);
        if (!loading.sim) {
            return false;
        }
        rig->crypto_cable = crypto_sim_cable(loading.sim);
    } else {
        loading.transport = serial_for(&options->crypto, options);
        loading.publisher_key = options->publisher_key.text[0] ? options->publisher_key.text : NULL;
    }
    rig->loader = loader_new(&loading, error);
    return rig->loader != NULL;
}

static bool open_io(Rig *rig, const Options *options, Micros now, Error *error)
{
    if (options_simulate_io(options)) {
        FilePath memory = file_path("%s/sim-io-board", options->data_dir.text);
        rig->sim_memory = sim_memory_open(memory.text, error);
        if (!rig->sim_memory) {
            return false;
        }
        Wire wire = wire_new("the simulated cable", IO_WIRE_BYTES);
        rig->io_cable = faulty_new(wire.host, options->seed);
        rig->sim_board = sim_board_new(wire.board, rig->sim_memory, now);
    }
    rig->io = io_host_new(rig->io_cable ? rig->io_cable : serial_for(&options->io, options),
                          (uint32_t)(rig->entropy >> 32));
    rig->books = books_new(options->data_dir.text, options->wall_clock);
    if (!rig->virtual_clock) {
        io_host_start_thread(rig->io);
        books_start_thread(rig->books);
        if (rig->sim_board) {
            sim_board_start_thread(rig->sim_board);
        }
    }
    return true;
}

bool rig_open(Rig *rig, const Options *options, Micros now, Error *error)
{
    *rig = (Rig){.virtual_clock = options_use_virtual_clock(options),
                 .lock = data_folder_lock(options->data_dir.text, error),
                 .entropy = options->seed};
    if (!rig->virtual_clock && getrandom(&rig->entropy, sizeof rig->entropy, 0) < 0) {
        rig->entropy ^= (uint64_t)now;
    }
    return rig->lock >= 0 && open_crypto(rig, options, error) &&
           (!options_take_money(options) || open_io(rig, options, now, error));
}

bool rig_close(Rig *rig, Error *error)
{
    io_host_free(rig->io);
    sim_board_free(rig->sim_board);
    if (rig->sim_memory) {
        rig->sim_totals = sim_memory_totals(rig->sim_memory);
        sim_memory_close(rig->sim_memory);
    }
    loader_free(rig->loader);
    bool saved = !rig->books || books_close(rig->books, error);
    if (rig->lock >= 0) {
        close(rig->lock);
    }
    *rig = (Rig){.lock = -1, .sim_totals = rig->sim_totals};
    return saved;
}

void rig_advance(Rig *rig, Micros now)
{
    if (!rig->virtual_clock) {
        return;
    }
    if (rig->sim_board) {
        sim_board_run_until(rig->sim_board, now);
        io_host_step(rig->io, now);
        books_step(rig->books, now);
    }
    loader_run(rig->loader, now);
}

void rig_perform(Rig *rig, const ScriptEvent *event, Micros at)
{
    if (rig->virtual_clock) {
        sim_board_run_until(rig->sim_board, at);
    }
    if (event->happening == HAPPEN_POWER_CUT) {
        /* The board has its own supply, and outlives the host. */
        sim_board_free(rig->sim_board);
        _exit(POWER_CUT_STATUS);
    }
    if (event->happening == HAPPEN_AT_PANEL) {
        sim_board_act(rig->sim_board, event->action);
        return;
    }
    Transport *cable = event->to_crypto ? rig->crypto_cable : rig->io_cable;
    LinkFaults faults = faulty_get(cable);
    if (event->happening == HAPPEN_NOISE) {
        faults.noise = event->noise;
    } else {
        faults.unplugged = event->happening == HAPPEN_UNPLUG;
    }
    faulty_set(cable, faults);
}
