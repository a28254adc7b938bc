/* libpng knows nothing of animation, so each frame is handed to it as a PNG of its own. */
#include <png.h>
#include <string.h>
#include <zlib.h>

#include "common/formats/codecs.h"

enum {
    SIGNATURE_SIZE = 8,
    WORD = 4,
    CHUNK_FRAMING = 3 * WORD,
    HEADER_SIZE = 13,
    CONTROL_SIZE = 26
};

/* A full palette with its alphas, and some to spare. */
enum { COLOURS_LIMIT = 2048 };

/* Within a frame's control chunk. */
enum {
    AT_WIDTH = 4,
    AT_HEIGHT = 8,
    AT_X = 12,
    AT_Y = 16,
    AT_DELAY = 20,
    AT_DISPOSAL = 24,
    AT_BLEND
};

typedef struct Chunk {
    Bytes whole;
    const uint8_t *type;
    Bytes data;
} Chunk;

static bool take_chunk(ByteReader *reader, Chunk *chunk)
{
    if (reader->size - reader->at < CHUNK_FRAMING) {
        return false;
    }
    const size_t size = png_get_uint_32(reader->data + reader->at);
    const Bytes whole = bytes_take(reader, size + CHUNK_FRAMING);
    if (!reader->failed) {
        *chunk = (Chunk){whole, whole.data + WORD, {whole.data + WORD + WORD, size}};
    }
    return !reader->failed;
}

static bool chunk_is(const Chunk *chunk, const char *type)
{
    return memcmp(chunk->type, type, WORD) == 0;
}

static bool is_whole(const Chunk *chunk)
{
    return crc32_z(0, chunk->type, WORD + chunk->data.size) ==
           png_get_uint_32(chunk->data.data + chunk->data.size);
}

static void add_chunk(Buffer *png, const char *type, Bytes data)
{
    png_save_uint_32(buffer_extend(png, WORD), (png_uint_32)data.size);
    const size_t start = png->size;
    buffer_add(png, type, WORD);
    buffer_add(png, data.data, data.size);
    const uLong sum = crc32_z(0, png->data + start, png->size - start);
    png_save_uint_32(buffer_extend(png, WORD), (png_uint_32)sum);
}

static bool decode_patch(const Animation *animation, const Patch *patch, Image *out, Error *error)
{
    uint8_t header[HEADER_SIZE];
    memcpy(header, animation->content.data + SIGNATURE_SIZE + WORD + WORD, sizeof header);
    png_save_uint_32(header, patch->width);
    png_save_uint_32(header + WORD, patch->height);
    Buffer png = {0};
    buffer_add(&png, animation->content.data, SIGNATURE_SIZE);
    add_chunk(&png, "IHDR", (Bytes){header, sizeof header});
    if (animation->colours.size > 0) {
        buffer_add(&png, animation->colours.data, animation->colours.size);
    }
    ByteReader reader = {animation->content.data, animation->content.size, .at = patch->at};
    for (Chunk chunk; take_chunk(&reader, &chunk) && !chunk_is(&chunk, "fcTL");) {
        if (chunk_is(&chunk, "IDAT")) {
            add_chunk(&png, "IDAT", chunk.data);
        } else if (chunk_is(&chunk, "fdAT") && chunk.data.size >= WORD) {
            add_chunk(&png, "IDAT", (Bytes){chunk.data.data + WORD, chunk.data.size - WORD});
        }
    }
    add_chunk(&png, "IEND", (Bytes){header, 0});
    const bool ok = image_decode_png(out, "its pixels", buffer_bytes(&png), error);
    buffer_free(&png);
    return ok;
}

static bool add_patch(Animation *animation, Bytes control, size_t at, Error *error)
{
    if (control.size != CONTROL_SIZE || control.data[AT_DISPOSAL] > DISPOSAL_RESTORE) {
        return error_set(error, "frame %zu has a damaged header", animation->count);
    }
    const uint8_t *data = control.data;
    const unsigned parts = png_get_uint_16(data + AT_DELAY + 2);
    const unsigned second = parts > 0 ? parts : 100;
    const Patch patch = {png_get_uint_32(data + AT_X),
                         png_get_uint_32(data + AT_Y),
                         png_get_uint_32(data + AT_WIDTH),
                         png_get_uint_32(data + AT_HEIGHT),
                         (png_get_uint_16(data + AT_DELAY) * 1000U + second / 2) / second,
                         (Disposal)data[AT_DISPOSAL],
                         data[AT_BLEND] == 0,
                         .at = at};
    if ((uint64_t)patch.x + patch.width > animation->width ||
        (uint64_t)patch.y + patch.height > animation->height) {
        return error_set(error, "frame %zu lies outside the picture", animation->count);
    }
    return animation_add(animation, patch, error);
}

/* 0 for a still picture, and for one so damaged that libpng had better say how. */
static uint32_t count_promised(ByteReader reader)
{
    for (Chunk chunk; take_chunk(&reader, &chunk) && !chunk_is(&chunk, "IDAT");) {
        if (chunk_is(&chunk, "acTL") && chunk.data.size >= WORD) {
            return png_get_uint_32(chunk.data.data);
        }
    }
    return 0;
}

static bool is_needed(const Chunk *chunk)
{
    return chunk_is(chunk, "IHDR") || chunk_is(chunk, "fcTL") || chunk_is(chunk, "IDAT") ||
           chunk_is(chunk, "fdAT");
}

bool apng_list(Animation *animation, Error *error)
{
    ByteReader reader = {animation->content.data, animation->content.size, .at = SIGNATURE_SIZE};
    const uint32_t promised = count_promised(reader);
    if (promised == 0) {
        return true;
    }
    animation->decode = decode_patch;
    bool ok = true;
    for (Chunk chunk; ok && take_chunk(&reader, &chunk) && !chunk_is(&chunk, "IEND");) {
        const bool is_first = chunk.whole.data == reader.data + SIGNATURE_SIZE;
        if (is_needed(&chunk) && !is_whole(&chunk)) {
            ok = error_set(error, "it is damaged before byte %zu", reader.at);
        } else if (is_first && chunk_is(&chunk, "IHDR") && chunk.data.size == HEADER_SIZE) {
            animation->width = png_get_uint_32(chunk.data.data);
            animation->height = png_get_uint_32(chunk.data.data + WORD);
        } else if (chunk_is(&chunk, "fcTL")) {
            ok = add_patch(animation, chunk.data, reader.at, error);
        } else if ((chunk_is(&chunk, "PLTE") || chunk_is(&chunk, "tRNS")) &&
                   chunk.data.size + animation->colours.size < COLOURS_LIMIT) {
            buffer_add(&animation->colours, chunk.whole.data, chunk.whole.size);
        }
    }
    return ok && (animation->count == promised ||
                  error_set(error, "it is cut short or damaged: it has %zu of its %u frames",
                            animation->count, promised));
}
