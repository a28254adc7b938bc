#include "tools/bench/results.h"

#include <assert.h>
#include <stdlib.h>

#include "common/base/memory.h"

void samples_add(Samples *samples, Micros time)
{
    samples->items =
        memory_reserve(samples->items, &samples->capacity, samples->count + 1, sizeof time);
    samples->items[samples->count++] = time;
}

void samples_free(Samples *samples)
{
    free(samples->items);
    *samples = (Samples){0};
}

static int compare_times(const void *a, const void *b)
{
    return (*(const Micros *)a > *(const Micros *)b) - (*(const Micros *)a < *(const Micros *)b);
}

double samples_milliseconds_at(Samples *samples, size_t percent)
{
    assert(samples->count > 0);
    qsort(samples->items, samples->count, sizeof *samples->items, compare_times);
    const size_t rank = samples->count * percent / 100;
    return (double)samples->items[rank < samples->count ? rank : samples->count - 1] / 1000;
}

static double number_of(const json_t *row, const char *key)
{
    return json_number_value(json_object_get(row, key));
}

static const char *name_of(const json_t *object)
{
    return json_string_value(json_object_get(object, "name"));
}

json_t *results_add_case(json_t *cases, const char *name, const char *about)
{
    json_t *added = json_pack("{s:s, s:s, s:[]}", "name", name, "about", about, "rows");
    json_array_append_new(cases, added);
    return added;
}

void results_add_row(json_t *to_case, const char *name, Samples *samples)
{
    json_t *rows = json_object_get(to_case, "rows");
    const json_t *first = json_array_get(rows, 0);
    double median = samples_milliseconds_at(samples, 50);
    json_array_append_new(rows,
                          json_pack("{s:s, s:f, s:f, s:f, s:I}", "name", name, "median_ms", median,
                                    "p90_ms", samples_milliseconds_at(samples, 90), "ratio",
                                    first ? median / number_of(first, "median_ms") : 1.0, "samples",
                                    (json_int_t)samples->count));
}

void results_add_verdict(json_t *to_case, Verdict verdict)
{
    json_object_set_new(to_case, "passed", json_boolean(verdict.passed));
    json_object_set_new(to_case, "verdict", json_string(verdict.text));
}

bool results_all_passed(const json_t *cases)
{
    for (size_t i = 0; i < json_array_size(cases); i++) {
        if (json_is_false(json_object_get(json_array_get(cases, i), "passed"))) {
            return false;
        }
    }
    return true;
}

static void print_case(const json_t *shown)
{
    printf("%s\n", json_string_value(json_object_get(shown, "about")));
    const json_t *rows = json_object_get(shown, "rows");
    if (json_array_size(rows) > 0) {
        printf(
            "\n| %-22s | Median ms | 90%% ms |  Ratio | Samples |\n"
            "|------------------------|----------:|-------:|-------:|--------:|\n",
            name_of(shown));
    }
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        /* Times below a millisecond get a third decimal. */
        const int digits = number_of(json_array_get(rows, 0), "median_ms") < 1 ? 3 : 2;
        printf("| %-22s | %9.*f | %6.*f | %6.1f | %7.0f |\n", name_of(row), digits,
               number_of(row, "median_ms"), digits, number_of(row, "p90_ms"),
               number_of(row, "ratio"), number_of(row, "samples"));
    }
    const char *verdict = json_string_value(json_object_get(shown, "verdict"));
    if (verdict) {
        printf("\n%s\n", verdict);
    }
}

void results_print(const json_t *cases)
{
    for (size_t i = 0; i < json_array_size(cases); i++) {
        fputs(i > 0 ? "\n" : "", stdout);
        print_case(json_array_get(cases, i));
    }
}
