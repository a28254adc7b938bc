#include "app/games/fishing/draw.h"

#include <stdio.h>

void draw_between(const Sprite *sprite, uint32_t frame, Vec2 from, Vec2 to, float width,
                  Colour tint, DrawList *out)
{
    const Vec2 along = vec2_subtract(to, from);
    const Pose middle = {vec2_mix(from, to, 0.5F), vec2_angle(along)};
    const Vec2 size = {vec2_length(along), width};
    if (!sprite) {
        draw_bar(middle, size, tint, out);
        return;
    }
    draw_frame(out, sprite_frame(sprite, frame),
               (Placement){middle.at,
                           middle.angle,
                           {size.x / sprite->width, size.y / sprite->height},
                           tint,
                           BLEND_ADD});
}

void draw_stretched(const Sprite *sprite, Pose middle, Vec2 size, float opacity, DrawList *out)
{
    Placement placement = placed_on(middle, 1);
    placement.scale = (Vec2){size.x / sprite->width, size.y / sprite->height};
    placement.tint = colour_fade(WHITE, opacity);
    draw_frame(out, sprite->frames, placement);
}

void draw_plaque(const FishingArt *art, Pose pose, Vec2 size, float opacity, DrawList *out)
{
    draw_stretched(art->plaque, pose, size, opacity, out);
}

void draw_card(const FishingPresentation *presentation, Pose middle, Vec2 size, float opacity,
               DrawList *out)
{
    if (presentation->art->card) {
        draw_stretched(presentation->art->card, middle, size, opacity, out);
        return;
    }
    const Colour rim = colour_fade(presentation->colours->card_rim, opacity);
    draw_bar(middle, size, colour_fade(presentation->colours->card, 0.82F * opacity), out);
    for (int edge = -1; edge <= 1; edge += 2) {
        draw_bar(pose_within(middle, (Vec2){0, (float)edge * size.y / 2}), (Vec2){size.x + 4, 4},
                 rim, out);
        draw_bar(pose_within(middle, (Vec2){(float)edge * size.x / 2, 0}), (Vec2){4, size.y}, rim,
                 out);
    }
}

void draw_meter(const FishingPresentation *presentation, Pose middle, Vec2 size, float share,
                Colour colour, DrawList *out)
{
    const float length = (size.x - 2) * clamp(share, 0, 1);
    draw_bar(middle, size, presentation->colours->meter_rim, out);
    draw_bar(middle, (Vec2){size.x - 2, size.y - 2}, presentation->colours->ink, out);
    draw_bar(pose_within(middle, (Vec2){(length - size.x + 2) / 2, 0}), (Vec2){length, size.y - 2},
             colour, out);
}

void draw_points(const Sprite *numerals, uint32_t points, Placement middle, DrawList *out)
{
    char text[16];
    snprintf(text, sizeof text, "+%u", points);
    float x = -numerals_width(numerals, text) / 2;
    for (const char *at = text; *at; at++) {
        const Frame *frame = numeral_of(numerals, *at);
        Placement placement = middle;
        placement.at = pose_place((Pose){middle.at, middle.angle},
                                  (Vec2){(x - frame->corner.x) * middle.scale.x, 0});
        draw_frame(out, frame, placement);
        x += (float)(frame->width - NUMERAL_OVERLAP);
    }
}

void draw_arrowhead(const FishingPresentation *presentation, Pose tip, float opacity, DrawList *out)
{
    const Sprite *arrow = presentation->art->arrow;
    if (arrow) {
        draw_stretched(arrow, tip, (Vec2){40, 40.0F * arrow->height / arrow->width}, opacity, out);
        return;
    }
    for (int side = -1; side <= 1; side += 2) {
        const Vec2 tail = pose_place(tip, (Vec2){-16, (float)side * 16});
        draw_between(NULL, 0, tail, tip.at, 11, colour_fade(presentation->colours->ink, opacity),
                     out);
        draw_between(NULL, 0, tail, tip.at, 7, colour_fade(presentation->looks->text, opacity),
                     out);
    }
}

void draw_takings(const FishingWorld *world, const FishingPresentation *presentation,
                  const FishingPlayer *player, const char *heading, uint32_t points, float opacity,
                  DrawList *out)
{
    /* The offer to continue, and a game's result, need that place. */
    if (player->waited > 0 || !player->purse.playing) {
        return;
    }
    const Pose middle = pose_within(player->turret.place, BIG_WIN_PLACE);
    draw_plaque(&world->rules->art, middle, (Vec2){300, 104}, opacity, out);
    draw_text(out, heading, pose_within(middle, (Vec2){0, -28}),
              &(TextStyle){presentation->fonts->heavy, 30,
                           colour_fade(presentation->looks->highlight, opacity),
                           colour_fade(presentation->colours->ink, opacity), .max_width = 260});
    Placement counter = placed_on(pose_within(middle, (Vec2){0, 18}), 0.65F);
    counter.tint = colour_fade(WHITE, opacity);
    draw_points(world->rules->art.numerals, points, counter, out);
}

uint32_t long_sides(const FishingWorld *world, Pose sides[2])
{
    sides[0] = (Pose){{STAGE_CENTRE.x, STAGE_HEIGHT}, 0};
    sides[1] = (Pose){{STAGE_CENTRE.x, 0}, PI};
    /* Seats fill the bottom first, so the last one is turned only if the top has some. */
    return world->players[world->seat_count - 1].turret.place.angle != 0 ? 2 : 1;
}

static Phrase english_of(const char *name)
{
    Phrase english;
    snprintf(english.text, sizeof english.text, "%s", name);
    for (char *at = english.text; *at; at++) {
        if (*at == '-') {
            *at = ' ';
        } else if (*at >= 'a' && *at <= 'z') {
            *at = (char)(*at - 'a' + 'A');
        }
    }
    return english;
}

static Phrase caption_of(const Translations *words, const char *kind, const char *name)
{
    Phrase caption;
    snprintf(caption.text, sizeof caption.text, "%s",
             words_or(words, english_of(name).text, "fishing.%s.%s", kind, name));
    return caption;
}

Phrase species_caption(const Translations *words, const Species *species)
{
    return caption_of(words, "species", species->name);
}

Phrase weapon_caption(const Translations *words, const Weapon *weapon)
{
    return caption_of(words, "weapon", weapon->name);
}

Phrase round_caption(const Translations *words, const BonusRound *round)
{
    return caption_of(words, "round", round->name);
}

static void list_caption(const char *kind, const char *name, WordVisitor visit, void *context)
{
    visit(context, words_key("fishing.%s.%s", kind, name).text, english_of(name).text);
}

void list_captions(const FishingRules *rules, WordVisitor visit, void *context)
{
    for (uint32_t i = 0; i < rules->species_count; i++) {
        list_caption("species", rules->species[i].name, visit, context);
    }
    for (uint32_t i = 0; i < rules->weapon_count; i++) {
        list_caption("weapon", rules->weapons[i].name, visit, context);
    }
    for (uint32_t i = 0; i < rules->round_count; i++) {
        list_caption("round", rules->rounds[i].name, visit, context);
    }
}
