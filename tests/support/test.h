/* What every test includes: cmocka, a scratch folder and a few more assertions. SOURCE_DIR and
 * BUILD_DIR are defined as strings. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "common/base/file.h"
#include "common/base/memory.h"

/* cmocka leaves a failed test by longjmp, but does not tell the analyser. */
#define fail_test(...)                                                                             \
    do {                                                                                           \
        fail_msg(__VA_ARGS__);                                                                     \
        abort();                                                                                   \
    } while (0)

/* Fails with the error's own words unless `done` is true or not NULL. */
#define assert_done(done, error)                                                                   \
    do {                                                                                           \
        if (!(done)) {                                                                             \
            fail_test("%s", (error).text);                                                         \
        }                                                                                          \
    } while (0)

#define assert_contains(text, part) test_check_contains(text, part, __FILE__, __LINE__)
#define assert_near(value, expected, tolerance)                                                    \
    test_check_near(value, expected, tolerance, __FILE__, __LINE__)

void test_check_contains(const char *text, const char *part, const char *file, int line);
void test_check_near(double value, double expected, double tolerance, const char *file, int line);

static inline Bytes test_bytes(const char *text)
{
    return (Bytes){(const uint8_t *)text, strlen(text)};
}

/* A path in this program's scratch folder, which is removed when the program ends. */
FilePath test_scratch(const char *name);

/* Saves `text` as a scratch file, making its folders, and returns its path. */
FilePath test_save(const char *name, const char *text);

/* The whole file, for the caller to free. Fails the test if it cannot be read. */
Buffer test_read(const char *path);

/* Leaves a test that this user or build cannot run, and says why in ctest's summary. It takes the
 * place of cmocka's skip(), which says nothing. A tool that is missing is a failure, not a skip. */
_Noreturn void test_skip(const char *why);
#undef skip

/* The path of a public sample file in ../shared/samples. Where there is none it skips the test, or
 * fails it if CI=true. */
FilePath test_sample(const char *name);
