/* The offer to continue for a credit, made to a seat whose shots are gone. */
#pragma once

#include "app/games/shared/game.h"

enum {
    OFFER_TICKS = 10 * TICKS_PER_SECOND,
    OFFER_LOCKOUT_TICKS = TICKS_PER_SECOND, /* at first, so that a late shot buys nothing */
};

typedef enum OfferAnswer { OFFER_OPEN, OFFER_TAKEN, OFFER_DECLINED } OfferAnswer;

typedef struct ContinueOffer {
    uint32_t age;
    uint32_t left;  /* ticks */
    uint32_t money; /* to notice a coin by */
    bool buying;
} ContinueOffer;

ContinueOffer offer_new(void);

/* Whether the purse's money has changed since the last call. */
bool offer_sees_coin(ContinueOffer *offer, const Purse *purse);

/* Fire buys, power takes a second off, and a coin starts the count afresh. It is never declined
 * while a purchase is on its way. */
OfferAnswer offer_tick(ContinueOffer *offer, uint8_t seat, const SeatInput *input,
                       GameEvents *to_cabinet);

/* To show: from 9 down to 0. */
uint32_t offer_seconds(const ContinueOffer *offer);
