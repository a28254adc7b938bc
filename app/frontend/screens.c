#include "app/frontend/screens.h"

#include <inttypes.h>

#include "app/frontend/game_cards.h"
#include "app/games/shared/table.h"
#include "app/service/draw.h"
#include "common/i18n/messages.h"

enum {
    HALT_WIDTH = 1240,
    HALT_HEIGHT = 360,
    HALT_TEXT_WIDTH = HALT_WIDTH - 100,
    DETAIL_LINES = 3,
    BANNER_PITCH = 70,
    SEAT_FAULT_DISTANCE = 290, /* past the game's own prompts */
    SEAT_FAULT_PITCH = 78,
    /* It comes as a game ends, so it also clears the offer to continue and the initials. */
    HELD_WIN_RISE = 130,
    BELOW_CODE_DISTANCE = 108, /* in place of both, while the seat has a QR code */
};

static void draw_name(const Decor *decor, Pose pose, float size, DrawList *out)
{
    const Sprite *logo = decor->looks->logo;
    if (logo) {
        /* It takes the room of the name, and a little more. */
        const float scale = fminf(8 * size / logo->width, 1.5F * size / logo->height);
        draw_frame(out, logo->frames,
                   (Placement){pose.at, pose.angle, {scale, scale}, WHITE, BLEND_OVER});
        return;
    }
    const Font *font = decor->fonts->heavy;
    const char *name = words_say(decor->words, "cabinet.name");
    draw_text(out, name, decor_shift(pose, 0, size / 16),
              &(TextStyle){font, size, decor->looks->card, .outline = decor->looks->card,
                           .max_width = 12 * size});
    draw_text(out, name, pose,
              &(TextStyle){font, size, decor->looks->heading, .outline = decor->looks->card_edge,
                           .max_width = 12 * size});
}

static const char *const BOOT_STEPS[] = {[BOOT_CRYPTO_BOARD] = "cabinet.boot.crypto",
                                         [BOOT_PACK] = "cabinet.boot.loading",
                                         [BOOT_BOOKS] = "cabinet.boot.books",
                                         [BOOT_DEVICES] = "cabinet.boot.io"};

static void draw_boot(const Decor *decor, const CabinetView *view, DrawList *out)
{
    draw_name(decor, decor_shift(DECOR_CENTRE, 0, -92), 150, out);
    const float done = view->boot_progress;
    const Pose track = decor_shift(DECOR_CENTRE, 0, 60);
    const Vec2 whole = {820, 26};
    const float length = mix(whole.y, whole.x, done);
    const Pose bar = decor_shift(track, (length - whole.x) / 2, 0);
    decor_card(decor, out, track, vec2_add(whole, (Vec2){8, 8}), 17);
    decor_rounded(decor, out, bar, (Vec2){length, whole.y}, 13, decor->looks->bar);
    decor_rounded(decor, out, decor_shift(bar, 0, -5), (Vec2){length - 14, 10}, 5,
                  decor->looks->bar_shine);
    decor_glow(decor, out, decor_shift(bar, length / 2 - 12, 0), (Vec2){110, 90},
               colour_fade(decor->looks->bar_glow, 0.4F + 0.5F * decor_throb(decor)));

    const char *step = words_say(decor->words, BOOT_STEPS[view->boot_step]);
    const Phrase progress =
        words_fill(decor->words, "cabinet.boot.progress", "%s\t%d", step, (int)(done * 100));
    draw_text(out, done > 0 && done < 1 ? progress.text : step, decor_shift(track, 0, 76),
              &(TextStyle){decor->fonts->label, 40, .colour = decor->looks->caption});
}

/* A fault's code, in a red tag whose left edge is at `left`. Returns where the next words go. */
static Pose draw_code(const Decor *decor, const char *code, Pose left, float size, DrawList *out)
{
    const Pose middle = decor_shift(left, size * 1.25F, 0);
    decor_rounded(decor, out, middle, (Vec2){size * 2.5F, size * 1.4F}, size * 0.3F,
                  decor->looks->alarm);
    draw_text(out, code, middle,
              &(TextStyle){decor->fonts->heavy, size, .colour = decor->looks->text});
    return decor_shift(left, size * 3, 0);
}

