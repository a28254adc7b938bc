#include "app/cabinet/command_line.h"

#include <libgen.h>
#include <string.h>
#include <sys/random.h>

#include "app/books/folder.h"
#include "app/cabinet/config.h"
#include "app/cabinet/config_devices.h"
#include "app/cabinet/start_game.h"
#include "app/games/games.h"
#include "app/games/shared/table.h"
#include "assets_packer/project/project.h"
#include "common/base/cli.h"
#include "common/base/encoding.h"
#include "common/base/memory.h"
#include "common/base/number.h"
#include "common/base/output.h"
#include "common/link/port_search.h"

static const char HELP[] =
    "Usage: reefcade [OPTION...]\n"
    "\n"
    "Runs the arcade table. With no options it is fullscreen, on simulated boards.\n"
    "\n"
    "The table\n"
    "  --game NAME          one of the games below; by default the operator's setting\n"
    "  --scene NAME         start at that sea of fishing, by its name or its number from 1\n"
    "  --level NAME         start at that level of the other games, likewise; both are for\n"
    "                       simulated boards\n"
    "  --seats N            1, 2, 3, 4, 6, 8 or 10; by default the operator's setting\n"
    "  --data-dir DIR       where it stores everything; by default $XDG_STATE_HOME/reefcade\n"
    "  --config FILE        an INI file with the ports, the screen and the renderer\n"
    "  --system-socket FILE of the service that mounts sticks and installs for the menu\n"
    "  --relay-socket FILE  of the service that shares rankings over the network\n"
    "  --io WHERE           the IO board: sim (the default), auto, a serial port or none\n"
    "  --crypto WHERE       the crypto board: sim (the default), auto or a serial port\n"
    "  --pack FILE --keys KEYS\n"
    "                       put this pack on the simulated crypto board\n"
    "  --content DIR        lay a folder of loose paths, effects, sprites, sounds and data\n"
    "                       over the pack, and reload them when they are saved. A project\n"
    "                       lies over its own base, as reefcade-pack build would lay it\n"
    "  --encoding NAME      of the configuration, script and loose text files, by its iconv\n"
    "                       name; by default UTF-8, or what a byte-order mark says\n"
    "\n"
    "The screen\n"
    "  --windowed           in a window\n"
    "  --kms                on every connected monitor, with no X or Wayland, by the CPU\n"
    "  --renderer WHICH     auto (the GPU if there is a real one), cpu or gpu\n"
    "  --headless           no window or sound; on simulated boards, as fast as it can\n"
    "  --debug              show shapes, paths and frame times; F6 switches them too\n"
    "\n"
    "Trials\n"
    "  --seed N             seed the rules\n"
    "  --seconds S          stop S seconds after the cabinet is ready\n"
    "  --script FILE        drive the simulated boards from a script\n"
    "  --bots N             let bots pay, play and collect on the first N seats\n"
    "  --load N             burn-in: 80N fish, 100N bullets and 8N effects; no books\n"
    "  --record FILE        record the run\n"
    "  --replay FILE        play a recording; fails at the first tick that differs; no books\n"
    "  --screenshot FILE    save the last frame as PNG\n"
    "  --audio-out FILE     save the mixed sound as WAV\n"
    "  --report FILE        save the run's figures as JSON\n"
    "\n"
    "Games\n";

static const char EXAMPLES[] =
    "\n"
    "Examples:\n"
    "  reefcade --windowed --bots 3\n"
    "  reefcade --windowed --content paths/library\n"
    "  reefcade --windowed --content my-theme --scene wreck\n"
    "  reefcade --io auto --crypto auto --data-dir /var/lib/reefcade\n"
    "  reefcade --headless --bots 6 --seconds 120 --seed 1 --report run.json\n";

/* The options that have to be read further, as they were typed. */
typedef struct Flags {
    const char *game;
    const char *scene;
    const char *level;
    const char *seats;
    const char *data_dir;
    const char *io;
    const char *crypto;
    const char *renderer;
    const char *seed;
    const char *seconds;
    const char *bots;
    const char *load;
    bool windowed;
} Flags;

static Buffer write_help(void)
{
    Buffer help = {0};
    buffer_print(&help, "%s", HELP);
    for (size_t i = 0; i < games_count(); i++) {
        buffer_print(&help, "  %s\n", games_at(i)->name);
    }
    buffer_print(&help, "%s", EXAMPLES);
    return help;
}

