#include "assets_packer/cli/commands.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "assets_packer/cli/extract.h"
#include "assets_packer/cli/list.h"
#include "assets_packer/import/build.h"
#include "assets_packer/import/resign.h"
#include "assets_packer/project/build.h"
#include "assets_packer/project/starter.h"
#include "common/base/cli.h"
#include "common/base/encoding.h"
#include "common/base/log.h"
#include "common/base/output.h"
#include "common/base/text.h"

static const char HELP[] =
    "Usage: reefcade-pack new DIR\n"
    "       reefcade-pack keygen -o KEYS\n"
    "       reefcade-pack build SRC --keys KEYS -o PACK [--label TEXT] [--encoding NAME]\n"
    "                           [--base PACK [--base-keys KEYS]]\n"
    "       reefcade-pack verify PACK --keys KEYS\n"
    "       reefcade-pack list PACK --keys KEYS [--json] [--atlases DIR]\n"
    "       reefcade-pack extract PACK --keys KEYS -o DIR\n"
    "       reefcade-pack sign-demo --keys KEYS -o PACK\n"
    "\n"
    "Turns a folder of art, sounds and data into a signed, encrypted pack.\n"
    "\n"
    "  new      make a small project in DIR, which plays and builds as it is\n"
    "  keygen   make the folder KEYS, with a new signing key and content key\n"
    "  build    pack the folder SRC: PNG frames, TexturePacker and Aseprite sheets,\n"
    "           WAV, Ogg and data. Each folder in it is a group that loads alone.\n"
    "           A project holds only your own files, and is laid over its base.\n"
    "           What is unchanged is taken from the old PACK, going by PACK.stamps\n"
    "  verify   check every byte; of KEYS it needs only publisher.pub\n"
    "  list     show the groups and, given content.key, their pages and assets\n"
    "  extract  write every frame as a PNG of its untrimmed size, and sounds and data\n"
    "  sign-demo  sign the demo pack with your own KEYS, for a real crypto board.\n"
    "           If there is no such folder yet, it makes the keys first\n"
    "\n"
    "  --keys KEYS        the folder that keygen made\n"
    "  -o, --output PATH  where the result goes\n"
    "  --base PACK        lay SRC over this pack, or over 'demo', whatever project.ini says\n"
    "  --base-keys KEYS   the folder with that pack's publisher.pub and content.key\n"
    "  --label TEXT       a name for this release, signed with it\n"
    "  --encoding NAME    of the text files in SRC, if not UTF-8: GB18030, WINDOWS-1252...\n"
    "  --json             list for scripts, frame by frame\n"
    "  --atlases DIR      also draw each atlas page as a PNG in DIR\n"
    "\n"
    "Examples:\n"
    "  reefcade-pack new my-sea\n"
    "  reefcade-pack keygen -o keys\n"
    "  reefcade-pack build my-sea --keys keys -o my-sea.pack\n"
    "  reefcade-pack build art --keys keys -o reef.pack --label 1.2\n"
    "  reefcade-pack list reef.pack --keys keys --atlases pages\n"
    "  reefcade-pack extract reef.pack --keys keys -o art-again\n"
    "  reefcade-pack sign-demo --keys our-keys -o our-demo.pack\n";

/* cli_dispatch() passes no context. */
static DraftCheck *draft_check;

static int run_new(int argc, char **argv)
{
    const CliWords words = cli_parse(argc, argv, (const CliOption[]){{0}}, HELP);
    if (words.count != 1) {
        cli_usage_error("new takes DIR");
    }
    const char *folder = words.items[0];
    Error error;
    if (!starter_make(folder, &error)) {
        return cli_fail(&error);
    }
    const FilePath word = file_path(strpbrk(folder, " ()&;$*?") ? "'%s'" : "%s", folder);
    printf(
        "%s: a new project, with a fish, a wave and a title of its own.\n\n"
        "Edit it:   reefcade-studio %s\n"
        "Play it:   reefcade --windowed --content %s\n"
        "Build it:  reefcade-pack keygen -o my-keys\n"
        "           reefcade-pack build %s --keys my-keys -o my.pack\n",
        folder, word.text, word.text, word.text);
    return EXIT_DONE;
}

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

static bool show_progress(void *context, const char *action, size_t done, size_t total)
{
    (void)context;
    if (isatty(STDERR_FILENO)) {
        fprintf(stderr, "\r%s %zu of %zu\033[K", action, done, total);
    }
    return true;
}

static void clear_progress(void)
{
    if (isatty(STDERR_FILENO)) {
        fputs("\r\033[K", stderr);
    }
}

