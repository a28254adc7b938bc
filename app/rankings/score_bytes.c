#include "app/rankings/score_bytes.h"

#include <string.h>

#include "app/settings/calendar.h"
#include "common/base/text.h"

enum { RECORD_SCORE = 1, RECORD_STRIKE = 2, RECORD_OWN_SCORE = 3 };

void score_records_add_name(Buffer *out, const char *name)
{
    buffer_add_u8(out, (uint8_t)strlen(name));
    buffer_add(out, name, strlen(name));
}

void score_records_add(Buffer *out, const ScoreTable *table, size_t index, RecordsFor reader)
{
    if (index >= table->count) {
        const Strike *strike = &table->strikes.items[index - table->count];
        buffer_add_u8(out, RECORD_STRIKE);
        buffer_add(out, strike->initials, INITIAL_COUNT);
        buffer_add_u32(out, strike->changes);
        return;
    }
    const Score *score = &table->items[index];
    buffer_add_u8(out,
                  score->is_own && reader == RECORDS_FOR_FILE ? RECORD_OWN_SCORE : RECORD_SCORE);
    buffer_add(out, score->initials, INITIAL_COUNT);
    buffer_add_u32(out, score->points);
    buffer_add_u32(out, score->day);
    buffer_add_u32(out, score->second);
    buffer_add_u8(out, score->seat);
    score_records_add_name(out, score->game);
    score_records_add_name(out, score->cabinet);
}

void score_records_add_all(Buffer *out, const ScoreTable *table, RecordsFor reader)
{
    for (size_t i = 0; i < score_records_count(table); i++) {
        score_records_add(out, table, i, reader);
    }
}

void score_records_get_name(ByteReader *reader, char *name, size_t size)
{
    const size_t given = bytes_get_u8(reader);
    memset(name, 0, size);
    if (given < size) {
        bytes_get(reader, name, given);
    }
    reader->failed |= given == 0 || strlen(name) != given || !text_is_printable(name);
}

static void get_initials(ByteReader *reader, char *initials)
{
    bytes_get(reader, initials, INITIAL_COUNT);
    reader->failed |= !initials_are_possible(initials);
}

static Score get_score(ByteReader *reader)
{
    Score score = {.is_own = false};
    get_initials(reader, score.initials);
    score.points = bytes_get_u32(reader);
    score.day = bytes_get_u32(reader);
    score.second = bytes_get_u32(reader);
    score.seat = bytes_get_u8(reader);
    score_records_get_name(reader, score.game, sizeof score.game);
    score_records_get_name(reader, score.cabinet, sizeof score.cabinet);
    reader->failed |= score.points == 0 || score.day > LAST_DAY || score.second > DAY_SECONDS ||
                      score.seat >= SEAT_LIMIT;
    return score;
}

static Strike get_strike(ByteReader *reader)
{
    Strike strike = {.changes = 0};
    get_initials(reader, strike.initials);
    strike.changes = bytes_get_u32(reader);
    /* At the very top, nobody could have a later word. */
    reader->failed |= strike.changes > INT32_MAX;
    return strike;
}

/* With no table, it only checks them. */
static bool read_records(Bytes records, RecordsFor source, uint32_t today, ScoreTable *table)
{
    ByteReader reader = bytes_reader(records);
    while (!reader.failed && reader.at < reader.size) {
        const uint8_t kind = bytes_get_u8(&reader);
        if (kind == RECORD_STRIKE) {
            const Strike strike = get_strike(&reader);
            if (table) {
                strikes_merge(&table->strikes, &strike);
            }
        } else if (kind == RECORD_SCORE ||
                   (kind == RECORD_OWN_SCORE && source == RECORDS_FOR_FILE)) {
            Score score = get_score(&reader);
            score.is_own = kind == RECORD_OWN_SCORE;
            if (table) {
                scores_add(table, &score, today);
            }
        } else {
            return false;
        }
    }
    return !reader.failed;
}

bool score_records_take(Bytes records, RecordsFor reader, uint32_t today, ScoreTable *table)
{
    return read_records(records, reader, today, NULL) &&
           read_records(records, reader, today, table);
}
