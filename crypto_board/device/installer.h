/* The board's side of an upload or a roll-back: it makes sure of every byte of a pack, and then
 * makes it the active one. The work comes in short steps, so that the board can answer meanwhile.
 *
 * An upload goes in rounds. In each the board checks what it has gathered, copies what its slots
 * hold, and lists what it lacks for the host to write. The round that finds nothing lacking is the
 * last. All that outlasts a round is the gathered file, so resuming is just another round. */
#pragma once

#include "crypto_board/device/store.h"
#include "crypto_board/protocol/admin_message.h"

typedef struct Installer Installer;

/* Freeing takes NULL. */
Installer *installer_new(void);
void installer_free(Installer *installer);

/* Each starts a round, in place of any other. */
void installer_offer(Installer *installer, const Store *store, const UploadOffer *offer);
void installer_activate(Installer *installer, const Store *store, const Activation *activation);

/* False unless the round is wanting, and the piece lies within the pack and could be written. */
bool installer_write(Installer *installer, const PackData *piece);

/* While the round is checking: does the next step. Once it is done, the store's folder has changed.
 */
void installer_step(Installer *installer, const Store *store);

const RoundStatus *installer_status(const Installer *installer);

/* The slot that an upload has filled, once it is done; otherwise SLOT_COUNT. */
uint8_t installer_filled_slot(const Installer *installer);
