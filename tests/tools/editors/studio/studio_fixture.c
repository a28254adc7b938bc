#include "tests/tools/editors/studio/studio_fixture.h"

#include "app/assets/reload/loose_files.h"
#include "assets_packer/project/starter.h"
#include "common/gfx/image.h"
#include "tools/editors/shared/folder.h"
#include "tools/editors/studio/shell_imports.h"

enum { WAIT_LIMIT = 3000, WAIT_MS = 20 };

static void forget_shown(StudioTest *test)
{
    while (test->shown_count > 0) {
        free(test->shown[--test->shown_count].text);
    }
}

static void note_shown(void *context, const char *text, Rect place)
{
    StudioTest *test = context;
    test->shown = memory_reserve(test->shown, &test->shown_capacity, test->shown_count + 1,
                                 sizeof(ShownText));
    test->shown[test->shown_count++] =
        (ShownText){memory_copy_string(text), place, test->ui->list == test->ui->overlay};
}

static void make_passes(StudioTest *test, UiEvent event)
{
    test->ui->now += MILLISECONDS(WAIT_MS);
    ui_run(test->ui, event, shell_pass, &test->shell);
    forget_shown(test);
    ui_run(test->ui, (UiEvent){0}, shell_pass, &test->shell);
    audio_tick(test->audio);
}

static void wait_a_moment(StudioTest *test, unsigned *tries, const char *awaited)
{
    if (++*tries > WAIT_LIMIT) {
        fail_test("it never came: %s", awaited);
    }
    clock_sleep_until(clock_now() + MILLISECONDS(WAIT_MS));
    make_passes(test, (UiEvent){0});
}

void studio_send(StudioTest *test, UiEvent event)
{
    make_passes(test, event);
    for (unsigned tries = 0; test->studio->imports.job && !shell_imports_must_wait(test->studio);) {
        wait_a_moment(test, &tries, "the end of an import");
    }
}

static void open_shell(StudioTest *test)
{
    Error error;
    test->audio = audio_start(&(AudioOptions){.mode = AUDIO_VIRTUAL}, &error);
    assert_done(shell_open(&test->shell, test->folder.text, test_scratch("state").text, test->audio,
                           &error),
                error);
    studio_await_reload(test);
}

static void close_shell(StudioTest *test)
{
    audio_stop(test->audio, NULL);
    shell_close(&test->shell);
}

int studio_test_open(void **state)
{
    static unsigned count;
    StudioTest *test = memory_new(1, sizeof *test);
    Error error;
    *state = test;
    test->studio = &test->shell.studio;
    test->folder = test_scratch(file_path("project-%u", ++count).text);
    assert_done(starter_make(test->folder.text, &error), error);
    test->ui = ui_new(1, &error);
    assert_done(test->ui, error);
    test->ui->window = (Rect){0, 0, 1366, 700};
    test->ui->reader = note_shown;
    test->ui->reader_context = test;
    open_shell(test);
    return 0;
}

int studio_test_close(void **state)
{
    StudioTest *test = *state;
    close_shell(test);
    ui_free(test->ui);
    forget_shown(test);
    free(test->shown);
    free(test);
    return 0;
}

void studio_test_restart(StudioTest *test)
{
    close_shell(test);
    open_shell(test);
}

void studio_key(StudioTest *test, const char *key)
{
    studio_send(test, (UiEvent){UI_KEY, .text = key});
}

void studio_type(StudioTest *test, const char *text)
{
    studio_send(test, (UiEvent){UI_TEXT, .text = text});
}

void studio_drop(StudioTest *test, const char *const *paths)
{
    for (; *paths; paths++) {
        ui_run(test->ui, (UiEvent){UI_DROP, .text = *paths}, shell_pass, &test->shell);
    }
    studio_send(test, (UiEvent){0});
}

void studio_drag(StudioTest *test, Vec2 from, Vec2 to)
{
    test->ui->pointer = from;
    studio_send(test, (UiEvent){UI_PRESS, .clicks = 1});
    test->ui->pointer = vec2_mix(from, to, 0.5F);
    studio_send(test, (UiEvent){0});
    test->ui->pointer = to;
    studio_send(test, (UiEvent){UI_RELEASE, .clicks = 1});
}

