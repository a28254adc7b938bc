#include "tools/bench/ports.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "common/link/wire.h"

enum { PIECE_SIZE = 4096, IDLE_MS = 10 };

static bool open_port(Port *port, Error *error)
{
    struct termios settings;
    port->master = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC);
    if (port->master >= 0 && unlockpt(port->master) == 0 &&
        ptsname_r(port->master, port->path.text, sizeof port->path.text) == 0) {
        port->slave = open(port->path.text, O_RDWR | O_NOCTTY | O_CLOEXEC);
    }
    if (port->slave < 0 || tcgetattr(port->slave, &settings) != 0) {
        return error_set(error, "cannot make a pseudo-terminal: %s", strerror(errno));
    }
    cfmakeraw(&settings);
    tcsetattr(port->slave, TCSANOW, &settings);
    return port->cable->open(port->cable, error);
}

static void close_port(Port *port)
{
    if (port->cable) {
        port->cable->close(port->cable);
        port->cable->destroy(port->cable);
    }
    if (port->slave >= 0) {
        close(port->slave);
    }
    if (port->master >= 0) {
        close(port->master);
    }
    buffer_free(&port->to_board);
    buffer_free(&port->to_cabinet);
}

static void add_read(Buffer *waiting, const uint8_t *piece, ptrdiff_t count)
{
    buffer_add(waiting, piece, count > 0 ? (size_t)count : 0);
}

static bool drop_written(Buffer *waiting, ptrdiff_t count)
{
    if (count > 0) {
        waiting->size -= (size_t)count;
        memmove(waiting->data, waiting->data + count, waiting->size);
    }
    return count > 0;
}

/* False if no byte could move. */
static bool carry(Port *port)
{
    uint8_t piece[PIECE_SIZE];
    /* More is read only when the last has been passed on, so that a slow side holds the
     * other back. */
    if (port->to_board.size == 0) {
        add_read(&port->to_board, piece, read(port->master, piece, sizeof piece));
    }
    if (port->to_cabinet.size == 0) {
        add_read(&port->to_cabinet, piece, port->cable->read(port->cable, piece, sizeof piece));
    }
    const bool in = drop_written(&port->to_board,
                                 port->cable->write(port->cable, buffer_bytes(&port->to_board)));
    return drop_written(&port->to_cabinet,
                        write(port->master, port->to_cabinet.data, port->to_cabinet.size)) ||
           in;
}

static void serve_crypto(void *context)
{
    Ports *ports = context;
    Port *port = &ports->crypto;
    const bool moved = carry(port);
    if (!crypto_sim_run(ports->sim) && !moved) {
        poll(&(struct pollfd){port->master, port->to_cabinet.size > 0 ? POLLOUT : POLLIN, 0}, 1,
             IDLE_MS);
    }
}

bool ports_open(Ports *ports, const char *data_dir, Error *error)
{
    const Port closed = {.master = -1, .slave = -1};
    *ports = (Ports){.io = closed, .crypto = closed};
    ports->memory = sim_memory_open(NULL, error);
    ports->sim =
        ports->memory ? crypto_sim_new(&(CryptoSimOptions){.data_dir = data_dir}, error) : NULL;
    if (!ports->sim) {
        return false;
    }
    const Wire wire = wire_new("the IO board's cable", PIECE_SIZE);
    ports->board = sim_board_new(wire.board, ports->memory, clock_now());
    ports->io.cable = wire.host;
    ports->crypto.cable = crypto_sim_cable(ports->sim);
    if (!open_port(&ports->io, error) || !open_port(&ports->crypto, error)) {
        return false;
    }
    ports->crypto_thread = worker_start("crypto board", serve_crypto, ports);
    return true;
}

void ports_close(Ports *ports)
{
    worker_stop(ports->crypto_thread);
    close_port(&ports->io);
    close_port(&ports->crypto);
    sim_board_free(ports->board);
    sim_memory_close(ports->memory);
    crypto_sim_free(ports->sim);
}

void ports_step(Ports *ports, Micros now)
{
    carry(&ports->io);
    sim_board_run_until(ports->board, now);
    carry(&ports->io);
}
