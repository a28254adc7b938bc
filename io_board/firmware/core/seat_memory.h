/* What a seat keeps across a restart: at once in retained RAM, and soon after in the journal. */
#pragma once

#include "io_board/firmware/core/state.h"

/* Sets the seat up from the journal, and after a reset takes back what that had not yet written. */
void seat_start(IoCore *core, uint8_t index, IoStart cause);

/* After a change of its counts, its meters, or how its money lines or its notch stand. */
void seat_retain(IoCore *core, uint8_t index);

/* After a change of its notes in the journal. */
void seat_keep_notes(IoCore *core, uint8_t index);

void seat_add_audit(IoCore *core, uint8_t index, Audit audit, uint8_t count);
