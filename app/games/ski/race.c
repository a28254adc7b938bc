#include "app/games/ski/race.h"

/* By time, by distance for those who have none, and by what they have taken where those are equal.
 */
static bool is_ahead(const Racer *racer, const Racer *other)
{
    if (racer->time != other->time) {
        return other->time == 0 || (racer->time > 0 && racer->time < other->time);
    }
    if (racer->time == 0 && racer->travelled != other->travelled) {
        return racer->travelled > other->travelled;
    }
    return racer->taken > other->taken;
}

uint32_t race_place(const Race *race, const Racer *racer)
{
    uint32_t place = 1;
    for (uint32_t i = 0; i < race->count; i++) {
        place += is_ahead(&race->racers[i], racer);
    }
    return place;
}

void race_order(const Race *race, const Racer *order[SEAT_LIMIT])
{
    for (uint32_t i = 0; i < race->count; i++) {
        uint32_t at = i;
        for (; at > 0 && is_ahead(&race->racers[i], order[at - 1]); at--) {
            order[at] = order[at - 1];
        }
        order[at] = &race->racers[i];
    }
}
