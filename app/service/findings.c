/* What the boards' checks have found, in the operator's language. */
#include <string.h>

#include "app/service/findings.h"
#include "app/service/page.h"
#include "common/base/memory.h"
#include "common/link/line_check.h"
#include "crypto_board/checks/findings.h"
#include "io_board/checks/findings.h"

const FindingKind *finding_kind_at(size_t index)
{
    const size_t io = index - LINE_FINDING_COUNT;
    const size_t crypto = io - IO_FINDING_COUNT;
    return index < LINE_FINDING_COUNT      ? &LINE_FINDINGS[index]
           : io < IO_FINDING_COUNT         ? &IO_FINDINGS[io]
           : crypto < CRYPTO_FINDING_COUNT ? &CRYPTO_FINDINGS[crypto]
                                           : NULL;
}

const char *finding_pattern(const FindingKind *kind, const Translations *words)
{
    bool second = false;
    for (size_t i = 0; finding_kind_at(i) && finding_kind_at(i) != kind; i++) {
        second |= strcmp(finding_kind_at(i)->code, kind->code) == 0;
    }
    return words_or(words, kind->english, "finding.%s%s", kind->code, second ? ".2" : "");
}

static void draw_finding(const Finding *finding, const Look *look, Rect *area)
{
    static const char *const grades[] = {"grade.untested", "grade.pass", "grade.warning",
                                         "grade.fail"};
    const Colour colours[] = {LOOK_DIM, LOOK_GOOD, DECOR_GOLD, LOOK_BAD};
    Finding said = *finding;
    const char *pattern = finding_pattern(finding->kind, look->words);
    for (size_t i = 0; pattern != finding->kind->english && i < FINDING_VALUE_LIMIT; i++) {
        const char *word = said.values[i].word;
        said.values[i].word = word ? words_or(look->words, word, "switch.%s", word) : NULL;
    }
    Buffer text = {0};
    finding_format(&said, pattern, &text);
    const Phrase line = words_fill(
        look->words, "check.line_of", "%s\t%s",
        words_or(look->words, finding->check, "check.%s", finding->check), buffer_text(&text));
    buffer_free(&text);

    const Grade grade = finding->kind->grade;
    const Rect tag = {area->x, area->y, 116, 34};
    look_rounded(look, tag, 8, colours[grade]);
    look_text(look, rect_inset(tag, 6, 0), words_say(look->words, grades[grade]), 22, DECOR_DEEP,
              ALIGN_CENTRE);
    Rect beside = *area;
    rect_cut_left(&beside, 134);
    look_paragraph(look, &beside, line.text, LOOK_SMALL,
                   grade == GRADE_UNTESTED ? LOOK_DIM : WHITE);
    rect_cut_top(area, beside.y - area->y + 10);
}

void findings_draw(const Findings *findings, const Look *look, Rect area)
{
    static const Grade order[] = {GRADE_FAIL, GRADE_WARNING, GRADE_PASS, GRADE_UNTESTED};
    for (size_t rank = 0; rank < COUNT_OF(order); rank++) {
        for (size_t i = 0; i < findings->count && area.height >= 68; i++) {
            if (findings->items[i].kind->grade == order[rank]) {
                draw_finding(&findings->items[i], look, &area);
            }
        }
    }
}

void selftest_draw(const Findings *findings, float progress, const Look *look, Rect area)
{
    const bool failed = findings && findings_grade(findings, NULL) == GRADE_FAIL;
    look_heavy(look, rect_cut_top(&area, 80),
               words_say(look->words, !findings ? "tests.running"
                                      : failed  ? "tests.failed"
                                                : "tests.passed"),
               46,
               !findings ? WHITE
               : failed  ? LOOK_BAD
                         : LOOK_GOOD,
               ALIGN_LEFT);
    if (findings) {
        findings_draw(findings, look, area);
    } else {
        look_progress(look, rect_cut_top(&area, 28), progress);
    }
}
