#include "app/cabinet/boot.h"

#include <string.h>

#include "app/cabinet/reload.h"
#include "app/games/games.h"
#include "common/base/log.h"

static const Micros NEVER = INT64_MAX;

/* The game that was on when the cabinet stopped, if players may choose or have games to finish. */
static const GameType *first_game(const Cabinet *cabinet, const Ledger *ledger)
{
    const GameType *named = plan_named_game(cabinet->options, &ledger->settings);
    const GameType *last = games_find(ledger->game, NULL);
    bool interrupted = false;
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        interrupted = interrupted || ledger->accounts[seat].playing;
    }
    if (last && (!named || (interrupted && last->resumable && !cabinet->ask_failed &&
                            !plan_is_fixed(cabinet->options)))) {
        return !named && cabinet->ask_failed ? games_first() : last;
    }
    return named ? named : games_first();
}

static void ask_for_game(Cabinet *cabinet, Micros now)
{
    Session *session = &cabinet->session;
    if (now < cabinet->ask_at) {
        return;
    }
    if (cabinet->rig.books && !cabinet->options->game && !cabinet->content) {
        const BooksView *view = books_view(cabinet->rig.books);
        if (!view->open) {
            return;
        }
        session->type = first_game(cabinet, &view->ledger);
    }
    if (!cabinet->content) {
        reload_open(cabinet);
    }
    if (loader_request(cabinet->rig.loader, session->type->name)) {
        cabinet->ask_at = NEVER;
    }
}

void boot_open(Cabinet *cabinet)
{
    loader_request(cabinet->rig.loader, CABINET_GROUP);
    ask_for_game(cabinet, 0);
}

static void watch_crypto(Cabinet *cabinet, Micros now)
{
    const LoaderStatus *status = loader_status(cabinet->rig.loader);
    const LoaderState state = status->state;
    const char *message = status->message.text;
    Alarms *alarms = &cabinet->alarms;
    if (state != LOADER_SEARCHING) {
        cabinet->crypto_grace_until = now;
    }
    alarms_set(alarms, FAULT_CRYPTO_MISSING, NO_SEAT,
               state == LOADER_SEARCHING && now >= cabinet->crypto_grace_until, message);
    alarms_set(alarms, FAULT_CRYPTO_PROTOCOL, NO_SEAT, state == LOADER_MISMATCHED, message);
    alarms_set(alarms, FAULT_CRYPTO_REFUSED, NO_SEAT, state == LOADER_REFUSED, message);
    alarms_set(alarms, FAULT_PACK, NO_SEAT,
               state == LOADER_BAD_PACK || cabinet->pack_problem.text[0],
               state == LOADER_BAD_PACK ? message : cabinet->pack_problem.text);
}

static void blame_pack(Cabinet *cabinet, const Error *cause)
{
    const char *pack = cabinet->options->pack;
    error_write(&cabinet->pack_problem, "%s: %s", pack ? pack : "the crypto board's pack",
                cause->text);
}

/* Someone may yet put a better pack on the board. */
static void reject_pack(Cabinet *cabinet, const Error *cause, Micros now)
{
    blame_pack(cabinet, cause);
    loader_discard(cabinet->rig.loader, cabinet->game_group.assets);
    cabinet->game_group.assets = NULL;
    cabinet->ask_at = now + SLOTS_ASK_AGAIN_AFTER;
    cabinet->ask_failed = true;
}

void boot_take(Cabinet *cabinet, const LoadedGroup *group, Micros now)
{
    if (strcmp(group->name.text, CABINET_GROUP) == 0) {
        cabinet->own_group_taken = true;
        cabinet->own_assets = group->assets;
    } else if (group->assets) {
        cabinet->game_group = *group;
    } else {
        reject_pack(cabinet, &group->error, now);
    }
}

static void begin_game(Cabinet *cabinet, Micros now)
{
    Session *session = &cabinet->session;
    const LoadedGroup *group = &cabinet->game_group;
    const BooksView *view = cabinet->rig.books ? books_view(cabinet->rig.books) : NULL;
    if (!group->assets || (view && !view->open) || !reload_is_ready(cabinet)) {
        return;
    }
    if (!session->replay_path) {
        const Plan plan = plan_for(session->type, cabinet->options,
                                   view ? &view->ledger.settings : &cabinet->settings);
        session->head.seat_count = plan.seat_count;
        session->head.difficulty = plan.difficulty;
    }
    if (view) {
        session->head.memory = cabinet_recall(cabinet, session->type);
    }
    Error cause;
    const Digest content = reload_digest(cabinet);
    if (!session_begin(session, reload_game_assets(cabinet), content, &cause)) {
        reject_pack(cabinet, &cause, now);
        return;
    }
    if (session->replay_path && memcmp(&session->head.content, &content, sizeof(Digest)) != 0) {
        log_warning("%s was recorded with another pack, or other loose files",
                    session->replay_path);
    }
    if (cabinet->options->bots > session->head.seat_count) {
        log_warning("there are only %u seats for the bots", session->head.seat_count);
    }
    cabinet->slots = slots_new(cabinet->rig.loader, cabinet->audio, session->type, session->game);
    cabinet->slots.content = cabinet->content;
}

/* No coin is taken and no tick is played until the game has its first groups. */
static void stock_game(Cabinet *cabinet, Micros now)
{
    const Session *session = &cabinet->session;
    slots_update(&cabinet->slots, now);
    const Error *problem = slots_problem(&cabinet->slots);
    cabinet->pack_problem.text[0] = '\0';
    if (problem) {
        blame_pack(cabinet, problem);
    }
    cabinet->stocked = slots_are_full(&cabinet->slots);
    if (!cabinet->stocked) {
        return;
    }
    loader_step_back(cabinet->rig.loader);
    if (cabinet->rig.books) {
        till_choose_game(&cabinet->till, till_choice_of(session->type, session->head.seat_count),
                         session->type->shots_per_credit(session->game));
        cabinet->heard = books_view(cabinet->rig.books)->ledger;
    }
}

void boot_update(Cabinet *cabinet, Micros now)
{
    if (!cabinet->session.game) {
        ask_for_game(cabinet, now);
        begin_game(cabinet, now);
    }
    if (cabinet->session.game && !cabinet->stocked) {
        stock_game(cabinet, now);
    }
    watch_crypto(cabinet, now);
}

/* The boot ends with the game or with a fault. In the second case, "ready" is logged later. */
void boot_watch(Cabinet *cabinet, Micros now)
{
    const Session *session = &cabinet->session;
    const bool halted = alarms_halting(&cabinet->alarms) != FAULT_COUNT;
    cabinet->booted =
        !halted && cabinet->stocked && (!cabinet->rig.books || till_is_ready(&cabinet->till));
    if (cabinet->booted) {
        log_info("ready: %s for %u", session->type->name, session->head.seat_count);
    }
    if (!cabinet->started) {
        /* While the pack is still coming, another fault does not end the boot. */
        cabinet->started = cabinet->booted ||
                           (halted && loader_status(cabinet->rig.loader)->state != LOADER_LOADING);
        cabinet->started_at = now;
    }
}

float cabinet_boot_progress(Cabinet *cabinet)
{
    const float game_share = 0.85F;
    if (cabinet->game_group.assets) {
        return mix(game_share, 1, slots_progress(&cabinet->slots));
    }
    return cabinet->own_group_taken ? game_share * loader_status(cabinet->rig.loader)->progress : 0;
}
