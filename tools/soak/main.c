/* reefcade-soak: runs a soak, and prints its verdict. */
#include <unistd.h>

#include "common/base/cli.h"
#include "common/base/memory.h"
#include "tools/soak/verdict.h"

enum { USUAL_MINUTES = 100 * 60, MOST_DAYS = 3650 };

static const char HELP[] =
    "Usage: reefcade-soak --data-dir DIR [OPTION...]\n"
    "\n"
    "Has bots play every game on simulated boards for months of a virtual clock, through faults,\n"
    "service visits, restarts and power cuts. The books must balance after every round, memory\n"
    "and open files stay flat, and the database grow within its bound; if not, the status is 1.\n"
    "\n"
    "  --data-dir DIR  A new data directory, which is left with the cabinet's log in it. The "
    "books\n"
    "                  sync every commit, so put it in memory\n"
    "  --days N        On the virtual clock: 60, the default, or more\n"
    "  --minutes N     Of those in play, from 6 to a third of the days; by default 6000\n"
    "  --seed N        The same seed gives the same run; by default 1\n"
    "  --json          Print JSON\n"
    "\n"
    "Examples:\n"
    "  reefcade-soak --data-dir /dev/shm/soak\n"
    "  reefcade-soak --data-dir /dev/shm/short --minutes 30 --seed 7\n";

/* Standard error, where that is a terminal. */
static int terminal = -1;

static void show_progress(const SoakFigures *figures)
{
    dprintf(terminal, "Round %u of %u%s", figures->round, figures->round_count,
            figures->round < figures->round_count ? "\r" : "\r\033[K");
}

static void print_checks(const json_t *checks)
{
    for (size_t i = 0; i < json_array_size(checks); i++) {
        const json_t *check = json_array_get(checks, i);
        printf("%-6s  %-8s  %s\n", json_is_true(json_object_get(check, "ok")) ? "ok" : "FAILED",
               json_string_value(json_object_get(check, "name")),
               json_string_value(json_object_get(check, "detail")));
    }
}

static SoakPlan read_plan(int argc, char **argv, bool *as_json)
{
    SoakPlan plan = {0};
    const char *days = NULL;
    const char *minutes = NULL;
    const char *seed = "1";
    const CliOption options[] = {{"data-dir", .value = &plan.data_dir},
                                 {"days", .value = &days},
                                 {"minutes", .value = &minutes},
                                 {"seed", .value = &seed},
                                 {"json", .given = as_json},
                                 {0}};
    const CliWords words = cli_parse(argc, argv, options, HELP);
    if (words.count > 0) {
        cli_usage_error("'%s' is not an option", words.items[0]);
    }
    if (!plan.data_dir) {
        cli_usage_error("give a new data directory with --data-dir");
    }
    plan.days =
        days ? (uint32_t)cli_number("--days", days, SOAK_LEAST_DAYS, MOST_DAYS) : SOAK_LEAST_DAYS;
    plan.minutes = minutes ? (uint32_t)cli_number("--minutes", minutes, SOAK_LEAST_MINUTES,
                                                  (uint64_t)plan.days * 8 * 60)
                           : USUAL_MINUTES;
    plan.seed = cli_number("--seed", seed, 0, UINT64_MAX);
    return plan;
}

int main(int argc, char **argv)
{
    bool as_json = false;
    SoakPlan plan = read_plan(argc, argv, &as_json);
    if (isatty(STDERR_FILENO)) {
        terminal = dup(STDERR_FILENO);
        plan.after_round = show_progress;
    }
    memory_keep_lean();
    calendar_prepare();
    SoakFigures figures;
    Error error;
    if (!soak_run(&plan, &figures, &error)) {
        return cli_fail(&error);
    }
    json_t *checks = verdict_checks(&plan, &figures);
    const bool good = verdict_is_good(checks);
    if (as_json) {
        json_t *report = json_pack("{s:b, s:O}", "ok", good, "checks", checks);
        json_dumpf(report, stdout, JSON_INDENT(2));
        putchar('\n');
        json_decref(report);
    } else {
        print_checks(checks);
    }
    json_decref(checks);
    return good ? EXIT_DONE : EXIT_BAD_INPUT;
}
