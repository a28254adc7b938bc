/* A lane in play, layer by layer: the slope, the items, the skier, and what lies over them. */
#include <stdio.h>

#include "app/games/shared/counters.h"
#include "app/games/ski/draw.h"

enum {
    MARKER_INSET = 41,
    RING_TICKS = 70,
    FLAKES = 22,
    CLOUDS = 9,
    STREAKS = 12,
    TRACK_STRIDE = 2
};

static Colour light_of(const Slope *slope)
{
    return slope->descent.level->light;
}

static Placement lit(const Slope *slope, Vec2 at, float scale)
{
    /* What matters to the player takes only some of the level's light. */
    return (Placement){at, 0, {scale, scale}, colour_mix(light_of(slope), WHITE, 0.6F), BLEND_OVER};
}

/* Two lines behind the skier, through where it has lately been. */
static void draw_tracks(const Slope *slope, const SlopePresentation *presentation,
                        const Transform *transform)
{
    const uint32_t count = lesser(presentation->track_count, TRACK_TICKS);
    const SlopeForm *form = presentation->form;
    Vec2 from = {0, 0};
    for (uint32_t back = 0; back < count; back += TRACK_STRIDE) {
        const TrackPoint *point =
            &presentation->track[(presentation->track_count - 1 - back) % TRACK_TICKS];
        const Vec2 to = {point->x,
                         fminf(ski_y(form, point->travelled, slope->descent.travelled) + 24,
                               (float)form->bottom)};
        for (int side = -1; back > 0 && !point->is_flying && to.y > from.y && side <= 1;
             side += 2) {
            const Vec2 aside = {9 * (float)side, 0};
            transform_line(transform, vec2_add(from, aside), vec2_add(to, aside), 5,
                           colour_fade(slope->rules->colours.tracks, 0.345F));
        }
        from = to;
    }
}

/* Two rings swell and fade, half a beat apart. */
static void draw_pickup(const Slope *slope, const Transform *transform, const CourseItem *item)
{
    const SkiArt *art = &slope->rules->art;
    const bool gift = item->kind == ITEM_GIFT;
    /* Offset by the cell, so that neighbours do not move in step. */
    const uint64_t tick = transform->tick + (uint64_t)item->cell * 17;
    for (uint64_t ring = 0; ring < 2; ring++) {
        const float age = (float)((tick + ring * RING_TICKS / 2) % RING_TICKS) / RING_TICKS;
        const float scale = mix(0.45F, 1.05F, 1 - (1 - age) * (1 - age));
        transform_frame(transform, art->ring->frames,
                        (Placement){{0, 6},
                                    0,
                                    {scale, scale},
                                    colour_fade(gift ? slope->rules->colours.gift_ring
                                                     : slope->rules->colours.rocket_ring,
                                                1 - age * age),
                                    BLEND_OVER});
    }
    const float bob = ease_wave(tick, 54);
    Placement placement = placed_at((Vec2){0, -4 + 5 * bob});
    placement.angle = 0.07F * ease_wave(tick + 13, 54);
    const Sprite *sprite = gift ? art->gift : art->rocket;
    transform_frame(transform, sprite_frame(sprite, (uint32_t)item->cell), placement);
}

static void draw_item(const Slope *slope, const Transform *place, const CourseItem *item)
{
    const SkiArt *art = &slope->rules->art;
    const SkiLevel *level = slope->descent.level;
    Placement placement = lit(slope, (Vec2){0, 0}, 1);
    if (item->kind == ITEM_ROCK) {
        const uint32_t look = (uint32_t)(item->cell * 5 + item->cell / 3) + item->lane;
        transform_frame(place, sprite_frame(ski_level_rocks(slope->rules, level), look), placement);
    } else if (item->kind == ITEM_GATE) {
        transform_sprite(place, art->gate, item->fate, (Vec2){0, 0}, 1);
    } else if (item->kind == ITEM_RAMP) {
        transform_sprite(place, art->ramp, 0, (Vec2){0, 0}, 1);
    } else if (item->kind == ITEM_HAZARD) {
        /* It stirs, as no rock does. */
        placement.angle = 0.08F * ease_wave(place->tick + (uint64_t)item->cell * 17, 40);
        transform_frame(place, sprite_frame(art->hazards, level->hazard), placement);
    } else if (item->kind != ITEM_NONE) {
        draw_pickup(slope, place, item);
    }
}

