/* Coins and notes on a bad bus, in rounds that each have one upset. Its argument is how many.
 *
 * A round must book just what went in, but for money whose event had left the device's buffer
 * before the books had it. Those are the windows of docs/cctalk.md, and the run counts them. */
#include "tests/io_board/cctalk_fixture.h"
#include "tests/support/test.h"

typedef enum Upset { NONE, RESTART, CRASH, POWER_CUT, UNPLUG, UPSET_COUNT } Upset;

enum { DEVICES = 3, STEPS_A_ROUND = 400 };

static const char *const UPSET_NAMES[] = {"noise alone", "a device's restart", "a host's crash",
                                          "a power cut", "an unplugged device"};
static const uint32_t VALUES[2][4] = {{25, 100, 10, 0}, {100, 500, 2000}};
static const Micros STEP = MILLISECONDS(20);

static unsigned long wanted = 4000;

typedef struct Account {
    uint32_t lost[4];  /* by channel, in the rounds before */
    uint32_t at_stake; /* the most in this round that was neither booked nor in the buffer */
    bool may_be_silent;
    unsigned told_before;
} Account;

typedef struct Soak {
    Rig *rig;
    Random random;
    Account accounts[DEVICES];
    unsigned long went_in;
    unsigned long rounds[UPSET_COUNT];
    unsigned long lost[UPSET_COUNT];
    unsigned long untold;
} Soak;

static uint32_t unbooked(const Soak *soak, size_t index, size_t channel)
{
    const uint32_t settled =
        soak->rig->sections[index].credits[channel] + soak->accounts[index].lost[channel];
    const uint32_t kept = soak->rig->bus.devices[index].kept[channel];
    if (settled > kept) {
        fail_test("device %zu booked money that never went in", index);
    }
    return kept - settled;
}

static void watch_stakes(Soak *soak)
{
    for (size_t i = 0; i < DEVICES; i++) {
        const SimCctalk *device = &soak->rig->bus.devices[i];
        int64_t stake = 0;
        for (size_t channel = 0; channel < 4; channel++) {
            stake += unbooked(soak, i, channel);
        }
        for (size_t at = 0; at < SIM_CCTALK_EVENTS; at++) {
            stake -= device->events[at][0] && !(device->takes_notes && device->events[at][1]);
        }
        if (stake > soak->accounts[i].at_stake) {
            soak->accounts[i].at_stake = (uint32_t)stake;
        }
    }
}

/* A player feeds a slot that takes money, and now and then tries one that does not. */
static void play(Soak *soak, unsigned steps)
{
    Rig *rig = soak->rig;
    for (unsigned step = 0; step < steps; step++) {
        for (size_t i = 0; i < DEVICES; i++) {
            SimCctalk *device = &rig->bus.devices[i];
            const float chance = rig->sections[i].status.accepting ? 0.06F : 0.005F;
            if (random_chance(&soak->random, chance)) {
                const uint32_t channel = random_below(&soak->random, device->takes_notes ? 3 : 4);
                sim_cctalk_insert(device, (uint8_t)(channel + 1), rig->now);
            }
        }
        rig_run(rig, STEP);
        watch_stakes(soak);
    }
}

static void upset_bus(Soak *soak, Upset upset)
{
    Rig *rig = soak->rig;
    const size_t index = random_below(&soak->random, DEVICES);
    const unsigned steps = random_below(&soak->random, 200);
    if (upset == RESTART) {
        /* A counter that goes from 0 to 0 shows no restart. */
        soak->accounts[index].may_be_silent = (uint8_t)rig->sections[index].booked.cursor == 0;
        sim_cctalk_restart(&rig->bus.devices[index]);
    } else if (upset == UNPLUG) {
        rig->bus.devices[index].is_unplugged = true;
        play(soak, steps);
        rig->bus.devices[index].is_unplugged = false;
    } else if (upset != NONE) {
        rig_crash(rig);
        for (size_t i = 0; upset == POWER_CUT && i < DEVICES; i++) {
            sim_cctalk_restart(&rig->bus.devices[i]);
            soak->accounts[i].may_be_silent = true;
        }
        watch_stakes(soak);
        play(soak, steps);
        rig_start(rig);
    }
    watch_stakes(soak);
}

