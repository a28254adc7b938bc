/* The cards that lie over a slope between runs, and over a free one to draw players in. */
#include <string.h>

#include "app/games/shared/attract.h"
#include "app/games/shared/lane_ui.h"
#include "app/games/ski/draw.h"
#include "common/base/memory.h"

enum { WIDTH = 340, SHOWN_AFTER = 40 };
enum { PAGE_TITLE, PAGE_RULES, PAGE_OPEN, PAGE_SKY, PAGE_RECORDS, PAGE_COUNT };

/* It springs open over `age` ticks. */
static Transform open_card(const Transform *lane, const Sprite *picture, float age)
{
    const Transform card =
        transform_within(lane, (Vec2){0, CARD_Y}, mix(0.7F, 1, ease_spring(ease_share(age, 0, 14))),
                         ease_share(age, 0, 8));
    transform_sprite(&card, picture, 0, (Vec2){0, 0}, 1);
    return card;
}

/* The newest `rising` stars go up one by one as the slope's phase ages. */
static void draw_sky(const Transform *card, const Slope *slope, const Sky *sky, uint32_t rising)
{
    const SkiArt *art = &slope->rules->art;
    const Phrase player = words_fill(card->words, "ski.player", "%u", slope->seat + 1U);
    bool any = false;
    for (uint32_t index = 0; index < SKY_STARS; index++) {
        const Star *star = &sky->stars[index];
        /* Its place among the rising stars, from the oldest. The sky is a ring, whose newest is
         * just before `next`. */
        const uint32_t rank = (index + SKY_STARS + rising - sky->next) % SKY_STARS;
        /* Ticks since it burst. Before that it rises as a rocket; an old star is long past both. */
        const float since =
            rank < rising ? (float)slope->age - (float)ski_star_tick(rank, rising) : 100;
        const Vec2 at = ski_star_place(index);
        any |= star->initials[0] != '\0';
        if (since < 0 && since > -24) {
            transform_sprite(card, art->prizes, PRIZE_FIREWORK + star->kind,
                             vec2_mix(at, (Vec2){at.x / 3, 190}, since * since / 576), 0.4F);
        } else if (since >= 0 && star->initials[0]) {
            const float size = ease_spring(ease_share(since, 0, 16)) *
                               (0.8F + 0.14F * ease_wave(card->tick + index * 29, 80 + index));
            transform_frame(card, art->star->frames,
                            (Placement){at,
                                        0,
                                        {size, size},
                                        ski_star_colour(&slope->rules->colours, star->kind),
                                        BLEND_OVER});
            transform_frame(card, art->star->frames,
                            (Placement){at, 0, {size / 2, size / 2}, WHITE, BLEND_ADD});
            transform_heading(card,
                              strcmp(star->initials, UNSIGNED_STAR) == 0
                                  ? player.text
                                  : strikes_show(card->looks->strikes, star->initials),
                              vec2_add(at, (Vec2){0, 26}), 17,
                              rank < rising ? card->looks->highlight : card->looks->text, 60);
        }
    }
    if (!any) {
        transform_sprite(card, art->prizes, PRIZE_FIREWORK, (Vec2){0, -70}, 1);
        lane_ui_hint(card, "ski.sky_empty", 10);
    }
}

