#include "app/games/bubbles/draw.h"
#include "app/games/shared/attract.h"

typedef enum BubblesPage {
    PAGE_TITLE,
    PAGE_RULES,
    PAGE_PLAY,
    PAGE_RANKING,
    PAGE_SPECIALS,
    PAGE_COUNT
} BubblesPage;

enum { TURN_TICKS = 16 };

static void draw_title(const Transform *transform, const BubblesArt *art, Vec2 at, float scale)
{
    transform_frame(transform, sprite_frame(art->title, transform->words->language),
                    (Placement){{at.x, at.y + 6 * ease_wave(transform->tick, 200)},
                                0.02F * ease_wave(transform->tick, 310),
                                {scale, scale},
                                WHITE,
                                BLEND_OVER});
}

static void draw_how_to_play(const Transform *card, float y, const char *heading, const char *text)
{
    TextStyle style = {card->fonts->heavy,   27,         card->looks->highlight,
                       card->looks->outline, ALIGN_LEFT, 236};
    transform_text(card, words_say(card->words, heading), (Vec2){-70, y - 16}, style);
    style = (TextStyle){card->fonts->label,   23,         card->looks->text,
                        card->looks->outline, ALIGN_LEFT, 236};
    transform_text(card, words_say(card->words, text), (Vec2){-70, y + 17}, style);
}

static void draw_rules(const Transform *card, const BubblesArt *art)
{
    const float swing = ease_wave(card->tick, 120);
    transform_heading(card, words_say(card->words, "bubbles.how"), (Vec2){0, -162}, 40,
                      card->looks->highlight, 290);
    transform_frame(card, art->launcher->frames,
                    (Placement){{-124, -68}, 0.6F * swing, {0.55F, 0.55F}, WHITE, BLEND_OVER});
    draw_bubble(card, art, 4, (Vec2){-124, -68}, 0.55F);
    draw_how_to_play(card, -80, "bubbles.how.stick", "bubbles.how.aim");
    draw_bubble(card, art, 1, (Vec2){-143, 8}, 0.72F);
    draw_bubble(card, art, 1, (Vec2){-105, 8}, 0.72F);
    draw_bubble(card, art, 1, (Vec2){-124, 41 + 12 * fmaxf(swing, 0)}, 0.72F);
    draw_how_to_play(card, 24, "bubbles.how.fire", "bubbles.how.match");
    draw_bubble(card, art, 2, (Vec2){-124 - 20 * swing, 118}, 0.72F);
    draw_bubble(card, art, 3, (Vec2){-124 + 20 * swing, 142}, 0.72F);
    draw_how_to_play(card, 128, "bubbles.how.power", "bubbles.how.swap");
}

static void draw_specials(const Transform *card, const BubblesRules *rules)
{
    const BubblesArt *art = &rules->art;
    static const char *const KEYS[][2] = {{"bubbles.bomb", "bubbles.bomb.about"},
                                          {"bubbles.rainbow", "bubbles.rainbow.about"},
                                          {"bubbles.freeze", "bubbles.freeze.about"}};
    transform_heading(card, words_say(card->words, "bubbles.specials"), (Vec2){0, -162}, 40,
                      card->looks->highlight, 290);
    for (int i = 0; i < BUBBLE_KINDS - BUBBLE_BOMB; i++) {
        const Vec2 at = {-122, (float)(i * 88 - 88)};
        const Bubble bubble = (Bubble)(BUBBLE_BOMB + i);
        draw_tinted(card, art->glow, at, 2 + 0.2F * ease_wave(card->tick, 50),
                    bubble_tint(&rules->colours, bubble), BLEND_ADD);
        draw_bubble(card, art, bubble, at, 1.15F);
        draw_how_to_play(card, at.y, KEYS[i][0], KEYS[i][1]);
    }
    transform_label(card, words_say(card->words, "bubbles.specials.about"), (Vec2){0, 162}, 24,
                    card->looks->good, 300);
}

/* PAGE_PLAY is left empty, so that the demonstration shows. */
static void draw_page(const Transform *transform, const BubblesWorld *world, BubblesPage page)
{
    const BubblesArt *art = &world->context.rules->art;
    if (page == PAGE_TITLE) {
        draw_title(transform, art, (Vec2){0, 60}, 0.66F);
    } else if (page != PAGE_PLAY) {
        transform_sprite(transform, art->card, 0, (Vec2){0}, 1);
    }
    if (page == PAGE_RULES) {
        draw_rules(transform, art);
    } else if (page == PAGE_SPECIALS) {
        draw_specials(transform, world->context.rules);
    } else if (page == PAGE_RANKING) {
        lane_ui_ranking(transform, &world->context.ranking, 0);
    }
}

/* Each page springs open, and shrinks away before the next. */
static Transform turning(const Transform *transform, Vec2 at, float scale)
{
    const float share = ease_share(attract_page(transform->tick).age, 0, TURN_TICKS);
    return transform_within(transform, at, scale * mix(0.6F, 1, ease_spring(share)), share);
}

void draw_free_lane(const LaneView *view)
{
    const Transform *transform = &view->transform;
    if (view->lane->state == LANE_OFFERED) {
        const Transform card = transform_within(transform, (Vec2){0, -70}, 1, 1);
        transform_sprite(&card, view->art->card, 0, (Vec2){0}, 1);
        lane_ui_call(&card, view->lane);
        return;
    }
    if (view->world->burn_in) {
        return;
    }
    /* A single lane has room beside it, so its pages are there and not over its board. */
    if (view->world->lanes.count > 1) {
        /* Two apart, so that each side of the table soon sees every page. */
        const uint64_t page = attract_page(transform->tick).number + 2U * view->lane->slot;
        const Transform card = turning(transform, (Vec2){0, -90}, view_card_scale(view));
        draw_page(&card, view->world, (BubblesPage)(page % PAGE_COUNT));
    }
    const Transform sign = transform_within(transform, (Vec2){0, 184},
                                            0.72F + 0.02F * ease_wave(transform->tick, 60), 1);
    transform_sprite(&sign, view->art->ribbon, 0, (Vec2){0}, 1);
    transform_heading(&sign, view_say(view, "bubbles.join"), (Vec2){0, -2}, 50,
                      view->looks->highlight, 340);
}

/* Two lanes leave room for the title between them, and one for a card beside it too. */
void draw_margins(const Transform *stage, const BubblesWorld *world)
{
    static const BubblesPage PAGES[] = {PAGE_RULES, PAGE_SPECIALS, PAGE_RANKING};
    const BubblesArt *art = &world->context.rules->art;
    if (world->lanes.count == 2) {
        draw_title(stage, art, (Vec2){STAGE_CENTRE.x, 230}, 0.55F);
    } else if (world->lanes.count == 1) {
        const Vec2 at = {1550, 740};
        /* Nothing beside a player's board should catch their eye. */
        const bool idle = world->matches[0].phase == PHASE_DEMO;
        const Transform card =
            idle ? turning(stage, at, 1.1F) : transform_within(stage, at, 1.1F, 1);
        draw_title(stage, art, (Vec2){380, 470}, 1);
        draw_page(&card, world, idle ? PAGES[attract_page(stage->tick).number % 3] : PAGE_RANKING);
    }
}
