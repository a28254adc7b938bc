/* The particle editor's window: the state that its parts share, and those parts. */
#pragma once

#include "app/preview/preview.h"
#include "common/ui/viewport.h"
#include "particles/lib/write.h"
#include "tools/editors/particles/effect_game.h"
#include "tools/editors/particles/model.h"
#include "tools/editors/particles/player.h"
#include "tools/editors/particles/sprite_resolver.h"
#include "tools/editors/shared/colour_picker.h"
#include "tools/editors/shared/commands.h"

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

typedef struct EffectView {
    Editor *editor;
    EffectModel model;
    Preview *preview;
    SpriteResolver *resolver;
    const GameType *chosen_game; /* for the effects whose folder names none; its owner may set it */
    const GameType *game;        /* of the current effect */

    /* The chosen emitter, which the widgets change during a pass and which is then stored. */
    Emitter draft;

    EffectPlayer player;
    EffectStats stats;
    bool ambient; /* the effect is that of a scene, and lies beneath the fish and the seats */
    const Document *played; /* these say what the player was given */
    uint64_t played_revision;
    uint32_t played_muted;
    uint32_t played_sprites; /* the revision of the preview */
    unsigned pace;           /* 0 for full speed, and slower from there */
    double owed;             /* seconds that the player is behind */
    Micros ticked_at;

    Viewport viewport;
    bool toggles[TOGGLE_COUNT];
    float shade; /* of the scene, in percent */
    Vec2 grip;   /* from the pointer to the emitter that it carries */

    uint32_t keys[CARD_COUNT]; /* the chosen key of each */
    float tops[CARD_COUNT];    /* of each curve's plot, which holds still during a drag */
    bool dragging_key;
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
} EffectView;

extern const EditorType PARTICLE_EDITOR;
extern const EditorCommand PARTICLE_COMMANDS[];

/* Both must outlast it. Give the view to the editor as its `own`. */
EffectView *effect_view_new(Preview *preview, SpriteResolver *resolver);
void effect_view_free(EffectView *view);

/* Shows the error in the status bar unless `done`. */
void effect_view_report(EffectView *view, bool done, const Error *error);

/* A field in the file's units, to thousandths: a preset has more digits than anyone can read. */
float view_shown_number(const EmitterKey *key, float field);

/* NULL if there is none of that name. */
const Sprite *view_sprite(EffectView *view, const EffectFile *file, const char *name);

/* Fits the view to the effect, or to the stage. */
void view_frame(EffectView *view, bool whole_stage);

void view_replay(EffectView *view);

void effect_canvas_show(EffectView *view, Rect area);
void effect_list_show(EffectView *view, Rect area);
void effect_inspector_show(EffectView *view, Rect area);
void sprite_picker_show(EffectView *view, Rect area);

/* Moves the particles, before the canvas draws them. */
void timeline_play(EffectView *view);
void effect_timeline_show(EffectView *view, Rect area);

void curve_card_show(EffectView *view, Rect area, Card card);
void colour_card_show(EffectView *view, Rect area);

/* What the two kinds of card share. `count` curves have their keys at the same times. */
typedef struct CardCurves {
    Card card;
    Curve *curves;
    size_t count;
} CardCurves;

/* Cuts the title and the variation off the top of `*area`. */
void card_show_title(Ui *ui, Rect *area, const char *title, const char *tip, float *variation);

/* Adds, removes and carries keys in time. `pointed` is the key under the pointer, or beyond the
 * last. True while one is being dragged. */
bool card_touch_keys(EffectView *view, CardCurves keys, Rect plot, uint32_t pointed);

/* Cuts the chosen key's time off the left of `*row`. */
void card_show_time(EffectView *view, CardCurves keys, Rect *row);

/* The colour of an emitter's three channels at that time. */
Colour gradient_at(const Curve *channels, float time);
