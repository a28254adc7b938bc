#include "app/service/findings.h"

#include <string.h>

#include "common/base/memory.h"
#include "common/link/line_check.h"
#include "crypto_board/checks/findings.h"
#include "io_board/checks/findings.h"

const FindingKind *finding_kind_at(size_t index)
{
    if (index < LINE_FINDING_COUNT) {
        return &LINE_FINDINGS[index];
    }
    index -= LINE_FINDING_COUNT;
    if (index < IO_FINDING_COUNT) {
        return &IO_FINDINGS[index];
    }
    index -= IO_FINDING_COUNT;
    return index < CRYPTO_FINDING_COUNT ? &CRYPTO_FINDINGS[index] : NULL;
}

const char *finding_pattern(const FindingKind *kind, const Translations *words)
{
    bool second = false;
    for (size_t i = 0; finding_kind_at(i) && finding_kind_at(i) != kind; i++) {
        second |= strcmp(finding_kind_at(i)->code, kind->code) == 0;
    }
    return words_or(words, kind->english, "finding.%s%s", kind->code, second ? ".2" : "");
}

static void draw_finding(const Finding *finding, const MenuPen *pen, Rect *area)
{
    static const char *const grades[] = {"grade.untested", "grade.pass", "grade.warning",
                                         "grade.fail"};
    const Colour colours[] = {MENU_DIM, MENU_GOOD, DECOR_GOLD, MENU_BAD};
    Finding said = *finding;
    const char *pattern = finding_pattern(finding->kind, pen->words);
    for (size_t i = 0; pattern != finding->kind->english && i < FINDING_VALUE_LIMIT; i++) {
        const char *word = said.values[i].word;
        said.values[i].word = word ? words_or(pen->words, word, "switch.%s", word) : NULL;
    }
    Buffer text = {0};
    finding_format(&said, pattern, &text);
    const Phrase line = words_fill(pen->words, "check.line_of", "%s\t%s",
                                   words_or(pen->words, finding->check, "check.%s", finding->check),
                                   buffer_text(&text));
    buffer_free(&text);

    const Grade grade = finding->kind->grade;
    const Rect tag = {area->x, area->y, 116, 34};
    widget_rounded(pen, tag, 8, colours[grade]);
    widget_text(pen, rect_inset(tag, 6, 0), words_say(pen->words, grades[grade]), 22, DECOR_DEEP,
                ALIGN_CENTRE);
    Rect beside = *area;
    rect_cut_left(&beside, 134);
    widget_paragraph(pen, &beside, line.text, MENU_SMALL,
                     grade == GRADE_UNTESTED ? MENU_DIM : WHITE);
    rect_cut_top(area, beside.y - area->y + 10);
}

void findings_draw(const Findings *findings, const MenuPen *pen, Rect area)
{
    static const Grade order[] = {GRADE_FAIL, GRADE_WARNING, GRADE_PASS, GRADE_UNTESTED};
    for (size_t rank = 0; rank < COUNT_OF(order); rank++) {
        for (size_t i = 0; i < findings->count && area.height >= 68; i++) {
            if (findings->items[i].kind->grade == order[rank]) {
                draw_finding(&findings->items[i], pen, &area);
            }
        }
    }
}

void selftest_draw(const Findings *findings, float progress, const MenuPen *pen, Rect area)
{
    const Rect heading = rect_cut_top(&area, 80);
    if (!findings) {
        widget_heavy(pen, heading, words_say(pen->words, "tests.running"), 46, WHITE, ALIGN_LEFT);
        widget_progress(pen, rect_cut_top(&area, 28), progress);
        return;
    }
    const bool failed = findings_grade(findings, NULL) == GRADE_FAIL;
    widget_heavy(pen, heading, words_say(pen->words, failed ? "tests.failed" : "tests.passed"), 46,
                 failed ? MENU_BAD : MENU_GOOD, ALIGN_LEFT);
    findings_draw(findings, pen, area);
}
