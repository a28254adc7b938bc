/* Closes a port whose far end may not be reading.
 *
 * Linux's close() waits for unsent bytes: 30 s on a USB modem port, and 15 s on a gadget's. Neither
 * driver can discard them, and an open() of the same port waits behind it. Only a signal ends the
 * wait. This takes over the signal SIGRTMIN. */
#pragma once

void close_promptly(int file);
