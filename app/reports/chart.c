#include "app/reports/chart.h"

#include <inttypes.h>

enum {
    LEFT = 46,
    RIGHT = 14,
    TOP = 18,
    FLOOR = 168,
    HEIGHT = 190,
    MOST_LINES = 4,
    WIDEST_BAR = 60
};

/* The least of 1, 2, 5, 10, 20… that reaches `highest` in MOST_LINES steps. */
static int64_t step_for(int64_t highest)
{
    static const int64_t rounds[] = {1, 2, 5};
    int64_t power = 1;
    for (size_t i = 0; power < INT64_MAX / 1000; i++) {
        if (rounds[i % 3] * power * MOST_LINES >= highest) {
            return rounds[i % 3] * power;
        }
        power *= i % 3 == 2 ? 10 : 1;
    }
    return highest;
}

static void write_bar(Buffer *out, const Chart *chart, size_t index, double scale, bool is_peak)
{
    const int64_t value = chart->values[index];
    const char *label = chart->labels[index].text;
    const double pitch = (chart->width - LEFT - RIGHT) / (double)chart->count;
    const double middle = LEFT + pitch * ((double)index + 0.5);
    const double height = (double)value * scale;
    const double width = pitch * 0.74 < WIDEST_BAR ? pitch * 0.74 : WIDEST_BAR;
    buffer_print(out,
                 "<rect%s x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\" rx=\"2\">"
                 "<title>%s: %" PRId64 "</title></rect>\n",
                 is_peak ? " class=\"peak\"" : "", middle - width / 2, FLOOR - height, width,
                 height, label, value);
    if (is_peak) {
        buffer_print(out, "<text class=\"top\" x=\"%.1f\" y=\"%.1f\">%" PRId64 "</text>\n", middle,
                     FLOOR - height - 5, value);
    }
    /* Counted from the end, so that the newest bar always has its label. */
    if ((chart->count - 1 - index) % chart->label_every == 0) {
        buffer_print(out, "<text x=\"%.1f\" y=\"%d\">%s</text>\n", middle, HEIGHT - 5, label);
    }
}

void chart_write(Buffer *out, const Chart *chart)
{
    size_t peak = 0;
    for (size_t i = 0; i < chart->count; i++) {
        peak = chart->values[i] > chart->values[peak] ? i : peak;
    }
    const int64_t highest = chart->values[peak];
    const int64_t step = step_for(highest);
    const int64_t lines = highest > 0 ? (highest - 1) / step + 1 : 1;
    const double scale = (FLOOR - TOP) / ((double)lines * (double)step);
    buffer_print(out, "<svg viewBox=\"0 0 %d %d\" role=\"img\">\n", chart->width, HEIGHT);
    for (int64_t line = 0; line <= lines; line++) {
        const double y = FLOOR - (double)(line * step) * scale;
        buffer_print(out,
                     "<path d=\"M%d %.1fH%d\"/><text class=\"axis\" x=\"%d\" y=\"%.1f\">%" PRId64
                     "</text>\n",
                     LEFT, y, chart->width - RIGHT, LEFT - 7, y + 4, line * step);
    }
    for (size_t i = 0; i < chart->count; i++) {
        write_bar(out, chart, i, scale, i == peak && highest > 0);
    }
    buffer_print(out, "</svg>\n");
}
