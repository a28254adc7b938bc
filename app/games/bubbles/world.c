#include "app/games/bubbles/world.h"

#include "app/games/bubbles/demo.h"
#include "app/games/bubbles/resume.h"
#include "app/games/bubbles/rivals.h"
#include "app/games/shared/start.h"

bool bubbles_world_find_start(const BubblesRules *rules, const GameSetup *setup, uint32_t *level,
                              Error *error)
{
    return start_find(setup->start, START_NAMES("level", rules->levels, rules->level_count), level,
                      error);
}

void bubbles_world_init(BubblesWorld *world, const BubblesRules *rules, const GameSetup *setup)
{
    ByteReader memory = bytes_reader(setup->save_data);
    world->burn_in = setup->load > 0;
    const LaneShape shape = {LANE_WIDTH,
                             rules->art.beam && rules->art.desk ? COMPACT_HEIGHT : LANE_HEIGHT};
    world->lanes = lanes_new(setup->seat_count, rules->tuning.lanes, shape);
    /* Versus is the last mode, so a table of one lane leaves it out by counting one fewer. */
    world->context = (MatchContext){.rules = rules,
                                    .difficulty = setup->difficulty,
                                    .mode_count = world->lanes.count > 1 ? MODE_COUNT : MODE_VERSUS,
                                    .random = random_seeded(setup->seed, 0xB0BB1E),
                                    .ranking = ranking_read(&memory),
                                    .has_start = setup->start != NULL};
    world->context.today = rules->version > 1 ? day_best_read(&memory) : (DayBest){0};
    bubbles_world_find_start(rules, setup, &world->context.start_level, NULL);
    for (uint8_t i = 0; i < world->lanes.count; i++) {
        demo_begin(&world->matches[i], &world->context);
    }
}

/* A lane plays its demonstration until a seat has paid for it, and again once that game is done. */
static void tick_lane(BubblesWorld *world, uint8_t index, const TickInput *input,
                      GameEvents *to_cabinet)
{
    const Lane *lane = &world->lanes.items[index];
    Match *match = &world->matches[index];
    if (lane->state != LANE_TAKEN) {
        demo_tick(match, &world->context);
        return;
    }
    const SeatInput *player = &input->seats[lane->seat];
    if (match->phase == PHASE_DEMO) {
        match_begin(match, &world->context, lane->seat);
        /* A bookmark leads to Endless, and so away from the level that is being worked on. */
        if (!world->context.has_start) {
            resume_match(match, &world->context, &player->purse);
        }
    } else if (match_tick(match, &world->context, player, to_cabinet)) {
        rivals_deliver(match, world->matches, world->lanes.count);
        game_ask(to_cabinet, GAME_BOOKMARK, lane->seat, resume_bookmark(match, &player->purse));
    } else {
        lanes_release(&world->lanes, index);
        demo_begin(match, &world->context);
    }
}

void bubbles_world_tick(BubblesWorld *world, const TickInput *input, GameEvents *to_cabinet)
{
    day_best_see(&world->context.today, world->context.rules->version > 1 ? input->day : 0);
    if (!world->burn_in) {
        lanes_tick(&world->lanes, input, to_cabinet);
    }
    /* All are emptied first, since one lane's tick may add events to its rival's. */
    for (uint8_t i = 0; i < world->lanes.count; i++) {
        world->matches[i].events.count = 0;
    }
    for (uint8_t i = 0; i < world->lanes.count; i++) {
        tick_lane(world, i, input, to_cabinet);
    }
    if (world->context.rules->tuning.festival_rows > 0) {
        festival_tick(&world->festival, world->matches, world->lanes.count, &world->context, input);
    }
    rivals_meet(world->matches, world->lanes.count, &world->context);
}

void bubbles_world_hash(const BubblesWorld *world, Hash *hash)
{
    lanes_hash(&world->lanes, hash);
    if (world->context.rules->tuning.festival_rows > 0) {
        festival_hash(&world->festival, hash);
    }
    for (uint8_t i = 0; i < world->lanes.count; i++) {
        match_hash(&world->matches[i], hash);
    }
}