void studio_click_at(StudioTest *test, Vec2 at)
{
    studio_drag(test, at, at);
}

bool studio_shows(const StudioTest *test, const char *part)
{
    for (size_t i = 0; i < test->shown_count; i++) {
        if (strstr(test->shown[i].text, part)) {
            return true;
        }
    }
    return false;
}

Rect studio_find(const StudioTest *test, const char *text)
{
    /* A list that has dropped down is drawn last, but is described where its button is. */
    for (int in_overlay = 1; in_overlay >= 0; in_overlay--) {
        for (size_t i = test->shown_count; i-- > 0;) {
            if (strcmp(test->shown[i].text, text) == 0 && test->shown[i].is_overlay == in_overlay) {
                return test->shown[i].place;
            }
        }
    }
    fail_test("nothing shows '%s'", text);
}

void studio_click(StudioTest *test, const char *text)
{
    studio_click_at(test, rect_centre(studio_find(test, text)));
}

void studio_click_row(StudioTest *test, const char *label)
{
    const Rect place = studio_find(test, label);
    studio_click_at(test, (Vec2){rect_right(place) + 80, rect_centre(place).y});
}

void studio_fill(StudioTest *test, const char *label, const char *text)
{
    studio_click_row(test, label);
    studio_key(test, "Ctrl+A");
    studio_type(test, text);
    studio_key(test, "Return");
}

void studio_pick(StudioTest *test, const char *label, const char *choice)
{
    studio_click_row(test, label);
    studio_click(test, choice);
}

void studio_await_text(StudioTest *test, const char *part)
{
    for (unsigned tries = 0; !studio_shows(test, part);) {
        wait_a_moment(test, &tries, part);
    }
}

/* Of the folder as it is now, as a revision has it of the folder that it read. */
static uint64_t folder_stamp(const StudioTest *test)
{
    SourceTree source = {0};
    Error error;
    assert_done(loose_files_scan(&source, test->studio->workspace.folder.text,
                                 (const char *const[]){NULL}, &error),
                error);
    loose_files_drop_leftovers(&source);
    const uint64_t stamp = loose_files_stamp(&source);
    source_free(&source);
    return stamp;
}

void studio_await_reload(StudioTest *test)
{
    const Revision *revision = NULL;
    unsigned tries = 0;
    do {
        wait_a_moment(test, &tries, "a reload");
        revision = content_revision(test->studio->pack.content);
    } while (!revision || revision->stamp != folder_stamp(test));
}

const char *studio_file(const StudioTest *test, const char *name)
{
    static Buffer content;
    buffer_free(&content);
    file_read(file_path("%s/%s", test->folder.text, name).text, SOURCE_FILE_LIMIT, &content, NULL);
    return buffer_text(&content);
}

void studio_save_file(const StudioTest *test, const char *name, const char *text)
{
    const FilePath path = file_path("%s/%s", test->folder.text, name);
    Error error;
    assert_done(file_make_folders(folder_of(path.text).text, &error) &&
                    file_save(path.text, test_bytes(text), &error),
                error);
}

FilePath studio_save_picture(const char *name, int32_t width, int32_t height)
{
    Error error;
    const FilePath path = test_save(name, "");
    Image image = image_new(width, height);
    memset(image.rgba, 0xFF, 4 * (size_t)width * (size_t)height);
    assert_done(image_save_png(&image, path.text, &error), error);
    image_free(&image);
    return path;
}

size_t studio_problem_count(StudioTest *test)
{
    const Problem *problems = NULL;
    studio_await_reload(test);
    return live_pack_problems(&test->studio->pack, &problems);
}

const FishingRules *studio_rules(StudioTest *test)
{
    if (studio_problem_count(test) > 0) {
        fail_test("%s", content_revision(test->studio->pack.content)->problems[0].text);
    }
    return preview_rules(live_pack_preview(&test->studio->pack, NULL));
}
