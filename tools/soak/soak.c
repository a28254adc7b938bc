#include "tools/soak/soak.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/games/games.h"
#include "common/base/cli.h"
#include "common/base/memory.h"
#include "common/gfx/font_load.h"
#include "tools/soak/audit.h"
#include "tools/soak/injection.h"
#include "tools/soak/operator.h"

enum {
    MINUTE_TICKS = 60 * TICKS_PER_SECOND,
    ROUND_MINUTES = 20,
    LEAST_ROUNDS = 12,
    LEAST_ROUND_TICKS = MINUTE_TICKS / 2,
    POWER_CUT_STATUS = 137,
};

static const Micros WRAP = MILLISECONDS(1LL << 32);
/* Play goes on undisturbed for this long on either side of it. */
static const Micros WRAP_MARGIN = SECONDS(10);

static const char *const SEATS[] = {"6", "2", "4", "6", "10"};

/* The rounds take the games in turn, from the second, and the players' choice among them. Memory is
 * read before the first of a turn, which must be a game that has no scenes to vary it. */
static const char *game_of_turn(size_t turn)
{
    const char *const *choices = setting_info(SETTING_GAME)->choices;
    return choices[(turn + 1) % (games_count() + 1)];
}

static Micros span_of(const SoakPlan *plan)
{
    return SECONDS(DAY_SECONDS) * plan->days;
}

/* Rounds are evenly spaced, and one starts just before the wrap. */
static Micros start_of_round(const Simulation *simulation)
{
    const SoakFigures *figures = &simulation->state->figures;
    const Micros gap = span_of(simulation->plan) / figures->round_count;
    return (WRAP - WRAP_MARGIN) % gap + gap * figures->round;
}

static bool is_first_life(const Simulation *simulation)
{
    return simulation->born_at == 0;
}

static bool has_changed_over(const Simulation *simulation)
{
    const Cabinet *cabinet = &simulation->cabinet;
    const GameType *named = game_plan_named(cabinet->options, &cabinet->view.ledger->settings);
    return (!named || cabinet->view.game.type == named) &&
           cabinet->view.game.seat_count == cabinet->view.ledger->settings.values[SETTING_SEATS] &&
           !cabinet->table.host.old_group && slots_are_empty(&cabinet->table.host.old_slots);
}

static void read_gauge(Simulation *simulation)
{
    SoakFigures *figures = &simulation->state->figures;
    const Gauge gauge = gauge_read(fonts_cache_size(simulation->fonts));
    if (figures->readings++ == 0) {
        figures->settled = gauge;
    }
    figures->highest = gauge_highest(figures->highest, gauge);
}

static void set_up_round(Simulation *simulation)
{
    const uint32_t round = simulation->state->figures.round;
    const size_t turn = round % (games_count() + 1);
    operator_open(simulation);
    operator_set(simulation, SETTING_GAME, game_of_turn(turn));
    operator_set(simulation, SETTING_SEATS,
                 SEATS[turn ? simulation_pick(simulation, COUNT_OF(SEATS)) : 0]);
    operator_set(simulation, SETTING_LANGUAGE, round % 3 ? "en" : "zh");
    (simulation_pick(simulation, 2) ? operator_run_test : operator_read_books)(simulation);
    operator_close(simulation);
    simulation_await(simulation, has_changed_over, "the change of game");
    simulation_await(simulation, simulation_is_settled, "the table to settle after a visit");
    simulation_run(simulation, TICKS_PER_SECOND);
    if (turn == 0 && round > 0 && is_first_life(simulation)) {
        read_gauge(simulation);
    }
    /* A board that loses power in the midst of a coin may lose it, so here it does at rest. */
    if (simulation_pick(simulation, 4) == 0) {
        simulation_act(simulation, (SimAction){.verb = SIM_POWER_LOSS});
        simulation_run(simulation, 2 * TICKS_PER_SECOND);
        simulation->state->figures.mishaps++;
    }
    simulation_jump(simulation, start_of_round(simulation));
}

