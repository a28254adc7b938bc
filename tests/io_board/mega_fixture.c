#include "tests/io_board/mega_fixture.h"

static void run_mega(void *board, Micros now)
{
    (void)now;
    mega_run_ms(board);
}

HostFixture *mega_fixture_new(uint8_t straps)
{
    HostFixture *pc = memory_new(1, sizeof *pc);
    *pc = host_fixture_new(0, 1000);
    Mega *mega = pc->board = mega_new(pc->board_end, MEGA_FIRMWARE);
    mega->straps = straps;
    mega_fit_bootloader(mega);
    pc->run_board = run_mega;
    return pc;
}

int mega_set_up(void **state)
{
    *state = mega_fixture_new(IO_WIRING_CHAINS);
    host_fixture_open(*state);
    return 0;
}

int mega_tear_down(void **state)
{
    HostFixture *pc = *state;
    io_host_free(pc->host);
    mega_free(pc->board);
    free(pc);
    return 0;
}

IoSettings settings_with_line_2(void)
{
    IoSettings settings = io_settings_default();
    settings.line_2_min_ms = settings.pulse_min_ms;
    settings.line_2_max_ms = settings.pulse_max_ms;
    return settings;
}

void swipe_cards(Mega *mega, unsigned rounds)
{
    for (unsigned i = 0; i < rounds * SEAT_LIMIT; i++) {
        sim_panel_pulse(&mega->panel, (uint8_t)(IO_LINE_2 + i % SEAT_LIMIT), SIM_COIN_MS);
    }
}

void drop_coins(Mega *mega, unsigned rounds)
{
    for (unsigned i = 0; i < rounds * SEAT_LIMIT; i++) {
        sim_panel_pulse(&mega->panel, (uint8_t)(i % SEAT_LIMIT), SIM_COIN_MS);
    }
}

void owe_tickets(HostFixture *pc, uint32_t count)
{
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        pc->outputs.control.ticket_targets[seat] += count;
    }
}

void assert_balanced(HostFixture *pc)
{
    const SimTotals *totals = &((const Mega *)pc->board)->panel.totals;
    assert_true(host_fixture_report(pc)->present);
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        assert_int_equal(host_fixture_counts(pc)->coins[seat], totals->coins_in[seat]);
        assert_int_equal(host_fixture_counts(pc)->coins[IO_LINE_2 + seat], totals->line_2_in[seat]);
        assert_int_equal(host_fixture_counts(pc)->tickets[seat], totals->tickets_out[seat]);
        assert_int_equal(pc->outputs.control.ticket_targets[seat], totals->tickets_out[seat]);
        assert_int_equal(totals->coin_meters[seat], totals->coins_in[seat]);
        assert_int_equal(totals->ticket_meters[seat], totals->tickets_out[seat]);
    }
}