static void show_note(void *context, const char *lines)
{
    (void)context;
    clear_progress();
    log_warnings(lines);
}

static const PackWatcher TERMINAL = {show_progress, show_note, NULL};

static void show_report(const char *pack, const BuildReport *report)
{
    log_info("%s: %zu bytes; reused %zu of %zu frames, %zu of %zu atlases and %zu of %zu chunks",
             pack, report->size, report->frames.reused, report->frames.total,
             report->atlases.reused, report->atlases.total, report->chunks.reused,
             report->chunks.total);
}

/* Of --base and --base-keys, either of which may be NULL. */
static bool build_project(const BuildOptions *build, const char *base, const char *base_keys,
                          Error *error)
{
    Project project = {0};
    if (base && !base_keys && !text_is(base, PROJECT_DEMO_BASE)) {
        cli_usage_error("--base: a pack other than the demo needs --base-keys too");
    }
    if (project_exists(build->source) &&
        !project_read(&project, build->source, build->encoding, error)) {
        return false;
    }
    if (base) {
        project_set_base(&project, base, base_keys);
    } else if (base_keys) {
        project.base_keys = file_path("%s", base_keys);
    }
    return project_build(&project, build, error);
}

static int run_build(int argc, char **argv)
{
    BuildReport report;
    const char *base = NULL;
    const char *base_keys = NULL;
    BuildOptions build = {.watcher = TERMINAL, .check = draft_check, .report = &report};
    const CliOption options[] = {{"keys", .value = &build.keys},
                                 {"output", 'o', .value = &build.output},
                                 {"base", .value = &base},
                                 {"base-keys", .value = &base_keys},
                                 {"label", .value = &build.label},
                                 {"encoding", .value = &build.encoding},
                                 {0}};
    CliWords words = cli_parse(argc, argv, options, HELP);
    if (words.count != 1 || !build.keys || !build.output) {
        cli_usage_error("build takes SRC --keys KEYS -o PACK");
    }
    if (build.label && strlen(build.label) > NAME_LIMIT) {
        cli_usage_error("--label: longer than %d bytes", NAME_LIMIT);
    }
    if (build.label && text_find_bad_byte(build.label)) {
        cli_usage_error("--label: it is not UTF-8");
    }
    cli_encoding(build.encoding);
    build.source = words.items[0];
    const bool is_project = base || project_exists(build.source);
    if (base_keys && !is_project) {
        cli_usage_error("--base-keys goes with --base");
    }
    Error error;
    const bool ok =
        is_project ? build_project(&build, base, base_keys, &error) : pack_build(&build, &error);
    clear_progress();
    if (!ok) {
        return cli_fail(&error);
    }
    show_report(build.output, &report);
    return EXIT_DONE;
}

typedef struct PackRequest {
    const char *keys;
    const char *folder; /* for files to go into, which takes the content key; or NULL */
    bool json;
} PackRequest;

/* What to do with a pack whose index is sound. `content` is NULL if the folder has no such key. */
typedef bool PackAction(const PackRequest *request, const PackFile *pack, const Secret *content,
                        Error *error);

static int run_on_pack(const char *path, const PackRequest *request, PackAction *action)
{
    Error error;
    PublicKey publisher;
    PackFile pack;
    if (!keys_load_publisher(request->keys, &publisher, &error) ||
        !pack_file_open(&pack, path, &publisher, &error)) {
        return cli_fail(&error);
    }
    /* A key that this user may not read is as good as absent. */
    bool wants_content = request->folder ||
                         access(file_path("%s/" KEYS_CONTENT_FILE, request->keys).text, R_OK) == 0;
    Secret *content = wants_content ? keys_load_content(request->keys, &error) : NULL;
    bool ok = (content || !wants_content) && action(request, &pack, content, &error);
    guarded_free(content);
    pack_file_close(&pack);
    return ok ? EXIT_DONE : cli_fail(&error);
}

static bool verify(const PackRequest *request, const PackFile *pack, const Secret *content,
                   Error *error)
{
    (void)request;
    if (!pack_file_verify(pack, error) || (content && !pack_file_check_key(pack, content, error))) {
        return false;
    }
    printf("%s: ok, all %zu bytes signed by publisher %s\n", pack->path.text, pack->content.size,
           key_fingerprint(&pack->index.publisher).text);
    return true;
}

