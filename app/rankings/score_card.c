#include "app/rankings/score_card.h"

#include <qrencode.h>
#include <string.h>

/* A longer text gives up some of its guard against scratches, to keep its modules large. */
enum { LONGEST_GUARDED = 84 };

QrCode qr_code_of(const char *text)
{
    QrCode code = {.side = 0};
    QRcode *made = QRcode_encodeString8bit(
        text, 0, strlen(text) > LONGEST_GUARDED ? QR_ECLEVEL_L : QR_ECLEVEL_M);
    if (made && made->width <= QR_SIDE_LIMIT) {
        code.side = (uint8_t)made->width;
        for (int i = 0; i < made->width * made->width; i++) {
            code.rows[i / made->width] |= (uint64_t)(made->data[i] & 1) << i % made->width;
        }
    }
    QRcode_free(made);
    return code;
}

void score_card_rank(ScoreCard *card, const ScoreTable *table, const Score *score)
{
    card->place = 0;
    for (RankSpan span = 0; span < RANK_SPAN_COUNT; span++) {
        const uint32_t place = scores_place(table, score, span, score->day);
        if (place > 0) {
            card->span = span;
            card->place = place;
        }
    }
}
