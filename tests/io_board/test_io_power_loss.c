/* What a power loss can cost, on the simulated board with its writes of 3.4 ms a byte. */
#include "tests/io_board/fixture.h"

#include "common/base/random.h"

enum {
    COIN_EVERY_MS = 33, /* the shortest pulse and the shortest pause that the board takes */
    PULSE_MS = 20,
    BURST = 100, /* of such pulses; many more with no rest would be chatter */
    REST_MS = 1100,
};

/* Pays on every seat, with a checkpoint always under way. Call it every millisecond. */
static void keep_busy(HostFixture *pc)
{
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        pc->outputs.control.ticket_targets[seat] = 1000000;
    }
    pc->outputs.has_settings = true;
    pc->outputs.settings = io_settings_default();
    pc->outputs.settings.jam_ms = (uint16_t)(2000 + pc->now / MILLISECONDS(100) % 1000);
}

/* Returns the longest time from a pulse's end to its report. */
static uint32_t time_a_burst(IoFixture *fixture, uint32_t burst, bool with_cards)
{
    HostFixture *pc = &fixture->pc;
    uint32_t worst_ms = 0;
    for (uint32_t ms = 0; ms < BURST * COIN_EVERY_MS + REST_MS; ms++) {
        keep_busy(pc);
        pc->outputs.settings.line_2_min_ms = pc->outputs.settings.line_2_max_ms =
            with_cards ? SIM_COIN_MS : 0;
        for (uint8_t seat = 0; seat < (uint8_t)SEAT_LIMIT; seat++) {
            if (ms % 100 == 0) {
                io_fixture_coin(fixture, IO_LINE_2 + seat);
            }
            const uint32_t offset = 3U * seat;
            bool on = ms >= offset && ms - offset < BURST * COIN_EVERY_MS &&
                      (ms - offset) % COIN_EVERY_MS < PULSE_MS;
            io_fixture_act(fixture, on ? SIM_PRESS : SIM_RELEASE, seat, IO_COIN_LINE);
            /* When the oldest pulse that the host has yet to hear of ended. */
            const uint32_t heard = host_fixture_counts(pc)->coins[seat] - burst * BURST;
            const uint32_t ended = offset + heard * COIN_EVERY_MS + PULSE_MS;
            worst_ms = heard < BURST && ms > ended + worst_ms ? ms - ended : worst_ms;
        }
        host_fixture_run(pc, 1);
    }
    return worst_ms;
}

static uint32_t time_bursts(IoFixture *fixture, bool with_cards)
{
    uint32_t worst_ms = 0;
    for (uint32_t burst = 0; burst < 15; burst++) {
        const uint32_t ms = time_a_burst(fixture, burst, with_cards);
        worst_ms = ms > worst_ms ? ms : worst_ms;
    }
    print_message("from a pulse's end to its report: at most %u ms\n", worst_ms + 1);
    return worst_ms + 1;
}

static void test_a_coin_is_safe_within_150_ms(void **state)
{
    assert_in_range(time_bursts(*state, false), 12, 149);
}

static void test_it_is_safe_within_500_ms_while_every_second_line_is_busy(void **state)
{
    IoFixture *fixture = *state;
    assert_in_range(time_bursts(fixture, true), 12, 499);
    assert_true(host_fixture_counts(&fixture->pc)->coins[IO_LINE_2] > 600);
}

static void test_a_power_loss_takes_back_no_report_and_repays_few_tickets(void **state)
{
    IoFixture *fixture = *state;
    HostFixture *pc = &fixture->pc;
    const SimTotals *totals = &fixture->panel->totals;
    Random random = random_seeded(1, 0);
    uint64_t lost[SEAT_LIMIT] = {0};
    uint64_t worst = 0;
    for (unsigned cut = 0; cut < 400; cut++) {
        pc->outputs.control.pay = IO_ALL_SEATS;
        for (uint32_t ms = 300 + random_below(&random, 500); ms > 0; ms--) {
            keep_busy(pc);
            if (random_chance(&random, 0.05F)) {
                io_fixture_coin(fixture, (uint8_t)random_below(&random, SEAT_LIMIT));
            }
            host_fixture_run(pc, 1);
        }
        const IoCounts reported = *host_fixture_counts(pc);
        io_fixture_act(fixture, SIM_POWER_LOSS, 0, (uint8_t)random_u32(&random));
        pc->outputs.control.pay = 0;
        host_fixture_run(pc, 60);
        assert_int_equal(host_fixture_status(pc)->start, IO_START_POWER);
        for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
            const IoCounts *counts = host_fixture_counts(pc);
            assert_in_range(counts->coins[seat], reported.coins[seat], totals->coins_in[seat]);
            assert_in_range(counts->tickets[seat], reported.tickets[seat],
                            totals->tickets_out[seat] - lost[seat]);
            uint64_t again = totals->tickets_out[seat] - lost[seat] - counts->tickets[seat];
            worst = again > worst ? again : worst;
            lost[seat] += again;
        }
    }
    print_message("tickets paid again: at most %u a seat\n", (unsigned)worst);
    assert_in_range(worst, 1, 3);
}

/* A garbage EEPROM takes two seconds to format, and a board is not claimed until then. */
static void test_a_board_with_a_garbage_eeprom_starts_blank(void **state)
{
    (void)state;
    IoFixture *fixture = io_fixture_new(0, 1);
    Random random = random_seeded(2, 0);
    for (size_t i = 0; i < IO_EEPROM_SIZE; i++) {
        sim_memory_eeprom(fixture->memory)[i] = (uint8_t)random_u32(&random);
    }
    host_fixture_open(&fixture->pc);
    io_fixture_coin(fixture, 0);
    io_fixture_assert_balanced(fixture, 0);
    io_fixture_act(fixture, SIM_POWER_LOSS, 0, 0);
    io_fixture_assert_balanced(fixture, 0);
    assert_int_equal(host_fixture_counts(&fixture->pc)->coins[0], 1);
    io_fixture_free(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        io_fixture_test(test_a_coin_is_safe_within_150_ms),
        io_fixture_test(test_it_is_safe_within_500_ms_while_every_second_line_is_busy),
        io_fixture_test(test_a_power_loss_takes_back_no_report_and_repays_few_tickets),
        cmocka_unit_test(test_a_board_with_a_garbage_eeprom_starts_blank),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
