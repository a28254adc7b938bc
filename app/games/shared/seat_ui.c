#include "app/games/shared/seat_ui.h"

enum { LABEL_SIZE = 16, NUMBER_BELOW = 24 };

Phrase seat_how_to_pay(const Translations *words, const PayWords *keys, const Purse *purse)
{
    const char *key = keys->insert_coin;
    if (purse_has_credit(purse)) {
        key = keys->press_fire;
    } else if (purse->coins_to_credit > 1) {
        key = keys->insert_coins;
    }
    return words_fill(words, key, "%u", purse->coins_to_credit);
}

Phrase seat_rate(const Translations *words, uint32_t points_per_ticket)
{
    if (points_per_ticket == 0) {
        return (Phrase){""};
    }
    return words_fill(words, points_per_ticket == 1 ? "seat.rate_of_one" : "seat.rate", "%u",
                      points_per_ticket);
}

void seat_draw_readout(const Transform *transform, Vec2 at, Readout readout)
{
    transform_label(transform, readout.label, at, LABEL_SIZE, transform->looks->label,
                    readout.width);
    transform_number(transform, readout.number, (Vec2){at.x, at.y + NUMBER_BELOW}, readout.size,
                     readout.colour, readout.width);
}
