/* Lanes that each lie in front of their seat, as large as the others leave room for. */
#pragma once

#include "app/games/shared/lane.h"

/* Sets each lane's `rest`. `seated` is a mask of the seats that have one. */
void lane_seats_lay_out(Lanes *lanes, uint16_t seated);
