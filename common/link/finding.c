#include "common/link/finding.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { ALIKE_LIMIT = 10 };

static bool is_of(const Finding *finding, const char *check)
{
    return !check || strcmp(finding->check, check) == 0;
}

void findings_add_text(Findings *findings, const char *check, const FindingKind *kind,
                       const FindingValue *values, const char *text)
{
    size_t alike = 0;
    for (size_t i = 0; i < findings->count; i++) {
        alike += findings->items[i].kind == kind && is_of(&findings->items[i], check);
    }
    /* The worst takes the last place in a full list, so that the verdict is never too kind. */
    const bool full = findings->count == FINDING_LIMIT;
    findings->left_out += alike == ALIKE_LIMIT || full;
    if (alike == ALIKE_LIMIT || (full && kind->grade < findings_grade(findings, NULL))) {
        return;
    }
    Finding *finding = &findings->items[full ? FINDING_LIMIT - 1 : findings->count++];
    *finding = (Finding){.kind = kind, .check = check};
    if (values) {
        memcpy(finding->values, values, sizeof finding->values);
    }
    snprintf(finding->text, sizeof finding->text, "%s", text);
}

void findings_add(Findings *findings, const char *check, const FindingKind *kind,
                  const FindingValue *values)
{
    findings_add_text(findings, check, kind, values, "");
}

Grade findings_grade(const Findings *findings, const char *check)
{
    const FindingKind *worst = NULL;
    for (size_t i = 0; i < findings->count; i++) {
        const Finding *finding = &findings->items[i];
        if (is_of(finding, check) && (!worst || finding->kind->grade > worst->grade)) {
            worst = finding->kind;
        }
    }
    return worst ? worst->grade : GRADE_UNTESTED;
}

bool findings_drop_untested(Findings *findings, const char *check)
{
    const size_t before = findings->count;
    findings->count = 0;
    for (size_t i = 0; i < before; i++) {
        const Finding *finding = &findings->items[i];
        if (!is_of(finding, check) || finding->kind->grade != GRADE_UNTESTED) {
            findings->items[findings->count++] = *finding;
        }
    }
    return findings->count < before;
}

/* `form` is what follows the name in the pattern. */
static void format_number(int64_t number, const char *form, Buffer *out)
{
    if (strncmp(form, ":s}", 3) == 0) {
        buffer_print(out, "%s", number == 1 ? "" : "s");
    } else if (strncmp(form, ":milli}", 7) == 0) {
        buffer_print(out, "%" PRId64 ".%" PRId64, (number + 50) / 1000, (number + 50) / 100 % 10);
    } else {
        buffer_print(out, "%" PRId64, number);
    }
}

static void format_value(const Finding *finding, const char *name, Buffer *out)
{
    const size_t size = strcspn(name, ":}");
    for (size_t i = 0; i < FINDING_VALUE_LIMIT && finding->values[i].name; i++) {
        const FindingValue *value = &finding->values[i];
        if (strlen(value->name) != size || memcmp(value->name, name, size) != 0) {
            continue;
        }
        if (value->word) {
            buffer_print(out, "%s", value->word);
        } else {
            format_number(value->number, name + size, out);
        }
        return;
    }
    buffer_print(out, "%s", strncmp(name, "text}", 5) == 0 ? finding->text : "?");
}

void finding_format(const Finding *finding, const char *pattern, Buffer *out)
{
    while (*pattern) {
        const char *end = *pattern == '{' ? strchr(pattern, '}') : NULL;
        if (end) {
            format_value(finding, pattern + 1, out);
            pattern = end + 1;
        } else {
            buffer_add(out, pattern++, 1);
        }
    }
}
