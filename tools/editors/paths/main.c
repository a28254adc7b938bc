/* reefcade-paths: the artist's commands for path files. */
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>

#include "app/games/shared/table.h"
#include "common/base/cli.h"
#include "common/base/encoding.h"
#include "common/base/log.h"
#include "common/base/memory.h"
#include "tools/editors/paths/files.h"
#include "tools/editors/paths/plot.h"
#include "tools/editors/paths/view.h"
#include "tools/editors/shared/run.h"

static const char HELP[] =
    "Usage: reefcade-paths edit [FILE or FOLDER...]\n"
    "       reefcade-paths check FILE... [--json] [--strict]\n"
    "       reefcade-paths import|export FILE... -o OUT [--format F] [--index I]\n"
    "       reefcade-paths plot FILE... -o PNG [--seats N] [--no-heat]\n"
    "       reefcade-paths sample FILE --count N [--index I]\n"
    "\n"
    "Reads the paths that fish swim, in the .path format, SVG or the numeric format, and\n"
    "the polylines of Tiled's maps and the curves of Godot's scenes.\n"
    "\n"
    "edit     Opens the editor. F1 there lists its shortcuts.\n"
    "plot     Draws the paths over the stage, with their heat map and each seat's share.\n"
    "         --seats N  the table; 6 by default\n"
    "         Both take the art of --pack FILE --keys KEYS, or else of the demo pack.\n"
    "check    Lists each path's nodes, length, duration and ends, and gives advice.\n"
    "         --json     print the list as JSON\n"
    "         --strict   fail if there is any advice\n"
    "import   Converts to SVG if OUT ends in .svg, to the numeric format if in .txt, and\n"
    "         otherwise to the .path format. 'export' is the same command.\n"
    "         --format F  path, svg or numeric, whatever the name\n"
    "         --index I   only this path, from 0\n"
    "sample   Prints N lines of 'x y degrees', evenly spaced by length, both ends included.\n"
    "         0 degrees is to the right, and 90 is down.\n"
    "         --index I  which of the file's paths, from 0 (the default)\n"
    "\n"
    "Files are UTF-8, unless a byte-order mark or this option says otherwise:\n"
    "  --encoding NAME  such as GB18030 or WINDOWS-1252; without it, the editor asks\n"
    "\n"
    "All but edit also take:\n"
    "  --shapes         take rectangles, circles, lines and polygons even beside true paths\n"
    "  --fit            stretch an SVG's page or a Tiled map to the stage\n"
    "  --from-size WxH  stretch a screen of that size to the stage\n"
    "\n"
    "Examples:\n"
    "  reefcade-paths import drawing.svg --fit -o drawing.path\n"
    "  reefcade-paths export paths/library/arch.path -o arch.svg\n"
    "  reefcade-paths edit paths/library\n"
    "  reefcade-paths plot paths/library/*.path -o library.png\n"
    "  reefcade-paths check paths/library/*.path --strict\n"
    "  reefcade-paths sample diagonal.txt --count 5\n";

/* To thousandths, and never "-0". */
static double tidy(double value)
{
    return round(value * 1000) / 1000 + 0.0;
}

/* Returns how many warnings it gave. */
static unsigned advise(const char *file, const Path *path)
{
    BakedPath baked = path_bake(path);
    const AdviceList list = path_advise(&baked, path_turn_needed(path));
    for (size_t i = 0; i < list.count; i++) {
        log_warning("%s:%u: path '%s' %s", file, path->line, path->name, list.items[i].text);
    }
    path_free_baked(&baked);
    return (unsigned)list.count;
}

/* Adds the path to `list`, or prints it if there is no list. */
static void describe(const Path *path, json_t *list)
{
    BakedPath baked = path_bake(path);
    Vec2 start = path->nodes[0].at;
    Vec2 end = path->nodes[path->node_count - 1].at;
    if (list) {
        json_array_append_new(list, json_pack("{s:s, s:i, s:f, s:f, s:[f,f], s:[f,f]}", "name",
                                              path->name, "nodes", (int)path->node_count, "length",
                                              tidy(baked.length), "seconds",
                                              tidy(path_duration(path)), "start", tidy(start.x),
                                              tidy(start.y), "end", tidy(end.x), tidy(end.y)));
    } else {
        printf("%s: %zu nodes, %.2f px in %g s, from (%g, %g) to (%g, %g)\n", path->name,
               path->node_count, baked.length, path_duration(path), start.x, start.y, end.x, end.y);
    }
    path_free_baked(&baked);
}

static int check(int argc, char **argv)
{
    bool json = false;
    bool strict = false;
    ReadWords words = {0};
    const CliOption options[] = {{"json", .given = &json},
                                 {"strict", .given = &strict},
                                 READ_OPTIONS(words),
                                 {.name = NULL}};
    CliWords files = cli_parse(argc, argv, options, HELP);
    if (files.count == 0) {
        cli_usage_error("check needs a FILE");
    }
    Error error;
    if (!encoding_check_files(files.items, files.count, cli_encoding(words.encoding), &error)) {
        return cli_fail(&error);
    }
    int status = EXIT_DONE;
    json_t *list = json ? json_array() : NULL;
    for (size_t i = 0; i < files.count; i++) {
        PathSet set = {0};
        bool warned = false;
        if (!files_load(&set, files.items[i], &words, &warned, &error)) {
            status = cli_fail(&error);
        }
        for (size_t k = 0; k < set.count; k++) {
            describe(&set.paths[k], list);
            warned = advise(files.items[i], &set.paths[k]) > 0 || warned;
        }
        status = warned && strict ? EXIT_BAD_INPUT : status;
        path_set_free(&set);
    }
    if (list) {
        json_t *result = json_pack("{s:o}", "paths", list);
        json_dumpf(result, stdout, JSON_INDENT(2) | JSON_REAL_PRECISION(12));
        putchar('\n');
        json_decref(result);
    }
    return status;
}

