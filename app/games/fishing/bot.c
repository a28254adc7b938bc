#include "app/games/fishing/bot.h"

#include "app/games/shared/counters.h"

/* The words of a bot's memory. */
enum {
    TARGET,       /* the serial of its fish; 0 for none */
    TARGET_TICKS, /* ticks until it looks for a better one */
    LEVEL,        /* that it wants */
    PUSHES,       /* and the next three: two bits for each of its last 64 pushes of the stick */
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
    USUAL_DELAY_TICKS = 2,
    PUSH_LIMIT = 64,
    RANGE_ZONE = 60,
};

/* Wide enough that the stick's few ticks of delay do not set the cannon swinging. */
static const float DEAD_ZONE = RADIANS(2.0F);
static const float FIRING_ZONE = RADIANS(7.0F);

static const float CHASING_ZONE = RADIANS(12.0F);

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
    for (int round = 0; round < 2 && sea->frozen == 0 && !player->weapon.type; round++) {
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

static const Fish *richest_fish(const Sea *sea, const FishingPlayer *player)
{
    const Fish *best = NULL;
    float most = 0;
    for (const Fish *fish = sea->fish.items; fish < sea->fish.items + sea->fish.count; fish++) {
        AimedShot shot;
        if (fish_is_in_play(fish) && plan_shot(sea, player, fish, &shot)) {
            const float rating = (float)fish->worth / (600 + shot.range);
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
    } else if (sea_boss(sight->sea) && sight->sea->rules->mark.multiplier == 0) {
        level = BOSS_LEVEL;
    }
    return level < sight->sea->rules->cannon_count ? level : 0;
}

static uint8_t push_of(const BotState *bot, uint32_t ticks_ago)
{
    return bot->words[PUSHES + ticks_ago / 16] >> ticks_ago % 16 * 2 & (BUTTON_LEFT | BUTTON_RIGHT);
}

static void note_push(BotState *bot, uint8_t buttons)
{
    for (uint32_t word = PUSHES + PUSH_LIMIT / 16 - 1; word > PUSHES; word--) {
        bot->words[word] = bot->words[word] << 2 | bot->words[word - 1] >> 30;
    }
    bot->words[PUSHES] = bot->words[PUSHES] << 2 | (buttons & (BUTTON_LEFT | BUTTON_RIGHT));
}

/* What is left of a turn once the pushes that are on their way have taken effect. A player who is
 * late still knows what their own hand has done, or they would swing from side to side for ever. */
static float turn_left(const Turret *turret, const BotState *bot, float turn)
{
    Turret future = *turret;
    for (uint32_t ago = lesser(bot->delay_ticks ? bot->delay_ticks : USUAL_DELAY_TICKS, PUSH_LIMIT);
         ago-- > 0;) {
        turn -= turret_stick_step(&future, push_of(bot, ago));
    }
    return turn;
}

static uint8_t stick_for(float turn)
{
    if (fabsf(turn) <= DEAD_ZONE) {
        return 0;
    }
    return turn < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
}

/* A weapon goes where the most points are. */
static uint8_t use_weapon(const BotSight *sight, BotState *bot, bool press_now)
{
    const FishingPlayer *player = sight->player;
    const HeldWeapon *weapon = &player->weapon;
    if (weapon->hooked != 0) {
        return weapon_pull_is_due(weapon) ? BUTTON_FIRE : 0;
    }
    AimedShot shot;
    const Fish *fish = fish_list_find(&sight->sea->fish, bot->words[TARGET]);
    if (!fish || weapon->age == 1 || !plan_shot(sight->sea, player, fish, &shot)) {
        fish = richest_fish(sight->sea, player);
        if (!fish) {
            return 0;
        }
        plan_shot(sight->sea, player, fish, &shot);
        bot->words[TARGET] = fish->serial;
    }
    uint8_t buttons = stick_for(turn_left(&player->turret, bot, shot.turn));
    if (weapon_takes_stick(weapon) && fabsf(shot.range - weapon->range) > RANGE_ZONE) {
        buttons |= shot.range > weapon->range ? BUTTON_UP : BUTTON_DOWN;
    }
    return buttons == 0 && press_now && !weapon->launched ? BUTTON_FIRE : buttons;
}

/* What flies at its seat comes first. */
static uint8_t chase_mark(const BotSight *sight, const BotState *bot, bool press_now)
{
    const FishingPlayer *player = sight->player;
    const Fish *threat = fish_list_find(&sight->sea->fish, player->threat.serial);
    const float off = threat ? turret_aim_at(&player->turret, threat->pose.at) - player->turret.aim
                             : player->mark.off;
    const float turn = turn_left(&player->turret, bot, off);
    const uint8_t buttons = stick_for(turn);
    if (player->turret.target != 0) {
        return press_now ? BUTTON_DOWN : 0;
    }
    if (sight->demo && player->level != level_for(sight)) {
        return press_now ? buttons | BUTTON_POWER : buttons;
    }
    return fabsf(turn) < CHASING_ZONE ? buttons | BUTTON_FIRE : buttons;
}

static uint8_t choose_buttons(const BotSight *sight, BotState *bot)
{
    const Sea *sea = sight->sea;
    const FishingPlayer *player = sight->player;
    bool press_now = sight->tick % PRESS_PERIOD < PRESS_TICKS;
    if (player->stunned > 0) {
        return press_now ? BUTTON_FIRE : 0;
    }
    if (weapon_takes_cannon(&player->weapon) && player->weapon.type->carriers.count > 0) {
        return use_weapon(sight, bot, press_now);
    }
    if (player->purse.shots == 0) {
        return purse_has_credit(&player->purse) && press_now ? BUTTON_FIRE : 0;
    }

    if (player->mark.nearest.serial != 0) {
        return chase_mark(sight, bot, press_now);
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

    uint8_t buttons = stick_for(shot.turn);
    /* It holds its fire while it steps to another level. */
    if (player->level != bot->words[LEVEL]) {
        buttons |= press_now ? BUTTON_POWER : 0;
    } else if (fabsf(shot.turn) < FIRING_ZONE) {
        buttons |= BUTTON_FIRE;
    }
    return buttons;
}

uint8_t fishing_bot_buttons(const BotSight *sight, BotState *bot)
{
    const uint8_t buttons = choose_buttons(sight, bot);
    note_push(bot, buttons);
    return buttons;
}
