#include "app/cabinet/cabinet.h"

#include <string.h>
#include <unistd.h>

#include "app/books/folder.h"
#include "app/words/built_in.h"
#include "common/base/log.h"
#include "common/base/text.h"

enum {
    WIND_DOWN_QUIET_TICKS = TICKS_PER_SECOND / 4,
    /* A coin that is not booked by then is on the device's counter, for the next start. */
    WIND_DOWN_TICK_LIMIT = 2 * TICKS_PER_SECOND,
};

static bool load_script(Script *script, const Options *options, Error *error)
{
    Buffer content = {0};
    bool ok = text_read_file(options->script, options->encoding, &content, error) &&
              script_read(script, options->script, buffer_bytes(&content), error);
    buffer_free(&content);
    for (size_t i = 0; ok && i < script->count; i++) {
        const ScriptEvent *event = &script->events[i];
        const bool is_simulated =
            event->to_crypto ? options_simulate_crypto(options) : options_simulate_io(options);
        ok = event->kind == SCRIPT_POWER_CUT || is_simulated ||
             error_set(error, "%s:%u: this needs the simulated %s board", options->script,
                       event->line, event->to_crypto ? "crypto" : "IO");
    }
    return ok;
}

bool cabinet_open(Cabinet *cabinet, const Options *options, Micros now, Error *error)
{
    memset(cabinet, 0, sizeof *cabinet);
    cabinet->options = options;
    cabinet->lock = -1;
    if (!(cabinet->words = words_load(error)) ||
        (options->script && !load_script(&cabinet->script, options, error)) ||
        !game_table_open(&cabinet->table, options, error) ||
        (cabinet->lock = data_folder_lock(options->data_dir.text, error)) < 0 ||
        !hardware_open(&cabinet->hardware, options, now, error)) {
        return false;
    }
    /* These start early, to work while the window opens. */
    loader_request(cabinet->hardware.loader, CABINET_GROUP);
    if (options_take_money(options)) {
        cabinet->money.books = books_new(options->data_dir.text, options->wall_clock);
        if (options_simulate_io(options)) {
            books_expect_simulated(cabinet->money.books);
        }
        if (!options_use_virtual_clock(options)) {
            books_start_thread(cabinet->money.books);
        }
        sharing_open(&cabinet->sharing, options);
    }
    bots_seat(&cabinet->bots, options->bots, options->seed);
    return true;
}

static BootStep boot_step(const Cabinet *cabinet, LoaderState loader)
{
    if (loader == LOADER_SEARCHING) {
        return BOOT_CRYPTO_BOARD;
    }
    if (loader == LOADER_LOADING) {
        return BOOT_PACK;
    }
    return cabinet->table.host.running.game ? BOOT_DEVICES : BOOT_BOOKS;
}

static void list_groups(const HostedGame *hosted, const Assets *groups[GAME_GROUP_LIMIT])
{
    groups[0] = hosted->group.assets;
    for (size_t slot = 0; slot < GAME_SLOTS; slot++) {
        groups[1 + slot] = hosted->slots.handed[slot];
    }
}

