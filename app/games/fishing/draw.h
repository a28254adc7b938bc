/* The layers of the picture, from the bottom up. Drawing changes nothing. */
#pragma once

#include "app/games/fishing/presentation.h"
#include "app/games/shared/transform.h"

/* The fish and their shadows, from the lowest swimmers up. */
void draw_fish(const FishingWorld *world, const FishingPresentation *presentation, DrawList *out);

/* Caught fish as they die, and the light round them. */
void draw_catches(const FishingWorld *world, const FishingPresentation *presentation,
                  DrawList *out);

/* Nets, bullets, bolts and the marks of lock-on. */
void draw_shots(const FishingWorld *world, const FishingPresentation *presentation, DrawList *out);

/* The weapons that seats have won. */
void draw_held(const FishingWorld *world, const FishingPresentation *presentation, DrawList *out);

/* The gloom under a boss's entrance and defeat. */
void draw_gloom(const FishingWorld *world, DrawList *out);

/* Weak points, a shield, and the ink and stars at the seats that a boss has struck. */
void draw_attacks(const FishingWorld *world, const FishingPresentation *presentation,
                  DrawList *out);

/* Each seat's panel and cannon. */
void draw_panels(const FishingWorld *world, const FishingPresentation *presentation, DrawList *out);

/* The coins and the points of each catch. */
void draw_prizes(const FishingWorld *world, const FishingPresentation *presentation, DrawList *out);

/* Each seat's mark and sights, and its near misses. */
void draw_marks(const FishingWorld *world, const FishingPresentation *presentation, DrawList *out);

/* Each seat's mission, multiplier and big win. */
void draw_goals(const FishingWorld *world, const FishingPresentation *presentation, DrawList *out);

/* What each seat should do next. */
void draw_prompts(const FishingWorld *world, const FishingPresentation *presentation,
                  DrawList *out);

/* A boss's warning, health and news. */
void draw_fight(const FishingWorld *world, const FishingPresentation *presentation, DrawList *out);

void draw_victory(const FishingWorld *world, const FishingPresentation *presentation,
                  DrawList *out);

void draw_rounds(const FishingWorld *world, const FishingPresentation *presentation, DrawList *out);

/* While nobody plays: the title, how to play, what each fish is worth, and the high scores. */
void draw_attract(const FishingWorld *world, const FishingPresentation *presentation,
                  DrawList *out);

/* The grid, and each fish's circles and path. */
void draw_debug(const FishingWorld *world, const FishingPresentation *presentation, DrawList *out);

/* From a long side to the signs that face it. */
enum { SIGN_DISTANCE = 380 };

/* The middle of a panel's score, in its seat's frame. */
#define SCORE_PLACE ((Vec2){-123, -56})

static inline Placement placed_on(Pose pose, float scale)
{
    return (Placement){.at = pose.at, .angle = pose.angle, .scale = {scale, scale}, .tint = WHITE};
}

/* The point `local` in the frame of `pose`, facing the same way. */
static inline Pose pose_within(Pose pose, Vec2 local)
{
    return (Pose){pose_place(pose, local), pose.angle};
}

/* For drawing in the frame of `pose`, at full size. */
static inline Transform transform_facing(const FishingWorld *world,
                                         const FishingPresentation *presentation, Pose pose,
                                         DrawList *out)
{
    return (Transform){
        out, presentation->fonts, presentation->words, presentation->looks, world->tick, pose, 1,
        1};
}

static inline void draw_bar(Pose middle, Vec2 size, Colour colour, DrawList *out)
{
    draw_box(out, size, (Placement){middle.at, middle.angle, {1, 1}, colour, BLEND_OVER});
}

/* Stretches a picture, or a box if there is none, from one point to another. */
void draw_between(const Sprite *sprite, uint32_t frame, Vec2 from, Vec2 to, float width,
                  Colour tint, DrawList *out);

/* Stretches a picture to `size`. */
void draw_stretched(const Sprite *sprite, Pose middle, Vec2 size, float opacity, DrawList *out);

void draw_plaque(const FishingArt *art, Pose pose, Vec2 size, float opacity, DrawList *out);

/* The pack's card, or else a box with a rim. */
void draw_card(const FishingPresentation *presentation, Pose middle, Vec2 size, float opacity,
               DrawList *out);

/* A bar that is filled from the left, by a `share` from 0 to 1. */
void draw_meter(const FishingPresentation *presentation, Pose middle, Vec2 size, float share,
                Colour colour, DrawList *out);

/* "+120", in the game's numerals. */
void draw_points(const Sprite *numerals, uint32_t points, Placement middle, DrawList *out);

/* It points along the pose. */
void draw_arrowhead(const FishingPresentation *presentation, Pose tip, float opacity,
                    DrawList *out);

/* A plaque in front of a seat, with what it had of a boss or a bonus round. */
void draw_takings(const FishingWorld *world, const FishingPresentation *presentation,
                  const FishingPlayer *player, const char *heading, uint32_t points, float opacity,
                  DrawList *out);

/* The middle of each long side that has seats, facing its players. Returns how many there are. */
uint32_t long_sides(const FishingWorld *world, Pose sides[2]);

/* A name from the data, in the cabinet's language. In English, "electric-ray" is "ELECTRIC RAY". */
Phrase species_caption(const Translations *words, const Species *species);
Phrase weapon_caption(const Translations *words, const Weapon *weapon);
Phrase round_caption(const Translations *words, const BonusRound *round);

/* Those of the rules, as GameType.list_named_words does. */
void list_captions(const FishingRules *rules, WordVisitor visit, void *context);
