#include "app/games/ski/terrain.h"

#include <string.h>

#include "app/games/ski/line.h"

enum { GENERATED_CELLS = 32, GATE_SPACING = 3 };

static Segment scatter(Random *random, Terrain terrain, uint32_t speed)
{
    const uint32_t gap = segment_gap(speed);
    Segment segment = {.count = GENERATED_CELLS};
    uint32_t lane = random_below(random, 2);
    /* The first rock may be in either lane, since the stream spaces the join. */
    uint32_t since_rock = gap;
    for (CourseCell *cell = segment.cells; cell < segment.cells + segment.count; cell++) {
        /* Rocks in one lane ask nothing of the player, so they are the rarer. */
        const bool may_change = ++since_rock >= gap;
        if (random_chance(random, terrain.rock_density * (may_change ? 1 : 0.25F))) {
            lane ^= may_change && random_chance(random, 0.85F);
            cell->kinds[lane] = ITEM_ROCK;
            since_rock = 0;
        }
        /* Beside a rock, or where no turn is in the way, so that it can always be had. */
        const uint32_t place = since_rock >= gap ? random_below(random, 2) : !lane;
        if (random_chance(random, terrain.rocket_density)) {
            cell->kinds[place] = ITEM_ROCKET;
        } else if (random_chance(random, terrain.gift_density)) {
            cell->kinds[place] = ITEM_GIFT;
        }
    }
    return segment;
}

/* A chance of 0 draws no lot, so that a pack without such things has the courses it always had. */
static bool befalls(Random *random, float chance)
{
    return chance > 0 && random_chance(random, chance);
}

/* A jump has a clearing of its own: a run-up, the ramp, a wall to fly over, and a landing. */
static void add_jumps(Segment *segment, Random *random, float density, uint32_t gap)
{
    const uint32_t length = 2 * gap + JUMP_CELLS;
    for (uint32_t first = 0; first + length <= segment->count; first++) {
        if (befalls(random, density)) {
            CourseCell *ramp = &segment->cells[first + gap];
            const uint32_t lane = random_below(random, 2);
            memset(&segment->cells[first], 0, length * sizeof *ramp);
            ramp[0].kinds[lane] = ITEM_RAMP;
            ramp[2] = (CourseCell){{ITEM_ROCK, ITEM_ROCK}};
            first += length;
        }
    }
}

/* Each is tried, and kept if one line still takes them all. */
static void add_gates(Segment *segment, Random *random, float density, uint32_t speed)
{
    uint32_t gates = 0;
    for (uint32_t cell = GATE_SPACING; cell + 1 < segment->count; cell++) {
        if (!befalls(random, density)) {
            continue;
        }
        uint8_t *kind = &segment->cells[cell].kinds[random_below(random, 2)];
        if (*kind != ITEM_NONE) {
            continue;
        }
        *kind = ITEM_GATE;
        if (line_find(segment, speed).gates > gates) {
            gates++;
            cell += GATE_SPACING - 1;
        } else {
            *kind = ITEM_NONE;
        }
    }
}

Segment terrain_generate(Random *random, Terrain terrain, uint32_t speed)
{
    Segment segment = scatter(random, terrain, speed);
    for (CourseCell *cell = segment.cells; cell < segment.cells + segment.count; cell++) {
        for (size_t lane = 0; lane < 2; lane++) {
            if (cell->kinds[lane] == ITEM_ROCK && befalls(random, terrain.hazard_share)) {
                cell->kinds[lane] = ITEM_HAZARD;
            }
        }
    }
    add_jumps(&segment, random, terrain.ramp_density, segment_gap(speed));
    add_gates(&segment, random, terrain.gate_density, speed);
    return segment;
}
