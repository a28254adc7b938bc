/* The board's core on a serial port, as a program runs it. */
#pragma once

/* Serves the store on the port, opening it again whenever it goes, and logs each change. Returns
 * on SIGTERM or SIGINT. */
void daemon_run(const char *port, const char *store);
