#include "app/frontend/game_cards.h"

#include <stdio.h>

#include "app/games/games.h"
#include "app/games/shared/table.h"

enum {
    BAND_DISTANCE = 388, /* from a long side: over the games' own pages, and clear of the prompts */
    BAND_WIDTH = 1420,
    BAND_HEIGHT = 290,
    ROW_WIDTH = 1100,
    CARD_WIDTH = 400, /* as the covers are drawn */
    CARD_HEIGHT = 170,
    CARD_GAP = 20,
    END_DISTANCE = 292,
    ROW_RAISE = 15,
};

typedef struct Cards {
    const Decor *decor;
    const Chooser *chooser;
    const Assets *assets; /* or NULL */
    const char *advice;
    DrawList *out;
} Cards;

static const char *about(const Decor *decor, const GameType *type)
{
    return words_or(decor->words, "", "%s.about", type->name);
}

static const char *title(const Decor *decor, const GameType *type)
{
    return words_or(decor->words, type->name, "%s.title", type->name);
}

/* One to each side of `middle`, pointing outwards. */
static void draw_arrows(const Decor *decor, Pose middle, float reach, float size, DrawList *out)
{
    for (int side = -1; side <= 1; side += 2) {
        const float tip = (float)side * (reach + size * decor_throb(decor) / 2);
        for (int arm = -1; arm <= 1; arm += 2) {
            Pose pose =
                decor_shift(middle, tip - (float)side * size * 0.4F, (float)arm * size * 0.4F);
            pose.angle -= (float)(side * arm) * PI / 4;
            decor_rounded(decor, out, pose, (Vec2){size * 1.55F, size * 0.42F}, size * 0.21F,
                          decor->looks->heading);
        }
    }
}

/* The games' own groups are too large to hold at once, so their covers are in the cabinet's. */
static const Sprite *cover_of(const Cards *cards, const GameType *type)
{
    char name[GAME_NAME_SIZE + sizeof "covers/"];
    snprintf(name, sizeof name, "covers/%s", type->name);
    return cards->assets ? assets_sprite(cards->assets, name) : NULL;
}

static void draw_card(const Cards *cards, const GameType *type, Pose pose, float width)
{
    const Decor *decor = cards->decor;
    const bool chosen = type == cards->chooser->cursor;
    const float scale = width / CARD_WIDTH * (chosen ? 1 : 0.84F);
    const Vec2 size = {CARD_WIDTH * scale, CARD_HEIGHT * scale};
    if (chosen) {
        decor_glow(decor, cards->out, pose, vec2_scale(size, 1.8F),
                   colour_fade(decor->looks->heading, 0.5F + 0.4F * decor_throb(decor)));
        decor_card(decor, cards->out, pose, vec2_add(size, (Vec2){4, 4}), 22 * scale);
    }
    const Sprite *cover = cover_of(cards, type);
    if (cover) {
        const float fit = size.x / (float)cover->width;
        const Colour light = chosen ? WHITE : decor->looks->cover_shade;
        draw_frame(cards->out, cover->frames,
                   (Placement){pose.at, pose.angle, {fit, fit}, light, BLEND_OVER});
    } else {
        decor_rounded(decor, cards->out, pose, size, 20 * scale,
                      chosen ? decor->looks->chosen_cover : decor->looks->cover);
    }
    draw_text(cards->out, title(decor, type), decor_shift(pose, 0, cover ? 54 * scale : 0),
              &(TextStyle){decor->fonts->heavy, 50 * scale,
                           chosen ? decor->looks->heading : decor->looks->caption,
                           chosen ? decor->looks->card_edge : decor->looks->card,
                           .max_width = size.x - 30});
}

