/* The parts that games with lanes share, driven by hand. */
#include "app/games/shared/lanes.h"
#include "app/games/shared/offer.h"
#include "app/games/shared/ranking.h"
#include "app/games/shared/table.h"
#include "tests/support/test.h"

typedef struct Table {
    Lanes lanes;
    TickInput input;
    uint32_t bought[SEAT_LIMIT];
} Table;

static void run(Table *table, uint32_t ticks)
{
    static GameEvents events;
    for (; ticks > 0; ticks--) {
        events.count = 0;
        lanes_tick(&table->lanes, &table->input, &events);
        for (uint32_t i = 0; i < events.count; i++) {
            Purse *purse = &table->input.seats[events.items[i].seat].purse;
            assert_int_equal(events.items[i].kind, GAME_BUY);
            table->bought[events.items[i].seat]++;
            *purse = (Purse){.playing = true, .credits = purse->credits - 1};
        }
    }
}

static void join(Table *table, uint8_t seat)
{
    table->input.seats[seat] = (SeatInput){.held = BUTTON_FIRE, .purse.credits = 2};
    run(table, 3);
    table->input.seats[seat].held = 0;
}

static void leave(Table *table, uint8_t seat)
{
    table->input.seats[seat].purse.playing = false;
    lanes_release(&table->lanes,
                  (uint8_t)(lanes_of_seat(&table->lanes, seat) - table->lanes.items));
    run(table, 1);
}

static float half_breadth(const Lane *lane)
{
    return lane->scale * (fabsf(sinf(lane->pose.angle)) > 0.5F ? LANE_HEIGHT : LANE_WIDTH) / 2;
}

static void check_layout(const Lanes *lanes)
{
    for (const Lane *lane = lanes->items; lane < lanes->items + lanes->count; lane++) {
        const Pose seat = table_pose(lanes->seat_count, lane->seat);
        assert_int_equal(lane->state, LANE_TAKEN);
        assert_near(angle_wrap(lane->pose.angle - seat.angle), 0, 1e-4);
        assert_true(fabsf(lane->pose.at.x - STAGE_CENTRE.x) + half_breadth(lane) <= STAGE_CENTRE.x);
        if (seat.at.y == STAGE_CENTRE.y) {
            assert_int_equal(lane->slot, seat.at.x > 0 ? 3 : 0);
        }
        for (const Lane *other = lanes->items; other < lane; other++) {
            assert_true(fabsf(lane->pose.at.x - other->pose.at.x) >=
                        half_breadth(lane) + half_breadth(other));
        }
    }
}

static void any_seats_get_lanes_that_face_them_and_do_not_overlap(void **state)
{
    (void)state;
    Random random = random_seeded(1, 0);
    for (uint8_t seats = 1; seats <= SEAT_LIMIT; seats++) {
        for (int trial = 0; table_has_layout(seats) && trial < 40; trial++) {
            Table table = {.lanes = lanes_new(seats, 4, LANE_SHAPE_FULL)};
            for (uint8_t joined = 0; joined < table.lanes.count;) {
                const uint8_t seat = (uint8_t)random_below(&random, seats);
                if (!lanes_of_seat(&table.lanes, seat)) {
                    join(&table, seat);
                    joined++;
                }
            }
            run(&table, 2 * TICKS_PER_SECOND);
            check_layout(&table.lanes);
        }
    }
}

/* Half of what the lane covers, along the stage's own axes. */
static Vec2 half_size(const Lanes *lanes, const Lane *lane)
{
    const LaneShape shape = lane->rest.is_compact ? lanes->shape : LANE_SHAPE_FULL;
    const bool is_sideways = fabsf(sinf(lane->pose.angle)) > 0.5F;
    return vec2_scale(is_sideways ? (Vec2){shape.height, shape.width}
                                  : (Vec2){shape.width, shape.height},
                      lane->scale / 2);
}

