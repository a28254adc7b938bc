#include "app/games/shared/lanes.h"

#include <string.h>

#include "app/games/shared/lane_row.h"
#include "app/games/shared/lane_seats.h"
#include "app/games/shared/table.h"

/* The share of its remaining way that a lane slides in a tick. */
static const float GLIDE = 0.16F;

/* It snaps when it is `near`, so that a lane at rest lies on whole pixels and draws fast. */
static float glide(float from, float to, float near)
{
    return fabsf(to - from) < near ? to : mix(from, to, GLIDE);
}

static bool is_row(const Lanes *lanes)
{
    return lanes->most <= ROW_LANE_LIMIT;
}

static void move(Lane *lane)
{
    const LanePlace *rest = &lane->rest;
    const float turn = angle_wrap(rest->pose.angle - lane->pose.angle);
    lane->pose.at.x = glide(lane->pose.at.x, rest->pose.at.x, 0.5F);
    lane->pose.at.y = glide(lane->pose.at.y, rest->pose.at.y, 0.5F);
    /* It turns the short way round. */
    lane->pose.angle = glide(rest->pose.angle - turn, rest->pose.angle, 0.002F);
    /* It draws in as it turns, so as not to sweep over its neighbours. */
    lane->scale = glide(lane->scale, rest->scale / (1 + fabsf(turn)), 0.002F);
}

/* Works out where each lane is to lie, if the seats that have one have changed. */
static void lay_out(Lanes *lanes)
{
    uint16_t seated = 0;
    for (const Lane *lane = lanes->items; lane < lanes->items + lanes->count; lane++) {
        seated |=
            (uint16_t)(lane->state != LANE_FREE || lane->ticks_in_place ? 1U << lane->seat : 0);
    }
    if (is_row(lanes)) {
        lane_row_lay_out(lanes);
    } else if (seated != lanes->seated) {
        lane_seats_lay_out(lanes, seated);
    }
    lanes->seated = seated;
}

Lanes lanes_new(uint8_t seat_count, uint32_t most, LaneShape shape)
{
    Lanes lanes = {.seat_count = seat_count,
                   .most = (uint8_t)most,
                   .count = (uint8_t)(seat_count < most ? seat_count : most),
                   .shape = shape,
                   .seated = UINT16_MAX};
    for (uint8_t i = 0; i < lanes.count; i++) {
        lanes.items[i].slot = i;
    }
    lay_out(&lanes);
    for (Lane *lane = lanes.items; lane < lanes.items + lanes.count; lane++) {
        lane->pose = lane->rest.pose;
        lane->scale = lane->rest.scale;
    }
    return lanes;
}

/* The seat's own, where each has one. */
static Lane *free_lane_for(Lanes *lanes, uint8_t seat)
{
    if (is_row(lanes)) {
        return lane_row_nearest_free(lanes, seat);
    }
    for (uint8_t step = 0; step < lanes->count; step++) {
        Lane *lane = &lanes->items[(seat + step) % lanes->count];
        if (lane->state == LANE_FREE) {
            return lane;
        }
    }
    return NULL;
}

/* Offers the free lanes to the queue, from its head, and closes it up. */
static void serve_queue(Lanes *lanes, const TickInput *input)
{
    uint8_t kept = 0;
    for (uint8_t i = 0; i < lanes->waiting; i++) {
        const uint8_t seat = lanes->queue[i];
        const Purse *purse = &input->seats[seat].purse;
        Lane *lane = free_lane_for(lanes, seat);
        /* A seat that has nothing to pay with any more leaves the queue. */
        if (!purse_has_credit(purse) && !purse->playing) {
            continue;
        }
        if (lane) {
            lane->state = LANE_OFFERED;
            lane->seat = seat;
            lane->ticks = 0;
            if (is_row(lanes)) {
                lane_row_rearrange(lanes);
            }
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
    }
    for (Lane *lane = lanes->items; lane < lanes->items + lanes->count; lane++) {
        const bool stays = lane->state == LANE_FREE && !lanes_of_seat(lanes, lane->seat);
        lane->ticks_in_place = stays && lane->ticks_in_place > 0 ? lane->ticks_in_place - 1 : 0;
    }
    lay_out(lanes);
    for (Lane *lane = lanes->items; lane < lanes->items + lanes->count; lane++) {
        move(lane);
    }
}

void lanes_release(Lanes *lanes, uint8_t lane)
{
    Lane *released = &lanes->items[lane];
    released->state = LANE_FREE;
    released->ticks_in_place = !is_row(lanes) && released->seat == lane ? LANE_STAY_TICKS : 0;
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

static float half_height_of(const Lanes *lanes, const Lane *lane)
{
    return (lane->rest.is_compact ? lanes->shape.height : LANE_HEIGHT) * lane->scale / 2;
}

/* Half of the box on the stage that holds something of `half` at that angle. */
static Vec2 reach_of(Vec2 half, float angle)
{
    const Vec2 corner = pose_place((Pose){{0, 0}, angle}, half);
    return (Vec2){fabsf(corner.x), fabsf(corner.y)};
}

static bool card_covers_play(const Lanes *lanes, Pose card)
{
    const Vec2 half = reach_of(vec2_scale(SCORE_CARD_SIZE, 0.5F), card.angle);
    bool covers = false;
    for (const Lane *lane = lanes->items; lane < lanes->items + lanes->count; lane++) {
        const Vec2 size = {LANE_WIDTH * lane->scale / 2, half_height_of(lanes, lane)};
        const Vec2 reach = vec2_add(half, reach_of(size, lane->pose.angle));
        const Vec2 apart = vec2_subtract(lane->pose.at, card.at);
        covers |= lane->state != LANE_FREE && fabsf(apart.x) < reach.x && fabsf(apart.y) < reach.y;
    }
    return covers;
}

/* NULL unless the seat has had a lane of a row that others share, and nobody has had it since. */
static const Lane *lane_left_by(const Lanes *lanes, uint8_t seat)
{
    const bool is_shared = is_row(lanes) && lanes->count < lanes->seat_count;
    for (const Lane *lane = lanes->items; is_shared && lane < lanes->items + lanes->count; lane++) {
        if (lane->state == LANE_FREE && lane->seat == seat) {
            return lane;
        }
    }
    return NULL;
}

bool lanes_place_card(const Lanes *lanes, uint8_t seat, Pose *pose)
{
    /* From the seat's edge: to the card's middle, and to a lane's near end. */
    enum { DISTANCE = 284, LANE_DISTANCE = 70 };
    const Lane *own =
        lanes->items[seat].ticks_in_place > 0 ? &lanes->items[seat] : lanes_of_seat(lanes, seat);
    if (own) {
        const float down = half_height_of(lanes, own) + LANE_DISTANCE - DISTANCE;
        *pose = (Pose){pose_place(own->pose, (Vec2){0, down}), own->pose.angle};
        /* A compact lane has no room for it beside the game's own last words. */
        return own->state == LANE_FREE || !own->rest.is_compact;
    }
    const Lane *left = lane_left_by(lanes, seat);
    *pose = table_pose(lanes->seat_count, seat);
    pose->at = left ? left->pose.at : pose_place(*pose, (Vec2){0, -DISTANCE});
    return !card_covers_play(lanes, *pose);
}

void lanes_hash(const Lanes *lanes, Hash *hash)
{
    for (const Lane *lane = lanes->items; lane < lanes->items + lanes->count; lane++) {
        hash_add(hash, (uint64_t)lane->ticks << 16 | (uint64_t)lane->seat << 8 | lane->state);
    }
    hash_add_bytes(hash, (Bytes){lanes->queue, lanes->waiting});
}
