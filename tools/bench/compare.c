#include "tools/bench/compare.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/base/file.h"
#include "tools/bench/results.h"

/* The cases that one run of `program` reports, for json_decref(). NULL if it fails. */
static json_t *run_once(const char *program, const char *benchmark, bool quick, Error *error)
{
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) {
        error_write(error, "%s: cannot run: %s", program, strerror(errno));
        return NULL;
    }
    char *const words[] = {"reefcade-bench", (char *)benchmark, "--json", quick ? "--quick" : NULL,
                           NULL};
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, ends[1], STDOUT_FILENO);
    pid_t process = 0;
    const int cause = posix_spawn(&process, program, &files, NULL, words, environ);
    posix_spawn_file_actions_destroy(&files);
    close(ends[1]);
    json_t *report = json_loadfd(ends[0], JSON_DISABLE_EOF_CHECK, NULL);

    /* The pipe stays open until it has ended, or its last line end would kill it. */
    int status = 0;
    const bool ended_well = cause == 0 && waitpid(process, &status, 0) == process && status == 0;
    close(ends[0]);
    json_t *cases = json_object_get(report, benchmark);
    cases = ended_well && json_is_array(cases) ? json_incref(cases) : NULL;
    json_decref(report);
    if (cause != 0) {
        error_write(error, "%s: cannot run: %s", program, strerror(cause));
    } else if (!cases) {
        error_write(error, "%s: it gave no result for '%s'", program, benchmark);
    }
    return cases;
}

static const char *text_of(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

static double number_of(const json_t *object, const char *key)
{
    return json_number_value(json_object_get(object, key));
}

static const json_t *find_named(const json_t *list, const char *name)
{
    for (size_t i = 0; i < json_array_size(list); i++) {
        if (strcmp(text_of(json_array_get(list, i), "name"), name) == 0) {
            return json_array_get(list, i);
        }
    }
    return NULL;
}

/* The least of a row's medians in all `runs`, or 0 if none has that row. Whatever else the machine
 * does can only add time, so the least is the nearest to the truth. */
static double best_median(const json_t *runs, const char *case_name, const char *row_name)
{
    double best = 0;
    for (size_t i = 0; i < json_array_size(runs); i++) {
        const json_t *found = find_named(json_array_get(runs, i), case_name);
        const double median =
            number_of(find_named(json_object_get(found, "rows"), row_name), "median_ms");
        if (median > 0 && (best == 0 || median < best)) {
            best = median;
        }
    }
    return best;
}

/* A row that only one of the builds has is left out, as is a case with no other rows. */
static void compare_case(json_t *cases, const json_t *timed, const json_t *ours,
                         const json_t *theirs)
{
    const char *name = text_of(timed, "name");
    const json_t *timed_rows = json_object_get(timed, "rows");
    json_t *rows = json_array();
    const char *worst_row = NULL;
    double worst_ratio = 0;
    for (size_t i = 0; i < json_array_size(timed_rows); i++) {
        const char *row = text_of(json_array_get(timed_rows, i), "name");
        const double own = best_median(ours, name, row);
        const double other = best_median(theirs, name, row);
        if (own == 0 || other == 0) {
            continue;
        }
        json_array_append_new(rows, json_pack("{s:s, s:f, s:f, s:f}", "name", row, "median_ms", own,
                                              "other_median_ms", other, "ratio", own / other));
        /* The bare copy runs none of our code, so it only shows how steady the machine was. */
        if (own / other > worst_ratio && strcmp(row, BARE_COPY_ROW) != 0) {
            worst_ratio = own / other;
            worst_row = row;
        }
    }
    if (worst_row) {
        json_t *added = results_add_case(cases, name, text_of(timed, "about"));
        json_object_set(added, "rows", rows);
        results_add_verdict(added, verdict_on_comparison(worst_row, worst_ratio));
    }
    json_decref(rows);
}

bool compare_run(const Comparison *comparison, const char *benchmark, json_t *cases, Error *error)
{
    enum { THEIRS, OURS };
    const FilePath programs[] = {[THEIRS] = file_path("%s/reefcade-bench", comparison->other_bin),
                                 [OURS] = {"/proc/self/exe"}};
    json_t *runs[] = {json_array(), json_array()};
    bool ok = true;
    for (unsigned turn = 0; ok && turn < 2 * comparison->rounds; turn++) {
        /* Theirs, ours, ours, theirs and so on, so that a drift in speed favours neither. */
        const unsigned side = (turn + 1) / 2 % 2;
        json_t *run = run_once(programs[side].text, benchmark, comparison->quick, error);
        ok = run && json_array_append_new(runs[side], run) == 0;
    }
    const json_t *timed = json_array_get(runs[OURS], 0);
    for (size_t i = 0; ok && i < json_array_size(timed); i++) {
        compare_case(cases, json_array_get(timed, i), runs[OURS], runs[THEIRS]);
    }
    json_decref(runs[THEIRS]);
    json_decref(runs[OURS]);
    return ok && (json_array_size(cases) > 0 ||
                  error_set(error, "'%s' has no row that both builds time", benchmark));
}

void compare_print(const json_t *cases)
{
    for (size_t i = 0; i < json_array_size(cases); i++) {
        const json_t *shown = json_array_get(cases, i);
        printf(
            "%s%s\n\n| %-22s |   This ms |  Other ms |  Ratio |\n"
            "|------------------------|----------:|----------:|-------:|\n",
            i > 0 ? "\n" : "", text_of(shown, "about"), text_of(shown, "name"));
        const json_t *rows = json_object_get(shown, "rows");
        for (size_t at = 0; at < json_array_size(rows); at++) {
            const json_t *row = json_array_get(rows, at);
            printf("| %-22s | %9.3f | %9.3f | %6.3f |\n", text_of(row, "name"),
                   number_of(row, "median_ms"), number_of(row, "other_median_ms"),
                   number_of(row, "ratio"));
        }
        printf("\n%s\n", text_of(shown, "verdict"));
    }
}
