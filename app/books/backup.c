#include "app/books/backup.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app/books/folder.h"

#define BACKUP_PREFIX "books-"

FilePath backup_path(const char *data_dir, unsigned long number)
{
    return file_path("%s/" BACKUP_FOLDER "/" BACKUP_PREFIX "%08lu.db", data_dir, number);
}

/* 0 for a file that is no backup. */
static unsigned long number_of(const char *name)
{
    if (strncmp(name, BACKUP_PREFIX, strlen(BACKUP_PREFIX)) != 0) {
        return 0;
    }
    char *end = NULL;
    const unsigned long number = strtoul(name + strlen(BACKUP_PREFIX), &end, 10);
    return strcmp(end, ".db") == 0 ? number : 0;
}

unsigned long backup_newest_below(Database *database, const char *data_dir, unsigned long limit)
{
    const FilePath folder = file_path("%s/" BACKUP_FOLDER, data_dir);
    struct dirent **entries = NULL;
    const int count = scandir(folder.text, &entries, NULL, NULL);
    if (count < 0 && errno != ENOENT && errno != ENOTDIR) {
        folder_fail(database, folder.text, "list");
    }
    unsigned long newest = 0;
    for (int i = 0; i < count; i++) {
        const unsigned long number = number_of(entries[i]->d_name);
        newest = number > newest && number < limit ? number : newest;
        free(entries[i]);
    }
    free((void *)entries);
    return newest;
}

static bool copy_by_way_of(const Database *database, const FilePath *draft, const char *path,
                           Error *error)
{
    const Database copying = database_copy_to(database, draft->text);
    const bool ok = database_ok(&copying)
                        ? file_move(draft->text, path, error)
                        : error_set(error, "%s: cannot copy %s", draft->text, copying.error.text);
    if (!ok) {
        database_remove_files(draft->text);
    }
    return ok;
}

bool backup_copy(const Database *database, const char *path, Error *error)
{
    const FilePath draft = file_path("%s.part", path);
    return copy_by_way_of(database, &draft, path, error);
}

bool backup_make(const Database *database, const char *data_dir, Error *error)
{
    const FilePath draft = file_path("%s/" BACKUP_FOLDER "/draft.db", data_dir);
    Database listing = {0};
    unsigned long number = backup_newest_below(&listing, data_dir, ULONG_MAX) + 1;
    if (!database_ok(&listing)) {
        return error_set(error, "%s", listing.error.text);
    }
    if (!file_make_folders(file_path("%s/" BACKUP_FOLDER, data_dir).text, error) ||
        !copy_by_way_of(database, &draft, backup_path(data_dir, number).text, error)) {
        return false;
    }
    for (unsigned kept = 1; (number = backup_newest_below(&listing, data_dir, number)) > 0;
         kept++) {
        if (kept >= BACKUPS_KEPT) {
            unlink(backup_path(data_dir, number).text);
        }
    }
    return true;
}
