/* The path editor's window: the state that its parts share, and those parts. */
#pragma once

#include "tools/editors/paths/edits.h"
#include "tools/editors/paths/picture.h"
#include "tools/editors/shared/editor.h"

enum { GRID_STEP = 20, ROOM_ROUND_STAGE = 280, GRAB_POINTS = 7 };

typedef enum Tool { TOOL_SELECT, TOOL_NODE, TOOL_PEN } Tool;

typedef enum Grip {
    GRIP_NONE,
    GRIP_BOX,
    GRIP_PATHS,
    GRIP_SCALE,
    GRIP_TURN,
    GRIP_NODES,
    GRIP_HANDLE,
    GRIP_CURVE,
    GRIP_PEN,
} Grip;

/* What the pointer has hold of, or would take hold of. */
typedef struct Drag {
    Grip grip;
    bool moved;  /* far enough to be no click */
    Vec2 from;   /* where it was pressed */
    Vec2 anchor; /* the point that is being carried, as it was */
    Vec2 pivot;
    size_t node;
    Handle handle;
    Spot spot;
} Drag;

typedef struct Pen {
    enum {
        PEN_UP,
        PEN_ONE_NODE,
        PEN_DRAWING
    } state; /* when drawing, it extends the current path */
    PathNode first;
    bool rounding; /* a click makes a smooth node, not a corner */
} Pen;

typedef struct Studio {
    Editor *editor;
    Desk desk;
    Preview *preview;
    Viewport viewport;
    Tool tool;
    Drag drag;
    Pen pen;
    bool snapping;
    bool showing_heat;
    bool hiding_others;

    HeatPicture heat;
    uint64_t heat_changes; /* the desk's, when it was made */

    uint32_t species;
    bool species_chosen; /* by the user; until then it suits the path */
    bool paused;
    float time;
    Micros ticked_at;
    uint64_t sent_changes; /* the desk's, when the fish set out; 0 to send them again */

    char search[PATH_NAME_SIZE];
    UiScroll list;
    const Path *revealed;
    UiScroll inspector;
    float degrees; /* that its buttons turn and scale by */
    float percent;
} Studio;

extern const EditorType PATH_EDITOR;
extern const Command PATH_COMMANDS[];

/* `preview` must outlast it. Give the studio to the editor as its `own`. */
Studio *studio_new(Preview *preview);
void studio_free(Studio *studio);

/* Shows the error in the status bar unless `done`. */
void studio_report(Studio *studio, bool done, const Error *error);
void studio_store(Studio *studio);

/* Whether commands work on the picked nodes, and not on whole paths. */
bool studio_on_nodes(const Studio *studio);

void studio_use_tool(Studio *studio, Tool tool);

/* The pointer on the stage. Snapped, it is on the grid or else on a whole pixel. */
Vec2 studio_pointer(const Studio *studio);
Vec2 studio_snap(const Studio *studio, Vec2 point);

void export_svg(Editor *editor, int unused);
void export_numeric(Editor *editor, int unused);

/* Each tool answers the pointer, and later draws what is its own over the paths. */
void select_tool_touch(Studio *studio, UiTouch touch);
void select_tool_draw(Studio *studio);
void node_tool_touch(Studio *studio, UiTouch touch);
void node_tool_draw(Studio *studio);
void pen_tool_touch(Studio *studio, UiTouch touch);
void pen_tool_draw(Studio *studio);

/* The open path that passes under the pointer, a selected one first. */
Walk canvas_path_under(const Studio *studio);

/* Where the drag's anchor now belongs: snapped, and with Ctrl, level or plumb. */
Vec2 canvas_carry(const Studio *studio);

void canvas_show(Studio *studio, Rect area);
void list_show(Studio *studio, Rect area);
void inspector_show(Studio *studio, Rect area);
void guidance_show_advice(Ui *ui, Walk walk, Rect *column);
void guidance_show_welcome(Ui *ui, Rect *column);

/* Moves the preview's fish, before the canvas draws them. */
void timeline_swim(Studio *studio);
void timeline_show(Studio *studio, Rect area);
