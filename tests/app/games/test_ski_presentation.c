/* What the players see and hear. `test_ski_presentation DIR` also saves a picture of each screen.
 */
#include "common/gfx/raster/raster.h"
#include "tests/app/games/ski_simulation.h"

static const char *picture_folder;

static DrawList *draw(const GameSim *sim)
{
    DrawList *list = draw_list_new(4096);
    ski_game.draw(sim->game, list);
    assert_int_equal(draw_list_dropped(list), 0);
    return list;
}

/* The last item that shows one of the sprite's frames; the test fails if there is none. */
static const DrawItem *find(const DrawList *list, const Sprite *sprite)
{
    for (const DrawItem *item = draw_list_items(list) + draw_list_count(list);
         item-- > draw_list_items(list);) {
        for (uint32_t frame = 0; frame < sprite->frame_count; frame++) {
            if (item->frame == &sprite->frames[frame]) {
                return item;
            }
        }
    }
    fail_test("it is not drawn");
}

static void look(const GameSim *sim, const char *name, const Sprite *expected)
{
    Translations *words = (Translations *)((Ski *)sim->game)->presentation.words;
    for (words->language = 0; words->language < LANGUAGE_COUNT; words->language++) {
        DrawList *list = draw(sim);
        find(list, expected);
        if (picture_folder) {
            Error error;
            Image image = raster_screenshot(list);
            assert_done(image_save_png(
                            &image,
                            file_path("%s/%s-%u.png", picture_folder, name, words->language).text,
                            &error),
                        error);
            image_free(&image);
        }
        draw_list_free(list);
    }
    words->language = LANGUAGE_ENGLISH;
}

static GameSim open_table(void **state, uint8_t seats)
{
    GameSetup setup = *(GameSetup *)*state;
    setup.seat_count = seats;
    return game_sim_open(&ski_game, &setup);
}

static void a_whole_game_has_a_screen_for_each_step(void **state)
{
    GameSim sim = open_table(state, 1);
    const SkiArt *art = &((Ski *)sim.game)->rules.art;
    game_sim_run(&sim, 100);
    look(&sim, "title", art->title);
    Slope *slope = start_run(&sim, 0);
    slope->bag[PRIZE_FIREWORK] = slope->bag[PRIZE_FIREWORK + 2] = slope->bag[PRIZE_FIREWORK + 3] =
        2;
    slope->bag[PRIZE_REVIVE] = 1;
    memcpy(((Ski *)sim.game)->presentation.slopes[0].hud.bag, slope->bag, sizeof slope->bag);
    run_until(&sim, 0, PHASE_CLEARED);
    look(&sim, "finish", art->finish);
    game_sim_run(&sim, 190);
    look(&sim, "podium", art->podium);
    slope->level = 4;
    run_until(&sim, 0, PHASE_LOADING);
    assert_int_equal(((Ski *)sim.game)->presentation.slopes[0].hud.level, 5);
    game_sim_run(&sim, 60);
    look(&sim, "ready", art->card);
    crash(&sim, 0);
    look(&sim, "revived", art->card);
    tuning_of(&sim)->after_fall = AFTER_FALL_CHOOSE;
    crash(&sim, 0);
    look(&sim, "choice", art->card);
    sim.input.seats[0].purse.shots = 1;
    crash(&sim, 0);
    look(&sim, "offer", art->card);
    game_sim_run(&sim, OFFER_TICKS);
    look(&sim, "initials", art->card);
    while (slope->over_step != OVER_RESULTS) {
        game_sim_tap(&sim, 0, BUTTON_FIRE);
    }
    game_sim_run(&sim, 240);
    look(&sim, "parting", art->star);
    game_sim_close(&sim);
}

static void every_table_shows_its_slopes(void **state)
{
    const uint8_t tables[] = {2, 3, 4, 6, 8, 10};
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        GameSim sim = open_table(state, tables[i]);
        const SkiRules *rules = &((Ski *)sim.game)->rules;
        game_sim_run(&sim, 100);
        look(&sim, file_path("idle-%u", tables[i]).text, rules->art.title);
        game_sim_seat_bots(&sim, tables[i] / 2);
        game_sim_run(&sim, 9 * TICKS_PER_SECOND);
        look(&sim, file_path("few-%u", tables[i]).text, rules->art.header);
        game_sim_seat_bots(&sim, tables[i]);
        game_sim_run(&sim, 2 * TICKS_PER_SECOND);
        look(&sim, file_path("joining-%u", tables[i]).text, rules->art.card);
        game_sim_run(&sim, 20 * TICKS_PER_SECOND);
        look(&sim, file_path("busy-%u", tables[i]).text, rules->art.header);
        game_sim_close(&sim);
    }
}

