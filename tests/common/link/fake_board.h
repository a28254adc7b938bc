/* The least that is a board: it says what it is, and echoes every other frame. */
#pragma once

#include "common/link/link.h"

typedef struct FakeBoard {
    Channel *channel;
    BoardIdentity identity;
} FakeBoard;

/* Opens the channel if need be, and answers what has come. */
void fake_board_serve(FakeBoard *board);
