#include "assets_packer/import/wav_chunks.h"

#include <string.h>

enum {
    NAME_SIZE = 4,
    FILE_HEADER = 12,
    CHUNK_HEADER = 8,
    MICROSOFT_ADPCM = 2,
    IMA_ADPCM = 0x11,
    MP3 = 0x55
};

/* A program that writes to a pipe cannot go back to give the size, and puts 0 or one from here up.
 */
static const uint32_t LEAST_PLACEHOLDER = 0x7FFF0000;

typedef struct Layout {
    uint64_t long_size; /* of RF64's samples */
    bool is_mp3;
    uint16_t channels;
    uint16_t block_size;
    size_t start; /* of the samples */
    uint64_t size;
} Layout;

static void read_chunk(WholeWav *wav, Layout *layout, const uint8_t *name, Bytes chunk)
{
    ByteReader reader = bytes_reader(chunk);
    if (memcmp(name, "ds64", NAME_SIZE) == 0) {
        bytes_get_u64(&reader);
        layout->long_size = bytes_get_u64(&reader);
    } else if (memcmp(name, "fact", NAME_SIZE) == 0) {
        wav->stated_frames = bytes_get_u32(&reader);
    } else if (memcmp(name, "fmt ", NAME_SIZE) == 0) {
        const uint16_t coding = bytes_get_u16(&reader);
        layout->is_mp3 = coding == MP3;
        layout->channels = bytes_get_u16(&reader);
        /* Two rates are passed over, and then the bits of a sample and the size of the rest. */
        bytes_get_u64(&reader);
        layout->block_size = bytes_get_u16(&reader);
        bytes_get_u32(&reader);
        wav->block_frames =
            coding == MICROSOFT_ADPCM || coding == IMA_ADPCM ? bytes_get_u16(&reader) : 0;
    }
}

/* Its start is 0 if there is no chunk of samples, which libsndfile will say. */
static Layout find_samples(WholeWav *wav)
{
    Layout layout = {0};
    ByteReader reader = bytes_reader(wav->content);
    bytes_take(&reader, FILE_HEADER);
    while (!reader.failed && reader.size - reader.at >= CHUNK_HEADER) {
        const uint8_t *name = bytes_take(&reader, NAME_SIZE).data;
        const uint32_t size = bytes_get_u32(&reader);
        if (memcmp(name, "data", NAME_SIZE) == 0) {
            layout.start = reader.at;
            layout.size = size == UINT32_MAX && memcmp(reader.data, "RF64", NAME_SIZE) == 0
                              ? layout.long_size
                              : size;
            break;
        }
        read_chunk(wav, &layout, name, bytes_take(&reader, size));
        bytes_take(&reader, size % 2);
    }
    return layout;
}

static void put_size(const Buffer *file, size_t at, size_t size)
{
    ByteWriter writer = bytes_writer(file->data + at, sizeof(uint32_t));
    bytes_put_u32(&writer, (uint32_t)size);
}

/* As a plain RIFF file whose samples have that size, and then `filling` zeros. */
static void mend(WholeWav *wav, const Layout *layout, size_t size, size_t filling)
{
    const Bytes old = wav->content;
    const size_t end = layout->start + size;
    const size_t rest = end + size % 2 < old.size ? end + size % 2 : old.size;
    buffer_add(&wav->mended, old.data, end);
    const size_t zeros = filling + (size + filling) % 2;
    memset(buffer_extend(&wav->mended, zeros), 0, zeros);
    buffer_add(&wav->mended, old.data + rest, old.size - rest);
    memcpy(wav->mended.data, "RIFF", NAME_SIZE);
    put_size(&wav->mended, NAME_SIZE, wav->mended.size - CHUNK_HEADER);
    put_size(&wav->mended, layout->start - sizeof(uint32_t), size + filling);
    wav->content = buffer_bytes(&wav->mended);
}

bool wav_make_whole(WholeWav *wav, Error *error)
{
    const Layout layout = find_samples(wav);
    if (layout.start == 0) {
        return true;
    }
    ByteReader header = bytes_reader(wav->content);
    bytes_take(&header, NAME_SIZE);
    /* A file that gives its own size rightly, and none for its samples, has none. */
    const bool is_finished = bytes_get_u32(&header) == wav->content.size - CHUNK_HEADER;
    const bool is_from_pipe =
        layout.size >= LEAST_PLACEHOLDER || (layout.size == 0 && !is_finished);
    const size_t left = wav->content.size - layout.start;
    if (!is_from_pipe && layout.size > left) {
        return error_set(error, "at byte %zu: the file ends within its 'data' chunk",
                         wav->content.size);
    }
    const size_t size = is_from_pipe ? left : (size_t)layout.size;
    if (layout.is_mp3) {
        wav->mp3 = (Bytes){wav->content.data + layout.start, size};
        return true;
    }
    const size_t block = wav->block_frames > 0 && layout.block_size > 0 ? layout.block_size : 1;
    if (is_from_pipe || size % block != 0) {
        const size_t filling = (block - size % block) % block;
        mend(wav, &layout, size, filling);
        /* ADPCM has two samples to a byte. */
        wav->added_frames = layout.channels > 0 ? (uint32_t)(2 * filling / layout.channels) : 0;
    }
    return true;
}

uint32_t wav_count_frames(const WholeWav *wav, uint32_t decoded)
{
    const uint32_t stated = wav->stated_frames;
    decoded -= wav->added_frames < decoded ? wav->added_frames : 0;
    return stated > 0 && stated < decoded && decoded - stated < wav->block_frames ? stated
                                                                                  : decoded;
}
