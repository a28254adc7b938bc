#include "assets_packer/project/removals.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/text.h"

enum { LINE_LIMIT = 2 * NAME_LIMIT + 2 };

/* An asset of the base as lines are compared with it. */
typedef struct AssetKeys {
    char *name;
    char *frame; /* a sprite's first, since "net/0.png" puts the sprite "net" in the folder "net" */
} AssetKeys;

static char *key_of(const char *group, const char *name)
{
    const FilePath whole = file_path("%s%s%s", group, group[0] ? "/" : "", name);
    char *key = text_name_key(whole.text);
    return key ? key : memory_copy_string(whole.text);
}

/* A name may hold '#', so it begins a comment only at the start of a word. */
static void cut_comment(char *line)
{
    uint32_t before = ' ';
    for (const char *at = line; *at;) {
        const size_t place = (size_t)(at - line);
        const uint32_t sign = text_next_sign(&at);
        if (sign == '#' && before == ' ') {
            line[place] = '\0';
            return;
        }
        before = sign;
    }
}

/* It may have been pasted from a file manager, with quotes, backslashes or "./". */
static Removal removal_of(const char *typed, unsigned line)
{
    char *key = key_of("", typed);
    for (char *slash = key; (slash = strchr(slash, '\\'));) {
        *slash = '/';
    }
    const char *start = key + (key[0] == '"');
    start += strncmp(start, "./", 2) == 0 ? 2 : strspn(start, "/");
    size_t size = strlen(start);
    size -= size > 0 && key[0] == '"' && start[size - 1] == '"';
    const bool is_folder = size > 0 && start[size - 1] == '/';
    size -= is_folder;
    memmove(key, start, size);
    key[size] = '\0';
    return (Removal){memory_copy_string(typed), key, is_folder, line};
}

static bool read_line(Removals *removals, char *line, unsigned number, Error *error)
{
    cut_comment(line);
    line = text_trim(line);
    if (*line == '\0') {
        return true;
    }
    if (!text_check(line, error)) {
        return false;
    }
    if (strlen(line) > LINE_LIMIT) {
        return error_set(error, "the name is longer than %d bytes", LINE_LIMIT);
    }
    if (removals->count == REMOVAL_LIMIT) {
        return error_set(error, "the file may have at most %d names", REMOVAL_LIMIT);
    }
    removals->items =
        memory_reserve(removals->items, &removals->capacity, removals->count + 1, sizeof(Removal));
    removals->items[removals->count++] = removal_of(line, number);
    return true;
}

bool removals_read(Removals *removals, const char *path, Bytes text, Error *error)
{
    removals->path = memory_copy_string(path);
    Text lines;
    if (!text_decode(&lines, path, text, error)) {
        return false;
    }
    bool ok = true;
    for (char *line; ok && (line = text_next_line(&lines));) {
        ok = read_line(removals, line, lines.line, error) ||
             error_wrap(error, "%s:%u", path, lines.line);
    }
    text_free(&lines);
    return ok;
}

void removals_free(Removals *removals)
{
    for (size_t i = 0; i < removals->count; i++) {
        free(removals->items[i].typed);
        free(removals->items[i].key);
    }
    free(removals->items);
    free(removals->path);
    *removals = (Removals){0};
}

static AssetKeys keys_of(const char *group, const CatalogueEntry *entry)
{
    return (AssetKeys){key_of(group, entry->name),
                       entry->kind == ASSET_SPRITE ? key_of(group, entry->frames->name) : NULL};
}

static void free_keys(AssetKeys *keys)
{
    free(keys->name);
    free(keys->frame);
}

static bool lies_in(const char *key, const char *folder)
{
    const size_t size = strlen(folder);
    return key && strncmp(key, folder, size) == 0 && key[size] == '/';
}

static bool is_in_folder(const AssetKeys *asset, const Removal *removal)
{
    return lies_in(asset->name, removal->key) || lies_in(asset->frame, removal->key);
}

bool removals_cover(const Removals *removals, const char *group, const CatalogueEntry *entry)
{
    if (removals->count == 0) {
        return false;
    }
    AssetKeys asset = keys_of(group, entry);
    bool is_covered = false;
    for (size_t i = 0; !is_covered && i < removals->count; i++) {
        const Removal *removal = &removals->items[i];
        is_covered = removal->is_folder ? is_in_folder(&asset, removal)
                                        : strcmp(asset.name, removal->key) == 0;
    }
    free_keys(&asset);
    return is_covered;
}

/* What the base has for one line. */
typedef struct Match {
    bool as_asset;
    bool as_folder;
    const char *near; /* the sprite or sound whose file the line names, or NULL */
    const char *near_group;
} Match;

static void match_asset(const Removals *removals, const char *group, const CatalogueEntry *entry,
                        Match *matches)
{
    AssetKeys asset = keys_of(group, entry);
    const size_t size = strlen(asset.name);
    for (size_t i = 0; i < removals->count; i++) {
        const Removal *removal = &removals->items[i];
        matches[i].as_asset |= !removal->is_folder && strcmp(asset.name, removal->key) == 0;
        matches[i].as_folder |= is_in_folder(&asset, removal);
        if (entry->kind != ASSET_DATA && strncmp(removal->key, asset.name, size) == 0 &&
            strchr("._- /", removal->key[size])) {
            matches[i].near = entry->name;
            matches[i].near_group = group;
        }
    }
    free_keys(&asset);
}

static bool refuse(const Removals *removals, const Removal *removal, const Match *match,
                   Error *error)
{
    if (match->near) {
        return error_set(error, "%s:%u: the base has no '%s'; did you mean '%s/%s'?",
                         removals->path, removal->line, removal->typed, match->near_group,
                         match->near);
    }
    return error_set(error,
                     "%s:%u: the base has no '%s'; a name begins with its group, as "
                     "'fishing/sounds/shot' does",
                     removals->path, removal->line, removal->typed);
}

bool removals_match(Removals *removals, BasePack *base, Error *error)
{
    Match *matches = memory_new(removals->count, sizeof *matches);
    const PackIndex *index = &base->file.index;
    bool ok = true;
    for (uint32_t i = 0; ok && removals->count > 0 && i < index->group_count; i++) {
        const char *name = index->groups[i].name.text;
        const GroupContents *group = base_pack_group(base, name, error);
        ok = group != NULL;
        for (uint32_t at = 0; ok && at < group->catalogue.entry_count; at++) {
            match_asset(removals, name, &group->catalogue.entries[at], matches);
        }
    }
    for (size_t i = 0; ok && i < removals->count; i++) {
        removals->items[i].is_folder = !matches[i].as_asset;
        ok = matches[i].as_asset || matches[i].as_folder ||
             refuse(removals, &removals->items[i], &matches[i], error);
    }
    free(matches);
    return ok;
}

const Removal *removals_touching(const Removals *removals, const char *name)
{
    char *key = key_of("", name);
    const Removal *found = NULL;
    for (size_t i = 0; !found && i < removals->count; i++) {
        const Removal *removal = &removals->items[i];
        if (strcmp(key, removal->key) == 0 || lies_in(key, removal->key) ||
            lies_in(removal->key, key)) {
            found = removal;
        }
    }
    free(key);
    return found;
}
