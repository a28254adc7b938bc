#include "app/service/tests.h"

#include "app/service/devices.h"
#include "app/service/findings.h"
#include "app/service/guided_check.h"
#include "app/service/io_tests.h"
#include "app/service/setting_row.h"
#include "common/base/memory.h"

enum { TONE_RATE = 48000, TONE_PRIORITY = 255, TONE_SHOWN_TICKS = TICKS_PER_SECOND / 2 };
enum { GRID, COLOUR_BARS, GREY_STEPS, FLAT_COLOURS, PATTERN_COUNT = FLAT_COLOURS + 5 };

static const char *const SPEAKERS[] = {"speakers.left", "speakers.both", "speakers.right"};

/* A struck chime, which needs no pack. */
static void make_tone(Menu *menu)
{
    for (int i = 0; i < TONE_FRAMES; i++) {
        const float seconds = (float)i / TONE_RATE;
        const float left = 1 - (float)i / TONE_FRAMES;
        const float wave = sinf(2 * PI * 660 * seconds) + 0.4F * sinf(2 * PI * 1320 * seconds);
        menu->tone_samples[i] = (int16_t)(9000 * wave * left * left * fminf(seconds * 200, 1));
    }
    menu->tone = (Sound){menu->tone_samples, TONE_FRAMES, TONE_RATE, .channels = 1};
}

static void list_speakers(Menu *menu)
{
    if (!menu->tone.samples) {
        make_tone(menu);
    }
    for (int i = 0; i < (int)COUNT_OF(SPEAKERS); i++) {
        if (menu_action(menu, SPEAKERS[i], "")) {
            menu->requests.sound = (SoundCue){&menu->tone, 1, (float)(i - 1), 1, TONE_PRIORITY};
        }
    }
    setting_row(menu, SETTING_SOUND_OUTPUT);
}

static void draw_speakers(const Menu *menu, const MenuPen *pen, Rect area)
{
    const bool heard = menu->input.sound_is_heard;
    widget_paragraph(pen, &area, menu_say(menu, heard ? "speakers.device" : "speakers.no_device"),
                     MENU_TEXT, heard ? MENU_GOOD : MENU_BAD);
    widget_paragraph(pen, &area, setting_value(menu, SETTING_SOUND_OUTPUT).text, MENU_TEXT,
                     DECOR_MIST);
    for (int side = 0; side < 2; side++) {
        const bool chosen = menu_page(menu)->row == 1 || menu_page(menu)->row == 2 * side;
        const bool sounding = chosen && menu->stick.button == BUTTON_FIRE &&
                              menu->stick.held_ticks < TONE_SHOWN_TICKS;
        Rect box = rect_round(rect_centre(rect_column(area, (unsigned)side, 2, 0)), 280, 440);
        widget_rounded(pen, box, 16, chosen ? MENU_WELL : MENU_GROUND);
        widget_text(pen, rect_cut_bottom(&box, 80), menu_say(menu, SPEAKERS[2 * side]), MENU_TEXT,
                    WHITE, ALIGN_CENTRE);
        widget_rounded(pen, rect_round(rect_centre(rect_cut_top(&box, 140)), 64, 64), 32,
                       chosen ? MENU_ACCENT : MENU_WELL);
        const Colour at_rest = chosen ? MENU_ACCENT : MENU_WELL;
        decor_glow(pen->decor, pen->out, (Pose){rect_centre(box), 0}, (Vec2){240, 240},
                   sounding ? DECOR_GOLD : at_rest);
    }
}

const Page SPEAKERS_PAGE = {"tests.speakers", list_speakers, .draw = draw_speakers};

static void list_patterns(Menu *menu)
{
    OpenPage *open = &menu->pages[menu->depth - 1];
    open->argument =
        stick_wrap(open->argument, menu->move.right + menu->move.choose, PATTERN_COUNT);
}

/* Its border is the stage's last pixels, for setting the margins. */
static void draw_grid(const MenuPen *pen, Rect stage)
{
    enum { CELL = 120, PIECES = 96 };
    widget_fill(pen, stage, COLOUR(0x000000));
    for (int at = 0; at <= STAGE_WIDTH; at += CELL) {
        widget_fill(pen, (Rect){(float)at - 1, 0, 2, STAGE_HEIGHT}, WHITE);
        widget_fill(pen, (Rect){0, (float)at + CELL / 2.0F - 1, STAGE_WIDTH, 2}, WHITE);
    }
    for (int i = 0; i < PIECES; i++) {
        const Vec2 from = vec2_scale(vec2_from_angle(2 * PI * (float)i / PIECES), 4 * CELL);
        const Vec2 to = vec2_scale(vec2_from_angle(2 * PI * (float)(i + 1) / PIECES), 4 * CELL);
        draw_line(pen->out, vec2_add(STAGE_CENTRE, from), vec2_add(STAGE_CENTRE, to), 3, MENU_GOOD);
    }
    const Colour red = COLOUR(0xFF0000);
    widget_fill(pen, rect_cut_top(&stage, 8), red);
    widget_fill(pen, rect_cut_bottom(&stage, 8), red);
    widget_fill(pen, rect_cut_left(&stage, 8), red);
    widget_fill(pen, rect_cut_right(&stage, 8), red);
}

