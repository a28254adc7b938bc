#include "app/cabinet/recording.h"

#include <string.h>

#include "app/games/games.h"
#include "app/games/shared/table.h"
#include "common/link/crc32.h"

static const char MAGIC[8] = "REEFPLAY";

enum { VERSION = 2, END_OF_TICK = 0xFF, END_OF_FILE = 0xFE };

/* The input as a row of numbers: eight for each seat, the table's flags, the seats' bookmarks and
 * the day.
 */
enum { HELD, PRESSED, SEAT_FLAGS, CREDITS, SHOTS, SCORE, TICKETS_WON, TICKETS_OWED, SEAT_FIELDS };
enum {
    TABLE_FLAGS = SEAT_LIMIT * SEAT_FIELDS,
    BOOKMARKS,
    DAY = BOOKMARKS + SEAT_LIMIT,
    FIELD_COUNT
};

typedef struct Fields {
    uint32_t values[FIELD_COUNT];
} Fields;

static Fields fields_of(const TickInput *input)
{
    Fields fields;
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        const SeatInput *from = &input->seats[seat];
        uint32_t *to = &fields.values[seat * SEAT_FIELDS];
        to[HELD] = from->held;
        to[PRESSED] = from->pressed;
        to[SEAT_FLAGS] = (from->purse.playing ? 1U : 0) | (from->purse.free_play ? 2U : 0) |
                         (uint32_t)from->purse.coins_to_credit << 8;
        to[CREDITS] = from->purse.credits;
        to[SHOTS] = from->purse.shots;
        to[SCORE] = from->purse.score;
        to[TICKETS_WON] = from->purse.tickets_won;
        to[TICKETS_OWED] = from->purse.tickets_owed;
        fields.values[BOOKMARKS + seat] = from->purse.bookmark;
    }
    fields.values[TABLE_FLAGS] =
        (input->paused ? 1U : 0) | (input->no_tickets ? 2U : 0) | (uint32_t)input->loaded << 8;
    fields.values[DAY] = input->day;
    return fields;
}

static TickInput input_of(const Fields *fields)
{
    TickInput input = {.paused = fields->values[TABLE_FLAGS] & 1,
                       .no_tickets = fields->values[TABLE_FLAGS] & 2,
                       .day = fields->values[DAY],
                       .loaded = (uint8_t)(fields->values[TABLE_FLAGS] >> 8)};
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        const uint32_t *from = &fields->values[seat * SEAT_FIELDS];
        input.seats[seat] =
            (SeatInput){.held = from[HELD] & BUTTON_ALL,
                        .pressed = from[PRESSED] & BUTTON_ALL,
                        .purse = {.playing = from[SEAT_FLAGS] & 1,
                                  .free_play = from[SEAT_FLAGS] & 2,
                                  .coins_to_credit = (uint8_t)(from[SEAT_FLAGS] >> 8),
                                  .credits = from[CREDITS],
                                  .shots = from[SHOTS],
                                  .score = from[SCORE],
                                  .tickets_won = from[TICKETS_WON],
                                  .tickets_owed = from[TICKETS_OWED],
                                  .bookmark = fields->values[BOOKMARKS + seat]}};
    }
    return input;
}

void recording_write_head(ByteWriter *writer, const RecordingHead *head)
{
    bytes_put(writer, MAGIC, sizeof MAGIC);
    bytes_put_u16(writer, VERSION);
    bytes_put(writer, head->game, sizeof head->game);
    bytes_put_u64(writer, head->seed);
    bytes_put_u8(writer, head->seat_count);
    bytes_put_u32(writer, head->load);
    bytes_put_u8(writer, (uint8_t)head->difficulty);
    bytes_put(writer, head->content.bytes, sizeof head->content.bytes);
    bytes_put_u16(writer, (uint16_t)head->save_data.size);
    if (head->save_data.size > 0) {
        bytes_put(writer, head->save_data.data, head->save_data.size);
    }
    bytes_put_u32(writer, head->rules_version);
    bytes_put_u8(writer, head->setting_count);
    for (uint8_t i = 0; i < head->setting_count; i++) {
        bytes_put_u32(writer, head->settings[i]);
    }
    bytes_put_u8(writer, (uint8_t)strlen(head->start));
    bytes_put(writer, head->start, strlen(head->start));
}

