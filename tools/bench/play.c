#include "tools/bench/play.h"

enum { SHOTS_IN_HAND = 500 };

bool play_begin(Play *play, const GameType *type, const GameSetup *setup, Error *error)
{
    *play = (Play){.type = type,
                   .game = type->create(setup, error),
                   .bot_count = setup->load > 0 ? 0 : setup->seat_count};
    for (uint8_t seat = 0; seat < play->bot_count; seat++) {
        play->minds[seat].random = random_seeded(setup->seed, seat);
        play->input.seats[seat].purse = (Purse){.playing = true, .shots = SHOTS_IN_HAND};
    }
    return play->game != NULL;
}

void play_end(Play *play)
{
    play->type->destroy(play->game);
}

void play_tick(Play *play)
{
    SeatInput *seats = play->input.seats;
    for (uint8_t seat = 0; seat < play->bot_count; seat++) {
        uint8_t held = play->type->bot(play->game, seat, &play->minds[seat]);
        seats[seat].pressed = held & (uint8_t)~seats[seat].held;
        seats[seat].held = held;
    }
    play->events.count = 0;
    play->type->tick(play->game, &play->input, &play->events);
    for (uint32_t i = 0; i < play->events.count; i++) {
        const GameEvent *event = &play->events.items[i];
        if (event->kind == GAME_SCORE) {
            seats[event->seat].purse.score += event->amount;
        }
    }
}
