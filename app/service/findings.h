/* The sentences of the boards' checks, whose English is in the checks' own tables. */
#pragma once

#include "common/i18n/words.h"
#include "common/link/finding.h"

/* Every kind of both boards, and then NULL. */
const FindingKind *finding_kind_at(size_t index);

/* For finding_format(). Its key is finding.CODE, with .2 for the second kind of one code. */
const char *finding_pattern(const FindingKind *kind, const Translations *words);
