#include "app/games/fishing/mark.h"

#include "app/games/shared/counters.h"

enum {
    PANEL_MARGIN = 110, /* a fish so near the edge is under the panels, or about to leave */
    LEAST_RANGE = 200,
    LOOK_AHEAD_TICKS = 90,
    SHOTS_A_MARK = 6, /* that the ideal one takes at the first step; more at each further one */
    WIDEST_HELP = 3,
    /* Three aimed hits a second keep a drought off, so a good player never has one. */
    DROUGHT_TICKS = 3 * TICKS_PER_SECOND,
    LONG_DROUGHT_TICKS = 5 * TICKS_PER_SECOND,
    HIT_RELIEF_TICKS = TICKS_PER_SECOND / 3,
    EASY_SHOTS = 4,   /* that a fish takes which will end a drought */
    WEAK_SIGHTS = 56, /* how far the cannon's line may pass from a weak point */
};

/* The step that the next mark should suit. A player in a drought is treated as a beginner. */
static uint32_t standing_of(const Mark *mark)
{
    return mark->drought >= DROUGHT_TICKS ? 0 : mark->steps;
}

static bool is_in_reach(const Turret *turret, Vec2 at, float margin)
{
    const FishingRules *rules = turret->rules;
    const float range = vec2_length(vec2_subtract(at, turret_pivot(turret).at));
    return stage_holds(at, -margin) && range > rules->tuning.barrel &&
           range < rules->mark.reach + PANEL_MARGIN - margin &&
           fabsf(turret_aim_at(turret, at)) < RADIANS(rules->tuning.turn_limit);
}

/* The lower the better. It is negative for a fish that will not do. */
static float unfitness(const Mark *mark, const Turret *turret, const Fish *fish, uint32_t damage)
{
    const FishingRules *rules = turret->rules;
    const Vec2 soon = vec2_add(fish->pose.at, vec2_scale(fish->velocity, LOOK_AHEAD_TICKS));
    const float range = vec2_length(vec2_subtract(fish->pose.at, turret_pivot(turret).at));
    if (fish->serial == mark->fish || range > rules->mark.reach || range < LEAST_RANGE ||
        !fish_is_in_play(fish) || fish->role == ROLE_BOSS || fish->role == ROLE_THROWN ||
        !is_in_reach(turret, fish->pose.at, PANEL_MARGIN) ||
        !is_in_reach(turret, soon, PANEL_MARGIN)) {
        return -1;
    }
    /* A cannon that is left alone must not find the mark in its sights, now or by waiting. */
    const float turn = turret_aim_at(turret, fish->pose.at) - turret->aim;
    const float later = turret_aim_at(turret, soon) - turret->aim;
    const float least = RADIANS(rules->mark.least_turn);
    if (fabsf(turn) < least || fabsf(later) < least || turn * later < 0) {
        return -1;
    }
    /* A beginner gets fish that a shot or two will catch, and an expert bigger ones. */
    const float ideal = (float)(damage * (2 + SHOTS_A_MARK * standing_of(mark)));
    const float misfit = fmaxf((float)fish->hit_points / ideal, ideal / (float)fish->hit_points);
    /* A beginner looks only at what is near. One that is slow to cross the sights is easy to
     * follow. */
    const float choosiness = standing_of(mark) == 0 ? 3 : 1;
    const float cost =
        choosiness * (range + 90 * misfit) + 400 * fabsf(turn) + 1500 * fabsf(later - turn);
    const bool is_wanted = fish->cargo || fish->on_disc ||
                           rules->species[fish->species].power != POWER_NONE ||
                           fish->role == ROLE_GUARD || fish->role == ROLE_PRIZE;
    return is_wanted ? cost / 2 : cost;
}

/* Its serial, or 0. */
static uint32_t fittest_fish(const Mark *mark, const Turret *turret, const FishList *fish_list,
                             uint32_t damage, uint32_t most_hit_points)
{
    uint32_t best = 0;
    float least = INFINITY;
    for (const Fish *fish = fish_list->items; fish < fish_list->items + fish_list->count; fish++) {
        const float cost = unfitness(mark, turret, fish, damage);
        if (cost >= 0 && cost < least && fish->hit_points <= most_hit_points) {
            best = fish->serial;
            least = cost;
        }
    }
    return best;
}

