#include "app/games/shared/placards.h"

#include "app/games/shared/table.h"

enum { SIDE_WELL = 156, SIDE_WIDTH = 78, MIDDLE_WIDTH = 196, CARD_WIDTH = 330, LOW_SHOTS = 15 };

Easel placard_lane(const Easel *stage, const Lane *lane)
{
    Easel easel = *stage;
    easel.pose = lane->pose;
    easel.scale = lane->scale;
    return easel;
}

void placard_say(const Easel *easel, const char *key, float y, float size, Colour colour)
{
    easel_heading(easel, words_say(easel->words, key), (Vec2){0, y}, size, colour, CARD_WIDTH);
}

void placard_hint(const Easel *easel, const char *key, float y)
{
    easel_label(easel, words_say(easel->words, key), (Vec2){0, y}, 23, EASEL_MIST, CARD_WIDTH);
}

static Colour blinking(const Easel *easel, Colour colour)
{
    return colour_mix(colour, WHITE, 0.5F + 0.5F * ease_wave(easel->tick, 40));
}

static void draw_well(const Easel *seat, float x, const char *label, uint32_t number, Colour colour)
{
    easel_label(seat, label, (Vec2){x, -45}, 16, EASEL_MIST, x == 0 ? MIDDLE_WIDTH : SIDE_WIDTH);
    easel_number(seat, number, (Vec2){x, -21}, 30, colour, x == 0 ? MIDDLE_WIDTH : SIDE_WIDTH);
}

Phrase placard_how_to_pay(const Translations *words, const Purse *purse)
{
    const char *key = purse_has_credit(purse)      ? "lanes.press_fire"
                      : purse->coins_to_credit > 1 ? "lanes.insert_coins"
                                                   : "lanes.insert_coin";
    return words_fill(words, key, "%u", purse->coins_to_credit);
}

static void draw_prompt(const Easel *easel, const Lanes *lanes, uint8_t seat, const Purse *purse)
{
    const uint8_t place = lanes_place_in_queue(lanes, seat);
    const Lane *lane = lanes_of_seat(lanes, seat);
    Phrase phrase = placard_how_to_pay(easel->words, purse);
    Colour colour = purse_has_credit(purse) ? EASEL_GREEN : EASEL_GOLD;
    if (place > 0) {
        phrase = words_fill(easel->words, place == 1 ? "lanes.next" : "lanes.queued", "%u", place);
    } else if (lane) {
        phrase =
            words_fill(easel->words, lane->tenure == LANE_TAKEN ? "lanes.thanks" : "lanes.turn",
                       "%u", seat + 1);
    }
    easel_heading(easel, phrase.text, (Vec2){0, -30}, 26, blinking(easel, colour), MIDDLE_WIDTH);
}

void placard_purses(const Easel *stage, const Lanes *lanes, const TickInput *input,
                    const Sprite *panel, const char *shots)
{
    const Translations *words = stage->words;
    for (uint8_t seat = 0; seat < lanes->seat_count; seat++) {
        const Purse *purse = &input->seats[seat].purse;
        Easel easel = *stage;
        easel.pose = table_pose(lanes->seat_count, seat);
        easel_sprite(&easel, panel, seat, (Vec2){0}, 1);
        if (purse->free_play) {
            easel_heading(&easel, words_say(words, "lanes.free"), (Vec2){-SIDE_WELL, -30}, 26,
                          WHITE, SIDE_WIDTH);
        } else {
            draw_well(&easel, -SIDE_WELL, words_say(words, "lanes.credits"), purse->credits, WHITE);
        }
        if (purse->tickets_owed > 0) {
            draw_well(&easel, SIDE_WELL, words_say(words, "lanes.paying"), purse->tickets_owed,
                      EASEL_GOLD);
        } else if (!input->no_tickets) {
            draw_well(&easel, SIDE_WELL, words_say(words, "lanes.tickets"), purse->tickets_won,
                      EASEL_GREEN);
        } else {
            draw_well(&easel, SIDE_WELL, words_say(words, "lanes.seat"), seat + 1U, WHITE);
        }
        if (!purse->playing) {
            draw_prompt(&easel, lanes, seat, purse);
        } else if (shots) {
            draw_well(&easel, 0, shots, purse->shots,
                      purse->shots <= LOW_SHOTS ? EASEL_RED : WHITE);
        } else {
            draw_well(&easel, 0, words_say(words, "lanes.points"), purse->score, EASEL_GOLD);
        }
    }
}

