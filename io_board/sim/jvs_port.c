#include "io_board/sim/jvs_port.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

bool sim_jvs_port_open(SimJvsPort *port, Error *error)
{
    port->slave = -1;
    port->master = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC);
    if (port->master >= 0 && unlockpt(port->master) == 0 &&
        ptsname_r(port->master, port->path.text, sizeof port->path.text) == 0) {
        port->slave = open(port->path.text, O_RDWR | O_NOCTTY | O_CLOEXEC);
    }
    if (port->slave < 0) {
        error_write(error, "cannot make a pseudo-terminal: %s", strerror(errno));
        sim_jvs_port_close(port);
    }
    return port->slave >= 0;
}

void sim_jvs_port_close(SimJvsPort *port)
{
    if (port->slave >= 0) {
        close(port->slave);
    }
    if (port->master >= 0) {
        close(port->master);
    }
    port->master = port->slave = -1;
}

static void carry(const SimJvsPort *port, SimJvsChain *chain)
{
    Transport *cable = &chain->port;
    uint8_t bytes[JVS_WIRE_LIMIT];
    sim_jvs_chain_run_until(chain, clock_now());
    const ssize_t asked = read(port->master, bytes, sizeof bytes);
    if (asked > 0) {
        /* The boards make nothing of a host that has the wrong speed. */
        struct termios settings;
        const bool suits =
            tcgetattr(port->slave, &settings) == 0 && cfgetospeed(&settings) == B115200;
        cable->set_baud(cable, suits ? JVS_BAUD : 0);
        cable->write(cable, (Bytes){bytes, (size_t)asked});
    }
    const ptrdiff_t size = cable->read(cable, bytes, sizeof bytes);
    /* What a host is not there to read is lost, as on a real line. */
    if (size > 0 && write(port->master, bytes, (size_t)size) < 0) {
        tcflush(port->slave, TCIFLUSH);
    }
}

void sim_jvs_port_serve(const SimJvsPort *port, SimJvsChain *chain, Micros span)
{
    const Micros end = clock_now() + span;
    do {
        const Micros left = sim_jvs_chain_next_due(chain, end) - clock_now();
        const struct timespec timeout = clock_timespec(left > 0 ? left : 0);
        ppoll(&(struct pollfd){port->master, POLLIN, 0}, 1, &timeout, NULL);
        carry(port, chain);
    } while (clock_now() < end);
}
