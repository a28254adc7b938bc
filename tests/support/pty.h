/* A serial cable made of two pseudo-terminals, each under a name in the scratch folder. */
#pragma once

#include "tests/support/process.h"

typedef struct PtyCable PtyCable;

/* Makes the scratch paths `host_name` and `board_name`, and starts carrying bytes between them. */
PtyCable *pty_plug(const char *host_name, const char *board_name);

/* Hangs both ends up, removes their names and frees the cable, as pulling a USB plug does. */
void pty_unplug(PtyCable *cable);
