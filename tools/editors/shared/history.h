/* What documents.c needs of the history, beyond the edits that documents.h offers everyone. */
#pragma once

#include "tools/editors/shared/documents.h"

/* Takes one document out of every step. The others' edits do not depend on it. */
void history_forget(Documents *documents, const Document *document);
