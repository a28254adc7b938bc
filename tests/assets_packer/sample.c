#include "tests/assets_packer/sample.h"

#include <libgen.h>
#include <sodium.h>

#include "assets_packer/import/build.h"
#include "common/base/random.h"

Buffer sample_unhex(const char *hex)
{
    Buffer bytes = {0};
    size_t size = 0;
    uint8_t *room = buffer_extend(&bytes, strlen(hex));
    assert_int_equal(sodium_hex2bin(room, bytes.size, hex, strlen(hex), " \n", &size, NULL), 0);
    buffer_truncate(&bytes, size);
    return bytes;
}

void sample_check_hex(Bytes bytes, const char *hex, const char *file, int line)
{
    Buffer expected = sample_unhex(hex);
    if (bytes.size != expected.size || memcmp(bytes.data, expected.data, bytes.size) != 0) {
        for (size_t i = 0; i < bytes.size; i++) {
            print_error("%02x", bytes.data[i]);
        }
        fail_test("%s:%d: these are not the golden bytes", file, line);
    }
    buffer_free(&expected);
}

Secret *sample_secret(uint8_t first)
{
    Secret *secret = guarded_new(sizeof *secret);
    for (size_t i = 0; i < KEY_SIZE; i++) {
        secret->bytes[i] = (uint8_t)(first + i);
    }
    return secret;
}

FilePath sample_keys(const char *name)
{
    FilePath folder = test_scratch(name);
    Error error;
    assert_done(file_exists(folder.text) || keys_generate(folder.text, &error), error);
    return folder;
}

Buffer sample_noise(uint64_t seed, size_t size)
{
    Random random = random_seeded(seed, 0);
    Buffer noise = {0};
    uint8_t *room = buffer_extend(&noise, size);
    for (size_t i = 0; i < size; i++) {
        room[i] = (uint8_t)random_u32(&random);
    }
    return noise;
}

Image sample_image(uint64_t seed, int32_t width, int32_t height, int32_t margin)
{
    Random random = random_seeded(seed, 1);
    Image image = image_new(width + 2 * margin, height + 2 * margin);
    for (int32_t y = -margin; y < height + margin; y++) {
        for (int32_t x = -margin; x < width + margin; x++) {
            uint8_t *rgba = image_pixel(&image, x + margin, y + margin);
            bool inside = x >= 0 && x < width && y >= 0 && y < height;
            uint32_t bits = inside ? random_u32(&random) : 0x00FF00FF;
            for (int channel = 0; channel < 4; channel++) {
                rgba[channel] = (uint8_t)(bits >> 8 * channel);
            }
            /* The corners show, so that trimming takes exactly the margin. */
            rgba[3] |= (x == 0 && y == 0) || (x == width - 1 && y == height - 1);
        }
    }
    return image;
}

Buffer sample_wav(uint16_t coding, uint16_t channels, uint32_t rate, uint16_t bits, Bytes samples)
{
    Buffer wav = {0};
    buffer_print(&wav, "RIFF");
    buffer_add_u32(&wav, (uint32_t)(36 + samples.size));
    buffer_print(&wav, "WAVEfmt ");
    buffer_add_u32(&wav, 16);
    buffer_add_u16(&wav, coding);
    buffer_add_u16(&wav, channels);
    buffer_add_u32(&wav, rate);
    buffer_add_u32(&wav, rate * channels * bits / 8);
    buffer_add_u16(&wav, (uint16_t)(channels * bits / 8));
    buffer_add_u16(&wav, bits);
    buffer_print(&wav, "data");
    buffer_add_u32(&wav, (uint32_t)samples.size);
    buffer_add(&wav, samples.data, samples.size);
    return wav;
}

static FilePath make_room(const char *name)
{
    FilePath folder = test_scratch(name);
    Error error;
    assert_done(file_make_folders(dirname(folder.text), &error), error);
    return test_scratch(name);
}

void sample_save(const char *name, Buffer content)
{
    Error error;
    assert_done(file_save(make_room(name).text, buffer_bytes(&content), &error), error);
    buffer_free(&content);
}

void sample_save_image(const char *name, Image image)
{
    Error error;
    assert_done(image_save_png(&image, make_room(name).text, &error), error);
    image_free(&image);
}

FilePath sample_build(const char *name, const char *keys)
{
    FilePath source = test_scratch(name);
    FilePath folder = sample_keys(keys);
    FilePath pack = file_path("%s.pack", source.text);
    Error error;
    BuildOptions options = {.source = source.text, .keys = folder.text, .output = pack.text};
    assert_done(pack_build(&options, &error), error);
    return pack;
}

FilePath sample_pack(const char *name, const char *keys, uint64_t seed, size_t noise_size)
{
    test_save(file_path("%s/menu/title.txt", name).text, "Reefcade");
    sample_save_image(file_path("%s/reef/fish.png", name).text, sample_image(seed, 3, 2, 1));
    sample_save(file_path("%s/reef/noise", name).text, sample_noise(seed, noise_size));
    return sample_build(name, keys);
}

void sample_check_reef(Assets *assets, uint64_t seed, size_t noise_size)
{
    Buffer noise = sample_noise(seed, noise_size);
    assert_int_equal(assets_count(assets), 2);
    assert_int_equal(assets_sprite(assets, "fish")->frames[0].width, 3);
    assert_int_equal(assets_data(assets, "noise")->size, noise_size);
    assert_true(memcmp(assets_data(assets, "noise")->data, noise.data, noise_size) == 0);
    buffer_free(&noise);
    assets_free(assets);
}

void sample_damage(const char *path, size_t from_end)
{
    Buffer content = test_read(path);
    Error error;
    content.data[content.size - from_end] ^= 0x10;
    assert_done(file_save(path, buffer_bytes(&content), &error), error);
    buffer_free(&content);
}
