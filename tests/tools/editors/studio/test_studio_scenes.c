/* The page Scenes. */
#include "common/gfx/image.h"
#include "tests/support/process.h"
#include "tests/tools/editors/studio/studio_fixture.h"
#include "tools/editors/studio/scene_offer.h"

static void a_scene_is_made_from_a_picture_of_any_size_and_put_first(void **state)
{
    StudioTest *test = *state;
    /* Square, and red but for the strips that the stage has no room for. */
    Error error;
    Image image = image_new(400, 400);
    for (int32_t y = 0; y < 400; y++) {
        for (int32_t x = 0; x < 400; x++) {
            memcpy(image_pixel(&image, x, y), y > 80 && y < 320 ? "\xFF\0\0\xFF" : "\0\0\xFF\xFF",
                   4);
        }
    }
    const FilePath picture = test_save("art/lagoon.png", "");
    assert_done(image_save_png(&image, picture.text, &error), error);
    image_free(&image);
    studio_click(test, "Scenes");
    studio_click(test, "Add a scene...");
    studio_type(test, picture.text);
    studio_key(test, "Return");
    assert_string_equal(studio_rules(test)->scenes[5].group, "fishing.lagoon");
    const Assets *group = studio_group(test->studio, "fishing.lagoon");
    const Frame *seabed = assets_sprite(group, "seabed")->frames;
    assert_int_equal(frame_row(seabed, 0)[0], 0xFFFF0000);
    assert_int_equal(frame_row(seabed, STAGE_HEIGHT - 1)[STAGE_WIDTH - 1], 0xFFFF0000);
    assert_int_equal(
        assets_sound(group, "music")->frame_count,
        assets_sound(studio_group(test->studio, "fishing.reef"), "music")->frame_count);

    for (int step = 0; step < 5; step++) {
        studio_click(test, "Sooner");
    }
    studio_click(test, "kelp");
    studio_click(test, "Later");
    const char *const order[] = {"lagoon", "reef", "wreck", "abyss", "kelp", "temple"};
    const FishingRules *rules = studio_rules(test);
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        assert_string_equal(rules->scenes[i].name, order[i]);
    }
}

static void every_order_of_scenes_can_be_reached(void **state)
{
    DataFiles *data = &((StudioTest *)*state)->studio->data;
    const Item like = {"fishing", SCENES_FILE, "scene", .number = 0};
    Item order[6];
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        order[i] = item_of_section(&like, item_at(data, &like, i));
    }
    Random random = random_seeded(1, 0);
    Error error;
    for (int move = 0; move < 200; move++) {
        const uint32_t at = random_below(&random, COUNT_OF(order) - 1);
        assert_done(item_move(data, &order[at + 1], &order[at], &error), error);
        const Item moved = order[at + 1];
        order[at + 1] = order[at];
        order[at] = moved;
        for (size_t i = 0; i < COUNT_OF(order); i++) {
            assert_string_equal(item_at(data, &like, i)->name, order[i].name);
        }
    }
}

static void dropped_music_takes_the_place_of_the_old(void **state)
{
    StudioTest *test = *state;
    static const char silence[] =
        "RIFF&\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x40\x1F\0\0\x80\x3E\0\0\2\0\x10\0data\2\0\0\0\0";
    Error error;
    const FilePath tune = test_scratch("art/Tune.WAV");
    assert_done(file_save(tune.text, (Bytes){(const uint8_t *)silence, sizeof silence}, &error),
                error);
    studio_send(test, (UiEvent){0});
    studio_click(test, "lagoon");
    studio_drop(test, WORDS(tune.text));
    studio_rules(test);
    assert_int_equal(
        assets_sound(studio_group(test->studio, "fishing.lagoon"), "music")->frame_count, 1);
    assert_string_equal(studio_file(test, "fishing.lagoon/music.ogg"), "");
}

static void the_heat_map_shows_a_wave_that_favours_a_seat(void **state)
{
    StudioTest *test = *state;
    studio_save_file(test, "fishing/paths/low.path",
                     "path low\nweight 0\nseconds 9\nnode 330 1300\nnode 330 800\nnode -300 800\n");
    studio_save_file(
        test, "fishing/data/waves.ini",
        "[wave rich]\nscene = lagoon\nat = 0\nspecies = turtle\npath = low\ncount = 90\ngap = 1\n");
    studio_rules(test);
    SceneOffer *offer = memory_new(1, sizeof *offer);
    while (!scene_offer_step(offer, live_pack_preview(&test->studio->pack, NULL))) {
    }
    assert_true(heat_share(&offer->heat, 0) > 2 * heat_share(&offer->heat, 2));
    scene_offer_free(offer);
    free(offer);
    studio_click(test, "Heat map");
    studio_await_text(test, "Seat 1  ");
}

static void a_drop_answers_the_open_dialogue_and_frames_are_no_seabed(void **state)
{
    StudioTest *test = *state;
    const FilePath frames[] = {studio_save_picture("art/cove.png", 16, 9),
                               studio_save_picture("art/bay.png", 16, 9)};
    studio_drop(test, WORDS(frames[0].text, frames[1].text));
    assert_contains(test->studio->refusal.text, "one seabed");
    studio_click(test, "OK");
    studio_click(test, "Add a scene...");
    assert_false(studio_shows(test, "whole folder"));
    studio_drop(test, WORDS(frames[0].text, frames[1].text));
    assert_contains(test->studio->refusal.text, "just one");
    studio_drop(test, WORDS(frames[0].text));
    assert_contains(studio_file(test, "fishing/data/scenes.ini"), "[scene cove]");
    assert_false(studio_shows(test, "Cancel"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scene_is_made_from_a_picture_of_any_size_and_put_first),
        cmocka_unit_test(every_order_of_scenes_can_be_reached),
        cmocka_unit_test(dropped_music_takes_the_place_of_the_old),
        cmocka_unit_test(the_heat_map_shows_a_wave_that_favours_a_seat),
        cmocka_unit_test(a_drop_answers_the_open_dialogue_and_frames_are_no_seabed),
    };
    return cmocka_run_group_tests(tests, studio_test_open, studio_test_close);
}
