#include <stdio.h>

#include "app/games/fishing/draw.h"

/* The wells of panel.svg, in the seat's frame: the left end of each pair, and each row's middle. */
enum {
    LEFT_WELLS = -188,
    RIGHT_WELLS = 58,
    UPPER_ROW = -56,
    LOWER_ROW = -18,
    WELL_WIDTH = 130,
    WELL_PADDING = 6,
    LABEL_SIZE = 16,
    CHINESE_LABEL_SIZE = 21, /* its words are shorter, and its strokes finer */
    GAUGE_ROW = -97,
    COMBO_ROW = -152, /* above the mission */
    LOW_SHOTS = 20,
    RECOIL_PIXELS = 11,
};

typedef struct PanelReadout {
    Vec2 well;         /* the middle of its left end */
    const char *label; /* a key of the words */
    uint32_t number;
    const char *word; /* the key of what is shown in place of the number, unless NULL */
    float size;
    Colour colour;
} PanelReadout;

/* The label is at the well's left, and the number is shrunk to what is left of it. */
static void draw_readout(const FishingPresentation *presentation, Pose seat, PanelReadout readout,
                         DrawList *out)
{
    const Fonts *fonts = presentation->fonts;
    const char *name = words_say(presentation->words, readout.label);
    const float size =
        presentation->words->language == LANGUAGE_CHINESE ? CHINESE_LABEL_SIZE : LABEL_SIZE;
    TextStyle label = {.font = fonts->label,
                       .size = size,
                       .colour = presentation->colours->label,
                       .align = ALIGN_LEFT};
    Vec2 at = {readout.well.x + WELL_PADDING, readout.well.y};
    draw_text(out, name, pose_within(seat, at), &label);

    char number[16];
    snprintf(number, sizeof number, "%u", readout.number);
    TextStyle value = {.font = fonts->heavy,
                       .size = readout.size,
                       .colour = readout.colour,
                       .outline = presentation->colours->ink, /* the barrel may swing beneath */
                       .align = ALIGN_RIGHT,
                       .max_width = WELL_WIDTH - 3 * WELL_PADDING - font_measure(name, &label)};
    at.x = readout.well.x + WELL_WIDTH - WELL_PADDING;
    draw_text(out, readout.word ? words_say(presentation->words, readout.word) : number,
              pose_within(seat, at), &value);
}

/* Tickets that are still coming out take the place of those won. */
static PanelReadout tickets_readout(const FishingPresentation *presentation, const Purse *purse,
                                    bool by_hand)
{
    const char *owed = by_hand ? "fishing.panel.owed" : "fishing.panel.paying";
    bool paying = purse->tickets_owed > 0;
    return (PanelReadout){.well = {LEFT_WELLS, LOWER_ROW},
                          .label = paying ? owed : "fishing.panel.tickets",
                          .number = paying ? purse->tickets_owed : purse->tickets_won,
                          .size = 24,
                          .colour =
                              paying ? presentation->looks->highlight : presentation->looks->good};
}

static void draw_readouts(const FishingPlayer *player, const FishingPresentation *presentation,
                          DrawList *out)
{
    const Purse *purse = &presentation->seats[player->seat].purse;
    float pulse = (float)presentation->seats[player->seat].score_pulse / PULSE_TICKS;
    PanelReadout readouts[] = {
        {{LEFT_WELLS, UPPER_ROW},
         "fishing.panel.score",
         purse->score,
         NULL,
         31 + 7 * pulse,
         presentation->looks->highlight},
        {{RIGHT_WELLS, UPPER_ROW},
         "fishing.panel.shots",
         purse->shots,
         NULL,
         31,
         purse->playing && purse->shots <= LOW_SHOTS ? presentation->colours->warning
                                                     : presentation->looks->text},
        {{RIGHT_WELLS, LOWER_ROW},
         "fishing.panel.credits",
         purse->credits,
         purse->free_play ? "fishing.panel.free" : NULL,
         24,
         presentation->looks->text},
        tickets_readout(presentation, purse, presentation->paid_by_hand >> player->seat & 1),
    };
    /* The tickets' well is the last. Those that are still owed show even with tickets turned
     * off. */
    bool tickets = !presentation->no_tickets || purse->tickets_owed > 0;
    for (size_t i = 0; i < (tickets ? 4U : 3U); i++) {
        draw_readout(presentation, player->turret.place, readouts[i], out);
    }
}