static FaultInfo translate(const Decor *decor, Fault fault)
{
    FaultInfo info = FAULTS[fault];
    info.title = words_or(decor->words, info.title, "fault.%s.title", info.code);
    info.remedy = words_or(decor->words, info.remedy, "fault.%s.remedy", info.code);
    return info;
}

static void draw_detail(const Decor *decor, const char *detail, Pose left, DrawList *out)
{
    const float pitch = 34;
    const TextStyle style = {decor->fonts->plain, 26, decor->looks->caption, .align = ALIGN_LEFT,
                             .max_width = HALT_TEXT_WIDTH};
    const float count = (float)draw_paragraph(NULL, detail, left, &style, pitch, DETAIL_LINES);
    draw_paragraph(out, detail, decor_shift(left, 0, (1 - count) * pitch / 2), &style, pitch,
                   DETAIL_LINES);
}

static void draw_halt_card(const Decor *decor, const FaultNote *note, Pose pose, bool reassures,
                           DrawList *out)
{
    const Fonts *fonts = decor->fonts;
    const FaultInfo info = translate(decor, note->fault);
    const Pose left = decor_shift(pose, -HALT_TEXT_WIDTH / 2.0F, 0);
    decor_card(decor, out, pose, (Vec2){HALT_WIDTH, HALT_HEIGHT}, 26);
    draw_text(out, info.title, draw_code(decor, info.code, decor_shift(left, 0, -116), 54, out),
              &(TextStyle){fonts->heavy, 54, decor->looks->text, .align = ALIGN_LEFT,
                           .max_width = HALT_TEXT_WIDTH - 3 * 54});
    draw_text(out, info.remedy, decor_shift(left, 0, -36),
              &(TextStyle){fonts->plain, 36, decor->looks->heading, .align = ALIGN_LEFT,
                           .max_width = HALT_TEXT_WIDTH});
    draw_detail(decor, words_translate_message(decor->words, FAULT_DETAIL_KEYS, note->detail).text,
                decor_shift(left, 0, 46), out);
    decor_box(out, decor_shift(pose, 0, 108), (Vec2){HALT_TEXT_WIDTH, 2}, decor->looks->card_line);
    decor_glow(decor, out, decor_shift(left, 10, 144), (Vec2){30, 30},
               colour_fade(decor->looks->waiting, 0.3F + 0.7F * decor_throb(decor)));
    TextStyle foot = {fonts->label, 28, colour_fade(decor->looks->caption, 0.8F),
                      .align = ALIGN_LEFT, .max_width = HALT_TEXT_WIDTH / 2.0F - 54};
    draw_text(out, words_say(decor->words, "cabinet.halt.resumes"), decor_shift(left, 34, 144),
              &foot);
    if (reassures) {
        foot = (TextStyle){fonts->heavy, 30, decor->looks->text, .align = ALIGN_RIGHT,
                           .max_width = HALT_TEXT_WIDTH / 2.0F};
        draw_text(out, words_say(decor->words, "cabinet.halt.safe"),
                  decor_shift(left, HALT_TEXT_WIDTH, 144), &foot);
    }
}

/* How many of the table's long sides have seats. What is for everyone is drawn once for each. */
static int sides_of(const CabinetView *view)
{
    const uint32_t seats =
        view->game.game ? view->game.seat_count : view->ledger->settings.values[SETTING_SEATS];
    return table_has_layout(seats) && table_pose((uint8_t)seats, (uint8_t)(seats - 1)).angle != 0
               ? 2
               : 1;
}

/* `down` is from the middle of the stage, towards that side. */
static Pose facing(int side, float down)
{
    return decor_shift((Pose){DECOR_CENTRE.at, PI * (float)side}, 0, down);
}

static void draw_halt(const Decor *decor, const CabinetView *view, Fault fault, DrawList *out)
{
    const int sides = sides_of(view);
    for (int side = 0; side < sides; side++) {
        draw_halt_card(decor, &view->alarms->newest[fault],
                       facing(side, sides == 1 ? 0 : HALT_HEIGHT / 2.0F + 12),
                       view->game.game != NULL, out);
    }
}

