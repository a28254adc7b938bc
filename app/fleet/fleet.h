/* What a running cabinet tells those who watch over it: systemd's watchdog, and Prometheus through
 * a file. It listens on no port. Only making and freeing it may wait. */
#pragma once

#include "app/cabinet/view.h"
#include "common/base/file.h"

typedef struct Fleet Fleet;

/* `metrics_file` may be empty, for none. */
Fleet *fleet_new(const FilePath *metrics_file);

/* After every turn of the game loop. `now` is the real clock's. */
void fleet_update(Fleet *fleet, const CabinetView *view, Micros now);

/* `dropped_draws` is of all frames so far. */
void fleet_note_frame(Fleet *fleet, Micros time, uint64_t dropped_draws);

/* Writes the last figures of a cabinet that has wound down and is still open. */
void fleet_free(Fleet *fleet, const CabinetView *view);
