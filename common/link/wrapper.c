#include "common/link/wrapper.h"

#include <stdlib.h>

static Transport *inner_of(const Transport *self)
{
    return ((const TransportWrapper *)self)->inner;
}

static bool relay_open(Transport *self, Error *error)
{
    return inner_of(self)->open(inner_of(self), error);
}

static void relay_close(Transport *self)
{
    inner_of(self)->close(inner_of(self));
}

static void relay_wait(Transport *self, bool writing, Micros timeout)
{
    inner_of(self)->wait(inner_of(self), writing, timeout);
}

static const char *relay_name(const Transport *self)
{
    return inner_of(self)->name(inner_of(self));
}

static void relay_destroy(Transport *self)
{
    inner_of(self)->destroy(inner_of(self));
    free(self);
}

static bool relay_set_baud(Transport *self, uint32_t baud)
{
    return inner_of(self)->set_baud(inner_of(self), baud);
}

TransportWrapper wrapper_around(Transport *inner)
{
    return (TransportWrapper){{relay_open, relay_close, NULL, NULL, relay_wait, relay_name,
                               relay_destroy, relay_set_baud},
                              inner};
}
