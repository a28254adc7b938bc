#include "tools/soak/venue.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "app/frontend/screens.h"
#include "app/games/games.h"
#include "common/base/cli.h"
#include "common/base/memory.h"
#include "common/gfx/font_load.h"

enum {
    DRAW_ITEM_LIMIT = 1 << 17,
    DRAW_EVERY_TICKS = 2 * TICKS_PER_SECOND + 1,
    /* A game that its bot has left may have minutes to run, and then a long strip to pay. */
    PATIENCE_TICKS = 30 * 60 * TICKS_PER_SECOND,
    FIRST_WALL_SECONDS = 1798761600, /* 2027-01-01 */
};

/* The host has this long to ask before a jump, and the board to answer at its end. So the link
 * lives through it. */
static const Micros JUMP_EDGE = MILLISECONDS(200);

/* The books' clock takes no argument. */
static const SoakFigures *clocked;

static int64_t wall_seconds(void)
{
    return FIRST_WALL_SECONDS + clocked->now / SECONDS(1);
}

void venue_fail(const Venue *venue, const char *format, ...)
{
    Error *problem = &venue->chronicle->problem;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problem->text, sizeof problem->text, format, arguments);
    va_end(arguments);
    _exit(EXIT_BAD_INPUT);
}

static void require(const Venue *venue, bool ok, const Error *error)
{
    if (!ok) {
        venue_fail(venue, "%s", error->text);
    }
}

static bool has_booted(const Venue *venue)
{
    return venue->cabinet.phase.booted;
}

Venue *venue_open(const SoakPlan *plan, Chronicle *chronicle)
{
    Venue *venue = memory_new(1, sizeof *venue);
    Cabinet *cabinet = &venue->cabinet;
    clocked = &chronicle->figures;
    venue->plan = plan;
    venue->chronicle = chronicle;
    venue->born_at = chronicle->figures.now;
    venue->options = (Options){.io = {"sim"},
                               .crypto = {"sim"},
                               .usb_folder = file_path("%s/stick", plan->data_dir),
                               .data_dir = file_path("%s", plan->data_dir),
                               .headless = true,
                               .seed = random_u32(&chronicle->random),
                               .tick_limit = -1,
                               .wall_clock = wall_seconds};
    Error error;
    Audio *audio = audio_start(&(AudioOptions){AUDIO_VIRTUAL, NULL}, &error);
    require(venue,
            audio && (venue->fonts = fonts_load(&error)) &&
                cabinet_open(cabinet, &venue->options, venue->born_at, &error),
            &error);
    venue->list = draw_list_new(DRAW_ITEM_LIMIT);
    decor_init(&venue->decor, venue->fonts);
    venue->decor.words = cabinet->words;
    cabinet_begin(cabinet, venue->fonts, audio, venue->born_at);
    venue_await(venue, has_booted, "the boot");
    return venue;
}

static Micros pass_tick(Venue *venue)
{
    venue->ticks++;
    return venue->chronicle->figures.now +=
           ticks_to_time(venue->ticks) - ticks_to_time(venue->ticks - 1);
}

void venue_close(Venue *venue)
{
    Error error;
    require(venue, audio_stop(venue->cabinet.audio, &error), &error);
    while (cabinet_wind_down(&venue->cabinet, pass_tick(venue))) {
    }
    require(venue, cabinet_close(&venue->cabinet, &error), &error);
    decor_free(&venue->decor);
    draw_list_free(venue->list);
    fonts_free(venue->fonts);
    free(venue);
}

static void note_time(Venue *venue)
{
    Chronicle *chronicle = venue->chronicle;
    SoakFigures *figures = &chronicle->figures;
    const GameView *played = &venue->cabinet.view.game;
    const int64_t hour = figures->now / SECONDS(3600) + 1;
    figures->busy_hours += hour != chronicle->last_busy_hour;
    chronicle->last_busy_hour = hour;
    if (figures->now - venue->born_at > figures->longest_life) {
        figures->longest_life = figures->now - venue->born_at;
    }
    if (played->is_played && !played->input->paused) {
        chronicle->round_ticks++;
        for (size_t game = 0; game < games_count(); game++) {
            figures->played_ticks[game] += games_at(game) == played->type;
        }
    }
}

void venue_run(Venue *venue, int64_t ticks)
{
    Cabinet *cabinet = &venue->cabinet;
    for (; ticks > 0; ticks--) {
        const uint32_t begun = cabinet->alarms.begun;
        Error error;
        require(venue, cabinet_tick(cabinet, pass_tick(venue), &error), &error);
        venue->chronicle->figures.faults += cabinet->alarms.begun - begun;
        note_time(venue);
        if (venue->ticks % DRAW_EVERY_TICKS == 0) {
            draw_list_clear(venue->list);
            screens_draw(&venue->decor, cabinet_view(cabinet), NULL, venue->list);
            if (draw_list_dropped(venue->list) > 0) {
                venue_fail(venue, "a frame had no room for all its draws");
            }
        }
    }
}

void venue_await(Venue *venue, VenueTest test, const char *what)
{
    for (int64_t ticks = 0; !test(venue); ticks++) {
        if (ticks == PATIENCE_TICKS) {
            venue_fail(venue, "waited in vain for %s", what);
        }
        venue_run(venue, 1);
    }
}

void venue_jump(Venue *venue, Micros then)
{
    SoakFigures *figures = &venue->chronicle->figures;
    if (then - figures->now > 2 * JUMP_EDGE) {
        devices_step(&venue->cabinet.hardware.devices, figures->now + JUMP_EDGE);
        sim_board_skip_to(venue->cabinet.hardware.simulators.io_board, then - JUMP_EDGE);
        figures->now = then;
    }
}

void venue_act(Venue *venue, SimAction action)
{
    if (!sim_board_act(venue->cabinet.hardware.simulators.io_board, action)) {
        venue_fail(venue, "the simulated panel takes no more");
    }
}

void venue_seat_bots(Venue *venue, uint8_t count)
{
    for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
        venue_act(venue, (SimAction){SIM_RELEASE, seat, BUTTON_ALL, 0});
    }
    bots_seat(&venue->cabinet.bots, count, venue_pick(venue, UINT32_MAX));
}

bool venue_is_settled(const Venue *venue)
{
    const Cabinet *cabinet = &venue->cabinet;
    const Ledger *ledger = cabinet->view.ledger;
    bool settled = cabinet->view.at_rest && cabinet->money.ready &&
                   !money_flow_is_behind(&cabinet->money) &&
                   sim_board_is_settled(cabinet->hardware.simulators.io_board);
    for (size_t seat = 0; settled && seat < SEAT_LIMIT; seat++) {
        settled = account_tickets_owed(&ledger->accounts[seat]) == 0;
    }
    for (Fault fault = 0; settled && fault < FAULT_COUNT; fault++) {
        settled = cabinet->alarms.places[fault] == 0;
    }
    return settled;
}
