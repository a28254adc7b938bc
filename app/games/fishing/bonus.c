#include "app/games/fishing/bonus.h"

#include <string.h>

#include "app/games/shared/counters.h"

enum {
    REST_TICKS = 8 * TICKS_PER_SECOND,
    CHEST_COMPANY_PERCENT = 100,
    LOCK_TICKS = 5 * TICKS_PER_SECOND / 2,
    SHOAL_SHARE_PERCENT = 60, /* of its time, in which it arrives */
};

static const Vec2 CHEST_ARENA = {380, 150};
static const Vec2 LOCK_AREA = {80, 50};

uint8_t bonus_side(const FishingPlayer *player)
{
    const Vec2 at = player->turret.place.at;
    return at.y == 0 || at.x == 0;
}

static void enter(Bonus *bonus, BonusStage stage, FishingEventKind kind, FishingEvents *events)
{
    bonus->stage = stage;
    bonus->age = 0;
    fishing_events_add(events, (FishingEvent){.kind = kind, .amount = bonus->is_won});
}

static void finish(Bonus *bonus, bool is_won, Sea *sea, FishingEvents *events)
{
    Fish *chest = fish_list_get(&sea->fish, bonus->chest);
    if (chest) {
        chest->gone = true;
    }
    sea->weak_points = (WeakPoints){0};
    bonus->is_won = is_won;
    enter(bonus, BONUS_RESULT, FISHING_EVENT_BONUS_END, events);
}

/* The groups take the paths past the seats that have had least, as all fish do. */
static void run_shoal(Bonus *bonus, Company company, Sea *sea)
{
    const BonusRound *round = bonus->round;
    const uint32_t groups = round->count * (company_playing(company) + 2) / 8 + 1;
    if (bonus->sent < groups &&
        bonus->age * groups * 100 >= bonus->sent * round->time * SHOAL_SHARE_PERCENT) {
        const uint32_t first = sea->fish.count;
        spawner_send(&sea->spawner, &sea->fish, round->species, false);
        for (uint32_t i = first; i < sea->fish.count; i++) {
            sea->fish.items[i].role = ROLE_PRIZE;
        }
        bonus->sent++;
    }
}

/* It drifts in a figure of eight, so that every seat has to follow it. Its lock hops round it. */
static void run_chest(Bonus *bonus, Company company, Sea *sea)
{
    Fish *chest = bonus->chest ? fish_list_get(&sea->fish, bonus->chest)
                               : fish_list_add_led(&sea->fish, bonus->round->species, ROLE_PRIZE,
                                                   (Pose){STAGE_CENTRE, 0});
    if (!chest) {
        return;
    }
    bonus->chest = chest->serial;
    fish_suit_players(sea->rules, chest, &bonus->players, company_playing(company),
                      CHEST_COMPANY_PERCENT);
    const float angle = angle_wrap(2 * PI * (float)bonus->age / (float)bonus->round->time);
    const Vec2 drift = {CHEST_ARENA.x * vec2_from_angle(angle).y,
                        CHEST_ARENA.y * vec2_from_angle(angle_wrap(2 * angle)).y};
    chest->lead = (Pose){vec2_add(STAGE_CENTRE, drift), angle};
    sea->weak_points = (WeakPoints){chest->serial, 1, .multiple = bonus->round->count};
    weak_points_move(&sea->weak_points, WEAK_HOP, LOCK_AREA, bonus->age, LOCK_TICKS);
}

static void call_due_round(Bonus *bonus, const FishingRules *rules, FishingEvents *events)
{
    for (uint32_t i = 0; i < rules->round_count; i++) {
        if (bonus->progress[i] == BONUS_READY) {
            Bonus fresh = {.round = &rules->rounds[i], .players = 1};
            memcpy(fresh.progress, bonus->progress, sizeof fresh.progress);
            fresh.progress[i] = 0;
            *bonus = fresh;
            enter(bonus, BONUS_CALLED, FISHING_EVENT_BONUS_CALL, events);
            return;
        }
    }
}

void bonus_tick(Bonus *bonus, bool may_start, Company company, Sea *sea, FishingEvents *events)
{
    if (bonus->stage == BONUS_NONE) {
        count_down(&bonus->rest);
        if (may_start && bonus->rest == 0 && company_playing(company) > 0) {
            call_due_round(bonus, sea->rules, events);
        }
        return;
    }
    /* The clock of a chest or a shoal stands still with the fish. */
    if (sea->frozen > 0 && bonus->stage == BONUS_ON && bonus->round->kind != BONUS_RACE) {
        return;
    }
    bonus->age++;
    if (bonus->stage == BONUS_CALLED && bonus->age >= BONUS_CALL_TICKS) {
        enter(bonus, BONUS_ON, FISHING_EVENT_BONUS_START, events);
    } else if (bonus->stage == BONUS_RESULT && bonus->age >= BONUS_RESULT_TICKS) {
        bonus->stage = BONUS_NONE;
        bonus->rest = REST_TICKS;
    } else if (bonus->stage == BONUS_ON && bonus->round->kind == BONUS_SHOAL) {
        run_shoal(bonus, company, sea);
    } else if (bonus->stage == BONUS_ON && bonus->round->kind == BONUS_CHEST) {
        run_chest(bonus, company, sea);
    }
}

