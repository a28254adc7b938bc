#include "tools/editors/studio/shell.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "app/games/games.h"
#include "common/base/hash.h"
#include "tools/editors/shared/folder.h"
#include "tools/editors/studio/pages.h"
#include "tools/editors/studio/shell_bars.h"
#include "tools/editors/studio/shell_imports.h"

enum {
    STATUS_HEIGHT = 26,
    REST_MS = 250, /* of a drag, before it is saved: taking up a change holds the window a moment */
    RETRY_MS = 2000, /* after a save has failed */
    LOOK_MS = 250,
    QUICK_MS = 400,  /* an import that takes less shows no progress */
    AWAKE_MS = 1500, /* after a save, so that its outcome shows at once */
};

static const PageType *const PAGES[PAGE_COUNT] = {
    &PLAY_PAGE,  &CREATURES_PAGE, &WAVES_PAGE, &SCENES_PAGE, &BUBBLES_PAGE, &SKI_PAGE,
    &PATHS_PAGE, &EFFECTS_PAGE,   &LOOKS_PAGE, &FILES_PAGE,  &SHIP_PAGE};

bool shell_open(Shell *shell, const char *folder, const char *state_home, Audio *audio,
                Error *error)
{
    memset(shell, 0, sizeof *shell);
    Studio *studio = &shell->studio;
    const FilePath absolute = folder_absolute(folder);
    Hash hash = {0};
    hash_add_bytes(&hash, (Bytes){(const uint8_t *)absolute.text, strlen(absolute.text)});
    studio->state_folder = file_path("%s/%016" PRIx64, state_home, hash.value);
    studio->data = (DataFiles){.workspace = &studio->workspace, .base = &studio->pack.base};
    studio->trial = (LiveSetup){games_first(), .seat_count = STUDIO_SEATS};
    if (!workspace_open(&studio->workspace, folder,
                        file_path("%s/data", studio->state_folder.text).text, error) ||
        !live_pack_open(&studio->pack, studio->workspace.folder.text, audio, error)) {
        return false;
    }
    data_files_watch(&studio->data);
    return true;
}

void shell_close(Shell *shell)
{
    Studio *studio = &shell->studio;
    import_queue_close(&studio->imports);
    playtest_stop(&shell->cabinet);
    for (PageId page = 0; page < PAGE_COUNT; page++) {
        if (shell->pages[page] && PAGES[page]->close) {
            PAGES[page]->close(shell->pages[page]);
        }
        free(shell->pages[page]);
    }
    file_list_free(&shell->dropped);
    chooser_free(&studio->chooser);
    live_game_stop(&studio->game);
    data_files_free(&studio->data);
    live_pack_close(&studio->pack);
    workspace_close(&studio->workspace);
}

static void *state_of(Shell *shell, PageId page)
{
    if (!shell->pages[page]) {
        shell->pages[page] = memory_new(1, PAGES[page]->size + 1);
    }
    return shell->pages[page];
}

static void follow_files(Shell *shell)
{
    Studio *studio = &shell->studio;
    Ui *ui = studio->ui;
    data_files_tidy(&studio->data);
    const size_t told = studio->pack.notes.size;
    if (live_pack_follow(&studio->pack, ui->now)) {
        shell->wants_restart = live_pack_has_new_base(&studio->pack, studio->workspace.folder.text);
        shell->looked_at = 0;
        ui->animating = true;
    }
    if (studio->pack.notes.size > told) {
        const char *note = buffer_text(&studio->pack.notes) + told;
        const char *name = workspace_name(&studio->workspace, note);
        note = name ? name : note;
        ui_warn(ui, "%.*s", (int)strcspn(note, "\n"), note);
    }
    if (!ui->held && ui->now - shell->looked_at >= MILLISECONDS(LOOK_MS)) {
        shell->looked_at = ui->now;
        const uint64_t before = studio->workspace.documents.revision;
        workspace_follow_disk(&studio->workspace);
        ui->animating |= studio->workspace.documents.revision != before;
    }
}

static void save(Shell *shell)
{
    Ui *ui = shell->studio.ui;
    Workspace *workspace = &shell->studio.workspace;
    if (shell->seen_revision != workspace->documents.revision) {
        shell->seen_revision = workspace->documents.revision;
        shell->changed_at = ui->now;
    }
    const bool is_moving = ui->held && ui->now - shell->changed_at < MILLISECONDS(REST_MS);
    const bool has_just_failed =
        shell->unsaved.text[0] && ui->now - shell->saved_at < MILLISECONDS(RETRY_MS);
    ui->animating |= is_moving;
    if (workspace_is_unsaved(workspace) && !is_moving && !has_just_failed) {
        shell->saved_at = ui->now;
        shell->unsaved.text[0] = '\0';
        workspace_save(workspace, &shell->unsaved);
    }
    if (workspace->news.text[0]) {
        ui_warn(ui, "%s", workspace->news.text);
        workspace->news.text[0] = '\0';
    }
    ui->animating |= ui->now - shell->saved_at < MILLISECONDS(AWAKE_MS);
}

static void give_drop(Shell *shell)
{
    Studio *studio = &shell->studio;
    studio->refusal.text[0] = '\0';
    if (!studio->is_choosing) {
        /* On a page that takes none, pictures are most likely meant as a creature. */
        const PageId page = PAGES[studio->page]->take_drop ? studio->page : PAGE_CREATURES;
        studio_go(studio, page, NULL);
        studio_give_files(studio, PAGES[page]->take_drop, state_of(shell, page), &shell->dropped);
    } else if (studio->chooser.wants_one_file && shell->dropped.count > 1) {
        error_write(&studio->refusal, "Drop just one file here.");
    } else {
        studio->is_choosing = false;
        studio_give_files(studio, studio->taker, studio->taker_context, &shell->dropped);
    }
}

