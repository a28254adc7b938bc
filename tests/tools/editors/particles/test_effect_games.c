/* An effect of each game: in the editor, in its playtest, and in the game itself. */
#include <sys/stat.h>
#include <sys/wait.h>

#include "assets_packer/format/pack_file.h"
#include "common/ui/pass.h"
#include "tests/support/process.h"
#include "tools/editors/particles/view.h"
#include "tools/editors/shared/editor_pass.h"

#define EFFECT(sprite) "version = 1\n[emitter a]\nsprite = " sprite "\nburst = 5\n"

typedef struct OpenEditor {
    Ui *ui;
    Preview *preview;
    SpriteResolver resolver;
    EffectView *view;
    Editor editor;
} OpenEditor;

static void send(OpenEditor *test, UiEvent event)
{
    test->ui->now += MILLISECONDS(20);
    ui_run(test->ui, event, editor_pass, &test->editor);
    ui_run(test->ui, (UiEvent){0}, editor_pass, &test->editor);
}

static void click(OpenEditor *test, float x, float y)
{
    test->ui->pointer = (Vec2){x, y};
    send(test, (UiEvent){UI_PRESS, .clicks = 1});
    send(test, (UiEvent){.kind = UI_RELEASE});
}

/* Returns whether the effect has found its sprite. */
static bool drop(OpenEditor *test, const char *name, const char *text)
{
    send(test, (UiEvent){UI_DROP, .text = test_save(name, text).text});
    return test->view->player.effect.emitters[0].sprite != NULL;
}

static int open_editor(void **state)
{
    OpenEditor *test = memory_new(1, sizeof *test);
    Error error;
    assert_done(test->ui = ui_new(1, &error), error);
    assert_done(test->preview = preview_open(NULL, NULL, &error), error);
    test->ui->window = (Rect){0, 0, 1366, 768};
    test->view = effect_view_new(test->preview, &test->resolver);
    assert_done(editor_begin(&test->editor, &PARTICLE_EDITOR, test->view, &(EditorOptions){0},
                             test_scratch("state").text, &error),
                error);
    send(test, (UiEvent){0});
    *state = test;
    return 0;
}

static int close_editor(void **state)
{
    OpenEditor *test = *state;
    test->editor.finished = true;
    editor_end(&test->editor);
    effect_view_free(test->view);
    sprite_resolver_free(&test->resolver);
    preview_close(test->preview);
    ui_free(test->ui);
    free(test);
    return 0;
}

static bool shows(const OpenEditor *test, const char *sprite)
{
    const Assets *assets = effect_game_sprites(test->preview, test->view->game, NULL);
    const DrawItem *items = draw_list_items(test->ui->list);
    bool is_shown = false;
    for (uint32_t i = 0; i < draw_list_count(test->ui->list); i++) {
        is_shown = is_shown || items[i].frame == assets_sprite(assets, sprite)->frames;
    }
    return is_shown;
}

static void the_folder_gives_the_sprites_the_backdrop_and_the_budget(void **state)
{
    OpenEditor *test = *state;
    assert_true(drop(test, "work/ski/effects/spray.fx", EFFECT("specks/flake")));
    assert_true(shows(test, "backdrop"));
    assert_int_equal(test->view->player.limit, 1600);
    assert_true(drop(test, "work/Bubbles/Effects/pop.fx", EFFECT("board/dot")));
    assert_true(shows(test, "scene/sky"));
    assert_int_equal(test->view->player.limit, 1500);
    assert_true(drop(test, "work/bubbles/effects/fireflies.fx", EFFECT("board/dot")));
    assert_int_equal(test->view->player.limit, 100);
    assert_false(drop(test, "work/fishing/effects/catch.fx", EFFECT("board/dot")));
    assert_int_equal(test->view->player.limit, 2000);
    assert_int_equal(draw_list_dropped(test->ui->list), 0);
}

static void choose_ski(OpenEditor *test)
{
    click(test, 1165, 18);
    click(test, 1165, 98);
}

static void an_effect_elsewhere_takes_the_game_that_is_chosen(void **state)
{
    OpenEditor *test = *state;
    drop(test, "work/bubbles/effects/pop.fx", EFFECT("board/dot"));
    choose_ski(test);
    assert_contains(test->ui->notice.text, "Save it in ski/effects");
    assert_false(drop(test, "desk/hearts.fx", EFFECT("specks/heart")));
    choose_ski(test);
    assert_non_null(test->view->player.effect.emitters[0].sprite);
}

