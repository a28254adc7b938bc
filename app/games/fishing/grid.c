#include "app/games/fishing/grid.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"

enum { GRID_CELL_COUNT = GRID_COLUMNS * GRID_ROWS };

void grid_init(FishGrid *grid, const FishList *fish_list)
{
    /* Room for every fish in every cell. Only the pages that are used take memory. */
    *grid =
        (FishGrid){.fish_list = fish_list,
                   .bodies = memory_new(fish_list->capacity, sizeof(Body)),
                   .entries = memory_new(fish_list->capacity, GRID_CELL_COUNT * sizeof(uint32_t)),
                   .found = memory_new(fish_list->capacity, sizeof(uint32_t))};
}

void grid_free(FishGrid *grid)
{
    free(grid->bodies);
    free(grid->entries);
    free(grid->found);
}

/* What lies beyond the stage counts to the cells along its edge. */
static CellRange cells_round(Vec2 a, Vec2 b, float margin)
{
    const float last_column = GRID_COLUMNS - 1;
    const float last_row = GRID_ROWS - 1;
    return (CellRange){
        (uint8_t)clamp(((a.x < b.x ? a.x : b.x) - margin) / GRID_CELL, 0, last_column),
        (uint8_t)clamp(((a.y < b.y ? a.y : b.y) - margin) / GRID_CELL, 0, last_row),
        (uint8_t)clamp(((a.x > b.x ? a.x : b.x) + margin) / GRID_CELL, 0, last_column),
        (uint8_t)clamp(((a.y > b.y ? a.y : b.y) + margin) / GRID_CELL, 0, last_row)};
}

static Body body_of(const FishingRules *rules, const Fish *fish)
{
    float scale = 1;
    const float radius = fish_hitbox(rules, fish, &scale)->radius * scale;
    if (fish->gone || !stage_holds(fish->pose.at, radius)) {
        /* A range that starts beyond its end has no cells. */
        return (Body){.cells = {.left = 1, .top = 1}};
    }
    const float swept = radius + vec2_length(fish->velocity);
    return (Body){fish->pose.at, swept, cells_round(fish->pose.at, fish->pose.at, swept)};
}

/* A counting sort. Cell N's count goes to starts[N + 2], so that filling moves each start into
 * place. */
void grid_fill(FishGrid *grid)
{
    const FishList *fish_list = grid->fish_list;
    memset(grid->starts, 0, sizeof grid->starts);
    for (uint32_t i = 0; i < fish_list->count; i++) {
        grid->bodies[i] = body_of(fish_list->rules, &fish_list->items[i]);
        const CellRange cells = grid->bodies[i].cells;
        for (int row = cells.top; row <= cells.bottom; row++) {
            for (int column = cells.left; column <= cells.right; column++) {
                grid->starts[row * GRID_COLUMNS + column + 2]++;
            }
        }
    }
    for (int cell = 2; cell < GRID_CELL_COUNT + 2; cell++) {
        grid->starts[cell] += grid->starts[cell - 1];
    }
    for (uint32_t i = 0; i < fish_list->count; i++) {
        const CellRange cells = grid->bodies[i].cells;
        for (int row = cells.top; row <= cells.bottom; row++) {
            for (int column = cells.left; column <= cells.right; column++) {
                grid->entries[grid->starts[row * GRID_COLUMNS + column + 1]++] = i;
            }
        }
    }
}

/* When a point that goes from `start` by `move` first comes within `radius` of the origin. */
static float first_within(Vec2 start, Vec2 move, float radius)
{
    /* This solves |start + share * move| = radius, in the form that stays exact for a short
     * move. */
    const float outside = vec2_dot(start, start) - radius * radius;
    const float closing = -vec2_dot(start, move);
    if (outside <= 0) {
        return 0;
    }
    const float room = closing * closing - vec2_dot(move, move) * outside;
    if (closing <= 0 || room < 0) {
        return NO_TOUCH;
    }
    const float share = outside / (closing + sqrtf(room));
    return share <= 1 ? share : NO_TOUCH;
}

float fish_meets(const FishingRules *rules, const Fish *fish, const Probe *probe)
{
    /* The probe is taken into the fish's frame, which is cheaper than turning each circle. */
    float scale = 1;
    const Hitbox *hitbox = fish_hitbox(rules, fish, &scale);
    const Vec2 back = {fish->heading.x / scale, -fish->heading.y / scale};
    /* For a flying probe, only its move relative to the fish counts. */
    const Vec2 from = probe->flying ? vec2_add(probe->from, fish->velocity) : probe->from;
    const Vec2 start = vec2_turn(vec2_subtract(from, fish->pose.at), back);
    const Vec2 move = vec2_turn(vec2_subtract(probe->to, from), back);
    const float radius = probe->radius / scale;
    float first = NO_TOUCH;
    for (uint32_t i = 0; i < hitbox->count && first > 0; i++) {
        const Circle *circle = &hitbox->circles[i];
        float share = first_within(vec2_subtract(start, circle->at), move, circle->radius + radius);
        first = share < first ? share : first;
    }
    return first;
}

/* Goes through the fish that the probe touches, each once. With no `found`, it stops as soon as no
 * touch can be earlier. */
static float search(const FishGrid *grid, const Probe *probe, uint32_t *found, uint32_t *count)
{
    const CellRange cells = cells_round(probe->from, probe->to, probe->radius);
    const Vec2 middle = vec2_mix(probe->from, probe->to, 0.5F);
    const float reach = probe->radius + vec2_length(vec2_subtract(probe->to, middle));
    float first = NO_TOUCH;
    for (int row = cells.top; row <= cells.bottom; row++) {
        for (int column = cells.left; column <= cells.right; column++) {
            const uint32_t *starts = &grid->starts[row * GRID_COLUMNS + column];
            for (uint32_t entry = starts[0]; entry < starts[1]; entry++) {
                const uint32_t index = grid->entries[entry];
                const Body *body = &grid->bodies[index];
                const Vec2 apart = vec2_subtract(body->at, middle);
                /* A fish that shares several cells with the probe counts in the first. */
                if (vec2_dot(apart, apart) > (reach + body->radius) * (reach + body->radius) ||
                    (column > cells.left && column > body->cells.left) ||
                    (row > cells.top && row > body->cells.top)) {
                    continue;
                }
                const Fish *fish = &grid->fish_list->items[index];
                float share = fish->hit_points > 0 && !fish->gone
                                  ? fish_meets(grid->fish_list->rules, fish, probe)
                                  : NO_TOUCH;
                if (found && share != NO_TOUCH) {
                    found[(*count)++] = index;
                } else if (share == 0) {
                    return 0;
                }
                first = share < first ? share : first;
            }
        }
    }
    return first;
}

float grid_first_touch(const FishGrid *grid, const Probe *probe)
{
    return search(grid, probe, NULL, NULL);
}

uint32_t grid_find(FishGrid *grid, const Probe *probe)
{
    uint32_t count = 0;
    search(grid, probe, grid->found, &count);
    return count;
}
