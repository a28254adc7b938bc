#include "app/games/fishing/mount.h"

Pose mount_pivot(const Mount *mount)
{
    return (Pose){pose_place(mount->place, (Vec2){0, -mount->rules->tuning.pivot}),
                  mount->place.angle - PI / 2 + mount->aim};
}

Pose mount_muzzle(const Mount *mount)
{
    Pose pivot = mount_pivot(mount);
    return (Pose){pose_place(pivot, (Vec2){mount->rules->tuning.barrel, 0}), pivot.angle};
}

float mount_aim_at(const Mount *mount, Vec2 at)
{
    return angle_wrap(vec2_angle(vec2_subtract(at, mount_pivot(mount).at)) - mount->place.angle +
                      PI / 2);
}

static bool comes_before(const Fish *a, const Fish *b)
{
    return a->worth != b->worth ? a->worth > b->worth : a->serial < b->serial;
}

/* After the last comes the first again. */
static uint32_t next_target(const Shoal *shoal, const Fish *present)
{
    const Fish *first = NULL;
    const Fish *next = NULL;
    for (const Fish *fish = shoal->fish; fish < shoal->fish + shoal->count; fish++) {
        if (!fish_is_in_play(fish)) {
            continue;
        }
        first = !first || comes_before(fish, first) ? fish : first;
        if (present && comes_before(present, fish) && (!next || comes_before(fish, next))) {
            next = fish;
        }
    }
    return next ? next->serial : first ? first->serial : 0;
}

bool mount_tick(Mount *mount, const SeatInput *input, const Sea *sea)
{
    const Tuning *tuning = &mount->rules->tuning;
    const float top_step = RADIANS(tuning->turn_rate) / TICKS_PER_SECOND;
    const uint32_t before = mount->target;
    if (input->pressed & BUTTON_UP && input->purse.playing) {
        mount->target = next_target(&sea->shoal, shoal_find(&sea->shoal, mount->target));
    }
    const Fish *target = mount->target ? shoal_find(&sea->shoal, mount->target) : NULL;
    if (!target || !fish_is_in_play(target) || !input->purse.playing ||
        input->pressed & (BUTTON_DOWN | BUTTON_LEFT | BUTTON_RIGHT)) {
        mount->target = 0;
        target = NULL;
    }

    /* By the stick it gathers speed, so that a tap is a fine adjustment. */
    const int way = !!(input->held & BUTTON_RIGHT) - !!(input->held & BUTTON_LEFT);
    mount->turning = way == 0 ? 0 : mount->turning + (mount->turning < tuning->turn_ramp);
    const float step = target ? clamp(mount_aim_at(mount, target->pose.at) - mount->aim,
                                      -2 * top_step, 2 * top_step)
                              : (float)way * top_step *
                                    mix(0.3F, 1, (float)mount->turning / (float)tuning->turn_ramp);
    const float limit = RADIANS(tuning->turn_limit);
    mount->aim = clamp(mount->aim + step, -limit, limit);
    return mount->target != 0 && mount->target != before;
}
