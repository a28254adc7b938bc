#include "app/games/fishing/rules.h"

#include "app/games/fishing/burn_in.h"
#include "app/games/table.h"

void rules_init(Rules *rules, const Design *design, const GameSetup *setup)
{
    *rules = (Rules){.design = design,
                     .load = setup->load,
                     .seat_count = setup->seat_count,
                     .spawner = {.random = random_seeded(setup->seed, STREAM_RULES)}};
    for (uint8_t seat = 0; seat < rules->seat_count; seat++) {
        rules->gunners[seat] =
            (Gunner){.design = design, .seat = seat, .place = table_pose(rules->seat_count, seat)};
    }
    if (rules->load > 0) {
        burn_in_start(rules);
        return;
    }
    rules->shoal = shoal_new(design, spawner_capacity(design));
    rules->bullets = bullets_new(design, bullets_capacity(design));
    spawner_warm_up(&rules->spawner, &rules->shoal);
}

void rules_free(Rules *rules)
{
    shoal_free(&rules->shoal);
    bullets_free(&rules->bullets);
}

void rules_tick(Rules *rules, const TickInput *input, GameEvents *events)
{
    rules->tick++;
    rules->moments.count = 0;
    shoal_swim(&rules->shoal);
    if (rules->load > 0) {
        burn_in_tick(rules);
        return;
    }
    spawner_tick(&rules->spawner, &rules->shoal);

    uint32_t points[SEAT_LIMIT] = {0};
    bullets_tick(&rules->bullets, &rules->shoal, points, &rules->moments);

    /* Of two bullets that reach a fish in one tick the older wins, so seats take turns to go first.
     */
    for (uint8_t turn = 0; turn < rules->seat_count; turn++) {
        uint8_t seat = (uint8_t)((rules->tick + turn) % rules->seat_count);
        if (points[seat] > 0) {
            game_events_add(events,
                            (GameEvent){.kind = GAME_SCORE, .seat = seat, .amount = points[seat]});
        }
        gunner_tick(&rules->gunners[seat], &input->seats[seat], &rules->bullets, &rules->moments,
                    events);
    }
}

void rules_hash(const Rules *rules, Hash *hash)
{
    hash_add(hash, rules->tick);
    hash_add(hash, rules->contacts);
    hash_add(hash, rules->spawner.random.state);
    hash_add(hash, rules->spawner.last_path);
    for (uint32_t species = 0; species < rules->design->species_count; species++) {
        hash_add(hash, rules->spawner.rests[species]);
    }
    for (uint8_t seat = 0; seat < rules->seat_count; seat++) {
        gunner_hash(&rules->gunners[seat], hash);
    }
    shoal_hash(&rules->shoal, hash);
    bullets_hash(&rules->bullets, hash);
}

bool rules_idle(const Rules *rules)
{
    for (uint8_t seat = 0; seat < rules->seat_count; seat++) {
        if (rules->gunners[seat].purse.playing) {
            return false;
        }
    }
    return true;
}
