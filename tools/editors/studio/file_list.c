#include "tools/editors/studio/file_list.h"

#include <stdlib.h>

#include "common/base/memory.h"
#include "tools/editors/studio/art_kinds.h"

void file_list_add(FileList *list, const char *path)
{
    list->paths = memory_reserve(list->paths, &list->capacity, list->count + 1, sizeof(char *));
    list->paths[list->count++] = memory_copy_string(path);
}

void file_list_free(FileList *list)
{
    for (size_t i = 0; i < list->count; i++) {
        free(list->paths[i]);
    }
    free(list->paths);
    *list = (FileList){0};
}

size_t file_list_count_sounds(const FileList *list)
{
    size_t count = 0;
    for (size_t i = 0; i < list->count; i++) {
        count += art_is_sound(list->paths[i]);
    }
    return count;
}
