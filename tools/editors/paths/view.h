/* The path editor's window: the state that its parts share, and those parts. */
#pragma once

#include "tools/editors/paths/edits.h"
#include "tools/editors/paths/picture.h"
#include "tools/editors/shared/commands.h"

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
    CurveSpot spot;
} Drag;

typedef struct PenState {
    enum {
        PEN_UP,
        PEN_ONE_NODE,
        PEN_DRAWING
    } state; /* when drawing, it extends the current path */
    PathNode first;
    bool rounding; /* a click makes a smooth node, not a corner */
} PenState;

typedef struct PathView {
    Editor *editor;
    PathModel model;
    Preview *preview;
    Viewport viewport;
    Tool tool;
    Drag drag;
    PenState pen;
    bool snapping;
    bool showing_heat;
    bool hiding_others;

    HeatPicture heat;
    uint64_t heat_changes; /* the model's, when it was made */

    uint32_t species;
    bool species_chosen; /* by the user; until then it suits the path */
    bool paused;
    float time;
    Micros ticked_at;
    uint32_t followed_rules; /* the preview's revision */
    uint64_t sent_changes;   /* the model's, when the fish set out; 0 to send them again */

    char search[PATH_NAME_SIZE];
    UiScroll list;
    const Path *revealed;
    UiScroll inspector;
    float degrees; /* that its buttons turn and scale by */
    float percent;
} PathView;

extern const EditorType PATH_EDITOR;
extern const EditorCommand PATH_COMMANDS[];

/* `preview` must outlast it. Give the view to the editor as its `own`. */
PathView *path_view_new(Preview *preview);
void path_view_free(PathView *view);

/* Shows the error in the status bar unless `done`. */
void path_view_report(PathView *view, bool done, const Error *error);
void view_store(PathView *view);

/* Whether commands work on the picked nodes, and not on whole paths. */
bool view_on_nodes(const PathView *view);

void view_use_tool(PathView *view, Tool tool);

/* The pointer on the stage. Snapped, it is on the grid or else on a whole pixel. */
Vec2 view_pointer(const PathView *view);
Vec2 view_snap(const PathView *view, Vec2 point);

void export_svg(Editor *editor, int unused);
void export_numeric(Editor *editor, int unused);

/* Each tool answers the pointer, and later draws what is its own over the paths. */
void select_tool_touch(PathView *view, UiTouch touch);
void select_tool_draw(PathView *view);
void node_tool_touch(PathView *view, UiTouch touch);
void node_tool_draw(PathView *view);
void pen_tool_touch(PathView *view, UiTouch touch);
void pen_tool_draw(PathView *view);

/* The open path that passes under the pointer, a selected one first. */
PathCursor canvas_path_under(const PathView *view);

/* Where the drag's anchor now belongs: snapped, and with Ctrl, level or plumb. */
Vec2 canvas_drag_target(const PathView *view);

void path_canvas_show(PathView *view, Rect area);
void path_list_show(PathView *view, Rect area);
void path_inspector_show(PathView *view, Rect area);
void guidance_show_advice(Ui *ui, PathCursor cursor, Rect *column);
void guidance_show_welcome(Ui *ui, Rect *column);

/* Moves the preview's fish, before the canvas draws them. */
void timeline_swim(PathView *view);
void path_timeline_show(PathView *view, Rect area);
