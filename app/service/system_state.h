/* What the pages of system.c keep from one tick to the next. */
#pragma once

#include "app/service/helper.h"
#include "common/i18n/words.h"

typedef struct SystemPage {
    HelperAnswer files;    /* on the stick, when it was last read */
    HelperItem asked;      /* the verb and the argument that a question is about */
    Phrase outcome;        /* of the last request */
    uint32_t status_ticks; /* until the status is read again */
    bool has_failed;
    bool has_status;
    bool is_working;
} SystemPage;
