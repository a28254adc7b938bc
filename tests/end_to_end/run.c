#include "tests/end_to_end/run.h"

#include <stdio.h>

enum { WORD_LIMIT = 40 };

Running run_start(Run run)
{
    static unsigned runs;
    const FilePath name = file_path("run-%u", ++runs);
    const FilePath data = test_scratch(run.data ? run.data : name.text);
    Running running = {.report = test_scratch(file_path("%s.json", name.text).text)};
    const char *command[WORD_LIMIT] = {PROGRAM("reefcade"), "--data-dir", data.text, "--report",
                                       running.report.text, "--seed",     "1"};
    size_t count = 7;
    if (!run.on_screen) {
        command[count++] = "--headless";
    }
    FilePath script;
    if (run.script) {
        script = test_save(file_path("%s.script", name.text).text, run.script);
        command[count++] = "--script";
        command[count++] = script.text;
    }
    for (const char *const *word = run.words; word && *word; word++) {
        assert_true(count < WORD_LIMIT - 1);
        command[count++] = *word;
    }
    running.process = process_start(command, run.environment);
    return running;
}

static const Outcome *check_status(const Outcome *outcome, int status)
{
    if (outcome->status != status) {
        fputs(outcome->err, stderr);
        fail_test("reefcade exited with %d, not %d", outcome->status, status);
    }
    return outcome;
}

json_t *run_finish(Running *running, int signal_number)
{
    Process *process = &running->process;
    check_status(signal_number ? process_stop(process, signal_number) : process_wait(process), 0);
    json_error_t error;
    json_t *report = json_load_file(running->report.text, JSON_REJECT_DUPLICATES, &error);
    assert_done(report, error);
    assert_int_equal(report_number(report, "dropped_draws"), 0);
    return report;
}

json_t *run_report(Run run)
{
    Running running = run_start(run);
    return run_finish(&running, 0);
}

const Outcome *run_expect(int status, Run run)
{
    Running running = run_start(run);
    return check_status(process_wait(&running.process), status);
}

static const json_t *find_field(const json_t *value, const char *path, json_type type)
{
    for (const char *step = path; *step;) {
        const size_t size = strcspn(step, ".");
        value = json_is_array(value) ? json_array_get(value, strtoul(step, NULL, 10))
                                     : json_object_getn(value, step, size);
        step += size + (step[size] == '.');
    }
    if (!value || json_typeof(value) != type) {
        fail_test("the report has no \"%s\" of that type", path);
    }
    return value;
}

int64_t report_number(const json_t *report, const char *path, ...)
{
    char whole[80];
    va_list arguments;
    va_start(arguments, path);
    vsnprintf(whole, sizeof whole, path, arguments);
    va_end(arguments);
    return json_integer_value(find_field(report, whole, JSON_INTEGER));
}

const char *report_text(const json_t *report, const char *path)
{
    return json_string_value(find_field(report, path, JSON_STRING));
}

bool report_lists(const json_t *report, const char *list, const char *code)
{
    const json_t *codes = find_field(report, list, JSON_ARRAY);
    for (size_t i = 0; i < json_array_size(codes); i++) {
        if (strcmp(json_string_value(json_array_get(codes, i)), code) == 0) {
            return true;
        }
    }
    return false;
}
