#include "app/games/fishing/gunner.h"

#include "app/games/fishing/haul.h"
#include "app/games/shared/table.h"

enum {
    /* Longer than any reload, and than a purchase takes to reach the books. */
    TRIGGER_TICKS = 2 * TICKS_PER_SECOND,
    BEAM_LENGTH = 2200,
};

Gunner gunner_new(const FishingRules *rules, uint8_t seat_count, uint8_t seat)
{
    return (Gunner){.mount = {.rules = rules, .place = table_pose(seat_count, seat)},
                    .seat = seat,
                    .bullet_limit = rules->tuning.bullet_limit / seat_count};
}

uint8_t gunner_level(const Gunner *gunner)
{
    uint32_t shots = gunner->purse.shots;
    uint8_t level = gunner->level;
    while (shots > 0 && gunner->mount.rules->cannons[level].cost > shots) {
        level--;
    }
    return level;
}

uint32_t gunner_bonus(const Gunner *gunner)
{
    const Tuning *tuning = &gunner->mount.rules->tuning;
    const uint32_t bonus = gunner->combo / tuning->combo_step * tuning->combo_percent;
    return bonus < tuning->combo_limit ? bonus : tuning->combo_limit;
}

Probe gunner_beam(const Gunner *gunner)
{
    const Pose muzzle = mount_muzzle(&gunner->mount);
    return (Probe){muzzle.at, pose_place(muzzle, (Vec2){BEAM_LENGTH, 0}),
                   gunner->mount.rules->laser.width / 2, false};
}

static void tell(const Gunner *gunner, MomentKind kind, uint32_t amount, Moments *moments)
{
    moments_add(moments, (Moment){.kind = kind, .seat = gunner->seat, .amount = amount});
}

static void ask(const Gunner *gunner, GameEventKind kind, uint32_t amount, GameEvents *events)
{
    game_events_add(events, (GameEvent){.kind = kind, .seat = gunner->seat, .amount = amount});
}

static void see_purse(Gunner *gunner, const Purse *purse, Sea *sea, Moments *moments)
{
    if (purse->shots > 0 && gunner->purse.shots == 0) {
        tell(gunner, MOMENT_START, 0, moments);
    }
    if (purse->playing && !gunner->purse.playing) {
        gunner->game_points = purse->score; /* not 0 if the game goes on after a restart */
    }
    if (!purse->playing && gunner->purse.playing) {
        /* The next player inherits nothing, and should not burn shots unawares. */
        tell(gunner, MOMENT_OVER, gunner->game_points, moments);
        haul_forget(sea, gunner->seat);
        *gunner = (Gunner){
            .mount = gunner->mount, .seat = gunner->seat, .bullet_limit = gunner->bullet_limit};
    }
    gunner->purse = *purse;
}

static void fire(Gunner *gunner, Bullets *bullets, Moments *moments, GameEvents *events)
{
    const FishingRules *rules = gunner->mount.rules;
    const uint8_t level = gunner_level(gunner);
    Bullet bullet = bullet_leaving(rules, mount_muzzle(&gunner->mount), gunner->seat, level);
    bullet.target = gunner->mount.target;
    bullets_add(bullets, bullet);
    ask(gunner, GAME_SPEND, rules->cannons[level].cost, events);
    tell(gunner, MOMENT_SHOT, level, moments);
    gunner->reload = rules->cannons[level].reload;
    gunner->trigger = 0;
}

static void run_laser(Gunner *gunner, Sea *sea, Moments *moments)
{
    const Laser *laser = &sea->rules->laser;
    if (++gunner->laser <= laser->wind_up) {
        return;
    }
    const uint32_t burning = gunner->laser - laser->wind_up - 1;
    if (burning == 0) {
        tell(gunner, MOMENT_LASER, 0, moments);
    }
    const Probe beam = gunner_beam(gunner);
    const uint32_t count = burning % laser->pulse == 0 ? grid_find(&sea->grid, &beam) : 0;
    for (uint32_t i = 0; i < count; i++) {
        Fish *fish = &sea->shoal.fish[sea->grid.found[i]];
        moments_add(moments, moment_of_fish(MOMENT_SCORCH, gunner->seat, fish));
        haul_hurt(sea, fish, gunner->seat, laser->damage, moments);
    }
    gunner->laser = burning + 1 < laser->time ? gunner->laser : 0;
}

