#include "app/games/shared/game.h"
#include "app/games/shared/looks.h"
#include "app/games/shared/table.h"
#include "tests/support/test.h"

static const uint8_t SEAT_COUNTS[] = {1, 2, 3, 4, 6, 8, 10};

static void sounds_never_crowd_out_money(void **state)
{
    (void)state;
    static GameEvents events;
    for (int i = 0; i < 2 * GAME_EVENT_LIMIT; i++) {
        game_events_add(&events, (GameEvent){.kind = GAME_SOUND});
    }
    game_events_add(&events, (GameEvent){.kind = GAME_SCORE, .amount = 7});
    assert_int_equal(events.count, GAME_EVENT_LIMIT / 2 + 1);
    assert_int_equal(events.items[events.count - 1].amount, 7);
}

static void only_the_listed_counts_have_layouts(void **state)
{
    (void)state;
    for (uint32_t count = 0; count < 256; count++) {
        assert_int_equal(table_has_layout(count),
                         memchr(SEAT_COUNTS, (int)count, sizeof SEAT_COUNTS) != NULL);
    }
}

static void seats_face_inwards_and_go_round_anticlockwise(void **state)
{
    (void)state;
    const Vec2 middle = {STAGE_WIDTH / 2.0F, STAGE_HEIGHT / 2.0F};
    for (size_t i = 0; i < COUNT_OF(SEAT_COUNTS); i++) {
        uint8_t count = SEAT_COUNTS[i];
        Pose first = table_pose(count, 0);
        assert_true(first.at.y == STAGE_HEIGHT && first.at.x <= middle.x && first.angle == 0);
        for (uint8_t seat = 0; seat < count; seat++) {
            Pose pose = table_pose(count, seat);
            Vec2 ahead = pose_place(pose, (Vec2){0, -100});
            assert_near(fminf(fminf(ahead.x, STAGE_WIDTH - ahead.x),
                              fminf(ahead.y, STAGE_HEIGHT - ahead.y)),
                        100, 0.01);
            assert_near(table_pan(count, seat), (pose.at.x - middle.x) / middle.x, 1e-6);
            if (seat > 0) {
                Vec2 from = vec2_subtract(table_pose(count, seat - 1).at, middle);
                Vec2 to = vec2_subtract(pose.at, middle);
                assert_true(from.x * to.y - from.y * to.x < 0);
                assert_true(vec2_length(vec2_subtract(to, from)) >= 430); /* a panel's width */
            }
        }
    }
    assert_true(table_pose(6, 2).at.y == STAGE_HEIGHT && table_pose(6, 3).at.y == 0);
}

static float colour_distance(Colour a, Colour b)
{
    Vec2 first = {(float)(a.red - b.red), (float)(a.green - b.green)};
    return vec2_length((Vec2){vec2_length(first), (float)(a.blue - b.blue)});
}

static void seat_colours_differ_from_each_other_and_from_gold(void **state)
{
    (void)state;
    for (uint8_t seat = 0; seat < (uint8_t)SEAT_LIMIT; seat++) {
        assert_true(colour_distance(BUILT_IN_LOOKS.seats[seat], COLOUR(0xFFC41E)) > 85);
        for (uint8_t other = 0; other < seat; other++) {
            assert_true(colour_distance(BUILT_IN_LOOKS.seats[seat], BUILT_IN_LOOKS.seats[other]) >
                        85);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sounds_never_crowd_out_money),
        cmocka_unit_test(only_the_listed_counts_have_layouts),
        cmocka_unit_test(seats_face_inwards_and_go_round_anticlockwise),
        cmocka_unit_test(seat_colours_differ_from_each_other_and_from_gold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
