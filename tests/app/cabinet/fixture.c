#include "tests/app/cabinet/fixture.h"

#include "common/gfx/font_load.h"

CabinetFixture *fixture_new(const char *data, bool real_clock)
{
    CabinetFixture *fixture = memory_new(1, sizeof *fixture);
    fixture->options = (Options){.io = {"sim"},
                                 .crypto = {"sim"},
                                 .data_dir = test_scratch(data),
                                 .headless = !real_clock,
                                 .venue = {"lo"},
                                 .seed = 1,
                                 .tick_limit = -1};
    return fixture;
}

static bool has_virtual_clock(const CabinetFixture *fixture)
{
    return options_use_virtual_clock(&fixture->options);
}

void fixture_open(CabinetFixture *fixture)
{
    const AudioOptions sound = {has_virtual_clock(fixture) ? AUDIO_VIRTUAL : AUDIO_NO_DEVICE,
                                fixture->options.audio_out};
    Cabinet *cabinet = &fixture->cabinet;
    fixture->fonts = fonts_load(&fixture->error);
    assert_done(fixture->fonts, fixture->error);
    fixture->now = has_virtual_clock(fixture) ? 0 : clock_now();
    assert_done(cabinet_open(cabinet, &fixture->options, fixture->now, &fixture->error),
                fixture->error);
    cabinet->alarms.silent = true;
    Audio *audio = audio_start(&sound, &fixture->error);
    assert_done(audio, fixture->error);
    cabinet_begin(cabinet, fixture->fonts, audio, has_virtual_clock(fixture) ? 0 : clock_now());
}

void fixture_free(CabinetFixture *fixture)
{
    assert_done(audio_stop(fixture->cabinet.audio, &fixture->error), fixture->error);
    assert_done(cabinet_close(&fixture->cabinet, &fixture->error), fixture->error);
    fonts_free(fixture->fonts);
    free(fixture);
}

bool fixture_try_tick(CabinetFixture *fixture)
{
    fixture->now = has_virtual_clock(fixture) ? fixture->now + ticks_to_time(1) : clock_now();
    return cabinet_tick(&fixture->cabinet, fixture->now, &fixture->error);
}

void fixture_run(CabinetFixture *fixture, uint32_t ticks)
{
    for (; ticks > 0; ticks--) {
        assert_done(fixture_try_tick(fixture), fixture->error);
    }
}

void fixture_boot(CabinetFixture *fixture)
{
    for (const Micros limit = fixture->now + SECONDS(120); !fixture->cabinet.phase.booted;) {
        assert_true(fixture->now < limit);
        fixture_run(fixture, 1);
        if (!has_virtual_clock(fixture)) {
            clock_sleep_until(fixture->now + ticks_to_time(1));
        }
    }
}
