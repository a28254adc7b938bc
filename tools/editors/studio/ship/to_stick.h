/* Putting a pack on a USB stick, or in any folder, as a cabinet's menu will look for it. */
#pragma once

#include "tools/editors/studio/ship/trial_pack.h"

typedef struct StickOrder {
    FilePath folder;
    Name pack_name;
    Name key_name;  /* of the publisher's public key, or of the whole folder of keys */
    bool with_keys; /* all three go too, so that a cabinet can pair its own board */
} StickOrder;

/* The pack is called after the project's folder, and the key after its fingerprint. */
StickOrder stick_order_new(const char *stick, const char *project, const char *fingerprint,
                           bool with_keys);

/* Where a desktop has mounted a stick for this user; empty if it has none. */
FilePath stick_find(void);

/* Once it has returned true, the stick holds everything. After a failure it has no part of a pack.
 */
bool stick_write(const StickOrder *order, const TrialPack *pack, Job *job, Error *error);
