/* What a player sees of a race: who will start, the rivals on the way, and the podium. */
#include "app/games/shared/counters.h"
#include "app/games/shared/lane_ui.h"
#include "app/games/ski/draw.h"

enum { SHOWN_RIVALS = 3, PODIUM_STEPS = 3, STEP_WIDTH = 110, PODIUM_Y = 110, RISING_TICKS = 50 };

static Phrase name_of(const Racer *racer, const Translations *words)
{
    return words_fill(words, racer->seat == GHOST_SEAT ? "ski.ghost" : "ski.player", "%u",
                      racer->seat + 1U);
}

static Colour colour_of(const Slope *slope, const Racer *racer, const Transform *transform)
{
    return racer->seat == GHOST_SEAT ? slope->rules->colours.ghost
                                     : transform->looks->seats[racer->seat];
}

/* The ghost is the player's own picture, faint and tinted. */
static void draw_racer(const Slope *slope, const Racer *racer, const Sprite *sprite,
                       const Transform *transform, Vec2 at, float scale)
{
    const bool is_ghost = racer->seat == GHOST_SEAT;
    transform_frame(transform, sprite_frame(sprite, is_ghost ? slope->seat : racer->seat),
                    (Placement){at,
                                0,
                                {scale, scale},
                                is_ghost ? colour_fade(slope->rules->colours.ghost, 0.8F) : WHITE,
                                BLEND_OVER});
}

static bool is_on_course(const Slope *slope)
{
    return slope->race && slope->phase != PHASE_LOADING && slope->phase != PHASE_READY;
}

/* A ghost was on another course, so it swings down the middle. */
static float x_of(const SkiWorld *world, const Racer *racer)
{
    const int lane = lanes_index_of_seat(&world->lanes, racer->seat);
    if (lane == NO_LANE) {
        return 24 * ease_wave((uint64_t)racer->travelled / UNIT_STEPS, 600);
    }
    return ski_x(descent_x(&world->slopes[lane].descent));
}

void ski_draw_rivals(const SkiWorld *world, const SkiPresentation *presentation, uint8_t lane,
                     const Transform *transform)
{
    const Slope *slope = &world->slopes[lane];
    const SlopeForm *form = presentation->slopes[lane].form;
    const Racer *order[SEAT_LIMIT];
    if (!is_on_course(slope)) {
        return;
    }
    race_order(slope->race, order);
    /* A crowd would hide the rocks, so only the first few in sight show, faint and fanned out. */
    for (uint32_t i = 0, shown = 0; i < slope->race->count && shown < SHOWN_RIVALS; i++) {
        const Racer *racer = order[i];
        const Transform row =
            ski_at_height(form, transform, ski_y(form, racer->travelled, slope->descent.travelled));
        if (racer == slope->racer || racer->is_out || racer->time > 0 || row.opacity == 0) {
            continue;
        }
        static const float asides[SHOWN_RIVALS] = {-0.75F, 0.8F, -1.4F};
        const float x = x_of(world, racer);
        const float aside = racer->seat == GHOST_SEAT ? 0 : asides[shown++];
        const Transform place =
            transform_within(&row, (Vec2){x * (1 + aside), 0}, form->item_scale, 1);
        const Transform faint = transform_within(&place, (Vec2){0, 0}, 1, 0.6F);
        draw_racer(slope, racer, slope->rules->outfits[0].ahead, &faint, (Vec2){0, 0}, 0.72F);
        transform_heading(&place, name_of(racer, transform->words).text, (Vec2){0, -48}, 26,
                          colour_of(slope, racer, transform), 90);
    }
}

void ski_draw_field(const Slope *slope, const SlopeForm *form, const Transform *transform)
{
    const float steps = (float)slope->descent.level->metres * CELL_STEPS / CELL_METRES;
    for (uint32_t i = 0; is_on_course(slope) && i < slope->race->count; i++) {
        const Racer *racer = &slope->race->racers[i];
        if (racer != slope->racer && !racer->is_out) {
            const Transform place =
                ski_hud_on_bar(form, transform, (float)racer->travelled / steps);
            transform_box(&place, (Vec2){0, 14}, (Vec2){11, 15}, transform->looks->outline);
            transform_box(&place, (Vec2){0, 14}, (Vec2){7, 11}, colour_of(slope, racer, transform));
        }
    }
}