static void draw_ready(const SkiWorld *world, const Slope *slope, const Transform *card)
{
    const SkiLevel *level = slope->descent.level;
    const bool endless = ski_level_is_endless(slope->rules, level);
    transform_heading(card, words_fill(card->words, "ski.level_n", "%u", slope->level + 1).text,
                      (Vec2){0, -150}, 40, card->looks->label, WIDTH);
    transform_heading(card, words_or(card->words, level->name, "ski.level.%s", level->name),
                      (Vec2){0, -88}, 54, card->looks->highlight, WIDTH);
    transform_heading(
        card,
        words_fill(card->words, endless ? "ski.endless" : "ski.goal", "%u", level->metres).text,
        (Vec2){0, -22}, 32, card->looks->text, WIDTH);
    if (ski_has_races(slope->rules)) {
        ski_draw_starters(world, slope, card);
        lane_ui_hint(
            card, slope->rules->tuning.tuck_percent > 100 ? "ski.how_tuck" : "ski.how_turn", 172);
        return;
    }
    transform_sprite(card, slope->rules->art.rock, 0, (Vec2){-70, 66}, 0.9F);
    transform_sprite(card, slope->rules->outfits[0].turn, slope->seat,
                     (Vec2){56 + 10 * ease_wave(card->tick, 60), 70}, 0.9F);
    lane_ui_hint(card, "ski.how_turn", 150);
}

static Phrase price_of(const Translations *words, bool going_on, const Purse *purse)
{
    if (going_on && !purse_has_credit(purse)) {
        return lane_ui_how_to_pay(words, purse);
    }
    const char *key = "ski.tries_left";
    if (going_on) {
        key = purse->free_play ? "lanes.free" : "ski.one_credit";
    }
    return words_fill(words, key, "%u", purse->shots);
}

static void draw_choice(const Slope *slope, const Purse *purse, const Transform *card)
{
    lane_ui_say(card, "ski.ouch", -150, 56, card->looks->bad);
    for (int going_on = 0; going_on < 2; going_on++) {
        const bool lit = going_on == slope->going_on;
        const Transform row = transform_within(card, (Vec2){0, -56 + 104 * (float)going_on},
                                               lit ? 1 : 0.92F, lit ? 1 : 0.6F);
        transform_box(&row, (Vec2){0, 0}, (Vec2){WIDTH, 92},
                      lit ? card->looks->highlight : card->looks->label);
        transform_box(&row, (Vec2){0, 0}, (Vec2){WIDTH - 8, 84}, slope->rules->colours.choice);
        transform_heading(&row, words_say(card->words, going_on ? "ski.go_on" : "ski.again"),
                          (Vec2){0, -14}, 32, card->looks->text, WIDTH - 24);
        transform_label(&row, price_of(card->words, going_on, purse).text, (Vec2){0, 22}, 24,
                        card->looks->good, WIDTH - 24);
    }
    lane_ui_hint(card, "ski.how_choose", 128);
    transform_number(card, (CHOOSING_TICKS - slope->age) / TICKS_PER_SECOND % 10, (Vec2){0, 174},
                     36, card->looks->highlight, 0);
}

/* With no place in the ranking, the initials are only for the player's stars. */
static void draw_initials(const Slope *slope, const Transform *card)
{
    if (slope->place > 0 || slope->today_place > 0) {
        lane_ui_initials(card, &slope->initials, slope->place > 0 ? slope->record : slope->points,
                         slope->place, slope->today_place);
        return;
    }
    lane_ui_say(card, "ski.name_stars", -150, 36, card->looks->highlight);
    transform_sprite(card, slope->rules->art.prizes, PRIZE_FIREWORK, (Vec2){-24, -102}, 0.55F);
    transform_number(card, slope_fireworks(slope), (Vec2){24, -102}, 36, card->looks->text, 0);
    lane_ui_letters(card, &slope->initials);
}

