#include "app/payout/forecaster.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "common/base/clock.h"
#include "common/base/memory.h"
#include "common/base/queue.h"
#include "common/base/worker.h"

/* It goes to the thread with its assets, and comes back with its survey. */
typedef struct SurveyJob {
    SurveyOrder order;
    Assets *assets;
    Survey survey;
    bool ok;
    Error problem;
} SurveyJob;

struct Forecaster {
    Worker *thread;
    Queue *jobs;
    Queue *results;
    atomic_bool dropped;
    atomic_uint minutes; /* that have been played of the job in hand */

    /* The rest is the main thread's. An order whose game has no type is none. */
    SurveyOrder asked; /* in this tick */
    SurveyOrder wanted;
    SurveyOrder in_hand;
    SurveyJob kept[SETTING_GAME_LIMIT][SURVEY_KIND_COUNT];
};

static bool note_minutes(void *context, uint32_t minutes)
{
    Forecaster *forecaster = context;
    atomic_fetch_add(&forecaster->minutes, minutes);
    return !atomic_load(&forecaster->dropped);
}

static bool do_next(Forecaster *forecaster)
{
    SurveyJob job;
    if (!queue_pop(forecaster->jobs, &job)) {
        return false;
    }
    job.ok = survey_take(&job.survey, &job.order, job.assets, (Watcher){note_minutes, forecaster},
                         &job.problem);
    assets_free(job.assets);
    job.assets = NULL;
    queue_push(forecaster->results, &job);
    return true;
}

static void take_turn(void *context)
{
    worker_give_way();
    if (!do_next(context)) {
        clock_sleep_until(clock_now() + MILLISECONDS(30));
    }
}

Forecaster *forecaster_new(bool virtual_clock)
{
    Forecaster *forecaster = memory_new(1, sizeof *forecaster);
    forecaster->jobs = queue_new(1, sizeof(SurveyJob));
    forecaster->results = queue_new(1, sizeof(SurveyJob));
    forecaster->thread = virtual_clock ? NULL : worker_start("forecaster", take_turn, forecaster);
    return forecaster;
}

void forecaster_free(Forecaster *forecaster)
{
    if (!forecaster) {
        return;
    }
    forecaster_forget(forecaster);
    worker_stop(forecaster->thread);
    SurveyJob job;
    if (queue_pop(forecaster->jobs, &job) || queue_pop(forecaster->results, &job)) {
        assets_free(job.assets);
        survey_free(&job.survey);
    }
    queue_free(forecaster->jobs);
    queue_free(forecaster->results);
    free(forecaster);
}

static bool same_order(const SurveyOrder *a, const SurveyOrder *b)
{
    return a->kind == b->kind && game_plans_are_equal(&a->game, &b->game);
}

static SurveyJob *place_of(Forecaster *forecaster, const SurveyOrder *order)
{
    return &forecaster->kept[games_index(order->game.type)][order->kind];
}

static void keep(Forecaster *forecaster, const SurveyJob *job)
{
    SurveyJob *place = place_of(forecaster, &job->order);
    survey_free(&place->survey);
    *place = *job;
}

Forecast forecaster_ask(Forecaster *forecaster, SurveyOrder order)
{
    SurveyJob *kept = place_of(forecaster, &order);
    if (same_order(&kept->order, &order) && kept->ok) {
        return (Forecast){&kept->survey, .progress = 1};
    }
    if (same_order(&kept->order, &order)) {
        /* The next to ask has it tried again. */
        kept->order = (SurveyOrder){0};
        return (Forecast){.problem = &kept->problem};
    }
    if (!forecaster->asked.game.type) {
        forecaster->asked = order;
    }
    const bool begun = same_order(&forecaster->in_hand, &order);
    const float minutes = begun ? (float)atomic_load(&forecaster->minutes) : 0;
    return (Forecast){.progress = minutes / (float)survey_minutes(&order)};
}

const GameType *forecaster_tick(Forecaster *forecaster)
{
    forecaster->wanted = forecaster->asked;
    forecaster->asked = (SurveyOrder){0};
    if (!forecaster->in_hand.game.type) {
        return forecaster->wanted.game.type;
    }
    SurveyJob job;
    if (queue_pop(forecaster->results, &job)) {
        forecaster->in_hand = forecaster->wanted = (SurveyOrder){0};
        if (atomic_load(&forecaster->dropped)) {
            survey_free(&job.survey);
        } else {
            keep(forecaster, &job);
        }
    } else if (!same_order(&forecaster->in_hand, &forecaster->wanted)) {
        atomic_store(&forecaster->dropped, true);
    }
    return NULL;
}

void forecaster_give(Forecaster *forecaster, const GameType *type, Assets *assets,
                     const Error *problem)
{
    if (forecaster->in_hand.game.type || forecaster->wanted.game.type != type) {
        assets_free(assets);
    } else if (!assets) {
        keep(forecaster, &(SurveyJob){forecaster->wanted, .problem = *problem});
    } else {
        forecaster->in_hand = forecaster->wanted;
        atomic_store(&forecaster->dropped, false);
        atomic_store(&forecaster->minutes, 0);
        queue_push(forecaster->jobs, &(SurveyJob){forecaster->wanted, .assets = assets});
        if (!forecaster->thread) {
            do_next(forecaster);
        }
    }
}

void forecaster_forget(Forecaster *forecaster)
{
    atomic_store(&forecaster->dropped, true);
    for (size_t game = 0; game < SETTING_GAME_LIMIT; game++) {
        for (size_t kind = 0; kind < SURVEY_KIND_COUNT; kind++) {
            survey_free(&forecaster->kept[game][kind].survey);
            forecaster->kept[game][kind].order = (SurveyOrder){0};
        }
    }
}
