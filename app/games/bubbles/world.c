#include "app/games/bubbles/world.h"

#include "app/games/bubbles/solver.h"

enum { WORD_TICKS = BOT_MEMORY_WORDS - 1, BOT_PRESS_TICKS = 24, BOT_HURRY_TICKS = 6 };

static const float BOT_BLUNDER = 0.3F;

void bubbles_world_init(BubblesWorld *world, const BubblesRules *rules, const GameSetup *setup)
{
    ByteReader memory = bytes_reader(setup->memory);
    world->burn_in = setup->load > 0;
    world->lanes = lanes_new(setup->seat_count);
    world->context = (MatchContext){.rules = rules,
                                    .difficulty = setup->difficulty,
                                    .mode_count = world->lanes.count > 1 ? MODE_COUNT : MODE_VERSUS,
                                    .random = random_seeded(setup->seed, 0xB0BB1E),
                                    .ranking = ranking_read(&memory)};
    for (uint8_t i = 0; i < world->lanes.count; i++) {
        match_begin_demo(&world->matches[i], &world->context);
    }
}

static void tick_lane(BubblesWorld *world, uint8_t index, const TickInput *input,
                      GameEvents *to_cabinet)
{
    const Lane *lane = &world->lanes.items[index];
    Match *match = &world->matches[index];
    if (lane->state != LANE_TAKEN) {
        match_tick_demo(match, &world->context);
    } else if (match->phase == PHASE_DEMO) {
        match_begin(match, &world->context, lane->seat);
    } else if (!match_tick(match, &world->context, &input->seats[lane->seat], to_cabinet)) {
        lanes_release(&world->lanes, index);
        match_begin_demo(match, &world->context);
    }
}

static void pair_rivals(BubblesWorld *world)
{
    Match *single = NULL;
    for (Match *match = world->matches; match < world->matches + world->lanes.count; match++) {
        if (match_seeks_rival(match) && single) {
            match_begin_duel(single, match, &world->context);
            single = NULL;
        } else if (match_seeks_rival(match)) {
            single = match;
        }
    }
}

void bubbles_world_tick(BubblesWorld *world, const TickInput *input, GameEvents *to_cabinet)
{
    if (!world->burn_in) {
        lanes_tick(&world->lanes, input, to_cabinet);
    }
    for (uint8_t i = 0; i < world->lanes.count; i++) {
        world->matches[i].events.count = 0;
    }
    for (uint8_t i = 0; i < world->lanes.count; i++) {
        tick_lane(world, i, input, to_cabinet);
    }
    pair_rivals(world);
}

void bubbles_world_hash(const BubblesWorld *world, Hash *hash)
{
    lanes_hash(&world->lanes, hash);
    for (uint8_t i = 0; i < world->lanes.count; i++) {
        match_hash(&world->matches[i], hash);
    }
}

uint8_t bubbles_bot_buttons(const BubblesWorld *world, uint8_t seat, BotState *bot)
{
    const Lane *lane = lanes_of_seat(&world->lanes, seat);
    const Match *match = lane ? &world->matches[lane - world->lanes.items] : NULL;
    if (match && match->phase == PHASE_PLAYING) {
        return solver_play(&match->round, bot, BOT_BLUNDER);
    }
    const uint32_t ticks = ++bot->words[WORD_TICKS];
    if (match && match->phase == PHASE_OFFER && world->lanes.waiting > 0) {
        return ticks % BOT_HURRY_TICKS == 0 ? BUTTON_POWER : 0; /* it gives way */
    }
    if (ticks % BOT_PRESS_TICKS != 0) {
        return 0;
    }
    if (match && match->phase == PHASE_CHOOSING) {
        static const uint8_t WHIMS[] = {BUTTON_FIRE, BUTTON_FIRE, BUTTON_DOWN,
                                        BUTTON_UP,   BUTTON_LEFT, BUTTON_RIGHT};
        return WHIMS[random_below(&bot->random, sizeof WHIMS)];
    }
    if (match && match->phase == PHASE_INITIALS && random_chance(&bot->random, 0.6F)) {
        return random_chance(&bot->random, 0.7F) ? BUTTON_RIGHT : BUTTON_LEFT;
    }
    return match && match->phase == PHASE_READY ? 0 : BUTTON_FIRE;
}
