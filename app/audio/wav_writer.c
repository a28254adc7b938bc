#include "app/audio/wav_writer.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/bytes.h"
#include "common/base/memory.h"

enum {
    HEADER_SIZE = 44,
    FORMAT_SIZE = 16,
    FORMAT_PCM = 1,
    SAMPLE_SIZE = 2,
};

/* The format counts bytes in 32 bits. */
static const uint32_t DATA_LIMIT = 0xFFFFF000;

struct WavWriter {
    FILE *file;
    char *path;
    uint32_t rate;
    uint8_t channels;
    uint32_t data_size;
    int failure; /* the first errno, or 0 */
};

static void put(WavWriter *writer, Bytes bytes)
{
    if (!writer->failure && fwrite(bytes.data, 1, bytes.size, writer->file) != bytes.size) {
        writer->failure = errno;
    }
}

static void put_header(WavWriter *writer, uint32_t data_size)
{
    uint8_t header[HEADER_SIZE];
    uint16_t frame_size = writer->channels * SAMPLE_SIZE;
    ByteWriter out = bytes_writer(header, sizeof header);
    bytes_put(&out, "RIFF", 4);
    bytes_put_u32(&out, HEADER_SIZE - 8 + data_size);
    bytes_put(&out, "WAVEfmt ", 8);
    bytes_put_u32(&out, FORMAT_SIZE);
    bytes_put_u16(&out, FORMAT_PCM);
    bytes_put_u16(&out, writer->channels);
    bytes_put_u32(&out, writer->rate);
    bytes_put_u32(&out, writer->rate * frame_size);
    bytes_put_u16(&out, frame_size);
    bytes_put_u16(&out, SAMPLE_SIZE * 8);
    bytes_put(&out, "data", 4);
    bytes_put_u32(&out, data_size);
    put(writer, bytes_written(&out));
}

WavWriter *wav_writer_open(const char *path, uint32_t rate, uint8_t channels, Error *error)
{
    FILE *file = fopen(path, "wbe");
    if (!file) {
        error_write(error, "%s: cannot write: %s", path, strerror(errno));
        return NULL;
    }
    WavWriter *writer = memory_new(1, sizeof *writer);
    *writer = (WavWriter){
        .file = file, .path = memory_copy_string(path), .rate = rate, .channels = channels};
    put_header(writer, DATA_LIMIT);
    return writer;
}

void wav_writer_add(WavWriter *writer, const int16_t *samples, size_t frames)
{
    size_t count = frames * writer->channels;
    if (!writer->failure && count > (DATA_LIMIT - writer->data_size) / SAMPLE_SIZE) {
        writer->failure = EFBIG;
    }
    for (size_t done = 0; done < count && !writer->failure;) {
        uint8_t piece[4096];
        ByteWriter out = bytes_writer(piece, sizeof piece);
        while (done < count && out.at < out.size) {
            bytes_put_u16(&out, (uint16_t)samples[done++]);
        }
        put(writer, bytes_written(&out));
        writer->data_size += (uint32_t)out.at;
    }
}

bool wav_writer_close(WavWriter *writer, Error *error)
{
    if (fflush(writer->file) != 0 && !writer->failure) {
        writer->failure = errno;
    }
    if (!writer->failure && fseek(writer->file, 0, SEEK_SET) == 0) {
        put_header(writer, writer->data_size);
    }
    if (fclose(writer->file) != 0 && !writer->failure) {
        writer->failure = errno;
    }
    bool ok = !writer->failure ||
              error_set(error, "%s: cannot write: %s", writer->path, strerror(writer->failure));
    free(writer->path);
    free(writer);
    return ok;
}
