#include "app/games/fishing/fight.h"

#include "app/games/fishing/damage.h"
#include "app/games/shared/counters.h"

enum { FULL_HEALTH = 1000, FIRST_ATTACK_TICKS = 3 * TICKS_PER_SECOND };

/* How far from the stage's middle a route goes. The seats' panels stay clear. */
static const Vec2 ARENA = {560, 170};
static const float TURN_STEP = RADIANS(2.2F);

static void tell(const Fight *fight, FishingEventKind kind, const Fish *fish, FishingEvents *events)
{
    FishingEvent event = fishing_event_of_fish(kind, fight->winner, fish);
    event.amount = fight->phase;
    fishing_events_add(events, event);
}

static void enter(Fight *fight, FightStage stage)
{
    fight->stage = stage;
    fight->age = 0;
}

/* Each built-in route is the same seen from either side of the table. None keeps to the middle
 * line, where the end seats would hit it without turning. */
static Vec2 route_point(const BossPhase *phase, float lap)
{
    const Route route = phase->route;
    if (route == ROUTE_PATH) {
        return path_pose_after(phase->path,
                               lap * phase->path->span / phase->path->length * phase->path->seconds)
            .at;
    }
    static const struct {
        float across; /* rounds from side to side, for one from end to end */
        float lag;
        float depth;
    } SHAPES[] = {[ROUTE_EIGHT] = {2, 0, 1},
                  [ROUTE_OVAL] = {1, PI / 2, 1},
                  [ROUTE_SWEEP] = {1, PI / 2, 0.8F},
                  [ROUTE_WEAVE] = {3, PI / 2, 0.8F}};
    const float angle = 2 * PI * lap;
    const float across =
        vec2_from_angle(angle_wrap(angle * SHAPES[route].across + SHAPES[route].lag)).y;
    return vec2_add(STAGE_CENTRE, (Vec2){ARENA.x * vec2_from_angle(angle_wrap(angle)).y,
                                         ARENA.y * SHAPES[route].depth * across});
}

/* Every entrance ends in the middle of the stage. */
static void make_entrance(const Fight *fight, const FishingRules *rules, Fish *fish)
{
    const float scale = rules->species[fish->species].scale;
    const Boss *boss = fight->boss;
    const float left = 1 - (float)fight->age / (float)boss->entrance_time;
    Pose pose = {STAGE_CENTRE, 0};
    switch (boss->entrance) {
    case ENTRANCE_CHARGE:
        pose.at.x -= 1400 * left * left * left;
        break;
    case ENTRANCE_RISE:
        fish->scale = scale * mix(1, 0.08F, left * left);
        pose.angle = angle_wrap(-2 * PI * left * left);
        break;
    case ENTRANCE_SPIRAL:
        pose.angle = angle_wrap(-2.5F * PI * left);
        pose.at = pose_place(pose, (Vec2){0, -1300 * left * left});
        break;
    default:
        /* It hangs for a moment, and then falls ever faster. */
        fish->scale = scale * mix(1, 1.5F, 1 - (1 - left) * (1 - left) * (1 - left));
        pose.at.y -= 1000 * left * left;
    }
    pose.angle += RADIANS(boss->facing);
    fish->lead = pose;
}

/* It is drawn towards its route, so that it goes over to another without a jump. */
static void swim(Fight *fight, const BossPhase *phase, Fish *fish)
{
    fight->lap += 1.0F / (float)phase->lap;
    fight->lap -= floorf(fight->lap);
    const Vec2 wanted =
        vec2_scale(vec2_subtract(route_point(phase, fight->lap), fish->pose.at), 0.03F);
    fight->velocity = vec2_mix(fight->velocity, wanted, 0.15F);
    const float turn =
        angle_wrap(vec2_angle(fight->velocity) + RADIANS(fight->boss->facing) - fish->pose.angle);
    fish->lead = (Pose){vec2_add(fish->pose.at, fight->velocity),
                        angle_wrap(fish->pose.angle + clamp(turn, -TURN_STEP, TURN_STEP))};
}

static void attack_when_due(Fight *fight, const BossPhase *phase, const Fish *fish, Company company,
                            Sea *sea, FishingEvents *events)
{
    if (fight->attacks.shield) {
        return;
    }
    count_down(&fight->attack_rest);
    if (fight->attack_rest == 0) {
        const uint32_t attack = phase->attacks.items[fight->attacks.made % phase->attacks.count];
        attacks_begin(&fight->attacks, &sea->rules->attacks[attack], fish, company, sea, events);
        fight->attack_rest = phase->attack_rest;
    }
}

static void follow_health(Fight *fight, const Fish *fish, const FishingRules *rules,
                          FishingEvents *events)
{
    const IndexList *phases = &fight->boss->phases;
    const uint32_t whole =
        fish_hit_points_for(rules, fish, fight->players, fight->boss->company_percent);
    fight->health =
        lesser(FULL_HEALTH, (uint32_t)((uint64_t)fish->hit_points * FULL_HEALTH / whole));
    while (fight->phase + 1 < phases->count &&
           fight->health <=
               rules->phases[phases->items[fight->phase + 1]].health * (FULL_HEALTH / 100)) {
        fight->phase++;
        /* A new phase opens with the first of its attacks. */
        fight->attacks.made = 0;
        fight->attack_rest = TICKS_PER_SECOND;
        tell(fight, FISHING_EVENT_PHASE, fish, events);
    }
}

