/* reefcade-bench: runs the benchmarks that are asked for, and prints what they measured. */
#include "common/base/cli.h"
#include "common/base/memory.h"
#include "common/base/text.h"
#include "tools/bench/benchmark.h"
#include "tools/bench/compare.h"
#include "tools/bench/x_server.h"

static const char HELP[] =
    "Usage: reefcade-bench [NAME...] [--json] [--quick]\n"
    "       reefcade-bench [NAME...] --against BIN [--rounds N] [--json]\n"
    "\n"
    "Runs the benchmarks that are named, or else all. Keep the machine quiet meanwhile.\n"
    "\n"
    "  frames   Frames of the fishing game at 1920x1080, on each of our CPU kernels and on\n"
    "           SDL's OpenGL and software renderers. With no display it starts its own Xvfb.\n"
    "  games    A full frame of each game, against fishing at --load 1\n"
    "  scenes   Frames round ten changes of scene, at 60 Hz with the loader at work\n"
    "  shows    Frames of fishing's bosses, weapons and bonus rounds at ten seats, at 60 Hz\n"
    "  ticks    A tick of the rules at --load 1, 2, 5 and 10\n"
    "  link     A first load from the crypto board, over a line throttled to 1 Mbaud\n"
    "  panels   From a button on a USB encoder or a JVS board until a tick would have it\n"
    "  boot     A boot from the cache, against hashing, decrypting and inflating alone\n"
    "  cabinet  reefcade itself on serial ports: peak memory, the CPU that attract mode uses,\n"
    "           and the time from a pin to the presented frame\n"
    "  steady   The slowest frames of reefcade in ten minutes of play by ten bots\n"
    "  scale    Packs, path libraries and books at ten times their usual size\n"
    "  rebuild  Building the example project, afresh and after one file has changed; and\n"
    "           from such a change to the game, as loose files\n"
    "  studio   Frames of the studio's timeline as it is scrubbed; and from an edit to the game\n"
    "\n"
    "  --json         Print JSON in place of tables\n"
    "  --quick        Take one sample of each: it shows that they run, and not how fast\n"
    "  --against BIN  Take turns with the reefcade-bench in another build's folder BIN, and exit\n"
    "                 with 1 if this one is slower. With no NAME, it runs frames and games\n"
    "  --rounds N     How often each of the two builds runs each benchmark; by default 4\n"
    "\n"
    "Examples:\n"
    "  reefcade-bench\n"
    "  reefcade-bench frames --json > frames.json\n"
    "  reefcade-bench --against ../last-release/build/bin\n";

enum { USUAL_ROUNDS = 4, ROUND_LIMIT = 100 };

typedef struct Benchmark {
    const char *name;
    BenchmarkRun *run;
    bool compared; /* by --against, when none is named */
} Benchmark;

static const Benchmark BENCHMARKS[] = {
    {"frames", frames_run, true},  {"games", games_run, true},      {"scenes", scenes_run, false},
    {"shows", shows_run, false},   {"ticks", ticks_run, false},     {"link", link_run, false},
    {"boot", boot_run, false},     {"cabinet", cabinet_run, false}, {"steady", steady_run, false},
    {"scale", scale_run, false},   {"panels", panels_run, false},   {"rebuild", rebuild_run, false},
    {"studio", studio_run, false},
};

static void choose(CliWords words, bool comparing, bool *chosen)
{
    const char *names[COUNT_OF(BENCHMARKS)];
    for (size_t i = 0; i < COUNT_OF(BENCHMARKS); i++) {
        names[i] = BENCHMARKS[i].name;
        chosen[i] = words.count == 0 && (!comparing || BENCHMARKS[i].compared);
    }
    for (size_t i = 0; i < words.count; i++) {
        size_t index = 0;
        Error error;
        if (!text_choose(words.items[i], names, COUNT_OF(names), &index, &error)) {
            cli_usage_error("%s", error.text);
        }
        chosen[index] = true;
    }
}

static bool run(const Benchmark *benchmark, const Comparison *comparison, json_t *cases,
                Error *error)
{
    if (comparison->other_bin) {
        /* Both builds then draw on the same X server. */
        return x_server_ensure(error) && compare_run(comparison, benchmark->name, cases, error);
    }
    return benchmark->run(cases, comparison->quick, error);
}

int main(int argc, char **argv)
{
    bool as_json = false;
    const char *rounds = NULL;
    Comparison comparison = {.rounds = USUAL_ROUNDS};
    const CliOption options[] = {{"json", .given = &as_json},
                                 {"quick", .given = &comparison.quick},
                                 {"against", .value = &comparison.other_bin},
                                 {"rounds", .value = &rounds},
                                 {0}};
    const CliWords names = cli_parse(argc, argv, options, HELP);
    const bool comparing = comparison.other_bin != NULL;
    if (rounds && !comparing) {
        cli_usage_error("--rounds goes with --against");
    } else if (rounds) {
        comparison.rounds = (unsigned)cli_number("--rounds", rounds, 1, ROUND_LIMIT);
    }
    bool chosen[COUNT_OF(BENCHMARKS)];
    choose(names, comparing, chosen);

    void (*const print)(const json_t *) = comparing ? compare_print : results_print;
    json_t *report = json_object();
    Error error;
    bool ok = true;
    bool slower = false;
    for (size_t i = 0; ok && i < COUNT_OF(BENCHMARKS); i++) {
        if (!chosen[i]) {
            continue;
        }
        json_t *cases = json_array();
        json_object_set_new(report, BENCHMARKS[i].name, cases);
        ok = run(&BENCHMARKS[i], &comparison, cases, &error);
        slower = slower || (comparing && !results_all_passed(cases));
        if (ok && !as_json) {
            fputs(json_object_size(report) > 1 ? "\n" : "", stdout);
            print(cases);
            fflush(stdout);
        }
    }
    if (ok && as_json) {
        json_dumpf(report, stdout, JSON_INDENT(2) | JSON_REAL_PRECISION(6));
        putchar('\n');
    }
    json_decref(report);
    if (ok && slower) {
        ok = error_set(&error, "this build is slower than the one in %s", comparison.other_bin);
    }
    return ok ? EXIT_DONE : cli_fail(&error);
}
