#include "assets_packer/format/sound_file.h"

#include <assert.h>
#include <ogg/ogg.h>
#include <sndfile.h>
#include <stdlib.h>
#include <string.h>

#include "assets_packer/format/catalogue.h"
#include "assets_packer/format/index.h"
#include "common/base/memory.h"

enum { STEP_FRAMES = 1 << 16, READ_FRAMES = 1024, CHANNEL_LIMIT = 2 };

/* Bytes that libsndfile takes for a file. */
typedef struct MemoryFile {
    Bytes content;
    Buffer *written; /* which holds `content`; NULL for a file that is only read */
    sf_count_t at;
} MemoryFile;

struct SoundReader {
    Buffer pages; /* of an Ogg file, which `input` then reads */
    MemoryFile input;
    SNDFILE *file;
    SF_INFO info;
    sf_count_t frames_done;
};

static sf_count_t on_length(void *context)
{
    return (sf_count_t)((const MemoryFile *)context)->content.size;
}

static sf_count_t on_tell(void *context)
{
    return ((const MemoryFile *)context)->at;
}

static sf_count_t on_seek(sf_count_t offset, int whence, void *context)
{
    MemoryFile *file = context;
    sf_count_t from = 0;
    if (whence == SEEK_CUR) {
        from = file->at;
    } else if (whence == SEEK_END) {
        from = on_length(file);
    }
    /* A damaged header can ask for any place at all. */
    if (offset < -from || offset > INT64_MAX - from) {
        return -1;
    }
    return file->at = from + offset;
}

static sf_count_t on_read(void *out, sf_count_t count, void *context)
{
    MemoryFile *file = context;
    const sf_count_t left = on_length(file) - file->at;
    if (count > left) {
        count = left;
    }
    if (count <= 0) {
        return 0;
    }
    memcpy(out, file->content.data + file->at, (size_t)count);
    file->at += count;
    return count;
}

static sf_count_t on_write(const void *data, sf_count_t count, void *context)
{
    MemoryFile *file = context;
    const size_t end = (size_t)(file->at + count);
    if (end > file->written->size) {
        buffer_extend(file->written, end - file->written->size);
    }
    memcpy(file->written->data + file->at, data, (size_t)count);
    file->content = buffer_bytes(file->written);
    file->at += count;
    return count;
}

static SNDFILE *open_memory(MemoryFile *file, int mode, SF_INFO *info)
{
    SF_VIRTUAL_IO functions = {on_length, on_seek, on_read, on_write, on_tell};
    return sf_open_virtual(&functions, mode, info, file);
}

static bool starts_vorbis(const ogg_page *page)
{
    static const char mark[] = "\1vorbis";
    return ogg_page_bos(page) && (size_t)page->body_len >= strlen(mark) &&
           memcmp(page->body, mark, strlen(mark)) == 0;
}

/* libsndfile takes a cut or damaged Ogg file for a shorter sound, plays only the first of a chain,
 * and is lost if a tag follows the sound or another stream leads it. So the pages are walked here,
 * each with its checksum, and those of the sound alone are put into `out`. */
static bool take_vorbis_pages(Bytes content, Buffer *out, Error *error)
{
    ogg_sync_state sync;
    ogg_sync_init(&sync);
    char *room = ogg_sync_buffer(&sync, (long)content.size);
    if (room && content.size > 0) {
        memcpy(room, content.data, content.size);
        ogg_sync_wrote(&sync, (long)content.size);
    }
    int serial = 0;
    bool ended = false;
    bool chained = false;
    for (ogg_page page; !chained && ogg_sync_pageout(&sync, &page) == 1;) {
        /* A stream that begins after ours has ended is a second sound. */
        chained = ended && ogg_page_bos(&page);
        if (out->size == 0 ? starts_vorbis(&page) : ogg_page_serialno(&page) == serial) {
            serial = ogg_page_serialno(&page);
            ended = ogg_page_eos(&page) != 0;
            buffer_add(out, page.header, (size_t)page.header_len);
            buffer_add(out, page.body, (size_t)page.body_len);
        }
    }
    ogg_sync_clear(&sync);
    if (out->size == 0) {
        return error_set(error, "it has no Vorbis headers; Opus and FLAC are not read");
    }
    if (chained) {
        return error_set(error, "it chains several sounds; save it as one");
    }
    return ended || error_set(error, "it is damaged or cut short");
}

