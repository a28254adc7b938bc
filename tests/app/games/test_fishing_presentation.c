/* What the players see and hear. */
#include "app/games/fishing/draw.h"
#include "common/gfx/raster/raster.h"
#include "tests/app/games/fishing_simulation.h"

enum { LIST_CAPACITY = 8192 };

static DrawList *draw(const GameSim *sim)
{
    DrawList *list = draw_list_new(LIST_CAPACITY);
    fishing_game.draw(sim->game, list);
    assert_int_equal(draw_list_dropped(list), 0);
    return list;
}

/* How many of the sprite's frames are drawn, and the last of them. */
static uint32_t find_drawn(const GameSim *sim, const Sprite *sprite, DrawItem *last)
{
    DrawList *list = draw(sim);
    uint32_t count = 0;
    for (uint32_t i = 0; i < draw_list_count(list); i++) {
        const DrawItem *item = &draw_list_items(list)[i];
        for (uint32_t frame = 0; frame < sprite->frame_count; frame++) {
            if (item->frame == &sprite->frames[frame]) {
                *last = *item;
                count++;
            }
        }
    }
    draw_list_free(list);
    return count;
}

static void the_title_faces_both_sides_until_somebody_plays(void **state)
{
    GameSim sim = open_fishing(state, 6, 1, 0);
    const Sprite *title = world_of(&sim)->rules->art.title;
    DrawItem far_side = {0};
    assert_int_equal(find_drawn(&sim, title, &far_side), 2);
    assert_near(far_side.across.x, -1, 1e-3);
    give_shots(&sim, 2, 10);
    game_sim_run(&sim, TICKS_PER_SECOND);
    assert_int_equal(find_drawn(&sim, title, &far_side), 0);
    game_sim_close(&sim);
}

static void a_crowded_frame_is_the_references_to_the_byte(void **state)
{
    GameSim sim = open_fishing(state, 6, 1, 3);
    game_sim_run(&sim, 30);
    DrawList *list = draw(&sim);
    const size_t count = (size_t)STAGE_WIDTH * STAGE_HEIGHT;
    uint32_t *pixels = memory_new(2 * count, sizeof *pixels);
    for (size_t i = 0; i < 2; i++) {
        Raster *raster =
            raster_new(&(RasterOptions){.kernel = i == 0 ? RASTER_PLAIN : RASTER_FASTEST});
        raster_draw(raster, list,
                    &(Canvas){pixels + i * count, STAGE_WIDTH, STAGE_HEIGHT, STAGE_WIDTH});
        raster_free(raster);
    }
    assert_true(memcmp(pixels, pixels + count, count * sizeof *pixels) == 0);
    free(pixels);
    draw_list_free(list);
    game_sim_close(&sim);
}

static void light_covers_the_stage_from_whole_pixels(void **state)
{
    GameSim sim = open_fishing(state, 6, 1, 0);
    const FishingRules *rules = world_of(&sim)->rules;
    for (int round = 0; round < 20; round++) {
        world_of(&sim)->tick += 7919ULL << round;
        DrawList *list = draw(&sim);
        int32_t area = 0;
        for (uint32_t i = 0; i < draw_list_count(list); i++) {
            const DrawItem *item = &draw_list_items(list)[i];
            if (item->blend == BLEND_LIGHT) {
                assert_true(draw_item_is_aligned(item));
                Vec2 end = vec2_add(item->origin, item->size);
                area += (int32_t)((fminf(end.x, STAGE_WIDTH) - fmaxf(item->origin.x, 0)) *
                                  (fminf(end.y, STAGE_HEIGHT) - fmaxf(item->origin.y, 0)));
            }
        }
        assert_int_equal(area, rules->water_count * STAGE_WIDTH * STAGE_HEIGHT);
        draw_list_free(list);
    }
    game_sim_close(&sim);
}

static void a_prize_faces_its_catcher_and_its_coins_fly_there(void **state)
{
    GameSim sim = open_fishing(state, 6, 1, 0);
    const FishingArt *art = &world_of(&sim)->rules->art;
    const uint8_t seat = 4;
    give_shots(&sim, seat, 200);
    empty_the_sea(&sim);
    add_still_fish(&sim, "clownfish", 960, 540);
    sim.input.seats[seat].held = BUTTON_FIRE;
    while (sim.totals[seat].won == 0) {
        game_sim_run(&sim, 1);
    }
    sim.input.seats[seat].held = 0;
    empty_the_sea(&sim);
    game_sim_run(&sim, 20);
    DrawItem item = {0};
    assert_true(find_drawn(&sim, art->numerals, &item) >= 2);
    assert_near(fabsf(vec2_angle(item.across)), PI, 1e-3);

    assert_true(find_drawn(&sim, art->coin, &item) > 0);
    while (find_drawn(&sim, art->coin, &item) > 0) {
        game_sim_run(&sim, 1);
    }
    assert_true(vec2_length(vec2_subtract(item.origin, table_pose(6, seat).at)) < 200);
    game_sim_close(&sim);
}

