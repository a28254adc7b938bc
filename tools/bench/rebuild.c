/* What an artist waits for: building the example project, and seeing a saved change in the game.
 * docs/performance.md has the method. */
#include <unistd.h>

#include "app/assets/reload/loose.h"
#include "app/cabinet/data_checks.h"
#include "app/games/games.h"
#include "assets_packer/project/build.h"
#include "assets_packer/project/starter.h"
#include "common/base/memory.h"
#include "common/base/text.h"
#include "tools/bench/benchmark.h"
#include "tools/bench/example_changes.h"
#include "tools/bench/resources.h"
#include "tools/pack/draft_check.h"

enum { ROUNDS = 5, SEATS = 6 };

typedef struct Workshop {
    FilePath folder; /* a copy of the example */
    FilePath keys;
    FilePath pack;
    Project project;
    unsigned rounds;
} Workshop;

static bool time_build(const Workshop *shop, Samples *samples, Error *error)
{
    const BuildOptions options = {shop->folder.text, shop->keys.text, shop->pack.text,
                                  .check = draft_check_all};
    const Micros began = clock_now();
    const bool ok = project_build(&shop->project, &options, error);
    samples_add(samples, clock_now() - began);
    return ok;
}

/* Adds a row for each kind of change, and returns the longest of their medians. */
static double add_rows(json_t *to_case, Samples *samples)
{
    double slowest = 0;
    for (size_t i = 0; i < CHANGE_KINDS; i++) {
        results_add_row(to_case, EXAMPLE_CHANGES[i].name, &samples[i]);
        const double median = samples_milliseconds_at(&samples[i], 50);
        slowest = median > slowest ? median : slowest;
    }
    return slowest;
}

static void free_samples(Samples *samples)
{
    for (size_t i = 0; i < CHANGE_KINDS; i++) {
        samples_free(&samples[i]);
    }
}

static bool time_builds(json_t *cases, const Workshop *shop, Error *error)
{
    Samples clean = {0};
    Samples changed[CHANGE_KINDS] = {0};
    bool ok = true;
    for (unsigned round = 0; ok && round < shop->rounds; round++) {
        benchmark_progress(round, (size_t)2 * shop->rounds);
        unlink(shop->pack.text);
        ok = time_build(shop, &clean, error);
        for (size_t i = 0; ok && i < CHANGE_KINDS; i++) {
            ok = EXAMPLE_CHANGES[i].make(shop->folder.text, round, error) &&
                 time_build(shop, &changed[i], error);
        }
    }
    if (ok) {
        json_t *added = results_add_case(cases, "build", "Building the example over the demo pack");
        results_add_row(added, "clean", &clean);
        results_add_verdict(added, verdict_on_rebuild(add_rows(added, changed)));
    }
    samples_free(&clean);
    free_samples(changed);
    return ok;
}

/* As the cabinet does with a revision: it makes the game anew from its group. */
static bool play_revision(const Revision *revision, const GameType *type, Error *error)
{
    if (revision && revision->problem_count > 0) {
        return error_set(error, "%s", revision->problems[0].text);
    }
    for (size_t i = 0; revision && i < revision->group_count; i++) {
        if (text_is(revision->groups[i].name.text, type->name)) {
            void *game =
                type->create(&(GameSetup){revision->groups[i].assets, .seat_count = SEATS}, error);
            type->destroy(game);
            return game != NULL;
        }
    }
    return error_set(error, "the change did not reach the game");
}

static bool time_reload(Loose *loose, const GameType *type, Samples *samples, Error *error)
{
    const Micros began = clock_now();
    /* After the first, a change is read at the second look that finds it. */
    Revision *revision = loose_look(loose);
    revision = revision ? revision : loose_look(loose);
    const bool ok = play_revision(revision, type, error);
    samples_add(samples, clock_now() - began);
    revision_free(revision);
    return ok;
}

static bool time_reloads(json_t *cases, const Workshop *shop, Error *error)
{
    const GameType *type = games_find("fishing", error);
    Loose *loose = loose_new(&(LooseOptions){.folder = shop->folder.text,
                                             .game = type->name,
                                             .check = type->check,
                                             .path_boost = true,
                                             .project_checks = data_checks()});
    Samples first = {0};
    Samples changed[CHANGE_KINDS] = {0};
    bool ok = time_reload(loose, type, &first, error);
    for (unsigned round = shop->rounds; ok && round < 2 * shop->rounds; round++) {
        benchmark_progress(round, (size_t)2 * shop->rounds);
        for (size_t i = 0; ok && i < CHANGE_KINDS; i++) {
            ok = EXAMPLE_CHANGES[i].make(shop->folder.text, round, error) &&
                 time_reload(loose, type, &changed[i], error);
        }
    }
    if (ok) {
        json_t *added = results_add_case(cases, "reload", "From the example's files to a new game");
        results_add_row(added, "first", &first);
        results_add_verdict(added, verdict_on_reload(add_rows(added, changed)));
    }
    samples_free(&first);
    free_samples(changed);
    loose_free(loose);
    return ok;
}

bool rebuild_run(json_t *cases, bool quick, Error *error)
{
    const FilePath example = file_shipped(EXAMPLE_PROJECT);
    if (!project_exists(example.text)) {
        return error_set(error, "%s: the example project is missing, so there is nothing to time",
                         example.text);
    }
    /* Each build then pays for fresh memory, as a new process does. */
    memory_keep_lean();
    Resources resources;
    bool ok = resources_open_folder(&resources, error);
    const char *top = resources.folder.text;
    Workshop shop = {file_path("%s/example", top), file_path("%s/keys", top),
                     file_path("%s/example.pack", top), .rounds = quick ? 1 : ROUNDS};
    ok = ok && starter_copy(EXAMPLE_PROJECT, shop.folder.text, error) &&
         keys_generate(shop.keys.text, error) &&
         project_read(&shop.project, shop.folder.text, NULL, error) &&
         time_builds(cases, &shop, error) && time_reloads(cases, &shop, error);
    benchmark_progress(1, 1);
    resources_close(&resources);
    return ok;
}
