/* The cards that lie over a slope between runs, and over a free one to draw players in. */
#include "app/games/shared/placards.h"
#include "app/games/ski/looks.h"

enum { WIDTH = 340, ATTRACT_TICKS = 7 * TICKS_PER_SECOND, SHOWN_AFTER = 40 };
enum { PAGE_TITLE, PAGE_RULES, PAGE_OPEN, PAGE_SKY, PAGE_RECORDS, PAGE_COUNT };

/* It springs open over `age` ticks. */
static Easel open_card(const Easel *lane, const Sprite *picture, float age)
{
    const Easel card =
        easel_within(lane, (Vec2){0, CARD_Y}, mix(0.7F, 1, ease_spring(ease_share(age, 0, 14))),
                     ease_share(age, 0, 8));
    easel_sprite(&card, picture, 0, (Vec2){0, 0}, 1);
    return card;
}

/* The newest `rising` stars go up one by one as `age` passes. */
static void draw_sky(const Easel *card, const SkiArt *art, const Sky *sky, uint32_t rising,
                     uint32_t age)
{
    bool any = false;
    for (uint32_t index = 0; index < SKY_STARS; index++) {
        const Star *star = &sky->stars[index];
        const uint32_t rank = (index + SKY_STARS + rising - sky->next) % SKY_STARS;
        const float since = rank < rising ? (float)age - (float)ski_star_tick(rank, rising) : 100;
        const Vec2 at = ski_star_place(index);
        any |= star->initials[0] != '\0';
        if (since < 0 && since > -24) {
            easel_sprite(card, art->prizes, PRIZE_FIREWORK + star->kind,
                         vec2_mix(at, (Vec2){at.x / 3, 190}, since * since / 576), 0.4F);
        } else if (since >= 0 && star->initials[0]) {
            const float size = ease_spring(ease_share(since, 0, 16)) *
                               (0.8F + 0.14F * ease_wave(card->tick + index * 29, 80 + index));
            easel_frame(card, art->star->frames,
                        (Placement){at, 0, {size, size}, ski_star_colour(star->kind), BLEND_OVER});
            easel_frame(card, art->star->frames,
                        (Placement){at, 0, {size / 2, size / 2}, WHITE, BLEND_ADD});
            easel_heading(card, star->initials, vec2_add(at, (Vec2){0, 26}), 17,
                          rank < rising ? EASEL_GOLD : WHITE, 60);
        }
    }
    if (!any) {
        easel_sprite(card, art->prizes, PRIZE_FIREWORK, (Vec2){0, -70}, 1);
        placard_hint(card, "ski.sky_empty", 10);
    }
}

static void draw_ready(const Slope *slope, const Easel *card)
{
    const SkiLevel *level = slope->descent.level;
    const bool endless = ski_level_is_endless(slope->design, level);
    easel_heading(card, words_fill(card->words, "ski.level_n", "%u", slope->level + 1).text,
                  (Vec2){0, -150}, 40, EASEL_MIST, WIDTH);
    easel_heading(card, words_or(card->words, level->name, "ski.level.%s", level->name),
                  (Vec2){0, -88}, 54, EASEL_GOLD, WIDTH);
    easel_heading(
        card,
        words_fill(card->words, endless ? "ski.endless" : "ski.goal", "%u", level->metres).text,
        (Vec2){0, -22}, 32, WHITE, WIDTH);
    easel_sprite(card, slope->design->art.rock, 0, (Vec2){-70, 66}, 0.9F);
    easel_sprite(card, slope->design->outfits[0].turn, slope->seat,
                 (Vec2){56 + 10 * ease_wave(card->tick, 60), 70}, 0.9F);
    placard_hint(card, "ski.how_turn", 150);
}

static Phrase price_of(const Translations *words, bool going_on, const Purse *purse)
{
    if (going_on && !purse_has_credit(purse)) {
        return placard_how_to_pay(words, purse);
    }
    const char *key = !going_on          ? "ski.tries_left"
                      : purse->free_play ? "lanes.free"
                                         : "ski.one_credit";
    return words_fill(words, key, "%u", purse->shots);
}

