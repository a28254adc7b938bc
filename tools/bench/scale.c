/* Times work on packs, path libraries and books at their usual size and at ten times that.
 * docs/reliability.md has the method. */
#include "tools/bench/scale.h"

#include <stdio.h>
#include <time.h>

#include "common/base/memory.h"
#include "tools/bench/benchmark.h"
#include "tools/bench/supply.h"

enum { USUAL, LARGE, SIZE_COUNT };
enum { GROWTH = 10, ROUNDS = 5, QUICK_SHRINK = 50 };

/* Ten, with room for sorting and for caches that the larger one outgrows. */
static const double RATIO_TO_PASS = 12;

typedef struct Trial {
    const Subject *subject;
    unsigned sizes[SIZE_COUNT];
    FilePath folders[SIZE_COUNT];
    Samples samples[SUBJECT_WORK_LIMIT][SIZE_COUNT];
} Trial;

/* Of all threads. It leaves out waiting for the disk, which would flatter the ratios. */
static Micros processor_time(void)
{
    struct timespec time;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
    return SECONDS(time.tv_sec) + time.tv_nsec / 1000;
}

static bool time_round(Trial *trial, Error *error)
{
    const Work *works = trial->subject->works;
    for (size_t work = 0; work < SUBJECT_WORK_LIMIT && works[work].name; work++) {
        for (size_t size = 0; size < SIZE_COUNT; size++) {
            const Micros began = processor_time();
            if (!works[work].run(trial->folders[size].text, error)) {
                return false;
            }
            samples_add(&trial->samples[work][size], processor_time() - began);
        }
    }
    return true;
}

static void report(json_t *cases, const Trial *trial, const Work *work, Samples *samples)
{
    json_t *added = results_add_case(cases, work->name, work->about);
    for (size_t size = 0; size < SIZE_COUNT; size++) {
        char name[64];
        snprintf(name, sizeof name, "%u-%s", trial->sizes[size], trial->subject->unit);
        results_add_row(added, name, &samples[size]);
    }
    const double ratio =
        samples_milliseconds_at(&samples[LARGE], 50) / samples_milliseconds_at(&samples[USUAL], 50);
    json_object_set_new(added, "passed", json_boolean(ratio <= RATIO_TO_PASS));
    json_object_set_new(added, "verdict",
                        json_sprintf("%s: it takes %.1f times as long, and may take %.0f.",
                                     ratio <= RATIO_TO_PASS ? "Passed" : "Failed", ratio,
                                     RATIO_TO_PASS));
}

static bool try_subject(json_t *cases, const Subject *subject, const char *folder, bool quick,
                        Error *error)
{
    const unsigned usual = quick ? 1 + subject->usual_size / QUICK_SHRINK : subject->usual_size;
    Trial trial = {subject, .sizes = {usual, usual * GROWTH}};
    bool ok = true;
    for (size_t size = 0; ok && size < SIZE_COUNT; size++) {
        trial.folders[size] = file_path("%s/%u-%s", folder, trial.sizes[size], subject->unit);
        ok = file_make_folders(trial.folders[size].text, error) &&
             subject->make(trial.folders[size].text, trial.sizes[size], error);
    }
    const size_t rounds = quick ? 1 : ROUNDS;
    for (size_t round = 0; ok && round < rounds; round++) {
        benchmark_progress(round, rounds);
        ok = time_round(&trial, error);
    }
    benchmark_progress(rounds, rounds);
    for (size_t work = 0; work < SUBJECT_WORK_LIMIT; work++) {
        if (ok && subject->works[work].name) {
            report(cases, &trial, &subject->works[work], trial.samples[work]);
        }
        samples_free(&trial.samples[work][USUAL]);
        samples_free(&trial.samples[work][LARGE]);
    }
    return ok;
}

bool scale_run(json_t *cases, bool quick, Error *error)
{
    /* Or the usual size would reuse the heap's pages, and only the large one pay for fresh ones. */
    memory_keep_lean();
    Supply supply;
    const bool ok = supply_open_folder(&supply, error) &&
                    try_subject(cases, &SCALE_PACK, supply.folder.text, quick, error) &&
                    try_subject(cases, &SCALE_PATHS, supply.folder.text, quick, error) &&
                    try_subject(cases, &SCALE_BOOKS, supply.folder.text, quick, error);
    supply_close(&supply);
    return ok;
}
