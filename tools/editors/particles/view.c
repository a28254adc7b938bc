#include "tools/editors/particles/view.h"

#include <stdlib.h>
#include <string.h>

#include "app/games/fishing/fishing.h"
#include "app/games/games.h"
#include "app/preview/preview_view.h"
#include "common/base/memory.h"

enum {
    LIST_WIDTH = 252,
    INSPECTOR_WIDTH = 320,
    TIMELINE_HEIGHT = 58,
    CARDS_HEIGHT = 206,
    LEAST_VIEW_WIDTH = 800,
    LEAST_VIEW_HEIGHT = 450,
};

EffectView *effect_view_new(Preview *preview, SpriteResolver *resolver)
{
    EffectView *view = memory_new(1, sizeof *view);
    view->preview = preview;
    view->resolver = resolver;
    view->chosen_game = &fishing_game;
    view->player.home = STAGE_CENTRE;
    view->shade = 15;
    view->toggles[TOGGLE_REPEAT] = view->toggles[TOGGLE_GUIDES] = view->toggles[TOGGLE_SEATS] =
        true;
    return view;
}

void effect_view_free(EffectView *view)
{
    effect_model_free(&view->model);
    player_free(&view->player);
    free(view);
}

void effect_view_report(EffectView *view, bool done, const Error *error)
{
    if (!done) {
        ui_warn(view->editor->ui, "Not done: %s", error->text);
    }
}

float view_shown_number(const EmitterKey *key, float field)
{
    /* Three decimals are all that a field has room for. */
    return (float)(round(key_number(key, field) * 1000.0) / 1000);
}

static const GameType *game_of(const EffectView *view, const Document *document)
{
    const GameType *by_folder = effect_game_of_folder(document->path.text);
    return by_folder ? by_folder : view->chosen_game;
}

static const char *name_game_of(const void *view, const Document *document)
{
    return game_of(view, document)->name;
}

const Sprite *view_sprite(EffectView *view, const EffectFile *file, const char *name)
{
    const GameType *game =
        file->document == view->played ? view->game : game_of(view, file->document);
    view->resolver->assets = effect_game_sprites(view->preview, game, NULL);
    return sprite_resolver_find(view->resolver, name, file->document->path.text);
}

void view_frame(EffectView *view, bool whole_stage)
{
    const Vec2 home = view->player.home;
    Rect reach = rect_between(vec2_add(home, view->stats.least), vec2_add(home, view->stats.most));
    /* A small effect is shown with some of the stage round it, to give it a scale. */
    reach = rect_round(rect_centre(reach), fmaxf(reach.width, LEAST_VIEW_WIDTH),
                       fmaxf(reach.height, LEAST_VIEW_HEIGHT));
    reach = rect_overlap(reach, STAGE_RECT);
    viewport_fit(&view->viewport,
                 whole_stage || reach.width * reach.height == 0 ? STAGE_RECT : reach);
}

void view_replay(EffectView *view)
{
    view->toggles[TOGGLE_PAUSE] = false;
    player_seek(&view->player, 0);
}

/* The scene whose ambience the document is, by its name; or else the count of scenes. */
static uint32_t scene_of(const FishingRules *rules, const Document *document)
{
    uint32_t scene = 0;
    while (scene < rules->scene_count &&
           strcmp(document_name(document),
                  file_path("ambience-%s.fx", rules->scenes[scene].name).text) != 0) {
        scene++;
    }
    return scene;
}

static void set_stage(EffectView *view)
{
    const FishingRules *rules = preview_rules(view->preview);
    const uint32_t scene = scene_of(rules, view->played);
    const bool ambient = view->ambient =
        effect_game_is_fishing(view->game) && scene < rules->scene_count;
    view->player.limit = view->game->particle_limit(document_name(view->played));
    view->player.home = STAGE_CENTRE;
    Error error;
    if (view->editor->ui && !effect_game_sprites(view->preview, view->game, &error)) {
        ui_warn(view->editor->ui, "%s", error.text);
    }
    if (ambient && scene != preview_scene(view->preview)) {
        effect_view_report(view, preview_set_scene(view->preview, scene, &error), &error);
    }
    view_frame(view, false);
    /* An ambience starts in full flow, and a paused effect at a moment that shows something. */
    double start = 0;
    if (ambient) {
        start = view->stats.span;
    } else if (view->toggles[TOGGLE_PAUSE]) {
        start = view->stats.span / 4;
    }
    player_seek(&view->player, start);
}

/* Gives the player the current effect as it now stands, at the time that it had reached. */
static void load_player(EffectView *view)
{
    const EffectFile *file = view->model.current;
    const GameType *game = game_of(view, file->document);
    const bool another = view->played != file->document || view->game != game;
    if (!another && view->played_revision == file->revision && view->played_muted == file->muted &&
        view->played_sprites == preview_revision(view->preview)) {
        return;
    }
    view->game = game;
    view->played_sprites = preview_revision(view->preview);
    view->played = file->document;
    view->played_revision = file->revision;
    view->played_muted = file->muted;

    Effect *effect = &view->player.effect;
    *effect = file->effect;
    for (uint32_t i = 0; i < effect->emitter_count; i++) {
        Emitter *emitter = &effect->emitters[i];
        emitter->sprite = view_sprite(view, file, emitter->sprite_name);
        /* Such an emitter stays in its place, and emits nothing. */
        if (!emitter->sprite || file_is_muted(file, i)) {
            emitter->burst = 0;
            emitter->rate = 0;
        }
    }
    view->stats = effect_stats(effect);
    if (another) {
        set_stage(view);
        return;
    }
    /* An endless effect looks alike at any time after its span, and is quicker to seek to that. */
    const double span = view->stats.span;
    const double time = view->player.time;
    player_seek(&view->player, time > span ? span + fmod(time, span) : time);
}

