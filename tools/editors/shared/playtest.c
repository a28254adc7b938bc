#include "tools/editors/shared/playtest.h"

#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tools/editors/shared/folder.h"

enum { COMPANION_LIMIT = 64 << 20 };

static bool is_played(const Playtest *playtest, const Document *document)
{
    return !playtest->game_of ||
           strcmp(playtest->game_of(playtest->context, document), playtest->running) == 0;
}

static void remove_closed(const Playtest *playtest, const Documents *documents)
{
    Listing listing = {0};
    folder_list(&listing, playtest->content.text,
                (const char *const[]){documents->kind->extension, NULL}, NULL);
    for (const ListingEntry *entry = listing.items; entry < listing.items + listing.count;
         entry++) {
        bool open = false;
        for (size_t i = 0; i < documents->count; i++) {
            open |= strcmp(document_name(documents->items[i]), entry->name) == 0 &&
                    is_played(playtest, documents->items[i]);
        }
        if (!open) {
            unlink(file_path("%s/%s", playtest->content.text, entry->name).text);
        }
    }
    free(listing.items);
}

/* One that is not there is no error: the pack may hold it, and the game says so if not. */
static bool copy_companions(const Playtest *playtest, const DocumentKind *kind,
                            const Document *document, Error *error)
{
    Buffer names = {0};
    if (kind->list_companions) {
        kind->list_companions(buffer_bytes(&document->text), &names);
    }
    bool ok = true;
    for (char *rest = (char *)names.data; ok && rest && *rest;) {
        const char *name = strsep(&rest, "\n");
        const FilePath source =
            folder_find(file_path("%s/%s", folder_of(document->path.text).text, name).text);
        Buffer content = {0};
        ok = !file_exists(source.text) ||
             (file_read(source.text, COMPANION_LIMIT, &content, error) &&
              file_save(file_path("%s/%s", playtest->content.text, name).text,
                        buffer_bytes(&content), error));
        buffer_free(&content);
    }
    buffer_free(&names);
    return ok;
}

static bool copy_documents(Playtest *playtest, const Documents *documents, Error *error)
{
    const uint64_t copied = playtest->revision;
    playtest->revision = documents->revision;
    remove_closed(playtest, documents);
    for (size_t i = 0; i < documents->count; i++) {
        const Document *document = documents->items[i];
        const FilePath copy = file_path("%s/%s", playtest->content.text, document_name(document));
        /* Only what has changed is written, since each write makes the game reload. */
        if (is_played(playtest, document) &&
            (document->revision > copied || !file_exists(copy.text)) &&
            !(copy_companions(playtest, documents->kind, document, error) &&
              file_save(copy.text, buffer_bytes(&document->text), error))) {
            return false;
        }
    }
    return true;
}

bool playtest_run(Playtest *playtest, const char *const *words, Error *error)
{
    playtest_stop(playtest);
    const int cause =
        posix_spawn(&playtest->process, words[0], NULL, NULL, (char *const *)words, environ);
    if (cause != 0) {
        playtest->process = 0;
        return error_set(error, "%s: cannot start it: %s", words[0], strerror(cause));
    }
    return true;
}

bool playtest_start(Playtest *playtest, const char *folder, const char *place,
                    const Documents *documents, Error *error)
{
    playtest_stop(playtest);
    const FilePath root = file_path("%s/content", folder);
    const FilePath data = file_path("%s/data", folder);
    const PlaytestGame *game = &playtest->game;
    playtest->content = file_path("%s/%s", root.text, place);
    playtest->running = "fishing";
    if (playtest->game_of) {
        playtest->running = playtest->game_of(playtest->context, documents->current);
        playtest->content = file_path("%s/%s%s", root.text, playtest->running, strchr(place, '/'));
    }
    /* So that every document counts as changed. */
    playtest->revision = 0;
    if (!file_make_folders(playtest->content.text, error) ||
        !copy_documents(playtest, documents, error)) {
        return false;
    }
    /* While nobody plays, titles cover the sea and no effect is fired. So a bot does. */
    const char *const words[] = {game->program.text,
                                 "--windowed",
                                 "--game",
                                 playtest->running,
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
    return playtest_run(playtest, words, error);
}

bool playtest_follow(Playtest *playtest, const Documents *documents, Error *error)
{
    int status = 0;
    if (playtest->process && waitpid(playtest->process, &status, WNOHANG) == playtest->process) {
        playtest->process = 0;
        return status == 0 ||
               error_set(error, "The game has stopped. It says why in the terminal.");
    }
    return !playtest->process || !documents || playtest->revision == documents->revision ||
           copy_documents(playtest, documents, error);
}

void playtest_stop(Playtest *playtest)
{
    if (playtest->process) {
        kill(playtest->process, SIGTERM);
        waitpid(playtest->process, NULL, 0);
        playtest->process = 0;
    }
}

FilePath playtest_program(void)
{
    return file_path("%s/reefcade", folder_of(folder_absolute("/proc/self/exe").text).text);
}
