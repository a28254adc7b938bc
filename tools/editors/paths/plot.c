#include "tools/editors/paths/plot.h"

#include <stdio.h>
#include <stdlib.h>

#include "common/base/memory.h"
#include "common/gfx/raster/raster.h"
#include "common/ui/pass.h"
#include "tools/editors/paths/picture.h"

/* With more paths than this, names would hide the picture. */
enum { PLOT_WIDTH = 1920, PLOT_HEIGHT = 1240, ROOM_ROUND_STAGE = 300, NAMED_LIMIT = 12 };

typedef struct PathPlot {
    const PathSet *sets;
    size_t set_count;
    size_t path_count;
    Preview *preview;
    HeatPicture *heat; /* or NULL */
} PathPlot;

static void gather_heat(PathPlot *plot)
{
    plot->heat = memory_new(1, sizeof *plot->heat);
    plot->heat->seat_count = preview_seats(plot->preview);
    for (const PathSet *set = plot->sets; set < plot->sets + plot->set_count; set++) {
        for (const Path *path = set->paths; path < set->paths + set->count; path++) {
            BakedPath baked = path_bake(path);
            PathTrack track;
            track_make(&track, &baked);
            heat_add(&plot->heat->heat, &track, path->weight, plot->heat->seat_count);
            path_free_baked(&baked);
        }
    }
    heat_blur(&plot->heat->heat);
    heat_picture_paint(plot->heat);
}

static void draw_path(Ui *ui, const Viewport *viewport, const Path *path, bool few)
{
    const Colour colour = colour_fade(WHITE, few ? 1 : 0.3F);
    BakedPath baked = path_bake(path);
    if (few) {
        picture_path(ui, viewport, path, 4.5F, colour_fade(UI_DEEP, 0.7F));
    }
    picture_path(ui, viewport, path, few ? 2 : 1, colour);
    picture_arrow(ui, viewport, path_pose_at(&baked, baked.length), few ? 14 : 8, colour);
    if (few) {
        const Vec2 at = path_pose_at(&baked, baked.length / 3).at;
        picture_tag(ui, viewport_to_window(viewport, at), path->name, UI_PLAIN, WHITE);
    }
    path_free_baked(&baked);
}

static void describe(void *context, Ui *ui)
{
    const PathPlot *plot = context;
    Viewport viewport = {.area = ui->window};
    viewport_fit(&viewport, rect_inset(STAGE_RECT, -ROOM_ROUND_STAGE, -ROOM_ROUND_STAGE));
    picture_stage(ui, &viewport, plot->preview, plot->heat);
    for (const PathSet *set = plot->sets; set < plot->sets + plot->set_count; set++) {
        for (const Path *path = set->paths; path < set->paths + set->count; path++) {
            draw_path(ui, &viewport, path, plot->path_count <= NAMED_LIMIT);
        }
    }
    if (plot->heat) {
        picture_shares(ui, &viewport, plot->heat);
    }
}

bool plot_paths(Image *image, const PathSet *sets, size_t set_count, Preview *preview, bool heat,
                Error *error)
{
    Ui *ui = ui_new(1, error);
    if (!ui) {
        return false;
    }
    PathPlot plot = {sets, set_count, .preview = preview};
    for (size_t i = 0; i < set_count; i++) {
        plot.path_count += sets[i].count;
    }
    if (heat) {
        gather_heat(&plot);
    }
    ui->window = (Rect){0, 0, PLOT_WIDTH, PLOT_HEIGHT};
    ui_run(ui, (UiEvent){0}, describe, &plot);
    *image = raster_picture(ui->list, PLOT_WIDTH, PLOT_HEIGHT);
    if (plot.heat) {
        heat_picture_free(plot.heat);
        free(plot.heat);
    }
    ui_free(ui);
    return true;
}
