#include "app/assets/group_load.h"

#include <stdlib.h>

#include "common/base/memory.h"

/* Of the progress; unpacking is the rest. On a real line fetching takes nearly all the time. */
static const float FETCH_SHARE = 0.95F;

/* In plain bytes: enough to keep two threads busy, and little enough to keep the link alive. */
enum { HURRIED_STEP_SIZE = 16 << 20 };

GroupLoad group_load_begin(const PackGroup *group, const Cache *cache)
{
    return (GroupLoad){.group = *group,
                       .cache = cache,
                       .fetch = fetch_new_idle(group->offset, group->size),
                       .plain = memory_new(group->plain_size, 1),
                       .opened = memory_new(group->chunk_count, sizeof(bool))};
}

static GroupStep malformed(const GroupLoad *load, Error *error)
{
    error_prepend(error, "group '%s'", load->group.name.text);
    return GROUP_MALFORMED;
}

static void walk_past(ChunkWalk *walk, const PackChunk *chunk)
{
    walk->count++;
    walk->plain_size += chunk->plain_size;
}

/* Opens the next chunks from the cache, and asks the board for those that it lacks. */
static void look_up_chunks(GroupLoad *load, const PackIndex *index, const ChunkKeys *keys,
                           bool hurry)
{
    ChunkWalk *walk = &load->looked_up;
    CacheBatch batch = {.index = index,
                        .keys = keys,
                        .first = load->group.first_chunk + walk->count,
                        .plain = load->plain + walk->plain_size,
                        .opened = load->opened + walk->count};
    const PackChunk *chunks = &index->chunks[batch.first];
    uint32_t end = walk->plain_size + (hurry ? HURRIED_STEP_SIZE : 0);
    do {
        walk_past(walk, &chunks[batch.count++]);
    } while (walk->count < load->group.chunk_count && walk->plain_size < end);
    cache_open(load->cache, &batch, hurry);
    for (uint32_t i = 0; i < batch.count; i++) {
        load->looked_up_size += chunks[i].size;
        if (!batch.opened[i]) {
            fetch_want(load->fetch, chunks[i].offset - load->group.offset, chunks[i].size);
        }
    }
}

static GroupStep open_fetched(GroupLoad *load, const PackIndex *index, uint32_t number,
                              const ChunkKeys *keys, Error *error)
{
    const PackChunk *chunk = &index->chunks[number];
    uint32_t at = chunk->offset - load->group.offset;
    Bytes arrived = fetch_arrived(load->fetch);
    if (arrived.size < at + chunk->size) {
        return GROUP_WAITING;
    }
    if (!pack_index_open_chunk(index, number, keys, arrived.data + at,
                               load->plain + load->finished.plain_size, error)) {
        /* It may have been spoiled on the line, so a retry fetches it again. */
        fetch_want(load->fetch, at, chunk->size);
        return GROUP_DAMAGED;
    }
    cache_keep(load->cache, chunk, arrived.data + at);
    return GROUP_WORKED;
}

static GroupStep finish_chunk(GroupLoad *load, const PackIndex *index, const ChunkKeys *keys,
                              Error *error)
{
    uint32_t number = load->group.first_chunk + load->finished.count;
    GroupStep step = load->opened[load->finished.count]
                         ? GROUP_WORKED
                         : open_fetched(load, index, number, keys, error);
    if (step != GROUP_WORKED) {
        return step;
    }
    walk_past(&load->finished, &index->chunks[number]);
    if (load->finished.count < load->group.chunk_count) {
        return GROUP_WORKED;
    }
    fetch_free(load->fetch);
    load->fetch = NULL;
    return unpacker_begin(&load->unpacker, (Bytes){load->plain, load->group.plain_size}, error)
               ? GROUP_WORKED
               : malformed(load, error);
}

GroupStep group_load_step(GroupLoad *load, const PackIndex *index, const ChunkKeys *keys,
                          bool hurry, Error *error)
{
    /* Three stages: look in the cache, open what has been fetched, and unpack. */
    if (load->looked_up.count < load->group.chunk_count) {
        look_up_chunks(load, index, keys, hurry);
        return GROUP_WORKED;
    }
    if (load->fetch) {
        return finish_chunk(load, index, keys, error);
    }
    if (!unpacker_step(&load->unpacker, error)) {
        return malformed(load, error);
    }
    /* Or the group would be there twice by the end, once plain and once unpacked. */
    const Bytes spent = load->unpacker.spent;
    if (spent.size > 0) {
        memory_forget(load->plain + (spent.data - load->plain), spent.size);
    }
    return unpacker_done(&load->unpacker) ? GROUP_DONE : GROUP_WORKED;
}

float group_load_progress(const GroupLoad *load)
{
    if (load->fetch) {
        size_t arrived = fetch_arrived(load->fetch).size;
        size_t held = arrived < load->looked_up_size ? arrived : load->looked_up_size;
        return FETCH_SHARE * (float)held / (float)load->group.size;
    }
    const ByteReader *reader = &load->unpacker.reader;
    return load->plain ? mix(FETCH_SHARE, 1, (float)reader->at / (float)reader->size) : 0;
}

Assets *group_load_end(GroupLoad *load)
{
    Assets *assets = unpacker_end(&load->unpacker);
    fetch_free(load->fetch);
    free(load->plain);
    free(load->opened);
    *load = (GroupLoad){0};
    return assets;
}
