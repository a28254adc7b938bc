#include "app/games/fishing/rules.h"

#include "app/games/fishing/bot.h"
#include "app/games/fishing/burn_in.h"
#include "app/games/fishing/haul.h"

enum { DEMO_AFTER_TICKS = 6 * TICKS_PER_SECOND, DEMO_SHOTS = 1000 };

/* Ends everything that the seats were doing. */
static void clear_seats(Rules *rules)
{
    rules->bullets.count = 0;
    for (uint8_t seat = 0; seat < rules->seat_count; seat++) {
        const float aim = rules->gunners[seat].mount.aim;
        rules->gunners[seat] = gunner_new(rules->design, rules->seat_count, seat);
        rules->gunners[seat].mount.aim = aim;
        haul_forget(&rules->sea, seat);
    }
}

void rules_init(Rules *rules, const Design *design, const GameSetup *setup)
{
    *rules = (Rules){.design = design, .load = setup->load, .seat_count = setup->seat_count};
    const bool burning = rules->load > 0;
    sea_init(&rules->sea, design, burning ? BURN_IN_FISH * rules->load : spawner_capacity(design),
             random_seeded(setup->seed, STREAM_RULES), rules->seat_count);
    rules->bullets =
        bullets_new(burning ? BURN_IN_BULLETS * rules->load : design->tuning.bullet_limit);
    clear_seats(rules);
    for (uint8_t seat = 0; seat < rules->seat_count; seat++) {
        rules->demo_minds[seat].random = random_seeded(setup->seed, STREAM_DEMO + seat);
    }
    if (burning) {
        burn_in_start(rules);
    } else {
        sea_warm_up(&rules->sea);
    }
}

void rules_free(Rules *rules)
{
    sea_free(&rules->sea);
    bullets_free(&rules->bullets);
}

/* A touch of any control ends the demo at once, and the fish that it has hurt are made whole. */
static void watch_for_people(Rules *rules, const TickInput *input)
{
    bool someone = false;
    for (uint8_t seat = 0; seat < rules->seat_count; seat++) {
        someone =
            someone || input->seats[seat].pressed || input->seats[seat].purse.playing ||
            (input->seats[seat].held & BUTTON_FIRE && purse_has_credit(&input->seats[seat].purse));
    }
    rules->idle_ticks = someone ? 0 : rules->idle_ticks + (rules->idle_ticks < DEMO_AFTER_TICKS);
    if (rules->demo != (rules->idle_ticks == DEMO_AFTER_TICKS)) {
        rules->demo = !rules->demo;
        clear_seats(rules);
        for (Fish *fish = rules->sea.shoal.fish;
             fish < rules->sea.shoal.fish + rules->sea.shoal.count; fish++) {
            fish->hit_points = fish->full_hit_points;
        }
    }
}

static SeatInput demo_input(Rules *rules, uint8_t seat)
{
    const uint8_t before = rules->demo_held[seat];
    const uint8_t held = rules->demo_held[seat] = bot_play(rules, seat, &rules->demo_minds[seat]);
    return (SeatInput){held, held & (uint8_t)~before, {.playing = true, .shots = DEMO_SHOTS}};
}

static void play_seats(Rules *rules, const TickInput *input, GameEvents *events)
{
    uint32_t bonuses[SEAT_LIMIT] = {0};
    bullets_tick(&rules->bullets, &rules->sea, &rules->moments);
    /* Of two bullets that reach a fish in one tick the older wins, so seats take turns to go first.
     */
    for (uint8_t turn = 0; turn < rules->seat_count; turn++) {
        const uint8_t seat = (uint8_t)((rules->tick + turn) % rules->seat_count);
        const SeatInput seat_input = rules->demo ? demo_input(rules, seat) : input->seats[seat];
        gunner_tick(&rules->gunners[seat], &seat_input, &rules->sea, &rules->bullets,
                    &rules->moments, events);
        bonuses[seat] = gunner_bonus(&rules->gunners[seat]);
    }
    const Haul haul = haul_land(&rules->sea, bonuses, &rules->moments);
    for (uint8_t seat = 0; seat < rules->seat_count; seat++) {
        gunner_reward(&rules->gunners[seat], haul.points[seat], haul.catches[seat], &rules->moments,
                      events);
    }
}

void rules_tick(Rules *rules, const TickInput *input, GameEvents *events)
{
    rules->tick++;
    rules->moments.count = 0;
    if (rules->load > 0) {
        burn_in_tick(rules);
        return;
    }
    watch_for_people(rules, input);
    sea_tick(&rules->sea, input->loaded, &rules->moments);
    const uint32_t events_before = events->count;
    play_seats(rules, input, events);
    if (rules->demo) {
        events->count = events_before; /* the cabinet hears nothing of what bots do for show */
    }
}

void rules_hash(const Rules *rules, Hash *hash)
{
    hash_add(hash, rules->tick);
    hash_add(hash, (uint64_t)rules->contacts << 32 | rules->idle_ticks);
    for (uint8_t seat = 0; seat < rules->seat_count; seat++) {
        gunner_hash(&rules->gunners[seat], hash);
    }
    sea_hash(&rules->sea, hash);
    bullets_hash(&rules->bullets, hash);
}

bool rules_idle(const Rules *rules)
{
    for (uint8_t seat = 0; seat < rules->seat_count && !rules->demo; seat++) {
        if (rules->gunners[seat].purse.playing) {
            return false;
        }
    }
    return true;
}
