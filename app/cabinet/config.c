#include "app/cabinet/config.h"

#include <libgen.h>
#include <string.h>
#include <unistd.h>

#include "app/cabinet/config_devices.h"
#include "common/base/ini.h"
#include "common/base/memory.h"
#include "common/base/number.h"
#include "common/base/text.h"

enum { CONFIG_VERSION = 1 };

typedef enum ConfigSection { BOARDS, SCREEN, FILES, VENUE, DEVICE, NO_SECTION } ConfigSection;

typedef struct ConfigReader {
    Options *options;
    const char *path;
    size_t section;
    bool has_only_devices;
} ConfigReader;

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

bool config_read_io_board(const char *value, FilePath *board, Error *error)
{
    if (text_is(value, "none")) {
        *board = file_path("none");
        return true;
    }
    return config_read_board(value, board, error);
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
static bool read_path(const ConfigReader *reader, const char *value, FilePath *out, Error *error)
{
    FilePath folder = file_path("%s", reader->path);
    const char *start = dirname(folder.text);
    /* In full, since a search stores what it finds under these patterns. */
    FilePath here = {""};
    const char *slash = start[0] != '/' && getcwd(here.text, sizeof here.text) ? "/" : "";
    *out = value[0] == '/' ? file_path("%s", value)
                           : file_path("%s%s%s/%s", here.text, slash, start, value);
    return value[0] || error_set(error, "needs a path");
}

static bool read_boards(const ConfigReader *reader, const IniEntry *entry, Error *error)
{
    enum { IO, CRYPTO, PORTS, NODES, PUBLISHER_KEY };
    static const char *const keys[] = {"io", "crypto", "ports", "nodes", "publisher_key"};
    Options *options = reader->options;
    size_t key = 0;
    if (!text_choose(entry->key, keys, COUNT_OF(keys), &key, error)) {
        return false;
    }
    switch (key) {
    case IO:
        return config_read_io_board(entry->value, &options->io, error);
    case CRYPTO:
        return config_read_board(entry->value, &options->crypto, error);
    case PORTS:
        return read_path(reader, entry->value, &options->ports, error);
    case NODES:
        return read_path(reader, entry->value, &options->nodes, error);
    default:
        return read_path(reader, entry->value, &options->publisher_key, error);
    }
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

static bool read_files(const ConfigReader *reader, const IniEntry *entry, Error *error)
{
    enum { METRICS_FILE, USB_FOLDER };
    static const char *const keys[] = {"metrics_file", "usb_folder"};
    Options *options = reader->options;
    size_t key = 0;
    if (!text_choose(entry->key, keys, COUNT_OF(keys), &key, error)) {
        return false;
    }
    options->usb_folder_given |= key == USB_FOLDER;
    return read_path(reader, entry->value,
                     key == USB_FOLDER ? &options->usb_folder : &options->metrics_file, error);
}

static bool read_venue(VenueNetwork *venue, const IniEntry *entry, Error *error)
{
    enum { INTERFACE, PORT, FIRST_FREE_PORT = 1024 };
    static const char *const keys[] = {"interface", "port"};
    size_t key = 0;
    if (!text_choose(entry->key, keys, COUNT_OF(keys), &key, error)) {
        return false;
    }
    if (key == PORT) {
        uint32_t port = 0;
        const bool ok = number_read_u32(entry->value, FIRST_FREE_PORT, UINT16_MAX, &port, error);
        venue->port = (uint16_t)port;
        return ok;
    }
    const char *name = text_fold(entry->value);
    text_copy(venue->interface, sizeof venue->interface, text_is(name, "all") ? "" : name);
    return (name[0] && strlen(name) < sizeof venue->interface) ||
           error_set(error, "'%.60s' is not all, or an interface's name such as eth0", name);
}

static bool read_heading(ConfigReader *reader, const IniEntry *entry, Error *error)
{
    static const char *const sections[] = {[BOARDS] = "boards",
                                           [SCREEN] = "screen",
                                           [FILES] = "files",
                                           [VENUE] = "venue",
                                           [DEVICE] = "device NAME"};
    char heading[INI_LINE_LIMIT + 1];
    text_copy(heading, sizeof heading, entry->section);
    char *name = heading;
    const char *word = text_next_word(&name);
    if (word && text_is(word, "device")) {
        reader->section = DEVICE;
        Options *options = reader->options;
        if (!config_read_device(options, text_trim(name), entry, error)) {
            return false;
        }
        options->devices[options->device_count - 1].is_added = reader->has_only_devices;
        return true;
    }
    if (reader->has_only_devices) {
        return error_set(error, "this file takes only sections such as [device front]");
    }
    return text_choose(entry->section, sections, COUNT_OF(sections), &reader->section, error);
}

static bool read_entry(void *context, const IniEntry *entry, Error *error)
{
    ConfigReader *reader = context;
    uint32_t version = 0;
    if (!entry->key) {
        return read_heading(reader, entry, error);
    }
    switch (reader->section) {
    case BOARDS:
        return read_boards(reader, entry, error);
    case SCREEN:
        return read_screen(reader->options, entry, error);
    case FILES:
        return read_files(reader, entry, error);
    case VENUE:
        return read_venue(&reader->options->venue, entry, error);
    case DEVICE:
        return config_read_device(reader->options, NULL, entry, error);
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
    ConfigReader reader = {options, path, .section = NO_SECTION};
    bool ok = text_read_file(path, options->encoding, &content, error) &&
              ini_read(path, buffer_bytes(&content), read_entry, &reader, error);
    buffer_free(&content);
    /* A file that a power cut emptied must not turn a real table into a simulated one. */
    return ok && (reader.section != NO_SECTION ||
                  error_set(error, "%s:1: there is no [boards] or [screen] in this file", path));
}

bool config_load_added_devices(Options *options, Error *error)
{
    const FilePath path = file_path("%s/" ADDED_DEVICES_FILE, options->data_dir.text);
    if (!file_exists(path.text)) {
        return true;
    }
    Buffer content = {0};
    ConfigReader reader = {options, path.text, NO_SECTION, .has_only_devices = true};
    const bool ok = text_read_file(path.text, NULL, &content, error) &&
                    ini_read(path.text, buffer_bytes(&content), read_entry, &reader, error);
    buffer_free(&content);
    return ok;
}
