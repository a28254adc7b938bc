#include "tools/bench/bot_game.h"

#include "app/cabinet/sounds.h"

enum { SHOTS_IN_HAND = 500 };

bool bot_game_begin(BotGame *play, Resources *resources, uint32_t load, bool mixed, Error *error)
{
    const GameSetup setup = {.assets = resources->assets,
                             .fonts = resources->fonts,
                             .seed = 1,
                             .seat_count = resources->seat_count,
                             .load = load,
                             .words = resources->words};
    *play = (BotGame){.resources = resources,
                      .type = resources->type,
                      .game = resources->type->create(&setup, error),
                      .bot_count = load > 0 ? 0 : resources->seat_count};
    if (!play->game) {
        return false;
    }
    for (uint8_t seat = 0; seat < play->bot_count; seat++) {
        play->bots[seat].random = random_seeded(setup.seed, seat);
        play->input.seats[seat].purse = (Purse){.playing = true, .shots = SHOTS_IN_HAND};
    }
    play->audio =
        audio_start(&(AudioOptions){.mode = mixed ? AUDIO_NO_DEVICE : AUDIO_VIRTUAL}, NULL);
    play->slots = slots_new(resources->loader, play->audio, play->type, NULL);
    slots_change_game(&play->slots, play->game);
    return bot_game_await_groups(play, error);
}

void bot_game_end(BotGame *play)
{
    audio_stop(play->audio, NULL);
    if (play->game) {
        play->type->destroy(play->game);
    }
    slots_close(&play->slots);
    *play = (BotGame){0};
}

void bot_game_tick(BotGame *play)
{
    for (LoadedGroup group; loader_take(play->resources->loader, &group);) {
        slots_take(&play->slots, &group, clock_now());
    }
    SeatInput *seats = play->input.seats;
    for (uint8_t seat = 0; seat < play->bot_count; seat++) {
        uint8_t held = play->type->bot(play->game, seat, &play->bots[seat]);
        seats[seat].pressed = held & (uint8_t)~seats[seat].held;
        seats[seat].held = held;
    }
    play->input.loaded = play->slots.loaded;
    play->events.count = 0;
    play->type->tick(play->game, &play->input, &play->events);
    play->ticks++;
    for (uint32_t i = 0; i < play->events.count; i++) {
        const GameEvent *event = &play->events.items[i];
        /* There is no till, so this keeps the scores that the panels draw. */
        if (event->kind == GAME_SCORE) {
            seats[event->seat].purse.score += event->amount;
        }
    }
    sounds_play_events(play->audio, &play->events);
    slots_update(&play->slots, clock_now());
}

bool bot_game_await_groups(BotGame *play, Error *error)
{
    /* A group that is wanted may have to wait for the room of a group that is fading. */
    for (slots_update(&play->slots, clock_now()); !slots_are_full(&play->slots);
         slots_update(&play->slots, clock_now())) {
        LoadedGroup group;
        if (loader_take(play->resources->loader, &group)) {
            slots_take(&play->slots, &group, clock_now());
        } else {
            clock_sleep_until(clock_now() + MILLISECONDS(1));
        }
        if (slots_problem(&play->slots)) {
            return error_set(error, "%s", slots_problem(&play->slots)->text);
        }
    }
    return true;
}

bool bot_game_skip(BotGame *play, uint32_t ticks, Error *error)
{
    bool ok = true;
    for (; ok && ticks > 0; ticks--) {
        bot_game_tick(play);
        ok = slots_are_full(&play->slots) || bot_game_await_groups(play, error);
    }
    return ok;
}
