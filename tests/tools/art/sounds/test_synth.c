#include "tools/art/sounds/synth.h"

#include "tests/assets_packer/tone.h"

#define FLUTE "instrument flute\ntone attack 0.01 release 0.01\n"

static Score score;

static int tear_down(void **state)
{
    (void)state;
    score_free(&score);
    return 0;
}

static Sound play(size_t index)
{
    RenderedSound rendered = synth_play(&score, &score.sounds[index]);
    return (Sound){rendered.samples, (uint32_t)rendered.frame_count, rendered.rate,
                   .channels = rendered.channels};
}

static Sound play_text(const char *text)
{
    Error error;
    assert_done(score_read(&score, "tune.score", test_bytes(text), &error), error);
    return play(0);
}

static double level_at(Sound sound, double seconds, double hertz)
{
    sound.samples += lround(seconds * sound.rate) * sound.channels;
    sound.frame_count = sound.rate / 10;
    return tone_level(&sound, LEFT, hertz);
}

static void notes_come_in_tune_and_in_time(void **state)
{
    (void)state;
    Sound sound = play_text(FLUTE
                            "sound tune seconds 2 peak -6\n"
                            "part flute start 0.1 step 0.2\n"
                            "| A4 - . | (Bb4+C#6) ; a comment\n");
    assert_int_equal(sound.frame_count, 2 * sound.rate);
    assert_near(level_at(sound, 0, 440), 0, 0);
    assert_near(level_at(sound, 0.38, 440), 0.5, 0.02);
    assert_near(level_at(sound, 0.58, 440), 0, 0.001);
    assert_near(level_at(sound, 0.75, 466.16), 0.5 * 0.45, 0.02);
    assert_near(level_at(sound, 0.75, 1108.73), 0.5 * 0.45, 0.02);
    tone_free(&sound);
}

static void a_loop_runs_on_into_its_start(void **state)
{
    (void)state;
    Sound sound = play_text(FLUTE
                            "sound tune loop 2 reverb 1\n"
                            "part flute start 0.25 step 0.5\n"
                            "| . C4\n");
    /* The part plays twice, so the seam should be just like the middle. */
    for (uint32_t i = 0; i < sound.rate; i++) {
        assert_near(sound.samples[i], sound.samples[sound.rate + i], 2);
    }
    assert_true(level_at(sound, 0, 261.63) > 0.1);
    tone_free(&sound);
}

static void a_mistake_is_named_with_its_line(void **state)
{
    static const char *const cases[][2] = {
        {"drum", "tune.score:1: 'drum'"},
        {"tone decay 1", "tune.score:1: a layer must"},
        {"instrument", "tune.score:1: a name"},
        {"instrument a\ntone", "tune.score:2: a layer needs a decay or a release"},
        {"instrument a\ntone decay", "tune.score:2: decay"},
        {"sound a rate 96000", "tune.score:1: rate"},
        {"part flute", "tune.score:1: a part must"},
        {"sound a\npart oboe", "tune.score:2: there is no instrument 'oboe'"},
        {"sound a\n| C4", "tune.score:2: notes must"},
        {FLUTE "sound a\npart flute\n| C4+H4", "tune.score:5: 'H4' is not a note"},
        {FLUTE "sound a\npart flute\n| . . . . C4", "tune.score:5: 'C4' starts after"},
        {FLUTE "sound a loop 2\npart flute\n| C4 . .\npart flute", "tune.score:6: the part above"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        assert_false(score_read(&score, "tune.score", test_bytes(cases[i][0]), &error));
        assert_contains(error.text, cases[i][1]);
        tear_down(state);
    }
}

static void the_shipped_effects_are_clean(void **state)
{
    (void)state;
    const char *names[] = {"instruments", "cabinet", "fishing"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Buffer text = test_read(file_path(SOURCE_DIR "/tools/art/sounds/%s.score", names[i]).text);
        Error error;
        assert_done(score_read(&score, names[i], buffer_bytes(&text), &error), error);
        buffer_free(&text);
    }
    assert_true(score.sound_count > 0);
    for (size_t i = 0; i < score.sound_count; i++) {
        if (!score.sounds[i].loops) {
            Sound sound = play(i);
            assert_near(20 * log10(tone_peak(&sound, LEFT)), score.sounds[i].peak, 0.01);
            assert_near(tone_level(&sound, LEFT, 0), 0, 0.0001);
            assert_int_equal(sound.samples[0], 0);
            assert_int_equal(sound.samples[sound.frame_count - 1], 0);
            tone_free(&sound);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(notes_come_in_tune_and_in_time, tear_down),
        cmocka_unit_test_teardown(a_loop_runs_on_into_its_start, tear_down),
        cmocka_unit_test_teardown(a_mistake_is_named_with_its_line, tear_down),
        cmocka_unit_test_teardown(the_shipped_effects_are_clean, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
