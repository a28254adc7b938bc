#include "app/cabinet/bots.h"

static uint32_t pick_ticks(Bot *bot, float least_seconds, float most_seconds)
{
    return (uint32_t)(random_between(&bot->habits, least_seconds, most_seconds) * TICKS_PER_SECOND);
}

Bot bot_new(uint64_t seed, uint8_t seat)
{
    Bot bot = {.mind.random = random_seeded(seed, 0xB0700U + seat),
               .habits = random_seeded(seed, 0xB0800U + seat)};
    bot.coin_ticks = pick_ticks(&bot, 0.1F, 0.8F);
    bot.collect_ticks = pick_ticks(&bot, 20, 40);
    return bot;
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

void bot_act(Bot *bot, uint8_t seat, const GameType *type, const void *game, const Purse *purse,
             SimBoard *board)
{
    pay(bot, seat, purse, board);
    uint8_t held = type->bot(game, seat, &bot->mind);
    if (purse->shots == 0 && purse_has_credit(purse)) {
        held |= BUTTON_FIRE;
    }
    if (--bot->collect_ticks == 0) {
        bot->collect_ticks = pick_ticks(bot, 20, 40);
        held |= BUTTON_COLLECT;
    }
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
