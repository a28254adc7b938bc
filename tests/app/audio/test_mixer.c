#include "app/audio/mixer.h"

#include "common/base/panel.h"
#include "common/base/random.h"
#include "common/base/tick.h"
#include "tests/assets_packer/tone.h"

/* A mixer, all that it has put out, and the tones that it was given. */
typedef struct MixerUnderTest {
    Mixer *mixer;
    int16_t samples[2 * 6 * MIXER_RATE];
    uint32_t frames;
    Sound tones[4];
    size_t tone_count;
} MixerUnderTest;

static int set_up(void **state)
{
    MixerUnderTest *test = memory_new(1, sizeof *test);
    test->mixer = mixer_new();
    *state = test;
    return 0;
}

static int tear_down(void **state)
{
    MixerUnderTest *test = *state;
    mixer_free(test->mixer);
    for (size_t i = 0; i < test->tone_count; i++) {
        tone_free(&test->tones[i]);
    }
    free(test);
    return 0;
}

static const Sound *tone(MixerUnderTest *test, double hertz, double level, uint32_t rate,
                         double seconds)
{
    test->tones[test->tone_count] = tone_new(hertz, level, rate, seconds);
    return &test->tones[test->tone_count++];
}

static Sound mix_for(MixerUnderTest *test, double seconds)
{
    Sound heard = {test->samples + 2 * test->frames, (uint32_t)lround(seconds * MIXER_RATE),
                   MIXER_RATE, .channels = 2};
    assert_true(2 * (test->frames + heard.frame_count) <= COUNT_OF(test->samples));
    mixer_mix(test->mixer, test->samples + 2 * test->frames, heard.frame_count);
    test->frames += heard.frame_count;
    return heard;
}

/* The next tenth of a second, after the limiter's lag and any short fade. */
static Sound listen(MixerUnderTest *test)
{
    mix_for(test, 0.01);
    return mix_for(test, 0.1);
}

static double worst_kink(const MixerUnderTest *test)
{
    return tone_kink(&(Sound){test->samples, test->frames, MIXER_RATE, .channels = 2}, LEFT);
}

static void panning_keeps_the_power(void **state)
{
    MixerUnderTest *test = *state;
    const Sound *sound = tone(test, 1000, 0.5, MIXER_RATE, 0.11);
    for (int place = -2; place <= 2; place++) {
        mixer_play(test->mixer, &(SoundCue){sound, 1, .pan = (float)place / 2});
        Sound heard = listen(test);
        assert_near(tone_level(&heard, LEFT, 1000), 0.5 * cos((place + 2) * M_PI / 8), 0.001);
        assert_near(tone_level(&heard, RIGHT, 1000), 0.5 * sin((place + 2) * M_PI / 8), 0.001);
    }
    Sound after = listen(test);
    assert_near(tone_peak(&after, RIGHT), 0, 0);
}

static void a_quiet_stereo_sound_passes_unchanged(void **state)
{
    MixerUnderTest *test = *state;
    Sound stereo = *tone(test, 7000, 0.8, MIXER_RATE, 0.1);
    stereo.channels = 2;
    stereo.frame_count /= 2;
    mixer_play(test->mixer, &(SoundCue){&stereo, .volume = 1});
    Sound heard = mix_for(test, 0.1);
    assert_memory_equal(heard.samples + 2 * MIXER_STEP, stereo.samples, 4 * stereo.frame_count);
}

static void any_rate_and_pitch_play_in_tune(void **state)
{
    MixerUnderTest *test = *state;
    mixer_play(test->mixer, &(SoundCue){tone(test, 2000, 0.4, 24000, 1), 1, .pan = -1});
    mixer_play(test->mixer,
               &(SoundCue){tone(test, 400, 0.4, 44100, 1), 1, .pan = 1, .pitch = 1.5F});
    Sound heard = listen(test);
    assert_near(tone_level(&heard, LEFT, 2000), 0.4, 0.002);
    assert_near(tone_level(&heard, LEFT, 24000 - 2000), 0, 0.001);
    assert_near(tone_level(&heard, RIGHT, 600), 0.4, 0.002);
}

