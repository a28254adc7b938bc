/* From a pin of the simulated IO board to each game's draw list, in one tick. */
#include "tests/app/cabinet/fixture.h"

#include "app/games/games.h"

static void act(CabinetFixture *fixture, SimAction action)
{
    sim_board_act(fixture->cabinet.hardware.simulators.io_board, action);
}

static CabinetFixture *begin_play(const GameType *type, const char *role)
{
    CabinetFixture *fixture = fixture_new(file_path("%s-%s", type->name, role).text, false);
    fixture->options.game = type;
    fixture_open(fixture);
    fixture_boot(fixture);
    act(fixture, (SimAction){SIM_PULSE, 0, 0, SIM_COIN_MS});
    /* A game may first ask how it is to be played, and count down. */
    for (int round = 0; round < 3; round++) {
        fixture_run(fixture, TICKS_PER_SECOND);
        act(fixture, (SimAction){SIM_PRESS, 0, BUTTON_FIRE, 40});
        act(fixture, (SimAction){SIM_RELEASE, 0, BUTTON_FIRE, 0});
    }
    fixture_run(fixture, 6 * TICKS_PER_SECOND);
    assert_true(cabinet_view(&fixture->cabinet)->game.is_played);
    return fixture;
}

/* Plays one tick. The sum changes when any item of its picture moves, turns or is another size. */
static double next_picture(CabinetFixture *fixture)
{
    fixture_run(fixture, 1);
    const GameView *game = &cabinet_view(&fixture->cabinet)->game;
    DrawList *list = draw_list_new(1 << 15);
    game->type->draw(game->game, list);
    double sum = 0;
    for (uint32_t i = 0; i < draw_list_count(list); i++) {
        const DrawItem *item = &draw_list_items(list)[i];
        const Vec2 corner = draw_item_point(item, item->size.x, item->size.y);
        sum += (double)corner.x + 3 * (double)corner.y;
    }
    draw_list_free(list);
    return sum;
}

static void the_stick_shows_in_the_very_next_picture(void **state)
{
    (void)state;
    for (size_t i = 0; i < games_count(); i++) {
        CabinetFixture *pushed = begin_play(games_at(i), "pushed");
        CabinetFixture *left_alone = begin_play(games_at(i), "left-alone");
        assert_true(next_picture(pushed) == next_picture(left_alone));
        act(pushed, (SimAction){SIM_PRESS, 0, BUTTON_RIGHT, 0});
        if (next_picture(pushed) == next_picture(left_alone)) {
            fail_test("%s does not show it", games_at(i)->name);
        }
        fixture_free(pushed);
        fixture_free(left_alone);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_stick_shows_in_the_very_next_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