static void draw_choice(const Slope *slope, const Purse *purse, const Easel *card)
{
    placard_say(card, "ski.ouch", -150, 56, EASEL_RED);
    for (int going_on = 0; going_on < 2; going_on++) {
        const bool lit = going_on == slope->going_on;
        const Easel row = easel_within(card, (Vec2){0, -56 + 104 * (float)going_on},
                                       lit ? 1 : 0.92F, lit ? 1 : 0.6F);
        easel_box(&row, (Vec2){0, 0}, (Vec2){WIDTH, 92}, lit ? EASEL_GOLD : EASEL_MIST);
        easel_box(&row, (Vec2){0, 0}, (Vec2){WIDTH - 8, 84}, COLOUR(0x182C70));
        easel_heading(&row, words_say(card->words, going_on ? "ski.go_on" : "ski.again"),
                      (Vec2){0, -14}, 32, WHITE, WIDTH - 24);
        easel_label(&row, price_of(card->words, going_on, purse).text, (Vec2){0, 22}, 24,
                    EASEL_GREEN, WIDTH - 24);
    }
    placard_hint(card, "ski.how_choose", 128);
    easel_number(card, (CHOOSING_TICKS - slope->age) / TICKS_PER_SECOND % 10, (Vec2){0, 174}, 36,
                 EASEL_GOLD, 0);
}

static void draw_signing(const Slope *slope, const Easel *card)
{
    if (slope->place > 0) {
        placard_initials(card, &slope->initials, slope->record, slope->place);
        return;
    }
    placard_say(card, "ski.name_stars", -150, 36, EASEL_GOLD);
    easel_sprite(card, slope->design->art.prizes, PRIZE_FIREWORK, (Vec2){-24, -102}, 0.55F);
    easel_number(card, slope_fireworks(slope), (Vec2){24, -102}, 36, WHITE, 0);
    placard_letters(card, &slope->initials);
}

static void draw_aftermath(const Race *race, const SkiLooks *looks, uint8_t lane,
                           const Easel *easel)
{
    const Slope *slope = &race->slopes[lane];
    const SlopeLooks *own = &looks->slopes[lane];
    const SkiArt *art = &slope->design->art;
    const Purse *purse = &looks->input.seats[slope->seat].purse;
    const bool starry = slope->aftermath == AFTER_PARTING &&
                        (slope->place == 0 || slope->age < 2 * PARTING_TICKS / 3);
    const Easel card = open_card(easel, starry ? art->sky : art->card, (float)slope->age);
    if (slope->aftermath == AFTER_REVIVING) {
        easel_sprite(&card, art->prizes, PRIZE_REVIVE, (Vec2){0, -50},
                     1.3F + 0.1F * ease_wave(card.tick, 30));
        placard_say(&card, "ski.revived", 70, 52, EASEL_GREEN);
    } else if (slope->aftermath == AFTER_CHOOSING) {
        draw_choice(slope, purse, &card);
    } else if (slope->aftermath == AFTER_OFFERING) {
        placard_offer(&card, &slope->offer, purse);
    } else if (slope->aftermath == AFTER_SIGNING) {
        draw_signing(slope, &card);
    } else if (starry) {
        draw_sky(&card, art, &own->sky, own->own_stars, slope->age);
        placard_say(&card, "ski.game_over", 186, 44, WHITE);
    } else {
        placard_ranking(&card, &race->honours.ranking, slope->place);
    }
}

static void draw_rules(const Easel *card, const SkiArt *art)
{
    const struct {
        const Frame *picture;
        const char *key;
    } lines[] = {{art->rock->frames, "ski.how_rock"},
                 {art->rocket->frames, "ski.how_rocket"},
                 {art->gift->frames, "ski.how_gift"},
                 {sprite_frame(art->prizes, PRIZE_SMOKE), "ski.how_smoke"}};
    placard_say(card, "ski.how", -172, 40, EASEL_GOLD);
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) {
        const float y = -104 + 72 * (float)i;
        easel_frame(card, lines[i].picture,
                    (Placement){{-134, y}, 0, {0.7F, 0.7F}, WHITE, BLEND_OVER});
        easel_text(card, words_say(card->words, lines[i].key), (Vec2){-90, y},
                   (TextStyle){card->fonts->label, 28, WHITE, EASEL_INK, ALIGN_LEFT, 260});
    }
    placard_say(card, "ski.how_pay", 178, 28, EASEL_GREEN);
}