static void a_full_mixer_gives_up_its_least_voice_without_a_click(void **state)
{
    MixerUnderTest *test = *state;
    /* At 0.11 s and 0.22 s, where a voice is taken, the low tone is far from zero. */
    const Sound *low = tone(test, 120, 0.4, MIXER_RATE, 1);
    const Sound *crowd = tone(test, 200, 0.01, MIXER_RATE, 1);
    const Sound *late = tone(test, 50, 0.1, MIXER_RATE, 1);
    mixer_play(test->mixer, &(SoundCue){low, 1, -1, .priority = 2});
    for (int i = 1; i < MIXER_VOICES; i++) {
        mixer_play(test->mixer, &(SoundCue){crowd, 1, -1, .priority = 5});
    }
    listen(test);

    mixer_play(test->mixer, &(SoundCue){late, 1, -1, .priority = 1});
    Sound heard = listen(test);
    assert_near(tone_level(&heard, LEFT, 120), 0.4, 0.001);
    assert_near(tone_level(&heard, LEFT, 50), 0, 0.001);

    mixer_play(test->mixer, &(SoundCue){late, 1, -1, .priority = 5});
    heard = listen(test);
    assert_near(tone_level(&heard, LEFT, 120), 0, 0.001);
    assert_near(tone_level(&heard, LEFT, 50), 0.1, 0.001);
    assert_near(tone_level(&heard, LEFT, 200), 0.01 * (MIXER_VOICES - 1), 0.001);
    assert_near(worst_kink(test), 0, 0.02);
}

static void the_limiter_neither_clips_nor_distorts_and_lets_go(void **state)
{
    MixerUnderTest *test = *state;
    const Sound *sound = tone(test, 500, 1, MIXER_RATE, 0.5);
    for (int seat = 0; seat < SEAT_LIMIT; seat++) {
        mixer_play(test->mixer, &(SoundCue){sound, 1, .pan = -1});
    }
    Sound onset = mix_for(test, 0.01);
    assert_near(tone_peak(&onset, LEFT), LIMITER_CEILING, 0.0001);
    Sound heard = listen(test);
    assert_near(tone_level(&heard, LEFT, 500), LIMITER_CEILING, 0.001);
    assert_near(tone_level(&heard, LEFT, 1500), 0, 0.001);

    mix_for(test, 2);
    mixer_play(test->mixer, &(SoundCue){sound, 0.5F, .pan = -1});
    heard = listen(test);
    assert_near(tone_level(&heard, LEFT, 500), 0.5, 0.001);
}

static void no_cue_gets_past_the_ceiling(void **state)
{
    MixerUnderTest *test = *state;
    static const float numbers[] = {0, 0.3F, 1, 1, -1, 2, 1e30F, -INFINITY, NAN};
    const Sound *sounds[] = {tone(test, 90, 1, 8000, 0.3), tone(test, 9000, 1, 96000, 0.1),
                             tone(test, 1, 1, 100, 0.01), tone(test, 1, 1, 100, 0), NULL};
    Random random = random_seeded(1, 0);
    for (int tick = 0; tick < 120; tick++) {
        for (uint32_t count = tick % 40 == 9 ? 1000 : random_below(&random, 5); count > 0;
             count--) {
            float n[3];
            for (size_t i = 0; i < COUNT_OF(n); i++) {
                n[i] = numbers[random_below(&random, COUNT_OF(numbers))];
            }
            SoundCue cue = {sounds[random_below(&random, COUNT_OF(sounds))], n[0], n[1], n[2],
                            (uint8_t)count};
            (count == 3 ? mixer_play_music : mixer_play)(test->mixer, &cue);
        }
        mix_for(test, 1.0 / TICKS_PER_SECOND);
    }
    Sound all = {test->samples, test->frames, MIXER_RATE, .channels = 2};
    assert_near(fmax(tone_peak(&all, LEFT), tone_peak(&all, RIGHT)), LIMITER_CEILING, 0.0001);
}

