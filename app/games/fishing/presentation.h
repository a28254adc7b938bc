/* What is seen and heard but decides nothing: nets, prizes, bolts, particles and sounds. It reads
 * the world and never changes it. Its timers count down, in ticks. */
#pragma once

#include "app/games/fishing/big_win.h"
#include "app/games/fishing/popups.h"
#include "app/games/fishing/scenery.h"

enum {
    TIMED_EVENT_LIMIT = 256,      /* a bomb at a table of ten pays some 200 shares */
    PARTICLES_BELOW_LIMIT = 512,  /* particles beneath the fish */
    PARTICLES_ABOVE_LIMIT = 2000, /* and above them */

    NET_TICKS = 26,
    BOLT_TICKS = 34,
    GULP_TICKS = 12,
    DEATH_TICKS = 42,
    CATCH_TICKS = 110, /* its rays outlast the fish */
    RECOIL_TICKS = 9,
    PULSE_TICKS = 14,
    ROLL_TICKS = 5,   /* between two clicks of a counter */
    FLASH_TICKS = 21, /* and no other starts meanwhile, so there are under three a second */
    NEAR_MISS_TICKS = 22,
    MISSION_DONE_TICKS = 80,
    LESSON_TICKS = 10 * TICKS_PER_SECOND,
    GAME_OVER_TICKS = 5 * TICKS_PER_SECOND,
    ATTRACT_FADE_TICKS = 24,

    /* A prize's coins spill out, then leave for the panel one by one. */
    COIN_LEAVES = 34,
    COIN_FLIGHT_TICKS = 30,
    COIN_GAP_TICKS = 2,
    PRIZE_TICKS = 150,
};

/* In a seat's frame. */
#define MISSION_PLACE ((Vec2){-142, -112})
#define WEAPON_PLACE ((Vec2){-142, -168})
#define MULTIPLIER_PLACE ((Vec2){124, -134})
#define BIG_WIN_PLACE ((Vec2){0, -250})

/* An event that goes on showing for a while. */
typedef struct TimedEvent {
    FishingEvent event;
    uint32_t timer;
    Random scatter; /* a copy gives the same coins or sparks in every frame */
    uint32_t coins; /* of a prize */
} TimedEvent;

/* The next takes the place of the oldest. */
typedef struct TimedEvents {
    TimedEvent items[TIMED_EVENT_LIMIT];
    uint32_t next;
} TimedEvents;

typedef struct SeatPresentation {
    uint32_t recoil;
    uint32_t power_pulse;
    uint32_t score_pulse;
    uint32_t combo_pulse;
    uint32_t lock_pulse;
    uint32_t game_over;
    uint32_t hit_pulse;
    uint32_t step_pulse;
    uint32_t struck; /* by a boss */
    uint32_t lesson; /* of the controls, at the start of a game */
    uint32_t mission_timer;
    const Mission *mission_done;
    BigWin big_win;
    Purse purse; /* on the panel, which goes on showing the truth while the game is paused */

    /* Of this tick. */
    uint32_t won;
    uint32_t best_share;
    Vec2 best_at;
} SeatPresentation;

typedef struct FishingPresentation {
    const Fonts *fonts;
    const Translations *words;
    const SharedLooks *looks;
    const FishingColours *colours;
    const FishingArt *art;
    Random random;
    Scenery scenery;
    Particles *below; /* the fish */
    Particles *above;
    TimedEvents nets;
    TimedEvents catches;
    TimedEvents prizes;
    TimedEvents bolts;
    float bolt_length; /* of those of this tick */
    TimedEvents meals;
    TimedEvents near_misses;
    TimedEvents moments; /* of weapons */
    TimedEvent news;     /* of a boss */
    Popups popups;
    SeatPresentation seats[SEAT_LIMIT];

    uint32_t flash;   /* of the full-screen bomb */
    uint32_t warning; /* of the boss `warned_of` */
    uint32_t warned_of;
    uint32_t attract;       /* ATTRACT_FADE_TICKS while nobody plays, fading to 0 */
    uint32_t attract_ticks; /* since that began */
    bool no_tickets;
    uint16_t paid_by_hand;
    uint32_t points_per_ticket;
    bool low_quality;
} FishingPresentation;

void fishing_presentation_init(FishingPresentation *presentation, const FishingWorld *world,
                               const GameSetup *setup);
void fishing_presentation_free(FishingPresentation *presentation);

/* Takes what the panels show from the input, in every tick. */
void fishing_presentation_read_input(FishingPresentation *presentation, const FishingWorld *world,
                                     const TickInput *input);

/* Follows fishing_world_tick(), and adds the tick's sounds to `to_cabinet`. */
void fishing_presentation_tick(FishingPresentation *presentation, const FishingWorld *world,
                               GameEvents *to_cabinet);

static inline TimedEvent *timed_events_add(TimedEvents *list, const FishingEvent *event,
                                           uint32_t ticks, Random *random)
{
    TimedEvent *timed = &list->items[list->next];
    list->next = (list->next + 1) % TIMED_EVENT_LIMIT;
    *timed = (TimedEvent){*event, ticks, .scatter = random_seeded(random_u32(random), 0)};
    return timed;
}

/* The `rank`th oldest, which is over if its timer is 0. */
static inline const TimedEvent *timed_events_at(const TimedEvents *list, uint32_t rank)
{
    return &list->items[(list->next + rank) % TIMED_EVENT_LIMIT];
}
