#include "app/rankings/relay.h"

#include <errno.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/base/file.h"
#include "common/base/text.h"

enum { SOCKET_TYPE = SOCK_SEQPACKET | SOCK_CLOEXEC | SOCK_NONBLOCK };

static bool call_systemd(Relay *relay, const char *path, Error *error)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    text_copy(address.sun_path, sizeof address.sun_path, path);
    relay->socket = socket(AF_UNIX, SOCKET_TYPE, 0);
    relay->is_open = relay->socket >= 0;
    return (relay->is_open &&
            connect(relay->socket, (const struct sockaddr *)&address, sizeof address) == 0) ||
           error_set(error, "%s: %s", path, strerror(errno));
}

static bool start_child(Relay *relay, Error *error)
{
    FilePath program = file_helper(RELAY_PROGRAM);
    int ends[2];
    if (socketpair(AF_UNIX, SOCKET_TYPE, 0, ends) != 0) {
        return error_set(error, "%s: no socket for it: %s", program.text, strerror(errno));
    }
    *relay = (Relay){.is_open = true, .socket = ends[0]};
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, ends[1], STDIN_FILENO);
    /* It must hold none of the cabinet's ports, or its lock. */
    posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
    pid_t process = 0;
    const int cause = posix_spawn(&process, program.text, &files, NULL,
                                  (char *const[]){program.text, NULL}, environ);
    posix_spawn_file_actions_destroy(&files);
    close(ends[1]);
    relay->process = cause == 0 ? process : 0;
    return cause == 0 || error_set(error, "%s: cannot start it: %s", program.text, strerror(cause));
}

bool relay_open(Relay *relay, const char *path, const RelaySetup *setup, Error *error)
{
    Buffer content = relay_setup_write(setup);
    const bool ok = (path ? call_systemd(relay, path, error) : start_child(relay, error)) &&
                    (relay_tell(relay->socket, RELAY_SETUP, buffer_bytes(&content)) ||
                     error_set(error, "the relay does not listen: %s", strerror(errno)));
    buffer_free(&content);
    if (!ok) {
        relay_close(relay);
    }
    return ok;
}

void relay_close(Relay *relay)
{
    if (relay->is_open) {
        close(relay->socket);
    }
    /* It stores nothing, so there is nothing to wait for. */
    if (relay->process > 0) {
        kill(relay->process, SIGKILL);
        while (waitpid(relay->process, NULL, 0) < 0 && errno == EINTR) {
        }
    }
    *relay = (Relay){.is_open = false};
}
