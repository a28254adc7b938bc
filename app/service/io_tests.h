/* The tests of our IO board and all that is wired to it. The board is in test mode meanwhile, and
 * counts coins and tickets apart from the real ones. */
#pragma once

#include "app/service/page.h"

extern const Page INPUTS_PAGE, OUTPUTS_PAGE, COINS_PAGE, TICKETS_PAGE, IO_BOARD_PAGE;
