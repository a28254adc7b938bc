/* The particle editor's window: the state that its parts share, and those parts. */
#pragma once

#include "app/preview/preview.h"
#include "common/ui/viewport.h"
#include "particles/lib/write.h"
#include "tools/editors/particles/colour_picker.h"
#include "tools/editors/particles/desk.h"
#include "tools/editors/particles/player.h"
#include "tools/editors/particles/wardrobe.h"
#include "tools/editors/shared/editor.h"

#define GUIDE_COLOUR COLOUR(0xFFE15A)

enum { GRAB_POINTS = 8, PACE_COUNT = 3 };

typedef enum Card { CARD_GROWTH, CARD_ALPHA, CARD_TWIST, CARD_COLOUR, CARD_COUNT } Card;

typedef enum Toggle {
    TOGGLE_PAUSE,
    TOGGLE_REPEAT,
    TOGGLE_CIRCLE,
    TOGGLE_GUIDES,
    TOGGLE_BOUNDS,
    TOGGLE_SEATS,
    TOGGLE_COUNT
} Toggle;

typedef struct Studio {
    Editor *editor;
    Desk desk;
    Preview *preview;
    Wardrobe *wardrobe;

    /* The chosen emitter, which the widgets change during a pass and which is then stored. */
    Emitter draft;

    Player player;
    Survey survey;
    bool ambient; /* the effect is that of a scene, and lies beneath the fish and the seats */
    const Document *played; /* these three say what the player was given */
    uint64_t played_revision;
    uint32_t played_muted;
    unsigned pace; /* 0 for full speed, and slower from there */
    double owed;   /* seconds that the player is behind */
    Micros ticked_at;

    Viewport viewport;
    bool toggles[TOGGLE_COUNT];
    float shade; /* of the scene, in percent */
    Vec2 grip;   /* from the pointer to the emitter that it carries */

    uint32_t keys[CARD_COUNT]; /* the chosen key of each */
    float tops[CARD_COUNT];    /* of each curve's plot, which holds still during a drag */
    bool carrying_key;
    Hsv hsv;

    bool picking_sprite;
    char sprite_search[EFFECT_NAME_SIZE];
    char search[EFFECT_NAME_SIZE];
    const Document *revealed;
    UiScroll list;
    UiScroll emitters;
    uint32_t revealed_emitter;
    UiScroll inspector;
    UiScroll sprites;
} Studio;

extern const EditorType PARTICLE_EDITOR;
extern const Command PARTICLE_COMMANDS[];

/* Both must outlast it. Give the studio to the editor as its `own`. */
Studio *studio_new(Preview *preview, Wardrobe *wardrobe);
void studio_free(Studio *studio);

/* Shows the error in the status bar unless `done`. */
void studio_report(Studio *studio, bool done, const Error *error);

/* A field in the file's units, to thousandths: a preset has more digits than anyone can read. */
float studio_shown_number(const Key *key, float field);

/* NULL if there is none of that name. */
const Sprite *studio_sprite(Studio *studio, const Sheet *sheet, const char *name);

/* Fits the view to the effect, or to the stage. */
void studio_frame(Studio *studio, bool whole_stage);

void studio_replay(Studio *studio);

void canvas_show(Studio *studio, Rect area);
void list_show(Studio *studio, Rect area);
void inspector_show(Studio *studio, Rect area);
void sprite_picker_show(Studio *studio, Rect area);

/* Moves the particles, before the canvas draws them. */
void timeline_play(Studio *studio);
void timeline_show(Studio *studio, Rect area);

void curve_card_show(Studio *studio, Rect area, Card card);
void colour_card_show(Studio *studio, Rect area);

/* What the two kinds of card share. `count` curves have their keys at the same times. */
typedef struct CardCurves {
    Card card;
    Curve *curves;
    size_t count;
} CardCurves;

/* Cuts the title and the variation off the top of `*area`. */
void card_show_title(Ui *ui, Rect *area, const char *title, const char *tip, float *variation);

/* Adds, removes and carries keys in time. `pointed` is the key under the pointer, or beyond the
 * last. True while one is being carried. */
bool card_touch_keys(Studio *studio, CardCurves keys, Rect plot, uint32_t pointed);

/* Cuts the chosen key's time off the left of `*row`. */
void card_show_time(Studio *studio, CardCurves keys, Rect *row);
