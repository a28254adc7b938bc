/* The whole cabinet with nothing but a JVS board, which is at the far end of a pseudo-terminal. */
#include <signal.h>
#include <unistd.h>

#include "io_board/sim/jvs_port.h"
#include "tests/end_to_end/run.h"

#define PACK (SOURCE_DIR "/tests/release/0.1.0/blocks.pack")
#define KEYS (SOURCE_DIR "/tests/release/0.1.0/keys")
#define HEAD "[boards]\nio = none\n[device front]\nkind = jvs\nseats = 1 2\n"

/* The board's outputs, as the configuration below has them. */
enum { ACCEPT_1 = 1 << 3, ACCEPT_2 = 1 << 2, LAMP_1 = 1 << 1, LAMP_2 = 1 << 0 };
enum { ACCEPTING = ACCEPT_1 | ACCEPT_2, EVERY_OUTPUT = 0xF };

static SimJvsChain chain;
static SimJvsPort port;

static void plug_in(void)
{
    Error error;
    assert_done(sim_jvs_port_open(&port, &error), error);
    unlink(test_scratch("adapter").text);
    assert_int_equal(symlink(port.path.text, test_scratch("adapter").text), 0);
}

/* The name goes first, since the system may give the pseudo-terminal's number to someone else. */
static void unplug(void)
{
    unlink(test_scratch("adapter").text);
    sim_jvs_port_close(&port);
}

static void serve_until_outputs(unsigned mask, unsigned outputs)
{
    const Micros deadline = clock_now() + SECONDS(60);
    while ((chain.boards[0].outputs >> 28 & mask) != outputs) {
        if (clock_now() > deadline) {
            fail_test("the outputs are %x, not %x", chain.boards[0].outputs >> 28, outputs);
        }
        sim_jvs_port_serve(&port, &chain, MILLISECONDS(5));
    }
}

static Running start_cabinet(void)
{
    const FilePath text = file_path(HEAD "port = %s\noutputs = accept1 accept2 lamp1 lamp2\n",
                                    test_scratch("adapter").text);
    const FilePath config = test_save("table.ini", text.text);
    return run_start((Run){
        .data = "table", .words = WORDS("--config", config.text, "--pack", PACK, "--keys", KEYS)});
}

static void coins_buy_a_game_through_an_unplugging_and_a_crash(void **state)
{
    (void)state;
    sim_jvs_chain_init(&chain, 1, &JVS_LIKE_IONA, 1);
    chain.echoes = true;
    SimJvsBoard *board = &chain.boards[0];
    plug_in();
    Running cabinet = start_cabinet();
    serve_until_outputs(EVERY_OUTPUT, ACCEPTING);
    sim_jvs_board_drop_coins(board, 0, 1);
    serve_until_outputs(EVERY_OUTPUT, ACCEPTING | LAMP_1);
    board->players[0] = JVS_BUTTON_1;
    sim_jvs_port_serve(&port, &chain, SECONDS(1));
    board->players[0] = 0;

    unplug();
    process_await_log(&cabinet.process, "E10", 1);
    process_await_log(&cabinet.process, "front (seats: 1 2)", 1);
    sim_jvs_board_drop_coins(board, 1, 1);
    plug_in();
    serve_until_outputs(ACCEPTING | LAMP_2, ACCEPTING | LAMP_2);

    /* Nothing can lock coins out now, so the board keeps them for the next run. */
    process_stop(&cabinet.process, SIGKILL);
    sim_jvs_port_serve(&port, &chain, MILLISECONDS(50));
    sim_jvs_board_drop_coins(board, 1, 2);
    cabinet = start_cabinet();
    for (const Micros deadline = clock_now() + SECONDS(60); board->counts[1] != 0;) {
        assert_true(clock_now() < deadline);
        sim_jvs_port_serve(&port, &chain, MILLISECONDS(5));
    }
    assert_int_equal(kill(cabinet.process.id, SIGTERM), 0);
    serve_until_outputs(EVERY_OUTPUT, 0);

    json_t *report = run_finish(&cabinet, 0);
    unplug();
    assert_int_equal(board->resets, 0);
    assert_int_equal(report_number(report, "seats.0.coins"), 1);
    assert_int_equal(report_number(report, "seats.0.credits"), 0);
    assert_int_equal(report_number(report, "seats.1.coins"), 3);
    assert_int_equal(report_number(report, "seats.1.credits"), 3);
    json_decref(report);
}

static void a_bad_key_is_refused_with_its_file_and_line(void **state)
{
    (void)state;
    static const char *const CASES[][2] = {
        {HEAD "boards = 32\n", "table.ini:6: boards: "},
        {HEAD, "table.ini:3: the device 'front': it needs the key 'port'"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const FilePath config = test_save("table.ini", CASES[i][0]);
        assert_contains(run_expect(1, (Run){.words = WORDS("--config", config.text)})->err,
                        CASES[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(coins_buy_a_game_through_an_unplugging_and_a_crash),
        cmocka_unit_test(a_bad_key_is_refused_with_its_file_and_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
