#include "app/assets/reload/import_call.h"

#include <errno.h>
#include <spawn.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/assets/reload/import_message.h"
#include "common/base/file.h"

static bool run(const char *program, int input, int output, Error *error)
{
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
    pid_t process = 0;
    const int cause = posix_spawn(&process, program, &files, NULL,
                                  (char *const[]){(char *)program, NULL}, environ);
    posix_spawn_file_actions_destroy(&files);
    if (cause != 0) {
        return error_set(error, "%s: cannot start it: %s", program, strerror(cause));
    }
    int status = 0;
    while (waitpid(process, &status, 0) < 0 && errno == EINTR) {
    }
    return status == 0 ||
           error_set(error, "%s: it failed on the files that were last saved", program);
}

bool import_call(Bytes request, Buffer *answer, Error *error)
{
    const int input = memfd_create("request", MFD_CLOEXEC);
    const int output = memfd_create("answer", MFD_CLOEXEC);
    const bool ok =
        ((output >= 0 && pwrite(input, request.data, request.size, 0) == (ssize_t)request.size) ||
         error_set(error, "cannot ask for the loose files: %s", strerror(errno))) &&
        run(file_helper(IMPORT_HELPER).text, input, output, error) &&
        file_read(file_path("/proc/self/fd/%d", output).text, INT32_MAX, answer, error);
    close(input);
    close(output);
    return ok;
}
