#include "app/books/books.h"

#include <stdlib.h>

#include "app/books/writer.h"
#include "common/base/memory.h"

enum { COMMAND_LIMIT = 1024, NOTICE_LIMIT = 16 };

Books *books_new(const char *data_dir, int64_t (*wall_clock)(void))
{
    Books *books = memory_new(1, sizeof *books);
    books->data_dir = file_path("%s", data_dir);
    books->wall_clock = wall_clock ? wall_clock : clock_wall_seconds;
    books->store_at = KEEPER_NEVER;
    books->retry_at = books->look_at = books->backup_at = INT64_MIN;
    books->changed_since_backup = true;
    books->orders = queue_new(COMMAND_LIMIT, sizeof(LedgerCommand));
    books->notices = queue_new(NOTICE_LIMIT, sizeof(FaultNote));
    books->views = mailbox_new(sizeof(BooksView));
    books->new_memories = mailbox_new(sizeof(GameSave));
    books->owners_view.ledger = books->shown.ledger = ledger_empty();
    return books;
}

static void take_turn(void *context)
{
    books_step(context, clock_now());
    clock_sleep_until(clock_now() + MILLISECONDS(4));
}

void books_start_thread(Books *books)
{
    books->thread = worker_start("books", take_turn, books);
}

void books_abandon(Books *books)
{
    worker_stop(books->thread);
    database_close(&books->database);
    queue_free(books->orders);
    queue_free(books->notices);
    mailbox_free(books->views);
    mailbox_free(books->new_memories);
    free(books);
}

bool books_close(Books *books, Error *error)
{
    worker_stop(books->thread);
    books->thread = NULL;
    const bool saved = !books->live.open || keeper_finish(books, error);
    books_abandon(books);
    return saved;
}

CommandNumber books_submit(Books *books, const LedgerCommand *order)
{
    return queue_push(books->orders, order) ? ++books->ordered : 0;
}

bool books_are_behind(const Books *books)
{
    return books->owners_view.done < books->ordered;
}

const BooksView *books_view(Books *books)
{
    mailbox_take(books->views, &books->owners_view);
    return &books->owners_view;
}

Bytes books_recall(const Books *books, const char *game)
{
    return save_data_find(&books->first_memories, game);
}

void books_remember(Books *books, const GameSave *memory)
{
    mailbox_post(books->new_memories, memory);
}

bool books_take_notice(Books *books, FaultNote *note)
{
    return queue_pop(books->notices, note);
}
