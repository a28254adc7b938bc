/* The real firmware, behind the bootloader, with a model of each profile's part. */
#include "io_board/drivers/reef/profiles.h"
#include "io_board/drivers/reef/settings.h"
#include "tests/io_board/mega_fixture.h"
#include "tests/io_board/part_models.h"

enum { COINS = 3, READY_MS = 550, SHORT_PAYOUT_MS = 1300, LONG_PAYOUT_MS = 4000 };

/* The names of three profiles. */
typedef struct PartNames {
    const char *acceptor;
    const char *dispenser;
    const char *meter;
} PartNames;

static const PartNames NO_PROFILES = {"custom", "custom", "custom"};

static TableParts parts;

/* The table of profiles in docs/wiring.md. */
static OutputStage stage_of(const char *profile, bool is_dispenser, uint8_t wiring)
{
    const bool is_high = is_dispenser
                             ? strcmp(profile, "run_low") != 0
                             : strcmp(profile, "ch926") == 0 || strcmp(profile, "jy133a") == 0;
    if (!is_high) {
        return STAGE_LOW_SIDE;
    }
    const bool has_relay = wiring == IO_WIRING_DIRECT && strcmp(profile, "card_reader") != 0;
    return has_relay ? STAGE_RELAY : STAGE_HIGH_SIDE;
}

/* From one end of a range to the other, as `step` goes from 0 to `last`. */
static uint32_t between(const uint16_t ends[2], size_t step, size_t last)
{
    return ends[0] + (uint32_t)((size_t)(ends[1] - ends[0]) * step / last);
}

/* The first seat has the fastest parts, and the last the slowest. */
static void fit_parts(PartNames names, uint8_t wiring)
{
    parts = (TableParts){.seat_count = wiring == IO_WIRING_DIRECT ? 2 : SEAT_LIMIT};
    const AcceptorModel *acceptor = acceptor_model(names.acceptor);
    const DispenserModel *dispenser = dispenser_model(names.dispenser);
    const size_t last = parts.seat_count - 1;
    for (size_t seat = 0; seat <= last; seat++) {
        /* A strip may have been left on a notch, or loaded anywhere. */
        const double position = seat % 2 || dispenser->is_reader ? 0.65 : 0.05;
        parts.seats[seat] = (SeatParts){
            .acceptor = {acceptor, stage_of(names.acceptor, false, wiring),
                         .pulse_ms = between(acceptor->pulse_ms, seat, last)},
            .dispenser = {dispenser, stage_of(names.dispenser, true, wiring),
                          between(dispenser->ticket_ms, seat, last), .position = position},
            .coin_meter.model = meter_model(names.meter),
            .ticket_meter.model = meter_model(names.meter)};
    }
}

static void choose(uint32_t *values, size_t setting, const char *name)
{
    for (values[setting] = 0; strcmp(REEF_SETTINGS[setting].choices[values[setting]], name) != 0;) {
        values[setting]++;
    }
    reef_profile_apply(setting, values);
}

static void offer_coins(uint32_t count)
{
    for (size_t seat = 0; seat < parts.seat_count; seat++) {
        parts.seats[seat].acceptor.waiting += count;
    }
}

/* A coin is offered while the bootloader runs, which every acceptor must hand back. */
static HostFixture *switch_on(void **state, PartNames profiles, uint8_t wiring)
{
    if (*state) {
        mega_tear_down(state);
    }
    HostFixture *pc = *state = mega_fixture_new(wiring);
    Mega *mega = pc->board;
    mega->run_parts = parts_run_ms;
    mega->parts = &parts;

    uint32_t values[REEF_SETTING_COUNT] = {0};
    const IoSettings defaults = io_settings_default();
    reef_settings_from_board(&defaults, values);
    choose(values, REEF_ACCEPTOR_PROFILE, profiles.acceptor);
    choose(values, REEF_DISPENSER_PROFILE, profiles.dispenser);
    choose(values, REEF_METER_PROFILE, profiles.meter);
    pc->outputs.control.meter_ms = (uint8_t)values[REEF_METER_MS];

    offer_coins(1);
    host_fixture_open(pc);
    host_fixture_configure(pc, reef_settings_for_board(values));
    host_fixture_run(pc, READY_MS);
    return pc;
}

/* Each seat is owed what its dispenser and its meter can do in much the same time. */
static void play(HostFixture *pc, uint32_t payout_ms)
{
    offer_coins(COINS);
    for (size_t seat = 0; seat < parts.seat_count; seat++) {
        const uint32_t ticket_ms = parts.seats[seat].dispenser.ticket_ms;
        const uint32_t step_ms = 5U * parts.seats[seat].ticket_meter.model->least_ms / 2;
        pc->outputs.control.ticket_targets[seat] =
            payout_ms / (ticket_ms > step_ms ? ticket_ms : step_ms);
    }
    host_fixture_run(pc, payout_ms + payout_ms / 4 + 300);
    pc->outputs.control.accept = 0;
    host_fixture_run(pc, 50);
    offer_coins(1);
    host_fixture_run(pc, 150);
}