static void draw_items(const Slope *slope, const SlopeForm *form, const Transform *transform)
{
    const Descent *descent = &slope->descent;
    /* The furthest first, so that the nearer ones cover them. */
    for (uint32_t i = descent->count; i-- > 0;) {
        const CourseItem *item = descent_item(descent, i);
        const Transform row = ski_at_height(
            form, transform, ski_y(form, item->cell * CELL_STEPS, descent->travelled));
        const Transform place = transform_within(
            &row, (Vec2){ski_x(item->lane ? RIGHT_LANE_X : LEFT_LANE_X), 0}, form->item_scale, 1);
        draw_item(slope, &place, item);
    }
}

typedef struct MarkerStyle {
    const Frame *picture;
    Colour line;
    Phrase label;
    float label_size;
    Colour label_colour;
} MarkerStyle;

static MarkerStyle style_of(const SkiWorld *world, const Slope *slope, const Transform *transform,
                            const Marker *marker)
{
    const SkiArt *art = &slope->rules->art;
    /* The last frame is the record holder, and the others are the rivals. */
    const uint32_t record_frame = art->rivals->frame_count - 1;
    MarkerStyle style = {.label_size = 26, .label_colour = transform->looks->text};
    if (marker->kind == MARKER_PLAYER) {
        style.picture = sprite_frame(art->player, marker->who);
        style.line = transform->looks->seats[marker->who];
        style.label = words_fill(transform->words, "ski.player", "%u", marker->who + 1);
    } else if (marker->kind == MARKER_RECORD) {
        style.picture = sprite_frame(art->rivals, record_frame);
        style.line = slope->rules->colours.record_line;
        style.label_colour = transform->looks->highlight;
        snprintf(style.label.text, sizeof style.label.text, "%s",
                 strikes_show(transform->looks->strikes,
                              world->records.ranking.places[marker->who].initials));
    } else {
        style.picture = sprite_frame(art->rivals, marker->who % record_frame);
        style.line = slope->rules->colours.rival_line;
        style.label_size = 20;
        style.label = words_fill(transform->words, "ski.metres", "%u", marker->metres);
    }
    return style;
}

/* A line across the slope, and someone hopping at one end of it. */
static void draw_marker(const SkiWorld *world, const Slope *slope, const SlopeForm *form,
                        const Marker *marker, const Transform *transform)
{
    const float y =
        ski_y(form, (int64_t)marker->metres * CELL_STEPS / CELL_METRES, slope->descent.travelled);
    const Transform place = ski_at_height(form, transform, y);
    if (place.opacity == 0) {
        return;
    }
    const MarkerStyle style = style_of(world, slope, transform, marker);
    /* Markers take the two sides in turn, so that near ones do not cover each other. */
    const float bank = (float)form->width / 2 - MARKER_INSET;
    const float x = (marker->who + (marker->kind == MARKER_PLAYER)) % 2 ? bank : -bank;
    const float hop = 5 * fabsf(ease_wave(transform->tick + marker->who * 7, 44));
    transform_box(&place, (Vec2){0, 0}, (Vec2){270, 4}, colour_fade(style.line, 0.5F));
    transform_frame(&place, style.picture, placed_at((Vec2){x, -8 - hop}));
    transform_heading(&place, style.label.text, (Vec2){x, 36}, style.label_size, style.label_colour,
                      76);
}

void ski_draw_slope(const SkiWorld *world, const SkiPresentation *presentation, uint8_t lane,
                    const Transform *transform)
{
    const Slope *slope = &world->slopes[lane];
    const SlopePresentation *own = &presentation->slopes[lane];
    const SlopeForm *form = own->form;
    const Colour light =
        colour_mix(light_of(slope), slope->rules->colours.shade, 0.7F * own->shade);
    /* A lane that is shrunk or turning has hairline gaps between its tiles. */
    if (transform->scale != 1 || fabsf(sinf(2 * transform->pose.angle)) > 0.001F) {
        transform_box(transform, (Vec2){0, (float)(form->top + form->bottom) / 2},
                      (Vec2){(float)form->width, (float)(form->bottom - form->top)},
                      colour_mix(light, slope->rules->colours.snow, 0.25F));
    }
    for (size_t i = 0; i < SHOWN_TILES; i++) {
        transform_frame(transform, &own->tiles[i], (Placement){.scale = {1, 1}, .tint = light});
    }
    draw_tracks(slope, own, transform);
    if (!ski_level_is_endless(slope->rules, slope->descent.level)) {
        const int64_t line = (int64_t)slope->descent.level->metres * CELL_STEPS / CELL_METRES;
        const Transform place =
            ski_at_height(form, transform, ski_y(form, line, slope->descent.travelled));
        transform_sprite(&place, slope->rules->art.finish, 0, (Vec2){0, 0}, 1);
    }
    Marker markers[MARKER_LIMIT];
    const uint32_t count = ski_world_markers(world, slope, markers);
    for (uint32_t i = 0; i < count; i++) {
        draw_marker(world, slope, form, &markers[i], transform);
    }
    draw_items(slope, form, transform);
}