static void draw_cannon(const FishingPlayer *player, const FishingPresentation *presentation,
                        DrawList *out)
{
    const FishingRules *rules = player->turret.rules;
    const SeatPresentation *seat = &presentation->seats[player->seat];
    const Cannon *cannon = &rules->cannons[fishing_player_level(player)];
    /* A firing kicks the barrel back, and it eases forward again. */
    float kick = (float)seat->recoil / RECOIL_TICKS;
    Pose pivot =
        pose_within(turret_pivot(&player->turret), (Vec2){-RECOIL_PIXELS * kick * kick, 0});

    if (kick > 0.4F) {
        Placement flash = placed_on(turret_muzzle(&player->turret), kick * cannon->bullet_scale);
        draw_frame(out, rules->art.flash->frames, flash);
    }
    Placement barrel = placed_on(pivot, 1 + 0.2F * (float)seat->power_pulse / PULSE_TICKS);

    draw_frame(out, &cannon->barrel->frames[player->seat], barrel);

    char cost[16];
    snprintf(cost, sizeof cost, "%u", cannon->cost);
    TextStyle style = {.font = presentation->fonts->heavy,
                       .size = 36,
                       .colour = presentation->looks->text,
                       .outline = presentation->colours->ink,
                       .max_width = 44};
    draw_text(out, cost, (Pose){pivot.at, player->turret.place.angle}, &style);
}

/* Over the panel, to the right: how near the weapon is that catches earn. */
static void draw_charge(const FishingPlayer *player, const FishingPresentation *presentation,
                        uint64_t tick, DrawList *out)
{
    const FishingRules *rules = player->turret.rules;
    const Pose gauge =
        pose_within(player->turret.place, (Vec2){RIGHT_WELLS + WELL_WIDTH / 2.0F, GAUGE_ROW});
    const Weapon *charged = fishing_rules_charged_weapon(rules);
    if (!charged) {
        return;
    }
    const uint32_t needed = charged->charge;
    const bool ready = player->weapon.type == charged || player->charge == needed;
    const float length = (WELL_WIDTH - 12) * (ready ? 1 : (float)player->charge / (float)needed);
    draw_bar(gauge, (Vec2){WELL_WIDTH - 6, 20}, presentation->colours->gauge_rim, out);
    draw_bar(gauge, (Vec2){WELL_WIDTH - 10, 16}, presentation->colours->ink, out);
    draw_bar(pose_within(gauge, (Vec2){(length - (WELL_WIDTH - 12)) / 2, 0}), (Vec2){length, 14},
             colour_mix(presentation->colours->charge_bar, WHITE,
                        ready ? 0.4F + 0.4F * ease_wave(tick, 30) : 0),
             out);
    draw_text(out, weapon_caption(presentation->words, charged).text, gauge,
              &(TextStyle){presentation->fonts->heavy, 15, presentation->looks->text,
                           presentation->colours->ink, .max_width = WELL_WIDTH - 20});
}

static void draw_combo(const FishingPlayer *player, const FishingPresentation *presentation,
                       DrawList *out)
{
    const FishingRules *rules = player->turret.rules;
    if (fishing_player_bonus(player) > 0) {
        const Phrase combo = words_fill(presentation->words, "fishing.panel.combo", "%u\t%u",
                                        player->combo, fishing_player_bonus(player));
        const float pulse = (float)presentation->seats[player->seat].combo_pulse / PULSE_TICKS;
        const float opacity = ease_share((float)player->combo_ticks, -10, 40);
        draw_text(out, combo.text,
                  pose_within(player->turret.place,
                              (Vec2){SCORE_PLACE.x - 10,
                                     rules->mission_count > 0 ? COMBO_ROW : GAUGE_ROW - 4}),
                  &(TextStyle){presentation->fonts->heavy, 22 + 10 * pulse,
                               colour_fade(presentation->looks->highlight, opacity),
                               .outline = colour_fade(presentation->colours->ink, opacity)});
    }
}

void draw_panels(const FishingWorld *world, const FishingPresentation *presentation, DrawList *out)
{
    for (uint8_t seat = 0; seat < world->seat_count; seat++) {
        const FishingPlayer *player = &world->players[seat];
        draw_frame(out, &world->rules->art.panel->frames[seat], placed_on(player->turret.place, 1));
        if (player->purse.playing) {
            draw_charge(player, presentation, world->tick, out);
            draw_combo(player, presentation, out);
        }
        draw_cannon(player, presentation, out);
        draw_readouts(player, presentation, out);
    }
}