static void assert_exact(HostFixture *pc)
{
    const IoHeartbeat *status = host_fixture_status(pc);
    assert_int_equal(status->jammed | status->coin_stuck, 0);
    for (size_t trouble = 0; trouble < IO_TROUBLE_COUNT; trouble++) {
        assert_int_equal(status->troubles[trouble], 0);
    }
    for (size_t index = 0; index < parts.seat_count; index++) {
        const SeatParts *seat = &parts.seats[index];
        const uint32_t owed = pc->outputs.control.ticket_targets[index];
        assert_int_equal(seat->acceptor.taken, COINS);
        assert_int_equal(seat->acceptor.returned, 2);
        assert_int_equal(host_fixture_counts(pc)->coins[index], COINS);
        assert_int_equal(seat->coin_meter.count, COINS);
        assert_int_equal((uint32_t)seat->dispenser.position, owed);
        assert_int_equal(host_fixture_counts(pc)->tickets[index], owed);
        assert_int_equal(seat->ticket_meter.count, owed);
        /* The strip must stop near its tear line. */
        assert_true(seat->dispenser.model->is_reader || seat->dispenser.position < owed + 0.3);
    }
}

static void assert_parts_work(void **state, PartNames names, uint8_t wiring, uint32_t payout_ms)
{
    print_message("%s, %s, %s\n", names.acceptor, names.dispenser, names.meter);
    fit_parts(names, wiring);
    HostFixture *pc = switch_on(state, names, wiring);
    play(pc, payout_ms);
    assert_exact(pc);
}

/* After the last name, it starts again. */
static const char *next_name(const char *const *names, size_t *index, bool *seen_all)
{
    *index = names[*index + 1] ? *index + 1 : 1;
    *seen_all = *seen_all || !names[*index + 1];
    return names[*index];
}

static void test_each_profile_fits_its_part(void **state)
{
    size_t at[3] = {0};
    for (bool seen[3] = {false}; !seen[0] || !seen[1] || !seen[2];) {
        const PartNames names = {next_name(REEF_ACCEPTOR_NAMES, &at[0], &seen[0]),
                                 next_name(REEF_DISPENSER_NAMES, &at[1], &seen[1]),
                                 next_name(REEF_METER_NAMES, &at[2], &seen[2])};
        assert_parts_work(state, names, IO_WIRING_CHAINS, SHORT_PAYOUT_MS);
    }
}

static void test_two_seats_work_through_relay_modules(void **state)
{
    assert_parts_work(state, (PartNames){"ch926", "dl1275", "10_cps"}, IO_WIRING_DIRECT,
                      LONG_PAYOUT_MS);
}

/* It goes on through the pauses in which the board listens for chatter. */
static void test_a_card_reader_takes_a_long_payout(void **state)
{
    assert_parts_work(state, (PartNames){"card_reader", "card_reader", "25_cps"}, IO_WIRING_CHAINS,
                      LONG_PAYOUT_MS);
}

static void test_the_defaults_take_every_acceptor(void **state)
{
    fit_parts((PartNames){"dg600f", "dl1275", "25_cps"}, IO_WIRING_CHAINS);
    size_t at = 0;
    bool seen_all = false;
    for (size_t seat = 0; seat < SEAT_LIMIT; seat += 2) {
        const AcceptorModel *model = acceptor_model(next_name(REEF_ACCEPTOR_NAMES, &at, &seen_all));
        for (size_t end = 0; end < 2; end++) {
            parts.seats[seat + end].acceptor =
                (Acceptor){model, stage_of(model->profile, false, IO_WIRING_CHAINS),
                           .pulse_ms = model->pulse_ms[end]};
        }
    }
    assert_true(seen_all);
    HostFixture *pc = switch_on(state, NO_PROFILES, IO_WIRING_CHAINS);
    play(pc, SHORT_PAYOUT_MS);
    assert_exact(pc);
}

static void test_a_wrong_profile_or_stage_shows(void **state)
{
    enum { LAST = SEAT_LIMIT - 1 };
    fit_parts((PartNames){"card_reader", "dl1275", "8_cps"}, IO_WIRING_CHAINS);
    parts.seats[0].dispenser.stage = STAGE_LOW_SIDE;
    HostFixture *pc = switch_on(state, (PartNames){"dg600f", "dl1275", "10_cps"}, IO_WIRING_CHAINS);
    play(pc, SHORT_PAYOUT_MS);
    assert_int_equal((uint32_t)parts.seats[0].dispenser.position, 0);
    assert_int_equal(host_fixture_status(pc)->jammed, seat_bit(0));
    assert_int_equal(parts.seats[LAST].acceptor.taken, COINS);
    assert_int_equal(host_fixture_counts(pc)->coins[LAST], 0);
    assert_int_equal(host_fixture_counts(pc)->coins[0], COINS);
    assert_int_equal(parts.seats[0].coin_meter.count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(test_each_profile_fits_its_part, mega_tear_down),
        cmocka_unit_test_teardown(test_two_seats_work_through_relay_modules, mega_tear_down),
        cmocka_unit_test_teardown(test_a_card_reader_takes_a_long_payout, mega_tear_down),
        cmocka_unit_test_teardown(test_the_defaults_take_every_acceptor, mega_tear_down),
        cmocka_unit_test_teardown(test_a_wrong_profile_or_stage_shows, mega_tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
