#include "common/ui/icon.h"

#include <stdlib.h>
#include <string.h>

#include "common/ui/paint.h"

enum { GRID = 16 };

static const float STROKE = 1.4F;

static Vec2 read_point(char **cursor, Rect grid)
{
    const float x = strtof(*cursor, cursor);
    return (Vec2){grid.x + x, grid.y + strtof(*cursor, cursor)};
}

void ui_icon(Ui *ui, Rect rect, const char *icon, Colour colour)
{
    const Rect grid = rect_round(rect_centre(rect), GRID, GRID);
    for (char *cursor = (char *)icon; *cursor; cursor += strspn(cursor, "; ")) {
        const bool dot = *cursor == 'o';
        cursor += dot;
        Vec2 from = read_point(&cursor, grid);
        ui_disc(ui, from, dot ? strtof(cursor, &cursor) : STROKE / 2, colour);
        while (*cursor == ' ') {
            const Vec2 to = read_point(&cursor, grid);
            ui_line(ui, from, to, STROKE, colour);
            ui_disc(ui, to, STROKE / 2, colour);
            from = to;
        }
    }
}