static void follow(Editor *editor)
{
    EffectView *view = editor->own;
    view->editor = editor;
    view->model.documents = &editor->documents;
    editor->playtest.game_of = name_game_of;
    editor->playtest.context = view;
    effect_model_follow(&view->model, editor->undone_line);
    load_player(view);
}

static void show_games(EffectView *view, Rect rect)
{
    Ui *ui = view->editor->ui;
    UiMenuItem *items = memory_new(games_count(), sizeof *items);
    for (size_t i = 0; i < games_count(); i++) {
        items[i] =
            (UiMenuItem){.label = games_at(i)->name, .disabled = !games_at(i)->particle_limit};
    }
    size_t chosen = games_index(view->game);
    if (ui_dropdown(ui, rect, "Game", items, games_count(), &chosen) &&
        games_at(chosen) != view->game) {
        if (effect_game_of_folder(view->played->path.text)) {
            ui_warn(ui, "This effect lies in %s/effects. Save it in %s/effects to use it there.",
                    view->game->name, games_at(chosen)->name);
        } else {
            view->chosen_game = games_at(chosen);
            load_player(view);
        }
    }
    free(items);
}

static void show_tools(EffectView *view, Rect bar)
{
    static const struct {
        const char *keys;
        Toggle toggle;
        UiButtonStyle style;
    } tools[] = {
        {"G",
         TOGGLE_GUIDES,
         {"Guides", "8 1 8 5; 8 11 8 15; 1 8 5 8; 11 8 15 8; o 8 8 1.3", .flat = true}},
        {"C",
         TOGGLE_CIRCLE,
         {"Circle", "13 10 11 13 8 14 4 12.5 2 8 4 3.5 8 2 11 3; o 13.3 5.8 2", .flat = true}},
        {"B", TOGGLE_BOUNDS, {"Bounds", "2 3 14 3 14 13 2 13 2 3", .flat = true}},
    };
    Ui *ui = view->editor->ui;
    for (size_t i = 0; i < COUNT_OF(tools); i++) {
        UiButtonStyle style = tools[i].style;
        style.on = view->toggles[tools[i].toggle];
        editor_command_button(view->editor, rect_cut_left(&bar, 84), tools[i].keys, style);
        rect_cut_left(&bar, 2);
    }
    show_games(view, rect_cut_right(&bar, 84));
    rect_cut_right(&bar, UI_GAP);
    if (effect_game_is_fishing(view->game)) {
        preview_view_show_choices(view->preview, ui, &bar);
    }
    const Rect shade = rect_cut_right(&bar, 92);
    ui_tip(ui, shade, "Dims the scene, to see the particles alone");
    ui_number(ui, shade, "Dimming", &view->shade, (UiRange){0, 100, 1, "% dim", true});
}

static void show_cards(EffectView *view, Rect area)
{
    area = rect_inset(area, UI_MARGIN, 8);
    colour_card_show(view, rect_cut_right(&area, roundf(area.width * 0.31F)));
    rect_cut_right(&area, 18);
    for (Card card = 0; card < CARD_COLOUR; card++) {
        curve_card_show(view, rect_column(area, card, CARD_COLOUR, 18), card);
    }
}

static void show(Editor *editor, Rect area, Rect bar)
{
    EffectView *view = editor->own;
    Ui *ui = editor->ui;
    const Rect list = rect_cut_left(&area, LIST_WIDTH);
    const Rect side = rect_cut_right(&area, INSPECTOR_WIDTH);
    const Rect cards = rect_cut_bottom(&area, CARDS_HEIGHT);
    const Rect timeline = rect_cut_bottom(&area, TIMELINE_HEIGHT);
    show_tools(view, bar);
    timeline_play(view);

    /* All the widgets edit this copy, and what differs is stored once they have run. */
    view->draft = *model_emitter(&view->model);
    effect_canvas_show(view, area);
    effect_timeline_show(view, ui_panel(ui, timeline, rect_cut_top));
    if (view->picking_sprite) {
        sprite_picker_show(view, ui_panel(ui, side, rect_cut_left));
    } else {
        effect_inspector_show(view, ui_panel(ui, side, rect_cut_left));
    }
    show_cards(view, ui_panel(ui, cards, rect_cut_top));
    Error error;
    effect_view_report(view, effect_model_store(&view->model, &view->draft, &error), &error);

    /* Last, since it may choose another emitter than the draft's. */
    effect_list_show(view, ui_panel(ui, list, rect_cut_right));
}

const EditorType PARTICLE_EDITOR = {
    .title = "particle editor",
    .playtest_folder = "fishing/effects",
    .kind = &EFFECT_DOCUMENTS,
    .menus = (const char *const[]){"Emitter", "Play", "View", NULL},
    .commands = PARTICLE_COMMANDS,
    .follow = follow,
    .show = show,
};
