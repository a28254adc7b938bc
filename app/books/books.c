#include "app/books/books.h"

#include <stdlib.h>
#include <string.h>

#include "app/books/writer.h"
#include "common/base/memory.h"
#include "common/base/worker.h"

enum { COMMAND_LIMIT = 1024, NOTICE_LIMIT = 16 };

struct Books {
    WriterQueues queues;
    BooksWriter *writer;
    Worker *thread;
    BooksView view;
    SaveData saves;
};

Books *books_new(const char *data_dir, int64_t (*wall_clock)(void))
{
    Books *books = memory_new(1, sizeof *books);
    books->queues = (WriterQueues){.commands = queue_new(COMMAND_LIMIT, sizeof(LedgerCommand)),
                                   .new_saves = mailbox_new(sizeof(SaveData)),
                                   .views = mailbox_new(sizeof(BooksView)),
                                   .notices = queue_new(NOTICE_LIMIT, sizeof(FaultNote)),
                                   .stored_saves = mailbox_new(sizeof(SaveData))};
    books->writer =
        books_writer_new(data_dir, wall_clock ? wall_clock : clock_wall_seconds, books->queues);
    books->view.ledger = ledger_empty();
    return books;
}

void books_expect_simulated(Books *books)
{
    books_writer_expect_simulated(books->writer);
}

void books_step(Books *books, Micros now)
{
    books_writer_step(books->writer, now);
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
    books_writer_free(books->writer);
    queue_free(books->queues.commands);
    queue_free(books->queues.notices);
    mailbox_free(books->queues.views);
    mailbox_free(books->queues.new_saves);
    mailbox_free(books->queues.stored_saves);
    free(books);
}

bool books_close(Books *books, Error *error)
{
    worker_stop(books->thread);
    books->thread = NULL;
    const bool saved = books_writer_finish(books->writer, error);
    books_abandon(books);
    return saved;
}

void books_submit(Books *books, CommandList *commands)
{
    size_t taken = 0;
    while (taken < commands->count && queue_push(books->queues.commands, &commands->items[taken])) {
        taken++;
    }
    commands->count -= taken;
    memmove(commands->items, commands->items + taken, commands->count * sizeof(LedgerCommand));
}

const BooksView *books_view(Books *books)
{
    mailbox_take(books->queues.views, &books->view);
    return &books->view;
}

/* The writer posts the stored saves once, before its first open view. */
static SaveData *saves_of(Books *books)
{
    mailbox_take(books->queues.stored_saves, &books->saves);
    return &books->saves;
}

Bytes books_load_game(Books *books, const char *game)
{
    return save_data_find(saves_of(books), game);
}

void books_save_game(Books *books, const GameSave *save)
{
    save_data_keep(saves_of(books), save);
    mailbox_post(books->queues.new_saves, &books->saves);
}

bool books_take_notice(Books *books, FaultNote *note)
{
    return queue_pop(books->queues.notices, note);
}
