#include "app/cabinet/config.h"

#include <libgen.h>
#include <string.h>

#include "common/base/ini.h"
#include "common/base/memory.h"
#include "common/base/number.h"
#include "common/base/text.h"

enum { CONFIG_VERSION = 1 };

typedef enum Section { BOARDS, SCREEN, FILES, NO_SECTION } Section;

typedef struct Reading {
    Options *options;
    const char *path;
    size_t section;
} Reading;

bool config_read_board(const char *value, FilePath *board, Error *error)
{
    if (text_is(value, "sim") || text_is(value, "auto")) {
        *board = file_path("%s", text_is(value, "sim") ? "sim" : "auto");
        return true;
    }
    *board = file_path("%s", value);
    return strchr(value, '/') ||
           error_set(error, "'%.60s' is not sim, auto or a port's path such as /dev/ttyACM0",
                     value);
}

bool config_read_renderer(const char *value, RendererKind *renderer, Error *error)
{
    static const char *const names[] = {
        [RENDERER_AUTO] = "auto", [RENDERER_CPU] = "cpu", [RENDERER_GPU] = "gpu"};
    size_t index = 0;
    bool ok = text_choose(value, names, COUNT_OF(names), &index, error);
    *renderer = (RendererKind)index;
    return ok;
}

/* A relative path is seen from the file that it stands in. */
static bool read_path(const Reading *reading, const char *value, FilePath *out, Error *error)
{
    FilePath folder = file_path("%s", reading->path);
    *out =
        value[0] == '/' ? file_path("%s", value) : file_path("%s/%s", dirname(folder.text), value);
    return value[0] || error_set(error, "needs a path");
}

static bool read_boards(const Reading *reading, const IniEntry *entry, Error *error)
{
    enum { IO, CRYPTO, PORTS, PUBLISHER_KEY };
    static const char *const keys[] = {"io", "crypto", "ports", "publisher_key"};
    Options *options = reading->options;
    size_t key = 0;
    if (!text_choose(entry->key, keys, COUNT_OF(keys), &key, error)) {
        return false;
    }
    if (key == IO || key == CRYPTO) {
        return config_read_board(entry->value, key == IO ? &options->io : &options->crypto, error);
    }
    return read_path(reading, entry->value,
                     key == PORTS ? &options->ports : &options->publisher_key, error);
}

static bool read_screen(Options *options, const IniEntry *entry, Error *error)
{
    enum { WINDOWED, RENDERER, STEADY_QUALITY, THREADS };
    static const char *const keys[] = {"windowed", "renderer", "steady_quality", "threads"};
    size_t key = 0;
    if (!text_choose(entry->key, keys, COUNT_OF(keys), &key, error)) {
        return false;
    }
    switch (key) {
    case WINDOWED:
        return number_read_switch(entry->value, &options->windowed, error);
    case STEADY_QUALITY:
        return number_read_switch(entry->value, &options->steady_quality, error);
    case RENDERER:
        return config_read_renderer(entry->value, &options->renderer, error);
    default:
        return number_read_u32(entry->value, 0, RASTER_THREAD_LIMIT, &options->threads, error);
    }
}

static bool read_files(const Reading *reading, const IniEntry *entry, Error *error)
{
    enum { METRICS_FILE, USB_FOLDER };
    static const char *const keys[] = {"metrics_file", "usb_folder"};
    Options *options = reading->options;
    size_t key = 0;
    if (!text_choose(entry->key, keys, COUNT_OF(keys), &key, error)) {
        return false;
    }
    options->usb_folder_given |= key == USB_FOLDER;
    return read_path(reading, entry->value,
                     key == USB_FOLDER ? &options->usb_folder : &options->metrics_file, error);
}

static bool read_entry(void *context, const IniEntry *entry, Error *error)
{
    static const char *const sections[] = {
        [BOARDS] = "boards", [SCREEN] = "screen", [FILES] = "files"};
    Reading *reading = context;
    uint32_t version = 0;
    if (!entry->key) {
        return text_choose(entry->section, sections, COUNT_OF(sections), &reading->section, error);
    }
    switch (reading->section) {
    case BOARDS:
        return read_boards(reading, entry, error);
    case SCREEN:
        return read_screen(reading->options, entry, error);
    case FILES:
        return read_files(reading, entry, error);
    default:
        if (!text_is(entry->key, "version")) {
            return error_set(error, "needs a heading before it, [boards], [screen] or [files]");
        }
        return number_read_u32(entry->value, CONFIG_VERSION, CONFIG_VERSION, &version, NULL) ||
               error_set(error, "this program reads version %d", CONFIG_VERSION);
    }
}

bool config_load(Options *options, const char *path, Error *error)
{
    Buffer content = {0};
    Reading reading = {options, path, NO_SECTION};
    bool ok = file_read(path, TEXT_SIZE_LIMIT, &content, error) &&
              ini_read(path, buffer_bytes(&content), read_entry, &reading, error);
    buffer_free(&content);
    /* A file that a power cut emptied must not turn a real table into a simulated one. */
    return ok && (reading.section != NO_SECTION ||
                  error_set(error, "%s:1: there is no [boards] or [screen] in this file", path));
}
