#include "tools/editors/shared/trial.h"

#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tools/editors/shared/folder.h"

enum { COMPANION_LIMIT = 64 << 20 };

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

/* One that is not there is no error: the pack may hold it, and the game says so if not. */
static bool copy_companions(const Trial *trial, const DocumentKind *kind, const Document *document,
                            Error *error)
{
    Buffer names = {0};
    if (kind->list_companions) {
        kind->list_companions(buffer_bytes(&document->text), &names);
    }
    bool ok = true;
    for (char *rest = (char *)names.data; ok && rest && *rest;) {
        const char *name = strsep(&rest, "\n");
        const FilePath source = file_path("%s/%s", folder_of(document->path.text).text, name);
        Buffer content = {0};
        ok = !file_exists(source.text) ||
             (file_read(source.text, COMPANION_LIMIT, &content, error) &&
              file_save(file_path("%s/%s", trial->content.text, name).text, buffer_bytes(&content),
                        error));
        buffer_free(&content);
    }
    buffer_free(&names);
    return ok;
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
            !(copy_companions(trial, documents->kind, document, error) &&
              file_save(copy.text, buffer_bytes(&document->text), error))) {
            return false;
        }
    }
    return true;
}

bool trial_start(Trial *trial, const char *folder, const char *place, const Documents *documents,
                 Error *error)
{
    trial_stop(trial);
    const FilePath root = file_path("%s/content", folder);
    const FilePath data = file_path("%s/data", folder);
    const TrialGame *game = &trial->game;
    trial->content = file_path("%s/%s", root.text, place);
    trial->revision = 0;
    if (!file_make_folders(trial->content.text, error) ||
        !copy_documents(trial, documents, error)) {
        return false;
    }
    /* While nobody plays, titles cover the sea and no effect is fired. So a bot does. */
    const char *const words[] = {game->program.text,
                                 "--windowed",
                                 "--bots",
                                 "1",
                                 "--content",
                                 root.text,
                                 "--data-dir",
                                 data.text,
                                 game->pack ? "--pack" : NULL,
                                 game->pack,
                                 game->keys ? "--keys" : NULL,
                                 game->keys,
                                 NULL};
    const int cause =
        posix_spawn(&trial->process, words[0], NULL, NULL, (char *const *)words, environ);
    trial->process = cause == 0 ? trial->process : 0;
    return cause == 0 || error_set(error, "%s: cannot start it: %s", words[0], strerror(cause));
}

bool trial_follow(Trial *trial, const Documents *documents, Error *error)
{
    int status = 0;
    if (trial->process && waitpid(trial->process, &status, WNOHANG) == trial->process) {
        trial->process = 0;
        return status == 0 ||
               error_set(error, "The game has stopped. It says why in the terminal.");
    }
    return !trial->process || trial->revision == documents->revision ||
           copy_documents(trial, documents, error);
}

void trial_stop(Trial *trial)
{
    if (trial->process) {
        kill(trial->process, SIGTERM);
        waitpid(trial->process, NULL, 0);
        trial->process = 0;
    }
}
