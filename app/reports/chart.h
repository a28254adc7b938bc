/* A bar chart as SVG within a page, which styles it. */
#pragma once

#include "common/base/buffer.h"

typedef struct ChartLabel {
    char text[24]; /* markup */
} ChartLabel;

typedef struct Chart {
    const int64_t *values;
    const ChartLabel *labels;
    size_t count;
    size_t label_every; /* counted back from the last bar */
    int width;
} Chart;

void chart_write(Buffer *out, const Chart *chart);
