#include "app/games/fishing/nearly_won.h"

static void consider(NearlyWon *best, Prospect prospect, uint32_t done, uint32_t needed)
{
    const float share = (float)done / (float)needed;
    if (done < needed && (best->prospect == PROSPECT_NONE || share > best->share)) {
        *best = (NearlyWon){prospect, needed - done, share};
    }
}

NearlyWon nearly_won(const FishingWorld *world, const FishingPlayer *player,
                     uint32_t points_per_ticket)
{
    const FishingRules *rules = world->rules;
    /* These two come first, since a player who stops now loses their part in them. */
    const Fish *boss = sea_boss(&world->sea);
    if (boss && boss->damage[player->seat] > 0) {
        const uint32_t left =
            (boss->hit_points * 100 + boss->full_hit_points - 1) / boss->full_hit_points;
        return (NearlyWon){PROSPECT_BOSS, left, 1 - (float)left / 100};
    }
    if (world->bonus.stage == BONUS_CALLED || world->bonus.stage == BONUS_ON) {
        return (NearlyWon){PROSPECT_ROUND, 0, 1};
    }
    NearlyWon best = {PROSPECT_NONE, 0, 0};
    const Mission *mission = mission_of(&player->mission, rules);
    const Weapon *charged = fishing_rules_charged_weapon(rules);
    if (mission) {
        consider(&best, PROSPECT_MISSION, player->mission.progress, mission->count);
    }
    if (charged) {
        consider(&best, PROSPECT_WEAPON, player->charge, charged->charge);
    }
    if (world->records.today.ranking.places[0].score > 0) {
        consider(&best, PROSPECT_RECORD, player->game_points,
                 world->records.today.ranking.places[0].score + 1);
    }
    /* One ticket is the least of prizes, so it shows only where nothing else is half won. */
    if (points_per_ticket > 0 && best.share < 0.5F) {
        consider(&best, PROSPECT_TICKET, player->purse.score % points_per_ticket,
                 points_per_ticket);
    }
    return best;
}
