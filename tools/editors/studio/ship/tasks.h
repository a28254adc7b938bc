/* What the page Ship has done for it, one task at a time and off the window's thread, and what came
 * of each. Every task begins by building the pack, so what is measured or sent has been checked. */
#pragma once

#include "tools/editors/studio/ship/balance.h"
#include "tools/editors/studio/ship/to_board.h"
#include "tools/editors/studio/ship/to_stick.h"

typedef enum ShipTask {
    SHIP_CHECK,
    SHIP_MEASURE,
    SHIP_TO_STICK,
    SHIP_TO_BOARD,
    SHIP_TASK_COUNT
} ShipTask;

typedef struct ShipOrder {
    ShipTask task;
    FilePath folder;
    /* By these two an outcome is later seen to be out of date. */
    uint32_t revision;
    uint64_t rules_digest;
    FilePath keys; /* may be empty if nothing is to be sent */
    BalanceOrder balance;
    StickOrder stick;
    BoardOrder board;
} ShipOrder;

typedef enum ShipEnd { SHIP_NOT_RUN, SHIP_DONE, SHIP_FAILED } ShipEnd;

typedef struct ShipOutcome {
    ShipOrder order;
    ShipEnd end;
    Error error; /* if it failed */
} ShipOutcome;

typedef struct ShipResults {
    ShipOutcome outcomes[SHIP_TASK_COUNT];
    PackFindings findings;
    Balance project;
    Balance base;
    FilePath base_pack; /* that `base` is of; empty if that has no such game */
    bool is_board_paired;
} ShipResults;

/* Start it zeroed, on the heap, and do not move it. */
typedef struct ShipTasks {
    ShipResults results;
    Job *job; /* NULL while nothing runs */
    ShipOrder order;

    /* The job's own. */
    TrialPack pack;
    ShipResults draft;
    bool is_built;
} ShipTasks;

/* Nothing may be running. */
void ship_tasks_start(ShipTasks *tasks, const ShipOrder *order);

/* Takes in the results once the task has ended, and returns true then. A task that was cancelled
 * leaves the results as they were. */
bool ship_tasks_follow(ShipTasks *tasks);

/* Cancels what is running, and removes the trial pack. */
void ship_tasks_close(ShipTasks *tasks);
