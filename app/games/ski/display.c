#include "app/games/ski/display.h"

#include "app/games/ski/slope.h"

enum {
    HEADER_Y = -420,
    BAR_Y = -386,
    BAR_WIDTH = 340,
    FOOTER_Y = 436,
    PULSE_TICKS = 50,
    HEART_LIMIT = 4,
};

static void take(SkiDisplay *display, News news)
{
    switch (news.kind) {
    case NEWS_GAME:
        *display = (SkiDisplay){.seat = news.value};
        break;
    case NEWS_LEVEL:
        display->level = news.value;
        display->metres = display->rocket = 0;
        break;
    case NEWS_PHASE:
        display->running = news.value == PHASE_RUNNING;
        display->rocket = news.value == PHASE_CLEARED ? 0 : display->rocket;
        break;
    case NEWS_DISTANCE:
        display->metres = news.value;
        break;
    case NEWS_TRIES:
        display->tries = news.value;
        break;
    case NEWS_PRIZE:
    case NEWS_USED:
        display->bag[news.value] =
            (uint8_t)(display->bag[news.value] + (news.kind == NEWS_PRIZE ? 1 : -1));
        display->pulses[news.value] = PULSE_TICKS;
        break;
    case NEWS_ROCKET:
        display->rocket = display->rocket_time = news.value;
        break;
    default:
        break;
    }
}

void ski_display_tick(SkiDisplay *display, const Newsfeed *news)
{
    display->rocket -= display->rocket > 0 && display->running;
    for (size_t prize = 0; prize < PRIZE_COUNT; prize++) {
        display->pulses[prize] -= display->pulses[prize] > 0;
    }
    for (uint32_t i = 0; i < news->count; i++) {
        take(display, news->items[i]);
    }
}

Vec2 ski_display_place(Prize prize)
{
    static const float places[PRIZE_COUNT] = {-186, -152, -118, -84, -40, -6, 28, 76, 128, 178, 0};
    return (Vec2){places[prize], FOOTER_Y};
}

static void draw_bag(const SkiDisplay *display, const SkiArt *art, const Easel *lane)
{
    for (Prize prize = 0; prize < PRIZE_NOTHING; prize++) {
        const uint8_t count = display->bag[prize];
        const float pulse = sinf(PI * ease_share((float)display->pulses[prize], 0, 16));
        const float scale = (prize >= PRIZE_OUTFIT ? 0.52F : 0.42F) * (1 + 0.5F * pulse);
        const Vec2 at = ski_display_place(prize);
        easel_frame(lane, sprite_frame(art->prizes, prize),
                    (Placement){at,
                                0,
                                {scale, scale},
                                count ? WHITE : (Colour){0x30, 0x48, 0x90, 0xB0},
                                BLEND_OVER});
        if (prize == PRIZE_OUTFIT && count > 0 && count < OUTFIT_PIECES) {
            const Phrase pieces =
                words_fill(lane->words, "ski.pieces", "%u\t%d", count, OUTFIT_PIECES);
            easel_heading(lane, pieces.text, vec2_add(at, (Vec2){8, 15}), 17, WHITE, 0);
        } else if (prize != PRIZE_OUTFIT && count > (prize < PRIZE_OUTFIT)) {
            easel_number(lane, count, vec2_add(at, (Vec2){12, 15}), 19, WHITE, 0);
        }
    }
}

static void draw_bar(const Easel *lane, float share, Colour colour)
{
    const float length = BAR_WIDTH * clamp(share, 0, 1);
    easel_box(lane, (Vec2){(length - BAR_WIDTH) / 2, BAR_Y}, (Vec2){length, 8}, colour);
    easel_box(lane, (Vec2){(length - BAR_WIDTH) / 2, BAR_Y - 2}, (Vec2){length, 2},
              colour_fade(WHITE, 0.6F));
}

static void draw_progress(const SkiDisplay *display, const SkiDesign *design, const Easel *lane)
{
    const SkiLevel *level = &design->levels[display->level];
    const float share = clamp((float)display->metres / (float)level->metres, 0, 1);
    draw_bar(lane, share, ski_level_is_endless(design, level) ? COLOUR(0xC878FF) : EASEL_GREEN);
    easel_sprite(lane, design->art.player, display->seat, (Vec2){BAR_WIDTH * (share - 0.5F), BAR_Y},
                 0.36F);
    if (display->rocket > 0) {
        const float length = 200 * (float)display->rocket / (float)display->rocket_time;
        easel_box(lane, (Vec2){0, BAR_Y + 34}, (Vec2){206, 14}, EASEL_INK);
        easel_box(lane, (Vec2){(length - 200) / 2, BAR_Y + 34}, (Vec2){length, 8},
                  COLOUR(0xFF8C28));
        easel_sprite(lane, design->art.rocket, 0, (Vec2){-116, BAR_Y + 34}, 0.4F);
    }
}

void ski_display_draw(const SkiDisplay *display, const SkiDesign *design, const Easel *lane)
{
    const SkiArt *art = &design->art;
    easel_sprite(lane, art->header, display->seat, (Vec2){0, HEADER_Y}, 1);
    easel_sprite(lane, art->footer, 0, (Vec2){0, FOOTER_Y}, 1);
    easel_label(lane, words_say(lane->words, "ski.level"), (Vec2){-166, HEADER_Y - 26}, 17,
                EASEL_MIST, 70);
    easel_number(lane, display->level + 1, (Vec2){-166, HEADER_Y + 2}, 34, WHITE, 70);
    easel_heading(lane, words_fill(lane->words, "ski.metres", "%u", display->metres).text,
                  (Vec2){0, HEADER_Y - 10}, 46, EASEL_GOLD, 216);
    const uint32_t hearts = display->tries <= HEART_LIMIT ? display->tries : 1;
    for (uint32_t i = 0; i < hearts; i++) {
        easel_sprite(lane, art->heart, 0,
                     (Vec2){166 + 18 * ((float)i - (float)(hearts - 1) / 2), HEADER_Y - 10}, 1);
    }
    if (display->tries > HEART_LIMIT) {
        easel_number(lane, display->tries, (Vec2){186, HEADER_Y}, 24, WHITE, 40);
    }
    draw_progress(display, design, lane);
    draw_bag(display, art, lane);
}