static void update_view(Cabinet *cabinet)
{
    const GameTable *table = &cabinet->table;
    const HostedGame *running = &table->host.running;
    const BooksView *books = cabinet->money.snapshot;
    const LoaderStatus *pack = loader_status(cabinet->hardware.loader);
    SimBoard *simulated = cabinet->hardware.simulators.io_board;
    cabinet->view = (CabinetView){
        .started = cabinet->phase.started,
        .has_been_ready = cabinet->phase.booted,
        .ticks = cabinet->phase.ticks,
        .boot_step = boot_step(cabinet, pack->state),
        .boot_progress = cabinet->own_group.name.text[0] ? game_host_progress(&table->host) : 0,
        .books_open = books->open,
        .ledger = &books->ledger,
        .counters = &books->counters,
        .books_folder = books->folder.text,
        .books_are_apart = books->is_apart,
        .hour = books->time.hour,
        .words = cabinet->words,
        .fonts = &cabinet->theme.fonts,
        .looks = &cabinet->theme.looks,
        .alarms = &cabinet->alarms,
        .service_credits = cabinet->money.till.service_credits,
        .game = {.type = running->plan.type,
                 .game = running->game,
                 .seat_count = running->plan.seat_count,
                 .is_played = game_table_is_played(table),
                 .is_burn_in = game_table_is_burn_in(table),
                 .ticks = table->run.ticks,
                 .hash = table->run.hash.value,
                 .shots_fired = table->run.shots_fired,
                 .points = table->run.points,
                 .input = &table->run.last.input},
        .at_rest = game_table_is_at_rest(table),
        .chooser = &table->chooser,
        .rankings = cabinet->sharing.view,
        .score_card_ages = cabinet->sharing.card_ages,
        .menu = menu_is_open(cabinet->menu) ? cabinet->menu : NULL,
        .own_assets = cabinet->theme.group,
        .pack_label = pack->label,
        .pack_content = pack->content,
        .loose = {content_revision(table->host.content), cabinet->options->content,
                  cabinet->phase.ticks - cabinet->phase.reloaded_at},
        .traffic = devices_traffic(&cabinet->hardware.devices),
        .panel_lights = simulated ? sim_board_lights(simulated) : NULL,
        .keyboard = devices_details(&cabinet->hardware.devices, "keyboard")};
    for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
        cabinet->view.score_cards[seat] = sharing_card(&cabinet->sharing, seat);
    }
}

void cabinet_begin(Cabinet *cabinet, const Fonts *fonts, Audio *audio, Micros now)
{
    const Options *options = cabinet->options;
    cabinet->audio = audio;
    theme_init(&cabinet->theme, fonts, cabinet->words);
    hardware_begin(&cabinet->hardware, now);
    money_flow_init(&cabinet->money, cabinet->money.books, now);
    cabinet->money.is_simulated = options_simulate_io(options);
    if (options_simulate_io(options) && options->device_count > 0) {
        log_warning(
            "the IO board is simulated, so the other devices' money is booked as simulated too; "
            "for a real table, put 'io = none' under [boards]");
    }
    game_table_begin(&cabinet->table,
                     (HostParts){options, cabinet->hardware.loader, audio, &cabinet->theme},
                     &cabinet->money, &cabinet->alarms, now);
    if (cabinet->money.books) {
        cabinet->board_ports = options_board_ports(options);
        const ServiceWorkerOptions worker = {
            options->data_dir.text,       options->usb_folder.text,
            options->usb_folder_given,    options_use_virtual_clock(options),
            options_simulate_io(options), options->system_socket,
            options->ports.text,          options->nodes.text,
            &cabinet->board_ports};
        cabinet->menu = menu_new(cabinet->words, worker);
    }
    update_view(cabinet);
}

void cabinet_take_event(Cabinet *cabinet, const union SDL_Event *event)
{
    devices_take_event(&cabinet->hardware.devices, event);
}

static void run_script(Cabinet *cabinet)
{
    const Micros time = ticks_to_time(cabinet->phase.ticks);
    for (const ScriptEvent *event; (event = script_take(&cabinet->script, time));) {
        simulators_perform(&cabinet->hardware.simulators, event,
                           cabinet->phase.started_at + event->at);
    }
}

/* What the menu asked for in the last tick, whose view of the devices had to last until now. */
static void change_devices(Cabinet *cabinet, const MenuRequests *menu, Micros now)
{
    Devices *devices = &cabinet->hardware.devices;
    cabinet->device_problem = (Error){""};
    if (menu->add_device) {
        hardware_add_device(&cabinet->hardware, cabinet->options, menu->add_device, now,
                            &cabinet->device_problem);
    } else if (menu->remove_device) {
        const size_t index = (size_t)(menu->remove_device - devices->items);
        money_flow_forget_device(&cabinet->money, index, &cabinet->alarms);
        devices_remove(devices, index, &cabinet->alarms);
    }
}

static void read_devices_and_books(Cabinet *cabinet, Micros now)
{
    MoneyFlow *money = &cabinet->money;
    if (options_use_virtual_clock(cabinet->options)) {
        hardware_step(&cabinet->hardware, now);
        if (money->books) {
            books_step(money->books, now);
        }
    }
    if (money->books) {
        cabinet->hardware.devices.seat_count = money->till.choice.seat_count;
        cabinet->hardware.devices.books_are_new = money_flow_awaits_price(money);
        devices_poll(&cabinet->hardware.devices, &cabinet->alarms, now);
        money->is_provisional = menu_may_replace_books(cabinet->menu);
        money_flow_read(money, &cabinet->hardware.devices, &cabinet->alarms, now);
    }
    cabinet->words->language = (Language)money->snapshot->ledger.settings.values[SETTING_LANGUAGE];
}

