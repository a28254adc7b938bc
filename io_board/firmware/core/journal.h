/* The board's lasting memory: counts, notes, token and settings in the EEPROM. docs/io-board.md
 * gives the layout, and the sums for wear and delay.
 *
 * Small records of what was added go round a ring. Now and then a checkpoint of everything is
 * written, a few bytes between records, so that it never holds a coin up. */
#pragma once

#include "io_board/firmware/core/hardware.h"
#include "io_board/firmware/core/notes.h"

enum { JOURNAL_RECORD_SIZE = 7, JOURNAL_CHECKPOINT_LIMIT = 295 };

typedef enum RecordKind { RECORD_COUNTS, RECORD_LINE_2, RECORD_NOTE, RECORD_KIND_COUNT } RecordKind;

typedef struct JournalContent {
    IoCounts counts;
    uint32_t token;
    IoSettings settings;
    SeatNotes notes[SEAT_LIMIT];
} JournalContent;

/* Bytes on their way to the EEPROM. */
typedef struct JournalWrite {
    uint16_t address;
    uint16_t size; /* 0 while there is none */
    uint16_t done;
} JournalWrite;

typedef struct Journal {
    /* The owner changes this, and then sets the flag that goes with what it has changed. */
    JournalContent live;
    bool counts_changed;
    bool notes_changed;
    bool checkpoint_wanted;

    /* What would survive a power cut now. */
    IoCounts safe_counts;
    SeatNotes safe_notes[SEAT_LIMIT];
    uint32_t safe_token;
    bool failed; /* a byte will not take its value */

    bool has_checkpoint;
    uint16_t spare_slot;     /* the address of the one that does not hold the newest checkpoint */
    uint32_t generation;     /* of the newest checkpoint */
    uint32_t first_record;   /* that follows it */
    uint32_t next_record;    /* counted from the first ever */
    uint16_t slots_to_erase; /* of a ring that no checkpoint vouches for */
    uint8_t checkpoint_turns;
    uint8_t attempts;
    uint8_t record_kind; /* a RecordKind */
    uint8_t next_word;   /* of the notes, to look at for a change */
    JournalWrite record_write;
    JournalWrite checkpoint_write;
    uint8_t record[JOURNAL_RECORD_SIZE];
    uint8_t checkpoint[JOURNAL_CHECKPOINT_LIMIT];
} Journal;

/* Reads the EEPROM, which must be ready. One with no whole checkpoint counts as blank. */
void journal_load(Journal *journal, const IoHardware *hardware);

typedef enum JournalNews {
    JOURNAL_COUNTS = 1 << RECORD_COUNTS,
    JOURNAL_LINE_2 = 1 << RECORD_LINE_2,
    JOURNAL_NOTES = 1 << RECORD_NOTE,
} JournalNews;

/* Writes one byte at most, and never waits. Returns JournalNews bits, for what has become safe. The
 * token goes with the counts. */
uint8_t journal_step(Journal *journal, const IoHardware *hardware);

/* Whether a count would be on its way to the EEPROM at once. */
bool journal_can_record(const Journal *journal);

bool journal_is_idle(const Journal *journal);
