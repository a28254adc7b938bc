#include "particles/lib/emitter.h"

Emitter emitter_default(void)
{
    return (Emitter){
        .frame = ALL_FRAMES,
        .duration = INFINITY,
        .life = {1, 1},
        .spread = 2 * PI,
        .size = {1, 1},
        .twist = curve_flat(0),
        .growth = curve_flat(1),
        .alpha = curve_flat(1),
        .channels = {curve_flat(255), curve_flat(255), curve_flat(255)},
    };
}

float curve_at(const Curve *curve, float time)
{
    uint32_t next = 0;
    while (next < curve->count && curve->times[next] <= time) {
        next++;
    }
    /* Before the first key and after the last, the curve is level. */
    if (next == 0 || next == curve->count) {
        return curve->values[next == 0 ? 0 : next - 1];
    }
    float share = (time - curve->times[next - 1]) / (curve->times[next] - curve->times[next - 1]);
    return mix(curve->values[next - 1], curve->values[next], share);
}

float emitter_last_birth(const Emitter *emitter)
{
    return emitter->delay + (emitter->rate > 0 ? emitter->duration : 0);
}
