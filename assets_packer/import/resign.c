#include "assets_packer/import/resign.h"

#include <stdlib.h>

#include "common/base/memory.h"

/* Encrypts each chunk anew, and enters it in `index`. Its size stays as it is. */
static bool reseal_chunks(const PackFile *pack, const ChunkKeys *from, const ChunkKeys *to,
                          PackIndex *index, Buffer *chunks, Error *error)
{
    for (uint32_t i = 0; i < index->chunk_count; i++) {
        const PackChunk *old = &pack->index.chunks[i];
        Buffer sealed = {0};
        if (!chunk_reseal(from, to, (Bytes){pack->content.data + old->offset, old->size}, &sealed,
                          error)) {
            return error_wrap(error, "%s: chunk %u", pack->path.text, i);
        }
        index->chunks[i] = *old;
        index->chunks[i].digest = digest_of(buffer_bytes(&sealed));
        buffer_add(chunks, sealed.data, sealed.size);
        buffer_free(&sealed);
    }
    return true;
}

bool pack_resign(const PackFile *pack, const Secret *content, const Keys *keys, Buffer *out,
                 Error *error)
{
    ChunkKeys *from = chunk_keys_new(content);
    ChunkKeys *to = chunk_keys_new(keys->content);
    PackIndex index = pack->index;
    index.publisher = keys->publisher;
    index.key_id = chunk_keys_id(to);
    index.chunks = memory_new(index.chunk_count, sizeof *index.chunks);
    Buffer chunks = {0};
    /* Only what the old publisher signed may get the new one's signature. */
    const bool ok =
        pack_file_verify(pack, error) && reseal_chunks(pack, from, to, &index, &chunks, error);
    if (ok) {
        pack_index_write(&index, keys->signing, out);
        buffer_add(out, chunks.data, chunks.size);
    }
    buffer_free(&chunks);
    free(index.chunks);
    guarded_free(to);
    guarded_free(from);
    return ok;
}
