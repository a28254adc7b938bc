#include "app/audio/mixer.h"

#include "common/base/panel.h"
#include "common/base/random.h"
#include "common/base/tick.h"
#include "tests/app/audio/tone.h"

/* A mixer, all that it has put out, and the tones that it was given. */
typedef struct Desk {
    Mixer *mixer;
    int16_t samples[2 * 6 * MIXER_RATE];
    uint32_t frames;
    Sound tones[4];
    size_t tone_count;
} Desk;

static int set_up(void **state)
{
    Desk *desk = memory_new(1, sizeof *desk);
    desk->mixer = mixer_new();
    *state = desk;
    return 0;
}

static int tear_down(void **state)
{
    Desk *desk = *state;
    mixer_free(desk->mixer);
    for (size_t i = 0; i < desk->tone_count; i++) {
        tone_free(&desk->tones[i]);
    }
    free(desk);
    return 0;
}

static const Sound *tone(Desk *desk, double hertz, double level, uint32_t rate, double seconds)
{
    desk->tones[desk->tone_count] = tone_new(hertz, level, rate, seconds);
    return &desk->tones[desk->tone_count++];
}

static Sound mix_for(Desk *desk, double seconds)
{
    Sound heard = {desk->samples + 2 * desk->frames, (uint32_t)lround(seconds * MIXER_RATE),
                   MIXER_RATE, 2};
    assert_true(2 * (desk->frames + heard.frame_count) <= COUNT_OF(desk->samples));
    mixer_mix(desk->mixer, desk->samples + 2 * desk->frames, heard.frame_count);
    desk->frames += heard.frame_count;
    return heard;
}

/* The next tenth of a second, after the limiter's lag and any short fade. */
static Sound listen(Desk *desk)
{
    mix_for(desk, 0.01);
    return mix_for(desk, 0.1);
}

static double worst_kink(const Desk *desk)
{
    return tone_kink(&(Sound){desk->samples, desk->frames, MIXER_RATE, 2}, LEFT);
}

static void panning_keeps_the_power(void **state)
{
    Desk *desk = *state;
    const Sound *sound = tone(desk, 1000, 0.5, MIXER_RATE, 0.11);
    for (int place = -2; place <= 2; place++) {
        mixer_play(desk->mixer, &(SoundCue){sound, 1, .pan = (float)place / 2});
        Sound heard = listen(desk);
        assert_near(tone_level(&heard, LEFT, 1000), 0.5 * cos((place + 2) * M_PI / 8), 0.001);
        assert_near(tone_level(&heard, RIGHT, 1000), 0.5 * sin((place + 2) * M_PI / 8), 0.001);
    }
    Sound after = listen(desk);
    assert_near(tone_peak(&after, RIGHT), 0, 0);
}

static void a_quiet_stereo_sound_passes_unchanged(void **state)
{
    Desk *desk = *state;
    Sound stereo = *tone(desk, 7000, 0.8, MIXER_RATE, 0.1);
    stereo.channels = 2;
    stereo.frame_count /= 2;
    mixer_play(desk->mixer, &(SoundCue){&stereo, .volume = 1});
    Sound heard = mix_for(desk, 0.1);
    assert_memory_equal(heard.samples + 2 * MIXER_STEP, stereo.samples, 4 * stereo.frame_count);
}

static void any_rate_and_pitch_play_in_tune(void **state)
{
    Desk *desk = *state;
    mixer_play(desk->mixer, &(SoundCue){tone(desk, 2000, 0.4, 24000, 1), 1, .pan = -1});
    mixer_play(desk->mixer,
               &(SoundCue){tone(desk, 400, 0.4, 44100, 1), 1, .pan = 1, .pitch = 1.5F});
    Sound heard = listen(desk);
    assert_near(tone_level(&heard, LEFT, 2000), 0.4, 0.002);
    assert_near(tone_level(&heard, LEFT, 24000 - 2000), 0, 0.001);
    assert_near(tone_level(&heard, RIGHT, 600), 0.4, 0.002);
}

static void a_full_mixer_gives_up_its_least_voice_without_a_click(void **state)
{
    Desk *desk = *state;
    /* At 0.11 s and 0.22 s, where a voice is taken, the low tone is far from zero. */
    const Sound *low = tone(desk, 120, 0.4, MIXER_RATE, 1);
    const Sound *crowd = tone(desk, 200, 0.01, MIXER_RATE, 1);
    const Sound *late = tone(desk, 50, 0.1, MIXER_RATE, 1);
    mixer_play(desk->mixer, &(SoundCue){low, 1, -1, .priority = 2});
    for (int i = 1; i < MIXER_VOICES; i++) {
        mixer_play(desk->mixer, &(SoundCue){crowd, 1, -1, .priority = 5});
    }
    listen(desk);

    mixer_play(desk->mixer, &(SoundCue){late, 1, -1, .priority = 1});
    Sound heard = listen(desk);
    assert_near(tone_level(&heard, LEFT, 120), 0.4, 0.001);
    assert_near(tone_level(&heard, LEFT, 50), 0, 0.001);

    mixer_play(desk->mixer, &(SoundCue){late, 1, -1, .priority = 5});
    heard = listen(desk);
    assert_near(tone_level(&heard, LEFT, 120), 0, 0.001);
    assert_near(tone_level(&heard, LEFT, 50), 0.1, 0.001);
    assert_near(tone_level(&heard, LEFT, 200), 0.01 * (MIXER_VOICES - 1), 0.001);
    assert_near(worst_kink(desk), 0, 0.02);
}