static void each_level_has_scenery_rocks_and_a_hazard_of_its_own(void **state)
{
    GameSim sim = open_table(state, 6);
    const SkiRules *rules = &((Ski *)sim.game)->rules;
    for (uint8_t seat = 0; seat < 6; seat++) {
        sim.input.seats[seat].purse = (Purse){.playing = true, .shots = 3, .bookmark = seat};
        const SkiLevel *level = &rules->levels[seat];
        for (const SkiLevel *other = rules->levels; other < level; other++) {
            assert_ptr_not_equal(ski_level_scenery(rules, level), ski_level_scenery(rules, other));
            assert_ptr_not_equal(ski_level_rocks(rules, level), ski_level_rocks(rules, other));
            assert_int_not_equal(level->hazard, other->hazard);
        }
    }
    game_sim_run(&sim, 1);
    run_until(&sim, 0, PHASE_RUNNING);
    for (uint8_t seat = 0; seat < 6; seat++) {
        Descent *descent = &slope_of(&sim, seat)->descent;
        clear_course(descent);
        lay(descent, 2, 1, ITEM_ROCK);
        lay(descent, 2, 0, ITEM_GATE);
        lay(descent, 3, 0, ITEM_HAZARD);
        lay(descent, 4, 1, ITEM_RAMP);
    }
    look(&sim, "levels", rules->art.hazards);
    DrawList *list = draw(&sim);
    for (size_t level = 0; level < 6; level++) {
        find(list, ski_level_rocks(rules, &rules->levels[level]));
    }
    draw_list_free(list);
    game_sim_close(&sim);
}

static void a_gift_says_what_it_gave_and_what_that_is_for(void **state)
{
    GameSim sim = open_table(state, 1);
    Slope *slope = start_run(&sim, 0);
    const SkiPresentation *table = &((Ski *)sim.game)->presentation;
    bool seen[PRIZE_COUNT] = {false};
    go_endless(&sim, slope);
    for (int gift = 0; gift < 400; gift++) {
        open_gift(&sim, slope);
        const SlopePresentation *own = &table->slopes[0];
        const Prize prize = own->flights[(own->flight_count - 1) % PRIZE_FLIGHTS].prize;
        assert_true(own->callout_timer > 0 && own->points_timer > 0 && own->points > 0);
        if (!seen[prize]) {
            seen[prize] = true;
            assert_non_null(own->advice);
            game_sim_run(&sim, 16);
            look(&sim, file_path("gift-%u", prize).text, slope->rules->art.prizes);
        }
    }
    assert_true(seen[PRIZE_FIREWORK] && seen[PRIZE_BADGE] && seen[PRIZE_OUTFIT] &&
                seen[PRIZE_SMOKE] && seen[PRIZE_REVIVE]);
    game_sim_close(&sim);
}

static void layers_go_from_the_slope_up_to_the_hud(void **state)
{
    GameSim sim = open_table(state, 1);
    Slope *slope = start_run(&sim, 0);
    const SkiRules *rules = slope->rules;
    lay(&slope->descent, 1, 0, ITEM_ROCKET);
    lay(&slope->descent, 2, 0, ITEM_ROCK);
    lay(&slope->descent, 4, 1, ITEM_GIFT);
    slope->clouded = rules->tuning.smoke_time;
    game_sim_run(&sim, 28);
    look(&sim, "rocket", rules->outfits[0].rocket);
    DrawList *list = draw(&sim);
    const Sprite *layers[] = {rules->art.gift, rules->outfits[0].rocket,
                              rules->art.rubble.emitters[1].sprite, rules->art.cloud,
                              rules->art.header};
    for (size_t i = 1; i < COUNT_OF(layers); i++) {
        assert_true(find(list, layers[i - 1]) < find(list, layers[i]));
    }
    draw_list_free(list);
    game_sim_close(&sim);
}

static float facing(const GameSim *sim, const Sprite *sprite)
{
    DrawList *list = draw(sim);
    const DrawItem *item = find(list, sprite);
    const float turn = item->across.x * item->down.y - item->across.y * item->down.x;
    draw_list_free(list);
    return turn;
}

static void a_turn_and_a_fall_to_the_left_are_mirrored(void **state)
{
    GameSim sim = open_table(state, 1);
    do_without_races(&sim);
    Slope *slope = start_run(&sim, 0);
    const SkiOutfit *outfit = &slope->rules->outfits[0];
    for (int side = 0; side < 2; side++) {
        const float way = side == 0 ? 1 : -1;
        run_until(&sim, 0, PHASE_RUNNING);
        if (way < 0) {
            game_sim_tap(&sim, 0, BUTTON_RIGHT);
            game_sim_run(&sim, TURN_TICKS);
        }
        game_sim_tap(&sim, 0, way > 0 ? BUTTON_RIGHT : BUTTON_LEFT);
        assert_true(facing(&sim, outfit->turn) * way > 0);
        game_sim_run(&sim, TURN_TICKS);
        crash(&sim, 0);
        assert_true(facing(&sim, outfit->fall) * way > 0);
    }
    game_sim_close(&sim);
}

