/* reefcade-bench: runs the benchmarks that are asked for, and prints what they measured. */
#include <unistd.h>

#include "common/base/cli.h"
#include "common/base/memory.h"
#include "common/base/text.h"
#include "tools/bench/benchmark.h"

static const char HELP[] =
    "Usage: reefcade-bench [NAME...] [--json] [--quick]\n"
    "\n"
    "Runs the benchmarks that are named, or else all. Keep the machine quiet meanwhile.\n"
    "\n"
    "  frames   Frames of the fishing game at 1920x1080, on each of our CPU kernels and on\n"
    "           SDL's OpenGL and software renderers. With no display it starts its own Xvfb.\n"
    "  games    A full frame of each game, against fishing at --load 1\n"
    "  scenes   Frames round ten changes of scene, at 60 Hz with the loader at work\n"
    "  ticks    A tick of the rules at --load 1, 2, 5 and 10\n"
    "  link     A first load from the crypto board, over a line throttled to 1 Mbaud\n"
    "  boot     A boot from the cache, against hashing, decrypting and inflating alone\n"
    "  cabinet  reefcade itself on serial ports: peak memory, the CPU that attract mode uses,\n"
    "           and the time from a pin to the presented frame\n"
    "  steady   The same with ten seats firing: its slow frames against its usual ones\n"
    "  scale    Packs, path libraries and books at ten times their usual size\n"
    "\n"
    "  --json   Print JSON in place of tables\n"
    "  --quick  Take one sample of each: it shows that they run, and not how fast\n"
    "\n"
    "Examples:\n"
    "  reefcade-bench\n"
    "  reefcade-bench frames --json > frames.json\n";

typedef struct Benchmark {
    const char *name;
    BenchmarkRun *run;
} Benchmark;

static const Benchmark BENCHMARKS[] = {
    {"frames", frames_run},   {"games", games_run},   {"scenes", scenes_run},
    {"ticks", ticks_run},     {"link", link_run},     {"boot", boot_run},
    {"cabinet", cabinet_run}, {"steady", steady_run}, {"scale", scale_run},
};

void benchmark_progress(size_t done, size_t total)
{
    if (isatty(STDERR_FILENO)) {
        fputs("\r\033[K", stderr);
        if (done < total) {
            fprintf(stderr, "Timing: %zu of %zu", done + 1, total);
        }
    }
}

static void choose(CliWords words, bool *chosen)
{
    const char *names[COUNT_OF(BENCHMARKS)];
    for (size_t i = 0; i < COUNT_OF(BENCHMARKS); i++) {
        names[i] = BENCHMARKS[i].name;
        chosen[i] = words.count == 0;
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

int main(int argc, char **argv)
{
    bool as_json = false;
    bool quick = false;
    const CliOption options[] = {{"json", .given = &as_json}, {"quick", .given = &quick}, {0}};
    bool chosen[COUNT_OF(BENCHMARKS)];
    choose(cli_parse(argc, argv, options, HELP), chosen);

    json_t *report = json_object();
    Error error;
    bool ok = true;
    for (size_t i = 0; ok && i < COUNT_OF(BENCHMARKS); i++) {
        if (chosen[i]) {
            json_t *cases = json_array();
            json_object_set_new(report, BENCHMARKS[i].name, cases);
            ok = BENCHMARKS[i].run(cases, quick, &error);
            if (ok && !as_json) {
                fputs(json_object_size(report) > 1 ? "\n" : "", stdout);
                results_print(cases);
            }
        }
    }
    if (ok && as_json) {
        json_dumpf(report, stdout, JSON_INDENT(2) | JSON_REAL_PRECISION(6));
        putchar('\n');
    }
    json_decref(report);
    return ok ? EXIT_DONE : cli_fail(&error);
}
