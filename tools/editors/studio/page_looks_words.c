#include "tools/editors/studio/page_looks_words.h"

#include <stdlib.h>
#include <string.h>

#include "app/games/games.h"
#include "app/theme/player_words.h"
#include "common/base/ini.h"
#include "common/base/text.h"
#include "tools/editors/studio/form.h"

enum { KEY_WIDTH = 156, MARK_WIDTH = 20, ROW_PITCH = UI_ROW + UI_GAP, SAMPLE_HEIGHT = 34 };

#define ICON_BACK "7 4 4 7 7 10; 4 7 10 7 12 8.5 12 10.5 10 12"

static const struct {
    const char *prefix;
    const char *heading;
} COMMON_LISTS[] = {{NULL, "What the games say alike"},
                    {"cabinet", "The cabinet's own screens"},
                    {"fault", "Faults"}};

void looks_words_init(LooksWords *words, LooksStage *stage, const LooksFonts *fonts)
{
    *words = (LooksWords){stage, fonts, .list_count = games_count() + COUNT_OF(COMMON_LISTS)};
    words->chosen = words_key("%s.title", stage->setup.type->name);
    words->lists = memory_new(words->list_count, sizeof(WordList));
    for (size_t i = 0; i < games_count(); i++) {
        words->lists[i] = (WordList){.game = games_at(i), .prefix = games_at(i)->name};
    }
    for (size_t i = 0; i < COUNT_OF(COMMON_LISTS); i++) {
        words->lists[games_count() + i].prefix = COMMON_LISTS[i].prefix;
    }
}

void looks_words_free(LooksWords *words)
{
    for (size_t i = 0; i < words->list_count; i++) {
        word_list_free(&words->lists[i]);
    }
    free(words->lists);
}

/* What keeps the game from taking that text, or else what may spoil its look; or false. */
static bool find_trouble(Studio *studio, const LooksWords *words, const char *key, const char *text,
                         Error *trouble)
{
    if (player_words_check(studio->pack.words, key, text, words->fonts->coverage, trouble)) {
        return looks_fonts_borrow(words->fonts, text, trouble);
    }
    error_wrap(trouble, "The game cannot take this");
    return true;
}

static void choose(Studio *studio, LooksWords *words, const WordList *list, const ListedWord *word)
{
    if (list->game) {
        words->stage->setup.type = list->game;
    }
    words->chosen = words_key("%s", word->key);
    looks_stage_turn_to_word(studio, words->stage, word->key);
}

static void set_word(Studio *studio, const ListedWord *word, Language language, char *typed)
{
    /* A space alone is how a word is hidden. */
    const bool was_typed = *typed;
    const char *text = text_trim(typed);
    text = was_typed && !*text ? " " : text;
    Error error;
    studio_report(studio, word_set(&studio->data, word, language, text, &error), &error);
}

/* True when its field has just taken the keyboard. */
static bool show_cell(Studio *studio, LooksWords *words, Rect cell, const ListedWord *word,
                      Language language)
{
    Ui *ui = studio->ui;
    DataFiles *data = &studio->data;
    const char *name = LANGUAGE_LABELS[language];
    const IniKey *own = word_own(data, word, language);
    const Rect mark = rect_cut_right(&cell, MARK_WIDTH);
    const Phrase back = words_key("Back to: %s", word_usual(data, word, language));
    const uint64_t outer = ui->scope;
    ui->scope = ui_id(ui, name);
    if (own &&
        ui_button(ui, mark, (UiButtonStyle){.icon = ICON_BACK, .tip = back.text, .flat = true})) {
        set_word(studio, word, language, (char[]){""});
    }
    Error trouble;
    if (own && find_trouble(studio, words, word->key, own->value, &trouble)) {
        const Rect sign = rect_cut_right(&cell, MARK_WIDTH + UI_GAP);
        ui_icon(ui, sign, ICON_WARNING, UI_WARNING);
        ui_tip(ui, sign, trouble.text);
    }
    char text[INI_LINE_LIMIT / 2];
    text_copy(text, sizeof text, word_text(data, word, language));
    if ((own ? ui_field : ui_dim_field)(ui, cell, name, text, sizeof text)) {
        set_word(studio, word, language, text);
    }
    const UiId id = ui_id(ui, name);
    ui->scope = outer;
    const bool is_new = ui->typing.id == id && words->typed_in != id;
    if (is_new || words->typed_in == id) {
        words->typed_in = ui->typing.id == id ? id : 0;
    }
    return is_new;
}

/* True when one of its fields has just taken the keyboard. */
static bool show_row(Studio *studio, LooksWords *words, Rect row, const WordList *list,
                     const ListedWord *word)
{
    Ui *ui = studio->ui;
    const uint64_t outer = ui->scope;
    ui->scope = ui_id(ui, word->key);
    const Rect label = rect_cut_left(&row, KEY_WIDTH);
    rect_cut_left(&row, UI_GAP);
    const bool is_chosen = strcmp(words->chosen.text, word->key) == 0;
    if (ui_list_row(ui, label, "key", is_chosen).pressed) {
        choose(studio, words, list, word);
    }
    ui_text(ui, rect_inset(label, 6, 0), word->key + (list->prefix ? strlen(list->prefix) + 1 : 0),
            (UiTextStyle){UI_SMALL, is_chosen ? UI_TEXT_COLOUR : UI_DIM, ALIGN_LEFT});
    bool is_entered = false;
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        if (show_cell(studio, words, rect_column(row, language, LANGUAGE_COUNT, UI_GAP), word,
                      language)) {
            is_entered = true;
            studio->pack.words->language = language;
            choose(studio, words, list, word);
        }
    }
    ui->scope = outer;
    return is_entered;
}

