/* The file "rankings" beside the books: the table of scores, and the venue's code. */
#pragma once

#include "app/rankings/scores.h"
#include "app/rankings/venue_code.h"
#include "common/base/buffer.h"

#define RANKINGS_FILE "rankings"

/* Zeroed, it is that of a cabinet which has no such file. */
typedef struct StoredRankings {
    ScoreTable table;
    VenueCode code;
} StoredRankings;

typedef enum RankingsLoad {
    RANKINGS_LOADED,  /* or there is no file */
    RANKINGS_DAMAGED, /* so it is of no more use */
    RANKINGS_UNREAD,  /* the disk fails, or a later release wrote it, so it must be left alone */
} RankingsLoad;

/* These two add to what `stored` has, and leave that alone if they fail. */
RankingsLoad rankings_file_read(Bytes content, uint32_t today, StoredRankings *stored,
                                Error *error);
RankingsLoad rankings_file_load(const char *folder, uint32_t today, StoredRankings *stored,
                                Error *error);

/* The file's bytes, for the caller to free. */
Buffer rankings_file_write(const StoredRankings *stored);

bool rankings_file_save(const char *folder, Bytes content, Error *error);

/* Pairs it, or with an empty code unpairs it. Leaving a venue forgets that venue's scores. */
void rankings_set_code(StoredRankings *stored, const VenueCode *code);
