/* Times work on packs, path libraries and books at their usual size and at ten times that.
 * docs/reliability.md has the method. */
#include "tools/bench/scale.h"

#include <stdio.h>
#include <time.h>

#include "common/base/memory.h"
#include "tools/bench/benchmark.h"
#include "tools/bench/resources.h"

enum { USUAL, LARGE, SIZE_COUNT };
enum { GROWTH = 10, ROUNDS = 5, QUICK_SHRINK = 50 };

typedef struct ScaleBench {
    const ScaleData *data;
    unsigned sizes[SIZE_COUNT];
    FilePath folders[SIZE_COUNT];
    Samples samples[SCALE_OPERATION_LIMIT][SIZE_COUNT];
} ScaleBench;

/* Of all threads. It leaves out waiting for the disk, which would flatter the ratios. */
static Micros processor_time(void)
{
    struct timespec time;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
    return SECONDS(time.tv_sec) + time.tv_nsec / 1000;
}

static bool time_round(ScaleBench *bench, Error *error)
{
    const ScaleOperation *operations = bench->data->operations;
    for (size_t operation = 0; operation < SCALE_OPERATION_LIMIT && operations[operation].name;
         operation++) {
        for (size_t size = 0; size < SIZE_COUNT; size++) {
            const Micros began = processor_time();
            if (!operations[operation].run(bench->folders[size].text, error)) {
                return false;
            }
            samples_add(&bench->samples[operation][size], processor_time() - began);
        }
    }
    return true;
}

static void report(json_t *cases, const ScaleBench *bench, const ScaleOperation *operation,
                   Samples *samples)
{
    json_t *added = results_add_case(cases, operation->name, operation->about);
    for (size_t size = 0; size < SIZE_COUNT; size++) {
        char name[64];
        snprintf(name, sizeof name, "%u-%s", bench->sizes[size], bench->data->unit);
        results_add_row(added, name, &samples[size]);
    }
    const double ratio =
        samples_milliseconds_at(&samples[LARGE], 50) / samples_milliseconds_at(&samples[USUAL], 50);
    results_add_verdict(added, verdict_on_scale(ratio));
}

static bool time_data(json_t *cases, const ScaleData *data, const char *folder, bool quick,
                      Error *error)
{
    const unsigned usual = quick ? 1 + data->usual_size / QUICK_SHRINK : data->usual_size;
    ScaleBench bench = {data, .sizes = {usual, usual * GROWTH}};
    bool ok = true;
    for (size_t size = 0; ok && size < SIZE_COUNT; size++) {
        bench.folders[size] = file_path("%s/%u-%s", folder, bench.sizes[size], data->unit);
        ok = file_make_folders(bench.folders[size].text, error) &&
             data->make(bench.folders[size].text, bench.sizes[size], error);
    }
    const size_t rounds = quick ? 1 : ROUNDS;
    for (size_t round = 0; ok && round < rounds; round++) {
        benchmark_progress(round, rounds);
        ok = time_round(&bench, error);
    }
    benchmark_progress(rounds, rounds);
    for (size_t operation = 0; operation < SCALE_OPERATION_LIMIT; operation++) {
        if (ok && data->operations[operation].name) {
            report(cases, &bench, &data->operations[operation], bench.samples[operation]);
        }
        samples_free(&bench.samples[operation][USUAL]);
        samples_free(&bench.samples[operation][LARGE]);
    }
    return ok;
}

bool scale_run(json_t *cases, bool quick, Error *error)
{
    /* Or the usual size would reuse the heap's pages, and only the large one pay for fresh ones. */
    memory_keep_lean();
    Resources resources;
    const bool ok = resources_open_folder(&resources, error) &&
                    time_data(cases, &SCALE_PACK, resources.folder.text, quick, error) &&
                    time_data(cases, &SCALE_SHEETS, resources.folder.text, quick, error) &&
                    time_data(cases, &SCALE_PATHS, resources.folder.text, quick, error) &&
                    time_data(cases, &SCALE_BOOKS, resources.folder.text, quick, error);
    resources_close(&resources);
    return ok;
}