static Flags parse(Options *options, int argc, char **argv)
{
    Flags flags = {0};
    const CliOption table[] = {
        {"game", .value = &flags.game},
        {"scene", .value = &flags.scene},
        {"level", .value = &flags.level},
        {"seats", .value = &flags.seats},
        {"data-dir", .value = &flags.data_dir},
        {"config", .value = &options->config},
        {"system-socket", .value = &options->system_socket},
        {"relay-socket", .value = &options->relay_socket},
        {"io", .value = &flags.io},
        {"crypto", .value = &flags.crypto},
        {"pack", .value = &options->pack},
        {"keys", .value = &options->keys},
        {"content", .value = &options->content},
        {"encoding", .value = &options->encoding},
        {"windowed", .given = &flags.windowed},
        {"kms", .given = &options->kms},
        {"renderer", .value = &flags.renderer},
        {"headless", .given = &options->headless},
        {"debug", .given = &options->debug},
        {"seed", .value = &flags.seed},
        {"seconds", .value = &flags.seconds},
        {"script", .value = &options->script},
        {"bots", .value = &flags.bots},
        {"load", .value = &flags.load},
        {"record", .value = &options->record},
        {"replay", .value = &options->replay},
        {"screenshot", .value = &options->screenshot},
        {"audio-out", .value = &options->audio_out},
        {"report", .value = &options->report},
        {.name = NULL},
    };
    Buffer help = write_help();
    const CliWords rest = cli_parse(argc, argv, table, buffer_text(&help));
    buffer_free(&help);
    options->encoding = cli_encoding(options->encoding);
    if (rest.count > 0) {
        cli_usage_error("'%s' is not an option", rest.items[0]);
    }
    return flags;
}

static void read_numbers(Options *options, const Flags *flags)
{
    if (flags->seats) {
        uint32_t seats = 0;
        if (!number_read_u32(flags->seats, 1, SEAT_LIMIT, &seats, NULL) ||
            !table_has_layout(seats)) {
            cli_usage_error("--seats: '%s' is not 1, 2, 3, 4, 6, 8 or 10", flags->seats);
        }
        options->seat_count = (uint8_t)seats;
    }
    if (flags->seed) {
        options->seed = cli_number("--seed", flags->seed, 0, UINT64_MAX);
    } else if (getrandom(&options->seed, sizeof options->seed, 0) < 0) {
        options->seed = 1;
    }
    double seconds = 0;
    Error error;
    if (flags->seconds && !number_read(flags->seconds, 0, 1e9, &seconds, &error)) {
        cli_usage_error("--seconds: %s", error.text);
    }
    options->tick_limit = flags->seconds ? llround(seconds * TICKS_PER_SECOND) : -1;
    if (flags->bots) {
        uint8_t most = options->seat_count ? options->seat_count : SEAT_LIMIT;
        options->bots = (uint8_t)cli_number("--bots", flags->bots, 0, most);
    }
    if (flags->load) {
        options->load = (uint32_t)cli_number("--load", flags->load, 1, GAME_LOAD_LIMIT);
    }
}

static void read_choices(Options *options, const Flags *flags)
{
    Error error;
    if (flags->game && !(options->game = games_find(flags->game, &error))) {
        cli_usage_error("--game: %s", error.text);
    }
    if (flags->renderer && !config_read_renderer(flags->renderer, &options->renderer, &error)) {
        cli_usage_error("--renderer: %s", error.text);
    }
    if (flags->io && !config_read_io_board(flags->io, &options->io, &error)) {
        cli_usage_error("--io: %s", error.text);
    }
    if (flags->crypto && !config_read_board(flags->crypto, &options->crypto, &error)) {
        cli_usage_error("--crypto: %s", error.text);
    }
    options->windowed = options->windowed || flags->windowed;
    options->data_dir = data_folder(flags->data_dir);
}

static void check_together(const Options *options)
{
    if (options->kms && options->headless) {
        cli_usage_error("--kms cannot go with --headless");
    }
    if (!options->pack != !options->keys) {
        cli_usage_error("--pack and --keys go together");
    }
    if (options->pack && !options_simulate_crypto(options)) {
        cli_usage_error("--pack is for the simulated crypto board");
    }
    if (options->content &&
        (strcmp(options->io.text, "sim") != 0 || !options_simulate_crypto(options))) {
        cli_usage_error(
            "--content works only with both boards simulated; add --io sim --crypto sim");
    }
    if (options->replay && (options->record || options->load)) {
        cli_usage_error("--replay cannot go with --record or --load");
    }
    if ((options->bots || options->script) && !options_take_money(options)) {
        cli_usage_error("--bots and --script cannot go with --replay or --load");
    }
    if (options->bots && !options_simulate_io(options)) {
        cli_usage_error("--bots needs the simulated IO board");
    }
}

