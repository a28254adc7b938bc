#include "app/games/fishing/world.h"

#include "app/games/fishing/bot.h"
#include "app/games/fishing/burn_in.h"
#include "app/games/fishing/scoring.h"

enum { DEMO_AFTER_TICKS = 6 * TICKS_PER_SECOND, DEMO_SHOTS = 1000 };

/* Ends everything that the seats were doing. */
static void clear_seats(FishingWorld *world)
{
    world->bullets.count = 0;
    for (uint8_t seat = 0; seat < world->seat_count; seat++) {
        const float aim = world->players[seat].turret.aim;
        world->players[seat] = fishing_player_new(world->rules, world->seat_count, seat);
        world->players[seat].turret.aim = aim;
        scoring_forget_seat(&world->sea, seat);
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
        world->demo_bots[seat].random = random_seeded(setup->seed, STREAM_DEMO + seat);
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
        for (Fish *fish = world->sea.fish.items;
             fish < world->sea.fish.items + world->sea.fish.count; fish++) {
            fish->hit_points = fish->full_hit_points;
        }
    }
}

static SeatInput demo_input(FishingWorld *world, uint8_t seat)
{
    const uint8_t before = world->demo_held[seat];
    const uint8_t held = world->demo_held[seat] =
        fishing_bot_buttons(world, seat, &world->demo_bots[seat]);
    return (SeatInput){held, held & (uint8_t)~before, {.playing = true, .shots = DEMO_SHOTS}};
}

static void play_seats(FishingWorld *world, const TickInput *input, GameEvents *to_cabinet)
{
    uint32_t bonuses[SEAT_LIMIT] = {0};
    bullets_tick(&world->bullets, &world->sea, &world->events);
    /* Of two bullets that reach a fish in one tick the older wins, so seats take turns to go first.
     */
    for (uint8_t turn = 0; turn < world->seat_count; turn++) {
        const uint8_t seat = (uint8_t)((world->tick + turn) % world->seat_count);
        const SeatInput seat_input = world->demo ? demo_input(world, seat) : input->seats[seat];
        fishing_player_tick(&world->players[seat], &seat_input, &world->sea, &world->bullets,
                            &world->events, to_cabinet);
        bonuses[seat] = fishing_player_bonus(&world->players[seat]);
    }
    const Winnings winnings = scoring_pay_catches(&world->sea, bonuses, &world->events);
    for (uint8_t seat = 0; seat < world->seat_count; seat++) {
        fishing_player_reward(&world->players[seat], winnings.points[seat], winnings.catches[seat],
                              &world->events, to_cabinet);
    }
}

void fishing_world_tick(FishingWorld *world, const TickInput *input, GameEvents *to_cabinet)
{
    world->tick++;
    world->events.count = 0;
    if (world->load > 0) {
        burn_in_tick(world);
        return;
    }
    watch_for_people(world, input);
    sea_tick(&world->sea, input->loaded, &world->events);
    const uint32_t events_before = to_cabinet->count;
    play_seats(world, input, to_cabinet);
    if (world->demo) {
        to_cabinet->count = events_before; /* the cabinet hears nothing of what bots do for show */
    }
}

void fishing_world_hash(const FishingWorld *world, Hash *hash)
{
    hash_add(hash, world->tick);
    hash_add(hash, (uint64_t)world->contacts << 32 | world->idle_ticks);
    for (uint8_t seat = 0; seat < world->seat_count; seat++) {
        fishing_player_hash(&world->players[seat], hash);
    }
    sea_hash(&world->sea, hash);
    bullets_hash(&world->bullets, hash);
}

bool fishing_world_is_idle(const FishingWorld *world)
{
    for (uint8_t seat = 0; seat < world->seat_count && !world->demo; seat++) {
        if (world->players[seat].purse.playing) {
            return false;
        }
    }
    return true;
}
