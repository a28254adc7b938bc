#include "app/games/shared/lanes.h"

#include <stdlib.h>
#include <string.h>

#include "app/games/shared/table.h"

enum {
    LANE_GAP = 8,
    END_MARGIN = 68, /* room for the panel of a seat at the table's end */
};

/* The share of its remaining way that a lane slides in a tick. */
static const float GLIDE = 0.16F;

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
    return lanes->seat_count >= LANE_LIMIT && lane->slot % 2 == 1 ? PI : 0;
}

/* How much of the stage's width the lane takes. */
static float breadth(const Lanes *lanes, const Lane *lane)
{
    const bool sideways = lane->state != LANE_FREE && is_at_end(seat_pose(lanes, lane));
    return (sideways ? LANE_HEIGHT : LANE_WIDTH) + LANE_GAP;
}

/* The lane as it will be when it has come to rest. */
static Lane at_rest(const Lanes *lanes, const Lane *lane)
{
    Lane rest = *lane;
    rest.pose = (Pose){STAGE_CENTRE, facing(lanes, lane)};
    rest.scale = 1;
    /* Up to three seats sit side by side, and each lane lies before one of them. */
    if (lanes->count < LANE_LIMIT) {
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

/* It snaps when it is `near`, so that a lane at rest lies on whole pixels and draws fast. */
static float glide(float from, float to, float near)
{
    return fabsf(to - from) < near ? to : mix(from, to, GLIDE);
}

static void move(const Lanes *lanes, Lane *lane)
{
    const Lane rest = at_rest(lanes, lane);
    const float turn = angle_wrap(rest.pose.angle - lane->pose.angle);
    lane->pose.at.x = glide(lane->pose.at.x, rest.pose.at.x, 0.5F);
    /* It turns the short way round. */
    lane->pose.angle = glide(rest.pose.angle - turn, rest.pose.angle, 0.002F);
    /* It draws in as it turns, so as not to sweep over its neighbours. */
    lane->scale = glide(lane->scale, rest.scale / (1 + fabsf(turn)), 0.002F);
}

Lanes lanes_new(uint8_t seat_count)
{
    Lanes lanes = {.seat_count = seat_count,
                   .count = seat_count < LANE_LIMIT ? seat_count : LANE_LIMIT};
    for (uint8_t i = 0; i < lanes.count; i++) {
        lanes.items[i].slot = i;
    }
    for (uint8_t i = 0; i < lanes.count; i++) {
        lanes.items[i] = at_rest(&lanes, &lanes.items[i]);
    }
    return lanes;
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

/* Tries every order of the lanes, and takes the cheapest. */
static void rearrange(Lanes *lanes)
{
    uint8_t best[LANE_LIMIT] = {0};
    float least = INFINITY;
    /* Two bits of `code` are each lane's slot. It is an order if every slot is used. */
    for (unsigned code = 0; code < 1U << 2 * lanes->count; code++) {
        uint8_t slots[LANE_LIMIT] = {0};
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

static Lane *nearest_free(Lanes *lanes, uint8_t seat)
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

/* Offers the free lanes to the queue, from its head, and closes it up. */
static void serve_queue(Lanes *lanes, const TickInput *input)
{
    uint8_t kept = 0;
    for (uint8_t i = 0; i < lanes->waiting; i++) {
        const uint8_t seat = lanes->queue[i];
        const Purse *purse = &input->seats[seat].purse;
        Lane *lane = nearest_free(lanes, seat);
        /* A seat that has nothing to pay with any more leaves the queue. */
        if (!purse_has_credit(purse) && !purse->playing) {
            continue;
        }
        if (lane) {
            lane->state = LANE_OFFERED;
            lane->seat = seat;
            lane->ticks = 0;
            rearrange(lanes);
        } else {
            lanes->queue[kept++] = seat;
        }
    }
    lanes->waiting = kept;
}

static bool asks(const SeatInput *input)
{
    return (input->held | input->pressed) & BUTTON_FIRE;
}

/* For a lane that is offered or being bought. The purchase is asked for on every tick until the
 * purse shows it; the lane comes free if the credit goes or the offer runs out. */
static void sell(Lane *lane, const SeatInput *input, GameEvents *to_cabinet)
{
    if (input->purse.playing) {
        lane->state = LANE_TAKEN;
    } else if (purse_has_credit(&input->purse) && (lane->state == LANE_BUYING || asks(input))) {
        lane->state = LANE_BUYING;
        game_ask(to_cabinet, GAME_BUY, lane->seat, 0);
    } else if (lane->state == LANE_BUYING || ++lane->ticks >= LANE_OFFER_TICKS) {
        lane->state = LANE_FREE;
    }
}

void lanes_tick(Lanes *lanes, const TickInput *input, GameEvents *to_cabinet)
{
    for (uint8_t seat = 0; seat < lanes->seat_count; seat++) {
        const SeatInput *player = &input->seats[seat];
        /* A seat that is playing with no lane, as after a reload, has paid already. */
        const bool wants =
            player->purse.playing || (asks(player) && purse_has_credit(&player->purse));
        if (wants && !lanes_of_seat(lanes, seat) && lanes_place_in_queue(lanes, seat) == 0) {
            lanes->queue[lanes->waiting++] = seat;
        }
    }
    serve_queue(lanes, input);
    for (Lane *lane = lanes->items; lane < lanes->items + lanes->count; lane++) {
        if (lane->state == LANE_OFFERED || lane->state == LANE_BUYING) {
            sell(lane, &input->seats[lane->seat], to_cabinet);
        }
        move(lanes, lane);
    }
}

void lanes_release(Lanes *lanes, uint8_t lane)
{
    lanes->items[lane].state = LANE_FREE;
}

const Lane *lanes_of_seat(const Lanes *lanes, uint8_t seat)
{
    for (const Lane *lane = lanes->items; lane < lanes->items + lanes->count; lane++) {
        if (lane->state != LANE_FREE && lane->seat == seat) {
            return lane;
        }
    }
    return NULL;
}

int lanes_index_of_seat(const Lanes *lanes, uint8_t seat)
{
    const Lane *lane = lanes_of_seat(lanes, seat);
    return lane ? (int)(lane - lanes->items) : NO_LANE;
}

uint8_t lanes_place_in_queue(const Lanes *lanes, uint8_t seat)
{
    const uint8_t *found = memchr(lanes->queue, seat, lanes->waiting);
    return found ? (uint8_t)(found - lanes->queue + 1) : 0;
}

void lanes_hash(const Lanes *lanes, Hash *hash)
{
    for (const Lane *lane = lanes->items; lane < lanes->items + lanes->count; lane++) {
        hash_add(hash, (uint64_t)lane->ticks << 16 | (uint64_t)lane->seat << 8 | lane->state);
    }
    hash_add_bytes(hash, (Bytes){lanes->queue, lanes->waiting});
}
