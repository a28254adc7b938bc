/* The files that an artist has dropped or chosen. */
#pragma once

#include <stddef.h>

/* Paths of files and folders. */
typedef struct FileList {
    char **paths;
    size_t count;
    size_t capacity;
} FileList;

void file_list_add(FileList *list, const char *path);
void file_list_free(FileList *list);
size_t file_list_count_sounds(const FileList *list);