/* Returns the least scale of a lane in play. */
static float check_own_lanes(const Lanes *lanes)
{
    float least = 1;
    for (uint8_t seat = 0; seat < lanes->count; seat++) {
        const Lane *lane = &lanes->items[seat];
        const Pose pose = table_pose(lanes->seat_count, seat);
        const Vec2 half = half_size(lanes, lane);
        const Vec2 ahead = vec2_subtract(pose_place(pose, (Vec2){0, -80}), lane->pose.at);
        least = lane->state == LANE_TAKEN ? fminf(least, lane->scale) : least;
        assert_near(angle_wrap(lane->pose.angle - pose.angle), 0, 1e-4);
        assert_true(!lane_shows(lane) ||
                    (fabsf(ahead.x) <= half.x + 5 && fabsf(ahead.y) <= half.y + 5));
        assert_true(fabsf(lane->pose.at.x - STAGE_CENTRE.x) + half.x <= STAGE_CENTRE.x);
        assert_true(fabsf(lane->pose.at.y - STAGE_CENTRE.y) + half.y <= STAGE_CENTRE.y);
        for (const Lane *other = lanes->items; other < lane; other++) {
            const Vec2 apart = vec2_subtract(lane->pose.at, other->pose.at);
            const Vec2 room = vec2_add(half, half_size(lanes, other));
            assert_true(!lane_shows(lane) || !lane_shows(other) || fabsf(apart.x) >= room.x ||
                        fabsf(apart.y) >= room.y);
        }
    }
    return least;
}

static void whoever_plays_each_has_a_lane_in_front_at_once_and_it_grows_when_few_do(void **state)
{
    (void)state;
    static const float LEAST_AT_FULL_TABLE[SEAT_LIMIT + 1] = {
        [1] = 1, [2] = 1, [3] = 1, [4] = 0.85F, [6] = 0.62F, [8] = 0.48F, [10] = 0.48F};
    for (uint8_t seats = 1; seats <= SEAT_LIMIT; seats++) {
        for (unsigned playing = 1; table_has_layout(seats) && playing < 1U << seats; playing++) {
            Table table = {.lanes = lanes_new(seats, LANE_LIMIT, (LaneShape){440, 720})};
            for (uint8_t seat = 0; seat < seats; seat++) {
                table.input.seats[seat] =
                    (SeatInput){.held = playing >> seat & 1 ? BUTTON_FIRE : 0, .purse.credits = 1};
            }
            run(&table, TICKS_PER_SECOND);
            for (uint8_t seat = 0; seat < seats; seat++) {
                assert_int_equal(lanes_index_of_seat(&table.lanes, seat),
                                 playing >> seat & 1 ? seat : NO_LANE);
            }
            const bool is_alone = (playing & (playing - 1)) == 0;
            const float least = check_own_lanes(&table.lanes);
            if (least < (is_alone ? 1 : LEAST_AT_FULL_TABLE[seats])) {
                fail_test("%u seats, of which %#x play: a lane has the scale %g", seats, playing,
                          least);
            }
        }
    }
}

static void six_lanes_at_ten_seats_lie_before_their_players_and_a_seventh_waits(void **state)
{
    (void)state;
    Table table = {.lanes = lanes_new(10, 6, LANE_SHAPE_FULL)};
    static const uint8_t ORDER[] = {9, 3, 8, 0, 6, 4, 1};
    for (size_t i = 0; i < sizeof ORDER; i++) {
        join(&table, ORDER[i]);
    }
    run(&table, 2 * TICKS_PER_SECOND);
    assert_int_equal(lanes_place_in_queue(&table.lanes, 1), 1);
    for (size_t i = 0; i + 1 < sizeof ORDER; i++) {
        const Lane *lane = lanes_of_seat(&table.lanes, ORDER[i]);
        const Vec2 away = vec2_subtract(lane->pose.at, table_pose(10, ORDER[i]).at);
        assert_true(lane->scale > 0.35F &&
                    vec2_length(away) < 100 + lane->scale * LANE_HEIGHT * 0.6F);
    }
}

static void in_a_row_a_card_stays_on_its_lane_until_another_player_takes_that(void **state)
{
    (void)state;
    static const uint8_t players[] = {0, 1, 6, 9};
    for (size_t i = 0; i < COUNT_OF(players); i++) {
        Table table = {.lanes = lanes_new(10, 4, LANE_SHAPE_FULL)};
        for (size_t joined = 0; joined < COUNT_OF(players); joined++) {
            join(&table, players[joined]);
        }
        const Lane *left = lanes_of_seat(&table.lanes, players[i]);
        leave(&table, players[i]);
        run(&table, TICKS_PER_SECOND);
        Pose pose;
        assert_true(lanes_place_card(&table.lanes, players[i], &pose));
        assert_near(pose.at.x, left->pose.at.x, 1);
        assert_near(angle_wrap(pose.angle - table_pose(10, players[i]).angle), 0, 1e-4);
        join(&table, 2);
        run(&table, TICKS_PER_SECOND);
        assert_false(lanes_place_card(&table.lanes, players[i], &pose));
    }
}

