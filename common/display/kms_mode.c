#include "common/display/kms_mode.h"

#include <stdlib.h>

#include "common/base/geometry.h"
#include "common/base/tick.h"
#include "common/gfx/draw_list.h"

enum { LEAST_HERTZ = 49, MERIT_COUNT = 5 };

typedef struct Merits {
    int32_t of[MERIT_COUNT]; /* the weightiest first */
} Merits;

static Merits merits_of(const drmModeModeInfo *mode)
{
    const bool is_smooth =
        !(mode->flags & DRM_MODE_FLAG_INTERLACE) && mode->vrefresh >= LEAST_HERTZ;
    return (Merits){{is_smooth, mode->hdisplay == STAGE_WIDTH && mode->vdisplay == STAGE_HEIGHT,
                     /* A television may prefer 1080p at 50 Hz, and the game is drawn at 60. */
                     mode->type & DRM_MODE_TYPE_PREFERRED &&
                         (mode->hdisplay != STAGE_WIDTH || mode->vdisplay != STAGE_HEIGHT),
                     mode->hdisplay * mode->vdisplay,
                     -abs((int32_t)mode->vrefresh - TICKS_PER_SECOND)}};
}

bool kms_mode_is_better(const drmModeModeInfo *mode, const drmModeModeInfo *other)
{
    const Merits own = merits_of(mode);
    const Merits others = merits_of(other);
    for (size_t i = 0; i < MERIT_COUNT; i++) {
        if (own.of[i] != others.of[i]) {
            return own.of[i] > others.of[i];
        }
    }
    return false;
}

const drmModeModeInfo *kms_mode_choose(const drmModeModeInfo *modes, size_t count)
{
    const drmModeModeInfo *best = NULL;
    for (size_t i = 0; i < count; i++) {
        best = !best || kms_mode_is_better(&modes[i], best) ? &modes[i] : best;
    }
    return best;
}

Micros kms_mode_refresh(const drmModeModeInfo *mode)
{
    const Micros dots = (Micros)mode->htotal * mode->vtotal *
                        (mode->flags & DRM_MODE_FLAG_DBLSCAN ? 2 : 1) /
                        (mode->flags & DRM_MODE_FLAG_INTERLACE ? 2 : 1);
    /* Its clock is in kilohertz. */
    return mode->clock > 0 ? MILLISECONDS(dots) / mode->clock + 1 : 0;
}
