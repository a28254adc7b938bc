#include "app/games/fishing/player.h"

#include "app/games/fishing/damage.h"
#include "app/games/shared/counters.h"
#include "app/games/shared/table.h"
#include "common/base/memory.h"

enum {
    /* Longer than any reload, and than a purchase takes to reach the books. */
    TRIGGER_TICKS = 2 * TICKS_PER_SECOND,
    INK_WIPED_TICKS = 12,
    STUN_SHAKEN_TICKS = 10,
};

FishingPlayer fishing_player_new(const FishingRules *rules, uint8_t seat_count, uint8_t seat)
{
    return (FishingPlayer){.turret = {.rules = rules, .place = table_pose(seat_count, seat)},
                           .seat = seat,
                           .bullet_limit = rules->tuning.bullet_limit / seat_count};
}

uint8_t fishing_player_level(const FishingPlayer *player)
{
    uint32_t shots = player->purse.shots;
    uint8_t level = player->level;
    /* With too few shots for the chosen power, the last ones are fired at a lower one. */
    while (shots > 0 && player->turret.rules->cannons[level].cost > shots) {
        level--;
    }
    return level;
}

uint32_t fishing_player_bonus(const FishingPlayer *player)
{
    const FishingTuning *tuning = &player->turret.rules->tuning;
    const uint32_t bonus = player->combo / tuning->combo_step * tuning->combo_percent;
    return lesser(bonus, tuning->combo_limit);
}

uint32_t company_playing(Company company)
{
    uint32_t count = 0;
    for (uint8_t seat = 0; seat < company.seat_count; seat++) {
        count += company.players[seat].purse.playing;
    }
    return count;
}

static void tell(const FishingPlayer *player, FishingEventKind kind, uint32_t amount,
                 FishingEvents *events)
{
    fishing_events_add(events,
                       (FishingEvent){.kind = kind, .seat = player->seat, .amount = amount});
}

/* The purse is the truth about a game: its start and its end are noticed here, not decided. */
static void see_purse(FishingPlayer *player, const Purse *purse, Sea *sea, FishingEvents *events)
{
    if (purse->shots > 0 && player->purse.shots == 0) {
        tell(player, FISHING_EVENT_START, 0, events);
    }
    if (purse->playing && !player->purse.playing) {
        player->game_points = purse->score; /* not 0 if the game goes on after a restart */
    }
    if (!purse->playing && player->purse.playing) {
        /* The next player inherits nothing, and should not burn shots unawares. */
        tell(player, FISHING_EVENT_OVER, player->game_points, events);
        damage_forget_seat(sea, player->seat);
        *player = (FishingPlayer){.turret = player->turret,
                                  .seat = player->seat,
                                  .bullet_limit = player->bullet_limit,
                                  .threat = player->threat};
    }
    player->purse = *purse;
}

static void fire(FishingPlayer *player, Bullets *bullets, FishingEvents *events,
                 GameEvents *to_cabinet)
{
    const FishingRules *rules = player->turret.rules;
    const uint8_t level = fishing_player_level(player);
    Bullet bullet = bullet_leaving(rules, turret_muzzle(&player->turret), player->seat, level);
    if (player->turret.target != 0) {
        bullet.target.serial = player->turret.target;
    } else if (player->mark.in_sights || player->mark.draws_shots) {
        bullet.target = player->mark.nearest;
        bullet.is_aimed = player->mark.in_sights;
    } else {
        bullet.mark = player->mark.nearest;
    }
    player->inked -= lesser(player->inked, INK_WIPED_TICKS);
    bullets_add(bullets, bullet);
    game_ask(to_cabinet, GAME_SPEND, player->seat, rules->cannons[level].cost);
    tell(player, FISHING_EVENT_SHOT, level, events);
    player->reload = rules->cannons[level].reload;
    player->trigger = 0;
}

