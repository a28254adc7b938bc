#include "app/assets/cache.h"

#include <dirent.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "common/base/memory.h"

/* The books share the disk, and must never find it full for the cache's sake. */
enum { ROOM_TO_LEAVE = 256 << 20 };

static FilePath path_of(const Cache *cache, const PackChunk *chunk)
{
    return file_path("%s/%s", cache->folder.text, digest_text(&chunk->digest).text);
}

typedef struct BatchReader {
    const Cache *cache;
    const CacheBatch *batch;
    atomic_uint next; /* the first of the batch that no thread has taken */
} BatchReader;

static bool open_entry(const BatchReader *reader, uint32_t number, uint8_t *plain)
{
    const CacheBatch *batch = reader->batch;
    const PackChunk *chunk = &batch->index->chunks[number];
    Buffer sealed = {0};
    bool ok = reader->cache->folder.text[0] &&
              file_read(path_of(reader->cache, chunk).text, chunk->size, &sealed, NULL) &&
              sealed.size == chunk->size &&
              pack_index_open_chunk(batch->index, number, batch->keys, sealed.data, plain, NULL);
    buffer_free(&sealed);
    return ok;
}

/* Two threads may run this. Each takes the next chunk, and works out where its bytes go. */
static void *open_entries(void *context)
{
    BatchReader *reader = context;
    const CacheBatch *batch = reader->batch;
    uint8_t *plain = batch->plain;
    uint32_t passed = 0;
    for (uint32_t taken; (taken = atomic_fetch_add(&reader->next, 1)) < batch->count;) {
        for (; passed < taken; passed++) {
            plain += batch->index->chunks[batch->first + passed].plain_size;
        }
        batch->opened[taken] = open_entry(reader, batch->first + taken, plain);
    }
    return NULL;
}

void cache_open(const Cache *cache, const CacheBatch *batch, bool helped)
{
    BatchReader reader = {.cache = cache, .batch = batch};
    pthread_t helper;
    helped =
        helped && batch->count > 1 && pthread_create(&helper, NULL, open_entries, &reader) == 0;
    open_entries(&reader);
    if (helped) {
        pthread_join(helper, NULL);
    }
}

static bool has_room(const Cache *cache)
{
    struct statvfs disk;
    return statvfs(cache->folder.text, &disk) == 0 &&
           (uint64_t)disk.f_bavail * disk.f_frsize >= ROOM_TO_LEAVE;
}

/* Not file_save(): a sync for each chunk would hold the books up, and a torn one is only a miss. */
void cache_keep(const Cache *cache, const PackChunk *chunk, const uint8_t *sealed)
{
    if (!cache->folder.text[0] || !file_make_folders(cache->folder.text, NULL) ||
        !has_room(cache)) {
        return;
    }
    FilePath path = path_of(cache, chunk);
    unlink(path.text);
    int file = open(path.text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file < 0) {
        return;
    }
    if (write(file, sealed, chunk->size) != (ssize_t)chunk->size) {
        unlink(path.text);
    }
    close(file);
}

static int compare_names(const void *name, const void *other)
{
    return strcmp(name, other);
}

/* Only what the cache could have made, in case the folder is a link to one with other uses. */
static bool is_entry(const char *name)
{
    size_t length = sizeof(DigestText) - 1;
    return strlen(name) == length && strspn(name, "0123456789abcdef") == length;
}

void cache_prune(const Cache *cache, const PackIndex *index)
{
    DIR *folder = opendir(cache->folder.text);
    if (!folder) {
        return;
    }
    DigestText *names = memory_new(index->chunk_count, sizeof *names);
    for (uint32_t i = 0; i < index->chunk_count; i++) {
        names[i] = digest_text(&index->chunks[i].digest);
    }
    qsort(names, index->chunk_count, sizeof *names, compare_names);
    for (const struct dirent *entry; (entry = readdir(folder));) {
        if (is_entry(entry->d_name) &&
            !bsearch(entry->d_name, names, index->chunk_count, sizeof *names, compare_names)) {
            unlinkat(dirfd(folder), entry->d_name, 0);
        }
    }
    free(names);
    closedir(folder);
}
