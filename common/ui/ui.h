/* An immediate-mode interface: input in, a draw list out.
 *
 * A program describes its whole window in one function, its *pass*, in which each widget is drawn
 * and answers the pass's one event. ui_run() makes a pass for each event, and the window makes one
 * more with none, to be shown. So no event is lost or seen twice, and the picture is never behind.
 * It needs no window: tests give it events directly. */
#pragma once

#include "common/base/buffer.h"
#include "common/base/clock.h"
#include "common/gfx/draw_list.h"
#include "common/gfx/typeface.h"
#include "common/ui/rect.h"

enum { UI_TEXT_SIZE = 1024, UI_DISC_LIMIT = 64 };
enum { UI_SHIFT = 1, UI_CTRL = 2, UI_ALT = 4, UI_SPACE = 8 };

typedef enum UiEventKind {
    UI_NOTHING, /* but the pointer may have moved */
    UI_PRESS,
    UI_RELEASE,
    UI_WHEEL,
    UI_KEY,
    UI_TEXT, /* typed or pasted */
    UI_DROP,
    UI_CLOSE,
    UI_LEAVE_FIELD, /* made by ui_run(), before an event that the field being typed in won't take */
} UiEventKind;

typedef enum UiButton { UI_LEFT, UI_MIDDLE, UI_RIGHT } UiButton;

typedef struct UiEvent {
    UiEventKind kind;
    UiButton button;
    unsigned clicks; /* 2 for the second press of a double click */
    Vec2 wheel;      /* notches; +y is away from the user */
    /* What was typed; the dropped file; or the key as it is shown, such as "Ctrl+Shift+Z". */
    const char *text;
} UiEvent;

typedef enum UiCursor {
    UI_ARROW,
    UI_BEAM,
    UI_CROSS,
    UI_MOVE,
    UI_SIDEWAYS,
    UI_CURSOR_COUNT
} UiCursor;
typedef enum UiFace { UI_PLAIN, UI_BOLD, UI_SMALL, UI_FACE_COUNT } UiFace;

/* Names a widget from pass to pass. Never 0. */
typedef uint64_t UiId;

/* The one field that is being typed in. */
typedef struct UiTyping {
    UiId id;
    bool shown; /* in this pass */
    Rect place;
    char text[UI_TEXT_SIZE];
    char first[UI_TEXT_SIZE]; /* the text that it began with */
    size_t caret;
    size_t anchor; /* the selection's other end */
    float scroll;
    UiId wanted; /* a field that takes over when it is next shown */
    bool wants_next;
    UiId previous; /* the last field before this one in the pass */
} UiTyping;

typedef struct UiNotice {
    char text[sizeof(Error)];
    bool warning;
    Micros since;
} UiNotice;

typedef struct Ui {
    /* Set by the window before a pass. Lengths are points, each of `scale` pixels. */
    Rect window;
    Vec2 pointer;
    unsigned modifiers;
    Micros now;

    /* For the window, after a pass. */
    DrawList *list;
    UiCursor cursor;
    bool animating; /* wants another pass soon, even with no event */
    Buffer copied;  /* for the clipboard */

    UiEvent event;  /* UI_NOTHING once something has taken it */
    bool blocked;   /* set it while describing what lies under a dialogue */
    uint64_t scope; /* set it to tell apart widgets of one name, such as in a list's rows */
    UiNotice notice;

    /* If set, it is told each text and tip that shows, with its place: to find a widget by name. */
    void (*reader)(void *context, const char *text, Rect place);
    void *reader_context;

    /* The rest is the widgets' own. */
    float scale;
    Rect clip;
    UiId held;
    UiButton held_button;
    Vec2 held_from;
    float held_value;
    bool held_far; /* it has been dragged, so its release is no click */
    UiId popup;
    bool popup_shown;
    bool popup_in_bar;
    float popup_scroll;
    UiTyping typing;
    char tip[256];
    Vec2 rested_at;
    Micros rested_since;
    DrawList *base;
    DrawList *overlay; /* menus and tips, which go over all else */
    Typeface *faces[UI_FACE_COUNT];
    Texture shapes;
    Frame discs[UI_DISC_LIMIT + 1]; /* by their diameter in pixels */
} Ui;

UiId ui_id(const Ui *ui, const char *name);

typedef struct UiTouch {
    bool hovered;
    bool pressed; /* in this pass */
    bool held;    /* from the press up to and including the release, wherever the pointer is */
    bool released;
    bool clicked;    /* released where it was pressed */
    unsigned clicks; /* with `pressed` */
    Vec2 moved;      /* since the press */
} UiTouch;

/* What the left button, or any other, does to a widget. */
UiTouch ui_touch(Ui *ui, UiId id, Rect rect);
UiTouch ui_touch_with(Ui *ui, UiId id, Rect rect, UiButton button);

/* Whether the pointer is over `rect`, with no menu or dialogue between and nothing being
 * dragged. */
bool ui_hovers(const Ui *ui, Rect rect);

/* Takes the event if it is that key, such as "Ctrl+S", and no field, menu or dialogue wants it. */
bool ui_take_key(Ui *ui, const char *key);

/* Whether the event is that key, whoever wants it. */
bool ui_key_is(const Ui *ui, const char *key);

static inline void ui_take_event(Ui *ui)
{
    ui->event = (UiEvent){0};
}

/* Shows `text` if the pointer rests on `rect`. NULL is allowed. */
void ui_tip(Ui *ui, Rect rect, const char *text);

/* For whatever shows `text` in `rect`. */
void ui_read_out(const Ui *ui, Rect rect, const char *text);

/* Leaves a line for the status bar. */
void ui_tell(Ui *ui, const char *format, ...) PRINTF_LIKE(2);
void ui_warn(Ui *ui, const char *format, ...) PRINTF_LIKE(2);
