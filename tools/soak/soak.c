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
#include "tools/soak/mishaps.h"
#include "tools/soak/visits.h"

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
static Micros start_of_round(const Venue *venue)
{
    const SoakFigures *figures = &venue->chronicle->figures;
    const Micros gap = span_of(venue->plan) / figures->round_count;
    return (WRAP - WRAP_MARGIN) % gap + gap * figures->round;
}

static bool is_first_life(const Venue *venue)
{
    return venue->born_at == 0;
}

static bool has_changed_over(const Venue *venue)
{
    const Cabinet *cabinet = &venue->cabinet;
    const GameType *named = game_plan_named(cabinet->options, &cabinet->view.ledger->settings);
    return (!named || cabinet->view.game.type == named) &&
           cabinet->view.game.seat_count == cabinet->view.ledger->settings.values[SETTING_SEATS] &&
           !cabinet->table.host.old_group && slots_are_empty(&cabinet->table.host.old_slots);
}

static void read_gauge(Venue *venue)
{
    SoakFigures *figures = &venue->chronicle->figures;
    const Gauge gauge = gauge_read(fonts_cache_size(venue->fonts));
    if (figures->readings++ == 0) {
        figures->settled = gauge;
    }
    figures->highest = gauge_highest(figures->highest, gauge);
}

static void set_up_round(Venue *venue)
{
    const uint32_t round = venue->chronicle->figures.round;
    const size_t turn = round % (games_count() + 1);
    visit_open(venue);
    visit_set(venue, SETTING_GAME, game_of_turn(turn));
    visit_set(venue, SETTING_SEATS, SEATS[turn ? venue_pick(venue, COUNT_OF(SEATS)) : 0]);
    visit_set(venue, SETTING_LANGUAGE, round % 3 ? "en" : "zh");
    (venue_pick(venue, 2) ? visit_do_test : visit_do_paperwork)(venue);
    visit_close(venue);
    venue_await(venue, has_changed_over, "the change of game");
    venue_await(venue, venue_is_settled, "the table to settle after a visit");
    venue_run(venue, TICKS_PER_SECOND);
    if (turn == 0 && round > 0 && is_first_life(venue)) {
        read_gauge(venue);
    }
    /* A board that loses power in the midst of a coin may lose it, so here it does at rest. */
    if (venue_pick(venue, 4) == 0) {
        venue_act(venue, (SimAction){.verb = SIM_POWER_LOSS});
        venue_run(venue, 2 * TICKS_PER_SECOND);
        venue->chronicle->figures.mishaps++;
    }
    venue_jump(venue, start_of_round(venue));
}

static void seat_some_bots(Venue *venue)
{
    venue_seat_bots(venue, (uint8_t)(1 + venue_pick(venue, venue->cabinet.view.game.seat_count)));
}

static void play_through_wrap(Venue *venue)
{
    SoakFigures *figures = &venue->chronicle->figures;
    const Cabinet *cabinet = &venue->cabinet;
    venue_run(venue, (WRAP - figures->now) * TICKS_PER_SECOND / SECONDS(1) - 1);
    const int64_t faults = figures->faults;
    const uint32_t reconnects = cabinet->view.traffic.reconnects;
    const bool played = cabinet->view.game.is_played && figures->now < WRAP;
    venue_run(venue, WRAP_MARGIN * TICKS_PER_SECOND / SECONDS(1));
    figures->played_through_wrap = played && is_first_life(venue) && figures->faults == faults &&
                                   cabinet->view.traffic.reconnects == reconnects;
}

static void interrupt_for_visit(Venue *venue, Mishaps *mishaps)
{
    mishaps_mend_all(mishaps, venue);
    venue_seat_bots(venue, 0);
    visit_open(venue);
    visit_do_paperwork(venue);
    visit_close(venue);
    seat_some_bots(venue);
}

/* In the last sixth of the days, each round has a restart and then a power cut. */
static void stop_if_due(Venue *venue, int64_t restart_at, int64_t cut_at)
{
    Chronicle *chronicle = venue->chronicle;
    SoakFigures *figures = &chronicle->figures;
    if (figures->now < WRAP + WRAP_MARGIN || figures->round < figures->round_count * 5 / 6) {
        return;
    }
    if (!chronicle->restarted && chronicle->round_ticks >= restart_at) {
        chronicle->restarted = true;
        figures->restarts++;
        venue_close(venue);
        _exit(EXIT_DONE);
    }
    if (!chronicle->power_was_cut && chronicle->round_ticks >= cut_at) {
        chronicle->power_was_cut = true;
        figures->power_cuts++;
        simulators_perform(&venue->cabinet.hardware.simulators,
                           &(ScriptEvent){.kind = SCRIPT_POWER_CUT}, figures->now);
    }
}

/* Games go on for a while after their bots have left, which the later rounds need not play again.
 */
