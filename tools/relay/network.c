#include "tools/relay/network.h"

#include <errno.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { WAITING_CALLERS = 16 };

static struct in_addr address_in(const struct sockaddr *address)
{
    struct sockaddr_in copy;
    memcpy(&copy, address, sizeof copy);
    return copy.sin_addr;
}

static bool is_wanted(const VenueNetwork *network, const struct ifaddrs *entry)
{
    if (!entry->ifa_addr || entry->ifa_addr->sa_family != AF_INET ||
        !(entry->ifa_flags & IFF_RUNNING)) {
        return false;
    }
    return network->interface[0] ? strcmp(entry->ifa_name, network->interface) == 0
                                 : (entry->ifa_flags & IFF_BROADCAST) != 0;
}

bool network_find(const VenueNetwork *network, Subnets *subnets, Error *error)
{
    subnets->count = 0;
    struct ifaddrs *list = NULL;
    if (getifaddrs(&list) != 0) {
        return error_set(error, "cannot list the networks: %s", strerror(errno));
    }
    for (const struct ifaddrs *entry = list; entry; entry = entry->ifa_next) {
        if (is_wanted(network, entry) && subnets->count < SUBNET_LIMIT) {
            const struct in_addr own = address_in(entry->ifa_addr);
            subnets->items[subnets->count++] =
                (Subnet){own, {own.s_addr | ~address_in(entry->ifa_netmask).s_addr}};
        }
    }
    freeifaddrs(list);
    return subnets->count > 0 ||
           error_set(error, "%s has no address on a network",
                     network->interface[0] ? network->interface : "the cabinet");
}

static bool switch_on(int socket, int option)
{
    return setsockopt(socket, SOL_SOCKET, option, &(int){1}, sizeof(int)) == 0;
}

int network_open(const VenueNetwork *network, int type, Error *error)
{
    const struct sockaddr_in any = {.sin_family = AF_INET, .sin_port = htons(network->port)};
    const socklen_t name_size = (socklen_t)strlen(network->interface);
    const int opened = socket(AF_INET, type | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    /* Reuse lets several cabinets on one PC hear a broadcast. It lets no two serve a page. */
    if (opened >= 0 && switch_on(opened, SO_REUSEADDR) && switch_on(opened, SO_BROADCAST) &&
        (name_size == 0 ||
         setsockopt(opened, SOL_SOCKET, SO_BINDTODEVICE, network->interface, name_size) == 0) &&
        bind(opened, (const struct sockaddr *)&any, sizeof any) == 0 &&
        (type != SOCK_STREAM || listen(opened, WAITING_CALLERS) == 0)) {
        return opened;
    }
    error_write(error, "cannot open %s port %u: %s", type == SOCK_STREAM ? "TCP" : "UDP",
                network->port, strerror(errno));
    if (opened >= 0) {
        close(opened);
    }
    return -1;
}
