/* Every file: a form for all the data of all the games, and the text of whatever is text. */
#include <stdio.h>
#include <string.h>

#include "app/games/games.h"
#include "assets_packer/import/names.h"
#include "common/base/text.h"
#include "tools/editors/studio/file_index.h"
#include "tools/editors/studio/form.h"
#include "tools/editors/studio/item_list.h"
#include "tools/editors/studio/pages.h"
#include "tools/editors/studio/stage.h"
#include "tools/editors/studio/text_view.h"

enum { FILES_WIDTH = 230, SECTIONS_WIDTH = 190, GAME_SEATS = 4 };

typedef struct FilesPage {
    FileIndex index;
    uint32_t listed; /* the pack's revision */
    FilePath chosen;
    bool is_revealed;
    bool shows_text;
    Item item;
    TextView text;
    UiScroll files;
    UiScroll sections;
    UiScroll form;
} FilesPage;

static void close_page(void *state)
{
    FilesPage *page = state;
    file_index_free(&page->index);
}

static void choose(FilesPage *page, const char *name)
{
    page->chosen = file_path("%s", name);
    page->text = (TextView){0};
    page->item = (Item){0};
    page->sections = page->form = (UiScroll){0};
}

static void go_to(Studio *studio, void *state, const Place *place)
{
    (void)studio;
    FilesPage *page = state;
    if (place->file.text[0]) {
        choose(page, place->file.text);
        page->text = (TextView){place->line, .is_new = true};
        page->shows_text = true;
        page->is_revealed = false;
    }
}

static bool has_problem(Studio *studio, const IndexEntry *entry)
{
    const Problem *problems = NULL;
    const size_t count = live_pack_problems(&studio->pack, &problems);
    bool found = false;
    for (size_t i = 0; i < count; i++) {
        const char *name = workspace_name(&studio->workspace, problems[i].file.text);
        for (size_t k = 0; name && k < entry->own.count; k++) {
            found |= strcmp(name, entry->own.paths[k]) == 0;
        }
    }
    return found;
}

static void show_entry(Studio *studio, FilesPage *page, const IndexEntry *entry, bool is_chosen,
                       Rect row)
{
    Ui *ui = studio->ui;
    if (ui_list_row(ui, row, entry->name, is_chosen).pressed) {
        choose(page, entry->name);
    }
    ui_read_out(ui, row, entry->name);
    const Rect mark = rect_cut_right(&row, 20);
    if (has_problem(studio, entry)) {
        ui_icon(ui, mark, ICON_WARNING, UI_WARNING);
    } else if (entry->own.count > 0) {
        ui_disc(ui, rect_centre(mark), 3, UI_ACCENT);
        ui_tip(ui, mark, "Your project has this file");
    }
    if (entry->own.count > 1) {
        char count[32];
        snprintf(count, sizeof count, "%zu frames", entry->own.count);
        ui_text(ui, rect_cut_right(&row, 60), count, (UiTextStyle){UI_SMALL, UI_DIM, ALIGN_RIGHT});
    }
    rect_cut_left(&row, 14);
    ui_label(ui, row, entry->name + name_folder_size(entry->name));
}

static void show_files(Studio *studio, FilesPage *page, const IndexEntry *chosen, Rect panel)
{
    Ui *ui = studio->ui;
    Rect column = item_list_begin(ui, &page->files, panel, NULL);
    for (size_t i = 0; i < page->index.count; i++) {
        const IndexEntry *entry = &page->index.entries[i];
        const int folder = name_folder_size(entry->name);
        if (folder > 0 && (name_folder_size(entry[-1].name) != folder ||
                           strncmp(entry->name, entry[-1].name, (size_t)folder) != 0)) {
            rect_cut_top(&column, UI_GAP);
            ui_text(ui, rect_cut_top(&column, 20), file_path("%.*s", folder - 1, entry->name).text,
                    (UiTextStyle){UI_SMALL, UI_DIM, ALIGN_LEFT});
        }
        const Rect row = rect_cut_top(&column, UI_ROW);
        if (entry == chosen && !page->is_revealed) {
            page->is_revealed = true;
            ui_reveal(ui, &page->files, row);
        }
        if (rect_overlap(row, ui->clip).height > 0) {
            show_entry(studio, page, entry, entry == chosen, row);
        }
    }
    ui_end_scroll(ui, &page->files, column);
}

static void show_sections(Studio *studio, FilesPage *page, const IndexEntry *entry, Rect panel)
{
    Rect column = item_list_begin(studio->ui, &page->sections, panel, NULL);
    for (const DataSection *section = entry->schema->sections; section->kind; section++) {
        const Item like = {entry->group, entry->schema->name, section->kind, .number = 0};
        const bool is_there = item_at(&studio->data, &like, 0) != NULL;
        if (!page->item.kind && (is_there || section->implied)) {
            page->item = like;
        }
        if (section->limit > 1 && is_there) {
            ui_heading(studio->ui, &column, section->kind);
            item_list_show(studio, &column, &like, &page->item, NULL);
        } else if ((is_there || section->implied) &&
                   item_list_row(studio, &column, &like, item_is(&like, &page->item), NULL, NULL)) {
            page->item = like;
        }
    }
    ui_end_scroll(studio->ui, &page->sections, column);
}

