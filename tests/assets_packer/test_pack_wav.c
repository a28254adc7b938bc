#include "assets_packer/import/sound_import.h"
#include "tests/assets_packer/sample.h"

static Buffer wav_of(uint16_t coding, uint16_t channels, uint32_t rate, uint16_t bits,
                     const char *hex)
{
    Buffer samples = sample_unhex(hex);
    Buffer wav = sample_wav(coding, channels, rate, bits, buffer_bytes(&samples));
    buffer_free(&samples);
    return wav;
}

static void expect_three_levels(Buffer wav)
{
    static const int16_t levels[] = {INT16_MIN, 0, 0x4000};
    Sound sound;
    Error error;
    int16_t *samples = sound_decode(&sound, "a.wav", buffer_bytes(&wav), NULL, &error);
    assert_done(samples, error);
    assert_int_equal(sound.frame_count, 3);
    assert_int_equal(sound.rate, 8000);
    assert_memory_equal(sound.samples, levels, sizeof levels);
    free(samples);
    buffer_free(&wav);
}

static void expect_refusal(Buffer wav, const char *cause)
{
    Sound sound;
    Error error;
    assert_null(sound_decode(&sound, "a.wav", buffer_bytes(&wav), NULL, &error));
    assert_contains(error.text, wav.size < 4 ? "save it as WAV" : "a.wav: not a usable WAV");
    assert_contains(error.text, cause);
    buffer_free(&wav);
}

static void every_depth_gives_the_same_levels(void **state)
{
    (void)state;
    expect_three_levels(wav_of(1, 1, 8000, 8, "00 80 c0"));
    expect_three_levels(wav_of(1, 1, 8000, 16, "0080 0000 0040"));
    expect_three_levels(wav_of(1, 1, 8000, 24, "000080 000000 000040"));
    expect_three_levels(wav_of(1, 1, 8000, 32, "00000080 00000000 00000040"));
    expect_three_levels(wav_of(3, 1, 8000, 32, "000000c0 0000c07f 0000003f")); /* -2, NaN, 0.5 */
    /* What lies below 16 bits is dropped, not rounded. */
    expect_three_levels(wav_of(1, 1, 8000, 24, "ff0080 ff0000 ff0040"));
}

static void an_extensible_file_with_an_odd_chunk_is_read(void **state)
{
    (void)state;
    expect_three_levels(
        sample_unhex("52494646 4e000000 57415645  4c495354 03000000 616263 00"
                     "666d7420 28000000 feff 0100 401f0000 803e0000 0200 1000"
                     "1600 1000 04000000 0100000000001000800000aa00389b71"
                     "64617461 06000000 0080 0000 0040"));
}

static void what_cannot_be_played_is_refused_by_cause(void **state)
{
    (void)state;
    expect_refusal(wav_of(0x161, 1, 8000, 8, "0000"), "of a kind that is not read");
    expect_refusal(wav_of(1, 6, 8000, 8, "000000000000"), "6 channels");
    expect_refusal(wav_of(1, 1, 999, 8, "0000"), "999 Hz");
    expect_refusal(wav_of(1, 2, 8000, 16, "0000"), "holds no sound");
    for (size_t size = 0; size < 48; size++) {
        Buffer wav = wav_of(1, 1, 8000, 16, "0000 0000");
        buffer_truncate(&wav, size);
        expect_refusal(wav, size < 44 ? "" : "the file ends within its 'data' chunk");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_depth_gives_the_same_levels),
        cmocka_unit_test(an_extensible_file_with_an_odd_chunk_is_read),
        cmocka_unit_test(what_cannot_be_played_is_refused_by_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
