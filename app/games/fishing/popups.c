#include "app/games/fishing/popups.h"

#include <stdio.h>

#include "app/games/shared/counters.h"

enum {
    INSET = 150, /* from the stage's edges, clear of the panels */
    JOIN_TICKS = 16,
    TRIES = 90,
};

/* A number springs open by a tenth too far. */
static const float OVERSHOOT = 1.12F;

const Frame *numeral_of(const Sprite *numerals, char character)
{
    return &numerals->frames[character == '+' ? NUMERAL_PLUS : character - '0'];
}

float numerals_width(const Sprite *numerals, const char *text)
{
    float width = NUMERAL_OVERLAP;
    for (; *text; text++) {
        width += (float)(numeral_of(numerals, *text)->width - NUMERAL_OVERLAP);
    }
    return width;
}

/* A larger win is larger, and stays longer. */
static Popup popup_new(const FishingRules *rules, uint8_t seat, float angle, uint32_t points)
{
    const WinTiers *tiers = &rules->tiers;
    const int rank = (points >= tiers->big / 4) + (points >= tiers->big) + (points >= tiers->huge);
    char text[16];
    snprintf(text, sizeof text, "+%u", points);
    Popup popup = {points, seat, .pose.angle = angle, .scale = 0.44F + 0.22F * (float)rank,
                   .life = 56 + 22 * (uint32_t)rank};
    const Sprite *numerals = rules->art.numerals;
    const Vec2 half = vec2_scale((Vec2){numerals_width(numerals, text), numerals->height},
                                 popup.scale * OVERSHOOT / 2);
    const bool is_sideways = fabsf(vec2_from_angle(angle).y) > 0.5F;
    popup.reach = is_sideways ? (Vec2){half.y, half.x} : half;
    popup.timer = popup.life;
    return popup;
}

static bool overlap(const Popup *a, const Popup *b)
{
    return b->timer > 0 && fabsf(a->pose.at.x - b->pose.at.x) < a->reach.x + b->reach.x &&
           fabsf(a->pose.at.y - b->pose.at.y) < a->reach.y + b->reach.y;
}

static bool has_room(const Popups *popups, const Popup *popup)
{
    for (size_t i = 0; i < POPUP_LIMIT; i++) {
        if (overlap(popup, &popups->items[i])) {
            return false;
        }
    }
    return true;
}

/* It tries places along a spiral. If all are taken it stays at the last. */
static void find_room(const Popups *popups, Popup *popup, Vec2 at)
{
    for (int turn = 0; turn < TRIES; turn++) {
        const Vec2 place = pose_place((Pose){at, 2.4F * (float)turn},
                                      (Vec2){30 * sqrtf((float)turn) + 4 * (float)turn, 0});
        popup->pose.at =
            (Vec2){clamp(place.x, INSET + popup->reach.x, STAGE_WIDTH - INSET - popup->reach.x),
                   clamp(place.y, INSET + popup->reach.y, STAGE_HEIGHT - INSET - popup->reach.y)};
        if (has_room(popups, popup)) {
            return;
        }
    }
}

void popups_add(Popups *popups, const FishingRules *rules, uint8_t seat, Pose place, Vec2 at,
                uint32_t points)
{
    /* Towards its winner, so that it does not hide the catch. */
    const Vec2 home = vec2_subtract(place.at, at);
    at = vec2_add(at, vec2_scale(home, 70 / (vec2_length(home) + 1)));
    for (Popup *other = popups->items; other < popups->items + POPUP_LIMIT; other++) {
        if (other->timer > 0 && other->seat == seat && other->life - other->timer < JOIN_TICKS) {
            at = other->points > points ? other->pose.at : at;
            points += other->points;
            other->timer = 0;
        }
    }
    Popup popup = popup_new(rules, seat, place.angle, points);
    find_room(popups, &popup, at);
    /* Those that are still in its way give way, and it takes the slot that would be free first. */
    Popup *slot = popups->items;
    for (Popup *other = popups->items; other < popups->items + POPUP_LIMIT; other++) {
        other->timer = overlap(&popup, other) ? 0 : other->timer;
        slot = other->timer < slot->timer ? other : slot;
    }
    *slot = popup;
}

void popups_tick(Popups *popups)
{
    for (size_t i = 0; i < POPUP_LIMIT; i++) {
        count_down(&popups->items[i].timer);
    }
}