/* The packer and the loose files have checked the group. Should it fail all the same, the built-in
 * looks are no reason to stop a table. */
static void follow_theme(Cabinet *cabinet)
{
    const Assets *loose = content_group(cabinet->table.host.content, CABINET_GROUP);
    Error error;
    if (!theme_follow(&cabinet->theme, loose ? loose : cabinet->own_group.assets, &error)) {
        log_error(CABINET_GROUP "/%s; the built-in words and looks are used", error.text);
    }
    const RankingsView *rankings = cabinet->sharing.view;
    cabinet->theme.looks.strikes = rankings ? &rankings->table.strikes : NULL;
}

static bool bring_on_game(Cabinet *cabinet, Micros now, Error *error)
{
    GameTable *table = &cabinet->table;
    for (LoadedGroup group; loader_take(cabinet->hardware.loader, &group);) {
        /* The loader answers in turn, and this group was asked for first. */
        if (!cabinet->own_group.name.text[0]) {
            cabinet->own_group = group;
        } else if (!menu_group_take(&cabinet->menu_group, &group, cabinet->menu)) {
            game_host_take(&table->host, &group, &cabinet->alarms, now);
        }
    }
    const uint32_t games_before = table->games_started;
    if (!game_table_update(table, &cabinet->money, cabinet->phase.booted, &cabinet->alarms, now,
                           error)) {
        return false;
    }
    follow_theme(cabinet);
    if (table->games_started != games_before) {
        bots_forget_game(&cabinet->bots);
    }
    if (table->host.has_new_revision) {
        cabinet->phase.reloaded_at = cabinet->phase.ticks;
    }
    hardware_watch_crypto(&cabinet->hardware, &table->host.problem, &cabinet->alarms, now);
    return true;
}

/* Gives the menu its turn, and does what it asks of the books, the rankings, the speakers and the
 * crypto board. The rest of its requests are for the till and the devices. */
static const MenuRequests *serve_menu(Cabinet *cabinet, Micros now)
{
    MoneyFlow *money = &cabinet->money;
    Loader *loader = cabinet->hardware.loader;
    const Devices *devices = &cabinet->hardware.devices;
    const MenuInput input = {.now = now,
                             .panel = devices->panel,
                             .seat_count = money->till.choice.seat_count,
                             .has_started = cabinet->phase.started,
                             .books = money->snapshot,
                             .last_command = money->commands.last,
                             .command_room = COMMAND_LIST_LIMIT - money->commands.count,
                             .alarms = &cabinet->alarms,
                             .rankings = cabinet->sharing.view,
                             .devices = devices->items,
                             .device_count = devices->count,
                             .device_problem = &cabinet->device_problem,
                             .io_board = devices_details(devices, MENU_TESTED_KIND),
                             .inspection = loader_inspection(loader),
                             .sound_is_heard = audio_is_heard(cabinet->audio),
                             .sound_outputs = audio_outputs(cabinet->audio)};
    const MenuRequests *requests = menu_tick(cabinet->menu, &input);
    for (size_t i = 0; i < requests->command_count; i++) {
        commands_add(&money->commands, &requests->commands[i]);
    }
    money_flow_visit(money, requests->visits);
    sharing_ask(&cabinet->sharing, &requests->rankings);
    audio_play(cabinet->audio, &requests->sound);
    menu_group_request(&cabinet->menu_group, requests->group, &cabinet->table.host, cabinet->menu);
    if (requests->inspection == INSPECTION_START) {
        loader_inspect(loader);
    } else if (requests->inspection == INSPECTION_END) {
        loader_end_inspection(loader);
    }
    return requests;
}

