#include "tools/editors/particles/curve_keys.h"

#include <string.h>

enum { STEPS = 100 };

static float on_step(float time)
{
    return roundf(clamp(time, 0, 1) * STEPS) / STEPS;
}

bool curve_keys_insert(Curve *curves, size_t count, float time, uint32_t *index)
{
    time = on_step(time);
    uint32_t at = 0;
    while (at < curves->count && curves->times[at] < time) {
        at++;
    }
    if (curves->count == CURVE_KEY_LIMIT || (at < curves->count && curves->times[at] == time)) {
        return false;
    }
    for (Curve *curve = curves; curve < curves + count; curve++) {
        /* The new key lies on the curve, so adding it changes nothing that is seen. */
        const float value = curve_at(curve, time);
        const size_t size = (curve->count++ - at) * sizeof(float);
        memmove(curve->times + at + 1, curve->times + at, size);
        memmove(curve->values + at + 1, curve->values + at, size);
        curve->times[at] = time;
        curve->values[at] = value;
    }
    *index = at;
    return true;
}

void curve_keys_remove(Curve *curves, size_t count, uint32_t index)
{
    for (Curve *curve = curves; curve < curves + count && curve->count > 1; curve++) {
        const size_t size = (--curve->count - index) * sizeof(float);
        memmove(curve->times + index, curve->times + index + 1, size);
        memmove(curve->values + index, curve->values + index + 1, size);
    }
}

void curve_keys_move(Curve *curves, size_t count, uint32_t index, float time)
{
    const float step = 1.0F / STEPS;
    const float before = index > 0 ? curves->times[index - 1] : -step;
    const float after = index + 1 < curves->count ? curves->times[index + 1] : 1 + step;
    /* A key stays between its neighbours. If they leave it no room, it stays where it is. */
    time = on_step(clamp(time, before + step, after - step));
    for (size_t i = 0; i < count && time > before && time < after; i++) {
        curves[i].times[index] = time;
    }
}