/* The winners share the prize by their hits. */
static void pay_race(const Bonus *bonus, Winnings *winnings, Company company, FishingEvents *events)
{
    uint32_t winners = 0;
    uint32_t hits = 0;
    for (const FishingPlayer *player = company.players;
         player < company.players + company.seat_count; player++) {
        if (player->purse.playing && bonus_side(player) == bonus->leader) {
            winners++;
            hits += bonus->hits[player->seat];
        }
    }
    for (const FishingPlayer *player = company.players;
         hits > 0 && player < company.players + company.seat_count; player++) {
        if (player->purse.playing && bonus_side(player) == bonus->leader) {
            const uint32_t share = (uint32_t)((uint64_t)bonus->round->points * winners *
                                              bonus->hits[player->seat] / hits);
            winnings->seats[player->seat].points +=
                fishing_player_tell_prize(player, share, events);
        }
    }
}

/* Each aimed hit moves its side on, by less where the side has more players. */
static void run_race(Bonus *bonus, Winnings *winnings, Company company, Sea *sea,
                     FishingEvents *events)
{
    const BonusRound *round = bonus->round;
    uint32_t players[SIDE_COUNT] = {0};
    uint32_t hits[SIDE_COUNT] = {0};
    for (const FishingPlayer *player = company.players;
         player < company.players + company.seat_count; player++) {
        const uint32_t own = player->purse.playing ? winnings->seats[player->seat].hits : 0;
        bonus->hits[player->seat] = player->purse.playing ? bonus->hits[player->seat] + own : 0;
        players[bonus_side(player)] += player->purse.playing;
        hits[bonus_side(player)] += own;
    }
    for (int side = 0; side < SIDE_COUNT; side++) {
        bonus->is_paced[side] = players[side] == 0;
        bonus->raced[side] += bonus->is_paced[side]
                                  ? 1 / (float)round->time
                                  : (float)hits[side] / (float)(round->count * players[side]);
    }
    if (bonus->raced[!bonus->leader] > bonus->raced[bonus->leader]) {
        bonus->leader = !bonus->leader;
    }
    /* If the time runs out first, the prize is nobody's. */
    const bool is_home = bonus->raced[bonus->leader] > 0.9999F;
    if (is_home || bonus->age >= round->time) {
        const bool is_won = is_home && !bonus->is_paced[bonus->leader];
        if (is_won) {
            pay_race(bonus, winnings, company, events);
        }
        finish(bonus, is_won, sea, events);
    }
}

void bonus_judge(Bonus *bonus, Winnings *winnings, Company company, Sea *sea, FishingEvents *events)
{
    if (bonus->stage != BONUS_ON) {
        return;
    }
    const Fish *chest = fish_list_get(&sea->fish, bonus->chest);
    if (bonus->round->kind == BONUS_RACE) {
        run_race(bonus, winnings, company, sea, events);
    } else if (chest && chest->gone) {
        finish(bonus, true, sea, events);
    } else if (bonus->age >= bonus->round->time) {
        finish(bonus, bonus->round->kind == BONUS_SHOAL, sea, events);
    }
    for (uint8_t seat = 0; seat < company.seat_count; seat++) {
        bonus->points[seat] += winnings->seats[seat].points;
    }
}

void bonus_count_deeds(Bonus *bonus, const FishingRules *rules, const uint32_t deeds[DEED_COUNT],
                       uint32_t players)
{
    for (uint32_t i = 0; i < rules->round_count; i++) {
        const BonusRound *round = &rules->rounds[i];
        /* A round comes as often to one player as to ten. A boss is beaten by all at once. */
        const uint32_t needed = round->after * (round->started_by == DEED_BOSSES ? 1 : players);
        if (needed > 0 && !(bonus->stage != BONUS_NONE && bonus->round == round)) {
            const uint32_t step = (BONUS_READY + needed - 1) / needed;
            bonus->progress[i] = lesser(
                BONUS_READY, bonus->progress[i] + lesser(deeds[round->started_by], needed) * step);
        }
    }
}

void bonus_forget(Bonus *bonus, Sea *sea)
{
    for (Fish *fish = sea->fish.items; fish < sea->fish.items + sea->fish.count; fish++) {
        fish->gone |= fish->role == ROLE_PRIZE || fish->role == ROLE_THROWN;
    }
    if (bonus->stage != BONUS_NONE) {
        sea->weak_points = (WeakPoints){0};
    }
    *bonus = (Bonus){0};
}

void bonus_hash(const Bonus *bonus, Hash *hash)
{
    hash_add(hash, (uint64_t)bonus->age << 32 | bonus->rest << 8 | bonus->stage);
    for (size_t i = 0; i < BONUS_ROUND_LIMIT; i++) {
        hash_add(hash, bonus->progress[i]);
    }
}
