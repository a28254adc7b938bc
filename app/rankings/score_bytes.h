/* A table of scores as records, for its file and for other cabinets. docs/rankings.md has their
 * bytes. */
#pragma once

#include "app/rankings/scores.h"
#include "common/base/buffer.h"

enum { SCORE_RECORD_LIMIT = 96 }; /* bytes */

/* Only the file says which scores are a cabinet's own. */
typedef enum RecordsFor { RECORDS_FOR_FILE, RECORDS_FOR_PEERS } RecordsFor;

/* Its scores, and then its strikes. */
static inline size_t score_records_count(const ScoreTable *table)
{
    return table->count + table->strikes.count;
}

void score_records_add(Buffer *out, const ScoreTable *table, size_t index, RecordsFor reader);
void score_records_add_all(Buffer *out, const ScoreTable *table, RecordsFor reader);

/* Takes all of them into the table; or none, if any is not sound. */
bool score_records_take(Bytes records, RecordsFor reader, uint32_t today, ScoreTable *table);

/* A cabinet's name, after its size. Reading fails the reader for one that no screen could show. */
void score_records_add_name(Buffer *out, const char *name);
void score_records_get_name(ByteReader *reader, char *name, size_t size);