static void draw_seat_fault(const Decor *decor, const FaultInfo *info, Pose pose, DrawList *out)
{
    const Vec2 size = {360, 62};
    decor_card(decor, out, pose, size, 14);
    const Pose words = draw_code(decor, info->code, decor_shift(pose, 12 - size.x / 2, 0), 26, out);
    TextStyle style = {decor->fonts->heavy, 24, decor->looks->text, .align = ALIGN_LEFT,
                       .max_width = 258};
    draw_text(out, info->title, decor_shift(words, 0, -12), &style);
    style = (TextStyle){decor->fonts->label, 21, decor->looks->heading, .align = ALIGN_LEFT};
    draw_text(out, words_say(decor->words, "cabinet.call_attendant"), decor_shift(words, 0, 14),
              &style);
}

/* To the player this is good news, so it has no fault's code and no red. */
static void draw_waiting_tickets(const Decor *decor, const char *key, int64_t tickets, Pose pose,
                                 DrawList *out)
{
    decor_glow(decor, out, pose, (Vec2){520, 170},
               colour_fade(decor->looks->heading, 0.35F + 0.35F * decor_throb(decor)));
    decor_card(decor, out, pose, (Vec2){360, 70}, 14);
    draw_text(out, words_fill(decor->words, key, "%" PRId64, tickets).text,
              decor_shift(pose, 0, -13),
              &(TextStyle){decor->fonts->heavy, 30, decor->looks->heading, .max_width = 330});
    draw_text(out, words_say(decor->words, "cabinet.call_attendant"), decor_shift(pose, 0, 17),
              &(TextStyle){decor->fonts->label, 21, .colour = decor->looks->text});
}

static void draw_seat_faults(const Decor *decor, const CabinetView *view, uint16_t with_code,
                             DrawList *out)
{
    const uint8_t seat_count = view->game.seat_count;
    for (uint8_t seat = 0; seat < seat_count; seat++) {
        const bool has_code = with_code >> seat & 1;
        const float rise = has_code ? 0 : HELD_WIN_RISE;
        Pose pose = decor_shift(table_pose(seat_count, seat), 0,
                                has_code ? -BELOW_CODE_DISTANCE : -SEAT_FAULT_DISTANCE);
        for (Fault fault = 0; fault < FAULT_COUNT; fault++) {
            if (FAULTS[fault].reach != FAULT_AT_SEAT ||
                !alarms_stand_at(view->alarms, fault, seat)) {
                continue;
            }
            const Account *account = &view->ledger->accounts[seat];
            /* With no dispenser every game wins such tickets, and the card would cover the play. */
            if (fault == FAULT_NO_DISPENSER && account->playing) {
                continue;
            }
            if (fault == FAULT_WIN_HELD) {
                pose = decor_shift(pose, 0, -rise);
                draw_waiting_tickets(decor, "cabinet.big_win", account_tickets_held(account), pose,
                                     out);
            } else if (fault == FAULT_NO_DISPENSER) {
                pose = decor_shift(pose, 0, -rise);
                draw_waiting_tickets(decor, "cabinet.tickets_to_collect",
                                     account_tickets_owed(account), pose, out);
            } else {
                const FaultInfo info = translate(decor, fault);
                draw_seat_fault(decor, &info, pose, out);
            }
            pose = decor_shift(pose, 0, -SEAT_FAULT_PITCH);
        }
    }
}

static void draw_banner(const Decor *decor, const FaultInfo *info, Pose pose, DrawList *out)
{
    const float size = 28;
    const TextStyle title = {decor->fonts->heavy, 30, decor->looks->text, .align = ALIGN_LEFT};
    const TextStyle remedy = {decor->fonts->label, size, decor->looks->heading, .align = ALIGN_LEFT,
                              .max_width = 620};
    const float title_width = font_measure(info->title, &title) + 20;
    const float width = (info->code ? 3 * size : 0) + title_width +
                        fminf(font_measure(info->remedy, &remedy), remedy.max_width);
    decor_card(decor, out, pose, (Vec2){width + 36, 54}, 14);
    Pose words = decor_shift(pose, -width / 2, 0);
    words = info->code ? draw_code(decor, info->code, decor_shift(words, -6, 0), size, out) : words;
    draw_text(out, info->title, words, &title);
    draw_text(out, info->remedy, decor_shift(words, title_width, 0), &remedy);
}

/* They pile up from the middle, or from the legend's edge if that is open there. Returns how many
 * there are. */