void ski_draw_starters(const SkiWorld *world, const Slope *slope, const Transform *card)
{
    uint8_t seats[LANE_LIMIT];
    uint32_t count = 0;
    uint32_t waited = 0;
    for (const Slope *other = world->slopes; other < world->slopes + world->lanes.count; other++) {
        if (!other->demo && other->phase <= PHASE_READY && other->level == slope->level) {
            seats[count++] = other->seat;
            waited = other->age > waited ? other->age : waited;
        }
    }
    const float spacing = fminf(64, 340 / (float)count);
    for (uint32_t i = 0; i < count; i++) {
        const float hop = 6 * fabsf(ease_wave(card->tick + 9 * i, 50));
        transform_sprite(card, slope->rules->outfits[0].ahead, seats[i],
                         (Vec2){spacing * ((float)i - (float)(count - 1) / 2), 52 - hop}, 0.8F);
    }
    const uint32_t longest = slope->rules->tuning.race_wait;
    const uint32_t seconds = (longest - lesser(waited, longest)) / TICKS_PER_SECOND + 1;
    const char *company = count > 1 ? "ski.racers" : "ski.race_ghost";
    const Phrase line = slope->age > READY_TICKS
                            ? words_fill(card->words, "ski.waiting", "%u", seconds)
                            : words_fill(card->words, company, "%u", count);
    transform_heading(card, line.text, (Vec2){0, 120}, 32, card->looks->good, 340);
}

static Phrase time_of(const Racer *racer, const Translations *words)
{
    const uint32_t hundredths = racer->time * 100 / TICKS_PER_SECOND;
    return words_fill(words, "ski.time", "%u\t%u%u", hundredths / 100, hundredths / 10 % 10,
                      hundredths % 10);
}

void ski_draw_podium(const Slope *slope, const Transform *card)
{
    static const Vec2 steps[PODIUM_STEPS] = {{0, -100}, {-STEP_WIDTH, -70}, {STEP_WIDTH, -50}};
    const Racer *order[SEAT_LIMIT];
    race_order(slope->race, order);
    const bool has_won = slope->race_place == 1;
    transform_heading(card,
                      words_fill(card->words, has_won ? "ski.winner" : "ski.place", "%u\t%u",
                                 slope->race_place, slope->race->count)
                          .text,
                      (Vec2){0, -168}, 52, card->looks->highlight, 340);
    transform_sprite(card, slope->rules->art.podium, 0, (Vec2){0, PODIUM_Y}, 1);
    /* A step stays empty until somebody has finished in its place. */
    for (uint32_t i = 0; i < lesser(PODIUM_STEPS, slope->race->count) && order[i]->time > 0; i++) {
        const float age = (float)slope->age - RISING_TICKS - 12 * (float)(PODIUM_STEPS - i);
        const float hop = i == 0 ? 10 * fabsf(ease_wave(card->tick, 50)) : 0;
        const Transform step = transform_within(card, (Vec2){steps[i].x, PODIUM_Y + steps[i].y},
                                                ease_spring(ease_share(age, 0, 14)), 1);
        draw_racer(slope, order[i], slope->rules->outfits[0].ahead, &step, (Vec2){0, -42 - hop},
                   0.9F);
        transform_heading(&step, name_of(order[i], card->words).text, (Vec2){0, -112}, 30,
                          colour_of(slope, order[i], card), STEP_WIDTH);
        transform_heading(card, time_of(order[i], card->words).text,
                          (Vec2){steps[i].x, PODIUM_Y + 22}, 26, card->looks->text, STEP_WIDTH - 8);
    }
    const bool is_record = slope->racer->time < ghost_time(&slope->race->ghost) && has_won;
    transform_heading(card,
                      words_fill(card->words, is_record ? "ski.best_time" : "ski.your_time", "%s",
                                 time_of(slope->racer, card->words).text)
                          .text,
                      (Vec2){0, 180}, 32, is_record ? card->looks->good : card->looks->label, 340);
}
