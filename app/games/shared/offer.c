#include "app/games/shared/offer.h"

ContinueOffer offer_new(void)
{
    return (ContinueOffer){.left = OFFER_TICKS};
}

bool offer_sees_coin(ContinueOffer *offer, const Purse *purse)
{
    const uint32_t before = offer->money;
    offer->money = purse->credits << 8 | purse->coins_to_credit;
    return offer->money != before;
}

OfferAnswer offer_tick(ContinueOffer *offer, uint8_t seat, const SeatInput *input,
                       GameEvents *to_cabinet)
{
    const Purse *purse = &input->purse;
    if (purse->shots > 0) {
        return OFFER_TAKEN;
    }
    const uint8_t buttons = ++offer->age > OFFER_DEAF_TICKS ? BUTTON_ALL : 0;
    offer->left = offer_sees_coin(offer, purse) ? OFFER_TICKS : offer->left;
    offer->buying = purse_has_credit(purse) &&
                    (offer->buying || (input->held | input->pressed) & buttons & BUTTON_FIRE);
    if (offer->buying) {
        game_events_add(to_cabinet, (GameEvent){.kind = GAME_BUY, .seat = seat});
        return OFFER_OPEN;
    }
    const uint32_t step = input->pressed & buttons & BUTTON_POWER ? TICKS_PER_SECOND : 1;
    offer->left -= step < offer->left ? step : offer->left;
    return offer->left > 0 ? OFFER_OPEN : OFFER_DECLINED;
}

uint32_t offer_seconds(const ContinueOffer *offer)
{
    return offer->left > 0 ? (offer->left - 1) / TICKS_PER_SECOND : 0;
}
