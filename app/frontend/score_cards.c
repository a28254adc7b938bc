#include "app/frontend/score_cards.h"

#include "app/games/shared/ease.h"
#include "app/games/shared/table.h"

enum {
    CODE_SIZE = 196,
    OPENING_TICKS = 12,
    USUAL_DISTANCE = 400, /* from the seat's edge to the card's middle */

    VENUE_EVERY_TICKS = 30 * TICKS_PER_SECOND,
    VENUE_TICKS = 9 * TICKS_PER_SECOND,
    VENUE_DISTANCE = 388,
    VENUE_COLUMN = 440,
    VENUE_HEIGHT = 280,
    VENUE_PLACES = 5,
};

static void say(const Decor *decor, const char *text, Pose pose, TextStyle style, DrawList *out)
{
    style.font = style.font ? style.font : decor->fonts->heavy;
    draw_text(out, text, pose, &style);
}

static void say_number(const Decor *decor, uint32_t number, Pose pose, TextStyle style,
                       DrawList *out)
{
    say(decor, words_key("%u", number).text, pose, style, out);
}

/* It unrolls from its middle line. Returns whether it is open. */
static bool draw_opening(const Decor *decor, Pose pose, Vec2 size, uint32_t ticks, DrawList *out)
{
    const float height = size.y * ease_share((float)ticks, 0, OPENING_TICKS);
    if (ticks > 0) {
        decor_card(decor, out, pose, (Vec2){size.x, height}, fminf(14, height / 2));
    }
    return ticks >= OPENING_TICKS;
}

static void draw_card(QrPicture *picture, const Decor *decor, const ScoreCard *card, Pose pose,
                      DrawList *out)
{
    const SharedLooks *looks = decor->looks;
    const Phrase foot =
        card->place > 0
            ? words_fill(decor->words,
                         words_key("cabinet.score.%s", RANK_SPAN_NAMES[card->span]).text, "%u",
                         card->place)
            : words_fill(decor->words, "cabinet.score.scan", "%s", "");
    say_number(decor, card->points, decor_shift(pose, 0, -CODE_SIZE / 2.0F - 17),
               (TextStyle){.size = 30, .colour = looks->text, .max_width = CODE_SIZE}, out);
    qr_picture_draw(picture, &card->code, CODE_SIZE, pose, out);
    say(decor, foot.text, decor_shift(pose, 0, CODE_SIZE / 2.0F + 17),
        (TextStyle){.size = 24, .colour = looks->heading, .max_width = CODE_SIZE}, out);
}

uint16_t score_cards_draw(ScoreCards *cards, const Decor *decor, const CabinetView *view,
                          DrawList *out)
{
    const GameView *game = &view->game;
    uint16_t seats = 0;
    for (uint8_t seat = 0; seat < game->seat_count; seat++) {
        const ScoreCard *card = view->score_cards[seat];
        Pose pose = decor_shift(table_pose(game->seat_count, seat), 0, -USUAL_DISTANCE);
        if (!card || (game->type->place_card && !game->type->place_card(game->game, seat, &pose))) {
            continue;
        }
        const uint32_t age = view->score_card_ages[seat];
        const uint32_t since = age > SCORE_CARD_WAIT_TICKS ? age - SCORE_CARD_WAIT_TICKS : 0;
        const uint32_t left = SCORE_CARD_TICKS - age;
        if (draw_opening(decor, pose, SCORE_CARD_SIZE, since < left ? since : left, out)) {
            draw_card(&cards->pictures[seat], decor, card, pose, out);
            seats |= (uint16_t)(1U << seat);
        }
    }
    return seats;
}

static void draw_column(const Decor *decor, const CabinetView *view, RankSpan span, Pose top,
                        DrawList *out)
{
    const SharedLooks *looks = decor->looks;
    const RankingsView *rankings = view->rankings;
    const BestScores best =
        scores_best(&rankings->table, view->game.type->name, span, rankings->today);
    const float half = VENUE_COLUMN / 2.0F - 26;
    say(decor, words_say(decor->words, words_key("cabinet.ranks.%s", RANK_SPAN_NAMES[span]).text),
        top, (TextStyle){decor->fonts->label, 26, .colour = looks->caption}, out);
    decor_box(out, decor_shift(top, 0, 18), (Vec2){2 * half, 2}, looks->card_line);
    if (!best.places[0]) {
        say(decor, words_say(decor->words, "cabinet.ranks.nobody"), decor_shift(top, 0, 100),
            (TextStyle){.size = 34, .colour = looks->text, .max_width = 2 * half}, out);
    }
    for (uint32_t i = 0; i < VENUE_PLACES && best.places[i]; i++) {
        const Score *score = best.places[i];
        const Pose left = decor_shift(top, -half, 42 + 33 * (float)i);
        TextStyle style = {
            .size = 29, .colour = i == 0 ? looks->heading : looks->text, .align = ALIGN_LEFT};
        say_number(decor, i + 1, left, style, out);
        say(decor, strikes_show(looks->strikes, score->initials), decor_shift(left, 32, 0), style,
            out);
        style.align = ALIGN_RIGHT;
        style.max_width = 110;
        say_number(decor, score->points, decor_shift(left, 2 * half, 0), style, out);
        say(decor, score->cabinet, decor_shift(left, 116, 0),
            (TextStyle){decor->fonts->label, 22, looks->caption, .align = ALIGN_LEFT,
                        .max_width = 150},
            out);
    }
}

bool score_cards_draw_venue(const Decor *decor, const CabinetView *view, Pose side, DrawList *out)
{
    bool is_idle = view->at_rest && view->chooser->shown == 0;
    for (uint8_t seat = 0; seat < view->game.seat_count; seat++) {
        is_idle = is_idle && !view->score_cards[seat];
    }
    const uint32_t left = VENUE_EVERY_TICKS - (uint32_t)(view->ticks % VENUE_EVERY_TICKS);
    if (!is_idle || !view->rankings || !view->rankings->code.digits[0] || left > VENUE_TICKS) {
        return false;
    }
    const Pose middle = decor_shift(side, 0, -VENUE_DISTANCE);
    const Vec2 size = {RANK_SPAN_COUNT * VENUE_COLUMN + 60, VENUE_HEIGHT};
    if (!draw_opening(decor, middle, size, left < VENUE_TICKS / 2 ? left : VENUE_TICKS - left,
                      out)) {
        return true;
    }
    say(decor, words_say(decor->words, "cabinet.ranks.heading"), decor_shift(middle, 0, -110),
        (TextStyle){
            .size = 40, decor->looks->heading, decor->looks->card_edge, .max_width = size.x},
        out);
    for (RankSpan span = 0; span < RANK_SPAN_COUNT; span++) {
        draw_column(decor, view, span, decor_shift(middle, ((float)span - 1) * VENUE_COLUMN, -66),
                    out);
    }
    return true;
}

void score_cards_free(ScoreCards *cards)
{
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        qr_picture_free(&cards->pictures[seat]);
    }
}
