/* From the cabinet's opening until it is ready for play, and the watch on the crypto board. */
#pragma once

#include "app/cabinet/cabinet.h"

/* Asks for what can be asked for before the books are open. */
void boot_open(Cabinet *cabinet);

/* Takes over an answer of the loader, while there is no game yet. */
void boot_take(Cabinet *cabinet, const LoadedGroup *group, Micros now);

/* For every tick. It also stocks a game that loose files have made anew. */
void boot_update(Cabinet *cabinet, Micros now);

/* After the till's turn, until the cabinet has booted. */
void boot_watch(Cabinet *cabinet, Micros now);
