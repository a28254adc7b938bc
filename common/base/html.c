#include "common/base/html.h"

#include <string.h>

void html_put(Buffer *out, const char *before, const char *text, const char *after)
{
    buffer_print(out, "%s", before);
    for (; *text; text++) {
        buffer_print(out, strchr("<>&\"'", *text) ? "&#%d;" : "%c", *text);
    }
    buffer_print(out, "%s", after);
}
