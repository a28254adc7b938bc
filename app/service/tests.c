/* The list of tests, and those of the speakers, the screen and the crypto board. */
#include "app/service/page.h"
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
    menu->tone = (Sound){menu->tone_samples, TONE_FRAMES, TONE_RATE, 1};
}

static void list_speakers(Menu *menu)
{
    if (!menu->tone.samples) {
        make_tone(menu);
    }
    for (int i = 0; i < (int)COUNT_OF(SPEAKERS); i++) {
        if (menu_action(menu, SPEAKERS[i], "")) {
            audio_play(menu->parts.audio,
                       &(SoundCue){&menu->tone, 1, (float)(i - 1), 1, TONE_PRIORITY});
        }
    }
}

static void draw_speakers(const Menu *menu, const Look *look, Rect area)
{
    const bool heard = audio_is_heard(menu->parts.audio);
    look_paragraph(look, &area, menu_say(menu, heard ? "speakers.device" : "speakers.no_device"),
                   LOOK_TEXT, heard ? LOOK_GOOD : LOOK_BAD);
    for (int side = 0; side < 2; side++) {
        const bool chosen = menu_visit(menu)->row != 2 * !side;
        const bool sounding = chosen && menu->stick.button == BUTTON_FIRE &&
                              menu->stick.held_ticks < TONE_SHOWN_TICKS;
        Rect box = rect_round(rect_centre(rect_column(area, (unsigned)side, 2, 0)), 280, 440);
        look_rounded(look, box, 16, chosen ? LOOK_WELL : LOOK_GROUND);
        look_text(look, rect_cut_bottom(&box, 80), menu_say(menu, SPEAKERS[2 * side]), LOOK_TEXT,
                  WHITE, ALIGN_CENTRE);
        look_rounded(look, rect_round(rect_centre(rect_cut_top(&box, 140)), 64, 64), 32,
                     chosen ? LOOK_ACCENT : LOOK_WELL);
        decor_glow(look->decor, look->out, (Pose){rect_centre(box), 0}, (Vec2){240, 240},
                   sounding ? DECOR_GOLD
                   : chosen ? LOOK_ACCENT
                            : LOOK_WELL);
    }
}

static const Page SPEAKERS_PAGE = {"tests.speakers", list_speakers, .draw = draw_speakers};

static void list_patterns(Menu *menu)
{
    Visit *visit = &menu->visits[menu->depth - 1];
    visit->argument =
        stick_wrap(visit->argument, menu->move.right + menu->move.choose, PATTERN_COUNT);
}

/* Its border is the stage's last pixels, for setting the margins. */
static void draw_grid(const Look *look, Rect stage)
{
    enum { CELL = 120, PIECES = 96 };
    look_fill(look, stage, COLOUR(0x000000));
    for (int at = 0; at <= STAGE_WIDTH; at += CELL) {
        look_fill(look, (Rect){(float)at - 1, 0, 2, STAGE_HEIGHT}, WHITE);
        look_fill(look, (Rect){0, (float)at + CELL / 2.0F - 1, STAGE_WIDTH, 2}, WHITE);
    }
    for (int i = 0; i < PIECES; i++) {
        const Vec2 from = vec2_scale(vec2_from_angle(2 * PI * (float)i / PIECES), 4 * CELL);
        const Vec2 to = vec2_scale(vec2_from_angle(2 * PI * (float)(i + 1) / PIECES), 4 * CELL);
        draw_line(look->out, vec2_add(STAGE_CENTRE, from), vec2_add(STAGE_CENTRE, to), 3,
                  LOOK_GOOD);
    }
    const Colour red = COLOUR(0xFF0000);
    look_fill(look, rect_cut_top(&stage, 8), red);
    look_fill(look, rect_cut_bottom(&stage, 8), red);
    look_fill(look, rect_cut_left(&stage, 8), red);
    look_fill(look, rect_cut_right(&stage, 8), red);
}

static void draw_pattern(const Menu *menu, const Look *look, Rect stage)
{
    static const uint32_t bars[] = {0xFFFFFF, 0xFFFF00, 0x00FFFF, 0x00FF00,
                                    0xFF00FF, 0xFF0000, 0x0000FF, 0x000000};
    static const uint32_t flats[] = {0xFFFFFF, 0xFF0000, 0x00FF00, 0x0000FF, 0x000000};
    const int pattern = menu_visit(menu)->argument;
    const unsigned strips = pattern == COLOUR_BARS  ? COUNT_OF(bars)
                            : pattern == GREY_STEPS ? 16
                                                    : 1;
    for (unsigned i = 0; pattern != GRID && i < strips; i++) {
        const uint32_t rgb = pattern == COLOUR_BARS  ? bars[i]
                             : pattern == GREY_STEPS ? i * 0x111111
                                                     : flats[pattern - FLAT_COLOURS];
        look_fill(look, rect_column(stage, i, strips, 0), COLOUR(rgb));
    }
    if (pattern == GRID) {
        draw_grid(look, stage);
    }
    /* It soon goes, so that it hides no dead pixel. */
    if (menu->idle_ticks < 3 * TICKS_PER_SECOND) {
        const Rect box = rect_round(STAGE_CENTRE, 900, 80);
        look_rounded(look, box, 14, LOOK_PANEL);
        look_text(look, rect_inset(box, 20, 0),
                  words_fill(look->words, "screen.hint", "%d\t%d", pattern + 1, PATTERN_COUNT).text,
                  LOOK_TEXT, WHITE, ALIGN_CENTRE);
    }
}

static const Page SCREEN_PAGE = {"tests.screen", list_patterns, draw_pattern, .whole_stage = true};

static void list_crypto_board(Menu *menu)
{
    if (menu_action(menu, "tests.again", "") || menu_visit(menu)->ticks == 0) {
        loader_inspect(menu->parts.loader);
    }
    menu->inspection = loader_inspection(menu->parts.loader);
    /* A slow line takes longer than the menu waits for a person. */
    menu->idle_ticks = menu->inspection->done ? menu->idle_ticks : 0;
}

static void draw_crypto_board(const Menu *menu, const Look *look, Rect area)
{
    const InspectionReport *report = menu->inspection;
    selftest_draw(report->done ? &report->findings : NULL, report->progress, look, area);
}

static const Page CRYPTO_BOARD_PAGE = {"tests.crypto_board", list_crypto_board,
                                       .draw = draw_crypto_board};

static void list_tests(Menu *menu)
{
    menu_link(menu, "tests.inputs", "", &INPUTS_PAGE);
    menu_link(menu, "tests.outputs", "", &OUTPUTS_PAGE);
    menu_link(menu, "tests.coins", "", &COINS_PAGE);
    menu_link(menu, "tests.tickets", "", &TICKETS_PAGE);
    menu_link(menu, "tests.speakers", "", &SPEAKERS_PAGE);
    menu_link(menu, "tests.screen", "", &SCREEN_PAGE);
    menu_link(menu, "tests.io_board", "", &IO_BOARD_PAGE);
    menu_link(menu, "tests.crypto_board", "", &CRYPTO_BOARD_PAGE);
}

static void draw_tests(const Menu *menu, const Look *look, Rect area)
{
    look_paragraph(look, &area, menu_say(menu, "tests.about"), 34, WHITE);
}

const Page TESTS_PAGE = {"home.tests", list_tests, .draw = draw_tests};
