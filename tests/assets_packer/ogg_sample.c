#include "tests/assets_packer/ogg_sample.h"

#include <assert.h>
#include <math.h>
#include <vorbis/vorbisenc.h>

#include "common/base/memory.h"

float ogg_sample_tone(int channel, int frame)
{
    return 0.4F * sinf((float)frame * (channel == 0 ? 0.03F : 0.07F));
}

static void add_pages(ogg_stream_state *stream, Buffer *out)
{
    ogg_page page;
    while (ogg_stream_flush(stream, &page)) {
        buffer_add(out, page.header, (size_t)page.header_len);
        buffer_add(out, page.body, (size_t)page.body_len);
    }
}

static void add_samples(vorbis_dsp_state *coder, int channels, int frame_count, float gain,
                        ogg_stream_state *stream, Buffer *out)
{
    float **samples = vorbis_analysis_buffer(coder, frame_count);
    for (int i = 0; i < channels * frame_count; i++) {
        samples[i % channels][i / channels] = gain * ogg_sample_tone(i % channels, i / channels);
    }
    vorbis_analysis_wrote(coder, frame_count);
    vorbis_analysis_wrote(coder, 0);
    vorbis_block block;
    vorbis_block_init(coder, &block);
    while (vorbis_analysis_blockout(coder, &block) == 1) {
        ogg_packet packet;
        vorbis_analysis(&block, &packet);
        ogg_stream_packetin(stream, &packet);
        add_pages(stream, out);
    }
    vorbis_block_clear(&block);
}

Buffer ogg_sample(int channels, int rate, int frame_count)
{
    return ogg_sample_with_gain(channels, rate, frame_count, 1);
}

Buffer ogg_sample_with_gain(int channels, int rate, int frame_count, float gain)
{
    vorbis_info info;
    vorbis_comment comment;
    vorbis_dsp_state coder;
    ogg_stream_state stream;
    ogg_packet headers[3];
    Buffer file = {0};
    vorbis_info_init(&info);
    const int refusal = vorbis_encode_init_vbr(&info, channels, rate, 0.5F);
    assert(refusal == 0);
    vorbis_comment_init(&comment);
    vorbis_analysis_init(&coder, &info);
    ogg_stream_init(&stream, 1);
    vorbis_analysis_headerout(&coder, &comment, &headers[0], &headers[1], &headers[2]);
    for (size_t i = 0; i < COUNT_OF(headers); i++) {
        ogg_stream_packetin(&stream, &headers[i]);
    }
    add_pages(&stream, &file);
    add_samples(&coder, channels, frame_count, gain, &stream, &file);
    ogg_stream_clear(&stream);
    vorbis_dsp_clear(&coder);
    vorbis_comment_clear(&comment);
    vorbis_info_clear(&info);
    return file;
}