static void draw_pattern(const Menu *menu, const MenuPen *pen, Rect stage)
{
    static const uint32_t bars[] = {0xFFFFFF, 0xFFFF00, 0x00FFFF, 0x00FF00,
                                    0xFF00FF, 0xFF0000, 0x0000FF, 0x000000};
    static const uint32_t flats[] = {0xFFFFFF, 0xFF0000, 0x00FF00, 0x0000FF, 0x000000};
    const int pattern = menu_page(menu)->argument;
    if (pattern == GRID) {
        draw_grid(pen, stage);
    } else if (pattern == COLOUR_BARS) {
        for (unsigned i = 0; i < COUNT_OF(bars); i++) {
            widget_fill(pen, rect_column(stage, i, COUNT_OF(bars), 0), COLOUR(bars[i]));
        }
    } else if (pattern == GREY_STEPS) {
        for (unsigned i = 0; i < 16; i++) {
            widget_fill(pen, rect_column(stage, i, 16, 0), COLOUR(i * 0x111111));
        }
    } else {
        widget_fill(pen, stage, COLOUR(flats[pattern - FLAT_COLOURS]));
    }
    /* It soon goes, so that it hides no dead pixel. */
    if (menu->idle_ticks < 3 * TICKS_PER_SECOND) {
        const Rect box = rect_round(STAGE_CENTRE, 900, 80);
        widget_rounded(pen, box, 14, MENU_PANEL);
        widget_text(
            pen, rect_inset(box, 20, 0),
            words_fill(pen->words, "screen.hint", "%d\t%d", pattern + 1, PATTERN_COUNT).text,
            MENU_TEXT, WHITE, ALIGN_CENTRE);
    }
}

const Page SCREEN_PAGE = {"tests.screen", list_patterns, draw_pattern, .whole_stage = true};

static void list_crypto_board(Menu *menu)
{
    if (menu_action(menu, "tests.again", "") || menu_page(menu)->ticks == 0) {
        menu->requests.inspection = INSPECTION_START;
    }
    /* A slow line takes longer than the menu waits for a person. */
    if (!menu->input.inspection->done) {
        menu->idle_ticks = 0;
    }
}

static void draw_crypto_board(const Menu *menu, const MenuPen *pen, Rect area)
{
    const InspectionReport *report = menu->input.inspection;
    /* In the tick of the request, the report is still that of the last test. */
    if (menu->requests.inspection == INSPECTION_START) {
        selftest_draw(NULL, 0, pen, area);
    } else {
        selftest_draw(report->done ? &report->findings : NULL, report->progress, pen, area);
    }
}

static const Page CRYPTO_BOARD_PAGE = {"tests.crypto_board", list_crypto_board,
                                       .draw = draw_crypto_board};

static void list_tests(Menu *menu)
{
    if (menu->input.io_board) {
        menu_link(menu, "tests.inputs", "", &INPUTS_PAGE);
        menu_link(menu, "tests.outputs", "", &OUTPUTS_PAGE);
        menu_link(menu, "tests.coins", "", &COINS_PAGE);
        menu_link(menu, "tests.tickets", "", &TICKETS_PAGE);
    }
    menu_link(menu, "devices.title", "", &DEVICES_PAGE);
    menu_link(menu, "tests.speakers", "", &SPEAKERS_PAGE);
    menu_link(menu, "tests.screen", "", &SCREEN_PAGE);
    if (menu->input.io_board) {
        menu_link(menu, "tests.io_board", "", &IO_BOARD_PAGE);
    }
    menu_link(menu, "tests.crypto_board", "", &CRYPTO_BOARD_PAGE);
    if (menu->input.io_board) {
        menu_link(menu, "tests.guided", "", &GUIDED_CHECK_PAGE);
    }
}

static void draw_tests(const Menu *menu, const MenuPen *pen, Rect area)
{
    widget_paragraph(pen, &area, menu_say(menu, "tests.about"), 34, WHITE);
}

const Page TESTS_PAGE = {"home.tests", list_tests, .draw = draw_tests};
