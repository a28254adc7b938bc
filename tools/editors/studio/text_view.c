#include "tools/editors/studio/text_view.h"

#include <stdio.h>
#include <string.h>

#include "common/base/text.h"

enum { LINE_HEIGHT = 22, NUMBER_WIDTH = 48, CONTEXT_LINES = 4 };

#define LINE_FIELD "Line"

/* Places in the text. */
typedef struct Span {
    size_t start;
    size_t end;
    size_t next; /* after the line's end */
} Span;

static Span span_from(const Document *document, size_t start)
{
    size_t bare = 0;
    const size_t size = text_line_size(buffer_text(&document->text) + start, &bare);
    return (Span){start, start + bare, start + size};
}

static void splice(Studio *studio, Document *document, size_t from, size_t to, const char *between)
{
    const char *old = buffer_text(&document->text);
    Buffer text = {0};
    buffer_print(&text, "%.*s%s%s", (int)from, old, between, old + to);
    workspace_edit(&studio->workspace, document, buffer_bytes(&text));
    buffer_free(&text);
}

static void show_problems(Studio *studio, const Document *document, unsigned line, Rect *column)
{
    const Problem *problems = NULL;
    const size_t count = live_pack_problems(&studio->pack, &problems);
    for (size_t i = 0; i < count; i++) {
        if (problems[i].line == line && strcmp(problems[i].file.text, document->path.text) == 0) {
            Rect indented = {column->x + NUMBER_WIDTH + 7, column->y,
                             column->width - NUMBER_WIDTH - 14, column->height};
            ui_paragraph(studio->ui, &indented, problems[i].text + problems[i].cause_at,
                         UI_WARNING);
            rect_cut_top(column, indented.y - column->y + UI_GAP);
        }
    }
}

static const char *line_end_of(const Document *document)
{
    return strstr(buffer_text(&document->text), "\r\n") ? "\r\n" : "\n";
}

/* If another program has put another line there since the typing began, that one stays too. */
static void store_line(Studio *studio, Document *document, Span span, const char *typed)
{
    const char *first = studio->ui->typing.first;
    if (strlen(first) == span.end - span.start &&
        memcmp(first, buffer_text(&document->text) + span.start, strlen(first)) == 0) {
        splice(studio, document, span.start, span.end, typed);
        return;
    }
    splice(studio, document, span.start, span.start, line_end_of(document));
    splice(studio, document, span.start, span.start, typed);
    ui_warn(studio->ui, "Another program changed this file as you typed, so your line was added.");
}

/* True if it has changed the text. */
static bool show_line(TextView *view, Studio *studio, Document *document, unsigned number,
                      Span span, Rect row)
{
    Ui *ui = studio->ui;
    char text[UI_TEXT_SIZE];
    snprintf(text, sizeof text, "%u", number);
    ui_text(ui, rect_inset(rect_cut_left(&row, NUMBER_WIDTH), 8, 0), text,
            (UiTextStyle){UI_SMALL, number == view->line ? UI_ACCENT : UI_FAINT, ALIGN_RIGHT});
    const size_t size = span.end - span.start;
    text_copy(text, size < sizeof text ? size + 1 : sizeof text,
              buffer_text(&document->text) + span.start);
    ui->scope = number;
    bool is_changed = false;
    /* A line that is too long for a field would lose its end there. */
    if (number == view->line && size < sizeof text) {
        if (view->is_new) {
            ui_focus(ui, LINE_FIELD);
        }
        is_changed = ui_field(ui, row, LINE_FIELD, text, sizeof text);
    } else {
        if (ui_list_row(ui, row, "line", false).pressed) {
            view->line = number;
            view->is_new = ui->animating = true;
        }
        for (char *tab = text; (tab = strchr(tab, '\t'));) {
            *tab = ' ';
        }
        const char first = text[strspn(text, " ")];
        const Colour ink = first == ';' || first == '#' ? UI_DIM : UI_TEXT_COLOUR;
        ui_text(ui, rect_inset(row, 7, 0), text,
                (UiTextStyle){first == '[' ? UI_BOLD : UI_PLAIN, ink, ALIGN_LEFT});
    }
    ui->scope = 0;
    if (is_changed) {
        store_line(studio, document, span, text);
    }
    return is_changed;
}

static void show_buttons(TextView *view, Studio *studio, Document *document, const Span *chosen,
                         Rect *bar)
{
    Ui *ui = studio->ui;
    if (ui_button(
            ui, rect_cut_left(bar, 140),
            (UiButtonStyle){"Add a line below", ICON_ADD, .disabled = !chosen, .flat = true}) &&
        chosen) {
        splice(studio, document, chosen->end, chosen->end, line_end_of(document));
        view->line++;
        view->is_new = true;
    }
    if (ui_button(
            ui, rect_cut_left(bar, 140),
            (UiButtonStyle){"Remove the line", ICON_REMOVE, .disabled = !chosen, .flat = true}) &&
        chosen) {
        splice(studio, document, chosen->start, chosen->next, "");
    }
}

void text_view_show(TextView *view, Studio *studio, Document *document, Rect area, Rect *bar)
{
    Ui *ui = studio->ui;
    Rect column = ui_begin_scroll(ui, &view->scroll, rect_inset(area, 0, UI_GAP));
    show_problems(studio, document, 0, &column);
    const unsigned chosen_line = view->line;
    Span chosen = {0};
    bool has_chosen = false;
    /* After the last line's end there is one more, empty, to type in. */
    Span span = span_from(document, 0);
    for (unsigned number = 1;; number++, span = span_from(document, span.next)) {
        const Rect row = rect_cut_top(&column, LINE_HEIGHT);
        if ((number == chosen_line || rect_overlap(row, ui->clip).height > 0) &&
            show_line(view, studio, document, number, span, row)) {
            span = span_from(document, span.start);
        }
        if (number == chosen_line) {
            chosen = span;
            has_chosen = true;
        }
        if (number == chosen_line && view->line == chosen_line && view->is_new) {
            view->is_new = false;
            ui_reveal(ui, &view->scroll, rect_inset(row, 0, -CONTEXT_LINES * LINE_HEIGHT));
        }
        show_problems(studio, document, number, &column);
        if (span.next == span.end) {
            break;
        }
    }
    ui_end_scroll(ui, &view->scroll, column);
    show_buttons(view, studio, document, has_chosen ? &chosen : NULL, bar);
}
