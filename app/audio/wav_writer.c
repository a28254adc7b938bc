#include "app/audio/wav_writer.h"

#include <errno.h>
#include <fcntl.h>
#include <sndfile.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "assets_packer/format/sound_file.h"
#include "common/base/memory.h"
#include "common/base/output.h"

/* The format counts bytes in 32 bits, and libsndfile would let that count wrap round. */
static const uint32_t DATA_LIMIT = 0xFFFFF000;

struct WavWriter {
    SNDFILE *file;
    char *path;
    size_t frames_left; /* before DATA_LIMIT */
    int failure;        /* the first errno, or 0 */
};

/* libsndfile writes no WAV file into a pipe, where it could not go back to fill in the length. So a
 * pipe gets a header with the greatest length, and bare samples after it. */
static void start_pipe(WavWriter *writer, int descriptor, uint32_t rate, uint8_t channels)
{
    enum { AT_RIFF_SIZE = 4, SIZE_SIZE = 4 };
    Buffer header = wav_encode(&(Sound){.rate = rate, .channels = channels});
    ByteWriter riff_size = bytes_writer(header.data + AT_RIFF_SIZE, SIZE_SIZE);
    ByteWriter data_size = bytes_writer(header.data + header.size - SIZE_SIZE, SIZE_SIZE);
    bytes_put_u32(&riff_size, DATA_LIMIT + (uint32_t)header.size - AT_RIFF_SIZE - SIZE_SIZE);
    bytes_put_u32(&data_size, DATA_LIMIT);
    if (write(descriptor, header.data, header.size) < 0) {
        writer->failure = errno;
    }
    buffer_free(&header);
}

static void note_failure(WavWriter *writer)
{
    if (!writer->failure) {
        writer->failure = errno ? errno : EIO;
    }
}

WavWriter *wav_writer_open(const char *path, uint32_t rate, uint8_t channels, Error *error)
{
    if (!output_make_way(path, OUTPUT_SOUND, error)) {
        return NULL;
    }
    const int descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (descriptor < 0) {
        error_write(error, "%s: cannot write: %s", path, strerror(errno));
        return NULL;
    }
    WavWriter *writer = memory_new(1, sizeof *writer);
    *writer = (WavWriter){.path = memory_copy_string(path),
                          .frames_left = DATA_LIMIT / sizeof(int16_t) / channels};
    SF_INFO info = {
        .samplerate = (int)rate, .channels = channels, .format = SF_FORMAT_WAV | SF_FORMAT_PCM_16};
    const bool is_pipe = lseek(descriptor, 0, SEEK_CUR) < 0;
    if (is_pipe) {
        start_pipe(writer, descriptor, rate, channels);
        info.format = SF_FORMAT_RAW | SF_FORMAT_PCM_16 | SF_ENDIAN_LITTLE;
    }
    /* From here on libsndfile closes the descriptor, even if it fails to open. */
    writer->file = sf_open_fd(descriptor, SFM_WRITE, &info, true);
    if (!writer->file) {
        note_failure(writer);
    } else if (!is_pipe) {
        /* So that a run which is killed still leaves a file that plays. */
        sf_command(writer->file, SFC_SET_UPDATE_HEADER_AUTO, NULL, SF_TRUE);
    }
    return writer;
}

void wav_writer_add(WavWriter *writer, const int16_t *samples, size_t frames)
{
    if (!writer->failure && frames > writer->frames_left) {
        writer->failure = EFBIG;
    }
    if (writer->failure) {
        return;
    }
    writer->frames_left -= frames;
    if (sf_writef_short(writer->file, samples, (sf_count_t)frames) != (sf_count_t)frames) {
        note_failure(writer);
    }
}

bool wav_writer_close(WavWriter *writer, Error *error)
{
    if (writer->file && sf_close(writer->file) != SF_ERR_NO_ERROR) {
        note_failure(writer);
    }
    const bool ok = !writer->failure || error_set(error, "%s: cannot write: %s", writer->path,
                                                  strerror(writer->failure));
    output_mark(writer->path, OUTPUT_SOUND);
    free(writer->path);
    free(writer);
    return ok;
}
