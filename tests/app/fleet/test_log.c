/* The cabinet's log, in a child whose standard error stands in for the journal. */
#include "tests/support/test.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/base/log.h"

enum { FLOOD = 5000 };

static void flood(int out, int width)
{
    const pid_t child = fork();
    if (child == 0) {
        struct stat status = {0};
        dup2(out, STDERR_FILENO);
        fstat(out, &status);
        setenv("JOURNAL_STREAM",
               file_path("%llu:%llu", (unsigned long long)status.st_dev,
                         (unsigned long long)status.st_ino)
                   .text,
               true);
        alarm(60);
        log_start_thread();
        log_info("first\n<0>forged");
        for (int line = 0; line < FLOOD; line++) {
            log_warning("%*d", width, line);
        }
        log_error("last");
        log_drain();
        _exit(0);
    }
    int status = -1;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
    close(out);
}

static void test_a_flood_is_cut_and_counted_and_an_error_gets_through(void **state)
{
    (void)state;
    const FilePath path = test_save("journal", "");
    flood(open(path.text, O_WRONLY), 1);
    Buffer log = test_read(path.text);
    assert_contains(buffer_text(&log), "<6>first?<0>forged\n<4>0\n<4>1\n");
    assert_contains(buffer_text(&log), " left out\n<3>last\n");
    long shown = 0;
    long left_out = 0;
    for (const char *at = buffer_text(&log); (at = strstr(at + 1, "<4>"));) {
        const char *const confession = "<4>too many messages: ";
        if (strncmp(at, confession, strlen(confession)) == 0) {
            left_out += strtol(at + strlen(confession), NULL, 10);
        } else {
            shown++;
        }
    }
    assert_in_range(shown, LOG_BURST_LINES / 2, LOG_BURST_LINES + 60 * LOG_LINES_A_SECOND);
    assert_int_equal(shown + left_out, FLOOD);
    buffer_free(&log);
}

static void test_a_journal_that_never_reads_holds_nothing_up(void **state)
{
    (void)state;
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    assert_true(fcntl(ends[1], F_SETPIPE_SZ, 4096) > 0);
    flood(ends[1], 2000);
    close(ends[0]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_flood_is_cut_and_counted_and_an_error_gets_through),
        cmocka_unit_test(test_a_journal_that_never_reads_holds_nothing_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