/* A bomb at a full table pays out more shares in one tick than there is room to show. */
static void each_seat_is_shown_all_that_it_won_in_a_tick(void **state)
{
    GameSim sim = open_fishing(state, SEAT_LIMIT, 1, 0);
    empty_the_sea(&sim);
    for (int i = 0; i < TIMED_EVENT_LIMIT / SEAT_LIMIT + 9; i++) {
        Fish *fish = add_still_fish(&sim, "crab", 100 + 40 * (float)i, 540);
        for (uint8_t seat = 0; seat < (uint8_t)SEAT_LIMIT; seat++) {
            FishingEvents events = {.count = 0};
            give_shots(&sim, seat, 1);
            damage_fish(sea_of(&sim), fish, seat, seat + 1 < SEAT_LIMIT ? 2 : 100, &events);
        }
    }
    game_sim_run(&sim, 1);
    const Popup *popups = presentation_of(&sim)->popups.items;
    uint32_t shown[SEAT_LIMIT] = {0};
    for (const Popup *popup = popups; popup < popups + POPUP_LIMIT; popup++) {
        shown[popup->seat] += popup->timer > 0 ? popup->points : 0;
    }
    for (uint8_t seat = 0; seat < (uint8_t)SEAT_LIMIT; seat++) {
        assert_true(shown[seat] > 0);
        assert_int_equal(shown[seat], sim.totals[seat].won);
    }
    game_sim_close(&sim);
}

static void a_disc_spins_evenly_as_it_flees_the_wave(void **state)
{
    GameSim sim = open_fishing(state, 6, 1, 0);
    Sea *sea = sea_of(&sim);
    const Disc *disc = &sea->rules->disc;
    give_shots(&sim, 0, 1);
    empty_the_sea(&sim);
    spawner_send(&sea->spawner, &sea->fish, species_named(&sim, "crab"), true);
    game_sim_run(&sim, 5 * TICKS_PER_SECOND);
    sea->cycle.age = sea->rules->scenes[0].time;
    DrawItem item = {0};
    assert_true(find_drawn(&sim, disc->picture, &item) > 0);
    while (sea->fish.items->motion != MOTION_FLEEING) {
        const float before = vec2_angle(item.across);
        game_sim_run(&sim, 1);
        assert_true(find_drawn(&sim, disc->picture, &item) > 0);
        assert_near(angle_wrap(vec2_angle(item.across) - before),
                    RADIANS(disc->spin) / TICKS_PER_SECOND, 1e-3);
    }
    game_sim_close(&sim);
}

/* A digest of the pixels of the seat's panel. */
static uint64_t view_of_seat(void **state, Purse purse, bool no_tickets)
{
    GameSim sim = open_fishing(state, 1, 1, 0);
    sim.input.seats[0].purse = purse;
    sim.input.no_tickets = no_tickets;
    sim.input.paused = true; /* a fault must not hide a coin */
    game_sim_run(&sim, 1);
    DrawList *list = draw(&sim);
    Image picture = raster_screenshot(list);
    Hash hash = {0};
    for (int32_t y = STAGE_HEIGHT - 100; y < STAGE_HEIGHT; y++) {
        hash_add_bytes(&hash, (Bytes){image_pixel(&picture, 760, y), 400 * 4});
    }
    image_free(&picture);
    draw_list_free(list);
    game_sim_close(&sim);
    return hash.value;
}

static void the_panel_shows_every_part_of_the_purse(void **state)
{
    const Purse purses[] = {{0},
                            {.credits = 3},
                            {.shots = 3},
                            {.score = 3},
                            {.tickets_won = 3},
                            {.tickets_owed = 3},
                            {.free_play = true}};
    uint64_t views[COUNT_OF(purses)];
    for (size_t i = 0; i < COUNT_OF(purses); i++) {
        views[i] = view_of_seat(state, purses[i], false);
        for (size_t other = 0; other < i; other++) {
            assert_int_not_equal(views[i], views[other]);
        }
    }
    assert_int_equal(view_of_seat(state, (Purse){.tickets_won = 3}, true),
                     view_of_seat(state, (Purse){0}, true));
}

