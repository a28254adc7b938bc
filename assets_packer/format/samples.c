#include "assets_packer/format/samples.h"

/* Centres small differences of either sign on one high byte. */
enum { BIAS = 128 };

static int predict(const int16_t *samples, size_t at, size_t channels)
{
    return at < 2 * channels ? 0 : 2 * samples[at - channels] - samples[at - 2 * channels];
}

void samples_encode(const Sound *sound, Buffer *out)
{
    size_t count = (size_t)sound->frame_count * sound->channels;
    uint8_t *stored = buffer_extend(out, 2 * count);
    for (size_t i = 0; i < count; i++) {
        int rest = sound->samples[i] - predict(sound->samples, i, sound->channels) + BIAS;
        stored[i] = (uint8_t)rest;
        stored[count + i] = (uint8_t)((uint16_t)rest >> 8);
    }
}

void samples_decode(Bytes stored, uint8_t channels, int16_t *samples)
{
    size_t count = stored.size / 2;
    for (size_t i = 0; i < count; i++) {
        int rest = stored.data[i] | stored.data[count + i] << 8;
        samples[i] = (int16_t)(rest - BIAS + predict(samples, i, channels));
    }
}
