/* Whole games on the virtual clock. */
#include <signal.h>

#include "assets_packer/import/sound_import.h"
#include "common/base/panel.h"
#include "tests/end_to_end/run.h"

static void bots_catch_fish_on_every_seat_and_their_recording_replays(void **state)
{
    (void)state;
    const FilePath recording = test_scratch("bots.rec");
    json_t *played = run_report((Run){
        "bots", .words = WORDS("--bots", "6", "--seconds", "120", "--record", recording.text)});
    assert_int_equal(report_number(played, "ticks"), 7200);
    assert_int_equal(json_array_size(json_object_get(played, "faults_seen")), 0);
    assert_int_equal(json_array_size(json_object_get(played, "seats")), 6);

    Buffer books = test_read(test_scratch("bots/books.db").text);
    json_t *replayed = run_report((Run){"bots", .words = WORDS("--replay", recording.text)});
    assert_string_equal(report_text(replayed, "state_hash"), report_text(played, "state_hash"));
    for (int seat = 0; seat < 6; seat++) {
        const int64_t score = report_number(played, "seats.%d.score", seat);
        assert_true(score > 0);
        assert_int_equal(report_number(replayed, "seats.%d.score", seat), score);
    }
    Buffer books_after = test_read(test_scratch("bots/books.db").text);
    assert_int_equal(books_after.size, books.size);
    assert_memory_equal(books_after.data, books.data, books.size);
    buffer_free(&books);
    buffer_free(&books_after);
    json_decref(played);
    json_decref(replayed);
}

static void the_seed_decides_the_hash(void **state)
{
    (void)state;
    static const char *const seeds[] = {"7", "7", "8"};
    json_t *reports[3];
    for (size_t i = 0; i < 3; i++) {
        reports[i] =
            run_report((Run){.script = "2000 io noise 0.01\n",
                             .words = WORDS("--bots", "6", "--seconds", "10", "--seed", seeds[i])});
    }
    assert_true(json_equal(reports[0], reports[1]));
    assert_string_not_equal(report_text(reports[0], "state_hash"),
                            report_text(reports[2], "state_hash"));
    for (size_t i = 0; i < 3; i++) {
        json_decref(reports[i]);
    }
}

static void a_press_shorter_than_a_tick_fires(void **state)
{
    (void)state;
    /* The first press buys the shots. Each of the others lies between two ticks. */
    static const char buy[] =
        "100 seat1 coin\n100 seat2 coin\n"
        "500 seat1 press fire\n501 seat1 release fire\n"
        "500 seat2 press fire\n501 seat2 release fire\n";
    const FilePath script = file_path("%s%s", buy,
                                      "2004 seat2 press fire\n2005 seat2 release fire\n"
                                      "3009 seat2 press fire\n3009 seat2 release fire\n");
    json_t *report = run_report((Run){.script = script.text, .words = WORDS("--seconds", "4")});
    assert_string_equal(report_text(report, "mode"), "play");
    assert_int_equal(report_number(report, "seats.1.shots_fired"),
                     report_number(report, "seats.0.shots_fired") + 2);
    json_decref(report);
}

/* The sound of `seconds` at ten seats, of which `first` to `last` pay and fire. The caller frees
 * the samples. */
static int16_t *record_sound(Sound *sound, int first, int last, const char *seconds)
{
    Buffer script = {0};
    buffer_print(&script, "# seats %d to %d\n", first, last);
    for (int seat = first; seat <= last; seat++) {
        buffer_print(&script, "100 seat%d coin\n500 seat%d press fire\n", seat, seat);
    }
    const FilePath wav = test_scratch("sound.wav");
    json_t *report = run_report(
        (Run){.script = buffer_text(&script),
              .words = WORDS("--seats", "10", "--seconds", seconds, "--audio-out", wav.text)});
    for (int seat = first; seat <= last; seat++) {
        assert_true(report_number(report, "seats.%d.shots_fired", seat - 1) > 3);
    }
    Buffer content = test_read(wav.text);
    Error error;
    int16_t *samples = sound_decode(sound, wav.text, buffer_bytes(&content), NULL, &error);
    assert_done(samples, error);
    assert_int_equal(sound->channels, 2);
    buffer_free(&content);
    buffer_free(&script);
    json_decref(report);
    return samples;
}

