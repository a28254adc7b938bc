#include "tests/app/games/parlour.h"

#include <stdio.h>

#include "assets_packer/format/pack_file.h"
#include "common/gfx/font_load.h"

typedef struct Stock {
    GameSetup setup;
    Assets *assets;
    Fonts *fonts;
    Translations *words;
} Stock;

/* Loading is slow, so each group is kept for all the tests of a program. */
static struct {
    char name[64];
    Assets *assets;
} groups[16];

static const Assets *group_named(const char *name)
{
    size_t i = 0;
    while (groups[i].assets && strcmp(groups[i].name, name) != 0) {
        assert_true(++i < COUNT_OF(groups));
    }
    if (!groups[i].assets) {
        Error error;
        snprintf(groups[i].name, sizeof groups[i].name, "%s", name);
        groups[i].assets = pack_load_group(file_shipped(DEMO_PACK).text,
                                           file_shipped(DEMO_KEYS).text, name, &error);
        assert_done(groups[i].assets, error);
    }
    return groups[i].assets;
}

static void serve_slots(Parlour *parlour)
{
    for (uint8_t slot = 0; parlour->type->wanted_group && slot < GAME_SLOTS; slot++) {
        const char *wanted = parlour->type->wanted_group(parlour->game, slot);
        if (wanted != parlour->held[slot] && !(wanted && parlour->loader_stalled)) {
            const uint8_t bit = (uint8_t)(1U << slot);
            parlour->held[slot] = wanted;
            parlour->input.loaded =
                wanted ? parlour->input.loaded | bit : parlour->input.loaded & (uint8_t)~bit;
            parlour->type->hand_over(parlour->game, slot,
                                     wanted && parlour->real_groups ? group_named(wanted) : NULL);
        }
    }
}

void parlour_load_groups(Parlour *parlour)
{
    parlour->real_groups = true;
    memset(parlour->held, 0, sizeof parlour->held);
    serve_slots(parlour);
}

int parlour_load(void **state, const GameType *type)
{
    Error error;
    Stock *stock = memory_new(1, sizeof *stock);
    *state = stock;
    stock->assets = pack_load_group(file_shipped(DEMO_PACK).text, file_shipped(DEMO_KEYS).text,
                                    type->name, &error);
    assert_done(stock->assets, error);
    stock->fonts = fonts_load(&error);
    assert_done(stock->fonts, error);
    stock->words = words_load(&error);
    assert_done(stock->words, error);
    stock->setup = (GameSetup){.assets = stock->assets,
                               .fonts = stock->fonts,
                               .seed = 1,
                               .seat_count = 6,
                               .words = stock->words};
    return 0;
}

int parlour_unload(void **state)
{
    Stock *stock = *state;
    for (size_t i = 0; i < COUNT_OF(groups); i++) {
        assets_free(groups[i].assets);
    }
    words_free(stock->words);
    fonts_free(stock->fonts);
    assets_free(stock->assets);
    free(stock);
    return 0;
}

Parlour parlour_open(const GameType *type, const GameSetup *setup)
{
    Error error;
    Parlour parlour = {.type = type, .game = type->create(setup, &error)};
    assert_done(parlour.game, error);
    return parlour;
}

void parlour_close(Parlour *parlour)
{
    parlour->type->destroy(parlour->game);
}

void parlour_seat_bots(Parlour *parlour, uint8_t count)
{
    parlour->bot_count = count;
    for (uint8_t seat = 0; seat < count; seat++) {
        parlour->minds[seat].random = random_seeded(seat, 0);
        parlour->input.seats[seat].purse.credits = 99;
    }
}

static void obey(const GameEvent *event, Purse *purse, Tally *tally)
{
    switch (event->kind) {
    case GAME_BUY:
        if (tally->buy_timer == 0 && (purse->credits > 0 || purse->free_play)) {
            tally->buy_timer = BOOKS_DELAY;
        }
        break;
    case GAME_SPEND:
        assert_in_range(event->amount, 1, purse->shots);
        purse->shots -= event->amount;
        tally->spent += event->amount;
        tally->firings++;
        break;
    case GAME_SCORE:
        assert_true(purse->playing);
        purse->score += event->amount;
        purse->tickets_won = purse->score / POINTS_PER_TICKET;
        tally->won += event->amount;
        break;
    case GAME_OVER:
        assert_true(purse->playing && tally->buy_timer == 0);
        tally->over_timer = tally->over_timer > 0 ? tally->over_timer : BOOKS_DELAY;
        break;
    default:
        break;
    }
}

static void settle(const Parlour *parlour, Purse *purse, Tally *tally)
{
    if (tally->over_timer > 0 && --tally->over_timer == 0) {
        *purse = (Purse){.free_play = purse->free_play,
                         .credits = purse->credits,
                         .tickets_owed = purse->tickets_owed + purse->tickets_won};
        tally->games_over++;
    }
    if (tally->buy_timer > 0 && --tally->buy_timer == 0) {
        purse->credits -= !purse->free_play;
        purse->shots += parlour->type->shots_per_credit(parlour->game);
        purse->playing = true;
        tally->purchases++;
    }
}

static void run_tick(Parlour *parlour)
{
    SeatInput *seats = parlour->input.seats;
    for (uint8_t seat = 0; seat < (uint8_t)SEAT_LIMIT; seat++) {
        if (seat < parlour->bot_count) {
            seats[seat].held = parlour->type->bot(parlour->game, seat, &parlour->minds[seat]);
        }
        seats[seat].pressed = seats[seat].held & (uint8_t)~parlour->was_held[seat];
        parlour->was_held[seat] = seats[seat].held;
    }
    serve_slots(parlour);
    parlour->events.count = 0;
    parlour->type->tick(parlour->game, &parlour->input, &parlour->events);
    for (uint32_t i = 0; i < parlour->events.count; i++) {
        const GameEvent *event = &parlour->events.items[i];
        obey(event, &seats[event->seat].purse, &parlour->tallies[event->seat]);
    }
    for (uint8_t seat = 0; seat < (uint8_t)SEAT_LIMIT; seat++) {
        settle(parlour, &seats[seat].purse, &parlour->tallies[seat]);
    }
}

void parlour_run(Parlour *parlour, uint32_t ticks)
{
    for (uint32_t tick = 0; tick < ticks; tick++) {
        run_tick(parlour);
    }
}

void parlour_tap(Parlour *parlour, uint8_t seat, uint8_t buttons)
{
    parlour->input.seats[seat].held = buttons;
    run_tick(parlour);
    parlour->input.seats[seat].held = 0;
    run_tick(parlour);
}

uint64_t parlour_hash(const Parlour *parlour)
{
    Hash hash = {0};
    parlour->type->hash(parlour->game, &hash);
    return hash.value;
}
