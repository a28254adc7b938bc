#include "common/link/serial.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <libserialport.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/base/file.h"
#include "common/base/memory.h"

enum { BAUD = 500000 };

typedef struct Serial {
    Transport transport;
    char *pattern; /* NULL for one fixed port */
    FilePath path; /* the port that is open, or was last tried */
    struct sp_port *port;
    int handle; /* the port's own descriptor */
    int lock;
} Serial;

static void serial_close(Transport *self)
{
    Serial *serial = (Serial *)self;
    if (serial->port) {
        /* Otherwise closing waits for bytes that a dead board will never take. */
        sp_flush(serial->port, SP_BUF_OUTPUT);
        sp_close(serial->port);
        sp_free_port(serial->port);
        serial->port = NULL;
    }
    if (serial->lock >= 0) {
        close(serial->lock);
        serial->lock = -1;
    }
}

/* libserialport opens neither exclusively nor gently: it resets the line's settings at once. So the
 * lock is taken first, on a descriptor of our own. */
static bool lock_port(Serial *serial, const char *device, Error *error)
{
    struct stat status;
    if (stat(device, &status) == 0 && !S_ISCHR(status.st_mode)) {
        return error_set(error, "not a serial port");
    }
    serial->lock = open(device, O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC);
    if (serial->lock < 0 && errno == EACCES) {
        return error_set(error,
                         "permission denied; add this user to the port's group, "
                         "usually dialout");
    }
    if (serial->lock < 0) {
        return error_set(error, "cannot open: %s", strerror(errno));
    }
    return flock(serial->lock, LOCK_EX | LOCK_NB) == 0 ||
           error_set(error, "the port is already in use");
}

static bool set_up_port(Serial *serial, const char *device, Error *error)
{
    if (sp_get_port_by_name(device, &serial->port) != SP_OK) {
        return error_set(error, "not a serial port");
    }
    struct sp_port *port = serial->port;
    /* XON/XOFF is on after sp_open, and would eat two byte values. */
    if (sp_open(port, SP_MODE_READ_WRITE) != SP_OK || sp_set_baudrate(port, BAUD) != SP_OK ||
        sp_set_bits(port, 8) != SP_OK || sp_set_parity(port, SP_PARITY_NONE) != SP_OK ||
        sp_set_stopbits(port, 1) != SP_OK ||
        sp_set_flowcontrol(port, SP_FLOWCONTROL_NONE) != SP_OK ||
        sp_get_port_handle(port, &serial->handle) != SP_OK) {
        return error_set(error, "cannot set the port to %d baud, 8N1: %s", BAUD, strerror(errno));
    }
    fcntl(serial->handle, F_SETFD, FD_CLOEXEC);
    sp_flush(port, SP_BUF_INPUT);
    return true;
}

static bool open_path(Serial *serial, Error *error)
{
    /* libserialport knows only the kernel's own names, and a link may point elsewhere each time. */
    FilePath device;
    bool ok = realpath(serial->path.text, device.text)
                  ? lock_port(serial, device.text, error) && set_up_port(serial, device.text, error)
                  : error_set(error, "cannot open: %s", strerror(errno));
    if (!ok) {
        serial_close(&serial->transport);
        error_prepend(error, "%s", serial->path.text);
    }
    return ok;
}

static bool open_next_match(Serial *serial, Error *error)
{
    glob_t found = {0};
    glob(serial->pattern, GLOB_BRACE, NULL, &found);
    /* It goes on from the port that was tried last, so that each gets its turn. */
    size_t first = 0;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        if (strcmp(found.gl_pathv[i], serial->path.text) == 0) {
            first = i + 1;
        }
    }
    bool ok = false;
    Buffer causes = {0};
    for (size_t i = 0; !ok && i < found.gl_pathc; i++) {
        serial->path = file_path("%s", found.gl_pathv[(first + i) % found.gl_pathc]);
        Error cause;
        ok = open_path(serial, &cause);
        if (!ok) {
            buffer_print(&causes, "; %s", cause.text);
        }
    }
    if (!ok) {
        error_write(error, "%s: no %sport matches%s", serial->pattern,
                    found.gl_pathc > 0 ? "free " : "", buffer_text(&causes));
    }
    buffer_free(&causes);
    globfree(&found);
    return ok;
}

static bool serial_open(Transport *self, Error *error)
{
    Serial *serial = (Serial *)self;
    return serial->pattern ? open_next_match(serial, error) : open_path(serial, error);
}

static ptrdiff_t serial_read(Transport *self, uint8_t *out, size_t capacity)
{
    Serial *serial = (Serial *)self;
    int count = sp_nonblocking_read(serial->port, out, capacity);
    if (count != 0) {
        return count > 0 ? count : TRANSPORT_GONE;
    }
    /* To libserialport an unplug looks like silence. */
    struct pollfd watch = {.fd = serial->handle};
    return poll(&watch, 1, 0) > 0 ? TRANSPORT_GONE : 0;
}

static ptrdiff_t serial_write(Transport *self, Bytes bytes)
{
    int count = sp_nonblocking_write(((Serial *)self)->port, bytes.data, bytes.size);
    if (count >= 0) {
        return count;
    }
    /* libserialport 0.1.1 reports a full buffer as a failure. */
    return errno == EAGAIN ? 0 : TRANSPORT_GONE;
}

static void serial_wait(Transport *self, bool writing, Micros timeout)
{
    struct pollfd watch = {.fd = ((Serial *)self)->handle,
                           .events = writing ? POLLIN | POLLOUT : POLLIN};
    poll(&watch, 1, (int)((timeout + 999) / 1000));
}

static const char *serial_name(const Transport *self)
{
    return ((const Serial *)self)->path.text;
}

static void serial_destroy(Transport *self)
{
    free(((Serial *)self)->pattern);
    free(self);
}

Transport *serial_port_new(const char *path)
{
    Serial *serial = memory_new(1, sizeof *serial);
    serial->transport = (Transport){serial_open, serial_close, serial_read,   serial_write,
                                    serial_wait, serial_name,  serial_destroy};
    serial->path = file_path("%s", path);
    serial->lock = -1;
    return &serial->transport;
}

Transport *serial_search_new(const char *pattern)
{
    Transport *transport = serial_port_new(pattern);
    ((Serial *)transport)->pattern = memory_copy_string(pattern);
    return transport;
}

Transport *serial_find_new(const char *port, const char *pattern)
{
    return strcasecmp(port, "auto") == 0 ? serial_search_new(pattern) : serial_port_new(port);
}