void ski_draw_skier(const Slope *slope, const SlopePresentation *presentation,
                    const Transform *transform)
{
    const Descent *descent = &slope->descent;
    const SkiOutfit *outfit = &slope->rules->outfits[slope->bag[PRIZE_OUTFIT] == OUTFIT_PIECES];
    const float way = descent->lane ? 1 : -1;
    const float sway = slope->phase == PHASE_RUNNING ? ease_wave(transform->tick, 46) : 0;
    const Sprite *sprite = descent->rocket > 0 ? outfit->rocket : outfit->ahead;
    Placement placement = placed_at(
        (Vec2){ski_x(descent_x(descent)) + 1.5F * sway, (float)presentation->form->skier_y});
    placement.angle = descent->dizzy > 0 ? 0.4F * ease_wave(transform->tick, 20) : 0.05F * sway;
    if (descent->fallen) {
        /* A fall is one somersault, up and off to the side. */
        const float flown =
            slope->over_step == OVER_FALLING ? ease_share((float)slope->age, 0, 34) : 1;
        const float lift = 1 + 0.35F * sinf(PI * flown);
        sprite = outfit->fall;
        placement.scale = (Vec2){way * lift, lift};
        placement.angle = way * -2 * PI * (1 - flown) * (1 - flown);
        placement.at = vec2_add(placement.at, vec2_scale((Vec2){way * 26, 22}, flown));
    } else if (descent->turn > 0) {
        if (descent->rocket == 0) {
            sprite = outfit->turn;
        }
        /* One drawing serves both ways, mirrored. */
        placement.scale.x = way;
        placement.angle = way * 0.3F * sinf(PI * (float)descent->turn / TURN_TICKS);
    } else if (descent->rocket == 0) {
        /* A tuck draws the skier in. */
        const float tuck = ease_share((float)descent->tuck, 0, 8);
        placement.scale = (Vec2){1 - 0.2F * tuck, 1 - 0.1F * tuck};
    }
    /* A jump lifts the skier towards the eye, and off their shadow. */
    const float height = sinf(PI * descent_flight(descent));
    if (height > 0) {
        transform_frame(transform, sprite_frame(sprite, slope->seat),
                        (Placement){vec2_add(placement.at, (Vec2){22 * height, 10 * height}),
                                    placement.angle, vec2_scale(placement.scale, 0.85F),
                                    colour_fade(slope->rules->colours.shadow, 0.3F), BLEND_OVER});
        placement.at.y -= 34 * height;
    }
    placement.scale =
        vec2_scale(placement.scale, presentation->form->item_scale * (1 + 0.5F * height));
    placement.at.x += (float)presentation->shake * 0.4F * ease_wave(transform->tick, 4);
    if (descent->shield > 0 && !descent->fallen) {
        const float left = ease_share((float)descent->shield, 0, 20);
        const float size = 0.95F + 0.06F * ease_wave(transform->tick, 14);
        transform_frame(transform, slope->rules->art.ring->frames,
                        (Placement){placement.at,
                                    0,
                                    {size, size},
                                    colour_fade(slope->rules->colours.shield, left),
                                    BLEND_OVER});
    }
    transform_frame(transform, sprite_frame(sprite, slope->seat), placement);
}

/* Each of these has its place from its number and the time alone. */
static float scatter(uint32_t index, uint32_t salt)
{
    return (float)((index + 1) * (index + salt) * 2654435761U >> 22) / 1024;
}

