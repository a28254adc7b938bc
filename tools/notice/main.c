/* reefcade-notice: tells the operator of work that goes on while the cabinet is stopped. */
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "app/service/system.h"
#include "app/words/built_in.h"
#include "common/base/cli.h"
#include "common/display/file.h"
#include "common/display/kms.h"
#include "common/display/screen.h"
#include "common/gfx/font_load.h"

static const char HELP[] =
    "Usage: reefcade-notice [NAME=VALUE...] [--screenshot FILE]\n"
    "\n"
    "Shows a message on every monitor until its input ends. The service menu's helper\n"
    "runs it while it has the cabinet stopped. Each line of input replaces the message,\n"
    "and has working, done or failed, a key of the menu's words, and perhaps a detail,\n"
    "with tabs between.\n"
    "\n"
    "  NAME=VALUE         a setting of the cabinet; it follows language and rotation\n"
    "  --screenshot FILE  save the last message as PNG, and use no monitor\n"
    "\n"
    "Example:\n"
    "  printf 'working\\tuploading\\n' | reefcade-notice language=zh\n";

enum { CARD_WIDTH = 1300, TEXT_LINES = 5, BEAD_COUNT = 7, DRAW_ITEM_LIMIT = 1 << 12 };

/* The work needs the processor more than the picture does. */
static const Micros FRAME_TIME = MILLISECONDS(125);

typedef struct Notice {
    Phrase words;
    Colour colour;
    bool is_working;
    Micros since;
} Notice;

static Notice notice_of(char *line, const Translations *words)
{
    const char *state = strsep(&line, "\t\n");
    const char *key = line ? strsep(&line, "\t\n") : "";
    const char *detail = line ? strsep(&line, "\t\n") : "";
    const Colour outcome = strcmp(state, "failed") == 0 ? MENU_BAD : MENU_GOOD;
    const bool is_working = strcmp(state, "working") == 0;
    return (Notice){system_words(words, key, detail), is_working ? WHITE : outcome, is_working,
                    clock_now()};
}

static void draw_notice(const Notice *notice, const Decor *decor, DrawList *out)
{
    const float pitch = 60;
    const TextStyle style = {decor->fonts->plain, 44, notice->colour,
                             .max_width = CARD_WIDTH - 140};
    const float lines =
        (float)draw_paragraph(NULL, notice->words.text, DECOR_CENTRE, &style, pitch, TEXT_LINES);
    const float height = lines * pitch + (notice->is_working ? 240.0F : 140.0F);
    decor_box(out, DECOR_CENTRE, (Vec2){STAGE_WIDTH, STAGE_HEIGHT}, MENU_GROUND);
    decor_card(decor, out, DECOR_CENTRE, (Vec2){CARD_WIDTH, height}, 26);
    draw_paragraph(out, notice->words.text, decor_shift(DECOR_CENTRE, 0, 100 - height / 2), &style,
                   pitch, TEXT_LINES);
    const int64_t lit = (clock_now() - notice->since) / FRAME_TIME % BEAD_COUNT;
    for (int bead = 0; notice->is_working && bead < BEAD_COUNT; bead++) {
        const float across = 50 * ((float)bead - (BEAD_COUNT - 1) / 2.0F);
        decor_rounded(decor, out, decor_shift(DECOR_CENTRE, across, height / 2 - 80),
                      (Vec2){26, 26}, 13, bead == lit ? DECOR_GOLD : MENU_WELL);
    }
}

/* False once the input has ended. */
static bool read_notices(Notice *notice, const Translations *words)
{
    clearerr(stdin);
    for (char line[1024]; fgets(line, sizeof line, stdin);) {
        *notice = notice_of(line, words);
    }
    return !feof(stdin);
}

static int show(Screen *screen, const Fonts *fonts, const Translations *words, bool is_file)
{
    Decor decor;
    decor_init(&decor, fonts);
    DrawList *list = draw_list_new(DRAW_ITEM_LIMIT);
    Notice notice = {.colour = WHITE};
    fcntl(STDIN_FILENO, F_SETFL, O_NONBLOCK);
    for (bool goes_on = true; goes_on;) {
        goes_on = read_notices(&notice, words);
        if (goes_on != is_file) {
            draw_list_clear(list);
            draw_notice(&notice, &decor, list);
            screen_draw(screen, list);
            screen_present(screen);
        }
        clock_sleep_until(clock_now() + (goes_on ? FRAME_TIME : 0));
    }
    draw_list_free(list);
    decor_free(&decor);
    return is_file && screen->display->lost ? cli_fail(&screen->display->problem) : EXIT_DONE;
}

int main(int argc, char **argv)
{
    const char *screenshot = NULL;
    const CliOption options[] = {{"screenshot", .value = &screenshot}, {.name = NULL}};
    const CliWords rest = cli_parse(argc, argv, options, HELP);
    Settings settings = settings_initial();
    Error error;
    for (size_t i = 0; i < rest.count; i++) {
        char *value = rest.items[i];
        const char *name = strsep(&value, "=");
        if (!settings_set(&settings, name, value ? value : "", &error)) {
            cli_usage_error("%s", error.text);
        }
    }
    Fonts *fonts = fonts_load(&error);
    Translations *words = fonts ? words_load(&error) : NULL;
    if (!words) {
        fonts_free(fonts);
        return cli_fail(&error);
    }
    words->language = (Language)settings.values[SETTING_LANGUAGE];
    Screen *screen = screen_new(screenshot ? file_display_new(screenshot, STAGE_WIDTH, STAGE_HEIGHT)
                                           : kms_display_open(),
                                (RasterOptions){.threads = 1});
    screen->fit = (Fit){.rotation = 90 * settings.values[SETTING_ROTATION]};
    const int status = show(screen, fonts, words, screenshot != NULL);
    screen_close(screen);
    words_free(words);
    fonts_free(fonts);
    return status;
}
