#include "app/games/fishing/player.h"

#include "app/games/fishing/scoring.h"
#include "app/games/shared/counters.h"
#include "app/games/shared/table.h"
#include "common/base/memory.h"

enum {
    /* Longer than any reload, and than a purchase takes to reach the books. */
    TRIGGER_TICKS = 2 * TICKS_PER_SECOND,
    BEAM_LENGTH = 2200,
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

Probe fishing_player_beam(const FishingPlayer *player)
{
    const Pose muzzle = turret_muzzle(&player->turret);
    return (Probe){muzzle.at, pose_place(muzzle, (Vec2){BEAM_LENGTH, 0}),
                   player->turret.rules->laser.width / 2, false};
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
        scoring_forget_seat(sea, player->seat);
        *player = (FishingPlayer){
            .turret = player->turret, .seat = player->seat, .bullet_limit = player->bullet_limit};
    }
    player->purse = *purse;
}

static void fire(FishingPlayer *player, Bullets *bullets, FishingEvents *events,
                 GameEvents *to_cabinet)
{
    const FishingRules *rules = player->turret.rules;
    const uint8_t level = fishing_player_level(player);
    Bullet bullet = bullet_leaving(rules, turret_muzzle(&player->turret), player->seat, level);
    bullet.target = player->turret.target;
    bullets_add(bullets, bullet);
    game_ask(to_cabinet, GAME_SPEND, player->seat, rules->cannons[level].cost);
    tell(player, FISHING_EVENT_SHOT, level, events);
    player->reload = rules->cannons[level].reload;
    player->trigger = 0;
}

static void run_laser(FishingPlayer *player, Sea *sea, FishingEvents *events)
{
    const Laser *laser = &sea->rules->laser;
    if (++player->laser <= laser->wind_up) {
        return;
    }
    const uint32_t burning = player->laser - laser->wind_up - 1;
    if (burning == 0) {
        tell(player, FISHING_EVENT_LASER, 0, events);
    }
    /* The beam is always there, but it hurts only once in each pulse. */
    const Probe beam = fishing_player_beam(player);
    const uint32_t count = burning % laser->pulse == 0 ? grid_find(&sea->grid, &beam) : 0;
    for (uint32_t i = 0; i < count; i++) {
        Fish *fish = &sea->fish.items[sea->grid.found[i]];
        fishing_events_add(events, fishing_event_of_fish(FISHING_EVENT_SCORCH, player->seat, fish));
        scoring_hurt(sea, fish, player->seat, laser->damage, events);
    }
    if (burning + 1 >= laser->time) {
        player->laser = 0;
    }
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

void fishing_player_tick(FishingPlayer *player, const SeatInput *input, Sea *sea, Bullets *bullets,
                         FishingEvents *events, GameEvents *to_cabinet)
{
    const FishingRules *rules = sea->rules;
    const Purse *purse = &input->purse;
    see_purse(player, purse, sea, events);
    if (turret_tick(&player->turret, input, sea)) {
        tell(player, FISHING_EVENT_LOCK, 0, events);
    }
    if (input->pressed & BUTTON_POWER && purse->playing) {
        player->level = (uint8_t)((player->level + 1U) % rules->cannon_count);
        tell(player, FISHING_EVENT_POWER, player->level, events);
    }
    count_down(&player->reload);
    count_down(&player->trigger);
    count_down(&player->combo_ticks);
    if (player->combo_ticks == 0) {
        player->combo = 0;
    }

    /* A full charge waits for fire, so that the player is there to aim it. It costs no shots. */
    if (player->laser == 0 && player->charge >= rules->laser.charge && input->held & BUTTON_FIRE) {
        player->charge = 0;
        tell(player, FISHING_EVENT_WIND_UP, 0, events);
        run_laser(player, sea, events);
    } else if (player->laser > 0) {
        run_laser(player, sea, events);
    }
    /* The cannon does not fire while the laser runs. */
    const bool busy = player->laser > 0 || work_trigger(player, input, bullets, events, to_cabinet);

    /* Asking to buy starts the wait afresh, so that no game ends with a purchase on its way. */
    if (!purse->playing || purse->shots > 0 || busy || bullets_of_seat(bullets, player->seat) > 0) {
        player->waited = 0;
    } else if (player->waited < rules->tuning.continue_time) {
        player->waited++;
    } else {
        game_ask(to_cabinet, GAME_OVER, player->seat, 0);
    }
}

void fishing_player_reward(FishingPlayer *player, uint32_t points, uint32_t catches,
                           FishingEvents *events, GameEvents *to_cabinet)
{
    const FishingRules *rules = player->turret.rules;
    if (!player->purse.playing) {
        return;
    }
    if (points > 0) {
        game_ask(to_cabinet, GAME_SCORE, player->seat, points);
        player->game_points += points;
    }
    if (catches > 0) {
        const uint32_t bonus = fishing_player_bonus(player);
        const uint32_t room = rules->laser.charge - player->charge;
        player->combo += catches;
        player->combo_ticks = rules->tuning.combo_time;
        /* What the laser catches does not charge the next one. */
        if (player->laser == 0) {
            player->charge += lesser(catches, room);
        }
        if (fishing_player_bonus(player) > bonus) {
            tell(player, FISHING_EVENT_COMBO, fishing_player_bonus(player), events);
        }
    }
}

void fishing_player_hash(const FishingPlayer *player, Hash *hash)
{
    const uint32_t values[] = {player->purse.playing, player->turret.turning, player->turret.target,
                               player->level,         player->reload,         player->trigger,
                               player->waited,        player->combo,          player->combo_ticks,
                               player->charge,        player->laser};
    hash_add_float(hash, player->turret.aim);
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        hash_add(hash, values[i]);
    }
}