/* libsndfile takes a cut WAV file for a shorter sound too, but tells what size its header gave. */
static bool check_wav_is_whole(const SoundReader *reader, Error *error)
{
    SF_CHUNK_INFO chunk = {.id = "data", .id_size = 4};
    const SF_CHUNK_ITERATOR *found = sf_get_chunk_iterator(reader->file, &chunk);
    /* Opening has left the file at its first sample. */
    if (!found || sf_get_chunk_size(found, &chunk) != SF_ERR_NO_ERROR ||
        reader->input.at + chunk.datalen > (sf_count_t)reader->input.content.size) {
        return error_set(error, "at byte %zu: the file ends within its 'data' chunk",
                         reader->input.content.size);
    }
    return true;
}

/* libsndfile's name for a container or a coding, such as "Microsoft ADPCM". */
static const char *format_name(int part)
{
    SF_FORMAT_INFO info = {.format = part};
    return sf_command(NULL, SFC_GET_FORMAT_INFO, &info, sizeof info) == 0 ? info.name : "unknown";
}

static bool check_wav_format(const SoundReader *reader, Error *error)
{
    const int container = reader->info.format & SF_FORMAT_TYPEMASK;
    const int coding = reader->info.format & SF_FORMAT_SUBMASK;
    if (container != SF_FORMAT_WAV && container != SF_FORMAT_WAVEX) {
        return error_set(error, "it is a file of another kind: %s", format_name(container));
    }
    switch (coding) {
    case SF_FORMAT_PCM_U8:
    case SF_FORMAT_PCM_16:
    case SF_FORMAT_PCM_24:
    case SF_FORMAT_PCM_32:
    case SF_FORMAT_FLOAT:
        return true;
    default:
        return error_set(error, "it holds %s; save it as PCM or 32-bit float", format_name(coding));
    }
}

static bool check_limits(const SF_INFO *info, Error *error)
{
    if (info->channels > CHANNEL_LIMIT) {
        return error_set(error, "%d channels; save it as mono or stereo", info->channels);
    }
    if (info->samplerate < SOUND_RATE_LEAST || info->samplerate > SOUND_RATE_LIMIT) {
        return error_set(error, "%d Hz is not from %d to %d", info->samplerate, SOUND_RATE_LEAST,
                         SOUND_RATE_LIMIT);
    }
    if (info->frames <= 0 || info->frames > GROUP_PLAIN_LIMIT / 2 / info->channels) {
        return error_set(error, "it holds no sound, or more than %d MiB of samples",
                         GROUP_PLAIN_LIMIT >> 20);
    }
    return true;
}

static bool open_ogg(SoundReader *reader, Bytes content, Error *error)
{
    if (!take_vorbis_pages(content, &reader->pages, error)) {
        return false;
    }
    reader->input.content = buffer_bytes(&reader->pages);
    reader->file = open_memory(&reader->input, SFM_READ, &reader->info);
    return reader->file || error_set(error, "its headers are damaged: %s", sf_strerror(NULL));
}

static bool open_wav(SoundReader *reader, Bytes content, Error *error)
{
    reader->input.content = content;
    reader->file = open_memory(&reader->input, SFM_READ, &reader->info);
    if (reader->file) {
        return check_wav_format(reader, error) && check_wav_is_whole(reader, error);
    }
    if (sf_error(NULL) == SF_ERR_UNRECOGNISED_FORMAT) {
        return error_set(error, "at byte 0: it does not begin with RIFF and WAVE");
    }
    return error_set(error, "its header is damaged or cut short: %s", sf_strerror(NULL));
}

