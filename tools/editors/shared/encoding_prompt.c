#include "tools/editors/shared/encoding_prompt.h"

#include <string.h>

#include "common/base/text.h"

enum { WIDTH = 640, NAME_WIDTH = 130, USE_WIDTH = 160, BUTTON_WIDTH = 96, BUTTON_HEIGHT = 28 };

static const char NAME_FIELD[] = "Choose a row, or type any name that iconv knows";

static const struct {
    const char *encoding;
    const char *use;
} OFFERS[ENCODING_OFFER_COUNT] = {
    {"GB18030", "Simplified Chinese"},
    {"BIG5", "Traditional Chinese"},
    {"CP932", "Japanese"},
    {"CP949", "Korean"},
    {"WINDOWS-1252", "Western"},
    {"WINDOWS-1251", "Cyrillic"},
    {"UTF-16LE", "Windows Unicode"},
};

static bool is_ascii(const char *line)
{
    while (*line && (uint8_t)*line < 0x80) {
        line++;
    }
    return *line == '\0';
}

/* The first line that is not all ASCII, since that is where encodings differ; or else the first. */
static void read_sample(char *sample, Bytes content, const char *encoding)
{
    Buffer utf8 = {0};
    Text text = {0};
    if (text_to_utf8(&utf8, "", content, encoding, NULL) &&
        text_decode(&text, "", buffer_bytes(&utf8), NULL)) {
        for (const char *line; is_ascii(sample) && (line = text_next_line(&text));) {
            if (!*sample || !is_ascii(line)) {
                text_copy(sample, ENCODING_SAMPLE_SIZE, line);
            }
        }
    }
    text_free(&text);
    buffer_free(&utf8);
}

void encoding_prompt_start(EncodingPrompt *prompt, const char *path)
{
    *prompt = (EncodingPrompt){.path = file_path("%s", path)};
    Buffer content = {0};
    if (file_read(path, TEXT_SIZE_LIMIT, &content, &prompt->problem)) {
        for (size_t i = 0; i < ENCODING_OFFER_COUNT; i++) {
            read_sample(prompt->samples[i], buffer_bytes(&content), OFFERS[i].encoding);
        }
    }
    buffer_free(&content);
}

/* True on a double click. */
static bool show_offers(EncodingPrompt *prompt, Ui *ui, Rect area)
{
    bool accepted = false;
    ui_fill_rounded(ui, area, UI_RADIUS, UI_DEEP);
    area = rect_inset(area, 4, 4);
    for (size_t i = 0; i < ENCODING_OFFER_COUNT; i++) {
        const char *encoding = OFFERS[i].encoding;
        Rect row = rect_cut_top(&area, UI_ROW);
        const UiTouch touch = ui_list_row(ui, row, encoding, text_is(encoding, prompt->encoding));
        rect_cut_left(&row, UI_MARGIN);
        ui_label(ui, rect_cut_left(&row, NAME_WIDTH), encoding);
        ui_note(ui, rect_cut_left(&row, USE_WIDTH), OFFERS[i].use);
        if (prompt->samples[i][0]) {
            ui_label(ui, row, prompt->samples[i]);
        } else {
            ui_note(ui, row, "(it is not this)");
        }
        if (touch.pressed) {
            text_copy(prompt->encoding, sizeof prompt->encoding, encoding);
        }
        accepted |= touch.clicks == 2;
    }
    return accepted;
}

DialogueResult encoding_prompt_show(EncodingPrompt *prompt, Ui *ui)
{
    Error words;
    error_write(&words,
                "%s is not UTF-8. Choose the encoding in which this line of it reads correctly. "
                "It will be saved as UTF-8.",
                strrchr(prompt->path.text, '/') + 1);
    const float list_height = ENCODING_OFFER_COUNT * UI_ROW + 8;
    Rect area = ui_dialogue(ui, "Which encoding is this file in?", WIDTH,
                            ui_paragraph_height(ui, WIDTH, words.text) + list_height +
                                3 * BUTTON_HEIGHT + 2 * UI_MARGIN);
    const bool escaped = ui_key_is(ui, "Escape");
    ui_paragraph(ui, &area, words.text, UI_DIM);
    Rect buttons = rect_cut_bottom(&area, BUTTON_HEIGHT);
    const Rect problem = rect_cut_bottom(&area, BUTTON_HEIGHT);
    const Rect field = rect_cut_bottom(&area, BUTTON_HEIGHT);
    rect_cut_bottom(&area, UI_MARGIN);

    bool accepted = show_offers(prompt, ui, rect_cut_bottom(&area, list_height));
    if (!ui->typing.id && !ui->held) {
        ui_focus(ui, NAME_FIELD);
    }
    accepted |= ui_live_field(ui, field, NAME_FIELD, prompt->encoding, sizeof prompt->encoding);
    ui_text(ui, problem, prompt->problem.text, (UiTextStyle){UI_PLAIN, UI_WARNING, ALIGN_LEFT});
    accepted |=
        ui_button(ui, rect_cut_right(&buttons, BUTTON_WIDTH), (UiButtonStyle){"Open", .on = true});
    rect_cut_right(&buttons, 8);
    if (ui_button(ui, rect_cut_right(&buttons, BUTTON_WIDTH), (UiButtonStyle){.label = "Cancel"}) ||
        escaped) {
        return DIALOGUE_CANCELLED;
    }
    if (accepted && !encoding_is_known(prompt->encoding, NULL)) {
        error_write(&prompt->problem, "Choose a row, or type a name that 'iconv -l' lists.");
        return DIALOGUE_OPEN;
    }
    return accepted ? DIALOGUE_ACCEPTED : DIALOGUE_OPEN;
}
