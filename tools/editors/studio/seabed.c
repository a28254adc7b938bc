#include "tools/editors/studio/seabed.h"

#include <stdlib.h>

#include "common/base/geometry.h"

enum { SAMPLE_LIMIT = 4 };

static void add_bilinear(float *sum, const Image *image, float x, float y)
{
    x = clamp(x - 0.5F, 0, (float)image->width - 1);
    y = clamp(y - 0.5F, 0, (float)image->height - 1);
    for (int corner = 0; corner < 4; corner++) {
        const float column = corner % 2 ? ceilf(x) : floorf(x);
        const float row = corner / 2 ? ceilf(y) : floorf(y);
        const float across = corner % 2 ? x - floorf(x) : 1 - (x - floorf(x));
        const float down = corner / 2 ? y - floorf(y) : 1 - (y - floorf(y));
        const uint8_t *pixel = image_pixel(image, (int32_t)column, (int32_t)row);
        /* A seabed is opaque, so what is clear goes black. */
        for (int channel = 0; channel < 3; channel++) {
            sum[channel] += across * down * (float)(pixel[channel] * pixel[3]) / 255;
        }
    }
}

bool seabed_fit(Image *out, const Image *image, Job *job, Error *error)
{
    const float step =
        fminf((float)image->width / STAGE_WIDTH, (float)image->height / STAGE_HEIGHT);
    const Vec2 corner = {((float)image->width - step * STAGE_WIDTH) / 2,
                         ((float)image->height - step * STAGE_HEIGHT) / 2};
    /* A picture that shrinks is sampled several times a side for each pixel, and one sample spans
     * two. */
    const int side = (int)clamp(ceilf(step / 2), 1, SAMPLE_LIMIT);
    *out = image_new(STAGE_WIDTH, STAGE_HEIGHT);
    for (int32_t y = 0; y < STAGE_HEIGHT; y++) {
        if (!job_tell(job, "Fitting it to the stage", (size_t)y, STAGE_HEIGHT, error)) {
            return false;
        }
        for (int32_t x = 0; x < STAGE_WIDTH; x++) {
            float sum[3] = {0};
            for (int sample = 0; sample < side * side; sample++) {
                const div_t at = div(sample, side);
                add_bilinear(sum, image,
                             corner.x + step * ((float)x + ((float)at.rem + 0.5F) / (float)side),
                             corner.y + step * ((float)y + ((float)at.quot + 0.5F) / (float)side));
            }
            uint8_t *pixel = image_pixel(out, x, y);
            for (int channel = 0; channel < 3; channel++) {
                pixel[channel] = (uint8_t)(sum[channel] / (float)(side * side) + 0.5F);
            }
            pixel[3] = 0xFF;
        }
    }
    return true;
}

bool seabed_fits(const Image *image)
{
    bool fills = image->width == STAGE_WIDTH && image->height == STAGE_HEIGHT;
    for (size_t i = 0; fills && i < (size_t)STAGE_WIDTH * STAGE_HEIGHT; i++) {
        fills = image->rgba[4 * i + 3] == 0xFF;
    }
    return fills;
}
