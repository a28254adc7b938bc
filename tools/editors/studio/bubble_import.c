#include "tools/editors/studio/bubble_import.h"

#include <stdlib.h>

#include "app/games/bubbles/proof.h"
#include "app/games/shared/start.h"
#include "assets_packer/import/names.h"
#include "common/base/text.h"
#include "tools/editors/shared/folder.h"
#include "tools/editors/studio/frozen_bubble.h"

enum { FILE_LIMIT = 1 << 20 };

typedef struct Importer {
    BubbleFiles *files;
    BubbleImport *done;
    FrozenBoards boards;
    size_t added;
    size_t unproved;
} Importer;

/* `later` is as bubble_files_name() takes it. */
static bool add_level(Importer *importer, BubblesLevel *level, const char *stem, uint32_t later,
                      Error *error)
{
    bubble_files_name(importer->files, level, stem, later);
    if (importer->added++ == 0) {
        text_copy(importer->done->first, LEVEL_NAME_SIZE, level->name);
    }
    return bubble_files_put(importer->files, level, error);
}

/* Frozen Bubble has no lanterns, so a board gets more until the solver wins it with ease. */
static bool find_patience(const BubblesRules *rules, BubblesLevel *level)
{
    static const uint32_t TRIED[] = {8, 10, 14, 20};
    for (size_t i = 0; i < COUNT_OF(TRIED) && level->proof.count == 0; i++) {
        level->patience = TRIED[i];
        level->proof = proof_at_once(rules, level);
    }
    return level->proof.count > 0;
}

static bool add_frozen(Importer *importer, const char *path, const char *stem, Bytes content,
                       Error *error)
{
    FrozenBoards *boards = &importer->boards;
    boards->count = 0;
    bool ok = frozen_bubble_read(boards, path, content, error) &&
              bubble_files_check_room(importer->files, boards->count, error);
    for (uint32_t i = 0; ok && i < boards->count; i++) {
        BubblesLevel level = {.theme = 1 + i * THEME_COUNT / (uint32_t)boards->count,
                              .board = boards->items[i],
                              .goal = GOAL_CLEAR};
        char short_stem[LEVEL_NAME_SIZE / 3];
        text_copy(short_stem, sizeof short_stem, stem);
        text_copy(level.title, sizeof level.title, file_path("%s %u", short_stem, i + 1).text);
        importer->unproved += !find_patience(importer->files->rules, &level);
        ok = add_level(importer, &level, level.title, i + 1, error);
    }
    return ok;
}

static bool add_file(Importer *importer, const char *path, Error *error)
{
    const FilePath stem = folder_without_extension(path + name_folder_size(path));
    if (art_is_picture(path) || art_is_sound(path)) {
        return error_set(error, "%s: this page takes files of levels, and no art", path);
    }
    Buffer content = {0};
    BubblesLevel level;
    bool ok = file_read(path, FILE_LIMIT, &content, error);
    if (ok && folder_has_extension(path, ".json")) {
        ok = level_read_draft(&level, path, buffer_bytes(&content), error) &&
             bubble_files_check_room(importer->files, 1, error) &&
             add_level(importer, &level, start_short_name(stem.text), 1, error);
    } else if (ok) {
        ok = add_frozen(importer, path, stem.text, buffer_bytes(&content), error);
    }
    buffer_free(&content);
    bubble_files_fill(importer->files);
    return ok;
}

static void tell(Buffer *summary, const char *what, size_t count)
{
    if (count > 0) {
        buffer_print(summary, "%s: %zu. ", what, count);
    }
}

bool bubble_import(BubbleFiles *files, const FileList *paths, BubbleImport *done, Error *error)
{
    Importer importer = {files, done, .added = 0};
    bool ok = true;
    for (size_t i = 0; ok && i < paths->count; i++) {
        ok = add_file(&importer, paths->paths[i], error);
    }
    Buffer summary = {0};
    tell(&summary, "Levels added", importer.added);
    tell(&summary, "With colours merged, since we have six", importer.boards.merged);
    tell(&summary, "Empty, and left out", importer.boards.blank);
    tell(&summary, "Not yet won by the solver", importer.unproved);
    error_write(&done->summary, "%s", buffer_text(&summary));
    buffer_free(&summary);
    free(importer.boards.items);
    return ok;
}
