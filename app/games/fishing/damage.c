#include "app/games/fishing/damage.h"

#include "app/games/fishing/school.h"
#include "app/games/shared/counters.h"

/* A fish has swum on a little since the moment in the tick at which a bullet touched it. */
enum { TOUCH_SLACK = 8 };

void damage_fish(Sea *sea, Fish *fish, uint8_t seat, uint32_t damage, FishingEvents *events)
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

void damage_by_net(Sea *sea, Circle net, uint32_t damage, uint8_t seat, FishingEvents *events)
{
    const FishingRules *rules = sea->rules;
    const Vec2 at = net.at;
    const Probe mesh = {at, at, net.radius, false};
    const Probe scare = {at, at, net.radius + rules->tuning.scatter_reach, false};
    const Probe bullet = {at, at, rules->tuning.bullet_radius + TOUCH_SLACK, false};
    const uint32_t share = damage * rules->tuning.net_percent / 100;
    const uint32_t netted = share > 0 ? share : 1;
    bool has_met = false;
    /* One search of the wider circle finds both the fish to hurt and those to scare. */
    const uint32_t count = grid_find(&sea->grid, &scare);
    for (uint32_t i = 0; i < count; i++) {
        Fish *fish = &sea->fish.items[sea->grid.found[i]];
        if (fish_meets(rules, fish, &mesh) != NO_TOUCH) {
            const bool is_met = !has_met && fish_meets(rules, fish, &bullet) != NO_TOUCH;
            has_met |= is_met;
            damage_fish(sea, fish, seat, is_met ? damage : netted, events);
        }
        if (sea->frozen == 0) {
            school_scare(rules, fish, at);
        }
    }
}

void damage_forget_seat(Sea *sea, uint8_t seat)
{
    for (uint32_t i = 0; i < sea->fish.count; i++) {
        sea->fish.items[i].damage[seat] = 0;
    }
}

uint8_t damage_leader(const Fish *fish)
{
    uint8_t leader = fish->catcher;
    for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
        if (fish->damage[seat] > fish->damage[leader]) {
            leader = seat;
        }
    }
    return leader;
}
