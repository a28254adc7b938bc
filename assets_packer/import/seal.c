#include "assets_packer/import/seal.h"

#include <pthread.h>
#include <sodium.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "common/base/memory.h"

enum { THREAD_LIMIT = 15 };

typedef struct SealJob {
    Bytes plain;
    Bytes sealed;
    Buffer made; /* holds `sealed`, unless that was known */
} SealJob;

typedef struct SealJobs {
    SealJob *items;
    size_t count;
    size_t capacity;
    atomic_size_t next;
    ChunkKeys *keys;
} SealJobs;

/* Returns how many chunks the parts make. */
static uint32_t add_jobs(const PlainGroup *group, SealJobs *jobs)
{
    size_t count;
    Bytes *chunks = parts_chunks(&group->parts, &count);
    jobs->items =
        memory_reserve(jobs->items, &jobs->capacity, jobs->count + count, sizeof(SealJob));
    for (size_t i = 0; i < count; i++) {
        jobs->items[jobs->count++] =
            (SealJob){.plain = chunks[i], .sealed = group->sealed ? group->sealed[i] : (Bytes){0}};
    }
    free(chunks);
    return (uint32_t)count;
}

static void take_jobs(SealJobs *jobs, Progress *progress)
{
    /* Each thread takes the next job that no other has taken. */
    for (size_t i = jobs->next++; i < jobs->count; i = jobs->next++) {
        SealJob *job = &jobs->items[i];
        if (!job->sealed.data) {
            progress_tell(progress, "Sealing", i, jobs->count);
            job->made = chunk_seal(jobs->keys, job->plain);
            job->sealed = buffer_bytes(&job->made);
        }
    }
}

static void *run_thread(void *jobs)
{
    take_jobs(jobs, NULL);
    return NULL;
}

static void run_jobs(SealJobs *jobs, Progress *progress)
{
    pthread_t threads[THREAD_LIMIT];
    long count = 0;
    /* This thread works too. If no other can start, it does every job. */
    while (count < THREAD_LIMIT && count + 1 < sysconf(_SC_NPROCESSORS_ONLN) &&
           pthread_create(&threads[count], NULL, run_thread, jobs) == 0) {
        count++;
    }
    take_jobs(jobs, progress);
    while (count > 0) {
        pthread_join(threads[--count], NULL);
    }
}

static Digest digest_content(const PlainGroup *groups, size_t group_count)
{
    /* A digest of the groups' names and digests, which no key has any part in. */
    Buffer summary = {0};
    for (const PlainGroup *group = groups; group < groups + group_count; group++) {
        Digest digest;
        crypto_generichash_state state;
        crypto_generichash_init(&state, NULL, 0, DIGEST_SIZE);
        for (size_t i = 0; i < group->parts.count; i++) {
            const Buffer *part = &group->parts.items[i];
            crypto_generichash_update(&state, part->data, part->size);
        }
        crypto_generichash_final(&state, digest.bytes, DIGEST_SIZE);
        record_add_name(&summary, group->name.text);
        buffer_add(&summary, digest.bytes, DIGEST_SIZE);
    }
    Digest whole = digest_of(buffer_bytes(&summary));
    buffer_free(&summary);
    return whole;
}

/* Lists the chunks in the index, writes the pack, and frees the jobs. */
static bool write_pack(PackIndex *index, SealJobs *jobs, const Secret *signing, Buffer *out,
                       Error *error)
{
    index->chunk_count = (uint32_t)jobs->count;
    index->chunks = memory_new(jobs->count, sizeof *index->chunks);
    for (size_t i = 0; i < jobs->count; i++) {
        const SealJob *job = &jobs->items[i];
        index->chunks[i] = (PackChunk){.digest = digest_of(job->sealed),
                                       .size = (uint32_t)job->sealed.size,
                                       .plain_size = (uint32_t)job->plain.size};
    }
    pack_index_write(index, signing, out);
    bool ok =
        (index->group_count <= PACK_GROUP_LIMIT ||
         error_set(error, "the pack has %u groups, and may have %d", index->group_count,
                   PACK_GROUP_LIMIT)) &&
        (out->size <= PACK_HEAD_LIMIT ||
         error_set(error, "the pack's head is over its limit of %d MiB", PACK_HEAD_LIMIT >> 20));
    for (size_t i = 0; i < jobs->count; i++) {
        const Bytes *sealed = &jobs->items[i].sealed;
        ok =
            ok && (out->size + sealed->size <= PACK_SIZE_LIMIT ||
                   error_set(error, "the pack is over its limit of %d MiB", PACK_SIZE_LIMIT >> 20));
        buffer_add(out, sealed->data, ok ? sealed->size : 0);
        buffer_free(&jobs->items[i].made);
    }
    free(jobs->items);
    return ok;
}

bool seal_pack(const PlainGroup *groups, size_t group_count, const Keys *keys, const char *label,
               Progress *progress, Buffer *out, Error *error)
{
    SealJobs jobs = {.keys = chunk_keys_new(keys->content)};
    PackIndex index = {.publisher = keys->publisher,
                       .key_id = chunk_keys_id(jobs.keys),
                       .content = digest_content(groups, group_count),
                       .groups = memory_new(group_count, sizeof(PackGroup)),
                       .group_count = (uint32_t)group_count};
    snprintf(index.label.text, sizeof index.label.text, "%s", label);
    for (size_t i = 0; i < group_count; i++) {
        index.groups[i].name = groups[i].name;
        index.groups[i].chunk_count = add_jobs(&groups[i], &jobs);
    }
    run_jobs(&jobs, progress);
    guarded_free(jobs.keys);
    bool ok = write_pack(&index, &jobs, keys->signing, out, error);
    pack_index_free(&index);
    return ok;
}
