#include "app/games/fishing/scoring.h"

#include "app/games/fishing/school.h"
#include "app/games/shared/counters.h"

void scoring_hurt(Sea *sea, Fish *fish, uint8_t seat, uint32_t damage, FishingEvents *events)
{
    const Species *kind = &sea->rules->species[fish->species];
    /* Damage beyond the last hit point earns no share. */
    const uint32_t taken = lesser(damage, fish->hit_points);
    fish->hit_points -= taken;
    fish->damage[seat] += taken;
    fish->catcher = seat;
    fish->hit_flash = HIT_FLASH_TICKS;
    /* It grows only where the players can see it happen. */
    if (kind->grows == GROWS_BY_HITS && fish->hit_points > 0 && !fish->on_disc &&
        fish->growth < kind->growth_limit && stage_holds(fish->pose.at, 0)) {
        fish_grow_to(sea->rules, fish, fminf(fish->growth + kind->growth, kind->growth_limit));
        fishing_events_add(events, fishing_event_of_fish(FISHING_EVENT_SWELL, seat, fish));
    }
}

void scoring_cast_net(Sea *sea, Vec2 at, const Cannon *cannon, uint8_t seat, FishingEvents *events)
{
    const FishingRules *rules = sea->rules;
    const Probe net = {at, at, cannon->net_radius, false};
    const Probe scare = {at, at, cannon->net_radius + rules->tuning.scatter_reach, false};
    /* One search of the wider circle finds both the fish to hurt and those to scare. */
    const uint32_t count = grid_find(&sea->grid, &scare);
    for (uint32_t i = 0; i < count; i++) {
        Fish *fish = &sea->fish.items[sea->grid.found[i]];
        if (fish_meets(rules, fish, &net) != NO_TOUCH) {
            scoring_hurt(sea, fish, seat, cannon->damage, events);
        }
        if (sea->frozen == 0) {
            school_scare(rules, fish, at);
        }
    }
}

/* The victims of a special are dealt out among those who hurt it, as its points are: by damage.
 * Steps of the golden ratio spread them evenly, with no dice. */
static uint8_t seat_for_victim(const Fish *special, uint32_t victim)
{
    uint64_t total = 0;
    for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
        total += special->damage[seat];
    }
    const uint64_t mark = total * (uint32_t)(victim * 0x9E3779B9U) >> 32;
    uint8_t seat = special->catcher;
    for (uint64_t passed = special->damage[seat]; passed <= mark && passed < total;) {
        seat = (uint8_t)((seat + 1) % SEAT_LIMIT);
        passed += special->damage[seat];
    }
    return seat;
}

static void strike(Sea *sea, Fish *fish, Vec2 from, uint8_t seat, uint32_t damage,
                   FishingEvents *events)
{
    FishingEvent bolt = fishing_event_of_fish(FISHING_EVENT_BOLT, seat, fish);
    bolt.other = from;
    fishing_events_add(events, bolt);
    scoring_hurt(sea, fish, seat, damage, events);
}

static void catch_all_of_its_kind(Sea *sea, const Fish *disc, FishingEvents *events)
{
    uint32_t victims = 0;
    for (Fish *fish = sea->fish.items; fish < sea->fish.items + sea->fish.count; fish++) {
        if (fish->species == disc->species && fish_is_in_play(fish)) {
            strike(sea, fish, disc->pose.at, seat_for_victim(disc, victims++), fish->hit_points,
                   events);
        }
    }
}

static void explode(Sea *sea, const Fish *bomb, const Species *kind, FishingEvents *events)
{
    const Vec2 at = bomb->pose.at;
    const uint32_t count = grid_find(&sea->grid, &(Probe){at, at, kind->power_reach, false});
    for (uint32_t i = 0; i < count; i++) {
        scoring_hurt(sea, &sea->fish.items[sea->grid.found[i]], seat_for_victim(bomb, i),
                     kind->power_damage, events);
    }
}

/* Each jump goes to the nearest fish that the chain has not struck yet. */
static void chain_lightning(Sea *sea, const Fish *source, const Species *kind,
                            FishingEvents *events)
{
    Vec2 from = source->pose.at;
    for (uint32_t jump = 0; jump < kind->power_jumps; jump++) {
        Fish *nearest = NULL;
        float least = kind->power_reach;
        for (Fish *fish = sea->fish.items; fish < sea->fish.items + sea->fish.count; fish++) {
            const float distance = vec2_length(vec2_subtract(fish->pose.at, from));
            if (distance < least && fish->struck_by != source->serial && fish_is_in_play(fish)) {
                nearest = fish;
                least = distance;
            }
        }
        if (!nearest) {
            return;
        }
        nearest->struck_by = source->serial;
        strike(sea, nearest, from, seat_for_victim(source, jump), kind->power_damage, events);
        from = nearest->pose.at;
    }
}

static void set_off(Sea *sea, const Fish *fish, FishingEvents *events)
{
    const Species *kind = &sea->rules->species[fish->species];
    if (fish->on_disc) {
        catch_all_of_its_kind(sea, fish, events);
    }
    if (kind->power == POWER_BOMB) {
        explode(sea, fish, kind, events);
    } else if (kind->power == POWER_LIGHTNING) {
        chain_lightning(sea, fish, kind, events);
    } else if (kind->power == POWER_FREEZE && sea->cycle.wave == 0) {
        sea->frozen = kind->power_time;
    }
}

/* Rounding the running total, and not each share, lets no point go missing. */
static void pay(const Fish *fish, const uint32_t *bonuses, Winnings *winnings,
                FishingEvents *events)
{
    uint64_t damage = 0;
    uint32_t paid = 0;
    /* The catcher comes last, and so gets what the rounding leaves. */
    for (uint8_t turn = 1; turn <= SEAT_LIMIT; turn++) {
        const uint8_t seat = (uint8_t)((fish->catcher + turn) % SEAT_LIMIT);
        damage += fish->damage[seat];
        const uint32_t share = (uint32_t)(fish->worth * damage / fish->full_hit_points) - paid;
        paid += share;
        if (share > 0) {
            FishingEvent event = fishing_event_of_fish(FISHING_EVENT_SHARE, seat, fish);
            event.amount = share + (uint32_t)((uint64_t)share * bonuses[seat] / 100);
            fishing_events_add(events, event);
            winnings->points[seat] += event.amount;
        }
    }
    winnings->catches[fish->catcher]++;
}

Winnings scoring_pay_catches(Sea *sea, const uint32_t bonuses[SEAT_LIMIT], FishingEvents *events)
{
    Winnings winnings = {0};
    /* A catch may set off more, among fish that this pass has already gone by. */
    for (bool more = true; more;) {
        more = false;
        for (Fish *fish = sea->fish.items; fish < sea->fish.items + sea->fish.count; fish++) {
            if (fish->hit_points == 0 && !fish->gone) {
                fish->gone = true;
                fishing_events_add(events,
                                   fishing_event_of_fish(FISHING_EVENT_CATCH, fish->catcher, fish));
                pay(fish, bonuses, &winnings, events);
                set_off(sea, fish, events);
                more = true;
            }
        }
    }
    return winnings;
}

void scoring_forget_seat(Sea *sea, uint8_t seat)
{
    for (uint32_t i = 0; i < sea->fish.count; i++) {
        sea->fish.items[i].damage[seat] = 0;
    }
}
