/* reefcade-diag: the technician's view of both boards. */
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "common/base/cli.h"
#include "common/base/log.h"
#include "common/base/memory.h"
#include "tools/diag/commands.h"
#include "tools/diag/stop.h"
#include "tools/diag/take_over.h"

static const char DIAG_HELP[] =
    "Usage: reefcade-diag [--io WHERE] [--crypto WHERE]       the live screen\n"
    "       reefcade-diag io|crypto COMMAND [--port WHERE] [--json] [--save FILE]\n"
    "       reefcade-diag device NAME selftest [--json]       a [device] of the configuration\n"
    "       reefcade-diag find [--add] [--json]               JVS, ccTalk and USB devices\n"
    "       reefcade-diag decode FILE [--all] [--json]\n"
    "\n"
    "Tests a cabinet's boards. Test coins give no credit, and test tickets are booked apart.\n"
    "\n"
    "io check [-o FILE]          walks you through each button, coin, ticket and lamp\n"
    "io selftest [--tickets N]   what needs no person; pays N at each seat only if asked\n"
    "io inputs                   waits for every switch; names stuck and unseen ones\n"
    "io coins                    a histogram of coin pulses, with advice\n"
    "io outputs [--meters]       drives each lamp and acceptor; meters only if asked\n"
    "io payout [--tickets N]     pays test tickets, and finds a jam\n"
    "io line                     round trips, and damaged or lost frames\n"
    "io|crypto monitor [--all]   lists frames; --all keeps those with nothing new\n"
    "crypto selftest             the status, a check of every block, and throughput\n"
    "crypto status               identity, pairing, slots and versions\n"
    "crypto provision --keys KEYS\n"
    "crypto request -o FILE      what the publisher needs to issue a permit\n"
    "crypto pair --permit FILE | --keys KEYS\n"
    "crypto upload PACK          resumes if it was cut off\n"
    "crypto rollback             makes the spare slot active\n"
    "\n"
    "WHERE                       sim, auto or a port; by default the configuration's\n"
    "--take-over                 stop reefcade.service, and start it again after\n"
    "--config FILE               by default /etc/reefcade.ini; with none, sim\n"
    "--encoding NAME             of that file, if it is not UTF-8\n"
    "--data-dir DIR              the cabinet's, for its seats and identity\n"
    "--seats N, --seat N         the first N seats, or that one alone\n"
    "--seconds S                 how long to watch\n"
    "--add                       store what 'find' has found, in the data directory\n"
    "--save FILE                 keep a capture of the line, for 'decode'\n"
    "\n"
    "Examples:\n"
    "  sudo reefcade-diag --take-over\n"
    "  sudo reefcade-diag io check --take-over -o pier.txt\n"
    "  reefcade-diag io selftest --port auto --seconds 30 --tickets 2\n"
    "  reefcade-diag crypto selftest --port sim --json\n";

#define CABINET " config encoding data-dir take-over "
#define BOARD CABINET "port json save "
#define SEATS BOARD "seats seat "

typedef struct DiagCommand {
    const char *board; /* NULL if the name stands alone */
    const char *name;
    const char *takes;
    int (*run)(const DiagOptions *options);
} DiagCommand;

static const DiagCommand LIVE = {NULL, NULL, CABINET "io crypto port seats ", live_run};

static const DiagCommand COMMANDS[] = {
    {"io", "check", CABINET "port json seats seat output ", io_check},
    {"io", "selftest", SEATS "seconds tickets ", io_selftest},
    {"io", "inputs", SEATS "seconds ", io_inputs},
    {"io", "coins", SEATS "seconds ", io_coins},
    {"io", "outputs", SEATS "meters ", io_outputs},
    {"io", "payout", SEATS "tickets ", io_payout},
    {"io", "line", BOARD "seconds ", io_line},
    {"io", "monitor", SEATS "seconds all ", io_monitor},
    {"crypto", "selftest", BOARD, crypto_selftest},
    {"crypto", "status", BOARD, crypto_status},
    {"crypto", "provision", BOARD "keys ", crypto_provision},
    {"crypto", "request", BOARD "output ", crypto_request},
    {"crypto", "pair", BOARD "keys permit ", crypto_pair},
    {"crypto", "upload", BOARD "FILE ", crypto_upload},
    {"crypto", "rollback", BOARD, crypto_rollback},
    {"crypto", "monitor", BOARD "seconds all ", crypto_monitor},
    {NULL, "device", CABINET "NAME json seats seat seconds ", device_selftest},
    {NULL, "find", CABINET "json seats add ", find_devices},
    {NULL, "decode", " FILE json all ", decode_capture},
};

static const DiagCommand *find_command(int argc, char **argv)
{
    if (argc < 2 || argv[1][0] == '-') {
        return &LIVE;
    }
    const char *second = argc > 2 ? argv[2] : "";
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        const DiagCommand *command = &COMMANDS[i];
        if (command->board
                ? strcmp(argv[1], command->board) == 0 && strcmp(second, command->name) == 0
                : strcmp(argv[1], command->name) == 0) {
            return command;
        }
    }
    if (strcmp(argv[1], "io") != 0 && strcmp(argv[1], "crypto") != 0) {
        cli_usage_error("unknown command '%s'", argv[1]);
    }
    if (strcmp(second, "--help") == 0 || strcmp(second, "-h") == 0) {
        /* This prints the help, and exits. */
        cli_parse(argc, argv, &(CliOption){0}, DIAG_HELP);
    }
    cli_usage_error("'%s' must be followed by one of its commands, such as selftest", argv[1]);
}

/* Before the cabinet is stopped for nothing. */
static void check_usage(const DiagCommand *command, const DiagOptions *options)
{
    if (command->run == crypto_provision && !options->keys) {
        cli_usage_error("give --keys");
    }
    if (command->run == crypto_request && !options->output) {
        cli_usage_error("give -o FILE");
    }
    if (command->run == crypto_pair && !options->keys == !options->permit) {
        cli_usage_error("give either --permit or --keys");
    }
    if (command == &LIVE && strchr(options->io.text, '/') &&
        strcmp(options->io.text, options->crypto.text) == 0) {
        cli_usage_error("the two boards cannot share a port: give --io and --crypto");
    }
    if (command == &LIVE && !(isatty(STDIN_FILENO) && isatty(STDOUT_FILENO))) {
        cli_usage_error(
            "the live screen needs a terminal: use 'ssh -t', or a command such as "
            "'io selftest'");
    }
}

int main(int argc, char **argv)
{
    const DiagCommand *command = find_command(argc, argv);
    const int skipped = (command->board != NULL) + (command->name != NULL);
    static DiagOptions options;
    Error error;
    if (!diag_options_read(&options, argc - skipped, argv + skipped, command->takes, DIAG_HELP,
                           &error)) {
        return cli_fail(&error);
    }
    check_usage(command, &options);
    stop_on_signals();
    TakeOver take_over = {0};
    const bool has_ports = !options.take_over || take_over_begin(&take_over, &error);
    int status = has_ports ? command->run(&options) : cli_fail(&error);
    if ((fflush(stdout) != 0 || ferror(stdout)) && !stop_is_wanted()) {
        log_error("cannot write to standard output");
        status = EXIT_BAD_INPUT;
    }
    return take_over_end(&take_over) ? status : EXIT_BAD_INPUT;
}
