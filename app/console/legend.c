#include "app/console/legend.h"

/* It stands at the left edge, where the reef is and no panel of a six-seat table. */
static const float LEFT = 14;
static const float WIDTH = 178;
static const float ROW = 25;

void legend_draw(const Legend *legend, const Fonts *fonts, DrawList *out)
{
    const float height = ROW * (LEGEND_COLUMNS * (LEGEND_KEYS + 1.4F) + 0.2F);
    Placement card = placed_at((Vec2){LEFT + WIDTH / 2, STAGE_HEIGHT / 2.0F});
    card.tint = colour_fade(COLOUR(0x020A24), 0.72F);
    draw_box(out, (Vec2){WIDTH, height}, card);

    const TextStyle title = {fonts->heavy, 19, COLOUR(0xFFDC4A), .align = ALIGN_LEFT};
    const TextStyle key = {fonts->heavy, 15, WHITE, .max_width = 62};
    const TextStyle meaning = {fonts->label, 19, COLOUR(0xBFE6FF), .align = ALIGN_LEFT};
    float y = card.at.y - height / 2 + ROW * 0.8F;
    for (int column = 0; column < LEGEND_COLUMNS; column++) {
        draw_text(out, legend->columns[column].title, (Pose){{LEFT + 12, y}, 0}, &title);
        for (int i = 0; i < LEGEND_KEYS; i++) {
            const LegendKey *entry = &legend->columns[column].keys[i];
            y += ROW;
            Placement cap = placed_at((Vec2){LEFT + 47, y});
            cap.tint = colour_fade(COLOUR(0x3C78C8), 0.55F);
            draw_box(out, (Vec2){70, ROW - 4}, cap);
            draw_text(out, entry->key, (Pose){cap.at, 0}, &key);
            draw_text(out, entry->meaning, (Pose){{LEFT + 92, y}, 0}, &meaning);
        }
        y += ROW * 1.4F;
    }
}
