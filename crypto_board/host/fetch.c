#include "crypto_board/host/fetch.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"

enum {
    /* The smallest block. With one byte in a hundred spoiled, a third of these get through. */
    UNIT = 64,
    FLIGHT_LIMIT = 64,
    /* Half of the board's outbox, and 0.7 s of a 500 kbaud line. */
    FLIGHT_UNITS_LIMIT = CHANNEL_OUTBOX_SIZE / 2 / UNIT,
};

/* With no answer for this long all that is in flight is lost. A whole block takes 83 ms. */
static const Micros TIMEOUT = MILLISECONDS(300);

typedef enum UnitState { UNIT_WANTED, UNIT_ASKED, UNIT_ARRIVED } UnitState;

typedef struct UnitRun {
    uint32_t first; /* unit */
    uint32_t count;
} UnitRun;

struct Fetch {
    uint32_t offset;
    uint32_t size;
    uint8_t *data;
    uint8_t *units; /* a UnitState for each */
    uint32_t unit_count;
    uint32_t units_to_come;
    uint32_t arrived;                /* every unit before this one has */
    uint32_t search;                 /* no unit before this one is wanted */
    UnitRun in_flight[FLIGHT_LIMIT]; /* oldest first */
    uint32_t flight_count;
    uint32_t flight_units;
    Micros deadline;
};

static uint32_t smaller(uint32_t a, uint32_t b)
{
    return a < b ? a : b;
}

static uint32_t units_for(uint32_t size)
{
    return (size + UNIT - 1) / UNIT;
}

static uint32_t bytes_of(const Fetch *fetch, UnitRun run)
{
    return smaller(run.count * UNIT, fetch->size - run.first * UNIT);
}

static uint32_t block_size_of(const Pace *pace)
{
    return pace->block_size > 0 ? pace->block_size : BLOCK_SIZE_LIMIT;
}

static void pace_scale(Pace *pace, uint32_t times, uint32_t over)
{
    uint32_t size = block_size_of(pace) * times / over;
    pace->block_size = size < UNIT ? UNIT : smaller(size, BLOCK_SIZE_LIMIT);
}

Fetch *fetch_new(uint32_t offset, uint32_t size)
{
    Fetch *fetch = memory_new(1, sizeof *fetch);
    *fetch = (Fetch){.offset = offset,
                     .size = size,
                     .data = memory_new(size, 1),
                     .units = memory_new(units_for(size), 1),
                     .unit_count = units_for(size),
                     .units_to_come = units_for(size)};
    return fetch;
}

Fetch *fetch_new_idle(uint32_t offset, uint32_t size)
{
    Fetch *fetch = fetch_new(offset, size);
    memset(fetch->units, UNIT_ARRIVED, fetch->unit_count);
    fetch->units_to_come = 0;
    fetch->arrived = fetch->search = fetch->unit_count;
    return fetch;
}

void fetch_free(Fetch *fetch)
{
    if (fetch) {
        free(fetch->data);
        free(fetch->units);
        free(fetch);
    }
}

/* Ends the `count` oldest requests. What they did not bring is wanted again. */
static void retire_requests(Fetch *fetch, uint32_t count)
{
    for (const UnitRun *run = fetch->in_flight; run < fetch->in_flight + count; run++) {
        fetch->flight_units -= run->count;
        for (uint32_t unit = run->first; unit < run->first + run->count; unit++) {
            if (fetch->units[unit] == UNIT_ASKED) {
                fetch->units[unit] = UNIT_WANTED;
                fetch->search = smaller(fetch->search, unit);
            }
        }
    }
    fetch->flight_count -= count;
    memmove(fetch->in_flight, fetch->in_flight + count, fetch->flight_count * sizeof(UnitRun));
}

