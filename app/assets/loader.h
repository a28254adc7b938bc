/* The only way by which assets reach the cabinet. The loader finds the crypto board, proves who the
 * cabinet is, fetches, verifies, decrypts and inflates groups, and keeps checking that the board is
 * there. Trouble with the board or its pack is a state, which heals by itself; requests wait.
 *
 * Call everything from the main thread. Only making and freeing a loader may block. */
#pragma once

#include "app/assets/inspection.h"
#include "app/assets/loader_status.h"
#include "assets_packer/format/assets.h"
#include "assets_packer/format/index.h"
#include "crypto_board/sim/sim.h"

enum {
    LOADER_REQUEST_LIMIT = 8,
    LOADER_GROUP_LIMIT = 32, /* that may exist at once, taken or not */
};

typedef struct LoaderOptions {
    /* Set one of these two. It is taken over, even if making the loader fails. */
    Transport *transport;
    CryptoSim *sim;

    const char *data_dir;  /* holds the cabinet's identity, which is made if missing */
    const char *cache_dir; /* keeps sealed chunks for the next boot; NULL for none */

    /* The publisher's public key file. NULL for that of the simulated board; a real
     * board is then not trusted at all. */
    const char *publisher_key;

    bool virtual_clock; /* start no thread: the caller calls loader_run() */
} LoaderOptions;

typedef struct LoadedGroup {
    Name name;
    Assets *assets; /* the caller's; NULL if it could not be loaded */
    Error error;    /* then, why */
    Digest content; /* of the pack that it came from */
} LoadedGroup;

typedef struct Loader Loader;

/* NULL if the publisher's key or the cabinet's identity cannot be read. */
Loader *loader_new(const LoaderOptions *options, Error *error);

/* Stops promptly, even in mid-load. NULL is allowed. */
void loader_free(Loader *loader);

/* Asks for a group. False if LOADER_REQUEST_LIMIT requests are still to be taken. */
bool loader_request(Loader *loader, const char *group);

/* The same, for a group that play can do without. If it is damaged or unreadable the answer says
 * so, and the pack does not count as bad. */
bool loader_request_extra(Loader *loader, const char *group);

/* Takes a group back, to free it on the loader's thread. NULL is allowed. */
void loader_discard(Loader *loader, Assets *assets);

/* Lowers the thread's priority for good, so that frames come first. Until then it loads as fast as
 * it can. */
void loader_step_back(Loader *loader);

/* Gives the answer to the oldest request. False if it has not come yet. */
bool loader_take(Loader *loader, LoadedGroup *group);

/* The newest status. It lasts until the next call. */
const LoaderStatus *loader_status(Loader *loader);

/* Starts the board's selftest, or starts it again. Loading waits meanwhile, and the status stays as
 * it was. The report lasts until the next call, and is not done before the test is. */
void loader_inspect(Loader *loader);
const InspectionReport *loader_inspection(Loader *loader);
void loader_end_inspection(Loader *loader);

/* On the virtual clock, call this each tick. It runs the simulated board and the loader until
 * nothing more can happen at `now`, so over a sound cable a group loads within one call. */
void loader_run(Loader *loader, Micros now);
