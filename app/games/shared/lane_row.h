/* Up to four lanes in a row across the stage, for a pack that has no more. The seats share them. */
#pragma once

#include "app/games/shared/lane.h"

enum { ROW_LANE_LIMIT = 4 };

/* Sets each lane's `rest`. */
void lane_row_lay_out(Lanes *lanes);

/* Tries every order of the lanes, and takes the one that suits their players best. */
void lane_row_rearrange(Lanes *lanes);

/* NULL if none is free. */
Lane *lane_row_nearest_free(Lanes *lanes, uint8_t seat);
