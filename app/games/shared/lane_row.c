#include "app/games/shared/lane_row.h"

#include <stdlib.h>
#include <string.h>

#include "app/games/shared/table.h"

enum {
    LANE_GAP = 8,
    END_MARGIN = 68, /* room for the panel of a seat at the table's end */
};

static Pose seat_pose(const Lanes *lanes, const Lane *lane)
{
    return table_pose(lanes->seat_count, lane->seat);
}

static bool is_at_end(Pose seat)
{
    return seat.at.x == 0 || seat.at.x == STAGE_WIDTH;
}

/* Free lanes face both long sides in turn, if both have seats. */
static float facing(const Lanes *lanes, const Lane *lane)
{
    if (lane->state != LANE_FREE) {
        return seat_pose(lanes, lane).angle;
    }
    return lanes->seat_count >= ROW_LANE_LIMIT && lane->slot % 2 == 1 ? PI : 0;
}

/* How much of the stage's width the lane takes. */
static float breadth(const Lanes *lanes, const Lane *lane)
{
    const bool sideways = lane->state != LANE_FREE && is_at_end(seat_pose(lanes, lane));
    return (sideways ? LANE_HEIGHT : LANE_WIDTH) + LANE_GAP;
}

static LanePlace at_rest(const Lanes *lanes, const Lane *lane)
{
    LanePlace rest = {{STAGE_CENTRE, facing(lanes, lane)}, .scale = 1};
    /* Up to three seats sit side by side, and each lane lies before one of them. */
    if (lanes->count < ROW_LANE_LIMIT) {
        rest.pose.at.x = table_pose(lanes->seat_count, lane->slot).at.x;
        return rest;
    }
    /* Four lanes share the width by their breadths, and all shrink if they do not fit. */
    const bool has_ends =
        is_at_end(table_pose(lanes->seat_count, (uint8_t)(lanes->seat_count - 1)));
    const float room = has_ends ? STAGE_WIDTH - 2 * END_MARGIN : STAGE_WIDTH;
    float total = 0;
    float before = 0;
    for (const Lane *other = lanes->items; other < lanes->items + lanes->count; other++) {
        total += breadth(lanes, other);
        before += other->slot < lane->slot ? breadth(lanes, other) : 0;
    }
    const float middle = (before + breadth(lanes, lane) / 2) / total - 0.5F;
    rest.pose.at.x = roundf(STAGE_CENTRE.x + middle * room);
    rest.scale = total - LANE_GAP <= room ? 1 : room / total;
    return rest;
}

void lane_row_lay_out(Lanes *lanes)
{
    for (Lane *lane = lanes->items; lane < lanes->items + lanes->count; lane++) {
        lane->rest = at_rest(lanes, lane);
    }
}

/* How badly `slots` suit the players. Squares keep the lanes in the order of their seats. */
static float arrangement_cost(const Lanes *lanes, const uint8_t *slots)
{
    float sum = 0;
    for (uint8_t i = 0; i < lanes->count; i++) {
        const Lane *lane = &lanes->items[i];
        const float x = ((float)slots[i] + 0.5F) / (float)lanes->count;
        if (lane->state != LANE_FREE) {
            const Pose seat = seat_pose(lanes, lane);
            const float off = x - seat.at.x / STAGE_WIDTH;
            /* A sideways lane is hard to read from afar, so its player's wish counts far more. */
            sum += off * off * (is_at_end(seat) ? 100.0F : 1.0F);
        }
        /* Nobody is moved for a small gain, or far if a shuffle will do. */
        const int steps = abs(slots[i] - lane->slot);
        sum += (float)(steps * steps + (steps > 0)) * (lane->state == LANE_TAKEN ? 0.03F : 0.0001F);
    }
    return sum;
}

void lane_row_rearrange(Lanes *lanes)
{
    uint8_t best[ROW_LANE_LIMIT] = {0};
    float least = INFINITY;
    /* Two bits of `code` are each lane's slot. It is an order if every slot is used. */
    for (unsigned code = 0; code < 1U << 2 * lanes->count; code++) {
        uint8_t slots[ROW_LANE_LIMIT] = {0};
        unsigned used = 0;
        for (uint8_t i = 0; i < lanes->count; i++) {
            slots[i] = code >> 2 * i & 3;
            used |= 1U << slots[i];
        }
        if (used == (1U << lanes->count) - 1 && arrangement_cost(lanes, slots) < least) {
            least = arrangement_cost(lanes, slots);
            memcpy(best, slots, sizeof best);
        }
    }
    for (uint8_t i = 0; i < lanes->count; i++) {
        lanes->items[i].slot = best[i];
    }
}

Lane *lane_row_nearest_free(Lanes *lanes, uint8_t seat)
{
    const float x = table_pose(lanes->seat_count, seat).at.x / STAGE_WIDTH * (float)lanes->count;
    Lane *best = NULL;
    for (Lane *lane = lanes->items; lane < lanes->items + lanes->count; lane++) {
        if (lane->state == LANE_FREE &&
            (!best || fabsf((float)lane->slot + 0.5F - x) < fabsf((float)best->slot + 0.5F - x))) {
            best = lane;
        }
    }
    return best;
}
