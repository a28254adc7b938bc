/* What a check of a board has found: a code and its values, from which a sentence is made in any
 * language by filling a pattern such as "seat {seat} is jammed". In a pattern, {count:s} is
 * an "s" unless the count is 1, and {time_us:milli} is in thousands, to one decimal. */
#pragma once

#include "common/base/buffer.h"

/* In rising order of concern. */
typedef enum Grade {
    GRADE_PASS,
    GRADE_WARNING,
    GRADE_UNTESTED, /* a check that has seen nothing is no pass */
    GRADE_FAIL,
} Grade;

typedef struct FindingKind {
    const char *code;
    Grade grade;
    const char *english; /* what is so; then, after a colon, what to try */
} FindingKind;

typedef struct FindingValue {
    const char *name;
    int64_t number;   /* seats count from 1 */
    const char *word; /* in place of the number: a fixed name, such as "fire" */
} FindingValue;

enum { FINDING_VALUE_LIMIT = 6, FINDING_LIMIT = 64 };

typedef struct Finding {
    const FindingKind *kind;
    FindingValue values[FINDING_VALUE_LIMIT];
    const char *check; /* the name of the check that found it */
    char text[400];    /* {text}: a port, a key's name or the system's own words */
} Finding;

/* Those of one check stand together. Zeroed, it is empty. */
typedef struct Findings {
    size_t count;
    size_t left_out; /* for want of room */
    Finding items[FINDING_LIMIT];
} Findings;

/* findings_add(findings, "payout", &JAM, VALUES({"seat", .number = 3})) */
#define VALUES(...) ((const FindingValue[FINDING_VALUE_LIMIT]){__VA_ARGS__})

/* `values` may be NULL. Only the first few of one check and kind are kept, so that a board with
 * everything wrong crowds no check out. */
void findings_add(Findings *findings, const char *check, const FindingKind *kind,
                  const FindingValue *values);
void findings_add_text(Findings *findings, const char *check, const FindingKind *kind,
                       const FindingValue *values, const char *text);

/* The worst of one check, or with NULL of all. With no finding, it is GRADE_UNTESTED. */
Grade findings_grade(const Findings *findings, const char *check);

static inline bool grade_passes(Grade grade)
{
    return grade <= GRADE_WARNING;
}

/* Takes out what a check has not tested. False if there was nothing of the kind. */
bool findings_drop_untested(Findings *findings, const char *check);

/* Adds `pattern`, which is the kind's English or a translation, with the values filled in. */
void finding_format(const Finding *finding, const char *pattern, Buffer *out);
