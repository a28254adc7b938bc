#include "app/games/ski/hud.h"

#include "app/games/shared/counters.h"
#include "app/games/ski/slope.h"

enum {
    HEADER_Y = -420,
    BAR_Y = -386,
    BAR_WIDTH = 340,
    FOOTER_Y = 436,
    PULSE_TICKS = 50,
    HEART_LIMIT = 4,
};

static void follow_event(SkiHud *hud, SkiEvent event)
{
    switch (event.kind) {
    case SKI_EVENT_GAME:
        *hud = (SkiHud){.seat = event.value};
        break;
    case SKI_EVENT_LEVEL:
        hud->level = event.value;
        hud->metres = hud->rocket = 0;
        break;
    case SKI_EVENT_PHASE:
        hud->running = event.value == PHASE_RUNNING;
        if (event.value == PHASE_CLEARED) {
            hud->rocket = 0;
        }
        break;
    case SKI_EVENT_DISTANCE:
        hud->metres = event.value;
        break;
    case SKI_EVENT_TRIES:
        hud->tries = event.value;
        break;
    case SKI_EVENT_PRIZE:
    case SKI_EVENT_USED:
    case SKI_EVENT_STOLEN:
        /* It keeps its own count, from the events alone. */
        hud->bag[event.value] =
            (uint8_t)(hud->bag[event.value] + (event.kind == SKI_EVENT_PRIZE ? 1 : -1));
        hud->pulses[event.value] = PULSE_TICKS;
        break;
    case SKI_EVENT_ROCKET:
        /* The whole time is kept too, as the length of the full bar. */
        hud->rocket = hud->rocket_time = event.value;
        break;
    default:
        break;
    }
}

void ski_hud_tick(SkiHud *hud, const SkiEvents *events)
{
    if (hud->running) {
        count_down(&hud->rocket);
    }
    for (size_t prize = 0; prize < PRIZE_COUNT; prize++) {
        count_down(&hud->pulses[prize]);
    }
    for (uint32_t i = 0; i < events->count; i++) {
        follow_event(hud, events->items[i]);
    }
}

Vec2 ski_hud_place(const SlopeForm *form, Prize prize)
{
    /* A compact lane has no footer. What helps in a race stands on its right bank, and the rest
     * goes to the header. */
    if (form->is_compact) {
        return prize < PRIZE_OUTFIT ? (Vec2){0, form->header_y}
                                    : (Vec2){148, -170 + 52 * (float)(PRIZE_REVIVE - prize)};
    }
    static const float places[PRIZE_COUNT] = {-186, -152, -118, -84, -40, -6, 28, 76, 128, 178, 0};
    return (Vec2){places[prize], FOOTER_Y};
}

static void draw_bag(const SkiHud *hud, const SkiRules *rules, const SlopeForm *form,
                     const Transform *lane)
{
    const SkiArt *art = &rules->art;
    for (Prize prize = 0; prize < PRIZE_NOTHING; prize++) {
        const uint8_t count = hud->bag[prize];
        if (form->is_compact && (count == 0 || prize < PRIZE_OUTFIT)) {
            continue;
        }
        const float size = form->is_compact ? 1.3F : 1;
        const float pulse = sinf(PI * ease_share((float)hud->pulses[prize], 0, 16));
        const float scale = (prize >= PRIZE_OUTFIT ? 0.52F : 0.42F) * (size + 0.5F * pulse);
        const Vec2 at = ski_hud_place(form, prize);
        transform_frame(
            lane, sprite_frame(art->prizes, prize),
            (Placement){at,
                        0,
                        {scale, scale},
                        count ? WHITE : colour_fade(rules->colours.missing_prize, 0.69F),
                        BLEND_OVER});
        /* An outfit shows its pieces until it is whole. A firework or badge gets a number from two
         * on, and a bomb or card from one. */
        if (prize == PRIZE_OUTFIT && count > 0 && count < OUTFIT_PIECES) {
            const Phrase pieces =
                words_fill(lane->words, "ski.pieces", "%u\t%d", count, OUTFIT_PIECES);
            transform_heading(lane, pieces.text, vec2_add(at, (Vec2){8, 15}), 17 * size,
                              lane->looks->text, 0);
        } else if (prize != PRIZE_OUTFIT && count > (prize < PRIZE_OUTFIT)) {
            transform_number(lane, count, vec2_add(at, (Vec2){12, 15}), 19 * size,
                             lane->looks->text, 0);
        }
    }
}

