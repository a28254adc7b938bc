/* A web server that has one page, and takes nothing in. */
#pragma once

#include "tools/relay/network.h"

/* Zeroed, it is not serving. It must stay where it is. */
typedef struct Web {
    struct MHD_Daemon *server;
    Buffer page;
} Web;

bool web_open(Web *web, const VenueNetwork *network, Error *error);

/* It is readable when web_run() has work, and is -1 while it is not serving. */
int web_descriptor(const Web *web);

/* How many milliseconds may pass before web_run(), if that is less than `most`. */
int web_patience(const Web *web, int most);

void web_run(const Web *web);
void web_close(Web *web);
