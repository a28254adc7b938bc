/* The device is SDL's disk driver: a file is one that plays, a missing folder is none, and a FIFO
 * that nobody reads is one that has stalled. */
#include "app/audio/audio.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/audio/mixer.h"
#include "app/audio/wav_writer.h"
#include "assets_packer/import/sound_import.h"
#include "common/base/clock.h"
#include "common/base/tick.h"
#include "tests/assets_packer/tone.h"

enum { BYTES_A_SECOND = 4 * MIXER_RATE };

/* Fails the test unless `condition` comes true within half a minute. */
#define await(condition)                                                                           \
    for (Micros deadline = clock_now() + SECONDS(30); !(condition);) {                             \
        assert_true(clock_now() < deadline);                                                       \
        clock_sleep_until(clock_now() + MILLISECONDS(10));                                         \
    }

static FilePath device_at(const char *name)
{
    FilePath path = test_scratch(name);
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", path.text, 1);
    return path;
}

static Audio *start(AudioMode mode, const FilePath *wav)
{
    Error error;
    Audio *audio = audio_start(&(AudioOptions){mode, wav ? wav->text : NULL}, &error);
    assert_done(audio, error);
    return audio;
}

static void stop(Audio *audio)
{
    Error error;
    assert_done(audio_stop(audio, &error), error);
}

static double seconds_in(const FilePath *path)
{
    struct stat status;
    return stat(path->text, &status) == 0 ? (double)status.st_size / BYTES_A_SECOND : 0;
}

static void await_more(const FilePath *path, double seconds)
{
    double wanted = seconds_in(path) + seconds;
    await(seconds_in(path) >= wanted);
}

static Sound read_wav(const FilePath *path)
{
    Buffer content = test_read(path->text);
    Sound sound;
    Error error;
    assert_done(sound_decode(&sound, path->text, buffer_bytes(&content), NULL, &error), error);
    buffer_free(&content);
    return sound;
}

static void a_wav_file_has_these_bytes(void **state)
{
    (void)state;
    static const char golden[] =
        "RIFF\x2C\0\0\0WAVEfmt \x10\0\0\0\1\0\2\0\x80\xBB\0\0\0\xEE\2\0\4\0"
        "\x10\0data\x08\0\0\0\1\0\xFE\xFF\xFF\x7F\0\x80";
    FilePath path = test_scratch("golden.wav");
    WavWriter *writer = wav_writer_open(path.text, 48000, 2, NULL);
    wav_writer_add(writer, (int16_t[]){1, -2, INT16_MAX, INT16_MIN}, 2);
    assert_true(wav_writer_close(writer, NULL));
    Buffer content = test_read(path.text);
    assert_int_equal(content.size, sizeof golden - 1);
    assert_memory_equal(content.data, golden, content.size);
    buffer_free(&content);
}

static void a_pipe_gets_the_greatest_length(void **state)
{
    (void)state;
    static const char golden[] =
        "RIFF\x24\xF0\xFF\xFFWAVEfmt \x10\0\0\0\1\0\2\0\x80\xBB\0\0\0\xEE\2\0\4\0"
        "\x10\0data\0\xF0\xFF\xFF\1\0\xFE\xFF";
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    WavWriter *writer = wav_writer_open(file_path("/dev/fd/%d", ends[1]).text, 48000, 2, NULL);
    wav_writer_add(writer, (int16_t[]){1, -2}, 1);
    assert_true(wav_writer_close(writer, NULL));
    char found[2 * sizeof golden];
    assert_int_equal(read(ends[0], found, sizeof found), sizeof golden - 1);
    assert_memory_equal(found, golden, sizeof golden - 1);
    close(ends[0]);
    close(ends[1]);
}

static void a_file_that_cannot_be_written_is_named(void **state)
{
    (void)state;
    Error error;
    FilePath path = test_scratch("missing/out.wav");
    assert_null(audio_start(&(AudioOptions){AUDIO_VIRTUAL, path.text}, &error));
    assert_contains(error.text, "missing/out.wav: cannot write: No such file");

    Audio *audio = start(AUDIO_VIRTUAL, &(FilePath){"/dev/full"});
    audio_tick(audio);
    assert_false(audio_stop(audio, &error));
    assert_contains(error.text, "/dev/full: cannot write: No space");
}

static void the_virtual_clock_records_exactly_its_ticks(void **state)
{
    (void)state;
    FilePath wav = test_scratch("virtual.wav");
    Sound tone = tone_new(1000, 0.5, MIXER_RATE, 0.25);
    Audio *audio = start(AUDIO_VIRTUAL, &wav);
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        if (tick == 30) {
            audio_play(audio, &(SoundCue){&tone, 1, .pan = 1});
        }
        audio_tick(audio);
    }
    stop(audio);
    Sound heard = read_wav(&wav);
    assert_int_equal(heard.frame_count, MIXER_RATE);
    assert_near(tone_peak(&heard, LEFT), 0, 0);
    for (uint32_t i = 0; i < tone.frame_count; i++) {
        assert_int_equal(heard.samples[2 * (30 * 800 + MIXER_STEP + i) + RIGHT], tone.samples[i]);
    }
    tone_free(&heard);
    tone_free(&tone);
}

