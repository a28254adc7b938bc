#include "app/games/fishing/bot.h"

/* The words of a bot's memory. */
enum {
    TARGET,       /* the serial of its fish; 0 for none */
    TARGET_TICKS, /* ticks until it looks for a better one */
    LEVEL,        /* that it wants */
};

enum {
    LEAST_TARGET_TICKS = TICKS_PER_SECOND,
    /* Presses pass through the board's debouncing, so each lasts a few ticks and so does the
     * gap. */
    PRESS_TICKS = 5,
    PRESS_PERIOD = 15,
    BOSS_LEVEL = 2,    /* more would burn a credit in seconds */
    EDGE_MARGIN = 150, /* a fish there is under the panels, or about to leave */
    CROWD_REACH = 100,
};

/* Wide enough that the stick's few ticks of delay do not set the cannon swinging. */
static const float DEAD_ZONE = RADIANS(2.0F);
static const float FIRING_ZONE = RADIANS(7.0F);

typedef struct AimedShot {
    float turn; /* from the present aim */
    float range;
} AimedShot;

/* Finds where a bullet fired now would meet the fish. False if that is out of reach. */
static bool plan_shot(const Sea *sea, const FishingPlayer *player, const Fish *fish,
                      AimedShot *shot)
{
    const FishingRules *rules = sea->rules;
    const Vec2 pivot = turret_pivot(&player->turret).at;
    const float step = rules->cannons[fishing_player_level(player)].speed / TICKS_PER_SECOND;
    Vec2 meeting = fish->pose.at;
    /* The time of flight depends on where they meet, and that on the time: two rounds are near
     * enough. A frozen fish needs no lead, nor does the laser. */
    for (int round = 0; round < 2 && sea->frozen == 0 && player->laser == 0; round++) {
        float distance = vec2_length(vec2_subtract(meeting, pivot)) - rules->tuning.barrel;
        meeting = vec2_add(fish->pose.at, vec2_scale(fish->velocity, fmaxf(distance, 0) / step));
    }
    const float aim = turret_aim_at(&player->turret, meeting);
    *shot = (AimedShot){aim - player->turret.aim, vec2_length(vec2_subtract(meeting, pivot))};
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
static const Fish *choose_target(const Sea *sea, const FishingPlayer *player, Random *random)
{
    const FishList *fish_list = &sea->fish;
    const Fish *best = NULL;
    float most = 0;
    for (const Fish *fish = fish_list->items; fish < fish_list->items + fish_list->count; fish++) {
        AimedShot shot;
        if (fish_is_in_play(fish) && plan_shot(sea, player, fish, &shot)) {
            float rating = target_score(fish_list, fish) * random_between(random, 1, 1.3F) /
                           (300 + shot.range + 300 * fabsf(shot.turn));
            if (rating > most) {
                best = fish;
                most = rating;
            }
        }
    }
    return best;
}

/* It spends more only on a boss. Those of a demo each show off another cannon. */
static uint32_t level_for(const BotSight *sight)
{
    uint32_t level = 0;
    if (sight->demo) {
        level = sight->player->seat % (BOSS_LEVEL + 1U);
    } else if (sea_boss(sight->sea)) {
        level = BOSS_LEVEL;
    }
    return level < sight->sea->rules->cannon_count ? level : 0;
}

uint8_t fishing_bot_buttons(const BotSight *sight, BotState *bot)
{
    const Sea *sea = sight->sea;
    const FishingPlayer *player = sight->player;
    bool press_now = sight->tick % PRESS_PERIOD < PRESS_TICKS;
    if (player->purse.shots == 0) {
        return purse_has_credit(&player->purse) && press_now ? BUTTON_FIRE : 0;
    }

    AimedShot shot;
    /* It stays with a fish until that is gone or out of reach, or its time is up. */
    const Fish *fish = fish_list_find(&sea->fish, bot->words[TARGET]);
    if (!fish || bot->words[TARGET_TICKS] == 0 || !plan_shot(sea, player, fish, &shot)) {
        fish = choose_target(sea, player, &bot->random);
        if (!fish) {
            return 0;
        }
        plan_shot(sea, player, fish, &shot);
        bot->words[TARGET] = fish->serial;
        bot->words[TARGET_TICKS] =
            LEAST_TARGET_TICKS + random_below(&bot->random, 2 * LEAST_TARGET_TICKS);
        bot->words[LEVEL] = level_for(sight);
    }
    bot->words[TARGET_TICKS]--;

    uint8_t buttons = 0;
    if (fabsf(shot.turn) > DEAD_ZONE) {
        buttons = shot.turn < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
    }
    /* It holds its fire while it steps to another level. */
    if (player->level != bot->words[LEVEL]) {
        buttons |= press_now ? BUTTON_POWER : 0;
    } else if (fabsf(shot.turn) < FIRING_ZONE) {
        buttons |= BUTTON_FIRE;
    }
    return buttons;
}
