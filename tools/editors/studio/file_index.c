#include "tools/editors/studio/file_index.h"

#include <stdlib.h>
#include <string.h>

#include "app/games/games.h"
#include "assets_packer/import/names.h"
#include "assets_packer/import/source.h"
#include "common/base/text.h"

void file_index_free(FileIndex *index)
{
    for (size_t i = 0; i < index->count; i++) {
        free(index->entries[i].name);
        file_list_free(&index->entries[i].own);
    }
    free(index->entries);
    *index = (FileIndex){0};
}

static IndexEntry *add_entry(FileIndex *index, const char *name)
{
    index->entries =
        memory_reserve(index->entries, &index->capacity, index->count + 1, sizeof(IndexEntry));
    index->entries[index->count] = (IndexEntry){.name = memory_copy_string(name)};
    return &index->entries[index->count++];
}

const IndexEntry *file_index_find(const FileIndex *index, const char *name)
{
    for (const IndexEntry *entry = index->entries; entry < index->entries + index->count; entry++) {
        bool found = text_is(entry->name, name);
        for (size_t i = 0; !found && i < entry->own.count; i++) {
            found = strcmp(entry->own.paths[i], name) == 0;
        }
        if (found) {
            return entry;
        }
    }
    return NULL;
}

static void add_data_of(FileIndex *index, const char *group)
{
    for (const DataFile *const *file = data_schema_of(group)->files; *file; file++) {
        if ((*file)->format == DATA_INI) {
            IndexEntry *entry = add_entry(index, file_path("%s/%s", group, (*file)->name).text);
            entry->group = group;
            entry->schema = *file;
        }
    }
}

static bool are_frames_of_one(const char *name, const char *other)
{
    if (!art_is_picture(name) || !art_is_picture(other) || strlen(name) >= sizeof(Name) ||
        strlen(other) >= sizeof(Name)) {
        return false;
    }
    const Numbering own = name_numbering(name);
    const Numbering others = name_numbering(other);
    return own.digit_count > 0 && others.digit_count > 0 &&
           name_same_stem(name, own, other, others);
}

static int by_path(const void *left, const void *right)
{
    return strverscmp(((const SourceFile *)left)->path, ((const SourceFile *)right)->path);
}

static int by_name(const void *left, const void *right)
{
    const char *a = ((const IndexEntry *)left)->name;
    const char *b = ((const IndexEntry *)right)->name;
    /* Folder by folder, with the files at the top first. */
    const int order = strverscmp(file_path("%.*s", name_folder_size(a), a).text,
                                 file_path("%.*s", name_folder_size(b), b).text);
    return order != 0 ? order : strverscmp(a, b);
}

void file_index_fill(FileIndex *index, const Workspace *workspace)
{
    file_index_free(index);
    add_entry(index, PROJECT_FILE);
    add_entry(index, PROJECT_REMOVALS_FILE);
    add_data_of(index, CABINET_GROUP);
    for (size_t i = 0; i < games_count(); i++) {
        add_data_of(index, games_at(i)->name);
    }
    const size_t known = index->count;
    /* A folder that cannot be listed is on the list of mistakes. */
    SourceTree source = {0};
    if (source_scan(&source, workspace->folder.text, (const char *const[]){NULL}, NULL) &&
        source.count > 0) {
        qsort(source.files, source.count, sizeof *source.files, by_path);
        for (size_t i = 0; i < source.count; i++) {
            const char *name = workspace_name(workspace, source.files[i].path);
            IndexEntry *entry = index->entries;
            while (entry < index->entries + known && !text_is(entry->name, name)) {
                entry++;
            }
            if (entry == index->entries + known) {
                IndexEntry *last = &index->entries[index->count - 1];
                entry = are_frames_of_one(last->name, name) ? last : add_entry(index, name);
            }
            file_list_add(&entry->own, name);
        }
        source_free(&source);
    }
    qsort(index->entries, index->count, sizeof *index->entries, by_name);
}