static void at_a_full_table_a_card_waits_for_its_lane_which_then_keeps_its_room(void **state)
{
    (void)state;
    Table table = {.lanes = lanes_new(10, LANE_LIMIT, (LaneShape){440, 720})};
    for (uint8_t seat = 0; seat < 10; seat++) {
        join(&table, seat);
    }
    const float neighbours_scale = table.lanes.items[0].rest.scale;
    Pose pose;
    assert_false(lanes_place_card(&table.lanes, 9, &pose));
    leave(&table, 9);
    run(&table, LANE_STAY_TICKS - TICKS_PER_SECOND);
    assert_true(lanes_place_card(&table.lanes, 9, &pose));
    assert_near(table.lanes.items[0].rest.scale, neighbours_scale, 0);
    run(&table, 2 * TICKS_PER_SECOND);
    assert_true(table.lanes.items[0].rest.scale > neighbours_scale);
}

static void those_who_wait_pay_nothing_and_are_called_in_turn(void **state)
{
    (void)state;
    Table table = {.lanes = lanes_new(10, 4, LANE_SHAPE_FULL)};
    static const uint8_t ORDER[] = {0, 1, 2, 3, 8, 5};
    for (size_t i = 0; i < sizeof ORDER; i++) {
        join(&table, ORDER[i]);
    }
    run(&table, 600 * TICKS_PER_SECOND);
    assert_int_equal(lanes_place_in_queue(&table.lanes, 8), 1);
    assert_int_equal(lanes_place_in_queue(&table.lanes, 5), 2);

    /* The first does not answer, and nobody can push in meanwhile. */
    leave(&table, 1);
    join(&table, 1);
    assert_int_equal(lanes_of_seat(&table.lanes, 8)->state, LANE_OFFERED);
    run(&table, LANE_OFFER_TICKS);
    assert_null(lanes_of_seat(&table.lanes, 8));
    assert_int_equal(table.bought[8] + table.bought[5], 0);

    join(&table, 5);
    assert_int_equal(lanes_of_seat(&table.lanes, 5)->state, LANE_TAKEN);
    assert_int_equal(table.bought[5], 1);
    assert_int_equal(lanes_place_in_queue(&table.lanes, 1), 1);
}

static void a_seat_with_no_credit_gets_nothing_and_one_in_play_is_not_charged(void **state)
{
    (void)state;
    Table table = {.lanes = lanes_new(2, 4, LANE_SHAPE_FULL)};
    table.input.seats[0].held = BUTTON_FIRE;
    table.input.seats[1] =
        (SeatInput){.held = BUTTON_FIRE, .purse = {.playing = true, .credits = 3}};
    run(&table, 10);
    assert_null(lanes_of_seat(&table.lanes, 0));
    assert_int_equal(lanes_of_seat(&table.lanes, 1)->state, LANE_TAKEN);
    assert_int_equal(table.bought[1], 0);
}

static uint32_t ticks_until_answer(ContinueOffer *offer, const SeatInput *input, uint32_t limit,
                                   GameEvents *events)
{
    uint32_t ticks = 0;
    for (; ticks < limit; ticks++) {
        events->count = 0;
        if (offer_tick(offer, 0, input, events) != OFFER_OPEN) {
            break;
        }
    }
    return ticks;
}