/* True if the player is asking to buy. */
static bool work_trigger(FishingPlayer *player, const SeatInput *input, Bullets *bullets,
                         FishingEvents *events, GameEvents *to_cabinet)
{
    const Purse *purse = &input->purse;
    /* A press is remembered, so that one during a reload or a purchase still gets its shot. */
    if (input->pressed & BUTTON_FIRE) {
        if (purse->shots > 0 || purse_has_credit(purse)) {
            player->trigger = TRIGGER_TICKS;
        } else {
            tell(player, FISHING_EVENT_EMPTY, 0, events);
        }
    }
    if (player->trigger == 0 && !(input->held & BUTTON_FIRE)) {
        return false;
    }
    if (purse->shots == 0 && purse_has_credit(purse)) {
        game_ask(to_cabinet, GAME_BUY, player->seat, 0);
        return true;
    }
    if (purse->shots > 0 && player->reload == 0 &&
        bullets_of_seat(bullets, player->seat) < player->bullet_limit) {
        fire(player, bullets, events, to_cabinet);
    }
    return false;
}

/* A stunned cannon does not answer. Returns the buttons that reach it. */
static SeatInput suffer(FishingPlayer *player, const SeatInput *input)
{
    count_down(&player->inked);
    if (player->stunned == 0) {
        return *input;
    }
    player->stunned -= lesser(player->stunned, input->pressed ? STUN_SHAKEN_TICKS : 1);
    player->trigger = 0;
    return (SeatInput){.purse = input->purse};
}

static void aim(FishingPlayer *player, SeatInput input, const Sea *sea, FishingEvents *events)
{
    if (weapon_takes_stick(&player->weapon)) {
        input.pressed &= (uint8_t)~BUTTON_UP;
    }
    if (turret_tick(&player->turret, &input, sea)) {
        tell(player, FISHING_EVENT_LOCK, 0, events);
    }
    if (input.purse.playing) {
        const bool was_in_sights = player->mark.in_sights;
        const uint32_t damage = sea->rules->cannons[fishing_player_level(player)].damage;
        mark_tick(&player->mark, &player->turret, sea, damage, player->threat.serial);
        if (player->mark.in_sights && !was_in_sights) {
            tell(player, FISHING_EVENT_SIGHTED, 0, events);
        }
    }
}

static void work_weapon(FishingPlayer *player, const WeaponContext *context)
{
    const Weapon *charged = fishing_rules_charged_weapon(context->sea->rules);
    /* A full charge waits for fire, so that the player is there to aim it. */
    if (charged && !player->weapon.type && player->charge >= charged->charge &&
        context->input->held & BUTTON_FIRE) {
        player->charge = 0;
        weapon_launch_now(&player->weapon, charged, context);
    }
    weapon_tick(&player->weapon, context);
}

void fishing_player_tick(FishingPlayer *player, const SeatInput *pressed, Sea *sea,
                         Bullets *bullets, FishingEvents *events, GameEvents *to_cabinet)
{
    const FishingRules *rules = sea->rules;
    const Purse *purse = &pressed->purse;
    see_purse(player, purse, sea, events);
    const SeatInput input = suffer(player, pressed);
    aim(player, input, sea, events);
    if (input.pressed & BUTTON_POWER && purse->playing) {
        player->level = (uint8_t)((player->level + 1U) % rules->cannon_count);
        tell(player, FISHING_EVENT_POWER, player->level, events);
    }
    count_down(&player->reload);
    count_down(&player->trigger);
    count_down(&player->combo_ticks);
    if (player->combo_ticks == 0) {
        player->combo = 0;
    }

    work_weapon(player, &(WeaponContext){&player->turret, player->seat, &input, sea, bullets,
                                         player->bullet_limit, events});
    /* The press that launches a weapon must not buy a credit too. */
    const bool has_weapon = player->weapon.type != NULL;
    const bool waits = weapon_takes_cannon(&player->weapon) || (has_weapon && purse->shots == 0);
    const bool is_buying = !waits && work_trigger(player, &input, bullets, events, to_cabinet);

    /* Asking to buy starts the wait afresh, so that no game ends with a purchase on its way. */
    if (!purse->playing || purse->shots > 0 || is_buying || has_weapon || player->stunned > 0 ||
        bullets_of_seat(bullets, player->seat) > 0) {
        player->waited = 0;
    } else if (player->waited < rules->tuning.continue_time) {
        player->waited++;
    } else {
        game_ask(to_cabinet, GAME_OVER, player->seat, 0);
    }
}

