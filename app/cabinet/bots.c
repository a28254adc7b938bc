#include "app/cabinet/bots.h"

static uint32_t pick_ticks(Bot *bot, float least_seconds, float most_seconds)
{
    return (uint32_t)(random_between(&bot->habits, least_seconds, most_seconds) * TICKS_PER_SECOND);
}

static Bot bot_new(uint64_t seed, uint8_t seat)
{
    Bot bot = {.state.random = random_seeded(seed, 0xB0700U + seat),
               .habits = random_seeded(seed, 0xB0800U + seat)};
    bot.coin_ticks = pick_ticks(&bot, 0.1F, 0.8F);
    bot.collect_ticks = pick_ticks(&bot, 20, 40);
    return bot;
}

void bots_seat(Bots *bots, uint8_t count, uint64_t seed)
{
    bots->count = count;
    for (uint8_t seat = 0; seat < count; seat++) {
        bots->seats[seat] = bot_new(seed, seat);
    }
}

void bots_forget_game(Bots *bots)
{
    for (uint8_t seat = 0; seat < bots->count; seat++) {
        BotState *state = &bots->seats[seat].state;
        *state = (BotState){.random = state->random};
    }
}

static void pay(Bot *bot, uint8_t seat, const Purse *purse, SimBoard *board)
{
    if (purse->shots > 0) {
        /* Often it is too slow to go on, and its game ends. */
        bot->coin_ticks = pick_ticks(bot, 0.5F, 10);
    } else if (bot->coin_ticks > 0) {
        bot->coin_ticks--;
    } else if (purse->credits == 0 && !purse->free_play) {
        sim_board_act(board, (SimAction){.verb = SIM_PULSE, .group = seat, .ms = SIM_COIN_MS});
        bot->coin_ticks = TICKS_PER_SECOND;
    }
}

static void bot_act(Bot *bot, uint8_t seat, const GameType *type, const void *game,
                    const Purse *purse, SimBoard *board)
{
    pay(bot, seat, purse, board);
    uint8_t held = type->bot(game, seat, &bot->state);
    if (purse->shots == 0 && purse_has_credit(purse)) {
        held |= BUTTON_FIRE;
    }
    if (--bot->collect_ticks == 0) {
        bot->collect_ticks = pick_ticks(bot, 20, 40);
        held |= BUTTON_COLLECT;
    }
    /* The board is told only of changes. */
    const uint8_t pressed = held & (uint8_t)~bot->held;
    const uint8_t released = bot->held & (uint8_t)~held;
    if (pressed) {
        sim_board_act(board, (SimAction){SIM_PRESS, seat, pressed, 1});
    }
    if (released) {
        sim_board_act(board, (SimAction){SIM_RELEASE, seat, released, 0});
    }
    bot->held = held;
}

void bots_act(Bots *bots, const GameType *type, const void *game, uint8_t seat_count,
              const TickInput *input, SimBoard *board)
{
    for (uint8_t seat = 0; seat < bots->count && seat < seat_count; seat++) {
        bot_act(&bots->seats[seat], seat, type, game, &input->seats[seat].purse, board);
    }
}
