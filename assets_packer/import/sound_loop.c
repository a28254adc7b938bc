#include "assets_packer/import/sound_loop.h"

#include <math.h>
#include <string.h>

#include "assets_packer/format/catalogue.h"
#include "common/base/number.h"
#include "common/base/text.h"

/* An end that is past the sound's, often by one frame, is taken for the sound's. */
static bool set_loop(Sound *sound, double start, double end)
{
    end = fmin(end, sound->frame_count);
    if (start + SOUND_LOOP_LEAST > end) {
        return false;
    }
    const bool is_whole = start == 0 && end == sound->frame_count;
    sound->loop_start = (uint32_t)start;
    sound->loop_end = is_whole ? 0 : (uint32_t)end;
    return true;
}

void sound_loop_of_wav(Sound *sound, SNDFILE *file, Error *note)
{
    SF_INSTRUMENT marks = {0};
    if (!sf_command(file, SFC_GET_INSTRUMENT, &marks, sizeof marks) || marks.loop_count < 1) {
        return;
    }
    const uint32_t start = marks.loops[0].start;
    const uint32_t end = marks.loops[0].end;
    if (!set_loop(sound, start, end)) {
        error_write(
            note, "its loop, from frame %u to %u, is too short or lies outside it, and is ignored",
            start, end);
    } else if (marks.loop_count > 1 || marks.loops[0].mode > SF_LOOP_FORWARD) {
        error_write(note, "only its first loop is played, and only forwards");
    }
}

/* A count of frames, or a time such as 1:02.5. It leaves `*frames` alone if there is no such tag.
 */
static bool read_place(vorbis_comment *comments, const char *tag, const char *other_spelling,
                       uint32_t rate, double *frames, Error *error)
{
    const char *value = vorbis_comment_query(comments, tag, 0);
    value = value ? value : vorbis_comment_query(comments, other_spelling, 0);
    char copy[64];
    text_copy(copy, sizeof copy, value ? value : "");
    char *rest = text_trim(text_fold(copy));
    if (!*rest) {
        return true;
    }
    const bool is_time = strpbrk(rest, ":.") != NULL;
    double total = 0;
    for (const char *word; (word = strsep(&rest, ":"));) {
        double part = 0;
        if (!number_read(word, 0, UINT32_MAX, &part, error)) {
            return error_wrap(error, "%s", tag);
        }
        total = total * 60 + part;
    }
    *frames = round(is_time ? total * rate : total);
    return true;
}

bool sound_loop_of_ogg(Sound *sound, vorbis_comment *comments, Error *error)
{
    double start = 0;
    double length = 0;
    double end = 0;
    const bool ok =
        read_place(comments, "LOOPSTART", "LOOP_START", sound->rate, &start, error) &&
        read_place(comments, "LOOPLENGTH", "LOOP_LENGTH", sound->rate, &length, error) &&
        read_place(comments, "LOOPEND", "LOOP_END", sound->rate, &end, error);
    end = length > 0 ? start + length : end;
    return ok && ((start == 0 && end == 0) ||
                  set_loop(sound, start, end > 0 ? end : sound->frame_count) ||
                  error_set(error, "from frame %.0f, it is too short or lies outside the %u frames",
                            start, sound->frame_count));
}
