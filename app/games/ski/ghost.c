#include "app/games/ski/ghost.h"

#include <string.h>

#include "app/games/shared/counters.h"

enum { VERSION = 1 };

/* The steps from the start to the end of so many parts. */
static int64_t steps_to(const SkiLevel *level, uint32_t parts)
{
    return (int64_t)level->metres * CELL_STEPS / CELL_METRES * parts / GHOST_SPLITS;
}

Ghost ghost_new(const SkiLevel *level, uint32_t pace)
{
    Hash hash = {0};
    hash_add_bytes(&hash, (Bytes){(const uint8_t *)level->name, strlen(level->name)});
    hash_add(&hash,
             (uint64_t)level->metres << 32 | level->top_speed << 20 | level->speed << 8 | pace);
    return (Ghost){.mark = (uint32_t)hash.value | 1};
}

bool ghost_follow(Ghost *run, const SkiLevel *level, uint32_t clock, int64_t travelled)
{
    const bool was_whole = ghost_time(run) > 0;
    for (uint32_t i = 0; i < GHOST_SPLITS && travelled >= steps_to(level, i + 1); i++) {
        if (run->ticks[i] == 0) {
            run->ticks[i] = (uint16_t)lesser(clock, UINT16_MAX);
        }
    }
    return !was_whole && ghost_time(run) > 0;
}

Ghost ghost_to_beat(const Ghost *record, const SkiRules *rules, const SkiLevel *level,
                    uint32_t pace)
{
    Ghost ghost = ghost_new(level, pace);
    if (record->mark == ghost.mark && ghost_time(record) > 0) {
        return *record;
    }
    uint32_t clock = 0;
    for (uint32_t i = 0; i < GHOST_SPLITS; i++) {
        const uint32_t speed = ski_level_speed(level, pace, steps_to(level, i) / CELL_STEPS);
        clock += (uint32_t)(steps_to(level, 1) * 100 / speed / rules->tuning.ghost_percent);
        ghost.ticks[i] = (uint16_t)lesser(clock, UINT16_MAX);
    }
    return ghost;
}

int64_t ghost_travelled(const Ghost *ghost, const SkiLevel *level, uint32_t clock)
{
    uint32_t part = 0;
    while (part + 1 < GHOST_SPLITS && clock >= ghost->ticks[part]) {
        part++;
    }
    /* Saved times are not trusted to rise. */
    const int64_t from = part > 0 ? ghost->ticks[part - 1] : 0;
    const int64_t span = ghost->ticks[part] > from ? ghost->ticks[part] - from : 1;
    return steps_to(level, part) + steps_to(level, 1) * (clock - from) / span;
}

void ghosts_write(const Ghosts *ghosts, ByteWriter *writer)
{
    bytes_put_u8(writer, VERSION);
    for (const Ghost *ghost = ghosts->items; ghost < ghosts->items + SKI_LEVEL_LIMIT; ghost++) {
        bytes_put_u32(writer, ghost->mark);
        for (size_t i = 0; i < GHOST_SPLITS; i++) {
            bytes_put_u16(writer, ghost->ticks[i]);
        }
    }
}

Ghosts ghosts_read(ByteReader *reader)
{
    Ghosts ghosts = {0};
    const uint8_t version = bytes_get_u8(reader);
    for (Ghost *ghost = ghosts.items; ghost < ghosts.items + SKI_LEVEL_LIMIT; ghost++) {
        ghost->mark = bytes_get_u32(reader);
        for (size_t i = 0; i < GHOST_SPLITS; i++) {
            ghost->ticks[i] = bytes_get_u16(reader);
        }
    }
    return version == VERSION && !reader->failed ? ghosts : (Ghosts){0};
}
