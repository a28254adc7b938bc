/* The relay: all of a cabinet that touches the network. It carries news between paired cabinets and
 * serves the rankings' page, has no files, and ends when the cabinet closes its standard input. */
#include <arpa/inet.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "common/base/cli.h"
#include "common/base/clock.h"
#include "common/base/memory.h"
#include "common/base/worker.h"
#include "tools/relay/broadcast.h"
#include "tools/relay/web.h"

enum { CABINET = STDIN_FILENO, LOOK_EVERY_MS = 1000, DATAGRAMS_A_TURN = 256 };

typedef struct RelayState {
    RelaySetup setup;
    Subnets subnets;
    Broadcast broadcast;
    Web web;
    Error send_problem; /* since the last look */
    Micros look_due;
    RelayMessage message;
} RelayState;

static void tell_text(RelayKind kind, const char *text)
{
    relay_tell(CABINET, kind, (Bytes){(const uint8_t *)text, strlen(text)});
}

/* A cable, an address or a free port may come at any time. */
static void look_at_network(RelayState *relay)
{
    const VenueNetwork *network = &relay->setup.network;
    Error problem = relay->send_problem;
    relay->send_problem = (Error){""};
    if (relay->setup.code.digits[0] && relay->broadcast.socket < 0) {
        relay->broadcast.socket = network_open(network, SOCK_DGRAM, &problem);
    }
    if (relay->web.page.size > 0 && !relay->web.server) {
        web_open(&relay->web, network, &problem);
    }
    Buffer address = {0};
    if (network_find(network, &relay->subnets, &problem) && relay->web.server) {
        char numbers[INET_ADDRSTRLEN];
        inet_ntop(AF_INET, &relay->subnets.items[0].own, numbers, sizeof numbers);
        buffer_print(&address, "http://%s:%u/", numbers, network->port);
    }
    tell_text(RELAY_ADDRESS, buffer_text(&address));
    tell_text(RELAY_PROBLEM, problem.text);
    buffer_free(&address);
    relay->look_due = clock_now() + MILLISECONDS(LOOK_EVERY_MS);
}

/* False once it has gone. */
static bool hear_cabinet(RelayState *relay)
{
    const RelayMessage *message = &relay->message;
    RelayHeard heard = RELAY_HEARD;
    while ((heard = relay_hear(CABINET, &relay->message)) == RELAY_HEARD) {
        if (message->kind == RELAY_PAGE && relay->setup.serves_page) {
            relay->look_due = relay->web.server ? relay->look_due : 0;
            buffer_truncate(&relay->web.page, 0);
            buffer_add(&relay->web.page, message->content, message->size);
        } else if (message->kind == RELAY_NEWS && relay->broadcast.socket >= 0 &&
                   relay->subnets.count > 0) {
            broadcast_send(&relay->broadcast, &relay->subnets, relay->setup.network.port,
                           (Bytes){message->content, message->size}, &relay->send_problem);
        }
    }
    return heard != RELAY_GONE;
}

static void hear_peers(const Broadcast *broadcast)
{
    uint8_t news[RELAY_NEWS_LIMIT];
    size_t size = 0;
    for (size_t i = 0; i < DATAGRAMS_A_TURN && broadcast_receive(broadcast, news, &size); i++) {
        if (size > 0) {
            relay_tell(CABINET, RELAY_NEWS, (Bytes){news, size});
        }
    }
}

static bool take_setup(RelayState *relay, Error *error)
{
    const RelayMessage *message = &relay->message;
    poll(&(struct pollfd){CABINET, POLLIN, 0}, 1, -1);
    if (relay_hear(CABINET, &relay->message) != RELAY_HEARD || message->kind != RELAY_SETUP ||
        !relay_setup_read((Bytes){message->content, message->size}, &relay->setup)) {
        return error_set(error, "this program is for a cabinet to start");
    }
    return !relay->setup.code.digits[0] ||
           broadcast_make_key(&relay->broadcast, &relay->setup.code, error);
}

int main(void)
{
    signal(SIGPIPE, SIG_IGN);
    /* However many call, the game comes first. */
    worker_give_way();
    static RelayState relay = {.broadcast.socket = -1};
    Error error = {"libsodium does not start"};
    if (sodium_init() < 0 || !take_setup(&relay, &error)) {
        return cli_fail(&error);
    }
    do {
        if (clock_now() >= relay.look_due) {
            look_at_network(&relay);
        }
        struct pollfd sources[] = {{relay.broadcast.socket, POLLIN, 0},
                                   {web_descriptor(&relay.web), POLLIN, 0},
                                   {CABINET, POLLIN, 0}};
        poll(sources, COUNT_OF(sources), web_patience(&relay.web, LOOK_EVERY_MS));
        if (sources[0].revents) {
            hear_peers(&relay.broadcast);
        }
        web_run(&relay.web);
    } while (hear_cabinet(&relay));
    web_close(&relay.web);
    return EXIT_DONE;
}
