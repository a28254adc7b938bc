#include "app/games/shared/lane_ui.h"

#include "app/games/shared/seat_ui.h"
#include "app/games/shared/table.h"

enum { SIDE_X = 156, SIDE_WIDTH = 78, MIDDLE_WIDTH = 196, CARD_WIDTH = 330, LOW_SHOTS = 15 };

Transform lane_ui_lane(const Transform *stage, const Lane *lane)
{
    Transform transform = *stage;
    transform.pose = lane->pose;
    transform.scale = lane->scale;
    return transform;
}

Firing lane_ui_firing(const Lane *lane, Vec2 at, Colour tint)
{
    const Pose pose = {pose_place(lane->pose, vec2_scale(at, lane->scale)), lane->pose.angle};
    return (Firing){pose, lane->scale, tint};
}

void lane_ui_say(const Transform *transform, const char *key, float y, float size, Colour colour)
{
    transform_heading(transform, words_say(transform->words, key), (Vec2){0, y}, size, colour,
                      CARD_WIDTH);
}

void lane_ui_hint(const Transform *transform, const char *key, float y)
{
    transform_label(transform, words_say(transform->words, key), (Vec2){0, y}, 23,
                    transform->looks->label, CARD_WIDTH);
}

static Colour blinking(const Transform *transform, Colour colour)
{
    return colour_mix(colour, transform->looks->text, 0.5F + 0.5F * ease_wave(transform->tick, 40));
}

static void draw_readout(const Transform *seat, float x, const char *label, uint32_t number,
                         Colour colour)
{
    const float width = x == 0 ? MIDDLE_WIDTH : SIDE_WIDTH;
    seat_draw_readout(seat, (Vec2){x, -45}, (Readout){label, number, colour, 30, width});
}

Phrase lane_ui_how_to_pay(const Translations *words, const Purse *purse)
{
    static const PayWords keys = {"lanes.insert_coin", "lanes.insert_coins", "lanes.press_fire"};
    return seat_how_to_pay(words, &keys, purse);
}

/* For a seat that is not playing: its place in the queue, its turn, or how to pay. The rate
 * stands under it. */
static void draw_prompt(const Transform *transform, const Lanes *lanes, uint8_t seat,
                        const TickInput *input)
{
    const Purse *purse = &input->seats[seat].purse;
    const uint8_t place = lanes_place_in_queue(lanes, seat);
    const Lane *lane = lanes_of_seat(lanes, seat);
    Phrase phrase = lane_ui_how_to_pay(transform->words, purse);
    Colour colour = purse_has_credit(purse) ? transform->looks->good : transform->looks->highlight;
    if (place > 0) {
        phrase =
            words_fill(transform->words, place == 1 ? "lanes.next" : "lanes.queued", "%u", place);
    } else if (lane) {
        phrase =
            words_fill(transform->words, lane->state == LANE_TAKEN ? "lanes.thanks" : "lanes.turn",
                       "%u", seat + 1);
    }
    const Phrase rate = seat_rate(transform->words, input->points_per_ticket);
    transform_heading(transform, phrase.text, (Vec2){0, rate.text[0] ? -42 : -30},
                      rate.text[0] ? 24 : 26, blinking(transform, colour), MIDDLE_WIDTH);
    transform_label(transform, rate.text, (Vec2){0, -17}, 20, transform->looks->text, MIDDLE_WIDTH);
}

/* The points stand beside the shots, since a game's own score may be another figure than the one
 * that the rate is for. */
static void draw_shots_and_points(const Transform *seat, const Purse *purse, const char *shots)
{
    const float x = MIDDLE_WIDTH / 4.0F;
    const Colour colour = purse->shots <= LOW_SHOTS ? seat->looks->bad : seat->looks->text;
    draw_readout(seat, -x, shots, purse->shots, colour);
    draw_readout(seat, x, words_say(seat->words, "lanes.points"), purse->score,
                 seat->looks->highlight);
}

void lane_ui_purses(const Transform *stage, const Lanes *lanes, const TickInput *input,
                    const Sprite *panel, const char *shots)
{
    const Translations *words = stage->words;
    for (uint8_t seat = 0; seat < lanes->seat_count; seat++) {
        const Purse *purse = &input->seats[seat].purse;
        Transform transform = *stage;
        transform.pose = table_pose(lanes->seat_count, seat);
        transform_sprite(&transform, panel, seat, (Vec2){0}, 1);
        if (purse->free_play) {
            transform_heading(&transform, words_say(words, "lanes.free"), (Vec2){-SIDE_X, -30}, 26,
                              stage->looks->text, SIDE_WIDTH);
        } else {
            draw_readout(&transform, -SIDE_X, words_say(words, "lanes.credits"), purse->credits,
                         stage->looks->text);
        }
        /* The right readout has tickets that are coming out, else those won, else the seat's
         * number. */
        if (purse->tickets_owed > 0) {
            draw_readout(&transform, SIDE_X,
                         input->paid_by_hand >> seat & 1 ? words_say(words, "lanes.owed")
                                                         : words_say(words, "lanes.paying"),
                         purse->tickets_owed, stage->looks->highlight);
        } else if (!input->no_tickets) {
            draw_readout(&transform, SIDE_X, words_say(words, "lanes.tickets"), purse->tickets_won,
                         stage->looks->good);
        } else {
            draw_readout(&transform, SIDE_X, words_say(words, "lanes.seat"), seat + 1U,
                         stage->looks->text);
        }
        /* The middle readout tells a seat what to do until it plays. */
        if (!purse->playing) {
            draw_prompt(&transform, lanes, seat, input);
        } else if (shots && !input->no_tickets) {
            draw_shots_and_points(&transform, purse, shots);
        } else if (shots) {
            draw_readout(&transform, 0, shots, purse->shots,
                         purse->shots <= LOW_SHOTS ? stage->looks->bad : stage->looks->text);
        } else {
            draw_readout(&transform, 0, words_say(words, "lanes.points"), purse->score,
                         stage->looks->highlight);
        }
    }
}