static int draw_banners(const Decor *decor, const CabinetView *view, bool past_legend,
                        DrawList *out)
{
    const Alarms *alarms = view->alarms;
    FaultInfo banners[FAULT_COUNT + 1];
    Phrase with_seat;
    int count = 0;
    for (Fault fault = 0; fault < FAULT_COUNT; fault++) {
        /* A wrong clock may stand for days, and is no reason to cover anyone's game. */
        const bool waits = fault == FAULT_CLOCK && view->game.is_played;
        if ((FAULTS[fault].reach == FAULT_BANNER && alarms->places[fault] && !waits) ||
            (alarms->notice_ticks > 0 && alarms->notice == fault)) {
            banners[count] = translate(decor, fault);
            /* Only a notice is of one seat, and only one notice shows at a time. */
            if (FAULTS[fault].reach == FAULT_NOTICE && alarms->newest[fault].seat != NO_SEAT) {
                with_seat = words_fill(decor->words, "cabinet.at_seat", "%u\t%s",
                                       alarms->newest[fault].seat + 1U, banners[count].title);
                banners[count].title = with_seat.text;
            }
            count++;
        }
    }
    if (view->service_credits > 0) {
        banners[count++] =
            (FaultInfo){.title = words_say(decor->words, "cabinet.service_credit"),
                        .remedy = words_say(decor->words, "cabinet.service_credit_how")};
    }
    const int sides = sides_of(view);
    float first = past_legend ? (LEGEND_HEIGHT + BANNER_PITCH) / 2.0F : BANNER_PITCH / 2.0F;
    if (sides == 1 && !past_legend) {
        first = (float)(count - 1) * -BANNER_PITCH / 2;
    }
    for (int side = 0; side < sides; side++) {
        for (int i = 0; i < count; i++) {
            draw_banner(decor, &banners[i], facing(side, first + (float)i * BANNER_PITCH), out);
        }
    }
    return count;
}

static void draw_for_players(const Decor *decor, const CabinetView *view, const Legend *legend,
                             ScoreCards *cards, DrawList *out)
{
    const Fault halting = view->started ? alarms_halting(view->alarms) : FAULT_COUNT;
    if (!view->started || !view->game.game) {
        decor_water(decor, out);
        if (halting == FAULT_COUNT) {
            draw_boot(decor, view, out);
        } else {
            draw_name(decor, decor_shift(DECOR_CENTRE, 0, -460), 96, out);
            draw_halt(decor, view, halting, out);
        }
        return;
    }
    view->game.type->draw(view->game.game, out);
    if (halting != FAULT_COUNT) {
        /* The panels stay readable, to show that nothing is lost. */
        decor_box(out, DECOR_CENTRE, (Vec2){STAGE_WIDTH, STAGE_HEIGHT},
                  colour_fade(decor->looks->card, 0.5F));
        draw_halt(decor, view, halting, out);
        return;
    }
    bool shows_venue = false;
    for (int side = 0; side < sides_of(view); side++) {
        shows_venue = score_cards_draw_venue(decor, view, facing(side, STAGE_HEIGHT / 2.0F), out);
    }
    game_cards_draw(decor, view, out);
    if (legend) {
        legend_draw(legend, decor, out);
    }
    const bool past_legend = legend && legend->open;
    if (draw_banners(decor, view, past_legend, out) == 0 && !past_legend && !shows_venue) {
        game_cards_draw_hint(decor, view, out);
    }
    /* Over the banners, which may stand for days, since a code that is partly covered is of no use.
     */
    const bool shows_codes = cards && view->chooser->shown == 0;
    draw_seat_faults(decor, view, shows_codes ? score_cards_draw(cards, decor, view, out) : 0, out);
}

void screens_draw(Decor *decor, const CabinetView *view, const Legend *legend, ScoreCards *cards,
                  DrawList *out)
{
    /* No pack can make the operator's menu unreadable. */
    if (view->menu) {
        menu_draw(view->menu, decor, out);
        return;
    }
    /* A copy would not do, since the list points at the decor's own frames. */
    const Fonts *built_in = decor->fonts;
    decor->fonts = view->fonts;
    decor->looks = view->looks;
    draw_for_players(decor, view, legend, cards, out);
    decor->fonts = built_in;
    decor->looks = &BUILT_IN_LOOKS;
}
