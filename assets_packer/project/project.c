#include "assets_packer/project/project.h"

#include <dirent.h>
#include <string.h>

#include "assets_packer/format/pack_file.h"
#include "assets_packer/import/names.h"
#include "common/base/ini.h"
#include "common/base/memory.h"
#include "common/base/number.h"
#include "common/base/text.h"

enum { FORMAT_VERSION = 1, SIZE_LIMIT = 1 << 16 };

typedef enum ProjectKey { KEY_BASE, KEY_BASE_KEYS, KEY_LABEL, PROJECT_KEY_COUNT } ProjectKey;

typedef struct ProjectReading {
    char values[PROJECT_KEY_COUNT][INI_LINE_LIMIT + 1];
    unsigned base_line;
    bool has_heading;
} ProjectReading;

FilePath project_find_file(const char *folder, const char *name)
{
    /* A slash at the end would be doubled in every message. */
    int size = (int)strlen(folder);
    while (size > 1 && folder[size - 1] == '/') {
        size--;
    }
    FilePath path = file_path("%.*s/%s", size, folder, name);
    DIR *list = file_exists(path.text) ? NULL : opendir(folder);
    for (const struct dirent *entry; list && (entry = readdir(list));) {
        if (text_is(entry->d_name, name)) {
            path = file_path("%.*s/%s", size, folder, entry->d_name);
        }
    }
    if (list) {
        closedir(list);
    }
    return path;
}

bool project_exists(const char *folder)
{
    return file_exists(project_find_file(folder, PROJECT_FILE).text);
}

void project_set_base(Project *project, const char *base, const char *keys)
{
    project->is_over_demo = text_is(base, PROJECT_DEMO_BASE);
    project->base = project->is_over_demo ? file_shipped(DEMO_PACK) : file_path("%s", base);
    project->base_keys = keys ? file_path("%s", keys) : file_shipped(DEMO_KEYS);
}

static bool read_version(const IniEntry *entry, Error *error)
{
    uint32_t version = 0;
    if (!text_is(entry->key, "version")) {
        return error_set(error, "only 'version' may stand before [project]");
    }
    return number_read_u32(entry->value, 1, UINT32_MAX, &version, error) &&
           (version == FORMAT_VERSION ||
            error_set(error, "the project is of version %u, and this program reads version %d",
                      version, FORMAT_VERSION));
}

static bool read_entry(void *context, const IniEntry *entry, Error *error)
{
    static const char *const keys[PROJECT_KEY_COUNT] = {"base", "base_keys", "label"};
    ProjectReading *reading = context;
    if (!entry->key) {
        const bool is_first = !reading->has_heading;
        reading->has_heading = true;
        return (is_first && text_is(entry->section, "project")) ||
               error_set(error, "the file has one section, which is [project]");
    }
    if (!reading->has_heading) {
        return read_version(entry, error);
    }
    size_t key = 0;
    if (!text_choose(entry->key, keys, COUNT_OF(keys), &key, error)) {
        return false;
    }
    if (key == KEY_LABEL && strlen(entry->value) > NAME_LIMIT) {
        return error_set(error, "it is longer than %d bytes", NAME_LIMIT);
    }
    if (key == KEY_BASE) {
        reading->base_line = entry->line;
    }
    text_copy(reading->values[key], sizeof reading->values[key], entry->value);
    return true;
}

/* A path as typed, perhaps on Windows, taken from the folder of the file that holds it. */
static FilePath beside(const char *file, char *typed)
{
    for (char *slash = typed; (slash = strchr(slash, '\\'));) {
        *slash = '/';
    }
    return file_path("%.*s%s", typed[0] == '/' ? 0 : name_folder_size(file), file, typed);
}

bool project_parse(Project *project, const char *path, Bytes text, Error *error)
{
    ProjectReading reading = {0};
    if (text.size > SIZE_LIMIT) {
        return error_set(error, "%s: larger than the limit of %d bytes", path, SIZE_LIMIT);
    }
    if (!ini_read(path, text, read_entry, &reading, error)) {
        return false;
    }
    char *base = reading.values[KEY_BASE];
    char *keys = reading.values[KEY_BASE_KEYS];
    const bool is_over_demo = !base[0] || text_is(base, PROJECT_DEMO_BASE);
    if (!is_over_demo && !keys[0]) {
        return error_set(error, "%s:%u: base: a pack other than the demo needs base_keys too", path,
                         reading.base_line);
    }
    const FilePath base_path = beside(path, base);
    const FilePath keys_path = beside(path, keys);
    project_set_base(project, is_over_demo ? PROJECT_DEMO_BASE : base_path.text,
                     keys[0] ? keys_path.text : NULL);
    text_copy(project->label.text, sizeof project->label.text, reading.values[KEY_LABEL]);
    return true;
}

bool project_read(Project *project, const char *folder, const char *encoding, Error *error)
{
    const FilePath path = project_find_file(folder, PROJECT_FILE);
    Buffer text = {0};
    const bool ok = encoding_check_shared_file(path.text, encoding, error) &&
                    text_read_file(path.text, encoding, &text, error) &&
                    project_parse(project, path.text, buffer_bytes(&text), error);
    buffer_free(&text);
    return ok;
}