void lane_ui_call(const Transform *card, const Lane *lane)
{
    const Phrase player = words_fill(card->words, "lanes.player", "%u", lane->seat + 1);
    transform_heading(card, player.text, (Vec2){0, -140}, 44,
                      colour_mix(card->looks->seats[lane->seat], WHITE, 0.35F), CARD_WIDTH);
    lane_ui_say(card, "lanes.turn", -80, 52, card->looks->highlight);
    /* The seconds that are left, from 9 down to 0. */
    transform_number(card, (LANE_OFFER_TICKS - 1 - lane->ticks) / TICKS_PER_SECOND, (Vec2){0, 25},
                     96, card->looks->text, 0);
    lane_ui_say(card, "lanes.press_fire", 135, 38, blinking(card, card->looks->good));
}

void lane_ui_offer(const Transform *card, const ContinueOffer *offer, const Purse *purse)
{
    /* The number swells as each second begins. */
    const float beat = ease_share((float)((offer->left + 59) % TICKS_PER_SECOND), 45, 60);
    lane_ui_say(card, "lanes.continue", -90, 54, card->looks->highlight);
    transform_number(card, offer_seconds(offer), (Vec2){0, 10}, 96 + 24 * beat,
                     offer_seconds(offer) < 3 ? card->looks->bad : card->looks->text, 0);
    transform_heading(card, lane_ui_how_to_pay(card->words, purse).text, (Vec2){0, 108}, 36,
                      blinking(card, card->looks->good), CARD_WIDTH);
    lane_ui_hint(card, "lanes.decline", 160);
}

/* The letter that is being chosen has its two neighbours above and below it, like a wheel. */
static void draw_letter(const Transform *card, const Initials *initials, int index)
{
    const float x = (float)(index - 1) * 96;
    const bool choosing = index == initials->cursor;
    const Colour colour = index < initials->cursor ? card->looks->highlight : card->looks->text;
    transform_box(card, (Vec2){x, 4}, (Vec2){84, 84},
                  choosing ? blinking(card, card->looks->highlight) : card->looks->label);
    transform_box(card, (Vec2){x, 4}, (Vec2){78, 78}, card->looks->outline);
    const int reach = choosing ? 1 : 0;
    for (int step = -reach; step <= reach; step++) {
        const char letter[] = {initials_letter(initials->text[index], step), 0};
        transform_heading(card, letter, (Vec2){x, 4 + 62 * (float)step}, step ? 28 : 68,
                          step ? card->looks->label : colour, 70);
    }
}

void lane_ui_letters(const Transform *card, const Initials *initials)
{
    for (int i = 0; i < INITIAL_COUNT; i++) {
        draw_letter(card, initials, i);
    }
    lane_ui_hint(card, "lanes.letters", 112);
    lane_ui_hint(card, "lanes.back", 140);
    transform_number(card, initials->left / TICKS_PER_SECOND, (Vec2){0, 176}, 26,
                     card->looks->highlight, 0);
}

void lane_ui_initials(const Transform *card, const Initials *initials, uint32_t score,
                      uint32_t place, uint32_t today_place)
{
    const Phrase heading = place > 0
                               ? words_fill(card->words, "lanes.place", "%u", place)
                               : words_fill(card->words, "lanes.place_today", "%u", today_place);
    transform_heading(card, heading.text, (Vec2){0, -160}, 38, card->looks->highlight, CARD_WIDTH);
    transform_number(card, score, (Vec2){0, -112}, 44, card->looks->text, CARD_WIDTH);
    lane_ui_letters(card, initials);
}

void lane_ui_ranking(const Transform *card, const Ranking *ranking, uint32_t marked)
{
    lane_ui_say(card, "lanes.best", -162, 40, card->looks->highlight);
    for (uint32_t i = 0; i < RANKING_SIZE; i++) {
        const Rank *rank = &ranking->places[i];
        const float y = -106 + 39 * (float)i;
        Colour colour = i == 0 ? card->looks->highlight : card->looks->text;
        if (i + 1 == marked) {
            colour = blinking(card, card->looks->good);
        } else if (rank->score == 0) {
            colour = colour_fade(card->looks->label, 0.5F);
        }
        transform_box(card, (Vec2){0, y}, (Vec2){CARD_WIDTH, 35},
                      colour_fade(card->looks->text, 0.08F));
        transform_number(card, i + 1, (Vec2){-140, y}, 26, colour, 0);
        transform_heading(card,
                          rank->score > 0 ? strikes_show(card->looks->strikes, rank->initials)
                                          : words_say(card->words, "lanes.nobody"),
                          (Vec2){-60, y}, 28, colour, 0);
        transform_number(card, rank->score, (Vec2){85, y}, 28, colour, 150);
    }
}
