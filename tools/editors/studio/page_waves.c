/* Who swims when: the timeline of waves, and the formations, bosses and bonus rounds. */
#include "app/preview/preview_view.h"
#include "tools/editors/studio/creature_edits.h"
#include "tools/editors/studio/form.h"
#include "tools/editors/studio/item_list.h"
#include "tools/editors/studio/pages.h"
#include "tools/editors/studio/show_view.h"
#include "tools/editors/studio/stage.h"
#include "tools/editors/studio/wave_stage.h"
#include "tools/editors/studio/wave_timeline.h"

enum { LEAST_TIMELINE_HEIGHT = 150 };

typedef enum Part { PART_TIMELINE, PART_FORMATIONS, PART_BOSSES, PART_ROUNDS, PART_COUNT } Part;

typedef struct WavesPage {
    unsigned part; /* a Part */
    WaveView waves;
    ShowView shows;
} WavesPage;

static void close_page(void *state)
{
    WavesPage *page = state;
    scene_reel_close(&page->waves.reel);
}

static void settle(WaveView *view, Studio *studio, const char *scene)
{
    if (!view->chosen.kind || !text_is(item_value(&studio->data, &view->chosen, "scene"), scene)) {
        view->chosen = WAVE_ITEM;
        wave_of_scene(studio, scene, 0, &view->chosen);
    }
}

static void show_form(WaveView *view, Studio *studio, Rect panel)
{
    Ui *ui = studio->ui;
    Item *wave = &view->chosen;
    Rect column = form_begin(ui, &view->form, panel);
    if (!wave->name[0]) {
        ui_paragraph(ui, &column,
                     "A wave is fish that swim a set path at a set time, on top of those that the "
                     "scene sends by itself.",
                     UI_DIM);
        ui_end_scroll(ui, &view->form, column);
        return;
    }
    item_show_head(studio, &column, wave);
    form_show_keys(studio, &column, wave, KEYS("species", "path"));
    if (ui_button(ui, form_row(studio, &column, "", "Its shape, its speed and its pauses."),
                  (UiButtonStyle){"Edit this path", ICON_RIGHT, .flat = true})) {
        Place place = {.line = 0};
        text_copy(place.name, sizeof place.name, item_value(&studio->data, wave, "path"));
        studio_go(studio, PAGE_PATHS, &place);
    }
    form_show_keys(studio, &column, wave, KEYS("mirror", "pace"));
    ui_heading(ui, &column, "How many");
    form_show_keys(studio, &column, wave, KEYS("count", "gap", "abreast", "apart"));
    ui_heading(ui, &column, "When");
    form_show_rest(studio, &column, wave,
                   KEYS("species", "path", "mirror", "pace", "count", "gap", "abreast", "apart"));
    ui_end_scroll(ui, &view->form, column);
}

static void show_timeline(WaveView *view, Studio *studio, Preview *preview, Rect area, Rect bar)
{
    Ui *ui = studio->ui;
    Error error;
    settle(view, studio, preview_rules(preview)->scenes[preview_scene(preview)].name);
    if (ui_button(ui, rect_cut_left(&bar, 120),
                  (UiButtonStyle){"Add a wave", ICON_ADD,
                                  .tip = "At this moment, on a path that is there already"})) {
        studio_report(studio, wave_add(studio, preview, view->tick, NULL, &view->chosen, &error),
                      &error);
    }
    rect_cut_left(&bar, 16);
    ui_tick_box(ui, rect_cut_left(&bar, 190), "With the scene's own fish", &view->with_cast);
    wave_stage_follow(view, ui, preview);
    const Rect form = rect_cut_right(&area, FORM_WIDTH);
    const Rect timeline =
        rect_cut_bottom(&area, fmaxf(LEAST_TIMELINE_HEIGHT, roundf(area.height * 0.27F)));
    wave_timeline_show(view, studio, preview, timeline);
    wave_stage_show(view, studio, preview, area);
    show_form(view, studio, form);
}

static void show(Studio *studio, void *state, Rect area)
{
    static const char *const PARTS[PART_COUNT] = {"Timeline", "Formations", "Bosses",
                                                  "Bonus rounds"};
    WavesPage *page = state;
    Preview *preview = studio_preview(studio, area);
    if (!preview) {
        return;
    }
    Rect bar = stage_cut_bar(studio->ui, &area);
    ui_segments(studio->ui, rect_cut_left(&bar, 440), PARTS, PART_COUNT, &page->part);
    rect_cut_left(&bar, 24);
    preview_view_show_choices(preview, studio->ui, &bar);
    if (page->part == PART_TIMELINE) {
        show_timeline(&page->waves, studio, preview, area, bar);
    } else if (page->part == PART_FORMATIONS) {
        show_view_formations(&page->shows, studio, preview, area);
    } else if (!data_allows(&studio->data, BOSS_ITEM.group, item_schema(&BOSS_ITEM)->since)) {
        ui_text(studio->ui, area,
                "Your base plays by the rules of release 0.1.0, which have no boss fights or bonus "
                "rounds.",
                (UiTextStyle){UI_PLAIN, UI_DIM, ALIGN_CENTRE});
    } else if (page->part == PART_BOSSES) {
        show_view_bosses(&page->shows, studio, preview, area);
    } else {
        show_view_rounds(&page->shows, studio, preview, area);
    }
}

const PageType WAVES_PAGE = {"Waves", sizeof(WavesPage), close_page, .show = show};
