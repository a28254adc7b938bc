#include "app/books/counters.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>

#include "app/books/folder.h"

/* Each record keeps its place and has its own check, so a torn write leaves each old or new. */
enum { BODY_SIZE = 12, RECORD_SIZE = BODY_SIZE + 4 };

typedef struct Advance {
    Counters *counters;
    bool catching_up;
} Advance;

static FilePath path_in(const char *data_dir)
{
    return file_path("%s/" COUNTERS_FILE, data_dir);
}

void counters_load(Counters *counters, Database *database, const char *data_dir)
{
    Buffer content = {0};
    folder_read(database, path_in(data_dir).text, &content);
    counters->count = 0;
    for (size_t at = 0; at + RECORD_SIZE <= content.size && counters->count < COUNTER_LIMIT;
         at += RECORD_SIZE) {
        ByteReader reader = bytes_reader((Bytes){content.data + at, RECORD_SIZE});
        Counter counter = {.key = bytes_get_u32(&reader)};
        counter.shown = (int64_t)bytes_get_u64(&reader);
        if (bytes_get_u32(&reader) == crc32(0, content.data + at, BODY_SIZE)) {
            counters->items[counters->count++] = counter;
        }
    }
    buffer_free(&content);
}

/* A key goes by names, since a later release may number its tallies and faults otherwise. */
static uint32_t key_of(uint32_t key, const char *name)
{
    return (uint32_t)crc32_z(key, (const Bytef *)name, strlen(name) + 1);
}

static uint32_t key_of_seat(size_t seat)
{
    return (uint32_t)crc32(0, &(Bytef){(Bytef)(seat + 1)}, 1);
}

static void advance(const Advance *how, uint32_t key, int64_t *figure)
{
    Counters *counters = how->counters;
    size_t index = 0;
    while (index < counters->count && counters->items[index].key != key) {
        index++;
    }
    if (index == COUNTER_LIMIT || (index == counters->count && *figure == 0)) {
        return;
    }
    if (index == counters->count) {
        counters->items[counters->count++] = (Counter){.key = key};
    }
    Counter *counter = &counters->items[index];
    if (!how->catching_up && *figure > counter->booked) {
        counter->shown += *figure - counter->booked;
    }
    counter->booked = *figure;
    counter->shown = counter->shown > *figure ? counter->shown : *figure;
    *figure = counter->shown;
}

static void advance_money(const Advance *how, uint32_t key, Money *money)
{
    advance(how, key_of(key, TALLY_NAMES[TALLY_INCOME]), &money->income);
    advance(how, key_of(key, TALLY_NAMES[TALLY_TICKET_COST]), &money->ticket_cost);
    advance(how, key_of(key, "tickets_uncosted"), &money->tickets_uncosted);
}

void counters_advance(Counters *counters, Lifetime *lifetime, bool catching_up)
{
    const Advance how = {counters, catching_up};
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        for (size_t tally = 0; tally < TALLY_COUNT; tally++) {
            advance(&how, key_of(key_of_seat(seat), TALLY_NAMES[tally]),
                    &lifetime->seats[seat].tallies[tally]);
        }
    }
    for (size_t i = 0; i < lifetime->currency_count; i++) {
        Takings *takings = &lifetime->takings[i];
        const char *currency = takings->currency.text;
        for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
            advance_money(&how, key_of(key_of_seat(seat), currency), &takings->seats[seat]);
        }
        for (size_t game = 0; game < lifetime->game_count; game++) {
            advance_money(&how, key_of(key_of(0, lifetime->games[game]), currency),
                          &takings->games[game]);
        }
    }
    for (Fault fault = 0; fault < FAULT_COUNT; fault++) {
        advance(&how, key_of(0, FAULTS[fault].code), &lifetime->faults[fault]);
    }
}

void counters_save(const Counters *counters, const char *data_dir)
{
    Buffer content = {0};
    for (const Counter *counter = counters->items; counter < counters->items + counters->count;
         counter++) {
        buffer_add_u32(&content, counter->key);
        buffer_add_u64(&content, (uint64_t)counter->shown);
        buffer_add_u32(&content,
                       (uint32_t)crc32(0, content.data + content.size - BODY_SIZE, BODY_SIZE));
    }
    folder_overwrite(path_in(data_dir).text, buffer_bytes(&content));
    buffer_free(&content);
}

void counters_sync(const char *data_dir)
{
    const int file = open(path_in(data_dir).text, O_RDONLY | O_CLOEXEC);
    if (file >= 0) {
        fdatasync(file);
        close(file);
    }
}
