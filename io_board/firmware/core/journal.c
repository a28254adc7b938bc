#include "io_board/firmware/core/journal.h"

#include <string.h>

#include "common/link/crc32.h"

enum {
    JOURNAL_VERSION = 2,
    CHECKPOINT_SLOTS = 2,
    CHECKPOINT_SLOT_SIZE = 256,
    /* Version 1 has no notes, and two checkpoints in the room of one. */
    VERSION_1_SLOT_SIZE = 128,
    VERSION_1_CRC_AT = 123,
    CRC_AT = 251,
    RING_START = CHECKPOINT_SLOTS * CHECKPOINT_SLOT_SIZE,
    RING_SLOTS = 512,
    CHECKPOINT_EVERY = RING_SLOTS / 2,
    CHECKPOINT_BYTES_A_RECORD = 4,
    WRITE_ATTEMPTS = 4,
};

/* The counts of the second lines do not fit in a checkpoint's slot. They are its tail, which lies
 * in the last slots of the ring, and is left out while they are all 0. So the first checkpoint
 * after version 1, which may still need records there, never has one. */
enum {
    WITH_TAIL = 0x80, /* in the version's byte */
    TAIL_AT = CRC_AT + sizeof(uint32_t),
    TAIL_SIZE = JOURNAL_CHECKPOINT_LIMIT - TAIL_AT,
    RING_SLOTS_USED = 500,
    TAILS_START = RING_START + RING_SLOTS_USED * JOURNAL_RECORD_SIZE,
};

_Static_assert(RING_START + RING_SLOTS * JOURNAL_RECORD_SIZE == IO_EEPROM_SIZE, "the ring fits");
_Static_assert(TAILS_START + CHECKPOINT_SLOTS * TAIL_SIZE <= IO_EEPROM_SIZE, "the tails fit");

/* A record is four bits a seat (coins below, tickets above), a check byte and the ring's lap. The
 * lap is written last, so a record that shows the right one is whole. */
enum { DELTA_SIZE = SEAT_LIMIT / 2, CHECK_AT = DELTA_SIZE, LAP_AT, DELTA_LIMIT = 3, NO_LAP = 0xFF };

/* A note record has, in place of the deltas, the number of one word of the notes and then that
 * word. Its check byte is inverted. With the number after the last word's, it has two bits a seat
 * for the second lines instead. */
enum {
    NOTES_SIZE = SEAT_LIMIT * sizeof(SeatNotes),
    WORD_SIZE = 4,
    WORD_COUNT = NOTES_SIZE / WORD_SIZE,
    LINE_2_WORD = WORD_COUNT,
};

typedef struct CheckpointHead {
    uint8_t version;
    uint32_t generation;
    uint32_t first_record;
    uint32_t token;
} CheckpointHead;

static uint16_t record_address(uint32_t number)
{
    return (uint16_t)(RING_START + (uint16_t)(number % RING_SLOTS) * JOURNAL_RECORD_SIZE);
}

/* Of a checkpoint that starts at `slot`. */
static uint16_t tail_address(uint16_t slot)
{
    return slot == 0 ? TAILS_START : TAILS_START + TAIL_SIZE;
}

/* The numbers of the slots that hold the tails are passed over. */
static uint32_t record_after(uint32_t number)
{
    return number +
           (number % RING_SLOTS == RING_SLOTS_USED - 1 ? RING_SLOTS - RING_SLOTS_USED + 1 : 1);
}

static uint8_t lap_of(uint32_t number)
{
    return (uint8_t)(number / RING_SLOTS % NO_LAP);
}

/* It starts from the sum of all counts so far, so a record fits only the history that it follows.
 */
static uint8_t check_of(const uint8_t *record, const IoCounts *before)
{
    uint32_t sum = 0;
    for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
        sum += before->coins[seat] + before->coins[IO_LINE_2 + seat] + before->tickets[seat];
    }
    return (uint8_t)crc32_add(sum, (Bytes){record, DELTA_SIZE});
}

static uint8_t *word_of(SeatNotes *notes, uint8_t number)
{
    return (uint8_t *)notes + (size_t)number * WORD_SIZE;
}

