#include "app/games/fishing/powers.h"

#include "app/games/fishing/damage.h"

typedef void PowerAction(Sea *sea, const Fish *caught, const Species *kind, FishingEvents *events);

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
    damage_fish(sea, fish, seat, damage, events);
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
        damage_fish(sea, &sea->fish.items[sea->grid.found[i]], seat_for_victim(bomb, i),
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

/* The wave stops for nothing. */
static void freeze(Sea *sea, const Fish *source, const Species *kind, FishingEvents *events)
{
    (void)source;
    (void)events;
    if (sea->cycle.wave == 0) {
        sea->frozen = kind->power_time;
    }
}

static PowerAction *const ACTIONS[POWER_COUNT] = {
    [POWER_BOMB] = explode, [POWER_LIGHTNING] = chain_lightning, [POWER_FREEZE] = freeze};

void powers_set_off(Sea *sea, const Fish *caught, FishingEvents *events)
{
    const Species *kind = &sea->rules->species[caught->species];
    if (caught->on_disc) {
        catch_all_of_its_kind(sea, caught, events);
    }
    if (ACTIONS[kind->power]) {
        ACTIONS[kind->power](sea, caught, kind, events);
    }
}