static void draw_bar(const Transform *lane, float share, Colour colour)
{
    const float length = BAR_WIDTH * clamp(share, 0, 1);
    transform_box(lane, (Vec2){(length - BAR_WIDTH) / 2, BAR_Y}, (Vec2){length, 8}, colour);
    transform_box(lane, (Vec2){(length - BAR_WIDTH) / 2, BAR_Y - 2}, (Vec2){length, 2},
                  colour_fade(lane->looks->text, 0.6F));
}

static void draw_progress(const SkiHud *hud, const SkiRules *rules, const Transform *lane)
{
    const SkiLevel *level = &rules->levels[hud->level];
    const float share = clamp((float)hud->metres / (float)level->metres, 0, 1);
    draw_bar(lane, share,
             ski_level_is_endless(rules, level) ? rules->colours.endless_bar : lane->looks->good);
    transform_sprite(lane, rules->art.player, hud->seat, (Vec2){BAR_WIDTH * (share - 0.5F), BAR_Y},
                     0.36F);
    /* What is left of a rocket is a second bar, under the first. */
    if (hud->rocket > 0) {
        const float length = 200 * (float)hud->rocket / (float)hud->rocket_time;
        transform_box(lane, (Vec2){0, BAR_Y + 34}, (Vec2){206, 14}, lane->looks->outline);
        transform_box(lane, (Vec2){(length - 200) / 2, BAR_Y + 34}, (Vec2){length, 8},
                      rules->colours.rocket_bar);
        transform_sprite(lane, rules->art.rocket, 0, (Vec2){-116, BAR_Y + 34}, 0.4F);
    }
}

/* The frame in which the header lies as it does in a whole lane. */
static Transform header_frame(const SlopeForm *form, const Transform *lane)
{
    return transform_within(lane, (Vec2){0, form->header_y - HEADER_Y * form->frame_scale},
                            form->frame_scale, 1);
}

Transform ski_hud_on_bar(const SlopeForm *form, const Transform *lane, float share)
{
    const Transform header = header_frame(form, lane);
    return transform_within(&header, (Vec2){BAR_WIDTH * (clamp(share, 0, 1) - 0.5F), BAR_Y}, 1, 1);
}

/* The left well has the place in a race, or else the level. */
static void draw_standing(const SkiHud *hud, uint32_t place, uint32_t racers, const Transform *lane)
{
    if (racers > 0) {
        transform_heading(lane, words_fill(lane->words, "ski.pieces", "%u\t%u", place, racers).text,
                          (Vec2){-166, HEADER_Y - 8}, 42,
                          place == 1 ? lane->looks->good : lane->looks->text, 74);
        return;
    }
    transform_label(lane, words_say(lane->words, "ski.level"), (Vec2){-166, HEADER_Y - 26}, 17,
                    lane->looks->label, 70);
    transform_number(lane, hud->level + 1, (Vec2){-166, HEADER_Y + 2}, 34, lane->looks->text, 70);
}

static void draw_header(const SkiHud *hud, const SkiRules *rules, const Transform *lane)
{
    const SkiArt *art = &rules->art;
    transform_sprite(lane, art->header, hud->seat, (Vec2){0, HEADER_Y}, 1);
    transform_heading(lane, words_fill(lane->words, "ski.metres", "%u", hud->metres).text,
                      (Vec2){0, HEADER_Y - 10}, 46, lane->looks->highlight, 216);
    /* More tries than there is room for are one heart and a number. */
    const uint32_t hearts = hud->tries <= HEART_LIMIT ? hud->tries : 1;
    for (uint32_t i = 0; i < hearts; i++) {
        transform_sprite(lane, art->heart, 0,
                         (Vec2){166 + 18 * ((float)i - (float)(hearts - 1) / 2), HEADER_Y - 10}, 1);
    }
    if (hud->tries > HEART_LIMIT) {
        transform_number(lane, hud->tries, (Vec2){186, HEADER_Y}, 24, lane->looks->text, 40);
    }
    draw_progress(hud, rules, lane);
}

void ski_hud_draw(const SkiHud *hud, const SkiRules *rules, const SlopeForm *form, uint32_t place,
                  uint32_t racers, const Transform *lane)
{
    const Transform header = header_frame(form, lane);
    draw_header(hud, rules, &header);
    draw_standing(hud, place, racers, &header);
    if (!form->is_compact) {
        transform_sprite(lane, rules->art.footer, 0, (Vec2){0, FOOTER_Y}, 1);
    }
    draw_bag(hud, rules, form, lane);
}
