/* The two small files that pair a board with no signing key on site: the request that the site
 * sends to the publisher, and the permit file that comes back. Neither holds an open secret.
 *
 * With the keys folder at hand, permit_request_of() and permit_file_issue() need no file. */
#pragma once

#include "crypto_board/protocol/provision.h"
#include "crypto_board/protocol/status.h"

typedef struct PermitRequest {
    PublicKey board;
    PublicKey cabinet;
    bool provisioned;
    PublicKey publisher; /* the board's, if it is provisioned */
    uint64_t newest;     /* the latest time of issue on the board, which the answer must pass */
} PermitRequest;

typedef struct PermitFile {
    Permit permit;
    bool has_provision;
    Provision provision;
} PermitFile;

/* `cabinet` is the key of identity_key_load_or_make(IDENTITY_KEY_CABINET) in the cabinet's data
 * directory. */
PermitRequest permit_request_of(const BoardStatus *board, const PublicKey *cabinet);

bool permit_request_save(const PermitRequest *request, const char *path, Error *error);
bool permit_request_load(PermitRequest *request, const char *path, Error *error);

/* The publisher's step. `provision` adds the content key, sealed to the board, which a new board
 * must have. It fails for a board of another publisher. */
bool permit_file_issue(PermitFile *file, const PermitRequest *request, const Keys *keys,
                       bool provision, Error *error);

/* The same for a provision alone. */
bool provision_issue_for(Provision *provision, const BoardStatus *board, const Keys *keys,
                         Error *error);

bool permit_file_save(const PermitFile *file, const char *path, Error *error);
bool permit_file_load(PermitFile *file, const char *path, Error *error);
