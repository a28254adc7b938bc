/* The simulated crypto board: the real board's core on a wire in memory, with its store in the
 * cabinet's data directory. */
#pragma once

#include "common/base/file.h"
#include "common/link/faulty.h"

typedef struct CryptoSimOptions {
    const char *data_dir;
    const char *pack; /* NULL for the demo pack */
    const char *keys; /* a whole keys folder; NULL for the demo keys */
    uint64_t seed;    /* of the cable's faults */
} CryptoSimOptions;

typedef struct CryptoSim CryptoSim;

/* Provisions the board and pairs it with the data directory, unless that is done. The pack is
 * served from where it lies. A damaged, truncated or wrongly keyed pack is an error, and changes
 * nothing. */
CryptoSim *crypto_sim_new(const CryptoSimOptions *options, Error *error);

/* NULL is allowed. */
void crypto_sim_free(CryptoSim *sim);

/* The host's end of the cable, which one host must take over. While that host lasts, any thread may
 * pass it to faulty_set(), to unplug the board or spoil the line. */
Transport *crypto_sim_cable(const CryptoSim *sim);

/* The path of the public key in its keys folder. */
FilePath crypto_sim_publisher_key(const CryptoSim *sim);

/* Answers all that the host has sent. False if there was nothing. */
bool crypto_sim_run(CryptoSim *sim);
