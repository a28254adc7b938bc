/* What is seen and heard but decides nothing: nets, prizes, recoil, particles and sounds. It reads
 * the rules and never changes them. Its timers count down, in ticks. */
#pragma once

#include "app/games/fishing/rules.h"
#include "particles/lib/system.h"

enum {
    NET_LIMIT = 64,
    PRIZE_LIMIT = 96,

    NET_TICKS = 26,
    RECOIL_TICKS = 9,
    PULSE_TICKS = 14,
    FAREWELL_TICKS = 5 * TICKS_PER_SECOND,
    TITLE_FADE_TICKS = 24,

    /* A prize's course: the fish struggles, then its coins leave for the panel one by one. */
    STRUGGLE_TICKS = 42,
    COIN_LEAVES = 34,
    COIN_FLIGHT_TICKS = 30,
    COIN_GAP_TICKS = 2,
    PRIZE_TICKS = 150,
};

typedef struct Net {
    Moment opened;
    uint32_t timer;
} Net;

typedef struct Prize {
    Moment caught;
    uint32_t timer;
    uint32_t points; /* of all that its net caught, or 0 if another prize shows them */
    Random scatter;  /* a copy gives the same coins in every frame */
} Prize;

typedef struct SeatLooks {
    uint32_t recoil;
    uint32_t power_pulse;
    uint32_t score_pulse;
    uint32_t farewell;
    Purse purse;       /* on the panel, which goes on showing the truth while the game is paused */
    Purse last_played; /* for the farewell, by when the score has been paid */
} SeatLooks;

typedef struct Looks {
    const Fonts *fonts;
    Random random;
    Particles *below; /* the fish */
    Particles *above;
    Net nets[NET_LIMIT]; /* the next takes the place of the oldest */
    uint32_t next_net;
    Prize prizes[PRIZE_LIMIT];
    uint32_t next_prize;
    Prize *best_of_net; /* that opened last */
    SeatLooks seats[SEAT_LIMIT];
    uint32_t title; /* TITLE_FADE_TICKS while nobody plays, fading to 0 */
    bool no_tickets;
} Looks;

void looks_init(Looks *looks, const Rules *rules, const GameSetup *setup);
void looks_free(Looks *looks);

/* Takes what the panels show from the input, in every tick. */
void looks_read_input(Looks *looks, const Rules *rules, const TickInput *input);

/* Follows rules_tick(), and adds the tick's sounds to `events`. */
void looks_tick(Looks *looks, const Rules *rules, GameEvents *events);