static void print_samples(const Path *path, uint64_t count)
{
    BakedPath baked = path_bake(path);
    for (uint64_t i = 0; i < count; i++) {
        Pose pose = path_pose_at(&baked, (float)(baked.length * (double)i / (double)(count - 1)));
        printf("%.3f %.3f %.3f\n", tidy(pose.at.x), tidy(pose.at.y),
               tidy(pose.angle / RADIANS(1.0)));
    }
    path_free_baked(&baked);
}

static int sample(int argc, char **argv)
{
    const char *count_word = NULL;
    const char *index_word = "0";
    ReadWords words = {0};
    const CliOption options[] = {{"count", .value = &count_word},
                                 {"index", .value = &index_word},
                                 READ_OPTIONS(words),
                                 {.name = NULL}};
    CliWords files = cli_parse(argc, argv, options, HELP);
    if (files.count != 1 || !count_word) {
        cli_usage_error("sample needs one FILE and --count N");
    }
    uint64_t count = cli_number("--count", count_word, 2, 10000000);

    PathSet set = {0};
    Error error;
    const Path *path = files_load(&set, files.items[0], &words, NULL, &error)
                           ? files_pick(&set, files.items[0], index_word, &error)
                           : NULL;
    const bool ok = path != NULL;
    if (ok) {
        print_samples(path, count);
    }
    path_set_free(&set);
    return ok ? EXIT_DONE : cli_fail(&error);
}

static bool save_plot(const PathSet *sets, size_t count, Preview *preview, bool heat,
                      const char *output, Error *error)
{
    Image image = {0};
    const bool ok = plot_paths(&image, sets, count, preview, heat, error) &&
                    image_output_png(&image, output, error);
    image_free(&image);
    return ok;
}

static int plot(int argc, char **argv)
{
    const char *output = NULL;
    const char *pack = NULL;
    const char *keys = NULL;
    const char *seats_word = "6";
    bool no_heat = false;
    ReadWords words = {0};
    const CliOption options[] = {{"output", 'o', .value = &output},
                                 {"pack", .value = &pack},
                                 {"keys", .value = &keys},
                                 {"seats", .value = &seats_word},
                                 {"no-heat", .given = &no_heat},
                                 READ_OPTIONS(words),
                                 {.name = NULL}};
    const CliWords files = cli_parse(argc, argv, options, HELP);
    const uint8_t seats = (uint8_t)cli_number("--seats", seats_word, 1, SEAT_LIMIT);
    if (files.count == 0 || !output) {
        cli_usage_error("plot needs a FILE and -o PNG");
    }
    if (!table_has_layout(seats)) {
        cli_usage_error("--seats is 1, 2, 3, 4, 6, 8 or 10");
    }
    PathSet *sets = memory_new(files.count, sizeof *sets);
    Error error;
    bool ok = encoding_check_files(files.items, files.count, cli_encoding(words.encoding), &error);
    for (size_t i = 0; ok && i < files.count; i++) {
        ok = files_load(&sets[i], files.items[i], &words, NULL, &error);
    }
    Preview *preview = ok ? preview_open(pack, keys, &error) : NULL;
    if (preview) {
        preview_set_seats(preview, seats);
    }
    ok = preview && save_plot(sets, files.count, preview, !no_heat, output, &error);
    preview_close(preview);
    for (size_t i = 0; i < files.count; i++) {
        path_set_free(&sets[i]);
    }
    free(sets);
    return ok ? EXIT_DONE : cli_fail(&error);
}

static int edit(int argc, char **argv)
{
    EditorOptions editor = {0};
    const CliOption options[] = {{"pack", .value = &editor.pack},
                                 {"keys", .value = &editor.keys},
                                 {"encoding", .value = &editor.encoding},
                                 {.name = NULL}};
    const CliWords files = cli_parse(argc, argv, options, HELP);
    cli_encoding(editor.encoding);
    editor.files = files.items;
    editor.file_count = files.count;
    Error error;
    Preview *preview = preview_open(editor.pack, editor.keys, &error);
    if (!preview) {
        return cli_fail(&error);
    }
    PathView *view = path_view_new(preview);
    const bool ok = editor_run(&PATH_EDITOR, view, &editor, &error);
    path_view_free(view);
    preview_close(preview);
    return ok ? EXIT_DONE : cli_fail(&error);
}

static int convert(int argc, char **argv)
{
    return files_convert(argc, argv, HELP);
}

int main(int argc, char **argv)
{
    const CliCommand commands[] = {{"edit", edit}, {"check", check},    {"sample", sample},
                                   {"plot", plot}, {"import", convert}, {"export", convert},
                                   {NULL, NULL}};
    return cli_dispatch(argc, argv, commands, HELP);
}
