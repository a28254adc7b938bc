/* What tells the table of a boss: its warning, its health and time, and its news. */
#include "app/games/fishing/draw.h"
#include "app/games/fishing/shows.h"

enum { HEALTH_WIDTH = 340, LAST_SECONDS = 10, GLOOM_FADE_TICKS = 30 };

static void draw_band(const FishingWorld *world, const FishingPresentation *presentation,
                      Pose middle, float height, float opacity, DrawList *out)
{
    const Vec2 size = {STAGE_WIDTH, height};
    if (presentation->art->banner) {
        draw_stretched(presentation->art->banner, middle, size, opacity, out);
        return;
    }
    const Colour colour =
        colour_mix(presentation->colours->banner, presentation->colours->banner_pulse,
                   0.5F + 0.5F * ease_wave(world->tick, 45));
    draw_bar(middle, size, colour_fade(colour, 0.78F * opacity), out);
}

/* A band along each long side, with the boss swimming in from both ends. */
static void draw_warning(const FishingWorld *world, const FishingPresentation *presentation,
                         DrawList *out)
{
    const float age = (float)(BOSS_WARNING_TICKS - presentation->warning);
    const float opacity = ease_share(age, 0, 12) * ease_share((float)presentation->warning, 0, 20);
    const Species *boss = &world->rules->species[presentation->warned_of];
    const FishArt *art = boss->art.items;
    const Phrase words = words_fill(presentation->words, "fishing.boss", "%s",
                                    species_caption(presentation->words, boss).text);
    Pose sides[2];
    for (uint32_t side = long_sides(world, sides); side-- > 0;) {
        const Pose band = pose_within(sides[side], (Vec2){0, -SIGN_DISTANCE});
        const float height = 128 * ease_spring(ease_share(age, 0, 12));
        draw_band(world, presentation, band, height, opacity, out);
        for (int edge = -1; edge <= 1; edge += 2) {
            if (!presentation->art->banner) {
                draw_bar(pose_within(band, (Vec2){0, (float)edge * height / 2}),
                         (Vec2){STAGE_WIDTH, 4},
                         colour_fade(presentation->looks->highlight, opacity), out);
            }
            Placement portrait = fish_art_placement(
                art, pose_within(band, (Vec2){(float)edge * (720 - 0.4F * age), 0}),
                280.0F / art->length);
            /* Mirrored from head to tail, so that both face the words. */
            *(art->facing < FACING_UP ? &portrait.scale.x : &portrait.scale.y) *= (float)-edge;
            portrait.tint = colour_fade(WHITE, opacity);
            draw_frame(out, sprite_frame(art->swim, (uint32_t)age / 5), portrait);
        }
        draw_text(out, words.text, band,
                  &(TextStyle){presentation->fonts->heavy, 72,
                               colour_fade(presentation->looks->highlight, opacity),
                               colour_fade(presentation->colours->ink, opacity), .max_width = 940});
    }
}

/* It keeps beside the boss, so that it is near every player's eye. What is lost shows in the
 * colours of those who will be paid for it. */
static Pose draw_health(const FishingWorld *world, const FishingPresentation *presentation,
                        const Fish *boss, DrawList *out)
{
    const float margin = HEALTH_WIDTH / 2.0F;
    const Vec2 at = boss->pose.at;
    /* It fades as the boss swims off the stage. */
    const float beyond = fmaxf(fabsf(at.x - STAGE_CENTRE.x) - STAGE_CENTRE.x,
                               fabsf(at.y - STAGE_CENTRE.y) - STAGE_CENTRE.y);
    const float opacity = 1 - ease_share(beyond, -40, 120);
    const Pose bar = {{roundf(clamp(at.x, margin + 20, STAGE_WIDTH - margin - 20)),
                       roundf(clamp(at.y - 130, 150, STAGE_HEIGHT - 150))},
                      0};
    const float unit = HEALTH_WIDTH / (float)boss->full_hit_points;
    draw_bar(bar, (Vec2){HEALTH_WIDTH + 12, 34},
             colour_fade(presentation->colours->health_rim, opacity), out);
    draw_bar(bar, (Vec2){HEALTH_WIDTH + 8, 30},
             colour_fade(presentation->looks->highlight, opacity), out);
    draw_bar(bar, (Vec2){HEALTH_WIDTH + 2, 24}, colour_fade(presentation->colours->ink, opacity),
             out);
    float length = unit * (float)boss->hit_points;
    const Pose left = pose_within(bar, (Vec2){length / 2 - margin, 0});
    draw_bar(left, (Vec2){length, 22}, colour_fade(presentation->colours->health, opacity), out);
    draw_bar(pose_within(left, (Vec2){0, -5}), (Vec2){length, 8},
             colour_fade(presentation->colours->warning, opacity), out);
    for (uint8_t seat = 0; seat < world->seat_count; seat++) {
        const float part = unit * (float)boss->damage[seat];
        draw_bar(pose_within(bar, (Vec2){length + part / 2 - margin, 0}), (Vec2){part, 6},
                 colour_fade(presentation->looks->seats[seat], opacity), out);
        length += part;
    }
    return bar;
}