bool fetch_next(Fetch *fetch, Pace *pace, Micros now, BlockRequest *read)
{
    if (fetch->flight_count > 0 && now >= fetch->deadline) {
        /* Silence shows that all of them were lost, so the blocks shrink sharply. */
        retire_requests(fetch, fetch->flight_count);
        pace_scale(pace, 1, 4);
    }
    while (fetch->search < fetch->unit_count && fetch->units[fetch->search] != UNIT_WANTED) {
        fetch->search++;
    }
    uint32_t most = block_size_of(pace) / UNIT;
    if (fetch->search == fetch->unit_count || fetch->flight_count == FLIGHT_LIMIT ||
        fetch->flight_units + most > FLIGHT_UNITS_LIMIT) {
        return false;
    }
    /* One request takes the wanted units that lie in a row, up to the block size. */
    UnitRun run = {fetch->search, 0};
    while (run.count < most && fetch->search < fetch->unit_count &&
           fetch->units[fetch->search] == UNIT_WANTED) {
        fetch->units[fetch->search++] = UNIT_ASKED;
        run.count++;
    }
    if (fetch->flight_count == 0) {
        fetch->deadline = now + TIMEOUT;
    }
    fetch->in_flight[fetch->flight_count++] = run;
    fetch->flight_units += run.count;
    read->offset = fetch->offset + run.first * UNIT;
    read->size = bytes_of(fetch, run);
    return true;
}

/* The board answers in order, so every request before the one that is answered was lost. */
static void note_answer(Fetch *fetch, Pace *pace, UnitRun run)
{
    for (uint32_t lost = 0; lost < fetch->flight_count; lost++) {
        if (fetch->in_flight[lost].first == run.first &&
            fetch->in_flight[lost].count == run.count) {
            retire_requests(fetch, lost + 1);
            /* These two steps balance where about a tenth of the blocks are lost. */
            pace_scale(pace, 33, 32);
            for (uint32_t i = 0; i < lost; i++) {
                pace_scale(pace, 3, 4);
            }
            return;
        }
    }
}

/* The units that an answer covers. None unless it is one that may have been asked for. */
static UnitRun run_of(const Fetch *fetch, uint32_t offset, uint32_t size)
{
    uint32_t at = offset - fetch->offset;
    UnitRun run = {at / UNIT, units_for(size)};
    bool fits = offset >= fetch->offset && at < fetch->size && at % UNIT == 0 &&
                bytes_of(fetch, run) == size;
    return fits ? run : (UnitRun){0};
}

void fetch_confirm(Fetch *fetch, Pace *pace, Micros now, uint32_t offset, uint32_t size)
{
    UnitRun run = run_of(fetch, offset, size);
    if (run.count == 0) {
        return;
    }
    for (uint32_t unit = run.first; unit < run.first + run.count; unit++) {
        fetch->units_to_come -= fetch->units[unit] != UNIT_ARRIVED;
        fetch->units[unit] = UNIT_ARRIVED;
    }
    while (fetch->arrived < fetch->unit_count && fetch->units[fetch->arrived] == UNIT_ARRIVED) {
        fetch->arrived++;
    }
    fetch->deadline = now + TIMEOUT;
    note_answer(fetch, pace, run);
}

void fetch_take(Fetch *fetch, Pace *pace, Micros now, const BlockReply *block)
{
    uint32_t size = (uint32_t)block->bytes.size;
    if (run_of(fetch, block->offset, size).count > 0) {
        memcpy(fetch->data + (block->offset - fetch->offset), block->bytes.data, size);
        fetch_confirm(fetch, pace, now, block->offset, size);
    }
}

Bytes fetch_arrived(const Fetch *fetch)
{
    return (Bytes){fetch->data, smaller(fetch->arrived * UNIT, fetch->size)};
}

bool fetch_is_done(const Fetch *fetch)
{
    return fetch->arrived == fetch->unit_count;
}

uint32_t fetch_remaining(const Fetch *fetch)
{
    return smaller(fetch->units_to_come * UNIT, fetch->size);
}

void fetch_want(Fetch *fetch, uint32_t from, uint32_t size)
{
    assert(size > 0 && from + size <= fetch->size);
    uint32_t first = from / UNIT;
    for (uint32_t unit = first; unit < units_for(from + size); unit++) {
        if (fetch->units[unit] == UNIT_ARRIVED) {
            fetch->units[unit] = UNIT_WANTED;
            fetch->units_to_come++;
        }
    }
    fetch->arrived = smaller(fetch->arrived, first);
    fetch->search = smaller(fetch->search, first);
}
