/* The pages of attract mode. Each long side of the table gets its own copy, between its seats'
 * prompts and the middle of the stage, which is the cabinet's. */
#include <stdio.h>
#include <string.h>

#include "app/games/fishing/draw.h"
#include "app/games/shared/attract.h"
#include "app/games/shared/counters.h"
#include "common/base/memory.h"

enum {
    PAGE_DISTANCE = 372,
    PAGE_WIDTH = 1240,
    PAGE_HEIGHT = 216,

    PAGE_FADE_TICKS = 14,
    SPECIES_A_PAGE = 8,
    RIBBON_ROW = 29, /* of title.svg, in the page's frame */
    INVITATION_ROW = 84,
    TITLE_ASIDE = 320, /* where there are two, so that the fish show between them */
};

typedef struct FishingPage {
    const FishingWorld *world;
    const FishingPresentation *presentation;
    Pose middle;
    float opacity;
    DrawList *out;
} FishingPage;

static void write_on(const FishingPage *page, const char *text, Vec2 at, TextStyle style)
{
    style.colour = colour_fade(style.colour, page->opacity);
    style.outline = colour_fade(style.outline, page->opacity);
    draw_text(page->out, text, pose_within(page->middle, at), &style);
}

static void say_on(const FishingPage *page, const char *key, Vec2 at, TextStyle style)
{
    write_on(page, words_say(page->presentation->words, key), at, style);
}

/* Shrinks the frame, if need be, to fit `room`. `measure` gives the size, so that an animation does
 * not pulse with its frames' trimming. */
static void paint_on(const FishingPage *page, const Frame *frame, const Frame *measure, Vec2 at,
                     Vec2 room)
{
    const float scale = fminf(1, fminf(room.x / measure->width, room.y / measure->height));
    /* What is visible goes in the middle of the column, wherever the pivot is. */
    at.x -= (measure->corner.x + (float)measure->width / 2) * scale;
    Placement placement = placed_on(pose_within(page->middle, at), scale);
    placement.tint = colour_fade(WHITE, page->opacity);
    draw_frame(page->out, frame, placement);
}

static void draw_page_card(const FishingPage *page, const char *heading_key)
{
    draw_card(page->presentation, page->middle, (Vec2){PAGE_WIDTH, PAGE_HEIGHT}, page->opacity,
              page->out);
    say_on(page, heading_key, (Vec2){0, 24 - PAGE_HEIGHT / 2.0F},
           (TextStyle){page->presentation->fonts->heavy, 30, page->presentation->looks->highlight,
                       .outline = page->presentation->colours->ink});
}

/* The middle of one of `count` equal columns, of which `used` are filled and centred. */
static float column_at(uint32_t column, uint32_t used, uint32_t count)
{
    return ((float)column - (float)(used - 1) / 2) * (PAGE_WIDTH - 30) / (float)count;
}

static void draw_title(FishingPage page, bool beside_another)
{
    const FishingArt *art = &page.world->rules->art;
    page.middle = pose_within(page.middle, (Vec2){beside_another ? -TITLE_ASIDE : 0, 0});
    Placement title = placed_on(pose_within(page.middle, (Vec2){0, -40}), 1);
    title.tint = colour_fade(WHITE, page.opacity);
    draw_frame(page.out, art->title->frames, title);
    say_on(&page, "fishing.title", (Vec2){0, RIBBON_ROW},
           (TextStyle){page.presentation->fonts->heavy, 31, page.presentation->looks->text,
                       page.presentation->colours->title_outline, .max_width = 240});
    draw_plaque(art, pose_within(page.middle, (Vec2){0, INVITATION_ROW}), (Vec2){900, 52},
                page.opacity, page.out);
    say_on(
        &page,
        page.presentation->seats[0].purse.free_play ? "fishing.invite_free" : "fishing.invite",
        (Vec2){0, INVITATION_ROW},
        (TextStyle){page.presentation->fonts->heavy, 34, .colour = page.presentation->looks->text});
}

