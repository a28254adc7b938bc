#include "app/games/fishing/scores.h"

#include "common/base/panel.h"

enum { SCORES_VERSION = 1 };

uint32_t scores_add(HighScores *scores, HighScore score)
{
    uint32_t place = 0;
    for (uint32_t i = HIGH_SCORE_COUNT; i > 0 && score.points > scores->places[i - 1].points; i--) {
        if (i < HIGH_SCORE_COUNT) {
            scores->places[i] = scores->places[i - 1];
        }
        scores->places[i - 1] = score;
        place = i;
    }
    return place;
}

void scores_write(const HighScores *scores, ByteWriter *writer)
{
    bytes_put_u8(writer, SCORES_VERSION);
    for (size_t i = 0; i < HIGH_SCORE_COUNT; i++) {
        bytes_put_u32(writer, scores->places[i].points);
        bytes_put_u8(writer, scores->places[i].seat);
    }
}

HighScores scores_read(Bytes bytes)
{
    ByteReader reader = bytes_reader(bytes);
    HighScores scores = {0};
    const bool known = bytes_get_u8(&reader) == SCORES_VERSION;
    for (size_t i = 0; i < HIGH_SCORE_COUNT; i++) {
        scores.places[i].points = bytes_get_u32(&reader);
        scores.places[i].seat = bytes_get_u8(&reader) % SEAT_LIMIT;
    }
    return known && !reader.failed ? scores : (HighScores){0};
}
