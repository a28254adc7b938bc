#include "assets_packer/import/sound_import.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "assets_packer/format/ogg_reader.h"
#include "assets_packer/format/sound_file.h"
#include "assets_packer/import/mp3.h"
#include "assets_packer/import/names.h"
#include "assets_packer/import/sound_loop.h"
#include "assets_packer/import/vorbis_stream.h"
#include "assets_packer/import/wav_chunks.h"

enum { ID3_HEADER = 10, ID3_HAS_FOOTER = 0x10, TAGS_SEARCHED = 1 << 16 };

/* In frames. Some encoders start this far before 0, and that is too short to hear. */
enum { UNHEARD_LEAD = 256 };

static bool starts_with(Bytes content, const char *mark)
{
    return content.size >= strlen(mark) && memcmp(content.data, mark, strlen(mark)) == 0;
}

static Bytes after_tags(Bytes content)
{
    while (starts_with(content, "ID3") && content.size >= ID3_HEADER) {
        size_t size = 0;
        for (size_t i = ID3_HEADER - 4; i < ID3_HEADER; i++) {
            size = size << 7 | (content.data[i] & 0x7F);
        }
        size += content.data[5] & ID3_HAS_FOOTER ? 2 * ID3_HEADER : ID3_HEADER;
        /* Some taggers pad beyond the size that they give. */
        while (size < content.size && content.data[size] == 0) {
            size++;
        }
        size = size < content.size ? size : content.size;
        content = (Bytes){content.data + size, content.size - size};
    }
    return content;
}

Bytes sound_find_ogg(Bytes content)
{
    return starts_with(after_tags(content), "OggS") ? after_tags(content) : (Bytes){0};
}

/* libsndfile, and so a cabinet, would play what lies before its start, and lose as much at the end.
 */
static bool decode_if_cut(OggReader *reader, VorbisStream *stream, Sound *sound, Buffer *samples,
                          Error *error)
{
    if (stream->start >= -UNHEARD_LEAD && ogg_reader_has_all(reader)) {
        return true;
    }
    vorbis_stream_decode(stream, samples);
    sound->frame_count = (uint32_t)(samples->size / sizeof(int16_t) / sound->channels);
    sound->samples = (void *)samples->data;
    return sound_check_size(samples->size, error);
}

bool sound_inspect_ogg(Sound *sound, const char *name, Bytes ogg, Buffer *samples, Buffer *notes,
                       Error *error)
{
    OggReader *reader = ogg_reader_open(ogg, sound, error);
    if (!reader) {
        return error_wrap(error, "%s: not a usable Ogg", name);
    }
    VorbisStream stream;
    const bool ok = (vorbis_stream_open(&stream, ogg_reader_pages(reader)) ||
                     error_set(error, "its headers are damaged")) &&
                    (!samples || decode_if_cut(reader, &stream, sound, samples, error));
    Error note;
    if (ok && !sound_loop_of_ogg(sound, &stream.comments, &note)) {
        buffer_print(notes, "%s: its loop is ignored: %s\n", name, note.text);
    }
    if (ok && sound->samples) {
        buffer_print(notes,
                     "%s: it was cut without being encoded again, so its %.2f s are stored as "
                     "samples, which are ten times as large\n",
                     name, (double)sound->frame_count / sound->rate);
    }
    vorbis_stream_close(&stream);
    ogg_reader_close(reader);
    return ok || error_wrap(error, "%s: not a usable Ogg", name);
}

/* A FLAC file from a pipe does not say how long it is, and one that was cut says how long it was.
 */
