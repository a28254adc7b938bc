/* The simulated ccTalk bus on a serial port. */
#include <pthread.h>

#include "common/base/worker.h"
#include "common/link/serial.h"
#include "tests/io_board/cctalk_sim.h"
#include "tests/support/test.h"

struct SimCctalkServer {
    SimCctalkBus *bus;
    Transport *port;
    pthread_mutex_t lock;
    Worker *worker;
};

void sim_cctalk_lock(SimCctalkServer *server)
{
    pthread_mutex_lock(&server->lock);
}

void sim_cctalk_unlock(SimCctalkServer *server)
{
    pthread_mutex_unlock(&server->lock);
}

static void serve(void *context)
{
    SimCctalkServer *server = context;
    Transport *port = server->port;
    uint8_t heard[SIM_CCTALK_FRAME_LIMIT];
    port->wait(port, false, MILLISECONDS(10));
    const ptrdiff_t count = port->read(port, heard, sizeof heard);
    const Micros now = clock_now();
    sim_cctalk_lock(server);
    sim_cctalk_step(server->bus, now);
    if (count > 0 && server->bus->echoes) {
        port->write(port, (Bytes){heard, (size_t)count});
    }
    for (ptrdiff_t i = 0; i < count; i++) {
        uint8_t reply[SIM_CCTALK_FRAME_LIMIT];
        const size_t size = sim_cctalk_hear(server->bus, heard[i], now, reply);
        if (size > 0) {
            port->write(port, (Bytes){reply, size});
        }
    }
    sim_cctalk_unlock(server);
}

SimCctalkServer *sim_cctalk_serve(SimCctalkBus *bus, const char *path)
{
    SimCctalkServer *server = memory_new(1, sizeof *server);
    server->bus = bus;
    server->port = serial_port_new(path);
    Error error;
    assert_done(server->port->open(server->port, &error), error);
    pthread_mutex_init(&server->lock, NULL);
    server->worker = worker_start("cctalk bus", serve, server);
    return server;
}

void sim_cctalk_stop(SimCctalkServer *server)
{
    worker_stop(server->worker);
    server->port->close(server->port);
    server->port->destroy(server->port);
    pthread_mutex_destroy(&server->lock);
    free(server);
}
