#include "app/games/fishing/draw.h"

static const float SHADOW_OPACITY = 0.44F;

/* The higher a fish swims, the further off its shadow falls, up to SHADOW_REACH. */
static const Vec2 SHADOW_OFFSETS[SIZE_COUNT] = {{10, 15}, {14, 21}, {20, 30}, {26, 38}};

enum { THAW_TICKS = 40, FROST_LIMIT = 220 };

/* A boss or a chest is hit all the time, and must not flicker. */
static bool is_under_fire(const FishingRules *rules, const Fish *fish)
{
    const uint32_t size = rules->species[fish->species].size;
    return size == SIZE_BOSS || (size == SIZE_LARGE && fish->role == ROLE_PRIZE);
}

/* Tails beat in step with the distance swum, and out of step with each other. */
static const Frame *frame_of(const FishingRules *rules, const Fish *fish)
{
    const FishArt *art = fish_art(rules, fish);
    const bool steady = is_under_fire(rules, fish) && (uint32_t)fish->swum / 40 % 4 != 0;
    if (fish->hit_flash > 0 && !steady) {
        return sprite_frame(art->hit, (HIT_FLASH_TICKS - fish->hit_flash) * art->hit->frame_count /
                                          HIT_FLASH_TICKS);
    }
    const float strokes = fish->swum / rules->species[fish->species].stroke;
    const float frame = (strokes - floorf(strokes)) * (float)art->swim->frame_count;
    return sprite_frame(art->swim, (uint32_t)frame + fish->serial * 5);
}

/* It turns as it goes, so it stops when it is frozen. */
static Placement disc_placement(const FishingRules *rules, const Fish *fish)
{
    const float seconds = (float)fish->age / TICKS_PER_SECOND;
    return placed_on((Pose){fish->pose.at, RADIANS(rules->disc.spin) * seconds}, 1);
}

static void cast_shadow(const FishingRules *rules, const Fish *fish, DrawList *out)
{
    Placement placement = fish->on_disc
                              ? disc_placement(rules, fish)
                              : fish_art_placement(fish_art(rules, fish), fish->pose, fish->scale);
    placement.at = vec2_add(placement.at, SHADOW_OFFSETS[rules->species[fish->species].size]);
    placement.tint = colour_fade(rules->colours.shadow, SHADOW_OPACITY);
    draw_shadow(out, fish->on_disc ? rules->disc.picture->frames : frame_of(rules, fish),
                placement);
}

static void draw_body(const FishingRules *rules, const Fish *fish, float frozen, DrawList *out)
{
    if (fish->on_disc) {
        draw_frame(out, rules->disc.picture->frames, disc_placement(rules, fish));
    }
    /* The flush is a tint, which costs nothing; a flash over a small fish costs little. */
    const Frame *frame = frame_of(rules, fish);
    const float hit_flash = (float)fish->hit_flash / HIT_FLASH_TICKS;
    Placement placement = fish_art_placement(fish_art(rules, fish), fish->pose, fish->scale);
    placement.tint = colour_mix(colour_mix(WHITE, rules->colours.ice, frozen), rules->colours.hit,
                                hit_flash * (is_under_fire(rules, fish) ? 0.2F : 0.55F));
    draw_frame(out, frame, placement);
    if (hit_flash > 0 && rules->species[fish->species].size < SIZE_LARGE) {
        placement.blend = BLEND_ADD;
        placement.tint = colour_fade(rules->colours.hit, hit_flash);
        draw_frame(out, frame, placement);
    }
    if (frozen > 0 && stage_holds(fish->pose.at, 0)) {
        const float across =
            fminf(1.7F * fish_art(rules, fish)->hitbox.radius * fish->scale, FROST_LIMIT);
        Placement frost = placed_on((Pose){fish->pose.at, 0}, across / rules->art.frost->width);
        frost.tint = colour_fade(WHITE, 0.7F * frozen);
        draw_frame(out, rules->art.frost->frames, frost);
    }
}

/* A weapon rides in a bubble on its carrier's back. */
static void draw_cargo(const FishingArt *art, const Fish *fish, uint64_t tick, DrawList *out)
{
    const Sprite *icon = fish->cargo->icon;
    const float swell = 1 + 0.06F * ease_wave(tick + fish->serial, 50);
    Placement rays = placed_on((Pose){fish->pose.at, (float)(tick % 600) * PI / 300},
                               230.0F / art->burst->width);
    rays.blend = BLEND_ADD;
    rays.tint = colour_fade(WHITE, 0.45F);
    draw_frame(out, art->burst->frames, rays);
    draw_frame(out, art->bubble->frames,
               placed_on((Pose){fish->pose.at, 0}, swell * 92 / art->bubble->width));
    draw_frame(out, icon->frames, placed_on(fish->pose, swell * 64 / icon->width));
}

/* A meal shrinks into the mouth that took it. */
static void draw_meals(const FishingRules *rules, const TimedEvents *meals, DrawList *out)
{
    for (const TimedEvent *meal = meals->items; meal < meals->items + TIMED_EVENT_LIMIT; meal++) {
        if (meal->timer > 0) {
            const FishingEvent *eaten = &meal->event;
            const float left = (float)meal->timer / GULP_TICKS;
            const FishArt *art =
                &rules->species[eaten->image.species].art.items[eaten->image.art_index];
            const Pose pose = {vec2_mix(eaten->other, eaten->pose.at, left), eaten->pose.angle};
            draw_frame(out, sprite_frame(art->hit, meal->timer / 3),
                       fish_art_placement(art, pose, left * eaten->image.scale));
        }
    }
}

void draw_fish(const FishingWorld *world, const FishingPresentation *presentation, DrawList *out)
{
    const FishingRules *rules = world->rules;
    const Fish *first = world->sea.fish.items;
    const Fish *end = first + world->sea.fish.count;
    const float frozen = ease_share((float)world->sea.frozen, 0, THAW_TICKS);
    if (!presentation->low_quality) {
        particles_draw(presentation->below, out);
    }
    draw_meals(rules, &presentation->meals, out);
    /* Size by size, shadows first, so that a large fish's shadow falls on the smaller ones. */
    for (uint32_t size = 0; size < SIZE_COUNT; size++) {
        for (const Fish *fish = first; fish < end && !presentation->low_quality; fish++) {
            if (rules->species[fish->species].size == size && !fish->gone) {
                cast_shadow(rules, fish, out);
            }
        }
        for (const Fish *fish = first; fish < end; fish++) {
            if (rules->species[fish->species].size == size && !fish->gone) {
                draw_body(rules, fish, frozen, out);
            }
        }
    }
    for (const Fish *fish = first; fish < end; fish++) {
        if (fish->cargo && !fish->gone) {
            draw_cargo(&rules->art, fish, world->tick, out);
        }
    }
}
