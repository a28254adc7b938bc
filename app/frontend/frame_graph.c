#include "app/frontend/frame_graph.h"

#include "app/games/shared/game.h"

enum { BAR_WIDTH = 2, GRAPH_WIDTH = GRAPH_FRAMES * BAR_WIDTH, GRAPH_HEIGHT = 100, MARGIN = 12 };

static const float BUDGET_MS = 1000.0F / TICKS_PER_SECOND;

/* Where the bars begin: clear of the panels of every layout. */
static const Pose FOOT = {{200, 340}, 0};

void frame_graph_add_frame(FrameGraph *graph, Micros time)
{
    graph->times[graph->count++ % GRAPH_FRAMES] = time;
}

/* The budget is halfway up. */
static void draw_bar(size_t place, float milliseconds, DrawList *out)
{
    const float height = clamp(milliseconds / (2 * BUDGET_MS) * GRAPH_HEIGHT, 1, GRAPH_HEIGHT);
    decor_box(out, decor_shift(FOOT, ((float)place + 0.5F) * BAR_WIDTH, -height / 2),
              (Vec2){BAR_WIDTH, height}, milliseconds > BUDGET_MS ? DECOR_ALARM : COLOUR(0x70DCB4));
}

void frame_graph_draw(const FrameGraph *graph, const Decor *decor, DrawList *out)
{
    const uint32_t items = draw_list_count(out);
    const float words_height = 34;
    decor_box(out, decor_shift(FOOT, GRAPH_WIDTH / 2.0F, (words_height - GRAPH_HEIGHT) / 2),
              (Vec2){GRAPH_WIDTH + 2 * MARGIN, GRAPH_HEIGHT + words_height + 2 * MARGIN},
              colour_fade(DECOR_DEEP, 0.85F));
    const size_t count = graph->count < GRAPH_FRAMES ? (size_t)graph->count : GRAPH_FRAMES;
    float total = 0;
    float worst = 0;
    for (size_t age = 0; age < count; age++) {
        const float time = (float)graph->times[(graph->count - 1 - age) % GRAPH_FRAMES] / 1000;
        total += time;
        worst = fmaxf(worst, time);
        draw_bar(GRAPH_FRAMES - 1 - age, time, out);
    }
    decor_box(out, decor_shift(FOOT, GRAPH_WIDTH / 2.0F, -GRAPH_HEIGHT / 2.0F),
              (Vec2){GRAPH_WIDTH, 1}, DECOR_GOLD);
    TextStyle style = {decor->fonts->plain, 16, DECOR_GOLD, .align = ALIGN_LEFT};
    draw_text(out,
              words_fill(decor->words, "cabinet.overlay.budget", "%.1f", (double)BUDGET_MS).text,
              decor_shift(FOOT, 0, -GRAPH_HEIGHT / 2.0F - 12), &style);

    const Phrase words =
        words_fill(decor->words, "cabinet.overlay.figures", "%.1f\t%.1f\t%u",
                   count > 0 ? (double)(total / (float)count) : 0, (double)worst, items);
    style.size = 21;
    style.colour = WHITE;
    style.max_width = GRAPH_WIDTH;
    draw_text(out, words.text, decor_shift(FOOT, 0, words_height - MARGIN), &style);
}
