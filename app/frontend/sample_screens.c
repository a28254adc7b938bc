#include "app/frontend/sample_screens.h"

#include "app/frontend/screens.h"

static void draw_nothing(const void *game, DrawList *out)
{
    (void)game, (void)out;
}

static void raise_fault(Alarms *alarms, Fault fault)
{
    alarms->newest[fault] = (FaultNote){fault, NO_SEAT, ""};
    if (FAULTS[fault].reach == FAULT_NOTICE) {
        alarms->notice = fault;
        alarms->notice_ticks = 1;
    } else {
        alarms->places[fault] = 1;
    }
}

void sample_screen_draw(Decor *decor, const SampleScreen *sample, DrawList *out)
{
    static const GameType DRAWN_ALREADY = {.draw = draw_nothing};
    static const Ledger EMPTY_LEDGER;
    const bool chooses = sample->kind == SAMPLE_CHOOSER;
    const Chooser chooser = {.cursor = sample->game, .shown = chooses ? CHOOSER_FADE_TICKS : 0};
    const Legend legend = {.open = true, .seats = {0, 1}};
    Alarms alarms = {0};
    if (sample->kind == SAMPLE_FAULT) {
        raise_fault(&alarms, sample->fault);
    }
    const Theme *theme = sample->theme;
    const CabinetView view = {.started = sample->kind != SAMPLE_BOOT,
                              .boot_step = BOOT_PACK,
                              .boot_progress = 0.6F,
                              .ledger = &EMPTY_LEDGER,
                              .words = theme->words,
                              .fonts = &theme->fonts,
                              .looks = &theme->looks,
                              .alarms = &alarms,
                              .game = {&DRAWN_ALREADY, sample, .seat_count = sample->seat_count},
                              .chooser = &chooser,
                              .own_assets = theme->group};
    decor->words = theme->words;
    screens_draw(decor, &view, sample->kind == SAMPLE_KEYS ? &legend : NULL, NULL, out);
}