/* Marks what was heard in the last tick. All that is not the table's comes from its seat. */
static void listen(const GameSim *sim, const Assets *assets, bool *heard)
{
    const Sound *gulp = rules_of(sim)->sounds.gulp.sound;
    for (const GameEvent *event = sim->events.items; event < sim->events.items + sim->events.count;
         event++) {
        if (event->kind == GAME_SOUND && event->cue.pan != 0 && event->cue.sound != gulp) {
            assert_near(event->cue.pan, table_pan(6, event->seat), 0);
        }
        for (size_t asset = 0; event->cue.sound && asset < assets_count(assets); asset++) {
            heard[asset] |= event->cue.sound == &assets_at(assets, asset)->sound;
        }
    }
}

/* Good players have one round of the scenes. Clumsy ones then lose what can be lost. */
static void every_sound_is_heard_from_its_seat(void **state)
{
    GameSim sim = open_fishing(state, 6, 1, 0);
    const Assets *assets = ((const GameSetup *)*state)->assets;
    game_sim_seat_bots(&sim, 5);
    give_shots(&sim, 5, 30);
    world_of(&sim)->players[5].level = 6;
    sim.input.seats[5].purse.score = 50;
    bool *heard = memory_new(assets_count(assets), sizeof(bool));
    const FishingRules *rules = world_of(&sim)->rules;
    for (int tick = 0; sea_of(&sim)->cycle.changes < rules->scene_count; tick++) {
        /* Each species comes by once with a single hit point, so that the rare ones are caught too.
         */
        if (tick % 200 == 0 && (uint32_t)tick / 200 < rules->species_count) {
            add_still_species(&sim, (uint32_t)tick / 200, false, (Vec2){960, 700})->hit_points = 1;
        }
        sim.input.seats[5].held = tick % 100 == 1 ? BUTTON_FIRE | BUTTON_UP | BUTTON_POWER : 0;
        game_sim_run(&sim, 1);
        listen(&sim, assets, heard);
    }
    sim.bot_count = 0;
    world_of(&sim)->bonus.progress[1] = BONUS_READY;
    for (uint32_t i = 0; i < rules->weapon_count; i++) {
        weapon_give(&world_of(&sim)->players[i % 5].weapon, &rules->weapons[i]);
    }
    for (int tick = 0; sea_of(&sim)->cycle.changes < 2 * rules->scene_count; tick++) {
        for (uint8_t seat = 0; seat < 5; seat++) {
            sim.input.seats[seat].held =
                seat == 0 && tick < 20 * TICKS_PER_SECOND ? BUTTON_FIRE | BUTTON_LEFT : 0;
            give_shots(&sim, seat, 100);
        }
        game_sim_run(&sim, 1);
        listen(&sim, assets, heard);
    }
    for (size_t asset = 0; asset < assets_count(assets); asset++) {
        if (assets_at(assets, asset)->kind == ASSET_SOUND && !heard[asset]) {
            fail_test("%s was never played", assets_at(assets, asset)->name);
        }
    }
    free(heard);
    game_sim_close(&sim);
}

static void each_scene_brings_its_seabed_and_music_behind_the_wave(void **state)
{
    GameSim sim = open_fishing(state, 6, 1, 0);
    Sea *sea = sea_of(&sim);
    const Scenery *scenery = &((const Fishing *)sim.game)->presentation.scenery;
    game_sim_load_groups(&sim);
    game_sim_run(&sim, 1);
    for (uint32_t change = 0; change < 2; change++) {
        const Sound *old_music = scenery->music;
        sea->cycle.age = scene_cycle_scene(&sea->cycle, sea->rules, 0)->time;
        while (sea->cycle.changes == change) {
            game_sim_run(&sim, 1);
            DrawList *list = draw(&sim);
            float covered = 0;
            for (const DrawItem *item = draw_list_items(list); item->blend != BLEND_LIGHT; item++) {
                assert_true(draw_item_is_aligned(item) && item->origin.x == covered);
                covered += item->size.x;
            }
            assert_near(covered, STAGE_WIDTH, 0);
            draw_list_free(list);
        }
        assert_true(old_music && scenery->music && scenery->music != old_music);
    }
    game_sim_close(&sim);
}

static void the_demo_plays_in_silence_for_no_money_and_leaves_nothing_behind(void **state)
{
    GameSim sim = open_fishing(state, 6, 1, 0);
    const FishingWorld *world = world_of(&sim);
    uint32_t catches = 0;
    for (int tick = 0; tick < 30 * TICKS_PER_SECOND; tick++) {
        game_sim_run(&sim, 1);
        assert_true(!world->demo || sim.events.count == 0);
        for (uint32_t i = 0; i < world->events.count; i++) {
            catches += world->events.items[i].kind == FISHING_EVENT_CATCH;
        }
    }
    assert_true(catches > 20);
    game_sim_tap(&sim, 3, BUTTON_LEFT);
    assert_int_equal(world->bullets.count, 0);
    for (uint32_t i = 0; i < world->sea.fish.count; i++) {
        assert_int_equal(world->sea.fish.items[i].hit_points,
                         world->sea.fish.items[i].full_hit_points);
    }
    game_sim_close(&sim);
}

