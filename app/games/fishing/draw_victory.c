/* The show of a boss's defeat. Its card faces the winner, and each other seat sees its own share.
 */
#include "app/games/fishing/draw.h"
#include "app/games/fishing/shows.h"

enum { CARD_WIDTH = 600, CARD_HEIGHT = 330, SPLIT_WIDTH = 520, FADE_TICKS = 20 };

/* One bar, of which each seat has the part that it was paid, with its number. */
static void draw_split(const FishingWorld *world, const FishingPresentation *presentation,
                       const Transform *card)
{
    const Fight *fight = &world->fight;
    float whole = 0;
    for (uint8_t seat = 0; seat < world->seat_count; seat++) {
        whole += (float)fight->shares[seat];
    }
    float x = -SPLIT_WIDTH / 2.0F;
    for (uint8_t seat = 0; whole > 0 && seat < world->seat_count; seat++) {
        const float width = SPLIT_WIDTH * (float)fight->shares[seat] / whole;
        const Vec2 middle = {x + width / 2, 132};
        transform_box(card, middle, (Vec2){fmaxf(0, width - 2), 28},
                      presentation->looks->seats[seat]);
        if (width >= 26) {
            transform_number(card, seat + 1U, middle, 22, presentation->looks->text, 24);
        }
        x += width;
    }
}

static void draw_winner(const FishingWorld *world, const FishingPresentation *presentation,
                        float opacity, DrawList *out)
{
    const Fight *fight = &world->fight;
    const FishingArt *art = &world->rules->art;
    const Species *species = &world->rules->species[fight->boss->species];
    const float age = (float)(fight->age - VICTORY_CARD_TICKS);
    const float size = mix(0.4F, 1, ease_spring(ease_share(age, 0, 22)));
    const Pose middle = {STAGE_CENTRE, world->players[fight->winner].turret.place.angle};
    Transform card = transform_facing(world, presentation, middle, out);
    card.scale = size;
    card.opacity = opacity;

    if (!presentation->low_quality) {
        Placement rays = placed_on((Pose){STAGE_CENTRE, age * 0.008F}, 2.6F * size);
        rays.blend = BLEND_ADD;
        rays.tint = colour_fade(colour_mix(fight->boss->colour, WHITE, 0.4F), opacity);
        draw_frame(out, art->burst->frames, rays);
    }
    draw_card(presentation, middle, vec2_scale((Vec2){CARD_WIDTH, CARD_HEIGHT}, size), opacity,
              out);
    const Sprite *trophy = species->art.items[0].swim;
    transform_sprite(&card, trophy, (uint32_t)age / 6, (Vec2){-160, 6},
                     250.0F / species->art.items[0].length);
    transform_heading(&card,
                      words_fill(presentation->words, "fishing.boss.beaten", "%s",
                                 species_caption(presentation->words, species).text)
                          .text,
                      (Vec2){0, -128}, 50, presentation->looks->highlight, CARD_WIDTH - 40);
    transform_sprite(&card, art->crown, 0, (Vec2){130, -62 + 3 * ease_wave(world->tick, 50)},
                     72.0F / art->crown->width);
    transform_heading(
        &card,
        words_fill(presentation->words, "fishing.boss.winner", "%u", fight->winner + 1U).text,
        (Vec2){130, -4}, 40, colour_mix(presentation->looks->seats[fight->winner], WHITE, 0.4F),
        300);
    Placement counter = placed_on(pose_within(middle, vec2_scale((Vec2){130, 62}, size)), size);
    counter.tint = colour_fade(WHITE, opacity);
    draw_points(art->numerals, shows_rolled_share(fight, fight->winner), counter, out);
    draw_split(world, presentation, &card);
}

void draw_victory(const FishingWorld *world, const FishingPresentation *presentation, DrawList *out)
{
    const Fight *fight = &world->fight;
    if (fight->stage != FIGHT_WON || fight->age < VICTORY_CARD_TICKS || world->demo) {
        return;
    }
    const float opacity = ease_share((float)(fight->boss->show_time - fight->age), 0, FADE_TICKS);
    draw_winner(world, presentation, opacity, out);
    for (const FishingPlayer *player = world->players; player < world->players + world->seat_count;
         player++) {
        if (player->seat != fight->winner && fight->shares[player->seat] > 0) {
            draw_takings(world, presentation, player,
                         words_say(presentation->words, "fishing.boss.share"),
                         shows_rolled_share(fight, player->seat), opacity, out);
        }
    }
}
