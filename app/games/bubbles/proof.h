/* Whether a level can be won, and how hard it is. Both come from whole games by the real rules, on
 * `hard`. Each is worked out a game at a time, so that an editor can do it between frames. */
#pragma once

#include "app/games/bubbles/round.h"

enum { DIFFICULTY_GAMES = 24, DIFFICULTY_LIMIT = 999 };

/* Zeroed, it is at its start. */
typedef struct ProofSearch {
    uint32_t games;
    uint32_t shots;
    bool is_over;
    Proof proof; /* empty unless one has been found */
} ProofSearch;

/* Replays the level's own proof at first, and failing that has the solver play one more game. */
void proof_search_step(ProofSearch *search, const BubblesRules *rules, const BubblesLevel *level);

/* What the first game or few of that search find, which may be nothing. The board may be half made.
 */
Proof proof_at_once(const BubblesRules *rules, const BubblesLevel *level);

/* The round after the first `shots` of the proof. */
Round proof_replay(const BubblesRules *rules, const BubblesLevel *level, const Proof *proof,
                   uint32_t shots);

/* Zeroed, it is at its start. */
typedef struct DifficultyMeasure {
    uint32_t games; /* it is over at DIFFICULTY_GAMES */
    uint32_t wins;
    uint32_t shots;
} DifficultyMeasure;

/* Has a fair player, who misses now and then, play one more game. */
void difficulty_measure_step(DifficultyMeasure *measure, const BubblesRules *rules,
                             const BubblesLevel *level);

/* The bubbles that such a player spends for each win, lost games included. */
float difficulty_of(const DifficultyMeasure *measure);

/* Fails at the first level that is not proved, with its file and line. `assets` made the rules. */
bool proof_check_levels(const BubblesRules *rules, const Assets *assets, Error *error);