static void draw_how_to_play(const FishingPage *page)
{
    const FishingRules *rules = page->world->rules;
    const FishingArt *art = &rules->art;
    const struct {
        const Frame *picture;
        const char *control;
        const char *meaning;
    } steps[] = {
        {rules->cannons[0].barrel->frames, "fishing.how.turn", "fishing.how.turn_does"},
        {art->net->frames + 1, "fishing.how.fire", "fishing.how.fire_does"},
        {art->ring ? art->ring->frames : NULL, "fishing.how.mark", "fishing.how.mark_does"},
        {rules->cannons[rules->cannon_count - 1].barrel->frames + 2, "fishing.how.power",
         "fishing.how.power_does"},
        {art->lock->frames, "fishing.how.lock", "fishing.how.lock_does"},
        {art->bolt->frames, "fishing.how.combo", "fishing.how.combo_does"},
        {page->presentation->no_tickets ? NULL : art->coin->frames, "fishing.how.collect",
         "fishing.how.collect_does"},
    };
    uint32_t count = 0;
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        count += steps[i].picture != NULL;
    }
    draw_page_card(page, "fishing.how.heading");
    for (uint32_t i = 0, column = 0; i < COUNT_OF(steps); i++) {
        if (!steps[i].picture) {
            continue;
        }
        const float x = column_at(column++, count, count);
        paint_on(page, steps[i].picture, steps[i].picture, (Vec2){x, -14}, (Vec2){150, 90});
        say_on(page, steps[i].control, (Vec2){x, 54},
               (TextStyle){page->presentation->fonts->heavy, 24, page->presentation->looks->text,
                           .max_width = 164});
        say_on(page, steps[i].meaning, (Vec2){x, 83},
               (TextStyle){page->presentation->fonts->label, 21, page->presentation->colours->label,
                           .max_width = 164});
    }
}

/* A key of the words, or NULL. */
static const char *power_caption(const Species *species)
{
    switch (species->power) {
    case POWER_BOMB:
        return species->power_reach >= STAGE_WIDTH ? "fishing.talent.sea_bomb"
                                                   : "fishing.talent.bomb";
    case POWER_LIGHTNING:
        return "fishing.talent.lightning";
    case POWER_FREEZE:
        return "fishing.talent.freeze";
    default:
        return species->grows == GROWS_BY_EATING ? "fishing.talent.eater" : NULL;
    }
}

/* Those that swim in a scene, in the order of the data file. */
static IndexList priced_species(const FishingRules *rules)
{
    IndexList list = {.count = 0};
    for (uint32_t i = 0; i < rules->species_count; i++) {
        if (!rules->species[i].is_prop) {
            list.items[list.count++] = i;
        }
    }
    return list;
}

static void draw_values(const FishingPage *page, const IndexList *priced, uint32_t first)
{
    const FishingRules *rules = page->world->rules;
    const Fonts *fonts = page->presentation->fonts;
    const Translations *words = page->presentation->words;
    const uint32_t left = priced->count - first;
    const uint32_t count = lesser(left, SPECIES_A_PAGE);
    draw_page_card(page, "fishing.values");
    for (uint32_t i = 0; i < count; i++) {
        const Species *species = &rules->species[priced->items[first + i]];
        /* A fish that grows is shown at its middle size. */
        const Sprite *swim = species->art.items[species->art.count / 2].swim;
        const float x = column_at(i, count, SPECIES_A_PAGE);
        char points[16];
        snprintf(points, sizeof points, "%u", species->points);
        paint_on(page, sprite_frame(swim, (uint32_t)(page->world->tick / 5) + i), swim->frames,
                 (Vec2){x, -14}, (Vec2){138, 96});
        write_on(page, points, (Vec2){x, 55},
                 (TextStyle){fonts->heavy, 34, page->presentation->looks->highlight,
                             .outline = page->presentation->colours->ink});
        const char *power = power_caption(species);
        write_on(page, power ? words_say(words, power) : species_caption(words, species).text,
                 (Vec2){x, 86},
                 (TextStyle){fonts->label, 19,
                             power ? page->presentation->looks->good
                                   : page->presentation->colours->label,
                             .max_width = 144});
    }
}

