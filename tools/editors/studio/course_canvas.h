/* A ski course to paint on, in columns that run up the page as the slope does, with its line. */
#pragma once

#include "app/games/ski/rules.h"
#include "common/ui/ui.h"

/* What the cells are drawn with: the last good rules, and one of their levels. */
typedef struct CourseLooks {
    const SkiRules *rules;
    const SkiLevel *level;
} CourseLooks;

/* Zeroed, it has the first brush. */
typedef struct CourseCanvas {
    size_t brush;
    Vec2 painted_to; /* the pointer, in the stroke's last pass */
} CourseCanvas;

/* These two are true when they have changed the segment. */
bool course_canvas_show_tools(CourseCanvas *canvas, Ui *ui, CourseLooks looks, Segment *segment,
                              Rect bar);

/* It shows the line at that speed, and marks the cell that stops it, if one does. */
bool course_canvas_paint(CourseCanvas *canvas, Ui *ui, CourseLooks looks, Segment *segment,
                         uint32_t speed, Rect area);
