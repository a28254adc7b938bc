#include "app/service/findings.h"

#include <string.h>

#include "app/faults/fault.h"
#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/i18n/messages.h"
#include "common/link/line_check.h"
#include "crypto_board/checks/findings.h"
#include "io_board/checks/findings.h"
#include "io_board/checks/guide.h"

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
    if (index < CRYPTO_FINDING_COUNT) {
        return &CRYPTO_FINDINGS[index];
    }
    index -= CRYPTO_FINDING_COUNT;
    return index < GUIDE_PROMPT_COUNT ? &GUIDE_PROMPTS[index] : NULL;
}

const char *finding_pattern(const FindingKind *kind, const Translations *words)
{
    bool second = false;
    for (size_t i = 0; finding_kind_at(i) && finding_kind_at(i) != kind; i++) {
        second |= strcmp(finding_kind_at(i)->code, kind->code) == 0;
    }
    return words_or(words, kind->english, "finding.%s%s", kind->code, second ? ".2" : "");
}

static const char *const GRADE_KEYS[] = {[GRADE_PASS] = "grade.pass",
                                         [GRADE_WARNING] = "grade.warning",
                                         [GRADE_UNTESTED] = "grade.untested",
                                         [GRADE_FAIL] = "grade.fail"};

static Colour colour_of(Grade grade)
{
    const Colour colours[] = {[GRADE_PASS] = MENU_GOOD,
                              [GRADE_WARNING] = DECOR_GOLD,
                              [GRADE_UNTESTED] = MENU_DIM,
                              [GRADE_FAIL] = MENU_BAD};
    return colours[grade];
}

Phrase finding_sentence(const Finding *finding, const Translations *words)
{
    Finding said = *finding;
    const char *pattern = finding_pattern(finding->kind, words);
    for (size_t i = 0; pattern != finding->kind->english && i < FINDING_VALUE_LIMIT; i++) {
        const char *word = said.values[i].word;
        said.values[i].word = word ? words_or(words, word, "switch.%s", word) : NULL;
    }
    text_copy(said.text, sizeof said.text,
              words_translate_message(words, FAULT_DETAIL_KEYS, finding->text).text);
    Buffer text = {0};
    finding_format(&said, pattern, &text);
    Phrase sentence;
    text_copy(sentence.text, sizeof sentence.text, buffer_text(&text));
    buffer_free(&text);
    return sentence;
}

static Phrase line_of(const Finding *finding, const Translations *words)
{
    return words_fill(words, "check.line_of", "%s\t%s",
                      words_or(words, finding->check, "check.%s", finding->check),
                      finding_sentence(finding, words).text);
}

static void draw_finding(const Finding *finding, const MenuPen *pen, Rect *area)
{
    const Grade grade = finding->kind->grade;
    const Rect tag = {area->x, area->y, 116, 34};
    widget_rounded(pen, tag, 8, colour_of(grade));
    widget_text(pen, rect_inset(tag, 6, 0), words_say(pen->words, GRADE_KEYS[grade]), 22,
                DECOR_DEEP, ALIGN_CENTRE);
    Rect beside = *area;
    rect_cut_left(&beside, 134);
    widget_paragraph(pen, &beside, line_of(finding, pen->words).text, MENU_SMALL,
                     grade == GRADE_UNTESTED ? MENU_DIM : WHITE);
    rect_cut_top(area, beside.y - area->y + 10);
}

void findings_draw_some(const Findings *findings, size_t first, size_t count, const MenuPen *pen,
                        Rect area)
{
    size_t place = 0;
    for (int grade = GRADE_FAIL; grade >= GRADE_PASS; grade--) {
        for (size_t i = 0; i < findings->count && area.height >= 68; i++) {
            if (findings->items[i].kind->grade == (Grade)grade && place++ >= first &&
                place <= first + count) {
                draw_finding(&findings->items[i], pen, &area);
            }
        }
    }
}

void findings_draw(const Findings *findings, const MenuPen *pen, Rect area)
{
    findings_draw_some(findings, 0, findings->count, pen, area);
}

void findings_write(const Findings *findings, const Translations *words, Buffer *out)
{
    for (const Finding *finding = findings->items; finding < findings->items + findings->count;
         finding++) {
        buffer_print(out, "[%s] %s\n", words_say(words, GRADE_KEYS[finding->kind->grade]),
                     line_of(finding, words).text);
    }
    if (findings->left_out > 0) {
        buffer_print(out, "%s\n", words_fill(words, "tests.more", "%zu", findings->left_out).text);
    }
}

const char *findings_verdict(const Findings *findings, const Translations *words)
{
    static const char *const keys[] = {[GRADE_PASS] = "tests.passed",
                                       [GRADE_WARNING] = "tests.passed",
                                       [GRADE_UNTESTED] = "tests.untested",
                                       [GRADE_FAIL] = "tests.failed"};
    return words_say(words, keys[findings_grade(findings, NULL)]);
}

void findings_draw_verdict(const Findings *findings, const MenuPen *pen, Rect *area)
{
    const Grade grade = findings_grade(findings, NULL);
    const Rect heading = rect_cut_top(area, 80);
    widget_heavy(pen, heading, findings_verdict(findings, pen->words), 46,
                 colour_of(grade_passes(grade) ? GRADE_PASS : grade), ALIGN_LEFT);
    if (findings->left_out > 0) {
        widget_text(pen, heading,
                    words_fill(pen->words, "tests.more", "%zu", findings->left_out).text,
                    MENU_SMALL, MENU_DIM, ALIGN_RIGHT);
    }
}

void selftest_draw(const Findings *findings, float progress, const MenuPen *pen, Rect area)
{
    if (findings) {
        findings_draw_verdict(findings, pen, &area);
        findings_draw(findings, pen, area);
        return;
    }
    widget_heavy(pen, rect_cut_top(&area, 80), words_say(pen->words, "tests.running"), 46, WHITE,
                 ALIGN_LEFT);
    widget_progress(pen, rect_cut_top(&area, 28), progress);
}