static void draw_page(const Race *race, const Easel *easel, uint32_t page, float age)
{
    const SkiArt *art = &race->slopes[0].design->art;
    if (page == PAGE_TITLE) {
        const Easel title =
            easel_within(easel, (Vec2){0, CARD_Y - 40 + 6 * ease_wave(easel->tick, 120)},
                         ease_spring(ease_share(age, 0, 18)), 1);
        easel_sprite(&title, art->title, 0, (Vec2){0, 0}, 1);
        easel_heading(&title, words_say(easel->words, "ski.title"), (Vec2){0, 74}, 58, WHITE, 316);
    } else if (page != PAGE_OPEN) {
        const Easel card = open_card(easel, page == PAGE_SKY ? art->sky : art->card, age);
        if (page == PAGE_RULES) {
            draw_rules(&card, art);
        } else if (page == PAGE_SKY) {
            draw_sky(&card, art, &race->honours.sky, 0, 0);
            placard_say(&card, "ski.sky", 186, 36, WHITE);
        } else {
            placard_ranking(&card, &race->honours.ranking, 0);
        }
    }
}

static void draw_free_lane(const Race *race, const Lane *lane, const Easel *easel)
{
    if (lane->tenure == LANE_OFFERED) {
        const Easel card = open_card(easel, race->slopes[0].design->art.card, (float)lane->ticks);
        placard_call(&card, lane);
        return;
    }
    easel_heading(easel, words_say(easel->words, "ski.demo"), (Vec2){166, -430}, 26, EASEL_MIST,
                  66);
    easel_heading(easel, words_say(easel->words, "ski.join"), (Vec2){0, SKIER_Y + 100},
                  40 + 2 * ease_wave(easel->tick, 60), EASEL_GREEN, WIDTH);
    const uint32_t pages = race->lanes.count == 1 ? PAGE_SKY : PAGE_COUNT;
    const uint32_t into = (uint32_t)(easel->tick % ATTRACT_TICKS);
    const float age = (float)(into < ATTRACT_TICKS / 2 ? into : ATTRACT_TICKS - into);
    draw_page(race, easel, (uint32_t)((easel->tick / ATTRACT_TICKS + lane->slot) % pages), age);
}

void ski_draw_cards(const Race *race, const SkiLooks *looks, uint8_t lane, const Easel *easel)
{
    const Slope *slope = &race->slopes[lane];
    const SlopeLooks *own = &looks->slopes[lane];
    const float age = (float)slope->age;
    if (slope->demo) {
        draw_free_lane(race, &race->lanes.items[lane], easel);
    } else if (slope->phase == PHASE_LOADING || slope->phase == PHASE_READY) {
        const Easel card =
            open_card(easel, slope->design->art.card, slope->phase == PHASE_READY ? age : 0);
        draw_ready(slope, &card);
    } else if (slope->phase == PHASE_COUNTDOWN) {
        const uint32_t ticks = slope->age - (slope->age > 0);
        const Easel place = easel_within(
            easel, (Vec2){0, 60}, ease_spring(ease_share((float)(ticks % COUNT_TICKS), 0, 10)), 1);
        easel_number(&place, 3 - ticks / COUNT_TICKS, (Vec2){0, 0}, 150, EASEL_GOLD, 0);
    } else if (slope->phase == PHASE_PAUSED) {
        placard_say(easel, "ski.paused", 60, 64, WHITE);
    } else if (slope->phase == PHASE_CLEARED) {
        const Easel card = open_card(easel, slope->design->art.sky, age - SHOWN_AFTER);
        draw_sky(&card, &slope->design->art, &own->sky, own->own_stars, slope->age);
        placard_say(&card, "ski.cleared", 186, 44, EASEL_GOLD);
    } else if (slope->phase == PHASE_OVER && slope->aftermath != AFTER_FALLING) {
        draw_aftermath(race, looks, lane, easel);
    }
}

void ski_draw_wings(const Race *race, const Easel *stage)
{
    for (int side = -1; race->lanes.count == 1 && side <= 1; side += 2) {
        const Easel wing = easel_within(
            stage, (Vec2){STAGE_CENTRE.x + 560 * (float)side, STAGE_CENTRE.y - CARD_Y - 40}, 1, 1);
        draw_page(race, &wing, side < 0 ? PAGE_SKY : PAGE_RECORDS, ATTRACT_TICKS);
    }
}
