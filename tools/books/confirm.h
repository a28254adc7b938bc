/* Has the operator confirm settings that would pay out more than they take. */
#pragma once

#include "app/faults/fault.h"
#include "app/settings/settings.h"
#include "tools/books/pack_choice.h"

typedef struct Confirmation {
    PackChoice pack;
    Assets *groups[SETTING_GAME_LIMIT]; /* of each game; NULL until it has been loaded */
    bool yes;                           /* --yes was given */
    bool has_note;                      /* a loss was confirmed, and `note` is for the log */
    FaultNote note;
} Confirmation;

#define CONFIRM_OPTIONS(confirmation)                                                              \
    {"yes", 'y', .given = &(confirmation).yes}, PACK_OPTIONS((confirmation).pack)

/* Root may be about to give up the rights that it needs to read the pack's keys, and then reads
 * every game `at_once`. Call confirm_end() afterwards. */
void confirm_begin(Confirmation *confirmation, bool at_once);
void confirm_end(Confirmation *confirmation);

/* Whether `after` may be stored. On a terminal it asks, and elsewhere only --yes confirms. */
bool confirm_payout(Confirmation *confirmation, const Settings *before, const Settings *after,
                    Error *error);