static int run_verify(int argc, char **argv)
{
    PackRequest request = {0};
    const CliOption options[] = {{"keys", .value = &request.keys}, {0}};
    CliWords words = cli_parse(argc, argv, options, HELP);
    if (words.count != 1 || !request.keys) {
        cli_usage_error("verify takes PACK --keys KEYS");
    }
    return run_on_pack(words.items[0], &request, verify);
}

static bool list(const PackRequest *request, const PackFile *pack, const Secret *content,
                 Error *error)
{
    Extraction extraction = {pack, content, request->folder, TERMINAL, 0};
    bool ok = !request->folder || extract_atlases(&extraction, error);
    clear_progress();
    return ok && (request->json ? list_pack_json : list_pack)(pack, content, error);
}

static int run_list(int argc, char **argv)
{
    PackRequest request = {0};
    const CliOption options[] = {{"keys", .value = &request.keys},
                                 {"atlases", .value = &request.folder},
                                 {"json", .given = &request.json},
                                 {0}};
    CliWords words = cli_parse(argc, argv, options, HELP);
    if (words.count != 1 || !request.keys) {
        cli_usage_error("list takes PACK --keys KEYS");
    }
    return run_on_pack(words.items[0], &request, list);
}

static bool extract(const PackRequest *request, const PackFile *pack, const Secret *content,
                    Error *error)
{
    Extraction extraction = {pack, content, request->folder, TERMINAL, 0};
    bool ok = extract_assets(&extraction, error);
    clear_progress();
    if (ok) {
        printf("%s: %zu file%s\n", request->folder, extraction.file_count,
               extraction.file_count == 1 ? "" : "s");
    }
    return ok;
}

static int run_extract(int argc, char **argv)
{
    PackRequest request = {0};
    const CliOption options[] = {
        {"keys", .value = &request.keys}, {"output", 'o', .value = &request.folder}, {0}};
    CliWords words = cli_parse(argc, argv, options, HELP);
    if (words.count != 1 || !request.keys || !request.folder) {
        cli_usage_error("extract takes PACK --keys KEYS -o DIR");
    }
    return run_on_pack(words.items[0], &request, extract);
}

static bool save_resigned(const PackFile *demo, const Keys *keys, const char *output, Error *error)
{
    if (key_equal(&keys->publisher, &demo->index.publisher)) {
        return error_set(error,
                         "--keys: these are the demo keys, which everyone has; name a new folder");
    }
    Secret *content = keys_load_content(file_shipped(DEMO_KEYS).text, error);
    Buffer pack = {0};
    const bool ok = content && pack_resign(demo, content, keys, &pack, error) &&
                    output_save(output, OUTPUT_PACK, buffer_bytes(&pack), error);
    buffer_free(&pack);
    guarded_free(content);
    return ok;
}

static int run_sign_demo(int argc, char **argv)
{
    const char *folder = NULL;
    const char *output = NULL;
    const CliOption options[] = {
        {"keys", .value = &folder}, {"output", 'o', .value = &output}, {0}};
    if (cli_parse(argc, argv, options, HELP).count != 0 || !folder || !output) {
        cli_usage_error("sign-demo takes --keys KEYS -o PACK");
    }
    const FilePath path = file_shipped(DEMO_PACK);
    Error error;
    PublicKey publisher;
    PackFile demo;
    if (!output_check(output, OUTPUT_PACK, &error) ||
        !output_check_apart(output, path.text, &error) ||
        !keys_load_publisher(file_shipped(DEMO_KEYS).text, &publisher, &error) ||
        !pack_file_open(&demo, path.text, &publisher, &error)) {
        return cli_fail(&error);
    }
    const bool is_new = !file_exists(file_path("%s/" KEYS_PUBLIC_FILE, folder).text);
    Keys keys = {0};
    const bool ok = (!is_new || keys_generate(folder, &error)) &&
                    keys_load(&keys, folder, &error) && save_resigned(&demo, &keys, output, &error);
    if (ok) {
        printf("%s: signed by publisher %s, with the %skeys in %s\n", output,
               key_fingerprint(&keys.publisher).text, is_new ? "new " : "", folder);
    }
    keys_free(&keys);
    pack_file_close(&demo);
    return ok ? EXIT_DONE : cli_fail(&error);
}

int pack_commands_run(int argc, char **argv, DraftCheck *check)
{
    static const CliCommand commands[] = {{"new", run_new},
                                          {"keygen", run_keygen},
                                          {"build", run_build},
                                          {"verify", run_verify},
                                          {"list", run_list},
                                          {"extract", run_extract},
                                          {"sign-demo", run_sign_demo},
                                          {0}};
    draft_check = check;
    return cli_dispatch(argc, argv, commands, HELP);
}
