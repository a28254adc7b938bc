/* reefcade-books, run on a data directory. */
#pragma once

#include "tests/app/books/fixture.h"
#include "tests/support/process.h"

#define BOOKS(status, folder, ...)                                                                 \
    process_expect(status,                                                                         \
                   WORDS(PROGRAM("reefcade-books"), __VA_ARGS__, "--data-dir", (folder).text))