static void consider(Mark *mark, const Turret *turret, const Sea *sea, Target target)
{
    Vec2 at;
    if (target_find(&sea->fish, &sea->weak_points, target, &at)) {
        const float off = turret_aim_at(turret, at) - turret->aim;
        if (mark->nearest.serial == 0 || fabsf(off) < fabsf(mark->off)) {
            mark->nearest = target;
            mark->off = off;
            mark->range = vec2_length(vec2_subtract(at, turret_pivot(turret).at));
        }
    }
}

/* A weak point is not chosen to lie off the cannon's line, as a fish is. From far away, sights of a
 * fixed angle would hold it for most of its route. */
static float sights_of(const Mark *mark, const MarkRules *rules)
{
    const float sights = RADIANS(rules->sights);
    return mark->nearest.weak_point ? fminf(sights, WEAK_SIGHTS / mark->range) : sights;
}

void mark_tick(Mark *mark, const Turret *turret, const Sea *sea, uint32_t damage, uint32_t threat)
{
    const MarkRules *rules = &turret->rules->mark;
    if (rules->multiplier == 0) {
        return;
    }
    const Fish *fish = mark->fish ? fish_list_find(&sea->fish, mark->fish) : NULL;
    const uint32_t standing = standing_of(mark);
    mark->drought = lesser(mark->drought + 1, LONG_DROUGHT_TICKS);
    if (sea->weak_points.count > 0 && standing_of(mark) > 0) {
        /* Only a beginner, who needs a catch soon, is still given a fish. */
        mark->fish = 0;
    } else if (!fish || standing_of(mark) < standing || ++mark->age >= rules->time ||
               !is_in_reach(turret, fish->pose.at, PANEL_MARGIN / 3.0F)) {
        mark->fish = fittest_fish(mark, turret, &sea->fish, damage, UINT32_MAX);
        mark->age = 0;
    } else if (mark->drought >= DROUGHT_TICKS && fish->hit_points > 3 * EASY_SHOTS * damage) {
        /* It was the best that there was. An easy one takes its place as soon as one comes. */
        const uint32_t easy = fittest_fish(mark, turret, &sea->fish, damage, EASY_SHOTS * damage);
        mark->fish = easy ? easy : mark->fish;
        mark->age = easy ? 0 : mark->age;
    }
    mark->nearest = (Target){0};
    consider(mark, turret, sea, (Target){.serial = mark->fish});
    consider(mark, turret, sea, (Target){.serial = threat});
    for (uint32_t i = 1; i <= sea->weak_points.count; i++) {
        consider(mark, turret, sea, (Target){sea->weak_points.bearer, (uint8_t)i});
    }
    /* A cannon that is locked on aims by itself. */
    mark->in_sights = mark->nearest.serial != 0 && turret->target == 0 &&
                      fabsf(mark->off) <= sights_of(mark, rules);
    /* Nobody should wait long for a catch, however badly they aim. */
    const bool has_waited = !mark->has_caught || mark->drought == LONG_DROUGHT_TICKS;
    const float help = RADIANS(rules->first_sights) * (has_waited ? WIDEST_HELP : 1);
    mark->draws_shots = standing_of(mark) == 0 && mark->fish != 0 &&
                        mark->nearest.serial == mark->fish && fabsf(mark->off) <= help;
}

int mark_count_shots(Mark *mark, const MarkRules *rules, uint32_t hits, uint32_t misses)
{
    const uint32_t before = mark->steps;
    if (rules->multiplier == 0) {
        return 0;
    }
    mark->misses = hits > 0 ? 0 : mark->misses + misses;
    mark->hits += hits;
    /* One that has set in ends only with a catch. */
    if (mark->drought < DROUGHT_TICKS) {
        mark->drought -= lesser(mark->drought, hits * HIT_RELIEF_TICKS);
    }
    for (; mark->hits >= rules->hits && mark_multiplier(mark) < rules->multiplier; mark->steps++) {
        mark->hits -= rules->hits;
    }
    if (mark_multiplier(mark) == rules->multiplier) {
        mark->hits = 0;
    }
    if (mark->misses >= rules->misses) {
        mark->misses = mark->hits = 0;
        mark->steps -= mark->steps > 0;
    }
    return (int)mark->steps - (int)before;
}

void mark_hash(const Mark *mark, Hash *hash)
{
    hash_add(hash, (uint64_t)mark->fish << 32 | mark->age);
    hash_add(hash, (uint64_t)mark->steps << 40 | (uint64_t)mark->hits << 20 | mark->misses);
}
