/* What the boards' checks have found, in the operator's language. The English is in the checks' own
 * tables. */
#pragma once

#include "app/service/widgets.h"
#include "common/link/finding.h"

/* Every kind of both boards, the guided check's questions, and then NULL. */
const FindingKind *finding_kind_at(size_t index);

/* For finding_format(). Its key is finding.CODE, with .2 for the second kind of one code. */
const char *finding_pattern(const FindingKind *kind, const Translations *words);

/* Each on a line or two under its grade, the worst first. */
void findings_draw(const Findings *findings, const MenuPen *pen, Rect area);

/* The same for `count` of them, from the place `first` in that order. */
void findings_draw_some(const Findings *findings, size_t first, size_t count, const MenuPen *pen,
                        Rect area);

/* Cuts it off the top of `*area`. */
void findings_draw_verdict(const Findings *findings, const MenuPen *pen, Rect *area);

Phrase finding_sentence(const Finding *finding, const Translations *words);
const char *findings_verdict(const Findings *findings, const Translations *words);

/* As plain text, with a line for each. */
void findings_write(const Findings *findings, const Translations *words, Buffer *out);

/* The verdict and the findings, or while those are NULL, the progress. */
void selftest_draw(const Findings *findings, float progress, const MenuPen *pen, Rect area);
