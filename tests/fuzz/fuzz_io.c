/* The IO board's protocol, between the real host and the firmware's core. */
#include "io_board/drivers/reef/host.h"
#include "io_board/sim/board.h"
#include "tests/fuzz/meddler.h"

enum { TEST_MODE = 1, NEW_SETTINGS = 2, OUTPUT_SETS = 4, STEPS = 24, SEED_FRAMES = 30, TOKEN = 7 };

static const Micros STEP = MILLISECONDS(10);

static void prepare(Seeds *seeds)
{
    for (int choice = 0; choice < OUTPUT_SETS; choice++) {
        meddler_add_seed(seeds, choice, SEED_FRAMES);
    }
}

static IoHostOutputs outputs_for(unsigned flags)
{
    IoHostOutputs outputs = {.control = {.token = TOKEN,
                                         .test_mode = flags & TEST_MODE,
                                         .accept = IO_ALL_SEATS,
                                         .pay = 1,
                                         .ticket_targets = {1}},
                             .claim = {0, TOKEN},
                             .has_settings = flags & NEW_SETTINGS,
                             .settings = io_settings_default()};
    outputs.settings.pulses_per_coin++;
    return outputs;
}

static void check_presses(IoHost *host)
{
    const IoPresses presses = io_host_take_presses(host);
    for (size_t group = 0; group < IO_GROUP_COUNT; group++) {
        require(presses.held.groups[group] <= (group == IO_SWITCH_GROUP ? SWITCH_ALL : BUTTON_ALL));
    }
}

static bool take(Bytes input)
{
    const IoHostOutputs outputs = outputs_for(fuzz_choose(&input, OUTPUT_SETS));
    Meddler meddler = meddler_new(BOARD_IO, input);
    SimMemory *memory = sim_memory_open(NULL, NULL);
    SimBoard *board = sim_board_new(meddler.board_cable, memory, 0);
    IoHost *host = io_host_new(meddler.host_cable, 1);
    sim_board_act(board, (SimAction){SIM_PULSE, .ms = SIM_COIN_MS});
    for (int step = 1; step <= STEPS; step++) {
        if (step % 4 == 0) {
            sim_board_act(board,
                          (SimAction){step % 8 ? SIM_PRESS : SIM_RELEASE, 0, BUTTON_FIRE, 1});
        }
        sim_board_run_until(board, step * STEP);
        io_host_set_outputs(host, &outputs);
        io_host_step(host, step * STEP);
        meddler_carry(&meddler);
        check_presses(host);
    }
    const bool present = io_host_report(host)->present;
    io_host_free(host);
    sim_board_free(board);
    sim_memory_close(memory);
    meddler_free(&meddler);
    return present;
}

const FuzzTarget FUZZ_IO = {"io", prepare, take};