/* On the bar of its health: a notch for each phase to come, and beneath it the time that is left.
 * The last seconds are counted to both sides. */
static void draw_course(const FishingWorld *world, const FishingPresentation *presentation,
                        Pose bar, DrawList *out)
{
    const Fight *fight = &world->fight;
    for (uint32_t next = fight->phase + 1; next < fight->boss->phases.count; next++) {
        const float share =
            (float)world->rules->phases[fight->boss->phases.items[next]].health / 100;
        draw_bar(pose_within(bar, (Vec2){HEALTH_WIDTH * (share - 0.5F), 0}), (Vec2){4, 26},
                 presentation->looks->text, out);
    }
    const uint32_t left = fight->boss->time - fight->age;
    const uint32_t seconds = (left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    draw_meter(presentation, pose_within(bar, (Vec2){0, 23}), (Vec2){HEALTH_WIDTH, 10},
               (float)left / (float)fight->boss->time, presentation->colours->label, out);
    Pose sides[2];
    for (uint32_t side = long_sides(world, sides); seconds <= LAST_SECONDS && side-- > 0;) {
        const Transform clock =
            transform_facing(world, presentation, (Pose){bar.at, sides[side].angle}, out);
        transform_number(&clock, seconds, (Vec2){HEALTH_WIDTH / 2.0F + 44, 0}, 56,
                         presentation->looks->highlight, 70);
    }
}

/* It has come, it begins a new phase, or it has got away. */
static void draw_news(const FishingWorld *world, const FishingPresentation *presentation,
                      DrawList *out)
{
    const TimedEvent *news = &presentation->news;
    const char *key = news->event.amount == 0 ? "fishing.boss.weak" : "fishing.boss.angry";
    const Phrase words = words_fill(
        presentation->words,
        news->event.kind == FISHING_EVENT_ESCAPE ? "fishing.boss.escaped" : key, "%s",
        species_caption(presentation->words, &world->rules->species[news->event.image.species])
            .text);
    Pose sides[2];
    for (uint32_t side = long_sides(world, sides); side-- > 0;) {
        const Transform edge = transform_facing(world, presentation, sides[side], out);
        const Transform sign =
            transform_popup(&edge, (Vec2){0, 70 - SIGN_DISTANCE}, (float)(NEWS_TICKS - news->timer),
                            (PopupTiming){NEWS_TICKS, 14, 20});
        transform_heading(&sign, words.text, (Vec2){0}, 54, presentation->looks->highlight, 1000);
    }
}

void draw_gloom(const FishingWorld *world, DrawList *out)
{
    const Fight *fight = &world->fight;
    if (fight->stage != FIGHT_ENTRANCE && fight->stage != FIGHT_WON) {
        return;
    }
    const uint32_t time =
        fight->stage == FIGHT_WON ? fight->boss->show_time : fight->boss->entrance_time;
    const float depth = ease_share((float)fight->age, 0, GLOOM_FADE_TICKS) *
                        ease_share((float)(time - fight->age), 0, GLOOM_FADE_TICKS);
    draw_bar((Pose){STAGE_CENTRE, 0}, (Vec2){STAGE_WIDTH, STAGE_HEIGHT},
             colour_fade(colour_mix(world->rules->colours.gloom, fight->boss->colour, 0.18F),
                         0.62F * depth),
             out);
}

void draw_fight(const FishingWorld *world, const FishingPresentation *presentation, DrawList *out)
{
    const Fish *boss = sea_boss(&world->sea);
    if (boss && world->fight.stage != FIGHT_ENTRANCE) {
        const Pose bar = draw_health(world, presentation, boss, out);
        if (world->fight.stage == FIGHT_ON) {
            draw_course(world, presentation, bar, out);
        }
    }
    /* The signs would lie right under the pages of attract mode. */
    if (presentation->warning > 0 && presentation->attract == 0) {
        draw_warning(world, presentation, out);
    }
    if (presentation->news.timer > 0 && presentation->attract == 0) {
        draw_news(world, presentation, out);
    }
}
