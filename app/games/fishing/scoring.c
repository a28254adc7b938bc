#include "app/games/fishing/scoring.h"

#include "app/games/fishing/damage.h"
#include "app/games/fishing/powers.h"

/* Rounding the running total, and not each share, lets no point go missing. */
static void pay(const Fish *fish, const uint32_t *bonuses, Winnings *winnings,
                FishingEvents *events)
{
    uint64_t damage = 0;
    uint32_t paid = 0;
    uint32_t sharers = 0;
    for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
        sharers += fish->damage[seat] > 0;
    }
    /* The catcher comes last, and so gets what the rounding leaves. */
    for (uint8_t turn = 1; turn <= SEAT_LIMIT; turn++) {
        const uint8_t seat = (uint8_t)((fish->catcher + turn) % SEAT_LIMIT);
        damage += fish->damage[seat];
        const uint32_t share = (uint32_t)(fish->worth * damage / fish->full_hit_points) - paid;
        paid += share;
        if (share > 0) {
            FishingEvent event = fishing_event_of_fish(FISHING_EVENT_SHARE, seat, fish);
            event.sharers = sharers;
            event.amount = share + (uint32_t)((uint64_t)share * bonuses[seat] / 100);
            fishing_events_add(events, event);
            winnings->seats[seat].points += event.amount;
            winnings->seats[seat].boss_points += fish->role == ROLE_BOSS ? event.amount : 0;
        }
    }
    winnings->seats[fish->catcher].catches++;
}

/* What cannot be shared goes to the seat that did the most, and not to a lucky last hit. */
static void credit_leader(const FishingRules *rules, const Fish *fish, Winnings *winnings)
{
    SeatWinnings *leader = &winnings->seats[damage_leader(fish)];
    leader->of_size[rules->species[fish->species].size]++;
    if (fish->cargo && leader->weapon_count < RESERVE_LIMIT) {
        leader->weapons[leader->weapon_count++] = (WonWeapon){fish->cargo, fish->pose.at};
    }
}

void scoring_pay_catches(Sea *sea, const uint32_t bonuses[SEAT_LIMIT], Winnings *winnings,
                         FishingEvents *events)
{
    /* A catch may set off more, among fish that this pass has already gone by. */
    for (bool more = true; more;) {
        more = false;
        for (Fish *fish = sea->fish.items; fish < sea->fish.items + sea->fish.count; fish++) {
            if (fish->hit_points == 0 && !fish->gone) {
                fish->gone = true;
                fishing_events_add(events,
                                   fishing_event_of_fish(FISHING_EVENT_CATCH, fish->catcher, fish));
                pay(fish, bonuses, winnings, events);
                credit_leader(sea->rules, fish, winnings);
                powers_set_off(sea, fish, events);
                more = true;
            }
        }
    }
}
