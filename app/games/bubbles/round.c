#include "app/games/bubbles/round.h"
#include "common/base/memory.h"

float round_flown(const Round *round)
{
    return (float)round->ticks * round->tuning->speed / TICKS_PER_SECOND;
}

void round_hash(const Round *round, Hash *hash)
{
    const uint64_t values[] = {round->random.state,  round->turn,     round->ticks,
                               (uint64_t)round->aim, round->loaded,   round->next,
                               round->score,         round->combo,    round->misses,
                               round->frozen,        round->incoming, round->result};
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        hash_add(hash, values[i]);
    }
    if (round->tuning->attack_warning > 0) {
        hash_add(hash, round->grace);
    }
    hash_add_bytes(hash, (Bytes){round->board.bubbles, CELL_COUNT});
}