static void a_playtest_runs_that_game_with_its_own_effects(void **state)
{
    OpenEditor *test = *state;
    Playtest *playtest = &test->editor.playtest;
    playtest->game.program =
        test_save("game", "#!/bin/sh\necho \"$@\" >\"$0.part\"\nmv \"$0.part\" \"$0.words\"\n");
    assert_int_equal(chmod(playtest->game.program.text, 0700), 0);
    drop(test, "work/fishing/effects/catch.fx", EFFECT("prize/coin"));
    drop(test, "work/ski/effects/spray.fx", EFFECT("specks/flake"));
    send(test, (UiEvent){UI_KEY, .text = "F5"});
    if (playtest->process) {
        waitpid(playtest->process, NULL, 0);
        playtest->process = 0;
    }
    Buffer words = test_read(test_scratch("game.words").text);
    assert_contains(buffer_text(&words), "--game ski");
    buffer_free(&words);
    assert_contains(playtest->content.text, "/content/ski/effects");
    assert_true(file_exists(file_path("%s/spray.fx", playtest->content.text).text));
    assert_false(file_exists(file_path("%s/catch.fx", playtest->content.text).text));
}

static const Assets *give_only_ski(void *group, const char *name)
{
    return strcmp(name, "ski") == 0 ? group : NULL;
}

static void the_editor_follows_other_groups(void **state)
{
    OpenEditor *test = *state;
    drop(test, "work/ski/effects/spray.fx", EFFECT("specks/flake"));
    Error error;
    Assets *group =
        pack_load_group(file_shipped(DEMO_PACK).text, file_shipped(DEMO_KEYS).text, "ski", &error);
    assert_done(group && preview_use_groups(test->preview, give_only_ski, group, &error), error);
    send(test, (UiEvent){0});
    assert_ptr_equal(test->view->player.effect.emitters[0].sprite,
                     assets_sprite(group, "specks/flake"));
    assets_free(group);
}

static size_t count_magenta(const char *png)
{
    Image image;
    Error error;
    assert_done(image_load_png(&image, png, &error), error);
    size_t count = 0;
    for (size_t i = 0; i < (size_t)image.width * (size_t)image.height; i++) {
        count += memcmp(&image.rgba[4 * i], "\xFF\0\xFF", 3) == 0;
    }
    image_free(&image);
    return count;
}

/* Particles of a picture of its own, which last long enough to be in any screenshot. */
static void expect_played(const char *game, const char *effect)
{
    const FilePath file = test_save(file_path("%s/%s/effects/%s", game, game, effect).text,
                                    "version = 1\n[emitter a]\nsprite = effects/petal\nblend = "
                                    "over\nburst = 3\nlife = 20\nspeed = 0\n");
    Image petal = image_new(32, 32);
    for (size_t i = 0; i < 32 * 32; i++) {
        memcpy(&petal.rgba[4 * i], "\xFF\0\xFF\xFF", 4);
    }
    Error error;
    assert_done(
        image_save_png(&petal,
                       test_scratch(file_path("%s/%s/effects/petal.png", game, game).text).text,
                       &error),
        error);
    image_free(&petal);

    const FilePath shot = test_scratch("shot.png");
    process_expect(0, WORDS(PROGRAM("reefcade-particles"), "render", file.text, "-o", shot.text));
    assert_true(count_magenta(shot.text) > 400);
    /* Two lanes leave the middle of the stage in sight. */
    process_expect(0, WORDS(PROGRAM("reefcade"), "--headless", "--game", game, "--seats", "2",
                            "--seconds", "12", "--seed", "1", "--content", test_scratch(game).text,
                            "--data-dir", test_scratch("data").text, "--screenshot", shot.text));
    assert_true(count_magenta(shot.text) > 400);
}

static void bubbles_and_ski_play_a_replaced_effect_with_its_own_picture(void **state)
{
    (void)state;
    expect_played("bubbles", "fireflies.fx");
    expect_played("ski", "opening.fx");
}

static void render_takes_the_game_by_its_folder_or_by_name(void **state)
{
    (void)state;
    const FilePath shot = test_scratch("shot.png");
    const FilePath own = test_save("mine/ski/effects/a.fx", EFFECT("specks/heart"));
    const FilePath other = test_save("mine/a.fx", EFFECT("specks/heart"));
    process_expect(0, WORDS(PROGRAM("reefcade-particles"), "render", own.text, "-o", shot.text));
    process_expect(0, WORDS(PROGRAM("reefcade-particles"), "render", other.text, "-o", shot.text,
                            "--game", "ski"));
    assert_contains(process_expect(1, WORDS(PROGRAM("reefcade-particles"), "render", other.text,
                                            "-o", shot.text))
                        ->err,
                    "a.fx:2: the pack has no sprite 'specks/heart' in fishing");
}

#define IN_EDITOR(test) cmocka_unit_test_setup_teardown(test, open_editor, close_editor)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_EDITOR(the_folder_gives_the_sprites_the_backdrop_and_the_budget),
        IN_EDITOR(an_effect_elsewhere_takes_the_game_that_is_chosen),
        IN_EDITOR(a_playtest_runs_that_game_with_its_own_effects),
        IN_EDITOR(the_editor_follows_other_groups),
        cmocka_unit_test(bubbles_and_ski_play_a_replaced_effect_with_its_own_picture),
        cmocka_unit_test(render_takes_the_game_by_its_folder_or_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