static void draw_run_over(const SkiWorld *world, const SkiPresentation *presentation, uint8_t lane,
                          const Transform *transform)
{
    const Slope *slope = &world->slopes[lane];
    const SlopePresentation *own = &presentation->slopes[lane];
    const SkiArt *art = &slope->rules->art;
    const Purse *purse = &presentation->input.seats[slope->seat].purse;
    /* The results are the sky, and then the ranking if the game took a place in it. */
    const bool starry = slope->over_step == OVER_RESULTS &&
                        (slope->place == 0 || slope->age < 2 * RESULTS_TICKS / 3);
    const Transform card = open_card(transform, starry ? art->sky : art->card, (float)slope->age);
    if (slope->over_step == OVER_REVIVING) {
        transform_sprite(&card, art->prizes, PRIZE_REVIVE, (Vec2){0, -50},
                         1.3F + 0.1F * ease_wave(card.tick, 30));
        lane_ui_say(&card, "ski.revived", 70, 52, transform->looks->good);
    } else if (slope->over_step == OVER_CHOOSING) {
        draw_choice(slope, purse, &card);
    } else if (slope->over_step == OVER_OFFERING) {
        lane_ui_offer(&card, &slope->offer, purse);
    } else if (slope->over_step == OVER_INITIALS) {
        draw_initials(slope, &card);
    } else if (starry) {
        draw_sky(&card, slope, &own->sky, own->own_stars);
        const uint32_t last_metres = slope->rules->tuning.last_metres;
        const bool is_triumph = last_metres > 0 && slope->record == last_metres;
        lane_ui_say(&card, is_triumph ? "ski.triumph" : "ski.game_over", 186, 44,
                    transform->looks->text);
    } else {
        lane_ui_ranking(&card, &world->records.ranking, slope->place);
    }
}

static void draw_rules(const Transform *card, const SkiArt *art)
{
    const struct {
        const Frame *picture;
        const char *key;
    } lines[] = {{art->rock->frames, "ski.how_rock"},
                 {art->gate ? art->gate->frames : NULL, "ski.how_gate"},
                 {art->ramp ? art->ramp->frames : NULL, "ski.how_ramp"},
                 {art->rocket->frames, "ski.how_rocket"},
                 {art->gift->frames, "ski.how_gift"},
                 {sprite_frame(art->prizes, PRIZE_SMOKE), "ski.how_smoke"}};
    lane_ui_say(card, "ski.how", -172, 40, card->looks->highlight);
    /* An older pack has no gates or ramps to explain. */
    const float spacing = art->gate ? 50 : 72;
    const float scale = art->gate ? 0.52F : 0.7F;
    float y = -142 - spacing / 2;
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        if (!lines[i].picture) {
            continue;
        }
        y += spacing;
        transform_frame(card, lines[i].picture,
                        (Placement){{-134, y}, 0, {scale, scale}, WHITE, BLEND_OVER});
        transform_text(card, words_say(card->words, lines[i].key), (Vec2){-90, y},
                       (TextStyle){card->fonts->label, 28, card->looks->text, card->looks->outline,
                                   ALIGN_LEFT, 260});
    }
    lane_ui_say(card, "ski.how_pay", 178, 28, card->looks->good);
}

static void draw_page(const SkiWorld *world, const Transform *transform, uint32_t page, float age)
{
    const SkiArt *art = &world->slopes[0].rules->art;
    if (page == PAGE_TITLE) {
        const Transform title = transform_within(
            transform, (Vec2){0, CARD_Y - 40 + 6 * ease_wave(transform->tick, 120)},
            ease_spring(ease_share(age, 0, 18)), 1);
        transform_sprite(&title, art->title, 0, (Vec2){0, 0}, 1);
        transform_heading(&title, words_say(transform->words, "ski.title"), (Vec2){0, 74}, 58,
                          transform->looks->text, 316);
    } else if (page != PAGE_OPEN) {
        const Transform card = open_card(transform, page == PAGE_SKY ? art->sky : art->card, age);
        if (page == PAGE_RULES) {
            draw_rules(&card, art);
        } else if (page == PAGE_SKY) {
            draw_sky(&card, world->slopes, &world->records.sky, 0);
            lane_ui_say(&card, "ski.sky", 186, 36, transform->looks->text);
        } else {
            lane_ui_ranking(&card, &world->records.ranking, 0);
        }
    }
}

