#include "assets_packer/format/ogg_reader.h"

#include <ogg/ogg.h>
#include <stdlib.h>
#include <string.h>

#include "assets_packer/format/sound_file.h"
#include "common/base/memory.h"

enum { STEP_FRAMES = 1 << 16 };

struct OggReader {
    Buffer pages;
    SoundFile file;
    uint32_t frames_done;
};

static bool starts_vorbis(const ogg_page *page)
{
    static const char mark[] = "\1vorbis";
    return ogg_page_bos(page) && (size_t)page->body_len >= strlen(mark) &&
           memcmp(page->body, mark, strlen(mark)) == 0;
}

/* libsndfile takes a cut or damaged Ogg file for a shorter sound, plays only the first of a chain,
 * and is lost if a tag follows the sound or another stream leads it. So the pages are walked here,
 * each with its checksum, and those of the sound alone are kept. */
static bool take_vorbis_pages(OggReader *reader, Bytes content, Error *error)
{
    Buffer *out = &reader->pages;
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
    bool has_gap = false;
    long next_number = 0; /* or 0 until there is sound, since a cut may leave a gap before that */
    for (ogg_page page; !chained && ogg_sync_pageout(&sync, &page) == 1;) {
        /* A stream that begins after ours has ended is a second sound. */
        chained = ended && ogg_page_bos(&page);
        if (out->size == 0 ? starts_vorbis(&page) : ogg_page_serialno(&page) == serial) {
            has_gap = has_gap || (next_number > 0 && ogg_page_pageno(&page) != next_number);
            next_number =
                next_number > 0 || ogg_page_granulepos(&page) != 0 ? ogg_page_pageno(&page) + 1 : 0;
            serial = ogg_page_serialno(&page);
            ended = ogg_page_eos(&page) != 0;
            buffer_add(out, page.header, (size_t)page.header_len);
            buffer_add(out, page.body, (size_t)page.body_len);
        }
    }
    ogg_sync_clear(&sync);
    if (out->size == 0) {
        return error_set(error,
                         "it has no Vorbis headers; save it as Ogg Vorbis, WAV, FLAC or MP3");
    }
    if (chained) {
        return error_set(error, "it chains several sounds; save it as one");
    }
    return (ended && !has_gap) || error_set(error, "it is damaged or cut short");
}

OggReader *ogg_reader_open(Bytes content, Sound *sound, Error *error)
{
    OggReader *reader = memory_new(1, sizeof *reader);
    const SF_INFO *info = &reader->file.info;
    if (!take_vorbis_pages(reader, content, error) ||
        !sound_file_open(&reader->file, buffer_bytes(&reader->pages), error) ||
        !sound_check_size(info->frames == SF_COUNT_MAX ? 0 : (uint64_t)info->frames, error)) {
        ogg_reader_close(reader);
        return NULL;
    }
    *sound = (Sound){NULL, (uint32_t)info->frames, (uint32_t)info->samplerate,
                     .channels = (uint8_t)info->channels};
    return reader;
}

void ogg_reader_close(OggReader *reader)
{
    if (reader) {
        sound_file_close(&reader->file);
        buffer_free(&reader->pages);
        free(reader);
    }
}

bool ogg_reader_step(OggReader *reader, int16_t *samples, Error *error)
{
    const uint32_t frame_count = (uint32_t)reader->file.info.frames;
    const uint32_t end = reader->frames_done + STEP_FRAMES;
    while (reader->frames_done < end && reader->frames_done < frame_count) {
        int16_t *out = samples + (size_t)reader->frames_done * (size_t)reader->file.info.channels;
        const size_t count = sound_file_read(&reader->file, out, frame_count - reader->frames_done);
        if (count == 0) {
            return error_set(error, "it is damaged before byte %lld", (long long)reader->file.at);
        }
        reader->frames_done += (uint32_t)count;
    }
    return true;
}

bool ogg_reader_is_done(const OggReader *reader)
{
    return reader->frames_done == reader->file.info.frames;
}

bool ogg_reader_has_all(OggReader *reader)
{
    int16_t unused[SOUND_PIECE_FRAMES * SOUND_CHANNEL_LIMIT];
    for (size_t count = 1; count > 0 && reader->frames_done < reader->file.info.frames;) {
        count = sound_file_read(&reader->file, unused, SOUND_PIECE_FRAMES);
        reader->frames_done += (uint32_t)count;
    }
    return ogg_reader_is_done(reader);
}

Bytes ogg_reader_pages(const OggReader *reader)
{
    return buffer_bytes(&reader->pages);
}
