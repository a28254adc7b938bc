#include "assets_packer/format/sound_file.h"

#include <assert.h>
#include <string.h>

#include "assets_packer/format/catalogue.h"
#include "assets_packer/format/index.h"

static sf_count_t on_length(void *context)
{
    return (sf_count_t)((const SoundFile *)context)->content.size;
}

static sf_count_t on_tell(void *context)
{
    return ((const SoundFile *)context)->at;
}

static sf_count_t on_seek(sf_count_t offset, int whence, void *context)
{
    SoundFile *file = context;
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
    SoundFile *file = context;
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
    SoundFile *file = context;
    const size_t end = (size_t)(file->at + count);
    if (end > file->written->size) {
        buffer_extend(file->written, end - file->written->size);
    }
    memcpy(file->written->data + file->at, data, (size_t)count);
    file->content = buffer_bytes(file->written);
    file->at += count;
    return count;
}

static void open_memory(SoundFile *file, int mode)
{
    SF_VIRTUAL_IO functions = {on_length, on_seek, on_read, on_write, on_tell};
    file->handle = sf_open_virtual(&functions, mode, &file->info, file);
}

bool sound_check_size(uint64_t size, Error *error)
{
    return (size > 0 && size <= GROUP_PLAIN_LIMIT) ||
           error_set(error, "it holds no sound, or more than %d MiB of samples",
                     GROUP_PLAIN_LIMIT >> 20);
}

void sound_note_shortfall(Error *note, uint64_t frames, uint64_t claimed, uint32_t rate)
{
    error_write(note, "it may be damaged or cut short: it has %.2f s of the %.2f s that it claims",
                (double)frames / rate, (double)claimed / rate);
}

bool sound_file_open(SoundFile *file, Bytes content, Error *error)
{
    *file = (SoundFile){.content = content};
    open_memory(file, SFM_READ);
    const SF_INFO *info = &file->info;
    if (!file->handle) {
        return error_set(error, "its header is damaged, or of a kind that is not read: %s",
                         sf_strerror(NULL));
    }
    if (info->channels > SOUND_CHANNEL_LIMIT) {
        return error_set(error, "%d channels; save it as mono or stereo", info->channels);
    }
    if (info->samplerate < SOUND_RATE_LEAST || info->samplerate > SOUND_RATE_LIMIT) {
        return error_set(error, "%d Hz is not from %d to %d", info->samplerate, SOUND_RATE_LEAST,
                         SOUND_RATE_LIMIT);
    }
    /* The greatest count stands for one that the file does not give. */
    const bool is_huge = info->frames > GROUP_PLAIN_LIMIT || info->frames < 0;
    const uint64_t size = is_huge ? 0 : (uint64_t)(info->frames * info->channels) * sizeof(int16_t);
    return info->frames == SF_COUNT_MAX || sound_check_size(size, error);
}

void sound_file_close(SoundFile *file)
{
    if (file->handle) {
        sf_close(file->handle);
    }
    file->handle = NULL;
}

int16_t sound_sample_of(float level)
{
    return (int16_t)lrintf(clamp(isnan(level) ? 0 : level * 32768, INT16_MIN, INT16_MAX));
}

/* Floats are scaled here, because libsndfile would let a peak over full scale wrap round, and a
 * loud Vorbis file has many of those. */
size_t sound_file_read(const SoundFile *file, int16_t *out, size_t frames)
{
    const int coding = file->info.format & SF_FORMAT_SUBMASK;
    sf_count_t count = frames < SOUND_PIECE_FRAMES ? (sf_count_t)frames : SOUND_PIECE_FRAMES;
    if (coding != SF_FORMAT_FLOAT && coding != SF_FORMAT_DOUBLE && coding != SF_FORMAT_VORBIS) {
        count = sf_readf_short(file->handle, out, count);
        return count > 0 ? (size_t)count : 0;
    }
    float levels[SOUND_PIECE_FRAMES * SOUND_CHANNEL_LIMIT];
    count = sf_readf_float(file->handle, levels, count);
    for (sf_count_t i = 0; i < count * file->info.channels; i++) {
        out[i] = sound_sample_of(levels[i]);
    }
    return count > 0 ? (size_t)count : 0;
}

Buffer wav_encode(const Sound *sound)
{
    Buffer out = {0};
    SoundFile file = {.written = &out,
                      .info = {.samplerate = (int)sound->rate,
                               .channels = sound->channels,
                               .format = SF_FORMAT_WAV | SF_FORMAT_PCM_16}};
    open_memory(&file, SFM_WRITE);
    assert(file.handle);
    if (sound->loop_end > 0) {
        SF_INSTRUMENT marks = {.loop_count = 1,
                               .loops = {{SF_LOOP_FORWARD, sound->loop_start, sound->loop_end, 0}}};
        sf_command(file.handle, SFC_SET_INSTRUMENT, &marks, sizeof marks);
    }
    sf_writef_short(file.handle, sound->samples, sound->frame_count);
    sound_file_close(&file);
    return out;
}
