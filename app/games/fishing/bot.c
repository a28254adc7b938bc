#include "app/games/fishing/bot.h"

/* The words of a bot's memory. */
enum {
    TARGET,   /* the serial of its fish; 0 for none */
    PATIENCE, /* ticks until it looks for a better one */
    LEVEL,    /* that it wants */
};

enum {
    LEAST_PATIENCE = TICKS_PER_SECOND,
    /* Presses pass through the board's debouncing, so each lasts a few ticks and so does the gap.
     */
    PRESS_TICKS = 5,
    PRESS_PERIOD = 15,
    SHOTS_FOR_A_CATCH = 24, /* it raises the level only for a fish that would take more */
};

/* Wide enough that the stick's few ticks of delay do not set the cannon swinging. */
static const float DEAD_ZONE = RADIANS(2.0F);
static const float FIRING_ZONE = RADIANS(7.0F);

typedef struct Shot {
    float turn; /* from the present aim */
    float range;
} Shot;

/* Finds where a bullet fired now would meet the fish. False if that is out of reach. */
static bool plan_shot(const Gunner *gunner, const Fish *fish, Shot *shot)
{
    const Design *design = gunner->design;
    Pose pivot = gunner_pivot(gunner);
    float step = design->cannons[gunner_level(gunner)].speed / TICKS_PER_SECOND;
    Vec2 meeting = fish->pose.at;
    for (int round = 0; round < 2; round++) {
        float flight = vec2_length(vec2_subtract(meeting, pivot.at)) - design->tuning.barrel;
        float distance = fish->distance + fish->step * fmaxf(flight, 0) / step;
        meeting = course_pose(&design->baked[fish->path], distance, fish->aside).at;
    }
    Vec2 away = vec2_subtract(meeting, pivot.at);
    *shot = (Shot){angle_wrap(vec2_angle(away) - pivot.angle), vec2_length(away)};
    return fish->hit_points > 0 && stage_holds(meeting, 0) && shot->range > design->tuning.barrel &&
           fabsf(gunner->aim + shot->turn) < RADIANS(design->tuning.turn_limit);
}

/* Likes what is near, already in its sights, and nearly caught. */
static const Fish *choose_target(const Rules *rules, const Gunner *gunner, Random *random)
{
    const Fish *best = NULL;
    float least_effort = INFINITY;
    for (uint32_t i = 0; i < rules->shoal.count; i++) {
        const Fish *fish = &rules->shoal.fish[i];
        Shot shot;
        if (stage_holds(fish->pose.at, 0) && plan_shot(gunner, fish, &shot)) {
            float health =
                (float)fish->hit_points / (float)rules->design->species[fish->species].hit_points;
            float effort = (shot.range + 300 * fabsf(shot.turn)) * (1 + health) *
                           random_between(random, 1, 1.4F);
            best = effort < least_effort ? fish : best;
            least_effort = fminf(effort, least_effort);
        }
    }
    return best;
}

static const Fish *find_target(const Shoal *shoal, uint32_t serial)
{
    for (uint32_t i = 0; i < shoal->count; i++) {
        if (shoal->fish[i].serial == serial) {
            return &shoal->fish[i];
        }
    }
    return NULL;
}

static uint32_t level_for(const Design *design, const Fish *fish)
{
    uint32_t level = 0;
    while (level + 1 < design->cannon_count &&
           design->cannons[level].damage * SHOTS_FOR_A_CATCH < fish->hit_points) {
        level++;
    }
    return level;
}

uint8_t bot_play(const Rules *rules, uint8_t seat, BotMind *mind)
{
    const Gunner *gunner = &rules->gunners[seat];
    bool press_now = rules->tick % PRESS_PERIOD < PRESS_TICKS;
    if (gunner->purse.shots == 0) {
        return purse_can_buy(&gunner->purse) && press_now ? BUTTON_FIRE : 0;
    }

    Shot shot;
    const Fish *fish = find_target(&rules->shoal, mind->words[TARGET]);
    if (!fish || mind->words[PATIENCE] == 0 || !plan_shot(gunner, fish, &shot)) {
        fish = choose_target(rules, gunner, &mind->random);
        if (!fish) {
            return 0;
        }
        plan_shot(gunner, fish, &shot);
        mind->words[TARGET] = fish->serial;
        mind->words[PATIENCE] = LEAST_PATIENCE + random_below(&mind->random, 2 * LEAST_PATIENCE);
        mind->words[LEVEL] = level_for(rules->design, fish);
    }
    mind->words[PATIENCE]--;

    bool power = gunner->level != mind->words[LEVEL];
    return (uint8_t)((shot.turn < -DEAD_ZONE ? BUTTON_LEFT : 0) |
                     (shot.turn > DEAD_ZONE ? BUTTON_RIGHT : 0) |
                     (power && press_now ? BUTTON_POWER : 0) |
                     (!power && fabsf(shot.turn) < FIRING_ZONE ? BUTTON_FIRE : 0));
}