uint32_t fishing_player_tell_prize(const FishingPlayer *player, uint32_t points,
                                   FishingEvents *events)
{
    const uint32_t multiplied = points * mark_multiplier(&player->mark);
    fishing_events_add(events, (FishingEvent){FISHING_EVENT_PRIZE, player->seat, multiplied,
                                              .pose = turret_muzzle(&player->turret)});
    return multiplied;
}

static void count_catches(FishingPlayer *player, uint32_t catches, FishingEvents *events)
{
    const FishingRules *rules = player->turret.rules;
    const Weapon *charged = fishing_rules_charged_weapon(rules);
    const uint32_t bonus = fishing_player_bonus(player);
    player->combo += catches;
    player->combo_ticks = rules->tuning.combo_time;
    /* Nothing charges it while the seat has a weapon. */
    if (charged && !player->weapon.type) {
        player->charge = lesser(player->charge + catches, charged->charge);
    }
    if (fishing_player_bonus(player) > bonus) {
        tell(player, FISHING_EVENT_COMBO, fishing_player_bonus(player), events);
    }
}

/* Returns the points of a mission that is now done, or 0. */
static uint32_t follow_mission(FishingPlayer *player, const SeatWinnings *won,
                               FishingEvents *events)
{
    const uint32_t large = won->of_size[SIZE_LARGE] + won->of_size[SIZE_BOSS];
    const MissionFeats feats = {
        {[MISSION_CATCHES] = won->of_size[SIZE_SMALL] + won->of_size[SIZE_MEDIUM] + large,
         [MISSION_SMALL] = won->of_size[SIZE_SMALL],
         [MISSION_MEDIUM] = won->of_size[SIZE_MEDIUM],
         [MISSION_LARGE] = large,
         [MISSION_HITS] = won->hits,
         [MISSION_MULTIPLIER] = mark_multiplier(&player->mark),
         [MISSION_COMBO] = player->combo},
        .has_shots = player->purse.shots > 0};
    const Mission *done = mission_advance(&player->mission, player->turret.rules, &feats);
    if (!done) {
        return 0;
    }
    fishing_events_add(events,
                       (FishingEvent){FISHING_EVENT_MISSION, player->seat, .mission = done});
    return fishing_player_tell_prize(player, done->points, events);
}

bool fishing_player_reward(FishingPlayer *player, const SeatWinnings *won, FishingEvents *events,
                           GameEvents *to_cabinet)
{
    if (!player->purse.playing) {
        return false;
    }
    const int steps =
        mark_count_shots(&player->mark, &player->turret.rules->mark, won->hits, won->misses);
    if (steps != 0) {
        tell(player, steps > 0 ? FISHING_EVENT_STEP_UP : FISHING_EVENT_STEP_DOWN,
             mark_multiplier(&player->mark), events);
    }
    if (won->catches > 0) {
        player->mark.drought = 0;
        player->mark.has_caught = true;
        count_catches(player, won->catches, events);
    }
    for (const WonWeapon *prize = won->weapons; prize < won->weapons + won->weapon_count; prize++) {
        weapon_give(&player->weapon, prize->type);
        fishing_events_add(events, (FishingEvent){FISHING_EVENT_ARMED, player->seat,
                                                  .pose.at = prize->at, .weapon = prize->type});
    }
    const uint32_t mission_points = follow_mission(player, won, events);
    const uint32_t points = won->points + mission_points;
    if (points > 0) {
        game_ask(to_cabinet, GAME_SCORE, player->seat, points);
        player->game_points += points;
    }
    return mission_points > 0;
}

void fishing_player_hash(const FishingPlayer *player, Hash *hash)
{
    const uint32_t values[] = {player->purse.playing, player->turret.turning, player->turret.target,
                               player->level,         player->reload,         player->trigger,
                               player->waited,        player->combo,          player->combo_ticks,
                               player->charge,        player->weapon.age};
    hash_add_float(hash, player->turret.aim);
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        hash_add(hash, values[i]);
    }
    /* Only rules that have these add them, so that recordings of the first rules still replay. */
    if (player->turret.rules->version > 1) {
        mark_hash(&player->mark, hash);
        weapon_hash(&player->weapon, hash);
        hash_add(hash, (uint64_t)player->mission.done << 32 | player->mission.progress);
        hash_add(hash, (uint64_t)player->inked << 32 | player->stunned);
    }
}
