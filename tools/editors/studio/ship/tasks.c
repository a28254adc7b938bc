#include "tools/editors/studio/ship/tasks.h"

#include <assert.h>
#include <string.h>

#include "common/base/worker.h"

/* The base is played only if its last figures will not do. */
static bool measure(ShipTasks *tasks, Job *job, Error *error)
{
    const TrialPack *pack = &tasks->pack;
    const Project *project = &pack->project;
    const BalanceOrder order = tasks->order.balance;
    ShipResults *draft = &tasks->draft;
    const BalanceSource own = {pack->path.text, pack->keys.text, "Bots play the project"};
    if (!balance_measure(&draft->project, order, own, job, error)) {
        return false;
    }
    if (strcmp(draft->base_pack.text, project->base.text) != 0 ||
        !balance_orders_are_equal(draft->base.order, order)) {
        const BalanceSource base = {project->base.text, project->base_keys.text,
                                    "Bots play the base"};
        const bool has_game = balance_measure(&draft->base, order, base, job, error);
        draft->base_pack = has_game ? project->base : (FilePath){""};
    }
    return !job_status(job).is_cancelled;
}

static bool work(Job *job, void *context, Error *error)
{
    /* The game goes on in the window meanwhile. */
    worker_give_way();
    ShipTasks *tasks = context;
    const ShipOrder *order = &tasks->order;
    tasks->is_built = trial_pack_build(&tasks->pack, order->folder.text,
                                       order->keys.text[0] ? order->keys.text : NULL,
                                       &tasks->draft.findings, job, error);
    if (!tasks->is_built) {
        return false;
    }
    switch (order->task) {
    case SHIP_MEASURE:
        return measure(tasks, job, error);
    case SHIP_TO_STICK:
        return stick_write(&order->stick, &tasks->pack, job, error);
    case SHIP_TO_BOARD:
        return board_upload(&order->board, &tasks->pack, &tasks->draft.is_board_paired, job, error);
    default:
        return true;
    }
}

void ship_tasks_start(ShipTasks *tasks, const ShipOrder *order)
{
    assert(!tasks->job);
    tasks->order = *order;
    tasks->draft = tasks->results;
    tasks->job = job_start(work, tasks);
}

bool ship_tasks_follow(ShipTasks *tasks)
{
    const JobStatus status = tasks->job ? job_status(tasks->job) : (JobStatus){0};
    if (!status.is_done) {
        return false;
    }
    ShipOutcome outcome = {.order = tasks->order};
    const bool ok = job_finish(tasks->job, &outcome.error);
    tasks->job = NULL;
    if (ok || !status.is_cancelled) {
        ShipResults *results = &tasks->results;
        *results = tasks->draft;
        outcome.end = tasks->is_built ? SHIP_DONE : SHIP_FAILED;
        results->outcomes[SHIP_CHECK] = outcome;
        outcome.end = ok ? SHIP_DONE : SHIP_FAILED;
        results->outcomes[tasks->order.task] = outcome;
    }
    return true;
}

void ship_tasks_close(ShipTasks *tasks)
{
    if (tasks->job) {
        job_cancel(tasks->job);
        job_finish(tasks->job, NULL);
        tasks->job = NULL;
    }
    trial_pack_remove(&tasks->pack);
}