static bool play(Cabinet *cabinet, TickInput *input, Error *error)
{
    const Settings *settings = &cabinet->money.snapshot->ledger.settings;
    const HostedGame *running = &cabinet->table.host.running;
    input->low_quality = settings->values[SETTING_LOW_QUALITY] || cabinet->governor.low;
    if (!game_table_tick(&cabinet->table, &cabinet->money, input, error)) {
        return false;
    }
    bots_act(&cabinet->bots, running->plan.type, running->game, running->plan.seat_count, input,
             cabinet->hardware.simulators.io_board);
    return true;
}

/* The boot ends with the game or with a fault. In the second case, "ready" is logged later. */
static void watch_boot(Cabinet *cabinet, Micros now)
{
    RunPhase *phase = &cabinet->phase;
    const HostedGame *running = &cabinet->table.host.running;
    const bool halted = alarms_halt_play(&cabinet->alarms);
    phase->booted = !halted && running->game && (!cabinet->money.books || cabinet->money.ready);
    if (phase->booted) {
        log_info("ready: %s for %u", running->plan.type->name, running->plan.seat_count);
        if (cabinet->bots.count > running->plan.seat_count) {
            log_warning("there are only %u seats for the bots", running->plan.seat_count);
        }
    }
    if (!phase->started) {
        /* While the pack is still coming, another fault does not end the boot. */
        const bool loading = loader_status(cabinet->hardware.loader)->state == LOADER_LOADING;
        phase->started = phase->booted || (halted && !loading);
        phase->started_at = now;
    }
}

/* Nobody can put another pack on a simulated board, so waiting would be in vain. */
static bool check_curable(const Cabinet *cabinet, Error *error)
{
    const Alarms *alarms = &cabinet->alarms;
    if (alarms->places[FAULT_PACK] && options_simulate_crypto(cabinet->options)) {
        return error_set(error, "%s", alarms->newest[FAULT_PACK].detail);
    }
    return true;
}

static void light_up(Cabinet *cabinet, const TickInput *input, bool has_played)
{
    MoneyFlow *money = &cabinet->money;
    LightInput lights = {money->till.choice.seat_count, input,
                         has_played ? &cabinet->table.run.events : NULL, .alarms = &cabinet->alarms,
                         .looks = &cabinet->theme.looks};
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        lights.coins[seat] = tallies_payments(money->snapshot->ledger.accounts[seat].tallies);
    }
    money->lights = light_show_tick(&cabinet->light_show, &lights);
}

static DeviceTest test_of(const MenuRequests *menu)
{
    const MenuDeviceTest *test = &menu->test;
    return (DeviceTest){menu->test_mode,
                        test->device,
                        test->outputs,
                        {.accept = test->accept, .lamps = test->lamps},
                        test->lights};
}

/* The menu, the till and the game, and then what they ask of the books and the devices. */
static bool take_turns(Cabinet *cabinet, bool plays, Micros now, Error *error)
{
    MoneyFlow *money = &cabinet->money;
    if (!money->books) {
        TickInput input = {.paused = alarms_halt_play(&cabinet->alarms)};
        return !plays || play(cabinet, &input, error);
    }
    const Devices *devices = &cabinet->hardware.devices;
    const MenuRequests *menu = serve_menu(cabinet, now);
    TickInput input =
        money_flow_begin_tick(money, &devices->panel, menu->holds_play, &cabinet->alarms);
    const bool ok = !plays || play(cabinet, &input, error);
    light_up(cabinet, &input, plays);
    sharing_end_tick(&cabinet->sharing,
                     &(SharingInput){money->books, money->snapshot, cabinet->words,
                                     &cabinet->theme.looks,
                                     plays ? cabinet->table.host.running.plan.type : NULL, &input,
                                     &cabinet->table.run.events});
    money_flow_write(money, devices, &input, test_of(menu), &cabinet->alarms);
    return ok;
}

