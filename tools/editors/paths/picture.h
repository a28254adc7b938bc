/* Paths and their heat over the stage, as both the editor and `plot` draw them. */
#pragma once

#include "app/preview/preview_view.h"
#include "common/ui/paint.h"
#include "tools/editors/paths/model.h"

/* A heat map, ready to draw. Start it zeroed. */
typedef struct HeatPicture {
    Heat heat;
    uint8_t seat_count;
    Texture texture;
    Frame frame;
} HeatPicture;

/* Call it after filling `heat` and `seat_count`. */
void heat_picture_paint(HeatPicture *picture);
void heat_picture_free(HeatPicture *picture);

/* The seabed, the heat unless that is NULL, and the seats. */
void picture_stage(Ui *ui, const Viewport *viewport, Preview *preview, const HeatPicture *heat);

/* Whether the seat's share is near enough to an even one. */
bool heat_is_fair(const HeatPicture *heat, uint8_t seat);

/* Each seat's share of the fish, and the key to the colours. */
void picture_shares(Ui *ui, const Viewport *viewport, const HeatPicture *heat);

void picture_path(Ui *ui, const Viewport *viewport, const Path *path, float width, Colour colour);

/* An arrowhead whose tip is at `pose`, which is on the stage. */
void picture_arrow(Ui *ui, const Viewport *viewport, Pose pose, float size, Colour colour);

/* Words on a dark ground, centred on a point of the window. */
void picture_tag(Ui *ui, Vec2 at, const char *text, UiFace face, Colour colour);
