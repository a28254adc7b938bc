#include "app/preview/live_game.h"

#include <string.h>

#include "common/base/text.h"

enum { CREDITS = 9, POINTS_PER_TICKET = 100 };

static Assets *share_group(const LiveGame *live, const char *name)
{
    const Assets *group = live->open(live->context, name);
    /* Sharing changes only the count of owners. */
    return group ? assets_share((Assets *)group) : NULL;
}

static void serve_slots(LiveGame *live)
{
    const GameType *type = live->setup.type;
    for (uint8_t slot = 0; type->wanted_group && slot < GAME_SLOTS; slot++) {
        const char *wanted = type->wanted_group(live->game, slot);
        if (strcmp(wanted ? wanted : "", live->slot_names[slot]) == 0) {
            continue;
        }
        Assets *group = wanted ? share_group(live, wanted) : NULL;
        type->hand_over(live->game, slot, group);
        assets_free(live->slots[slot]);
        live->slots[slot] = group;
        text_copy(live->slot_names[slot], GAME_START_SIZE, wanted ? wanted : "");
        live->input.loaded &= (uint8_t) ~(1U << slot);
        live->input.loaded |= (uint8_t)(group ? 1U << slot : 0);
    }
}

bool live_game_start(LiveGame *live, const LiveSetup *setup, GroupOpener open, void *context,
                     const Theme *theme, Error *error)
{
    /* A copy, since it may be the game's own. */
    const LiveSetup wanted = *setup;
    live_game_stop(live);
    live->setup = wanted;
    live->open = open;
    live->context = context;
    live->group = share_group(live, wanted.type->name);
    if (!live->group) {
        return error_set(error, "the pack has no group '%s'", wanted.type->name);
    }
    GameSetup game_setup = {live->group, .seed = 1, .seat_count = wanted.seat_count,
                            .start = wanted.start[0] ? wanted.start : NULL};
    theme_fill_setup(theme, &game_setup);
    live->game = wanted.type->create(&game_setup, error);
    if (!live->game) {
        return false;
    }
    live->input.points_per_ticket = POINTS_PER_TICKET;
    for (uint8_t seat = 0; seat < wanted.bot_count; seat++) {
        live->bots[seat].random = random_seeded(seat, 0);
    }
    serve_slots(live);
    return true;
}

void live_game_stop(LiveGame *live)
{
    if (live->game) {
        live->setup.type->destroy(live->game);
    }
    assets_free(live->group);
    for (size_t slot = 0; slot < GAME_SLOTS; slot++) {
        assets_free(live->slots[slot]);
    }
    memset(live, 0, sizeof *live);
}

bool live_game_is_outdated(const LiveGame *live)
{
    if (!live->open) {
        return false;
    }
    bool outdated = live->open(live->context, live->setup.type->name) != live->group;
    for (size_t slot = 0; slot < GAME_SLOTS; slot++) {
        outdated |= live->slots[slot] &&
                    live->open(live->context, live->slot_names[slot]) != live->slots[slot];
    }
    return outdated;
}

static void obey(LiveGame *live, const GameEvent *event, Audio *audio)
{
    Purse *purse = &live->input.seats[event->seat].purse;
    if (event->kind == GAME_BUY && purse->credits > 0) {
        purse->shots += live->setup.type->shots_per_credit(live->game);
        purse->playing = true;
    } else if (event->kind == GAME_SPEND) {
        purse->shots -= event->amount;
    } else if (event->kind == GAME_SCORE && purse->playing) {
        purse->score += event->amount;
        purse->tickets_won = purse->score / POINTS_PER_TICKET;
    } else if (event->kind == GAME_OVER) {
        *purse = (Purse){0};
    } else if (event->kind == GAME_MUSIC) {
        live->music = event->cue;
    } else if (event->kind == GAME_SOUND && audio) {
        audio_play(audio, &event->cue);
    }
}

void live_game_tick(LiveGame *live, Audio *audio)
{
    const GameType *type = live->setup.type;
    for (uint8_t seat = 0; seat < live->setup.seat_count; seat++) {
        SeatInput *input = &live->input.seats[seat];
        const bool is_bot = seat < live->setup.bot_count;
        const uint8_t held = is_bot ? type->bot(live->game, seat, &live->bots[seat]) : 0;
        input->pressed = held & (uint8_t)~input->held;
        input->held = held;
        input->purse.credits = is_bot ? CREDITS : 0;
        input->purse.coins_to_credit = 1;
    }
    live->events.count = 0;
    type->tick(live->game, &live->input, &live->events);
    for (uint32_t i = 0; i < live->events.count; i++) {
        obey(live, &live->events.items[i], audio);
    }
    if (!live->is_held) {
        serve_slots(live);
    }
    live->age++;
}