/* Whatever the distance, the pictures fill the lane with no gap and no overlap. */
static void the_slope_is_seamless(void **state)
{
    GameSim sim = open_table(state, 1);
    start_run(&sim, 0);
    const SlopePresentation *presentation = &((Ski *)sim.game)->presentation.slopes[0];
    for (int tick = 0; tick < 300; tick++) {
        game_sim_run(&sim, 1);
        float bottom = SLOPE_TOP;
        for (const Frame *tile = presentation->tiles; tile < presentation->tiles + SHOWN_TILES;
             tile++) {
            assert_true(tile->height == 0 || tile->corner.y == bottom);
            bottom += (float)tile->height;
        }
        assert_near(bottom, SLOPE_BOTTOM, 0);
    }
    game_sim_close(&sim);
}

static void each_sound_is_heard_but_none_from_a_demo(void **state)
{
    GameSim sim = open_table(state, 4);
    const SkiSounds *sounds = &((Ski *)sim.game)->rules.sounds;
    const SoundCue *cues[] = {&sounds->music,   &sounds->count,  &sounds->go,    &sounds->turn,
                              &sounds->gift,    &sounds->gate,   &sounds->miss,  &sounds->jump,
                              &sounds->hazard,  &sounds->rocket, &sounds->smash, &sounds->crash,
                              &sounds->revive,  &sounds->pass,   &sounds->smoke, &sounds->cleared,
                              &sounds->firework};
    bool heard[COUNT_OF(cues)] = {false};
    for (int tick = 0; tick < 300 * TICKS_PER_SECOND; tick++) {
        if (tick == 10 * TICKS_PER_SECOND) {
            game_sim_seat_bots(&sim, 4);
        }
        /* By themselves, bots seldom meet a hazard, and never let a game end. */
        if (tick == 16 * TICKS_PER_SECOND) {
            sim.input.seats[0].purse.credits = 0;
            Descent *descent = &slope_of(&sim, 0)->descent;
            descent->count = 0;
            lay(descent, 1, 0, ITEM_HAZARD);
            lay(descent, 1, 1, ITEM_HAZARD);
        }
        game_sim_run(&sim, 1);
        for (const GameEvent *event = sim.events.items; event < sim.events.items + sim.events.count;
             event++) {
            assert_true(sim.bot_count > 0 || event->kind == GAME_MUSIC);
            for (size_t i = 0; i < COUNT_OF(cues); i++) {
                heard[i] |= event->cue.sound == cues[i]->sound;
            }
        }
    }
    for (size_t i = 0; i < COUNT_OF(cues); i++) {
        if (!cues[i]->sound || !heard[i]) {
            fail_test("sound %zu was never heard", i);
        }
    }
    game_sim_close(&sim);
}

static void the_next_in_line_is_called_aloud(void **state)
{
    GameSim sim = open_table(state, 6);
    world_of(&sim)->lanes = lanes_new(6, 4, LANE_SHAPE_FULL);
    for (uint8_t seat = 0; seat < 4; seat++) {
        join_game(&sim, seat);
    }
    sim.input.seats[5].purse.credits = 1;
    game_sim_tap(&sim, 5, BUTTON_FIRE);
    for (uint8_t seat = 0; seat < 4; seat++) {
        sim.input.seats[seat].purse = (Purse){0};
    }
    while (!lanes_of_seat(&world_of(&sim)->lanes, 5)) {
        game_sim_run(&sim, 1);
    }
    assert_true(sim.events.count == 2 && sim.events.items[0].cue.sound &&
                sim.events.items[1].light.pattern == LIGHT_PULSE);
    game_sim_close(&sim);
}

int main(int argc, char **argv)
{
    picture_folder = argc > 1 ? argv[1] : NULL;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_whole_game_has_a_screen_for_each_step),
        cmocka_unit_test(every_table_shows_its_slopes),
        cmocka_unit_test(each_level_has_scenery_rocks_and_a_hazard_of_its_own),
        cmocka_unit_test(a_gift_says_what_it_gave_and_what_that_is_for),
        cmocka_unit_test(layers_go_from_the_slope_up_to_the_hud),
        cmocka_unit_test(a_turn_and_a_fall_to_the_left_are_mirrored),
        cmocka_unit_test(the_slope_is_seamless),
        cmocka_unit_test(each_sound_is_heard_but_none_from_a_demo),
        cmocka_unit_test(the_next_in_line_is_called_aloud),
    };
    return cmocka_run_group_tests(tests, load_ski, game_sim_unload);
}
