/* reefcade-books, run on a data directory. */
#pragma once

#include "tests/app/books/fixture.h"
#include "tests/support/process.h"

#define BOOKS(status, folder, ...)                                                                 \
    process_expect(status,                                                                         \
                   WORDS(PROGRAM("reefcade-books"), __VA_ARGS__, "--data-dir", (folder).text))

/* What jq makes of the program's JSON. */
static inline const char *ask(const Outcome *outcome, const char *filter)
{
    const FilePath file = test_save("answer.json", outcome->out);
    return process_expect(0, WORDS("jq", "-cj", filter, file.text))->out;
}