static void apply_record(Journal *journal)
{
    const uint8_t *record = journal->record;
    if (journal->record_kind == RECORD_NOTE) {
        memcpy(word_of(journal->safe_notes, record[0]), record + 1, WORD_SIZE);
        return;
    }
    for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
        if (journal->record_kind == RECORD_LINE_2) {
            journal->safe_counts.coins[IO_LINE_2 + seat] +=
                (uint8_t)(record[1 + seat / 4] >> seat % 4 * 2 & DELTA_LIMIT);
            continue;
        }
        uint8_t pair = record[seat / 2];
        uint8_t bits = seat % 2 ? pair >> 4 : pair & 0x0F;
        journal->safe_counts.coins[seat] += bits & DELTA_LIMIT;
        journal->safe_counts.tickets[seat] += (uint8_t)(bits >> 2);
    }
}

/* A checkpoint has the notes inverted. They start as 0, which then costs a blank chip no write. */
static void invert_notes(uint8_t *bytes)
{
    for (size_t i = 0; i < NOTES_SIZE; i++) {
        bytes[i] = (uint8_t)~bytes[i];
    }
}

static CheckpointHead read_head(ByteReader *reader)
{
    CheckpointHead head;
    head.version = bytes_get_u8(reader);
    head.generation = bytes_get_u32(reader);
    head.first_record = bytes_get_u32(reader);
    head.token = bytes_get_u32(reader);
    return head;
}

static void adopt_head(Journal *journal, CheckpointHead head, uint16_t address)
{
    journal->spare_slot = address < CHECKPOINT_SLOT_SIZE ? CHECKPOINT_SLOT_SIZE : 0;
    journal->has_checkpoint = true;
    journal->generation = head.generation;
    journal->first_record = head.first_record;
    journal->safe_token = head.token;
}

static void read_bytes(const IoHardware *hardware, uint16_t address, uint8_t *out, uint8_t size)
{
    for (uint8_t i = 0; i < size; i++) {
        out[i] = hardware->eeprom_read(hardware->context, address++);
    }
}

/* It covers all but itself. */
static uint32_t checkpoint_crc(const uint8_t *checkpoint)
{
    const uint32_t crc =
        crc32_add(0, (Bytes){checkpoint, checkpoint[0] == 1 ? VERSION_1_CRC_AT : CRC_AT});
    return checkpoint[0] & WITH_TAIL ? crc32_add(crc, (Bytes){checkpoint + TAIL_AT, TAIL_SIZE})
                                     : crc;
}

/* Takes the checkpoint at that address, if it is whole and the newest so far. Returns its version,
 * or else 0. */
static uint8_t consider_checkpoint(Journal *journal, const IoHardware *hardware, uint16_t address)
{
    const uint8_t first = hardware->eeprom_read(hardware->context, address);
    const bool is_present_version =
        (first & ~WITH_TAIL) == JOURNAL_VERSION && address % CHECKPOINT_SLOT_SIZE == 0;
    if (first != 1 && !is_present_version) {
        return 0;
    }
    read_bytes(hardware, address, journal->checkpoint, TAIL_AT);
    read_bytes(hardware, tail_address(address), journal->checkpoint + TAIL_AT, TAIL_SIZE);
    ByteReader reader = bytes_reader((Bytes){journal->checkpoint, JOURNAL_CHECKPOINT_LIMIT});
    CheckpointHead head = read_head(&reader);
    JournalContent content = {.token = head.token};
    bool is_whole = (!journal->has_checkpoint || head.generation >= journal->generation) &&
                    io_counts_read(&reader, &content.counts) &&
                    io_settings_read_first(&reader, &content.settings);
    if (is_whole && is_present_version) {
        bytes_get(&reader, content.notes, NOTES_SIZE);
        invert_notes((uint8_t *)content.notes);
        is_whole = io_settings_read_line_2(&reader, &content.settings);
    }
    if (!is_whole || bytes_get_u32(&reader) != checkpoint_crc(journal->checkpoint)) {
        return 0;
    }
    if (first & WITH_TAIL) {
        io_counts_read_line_2(&reader, &content.counts);
    }
    adopt_head(journal, head, address);
    journal->live = content;
    return is_present_version ? JOURNAL_VERSION : 1;
}

