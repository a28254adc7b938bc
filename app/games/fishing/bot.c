#include "app/games/fishing/bot.h"

/* The words of a bot's memory. */
enum {
    TARGET,       /* the serial of its fish; 0 for none */
    TARGET_TICKS, /* ticks until it looks for a better one */
    LEVEL,        /* that it wants */
};

enum {
    LEAST_TARGET_TICKS = TICKS_PER_SECOND,
    /* Presses pass through the board's debouncing, so each lasts a few ticks and so does the gap.
     */
    PRESS_TICKS = 5,
    PRESS_PERIOD = 15,
    BOSS_LEVEL = 2,    /* more would burn a credit in seconds */
    EDGE_MARGIN = 150, /* a fish there is under the panels, or about to leave */
    CROWD_REACH = 100,
};

/* Wide enough that the stick's few ticks of delay do not set the cannon swinging. */
static const float DEAD_ZONE = RADIANS(2.0F);
static const float FIRING_ZONE = RADIANS(7.0F);

typedef struct Shot {
    float turn; /* from the present aim */
    float range;
} Shot;

/* Finds where a bullet fired now would meet the fish. False if that is out of reach. */
static bool plan_shot(const FishingWorld *world, const FishingPlayer *player, const Fish *fish,
                      Shot *shot)
{
    const FishingRules *rules = world->rules;
    const Vec2 pivot = turret_pivot(&player->turret).at;
    const float step = rules->cannons[fishing_player_level(player)].speed / TICKS_PER_SECOND;
    Vec2 meeting = fish->pose.at;
    for (int round = 0; round < 2 && world->sea.frozen == 0 && player->laser == 0; round++) {
        float distance = vec2_length(vec2_subtract(meeting, pivot)) - rules->tuning.barrel;
        meeting = vec2_add(fish->pose.at, vec2_scale(fish->velocity, fmaxf(distance, 0) / step));
    }
    const float aim = turret_aim_at(&player->turret, meeting);
    *shot = (Shot){aim - player->turret.aim, vec2_length(vec2_subtract(meeting, pivot))};
    return fish_is_in_play(fish) && stage_holds(meeting, -EDGE_MARGIN) &&
           shot->range > rules->tuning.barrel && fabsf(aim) < RADIANS(rules->tuning.turn_limit);
}

/* The points that a hit on each fish near this one would bring, as those grow more sure. */
static float target_score(const FishList *fish_list, const Fish *fish)
{
    float score = 0;
    for (const Fish *other = fish_list->items; other < fish_list->items + fish_list->count;
         other++) {
        const Vec2 apart = vec2_subtract(other->pose.at, fish->pose.at);
        if (vec2_dot(apart, apart) < CROWD_REACH * CROWD_REACH && fish_is_in_play(other)) {
            const bool special =
                other->on_disc || fish_list->rules->species[other->species].power != POWER_NONE;
            score += (float)other->worth / (float)(other->full_hit_points + other->hit_points) *
                     (special ? 3.0F : 1.0F);
        }
    }
    return score;
}

/* Likes what is near, already in its sights, in a crowd, and nearly caught. */
static const Fish *choose_target(const FishingWorld *world, const FishingPlayer *player,
                                 Random *random)
{
    const FishList *fish_list = &world->sea.fish;
    const Fish *best = NULL;
    float most = 0;
    for (const Fish *fish = fish_list->items; fish < fish_list->items + fish_list->count; fish++) {
        Shot shot;
        if (fish_is_in_play(fish) && plan_shot(world, player, fish, &shot)) {
            float rating = target_score(fish_list, fish) * random_between(random, 1, 1.3F) /
                           (300 + shot.range + 300 * fabsf(shot.turn));
            best = rating > most ? fish : best;
            most = fmaxf(rating, most);
        }
    }
    return best;
}

/* It spends more only on a boss. Those of a demo each show off another cannon. */
static uint32_t level_for(const FishingWorld *world, uint8_t seat)
{
    const Fish *boss = sea_boss(&world->sea);
    const uint32_t level = world->demo ? seat % (BOSS_LEVEL + 1U) : boss ? BOSS_LEVEL : 0;
    return level < world->rules->cannon_count ? level : 0;
}

uint8_t fishing_bot_buttons(const FishingWorld *world, uint8_t seat, BotState *bot)
{
    const FishingPlayer *player = &world->players[seat];
    bool press_now = world->tick % PRESS_PERIOD < PRESS_TICKS;
    if (player->purse.shots == 0) {
        return purse_has_credit(&player->purse) && press_now ? BUTTON_FIRE : 0;
    }

    Shot shot;
    const Fish *fish = fish_list_find(&world->sea.fish, bot->words[TARGET]);
    if (!fish || bot->words[TARGET_TICKS] == 0 || !plan_shot(world, player, fish, &shot)) {
        fish = choose_target(world, player, &bot->random);
        if (!fish) {
            return 0;
        }
        plan_shot(world, player, fish, &shot);
        bot->words[TARGET] = fish->serial;
        bot->words[TARGET_TICKS] =
            LEAST_TARGET_TICKS + random_below(&bot->random, 2 * LEAST_TARGET_TICKS);
        bot->words[LEVEL] = level_for(world, seat);
    }
    bot->words[TARGET_TICKS]--;

    bool power = player->level != bot->words[LEVEL];
    return (uint8_t)((shot.turn < -DEAD_ZONE ? BUTTON_LEFT : 0) |
                     (shot.turn > DEAD_ZONE ? BUTTON_RIGHT : 0) |
                     (power && press_now ? BUTTON_POWER : 0) |
                     (!power && fabsf(shot.turn) < FIRING_ZONE ? BUTTON_FIRE : 0));
}
