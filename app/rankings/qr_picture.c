#include "app/rankings/qr_picture.h"

#include <string.h>

enum { MARGIN_MODULES = 4 };

static const uint32_t DARK = 0xFF000000;
static const uint32_t LIGHT = 0xFFFFFFFF;

static void paint(QrPicture *picture)
{
    const QrCode *code = &picture->code;
    const int size = picture->frame.width;
    const int module = size / (code->side + 2 * MARGIN_MODULES);
    const int first = (size - module * code->side) / 2;
    const int end = first + module * code->side;
    for (int y = 0; y < size; y++) {
        uint32_t *row = frame_row(&picture->frame, y);
        const uint64_t modules = y >= first && y < end ? code->rows[(y - first) / module] : 0;
        for (int x = 0; x < size; x++) {
            row[x] = x >= first && x < end && modules >> (x - first) / module & 1 ? DARK : LIGHT;
        }
    }
    frame_prepare(&picture->frame);
    texture_note_change(&picture->texture);
}

void qr_picture_draw(QrPicture *picture, const QrCode *code, uint16_t size, Pose pose,
                     DrawList *out)
{
    if (picture->frame.width != size) {
        qr_picture_free(picture);
        texture_init(&picture->texture, size + 2 * FRAME_PADDING, size + 2 * FRAME_PADDING);
        const float half = floorf((float)size / 2);
        picture->frame = (Frame){&picture->texture,       FRAME_PADDING, FRAME_PADDING, size, size,
                                 .corner = {-half, -half}};
    }
    if (code->side != picture->code.side ||
        memcmp(code->rows, picture->code.rows, sizeof code->rows) != 0) {
        picture->code = *code;
        paint(picture);
    }
    Placement placement = placed_at((Vec2){roundf(pose.at.x), roundf(pose.at.y)});
    placement.angle = pose.angle;
    draw_frame(out, &picture->frame, placement);
}

void qr_picture_free(QrPicture *picture)
{
    texture_free(&picture->texture);
    *picture = (QrPicture){.code.side = 0};
}