static void an_offer_ignores_a_late_shot_and_waits_for_coins_and_purchases(void **state)
{
    (void)state;
    static GameEvents events;
    ContinueOffer offer = offer_new();
    SeatInput input = {.held = BUTTON_FIRE, .purse = {.playing = true, .credits = 1}};
    ticks_until_answer(&offer, &input, OFFER_LOCKOUT_TICKS, &events);
    assert_int_equal(events.count, 0);
    input = (SeatInput){.purse = {.playing = true, .credits = 2}};
    assert_int_equal(ticks_until_answer(&offer, &input, 9999, &events), OFFER_TICKS - 1);

    offer = offer_new();
    input.held = BUTTON_FIRE;
    ticks_until_answer(&offer, &input, OFFER_LOCKOUT_TICKS + 1, &events);
    input.held = 0;
    assert_int_equal(ticks_until_answer(&offer, &input, 9999, &events), 9999);
    assert_int_equal(events.items[0].kind, GAME_BUY);
    input.purse.shots = 1;
    assert_int_equal(offer_tick(&offer, 0, &input, &events), OFFER_TAKEN);
}

static void the_ranking_keeps_the_best_and_its_bytes(void **state)
{
    (void)state;
    static const uint8_t GOLDEN[1 + RANKING_SIZE * 9] = {1, 0x39, 0x30, 0, 0, 7, 0,   'A', 'B', '9',
                                                         5, 0,    0,    0, 0, 0, 'Z', '-', 'Z'};
    Ranking ranking = {0};
    assert_int_equal(ranking_add(&ranking, (Rank){0, 0, "NIL"}), 0);
    assert_int_equal(ranking_add(&ranking, (Rank){5, 0, "Z-Z"}), 1);
    assert_int_equal(ranking_add(&ranking, (Rank){12345, 7, "AB9"}), 1);
    uint8_t bytes[GAME_SAVE_LIMIT];
    ByteWriter writer = bytes_writer(bytes, sizeof bytes);
    ranking_write(&ranking, &writer);
    assert_int_equal(writer.at, sizeof GOLDEN);
    assert_memory_equal(bytes, GOLDEN, sizeof GOLDEN);

    ranking = ranking_read(&(ByteReader){.data = GOLDEN, .size = sizeof GOLDEN});
    assert_string_equal(ranking.places[0].initials, "AB9");
    assert_int_equal(ranking.places[0].feat, 7);
    for (uint32_t place = 3; place <= RANKING_SIZE + 1; place++) {
        assert_int_equal(ranking_add(&ranking, (Rank){5, 0, "TIE"}), place % (RANKING_SIZE + 1));
    }
    assert_int_equal(ranking_read(&(ByteReader){.data = GOLDEN, .size = 30}).places[0].score, 0);
}

static void initials_are_entered_by_stick(void **state)
{
    (void)state;
    static const uint8_t TAPS[] = {BUTTON_RIGHT, BUTTON_FIRE, BUTTON_POWER, BUTTON_DOWN,
                                   BUTTON_FIRE,  BUTTON_LEFT, BUTTON_FIRE,  BUTTON_FIRE};
    Initials initials = initials_new();
    for (size_t i = 0; i < sizeof TAPS; i++) {
        for (int tick = 0; tick < TICKS_PER_SECOND / 2; tick++) {
            assert_int_equal(initials_tick(&initials, &(SeatInput){0}), INITIALS_WAITING);
        }
        initials_tick(&initials, &(SeatInput){.held = TAPS[i], .pressed = TAPS[i]});
    }
    assert_int_equal(initials_tick(&initials, &(SeatInput){0}), INITIALS_DONE);
    assert_string_equal(initials.text, "C-A");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_seats_get_lanes_that_face_them_and_do_not_overlap),
        cmocka_unit_test(whoever_plays_each_has_a_lane_in_front_at_once_and_it_grows_when_few_do),
        cmocka_unit_test(six_lanes_at_ten_seats_lie_before_their_players_and_a_seventh_waits),
        cmocka_unit_test(in_a_row_a_card_stays_on_its_lane_until_another_player_takes_that),
        cmocka_unit_test(at_a_full_table_a_card_waits_for_its_lane_which_then_keeps_its_room),
        cmocka_unit_test(those_who_wait_pay_nothing_and_are_called_in_turn),
        cmocka_unit_test(a_seat_with_no_credit_gets_nothing_and_one_in_play_is_not_charged),
        cmocka_unit_test(an_offer_ignores_a_late_shot_and_waits_for_coins_and_purchases),
        cmocka_unit_test(the_ranking_keeps_the_best_and_its_bytes),
        cmocka_unit_test(initials_are_entered_by_stick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
