#include "app/games/bubbles/draw.h"

typedef enum Page {
    PAGE_TITLE,
    PAGE_RULES,
    PAGE_PLAY,
    PAGE_RANKING,
    PAGE_SPECIALS,
    PAGE_COUNT
} Page;

enum { PAGE_TICKS = 7 * TICKS_PER_SECOND, TURN_TICKS = 16 };

static void draw_title(const Easel *easel, const Art *art, Vec2 at, float scale)
{
    easel_frame(easel, sprite_frame(art->title, easel->words->language),
                (Placement){{at.x, at.y + 6 * ease_wave(easel->tick, 200)},
                            0.02F * ease_wave(easel->tick, 310),
                            {scale, scale},
                            WHITE,
                            BLEND_OVER});
}

static void draw_lesson(const Easel *card, float y, const char *heading, const char *text)
{
    TextStyle style = {card->fonts->heavy, 27, EASEL_GOLD, EASEL_INK, ALIGN_LEFT, 236};
    easel_text(card, words_say(card->words, heading), (Vec2){-70, y - 16}, style);
    style = (TextStyle){card->fonts->label, 23, WHITE, EASEL_INK, ALIGN_LEFT, 236};
    easel_text(card, words_say(card->words, text), (Vec2){-70, y + 17}, style);
}

static void draw_rules(const Easel *card, const Art *art)
{
    const float swing = ease_wave(card->tick, 120);
    easel_heading(card, words_say(card->words, "bubbles.how"), (Vec2){0, -162}, 40, EASEL_GOLD,
                  290);
    easel_frame(card, art->launcher->frames,
                (Placement){{-124, -68}, 0.6F * swing, {0.55F, 0.55F}, WHITE, BLEND_OVER});
    draw_bubble(card, art, 4, (Vec2){-124, -68}, 0.55F);
    draw_lesson(card, -80, "bubbles.how.stick", "bubbles.how.aim");
    draw_bubble(card, art, 1, (Vec2){-143, 8}, 0.72F);
    draw_bubble(card, art, 1, (Vec2){-105, 8}, 0.72F);
    draw_bubble(card, art, 1, (Vec2){-124, 41 + 12 * fmaxf(swing, 0)}, 0.72F);
    draw_lesson(card, 24, "bubbles.how.fire", "bubbles.how.match");
    draw_bubble(card, art, 2, (Vec2){-124 - 20 * swing, 118}, 0.72F);
    draw_bubble(card, art, 3, (Vec2){-124 + 20 * swing, 142}, 0.72F);
    draw_lesson(card, 128, "bubbles.how.power", "bubbles.how.swap");
}

static void draw_specials(const Easel *card, const Art *art)
{
    static const char *const KEYS[][2] = {{"bubbles.bomb", "bubbles.bomb.about"},
                                          {"bubbles.rainbow", "bubbles.rainbow.about"},
                                          {"bubbles.freeze", "bubbles.freeze.about"}};
    easel_heading(card, words_say(card->words, "bubbles.specials"), (Vec2){0, -162}, 40, EASEL_GOLD,
                  290);
    for (int i = 0; i < BUBBLE_KINDS - BUBBLE_BOMB; i++) {
        const Vec2 at = {-122, (float)(i * 88 - 88)};
        const Bubble bubble = (Bubble)(BUBBLE_BOMB + i);
        draw_tinted(card, art->glow, at, 2 + 0.2F * ease_wave(card->tick, 50), bubble_tint(bubble),
                    BLEND_ADD);
        draw_bubble(card, art, bubble, at, 1.15F);
        draw_lesson(card, at.y, KEYS[i][0], KEYS[i][1]);
    }
    easel_label(card, words_say(card->words, "bubbles.specials.about"), (Vec2){0, 162}, 24,
                EASEL_GREEN, 300);
}

static void draw_page(const Easel *easel, const Festival *festival, Page page)
{
    const Art *art = &festival->house.programme->art;
    if (page == PAGE_TITLE) {
        draw_title(easel, art, (Vec2){0, 60}, 0.66F);
    } else if (page != PAGE_PLAY) {
        easel_sprite(easel, art->card, 0, (Vec2){0}, 1);
    }
    if (page == PAGE_RULES) {
        draw_rules(easel, art);
    } else if (page == PAGE_SPECIALS) {
        draw_specials(easel, art);
    } else if (page == PAGE_RANKING) {
        placard_ranking(easel, &festival->house.ranking, 0);
    }
}

/* Each page springs open, and shrinks away before the next. */
static Easel turning(const Easel *easel, Vec2 at, float scale)
{
    const float age = (float)(easel->tick % PAGE_TICKS);
    const float share = ease_share(fminf(age, PAGE_TICKS - age), 0, TURN_TICKS);
    return easel_within(easel, at, scale * mix(0.6F, 1, ease_spring(share)), share);
}

void draw_vacancy(const View *view)
{
    const Easel *easel = &view->easel;
    if (view->lane->tenure == LANE_OFFERED) {
        const Easel card = easel_within(easel, (Vec2){0, -70}, 1, 1);
        easel_sprite(&card, view->art->card, 0, (Vec2){0}, 1);
        placard_call(&card, view->lane);
        return;
    }
    if (view->festival->burn_in) {
        return;
    }
    if (view->festival->lanes.count > 1) {
        /* Two apart, so that each side of the table soon sees every page. */
        const uint64_t page = easel->tick / PAGE_TICKS + 2U * view->lane->slot;
        const Easel card = turning(easel, (Vec2){0, -90}, 1);
        draw_page(&card, view->festival, (Page)(page % PAGE_COUNT));
    }
    const Easel sign =
        easel_within(easel, (Vec2){0, 184}, 0.72F + 0.02F * ease_wave(easel->tick, 60), 1);
    easel_sprite(&sign, view->art->ribbon, 0, (Vec2){0}, 1);
    easel_heading(&sign, view_say(view, "bubbles.join"), (Vec2){0, -2}, 50, EASEL_GOLD, 340);
}

void draw_margins(const Easel *stage, const Festival *festival)
{
    static const Page PAGES[] = {PAGE_RULES, PAGE_SPECIALS, PAGE_RANKING};
    const Art *art = &festival->house.programme->art;
    if (festival->lanes.count == 2) {
        draw_title(stage, art, (Vec2){STAGE_CENTRE.x, 230}, 0.55F);
    } else if (festival->lanes.count == 1) {
        const Vec2 at = {1550, 740};
        /* Nothing beside a player's board should catch their eye. */
        const bool idle = festival->matches[0].phase == PHASE_DEMO;
        const Easel card = idle ? turning(stage, at, 1.1F) : easel_within(stage, at, 1.1F, 1);
        draw_title(stage, art, (Vec2){380, 470}, 1);
        draw_page(&card, festival, idle ? PAGES[stage->tick / PAGE_TICKS % 3] : PAGE_RANKING);
    }
}
