/* A QR code as a picture, in which every module is a whole number of pixels. */
#pragma once

#include "app/rankings/score_card.h"
#include "common/gfx/draw_list.h"

/* Zeroed, it is ready. It must stay where it is. */
typedef struct QrPicture {
    QrCode code; /* that it shows */
    Texture texture;
    Frame frame;
} QrPicture;

/* Black on a white square of `size` pixels, which has the margin that readers need. It is painted
 * again only when the code or the size changes, and must last until the list is drawn. */
void qr_picture_draw(QrPicture *picture, const QrCode *code, uint16_t size, Pose pose,
                     DrawList *out);

void qr_picture_free(QrPicture *picture);