/* Files that are dropped together come one by one, and are taken together once all have come. */
static void take_drops(Shell *shell)
{
    Studio *studio = &shell->studio;
    Ui *ui = studio->ui;
    if (ui->event.kind == UI_DROP && !PAGES[studio->page]->is_editor) {
        file_list_add(&shell->dropped, ui->event.text);
        ui_take_event(ui);
    } else if (ui->event.kind == UI_DROP &&
               (art_is_picture(ui->event.text) || art_is_sound(ui->event.text))) {
        error_write(&studio->refusal,
                    "The page %s takes no picture or sound. Drop it on Creatures, Scenes, or Words "
                    "and looks.",
                    PAGES[studio->page]->title);
        ui_take_event(ui);
    } else if (ui->event.kind == UI_NOTHING && shell->dropped.count > 0) {
        give_drop(shell);
        file_list_free(&shell->dropped);
    }
}

static void try_in_cabinet(Shell *shell)
{
    Studio *studio = &shell->studio;
    const LiveSetup *trial = &studio->trial;
    const FilePath program = playtest_program();
    const FilePath data = file_path("%s/cabinet", studio->state_folder.text);
    const FilePath flag = file_path("--%s", trial->type->start_kind ? trial->type->start_kind : "");
    const FilePath seats = file_path("%u", trial->seat_count);
    const char *const words[] = {program.text,
                                 "--windowed",
                                 "--seats",
                                 seats.text,
                                 "--game",
                                 trial->type->name,
                                 "--content",
                                 studio->workspace.folder.text,
                                 "--data-dir",
                                 data.text,
                                 trial->start[0] ? flag.text : NULL,
                                 trial->start,
                                 NULL};
    Error error;
    if (studio_report(studio, playtest_run(&shell->cabinet, words, &error), &error)) {
        ui_tell(studio->ui, "The cabinet is starting. It follows your changes.");
    }
}

/* What goes on whichever page shows. */
static void do_other_work(Shell *shell)
{
    Studio *studio = &shell->studio;
    Error error;
    for (PageId page = 0; page < PAGE_COUNT; page++) {
        if (shell->pages[page] && PAGES[page]->follow) {
            studio->ui->animating |= PAGES[page]->follow(studio, shell->pages[page]);
        }
    }
    save(shell);
    if (studio->wants_trial) {
        studio->wants_trial = false;
        documents_end_step(&studio->workspace.documents);
        try_in_cabinet(shell);
    }
    if (!playtest_follow(&shell->cabinet, NULL, &error)) {
        ui_warn(studio->ui, "%s", error.text);
    }
    const SoundCue music = studio->game_shown && studio->is_heard && !studio->music.sound
                               ? studio->game.music
                               : studio->music;
    if (music.sound != shell->music) {
        shell->music = music.sound;
        audio_play_music(studio->pack.audio, &music);
    }
}

static void show_page(Shell *shell, Rect area)
{
    Studio *studio = &shell->studio;
    const PageType *type = PAGES[studio->page];
    void *page = state_of(shell, studio->page);
    if (studio->has_place && type->go_to) {
        type->go_to(studio, page, &studio->place);
    }
    studio->has_place = false;
    type->show(studio, page, area);
}

void shell_pass(void *context, Ui *ui)
{
    Shell *shell = context;
    Studio *studio = &shell->studio;
    studio->ui = ui;
    studio->hint = NULL;
    studio->game_shown = false;
    studio->music = (SoundCue){0};
    /* Only a drag goes on with the step of the pass before. */
    if (!ui->held) {
        documents_end_step(&studio->workspace.documents);
    }
    follow_files(shell);
    if (ui->event.kind == UI_CLOSE || ui_key_is(ui, "Ctrl+Q")) {
        studio->finished = true;
        ui_take_event(ui);
    }
    ui_fill(ui, ui->window, UI_DEEP);
    if (studio->pack.revision == 0) {
        if (ui->event.kind == UI_DROP) {
            file_list_add(&shell->dropped, ui->event.text);
        }
        ui_text(ui, ui->window, "Opening the project...",
                (UiTextStyle){UI_PLAIN, UI_DIM, ALIGN_CENTRE});
        ui->animating = true;
        return;
    }
    shell_follow_imports(studio);
    shell->idle_at = studio->imports.job ? shell->idle_at : ui->now;
    take_drops(shell);
    const bool shows_imports = ui->now - shell->idle_at >= MILLISECONDS(QUICK_MS);
    const bool had_dialogue = ui->blocked = studio->is_choosing || studio->refusal.text[0];
    Rect area = ui->window;
    shell_show_top(studio, &area, PAGES, shell->cabinet.process != 0);
    const bool has_status = !PAGES[studio->page]->is_editor || shows_imports;
    const Rect status = rect_cut_bottom(&area, has_status ? STATUS_HEIGHT : 0);
    shell_show_problems(studio, &area, &shell->problems, shell->unsaved.text);
    show_page(shell, area);
    if (has_status) {
        shell_show_status(studio, status, shows_imports);
    }
    if (studio->is_choosing || studio->refusal.text[0]) {
        /* A dialogue that this pass's event has opened must not see that event too. */
        if (!had_dialogue) {
            ui_take_event(ui);
        }
        shell_show_dialogue(studio);
    }
    do_other_work(shell);
}
