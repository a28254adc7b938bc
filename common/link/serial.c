#include "common/link/serial.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/serial.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "common/base/file.h"
#include "common/base/memory.h"
#include "common/link/prompt_close.h"

typedef struct Serial {
    Transport transport;
    FilePath path;
    int file;
} Serial;

static bool serial_set_baud(Transport *self, uint32_t baud)
{
    const int file = ((Serial *)self)->file;
    struct termios settings;
    /* This takes a rate as a plain number too. */
    return tcgetattr(file, &settings) == 0 && cfsetspeed(&settings, baud) == 0 &&
           tcsetattr(file, TCSANOW, &settings) == 0;
}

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
    if (cfsetspeed(&settings, LINK_BAUD) != 0 || tcsetattr(file, TCSANOW, &settings) != 0) {
        return error_set(error, "cannot set the port up: %s", strerror(errno));
    }
    tcflush(file, TCIFLUSH);
    return true;
}

static bool serial_open(Transport *self, Error *error)
{
    Serial *serial = (Serial *)self;
    const char *path = serial->path.text;
    serial->file = open(path, O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC);
    if (serial->file < 0 && errno == EACCES) {
        return error_set(
            error, "%s: permission denied; add this user to the port's group, usually dialout",
            path);
    }
    if (serial->file < 0) {
        return error_set(error, "%s: cannot open: %s", path, strerror(errno));
    }
    if (!set_up(serial->file, error)) {
        close(serial->file);
        return error_wrap(error, "%s", path);
    }
    return true;
}

static bool serial_open_prompt(Transport *self, Error *error)
{
    if (!serial_open(self, error)) {
        return false;
    }
    /* A port that has no such setting has no such delay either. */
    const int file = ((Serial *)self)->file;
    struct serial_struct settings;
    if (ioctl(file, TIOCGSERIAL, &settings) == 0) {
        settings.flags |= (int)ASYNC_LOW_LATENCY;
        ioctl(file, TIOCSSERIAL, &settings);
    }
    return true;
}

static void serial_close(Transport *self)
{
    const int file = ((Serial *)self)->file;
    tcflush(file, TCOFLUSH);
    close_promptly(file);
}

static ptrdiff_t none_or_gone(void)
{
    return errno == EAGAIN || errno == EINTR ? 0 : TRANSPORT_GONE;
}

static ptrdiff_t serial_read(Transport *self, uint8_t *out, size_t capacity)
{
    const ssize_t count = read(((Serial *)self)->file, out, capacity);
    if (count < 0) {
        return none_or_gone();
    }
    /* The end of the file is a hang-up. */
    return count > 0 ? count : TRANSPORT_GONE;
}

static ptrdiff_t serial_write(Transport *self, Bytes bytes)
{
    const ssize_t count = write(((Serial *)self)->file, bytes.data, bytes.size);
    return count >= 0 ? count : none_or_gone();
}

static void serial_wait(Transport *self, bool writing, Micros timeout)
{
    struct pollfd watch = {.fd = ((Serial *)self)->file,
                           .events = writing ? POLLIN | POLLOUT : POLLIN};
    poll(&watch, 1, (int)((timeout + 999) / 1000));
}

static const char *serial_name(const Transport *self)
{
    return ((const Serial *)self)->path.text;
}

static void serial_destroy(Transport *self)
{
    free(self);
}

Transport *serial_port_new(const char *path)
{
    Serial *serial = memory_new(1, sizeof *serial);
    *serial = (Serial){{serial_open, serial_close, serial_read, serial_write, serial_wait,
                        serial_name, serial_destroy, serial_set_baud},
                       .path = file_path("%s", path)};
    return &serial->transport;
}

Transport *serial_port_new_prompt(const char *path)
{
    Transport *port = serial_port_new(path);
    port->open = serial_open_prompt;
    return port;
}
