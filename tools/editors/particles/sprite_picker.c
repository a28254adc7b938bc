/* The pack's sprites as thumbnails, in the form's place, so that each is seen at work when
 * picked. */
#include <stdio.h>
#include <string.h>

#include "common/base/text.h"
#include "particles/lib/psi.h"
#include "tools/editors/particles/view.h"

enum { ACROSS = 4, TILE_HEIGHT = 76, CAPTION_HEIGHT = 18 };

static const char SPECKS[] = "specks/";

typedef struct TileGrid {
    Rect column;
    Rect row;
    unsigned used; /* of the row's places */
} TileGrid;

static void show_tile(EffectView *view, TileGrid *grid, const char *name, uint32_t frame)
{
    Ui *ui = view->editor->ui;
    Emitter *draft = &view->draft;
    if (grid->used++ % ACROSS == 0) {
        grid->row = rect_cut_top(&grid->column, TILE_HEIGHT);
    }
    Rect tile = rect_column(grid->row, (grid->used - 1) % ACROSS, ACROSS, 0);
    if (rect_overlap(tile, ui->clip).height == 0) {
        return;
    }
    char label[EFFECT_NAME_SIZE + 16];
    snprintf(label, sizeof label, frame == ALL_FRAMES ? "%s" : "%s %u", name, frame);
    const bool chosen =
        strcmp(name, draft->sprite_name) == 0 && (frame == ALL_FRAMES || frame == draft->frame);
    const UiTouch touch = ui_list_row(ui, tile, label, chosen);
    if (touch.pressed && !chosen) {
        text_copy(draft->sprite_name, sizeof draft->sprite_name, name);
        draft->frame = frame;
    }
    /* A double click picks and closes. */
    view->picking_sprite &= !(touch.pressed && touch.clicks > 1);
    ui_tip(ui, tile, label);

    const char *folder_end = strchr(label, '/');
    ui_text(ui, rect_inset(rect_cut_bottom(&tile, CAPTION_HEIGHT), 3, 0),
            folder_end ? folder_end + 1 : label,
            (UiTextStyle){UI_SMALL, chosen ? UI_TEXT_COLOUR : UI_DIM, ALIGN_CENTRE});
    tile = rect_inset(tile, 4, 3);
    ui_fill_rounded(ui, tile, 3, UI_DEEP);
    ui_picture(ui, rect_inset(tile, 3, 3),
               sprite_resolver_thumbnail(view_sprite(view, view->model.current, name), frame));
}

static void show_group(EffectView *view, Rect *column, bool specks)
{
    const Assets *assets = effect_game_sprites(view->preview, view->game, NULL);
    ui_heading(view->editor->ui, column,
               specks ? "Made for particles" : "The rest of the game's art");
    TileGrid grid = {.column = *column};
    for (size_t i = 0; assets && i < assets_count(assets); i++) {
        const Asset *asset = assets_at(assets, i);
        if (asset->kind != ASSET_SPRITE || !strcasestr(asset->name, view->sprite_search) ||
            (strncmp(asset->name, SPECKS, strlen(SPECKS)) == 0) != specks) {
            continue;
        }
        /* The cells are pictures in their own right, and no animation. */
        const bool cells = strcmp(asset->name, PSI_SPRITE) == 0;
        for (uint32_t frame = 0; frame < (cells ? asset->sprite.frame_count : 1); frame++) {
            show_tile(view, &grid, asset->name, cells ? frame : ALL_FRAMES);
        }
    }
    *column = grid.column;
}

void sprite_picker_show(EffectView *view, Rect area)
{
    Ui *ui = view->editor->ui;
    Rect head = rect_inset(rect_cut_top(&area, 44), UI_MARGIN, 9);
    if (ui_button(ui, rect_cut_right(&head, 64), (UiButtonStyle){"Done", .on = true}) ||
        ui_take_key(ui, "Escape") || ui_take_key(ui, "Return")) {
        view->picking_sprite = false;
    }
    rect_cut_right(&head, UI_GAP);
    ui_live_field(ui, head, "Find a sprite", view->sprite_search, sizeof view->sprite_search);
    rect_cut_left(&area, UI_MARGIN);
    Rect column = ui_begin_scroll(ui, &view->sprites, area);
    show_group(view, &column, true);
    show_group(view, &column, false);
    ui_end_scroll(ui, &view->sprites, column);
}
