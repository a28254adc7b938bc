#include "app/games/shared/offer.h"
#include "app/games/shared/counters.h"

ContinueOffer offer_new(void)
{
    return (ContinueOffer){.left = OFFER_TICKS};
}

bool offer_sees_coin(ContinueOffer *offer, const Purse *purse)
{
    const uint32_t before = offer->money;
    /* A coin that makes no whole credit still changes how many more are needed. */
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
    const bool listening = ++offer->age > OFFER_LOCKOUT_TICKS;
    if (offer_sees_coin(offer, purse)) {
        offer->left = OFFER_TICKS;
    }
    /* Once fire is pressed, the count stands still until the purchase shows in the purse. */
    const bool fire = listening && (input->held | input->pressed) & BUTTON_FIRE;
    offer->buying = purse_has_credit(purse) && (offer->buying || fire);
    if (offer->buying) {
        game_ask(to_cabinet, GAME_BUY, seat, 0);
        return OFFER_OPEN;
    }
    const bool hurried = listening && input->pressed & BUTTON_POWER;
    offer->left -= lesser(hurried ? TICKS_PER_SECOND : 1, offer->left);
    return offer->left > 0 ? OFFER_OPEN : OFFER_DECLINED;
}

uint32_t offer_seconds(const ContinueOffer *offer)
{
    /* Ten seconds show as 9 down to 0, each for a whole second. */
    return offer->left > 0 ? (offer->left - 1) / TICKS_PER_SECOND : 0;
}