static uint32_t ticks_to_play(const Venue *venue)
{
    const Chronicle *chronicle = venue->chronicle;
    const SoakFigures *figures = &chronicle->figures;
    int64_t left = (int64_t)venue->plan->minutes * MINUTE_TICKS + chronicle->round_ticks;
    for (size_t game = 0; game < games_count(); game++) {
        left -= figures->played_ticks[game];
    }
    const int64_t share = left / (figures->round_count - figures->round) + 1;
    return (uint32_t)(share > LEAST_ROUND_TICKS ? share : LEAST_ROUND_TICKS);
}

static void play_round(Venue *venue)
{
    Chronicle *chronicle = venue->chronicle;
    const uint32_t length = ticks_to_play(venue);
    const int64_t restart_at = venue_pick(venue, length / 2);
    const int64_t cut_at = length / 2 + venue_pick(venue, length / 2);
    const int64_t visit_at = venue->ticks + venue_pick(venue, 2 * length);
    const int64_t limit = venue->ticks + 10 * (int64_t)length;
    Mishaps mishaps = {0};
    seat_some_bots(venue);
    if (chronicle->figures.now == WRAP - WRAP_MARGIN) {
        play_through_wrap(venue);
    }
    for (; chronicle->round_ticks < length; venue_run(venue, 1)) {
        if (venue->ticks > limit) {
            venue_fail(venue, "the bots can hardly play");
        }
        if (venue->ticks == visit_at) {
            interrupt_for_visit(venue, &mishaps);
        }
        mishaps_tick(&mishaps, venue);
        stop_if_due(venue, restart_at, cut_at);
    }
    mishaps_mend_all(&mishaps, venue);
    venue_seat_bots(venue, 0);
}

static void audit(Venue *venue)
{
    SoakFigures *figures = &venue->chronicle->figures;
    venue_run(venue, TICKS_PER_SECOND);
    venue_await(venue, venue_is_settled, "the table to settle after play");
    venue_run(venue, 2 * BOOKS_LAG * TICKS_PER_SECOND / SECONDS(1));
    Ledger ledger;
    Error error;
    if (!audit_books(venue->plan->data_dir,
                     &sim_board_panel(venue->cabinet.hardware.simulators.io_board)->totals,
                     &venue->chronicle->of_tests, &ledger, &error)) {
        venue_fail(venue, "%s", error.text);
    }
    figures->coins = figures->tickets = 0;
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        figures->coins += ledger.accounts[seat].tallies[TALLY_COINS];
        figures->tickets += ledger.accounts[seat].tallies[TALLY_TICKETS_PAID];
    }
    figures->disk = gauge_disk(venue->plan->data_dir);
}

static _Noreturn void live(const SoakPlan *plan, Chronicle *chronicle)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    const int log = open(file_path("%s/" SOAK_LOG, plan->data_dir).text,
                         O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0644);
    dup2(log, STDERR_FILENO);
    close(log);
    SoakFigures *figures = &chronicle->figures;
    Venue *venue = venue_open(plan, chronicle);
    if (is_first_life(venue)) {
        figures->first_disk = gauge_disk(plan->data_dir);
    }
    while (figures->round < figures->round_count) {
        if (!chronicle->restarted) {
            set_up_round(venue);
        }
        play_round(venue);
        audit(venue);
        figures->round++;
        chronicle->round_ticks = 0;
        chronicle->restarted = chronicle->power_was_cut = false;
        if (plan->after_round) {
            plan->after_round(figures);
        }
    }
    venue_jump(venue, span_of(plan));
    audit(venue);
    venue_close(venue);
    _exit(EXIT_DONE);
}

static bool await_life(pid_t life, const Chronicle *chronicle, Error *error)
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
                     chronicle->problem.text[0] ? chronicle->problem.text : "the cabinet gave up");
}

bool soak_run(const SoakPlan *plan, SoakFigures *figures, Error *error)
{
    if (file_exists(plan->data_dir)) {
        return error_set(error, "%s: exists; a soak needs a new data directory", plan->data_dir);
    }
    if (!file_make_folders(plan->data_dir, error)) {
        return false;
    }
    Chronicle *chronicle =
        mmap(NULL, sizeof *chronicle, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (chronicle == MAP_FAILED) {
        return error_set(error, "no memory for the soak: %s", strerror(errno));
    }
    const uint32_t rounds = plan->minutes / ROUND_MINUTES;
    chronicle->figures.round_count = rounds > LEAST_ROUNDS ? rounds : LEAST_ROUNDS;
    chronicle->random = random_seeded(plan->seed, 0x50AC);
    bool ok = true;
    while (ok && chronicle->figures.round < chronicle->figures.round_count) {
        const pid_t life = fork();
        if (life == 0) {
            live(plan, chronicle);
        }
        ok = await_life(life, chronicle, error) ||
             error_wrap(error, "%s/" SOAK_LOG ": round %u, on day %d", plan->data_dir,
                        chronicle->figures.round + 1,
                        (int)(chronicle->figures.now / SECONDS(DAY_SECONDS)) + 1);
    }
    *figures = chronicle->figures;
    munmap(chronicle, sizeof *chronicle);
    return ok;
}
