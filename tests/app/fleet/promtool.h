#pragma once

#include "tests/support/process.h"

/* Where tools/unpack has it. Fails the test if there is none. */
static inline const char *promtool_path(void)
{
    const char *unpacked = SOURCE_DIR "/build/unpacked/promtool";
    if (!file_exists(unpacked) && !file_exists("/usr/bin/promtool")) {
        fail_test("promtool is missing: run 'tools/unpack prometheus promtool'");
    }
    return file_exists(unpacked) ? unpacked : "/usr/bin/promtool";
}