static void a_late_device_gets_the_music_and_no_old_cue(void **state)
{
    (void)state;
    FilePath device = device_at("late/device.raw");
    FilePath wav = test_scratch("late.wav");
    Sound tone = tone_new(500, 0.5, MIXER_RATE, 0.1);
    Audio *audio = start(AUDIO_DEVICE, &wav);
    audio_play(audio, &(SoundCue){&tone, 1, .pan = -1});
    audio_play_music(audio, &(SoundCue){&tone, 1, .pan = 1});
    await_more(&wav, 1.1);
    assert_false(audio_is_heard(audio));

    assert_true(file_make_folders(test_scratch("late").text, NULL));
    await(audio_is_heard(audio));
    await_more(&device, 0.3);
    stop(audio);

    Buffer played = test_read(device.text);
    Sound heard = {(const int16_t *)played.data, MIXER_RATE * 3 / 10, MIXER_RATE, .channels = 2};
    assert_near(tone_peak(&heard, LEFT), 0, 0);
    assert_near(tone_peak(&heard, RIGHT), 0.5, 0.001); /* so it faded in while nobody heard */
    Sound recorded = read_wav(&wav);
    assert_near(tone_peak(&recorded, LEFT), 0.5, 0.001);
    tone_free(&recorded);
    buffer_free(&played);
    tone_free(&tone);
}

static void long_names_of_one_card_stay_apart(void **state)
{
    (void)state;
    assert_string_equal(output_name_of("HDA Intel PCH, HDMI 0 ").text, "HDA Intel PCH, HDMI 0");
    assert_string_equal(
        output_name_of("Corsair HS70 Pro Wireless Gaming Headset, USB Audio #1").text,
        "Corsair HS70 Pro Wir...ng Headset, USB Audio #1");
}

static int plug_in_fifo(const FilePath *path)
{
    assert_int_equal(mkfifo(path->text, 0600), 0);
    return open(path->text, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
}

static void a_lost_device_is_replaced(void **state)
{
    (void)state;
    FilePath device = device_at("lost.raw");
    int listener = plug_in_fifo(&device);
    Audio *audio = start(AUDIO_DEVICE, NULL);
    await(read(listener, (char[1]){0}, 1) == 1);

    unlink(device.text);
    close(listener);
    await_more(&device, 0.1);
    await(audio_is_heard(audio));
    stop(audio);
}

/* Any call here that waited for the device would never return. */
static void carry_on_past_a_stall(Audio *audio, const FilePath *wav)
{
    Sound tone = tone_new(500, 0.5, MIXER_RATE, 0.1);
    await(!audio_is_heard(audio));
    for (int i = 0; i < 4 * MIXER_CUE_LIMIT; i++) {
        audio_play(audio, &(SoundCue){&tone, .volume = 1});
        audio_tick(audio);
    }
    await_more(wav, 0.2);
    stop(audio);
    tone_free(&tone);
    Sound recorded = read_wav(wav);
    assert_near(tone_peak(&recorded, LEFT), LIMITER_CEILING, 0.001);
    tone_free(&recorded);
}

static void a_stalled_device_holds_nothing_up(void **state)
{
    (void)state;
    FilePath device = device_at("stalled.raw");
    FilePath wav = test_scratch("stalled.wav");

    /* With no reader at all, it is opening the device that never ends. */
    assert_int_equal(mkfifo(device.text, 0600), 0);
    Audio *audio = start(AUDIO_DEVICE, &wav);
    carry_on_past_a_stall(audio, &wav);

    /* A reader lets that end, and then stalls the next one once the FIFO is full. */
    int listener = open(device.text, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    audio = start(AUDIO_DEVICE, &wav);
    await(audio_is_heard(audio));
    carry_on_past_a_stall(audio, &wav);

    await(read(listener, (char[1 << 16]){0}, 1 << 16) == 0);
    close(listener);
}

static void a_stalled_device_lets_the_process_end(void **state)
{
    (void)state;
    FilePath device = device_at("exit.raw");
    int listener = plug_in_fifo(&device);
    pid_t child = fork();
    if (child == 0) {
        alarm(30);
        Audio *audio = audio_start(&(AudioOptions){AUDIO_DEVICE, NULL}, NULL);
        for (bool was_heard = false; !was_heard || audio_is_heard(audio);) {
            was_heard |= audio_is_heard(audio);
            clock_sleep_until(clock_now() + MILLISECONDS(10));
        }
        audio_stop(audio, NULL);
        exit(7);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, W_EXITCODE(7, 0));
    close(listener);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stalled_device_lets_the_process_end), /* forks, so before any thread */
        cmocka_unit_test(a_wav_file_has_these_bytes),
        cmocka_unit_test(a_pipe_gets_the_greatest_length),
        cmocka_unit_test(a_file_that_cannot_be_written_is_named),
        cmocka_unit_test(the_virtual_clock_records_exactly_its_ticks),
        cmocka_unit_test(a_late_device_gets_the_music_and_no_old_cue),
        cmocka_unit_test(long_names_of_one_card_stay_apart),
        cmocka_unit_test(a_lost_device_is_replaced),
        cmocka_unit_test(a_stalled_device_holds_nothing_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
