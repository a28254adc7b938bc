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
    Bytes plain; /* only its size, in a kept group */
    KnownChunk known;
    Bytes sealed;
    Buffer made; /* holds `sealed`, unless that was known */
    Digest digest;
} SealJob;

typedef struct SealJobs {
    SealJob *items;
    size_t count;
    size_t capacity;
    const PlainGroup *groups;
    Digest *group_digests;
    size_t group_count;
    atomic_size_t next; /* counts the groups' digests first, and then the chunks */
    atomic_bool is_stopped;
    atomic_bool has_failed;
    ChunkKeys *keys;
} SealJobs;

static Bytes *kept_chunks(const GroupContents *kept, size_t *count)
{
    *count = kept->group->chunk_count;
    Bytes *chunks = memory_new(*count, sizeof *chunks);
    for (size_t i = 0; i < *count; i++) {
        chunks[i].size = kept->pack->index.chunks[kept->group->first_chunk + i].plain_size;
    }
    return chunks;
}

/* Returns how many chunks the group makes. */
static uint32_t add_jobs(const PlainGroup *group, SealJobs *jobs)
{
    size_t count;
    Bytes *chunks =
        group->kept ? kept_chunks(group->kept, &count) : parts_chunks(&group->parts, &count);
    jobs->items =
        memory_reserve(jobs->items, &jobs->capacity, jobs->count + count, sizeof(SealJob));
    for (size_t i = 0; i < count; i++) {
        jobs->items[jobs->count++] =
            (SealJob){.plain = chunks[i],
                      .known = group->known ? group->known[i] : (KnownChunk){.keys = NULL}};
    }
    free(chunks);
    return (uint32_t)count;
}

static Digest digest_group(const PlainGroup *group)
{
    if (group->kept) {
        return group->kept_digest;
    }
    Digest digest;
    crypto_generichash_state state;
    crypto_generichash_init(&state, NULL, 0, DIGEST_SIZE);
    for (size_t i = 0; i < group->parts.count; i++) {
        const Buffer *part = &group->parts.items[i];
        crypto_generichash_update(&state, part->data, part->size);
    }
    crypto_generichash_final(&state, digest.bytes, DIGEST_SIZE);
    return digest;
}

static bool seal_chunk(SealJob *job, const ChunkKeys *keys)
{
    const KnownChunk *known = &job->known;
    if (!known->sealed.data) {
        job->made = chunk_seal(keys, job->plain);
    } else if (known->keys && !chunk_reseal(known->keys, keys, known->sealed, &job->made, NULL)) {
        return false;
    }
    job->sealed = job->made.data ? buffer_bytes(&job->made) : known->sealed;
    job->digest = digest_of(job->sealed);
    return true;
}

static void take_jobs(SealJobs *jobs, const PackWatcher *watcher)
{
    const size_t total = jobs->group_count + jobs->count;
    /* Each thread takes the next job that no other has taken. */
    for (size_t i = jobs->next++; i < total && !jobs->is_stopped; i = jobs->next++) {
        if (!pack_watcher_progress(watcher, "Sealing", i, total)) {
            jobs->is_stopped = true;
        } else if (i < jobs->group_count) {
            jobs->group_digests[i] = digest_group(&jobs->groups[i]);
        } else if (!seal_chunk(&jobs->items[i - jobs->group_count], jobs->keys)) {
            jobs->has_failed = true;
        }
    }
}

static void *run_thread(void *jobs)
{
    take_jobs(jobs, NULL);
    return NULL;
}

static void run_jobs(SealJobs *jobs, const PackWatcher *watcher)
{
    pthread_t threads[THREAD_LIMIT];
    long count = 0;
    /* The others may leave this thread no job, and so no other time to ask. */
    jobs->is_stopped =
        !pack_watcher_progress(watcher, "Sealing", 0, jobs->group_count + jobs->count);
    /* This thread works too. If no other can start, it does every job. */
    while (count < THREAD_LIMIT && count + 1 < sysconf(_SC_NPROCESSORS_ONLN) &&
           pthread_create(&threads[count], NULL, run_thread, jobs) == 0) {
        count++;
    }
    take_jobs(jobs, watcher);
    while (count > 0) {
        pthread_join(threads[--count], NULL);
    }
}

/* A digest of the groups' names and digests, which no key has any part in. */
static Digest digest_content(const SealJobs *jobs)
{
    Buffer summary = {0};
    for (size_t i = 0; i < jobs->group_count; i++) {
        record_add_name(&summary, jobs->groups[i].name.text);
        buffer_add(&summary, jobs->group_digests[i].bytes, DIGEST_SIZE);
    }
    Digest whole = digest_of(buffer_bytes(&summary));
    buffer_free(&summary);
    return whole;
}

/* Lists the chunks in the index, and writes the pack. */
static bool write_pack(PackIndex *index, const SealJobs *jobs, const Secret *signing, Buffer *out,
                       Error *error)
{
    index->content = digest_content(jobs);
    index->chunk_count = (uint32_t)jobs->count;
    index->chunks = memory_new(jobs->count, sizeof *index->chunks);
    for (size_t i = 0; i < jobs->count; i++) {
        const SealJob *job = &jobs->items[i];
        index->chunks[i] = (PackChunk){.digest = job->digest,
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
    }
    return ok;
}

bool seal_pack(const PlainGroup *groups, size_t group_count, const Keys *keys, const char *label,
               const PackWatcher *watcher, Buffer *out, Error *error)
{
    SealJobs jobs = {.groups = groups,
                     .group_digests = memory_new(group_count, sizeof(Digest)),
                     .group_count = group_count,
                     .keys = chunk_keys_new(keys->content)};
    PackIndex index = {.publisher = keys->publisher,
                       .key_id = chunk_keys_id(jobs.keys),
                       .groups = memory_new(group_count, sizeof(PackGroup)),
                       .group_count = (uint32_t)group_count};
    snprintf(index.label.text, sizeof index.label.text, "%s", label);
    for (size_t i = 0; i < group_count; i++) {
        index.groups[i].name = groups[i].name;
        index.groups[i].chunk_count = add_jobs(&groups[i], &jobs);
    }
    run_jobs(&jobs, watcher);
    guarded_free(jobs.keys);
    const bool ok =
        (!jobs.is_stopped || error_set(error, PACK_WORK_CANCELLED)) &&
        (!jobs.has_failed || error_set(error, "a chunk of the base does not decrypt")) &&
        write_pack(&index, &jobs, keys->signing, out, error);
    for (size_t i = 0; i < jobs.count; i++) {
        buffer_free(&jobs.items[i].made);
    }
    free(jobs.items);
    free(jobs.group_digests);
    pack_index_free(&index);
    return ok;
}
