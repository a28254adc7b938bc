#include "tests/support/pty.h"

#include <fcntl.h>
#include <libgen.h>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include "common/base/worker.h"

typedef struct PtyEnd {
    int master;
    int slave; /* held open, so that the master sees no hang-up between users */
    FilePath name;
    uint8_t pending[4096]; /* read from this end, and not yet written to the other */
    size_t pending_size;
} PtyEnd;

struct PtyCable {
    PtyEnd ends[2];
    Worker *carrier;
};

static void open_end(PtyEnd *end, const char *name)
{
    end->master = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC);
    assert_true(end->master >= 0 && grantpt(end->master) == 0 && unlockpt(end->master) == 0);
    FilePath device;
    assert_int_equal(ptsname_r(end->master, device.text, sizeof device.text), 0);
    end->slave = open(device.text, O_RDWR | O_NOCTTY | O_CLOEXEC);
    struct termios settings;
    assert_int_equal(tcgetattr(end->slave, &settings), 0);
    cfmakeraw(&settings);
    assert_int_equal(tcsetattr(end->slave, TCSANOW, &settings), 0);

    end->name = test_scratch(name);
    FilePath folder = end->name;
    Error error;
    assert_done(file_make_folders(dirname(folder.text), &error), error);
    assert_int_equal(symlink(device.text, end->name.text), 0);
}

static void carry_one_way(PtyEnd *from, const PtyEnd *to)
{
    if (from->pending_size == 0) {
        ssize_t count = read(from->master, from->pending, sizeof from->pending);
        from->pending_size = count > 0 ? (size_t)count : 0;
    }
    ssize_t sent = write(to->master, from->pending, from->pending_size);
    if (sent > 0) {
        from->pending_size -= (size_t)sent;
        memmove(from->pending, from->pending + sent, from->pending_size);
    }
}

static void carry(void *context)
{
    PtyEnd *ends = ((PtyCable *)context)->ends;
    struct pollfd watches[2];
    for (size_t i = 0; i < 2; i++) {
        int events =
            (ends[i].pending_size == 0 ? POLLIN : 0) | (ends[1 - i].pending_size > 0 ? POLLOUT : 0);
        watches[i] = (struct pollfd){.fd = ends[i].master, .events = (short)events};
    }
    poll(watches, 2, 10);
    carry_one_way(&ends[0], &ends[1]);
    carry_one_way(&ends[1], &ends[0]);
}

PtyCable *pty_plug(const char *host_name, const char *board_name)
{
    PtyCable *cable = memory_new(1, sizeof *cable);
    open_end(&cable->ends[0], host_name);
    open_end(&cable->ends[1], board_name);
    cable->carrier = worker_start("pty", carry, cable);
    return cable;
}

void pty_unplug(PtyCable *cable)
{
    worker_stop(cable->carrier);
    for (size_t i = 0; i < 2; i++) {
        unlink(cable->ends[i].name.text);
        close(cable->ends[i].slave);
        close(cable->ends[i].master);
    }
    free(cable);
}
