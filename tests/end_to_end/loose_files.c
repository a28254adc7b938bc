#include "tests/end_to_end/loose_files.h"

#include "common/gfx/image.h"

void save_seabed(const char *name, int32_t width)
{
    Image image = image_new(width, 1080);
    for (int32_t i = 0; i < width * 1080; i++) {
        image.rgba[4 * i] = image.rgba[4 * i + 3] = 255;
    }
    Error error;
    assert_done(image_save_png(&image, test_save(name, "").text, &error), error);
    image_free(&image);
}
