/* A score as a link, signed with the cabinet's own Ed25519 key. docs/rankings.md says how a web
 * server checks one. */
#pragma once

#include "app/rankings/scores.h"

#define SCORE_KEY_FILE "score.key"

enum { SCORE_KEY_SIZE = 32, SCORE_LINK_SIZE = 272 };

typedef struct PublicScoreKey {
    char hex[2 * SCORE_KEY_SIZE + 1]; /* empty for none */
} PublicScoreKey;

typedef struct ScoreKey {
    uint8_t secret[2 * SCORE_KEY_SIZE];
    PublicScoreKey shown;
} ScoreKey;

typedef struct ScoreLink {
    char text[SCORE_LINK_SIZE];
} ScoreLink;

/* Reads the folder's key. If there is none, it fails unless it `may_make` one. */
bool score_key_load(const char *folder, bool may_make, ScoreKey *key, Error *error);

ScoreLink score_link_make(const char *address, const Score *score, const ScoreKey *key);

/* Whether that key signed it. If so, `claim` is the signed part: "game=ski&score=…". */
bool score_link_check(const char *link, const char *public_key, ScoreLink *claim, Error *error);
