/* Finds a board among the serial ports, and leaves other devices' ports alone. docs/link.md has the
 * rules. */
#pragma once

#include <sys/types.h>

#include "common/base/file.h"
#include "common/link/identity.h"
#include "common/link/transport.h"

#define SERIAL_USB_PORTS "/dev/tty{ACM,USB}*"

enum { NAMED_PORT_LIMIT = 12 };

/* The ports that the configuration gives to some device. */
typedef struct NamedPorts {
    FilePath paths[NAMED_PORT_LIMIT];
    size_t count;
} NamedPorts;

/* It passes over a word such as "auto". There must be room. */
void named_ports_add(NamedPorts *named, const char *port);

/* Whether one of them leads to the character device of that number. */
bool named_ports_have(const NamedPorts *named, dev_t device);

typedef struct PortSearch {
    BoardKind kind;
    const char *pattern;     /* a glob, in which {a,b} is allowed */
    const NamedPorts *named; /* or NULL */
    const char *sysfs;       /* NULL for /sys */
    bool takes_any_identity; /* but for the other board's */
} PortSearch;

/* Each open takes the next port that is free and may be the board's, so a Link that closes on a
 * wrong answer tries them all in turn. It copies what `wanted` points to. */
Transport *port_search_new(const PortSearch *wanted);

/* As people configure it: a search if `port` is "auto", and otherwise that port. Whoever gives a
 * pattern of their own vouches for the ports in it. */
Transport *port_find_new(BoardKind kind, const char *port, const char *pattern,
                         const NamedPorts *named);
