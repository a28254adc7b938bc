/* reefcade-board: the crypto board's daemon, and the commands that set its store up. */
#include <stdio.h>

#include "common/base/cli.h"
#include "crypto_board/device/daemon.h"
#include "crypto_board/device/store.h"
#include "crypto_board/protocol/permit_file.h"

static const char HELP[] =
    "Usage: reefcade-board --port PORT --store DIR\n"
    "       reefcade-board provision --store DIR --keys KEYS\n"
    "       reefcade-board pair --store DIR --keys KEYS --data-dir DATA\n"
    "       reefcade-board install PACK --store DIR\n"
    "       reefcade-board permit REQUEST --keys KEYS -o FILE [--provision]\n"
    "\n"
    "The crypto board. With no command it serves its pack on PORT until SIGTERM.\n"
    "\n"
    "  provision  give the board an identity, the publisher's public key and the content key\n"
    "  pair       sign a permit for this board and one cabinet, in place of any other\n"
    "  install    verify PACK, copy it to the spare slot and make that one active\n"
    "  permit     at the publisher's: answer the REQUEST file that a site has sent\n"
    "\n"
    "  --port PORT      the serial port; it may come and go\n"
    "  --store DIR      the board's memory\n"
    "  --keys KEYS      the folder that 'reefcade-pack keygen' made\n"
    "  --data-dir DATA  the cabinet's data directory; given an identity if it has none\n"
    "  -o FILE          the permit file, to send back\n"
    "  --provision      add the content key, sealed to the board: a new board needs it\n"
    "\n"
    "Example:\n"
    "  reefcade-board provision --store board --keys keys\n"
    "  reefcade-board pair --store board --keys keys --data-dir cabinet\n"
    "  reefcade-board install reef.pack --store board\n"
    "  reefcade-board --port /dev/ttyGS0 --store board\n"
    "  reefcade-board permit pier.request --keys keys -o pier.permit\n";

static int run_daemon(int argc, char **argv)
{
    const char *port = NULL;
    const char *store = NULL;
    const CliOption options[] = {{"port", .value = &port}, {"store", .value = &store}, {0}};
    if (cli_parse(argc, argv, options, HELP).count != 0 || !port || !store) {
        cli_usage_error("the daemon takes --port PORT --store DIR; a command goes first");
    }
    daemon_run(port, store);
    return EXIT_DONE;
}

static int run_provision(int argc, char **argv)
{
    const char *store = NULL;
    const char *folder = NULL;
    const CliOption options[] = {{"store", .value = &store}, {"keys", .value = &folder}, {0}};
    if (cli_parse(argc, argv, options, HELP).count != 0 || !store || !folder) {
        cli_usage_error("provision takes --store DIR --keys KEYS");
    }
    Error error;
    Keys keys;
    if (!keys_load(&keys, folder, &error)) {
        return cli_fail(&error);
    }
    PublicKey publisher = keys.publisher;
    bool ok = store_provision(store, &keys, &error);
    keys_free(&keys);
    if (!ok) {
        return cli_fail(&error);
    }
    printf("%s: provisioned for publisher %s\n", store, key_fingerprint(&publisher).text);
    return EXIT_DONE;
}

static int run_pair(int argc, char **argv)
{
    const char *store = NULL;
    const char *folder = NULL;
    const char *data_dir = NULL;
    const CliOption options[] = {{"store", .value = &store},
                                 {"keys", .value = &folder},
                                 {"data-dir", .value = &data_dir},
                                 {0}};
    if (cli_parse(argc, argv, options, HELP).count != 0 || !store || !folder || !data_dir) {
        cli_usage_error("pair takes --store DIR --keys KEYS --data-dir DATA");
    }
    Error error;
    Keys keys;
    IdentityKey cabinet = {0};
    bool ok = keys_load(&keys, folder, &error) &&
              identity_key_load_or_make(&cabinet, IDENTITY_KEY_CABINET, data_dir, &error) &&
              store_pair(store, keys.signing, &cabinet.key, &error);
    if (ok) {
        printf("%s: paired with cabinet %s\n", store, key_fingerprint(&cabinet.key).text);
    }
    identity_key_free(&cabinet);
    keys_free(&keys);
    return ok ? EXIT_DONE : cli_fail(&error);
}

static int run_install(int argc, char **argv)
{
    const char *store = NULL;
    const CliOption options[] = {{"store", .value = &store}, {0}};
    CliWords words = cli_parse(argc, argv, options, HELP);
    if (words.count != 1 || !store) {
        cli_usage_error("install takes PACK --store DIR");
    }
    Error error;
    if (!store_install(store, words.items[0], &error)) {
        return cli_fail(&error);
    }
    printf("%s: %s is active\n", store, words.items[0]);
    return EXIT_DONE;
}

static bool answer_request(const char *path, const Keys *keys, bool provision, const char *output,
                           Error *error)
{
    PermitRequest request;
    PermitFile file;
    if (!permit_request_load(&request, path, error)) {
        return false;
    }
    if (!request.provisioned && !provision) {
        return error_set(error,
                         "%s: board %s is new. If you know it to be yours, add --provision, which "
                         "gives it the content key",
                         path, key_fingerprint(&request.board).text);
    }
    if (!permit_file_issue(&file, &request, keys, provision, error)) {
        return error_wrap(error, "%s", path);
    }
    if (!permit_file_save(&file, output, error)) {
        return false;
    }
    printf("%s: %s board %s with cabinet %s\n", output,
           provision ? "provisions and pairs" : "pairs", key_fingerprint(&request.board).text,
           key_fingerprint(&request.cabinet).text);
    return true;
}

static int run_permit(int argc, char **argv)
{
    const char *folder = NULL;
    const char *output = NULL;
    bool provision = false;
    const CliOption options[] = {{"keys", .value = &folder},
                                 {"output", 'o', .value = &output},
                                 {"provision", .given = &provision},
                                 {0}};
    CliWords words = cli_parse(argc, argv, options, HELP);
    if (words.count != 1 || !folder || !output) {
        cli_usage_error("permit takes REQUEST --keys KEYS -o FILE");
    }
    Error error;
    Keys keys;
    bool ok = keys_load(&keys, folder, &error) &&
              answer_request(words.items[0], &keys, provision, output, &error);
    keys_free(&keys);
    return ok ? EXIT_DONE : cli_fail(&error);
}

int main(int argc, char **argv)
{
    static const CliCommand commands[] = {{"provision", run_provision},
                                          {"pair", run_pair},
                                          {"install", run_install},
                                          {"permit", run_permit},
                                          {0}};
    return argc > 1 && argv[1][0] == '-' ? run_daemon(argc, argv)
                                         : cli_dispatch(argc, argv, commands, HELP);
}
