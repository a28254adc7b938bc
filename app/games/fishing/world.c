#include "app/games/fishing/world.h"

#include "app/games/fishing/bot.h"
#include "app/games/fishing/burn_in.h"
#include "app/games/fishing/haul.h"

enum { DEMO_AFTER_TICKS = 6 * TICKS_PER_SECOND, DEMO_SHOTS = 1000 };

/* Ends everything that the seats were doing. */
static void clear_seats(FishingWorld *world)
{
    world->bullets.count = 0;
    for (uint8_t seat = 0; seat < world->seat_count; seat++) {
        const float aim = world->gunners[seat].mount.aim;
        world->gunners[seat] = gunner_new(world->rules, world->seat_count, seat);
        world->gunners[seat].mount.aim = aim;
        haul_forget(&world->sea, seat);
    }
}

void fishing_world_init(FishingWorld *world, const FishingRules *rules, const GameSetup *setup)
{
    *world = (FishingWorld){.rules = rules, .load = setup->load, .seat_count = setup->seat_count};
    const bool burning = world->load > 0;
    sea_init(&world->sea, rules, burning ? BURN_IN_FISH * world->load : spawner_capacity(rules),
             random_seeded(setup->seed, STREAM_WORLD), world->seat_count);
    world->bullets =
        bullets_new(burning ? BURN_IN_BULLETS * world->load : rules->tuning.bullet_limit);
    clear_seats(world);
    for (uint8_t seat = 0; seat < world->seat_count; seat++) {
        world->demo_minds[seat].random = random_seeded(setup->seed, STREAM_DEMO + seat);
    }
    if (burning) {
        burn_in_start(world);
    } else {
        sea_warm_up(&world->sea);
    }
}

void fishing_world_free(FishingWorld *world)
{
    sea_free(&world->sea);
    bullets_free(&world->bullets);
}

/* A touch of any control ends the demo at once, and the fish that it has hurt are made whole. */
static void watch_for_people(FishingWorld *world, const TickInput *input)
{
    bool someone = false;
    for (uint8_t seat = 0; seat < world->seat_count; seat++) {
        someone =
            someone || input->seats[seat].pressed || input->seats[seat].purse.playing ||
            (input->seats[seat].held & BUTTON_FIRE && purse_has_credit(&input->seats[seat].purse));
    }
    world->idle_ticks = someone ? 0 : world->idle_ticks + (world->idle_ticks < DEMO_AFTER_TICKS);
    if (world->demo != (world->idle_ticks == DEMO_AFTER_TICKS)) {
        world->demo = !world->demo;
        clear_seats(world);
        for (Fish *fish = world->sea.shoal.fish;
             fish < world->sea.shoal.fish + world->sea.shoal.count; fish++) {
            fish->hit_points = fish->full_hit_points;
        }
    }
}

static SeatInput demo_input(FishingWorld *world, uint8_t seat)
{
    const uint8_t before = world->demo_held[seat];
    const uint8_t held = world->demo_held[seat] = bot_play(world, seat, &world->demo_minds[seat]);
    return (SeatInput){held, held & (uint8_t)~before, {.playing = true, .shots = DEMO_SHOTS}};
}

static void play_seats(FishingWorld *world, const TickInput *input, GameEvents *events)
{
    uint32_t bonuses[SEAT_LIMIT] = {0};
    bullets_tick(&world->bullets, &world->sea, &world->moments);
    /* Of two bullets that reach a fish in one tick the older wins, so seats take turns to go first.
     */
    for (uint8_t turn = 0; turn < world->seat_count; turn++) {
        const uint8_t seat = (uint8_t)((world->tick + turn) % world->seat_count);
        const SeatInput seat_input = world->demo ? demo_input(world, seat) : input->seats[seat];
        gunner_tick(&world->gunners[seat], &seat_input, &world->sea, &world->bullets,
                    &world->moments, events);
        bonuses[seat] = gunner_bonus(&world->gunners[seat]);
    }
    const Haul haul = haul_land(&world->sea, bonuses, &world->moments);
    for (uint8_t seat = 0; seat < world->seat_count; seat++) {
        gunner_reward(&world->gunners[seat], haul.points[seat], haul.catches[seat], &world->moments,
                      events);
    }
}

void fishing_world_tick(FishingWorld *world, const TickInput *input, GameEvents *events)
{
    world->tick++;
    world->moments.count = 0;
    if (world->load > 0) {
        burn_in_tick(world);
        return;
    }
    watch_for_people(world, input);
    sea_tick(&world->sea, input->loaded, &world->moments);
    const uint32_t events_before = events->count;
    play_seats(world, input, events);
    if (world->demo) {
        events->count = events_before; /* the cabinet hears nothing of what bots do for show */
    }
}

void fishing_world_hash(const FishingWorld *world, Hash *hash)
{
    hash_add(hash, world->tick);
    hash_add(hash, (uint64_t)world->contacts << 32 | world->idle_ticks);
    for (uint8_t seat = 0; seat < world->seat_count; seat++) {
        gunner_hash(&world->gunners[seat], hash);
    }
    sea_hash(&world->sea, hash);
    bullets_hash(&world->bullets, hash);
}

bool fishing_world_is_idle(const FishingWorld *world)
{
    for (uint8_t seat = 0; seat < world->seat_count && !world->demo; seat++) {
        if (world->gunners[seat].purse.playing) {
            return false;
        }
    }
    return true;
}
