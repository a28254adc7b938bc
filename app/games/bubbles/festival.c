#include "app/games/bubbles/festival.h"

#include "app/games/bubbles/solver.h"

enum { WORD_TICKS = BOT_MEMORY_WORDS - 1, BOT_PRESS_TICKS = 24, BOT_HURRY_TICKS = 6 };

static const float BOT_BLUNDER = 0.3F;

void festival_init(Festival *festival, const Programme *programme, const GameSetup *setup)
{
    ByteReader memory = bytes_reader(setup->memory);
    festival->burn_in = setup->load > 0;
    festival->lanes = lanes_new(setup->seat_count);
    festival->house = (House){.programme = programme,
                              .difficulty = setup->difficulty,
                              .mode_count = festival->lanes.count > 1 ? MODE_COUNT : MODE_VERSUS,
                              .random = random_seeded(setup->seed, 0xB0BB1E),
                              .ranking = ranking_read(&memory)};
    for (uint8_t i = 0; i < festival->lanes.count; i++) {
        match_begin_demo(&festival->matches[i], &festival->house);
    }
}

static void tick_lane(Festival *festival, uint8_t index, const TickInput *input, GameEvents *events)
{
    const Lane *lane = &festival->lanes.items[index];
    Match *match = &festival->matches[index];
    if (lane->tenure != LANE_TAKEN) {
        match_tick_demo(match, &festival->house);
    } else if (match->phase == PHASE_DEMO) {
        match_begin(match, &festival->house, lane->seat);
    } else if (!match_tick(match, &festival->house, &input->seats[lane->seat], events)) {
        lanes_release(&festival->lanes, index);
        match_begin_demo(match, &festival->house);
    }
}

static void pair_rivals(Festival *festival)
{
    Match *single = NULL;
    for (Match *match = festival->matches; match < festival->matches + festival->lanes.count;
         match++) {
        if (match_seeks_rival(match) && single) {
            match_begin_duel(single, match, &festival->house);
            single = NULL;
        } else if (match_seeks_rival(match)) {
            single = match;
        }
    }
}

void festival_tick(Festival *festival, const TickInput *input, GameEvents *events)
{
    if (!festival->burn_in) {
        lanes_tick(&festival->lanes, input, events);
    }
    for (uint8_t i = 0; i < festival->lanes.count; i++) {
        festival->matches[i].moments.count = 0;
    }
    for (uint8_t i = 0; i < festival->lanes.count; i++) {
        tick_lane(festival, i, input, events);
    }
    pair_rivals(festival);
}

void festival_hash(const Festival *festival, Hash *hash)
{
    lanes_hash(&festival->lanes, hash);
    for (uint8_t i = 0; i < festival->lanes.count; i++) {
        match_hash(&festival->matches[i], hash);
    }
}

uint8_t festival_bot(const Festival *festival, uint8_t seat, BotState *mind)
{
    const Lane *lane = lanes_of_seat(&festival->lanes, seat);
    const Match *match = lane ? &festival->matches[lane - festival->lanes.items] : NULL;
    if (match && match->phase == PHASE_PLAYING) {
        return solver_play(&match->round, mind, BOT_BLUNDER);
    }
    const uint32_t ticks = ++mind->words[WORD_TICKS];
    if (match && match->phase == PHASE_OFFER && festival->lanes.waiting > 0) {
        return ticks % BOT_HURRY_TICKS == 0 ? BUTTON_POWER : 0; /* it gives way */
    }
    if (ticks % BOT_PRESS_TICKS != 0) {
        return 0;
    }
    if (match && match->phase == PHASE_CHOOSING) {
        static const uint8_t WHIMS[] = {BUTTON_FIRE, BUTTON_FIRE, BUTTON_DOWN,
                                        BUTTON_UP,   BUTTON_LEFT, BUTTON_RIGHT};
        return WHIMS[random_below(&mind->random, sizeof WHIMS)];
    }
    if (match && match->phase == PHASE_INITIALS && random_chance(&mind->random, 0.6F)) {
        return random_chance(&mind->random, 0.7F) ? BUTTON_RIGHT : BUTTON_LEFT;
    }
    return match && match->phase == PHASE_READY ? 0 : BUTTON_FIRE;
}
