/* From a folder to a pack and back to assets. */
#include "assets_packer/format/pixels.h"
#include "tests/assets_packer/sample.h"

static Assets *load(const char *pack, const char *group)
{
    Error error;
    Assets *assets = pack_load_group(pack, sample_keys("keys").text, group, &error);
    assert_done(assets, error);
    return assets;
}

static PackFile open_pack(const char *path, const char *keys)
{
    PublicKey publisher;
    PackFile pack;
    Error error;
    assert_done(keys_load_publisher(sample_keys(keys).text, &publisher, &error) &&
                    pack_file_open(&pack, path, &publisher, &error),
                error);
    return pack;
}

static uint32_t scaled(const uint8_t *rgba, uint32_t alpha)
{
    uint32_t pixel = (uint32_t)rgba[3] << 24;
    for (int channel = 0; channel < 3; channel++) {
        pixel |= (rgba[channel] * alpha + 127) / 255 << (16 - 8 * channel);
    }
    return pixel;
}

/* The frame, drawn about its pivot, is the image premultiplied, and has its clear padding. */
static void check_frame(const Frame *frame, Image image)
{
    int32_t left = (int32_t)(frame->corner.x + (float)image.width / 2);
    int32_t top = (int32_t)(frame->corner.y + (float)image.height / 2);
    for (int32_t y = -FRAME_PADDING; y < frame->height + FRAME_PADDING; y++) {
        for (int32_t x = -FRAME_PADDING; x < frame->width + FRAME_PADDING; x++) {
            bool inside = x >= 0 && x < frame->width && y >= 0 && y < frame->height;
            const uint8_t *rgba = inside ? image_pixel(&image, left + x, top + y) : NULL;
            const Texture *page = frame->texture;
            assert_int_equal(page->pixels[(frame->y + y) * page->stride + frame->x + x],
                             rgba ? scaled(rgba, rgba[3]) : 0);
        }
    }
    image_free(&image);
}

static void frames_come_back_trimmed_in_natural_order(void **state)
{
    (void)state;
    static const char *const numbers[] = {"1", "02", "10", "100000000000000000000"};
    for (int32_t i = 0; i < 4; i++) {
        sample_save_image(file_path("order/sea/turtle/swim_%s.png", numbers[i]).text,
                          sample_image((uint64_t)i, 20 + i, 31 - i, i));
    }
    Assets *assets = load(sample_build("order", "keys").text, "sea");
    const Sprite *swim = assets_sprite(assets, "turtle/swim");
    assert_int_equal(swim->frame_count, 4);
    assert_int_equal(swim->width, 20);
    for (int32_t i = 0; i < 4; i++) {
        assert_int_equal(swim->frames[i].width, 20 + i);
        assert_int_equal(swim->frames[i].height, 31 - i);
        assert_false(swim->frames[i].opaque);
        check_frame(&swim->frames[i], sample_image((uint64_t)i, 20 + i, 31 - i, i));
    }
    assets_free(assets);
}

/* Bands of slopes and of noise, so that rows choose different filters. */
static Image seabed(void)
{
    Image image = sample_image(1, 700, 600, 0);
    for (int32_t y = 0; y < image.height; y++) {
        for (int32_t x = 0; x < image.width; x++) {
            uint8_t *rgba = image_pixel(&image, x, y);
            const int32_t bands[] = {x * 3, x * x, x * x + y * 9, x + y + rgba[0] % 8, rgba[0]};
            rgba[0] = (uint8_t)bands[y / 120];
            rgba[1] = (uint8_t)(bands[y / 120] * 3);
            rgba[2] = (uint8_t)y;
            rgba[3] = 0xFF;
        }
    }
    return image;
}

static void an_opaque_picture_spans_chunks(void **state)
{
    (void)state;
    sample_save_image("opaque/seabed.png", seabed());
    Assets *assets = load(sample_build("opaque", "keys").text, PACK_TOP_GROUP);
    assert_true(assets_sprite(assets, "seabed")->frames[0].opaque);
    check_frame(&assets_sprite(assets, "seabed")->frames[0], seabed());
    assets_free(assets);
}

static void duplicates_share_pixels_and_clear_frames_have_none(void **state)
{
    (void)state;
    sample_save_image("twins/a/0.png", sample_image(7, 8, 4, 0));
    sample_save_image("twins/a/1.png", image_new(8, 4));
    sample_save_image("twins/a/b.png", sample_image(7, 8, 4, 5));
    sample_save_image("twins/a/c.png", sample_image(7, 4, 8, 0)); /* the same bytes, reshaped */
    Assets *assets = load(sample_build("twins", "keys").text, "a");
    const Frame *a = assets_sprite(assets, "a")->frames;
    const Frame *b = assets_sprite(assets, "b")->frames;
    assert_true(a->x == b->x && a->y == b->y);
    assert_int_equal(a[1].width, 0);
    check_frame(b, sample_image(7, 8, 4, 5));
    check_frame(assets_sprite(assets, "c")->frames, sample_image(7, 4, 8, 0));
    assets_free(assets);
}

