#include "app/cabinet/cabinet.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "app/cabinet/games.h"
#include "app/cabinet/reload.h"
#include "app/games/table.h"
#include "common/base/log.h"
#include "common/base/text.h"

#define OWN_GROUP "cabinet"

enum {
    OWN_SOUND_PRIORITY = 255,
    WIND_DOWN_QUIET_TICKS = TICKS_PER_SECOND / 4,
    /* A coin that is not booked by then is on the board's counter, for the next start. */
    WIND_DOWN_TICK_LIMIT = 2 * TICKS_PER_SECOND,
};

static_assert((int)GAME_MEMORY_LIMIT <= (int)MEMORY_SIZE_LIMIT, "the books must hold a memory");

static const Micros NEVER = INT64_MAX;

static bool load_script(Cabinet *cabinet, const char *path, Error *error)
{
    Buffer content = {0};
    bool ok = file_read(path, TEXT_SIZE_LIMIT, &content, error) &&
              script_read(&cabinet->script, path, buffer_bytes(&content), error);
    buffer_free(&content);
    for (size_t i = 0; ok && i < cabinet->script.count; i++) {
        const ScriptEvent *event = &cabinet->script.events[i];
        ok = event->happening == HAPPEN_POWER_CUT ||
             (event->to_crypto ? options_simulate_crypto : options_simulate_io)(cabinet->options) ||
             error_set(error, "%s:%u: this needs the simulated %s board", path, event->line,
                       event->to_crypto ? "crypto" : "IO");
    }
    return ok;
}

static bool prepare_session(Session *session, const Options *options, Error *error)
{
    if (options->replay) {
        return session_load_replay(session, options->replay, error);
    }
    session->type = options->game ? options->game : games_first();
    session->head = (RecordingHead){
        .seed = options->seed, .seat_count = options->seat_count, .load = options->load};
    if (options->record) {
        session->recorder =
            recorder_open(options->record, !options_use_virtual_clock(options), error);
    }
    return !options->record || session->recorder;
}

bool cabinet_open(Cabinet *cabinet, const Options *options, const Fonts *fonts, Micros now,
                  Error *error)
{
    *cabinet = (Cabinet){.options = options, .fonts = fonts, .rig.lock = -1, .ask_again_at = NEVER};
    Rig *rig = &cabinet->rig;
    cabinet->words = words_load(error);
    if (!cabinet->words || (options->script && !load_script(cabinet, options->script, error)) ||
        !prepare_session(&cabinet->session, options, error) ||
        !rig_open(rig, options, now, error)) {
        return false;
    }
    cabinet->alarms.books = rig->books;
    for (uint8_t seat = 0; seat < options->bots; seat++) {
        cabinet->bots[seat] = bot_new(options->seed, seat);
    }
    reload_open(cabinet);
    loader_request(rig->loader, OWN_GROUP);
    loader_request(rig->loader, cabinet->session.type->name);
    return true;
}

void cabinet_begin(Cabinet *cabinet, Micros now)
{
    Rig *rig = &cabinet->rig;
    cabinet->crypto_grace_until = now + BOARD_GRACE;
    if (rig->books) {
        cabinet->till = till_new(rig->io, rig->books, &cabinet->alarms, rig->entropy, now);
        const Options *options = cabinet->options;
        const ClerkOptions clerk = {options->data_dir.text, options->usb_folder.text,
                                    options->usb_folder_given, rig->virtual_clock};
        cabinet->menu = menu_new(
            &(MenuParts){&cabinet->till, rig->loader, cabinet->audio, cabinet->words, clerk});
    }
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
    cabinet->ask_again_at = now + SLOTS_ASK_AGAIN_AFTER;
}

