#include "app/books/simulated.h"

#include "app/books/backup.h"
#include "app/books/counters.h"
#include "app/books/folder.h"
#include "app/books/schema.h"
#include "app/books/settings_copy.h"
#include "app/books/watermark.h"
#include "common/base/memory.h"

static FilePath folder_in(const char *data_dir)
{
    return file_path("%s/" SIMULATED_FOLDER, data_dir);
}

/* While this folder is there, a move is under way. */
static FilePath moving_folder(const char *data_dir)
{
    return file_path("%s/" SIMULATED_FOLDER ".moving", data_dir);
}

static void make_folder(Database *database, const FilePath *folder)
{
    if (database_ok(database) && !file_make_folders(folder->text, &database->error)) {
        database->trouble = TROUBLE_ACCESS;
    }
}

FilePath simulated_books_folder(Database *database, const char *data_dir)
{
    const FilePath below = folder_in(data_dir);
    return folder_has(database, below.text) ? below : file_path("%s", data_dir);
}

void simulated_make_room(Database *database, const char *data_dir)
{
    const FilePath below = folder_in(data_dir);
    if (folder_has(database, below.text) ||
        !folder_has(database, file_path("%s/" BOOKS_FILE, data_dir).text)) {
        return;
    }
    Database top;
    database_open(&top, file_path("%s/" BOOKS_FILE, data_dir).text, false);
    /* Most are not real, and need not be read any further. */
    Ledger ledger = {.kind = BOOKS_UNMARKED};
    if (database_number(&top, "SELECT kind = 'real' FROM books")) {
        schema_require(&top);
        ledger = books_file_load(&top).ledger;
    }
    database_close(&top);
    if (top.trouble == TROUBLE_UNREADABLE) {
        database_adopt(database, &top);
    } else if (database_ok(&top) && ledger.kind == BOOKS_REAL) {
        /* The folder gets its name only once the settings are in it. */
        const FilePath draft = file_path("%s.part", below.text);
        make_folder(database, &draft);
        settings_copy_save(database, draft.text, &ledger.settings, PRICE_CHOSEN);
        folder_move(database, draft.text, below.text);
    }
}

void simulated_begin_moving(Database *database, const char *data_dir)
{
    const FilePath moving = moving_folder(data_dir);
    make_folder(database, &moving);
}

void simulated_finish_moving(Database *database, const char *data_dir)
{
    static const char *const names[] = {BOOKS_FILE,    BOOKS_FILE "-wal", BOOKS_FILE "-shm",
                                        BACKUP_FOLDER, WATERMARK_FILE,    COUNTERS_FILE};
    const FilePath moving = moving_folder(data_dir);
    if (!folder_has(database, moving.text)) {
        return;
    }
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        folder_move(database, file_path("%s/%s", data_dir, names[i]).text,
                    file_path("%s/%s", moving.text, names[i]).text);
    }
    /* To play at the default price on a simulated board is not to choose it for a real one. */
    const SettingsCopy copy = settings_copy_load(database, data_dir);
    if (copy.found && copy.price == PRICE_CHOSEN) {
        settings_copy_save(database, data_dir, &copy.settings, PRICE_UNTRIED);
    }
    /* Someone may have restored simulated books over real ones, beside earlier simulated ones. */
    FilePath below = folder_in(data_dir);
    for (unsigned place = 2; folder_has(database, below.text); place++) {
        below = file_path("%s/" SIMULATED_FOLDER "-%u", data_dir, place);
    }
    folder_move(database, moving.text, below.text);
}
