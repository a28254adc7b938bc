/* The board's side of an upload or a roll-back: it makes sure of every byte of a pack, and then
 * makes it the active one. The work comes in short steps, so that the board can answer meanwhile.
 *
 * An upload goes in rounds. In each the board checks what it has gathered, copies what its slots
 * hold, and lists what it lacks for the host to write. The round that finds nothing lacking is the
 * last. All that outlasts a round is the gathered file, so resuming is just another round. */
#pragma once

#include "crypto_board/device/store.h"
#include "crypto_board/protocol/errand.h"

typedef struct Intake Intake;

/* Freeing takes NULL. */
Intake *intake_new(void);
void intake_free(Intake *intake);

/* Each starts a round, in place of any other. */
void intake_offer(Intake *intake, const Store *store, const Offer *offer);
void intake_activate(Intake *intake, const Store *store, const Activation *activation);

/* False unless the round is wanting, and the piece lies within the pack and could be written. */
bool intake_write(Intake *intake, const PackPiece *piece);

/* While the round is checking: does the next step. Once it is done, the store's folder has changed.
 */
void intake_step(Intake *intake, const Store *store);

const Verdict *intake_verdict(const Intake *intake);

/* The slot that an upload has filled, once it is done; otherwise SLOT_COUNT. */
uint8_t intake_filled_slot(const Intake *intake);
