/* The owner's report: one HTML file in the cabinet's language, with no script and nothing to fetch.
 */
#pragma once

#include "app/reports/statement.h"

void html_write(Buffer *out, Statement *statement, Span span);