static void music_loops_and_cross_fades(void **state)
{
    MixerUnderTest *test = *state;
    SoundCue first = {tone(test, 200, 0.5, 22050, 0.04), 1, .pan = -1};
    SoundCue second = {tone(test, 300, 0.5, 24000, 0.03), 0.5F, .pan = -1};
    mixer_play_music(test->mixer, &first);
    mix_for(test, 1);
    mixer_play_music(test->mixer, &first);
    Sound heard = listen(test);
    assert_near(tone_level(&heard, LEFT, 200), 0.5, 0.001);

    mixer_play_music(test->mixer, &second);
    mix_for(test, 0.44);
    heard = listen(test);
    assert_near(tone_level(&heard, LEFT, 200), 0.25, 0.01);
    assert_near(tone_level(&heard, LEFT, 300), 0.125, 0.01);

    mixer_play_music(test->mixer, &(SoundCue){0});
    mix_for(test, 1);
    heard = listen(test);
    assert_near(tone_peak(&heard, LEFT), 0, 0.0001);
    assert_near(worst_kink(test), 0, 0.005);
}

static void music_goes_back_to_its_loop_without_a_click(void **state)
{
    MixerUnderTest *test = *state;
    /* Of 200 Hz at 24,000, a turn is 120 frames. The tone is cut off out of step at its very end.
     */
    Sound sound = *tone(test, 200, 0.5, 24000, 0.0525);
    sound.loop_start = 130;
    sound.loop_end = 130 + 5 * 120;
    mixer_play_music(test->mixer, &(SoundCue){&sound, 1, .pan = -1});
    mix_for(test, 1);
    const Sound heard = listen(test);
    assert_near(tone_level(&heard, LEFT, 200), 0.5, 0.001);
    assert_near(worst_kink(test), 0, 0.005);
}

static void the_volume_lowers_even_a_limited_mix(void **state)
{
    MixerUnderTest *test = *state;
    mixer_play(test->mixer, &(SoundCue){tone(test, 500, 1, MIXER_RATE, 1), 4, .pan = -1});
    mixer_set_volume(test->mixer, 0.5F);
    Sound heard = listen(test);
    assert_near(tone_level(&heard, LEFT, 500), LIMITER_CEILING / 2, 0.001);
}

static void a_release_ends_when_its_last_sound_has(void **state)
{
    MixerUnderTest *test = *state;
    const Sound *old = tone(test, 500, 0.2, MIXER_RATE, 0.3);
    const Sound *next = tone(test, 1000, 0.2, MIXER_RATE, 0.3);
    const Bytes span = {(const uint8_t *)old, sizeof *old};
    /* A cue that is still in the queue counts. */
    mixer_play(test->mixer, &(SoundCue){old, .volume = 1});
    mixer_release(test->mixer, span);
    mix_for(test, 0.29);
    assert_int_equal(mixer_released(test->mixer), 0);
    mix_for(test, 0.02);
    assert_int_equal(mixer_released(test->mixer), 1);

    /* So does music in a cross-fade, and music that nobody stops. */
    mixer_play_music(test->mixer, &(SoundCue){old, .volume = 1});
    mix_for(test, 1);
    mixer_play_music(test->mixer, &(SoundCue){next, .volume = 1});
    for (uint64_t released = 1; released <= 2; released++) {
        mixer_release(test->mixer, (Bytes){span.data + (released - 1) * span.size, span.size});
        mix_for(test, 0.95);
        assert_int_equal(mixer_released(test->mixer), released);
        mix_for(test, 0.1);
        assert_int_equal(mixer_released(test->mixer), released + 1);
        const Sound heard = listen(test);
        assert_int_equal(tone_level(&heard, LEFT, 1000) > 0.1, released == 1);
    }
}

#define test_test(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_test(panning_keeps_the_power),
        test_test(a_quiet_stereo_sound_passes_unchanged),
        test_test(any_rate_and_pitch_play_in_tune),
        test_test(a_full_mixer_gives_up_its_least_voice_without_a_click),
        test_test(the_limiter_neither_clips_nor_distorts_and_lets_go),
        test_test(no_cue_gets_past_the_ceiling),
        test_test(music_loops_and_cross_fades),
        test_test(music_goes_back_to_its_loop_without_a_click),
        test_test(a_release_ends_when_its_last_sound_has),
        test_test(the_volume_lowers_even_a_limited_mix),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
