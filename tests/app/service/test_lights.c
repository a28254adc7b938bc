/* The table's lights, from a game's cue to the simulated board. */
#include "app/cabinet/lights.h"
#include "tests/app/service/operator.h"

static const SeatLights *lights_at(const CabinetFixture *fixture, uint8_t seat)
{
    return &fixture->cabinet.view.panel_lights->table.seats[seat];
}

static unsigned buttons_lit_in(CabinetFixture *fixture, uint8_t seat, unsigned ticks)
{
    unsigned buttons = 0;
    for (; ticks > 0; ticks--) {
        fixture_run(fixture, 1);
        buttons |= lights_at(fixture, seat)->buttons;
    }
    return buttons;
}

static void each_game_lights_the_seat_that_plays(void **state)
{
    (void)state;
    const char *const games[] = {"fishing", "bubbles", "ski"};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        CabinetFixture *fixture = operator_arrive(games[i], games[i]);
        const SeatShow *shows = fixture->cabinet.light_show.seats;
        assert_int_equal(buttons_lit_in(fixture, 0, 120), LIT_BUTTONS);
        operator_drop_coins(fixture, 0, 1);
        fixture_run(fixture, 30);
        assert_int_equal(shows[0].cue.pattern, LIGHT_FILL);
        assert_int_equal(buttons_lit_in(fixture, 0, 120), BUTTON_FIRE);
        for (int presses = 0; shows[0].age > 60; presses++) {
            assert_true(presses < 100);
            operator_tap(fixture, BUTTON_FIRE, 1);
        }
        fixture_run(fixture, 30);
        assert_int_equal(lights_at(fixture, 0)->buttons & ~BUTTON_COLLECT,
                         BUTTON_FIRE | BUTTON_POWER);
        assert_int_equal(shows[1].cue.pattern, LIGHT_NONE);
        operator_flip_test_switch(fixture);
        fixture_run(fixture, 10);
        assert_int_equal(buttons_lit_in(fixture, 0, 60), 0);
        fixture_free(fixture);
    }
}

/* A flash is a rise and a fall of a tenth of the greatest light. */
static void no_storm_of_cues_flashes_three_times_a_second(void **state)
{
    (void)state;
    static Alarms alarms;
    static GameEvents events;
    const TickInput tick = {.seats[0].purse.playing = true};
    for (LightPattern pattern = LIGHT_FADE; pattern < LIGHT_PATTERN_COUNT; pattern++) {
        LightShow show = {0};
        events.count = 0;
        game_light(&events, 0, (LightCue){pattern, .rgb = 0xFFFFFF, .ticks = 12});
        unsigned flashes = 0;
        int extreme = 0;
        int way = 1;
        for (int ticks = 0; ticks < 10 * TICKS_PER_SECOND; ticks++) {
            const TableLights table =
                light_show_tick(&show, &(LightInput){1, &tick, &events, .alarms = &alarms,
                                                     .looks = &BUILT_IN_LOOKS});
            const int change = seat_lights_at(&table.seats[0], 100)->green - extreme;
            if (change * way < -25) {
                way = -way;
                flashes += way < 0;
            }
            extreme += change * way > 0 ? change : 0;
        }
        assert_in_range(flashes, 15, 25);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_game_lights_the_seat_that_plays),
        cmocka_unit_test(no_storm_of_cues_flashes_three_times_a_second),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
