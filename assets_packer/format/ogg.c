#include "assets_packer/format/ogg.h"

#include <stdlib.h>
#include <string.h>
#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include "assets_packer/format/catalogue.h"
#include "assets_packer/format/index.h"
#include "common/base/memory.h"

enum { STEP_BYTES = 1 << 18 };

struct OggReader {
    OggVorbis_File file;
    ByteReader input;
    size_t done; /* bytes of samples */
    size_t total;
};

static size_t on_read(void *out, size_t size, size_t count, void *context)
{
    ByteReader *input = context;
    size_t left = (input->size - input->at) / size;
    count = count < left ? count : left;
    bytes_get(input, out, count * size);
    return count;
}

static int on_seek(void *context, ogg_int64_t offset, int whence)
{
    ByteReader *input = context;
    offset += (ogg_int64_t)(whence == SEEK_END ? input->size : whence == SEEK_CUR ? input->at : 0);
    if (offset < 0 || offset > (ogg_int64_t)input->size) {
        return -1;
    }
    input->at = (size_t)offset;
    return 0;
}

static long on_tell(void *context)
{
    return (long)((const ByteReader *)context)->at;
}

/* The library takes a file that is cut short, or whose last page is damaged, for a shorter sound.
 */
static bool is_whole(Bytes content)
{
    ogg_sync_state sync;
    ogg_page page;
    bool ended = false;
    ogg_sync_init(&sync);
    char *room = ogg_sync_buffer(&sync, (long)content.size);
    if (!room) {
        abort();
    }
    memcpy(room, content.data, content.size);
    ogg_sync_wrote(&sync, (long)content.size);
    while (ogg_sync_pageout(&sync, &page) == 1) {
        ended = ogg_page_eos(&page) != 0;
    }
    ogg_sync_clear(&sync);
    return ended;
}

static bool describe(OggReader *reader, Sound *sound, Error *error)
{
    const vorbis_info *info = ov_info(&reader->file, 0);
    ogg_int64_t frames = ov_pcm_total(&reader->file, -1);
    if (ov_streams(&reader->file) != 1) {
        return error_set(error, "it chains several sounds; save it as one");
    }
    if (info->channels > 2) {
        return error_set(error, "%d channels; save it as mono or stereo", info->channels);
    }
    if (info->rate < SOUND_RATE_LEAST || info->rate > SOUND_RATE_LIMIT) {
        return error_set(error, "%ld Hz is not from %d to %d", info->rate, SOUND_RATE_LEAST,
                         SOUND_RATE_LIMIT);
    }
    if (frames <= 0 || frames > GROUP_PLAIN_LIMIT / 2 / info->channels) {
        return error_set(error, "it holds no sound, or more than %d MiB of samples",
                         GROUP_PLAIN_LIMIT >> 20);
    }
    *sound = (Sound){NULL, (uint32_t)frames, (uint32_t)info->rate, (uint8_t)info->channels};
    reader->total = (size_t)frames * sound->channels * sizeof(int16_t);
    return is_whole((Bytes){reader->input.data, reader->input.size}) ||
           error_set(error, "it is damaged or cut short");
}

OggReader *ogg_open(Bytes content, Sound *sound, Error *error)
{
    OggReader *reader = memory_new(1, sizeof *reader);
    reader->input = bytes_reader(content);
    const ov_callbacks callbacks = {on_read, on_seek, NULL, on_tell};
    if (content.size == 0 ||
        ov_open_callbacks(&reader->input, &reader->file, NULL, 0, callbacks) != 0) {
        error_write(error, "it has no Vorbis headers; Opus and FLAC are not read");
        free(reader);
        return NULL;
    }
    if (!describe(reader, sound, error)) {
        ogg_close(reader);
        return NULL;
    }
    return reader;
}

bool ogg_step(OggReader *reader, int16_t *samples, Error *error)
{
    char block[4096];
    for (size_t end = reader->done + STEP_BYTES; reader->done < end && !ogg_done(reader);) {
        long size = ov_read(&reader->file, block, sizeof block,
                            __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__, sizeof(int16_t), true, NULL);
        if (size <= 0 || (size_t)size > reader->total - reader->done) {
            return error_set(error, "it is damaged before byte %zu", reader->input.at);
        }
        if (samples) {
            memcpy((char *)samples + reader->done, block, (size_t)size);
        }
        reader->done += (size_t)size;
    }
    return true;
}

bool ogg_done(const OggReader *reader)
{
    return reader->done == reader->total;
}

void ogg_close(OggReader *reader)
{
    if (reader) {
        ov_clear(&reader->file);
        free(reader);
    }
}