static void the_limiter_neither_clips_nor_distorts_and_lets_go(void **state)
{
    Desk *desk = *state;
    const Sound *sound = tone(desk, 500, 1, MIXER_RATE, 0.5);
    for (int seat = 0; seat < SEAT_LIMIT; seat++) {
        mixer_play(desk->mixer, &(SoundCue){sound, 1, .pan = -1});
    }
    Sound onset = mix_for(desk, 0.01);
    assert_near(tone_peak(&onset, LEFT), LIMITER_CEILING, 0.0001);
    Sound heard = listen(desk);
    assert_near(tone_level(&heard, LEFT, 500), LIMITER_CEILING, 0.001);
    assert_near(tone_level(&heard, LEFT, 1500), 0, 0.001);

    mix_for(desk, 2);
    mixer_play(desk->mixer, &(SoundCue){sound, 0.5F, .pan = -1});
    heard = listen(desk);
    assert_near(tone_level(&heard, LEFT, 500), 0.5, 0.001);
}

static void no_cue_gets_past_the_ceiling(void **state)
{
    Desk *desk = *state;
    static const float numbers[] = {0, 0.3F, 1, 1, -1, 2, 1e30F, -INFINITY, NAN};
    const Sound *sounds[] = {tone(desk, 90, 1, 8000, 0.3), tone(desk, 9000, 1, 96000, 0.1),
                             tone(desk, 1, 1, 100, 0.01), tone(desk, 1, 1, 100, 0), NULL};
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
            (count == 3 ? mixer_play_music : mixer_play)(desk->mixer, &cue);
        }
        mix_for(desk, 1.0 / TICKS_PER_SECOND);
    }
    Sound all = {desk->samples, desk->frames, MIXER_RATE, 2};
    assert_near(fmax(tone_peak(&all, LEFT), tone_peak(&all, RIGHT)), LIMITER_CEILING, 0.0001);
}

static void music_loops_and_cross_fades(void **state)
{
    Desk *desk = *state;
    SoundCue first = {tone(desk, 200, 0.5, 22050, 0.04), 1, .pan = -1};
    SoundCue second = {tone(desk, 300, 0.5, 24000, 0.03), 0.5F, .pan = -1};
    mixer_play_music(desk->mixer, &first);
    mix_for(desk, 1);
    mixer_play_music(desk->mixer, &first);
    Sound heard = listen(desk);
    assert_near(tone_level(&heard, LEFT, 200), 0.5, 0.001);

    mixer_play_music(desk->mixer, &second);
    mix_for(desk, 0.44);
    heard = listen(desk);
    assert_near(tone_level(&heard, LEFT, 200), 0.25, 0.01);
    assert_near(tone_level(&heard, LEFT, 300), 0.125, 0.01);

    mixer_play_music(desk->mixer, &(SoundCue){0});
    mix_for(desk, 1);
    heard = listen(desk);
    assert_near(tone_peak(&heard, LEFT), 0, 0.0001);
    assert_near(worst_kink(desk), 0, 0.005);
}

static void the_volume_lowers_even_a_limited_mix(void **state)
{
    Desk *desk = *state;
    mixer_play(desk->mixer, &(SoundCue){tone(desk, 500, 1, MIXER_RATE, 1), 4, .pan = -1});
    mixer_set_volume(desk->mixer, 0.5F);
    Sound heard = listen(desk);
    assert_near(tone_level(&heard, LEFT, 500), LIMITER_CEILING / 2, 0.001);
}

static void a_release_ends_when_its_last_sound_has(void **state)
{
    Desk *desk = *state;
    const Sound *old = tone(desk, 500, 0.2, MIXER_RATE, 0.3);
    const Sound *next = tone(desk, 1000, 0.2, MIXER_RATE, 0.3);
    const Bytes span = {(const uint8_t *)old, sizeof *old};
    /* A cue that is still in the queue counts. */
    mixer_play(desk->mixer, &(SoundCue){old, .volume = 1});
    mixer_release(desk->mixer, span);
    mix_for(desk, 0.29);
    assert_int_equal(mixer_released(desk->mixer), 0);
    mix_for(desk, 0.02);
    assert_int_equal(mixer_released(desk->mixer), 1);

    /* So does music in a cross-fade, and music that nobody stops. */
    mixer_play_music(desk->mixer, &(SoundCue){old, .volume = 1});
    mix_for(desk, 1);
    mixer_play_music(desk->mixer, &(SoundCue){next, .volume = 1});
    for (uint64_t released = 1; released <= 2; released++) {
        mixer_release(desk->mixer, (Bytes){span.data + (released - 1) * span.size, span.size});
        mix_for(desk, 0.95);
        assert_int_equal(mixer_released(desk->mixer), released);
        mix_for(desk, 0.1);
        assert_int_equal(mixer_released(desk->mixer), released + 1);
        const Sound heard = listen(desk);
        assert_int_equal(tone_level(&heard, LEFT, 1000) > 0.1, released == 1);
    }
}

#define desk_test(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        desk_test(panning_keeps_the_power),
        desk_test(a_quiet_stereo_sound_passes_unchanged),
        desk_test(any_rate_and_pitch_play_in_tune),
        desk_test(a_full_mixer_gives_up_its_least_voice_without_a_click),
        desk_test(the_limiter_neither_clips_nor_distorts_and_lets_go),
        desk_test(no_cue_gets_past_the_ceiling),
        desk_test(music_loops_and_cross_fades),
        desk_test(a_release_ends_when_its_last_sound_has),
        desk_test(the_volume_lowers_even_a_limited_mix),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
