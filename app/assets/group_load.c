#include "app/assets/group_load.h"

#include <stdlib.h>

#include "common/base/memory.h"

/* Of the progress; unpacking is the rest. On a real line fetching takes nearly all the time. */
static const float FETCH_SHARE = 0.95F;

GroupLoad group_load_begin(const PackGroup *group)
{
    return (GroupLoad){.group = *group,
                       .fetch = fetch_new(group->offset, group->size),
                       .plain = memory_new(group->plain_size, 1)};
}

static GroupStep malformed(const GroupLoad *load, Error *error)
{
    error_prepend(error, "group '%s'", load->group.name.text);
    return GROUP_MALFORMED;
}

static GroupStep open_chunk(GroupLoad *load, const PackIndex *index, const ChunkKeys *keys,
                            Error *error)
{
    uint32_t number = load->group.first_chunk + load->chunks_done;
    const PackChunk *chunk = &index->chunks[number];
    uint32_t at = chunk->offset - load->group.offset;
    Bytes arrived = fetch_arrived(load->fetch);
    if (arrived.size < at + chunk->size) {
        return GROUP_WAITING;
    }
    if (!pack_index_open_chunk(index, number, keys, arrived.data + at,
                               load->plain + load->plain_done, error)) {
        fetch_want(load->fetch, at, chunk->size);
        return GROUP_DAMAGED;
    }
    load->plain_done += chunk->plain_size;
    if (++load->chunks_done < load->group.chunk_count) {
        return GROUP_WORKED;
    }
    fetch_free(load->fetch);
    load->fetch = NULL;
    return unpacker_begin(&load->unpacker, (Bytes){load->plain, load->plain_done}, error)
               ? GROUP_WORKED
               : malformed(load, error);
}

GroupStep group_load_step(GroupLoad *load, const PackIndex *index, const ChunkKeys *keys,
                          Error *error)
{
    if (load->fetch) {
        return open_chunk(load, index, keys, error);
    }
    if (!unpacker_step(&load->unpacker, error)) {
        return malformed(load, error);
    }
    return unpacker_done(&load->unpacker) ? GROUP_DONE : GROUP_WORKED;
}

float group_load_progress(const GroupLoad *load)
{
    if (load->fetch) {
        return FETCH_SHARE * (float)fetch_arrived(load->fetch).size / (float)load->group.size;
    }
    const ByteReader *reader = &load->unpacker.reader;
    return load->plain ? mix(FETCH_SHARE, 1, (float)reader->at / (float)reader->size) : 0;
}

Assets *group_load_end(GroupLoad *load)
{
    Assets *assets = unpacker_end(&load->unpacker);
    fetch_free(load->fetch);
    free(load->plain);
    *load = (GroupLoad){0};
    return assets;
}
