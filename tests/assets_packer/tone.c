#include "tests/assets_packer/tone.h"

static double level_at(const Sound *sound, int channel, size_t frame)
{
    return sound->samples[frame * sound->channels + (size_t)channel] / 32768.0;
}

Sound tone_new(double hertz, double level, uint32_t rate, double seconds)
{
    uint32_t count = (uint32_t)lround(seconds * rate);
    int16_t *samples = memory_new(count, sizeof *samples);
    for (uint32_t i = 0; i < count; i++) {
        samples[i] = (int16_t)lround(INT16_MAX * level * sin(2 * M_PI * hertz * i / rate));
    }
    return (Sound){samples, count, rate, .channels = 1};
}

void tone_free(Sound *sound)
{
    free((void *)sound->samples);
}

double tone_level(const Sound *sound, int channel, double hertz)
{
    double across = 0;
    double up = 0;
    for (uint32_t i = 0; i < sound->frame_count; i++) {
        across += level_at(sound, channel, i) * cos(2 * M_PI * hertz * i / sound->rate);
        up += level_at(sound, channel, i) * sin(2 * M_PI * hertz * i / sound->rate);
    }
    return 2 * hypot(across, up) / sound->frame_count;
}

double tone_peak(const Sound *sound, int channel)
{
    double peak = 0;
    for (uint32_t i = 0; i < sound->frame_count; i++) {
        peak = fmax(peak, fabs(level_at(sound, channel, i)));
    }
    return peak;
}

double tone_kink(const Sound *sound, int channel)
{
    double kink = 0;
    for (uint32_t i = 2; i < sound->frame_count; i++) {
        kink = fmax(kink, fabs(level_at(sound, channel, i) - 2 * level_at(sound, channel, i - 1) +
                               level_at(sound, channel, i - 2)));
    }
    return kink;
}