static void draw_row(const Cards *cards, Pose middle)
{
    const Decor *decor = cards->decor;
    float count = 0;
    for (size_t i = 0; i < games_count(); i++) {
        count += chooser_lists(cards->chooser, games_at(i)) ? 1 : 0;
    }
    const float pitch = fminf(CARD_WIDTH + CARD_GAP, ROW_WIDTH / count);
    float x = (1 - count) * pitch / 2;
    for (size_t i = 0; i < games_count(); i++) {
        if (chooser_lists(cards->chooser, games_at(i))) {
            draw_card(cards, games_at(i), decor_shift(middle, x, -ROW_RAISE), pitch - CARD_GAP);
            x += pitch;
        }
    }
    draw_arrows(decor, decor_shift(middle, 0, -ROW_RAISE), count * pitch / 2 + 40, 28, cards->out);
    draw_text(cards->out, words_say(decor->words, "cabinet.chooser.heading"),
              decor_shift(middle, 0, -123),
              &(TextStyle){decor->fonts->heavy, 30, .colour = decor->looks->text});
    draw_text(cards->out, about(decor, cards->chooser->cursor), decor_shift(middle, 0, 94),
              &(TextStyle){decor->fonts->label, 30, .colour = decor->looks->text});
    draw_text(cards->out, cards->advice, decor_shift(middle, 0, 126),
              &(TextStyle){decor->fonts->label, 24, .colour = decor->looks->heading});
}

/* It unrolls from its middle line, and then gets its cards. */
static void draw_band(const Cards *cards, Pose side)
{
    const Pose middle = decor_shift(side, 0, -BAND_DISTANCE);
    const float height = BAND_HEIGHT * (float)cards->chooser->shown / CHOOSER_FADE_TICKS;
    decor_card(cards->decor, cards->out, middle, (Vec2){BAND_WIDTH, height}, fminf(26, height / 2));
    decor_glow(cards->decor, cards->out, middle, (Vec2){BAND_WIDTH, height},
               cards->decor->looks->chooser_glow);
    if (cards->chooser->shown == CHOOSER_FADE_TICKS) {
        draw_row(cards, middle);
    }
}

/* An end of the table has room for the chosen game alone. */
static void draw_end(const Cards *cards, Pose seat)
{
    const Decor *decor = cards->decor;
    const GameType *type = cards->chooser->cursor;
    const Pose pose = decor_shift(seat, 0, -END_DISTANCE);
    decor_card(decor, cards->out, pose, (Vec2){470, 96}, 18);
    draw_arrows(decor, decor_shift(pose, 0, -14), 208, 16, cards->out);
    draw_text(cards->out, title(decor, type), decor_shift(pose, 0, -16),
              &(TextStyle){decor->fonts->heavy, 42, decor->looks->heading, decor->looks->card_edge,
                           .max_width = 360});
    draw_text(cards->out, about(decor, type), decor_shift(pose, 0, 27),
              &(TextStyle){decor->fonts->label, 24, decor->looks->text, .max_width = 440});
}

static bool has_far_side(uint8_t seat_count)
{
    return table_pose(seat_count, (uint8_t)(seat_count - 1)).angle != 0;
}

void game_cards_draw(const Decor *decor, const CabinetView *view, DrawList *out)
{
    const Chooser *chooser = view->chooser;
    if (chooser->shown == 0) {
        return;
    }
    const Cards cards = {decor, chooser, view->own_assets,
                         words_say(decor->words, chooser->starting ? "cabinet.chooser.loading"
                                                                   : "cabinet.chooser.how"),
                         out};
    const uint8_t seat_count = view->game.seat_count;
    draw_band(&cards, (Pose){{STAGE_CENTRE.x, STAGE_HEIGHT}, 0});
    if (has_far_side(seat_count)) {
        draw_band(&cards, (Pose){{STAGE_CENTRE.x, 0}, PI});
    }
    for (uint8_t seat = 0; seat < seat_count && chooser->shown == CHOOSER_FADE_TICKS; seat++) {
        const Pose pose = table_pose(seat_count, seat);
        if (pose.at.y == STAGE_CENTRE.y) {
            draw_end(&cards, pose);
        }
    }
}

void game_cards_draw_hint(const Decor *decor, const CabinetView *view, DrawList *out)
{
    if (!view->chooser->offered || view->chooser->shown > 0) {
        return;
    }
    const bool both = has_far_side(view->game.seat_count);
    for (int side = 0; side <= both; side++) {
        const Pose pose = decor_shift((Pose){STAGE_CENTRE, PI * (float)side}, both ? 290 : 0, 0);
        decor_card(decor, out, pose, (Vec2){540, 52}, 26);
        draw_arrows(decor, pose, 240, 14, out);
        draw_text(out, words_say(decor->words, "cabinet.chooser.hint"), pose,
                  &(TextStyle){decor->fonts->heavy, 28, decor->looks->text, .max_width = 430});
    }
}
