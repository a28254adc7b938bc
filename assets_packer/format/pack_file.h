/* A pack as a file, for tools, tests and the board. The cabinet itself gets its assets only from
 * the crypto board. Every error names the file, the place and the cause. */
#pragma once

#include "assets_packer/format/assets.h"
#include "assets_packer/format/index.h"

/* For file_shipped(). */
#define DEMO_PACK "demo.pack"
#define DEMO_KEYS "demo-keys"

typedef struct PackFile {
    FilePath path;
    Buffer content;
    PackIndex index;
} PackFile;

/* Opens one group with the public and content keys in the folder `keys`. The result is for
 * assets_free(). */
Assets *pack_load_group(const char *path, const char *keys, const char *group, Error *error);

/* Reads the file and checks its index. After success, call pack_file_close(). */
bool pack_file_open(PackFile *pack, const char *path, const PublicKey *publisher, Error *error);
void pack_file_close(PackFile *pack);

/* Checks every chunk against the index. */
bool pack_file_verify(const PackFile *pack, Error *error);

/* Whether the pack was sealed with this content key. */
bool pack_file_check_key(const PackFile *pack, const Secret *content, Error *error);

/* Checks, decrypts and inflates the chunks of `group` into the empty `plain`, which the caller
 * frees whatever the result. */
bool pack_file_read_group(const PackFile *pack, const PackGroup *group, const Secret *content,
                          Buffer *plain, Error *error);
