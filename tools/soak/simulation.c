#include "tools/soak/simulation.h"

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
    ATTEND_EVERY_TICKS = 30 * TICKS_PER_SECOND,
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

void simulation_fail(const Simulation *simulation, const char *format, ...)
{
    Error *problem = &simulation->state->problem;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problem->text, sizeof problem->text, format, arguments);
    va_end(arguments);
    _exit(EXIT_BAD_INPUT);
}

static void require(const Simulation *simulation, bool ok, const Error *error)
{
    if (!ok) {
        simulation_fail(simulation, "%s", error->text);
    }
}

static bool has_booted(const Simulation *simulation)
{
    return simulation->cabinet.phase.booted;
}

Simulation *simulation_open(const SoakPlan *plan, SoakState *state)
{
    Simulation *simulation = memory_new(1, sizeof *simulation);
    Cabinet *cabinet = &simulation->cabinet;
    clocked = &state->figures;
    simulation->plan = plan;
    simulation->state = state;
    simulation->born_at = state->figures.now;
    simulation->options = (Options){.io = {"sim"},
                                    .crypto = {"sim"},
                                    .usb_folder = file_path("%s/stick", plan->data_dir),
                                    .data_dir = file_path("%s", plan->data_dir),
                                    .headless = true,
                                    .venue = {"lo"},
                                    .seed = random_u32(&state->random),
                                    .tick_limit = -1,
                                    .wall_clock = wall_seconds};
    Error error;
    Audio *audio = audio_start(&(AudioOptions){AUDIO_VIRTUAL, NULL}, &error);
    require(simulation,
            audio && (simulation->fonts = fonts_load(&error)) &&
                cabinet_open(cabinet, &simulation->options, simulation->born_at, &error),
            &error);
    simulation->list = draw_list_new(DRAW_ITEM_LIMIT);
    decor_init(&simulation->decor, simulation->fonts);
    simulation->decor.words = cabinet->words;
    cabinet_begin(cabinet, simulation->fonts, audio, simulation->born_at);
    simulation_await(simulation, has_booted, "the boot");
    return simulation;
}

static Micros pass_tick(Simulation *simulation)
{
    simulation->ticks++;
    return simulation->state->figures.now +=
           ticks_to_time(simulation->ticks) - ticks_to_time(simulation->ticks - 1);
}

void simulation_close(Simulation *simulation)
{
    Error error;
    require(simulation, audio_stop(simulation->cabinet.audio, &error), &error);
    while (cabinet_wind_down(&simulation->cabinet, pass_tick(simulation))) {
    }
    require(simulation, cabinet_close(&simulation->cabinet, &error), &error);
    decor_free(&simulation->decor);
    draw_list_free(simulation->list);
    fonts_free(simulation->fonts);
    free(simulation);
}

static void note_time(Simulation *simulation)
{
    SoakState *state = simulation->state;
    SoakFigures *figures = &state->figures;
    const GameView *played = &simulation->cabinet.view.game;
    const int64_t hour = figures->now / SECONDS(3600) + 1;
    figures->busy_hours += hour != state->last_busy_hour;
    state->last_busy_hour = hour;
    if (figures->now - simulation->born_at > figures->longest_life) {
        figures->longest_life = figures->now - simulation->born_at;
    }
    if (played->is_played && !played->input->paused) {
        state->round_ticks++;
        for (size_t game = 0; game < games_count(); game++) {
            figures->played_ticks[game] += games_at(game) == played->type;
        }
    }
}

/* With no attendant, a table that has had a big win would never come to rest. */
static void approve_held_wins(Simulation *simulation)
{
    Cabinet *cabinet = &simulation->cabinet;
    for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
        if (alarms_stand_at(&cabinet->alarms, FAULT_WIN_HELD, seat)) {
            commands_add(&cabinet->money.commands,
                         &(LedgerCommand){.kind = COMMAND_APPROVE_TICKETS, .seat = seat});
            simulation->state->figures.faults++;
        }
    }
}

void simulation_run(Simulation *simulation, int64_t ticks)
{
    Cabinet *cabinet = &simulation->cabinet;
    for (; ticks > 0; ticks--) {
        const uint32_t begun = cabinet->alarms.begun;
        Error error;
        require(simulation, cabinet_tick(cabinet, pass_tick(simulation), &error), &error);
        simulation->state->figures.faults += cabinet->alarms.begun - begun;
        note_time(simulation);
        if (simulation->ticks % ATTEND_EVERY_TICKS == 0) {
            approve_held_wins(simulation);
        }
        if (simulation->ticks % DRAW_EVERY_TICKS == 0) {
            draw_list_clear(simulation->list);
            screens_draw(&simulation->decor, cabinet_view(cabinet), NULL, NULL, simulation->list);
            if (draw_list_dropped(simulation->list) > 0) {
                simulation_fail(simulation, "a frame had no room for all its draws");
            }
        }
    }
}

void simulation_await(Simulation *simulation, SimulationTest test, const char *what)
{
    for (int64_t ticks = 0; !test(simulation); ticks++) {
        if (ticks == PATIENCE_TICKS) {
            simulation_fail(simulation, "waited in vain for %s", what);
        }
        simulation_run(simulation, 1);
    }
}

void simulation_jump(Simulation *simulation, Micros then)
{
    SoakFigures *figures = &simulation->state->figures;
    if (then - figures->now > 2 * JUMP_EDGE) {
        devices_step(&simulation->cabinet.hardware.devices, figures->now + JUMP_EDGE);
        sim_board_skip_to(simulation->cabinet.hardware.simulators.io_board, then - JUMP_EDGE);
        figures->now = then;
    }
}

void simulation_act(Simulation *simulation, SimAction action)
{
    if (!sim_board_act(simulation->cabinet.hardware.simulators.io_board, action)) {
        simulation_fail(simulation, "the simulated panel takes no more");
    }
}

void simulation_seat_bots(Simulation *simulation, uint8_t count)
{
    for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
        simulation_act(simulation, (SimAction){SIM_RELEASE, seat, BUTTON_ALL, 0});
    }
    bots_seat(&simulation->cabinet.bots, count, simulation_pick(simulation, UINT32_MAX));
}

bool simulation_is_settled(const Simulation *simulation)
{
    const Cabinet *cabinet = &simulation->cabinet;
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