/* Whether the record that has been read is whole and follows what is safe. It sets its kind. */
static bool record_fits(Journal *journal)
{
    const uint8_t *record = journal->record;
    const uint8_t difference = record[CHECK_AT] ^ check_of(record, &journal->safe_counts);
    journal->record_kind = RECORD_COUNTS;
    if (difference == UINT8_MAX && record[0] <= LINE_2_WORD) {
        journal->record_kind = record[0] == LINE_2_WORD ? RECORD_LINE_2 : RECORD_NOTE;
    }
    return record[LAP_AT] == lap_of(journal->next_record) &&
           (difference == 0 || journal->record_kind != RECORD_COUNTS);
}

/* Records beyond a damaged one would count again once a new one had filled the gap. A jump of two
 * laps disowns them, and leaves the ring no room until a checkpoint has noted it. */
static void skip_stranded_records(Journal *journal, const IoHardware *hardware)
{
    uint8_t lap = lap_of(journal->next_record);
    for (uint32_t number = record_after(journal->next_record);
         number - journal->first_record < RING_SLOTS; number = record_after(number)) {
        /* Dividing for every slot would keep a restarted board from its pins for 20 ms more. */
        lap = number % RING_SLOTS == 0 ? lap_of(number) : lap;
        const uint16_t address = (uint16_t)(record_address(number) + LAP_AT);
        if (hardware->eeprom_read(hardware->context, address) == lap) {
            journal->next_record += 2 * RING_SLOTS;
            return;
        }
    }
}

void journal_load(Journal *journal, const IoHardware *hardware)
{
    memset(journal, 0, sizeof *journal);
    journal->live.settings = io_settings_default();
    uint8_t version = 0;
    for (uint16_t address = 0; address < RING_START; address += VERSION_1_SLOT_SIZE) {
        const uint8_t taken = consider_checkpoint(journal, hardware, address);
        version = taken ? taken : version;
    }
    if (!journal->has_checkpoint) {
        /* Whatever is in the ring could pass for records, so it is erased before anything is
         * written. */
        journal->slots_to_erase = RING_SLOTS_USED;
        return;
    }
    journal->safe_counts = journal->live.counts;
    memcpy(journal->safe_notes, journal->live.notes, NOTES_SIZE);
    journal->next_record = journal->first_record;
    uint8_t *record = journal->record;
    /* Replays the records after the checkpoint, up to the first that is not whole. */
    for (;;) {
        read_bytes(hardware, record_address(journal->next_record), record, JOURNAL_RECORD_SIZE);
        if (!record_fits(journal)) {
            break;
        }
        apply_record(journal);
        journal->next_record =
            version == 1 ? journal->next_record + 1 : record_after(journal->next_record);
    }
    journal->live.counts = journal->safe_counts;
    memcpy(journal->live.notes, journal->safe_notes, NOTES_SIZE);
    if (version == 1) {
        /* Its ring is longer, so no record may follow it. This jump has a checkpoint come first. */
        journal->next_record = (journal->next_record / RING_SLOTS + 2) * RING_SLOTS;
    } else {
        skip_stranded_records(journal, hardware);
    }
}

static uint8_t delta_of(uint32_t live, uint32_t safe)
{
    return live - safe > DELTA_LIMIT ? DELTA_LIMIT : (uint8_t)(live - safe);
}

/* Each of these three fills the record in, and is false if there is nothing to record. */

/* The words take turns, so that one that keeps changing cannot starve the others. */
static bool fill_note(Journal *journal)
{
    for (uint8_t tried = 0; journal->notes_changed && tried < (uint8_t)WORD_COUNT; tried++) {
        const uint8_t number = journal->next_word;
        const uint8_t *word = word_of(journal->live.notes, number);
        journal->next_word = number + 1 < WORD_COUNT ? (uint8_t)(number + 1) : 0;
        if (memcmp(word, word_of(journal->safe_notes, number), WORD_SIZE) != 0) {
            journal->record[0] = number;
            memcpy(journal->record + 1, word, WORD_SIZE);
            return true;
        }
    }
    journal->notes_changed = false;
    return false;
}

static bool fill_counts(Journal *journal)
{
    const IoCounts *live = &journal->live.counts;
    const IoCounts *safe = &journal->safe_counts;
    uint8_t *record = journal->record;
    memset(record, 0, DELTA_SIZE);
    uint8_t any = 0;
    for (uint8_t seat = 0; journal->counts_changed && seat < SEAT_LIMIT; seat++) {
        uint8_t bits = (uint8_t)(delta_of(live->coins[seat], safe->coins[seat]) |
                                 delta_of(live->tickets[seat], safe->tickets[seat]) << 2);
        record[seat / 2] = (uint8_t)(record[seat / 2] | (seat % 2 ? bits << 4 : bits));
        any |= bits;
    }
    return any != 0;
}