/* Until every device has been accepting for two seconds, with no note on its way. */
static void settle(Soak *soak)
{
    Rig *rig = soak->rig;
    const Micros deadline = rig->now + SECONDS(60);
    for (Micros calm_since = rig->now; rig->now - calm_since < SECONDS(2);) {
        assert_true(rig->now < deadline);
        rig_run(rig, STEP);
        watch_stakes(soak);
        for (size_t i = 0; i < DEVICES; i++) {
            if (!rig->sections[i].status.accepting || rig->bus.devices[i].note) {
                calm_since = rig->now;
            }
        }
    }
}

static void audit(Soak *soak, Upset upset)
{
    soak->went_in = 0;
    soak->rounds[upset]++;
    for (size_t i = 0; i < DEVICES; i++) {
        const SimCctalk *device = &soak->rig->bus.devices[i];
        const Section *section = &soak->rig->sections[i];
        Account *account = &soak->accounts[i];
        uint32_t lost = 0;
        uint64_t hundredths = 0;
        for (size_t channel = 0; channel < 4; channel++) {
            lost += unbooked(soak, i, channel);
            account->lost[channel] += unbooked(soak, i, channel);
            hundredths +=
                (uint64_t)section->credits[channel] * VALUES[device->takes_notes][channel];
            soak->went_in += device->kept[channel];
        }
        assert_int_equal(section->hundredths, hundredths);
        assert_in_range(lost, 0, account->at_stake);
        if (lost > 0 && section->unaccounted == account->told_before) {
            assert_true(account->may_be_silent);
            soak->untold += lost;
        }
        soak->lost[upset] += lost;
        account->at_stake = 0;
        account->may_be_silent = false;
        account->told_before = section->unaccounted;
    }
}

static void books_what_went_in_but_for_the_windows(void **state)
{
    (void)state;
    Soak soak = {rig_new(), .random = random_seeded(19, 0)};
    Rig *rig = soak.rig;
    rig_add(rig, sim_cctalk_coins(2));
    rig_add(rig, sim_cctalk_coins(11))->uses_crc = true;
    rig_add(rig, sim_cctalk_notes(40));
    rig->fault_share = 0.05F;
    rig_boot(rig);
    while (soak.went_in < wanted) {
        const Upset upset = random_below(&soak.random, UPSET_COUNT);
        const unsigned before = random_below(&soak.random, STEPS_A_ROUND);
        play(&soak, before);
        upset_bus(&soak, upset);
        play(&soak, STEPS_A_ROUND - before);
        settle(&soak);
        audit(&soak, upset);
    }
    const uint32_t *notes = rig->bus.devices[2].kept;
    print_message("%lu went in, %u of them notes, with %llu bad exchanges\n", soak.went_in,
                  notes[0] + notes[1] + notes[2], (unsigned long long)rig->faults);
    unsigned long lost = 0;
    unsigned long upsets = 0;
    for (Upset upset = 0; upset < UPSET_COUNT; upset++) {
        print_message("%lu lost in %lu rounds with %s\n", soak.lost[upset], soak.rounds[upset],
                      UPSET_NAMES[upset]);
        lost += soak.lost[upset];
        upsets += upset == NONE ? 0 : soak.rounds[upset];
    }
    print_message("%lu of those with no report\n", soak.untold);
    /* Or else a driver that was slow to read would pass, by widening the windows. Two
     * are what the bus takes in about 0.3 s. */
    assert_in_range(lost, 0, 2 * upsets);
    assert_in_range(soak.lost[NONE], 0, soak.went_in / 1000);
    rig_free(rig);
}

int main(int argc, char **argv)
{
    wanted = argc > 1 ? strtoul(argv[1], NULL, 10) : wanted;
    const struct CMUnitTest tests[] = {cmocka_unit_test(books_what_went_in_but_for_the_windows)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