/* True if it has any word to show. */
static bool show_list(Studio *studio, LooksWords *words, Rect *column, size_t index)
{
    Ui *ui = studio->ui;
    const WordList *list = &words->lists[index];
    /* A little beyond what shows, so that Tab finds the next field. */
    const Rect near = rect_inset(words->scroll.view, 0, -3 * ROW_PITCH);
    bool has_any = false;
    for (const ListedWord *word = list->words; word < list->words + list->count; word++) {
        if (!word->is_found) {
            continue;
        }
        if (!has_any) {
            ui_heading(ui, column,
                       list->game ? list->game->name : COMMON_LISTS[index - games_count()].heading);
        }
        has_any = true;
        const Rect row = ui_wide_row(column);
        /* What is being typed must not be lost when it is scrolled away. */
        const bool is_chosen = strcmp(words->chosen.text, word->key) == 0;
        if ((is_chosen || rect_holds(near, rect_centre(row))) &&
            show_row(studio, words, row, list, word)) {
            ui_reveal(ui, &words->scroll, row);
        }
    }
    return has_any;
}

static void show_head(Ui *ui, LooksWords *words, Rect row)
{
    ui_tick_box(ui, rect_inset(rect_cut_left(&row, KEY_WIDTH + UI_GAP), 6, 0), "Only yours",
                &words->only_own);
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        ui_text(ui, rect_inset(rect_column(row, language, LANGUAGE_COUNT, UI_GAP), 7, 0),
                file_path("In %s", LANGUAGE_LABELS[language]).text,
                (UiTextStyle){UI_BOLD, UI_TEXT_COLOUR, ALIGN_LEFT});
    }
}

void looks_words_show(Studio *studio, LooksWords *words, Rect area, const char *search)
{
    Ui *ui = studio->ui;
    Rect head = rect_cut_top(&area, UI_ROW + 2 * UI_GAP);
    rect_cut_right(&head, UI_MARGIN);
    show_head(ui, words, head);
    ui_fill(ui, rect_cut_top(&area, 1), UI_EDGE);
    /* Only a new search moves the rows, so that one stays in its place when it is edited. */
    const Phrase wanted = words_key("%d %s", words->only_own, search);
    const bool is_new_search = strcmp(wanted.text, words->searched.text) != 0;
    words->searched = wanted;
    words->scroll.offset = is_new_search ? 0 : words->scroll.offset;
    Rect column = ui_begin_scroll(ui, &words->scroll, area);
    const Item section = word_section(LANGUAGE_ENGLISH);
    form_show_trouble(studio, &column, &section);
    const GameType *game = words->stage->setup.type;
    bool has_any = false;
    for (size_t i = 0; i < words->list_count; i++) {
        WordList *list = &words->lists[i];
        const bool is_shown = !list->game || list->game == game || *search || words->only_own;
        if ((is_shown && word_list_follow(list, &studio->pack)) || is_new_search) {
            word_list_search(list, &studio->data, search, words->only_own);
        }
        has_any = (is_shown && show_list(studio, words, &column, i)) || has_any;
    }
    if (!has_any) {
        ui_note(ui, rect_inset(rect_cut_top(&column, 2 * UI_ROW), 6, 0), "There is no such word.");
    }
    ui_end_scroll(ui, &words->scroll, column);
}

void looks_words_show_title(Studio *studio, LooksWords *words, Rect *column)
{
    WordList *list = &words->lists[games_index(words->stage->setup.type)];
    if (word_list_follow(list, &studio->pack)) {
        words->searched.text[0] = '\0';
    }
    show_row(studio, words, ui_wide_row(column), list, list->words);
}

static const ListedWord *find_chosen(const LooksWords *words)
{
    for (const WordList *list = words->lists; list < words->lists + words->list_count; list++) {
        for (const ListedWord *word = list->words; word < list->words + list->count; word++) {
            if (strcmp(word->key, words->chosen.text) == 0) {
                return word;
            }
        }
    }
    return NULL;
}

void looks_words_show_chosen(Studio *studio, LooksWords *words, Rect area)
{
    Ui *ui = studio->ui;
    const ListedWord *word = find_chosen(words);
    ui_note(ui, rect_cut_bottom(&area, UI_ROW),
            "Click a word and type your own. Those in grey are the usual ones.");
    if (!word) {
        return;
    }
    const Language language = studio->pack.words->language;
    const bool is_typed = words->typed_in != 0 && words->typed_in == ui->typing.id;
    const char *text =
        is_typed && ui->typing.text[0] ? ui->typing.text : word_text(&studio->data, word, language);
    const char *usual = word_usual(&studio->data, word, language);
    ui_text(ui, rect_cut_top(&area, UI_ROW), word->key,
            (UiTextStyle){UI_BOLD, UI_TEXT_COLOUR, ALIGN_LEFT});
    Error trouble;
    if (find_trouble(studio, words, word->key, text, &trouble)) {
        ui_paragraph(ui, &area, trouble.text, UI_WARNING);
    } else if (strchr(usual, '{')) {
        ui_paragraph(ui, &area, "Keep each mark, such as {1}. The game puts a value there.",
                     UI_DIM);
    }
    if (strcmp(text, usual) != 0) {
        ui_note(ui, rect_cut_top(&area, UI_ROW), words_key("Usually: %s", usual).text);
    }
    for (size_t font = 0; font < FONT_COUNT && area.height >= SAMPLE_HEIGHT; font++) {
        looks_fonts_draw_sample(studio, font, rect_cut_top(&area, SAMPLE_HEIGHT), text);
    }
}
