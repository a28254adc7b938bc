#include "crypto_board/device/tty.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <termios.h>
#include <unistd.h>

#include "common/base/file.h"
#include "common/base/memory.h"

typedef struct Tty {
    Transport transport;
    FilePath path;
    int file;
} Tty;

static bool set_up(int file, Error *error)
{
    struct termios settings;
    if (tcgetattr(file, &settings) != 0) {
        return error_set(error, "not a serial port");
    }
    if (flock(file, LOCK_EX | LOCK_NB) != 0) {
        return error_set(error, "the port is already in use");
    }
    cfmakeraw(&settings);
    /* cfmakeraw() leaves flow control, the modem lines and the stop bits as they were. */
    settings.c_iflag &= ~(tcflag_t)IXOFF;
    settings.c_cflag = (settings.c_cflag | CLOCAL | CREAD) & ~(tcflag_t)(CSTOPB | CRTSCTS);
    if (cfsetspeed(&settings, B500000) != 0 || tcsetattr(file, TCSANOW, &settings) != 0) {
        return error_set(error, "cannot set the port up: %s", strerror(errno));
    }
    tcflush(file, TCIFLUSH);
    return true;
}

static bool tty_open(Transport *self, Error *error)
{
    Tty *tty = (Tty *)self;
    tty->file = open(tty->path.text, O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC);
    if (tty->file < 0) {
        return error_set(error, "%s: cannot open: %s%s", tty->path.text, strerror(errno),
                         errno == EACCES ? "; add this user to the port's group" : "");
    }
    if (!set_up(tty->file, error)) {
        close(tty->file);
        return error_wrap(error, "%s", tty->path.text);
    }
    return true;
}

static void tty_close(Transport *self)
{
    /* Otherwise closing waits for bytes that an absent host will never take. */
    tcflush(((Tty *)self)->file, TCOFLUSH);
    close(((Tty *)self)->file);
}

static ptrdiff_t none_or_gone(void)
{
    return errno == EAGAIN || errno == EINTR ? 0 : TRANSPORT_GONE;
}

static ptrdiff_t tty_read(Transport *self, uint8_t *out, size_t capacity)
{
    ssize_t count = read(((Tty *)self)->file, out, capacity);
    if (count < 0) {
        return none_or_gone();
    }
    /* The end of the file is a hang-up. */
    return count > 0 ? count : TRANSPORT_GONE;
}

static ptrdiff_t tty_write(Transport *self, Bytes bytes)
{
    ssize_t count = write(((Tty *)self)->file, bytes.data, bytes.size);
    return count >= 0 ? count : none_or_gone();
}

static void tty_wait(Transport *self, bool writing, Micros timeout)
{
    struct pollfd watch = {.fd = ((Tty *)self)->file, .events = POLLIN | (writing ? POLLOUT : 0)};
    poll(&watch, 1, (int)(timeout / MILLISECONDS(1)));
}

static const char *tty_name(const Transport *self)
{
    return ((const Tty *)self)->path.text;
}

static void tty_destroy(Transport *self)
{
    free(self);
}

Transport *tty_new(const char *path)
{
    Tty *tty = memory_new(1, sizeof *tty);
    *tty = (Tty){{tty_open, tty_close, tty_read, tty_write, tty_wait, tty_name, tty_destroy},
                 .path = file_path("%s", path)};
    return &tty->transport;
}
