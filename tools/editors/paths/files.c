#include "tools/editors/paths/files.h"

#include <string.h>

#include "app/games/shared/table.h"
#include "common/base/file.h"
#include "common/base/log.h"
#include "common/base/memory.h"
#include "common/base/number.h"
#include "common/base/output.h"
#include "common/base/text.h"
#include "paths/import/import.h"
#include "paths/lib/export.h"
#include "paths/lib/write.h"
#include "tools/editors/paths/coverage.h"

static Vec2 read_size(const char *word)
{
    char width[64];
    text_copy(width, sizeof width, word);
    char *height = width;
    strsep(&height, "xX*");
    Vec2 size;
    if (!height || !number_read_float(width, 1, PATH_COORDINATE_LIMIT, &size.x, NULL) ||
        !number_read_float(height, 1, PATH_COORDINATE_LIMIT, &size.y, NULL)) {
        cli_usage_error("--from-size: '%s' is not a size such as 1024x768", word);
    }
    return size;
}

bool files_load(PathSet *set, const char *file, const ReadWords *words, bool *warned, Error *error)
{
    if (words->fit && words->from_size) {
        cli_usage_error("--fit and --from-size both scale; give one of them");
    }
    Buffer warnings = {0};
    const PathReadOptions options = {words->shapes, words->fit,
                                     words->from_size ? read_size(words->from_size) : (Vec2){0},
                                     &warnings};
    Buffer content = {0};
    const bool ok = text_read_file(file, cli_encoding(words->encoding), &content, error) &&
                    path_set_import(set, file, buffer_bytes(&content), &options, error);
    log_warnings(buffer_text(&warnings));
    if (warned && warnings.size > 0) {
        *warned = true;
    }
    buffer_free(&content);
    buffer_free(&warnings);
    return ok;
}

const Path *files_pick(const PathSet *set, const char *file, const char *index, Error *error)
{
    const uint64_t number = cli_number("--index", index, 0, UINT32_MAX);
    if (number < set->count) {
        return &set->paths[number];
    }
    if (set->count == 0) {
        error_write(error, "%s: there is no path in this file", file);
    } else {
        error_write(error, "%s: --index is %s, but the last path is %zu", file, index,
                    set->count - 1);
    }
    return NULL;
}

static PathFormat choose_format(const char *word, const char *output)
{
    static const char *const names[] = {"path", "numeric", "svg"};
    const char *extension = strrchr(output, '.') ? strrchr(output, '.') : "";
    size_t format = PATH_NATIVE;
    if (text_is(extension, ".svg")) {
        format = PATH_SVG;
    } else if (text_is(extension, ".txt")) {
        format = PATH_NUMERIC;
    }
    Error error;
    if (word && !text_choose(word, names, COUNT_OF(names), &format, &error)) {
        cli_usage_error("--format: %s", error.text);
    }
    return (PathFormat)format;
}

/* Adds the file's paths, or only the one that `index` means, under names that are new to `all`. */
static bool gather(PathSet *all, const char *file, const ReadWords *words, const char *index,
                   Error *error)
{
    PathSet set = {0};
    bool ok = files_load(&set, file, words, NULL, error);
    const Path *only = ok && index ? files_pick(&set, file, index, error) : NULL;
    ok = ok && (only || !index);
    for (size_t i = 0; ok && i < set.count; i++) {
        const Path *path = &set.paths[i];
        ok = (only && path != only) || path_set_copy(all, path, path->name, error) ||
             error_wrap(error, "%s", file);
    }
    path_set_free(&set);
    return ok;
}

static bool save(const PathSet *set, PathFormat format, const char *output, Error *error)
{
    if (format == PATH_NUMERIC && set->count != 1) {
        return error_set(error,
                         "%s: the numeric format holds one path, and there are %zu; choose one "
                         "with --index",
                         output, set->count);
    }
    Buffer text = {0};
    Buffer dropped = {0};
    OutputKind kind = OUTPUT_TEXT;
    if (format == PATH_NUMERIC) {
        path_write_numeric(&set->paths[0], &text, &dropped);
    } else if (format == PATH_SVG) {
        kind = OUTPUT_DRAWING;
        path_set_write_svg(set, table_pose, &text);
    } else {
        kind = OUTPUT_PATHS;
        path_set_write(set, &text);
    }
    const bool ok = output_save(output, kind, buffer_bytes(&text), error);
    if (ok && dropped.size > 0) {
        log_warning("%s: in the numeric format, path '%s' loses %s", output, set->paths[0].name,
                    buffer_text(&dropped));
    }
    if (ok) {
        log_info("%s: %zu path%s", output, set->count, set->count == 1 ? "" : "s");
    }
    buffer_free(&text);
    buffer_free(&dropped);
    return ok;
}

int files_convert(int argc, char **argv, const char *help)
{
    const char *output = NULL;
    const char *format_word = NULL;
    const char *index = NULL;
    ReadWords words = {0};
    const CliOption options[] = {{"output", 'o', .value = &output},
                                 {"format", .value = &format_word},
                                 {"index", .value = &index},
                                 READ_OPTIONS(words),
                                 {.name = NULL}};
    const CliWords files = cli_parse(argc, argv, options, help);
    if (files.count == 0 || !output) {
        cli_usage_error("%s needs a FILE and -o OUT", argv[0]);
    }
    const PathFormat format = choose_format(format_word, output);
    PathSet set = {0};
    Error error;
    bool ok = encoding_check_files(files.items, files.count, cli_encoding(words.encoding), &error);
    for (size_t i = 0; ok && i < files.count; i++) {
        ok = output_check_apart(output, files.items[i], &error) &&
             gather(&set, files.items[i], &words, index, &error);
    }
    if (format == PATH_NATIVE) {
        seats_suggest(&set);
    }
    ok = ok && save(&set, format, output, &error);
    path_set_free(&set);
    return ok ? EXIT_DONE : cli_fail(&error);
}
