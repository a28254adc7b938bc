/* What tells a player how they are doing: numbers, big wins, the lesson and the offer to continue.
 */
#include "app/games/fishing/draw.h"
#include "app/games/fishing/nearly_won.h"
#include "tests/app/games/fishing_simulation.h"

enum { SEAT = 1, SECOND = TICKS_PER_SECOND };

typedef struct Bounds {
    Vec2 low;
    Vec2 high;
} Bounds;

/* Of the numerals as they are really drawn. */
static Bounds bounds_of(const GameSim *sim, const Popup *popup)
{
    DrawList *list = draw_list_new(16);
    draw_points(rules_of(sim)->art.numerals, popup->points, placed_on(popup->pose, popup->scale),
                list);
    Bounds bounds = {popup->pose.at, popup->pose.at};
    for (const DrawItem *item = draw_list_items(list);
         item < draw_list_items(list) + draw_list_count(list); item++) {
        const Vec2 far = vec2_add(item->origin, vec2_add(vec2_scale(item->across, item->size.x),
                                                         vec2_scale(item->down, item->size.y)));
        bounds.low = (Vec2){fminf(bounds.low.x, fminf(far.x, item->origin.x)),
                            fminf(bounds.low.y, fminf(far.y, item->origin.y))};
        bounds.high = (Vec2){fmaxf(bounds.high.x, fmaxf(far.x, item->origin.x)),
                             fmaxf(bounds.high.y, fmaxf(far.y, item->origin.y))};
    }
    draw_list_free(list);
    return bounds;
}

static void numbers_never_overlap_at_a_full_table(void **state)
{
    GameSim sim = open_fishing(state, 10, 1, 0);
    game_sim_seat_bots(&sim, 10);
    const Popup *popups = presentation_of(&sim)->popups.items;
    size_t most = 0;
    for (int tick = 0; tick < 150 * SECOND; tick += 4) {
        game_sim_run(&sim, 4);
        Bounds shown[POPUP_LIMIT];
        size_t count = 0;
        for (const Popup *popup = popups; popup < popups + POPUP_LIMIT; popup++) {
            if (popup->timer == 0) {
                continue;
            }
            const Bounds own = bounds_of(&sim, popup);
            assert_true(own.high.x - own.low.x > 15 && own.high.y - own.low.y > 15);
            for (const Bounds *other = shown; other < shown + count; other++) {
                assert_false(own.low.x < other->high.x && other->low.x < own.high.x &&
                             own.low.y < other->high.y && other->low.y < own.high.y);
            }
            shown[count++] = own;
        }
        most = count > most ? count : most;
    }
    assert_true(most >= 10);
    game_sim_close(&sim);
}

static void a_big_win_rolls_up_through_its_tiers_and_then_goes(void **state)
{
    (void)state;
    const WinTiers tiers = {.big = 100, .huge = 300, .mega = 900};
    const struct {
        uint32_t parts[2];
        uint32_t tier;
    } wins[] = {{{60, 39}, 0}, {{60, 40}, 1}, {{299, 1}, 2}, {{50, 2000}, 3}};
    for (size_t i = 0; i < COUNT_OF(wins); i++) {
        BigWin win = {0};
        uint32_t new_tiers = 0;
        uint32_t rolls = 0;
        uint32_t highest = 0;
        big_win_add(&win, wins[i].parts[0]);
        big_win_add(&win, wins[i].parts[1]);
        for (int tick = 0; tick < 5 * SECOND; tick++) {
            const BigWinStep step = big_win_tick(&win, &tiers);
            new_tiers += step == BIG_WIN_NEW_TIER;
            rolls += step == BIG_WIN_ROLLS;
            highest = win.shown > highest ? win.shown : highest;
        }
        assert_int_equal(new_tiers, wins[i].tier);
        assert_int_equal(highest, wins[i].tier ? wins[i].parts[0] + wins[i].parts[1] : 0);
        assert_int_equal(rolls > SECOND / 3, wins[i].tier > 0);
        assert_int_equal(win.points, 0);
    }
}

/* Which frames of the sprite are drawn within a second, as bits. */
static unsigned frames_seen(GameSim *sim, const Sprite *sprite)
{
    unsigned seen = 0;
    for (int tick = 0; tick < SECOND; tick += 5) {
        game_sim_run(sim, 5);
        DrawList *list = draw_list_new(8192);
        fishing_game.draw(sim->game, list);
        for (uint32_t i = 0; i < draw_list_count(list); i++) {
            for (uint32_t frame = 0; frame < sprite->frame_count; frame++) {
                seen |= (unsigned)(draw_list_items(list)[i].frame == &sprite->frames[frame])
                        << frame;
            }
        }
        draw_list_free(list);
    }
    return seen;
}

static void the_lesson_leans_the_stick_to_the_mark_then_presses_fire_and_ends(void **state)
{
    enum { LEFT = 1, REST = 2, UP = 1, PRESSED = 2 };
    GameSim sim = open_fishing(state, 6, 1, 0);
    const FishingArt *art = &rules_of(&sim)->art;
    clear_the_water(&sim);
    add_still_fish(&sim, "crab", 700, 600);
    give_shots(&sim, SEAT, 100);
    assert_int_equal(frames_seen(&sim, art->stick), LEFT | REST);
    assert_int_equal(frames_seen(&sim, art->button), UP);
    point_at(&sim, SEAT, (Vec2){700, 600});
    assert_int_equal(frames_seen(&sim, art->stick), REST);
    assert_int_equal(frames_seen(&sim, art->button), UP | PRESSED);
    game_sim_run(&sim, 6 * SECOND);
    assert_int_equal(frames_seen(&sim, art->stick), 0);
    game_sim_close(&sim);
}

static void the_offer_names_what_is_nearest(void **state)
{
    GameSim sim = open_fishing(state, 6, 1, 0);
    FishingWorld *world = world_of(&sim);
    FishingPlayer *player = &world->players[SEAT];
    clear_the_water(&sim);
    rules_of(&sim)->missions[0] = (Mission){.kind = MISSION_SMALL, .count = 10, .points = 1};
    player->purse.score = 270;
    assert_int_equal(nearly_won(world, player, 100).prospect, PROSPECT_TICKET);
    assert_int_equal(nearly_won(world, player, 100).left, 30);
    assert_int_equal(nearly_won(world, player, 0).prospect, PROSPECT_MISSION);
    player->mission.progress = 6;
    assert_int_equal(nearly_won(world, player, 100).left, 4);
    player->game_points = 900;
    world->records.today.ranking.places[0].score = 1000;
    assert_int_equal(nearly_won(world, player, 100).left, 101);
    Fish *boss = add_still_fish(&sim, "shark", 960, 540);
    assert_int_equal(nearly_won(world, player, 100).prospect, PROSPECT_RECORD);
    damage_fish(&world->sea, boss, SEAT, boss->hit_points - 1, &world->events);
    assert_int_equal(nearly_won(world, player, 100).prospect, PROSPECT_BOSS);
    assert_int_equal(nearly_won(world, player, 100).left, 1);
    game_sim_close(&sim);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_never_overlap_at_a_full_table),
        cmocka_unit_test(a_big_win_rolls_up_through_its_tiers_and_then_goes),
        cmocka_unit_test(the_lesson_leans_the_stick_to_the_mark_then_presses_fire_and_ends),
        cmocka_unit_test(the_offer_names_what_is_nearest),
    };
    return cmocka_run_group_tests(tests, load_fishing, game_sim_unload);
}
