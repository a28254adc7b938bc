#include "tools/editors/particles/studio.h"

#include <stdlib.h>
#include <string.h>

#include "app/games/fishing/presentation.h"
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

Studio *studio_new(Preview *preview, Wardrobe *wardrobe)
{
    Studio *studio = memory_new(1, sizeof *studio);
    studio->preview = preview;
    studio->wardrobe = wardrobe;
    studio->player.home = STAGE_CENTRE;
    studio->shade = 15;
    studio->toggles[TOGGLE_REPEAT] = studio->toggles[TOGGLE_GUIDES] =
        studio->toggles[TOGGLE_SEATS] = true;
    return studio;
}

void studio_free(Studio *studio)
{
    desk_free(&studio->desk);
    player_free(&studio->player);
    free(studio);
}

void studio_report(Studio *studio, bool done, const Error *error)
{
    if (!done) {
        ui_warn(studio->editor->ui, "Not done: %s", error->text);
    }
}

float studio_shown_number(const Key *key, float field)
{
    return (float)(round(key_number(key, field) * 1000.0) / 1000);
}

const Sprite *studio_sprite(Studio *studio, const Sheet *sheet, const char *name)
{
    return wardrobe_find(studio->wardrobe, name, sheet->document->path.text);
}

void studio_frame(Studio *studio, bool whole_stage)
{
    const Vec2 home = studio->player.home;
    Rect reach =
        rect_between(vec2_add(home, studio->survey.least), vec2_add(home, studio->survey.most));
    reach = rect_round(rect_centre(reach), fmaxf(reach.width, LEAST_VIEW_WIDTH),
                       fmaxf(reach.height, LEAST_VIEW_HEIGHT));
    reach = rect_overlap(reach, STAGE_RECT);
    viewport_fit(&studio->viewport,
                 whole_stage || reach.width * reach.height == 0 ? STAGE_RECT : reach);
}

void studio_replay(Studio *studio)
{
    studio->toggles[TOGGLE_PAUSE] = false;
    player_wind(&studio->player, 0);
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

static void set_stage(Studio *studio)
{
    const FishingRules *rules = preview_rules(studio->preview);
    const uint32_t scene = scene_of(rules, studio->played);
    const bool ambient = studio->ambient = scene < rules->scene_count;
    studio->player.limit = ambient ? PARTICLES_BELOW_LIMIT : PARTICLES_ABOVE_LIMIT;
    studio->player.home = STAGE_CENTRE;
    Error error;
    if (ambient && scene != preview_scene(studio->preview)) {
        studio_report(studio, preview_set_scene(studio->preview, scene, &error), &error);
    }
    studio_frame(studio, false);
    player_wind(&studio->player, ambient                         ? studio->survey.span
                                 : studio->toggles[TOGGLE_PAUSE] ? studio->survey.span / 4
                                                                 : 0);
}

/* Gives the player the current effect as it now stands, at the time that it had reached. */
static void cue(Studio *studio)
{
    const Sheet *sheet = studio->desk.current;
    if (studio->played_revision == sheet->revision && studio->played_muted == sheet->muted &&
        studio->played == sheet->document) {
        return;
    }
    const bool another = studio->played != sheet->document;
    studio->played = sheet->document;
    studio->played_revision = sheet->revision;
    studio->played_muted = sheet->muted;

    Effect *effect = &studio->player.effect;
    *effect = sheet->effect;
    for (uint32_t i = 0; i < effect->emitter_count; i++) {
        Emitter *emitter = &effect->emitters[i];
        emitter->sprite = studio_sprite(studio, sheet, emitter->sprite_name);
        if (!emitter->sprite || sheet_is_muted(sheet, i)) {
            emitter->burst = 0;
            emitter->rate = 0;
        }
    }
    studio->survey = survey_effect(effect);
    if (another) {
        set_stage(studio);
        return;
    }
    /* An endless effect looks alike at any time after its span, and is quicker to wind to that. */
    const double span = studio->survey.span;
    const double time = studio->player.time;
    player_wind(&studio->player, time > span ? span + fmod(time, span) : time);
}

static void follow(Editor *editor)
{
    Studio *studio = editor->own;
    studio->editor = editor;
    studio->desk.documents = &editor->documents;
    desk_follow(&studio->desk, editor->undone_line);
    cue(studio);
}

static void show_tools(Studio *studio, Rect bar)
{
    static const struct {
        const char *keys;
        Toggle toggle;
        UiFacing facing;
    } tools[] = {
        {"G",
         TOGGLE_GUIDES,
         {"Guides", "8 1 8 5; 8 11 8 15; 1 8 5 8; 11 8 15 8; o 8 8 1.3", .flat = true}},
        {"C",
         TOGGLE_CIRCLE,
         {"Circle", "13 10 11 13 8 14 4 12.5 2 8 4 3.5 8 2 11 3; o 13.3 5.8 2", .flat = true}},
        {"B", TOGGLE_BOUNDS, {"Bounds", "2 3 14 3 14 13 2 13 2 3", .flat = true}},
    };
    Ui *ui = studio->editor->ui;
    for (size_t i = 0; i < COUNT_OF(tools); i++) {
        UiFacing facing = tools[i].facing;
        facing.on = studio->toggles[tools[i].toggle];
        editor_command_button(studio->editor, rect_cut_left(&bar, 84), tools[i].keys, facing);
        rect_cut_left(&bar, 2);
    }
    preview_view_show_choices(studio->preview, ui, &bar);
    const Rect shade = rect_cut_right(&bar, 92);
    ui_tip(ui, shade, "Dims the scene, to see the particles alone");
    ui_number(ui, shade, "Dimming", &studio->shade, (UiRange){0, 100, 1, "% dim", true});
}

static void show_cards(Studio *studio, Rect area)
{
    area = rect_inset(area, UI_MARGIN, 8);
    colour_card_show(studio, rect_cut_right(&area, roundf(area.width * 0.31F)));
    rect_cut_right(&area, 18);
    for (Card card = 0; card < CARD_COLOUR; card++) {
        curve_card_show(studio, rect_column(area, card, CARD_COLOUR, 18), card);
    }
}

static void show(Editor *editor, Rect area, Rect bar)
{
    Studio *studio = editor->own;
    Ui *ui = editor->ui;
    const Rect list = rect_cut_left(&area, LIST_WIDTH);
    const Rect side = rect_cut_right(&area, INSPECTOR_WIDTH);
    const Rect cards = rect_cut_bottom(&area, CARDS_HEIGHT);
    const Rect timeline = rect_cut_bottom(&area, TIMELINE_HEIGHT);
    show_tools(studio, bar);
    timeline_play(studio);

    studio->draft = *desk_emitter(&studio->desk);
    canvas_show(studio, area);
    timeline_show(studio, ui_panel(ui, timeline, rect_cut_top));
    (studio->picking_sprite ? sprite_picker_show
                            : inspector_show)(studio, ui_panel(ui, side, rect_cut_left));
    show_cards(studio, ui_panel(ui, cards, rect_cut_top));
    Error error;
    studio_report(studio, desk_store(&studio->desk, &studio->draft, &error), &error);

    /* Last, since it may choose another emitter than the draft's. */
    list_show(studio, ui_panel(ui, list, rect_cut_right));
}

const EditorType PARTICLE_EDITOR = {
    .title = "particle editor",
    .trial_folder = "fishing/effects",
    .kind = &EFFECT_DOCUMENTS,
    .menus = (const char *const[]){"Emitter", "Play", "View", NULL},
    .commands = PARTICLE_COMMANDS,
    .follow = follow,
    .show = show,
};