SoundReader *sound_reader_open(Bytes content, SoundFormat format, Sound *sound, Error *error)
{
    SoundReader *reader = memory_new(1, sizeof *reader);
    const bool opened =
        format == SOUND_OGG ? open_ogg(reader, content, error) : open_wav(reader, content, error);
    if (!opened || !check_limits(&reader->info, error)) {
        sound_reader_close(reader);
        return NULL;
    }
    const SF_INFO *info = &reader->info;
    *sound =
        (Sound){NULL, (uint32_t)info->frames, (uint32_t)info->samplerate, (uint8_t)info->channels};
    return reader;
}

/* Reads up to READ_FRAMES, and returns how many it got. Floats are scaled here, because libsndfile
 * would let a peak over full scale wrap round, and a loud Vorbis file has many of those. */
static sf_count_t read_frames(const SoundReader *reader, int16_t *out, sf_count_t count)
{
    const int coding = reader->info.format & SF_FORMAT_SUBMASK;
    if (coding != SF_FORMAT_FLOAT && coding != SF_FORMAT_VORBIS) {
        return sf_readf_short(reader->file, out, count);
    }
    float levels[READ_FRAMES * CHANNEL_LIMIT];
    count = sf_readf_float(reader->file, levels, count);
    for (sf_count_t i = 0; i < count * reader->info.channels; i++) {
        const float level = isnan(levels[i]) ? 0 : levels[i];
        out[i] = (int16_t)lrintf(clamp(level * 32768, INT16_MIN, INT16_MAX));
    }
    return count;
}

bool sound_reader_step(SoundReader *reader, int16_t *samples, Error *error)
{
    /* With no `samples` the sound is decoded only to find damage. */
    int16_t unused[READ_FRAMES * CHANNEL_LIMIT];
    const sf_count_t end = reader->frames_done + STEP_FRAMES;
    while (reader->frames_done < end && !sound_reader_done(reader)) {
        const sf_count_t left = reader->info.frames - reader->frames_done;
        int16_t *out = samples ? samples + reader->frames_done * reader->info.channels : unused;
        const sf_count_t count = read_frames(reader, out, left < READ_FRAMES ? left : READ_FRAMES);
        if (count <= 0) {
            return error_set(error, "it is damaged before byte %lld", (long long)reader->input.at);
        }
        reader->frames_done += count;
    }
    return true;
}

bool sound_reader_done(const SoundReader *reader)
{
    return reader->frames_done == reader->info.frames;
}

void sound_reader_close(SoundReader *reader)
{
    if (!reader) {
        return;
    }
    if (reader->file) {
        sf_close(reader->file);
    }
    buffer_free(&reader->pages);
    free(reader);
}

int16_t *wav_decode(Sound *sound, const char *name, Bytes content, Error *error)
{
    SoundReader *reader = sound_reader_open(content, SOUND_WAV, sound, error);
    int16_t *samples = NULL;
    if (reader) {
        samples = memory_new((size_t)sound->frame_count * sound->channels, sizeof *samples);
    }
    bool ok = reader != NULL;
    while (ok && !sound_reader_done(reader)) {
        ok = sound_reader_step(reader, samples, error);
    }
    sound_reader_close(reader);
    if (!ok) {
        error_prepend(error, "%s: not a usable WAV", name);
        free(samples);
        return NULL;
    }
    sound->samples = samples;
    return samples;
}

Buffer wav_encode(const Sound *sound)
{
    Buffer out = {0};
    MemoryFile output = {.written = &out};
    SF_INFO info = {.samplerate = (int)sound->rate,
                    .channels = sound->channels,
                    .format = SF_FORMAT_WAV | SF_FORMAT_PCM_16};
    SNDFILE *file = open_memory(&output, SFM_WRITE, &info);
    assert(file);
    sf_writef_short(file, sound->samples, sound->frame_count);
    sf_close(file);
    return out;
}