static void sounds_and_data_come_back_whole_and_litter_stays_out(void **state)
{
    (void)state;
    Buffer noise = sample_noise(3, 4000);
    sample_save("mixed/g/shot.WAV", sample_wav(1, 2, 44100, 16, buffer_bytes(&noise)));
    sample_save_image("mixed/g/shot.png", sample_image(1, 2, 2, 0));
    test_save("mixed/g/rules/2.ini", "speed = 3\n");
    test_save("mixed/g/empty", "");
    test_save("mixed/g/.DS_Store", "litter");
    test_save("mixed/g/.git/config", "litter");
    test_save("mixed/g/rules/Thumbs.db", "litter");
    Assets *assets = load(sample_build("mixed", "keys").text, "g");

    static const char *const names[] = {"empty", "rules/2.ini", "shot", "shot"};
    assert_int_equal(assets_count(assets), COUNT_OF(names));
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        assert_string_equal(assets_at(assets, i)->name, names[i]);
    }
    const Sound *shot = assets_sound(assets, "shot");
    assert_true(shot->frame_count == 1000 && shot->rate == 44100 && shot->channels == 2);
    ByteReader expected = bytes_reader(buffer_bytes(&noise));
    for (size_t i = 0; i < 2000; i++) {
        assert_int_equal((uint16_t)shot->samples[i], bytes_get_u16(&expected));
    }
    assert_non_null(assets_sprite(assets, "shot"));
    assert_null(assets_data(assets, "shot"));
    assert_int_equal(assets_data(assets, "empty")->size, 0);
    assert_hex(*assets_data(assets, "rules/2.ini"), "7370656564203d20330a");
    assets_free(assets);
    buffer_free(&noise);
}

static void the_pack_keeps_every_visible_pixel_and_the_frames_name(void **state)
{
    (void)state;
    sample_save_image("exact/g/fin-007.png", sample_image(5, 40, 30, 3));
    PackFile pack = open_pack(sample_build("exact", "keys").text, "keys");
    Error error;
    Secret *content = keys_load_content(sample_keys("keys").text, &error);
    Buffer plain = {0};
    assert_done(pack_file_read_group(&pack, pack.index.groups, content, &plain, &error), error);
    ByteReader reader = bytes_reader(buffer_bytes(&plain));
    Catalogue catalogue;
    assert_done(catalogue_read(&catalogue, &reader, &error), error);

    const CatalogueFrame *frame = catalogue.entries[0].frames;
    assert_string_equal(frame->name, "fin-007.png");
    assert_true(frame->left == 3 && frame->top == 3 && frame->width == 46 && frame->height == 36);
    uint32_t pixels[30][40];
    assert_true(pixels_decode(catalogue.pictures, plain.data + reader.at, pixels[0], 40));
    Image image = sample_image(5, 40, 30, 0);
    for (int32_t i = 0; i < 40 * 30; i++) {
        const uint8_t *rgba = image_pixel(&image, i % 40, i / 40);
        assert_int_equal(pixels[i / 40][i % 40], rgba[3] > 0 ? scaled(rgba, 255) : 0);
    }
    image_free(&image);
    catalogue_free(&catalogue);
    buffer_free(&plain);
    guarded_free(content);
    pack_file_close(&pack);
}

static uint32_t count_new_chunks(const PackIndex *index, const PackIndex *old)
{
    uint32_t count = index->chunk_count;
    for (uint32_t i = 0; i < index->chunk_count; i++) {
        for (uint32_t j = 0; j < old->chunk_count; j++) {
            count -= digest_equal(&index->chunks[i].digest, &old->chunks[j].digest);
        }
    }
    return count;
}

static void changing_a_sprite_changes_only_its_chunk_and_the_catalogue(void **state)
{
    (void)state;
    for (int32_t i = 0; i < 6; i++) {
        sample_save_image(file_path("edit/reef/%c.png", 'a' + i).text,
                          sample_image((uint64_t)i, 10 + i, 10, 0));
    }
    PackFile before = open_pack(sample_pack("edit", "keys", 1, 100).text, "keys");
    sample_save_image("edit/reef/c.png", sample_image(9, 90, 70, 0));
    PackFile after = open_pack(sample_build("edit", "keys").text, "keys");
    assert_int_equal(after.index.chunk_count, 11);
    assert_int_equal(count_new_chunks(&after.index, &before.index), 2);
    assert_false(digest_equal(&after.index.content, &before.index.content));

    PackFile rekeyed = open_pack(sample_build("edit", "other keys").text, "other keys");
    assert_int_equal(count_new_chunks(&rekeyed.index, &after.index), 11);
    assert_true(digest_equal(&rekeyed.index.content, &after.index.content));
    pack_file_close(&before);
    pack_file_close(&after);
    pack_file_close(&rekeyed);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frames_come_back_trimmed_in_natural_order),
        cmocka_unit_test(an_opaque_picture_spans_chunks),
        cmocka_unit_test(duplicates_share_pixels_and_clear_frames_have_none),
        cmocka_unit_test(sounds_and_data_come_back_whole_and_litter_stays_out),
        cmocka_unit_test(the_pack_keeps_every_visible_pixel_and_the_frames_name),
        cmocka_unit_test(changing_a_sprite_changes_only_its_chunk_and_the_catalogue),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
