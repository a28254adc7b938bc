#include "tools/books/simulate_rows.h"

#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

#include "app/payout/blind_search.h"
#include "common/base/clock.h"
#include "common/base/worker.h"

static const Micros LOOK_EVERY = MILLISECONDS(50);

typedef struct PlayedRow {
    SimulationPlan plan;
    Sample *sample;
    Worker *thread;
    atomic_uint minutes;
    atomic_bool done;
    bool ok;
    Error error;
} PlayedRow;

static bool count_minutes(void *context, uint32_t minutes)
{
    PlayedRow *row = context;
    atomic_fetch_add(&row->minutes, minutes);
    return true;
}

static void take_turn(void *context)
{
    PlayedRow *row = context;
    if (atomic_load(&row->done)) {
        clock_sleep_until(clock_now() + LOOK_EVERY);
        return;
    }
    /* The cabinet may be running on the same cores. */
    worker_give_way();
    row->ok = row->plan.skill == SKILL_NO_AIM
                  ? blind_search(&row->plan, row->sample, &row->error)
                  : simulation_play(&row->plan, row->sample, &row->error);
    atomic_store(&row->done, true);
}

static void show_progress(PlayedRow *rows, size_t count)
{
    uint32_t played = 0;
    uint32_t planned = 0;
    for (PlayedRow *row = rows; row < rows + count; row++) {
        const SimulationPlan *plan = &row->plan;
        played += atomic_load(&row->minutes);
        planned += plan->skill == SKILL_NO_AIM ? blind_search_minutes(plan) : plan->minutes;
    }
    fprintf(stderr, "%s: %u of %u minutes played\r", rows->plan.game.type->name, played, planned);
}

bool simulate_rows(const SimulationPlan *plans, size_t count, Sample *samples, Error *error)
{
    const bool is_watched = isatty(STDERR_FILENO);
    PlayedRow rows[ROW_COUNT] = {0};
    for (size_t i = 0; i < count; i++) {
        rows[i].plan = plans[i];
        rows[i].plan.watcher = (Watcher){count_minutes, &rows[i]};
        rows[i].sample = &samples[i];
        rows[i].thread = worker_start("bots", take_turn, &rows[i]);
    }
    bool ok = true;
    for (PlayedRow *row = rows; row < rows + count; row++) {
        while (!atomic_load(&row->done)) {
            if (is_watched) {
                show_progress(rows, count);
            }
            clock_sleep_until(clock_now() + LOOK_EVERY);
        }
        worker_stop(row->thread);
        ok = ok && (row->ok || error_set(error, "%s", row->error.text));
    }
    if (is_watched) {
        fputs("\033[K", stderr);
    }
    return ok;
}
