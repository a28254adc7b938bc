/* What the players see and hear. `test_ski_looks DIR` also saves a picture of each screen. */
#include "common/gfx/raster/raster.h"
#include "tests/app/games/ski_parlour.h"

static const char *picture_folder;

static DrawList *draw(const Parlour *parlour)
{
    DrawList *list = draw_list_new(4096);
    ski_game.draw(parlour->game, list);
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

static void look(const Parlour *parlour, const char *name, const Sprite *expected)
{
    Translations *words = (Translations *)((Ski *)parlour->game)->looks.words;
    for (words->language = 0; words->language < LANGUAGE_COUNT; words->language++) {
        DrawList *list = draw(parlour);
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

static Parlour open_table(void **state, uint8_t seats)
{
    GameSetup setup = *(GameSetup *)*state;
    setup.seat_count = seats;
    return parlour_open(&ski_game, &setup);
}

static void a_whole_game_has_a_screen_for_each_step(void **state)
{
    Parlour parlour = open_table(state, 1);
    const SkiArt *art = &((Ski *)parlour.game)->design.art;
    parlour_run(&parlour, 100);
    look(&parlour, "title", art->title);
    Slope *slope = start_run(&parlour, 0);
    slope->bag[PRIZE_FIREWORK] = slope->bag[PRIZE_FIREWORK + 2] = slope->bag[PRIZE_FIREWORK + 3] =
        2;
    slope->bag[PRIZE_REVIVE] = 1;
    memcpy(((Ski *)parlour.game)->looks.slopes[0].display.bag, slope->bag, sizeof slope->bag);
    run_until(&parlour, 0, PHASE_CLEARED);
    look(&parlour, "finish", art->finish);
    parlour_run(&parlour, 190);
    look(&parlour, "cleared", art->star);
    slope->level = 4;
    run_until(&parlour, 0, PHASE_LOADING);
    assert_int_equal(((Ski *)parlour.game)->looks.slopes[0].display.level, 5);
    parlour_run(&parlour, 60);
    look(&parlour, "ready", art->card);
    crash(&parlour, 0);
    look(&parlour, "revived", art->card);
    crash(&parlour, 0);
    look(&parlour, "choice", art->card);
    parlour.input.seats[0].purse.shots = 1;
    crash(&parlour, 0);
    look(&parlour, "offer", art->card);
    parlour_run(&parlour, OFFER_TICKS);
    look(&parlour, "initials", art->card);
    while (slope->aftermath != AFTER_PARTING) {
        parlour_tap(&parlour, 0, BUTTON_FIRE);
    }
    parlour_run(&parlour, 240);
    look(&parlour, "parting", art->star);
    parlour_close(&parlour);
}

static void every_table_shows_its_slopes(void **state)
{
    const uint8_t tables[] = {2, 3, 4, 6, 8, 10};
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        Parlour parlour = open_table(state, tables[i]);
        const SkiDesign *design = &((Ski *)parlour.game)->design;
        parlour_run(&parlour, 100);
        look(&parlour, file_path("idle-%u", tables[i]).text, design->art.title);
        start_run(&parlour, tables[i] / 2 - 1);
        parlour_seat_bots(&parlour, tables[i]);
        parlour_run(&parlour, 50 * TICKS_PER_SECOND);
        look(&parlour, file_path("busy-%u", tables[i]).text, design->art.header);
        parlour_close(&parlour);
    }
}

static void layers_go_from_the_slope_up_to_the_display(void **state)
{
    Parlour parlour = open_table(state, 1);
    Slope *slope = start_run(&parlour, 0);
    const SkiDesign *design = slope->design;
    lay(&slope->descent, 1, 0, THING_ROCKET);
    lay(&slope->descent, 2, 0, THING_ROCK);
    lay(&slope->descent, 4, 1, THING_GIFT);
    slope->clouded = design->tuning.smoke_time;
    parlour_run(&parlour, 28);
    look(&parlour, "rocket", design->outfits[0].rocket);
    DrawList *list = draw(&parlour);
    const Sprite *layers[] = {design->art.gift, design->outfits[0].rocket,
                              design->art.rubble.emitters[1].sprite, design->art.cloud,
                              design->art.header};
    for (size_t i = 1; i < COUNT_OF(layers); i++) {
        assert_true(find(list, layers[i - 1]) < find(list, layers[i]));
    }
    draw_list_free(list);
    parlour_close(&parlour);
}

static float facing(const Parlour *parlour, const Sprite *sprite)
{
    DrawList *list = draw(parlour);
    const DrawItem *item = find(list, sprite);
    const float turn = item->across.x * item->down.y - item->across.y * item->down.x;
    draw_list_free(list);
    return turn;
}

static void a_turn_and_a_fall_to_the_left_are_mirrored(void **state)
{
    Parlour parlour = open_table(state, 1);
    Slope *slope = start_run(&parlour, 0);
    const SkiOutfit *outfit = &slope->design->outfits[0];
    for (int side = 0; side < 2; side++) {
        const float way = side == 0 ? 1 : -1;
        run_until(&parlour, 0, PHASE_RUNNING);
        if (way < 0) {
            parlour_tap(&parlour, 0, BUTTON_RIGHT);
            parlour_run(&parlour, TURN_TICKS);
        }
        parlour_tap(&parlour, 0, way > 0 ? BUTTON_RIGHT : BUTTON_LEFT);
        assert_true(facing(&parlour, outfit->turn) * way > 0);
        parlour_run(&parlour, TURN_TICKS);
        crash(&parlour, 0);
        assert_true(facing(&parlour, outfit->fall) * way > 0);
    }
    parlour_close(&parlour);
}

/* Whatever the distance, the pictures fill the lane with no gap and no overlap. */
static void the_slope_is_seamless(void **state)
{
    Parlour parlour = open_table(state, 1);
    start_run(&parlour, 0);
    const SlopeLooks *looks = &((Ski *)parlour.game)->looks.slopes[0];
    for (int tick = 0; tick < 300; tick++) {
        parlour_run(&parlour, 1);
        float bottom = SLOPE_TOP;
        for (const Frame *tile = looks->tiles; tile < looks->tiles + SHOWN_TILES; tile++) {
            assert_true(tile->height == 0 || tile->corner.y == bottom);
            bottom += (float)tile->height;
        }
        assert_near(bottom, SLOPE_BOTTOM, 0);
    }
    parlour_close(&parlour);
}

static void each_sound_is_heard_but_none_from_a_demo(void **state)
{
    Parlour parlour = open_table(state, 4);
    const SkiSounds *sounds = &((Ski *)parlour.game)->design.sounds;
    const SoundCue *cues[] = {&sounds->music,   &sounds->count,   &sounds->go,     &sounds->turn,
                              &sounds->gift,    &sounds->empty,   &sounds->rocket, &sounds->smash,
                              &sounds->crash,   &sounds->revive,  &sounds->pass,   &sounds->smoke,
                              &sounds->cleared, &sounds->firework};
    bool heard[COUNT_OF(cues)] = {false};
    for (int tick = 0; tick < 300 * TICKS_PER_SECOND; tick++) {
        if (tick == 10 * TICKS_PER_SECOND) {
            parlour_seat_bots(&parlour, 4);
        }
        parlour_run(&parlour, 1);
        for (const GameEvent *event = parlour.events.items;
             event < parlour.events.items + parlour.events.count; event++) {
            assert_true(parlour.bot_count > 0 || event->kind == GAME_MUSIC);
            for (size_t i = 0; i < COUNT_OF(cues); i++) {
                heard[i] |= event->cue.sound == cues[i]->sound;
            }
        }
    }
    for (size_t i = 0; i < COUNT_OF(cues); i++) {
        assert_true(cues[i]->sound && heard[i]);
    }
    parlour_close(&parlour);
}

static void the_next_in_line_is_called_aloud(void **state)
{
    Parlour parlour = open_table(state, 6);
    for (uint8_t seat = 0; seat < LANE_LIMIT; seat++) {
        start_run(&parlour, seat);
    }
    parlour.input.seats[5].purse.credits = 1;
    parlour_tap(&parlour, 5, BUTTON_FIRE);
    for (uint8_t seat = 0; seat < LANE_LIMIT; seat++) {
        parlour.input.seats[seat].purse = (Purse){0};
    }
    while (!lanes_of_seat(&race_of(&parlour)->lanes, 5)) {
        parlour_run(&parlour, 1);
    }
    assert_true(parlour.events.count == 1 && parlour.events.items[0].cue.sound);
    parlour_close(&parlour);
}

int main(int argc, char **argv)
{
    picture_folder = argc > 1 ? argv[1] : NULL;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_whole_game_has_a_screen_for_each_step),
        cmocka_unit_test(every_table_shows_its_slopes),
        cmocka_unit_test(layers_go_from_the_slope_up_to_the_display),
        cmocka_unit_test(a_turn_and_a_fall_to_the_left_are_mirrored),
        cmocka_unit_test(the_slope_is_seamless),
        cmocka_unit_test(each_sound_is_heard_but_none_from_a_demo),
        cmocka_unit_test(the_next_in_line_is_called_aloud),
    };
    return cmocka_run_group_tests(tests, load_ski, parlour_unload);
}