static bool read_all(SoundFile *file, Buffer *samples, Error *note, Error *error)
{
    const size_t frame_size = (size_t)file->info.channels * sizeof(int16_t);
    int16_t piece[SOUND_PIECE_FRAMES * SOUND_CHANNEL_LIMIT];
    for (size_t count; (count = sound_file_read(file, piece, SOUND_PIECE_FRAMES)) > 0;) {
        if (!sound_check_size(samples->size + count * frame_size, error)) {
            return false;
        }
        buffer_add(samples, piece, count * frame_size);
    }
    const size_t count = samples->size / frame_size;
    if (file->info.frames != SF_COUNT_MAX && (sf_count_t)count < file->info.frames) {
        sound_note_shortfall(note, count, (uint64_t)file->info.frames,
                             (uint32_t)file->info.samplerate);
    }
    return sf_error(file->handle) == SF_ERR_NO_ERROR ||
           error_set(error, "it is damaged or cut short before byte %lld", (long long)file->at);
}

static bool decode_by_libsndfile(Sound *sound, Bytes content, Buffer *samples, Error *note,
                                 Error *error)
{
    SoundFile file = {0};
    WholeWav wav = {.content = content};
    bool ok =
        starts_with(content, "fLaC") || starts_with(content, "RIFX") || wav_make_whole(&wav, error);
    if (ok && wav.mp3.size > 0) {
        return mp3_decode(sound, wav.mp3, samples, note, error);
    }
    ok = ok && sound_file_open(&file, wav.content, error) && read_all(&file, samples, note, error);
    if (ok) {
        const SF_INFO *info = &file.info;
        const size_t count = samples->size / sizeof(int16_t) / (size_t)info->channels;
        *sound = (Sound){NULL, wav_count_frames(&wav, (uint32_t)count), (uint32_t)info->samplerate,
                         .channels = (uint8_t)info->channels};
        sound_loop_of_wav(sound, file.handle, note);
    }
    sound_file_close(&file);
    buffer_free(&wav.mended);
    return ok;
}

static const char *kind_of(const char *name, Bytes body)
{
    if (starts_with(body, "RIFF") || starts_with(body, "RIFX") || starts_with(body, "RF64")) {
        return "WAV";
    }
    if (starts_with(body, "fLaC")) {
        return "FLAC";
    }
    /* An MP3 file may start anywhere in its stream, and then only its name tells. */
    const bool has_sync = body.size >= 2 && body.data[0] == 0xFF && body.data[1] >= 0xE0;
    return has_sync || (body.size > 0 && name_has_extension(name, ".mp3")) ? "MP3" : NULL;
}

static bool has_loop_tag(Bytes content)
{
    for (size_t at = 0; at < TAGS_SEARCHED && at + strlen("loop_start") <= content.size; at++) {
        const char *text = (const char *)content.data + at;
        if (strncasecmp(text, "loopstart", strlen("loopstart")) == 0 ||
            strncasecmp(text, "loop_start", strlen("loop_start")) == 0) {
            return true;
        }
    }
    return false;
}

int16_t *sound_decode(Sound *sound, const char *name, Bytes content, Buffer *notes, Error *error)
{
    const Bytes body = after_tags(content);
    const char *kind = kind_of(name, body);
    if (!kind) {
        error_write(error, "%s: %s; save it as WAV, Ogg Vorbis, FLAC or MP3", name,
                    body.size == 0 ? "holds no sound" : "does not begin as a sound that is read");
        return NULL;
    }
    Buffer samples = {0};
    Error note = {""};
    const bool ok = strcmp(kind, "MP3") == 0
                        ? mp3_decode(sound, body, &samples, &note, error)
                        : decode_by_libsndfile(sound, body, &samples, &note, error);
    if (!ok || !sound_check_size(samples.size, error)) {
        error_prepend(error, "%s: not a usable %s", name, kind);
        buffer_free(&samples);
        return NULL;
    }
    if (sound->loop_end == 0 && has_loop_tag(content)) {
        error_write(&note, "its loop is not read; save it as Ogg Vorbis, or as WAV");
    }
    if (notes && note.text[0]) {
        buffer_print(notes, "%s: %s\n", name, note.text);
    }
    sound->samples = (void *)samples.data;
    return (void *)samples.data;
}
