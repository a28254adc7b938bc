/* The folder that is a crypto board's memory: its identity, provision, permit and two slots for
 * packs. Every change replaces one whole file, so a power cut leaves the old state or the new. */
#pragma once

#include "crypto_board/device/slot.h"
#include "crypto_board/protocol/provision.h"
#include "crypto_board/protocol/status.h"

/* A zeroed one is a new board's. */
typedef struct Store {
    FilePath folder;
    Error damage; /* of the first file that could not be read, which counts as missing; or empty */
    IdentityKey identity;
    Provision provision;
    Secret *content; /* NULL until it is provisioned */
    bool paired;     /* it has a permit of its publisher that names it */
    Permit permit;
    uint8_t active;
    Slot slots[SLOT_COUNT];
} Store;

/* Reads what the folder holds so far. A missing part is no error. A damaged one is, but the rest is
 * read all the same, so that it can be mended. Call store_close() either way. */
bool store_open(Store *store, const char *folder, Error *error);
void store_close(Store *store);

FilePath store_slot_path(const char *folder, uint8_t slot);

/* Where an upload gathers until it is whole. */
FilePath store_upload_path(const char *folder);

/* Checks that a head is of the board's publisher and content key, and describes `pack_size` bytes.
 * After success, call pack_index_free(). On failure `error` has only the place and cause. */
bool store_check_head(const Store *store, Bytes head, uint32_t pack_size, PackIndex *index,
                      Error *error);

BoardStatus store_status(const Store *store);

/* These change the folder and not the open store. The first two are for what anyone may have sent,
 * and take only what the board's publisher signed, unless the board has a newer one. */
bool store_take_provision(const Store *store, const Provision *provision, Error *error);
bool store_take_permit(const Store *store, const Permit *permit, Error *error);
bool store_activate(const Store *store, uint8_t slot, Error *error);

/* The rest are for whoever holds the folder itself. */

/* Makes the folder and the board's identity if they are missing, and gives it these keys, whoever
 * its publisher was. */
bool store_provision(const char *folder, const Keys *keys, Error *error);

/* Signs a permit for this board and that cabinet, in place of any other. The board must have been
 * provisioned by the same publisher. */
bool store_pair(const char *folder, const Secret *signing, const PublicKey *cabinet, Error *error);

/* Checks every byte of the pack file, and that it is for the board's keys; copies it to the spare
 * slot; and makes that slot active. */
bool store_install(const char *folder, const char *pack_path, Error *error);