void placard_call(const Easel *card, const Lane *lane)
{
    const Phrase player = words_fill(card->words, "lanes.player", "%u", lane->seat + 1);
    easel_heading(card, player.text, (Vec2){0, -140}, 44,
                  colour_mix(table_colour(lane->seat), WHITE, 0.35F), CARD_WIDTH);
    placard_say(card, "lanes.turn", -80, 52, EASEL_GOLD);
    easel_number(card, (LANE_OFFER_TICKS - 1 - lane->ticks) / TICKS_PER_SECOND, (Vec2){0, 25}, 96,
                 WHITE, 0);
    placard_say(card, "lanes.press_fire", 135, 38, blinking(card, EASEL_GREEN));
}

void placard_offer(const Easel *card, const Offer *offer, const Purse *purse)
{
    const float beat = ease_share((float)((offer->left + 59) % TICKS_PER_SECOND), 45, 60);
    placard_say(card, "lanes.continue", -90, 54, EASEL_GOLD);
    easel_number(card, offer_seconds(offer), (Vec2){0, 10}, 96 + 24 * beat,
                 offer_seconds(offer) < 3 ? EASEL_RED : WHITE, 0);
    easel_heading(card, placard_how_to_pay(card->words, purse).text, (Vec2){0, 108}, 36,
                  blinking(card, EASEL_GREEN), CARD_WIDTH);
    placard_hint(card, "lanes.decline", 160);
}

void placard_letters(const Easel *card, const Initials *initials)
{
    for (int i = 0; i < INITIAL_COUNT; i++) {
        const float x = (float)(i - 1) * 96;
        const int reach = i == initials->cursor;
        easel_box(card, (Vec2){x, 4}, (Vec2){84, 84},
                  reach ? blinking(card, EASEL_GOLD) : EASEL_MIST);
        easel_box(card, (Vec2){x, 4}, (Vec2){78, 78}, EASEL_INK);
        for (int step = -reach; step <= reach; step++) {
            const char letter[] = {initials_letter(initials->text[i], step), 0};
            easel_heading(card, letter, (Vec2){x, 4 + 62 * (float)step}, step ? 28 : 68,
                          step                   ? EASEL_MIST
                          : i < initials->cursor ? EASEL_GOLD
                                                 : WHITE,
                          70);
        }
    }
    placard_hint(card, "lanes.letters", 112);
    placard_hint(card, "lanes.back", 140);
    easel_number(card, initials->left / TICKS_PER_SECOND, (Vec2){0, 176}, 26, EASEL_GOLD, 0);
}

void placard_initials(const Easel *card, const Initials *initials, uint32_t score, uint32_t place)
{
    easel_heading(card, words_fill(card->words, "lanes.place", "%u", place).text, (Vec2){0, -160},
                  38, EASEL_GOLD, CARD_WIDTH);
    easel_number(card, score, (Vec2){0, -112}, 44, WHITE, CARD_WIDTH);
    placard_letters(card, initials);
}

void placard_ranking(const Easel *card, const Ranking *ranking, uint32_t marked)
{
    placard_say(card, "lanes.best", -162, 40, EASEL_GOLD);
    for (uint32_t i = 0; i < RANKING_SIZE; i++) {
        const Rank *rank = &ranking->places[i];
        const float y = -106 + 39 * (float)i;
        const Colour colour = i + 1 == marked    ? blinking(card, EASEL_GREEN)
                              : rank->score == 0 ? colour_fade(EASEL_MIST, 0.5F)
                              : i == 0           ? EASEL_GOLD
                                                 : WHITE;
        easel_box(card, (Vec2){0, y}, (Vec2){CARD_WIDTH, 35}, colour_fade(WHITE, 0.08F));
        easel_number(card, i + 1, (Vec2){-140, y}, 26, colour, 0);
        easel_heading(card, rank->score > 0 ? rank->initials : "---", (Vec2){-60, y}, 28, colour,
                      0);
        easel_number(card, rank->score, (Vec2){85, y}, 28, colour, 150);
    }
}
