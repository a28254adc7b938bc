#include "app/games/bubbles/proof.h"

#include <stdio.h>
#include <string.h>

#include "app/games/bubbles/solver.h"
#include "app/games/bubbles/turn.h"
#include "common/base/text.h"

/* The search gives up after so many shots in all, which take less than half a second. */
enum { SEARCH_SHOTS = 4000, QUICK_SHOTS = 300 };

static const float FAIR_MISS_RATE = 0.3F;
static const float SEARCH_MISS_RATE = 0.1F;

static Round begin(const BubblesRules *rules, const BubblesLevel *level, uint32_t deal)
{
    return turn_begin_round(rules, DIFFICULTY_HARD, level, random_seeded(deal, 0));
}

/* Taps on the stick reach every aim, so they are left out. The rest is played tick by tick. */
static void take_shot(Round *round, ShotPlan shot)
{
    BubblesEvents events;
    events.count = 0;
    round->aim = shot.aim;
    round->trajectory = trajectory_of_aim(&round->board, shot.aim);
    turn_tick(round, 0, shot.swap ? BUTTON_POWER | BUTTON_FIRE : BUTTON_FIRE, &events);
    while (round->turn != TURN_AIMING && round->result == RESULT_NONE) {
        turn_tick(round, 0, 0, &events);
    }
}

Round proof_replay(const BubblesRules *rules, const BubblesLevel *level, const Proof *proof,
                   uint32_t shots)
{
    Round round = begin(rules, level, proof->deal);
    for (uint32_t i = 0; i < shots && round.result == RESULT_NONE; i++) {
        take_shot(&round, proof->shots[i]);
    }
    return round;
}

static bool proof_holds(const BubblesRules *rules, const BubblesLevel *level)
{
    const Round round = proof_replay(rules, level, &level->proof, level->proof.count);
    return round.result == RESULT_WON && round.shots == level->proof.count;
}

/* Plays the deal of `game`, and notes the shots there. True if they won. */
static bool play(const BubblesRules *rules, const BubblesLevel *level, float miss_rate, Proof *game)
{
    Round round = begin(rules, level, game->deal);
    Random hand = random_seeded(game->deal, 1);
    for (; round.result == RESULT_NONE && game->count < PROOF_SHOT_LIMIT; game->count++) {
        game->shots[game->count] = solver_plan_roughly(&round, &hand, miss_rate);
        take_shot(&round, game->shots[game->count]);
    }
    return round.result == RESULT_WON;
}

void proof_search_step(ProofSearch *search, const BubblesRules *rules, const BubblesLevel *level)
{
    Proof game = {.deal = search->games++};
    if (game.deal == 0 && proof_holds(rules, level)) {
        search->proof = level->proof;
    } else if (play(rules, level, game.deal % 2 ? SEARCH_MISS_RATE : 0, &game)) {
        /* Every other game strays, and so finds ways that the best-looking shot leads away from. */
        search->proof = game;
    }
    search->shots += game.count;
    search->is_over = search->proof.count > 0 || search->shots >= SEARCH_SHOTS;
}

Proof proof_at_once(const BubblesRules *rules, const BubblesLevel *level)
{
    ProofSearch search = {.is_over = !level_check_board(&level->board, &(unsigned){0}, NULL)};
    while (!search.is_over && search.shots < QUICK_SHOTS) {
        proof_search_step(&search, rules, level);
    }
    return search.proof;
}

void difficulty_measure_step(DifficultyMeasure *measure, const BubblesRules *rules,
                             const BubblesLevel *level)
{
    Proof game = {.deal = measure->games++};
    measure->wins += play(rules, level, FAIR_MISS_RATE, &game);
    measure->shots += game.count;
}

float difficulty_of(const DifficultyMeasure *measure)
{
    return measure->wins == 0
               ? DIFFICULTY_LIMIT
               : fminf((float)measure->shots / (float)measure->wins, DIFFICULTY_LIMIT);
}

/* Puts the level's file, and the line of that key, before the error. */
static void blame(const BubblesLevel *level, const Assets *assets, const char *key, Error *error)
{
    char stem[sizeof LEVEL_FOLDER + LEVEL_NAME_SIZE];
    char quoted[16];
    snprintf(stem, sizeof stem, LEVEL_FOLDER "%s", level->name);
    snprintf(quoted, sizeof quoted, "\"%s\"", key);
    const size_t size = strlen(stem);
    for (size_t i = 0; i < assets_count(assets); i++) {
        const Asset *asset = assets_at(assets, i);
        Text text;
        if (asset->kind == ASSET_DATA && strncmp(asset->name, stem, size) == 0 &&
            asset->name[size] == '.' && text_decode_json(&text, asset->name, asset->data, NULL)) {
            const char *start = buffer_text(&text.buffer);
            const char *at = strstr(start, quoted);
            error_prepend(error, "%s:%u: %s", asset->name, text_line_of(start, at ? at : start),
                          key);
            text_free(&text);
            return;
        }
    }
    error_prepend(error, "%s", stem);
}

bool proof_check_levels(const BubblesRules *rules, const Assets *assets, Error *error)
{
    for (const BubblesLevel *level = rules->levels; level < rules->levels + rules->level_count;
         level++) {
        ProofSearch search = {0};
        while (!search.is_over) {
            proof_search_step(&search, rules, level);
        }
        if (search.proof.count == 0) {
            error_write(error, "the level cannot be won: the solver lost all %u of its games",
                        search.games);
            blame(level, assets, level->goal == GOAL_CLEAR ? "rows" : "target", error);
            return false;
        }
    }
    return true;
}
