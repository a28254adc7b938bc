/* The folder that is a crypto board's memory: its identity, provision, permit and two slots for
 * packs. Every change replaces one whole file, so a power cut leaves the old state or the new. */
#pragma once

#include "crypto_board/protocol/message.h"
#include "crypto_board/protocol/party.h"

typedef struct Slot {
    int file;      /* open if it has a size */
    uint32_t size; /* 0 if it is empty */
} Slot;

/* A zeroed one is a new board's. */
typedef struct Store {
    Party identity;
    PublicKey publisher;
    Secret *content; /* NULL until it is provisioned */
    bool paired;     /* it has a permit of its publisher that names it */
    Permit permit;
    uint8_t active;
    Slot slots[SLOT_COUNT];
} Store;

/* Reads what the folder holds so far. A missing part is no error; a damaged one is, and leaves the
 * store zeroed. Call store_close() either way. */
bool store_open(Store *store, const char *folder, Error *error);
void store_close(Store *store);

/* Has an open store serve that file, where it lies, in place of its active slot. */
bool store_borrow(Store *store, const char *pack_path, Error *error);

/* Reads exactly what is asked for into `out`. False if that is not all within a slot's pack. */
bool store_read(const Store *store, Read read, uint8_t *out);

FilePath store_slot_path(const char *folder, uint8_t slot);

/* Makes the folder and the board's identity if they are missing, and gives it these keys. */
bool store_provision(const char *folder, const PublicKey *publisher, const Secret *content,
                     Error *error);

/* Signs a permit for this board and that cabinet, in place of any other. The board must have been
 * provisioned by the same publisher. */
bool store_pair(const char *folder, const Secret *signing, const PublicKey *cabinet, Error *error);

/* Checks every byte of the pack file, and that it is for the board's keys; copies it to the spare
 * slot; and makes that slot active. */
bool store_install(const char *folder, const char *pack_path, Error *error);
