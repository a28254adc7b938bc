#include "app/games/shared/table.h"

#include <assert.h>

enum { SIDE_COUNT = 4 };

typedef struct SeatLayout {
    uint8_t seats[SIDE_COUNT]; /* at the bottom, right, top and left */
    float spacing;             /* between neighbours on one side */
} SeatLayout;

/* Up to three sit side by side, so that an upright screen serves too. */
static const SeatLayout LAYOUTS[SEAT_LIMIT + 1] = {
    [1] = {{1, 0, 0, 0}, 0},    [2] = {{2, 0, 0, 0}, 800}, [3] = {{3, 0, 0, 0}, 580},
    [4] = {{2, 0, 2, 0}, 800},  [6] = {{3, 0, 3, 0}, 580}, [8] = {{3, 1, 3, 1}, 540},
    [10] = {{4, 1, 4, 1}, 440},
};

typedef struct TableSide {
    Pose middle;
    Vec2 rightwards; /* spelled out, so that seats lie on whole pixels */
} TableSide;

static const TableSide SIDES[SIDE_COUNT] = {
    {{{STAGE_WIDTH / 2.0F, STAGE_HEIGHT}, 0}, {1, 0}},
    {{{STAGE_WIDTH, STAGE_HEIGHT / 2.0F}, -PI / 2}, {0, -1}},
    {{{STAGE_WIDTH / 2.0F, 0}, PI}, {-1, 0}},
    {{{0, STAGE_HEIGHT / 2.0F}, PI / 2}, {0, 1}},
};

bool table_has_layout(uint32_t seat_count)
{
    return seat_count <= SEAT_LIMIT && LAYOUTS[seat_count].seats[0] > 0;
}

bool table_check(uint32_t seat_count, Error *error)
{
    return table_has_layout(seat_count) ||
           error_set(error, "there is no layout for %u seats", seat_count);
}

Pose table_pose(uint8_t seat_count, uint8_t seat)
{
    assert(table_has_layout(seat_count) && seat < seat_count);
    const SeatLayout *layout = &LAYOUTS[seat_count];
    /* Walk round the sides to the seat's own, and centre that side's seats on its middle. */
    int side = 0;
    int place = seat;
    while (side < SIDE_COUNT - 1 && place >= layout->seats[side]) {
        place -= layout->seats[side++];
    }
    float along = ((float)place - (float)(layout->seats[side] - 1) / 2) * layout->spacing;
    Pose pose = SIDES[side].middle;
    pose.at = vec2_add(pose.at, vec2_scale(SIDES[side].rightwards, along));
    return pose;
}

float table_pan(uint8_t seat_count, uint8_t seat)
{
    return table_pose(seat_count, seat).at.x / (STAGE_WIDTH / 2.0F) - 1;
}
