#include "app/games/bubbles/bot.h"

#include "app/games/bubbles/solver.h"

/* Its last word of memory counts ticks. The solver has the first few. */
enum { WORD_TICKS = BOT_MEMORY_WORDS - 1, BOT_PRESS_TICKS = 24, BOT_HURRY_TICKS = 6 };

static const float BOT_MISS_RATE = 0.3F;

uint8_t bubbles_bot_buttons(const BubblesWorld *world, uint8_t seat, BotState *bot)
{
    const int lane = lanes_index_of_seat(&world->lanes, seat);
    const Match *match = lane == NO_LANE ? NULL : &world->matches[lane];
    if (match && match->phase == PHASE_PLAYING) {
        return solver_play(&match->round, bot, BOT_MISS_RATE);
    }
    if (match && match->phase == PHASE_FESTIVAL) {
        if (world->festival.phase == FESTIVAL_PLAYING) {
            return solver_play(&match->guest.round, bot, BOT_MISS_RATE);
        }
        solver_forget(bot);
        return 0;
    }
    const uint32_t ticks = ++bot->words[WORD_TICKS];
    if (match && match->phase == PHASE_OFFER && world->lanes.waiting > 0) {
        return ticks % BOT_HURRY_TICKS == 0 ? BUTTON_POWER : 0; /* it gives way */
    }
    /* Outside a round it only taps a button now and then. */
    if (ticks % BOT_PRESS_TICKS != 0) {
        return 0;
    }
    if (match && match->phase == PHASE_CHOOSING) {
        static const uint8_t CHOICES[] = {BUTTON_FIRE, BUTTON_FIRE, BUTTON_DOWN,
                                          BUTTON_UP,   BUTTON_LEFT, BUTTON_RIGHT};
        return CHOICES[random_below(&bot->random, sizeof CHOICES)];
    }
    if (match && match->phase == PHASE_INITIALS && random_chance(&bot->random, 0.6F)) {
        return random_chance(&bot->random, 0.7F) ? BUTTON_RIGHT : BUTTON_LEFT;
    }
    return match && match->phase == PHASE_READY ? 0 : BUTTON_FIRE;
}