static void show_forms(Studio *studio, FilesPage *page, const IndexEntry *entry, Rect area)
{
    Ui *ui = studio->ui;
    const Rect sections = rect_cut_left(&area, SECTIONS_WIDTH);
    const Rect form = rect_cut_right(&area, FORM_WIDTH + 40);
    const GameType *game = games_find(entry->group, NULL);
    stage_show_game(
        studio, area,
        &(LiveSetup){game ? game : games_first(), .seat_count = GAME_SEATS, .bot_count = 2}, NULL);
    show_sections(studio, page, entry, sections);
    Rect column = form_begin(ui, &page->form, form);
    if (page->item.kind) {
        item_list_settle(studio, &page->item);
        item_show_head(studio, &column, &page->item);
        form_show_rest(studio, &column, &page->item, NULL);
    }
    ui_end_scroll(ui, &page->form, column);
}

/* The sprite or the sound that the file gave the game. */
static void show_asset(Studio *studio, const IndexEntry *entry, Rect area)
{
    Ui *ui = studio->ui;
    const char *within = strchr(entry->name, '/');
    const Assets *group =
        within
            ? studio_group(studio, file_path("%.*s", (int)(within - entry->name), entry->name).text)
            : NULL;
    if (!group) {
        return;
    }
    Name name;
    text_copy(name.text, sizeof name.text, within + 1);
    const Numbering numbering = name_numbering(name.text);
    name.text[name_bare_size(name.text)] = '\0';
    const Sound *sound = assets_sound(group, name.text);
    if (numbering.digit_count > 0) {
        name.text[numbering.sprite_size] = '\0';
    }
    const Sprite *sprite = art_is_picture(entry->name) ? assets_sprite(group, name.text) : NULL;
    if (sprite) {
        ui_picture(ui, rect_inset(area, 24, 24),
                   sprite_frame(sprite, (uint32_t)(ui->now / MILLISECONDS(100))));
        ui->animating |= sprite->frame_count > 1;
    } else if (sound && ui_button(ui, rect_round(rect_centre(area), 120, 32),
                                  (UiButtonStyle){"Hear", .icon = ICON_PLAY})) {
        audio_play(studio->pack.audio, &(SoundCue){sound, .volume = 1});
    }
}

static void show_delete(Studio *studio, const IndexEntry *entry, Rect rect)
{
    const bool may = entry->own.count > 0 && !text_is(entry->name, PROJECT_FILE);
    if (ui_button(
            studio->ui, rect,
            (UiButtonStyle){"Delete", ICON_REMOVE,
                            .tip = "Delete it from the project. What the base has then holds again",
                            .disabled = !may, .flat = true})) {
        Error error;
        ui_tell(studio->ui, "Deleted. Ctrl+Z brings it back, until the studio is closed.");
        bool ok = true;
        for (size_t i = 0; ok && i < entry->own.count; i++) {
            ok = workspace_put(&studio->workspace, entry->own.paths[i], (Bytes){0}, &error);
        }
        studio_report(studio, ok, &error);
    }
}

static void show_file(Studio *studio, FilesPage *page, const IndexEntry *entry, Rect area)
{
    Ui *ui = studio->ui;
    Rect bar = stage_cut_bar(ui, &area);
    show_delete(studio, entry, rect_cut_right(&bar, 84));
    ui_text(ui, rect_cut_left(&bar, fminf(ui_text_width(ui, UI_BOLD, entry->name) + 20, 420)),
            entry->name, (UiTextStyle){UI_BOLD, UI_TEXT_COLOUR, ALIGN_LEFT});
    if (entry->schema) {
        unsigned text = page->shows_text;
        ui_segments(ui, rect_cut_left(&bar, 160), (const char *const[]){"Form", "Text"}, 2, &text);
        page->shows_text = text == 1;
        rect_cut_left(&bar, 16);
    }
    Error error;
    if (entry->schema && !page->shows_text) {
        show_forms(studio, page, entry, area);
    } else if (!workspace_is_text(entry->name)) {
        show_asset(studio, entry, area);
    } else {
        Document *document = workspace_document(&studio->workspace, entry->name, &error);
        if (document) {
            text_view_show(&page->text, studio, document, area, &bar);
        } else {
            area = rect_inset(area, 24, 24);
            ui_paragraph(ui, &area, error.text, UI_WARNING);
        }
    }
}

static void show(Studio *studio, void *state, Rect area)
{
    FilesPage *page = state;
    if (page->listed != studio->pack.revision) {
        page->listed = studio->pack.revision;
        file_index_fill(&page->index, &studio->workspace);
    }
    const IndexEntry *entry = file_index_find(&page->index, page->chosen.text);
    if (!entry) {
        choose(page, "fishing/data/rules.ini");
        entry = file_index_find(&page->index, page->chosen.text);
    }
    studio->hint = studio->hint ? studio->hint : studio->workspace.folder.text;
    const Rect files = rect_cut_left(&area, FILES_WIDTH);
    show_file(studio, page, entry, area);
    show_files(studio, page, entry, files);
}

const PageType FILES_PAGE = {"Files", sizeof(FilesPage), close_page, show, .go_to = go_to};