static void go_on(Fight *fight, Fish *fish, Company company, Sea *sea, FishingEvents *events)
{
    const Boss *boss = fight->boss;
    follow_health(fight, fish, sea->rules, events);
    const BossPhase *phase = fight_phase(fight, sea->rules);
    swim(fight, phase, fish);
    attack_when_due(fight, phase, fish, company, sea, events);
    sea->weak_points = (WeakPoints){fish->serial, fight->attacks.shield ? 0 : phase->weak_points,
                                    .multiple = boss->weak_multiple};
    weak_points_move(&sea->weak_points, phase->weak_motion, boss->weak_area, fight->age,
                     phase->weak_time);
    if (fight->age >= boss->time) {
        tell(fight, FISHING_EVENT_ESCAPE, fish, events);
        fish_send_away(fish);
        sea->weak_points = (WeakPoints){0};
        enter(fight, FIGHT_NONE);
    }
}

static void begin(Fight *fight, Sea *sea, FishingEvents *events)
{
    const Boss *boss = sea->called_boss;
    Fish *fish = fish_list_add_led(&sea->fish, boss->species, ROLE_BOSS, (Pose){0});
    sea->called_boss = NULL;
    if (fish) {
        *fight = (Fight){FIGHT_ENTRANCE, .boss = boss,          .serial = fish->serial,
                         .players = 1,   .health = FULL_HEALTH, .attack_rest = FIRST_ATTACK_TICKS};
        make_entrance(fight, sea->rules, fish);
        fish_put(fish, fish->lead);
        tell(fight, FISHING_EVENT_ENTRANCE, fish, events);
    }
}

void fight_tick(Fight *fight, Company company, Sea *sea, FishingEvents *events)
{
    if (sea->called_boss) {
        begin(fight, sea, events);
    }
    const bool is_there = fight->stage == FIGHT_ENTRANCE || fight->stage == FIGHT_ON;
    /* A freeze holds a boss too, and its time. */
    if (is_there && sea->frozen > 0) {
        return;
    }
    Fish *fish = is_there ? fish_list_get(&sea->fish, fight->serial) : NULL;
    attacks_tick(&fight->attacks, fish, company, sea, events);
    fight->age += fight->stage != FIGHT_NONE;
    if (fish) {
        fish_suit_players(sea->rules, fish, &fight->players, company_playing(company),
                          fight->boss->company_percent);
    }
    if (fish && fight->stage == FIGHT_ON) {
        go_on(fight, fish, company, sea, events);
    } else if (fish) {
        make_entrance(fight, sea->rules, fish);
        if (fight->age == fight->boss->entrance_time) {
            enter(fight, FIGHT_ON);
            tell(fight, FISHING_EVENT_PHASE, fish, events);
        }
    } else if (fight->stage == FIGHT_WON && fight->age >= fight->boss->show_time) {
        enter(fight, FIGHT_NONE);
    }
}

bool fight_check_win(Fight *fight, const Winnings *winnings, Sea *sea, FishingEvents *events)
{
    const bool is_there = fight->stage == FIGHT_ENTRANCE || fight->stage == FIGHT_ON;
    const Fish *fish = is_there ? fish_list_get(&sea->fish, fight->serial) : NULL;
    if (!fish || !fish->gone) {
        return false;
    }
    enter(fight, FIGHT_WON);
    fight->health = 0;
    fight->winner = damage_leader(fish);
    fight->fell_at = fish->pose;
    for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
        fight->shares[seat] = winnings->seats[seat].boss_points;
    }
    sea->weak_points = (WeakPoints){0};
    tell(fight, FISHING_EVENT_DEFEAT, fish, events);
    return true;
}

void fight_start_over(Fight *fight, Sea *sea)
{
    /* The show would promise a player the shares that bots won. */
    if (fight->stage == FIGHT_WON) {
        enter(fight, FIGHT_NONE);
    }
    const bool is_there = fight->stage == FIGHT_ENTRANCE || fight->stage == FIGHT_ON;
    Fish *fish = is_there ? fish_list_get(&sea->fish, fight->serial) : NULL;
    if (!fish) {
        return;
    }
    const Species *species = &sea->rules->species[fish->species];
    fish->hit_points = fish->full_hit_points = species->hit_points;
    fish->worth = species->points;
    fight->players = 1;
    fight->phase = 0;
    if (fight->stage == FIGHT_ON) {
        fight->age = 0;
    }
}

void fight_hash(const Fight *fight, Hash *hash)
{
    hash_add(hash, (uint64_t)fight->age << 32 | fight->phase << 8 | fight->stage);
    hash_add(hash, (uint64_t)fight->attack_rest << 32 | fight->attacks.shield_age);
}
