/* Bytes, errors, angles, random numbers and hashes. */
#include "common/base/geometry.h"
#include "common/base/hash.h"
#include "common/base/number.h"
#include "common/base/random.h"
#include "tests/support/test.h"

static void fields_are_little_endian_and_stop_at_the_end(void **state)
{
    (void)state;
    uint8_t bytes[15];
    ByteWriter writer = bytes_writer(bytes, sizeof bytes);
    bytes_put_u8(&writer, 1);
    bytes_put_u16(&writer, 0x0302);
    bytes_put_u32(&writer, 0x07060504);
    bytes_put_u64(&writer, 0xFF0E0D0C0B0A0908);
    assert_false(writer.failed);
    bytes_put_u8(&writer, 0);
    assert_true(writer.failed);
    assert_memory_equal(bytes, "\1\2\3\4\5\6\7\10\11\12\13\14\15\16\377", sizeof bytes);

    ByteReader reader = bytes_reader((Bytes){bytes, sizeof bytes});
    Buffer copy = {0};
    buffer_add_u8(&copy, bytes_get_u8(&reader));
    buffer_add_u16(&copy, bytes_get_u16(&reader));
    buffer_add_u32(&copy, bytes_get_u32(&reader));
    buffer_add_u64(&copy, bytes_get_u64(&reader));
    assert_memory_equal(copy.data, bytes, sizeof bytes);
    assert_false(reader.failed);
    assert_int_equal(bytes_take(&reader, SIZE_MAX).size, 0);
    assert_int_equal(bytes_get_u32(&reader), 0);
    assert_true(reader.failed);
    buffer_free(&copy);
}

static void a_buffer_is_a_string_at_every_size(void **state)
{
    (void)state;
    Buffer buffer = {0};
    for (size_t size = 3; size < 3000; size += 3) {
        buffer_print(&buffer, "%03zu", size % 1000);
        assert_int_equal(strlen(buffer_text(&buffer)), size);
    }
    buffer_truncate(&buffer, 6);
    assert_string_equal(buffer_text(&buffer), "003006");
    buffer_free(&buffer);
    assert_string_equal(buffer_text(&buffer), "");
}

static void errors_gain_their_place_and_never_overflow(void **state)
{
    (void)state;
    Error error;
    error_write(&error, "%s", "cause");
    error_prepend(&error, "file:%d", 3);
    assert_string_equal(error.text, "file:3: cause");
    error_prepend(&error, "%2000d", 0);
    assert_int_equal(strlen(error.text), sizeof error.text - 1);
    assert_contains(error.text, " 0: file:3: cause");
}

static void a_long_error_keeps_its_place_and_its_cause_in_whole_characters(void **state)
{
    (void)state;
    Buffer value = {0};
    for (int i = 0; i < 400; i++) {
        buffer_print(&value, "鱼");
    }
    for (int shift = 1; shift <= 3; shift++) {
        Error error;
        error_write(&error, "file:%0*d: %s is over%*d", shift, 1, buffer_text(&value), shift, 9);
        assert_memory_equal(error.text, "file:", 5);
        assert_contains(error.text, "鱼...鱼");
        assert_contains(error.text, "鱼 is over");
    }
    buffer_free(&value);
}

static void angles_agree_with_libm(void **state)
{
    (void)state;
    for (int step = -2000; step <= 2000; step++) {
        const float angle = (float)step / 100;
        const Vec2 unit = vec2_from_angle(angle);
        assert_near(unit.x, cosf(angle), 1e-5);
        assert_near(unit.y, sinf(angle), 1e-5);
        assert_near(vec2_angle(vec2_scale(unit, 300)), atan2f(unit.y, unit.x), 1e-5);
        assert_near(angle_wrap(angle), atan2f(sinf(angle), cosf(angle)), 1e-5);
    }
    assert_near(vec2_angle((Vec2){0, 0}), 0, 0);
    const Vec2 ahead = pose_place((Pose){{10, 20}, PI / 2}, (Vec2){0, -5});
    assert_near(ahead.x, 15, 1e-4);
    assert_near(ahead.y, 20, 1e-4);
}

static void random_numbers_are_even_and_streams_differ(void **state)
{
    (void)state;
    Random random = random_seeded(1, 2);
    Random twin = random_seeded(1, 2);
    Random other = random_seeded(1, 3);
    int faces[6] = {0};
    int agreements = 0;
    int chances = 0;
    for (int i = 0; i < 60000; i++) {
        const uint32_t face = random_below(&random, 6);
        assert_int_equal(random_below(&twin, 6), face);
        faces[face]++;
        agreements += random_below(&other, 6) == face;
        chances += random_chance(&other, 0.25F);
        assert_near(random_between(&other, 2, 4), 3, 1);
    }
    for (size_t face = 0; face < COUNT_OF(faces); face++) {
        assert_in_range(faces[face], 9600, 10400);
    }
    assert_in_range(agreements, 9600, 10400);
    assert_in_range(chances, 14500, 15500);
}

static uint32_t low_half_of_hash(uint64_t first, uint64_t second)
{
    Hash hash = {0};
    hash_add(&hash, first);
    hash_add(&hash, second);
    return (uint32_t)hash.value;
}

/* A recording keeps only the low half. */
static void a_hash_notices_order_and_every_bit(void **state)
{
    (void)state;
    assert_int_not_equal(low_half_of_hash(1, 2), low_half_of_hash(2, 1));
    for (int bit = 0; bit < 64; bit++) {
        assert_int_not_equal(low_half_of_hash(1ULL << bit, 0), low_half_of_hash(0, 0));
        assert_int_not_equal(low_half_of_hash(0, 1ULL << bit), low_half_of_hash(0, 0));
    }
}

static void an_empty_view_may_be_copied_from(void **state)
{
    (void)state;
    ByteReader reader = bytes_reader((Bytes){0});
    assert_non_null(bytes_take(&reader, 0).data);
    assert_false(reader.failed);
    assert_non_null(bytes_take(&reader, 1).data);
    assert_true(reader.failed);
}

static void the_smallest_numbers_read_back_as_written(void **state)
{
    (void)state;
    const float values[] = {0.0123456789F, -6.1e-17F, 1e-40F};
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        float read = 0;
        assert_true(number_read_float(number_text(values[i]).text, -1, 1, &read, NULL));
        assert_true(read == values[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fields_are_little_endian_and_stop_at_the_end),
        cmocka_unit_test(a_buffer_is_a_string_at_every_size),
        cmocka_unit_test(errors_gain_their_place_and_never_overflow),
        cmocka_unit_test(a_long_error_keeps_its_place_and_its_cause_in_whole_characters),
        cmocka_unit_test(angles_agree_with_libm),
        cmocka_unit_test(random_numbers_are_even_and_streams_differ),
        cmocka_unit_test(a_hash_notices_order_and_every_bit),
        cmocka_unit_test(an_empty_view_may_be_copied_from),
        cmocka_unit_test(the_smallest_numbers_read_back_as_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
