/* A lasting table of the best scores, and the entering of initials for it by stick.
 * docs/lanes.md has its bytes. */
#pragma once

#include "app/games/shared/game.h"

enum {
    RANKING_SIZE = 8,
    INITIALS_TICKS = 25 * TICKS_PER_SECOND,
};

typedef struct Rank {
    uint32_t score; /* 0 for a place that nobody has taken */
    uint16_t feat;  /* the game's own, such as the level reached */
    char initials[INITIAL_COUNT + 1];
} Rank;

/* Best first. Zeroed, it is empty. */
typedef struct Ranking {
    Rank places[RANKING_SIZE];
} Ranking;

/* The place that `score` would take, from 1; or 0. Of equal scores the earlier stays ahead. */
uint32_t ranking_place(const Ranking *ranking, uint32_t score);

/* Returns the same. */
uint32_t ranking_add(Ranking *ranking, Rank rank);

/* The same for the end of a game: it also asks the cabinet to save, if the score took a place. */
uint32_t ranking_submit(Ranking *ranking, uint32_t score, uint16_t feat, const char *initials,
                        GameEvents *to_cabinet);

/* Tells the cabinet how the seat's game has ended, whether or not it took a place. */
void ranking_announce(GameEvents *to_cabinet, uint8_t seat, uint32_t score, const char *initials);

void ranking_write(const Ranking *ranking, ByteWriter *writer);

/* Bytes that are not a table of this version give an empty one. A game may keep more after it. */
Ranking ranking_read(ByteReader *reader);

/* The best scores of the cabinet's day. Their players are asked for initials too, since the venue's
 * rankings of the day and the week would otherwise have hardly any names. Zeroed, it has no day,
 * and no score takes a place. */
typedef struct DayBest {
    uint32_t day;
    Ranking ranking;
} DayBest;

enum { DAY_PLACES = 5 };

/* A new day empties it. A day of 0 is not known, and changes nothing. */
void day_best_see(DayBest *best, uint32_t day);

/* The place that `score` would take, from 1; or 0. */
uint32_t day_best_place(const DayBest *best, uint32_t score);

void day_best_submit(DayBest *best, uint32_t score, GameEvents *to_cabinet);
void day_best_write(const DayBest *best, ByteWriter *writer);
DayBest day_best_read(ByteReader *reader);

typedef struct Initials {
    char text[INITIAL_COUNT + 1];
    uint8_t cursor; /* INITIAL_COUNT once they are done */
    uint32_t left;  /* ticks */
    uint32_t held;  /* ticks for which the stick has been pushed */
} Initials;

Initials initials_new(void);

typedef enum InitialsStep {
    INITIALS_WAITING,
    INITIALS_CHANGED, /* in a letter or in the cursor, which is worth a click */
    INITIALS_DONE,    /* all are taken, or the time is up */
} InitialsStep;

/* The stick turns the letter, fire takes it and power goes back. */
InitialsStep initials_tick(Initials *initials, const SeatInput *input);

/* The letter that is `steps` turns of the stick from `letter`. */
char initials_letter(char letter, int steps);

/* Whether a player could have entered them. */
bool initials_are_possible(const char *text);