void recording_write_tick(ByteWriter *writer, const TickInput *before, const RecordedTick *tick)
{
    const Fields old_fields = fields_of(before);
    const Fields new_fields = fields_of(&tick->input);
    for (size_t field = 0; field < FIELD_COUNT; field++) {
        if (old_fields.values[field] != new_fields.values[field]) {
            bytes_put_u8(writer, (uint8_t)field);
            bytes_put_u32(writer, new_fields.values[field]);
        }
    }
    bytes_put_u8(writer, END_OF_TICK);
    bytes_put_u32(writer, tick->check);
}

void recording_write_end(ByteWriter *writer, uint32_t crc)
{
    bytes_put_u8(writer, END_OF_FILE);
    bytes_put_u32(writer, crc);
}

static bool check_not_cut(const ByteReader *reader, Error *error)
{
    return !reader->failed ||
           error_set(error, "byte %zu: the recording is cut short", reader->size);
}

/* A head of version 1 ends before these, and is of the first rules. */
static void read_rules(ByteReader *reader, unsigned version, RecordingHead *head)
{
    head->rules_version = 1;
    head->setting_count = 0;
    if (version == VERSION) {
        head->rules_version = bytes_get_u32(reader);
        head->setting_count = bytes_get_u8(reader);
    }
    for (uint8_t i = 0; i < head->setting_count && i < GAME_SETTING_LIMIT; i++) {
        head->settings[i] = bytes_get_u32(reader);
    }
}

/* False if it is too long. A head of version 1 has none. */
static bool read_start(ByteReader *reader, unsigned version, RecordingHead *head)
{
    memset(head->start, 0, sizeof head->start);
    const size_t size = version == VERSION ? bytes_get_u8(reader) : 0;
    if (size < sizeof head->start) {
        bytes_get(reader, head->start, size);
    }
    return size < sizeof head->start;
}

bool recording_read_head(ByteReader *reader, RecordingHead *head, Error *error)
{
    char magic[sizeof MAGIC];
    bytes_get(reader, magic, sizeof magic);
    if (memcmp(magic, MAGIC, sizeof MAGIC) != 0) {
        return error_set(error, "byte 0: this is not a Reefcade recording");
    }
    unsigned version = bytes_get_u16(reader);
    bytes_get(reader, head->game, sizeof head->game);
    head->seed = bytes_get_u64(reader);
    head->seat_count = bytes_get_u8(reader);
    head->load = bytes_get_u32(reader);
    head->difficulty = (Difficulty)bytes_get_u8(reader);
    bytes_get(reader, head->content.bytes, sizeof head->content.bytes);
    head->save_data = bytes_take(reader, bytes_get_u16(reader));
    read_rules(reader, version, head);
    const bool start_fits = read_start(reader, version, head);
    if (!check_not_cut(reader, error)) {
        return false;
    }
    if (version < 1 || version > VERSION) {
        return error_set(error, "byte 8: it is of version %u, and this program reads up to %d",
                         version, VERSION);
    }
    return (head->game[GAME_NAME_SIZE - 1] == '\0' && table_has_layout(head->seat_count) &&
            head->load <= GAME_LOAD_LIMIT && head->difficulty < DIFFICULTY_COUNT &&
            head->save_data.size <= GAME_SAVE_LIMIT && head->setting_count <= GAME_SETTING_LIMIT &&
            start_fits) ||
           error_set(error,
                     "byte 10: its game, seats, load, difficulty, save data, settings or start are "
                     "not possible");
}

bool recording_is_at_end(const ByteReader *reader)
{
    return reader->at < reader->size && reader->data[reader->at] == END_OF_FILE;
}

bool recording_read_tick(ByteReader *reader, RecordedTick *tick, Error *error)
{
    Fields fields = fields_of(&tick->input);
    for (uint8_t field; (field = bytes_get_u8(reader)) != END_OF_TICK && !reader->failed;) {
        if (field >= FIELD_COUNT) {
            return error_set(error, "byte %zu: the recording is damaged", reader->at - 1);
        }
        fields.values[field] = bytes_get_u32(reader);
    }
    *tick = (RecordedTick){input_of(&fields), bytes_get_u32(reader)};
    return check_not_cut(reader, error);
}

bool recording_read_end(ByteReader *reader, Error *error)
{
    const size_t end = reader->at;
    bytes_get_u8(reader);
    uint32_t crc = bytes_get_u32(reader);
    return check_not_cut(reader, error) &&
           ((crc == crc32_add(0, (Bytes){reader->data, end}) && reader->at == reader->size) ||
            error_set(error, "byte %zu: the recording is damaged: its checksum is wrong", end));
}
