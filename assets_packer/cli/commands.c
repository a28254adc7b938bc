#include "assets_packer/cli/commands.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "assets_packer/cli/list.h"
#include "assets_packer/import/build.h"
#include "common/base/cli.h"

static const char HELP[] =
    "Usage: reefcade-pack keygen -o KEYS\n"
    "       reefcade-pack build SRC --keys KEYS -o PACK [--label TEXT]\n"
    "       reefcade-pack verify PACK --keys KEYS\n"
    "       reefcade-pack list PACK --keys KEYS\n"
    "\n"
    "Turns a folder of art, sounds and data into a signed, encrypted pack.\n"
    "\n"
    "  keygen   make the folder KEYS, with a new signing key and content key\n"
    "  build    pack the folder SRC; each folder in it is a group that loads alone.\n"
    "           It fails if a game's data names something that is not there\n"
    "  verify   check every byte; of KEYS it needs only " KEYS_PUBLIC_FILE
    "\n"
    "  list     show the groups and, given " KEYS_CONTENT_FILE
    ", their pages and assets\n"
    "\n"
    "  --keys KEYS        the folder that keygen made\n"
    "  -o, --output PATH  where the result goes\n"
    "  --label TEXT       a name for this release, signed with it\n"
    "\n"
    "Example:\n"
    "  reefcade-pack keygen -o keys\n"
    "  reefcade-pack build art --keys keys -o reef.pack --label 1.2\n"
    "  reefcade-pack verify reef.pack --keys keys\n";

/* cli_dispatch() passes no context. */
static DraftCheck *draft_check;

static int run_keygen(int argc, char **argv)
{
    const char *output = NULL;
    const CliOption options[] = {{"output", 'o', .value = &output}, {0}};
    if (cli_parse(argc, argv, options, HELP).count != 0 || !output) {
        cli_usage_error("keygen takes -o KEYS");
    }
    Error error;
    PublicKey publisher;
    if (!keys_generate(output, &error) || !keys_load_publisher(output, &publisher, &error)) {
        return cli_fail(&error);
    }
    printf("%s: new keys, publisher %s\n", output, key_fingerprint(&publisher).text);
    return EXIT_DONE;
}

static void show_progress(size_t done, size_t total)
{
    fprintf(stderr, "\r%s %zu of %zu files\033[K", done < total ? "Reading" : "Sealing", done,
            total);
}

static int run_build(int argc, char **argv)
{
    BuildOptions build = {.progress = isatty(STDERR_FILENO) ? show_progress : NULL,
                          .check = draft_check};
    const CliOption options[] = {{"keys", .value = &build.keys},
                                 {"output", 'o', .value = &build.output},
                                 {"label", .value = &build.label},
                                 {0}};
    CliWords words = cli_parse(argc, argv, options, HELP);
    if (words.count != 1 || !build.keys || !build.output) {
        cli_usage_error("build takes SRC --keys KEYS -o PACK");
    }
    if (build.label && strlen(build.label) > NAME_LIMIT) {
        cli_usage_error("--label: longer than %d bytes", NAME_LIMIT);
    }
    build.source = words.items[0];
    Error error;
    bool ok = pack_build(&build, &error);
    if (build.progress) {
        fputs("\r\033[K", stderr);
    }
    return ok ? EXIT_DONE : cli_fail(&error);
}

/* What to do with a pack whose index is sound. `content` is NULL if the folder has no such key. */
typedef bool (*PackAction)(const PackFile *pack, const Secret *content, Error *error);

static int run_on_pack(int argc, char **argv, PackAction action)
{
    const char *keys = NULL;
    const CliOption options[] = {{"keys", .value = &keys}, {0}};
    CliWords words = cli_parse(argc, argv, options, HELP);
    if (words.count != 1 || !keys) {
        cli_usage_error("%s takes PACK --keys KEYS", argv[0]);
    }
    Error error;
    PublicKey publisher;
    PackFile pack;
    if (!keys_load_publisher(keys, &publisher, &error) ||
        !pack_file_open(&pack, words.items[0], &publisher, &error)) {
        return cli_fail(&error);
    }
    /* A key that this user may not read is as good as absent. */
    bool has_content = access(file_path("%s/" KEYS_CONTENT_FILE, keys).text, R_OK) == 0;
    Secret *content = has_content ? keys_load_content(keys, &error) : NULL;
    bool ok = (content || !has_content) && action(&pack, content, &error);
    guarded_free(content);
    pack_file_close(&pack);
    return ok ? EXIT_DONE : cli_fail(&error);
}

static bool verify_pack(const PackFile *pack, const Secret *content, Error *error)
{
    if (!pack_file_verify(pack, error) || (content && !pack_file_check_key(pack, content, error))) {
        return false;
    }
    printf("%s: ok, all %zu bytes signed by publisher %s\n", pack->path.text, pack->content.size,
           key_fingerprint(&pack->index.publisher).text);
    return true;
}

static int run_verify(int argc, char **argv)
{
    return run_on_pack(argc, argv, verify_pack);
}

static int run_list(int argc, char **argv)
{
    return run_on_pack(argc, argv, list_pack);
}

int pack_commands_run(int argc, char **argv, DraftCheck *check)
{
    static const CliCommand commands[] = {{"keygen", run_keygen},
                                          {"build", run_build},
                                          {"verify", run_verify},
                                          {"list", run_list},
                                          {0}};
    draft_check = check;
    return cli_dispatch(argc, argv, commands, HELP);
}
