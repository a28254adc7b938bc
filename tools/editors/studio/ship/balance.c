#include "tools/editors/studio/ship/balance.h"

#include <stdatomic.h>
#include <unistd.h>

#include "app/games/games.h"
#include "app/payout/pricing.h"
#include "app/payout/survey.h"
#include "assets_packer/format/pack_file.h"
#include "common/base/clock.h"
#include "common/base/worker.h"

enum { ROW_COUNT = CROWD_COUNT * SKILL_COUNT };

typedef struct BalanceRow {
    Sample sample;
    bool ok;
    Error error;
} BalanceRow;

/* What the threads share. Each takes the next row that is left. */
typedef struct BotHall {
    SimulationPlan plan;
    Job *job;
    const char *doing;
    atomic_uint next_row;
    atomic_uint rows_done;
    atomic_uint minutes;
    BalanceRow rows[ROW_COUNT];
} BotHall;

static const Micros IDLE = MILLISECONDS(5);

static bool count_minutes(void *context, uint32_t minutes)
{
    BotHall *hall = context;
    return job_tell(hall->job, hall->doing, atomic_fetch_add(&hall->minutes, minutes),
                    (size_t)ROW_COUNT * hall->plan.minutes, NULL);
}

static void play_next_row(void *context)
{
    BotHall *hall = context;
    const unsigned taken = atomic_fetch_add(&hall->next_row, 1);
    if (taken >= ROW_COUNT) {
        clock_sleep_until(clock_now() + IDLE);
        return;
    }
    /* A full table is the slowest, so those rows go first. */
    const unsigned index = ROW_COUNT - 1 - taken;
    SimulationPlan plan = hall->plan;
    plan.skill = (Skill)(index % SKILL_COUNT);
    plan.alone = index / SKILL_COUNT == CROWD_ALONE;
    BalanceRow *row = &hall->rows[index];
    row->ok = simulation_play(&plan, &row->sample, &row->error);
    atomic_fetch_add(&hall->rows_done, 1);
}

static void play_rows(BotHall *hall)
{
    Worker *threads[ROW_COUNT] = {0};
    const long cores = sysconf(_SC_NPROCESSORS_ONLN);
    for (long i = 0; i < ROW_COUNT && (i == 0 || i < cores); i++) {
        threads[i] = worker_start("bots", play_next_row, hall);
    }
    while (atomic_load(&hall->rows_done) < ROW_COUNT) {
        clock_sleep_until(clock_now() + IDLE);
    }
    for (size_t i = 0; i < ROW_COUNT; i++) {
        worker_stop(threads[i]);
    }
}

/* The full tables of all who aim are taken together, so that luck counts for less. */
static void share_among_seats(Balance *balance, const BalanceRow *full_tables)
{
    const uint8_t seat_count = balance->order.seat_count;
    double mean = 0;
    for (uint8_t seat = 0; seat < seat_count; seat++) {
        for (size_t skill = 0; skill < SKILL_COUNT; skill++) {
            const SeatSample *won = &full_tables[skill].sample.seats[seat];
            if (skill != SKILL_NO_AIM && won->credits > 0) {
                balance->seats[seat] += (double)won->points / (double)won->credits;
            }
        }
        mean += balance->seats[seat] / seat_count;
    }
    for (uint8_t seat = 0; seat < seat_count; seat++) {
        balance->seats[seat] = mean > 0 ? balance->seats[seat] / mean : 1;
    }
}

static void sum_up(Balance *balance, const BotHall *hall)
{
    const Pricing pricing = pricing_new(hall->plan.settings, balance->order.type);
    for (size_t i = 0; i < ROW_COUNT; i++) {
        const double tickets = pricing_tickets_per_coin(&pricing, &hall->rows[i].sample, 1);
        balance->tickets[i / SKILL_COUNT][i % SKILL_COUNT] = tickets;
        if (i % SKILL_COUNT != SKILL_NO_AIM) {
            balance->average += tickets / (ROW_COUNT - CROWD_COUNT);
        }
    }
    share_among_seats(balance, &hall->rows[(size_t)CROWD_FULL_TABLE * SKILL_COUNT]);
}

bool balance_measure(Balance *balance, BalanceOrder order, BalanceSource source, Job *job,
                     Error *error)
{
    Assets *assets = job_tell(job, source.doing, 0, 0, error)
                         ? pack_load_group(source.pack, source.keys, order.type->name, error)
                         : NULL;
    if (!assets) {
        return false;
    }
    const Settings settings = settings_initial();
    BotHall hall = {{.game = game_plan_for(order.type, order.seat_count, &settings),
                     .assets = assets,
                     .settings = &settings,
                     .way = blind_plain_way(),
                     .coins = settings.values[SETTING_COINS_PER_CREDIT],
                     .minutes = order.minutes,
                     .seed = USUAL_SEED,
                     .watcher = {count_minutes, &hall}},
                    job,
                    .doing = source.doing};
    play_rows(&hall);
    bool ok = true;
    for (size_t i = 0; ok && i < ROW_COUNT; i++) {
        ok = hall.rows[i].ok || error_set(error, "%s", hall.rows[i].error.text);
    }
    if (ok) {
        *balance = (Balance){.order = order};
        sum_up(balance, &hall);
    }
    for (size_t i = 0; i < ROW_COUNT; i++) {
        sample_free(&hall.rows[i].sample);
    }
    assets_free(assets);
    return ok;
}

BalanceOrder balance_usual_order(void)
{
    return (BalanceOrder){games_first(), (uint8_t)settings_initial().values[SETTING_SEATS],
                          USUAL_MINUTES};
}

bool balance_orders_are_equal(BalanceOrder a, BalanceOrder b)
{
    return a.type == b.type && a.seat_count == b.seat_count && a.minutes == b.minutes;
}
