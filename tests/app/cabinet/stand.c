#include "tests/app/cabinet/stand.h"

#include "common/gfx/font_load.h"

Stand *stand_new(const char *data, bool real_clock)
{
    Stand *stand = memory_new(1, sizeof *stand);
    stand->options = (Options){.io = {"sim"},
                               .crypto = {"sim"},
                               .data_dir = test_scratch(data),
                               .headless = !real_clock,
                               .seed = 1,
                               .tick_limit = -1};
    return stand;
}

static bool has_virtual_clock(const Stand *stand)
{
    return options_use_virtual_clock(&stand->options);
}

void stand_open(Stand *stand)
{
    const AudioOptions sound = {has_virtual_clock(stand) ? AUDIO_VIRTUAL : AUDIO_NO_DEVICE,
                                stand->options.audio_out};
    Cabinet *cabinet = &stand->cabinet;
    stand->fonts = fonts_load(&stand->error);
    assert_done(stand->fonts, stand->error);
    stand->now = has_virtual_clock(stand) ? 0 : clock_now();
    assert_done(cabinet_open(cabinet, &stand->options, stand->now, &stand->error), stand->error);
    cabinet->alarms.silent = true;
    Audio *audio = audio_start(&sound, &stand->error);
    assert_done(audio, stand->error);
    cabinet_begin(cabinet, stand->fonts, audio, has_virtual_clock(stand) ? 0 : clock_now());
}

void stand_free(Stand *stand)
{
    assert_done(audio_stop(stand->cabinet.audio, &stand->error), stand->error);
    assert_done(cabinet_close(&stand->cabinet, &stand->error), stand->error);
    fonts_free(stand->fonts);
    free(stand);
}

bool stand_try_tick(Stand *stand)
{
    stand->now = has_virtual_clock(stand) ? stand->now + ticks_to_time(1) : clock_now();
    return cabinet_tick(&stand->cabinet, stand->now, &stand->error);
}

void stand_run(Stand *stand, uint32_t ticks)
{
    for (; ticks > 0; ticks--) {
        assert_done(stand_try_tick(stand), stand->error);
    }
}

void stand_boot(Stand *stand)
{
    for (const Micros limit = stand->now + SECONDS(120); !stand->cabinet.phase.booted;) {
        assert_true(stand->now < limit);
        stand_run(stand, 1);
        if (!has_virtual_clock(stand)) {
            clock_sleep_until(stand->now + ticks_to_time(1));
        }
    }
}
