#include "assets_packer/import/wav.h"

#include <string.h>

#include "assets_packer/format/catalogue.h"
#include "common/base/memory.h"

enum {
    CODING_INTEGER = 1,
    CODING_FLOAT = 3,
    CODING_EXTENSIBLE = 0xFFFE,
};

typedef struct WavFormat {
    uint16_t coding;
    uint16_t channels;
    uint32_t rate;
    uint16_t bits;
} WavFormat;

static bool take_tag(ByteReader *reader, const char *tag)
{
    Bytes found = bytes_take(reader, 4);
    return found.size == 4 && memcmp(found.data, tag, 4) == 0;
}

static bool find_chunk(Bytes content, const char *tag, Bytes *body, Error *error)
{
    ByteReader reader = bytes_reader(content);
    bool riff = take_tag(&reader, "RIFF");
    bytes_get_u32(&reader);
    if (!riff || !take_tag(&reader, "WAVE")) {
        return error_set(error, "at byte 0: it does not begin with RIFF and WAVE");
    }
    while (!reader.failed && reader.at < reader.size) {
        size_t start = reader.at;
        bool found = take_tag(&reader, tag);
        uint32_t size = bytes_get_u32(&reader);
        *body = bytes_take(&reader, size);
        if (reader.failed) {
            return error_set(error, "at byte %zu: the file ends within this chunk", start);
        }
        if (found) {
            return true;
        }
        bytes_take(&reader, size % 2);
    }
    return error_set(error, "it has no '%s' chunk", tag);
}

static bool read_format(Bytes body, WavFormat *format, Error *error)
{
    ByteReader reader = bytes_reader(body);
    format->coding = bytes_get_u16(&reader);
    format->channels = bytes_get_u16(&reader);
    format->rate = bytes_get_u32(&reader);
    bytes_take(&reader, 6); /* bytes a second and a frame, which follow from the rest */
    format->bits = bytes_get_u16(&reader);
    if (format->coding == CODING_EXTENSIBLE) {
        bytes_take(&reader, 8); /* the extension's size, the valid bits and the speakers */
        format->coding = bytes_get_u16(&reader);
    }
    bool whole_bytes = format->bits % 8 == 0 && format->bits >= 8 && format->bits <= 32;
    if (!(format->coding == CODING_INTEGER && whole_bytes) &&
        !(format->coding == CODING_FLOAT && format->bits == 32)) {
        return error_set(error,
                         "'fmt ' chunk: coding %u of %u bits; save it as PCM or 32-bit float",
                         format->coding, format->bits);
    }
    if (format->channels < 1 || format->channels > 2) {
        return error_set(error, "'fmt ' chunk: %u channels; save it as mono or stereo",
                         format->channels);
    }
    return (format->rate >= SOUND_RATE_LEAST && format->rate <= SOUND_RATE_LIMIT) ||
           error_set(error, "'fmt ' chunk: %u Hz is not from %d to %d", format->rate,
                     SOUND_RATE_LEAST, SOUND_RATE_LIMIT);
}

static int16_t read_sample(const WavFormat *format, ByteReader *reader)
{
    if (format->coding == CODING_FLOAT) {
        uint32_t bits = bytes_get_u32(reader);
        float value;
        memcpy(&value, &bits, sizeof value);
        return (int16_t)lrintf(isnan(value) ? 0 : clamp(value * 32768, INT16_MIN, INT16_MAX));
    }
    if (format->bits == 8) {
        return (int16_t)((bytes_get_u8(reader) - 128) * 256);
    }
    bytes_take(reader, format->bits / 8U - 2);
    return (int16_t)bytes_get_u16(reader);
}

int16_t *wav_decode(Sound *sound, const char *name, Bytes content, Error *error)
{
    WavFormat format;
    Bytes body;
    bool ok = find_chunk(content, "fmt ", &body, error) && read_format(body, &format, error) &&
              find_chunk(content, "data", &body, error);
    size_t frame_count = ok ? body.size / (format.bits / 8U * format.channels) : 0;
    if (ok && frame_count == 0) {
        ok = error_set(error, "'data' chunk: it holds no sound");
    }
    if (!ok) {
        error_prepend(error, "%s: not a usable WAV", name);
        return NULL;
    }
    ByteReader reader = bytes_reader(body);
    int16_t *samples = memory_new(frame_count * format.channels, sizeof *samples);
    for (size_t i = 0; i < frame_count * format.channels; i++) {
        samples[i] = read_sample(&format, &reader);
    }
    *sound = (Sound){samples, (uint32_t)frame_count, format.rate, (uint8_t)format.channels};
    return samples;
}

Buffer wav_encode(const Sound *sound)
{
    enum { FORMAT_SIZE = 16, HEAD_REST = 36 };
    uint16_t frame_size = (uint16_t)(sound->channels * sizeof(int16_t));
    uint32_t size = sound->frame_count * frame_size;
    Buffer file = {0};
    buffer_print(&file, "RIFF");
    buffer_add_u32(&file, HEAD_REST + size);
    buffer_print(&file, "WAVEfmt ");
    buffer_add_u32(&file, FORMAT_SIZE);
    buffer_add_u16(&file, CODING_INTEGER);
    buffer_add_u16(&file, sound->channels);
    buffer_add_u32(&file, sound->rate);
    buffer_add_u32(&file, sound->rate * frame_size);
    buffer_add_u16(&file, frame_size);
    buffer_add_u16(&file, 16);
    buffer_print(&file, "data");
    buffer_add_u32(&file, size);
    for (size_t i = 0; i < size / sizeof(int16_t); i++) {
        buffer_add_u16(&file, (uint16_t)sound->samples[i]);
    }
    return file;
}
