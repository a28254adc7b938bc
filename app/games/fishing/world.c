#include "app/games/fishing/world.h"

#include "app/games/fishing/bot.h"
#include "app/games/fishing/burn_in.h"
#include "app/games/fishing/damage.h"
#include "app/games/shared/counters.h"
#include "app/games/shared/start.h"

enum { DEMO_AFTER_TICKS = 6 * TICKS_PER_SECOND, DEMO_SHOTS = 1000 };

/* Ends everything that the seats were doing. */
static void clear_seats(FishingWorld *world)
{
    world->bullets.count = 0;
    for (uint8_t seat = 0; seat < world->seat_count; seat++) {
        /* The aim stays, so that the cannons do not jump as a demo starts or ends. */
        const float aim = world->players[seat].turret.aim;
        world->players[seat] = fishing_player_new(world->rules, world->seat_count, seat);
        world->players[seat].turret.aim = aim;
        damage_forget_seat(&world->sea, seat);
    }
}

static BurnIn burn_in_of(FishingWorld *world)
{
    return (BurnIn){world->load, &world->sea, &world->bullets, world->players, world->seat_count};
}

bool fishing_world_find_start(const FishingRules *rules, const GameSetup *setup, uint32_t *scene,
                              Error *error)
{
    return start_find(setup->start, START_NAMES("scene", rules->scenes, rules->scene_count), scene,
                      error);
}