/* True if the player is asking to buy. */
static bool work_trigger(Gunner *gunner, const SeatInput *input, Bullets *bullets, Moments *moments,
                         GameEvents *events)
{
    const Purse *purse = &input->purse;
    if (input->pressed & BUTTON_FIRE) {
        if (purse->shots > 0 || purse_has_credit(purse)) {
            gunner->trigger = TRIGGER_TICKS;
        } else {
            tell(gunner, MOMENT_EMPTY, 0, moments);
        }
    }
    if (gunner->trigger == 0 && !(input->held & BUTTON_FIRE)) {
        return false;
    }
    if (purse->shots == 0 && purse_has_credit(purse)) {
        ask(gunner, GAME_BUY, 0, events);
        return true;
    }
    if (purse->shots > 0 && gunner->reload == 0 &&
        bullets_of_seat(bullets, gunner->seat) < gunner->bullet_limit) {
        fire(gunner, bullets, moments, events);
    }
    return false;
}

void gunner_tick(Gunner *gunner, const SeatInput *input, Sea *sea, Bullets *bullets,
                 Moments *moments, GameEvents *events)
{
    const FishingRules *rules = sea->rules;
    const Purse *purse = &input->purse;
    see_purse(gunner, purse, sea, moments);
    if (mount_tick(&gunner->mount, input, sea)) {
        tell(gunner, MOMENT_LOCK, 0, moments);
    }
    if (input->pressed & BUTTON_POWER && purse->playing) {
        gunner->level = (uint8_t)((gunner->level + 1U) % rules->cannon_count);
        tell(gunner, MOMENT_POWER, gunner->level, moments);
    }
    gunner->reload -= gunner->reload > 0;
    gunner->trigger -= gunner->trigger > 0;
    gunner->combo_ticks -= gunner->combo_ticks > 0;
    gunner->combo = gunner->combo_ticks > 0 ? gunner->combo : 0;

    /* A full charge waits for fire, so that the player is there to aim it. It costs no shots. */
    if (gunner->laser == 0 && gunner->charge >= rules->laser.charge && input->held & BUTTON_FIRE) {
        gunner->charge = 0;
        tell(gunner, MOMENT_WIND_UP, 0, moments);
        run_laser(gunner, sea, moments);
    } else if (gunner->laser > 0) {
        run_laser(gunner, sea, moments);
    }
    const bool busy = gunner->laser > 0 || work_trigger(gunner, input, bullets, moments, events);

    /* Asking to buy starts the wait afresh, so that no game ends with a purchase on its way. */
    if (!purse->playing || purse->shots > 0 || busy || bullets_of_seat(bullets, gunner->seat) > 0) {
        gunner->waited = 0;
    } else if (gunner->waited < rules->tuning.continue_time) {
        gunner->waited++;
    } else {
        ask(gunner, GAME_OVER, 0, events);
    }
}

void gunner_reward(Gunner *gunner, uint32_t points, uint32_t catches, Moments *moments,
                   GameEvents *events)
{
    const FishingRules *rules = gunner->mount.rules;
    if (!gunner->purse.playing) {
        return;
    }
    if (points > 0) {
        ask(gunner, GAME_SCORE, points, events);
        gunner->game_points += points;
    }
    if (catches > 0) {
        const uint32_t bonus = gunner_bonus(gunner);
        const uint32_t room = rules->laser.charge - gunner->charge;
        gunner->combo += catches;
        gunner->combo_ticks = rules->tuning.combo_time;
        gunner->charge += gunner->laser > 0 ? 0 : catches < room ? catches : room;
        if (gunner_bonus(gunner) > bonus) {
            tell(gunner, MOMENT_COMBO, gunner_bonus(gunner), moments);
        }
    }
}

void gunner_hash(const Gunner *gunner, Hash *hash)
{
    const uint32_t values[] = {gunner->purse.playing, gunner->mount.turning, gunner->mount.target,
                               gunner->level,         gunner->reload,        gunner->trigger,
                               gunner->waited,        gunner->combo,         gunner->combo_ticks,
                               gunner->charge,        gunner->laser};
    hash_add_float(hash, gunner->mount.aim);
    for (size_t i = 0; i < sizeof values / sizeof values[0]; i++) {
        hash_add(hash, values[i]);
    }
}
