#include "tests/support/process.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/base/clock.h"

static size_t count_words(const char *const *words)
{
    size_t count = 0;
    while (words && words[count]) {
        count++;
    }
    return count;
}

/* Adds each NAME=VALUE of `words` whose name is not yet in the list. */
static void add_variables(const char **list, const char *const *words)
{
    for (; words && *words; words++) {
        const size_t name_size = strcspn(*words, "=") + 1;
        const char **place = list;
        while (*place && strncmp(*place, *words, name_size) != 0) {
            place++;
        }
        if (!*place) {
            *place = *words;
        }
    }
}

/* This program's environment with `added` laid over it, for free(). */
static const char **environment_with(const char *const *added)
{
    /* By default a sanitizer exits with 1, which a test of bad input would take for success.
     * The link order check would refuse a preloaded library. */
    const char *const *sanitizers = WORDS("ASAN_OPTIONS=exitcode=99:verify_asan_link_order=0",
                                          "UBSAN_OPTIONS=exitcode=99:print_stacktrace=1");
    const char *const *own = (const char *const *)environ;
    const char **list = memory_new(
        count_words(added) + count_words(sanitizers) + count_words(own) + 1, sizeof *list);
    add_variables(list, added);
    add_variables(list, sanitizers);
    add_variables(list, own);
    return list;
}

/* It must not allocate. Another thread may have held the sanitizer's lock on the heap at the fork,
 * and in this process nothing would ever let it go. */
static _Noreturn void become(const Process *process, const char *const *command,
                             const char **environment)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
    dup2(open(process->out.text, O_WRONLY | O_CLOEXEC), STDOUT_FILENO);
    dup2(open(process->err.text, O_WRONLY | O_CLOEXEC), STDERR_FILENO);
    environ = (char **)environment;
    execvp(command[0], (char *const *)command);
    perror(command[0]);
    _exit(127);
}

Process process_start(const char *const *command, const char *const *environment)
{
    static unsigned started;
    started++;
    Process process = {.out = test_scratch(file_path("process-%u.out", started).text),
                       .err = test_scratch(file_path("process-%u.err", started).text)};
    close(creat(process.out.text, 0600));
    close(creat(process.err.text, 0600));
    const char **whole_environment = environment_with(environment);
    process.id = fork();
    if (process.id == 0) {
        become(&process, command, whole_environment);
    }
    free(whole_environment);
    assert_true(process.id >= 0);
    return process;
}

static void copy_output(const FilePath *path, char *out, size_t size)
{
    Buffer content = test_read(path->text);
    snprintf(out, size, "%s", buffer_text(&content));
    buffer_free(&content);
}

const Outcome *process_wait(Process *process)
{
    static Outcome outcome;
    int status = 0;
    assert_int_equal(waitpid(process->id, &status, 0), process->id);
    process->id = 0;
    outcome.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    copy_output(&process->out, outcome.out, sizeof outcome.out);
    copy_output(&process->err, outcome.err, sizeof outcome.err);
    return &outcome;
}

const Outcome *process_stop(Process *process, int signal_number)
{
    assert_true(process->id > 0);
    kill(process->id, signal_number);
    return process_wait(process);
}

const Outcome *process_expect(int status, const char *const *command)
{
    Process process = process_start(command, NULL);
    const Outcome *outcome = process_wait(&process);
    if (outcome->status != status) {
        fprintf(stderr, "%s%s", outcome->out, outcome->err);
        fail_test("%s exited with %d, not %d", command[0], outcome->status, status);
    }
    return outcome;
}

void process_await_log(const Process *process, const char *part, unsigned times)
{
    for (Micros deadline = clock_now() + SECONDS(60);;) {
        Buffer log = test_read(process->err.text);
        unsigned seen = 0;
        for (const char *at = buffer_text(&log); (at = strstr(at, part)); at++) {
            seen++;
        }
        bool late = seen < times && clock_now() > deadline;
        if (late) {
            fputs(buffer_text(&log), stderr);
        }
        buffer_free(&log);
        if (late) {
            fail_test("the log has \"%s\" %u times, not %u", part, seen, times);
        }
        if (seen >= times) {
            return;
        }
        clock_sleep_until(clock_now() + MILLISECONDS(20));
    }
}