void fishing_world_init(FishingWorld *world, const FishingRules *rules, const GameSetup *setup)
{
    *world = (FishingWorld){.rules = rules,
                            .load = setup->load,
                            .seat_count = setup->seat_count,
                            .records = records_read(setup->save_data)};
    const bool burning = world->load > 0;
    sea_init(&world->sea, rules, burning ? BURN_IN_FISH * world->load : spawner_capacity(rules),
             random_seeded(setup->seed, STREAM_WORLD), world->seat_count);
    fishing_world_find_start(rules, setup, &world->sea.cycle.changes, NULL);
    world->bullets = bullets_new(burning ? BURN_IN_BULLETS * world->load
                                         : rules->tuning.bullet_limit + SEAT_LIMIT * SPREAD_ROOM);
    clear_seats(world);
    for (uint8_t seat = 0; seat < world->seat_count; seat++) {
        world->demo_bots[seat].random = random_seeded(setup->seed, STREAM_DEMO + seat);
    }
    if (burning) {
        const BurnIn run = burn_in_of(world);
        burn_in_start(&run);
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
    bool someone = records_are_being_signed(&world->records);
    for (uint8_t seat = 0; seat < world->seat_count; seat++) {
        someone =
            someone || input->seats[seat].pressed || input->seats[seat].purse.playing ||
            (input->seats[seat].held & BUTTON_FIRE && purse_has_credit(&input->seats[seat].purse));
    }
    if (someone) {
        world->idle_ticks = 0;
    } else {
        count_up(&world->idle_ticks, DEMO_AFTER_TICKS);
    }
    if (world->demo != (world->idle_ticks == DEMO_AFTER_TICKS)) {
        world->demo = !world->demo;
        clear_seats(world);
        for (Fish *fish = world->sea.fish.items;
             fish < world->sea.fish.items + world->sea.fish.count; fish++) {
            fish->hit_points = fish->full_hit_points;
        }
        fight_start_over(&world->fight, &world->sea);
        bonus_forget(&world->bonus, &world->sea);
    }
}

uint8_t fishing_world_bot(const FishingWorld *world, uint8_t seat, BotState *bot)
{
    const BotSight sight = {&world->sea, &world->players[seat], world->tick, world->demo};
    return fishing_bot_buttons(&sight, bot);
}

static SeatInput demo_input(FishingWorld *world, uint8_t seat)
{
    const uint8_t before = world->demo_held[seat];
    const uint8_t held = world->demo_held[seat] =
        fishing_world_bot(world, seat, &world->demo_bots[seat]);
    /* A demo's bot has a made-up purse that never runs out. */
    return (SeatInput){held, held & (uint8_t)~before, {.playing = true, .shots = DEMO_SHOTS}};
}

static Company company_of(FishingWorld *world)
{
    return (Company){world->players, world->seat_count};
}

/* The stage has room for one at a time, and the scene waits for it. */
static void run_shows(FishingWorld *world)
{
    Sea *sea = &world->sea;
    fight_tick(&world->fight, company_of(world), sea, &world->events);
    const bool is_free = world->fight.stage == FIGHT_NONE && !sea_is_changing(sea);
    bonus_tick(&world->bonus, is_free, company_of(world), sea, &world->events);
    sea->is_held = world->fight.stage != FIGHT_NONE || world->bonus.stage != BONUS_NONE;
}

/* Returns the input that is left for the cannon: no buttons, while they are entering initials. */
static SeatInput keep_records(FishingWorld *world, uint8_t seat, const SeatInput *input,
                              GameEvents *to_cabinet)
{
    const FishingPlayer *player = &world->players[seat];
    if (player->purse.playing && !input->purse.playing) {
        records_enter(&world->records, seat, player->game_points, world->rules->tuning.initials,
                      &input->purse, to_cabinet);
    }
    Signing *signing = &world->records.signings[seat];
    if (!signing->is_open) {
        /* The press that took the last letter must not buy a game too. */
        signing->holds_fire = signing->holds_fire && input->held & ~input->pressed & BUTTON_FIRE;
        return signing->holds_fire ? (SeatInput){.purse = input->purse} : *input;
    }
    const InitialsStep step = records_sign(&world->records, seat, input, to_cabinet);
    if (step != INITIALS_WAITING) {
        fishing_events_add(&world->events, (FishingEvent){.kind = FISHING_EVENT_LETTER,
                                                          .seat = seat,
                                                          .amount = step == INITIALS_DONE});
    }
    return (SeatInput){.purse = input->purse};
}

static void play_seats(FishingWorld *world, const TickInput *input, GameEvents *to_cabinet)
{
    Winnings winnings = {0};
    uint32_t bonuses[SEAT_LIMIT] = {0};
    bullets_tick(&world->bullets, &world->sea, &winnings, &world->events);
    /* Of two bullets that reach a fish in one tick the older wins, so seats take turns to go
     * first. */
    for (uint8_t turn = 0; turn < world->seat_count; turn++) {
        const uint8_t seat = (uint8_t)((world->tick + turn) % world->seat_count);
        FishingPlayer *player = &world->players[seat];
        /* The records come before the player's tick, which forgets a game that has ended. */
        const SeatInput seat_input =
            world->demo ? demo_input(world, seat)
                        : keep_records(world, seat, &input->seats[seat], to_cabinet);
        fishing_player_tick(player, &seat_input, &world->sea, &world->bullets, &world->events,
                            to_cabinet);
        bonuses[seat] = (100 + fishing_player_bonus(player)) * mark_multiplier(&player->mark) - 100;
    }
    /* Catches are paid once all seats have had their turn, so that each gets its share. */
    scoring_pay_catches(&world->sea, bonuses, &winnings, &world->events);
    uint32_t deeds[DEED_COUNT] = {
        [DEED_BOSSES] = fight_check_win(&world->fight, &winnings, &world->sea, &world->events)};
    bonus_judge(&world->bonus, &winnings, company_of(world), &world->sea, &world->events);
    for (uint8_t seat = 0; seat < world->seat_count; seat++) {
        deeds[DEED_HITS] += winnings.seats[seat].hits;
        deeds[DEED_MISSIONS] += fishing_player_reward(&world->players[seat], &winnings.seats[seat],
                                                      &world->events, to_cabinet);
    }
    bonus_count_deeds(&world->bonus, world->rules, deeds, company_playing(company_of(world)));
}

void fishing_world_tick(FishingWorld *world, const TickInput *input, GameEvents *to_cabinet)
{
    world->tick++;
    world->events.count = 0;
    if (world->load > 0) {
        const BurnIn run = burn_in_of(world);
        world->contacts += burn_in_tick(&run, world->tick, &world->events);
        return;
    }
    watch_for_people(world, input);
    day_best_see(&world->records.today, input->day);
    run_shows(world);
    sea_tick(&world->sea, input->loaded, &world->events);
    const uint32_t events_before = to_cabinet->count;
    play_seats(world, input, to_cabinet);
    if (world->demo) {
        to_cabinet->count = events_before; /* the cabinet hears nothing of what bots do for show */
    }
}

/* The records are left out, since they decide nothing that does not show at once. */
void fishing_world_hash(const FishingWorld *world, Hash *hash)
{
    hash_add(hash, world->tick);
    hash_add(hash, (uint64_t)world->contacts << 32 | world->idle_ticks);
    for (uint8_t seat = 0; seat < world->seat_count; seat++) {
        fishing_player_hash(&world->players[seat], hash);
    }
    sea_hash(&world->sea, hash);
    bullets_hash(&world->bullets, hash);
    if (world->rules->version > 1) {
        fight_hash(&world->fight, hash);
        bonus_hash(&world->bonus, hash);
    }
}

bool fishing_world_is_idle(const FishingWorld *world)
{
    for (uint8_t seat = 0; seat < world->seat_count && !world->demo; seat++) {
        if (world->players[seat].purse.playing) {
            return false;
        }
    }
    return !records_are_being_signed(&world->records);
}
