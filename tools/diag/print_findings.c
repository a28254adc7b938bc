#include "tools/diag/print_findings.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "common/base/cli.h"
#include "common/base/file.h"
#include "common/base/log.h"
#include "common/link/line_check.h"
#include "io_board/checks/switches.h"

enum { COLUMNS = 79, INDENT = 18, BAR_WIDTH = 30 };

static const FindingKind INTERRUPTED = {"interrupted", GRADE_FAIL, "it was stopped before its end"};

Buffer english_sentence(const Finding *finding)
{
    Buffer sentence = {0};
    finding_format(finding, finding->kind->english, &sentence);
    return sentence;
}

const char *grade_label(Grade grade)
{
    static const char *const marks[] = {" ok ", "warn", " -- ", "FAIL"};
    return marks[grade];
}

static const char *grade_name(Grade grade)
{
    static const char *const names[] = {"pass", "warning", "untested", "fail"};
    return names[grade];
}

int fit_line(const char *text, int width)
{
    const int size = (int)strlen(text);
    if (size <= width) {
        return size;
    }
    const char *space = memrchr(text, ' ', (size_t)width + 1);
    return space && space > text ? (int)(space - text) : width;
}

json_t *json_of_text(const char *text)
{
    json_t *string = json_string(text);
    if (string) {
        return string;
    }
    /* A port's name or a board's text may not be UTF-8, which JSON must be. */
    Buffer plain = {0};
    for (; *text; text++) {
        buffer_add(&plain, *text & 0x80 ? "?" : text, 1);
    }
    string = json_string(buffer_text(&plain));
    buffer_free(&plain);
    return string;
}

void add_interruption(Findings *findings)
{
    findings_add(findings, "completion", &INTERRUPTED, NULL);
}

static json_t *finding_json(const Finding *finding)
{
    Buffer sentence = english_sentence(finding);
    json_t *object =
        json_pack("{ss ss so}", "code", finding->kind->code, "verdict",
                  grade_name(finding->kind->grade), "detail", json_of_text(buffer_text(&sentence)));
    buffer_free(&sentence);
    for (size_t i = 0; i < FINDING_VALUE_LIMIT && finding->values[i].name; i++) {
        const FindingValue *value = &finding->values[i];
        json_object_set_new(object, value->name,
                            value->word ? json_string(value->word) : json_integer(value->number));
    }
    if (finding->text[0]) {
        json_object_set_new(object, "text", json_of_text(finding->text));
    }
    return object;
}

/* Takes the findings of one check, from `*next` on. */
static json_t *check_json(const Findings *findings, size_t *next)
{
    const char *name = findings->items[*next].check;
    const Grade grade = findings_grade(findings, name);
    json_t *list = json_array();
    Buffer detail = {0};
    for (; *next < findings->count && strcmp(findings->items[*next].check, name) == 0; ++*next) {
        const Finding *finding = &findings->items[*next];
        json_array_append_new(list, finding_json(finding));
        /* A check's detail has only its worst findings. */
        if (finding->kind->grade == grade) {
            buffer_print(&detail, "%s", detail.size > 0 ? "; " : "");
            finding_format(finding, finding->kind->english, &detail);
        }
    }
    json_t *check = json_pack("{ss sb so ss so}", "name", name, "ok", grade_passes(grade), "detail",
                              json_of_text(buffer_text(&detail)), "verdict", grade_name(grade),
                              "findings", list);
    buffer_free(&detail);
    return check;
}

static void print_json(const Findings *findings, json_t *more)
{
    json_t *checks = json_array();
    for (size_t next = 0; next < findings->count;) {
        json_array_append_new(checks, check_json(findings, &next));
    }
    json_t *result =
        json_pack("{sb so}", "ok", grade_passes(findings_grade(findings, NULL)), "checks", checks);
    if (findings->left_out > 0) {
        json_object_set_new(result, "left_out", json_integer((json_int_t)findings->left_out));
    }
    json_object_update(result, more);
    json_dumpf(result, stdout, JSON_INDENT(2));
    putchar('\n');
    json_decref(result);
}

/* `head` starts the first line, and the others are indented to match. */
static void write_sentence(const char *head, const Finding *finding, bool wraps, Buffer *out)
{
    Buffer sentence = english_sentence(finding);
    const int indent = (int)strlen(head);
    const int width = wraps ? COLUMNS - indent : (int)sentence.size;
    for (const char *rest = buffer_text(&sentence); *rest; head = "") {
        const int size = fit_line(rest, width);
        buffer_print(out, "%*s%.*s\n", indent, head, size, rest);
        rest += size + (rest[size] == ' ');
    }
    buffer_free(&sentence);
}

void write_findings(const Findings *findings, bool wraps, Buffer *out)
{
    const Grade verdict = findings_grade(findings, NULL);
    const Finding *first_worst = NULL;
    for (const Finding *finding = findings->items; finding < findings->items + findings->count;
         finding++) {
        const Grade grade = finding->kind->grade;
        char head[64];
        snprintf(head, sizeof head, "%s  %-*s%s", grade_label(grade), INDENT - 6, finding->check,
                 grade == GRADE_UNTESTED ? "not tested: " : "");
        write_sentence(head, finding, wraps, out);
        first_worst = !first_worst && grade == verdict ? finding : first_worst;
    }
    if (findings->left_out > 0) {
        buffer_print(out, "%*sand %zu more of the same kinds\n", INDENT, "", findings->left_out);
    }
    buffer_print(out, "\n");
    if (grade_passes(verdict)) {
        const bool simulated =
            strcmp(findings->items[0].kind->code, LINE_FINDINGS[LINE_FOUND_SIMULATED].code) == 0;
        buffer_print(out, "PASS%s%s\n", verdict == GRADE_WARNING ? ", with warnings" : "",
                     simulated ? " (a simulated board)" : "");
    } else if (first_worst) {
        write_sentence(verdict == GRADE_FAIL ? "FAIL: " : "NOT TESTED: ", first_worst, wraps, out);
    }
}

int print_findings(const Findings *findings, bool json, json_t *more)
{
    if (json) {
        print_json(findings, more);
    } else {
        Buffer text = {0};
        /* A pipe gets one line for each sentence, so that it can be searched. */
        write_findings(findings, isatty(STDOUT_FILENO), &text);
        fputs(buffer_text(&text), stdout);
        buffer_free(&text);
    }
    json_decref(more);
    fflush(stdout);
    return grade_passes(findings_grade(findings, NULL)) ? EXIT_DONE : EXIT_BAD_INPUT;
}

void print_progress(const char *doing, uint64_t done, uint64_t total)
{
    if (!isatty(STDERR_FILENO)) {
        return;
    }
    fprintf(stderr, "\r%s", doing ? doing : "");
    if (total > 0 && done <= total) {
        char bar[BAR_WIDTH + 1] = "";
        memset(bar, '#', done * BAR_WIDTH / total);
        fprintf(stderr, " [%-*s] %3u%%", BAR_WIDTH, bar, (unsigned)(done * 100 / total));
    }
    fputs("\033[K", stderr);
}

void print_presses(const IoControls *before, const IoControls *after)
{
    for (size_t group = 0; group < IO_GROUP_COUNT; group++) {
        for (size_t index = 0; index < switch_count(group); index++) {
            if ((after->groups[group] & ~before->groups[group]) >> index & 1) {
                print_progress(NULL, 0, 0);
                log_info("%s %s",
                         group == IO_SWITCH_GROUP ? "cabinet"
                                                  : file_path("seat %zu", group + 1).text,
                         switch_name(group, index));
            }
        }
    }
}
