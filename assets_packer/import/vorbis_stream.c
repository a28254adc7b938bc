#include "assets_packer/import/vorbis_stream.h"

#include <string.h>

#include "assets_packer/format/index.h"
#include "assets_packer/format/sound_file.h"

enum { HEADER_COUNT = 3 };

typedef struct Packets {
    ogg_sync_state sync;
    ogg_stream_state stream;
} Packets;

static void begin(Packets *packets, Bytes pages)
{
    ogg_sync_init(&packets->sync);
    ogg_stream_init(&packets->stream, 0);
    char *room = ogg_sync_buffer(&packets->sync, (long)pages.size);
    if (room) {
        memcpy(room, pages.data, pages.size);
        ogg_sync_wrote(&packets->sync, (long)pages.size);
    }
}

static bool take(Packets *packets, ogg_packet *packet)
{
    while (ogg_stream_packetout(&packets->stream, packet) != 1) {
        ogg_page page;
        if (ogg_stream_packetpeek(&packets->stream, NULL) == 1) {
            continue;
        }
        if (ogg_sync_pageout(&packets->sync, &page) != 1) {
            return false;
        }
        packets->stream.serialno = ogg_page_serialno(&page);
        ogg_stream_pagein(&packets->stream, &page);
    }
    return true;
}

static void finish(Packets *packets)
{
    ogg_stream_clear(&packets->stream);
    ogg_sync_clear(&packets->sync);
}

/* A page gives the position at which its last packet ends. On the last page, one that falls short
 * trims the end and not the start. */
static void find_ends(VorbisStream *stream, Packets *packets)
{
    int64_t frames = 0;
    long last_size = 0;
    bool has_start = false;
    for (ogg_packet packet; take(packets, &packet);) {
        const long size = vorbis_packet_blocksize(&stream->info, &packet);
        frames += last_size > 0 && size > 0 ? (last_size + size) / 4 : 0;
        last_size = size > 0 ? size : last_size;
        if (packet.granulepos == -1 || packet.granulepos < -INT32_MAX) {
            continue;
        }
        stream->end = packet.granulepos;
        if (!has_start && frames > 0 && !(packet.e_o_s && packet.granulepos < frames)) {
            stream->start = packet.granulepos - frames;
        }
        has_start = frames > 0;
    }
}

bool vorbis_stream_open(VorbisStream *stream, Bytes pages)
{
    *stream = (VorbisStream){.pages = pages};
    vorbis_info_init(&stream->info);
    vorbis_comment_init(&stream->comments);
    Packets packets;
    begin(&packets, pages);
    bool ok = true;
    for (int i = 0; ok && i < HEADER_COUNT; i++) {
        ogg_packet packet;
        ok = take(&packets, &packet) &&
             vorbis_synthesis_headerin(&stream->info, &stream->comments, &packet) == 0;
    }
    if (ok) {
        find_ends(stream, &packets);
    }
    finish(&packets);
    return ok;
}

void vorbis_stream_close(VorbisStream *stream)
{
    vorbis_comment_clear(&stream->comments);
    vorbis_info_clear(&stream->info);
}

/* Returns the position after them. */
static int64_t add_frames(const VorbisStream *stream, vorbis_dsp_state *decoder, int64_t position,
                          Buffer *samples)
{
    float **levels = NULL;
    const int count = vorbis_synthesis_pcmout(decoder, &levels);
    for (int i = 0; i < count && position < stream->end; i++, position++) {
        for (int channel = 0; position >= 0 && channel < stream->info.channels; channel++) {
            const int16_t sample = sound_sample_of(levels[channel][i]);
            buffer_add(samples, &sample, sizeof sample);
        }
    }
    vorbis_synthesis_read(decoder, count);
    return position;
}

void vorbis_stream_decode(VorbisStream *stream, Buffer *samples)
{
    vorbis_dsp_state decoder;
    vorbis_block block;
    if (vorbis_synthesis_init(&decoder, &stream->info) != 0) {
        return;
    }
    vorbis_block_init(&decoder, &block);
    Packets packets;
    begin(&packets, stream->pages);
    int64_t position = stream->start;
    for (ogg_packet packet; samples->size <= GROUP_PLAIN_LIMIT && take(&packets, &packet);) {
        /* Or libvorbis would do some of the trimming too. It refuses the headers. */
        packet.granulepos = -1;
        packet.e_o_s = 0;
        if (vorbis_synthesis(&block, &packet) == 0 &&
            vorbis_synthesis_blockin(&decoder, &block) == 0) {
            position = add_frames(stream, &decoder, position, samples);
        }
    }
    finish(&packets);
    vorbis_block_clear(&block);
    vorbis_dsp_clear(&decoder);
}