static void seat_some_bots(Simulation *simulation)
{
    simulation_seat_bots(
        simulation,
        (uint8_t)(1 + simulation_pick(simulation, simulation->cabinet.view.game.seat_count)));
}

static void play_through_wrap(Simulation *simulation)
{
    SoakFigures *figures = &simulation->state->figures;
    const Cabinet *cabinet = &simulation->cabinet;
    simulation_run(simulation, (WRAP - figures->now) * TICKS_PER_SECOND / SECONDS(1) - 1);
    const int64_t faults = figures->faults;
    const uint32_t reconnects = cabinet->view.traffic.reconnects;
    const bool played = cabinet->view.game.is_played && figures->now < WRAP;
    simulation_run(simulation, WRAP_MARGIN * TICKS_PER_SECOND / SECONDS(1));
    figures->played_through_wrap = played && is_first_life(simulation) &&
                                   figures->faults == faults &&
                                   cabinet->view.traffic.reconnects == reconnects;
}

static void interrupt_for_visit(Simulation *simulation, Injection *injection)
{
    injection_mend_all(injection, simulation);
    simulation_seat_bots(simulation, 0);
    operator_open(simulation);
    operator_read_books(simulation);
    operator_close(simulation);
    seat_some_bots(simulation);
}

/* In the last sixth of the days, each round has a restart and then a power cut. */
static void stop_if_due(Simulation *simulation, int64_t restart_at, int64_t cut_at)
{
    SoakState *state = simulation->state;
    SoakFigures *figures = &state->figures;
    if (figures->now < WRAP + WRAP_MARGIN || figures->round < figures->round_count * 5 / 6) {
        return;
    }
    if (!state->restarted && state->round_ticks >= restart_at) {
        state->restarted = true;
        figures->restarts++;
        simulation_close(simulation);
        _exit(EXIT_DONE);
    }
    if (!state->power_was_cut && state->round_ticks >= cut_at) {
        state->power_was_cut = true;
        figures->power_cuts++;
        simulators_perform(&simulation->cabinet.hardware.simulators,
                           &(ScriptEvent){.kind = SCRIPT_POWER_CUT}, figures->now);
    }
}

/* Games go on for a while after their bots have left, which the later rounds need not play again.
 */
static uint32_t ticks_to_play(const Simulation *simulation)
{
    const SoakState *state = simulation->state;
    const SoakFigures *figures = &state->figures;
    int64_t left = (int64_t)simulation->plan->minutes * MINUTE_TICKS + state->round_ticks;
    for (size_t game = 0; game < games_count(); game++) {
        left -= figures->played_ticks[game];
    }
    const int64_t share = left / (figures->round_count - figures->round) + 1;
    return (uint32_t)(share > LEAST_ROUND_TICKS ? share : LEAST_ROUND_TICKS);
}

static void play_round(Simulation *simulation)
{
    SoakState *state = simulation->state;
    const uint32_t length = ticks_to_play(simulation);
    const int64_t restart_at = simulation_pick(simulation, length / 2);
    const int64_t cut_at = length / 2 + simulation_pick(simulation, length / 2);
    const int64_t visit_at = simulation->ticks + simulation_pick(simulation, 2 * length);
    const int64_t limit = simulation->ticks + 10 * (int64_t)length;
    Injection injection = {0};
    seat_some_bots(simulation);
    if (state->figures.now == WRAP - WRAP_MARGIN) {
        play_through_wrap(simulation);
    }
    for (; state->round_ticks < length; simulation_run(simulation, 1)) {
        if (simulation->ticks > limit) {
            simulation_fail(simulation, "the bots can hardly play");
        }
        if (simulation->ticks == visit_at) {
            interrupt_for_visit(simulation, &injection);
        }
        injection_tick(&injection, simulation);
        stop_if_due(simulation, restart_at, cut_at);
    }
    injection_mend_all(&injection, simulation);
    simulation_seat_bots(simulation, 0);
}

