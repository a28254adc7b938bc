#include "assets_packer/project/project_files.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "assets_packer/import/names.h"
#include "assets_packer/project/project.h"
#include "common/base/memory.h"
#include "common/base/text.h"

bool project_is_leftover(const char *name)
{
    static const char *const endings[] = {".bak", ".tmp", ".orig", ".swp", ".part", ".new", "#"};
    static const char *const middles[] = {".path.", ".fx.", ".ini.", ".png.", ".wav.", ".ogg."};
    name += name_folder_size(name);
    const bool is_sheet = name_has_extension(name, ".json") || name_has_extension(name, ".plist") ||
                          name_has_extension(name, ".atlas");
    bool found = strcmp(name, "4913") == 0 || (!strchr(name, '.') && strncmp(name, "sed", 3) == 0);
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        found = found || name_has_extension(name, endings[i]);
    }
    for (size_t i = 0; i < COUNT_OF(middles); i++) {
        found = found || (strcasestr(name, middles[i]) && !is_sheet);
    }
    return found;
}

bool project_is_removals_file(const char *group, const char *name)
{
    return !group[0] && text_is(name, PROJECT_REMOVALS_FILE);
}

/* By its first bytes, since a libGDX sheet may be called .pack too. */
static bool is_built(const SourceFile *file)
{
    char magic[RECORD_MAGIC_SIZE + 1] = "";
    FILE *stream = strcasestr(file->name.text, ".pack") ? fopen(file->path, "rbe") : NULL;
    if (stream) {
        magic[fread(magic, 1, RECORD_MAGIC_SIZE, stream)] = '\0';
        fclose(stream);
    }
    return strcmp(magic, "REEFPACK") == 0 || strcmp(magic, "REEFSTMP") == 0;
}

/* A game's further groups are called as "fishing.reef" is. */
static bool is_known_group(const PackIndex *base, const char *name)
{
    Name stem;
    text_copy(stem.text, strcspn(name, ".") + 1, name);
    return pack_index_group(base, name, NULL) || pack_index_group(base, stem.text, NULL);
}

static bool is_for_people(const char *name)
{
    return strncasecmp(name, "readme", strlen("readme")) == 0 ||
           strncasecmp(name, "licen", strlen("licen")) == 0;
}

static void note_if_astray(const SourceFile *file, const SourceFile *before, const PackIndex *base,
                           Buffer *notes)
{
    const char *group = file->group.text;
    if (is_known_group(base, group) || project_is_removals_file(group, file->name.text)) {
        return;
    }
    if (!group[0] && !is_for_people(file->name.text)) {
        buffer_print(notes, "%s: no game reads it there; move it into a group, such as fishing/\n",
                     file->path);
    } else if (group[0] && (!before || strcmp(before->group.text, group) != 0)) {
        buffer_print(notes,
                     "%s: '%s' is a new group, which no game reads unless its data names it\n",
                     file->path, group);
    }
}

void project_sort_out_files(SourceTree *source, const PackIndex *base, Buffer *notes)
{
    size_t kept = 0;
    for (size_t i = 0; i < source->count; i++) {
        const SourceFile file = source->files[i];
        if (!file.group.text[0] && text_is(file.name.text, PROJECT_FILE)) {
            free(file.path);
        } else if (project_is_leftover(file.name.text) || is_built(&file)) {
            buffer_print(notes, "%s: left out: it is a backup, or was made by a build\n",
                         file.path);
            free(file.path);
        } else {
            note_if_astray(&file, kept > 0 ? &source->files[kept - 1] : NULL, base, notes);
            source->files[kept++] = file;
        }
    }
    source->count = kept;
}
