/* What the two halves of the books writer share: writer_open.c gets the books open, and writer.c
 * works them. */
#pragma once

#include "app/books/counters.h"
#include "app/books/save_data.h"
#include "app/books/view.h"
#include "app/books/writer_queues.h"

enum { WAITING_NOTE_LIMIT = 64 };

typedef struct BooksWriter {
    FilePath data_dir;
    bool for_simulated; /* the board is known to be a simulated one */
    bool leaving;       /* the books are simulated, and must make way for a real board's */
    FilePath folder;    /* of the books: the data directory, or its folder of simulated books */
    int folder_lock;    /* of the latter, or -1 */
    int64_t (*wall_clock)(void);
    WriterQueues queues;
    Database database;
    BooksView live; /* ahead of the disk, and published only when it may be shown */
    BooksView shown;
    FaultNote notes[WAITING_NOTE_LIMIT];
    size_t note_count;
    int64_t notes_stored;
    bool was_rebuilt; /* so the log is a backup's, and `notes_stored` must be read again */
    bool urgent;      /* `live` holds something that may not be shown before it is stored */
    Micros store_at;  /* NEVER while the disk has everything */
    Micros retry_at;
    Micros look_at; /* whether the files are still there */
    Micros backup_at;
    bool changed_since_backup;
    bool backup_failing;
    SaveData saves;
    bool saves_changed;

    LedgerCommand next; /* taken from the queue, and waiting for a commit */
    bool has_next;
    int64_t wall_seconds; /* of this step */
    ClockVerdict clock;   /* of the last commit */

    Ledger stored;     /* as of the last commit */
    Lifetime lifetime; /* the same, if `lifetime_known` */
    bool lifetime_known;
    Counters counters;
} BooksWriter;
