#include "app/frontend/notices.h"

#include <string.h>

#include "common/base/text.h"

enum {
    NEWS_TICKS = 3 * TICKS_PER_SECOND,
    SHOWN_LIMIT = 3,
    LINE_LIMIT = 9,
    WIDTH = 1240,
    TOP = 240, /* clear of the far seats' panels and prompts */
    MARGIN = 28,
    LINE_HEIGHT = 36,
    HEADING_HEIGHT = 54,
};

typedef struct Lines {
    Error items[LINE_LIMIT];
    bool starts[LINE_LIMIT]; /* a message */
    size_t count;
} Lines;

/* The folder is the same in every message, and may be long. */
static Error shorten(const char *text, const char *folder)
{
    size_t size = strlen(folder);
    while (size > 0 && folder[size - 1] == '/') {
        size--;
    }
    Error brief = {""};
    for (size_t kept = 0; *text && kept + 1 < sizeof brief.text;) {
        const bool starts_word = kept == 0 || text[-1] == ' ';
        if (starts_word && strncmp(text, folder, size) == 0 && text[size] == '/') {
            text += size + 1;
        }
        brief.text[kept++] = *text;
        text += *text != '\0';
    }
    return brief;
}

/* Breaks at spaces. A longer word is shrunk to fit. */
static void add_wrapped(Lines *lines, const char *text, TextStyle style)
{
    style.max_width = 0;
    for (bool first = true; *text && lines->count < LINE_LIMIT; first = false) {
        char *line = lines->items[lines->count].text;
        size_t fitting = strcspn(text, " ");
        for (size_t size = fitting; text[size];) {
            size += 1 + strcspn(text + size + 1, " ");
            text_copy(line, size + 1, text);
            if (font_measure(line, &style) > WIDTH) {
                break;
            }
            fitting = size;
        }
        text_copy(line, fitting + 1, text);
        lines->starts[lines->count++] = first;
        text += fitting + (text[fitting] == ' ');
    }
}

/* Returns where its lower edge is. */
static float draw_problems(const Decor *decor, const Revision *revision, const char *folder,
                           DrawList *out)
{
    TextStyle style = {decor->fonts->plain, 26, WHITE, .align = ALIGN_LEFT, .max_width = WIDTH};
    Lines lines = {0};
    for (size_t i = 0; i < revision->problem_count && i < SHOWN_LIMIT; i++) {
        add_wrapped(&lines, shorten(revision->problems[i].text, folder).text, style);
    }
    const float height = HEADING_HEIGHT + (float)lines.count * LINE_HEIGHT + 2 * MARGIN;
    decor_card(decor, out, (Pose){{STAGE_CENTRE.x, TOP + height / 2}, 0},
               (Vec2){WIDTH + 4 * MARGIN, height}, 22);
    Pose pose = {{(STAGE_WIDTH - WIDTH) / 2.0F, TOP + MARGIN + 18}, 0};
    draw_text(out,
              words_say(decor->words, revision->problem_count > SHOWN_LIMIT
                                          ? "cabinet.loose.problems"
                                          : "cabinet.loose.problem"),
              pose, &(TextStyle){decor->fonts->label, 34, DECOR_GOLD, .align = ALIGN_LEFT});
    for (size_t i = 0; i < lines.count; i++) {
        const Pose at = decor_shift(pose, 0, HEADING_HEIGHT + (float)i * LINE_HEIGHT);
        if (lines.starts[i]) {
            decor_rounded(decor, out, decor_shift(at, -22, 0), (Vec2){14, 14}, 7, DECOR_ALARM);
        }
        draw_text(out, lines.items[i].text, at, &style);
    }
    return TOP + height;
}

void notices_draw(const Decor *decor, const CabinetView *view, bool shows_news, DrawList *out)
{
    const Revision *revision = view->loose.revision;
    if (!revision) {
        return;
    }
    const char *folder = view->loose.folder;
    const float top =
        revision->problem_count > 0 ? draw_problems(decor, revision, folder, out) : TOP;
    if (revision->news.text[0] && shows_news && view->loose.age < NEWS_TICKS) {
        const TextStyle style = {decor->fonts->plain, 24, DECOR_MIST, .max_width = WIDTH};
        const Error news = shorten(revision->news.text, folder);
        const Pose pose = {{STAGE_CENTRE.x, top + 46}, 0};
        decor_rounded(decor, out, pose, (Vec2){font_measure(news.text, &style) + 2 * MARGIN, 48},
                      24, DECOR_DEEP);
        draw_text(out, news.text, pose, &style);
    }
}
