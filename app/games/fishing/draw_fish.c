#include "app/games/fishing/draw.h"

static const Colour SHADOW = {0x01, 0x08, 0x26, 0x70};
static const Colour STING = {0xFF, 0x70, 0x58, 0xFF};
static const Colour ICE = {0x90, 0xC8, 0xFF, 0xFF};

/* The higher a fish swims, the further off its shadow falls, up to SHADOW_REACH. */
static const Vec2 SHADOW_OFFSETS[SIZE_COUNT] = {{10, 15}, {14, 21}, {20, 30}, {26, 38}};

enum { THAW_TICKS = 40, FROST_LIMIT = 220 };

/* Tails beat in step with the distance swum, and out of step with each other. */
static const Frame *frame_of(const Design *design, const Fish *fish)
{
    const Figure *figure = fish_figure(design, fish);
    /* A boss is hit all the time, and would never be seen to swim. */
    const bool steady =
        design->species[fish->species].size == SIZE_BOSS && (uint32_t)fish->swum / 40 % 4 != 0;
    if (fish->sting > 0 && !steady) {
        return sprite_frame(figure->hit,
                            (STING_TICKS - fish->sting) * figure->hit->frame_count / STING_TICKS);
    }
    const float strokes = fish->swum / design->species[fish->species].stroke;
    const float frame = (strokes - floorf(strokes)) * (float)figure->swim->frame_count;
    return sprite_frame(figure->swim, (uint32_t)frame + fish->serial * 5);
}

/* It turns as it goes, so it stops when it is frozen. */
static Placement disc_placement(const Design *design, const Fish *fish)
{
    const float seconds = (float)fish->age / TICKS_PER_SECOND;
    return placed_on((Pose){fish->pose.at, RADIANS(design->disc.spin) * seconds}, 1);
}

static void draw_shadow(const Design *design, const Fish *fish, DrawList *out)
{
    Placement placement =
        fish->on_disc ? disc_placement(design, fish) : placed_on(fish->pose, fish->scale);
    placement.at = vec2_add(placement.at, SHADOW_OFFSETS[design->species[fish->species].size]);
    placement.tint = SHADOW;
    draw_frame(out, fish->on_disc ? design->disc.picture->frames : frame_of(design, fish),
               placement);
}

static void draw_body(const Design *design, const Fish *fish, float frozen, DrawList *out)
{
    if (fish->on_disc) {
        draw_frame(out, design->disc.picture->frames, disc_placement(design, fish));
    }
    /* The flush is a tint, which costs nothing; a flash over a small fish costs little. */
    const Frame *frame = frame_of(design, fish);
    const float sting = (float)fish->sting / STING_TICKS;
    Placement placement = placed_on(fish->pose, fish->scale);
    placement.tint = colour_mix(colour_mix(WHITE, ICE, frozen), STING, sting * 0.55F);
    draw_frame(out, frame, placement);
    if (sting > 0 && design->species[fish->species].size < SIZE_LARGE) {
        placement.blend = BLEND_ADD;
        placement.tint = colour_fade(STING, sting);
        draw_frame(out, frame, placement);
    }
    if (frozen > 0 && stage_holds(fish->pose.at, 0)) {
        const float across =
            fminf(1.7F * fish_figure(design, fish)->outline.radius * fish->scale, FROST_LIMIT);
        Placement frost = placed_on((Pose){fish->pose.at, 0}, across / design->art.frost->width);
        frost.tint = colour_fade(WHITE, 0.7F * frozen);
        draw_frame(out, design->art.frost->frames, frost);
    }
}

/* A meal shrinks into the mouth that took it. */
static void draw_meals(const Design *design, const Traces *meals, DrawList *out)
{
    for (const Trace *meal = meals->items; meal < meals->items + TRACE_LIMIT; meal++) {
        if (meal->timer > 0) {
            const Moment *eaten = &meal->moment;
            const float left = (float)meal->timer / GULP_TICKS;
            const Sprite *hit =
                design->species[eaten->look.species].art.items[eaten->look.figure].hit;
            const Pose pose = {vec2_mix(eaten->other, eaten->pose.at, left), eaten->pose.angle};
            draw_frame(out, sprite_frame(hit, meal->timer / 3),
                       placed_on(pose, left * eaten->look.scale));
        }
    }
}

void draw_fish(const Rules *rules, const Looks *looks, DrawList *out)
{
    const Design *design = rules->design;
    const Fish *first = rules->sea.shoal.fish;
    const Fish *end = first + rules->sea.shoal.count;
    const float frozen = ease_share((float)rules->sea.frozen, 0, THAW_TICKS);
    if (!looks->low_quality) {
        particles_draw(looks->below, out);
    }
    draw_meals(design, &looks->meals, out);
    for (uint32_t size = 0; size < SIZE_COUNT; size++) {
        for (const Fish *fish = first; fish < end && !looks->low_quality; fish++) {
            if (design->species[fish->species].size == size && !fish->gone) {
                draw_shadow(design, fish, out);
            }
        }
        for (const Fish *fish = first; fish < end; fish++) {
            if (design->species[fish->species].size == size && !fish->gone) {
                draw_body(design, fish, frozen, out);
            }
        }
    }
}