static bool fill_line_2(Journal *journal)
{
    const uint32_t *live = journal->live.counts.coins + IO_LINE_2;
    const uint32_t *safe = journal->safe_counts.coins + IO_LINE_2;
    if (!journal->counts_changed || memcmp(live, safe, SEAT_LIMIT * sizeof *live) == 0) {
        return false;
    }
    uint8_t *record = journal->record;
    memset(record, 0, DELTA_SIZE);
    record[0] = LINE_2_WORD;
    for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
        uint8_t *four_seats = &record[1 + seat / 4];
        *four_seats = (uint8_t)(*four_seats | delta_of(live[seat], safe[seat]) << seat % 4 * 2);
    }
    return true;
}

/* The kinds take turns. */
static void begin_record(Journal *journal)
{
    static bool (*const fills[RECORD_KIND_COUNT])(Journal *) = {
        [RECORD_COUNTS] = fill_counts, [RECORD_LINE_2] = fill_line_2, [RECORD_NOTE] = fill_note};
    uint8_t kind = journal->record_kind;
    for (uint8_t tried = 0; tried < (uint8_t)RECORD_KIND_COUNT; tried++) {
        kind = kind + 1 < RECORD_KIND_COUNT ? (uint8_t)(kind + 1) : 0;
        if (fills[kind](journal)) {
            uint8_t *record = journal->record;
            const uint8_t check = check_of(record, &journal->safe_counts);
            record[CHECK_AT] = kind == RECORD_COUNTS ? check : (uint8_t)~check;
            record[LAP_AT] = lap_of(journal->next_record);
            journal->record_kind = kind;
            journal->record_write =
                (JournalWrite){record_address(journal->next_record), JOURNAL_RECORD_SIZE, 0};
            return;
        }
    }
    /* It stays set until nothing is left, since one record may not hold it all. */
    journal->counts_changed = false;
}

static bool has_line_2(const IoCounts *counts)
{
    uint32_t any = 0;
    for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
        any |= counts->coins[IO_LINE_2 + seat];
    }
    return any != 0;
}

static void begin_checkpoint(Journal *journal)
{
    const bool has_tail = has_line_2(&journal->safe_counts);
    ByteWriter writer = bytes_writer(journal->checkpoint, JOURNAL_CHECKPOINT_LIMIT);
    bytes_put_u8(&writer, has_tail ? JOURNAL_VERSION | WITH_TAIL : JOURNAL_VERSION);
    bytes_put_u32(&writer, journal->generation + 1);
    bytes_put_u32(&writer, journal->next_record);
    bytes_put_u32(&writer, journal->live.token);
    io_counts_write(&journal->safe_counts, &writer);
    io_settings_write_first(&journal->live.settings, &writer);
    bytes_put(&writer, journal->safe_notes, NOTES_SIZE);
    invert_notes(journal->checkpoint + writer.at - NOTES_SIZE);
    io_settings_write_line_2(&journal->live.settings, &writer);
    writer.at = TAIL_AT;
    if (has_tail) {
        io_counts_write_line_2(&journal->safe_counts, &writer);
    }
    /* The slots are used in turn, so a cut in this write leaves the checkpoint before it whole. */
    journal->checkpoint_write = (JournalWrite){journal->spare_slot, (uint16_t)writer.at, 0};
    journal->checkpoint_wanted = false;
}

/* Not when it is begun, since the two together would hold the scan up. */
static void seal_checkpoint(Journal *journal)
{
    ByteWriter writer = bytes_writer(journal->checkpoint + CRC_AT, sizeof(uint32_t));
    bytes_put_u32(&writer, checkpoint_crc(journal->checkpoint));
}

/* True if the byte holds `value`; otherwise starts writing it. So a byte that is already right is
 * spared the wear, and every write is read back. */
