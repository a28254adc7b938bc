/* The mode that is chosen for monitors as they describe themselves. */
#include "tests/support/test.h"

#include "common/display/kms_mode.h"

#define MODE(width, height, hertz, ...)                                                            \
    {                                                                                              \
        .hdisplay = (width), .vdisplay = (height), .vrefresh = (hertz), __VA_ARGS__                \
    }
#define PREFERRED .type = DRM_MODE_TYPE_PREFERRED
#define INTERLACED .flags = DRM_MODE_FLAG_INTERLACE

static void the_best_is_chosen_wherever_it_is_listed(void **state)
{
    (void)state;
    /* The first of each is the right one. */
    static const drmModeModeInfo monitors[][3] = {
        {MODE(1920, 1080, 60), MODE(3840, 2160, 60, PREFERRED), MODE(2560, 1440, 60)},
        {MODE(1920, 1080, 60), MODE(1920, 1080, 50, PREFERRED), MODE(1920, 1080, 24)},
        {MODE(1920, 1080, 60), MODE(1920, 1080, 144, PREFERRED), MODE(1920, 1080, 120)},
        {MODE(1280, 720, 60), MODE(1920, 1080, 60, INTERLACED, PREFERRED), MODE(1920, 1080, 30)},
        {MODE(1366, 768, 60, PREFERRED), MODE(1400, 1050, 60), MODE(1024, 768, 75)},
        {MODE(1080, 1920, 60, PREFERRED), MODE(1280, 720, 60), MODE(640, 480, 60)},
        {MODE(1024, 768, 60), MODE(800, 600, 60), MODE(1024, 768, 75)},
    };
    for (size_t monitor = 0; monitor < COUNT_OF(monitors); monitor++) {
        for (size_t place = 0; place < 3; place++) {
            drmModeModeInfo listed[3];
            for (size_t i = 0; i < 3; i++) {
                listed[(place + i) % 3] = monitors[monitor][i];
            }
            assert_ptr_equal(kms_mode_choose(listed, 3), &listed[place]);
        }
    }
    assert_null(kms_mode_choose(NULL, 0));
}

static void the_refresh_is_exact_where_the_rate_is_rounded(void **state)
{
    (void)state;
    drmModeModeInfo mode = MODE(1920, 1080, 60, .clock = 148500, .htotal = 2200, .vtotal = 1125);
    assert_int_equal(kms_mode_refresh(&mode), 16667);
    mode.clock = 148352; /* 59.94 Hz */
    assert_int_equal(kms_mode_refresh(&mode), 16684);
    mode.clock /= 2;
    mode.flags = DRM_MODE_FLAG_INTERLACE;
    assert_int_equal(kms_mode_refresh(&mode), 16684);
    assert_int_equal(kms_mode_refresh(&(drmModeModeInfo){0}), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_best_is_chosen_wherever_it_is_listed),
        cmocka_unit_test(the_refresh_is_exact_where_the_rate_is_rounded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
