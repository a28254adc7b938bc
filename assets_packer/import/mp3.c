#include "assets_packer/import/mp3.h"

#include <mpg123.h>

#include "assets_packer/format/sound_file.h"

static bool take_format(mpg123_handle *decoder, Sound *sound, Error *error)
{
    long rate = 0;
    int channels = 0;
    int encoding = 0;
    mpg123_getformat(decoder, &rate, &channels, &encoding);
    const bool is_first = sound->rate == 0;
    if (!is_first && (sound->rate != rate || sound->channels != channels)) {
        return error_set(error, "its rate or its channels change on the way; save it as one sound");
    }
    sound->rate = (uint32_t)rate;
    sound->channels = (uint8_t)channels;
    return true;
}

/* libmpg123 passes over whatever lies between two frames. */
static void watch_for_gap(mpg123_handle *decoder, off_t *next, Error *note)
{
    const off_t start = mpg123_framepos(decoder);
    if (*next > 0 && start > *next && !note->text[0]) {
        error_write(note, "it may be damaged: %lld bytes that are no sound are passed over",
                    (long long)(start - *next));
    }
    struct mpg123_frameinfo frame = {0};
    mpg123_info(decoder, &frame);
    *next = start + frame.framesize;
}

static bool decode_frames(mpg123_handle *decoder, Sound *sound, Buffer *samples, off_t *promised,
                          Error *note, Error *error)
{
    off_t next = 0;
    for (;;) {
        unsigned char *audio = NULL;
        size_t size = 0;
        const int result = mpg123_decode_frame(decoder, NULL, &audio, &size);
        if (result == MPG123_NEED_MORE || result == MPG123_DONE) {
            return true;
        }
        if (result == MPG123_NEW_FORMAT) {
            *promised = sound->rate == 0 ? mpg123_length(decoder) : *promised;
            if (!take_format(decoder, sound, error)) {
                return false;
            }
        } else if (result != MPG123_OK) {
            return error_set(error, "at byte %lld: %s", (long long)mpg123_tell_stream(decoder),
                             mpg123_strerror(decoder));
        } else if (size == 0) {
            next = 0;
        } else {
            watch_for_gap(decoder, &next, note);
            if (!sound_check_size(samples->size + size, error)) {
                return false;
            }
            buffer_add(samples, audio, size);
        }
    }
}

bool mp3_decode(Sound *sound, Bytes content, Buffer *samples, Error *note, Error *error)
{
    /* The plain decoder gives the same samples on every processor, and so the same pack. */
    mpg123_handle *decoder = mpg123_new("generic", NULL);
    if (!decoder) {
        return error_set(error, "libmpg123 has no plain decoder");
    }
    mpg123_param(decoder, MPG123_ADD_FLAGS, MPG123_QUIET | MPG123_GAPLESS, 0);
    /* Past a tag at the end, however large. */
    mpg123_param(decoder, MPG123_RESYNC_LIMIT, -1, 0);
    mpg123_format_none(decoder);
    mpg123_format2(decoder, 0, MPG123_MONO | MPG123_STEREO, MPG123_ENC_SIGNED_16);
    mpg123_open_feed(decoder);
    mpg123_feed(decoder, content.data, content.size);
    *sound = (Sound){0};
    off_t promised = 0;
    const bool ok = decode_frames(decoder, sound, samples, &promised, note, error);
    mpg123_delete(decoder);
    if (ok && samples->size > 0) {
        sound->frame_count = (uint32_t)(samples->size / sizeof(int16_t) / sound->channels);
        if (promised > (off_t)sound->frame_count) {
            sound_note_shortfall(note, sound->frame_count, (uint64_t)promised, sound->rate);
        }
    }
    return ok;
}