static bool ensure_byte(Journal *journal, const IoHardware *hardware, uint16_t address,
                        uint8_t value)
{
    if (hardware->eeprom_read(hardware->context, address) == value) {
        journal->attempts = 0;
        return true;
    }
    journal->failed = journal->attempts++ == WRITE_ATTEMPTS;
    if (!journal->failed) {
        hardware->eeprom_write(hardware->context, address, value);
    }
    return false;
}

static bool advance(Journal *journal, const IoHardware *hardware, JournalWrite *write,
                    const uint8_t *bytes)
{
    const uint16_t address = write->done < TAIL_AT
                                 ? (uint16_t)(write->address + write->done)
                                 : (uint16_t)(tail_address(write->address) + write->done - TAIL_AT);
    if (!ensure_byte(journal, hardware, address, bytes[write->done])) {
        return false;
    }
    if (++write->done == write->size) {
        write->size = 0;
    }
    return true;
}

static bool checkpoint_is_due(const Journal *journal)
{
    return journal->checkpoint_wanted ||
           (journal->has_checkpoint
                ? journal->next_record - journal->first_record >= CHECKPOINT_EVERY
                : journal->counts_changed || journal->notes_changed);
}

/* The ring must not overwrite a record that the newest checkpoint still needs. */
static bool ring_has_room(const Journal *journal)
{
    return journal->has_checkpoint && journal->next_record - journal->first_record < RING_SLOTS;
}

static void choose_work(Journal *journal)
{
    if (journal->checkpoint_write.size == 0 && checkpoint_is_due(journal)) {
        begin_checkpoint(journal);
    }
    /* Records go first, but each leaves a checkpoint a few bytes, so that it cannot be starved. */
    bool checkpoints_turn = journal->checkpoint_write.size > 0 &&
                            (journal->checkpoint_turns > 0 || journal->attempts > 0);
    if (ring_has_room(journal) && !checkpoints_turn &&
        (journal->counts_changed || journal->notes_changed)) {
        begin_record(journal);
    }
}

/* Deals with one byte. False if there is nothing more to do until the EEPROM is ready again. */
static bool work(Journal *journal, const IoHardware *hardware, uint8_t *news)
{
    if (journal->slots_to_erase > 0) {
        uint16_t address = (uint16_t)(record_address(journal->slots_to_erase - 1U) + LAP_AT);
        if (!ensure_byte(journal, hardware, address, NO_LAP)) {
            return false;
        }
        journal->slots_to_erase--;
        return true;
    }
    if (journal->record_write.size == 0) {
        choose_work(journal);
    }
    if (journal->record_write.size > 0) {
        bool written = advance(journal, hardware, &journal->record_write, journal->record);
        if (journal->record_write.size == 0) {
            apply_record(journal);
            journal->next_record = record_after(journal->next_record);
            journal->checkpoint_turns = CHECKPOINT_BYTES_A_RECORD;
            *news = (uint8_t)(*news | 1 << journal->record_kind);
        }
        return written;
    }
    if (journal->checkpoint_write.size == 0 ||
        !advance(journal, hardware, &journal->checkpoint_write, journal->checkpoint)) {
        return false;
    }
    if (journal->checkpoint_write.done == CRC_AT) {
        seal_checkpoint(journal);
    }
    if (journal->checkpoint_turns > 0) {
        journal->checkpoint_turns--;
    }
    if (journal->checkpoint_write.size == 0) {
        ByteReader reader = bytes_reader((Bytes){journal->checkpoint, TAIL_AT});
        adopt_head(journal, read_head(&reader), journal->checkpoint_write.address);
        *news |= JOURNAL_COUNTS;
    }
    return true;
}

uint8_t journal_step(Journal *journal, const IoHardware *hardware)
{
    enum { BYTES_A_STEP = 8 };
    uint8_t news = 0;
    if (!journal->failed && !journal_is_idle(journal) &&
        hardware->eeprom_ready(hardware->context)) {
        for (uint8_t i = 0; i < BYTES_A_STEP && work(journal, hardware, &news); i++) {
        }
    }
    return news;
}

bool journal_can_record(const Journal *journal)
{
    return !journal->failed && ring_has_room(journal);
}

bool journal_is_idle(const Journal *journal)
{
    return !journal->counts_changed && !journal->notes_changed && journal->slots_to_erase == 0 &&
           journal->record_write.size == 0 && journal->checkpoint_write.size == 0 &&
           !checkpoint_is_due(journal);
}