static void draw_free_lane(const SkiWorld *world, const Lane *lane, const Transform *transform)
{
    if (lane->state == LANE_OFFERED) {
        const Transform card =
            open_card(transform, world->slopes[0].rules->art.card, (float)lane->ticks);
        lane_ui_call(&card, lane);
        return;
    }
    /* A single lane has the sky and the records beside it, so its own pages stop short of them. */
    const uint32_t pages = world->lanes.count == 1 ? PAGE_SKY : PAGE_COUNT;
    const AttractPage turn = attract_page(transform->tick);
    /* Each lane is a page further on than its neighbour. */
    draw_page(world, transform, (uint32_t)((turn.number + lane->slot) % pages), turn.age);
}

static void draw_invitation(const SlopeForm *form, const Transform *lane)
{
    const float scale = form->frame_scale;
    transform_heading(lane, words_say(lane->words, "ski.demo"),
                      (Vec2){166 * scale, form->header_y - 10 * scale}, 26 * scale,
                      lane->looks->label, 66 * scale);
    transform_heading(lane, words_say(lane->words, "ski.join"),
                      (Vec2){0, (float)form->bottom - (form->is_compact ? 30 : 70)},
                      40 + 2 * ease_wave(lane->tick, 60), lane->looks->good, WIDTH * scale);
}

void ski_draw_cards(const SkiWorld *world, const SkiPresentation *presentation, uint8_t lane,
                    const Transform *whole)
{
    const Slope *slope = &world->slopes[lane];
    const SlopePresentation *own = &presentation->slopes[lane];
    const float age = (float)slope->age;
    /* The frame in which cards lie as they do in a whole lane. */
    const Transform frame =
        transform_within(whole, (Vec2){0, own->form->card_y - CARD_Y * own->form->frame_scale},
                         own->form->frame_scale, 1);
    const Transform *transform = &frame;
    if (slope->demo) {
        if (world->lanes.items[lane].state != LANE_OFFERED) {
            draw_invitation(own->form, whole);
        }
        draw_free_lane(world, &world->lanes.items[lane], transform);
    } else if (slope->phase == PHASE_LOADING || slope->phase == PHASE_READY) {
        const Transform card =
            open_card(transform, slope->rules->art.card, slope->phase == PHASE_READY ? age : 0);
        draw_ready(world, slope, &card);
    } else if (slope->phase == PHASE_COUNTDOWN) {
        /* The countdown's first tick has the age 1, and each number springs up in turn. */
        const uint32_t ticks = slope->age - (slope->age > 0);
        const Transform place = transform_within(
            whole, (Vec2){0, 60}, ease_spring(ease_share((float)(ticks % COUNT_TICKS), 0, 10)), 1);
        transform_number(&place, 3 - ticks / COUNT_TICKS, (Vec2){0, 0}, 150,
                         transform->looks->highlight, 0);
    } else if (slope->phase == PHASE_PAUSED) {
        lane_ui_say(transform, "ski.paused", 60, 64, transform->looks->text);
    } else if (slope->phase == PHASE_CLEARED && slope->race) {
        const Transform card = open_card(transform, slope->rules->art.card, age - SHOWN_AFTER);
        ski_draw_podium(slope, &card);
    } else if (slope->phase == PHASE_CLEARED) {
        const Transform card = open_card(transform, slope->rules->art.sky, age - SHOWN_AFTER);
        draw_sky(&card, slope, &own->sky, own->own_stars);
        lane_ui_say(&card, "ski.cleared", 186, 44, transform->looks->highlight);
    } else if (slope->phase == PHASE_OVER && slope->over_step != OVER_FALLING) {
        draw_run_over(world, presentation, lane, transform);
    }
}

void ski_draw_margins(const SkiWorld *world, const Transform *stage)
{
    for (int side = -1; world->lanes.count == 1 && side <= 1; side += 2) {
        const Transform margin = transform_within(
            stage, (Vec2){STAGE_CENTRE.x + 560 * (float)side, STAGE_CENTRE.y - CARD_Y - 40}, 1, 1);
        draw_page(world, &margin, side < 0 ? PAGE_SKY : PAGE_RECORDS, ATTRACT_PAGE_TICKS);
    }
}