static bool read_start(Options *options, const Flags *flags, Error *error)
{
    const char *kind = flags->scene ? "scene" : "level";
    options->start = flags->scene ? flags->scene : flags->level;
    if (!options->start) {
        return true;
    }
    if (flags->scene && flags->level) {
        cli_usage_error("--scene cannot go with --level");
    }
    if (!options->start[0] || strlen(options->start) >= GAME_START_SIZE) {
        cli_usage_error("--%s: a name has from 1 to %d bytes", kind, GAME_START_SIZE - 1);
    }
    if (options->replay) {
        cli_usage_error("--%s cannot go with --replay, which starts where its recording did", kind);
    }
    /* The payout is forecast for the usual start, so no real coin or ticket may meet another. */
    if (strcmp(options->io.text, "sim") != 0 || !options_simulate_crypto(options) ||
        options->device_count > 0) {
        cli_usage_error(
            "--%s works only with both boards simulated and no other device, since it "
            "changes what the game pays; add --io sim --crypto sim, and use a data "
            "directory and a configuration that have no [device]",
            kind);
    }
    const GameType *named = options->game;
    if (named && (!named->start_kind || strcmp(named->start_kind, kind) != 0)) {
        cli_usage_error("--%s: %s has no %ss", kind, named->name, kind);
    }
    return named || start_game_choose(options, kind, error);
}

static bool check_output(const Options *options, const char *path, OutputKind kind, Error *error)
{
    const char *const inputs[] = {options->config, options->script, options->replay};
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        if (!output_check_apart(path, inputs[i], error)) {
            return false;
        }
    }
    return output_check(path, kind, error);
}

static bool check_folder_of(const char *path, Error *error)
{
    FilePath copy = file_path("%s", path ? path : ".");
    const char *folder = dirname(copy.text);
    return file_exists(folder) || error_set(error, "%s: there is no folder %s", path, folder);
}

/* Most are saved at the end, which is too late to hear of a mistyped name. */
static bool check_outputs(const Options *options, Error *error)
{
    return check_folder_of(options->report, error) && check_folder_of(options->screenshot, error) &&
           check_output(options, options->report, OUTPUT_JSON, error) &&
           check_output(options, options->screenshot, OUTPUT_PICTURE, error) &&
           check_output(options, options->audio_out, OUTPUT_SOUND, error) &&
           check_output(options, options->record, OUTPUT_RECORDING, error) &&
           check_output(options, options->metrics_file.text, OUTPUT_TEXT, error);
}

/* One --encoding covers all three, and it may be right for only one. The loose files are checked as
 * they are read. */
static bool check_encoding(const Options *options, Error *error)
{
    const char *config = options->config;
    const char *script = options->script;
    if ((config != NULL) + (script != NULL) + (options->content != NULL) < 2) {
        return true;
    }
    return (!config || encoding_check_shared_file(config, options->encoding, error)) &&
           (!script || encoding_check_shared_file(script, options->encoding, error));
}

/* A project names its own base, unless --pack does. */
static bool use_project_base(Options *options, Error *error)
{
    /* The options point into it for the rest of the run. */
    static Project project;
    if (!options->content || options->pack || !project_exists(options->content)) {
        return true;
    }
    if (!project_read(&project, options->content, options->encoding, error)) {
        return false;
    }
    if (!project.is_over_demo) {
        options->pack = project.base.text;
        options->keys = project.base_keys.text;
    }
    return true;
}

bool command_line_read(Options *options, int argc, char **argv, Error *error)
{
    *options = (Options){.io = {"sim"},
                         .crypto = {"sim"},
                         .ports = {SERIAL_USB_PORTS},
                         .nodes = {EVENT_NODES},
                         .usb_folder = {"/media/reefcade"}};
    Flags flags = parse(options, argc, argv);
    read_numbers(options, &flags);
    if (!check_encoding(options, error)) {
        return false;
    }
    if (options->config && !config_load(options, options->config, error)) {
        return false;
    }
    read_choices(options, &flags);
    check_together(options);
    options->desk_keys = !options->headless && !options->kms && options_simulate_io(options);
    if (!config_load_added_devices(options, error) || !config_check_devices(options, error)) {
        return false;
    }
    if (options->content && !file_exists(file_path("%s/.", options->content).text)) {
        return error_set(error, "--content: there is no folder %s", options->content);
    }
    return use_project_base(options, error) && check_outputs(options, error) &&
           read_start(options, &flags, error);
}