/* Of the energy that a seat adds to the music of an empty table. */
static double share_on_the_left(const Sound *music, int seat)
{
    Sound sound;
    int16_t *samples = record_sound(&sound, seat, seat, "2");
    assert_int_equal(sound.frame_count, music->frame_count);
    double energy[2] = {0, 0};
    for (size_t i = 0; i < 2 * (size_t)sound.frame_count; i++) {
        const double added = samples[i] - music->samples[i];
        energy[i % 2] += added * added;
    }
    free(samples);
    return energy[0] / (energy[0] + energy[1]);
}

static void each_seat_sounds_from_its_side(void **state)
{
    (void)state;
    Sound music;
    int16_t *samples = record_sound(&music, 1, 0, "2");
    assert_true(share_on_the_left(&music, 10) > 0.9);     /* at the left end */
    assert_near(share_on_the_left(&music, 3), 0.3, 0.15); /* just right of the middle */
    free(samples);
}

static void ten_seats_firing_do_not_clip(void **state)
{
    (void)state;
    Sound sound;
    int16_t *samples = record_sound(&sound, 1, SEAT_LIMIT, "8");
    assert_int_equal(sound.frame_count, 8 * sound.rate);
    int peak = 0;
    for (size_t i = 0; i < 2 * (size_t)sound.frame_count; i++) {
        peak = abs(samples[i]) > peak ? abs(samples[i]) : peak;
    }
    assert_in_range(peak, INT16_MAX / 2, INT16_MAX - 100);
    free(samples);
}

static void a_signal_ends_the_run_cleanly(void **state)
{
    (void)state;
    const FilePath recording = test_scratch("stopped.rec");
    Running cabinet =
        run_start((Run){"stopped", .words = WORDS("--bots", "2", "--record", recording.text)});
    process_await_log(&cabinet.process, "ready", 1);
    json_t *played = run_finish(&cabinet, SIGTERM);
    json_t *replayed = run_report((Run){"stopped", .words = WORDS("--replay", recording.text)});
    assert_string_equal(report_text(replayed, "state_hash"), report_text(played, "state_hash"));
    json_decref(played);
    json_decref(replayed);
}

static void a_burn_in_draws_every_tick_and_keeps_no_books(void **state)
{
    (void)state;
    json_t *report =
        run_report((Run){"burn-in", .words = WORDS("--load", "1", "--seconds", "0.05")});
    assert_int_equal(report_number(report, "frames"), 3);
    assert_true(json_real_value(json_object_get(json_object_get(report, "frame_ms"), "p50")) > 0);
    assert_false(file_exists(test_scratch("burn-in/books.db").text));
    json_decref(report);
}

static void the_debug_overlay_changes_the_picture_and_not_the_game(void **state)
{
    (void)state;
    const FilePath path = test_scratch("shot.png");
    json_t *reports[2];
    Buffer pictures[2];
    for (int debug = 0; debug < 2; debug++) {
        reports[debug] = run_report((Run){.words = WORDS("--seconds", "0.05", "--screenshot",
                                                         path.text, debug ? "--debug" : NULL)});
        pictures[debug] = test_read(path.text);
        assert_int_equal(report_number(reports[debug], "frames"), 3 * debug);
    }
    assert_string_equal(report_text(reports[0], "state_hash"),
                        report_text(reports[1], "state_hash"));
    assert_int_not_equal(pictures[0].size, pictures[1].size);
    for (int debug = 0; debug < 2; debug++) {
        json_decref(reports[debug]);
        buffer_free(&pictures[debug]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bots_catch_fish_on_every_seat_and_their_recording_replays),
        cmocka_unit_test(the_seed_decides_the_hash),
        cmocka_unit_test(a_press_shorter_than_a_tick_fires),
        cmocka_unit_test(each_seat_sounds_from_its_side),
        cmocka_unit_test(ten_seats_firing_do_not_clip),
        cmocka_unit_test(a_signal_ends_the_run_cleanly),
        cmocka_unit_test(a_burn_in_draws_every_tick_and_keeps_no_books),
        cmocka_unit_test(the_debug_overlay_changes_the_picture_and_not_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
