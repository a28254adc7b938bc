/* The simulated IO board as a process of its own on a serial port, with a player at seat 1 who
 * keeps putting coins in and firing. On SIGUSR1 the player stops, and the count of coins that went
 * in is logged. */
#include <inttypes.h>
#include <signal.h>

#include "common/base/cli.h"
#include "common/base/log.h"
#include "common/link/serial.h"
#include "io_board/sim/board.h"

enum { FIRE_EVERY_MS = 200, COIN_EVERY_MS = 700 };

static volatile sig_atomic_t last_signal;

static void on_signal(int number)
{
    last_signal = number;
}

static void play(SimBoard *board, uint32_t ms)
{
    if (ms % FIRE_EVERY_MS == 0) {
        sim_board_act(board, (SimAction){SIM_PRESS, 0, BUTTON_FIRE, FIRE_EVERY_MS / 2});
        sim_board_act(board, (SimAction){SIM_RELEASE, 0, BUTTON_FIRE, 0});
    }
    if (ms % COIN_EVERY_MS == 0) {
        sim_board_act(board, (SimAction){.verb = SIM_PULSE, .ms = SIM_COIN_MS});
    }
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        cli_usage_error("give the port");
    }
    const struct sigaction noting = {.sa_handler = on_signal};
    sigaction(SIGUSR1, &noting, NULL);
    sigaction(SIGTERM, &noting, NULL);
    SimMemory *memory = sim_memory_open(NULL, NULL);
    const Micros start = clock_now();
    SimBoard *board = sim_board_new(serial_port_new(argv[1]), memory, start);
    bool counted = false;
    for (uint32_t ms = 1; last_signal != SIGTERM; ms++) {
        clock_sleep_until(start + MILLISECONDS(ms));
        sim_board_run_until(board, start + MILLISECONDS(ms));
        if (last_signal != SIGUSR1) {
            play(board, ms);
        } else if (!counted && sim_board_is_settled(board)) {
            log_info("coins in: %" PRIu64, sim_memory_totals(memory).coins_in[0]);
            counted = true;
        }
    }
    sim_board_free(board);
    sim_memory_close(memory);
    return EXIT_DONE;
}