/* Flakes drift past at several speeds. With a rocket or a tuck they are streaks. */
static void draw_weather(const Slope *slope, const SlopeForm *form, const Transform *transform)
{
    const bool boosted = (slope->descent.rocket > 0 || slope->descent.tuck == TUCK_TICKS) &&
                         slope->phase == PHASE_RUNNING;
    const uint32_t height = (uint32_t)(form->bottom - form->top);
    const uint32_t count = (uint32_t)(boosted ? STREAKS : FLAKES) / (form->is_compact ? 2U : 1U);
    for (uint32_t i = 0; i < count; i++) {
        const uint64_t fallen =
            (uint64_t)ski_depth(form, slope->descent.travelled) * (5 + i % 4) / 4 + transform->tick;
        const float y = (float)form->top +
                        (float)((fallen + (uint64_t)(scatter(i, 3) * (float)height)) % height);
        const float x = (scatter(i, 11) - 0.5F) * (float)(form->width - 44) +
                        8 * ease_wave(transform->tick + i * 23, 150);
        const Transform place = ski_at_height(form, transform, y);
        if (boosted) {
            transform_box(&place, (Vec2){x, 0}, (Vec2){3, form->is_compact ? 50 : 110},
                          colour_fade(slope->rules->colours.streak, 0.7F));
        } else {
            transform_sprite(&place, slope->rules->art.flake, 0, (Vec2){x, 0},
                             0.4F + 0.6F * scatter(i, 5));
        }
    }
}

/* It leaves the skier and the last cell before it in sight. */
static void draw_smoke(const Slope *slope, const SlopePresentation *own, const Transform *transform)
{
    const float depth = (float)own->form->depth_percent / 100;
    const float left = (float)slope->clouded;
    const float thickness =
        fminf(ease_share(left, 0, 30), ease_share((float)own->smoke_age, 0, 12));
    for (uint32_t i = 0; slope->clouded > 0 && i < CLOUDS; i++) {
        const uint32_t row = i / 3;
        const Vec2 at = {100 * depth * ((float)(i % 3) - 1) +
                             10 * ease_wave(transform->tick + i * 31, 130),
                         (float)own->form->skier_y +
                             depth * (-580 + 120 * (float)row + (i % 3 == 1 ? 45.0F : 0))};
        const float size =
            (0.6F + 0.4F * thickness) * (0.92F + 0.08F * ease_wave(transform->tick + i * 19, 80));
        transform_frame(transform, slope->rules->art.cloud->frames,
                        (Placement){at,
                                    0,
                                    {i % 2 ? size : -size, size * depth},
                                    colour_fade(WHITE, thickness * 0.94F),
                                    BLEND_OVER});
    }
}

static const char *prize_key(Prize prize)
{
    switch (prize) {
    case PRIZE_OUTFIT:
        return "ski.outfit";
    case PRIZE_SMOKE:
        return "ski.smoke";
    case PRIZE_REVIVE:
        return "ski.revive";
    case PRIZE_NOTHING:
        return "ski.nothing";
    default:
        return prize < PRIZE_BADGE ? "ski.firework" : "ski.badge";
    }
}

/* A prize springs up out of its box, shows its name, and flies to its place. */
static void draw_flight(const Slope *slope, const SlopeForm *form, const PrizeFlight *flight,
                        const Transform *transform)
{
    const float age = (float)(PRIZE_TICKS - flight->timer);
    const float risen = ease_spring(ease_share(age, 0, 14));
    const float flown =
        ease_smooth(ease_share(age, PRIZE_TICKS - PRIZE_FLYING_TICKS, PRIZE_TICKS - 6));
    const Vec2 high = {flight->x * 2.1F * form->frame_scale, (float)form->skier_y - 30};
    const Vec2 at =
        vec2_mix(vec2_mix((Vec2){flight->x, (float)form->skier_y - 50}, high, risen),
                 flight->prize == PRIZE_NOTHING ? high : ski_hud_place(form, flight->prize), flown);
    const Transform place = transform_within(transform, at, risen * mix(1, 0.45F, flown),
                                             ease_share(age, PRIZE_TICKS, PRIZE_TICKS - 6));
    const Prize prize = flight->prize;

    transform_sprite(&place, slope->rules->art.prizes, prize, (Vec2){0, 0}, 1);
    const Transform name = transform_within(&place, (Vec2){0, 50}, 1,
                                            flight->timer > PRIZE_FLYING_TICKS &&
                                                slope->rules->tuning.points_per_gift == 0);
    transform_heading(&name, words_say(transform->words, prize_key(prize)), (Vec2){0, 0}, 21,
                      transform->looks->text, 112);
}

