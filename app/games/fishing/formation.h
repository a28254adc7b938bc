/* The set patterns that open a scene. Each crosses the whole table, from out of sight to out of
 * sight. */
#pragma once

#include "app/games/fishing/rules.h"

/* One crossing of a formation. */
typedef struct FormationRun {
    const Formation *formation; /* NULL while there is none */
    uint32_t age;               /* in ticks */
    float margin;               /* beyond the stage, at which none of its fish shows */
    bool reversed;              /* the table turned half round */
} FormationRun;

/* The pose of the fish at `place`, from 0 to the formation's count. Its strand is place %
 * strands. */
Pose formation_run_pose(const FormationRun *formation_run, uint32_t place);

/* Works out an outline's bounds. False if it has no path. */
bool formation_measure_outline(Formation *formation);
