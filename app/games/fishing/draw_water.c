#include "app/games/fishing/draw.h"

static const Colour SHADOW = {0x01, 0x08, 0x26, 0x70};
static const Colour STING = {0xFF, 0x70, 0x58, 0xFF};

/* The higher a fish swims, the further off its shadow falls, up to SHADOW_REACH. */
static const Vec2 SHADOW_OFFSETS[SIZE_COUNT] = {{10, 15}, {14, 21}, {20, 30}, {26, 38}};

enum {
    NET_OPENS = 9,
    NET_FADES = 14,
};

/* The share of the net's picture that lies within its rim. */
static const float NET_RIM = 0.86F;

/* Where the first tile starts: on a whole pixel, which the renderers draw fastest. */
static int first_tile(float drift, uint64_t tick, int size)
{
    int64_t moved = (int64_t)floor((double)drift * (double)tick / TICKS_PER_SECOND);
    return (int)((moved % size - size) % size);
}

static void draw_light(const Water *water, uint64_t tick, DrawList *out)
{
    int width = water->tile->width;
    int height = water->tile->height;
    for (int y = first_tile(water->drift.y, tick, height); y < STAGE_HEIGHT; y += height) {
        for (int x = first_tile(water->drift.x, tick, width); x < STAGE_WIDTH; x += width) {
            Placement tile =
                placed_at((Vec2){(float)x + (float)width / 2, (float)y + (float)height / 2});
            tile.blend = BLEND_LIGHT;
            draw_frame(out, water->tile->frames, tile);
        }
    }
}

/* Tails beat in step with the distance swum, and out of step with each other. */
static const Frame *swim_frame(const Species *species, const Fish *fish)
{
    float strokes = fish->distance / species->stroke;
    float frame = (strokes - floorf(strokes)) * (float)species->swim->frame_count;
    return sprite_frame(species->swim, (uint32_t)frame + fish->serial * 5);
}

static void draw_fish(const Species *species, const Fish *fish, bool shadow, DrawList *out)
{
    const Frame *frame = swim_frame(species, fish);
    Placement placement = placed_on(fish->pose, 1);
    if (shadow) {
        placement.at = vec2_add(placement.at, SHADOW_OFFSETS[species->size]);
        placement.tint = SHADOW;
    }
    draw_frame(out, frame, placement);
    if (!shadow && fish->sting > 0) {
        placement.blend = BLEND_ADD;
        placement.tint = colour_fade(STING, (float)fish->sting / STING_TICKS);
        draw_frame(out, frame, placement);
    }
}

static void draw_depth(const Shoal *shoal, uint32_t size, bool shadows, DrawList *out)
{
    for (const Fish *fish = shoal->fish; fish < shoal->fish + shoal->count; fish++) {
        const Species *species = &shoal->design->species[fish->species];
        if (species->size == size && fish->hit_points > 0) {
            draw_fish(species, fish, shadows, out);
        }
    }
}

static void draw_net(const Design *design, const Net *net, DrawList *out)
{
    float age = (float)(NET_TICKS - net->timer);
    float width = 2 * design->cannons[net->opened.which].net_radius / NET_RIM;
    float opened = mix(0.25F, 1, spring(progress(age, 0, NET_OPENS)));
    Placement placement = placed_on(net->opened.pose, opened * width / design->art.net->width);
    placement.angle += age * 0.012F;
    placement.tint = colour_fade(WHITE, 1 - progress(age, NET_FADES, NET_TICKS));
    draw_frame(out, &design->art.net->frames[net->opened.seat], placement);
}

void draw_water(const Rules *rules, const Looks *looks, DrawList *out)
{
    const Design *design = rules->design;
    draw_frame(out, design->art.seabed->frames,
               placed_at((Vec2){STAGE_WIDTH / 2.0F, STAGE_HEIGHT / 2.0F}));
    for (uint32_t i = 0; i < design->water_count; i++) {
        draw_light(&design->waters[i], rules->tick, out);
    }
    particles_draw(looks->below, out);

    for (uint32_t size = 0; size < SIZE_COUNT; size++) {
        draw_depth(&rules->shoal, size, true, out);
        draw_depth(&rules->shoal, size, false, out);
    }
    for (uint32_t i = 0; i < NET_LIMIT; i++) {
        const Net *net = &looks->nets[(looks->next_net + i) % NET_LIMIT];
        if (net->timer > 0) {
            draw_net(design, net, out);
        }
    }
    for (uint32_t i = 0; i < rules->bullets.count; i++) {
        const Bullet *bullet = &rules->bullets.items[i];
        draw_frame(out, &design->art.bullet->frames[bullet->seat],
                   placed_on((Pose){bullet->at, vec2_angle(bullet->step)},
                             design->cannons[bullet->level].bullet_scale));
    }
}
