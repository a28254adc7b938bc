#include "app/cabinet/cabinet.h"

#include <assert.h>
#include <stdio.h>

#include "app/cabinet/boot.h"
#include "app/cabinet/reload.h"
#include "app/cabinet/sounds.h"
#include "app/games/games.h"
#include "app/words/built_in.h"
#include "common/base/log.h"
#include "common/base/text.h"

enum {
    WIND_DOWN_QUIET_TICKS = TICKS_PER_SECOND / 4,
    /* A coin that is not booked by then is on the board's counter, for the next start. */
    WIND_DOWN_TICK_LIMIT = 2 * TICKS_PER_SECOND,
};

static_assert((int)GAME_MEMORY_LIMIT <= (int)SAVE_SIZE_LIMIT, "the books must hold a memory");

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
    *cabinet = (Cabinet){
        .options = options, .fonts = fonts, .rig.lock = -1, .settings = settings_initial()};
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
    cabinet->session.fonts = fonts;
    cabinet->session.words = cabinet->words;
    boot_open(cabinet);
    return true;
}

void cabinet_begin(Cabinet *cabinet, Micros now)
{
    Rig *rig = &cabinet->rig;
    cabinet->crypto_grace_until = now + BOARD_GRACE;
    if (rig->books) {
        cabinet->till = till_new(rig->io, rig->books, &cabinet->alarms, rig->entropy, now);
        const Options *options = cabinet->options;
        const ServiceWorkerOptions worker = {options->data_dir.text, options->usb_folder.text,
                                             options->usb_folder_given, rig->virtual_clock};
        cabinet->menu = menu_new(
            &(MenuParts){&cabinet->till, rig->loader, cabinet->audio, cabinet->words, worker});
    }
}

static void take_groups(Cabinet *cabinet, Micros now)
{
    for (LoadedGroup group; loader_take(cabinet->rig.loader, &group);) {
        if (!cabinet->session.game) {
            boot_take(cabinet, &group, now);
        } else if (!changeover_take(cabinet, &group, now) &&
                   !slots_take(&cabinet->slots, &group, now) && cabinet->stocked) {
            const FaultNote note = fault_note(FAULT_GROUP, NO_SEAT, "%s", group.error.text);
            alarms_notify(&cabinet->alarms, &note, false);
        }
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

static void follow_books(Cabinet *cabinet)
{
    const BooksView *view = books_view(cabinet->rig.books);
    if (view->open) {
        cabinet->settings = view->ledger.settings;
    }
    cabinet->words->language = (Language)cabinet->settings.values[SETTING_LANGUAGE];
    cabinet->busy_ticks = till_is_idle(&cabinet->till)
                              ? cabinet->busy_ticks - (cabinet->busy_ticks > 0)
                              : CABINET_REST_TICKS;
}

Bytes cabinet_recall(const Cabinet *cabinet, const GameType *type)
{
    const Bytes newer = save_data_find(&cabinet->memories, type->name);
    return newer.data ? newer : books_recall(cabinet->rig.books, type->name);
}

static void keep_memory(Cabinet *cabinet)
{
    const Session *session = &cabinet->session;
    bool changed = false;
    for (uint32_t i = 0; i < session->events.count; i++) {
        changed = changed || session->events.items[i].kind == GAME_SAVE;
    }
    if (changed) {
        GameSave memory = {.size = 0};
        snprintf(memory.game, sizeof memory.game, "%s", session->type->name);
        ByteWriter writer = bytes_writer(memory.bytes, GAME_MEMORY_LIMIT);
        session->type->save(session->game, &writer);
        assert(!writer.failed);
        memory.size = (uint16_t)writer.at;
        save_data_keep(&cabinet->memories, &memory);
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

static bool offers_choice(const Cabinet *cabinet)
{
    return games_count() > 1 && cabinet_is_at_rest(cabinet) && !plan_is_fixed(cabinet->options) &&
           !plan_named_game(cabinet->options, &cabinet->settings);
}

static bool play(Cabinet *cabinet, const TickInput *input, Micros now, Error *error)
{
    Session *session = &cabinet->session;
    if (!session->replay_path) {
        TickInput passed = *input;
        chooser_tick(&cabinet->chooser, offers_choice(cabinet), session->type, &passed);
        session_tick(session, &passed);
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
    sounds_play(cabinet);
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
    if (cabinet->rig.books) {
        follow_books(cabinet);
    }
    boot_update(cabinet, now);
    if (cabinet->booted) {
        changeover_update(cabinet, now);
    }
    alarms_tick(&cabinet->alarms);
    TickInput input = cabinet->rig.books
                          ? till_begin_tick(&cabinet->till, now)
                          : (TickInput){.paused = alarms_halting(&cabinet->alarms) != FAULT_COUNT};
    input.loaded = cabinet->slots.loaded;
    input.low_quality = cabinet->settings.values[SETTING_LOW_QUALITY] || cabinet->governor.low;
    if (cabinet->menu) {
        menu_tick(cabinet->menu, now);
    }
    sounds_adjust(cabinet);
    if (!cabinet->booted) {
        boot_watch(cabinet, now);
    }
    if (!running) {
        return check_curable(cabinet, error);
    }
    bool ok =
        check_curable(cabinet, error) && (!cabinet->stocked || play(cabinet, &input, now, error));
    audio_tick(cabinet->audio);
    return ok;
}

void cabinet_note_frame(Cabinet *cabinet, Micros work)
{
    /* Low quality makes only the game cheaper. */
    const bool shows_game = cabinet->booted && !menu_is_open(cabinet->menu) &&
                            alarms_halting(&cabinet->alarms) == FAULT_COUNT;
    if (!shows_game || cabinet->options->steady_quality || cabinet->session.head.load > 0 ||
        cabinet->settings.values[SETTING_LOW_QUALITY]) {
        return;
    }
    const FrameNews frame = {work, loader_status(cabinet->rig.loader)->state == LOADER_LOADING,
                             cabinet_is_at_rest(cabinet)};
    if (!governor_take(&cabinet->governor, frame)) {
        return;
    }
    if (cabinet->governor.low) {
        log_warning("this PC cannot hold 60 frames a second, so quality steps down");
    } else {
        log_info("there is time to spare again, so quality steps back up");
    }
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
    changeover_close(&cabinet->changeover);
    content_free(cabinet->content);
    assets_free(cabinet->own_assets);
    assets_free(cabinet->game_group.assets);
    script_free(&cabinet->script);
    words_free(cabinet->words);
    return recorded && saved;
}
