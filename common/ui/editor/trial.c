#include "common/ui/editor/trial.h"

#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/ui/editor/folder.h"

static void remove_closed(const Trial *trial, const Documents *documents)
{
    Listing listing = {0};
    folder_list(&listing, trial->content.text,
                (const char *const[]){documents->kind->extension, NULL}, NULL);
    for (const ListingEntry *entry = listing.items; entry < listing.items + listing.count;
         entry++) {
        bool open = false;
        for (size_t i = 0; i < documents->count; i++) {
            open |= strcmp(document_name(documents->items[i]), entry->name) == 0;
        }
        if (!open) {
            unlink(file_path("%s/%s", trial->content.text, entry->name).text);
        }
    }
    free(listing.items);
}

static bool copy_documents(Trial *trial, const Documents *documents, Error *error)
{
    const uint64_t copied = trial->revision;
    trial->revision = documents->revision;
    remove_closed(trial, documents);
    for (size_t i = 0; i < documents->count; i++) {
        const Document *document = documents->items[i];
        const FilePath copy = file_path("%s/%s", trial->content.text, document_name(document));
        if ((document->revision > copied || !file_exists(copy.text)) &&
            !file_save(copy.text, buffer_bytes(&document->text), error)) {
            return false;
        }
    }
    return true;
}

bool trial_start(Trial *trial, const char *folder, const char *place, const Documents *documents,
                 Error *error)
{
    trial_stop(trial);
    FilePath root = file_path("%s/content", folder);
    FilePath data = file_path("%s/data", folder);
    FilePath program =
        file_path("%s/reefcade", folder_of(folder_absolute("/proc/self/exe").text).text);
    *trial = (Trial){.content = file_path("%s/%s", root.text, place)};
    if (!file_make_folders(trial->content.text, error) ||
        !copy_documents(trial, documents, error)) {
        return false;
    }
    char *const words[] = {program.text, "--windowed", "--content", root.text,
                           "--data-dir", data.text,    NULL};
    const int cause = posix_spawn(&trial->game, program.text, NULL, NULL, words, environ);
    trial->game = cause == 0 ? trial->game : 0;
    return cause == 0 || error_set(error, "%s: cannot start it: %s", program.text, strerror(cause));
}

bool trial_follow(Trial *trial, const Documents *documents, Error *error)
{
    int status = 0;
    if (trial->game && waitpid(trial->game, &status, WNOHANG) == trial->game) {
        trial->game = 0;
        return status == 0 ||
               error_set(error, "The game has stopped. It says why in the terminal.");
    }
    return !trial->game || trial->revision == documents->revision ||
           copy_documents(trial, documents, error);
}

void trial_stop(Trial *trial)
{
    if (trial->game) {
        kill(trial->game, SIGTERM);
        waitpid(trial->game, NULL, 0);
        trial->game = 0;
    }
}