static void take_groups(Cabinet *cabinet, Micros now)
{
    Loader *loader = cabinet->rig.loader;
    if (now >= cabinet->ask_again_at && loader_request(loader, cabinet->session.type->name)) {
        cabinet->ask_again_at = NEVER;
    }
    for (LoadedGroup group; loader_take(loader, &group);) {
        if (cabinet->session.game) {
            if (!slots_take(&cabinet->slots, &group, now) && cabinet->stocked) {
                const FaultNote note = fault_note(FAULT_GROUP, NO_SEAT, "%s", group.error.text);
                alarms_notify(&cabinet->alarms, &note, false);
            }
        } else if (strcmp(group.name.text, OWN_GROUP) == 0) {
            cabinet->own_group_taken = true;
            cabinet->own_assets = group.assets;
        } else if (group.assets) {
            cabinet->game_group = group;
        } else {
            reject_pack(cabinet, &group.error, now);
        }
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
    if (session->head.seat_count == 0) {
        Settings settings = view ? view->ledger.settings : settings_initial();
        session->head.seat_count = (uint8_t)settings.values[SETTING_SEATS];
    }
    if (view) {
        session->head.memory = books_recall(cabinet->rig.books, session->type->name);
    }
    Error cause;
    const Digest content = reload_digest(cabinet);
    if (!session_begin(session, reload_game_assets(cabinet), content, cabinet->fonts, &cause)) {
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
        GameChoice choice = {.resumable = session->type->resumable,
                             .seat_count = session->head.seat_count};
        snprintf(choice.name, sizeof choice.name, "%s", session->type->name);
        till_choose_game(&cabinet->till, choice, session->type->shots_per_credit(session->game));
        cabinet->heard = books_view(cabinet->rig.books)->ledger;
    }
}

static bool check_curable(const Cabinet *cabinet, Error *error)
{
    const Alarms *alarms = &cabinet->alarms;
    if (alarms->places[FAULT_PACK] && options_simulate_crypto(cabinet->options)) {
        return error_set(error, "%s", alarms->newest[FAULT_PACK].detail);
    }
    if (alarms->places[FAULT_IO_KIND] && options_simulate_io(cabinet->options)) {
        return error_set(error, "%s: %s", cabinet->options->data_dir.text,
                         alarms->newest[FAULT_IO_KIND].detail);
    }
    return true;
}

/* The boot ends with the game or with a fault. In the second case, "ready" is logged later. */
static void watch_boot(Cabinet *cabinet, Micros now)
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

static void play_own_sound(const Cabinet *cabinet, const char *name, float pan)
{
    const Assets *loose = content_group(cabinet->content, OWN_GROUP);
    const Assets *own = loose ? loose : cabinet->own_assets;
    const Sound *sound = own ? assets_sound(own, name) : NULL;
    audio_play(cabinet->audio, &(SoundCue){sound, 1, pan, 1, OWN_SOUND_PRIORITY});
}

static void make_sounds(Cabinet *cabinet)
{
    audio_play_events(cabinet->audio, &cabinet->session.events);
    if (cabinet->alarms_heard != cabinet->alarms.begun) {
        cabinet->alarms_heard = cabinet->alarms.begun;
        play_own_sound(cabinet, "sounds/fault", 0);
    }
    if (!cabinet->rig.books) {
        return;
    }
    const Ledger *ledger = &books_view(cabinet->rig.books)->ledger;
    const uint8_t seat_count = cabinet->session.head.seat_count;
    for (uint8_t seat = 0; seat < seat_count; seat++) {
        const int64_t *now = ledger->accounts[seat].tallies;
        const int64_t *before = cabinet->heard.accounts[seat].tallies;
        if (now[TALLY_COINS] > before[TALLY_COINS] ||
            now[TALLY_CREDITS_SERVICE] > before[TALLY_CREDITS_SERVICE]) {
            play_own_sound(cabinet, "sounds/coin", table_pan(seat_count, seat));
        }
        if (now[TALLY_TICKETS_PAID] > before[TALLY_TICKETS_PAID]) {
            play_own_sound(cabinet, "sounds/ticket", table_pan(seat_count, seat));
        }
    }
    cabinet->heard = *ledger;
}

static void keep_memory(Cabinet *cabinet)
{
    const Session *session = &cabinet->session;
    bool changed = false;
    for (uint32_t i = 0; i < session->events.count; i++) {
        changed = changed || session->events.items[i].kind == GAME_SAVE;
    }
    if (changed) {
        GameMemory memory = {.size = 0};
        snprintf(memory.game, sizeof memory.game, "%s", session->type->name);
        ByteWriter writer = bytes_writer(memory.bytes, GAME_MEMORY_LIMIT);
        session->type->save(session->game, &writer);
        assert(!writer.failed);
        memory.size = (uint16_t)writer.at;
        books_remember(cabinet->rig.books, &memory);
    }
}

/* It stands still for a fault, and for a group that the recording had by now. */
static bool replay(Cabinet *cabinet, bool paused, Error *error)
{
    Session *session = &cabinet->session;
    const Slots *slots = &cabinet->slots;
    const bool waits = session_replay_needs(session) & slots->wanted & ~slots->loaded;
    if (waits && slots_problem(slots)) {
        return error_set(error, "%s: cannot go on: %s", session->replay_path,
                         slots_problem(slots)->text);
    }
    return paused || waits || session_replay_tick(session, error);
}

static bool play(Cabinet *cabinet, const TickInput *input, Micros now, Error *error)
{
    Session *session = &cabinet->session;
    if (!session->replay_path) {
        session_tick(session, input);
    } else if (!replay(cabinet, input->paused, error)) {
        return false;
    }
    if (cabinet->rig.books) {
        till_end_tick(&cabinet->till, input, &session->events);
        keep_memory(cabinet);
    }
    for (uint8_t seat = 0; seat < cabinet->options->bots && seat < session->head.seat_count;
         seat++) {
        bot_act(&cabinet->bots[seat], seat, session->type, session->game, &input->seats[seat].purse,
                cabinet->rig.sim_board);
    }
    make_sounds(cabinet);
    session->events.count = 0;
    slots_update(&cabinet->slots, now);
    return true;
}

bool cabinet_tick(Cabinet *cabinet, Micros now, Error *error)
{
    const bool running = cabinet->started;
    if (running) {
        const Micros time = ticks_to_time(++cabinet->ticks);
        for (const ScriptEvent *event; (event = script_take(&cabinet->script, time));) {
            rig_perform(&cabinet->rig, event, cabinet->started_at + event->at);
        }
    }
    rig_advance(&cabinet->rig, now);
    take_groups(cabinet, now);
    if (!reload_update(cabinet, now, error)) {
        return false;
    }
    if (!cabinet->session.game) {
        begin_game(cabinet, now);
    }
    if (cabinet->session.game && !cabinet->stocked) {
        stock_game(cabinet, now);
    }
    watch_crypto(cabinet, now);
    alarms_tick(&cabinet->alarms);
    TickInput input = cabinet->rig.books
                          ? till_begin_tick(&cabinet->till, now)
                          : (TickInput){.paused = alarms_halting(&cabinet->alarms) != FAULT_COUNT};
    input.loaded = cabinet->slots.loaded;
    if (cabinet->menu) {
        const Settings *settings = &books_view(cabinet->rig.books)->ledger.settings;
        cabinet->words->language = (Language)settings->values[SETTING_LANGUAGE];
        menu_tick(cabinet->menu, now);
    }
    if (!cabinet->booted) {
        watch_boot(cabinet, now);
    }
    if (!running) {
        return check_curable(cabinet, error);
    }
    bool ok =
        check_curable(cabinet, error) && (!cabinet->stocked || play(cabinet, &input, now, error));
    audio_tick(cabinet->audio);
    return ok;
}

float cabinet_boot_progress(Cabinet *cabinet)
{
    const float game_share = 0.85F;
    if (cabinet->game_group.assets) {
        return mix(game_share, 1, slots_progress(&cabinet->slots));
    }
    return cabinet->own_group_taken ? game_share * loader_status(cabinet->rig.loader)->progress : 0;
}

bool cabinet_is_finished(const Cabinet *cabinet)
{
    const int64_t limit = cabinet->options->tick_limit;
    return cabinet->started &&
           ((limit >= 0 && cabinet->ticks >= limit) || session_replay_is_over(&cabinet->session));
}

bool cabinet_wind_down(Cabinet *cabinet, Micros now)
{
    Rig *rig = &cabinet->rig;
    if (!rig->books) {
        return false;
    }
    till_close(&cabinet->till);
    rig_advance(rig, now);
    till_begin_tick(&cabinet->till, now);
    bool busy =
        books_are_behind(rig->books) || (rig->sim_board && !sim_board_is_settled(rig->sim_board));
    cabinet->quiet_ticks = busy ? 0 : cabinet->quiet_ticks + 1;
    return cabinet->quiet_ticks < WIND_DOWN_QUIET_TICKS &&
           ++cabinet->closing_ticks < WIND_DOWN_TICK_LIMIT;
}

bool cabinet_close(Cabinet *cabinet, Error *error)
{
    menu_free(cabinet->menu);
    bool recorded = session_end(&cabinet->session, error);
    bool saved = rig_close(&cabinet->rig, error);
    slots_close(&cabinet->slots);
    content_free(cabinet->content);
    assets_free(cabinet->own_assets);
    assets_free(cabinet->game_group.assets);
    script_free(&cabinet->script);
    words_free(cabinet->words);
    return recorded && saved;
}