static void draw_high_scores(const FishingPage *page, const Ranking *ranking,
                             const char *heading_key)
{
    static const char *const ranks[HIGH_SCORE_COUNT] = {
        "fishing.rank.1", "fishing.rank.2", "fishing.rank.3", "fishing.rank.4", "fishing.rank.5"};
    const Fonts *fonts = page->presentation->fonts;
    draw_page_card(page, heading_key);
    for (uint32_t i = 0; i < HIGH_SCORE_COUNT; i++) {
        const Rank *rank = &ranking->places[i];
        /* Fishing keeps the seat as the place's own number. It comes from the books, so it is
         * brought into range. */
        const uint8_t holder = (uint8_t)(rank->feat % SEAT_LIMIT);
        const float x = column_at(i, HIGH_SCORE_COUNT, HIGH_SCORE_COUNT);
        Phrase points = words_fill(page->presentation->words, "fishing.rank.none", "%s", "");
        Phrase seat = words_fill(page->presentation->words,
                                 rank->score > 0 ? "fishing.rank.seat" : "fishing.rank.free", "%u",
                                 holder + 1U);
        if (rank->score > 0) {
            snprintf(points.text, sizeof points.text, "%u", rank->score);
        }
        const char *initials = strikes_show(page->presentation->looks->strikes, rank->initials);
        if (rank->score > 0 && strcmp(initials, NO_INITIALS) != 0) {
            snprintf(seat.text, sizeof seat.text, "%s", initials);
        }
        say_on(page, ranks[i], (Vec2){x, -32},
               (TextStyle){fonts->heavy, 28, .colour = page->presentation->colours->label});
        write_on(page, points.text, (Vec2){x, 20},
                 (TextStyle){fonts->heavy, i == 0 ? 66 : 52,
                             i == 0 ? page->presentation->looks->highlight
                                    : page->presentation->looks->text,
                             page->presentation->colours->ink, .max_width = 220});
        write_on(page, seat.text, (Vec2){x, 74},
                 (TextStyle){fonts->heavy, 30, .max_width = 220,
                             .colour = rank->score
                                           ? colour_mix(page->presentation->looks->seats[holder],
                                                        WHITE, 0.3F)
                                           : page->presentation->colours->label});
    }
}

/* The title, how to play, the records, the values, and then a while with the bots alone. */
void draw_attract(const FishingWorld *world, const FishingPresentation *presentation, DrawList *out)
{
    const IndexList priced = priced_species(world->rules);
    const uint32_t value_pages = (priced.count + SPECIES_A_PAGE - 1) / SPECIES_A_PAGE;
    /* The first page is open from the start, since attract mode as a whole fades in. */
    const AttractPage turn = attract_page(presentation->attract_ticks + PAGE_FADE_TICKS);
    /* The six are the title, how to play, the two rankings and two turns with no page. */
    const uint32_t number = (uint32_t)(turn.number % (value_pages + 6));
    const float opacity = (float)presentation->attract / ATTRACT_FADE_TICKS *
                          ease_share(turn.age, 0, PAGE_FADE_TICKS);
    Pose sides[2];
    const uint32_t side_count = long_sides(world, sides);
    for (uint32_t side = 0; side < side_count && opacity > 0; side++) {
        const FishingPage page = {
            world, presentation, pose_within(sides[side], (Vec2){0, -PAGE_DISTANCE}), opacity, out};
        if (number == 0) {
            draw_title(page, side_count == 2);
        } else if (number == 1) {
            draw_how_to_play(&page);
        } else if (number == 2) {
            draw_high_scores(&page, &world->records.today.ranking, "fishing.today_scores");
        } else if (number == 3) {
            draw_high_scores(&page, &world->records.all_time, "fishing.high_scores");
        } else if (number < 4 + value_pages) {
            draw_values(&page, &priced, (number - 4) * SPECIES_A_PAGE);
        }
    }
}