static void high_scores_are_ranked_and_outlast_the_run(void **state)
{
    GameSim sim = open_fishing(state, 6, 1, 0);
    const uint32_t scores[] = {300, 900, 100, 500, 700, 200};
    unsigned saves = 0;
    for (uint8_t seat = 0; seat < 6; seat++) {
        sim.input.seats[seat].purse = (Purse){.playing = true, .shots = 1, .score = scores[seat]};
        game_sim_run(&sim, 1);
        sim.input.seats[seat].purse = (Purse){0};
        game_sim_run(&sim, 1);
        for (uint32_t i = 0; i < sim.events.count; i++) {
            saves += sim.events.items[i].kind == GAME_SAVE;
        }
    }
    assert_int_equal(saves, 2 * 6);
    const uint8_t golden[1 + RANKING_SIZE * 9] =
        "\1"
        "\x84\3\0\0\1\0---"
        "\xBC\2\0\0\4\0---"
        "\xF4\1\0\0\3\0---"
        "\x2C\1\0\0\0\0---"
        "\xC8\0\0\0\5\0---"
        "\x64\0\0\0\2\0---";
    for (int run = 0; run < 2; run++) {
        uint8_t saved[GAME_SAVE_LIMIT];
        ByteWriter writer = bytes_writer(saved, sizeof saved);
        fishing_game.save(sim.game, &writer);
        /* All time, the day, and today. */
        assert_int_equal(writer.at, 2 * sizeof golden + 4);
        assert_memory_equal(saved, golden, sizeof golden);
        assert_memory_equal(saved + sizeof golden + 4, golden, sizeof golden);
        game_sim_close(&sim);
        GameSetup setup = *(const GameSetup *)*state;
        setup.save_data = bytes_written(&writer);
        sim = game_sim_open(&fishing_game, &setup);
    }
    game_sim_close(&sim);
}

static void every_species_weapon_and_round_has_its_chinese_name(void **state)
{
    const Translations *words = ((const GameSetup *)*state)->words;
    GameSim sim = open_fishing(state, 1, 1, 0);
    const FishingRules *rules = world_of(&sim)->rules;
    for (uint32_t i = 0; i < rules->species_count; i++) {
        const Species *species = &rules->species[i];
        assert_translated(words, file_path("fishing.species.%s", species->name).text,
                          species_caption(words, species).text);
    }
    for (const Weapon *weapon = rules->weapons; weapon < rules->weapons + rules->weapon_count;
         weapon++) {
        assert_translated(words, file_path("fishing.weapon.%s", weapon->name).text,
                          weapon_caption(words, weapon).text);
    }
    for (const BonusRound *round = rules->rounds; round < rules->rounds + rules->round_count;
         round++) {
        assert_translated(words, file_path("fishing.round.%s", round->name).text,
                          round_caption(words, round).text);
    }
    for (const char *const *kind = MISSION_KIND_NAMES; *kind; kind++) {
        assert_true(words_or(words, "", "fishing.mission.%s", *kind)[0]);
    }
    game_sim_close(&sim);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_species_weapon_and_round_has_its_chinese_name),
        cmocka_unit_test(the_title_faces_both_sides_until_somebody_plays),
        cmocka_unit_test(a_crowded_frame_is_the_references_to_the_byte),
        cmocka_unit_test(light_covers_the_stage_from_whole_pixels),
        cmocka_unit_test(a_prize_faces_its_catcher_and_its_coins_fly_there),
        cmocka_unit_test(each_seat_is_shown_all_that_it_won_in_a_tick),
        cmocka_unit_test(a_disc_spins_evenly_as_it_flees_the_wave),
        cmocka_unit_test(the_panel_shows_every_part_of_the_purse),
        cmocka_unit_test(every_sound_is_heard_from_its_seat),
        cmocka_unit_test(each_scene_brings_its_seabed_and_music_behind_the_wave),
        cmocka_unit_test(the_demo_plays_in_silence_for_no_money_and_leaves_nothing_behind),
        cmocka_unit_test(high_scores_are_ranked_and_outlast_the_run),
    };
    return cmocka_run_group_tests(tests, load_fishing, game_sim_unload);
}
