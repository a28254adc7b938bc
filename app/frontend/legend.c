#include "app/frontend/legend.h"

#include "common/base/memory.h"

typedef struct KeyCap {
    const char *cap;     /* as it stands, unless it is a key of the words */
    const char *meaning; /* a key of the words */
} KeyCap;

static const KeyCap ARROW_KEYS[] = {{"C", "cabinet.keys.insert_coin"},
                                    {"cabinet.keys.space", "cabinet.keys.fire"},
                                    {"cabinet.keys.arrows", "cabinet.keys.aim"},
                                    {"P", "cabinet.keys.power"},
                                    {"cabinet.keys.enter", "cabinet.keys.collect"}};
static const KeyCap LETTER_KEYS[] = {{"V", "cabinet.keys.coin"},
                                     {"F", "cabinet.keys.fire"},
                                     {"A  D", "cabinet.keys.aim"},
                                     {"G", "cabinet.keys.power"},
                                     {"H", "cabinet.keys.collect"}};
static const KeyCap TABLE_KEYS[] = {{"1 - 0", "cabinet.keys.change_seat"},
                                    {"F1", "cabinet.keys.hide"},
                                    {"ESC", "cabinet.keys.quit"}};

/* Between the prompts of the seats at the table's ends. */
static const float WIDTH = 1190;

/* A game may have a menu in its first seconds, and a farewell after its last. */
enum { MOVED_TICKS = 5 * TICKS_PER_SECOND, FAREWELL_TICKS = 7 * TICKS_PER_SECOND };

void legend_toggle(LegendTimer *timer)
{
    timer->open = !timer->open;
    timer->chosen = true;
}

Legend legend_update(LegendTimer *timer, const KeyboardStatus *keyboard, const GameView *game)
{
    if (timer->moves_seen != keyboard->moves) {
        timer->moves_seen = keyboard->moves;
        timer->open_until = game->ticks + MOVED_TICKS;
    }
    if (game->is_played) {
        timer->folded_until = game->ticks + FAREWELL_TICKS;
    }
    if (!timer->chosen) {
        timer->open = game->ticks < timer->open_until || game->ticks >= timer->folded_until;
    }
    const uint8_t seat = keyboard->seat % game->seat_count;
    return (Legend){timer->open,
                    {seat, (uint8_t)((seat + 1) % game->seat_count)},
                    game->input->seats[seat].purse};
}

/* Writes from left to right. */
typedef struct LegendPen {
    const Decor *decor;
    DrawList *out;
    Pose pose;
    float size;
} LegendPen;

static void write_words(LegendPen *pen, const char *words, const Font *font, Colour colour,
                        float gap)
{
    const TextStyle style = {font, pen->size, colour, .align = ALIGN_LEFT};
    draw_text(pen->out, words, pen->pose, &style);
    pen->pose.at.x += font_measure(words, &style) + gap * pen->size;
}

static void write_key(LegendPen *pen, KeyCap key, bool lit)
{
    const Decor *decor = pen->decor;
    key = (KeyCap){words_or(decor->words, key.cap, "%s", key.cap),
                   words_say(decor->words, key.meaning)};
    const TextStyle style = {decor->fonts->heavy, pen->size * 0.8F, .colour = decor->looks->card};
    const Vec2 size = {fmaxf(font_measure(key.cap, &style) + pen->size * 0.7F, pen->size * 1.3F),
                       pen->size * 1.2F};
    const Pose middle = decor_shift(pen->pose, size.x / 2, -1);
    if (lit) {
        decor_glow(decor, pen->out, middle, vec2_add(size, (Vec2){90, 60}),
                   colour_fade(decor->looks->heading, 0.3F + 0.6F * decor_throb(decor)));
    }
    decor_rounded(decor, pen->out, decor_shift(middle, 0, pen->size / 8), size, pen->size / 4,
                  lit ? decor->looks->lit_key_side : decor->looks->key_side);
    decor_rounded(decor, pen->out, middle, size, pen->size / 4,
                  lit ? decor->looks->heading : decor->looks->key);
    draw_text(pen->out, key.cap, middle, &style);
    pen->pose.at.x += size.x + pen->size * 0.35F;
    write_words(pen, key.meaning, decor->fonts->label,
                lit ? decor->looks->heading : decor->looks->caption, 1.1F);
}

/* Nothing on the table bears a seat's number, so its colour goes with it. */
static void write_seat(LegendPen *pen, uint8_t seat)
{
    const Pose dot = decor_shift(pen->pose, 14, 0);
    const float radius = pen->size * 0.42F;
    decor_rounded(pen->decor, pen->out, dot, (Vec2){2 * radius, 2 * radius}, radius,
                  pen->decor->looks->seats[seat]);
    const Phrase name = words_fill(pen->decor->words, "cabinet.keys.seat", "%d", seat + 1);
    pen->pose = decor_shift(dot, 24, 0);
    write_words(pen, name.text, pen->decor->fonts->heavy, pen->decor->looks->text, 1);
}

void legend_draw(const Legend *legend, const Decor *decor, DrawList *out)
{
    if (!legend->open) {
        const Pose corner = {{44, STAGE_HEIGHT - 20}, 0};
        decor_rounded(decor, out, corner, (Vec2){76, 28}, 8, decor->looks->card);
        write_key(&(LegendPen){decor, out, decor_shift(corner, -33, 0), 17},
                  (KeyCap){"F1", "cabinet.keys.show"}, false);
        return;
    }
    decor_card(decor, out, DECOR_CENTRE, (Vec2){WIDTH, LEGEND_HEIGHT - 10}, 18);
    const Purse *purse = &legend->purse;
    const bool can_fire = purse->shots > 0 || purse_has_credit(purse);
    LegendPen pen = {decor, out, decor_shift(DECOR_CENTRE, 24 - WIDTH / 2, -17), 31};
    write_seat(&pen, legend->seats[0]);
    for (size_t i = 0; i < COUNT_OF(ARROW_KEYS); i++) {
        write_key(&pen, ARROW_KEYS[i], i == (can_fire ? 1 : 0));
    }
    pen = (LegendPen){decor, out, decor_shift(DECOR_CENTRE, 24 - WIDTH / 2, 26), 20};
    write_seat(&pen, legend->seats[1]);
    for (size_t i = 0; i < COUNT_OF(LETTER_KEYS); i++) {
        write_key(&pen, LETTER_KEYS[i], false);
    }
    pen.pose.at.x = DECOR_CENTRE.at.x + 196;
    for (size_t i = 0; i < COUNT_OF(TABLE_KEYS); i++) {
        write_key(&pen, TABLE_KEYS[i], false);
    }
}