bool cabinet_tick(Cabinet *cabinet, Micros now, Error *error)
{
    const bool started = cabinet->phase.started;
    if (started) {
        cabinet->phase.ticks++;
        run_script(cabinet);
    }
    if (cabinet->menu) {
        change_devices(cabinet, menu_requests(cabinet->menu), now);
    }
    read_devices_and_books(cabinet, now);
    sharing_begin_tick(&cabinet->sharing, now);
    bool ok = bring_on_game(cabinet, now, error);
    alarms_tick(&cabinet->alarms);
    /* The game waits for the boot to end. The money does not, since the boot waits for it. */
    const bool plays = ok && started && cabinet->table.host.running.game;
    ok = take_turns(cabinet, plays, now, error) && ok;
    if (ok && !cabinet->phase.booted) {
        watch_boot(cabinet, now);
    }
    update_view(cabinet);
    sounds_adjust(&cabinet->sounds, cabinet->audio, &cabinet->view);
    sounds_watch(&cabinet->sounds, cabinet->audio, &cabinet->view, &cabinet->alarms);
    if (plays) {
        sounds_play(&cabinet->sounds, cabinet->audio, &cabinet->view, &cabinet->table.run.events);
        game_host_end_tick(&cabinet->table.host, now);
    }
    /* Only now, since the end of a tick may let a group go. */
    list_groups(&cabinet->table.host.running, cabinet->view.game_groups[0]);
    list_groups(&cabinet->table.host.incoming, cabinet->view.game_groups[1]);
    if (started) {
        audio_tick(cabinet->audio);
    }
    return ok && check_curable(cabinet, error);
}

void cabinet_note_frame(Cabinet *cabinet, Micros work)
{
    const CabinetView *view = &cabinet->view;
    /* Low quality makes only the game cheaper. */
    const bool shows_game = cabinet->phase.booted && !view->menu && !alarms_halt_play(view->alarms);
    if (!shows_game || cabinet->options->steady_quality || view->game.is_burn_in ||
        view->ledger->settings.values[SETTING_LOW_QUALITY]) {
        return;
    }
    const bool loading = loader_status(cabinet->hardware.loader)->state == LOADER_LOADING;
    if (!governor_take(&cabinet->governor, (FrameSample){work, loading, view->at_rest})) {
        return;
    }
    if (cabinet->governor.low) {
        log_warning("this PC cannot hold 60 frames a second, so quality steps down");
    } else {
        log_info("there is time to spare again, so quality steps back up");
    }
}

void cabinet_note_screen(Cabinet *cabinet, const char *problem)
{
    alarms_set(&cabinet->alarms, FAULT_NO_SCREEN, NO_SEAT, problem != NULL, problem ? problem : "");
}

bool cabinet_is_finished(const Cabinet *cabinet)
{
    const int64_t limit = cabinet->options->tick_limit;
    return cabinet->phase.started && ((limit >= 0 && cabinet->phase.ticks >= limit) ||
                                      game_run_replay_is_over(&cabinet->table.run));
}

bool cabinet_wind_down(Cabinet *cabinet, Micros now)
{
    MoneyFlow *money = &cabinet->money;
    const Devices *devices = &cabinet->hardware.devices;
    if (!money->books) {
        return false;
    }
    money_flow_close(money, &cabinet->alarms);
    read_devices_and_books(cabinet, now);
    /* Held, as by the service menu: nothing is played, and the counts still reach the books. */
    const TickInput input = money_flow_begin_tick(money, &devices->panel, true, &cabinet->alarms);
    money_flow_write(money, devices, &input, (DeviceTest){0}, &cabinet->alarms);
    update_view(cabinet);

    RunPhase *phase = &cabinet->phase;
    const SimBoard *simulated = cabinet->hardware.simulators.io_board;
    const bool busy =
        money_flow_is_behind(money) || (simulated && !sim_board_is_settled(simulated));
    phase->quiet_ticks = busy ? 0 : phase->quiet_ticks + 1;
    return phase->quiet_ticks < WIND_DOWN_QUIET_TICKS &&
           ++phase->closing_ticks < WIND_DOWN_TICK_LIMIT;
}

bool cabinet_close(Cabinet *cabinet, Error *error)
{
    menu_free(cabinet->menu);
    hardware_close(&cabinet->hardware);
    const bool recorded = game_table_close(&cabinet->table, error);
    const bool saved = !cabinet->money.books || books_close(cabinet->money.books, error);
    sharing_close(&cabinet->sharing);
    if (cabinet->lock >= 0) {
        close(cabinet->lock);
    }
    theme_free(&cabinet->theme);
    assets_free(cabinet->own_group.assets);
    script_free(&cabinet->script);
    words_free(cabinet->words);
    return recorded && saved;
}
