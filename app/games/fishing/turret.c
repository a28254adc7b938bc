#include "app/games/fishing/turret.h"
#include "app/games/shared/counters.h"

Pose turret_pivot(const Turret *turret)
{
    return (Pose){pose_place(turret->place, (Vec2){0, -turret->rules->tuning.pivot}),
                  turret->place.angle - PI / 2 + turret->aim};
}

Pose turret_muzzle(const Turret *turret)
{
    Pose pivot = turret_pivot(turret);
    return (Pose){pose_place(pivot, (Vec2){turret->rules->tuning.barrel, 0}), pivot.angle};
}

float turret_aim_at(const Turret *turret, Vec2 at)
{
    return angle_wrap(vec2_angle(vec2_subtract(at, turret_pivot(turret).at)) - turret->place.angle +
                      PI / 2);
}

/* The order of targets: the most valuable first, and of equals the oldest. */
static bool comes_before(const Fish *a, const Fish *b)
{
    return a->worth != b->worth ? a->worth > b->worth : a->serial < b->serial;
}

/* After the last comes the first again. */
static uint32_t next_target(const FishList *fish_list, const Fish *present)
{
    const Fish *first = NULL;
    const Fish *next = NULL;
    for (const Fish *fish = fish_list->items; fish < fish_list->items + fish_list->count; fish++) {
        if (!fish_is_in_play(fish)) {
            continue;
        }
        if (!first || comes_before(fish, first)) {
            first = fish;
        }
        if (present && comes_before(present, fish) && (!next || comes_before(fish, next))) {
            next = fish;
        }
    }
    if (next) {
        return next->serial;
    }
    return first ? first->serial : 0;
}

/* It gathers speed, so that a tap is a fine adjustment. */
float turret_stick_step(Turret *turret, uint8_t held)
{
    const FishingTuning *tuning = &turret->rules->tuning;
    const int way = !!(held & BUTTON_RIGHT) - !!(held & BUTTON_LEFT);
    if (way == 0) {
        turret->turning = 0;
    } else {
        count_up(&turret->turning, tuning->turn_ramp);
    }
    return (float)way * (RADIANS(tuning->turn_rate) / TICKS_PER_SECOND) *
           mix(0.3F, 1, (float)turret->turning / (float)tuning->turn_ramp);
}

bool turret_tick(Turret *turret, const SeatInput *input, const Sea *sea)
{
    const FishingTuning *tuning = &turret->rules->tuning;
    const float top_step = RADIANS(tuning->turn_rate) / TICKS_PER_SECOND;
    const uint32_t before = turret->target;
    if (input->pressed & BUTTON_UP && input->purse.playing) {
        turret->target = next_target(&sea->fish, fish_list_find(&sea->fish, turret->target));
    }
    const Fish *target = turret->target ? fish_list_find(&sea->fish, turret->target) : NULL;
    if (!target || !fish_is_in_play(target) || !input->purse.playing ||
        input->pressed & (BUTTON_DOWN | BUTTON_LEFT | BUTTON_RIGHT)) {
        turret->target = 0;
        target = NULL;
    }

    float step = turret_stick_step(turret, input->held);
    if (target) {
        /* Locked on, it may turn twice as fast as the stick can turn it. */
        step = clamp(turret_aim_at(turret, target->pose.at) - turret->aim, -2 * top_step,
                     2 * top_step);
    }
    const float limit = RADIANS(tuning->turn_limit);
    turret->aim = clamp(turret->aim + step, -limit, limit);
    return turret->target != 0 && turret->target != before;
}