static void audit(Simulation *simulation)
{
    SoakFigures *figures = &simulation->state->figures;
    simulation_run(simulation, TICKS_PER_SECOND);
    simulation_await(simulation, simulation_is_settled, "the table to settle after play");
    simulation_run(simulation, 2 * BOOKS_LAG * TICKS_PER_SECOND / SECONDS(1));
    Ledger ledger;
    Error error;
    if (!audit_books(simulation->plan->data_dir,
                     &sim_board_panel(simulation->cabinet.hardware.simulators.io_board)->totals,
                     &simulation->state->known, &ledger, &error)) {
        simulation_fail(simulation, "%s", error.text);
    }
    figures->coins = figures->tickets = figures->unasked = figures->estimated = 0;
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        figures->coins += ledger.accounts[seat].tallies[TALLY_COINS];
        figures->tickets += ledger.accounts[seat].tallies[TALLY_TICKETS_PAID];
        figures->unasked += ledger.accounts[seat].tallies[TALLY_TICKETS_UNASKED];
        figures->estimated += ledger.accounts[seat].tallies[TALLY_TICKETS_ESTIMATED];
    }
    figures->disk = gauge_disk(simulation->plan->data_dir);
}

static _Noreturn void live(const SoakPlan *plan, SoakState *state)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    const int log = open(file_path("%s/" SOAK_LOG, plan->data_dir).text,
                         O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0644);
    dup2(log, STDERR_FILENO);
    close(log);
    SoakFigures *figures = &state->figures;
    Simulation *simulation = simulation_open(plan, state);
    /* A new process has a sound panel, but the board remembers which dispensers have stopped. */
    injection_visit_all(simulation);
    if (is_first_life(simulation)) {
        figures->first_disk = gauge_disk(plan->data_dir);
    }
    while (figures->round < figures->round_count) {
        if (!state->restarted) {
            set_up_round(simulation);
        }
        play_round(simulation);
        audit(simulation);
        figures->round++;
        state->round_ticks = 0;
        state->restarted = state->power_was_cut = false;
        if (plan->after_round) {
            plan->after_round(figures);
        }
    }
    simulation_jump(simulation, span_of(plan));
    audit(simulation);
    simulation_close(simulation);
    _exit(EXIT_DONE);
}

static bool await_life(pid_t life, const SoakState *state, Error *error)
{
    int status = 0;
    if (life < 0 || waitpid(life, &status, 0) < 0) {
        return error_set(error, "cannot start the cabinet's process: %s", strerror(errno));
    }
    if (WIFSIGNALED(status)) {
        return error_set(error, "the cabinet died: %s", strsignal(WTERMSIG(status)));
    }
    return WEXITSTATUS(status) == EXIT_DONE || WEXITSTATUS(status) == POWER_CUT_STATUS ||
           error_set(error, "%s",
                     state->problem.text[0] ? state->problem.text : "the cabinet gave up");
}

bool soak_run(const SoakPlan *plan, SoakFigures *figures, Error *error)
{
    if (file_exists(plan->data_dir)) {
        return error_set(error, "%s: exists; a soak needs a new data directory", plan->data_dir);
    }
    if (!file_make_folders(plan->data_dir, error)) {
        return false;
    }
    SoakState *state =
        mmap(NULL, sizeof *state, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (state == MAP_FAILED) {
        return error_set(error, "no memory for the soak: %s", strerror(errno));
    }
    const uint32_t rounds = plan->minutes / ROUND_MINUTES;
    state->figures.round_count = rounds > LEAST_ROUNDS ? rounds : LEAST_ROUNDS;
    state->random = random_seeded(plan->seed, 0x50AC);
    bool ok = true;
    while (ok && state->figures.round < state->figures.round_count) {
        const pid_t life = fork();
        if (life == 0) {
            live(plan, state);
        }
        ok = await_life(life, state, error) ||
             error_wrap(error, "%s/" SOAK_LOG ": round %u, on day %d", plan->data_dir,
                        state->figures.round + 1,
                        (int)(state->figures.now / SECONDS(DAY_SECONDS)) + 1);
    }
    *figures = state->figures;
    munmap(state, sizeof *state);
    return ok;
}
