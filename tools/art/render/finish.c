#include "tools/art/render/finish.h"

/* Averages the alpha along the rows and writes them as columns: twice does both directions. */
static Layer blur_rows(const Layer *source, int32_t radius)
{
    Layer turned = layer_new(source->height, source->width);
    for (int32_t y = 0; y < source->height; y++) {
        for (int32_t x = radius; x < source->width - radius; x++) {
            float sum = 0;
            for (int32_t i = -radius; i <= radius; i++) {
                sum += layer_pixel(source, x + i, y)->channel[3];
            }
            layer_pixel(&turned, y, x)->channel[3] = sum / (float)(2 * radius + 1);
        }
    }
    return turned;
}

void finish_glow(Layer *frame, const float rgb[3], float strength)
{
    /* Two box blurs in each direction come close to a round one. */
    Layer halo = blur_rows(frame, GLOW_REACH / 2);
    for (int pass = 1; pass < 4; pass++) {
        Layer next = blur_rows(&halo, GLOW_REACH / 2);
        layer_free(&halo);
        halo = next;
    }
    const Paint light = {{rgb[0], rgb[1], rgb[2], 1}};
    for (size_t at = 0; at < (size_t)frame->width * (size_t)frame->height; at++) {
        float alpha = 0.48F * strength * clamp(4 * halo.pixels[at].channel[3], 0, 1);
        frame->pixels[at] = paint_over(frame->pixels[at], paint_add((Paint){0}, light, alpha));
    }
    layer_free(&halo);
}

void finish_pale(Layer *frame, float pallor)
{
    for (size_t at = 0; pallor > 0 && at < (size_t)frame->width * (size_t)frame->height; at++) {
        float *channel = frame->pixels[at].channel;
        float grey = fminf(channel[3], 0.6F * channel[0] + 0.6F * channel[1] + 0.2F * channel[2]);
        for (int i = 0; i < 3; i++) {
            channel[i] = mix(channel[i], grey, pallor);
        }
    }
}

Paint finish_dazed(Paint paint, const Eye *eye, Vec2 at)
{
    static const Paint WHITE = {{1, 1, 1, 1}};
    static const Paint INK = {{0.16F, 0.04F, 0.11F, 1}};
    float aside = eye->paired ? fabsf(at.y) - fabsf(eye->centre.y) : at.y - eye->centre.y;
    float x = fabsf(at.x - eye->centre.x) / eye->radius;
    float y = fabsf(aside) / eye->radius;
    float out = sqrtf(x * x + y * y);
    if (out > 1) {
        return paint;
    }
    /* A rim, and a cross within it. */
    bool inked = out > 0.88F || (out < 0.7F && fabsf(x - y) < 0.2F);
    return inked ? INK : WHITE;
}
