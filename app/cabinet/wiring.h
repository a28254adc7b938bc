/* Books that are new or restored take the wiring that the device remembers. Their own could be the
 * defaults, or old, and with wrong wiring a motor or an acceptor works backwards. */
#pragma once

#include "app/books/view.h"
#include "app/cabinet/devices.h"

/* Zeroed, it has yet to ask. */
typedef struct Wiring {
    bool decided;
    CommandNumber change; /* of the books' settings; 0 if there was none to make */
} Wiring;

/* For each tick in which the device is present and the books are open. Until it is true, the device
 * must be given no settings, and its counts must not be read. */
bool wiring_settle(Wiring *wiring, const Device *device, const BooksView *books,
                   CommandList *commands, Alarms *alarms);
