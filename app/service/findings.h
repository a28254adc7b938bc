/* What the boards' checks have found, in the operator's language. The English is in the checks' own
 * tables. */
#pragma once

#include "app/service/widgets.h"
#include "common/link/finding.h"

/* Every kind of both boards, and then NULL. */
const FindingKind *finding_kind_at(size_t index);

/* For finding_format(). Its key is finding.CODE, with .2 for the second kind of one code. */
const char *finding_pattern(const FindingKind *kind, const Translations *words);

/* Each on a line or two under its grade, the worst first. */
void findings_draw(const Findings *findings, const MenuPen *pen, Rect area);

/* The verdict and the findings, or while those are NULL, the progress. */
void selftest_draw(const Findings *findings, float progress, const MenuPen *pen, Rect area);
