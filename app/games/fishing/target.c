#include "app/games/fishing/target.h"

enum { HOP_TICKS = 12 };

/* Steps of this angle never come near the last few. */
static const float GOLDEN_ANGLE = RADIANS(137.5F);

const Fish *target_find(const FishList *fish_list, const WeakPoints *weak_points, Target target,
                        Vec2 *at)
{
    const Fish *fish = target.serial ? fish_list_find(fish_list, target.serial) : NULL;
    if (!fish || !fish_is_in_play(fish)) {
        return NULL;
    }
    if (target.weak_point == 0) {
        *at = fish->pose.at;
        return fish;
    }
    if (weak_points->bearer != target.serial || target.weak_point > weak_points->count) {
        return NULL;
    }
    *at = pose_place(fish->pose, weak_points->places[target.weak_point - 1]);
    return fish;
}

static Vec2 on_oval(Vec2 area, float angle)
{
    const Vec2 unit = vec2_from_angle(angle);
    return (Vec2){unit.x * area.x, unit.y * area.y};
}

void weak_points_move(WeakPoints *weak_points, WeakPointMotion motion, Vec2 area, uint32_t age,
                      uint32_t period)
{
    const float turned = 2 * PI * (float)(age % period) / (float)period;
    const uint32_t hops = age / period;
    const float hopped = fminf(1, (float)(age % period) / HOP_TICKS);
    for (uint32_t i = 0; i < weak_points->count; i++) {
        const float apart = 2 * PI * (float)i / (float)weak_points->count;
        const float rest = apart + GOLDEN_ANGLE * (float)hops;
        if (motion == WEAK_HOP) {
            weak_points->places[i] =
                vec2_mix(on_oval(area, rest - GOLDEN_ANGLE), on_oval(area, rest), hopped);
        } else {
            weak_points->places[i] =
                on_oval((Vec2){area.x, motion == WEAK_ORBIT ? area.y : 0}, turned + apart);
        }
    }
}
