#include "app/assets/reload/loose_files.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "assets_packer/import/names.h"
#include "assets_packer/project/project_files.h"
#include "common/base/hash.h"
#include "common/base/memory.h"
#include "common/base/text.h"

bool loose_files_scan(SourceTree *source, const char *folder, const char *const *skipped,
                      Error *error)
{
    /* An artist may start with an empty folder. */
    return source_scan(source, folder, skipped, error) ||
           strstr(error->text, ": holds no file to pack") != NULL;
}

void loose_files_drop_leftovers(SourceTree *source)
{
    for (size_t i = source->count; i-- > 0;) {
        if (project_is_leftover(source->files[i].name.text)) {
            source_drop(source, i);
        }
    }
}

/* The name of some data of the game's with the same extension, or "". */
static const char *find_relative(const Catalogue *catalogue, const char *name)
{
    static const char *const drawings[] = {".svg", ".tmx", ".tmj", ".tscn", ".tres"};
    const char *extension = name + name_bare_size(name);
    size_t index = 0;
    extension =
        text_choose(extension, drawings, COUNT_OF(drawings), &index, NULL) ? ".path" : extension;
    for (uint32_t i = 0; *extension && i < catalogue->entry_count; i++) {
        const CatalogueEntry *entry = &catalogue->entries[i];
        if (entry->kind == ASSET_DATA && name_has_extension(entry->name, extension)) {
            return entry->name;
        }
    }
    return "";
}

static bool is_group(const LooseLayout *layout, const char *name)
{
    const size_t size = strlen(layout->game);
    return pack_index_group(layout->pack, name, NULL) ||
           (strncmp(name, layout->game, size) == 0 && name[size] == '.');
}

void loose_files_place(SourceTree *source, const LooseLayout *layout)
{
    /* A folder that has the game's own group in it is laid out as a pack's source. */
    bool is_whole_source = false;
    for (size_t i = 0; i < source->count; i++) {
        is_whole_source = is_whole_source || text_is(source->files[i].group.text, layout->game);
    }
    for (size_t i = 0; i < source->count; i++) {
        SourceFile *file = &source->files[i];
        const Name folder = file->group;
        if (folder.text[0] && (is_whole_source || is_group(layout, folder.text))) {
            continue;
        }
        const char *relative = find_relative(layout->catalogue, file->name.text);
        Name name;
        if (folder.text[0] ? name_make(&name, NULL, "%s/%s", folder.text, file->name.text)
                           : name_make(&name, NULL, "%.*s%s", name_folder_size(relative), relative,
                                       file->name.text)) {
            file->name = name;
            name_make(&file->group, NULL, "%s", layout->game);
        }
    }
}

uint64_t loose_file_stamp(const SourceFile *file)
{
    Hash hash = {1};
    struct stat status = {0};
    hash_add(&hash, stat(file->path, &status) == 0);
    hash_add_bytes(&hash, (Bytes){(const uint8_t *)file->path, strlen(file->path)});
    /* The time of change moves with every save, even one that keeps the file's date and size. */
    const int64_t values[] = {(int64_t)status.st_ino, status.st_size, status.st_ctim.tv_sec,
                              status.st_ctim.tv_nsec};
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        hash_add(&hash, (uint64_t)values[i]);
    }
    return hash.value;
}

uint64_t loose_files_stamp(const SourceTree *source)
{
    Hash hash = {1};
    for (size_t i = 0; i < source->count; i++) {
        hash_add(&hash, loose_file_stamp(&source->files[i]));
    }
    return hash.value;
}