/* A compact lane's fence runs along its foot too. */
static void draw_fence(const Slope *slope, const SlopeForm *form, const Transform *transform)
{
    const Colour stripe =
        slope->demo ? slope->rules->colours.demo_fence : transform->looks->seats[slope->seat];
    const float x = (float)form->width / 2 + 6;
    const float top = (float)form->top;
    const float foot = (float)form->bottom + (form->is_compact ? 3 : -7);
    for (int is_stripe = 0; is_stripe < 2; is_stripe++) {
        const Colour colour = is_stripe ? stripe : slope->rules->colours.fence;
        const float width = is_stripe ? 6 : 14;
        transform_line(transform, (Vec2){-x, top}, (Vec2){-x, foot + width / 2}, width, colour);
        transform_line(transform, (Vec2){x, top}, (Vec2){x, foot + width / 2}, width, colour);
        if (form->is_compact) {
            transform_line(transform, (Vec2){-x, foot}, (Vec2){x, foot}, width, colour);
        }
    }
}

/* Behind the skier, where it hides nothing that is still to come. */
static void draw_callout(const SlopePresentation *own, const Transform *transform)
{
    const SlopeForm *form = own->form;
    const float y = (float)form->skier_y + (form->is_compact ? 70 : 96);
    const Transform place =
        transform_popup(transform, (Vec2){0, y}, (float)(CALLOUT_TICKS - own->callout_timer),
                        (PopupTiming){CALLOUT_TICKS, 12, 12});
    const char *callout = words_say(transform->words, own->callout);
    const float width = (float)form->width - 34;
    if (!own->advice) {
        transform_heading(&place, callout, (Vec2){0, 0}, 46, transform->looks->highlight, width);
        return;
    }
    transform_box(&place, (Vec2){0, 0}, (Vec2){width + 10, 60},
                  colour_fade(transform->looks->outline, 0.75F));
    transform_heading(&place, callout, (Vec2){0, -14}, 32, transform->looks->highlight, width);
    transform_heading(&place, words_say(transform->words, own->advice), (Vec2){0, 15}, 26,
                      transform->looks->text, width);
}

static void draw_remarks(const Slope *slope, const SlopePresentation *own,
                         const Transform *transform)
{
    const SlopeForm *form = own->form;
    if (own->callout_timer > 0) {
        draw_callout(own, transform);
    }
    if (own->points_timer > 0) {
        const float age = (float)(POINTS_TICKS - own->points_timer);
        const Vec2 at = {ski_x(descent_x(&slope->descent)), (float)form->skier_y - 64 - age / 2};
        const Transform place =
            transform_popup(transform, at, age, (PopupTiming){POINTS_TICKS, 8, 14});
        transform_heading(&place, words_fill(transform->words, "ski.won", "%u", own->points).text,
                          (Vec2){0, 0}, 36, transform->looks->good, 0);
    }
}

void ski_draw_overlay(const SkiWorld *world, const SkiPresentation *presentation, uint8_t lane,
                      const Transform *transform)
{
    const Slope *slope = &world->slopes[lane];
    const SlopePresentation *own = &presentation->slopes[lane];
    const SlopeForm *form = own->form;
    if (!presentation->input.low_quality) {
        draw_weather(slope, form, transform);
    }
    draw_smoke(slope, own, transform);
    draw_fence(slope, form, transform);
    const bool has_place = slope->race && slope->phase > PHASE_READY;
    ski_hud_draw(&own->hud, slope->rules, form, slope->race_place,
                 has_place ? slope->race->count : 0, transform);
    ski_draw_field(slope, form, transform);
    for (const PrizeFlight *flight = own->flights; flight < own->flights + PRIZE_FLIGHTS;
         flight++) {
        if (flight->timer > 0) {
            draw_flight(slope, form, flight, transform);
        }
    }
    draw_remarks(slope, own, transform);
}

/* The skier's takes in both lanes during a turn. */
void ski_draw_boxes(const Descent *descent, const SlopeForm *form, const Transform *lane)
{
    const float depth = (float)form->depth_percent / 100;
    const float both = descent->turn > 0 ? RIGHT_LANE_X - LEFT_LANE_X : 0;
    transform_box(lane, (Vec2){both > 0 ? 0 : ski_x(descent_x(descent)), (float)form->skier_y},
                  (Vec2){SKIER_BOX + both, SKIER_BOX * depth},
                  colour_fade(lane->looks->good, 0.5F));
    for (uint32_t k = 0; k < descent->count; k++) {
        const CourseItem *item = descent_item(descent, k);
        transform_box(lane,
                      (Vec2){ski_x(item->lane ? RIGHT_LANE_X : LEFT_LANE_X),
                             ski_y(form, item->cell * CELL_STEPS, descent->travelled)},
                      (Vec2){ITEM_BOX, ITEM_BOX * depth},
                      colour_fade(lane->looks->bad, item->kind == ITEM_NONE ? 0 : 0.4F));
    }
}
