#include "tests/support/disk.h"

#include <sqlite3.h>
#include <stdio.h>

#include "common/base/random.h"

enum { TRACK_LIMIT = 16, BLOCK_SIZE = 4096, DIRTY_LIMIT = 1 << 13 };

/* What the platters hold of one file, and the writes that are still only in the cache. */
typedef struct TrackedFile {
    FilePath path;
    Buffer synced;
    Buffer unsynced; /* each as offset, size and bytes; a size of 0 cuts the file at the offset */
} TrackedFile;

typedef struct File {
    sqlite3_io_methods methods; /* the real ones, but for those that can fail */
    const sqlite3_io_methods *real;
    TrackedFile *track;
    uint8_t dirty[DIRTY_LIMIT / 8]; /* a bit for each block written since the last sync */
} File;

Disk disk;
static TrackedFile tracks[TRACK_LIMIT];
static sqlite3_vfs *real_vfs;

/* The real VFS's own file comes first, so its methods can be used as they are. Ours follows. */
static File *ours(sqlite3_file *file)
{
    return (File *)((char *)file + real_vfs->szOsFile);
}

static void apply(Buffer *image, size_t offset, Bytes bytes)
{
    if (offset + bytes.size > image->size) {
        size_t more = offset + bytes.size - image->size;
        memset(buffer_extend(image, more), 0, more);
    }
    if (bytes.size == 0) {
        buffer_truncate(image, offset);
    } else {
        memcpy(image->data + offset, bytes.data, bytes.size);
    }
}

/* With `tearing`, each write lands whole, in part or not at all. */
static void land(TrackedFile *track, Random *tearing)
{
    ByteReader reader = bytes_reader(buffer_bytes(&track->unsynced));
    while (reader.at < reader.size) {
        size_t offset = bytes_get_u64(&reader);
        Bytes bytes = bytes_take(&reader, bytes_get_u32(&reader));
        uint32_t fate = tearing ? random_below(tearing, 4) : 2;
        bytes.size = fate == 1 ? (bytes.size + 1) / 2 : bytes.size;
        if (fate != 0) {
            apply(&track->synced, offset, bytes);
        }
    }
    buffer_truncate(&track->unsynced, 0);
}

static void cut_power(void)
{
    Random tearing = random_seeded(disk.tear_seed, disk.operations);
    disk.state = DISK_OFF;
    for (size_t i = 0; i < TRACK_LIMIT; i++) {
        TrackedFile *track = &tracks[i];
        if (track->unsynced.size == 0 || !file_exists(track->path.text)) {
            continue;
        }
        if (disk.tear_seed != 0) {
            land(track, &tearing);
        }
        FILE *file = fopen(track->path.text, "wbe");
        assert_non_null(file);
        fwrite(buffer_text(&track->synced), 1, track->synced.size, file);
        fclose(file);
    }
}

bool disk_errs(void)
{
    if (disk.error_at == 0) {
        return false;
    }
    disk.accesses++;
    return disk.accesses == disk.error_at || (disk.error_lasts && disk.accesses > disk.error_at);
}

/* This is the code that SQLite's own VFS gives for EIO, and that it then reports as corruption. */
static int file_read_at(sqlite3_file *base, void *data, int size, sqlite3_int64 offset)
{
    return disk.state == DISK_UNREADABLE || disk_errs()
               ? SQLITE_IOERR_CORRUPTFS
               : ours(base)->real->xRead(base, data, size, offset);
}

static int refusal(void)
{
    if (disk.state == DISK_FULL) {
        return SQLITE_FULL;
    }
    return disk.state == DISK_READ_ONLY || disk.state == DISK_OFF ? SQLITE_IOERR_WRITE : SQLITE_OK;
}

static int finish_operation(int result)
{
    if (++disk.operations == disk.cut_at) {
        cut_power();
    }
    return disk.state == DISK_OFF ? SQLITE_IOERR : result;
}

static void remember(TrackedFile *track, sqlite3_int64 offset, const void *data, int size)
{
    if (track) {
        buffer_add_u64(&track->unsynced, (uint64_t)offset);
        buffer_add_u32(&track->unsynced, (uint32_t)size);
        buffer_add(&track->unsynced, data, (size_t)size);
    }
}

static int file_write(sqlite3_file *base, const void *data, int size, sqlite3_int64 offset)
{
    File *file = ours(base);
    if (refusal() != SQLITE_OK) {
        return refusal();
    }
    if (disk_errs()) {
        return SQLITE_IOERR_WRITE;
    }
    remember(file->track, offset, data, size);
    disk.bytes_written += (uint64_t)size;
    for (int64_t block = offset / BLOCK_SIZE; block <= (offset + size - 1) / BLOCK_SIZE; block++) {
        uint8_t *bits = &file->dirty[block % DIRTY_LIMIT / 8];
        disk.blocks_synced += !(*bits >> block % 8 & 1);
        *bits |= (uint8_t)(1U << block % 8);
    }
    return finish_operation(file->real->xWrite(base, data, size, offset));
}

static int file_truncate(sqlite3_file *base, sqlite3_int64 size)
{
    if (refusal() == SQLITE_IOERR_WRITE || disk_errs()) {
        return SQLITE_IOERR_TRUNCATE;
    }
    remember(ours(base)->track, size, NULL, 0);
    return finish_operation(ours(base)->real->xTruncate(base, size));
}

static int file_sync(sqlite3_file *base, int flags)
{
    (void)flags;
    File *file = ours(base);
    if (disk.state == DISK_OFF || disk.state == DISK_SYNC_FAILS || disk_errs() ||
        finish_operation(SQLITE_OK) != SQLITE_OK) {
        return SQLITE_IOERR_FSYNC;
    }
    memset(file->dirty, 0, sizeof file->dirty);
    if (file->track) {
        land(file->track, NULL);
    }
    return SQLITE_OK;
}

static TrackedFile *track_for(const char *path, sqlite3_file *opened)
{
    TrackedFile *track = tracks;
    while (track->path.text[0] && strcmp(track->path.text, path) != 0) {
        assert_true(++track < tracks + TRACK_LIMIT);
    }
    sqlite3_int64 size = 0;
    opened->pMethods->xFileSize(opened, &size);
    /* With nothing unsynced, or once the file is a new one, it is as the platters have it. */
    if (track->unsynced.size == 0 || size == 0) {
        track->path = file_path("%s", path);
        buffer_truncate(&track->unsynced, 0);
        buffer_truncate(&track->synced, 0);
        opened->pMethods->xRead(opened, buffer_extend(&track->synced, (size_t)size), (int)size, 0);
    }
    return track;
}

static int vfs_open(sqlite3_vfs *vfs, const char *path, sqlite3_file *base, int flags, int *out)
{
    (void)vfs;
    if (disk.state == DISK_OFF) {
        base->pMethods = NULL;
        return SQLITE_CANTOPEN;
    }
    int result = real_vfs->xOpen(real_vfs, path, base, flags, out);
    if (result == SQLITE_OK) {
        File *file = ours(base);
        *file = (File){.methods = *base->pMethods, .real = base->pMethods};
        file->track = path && disk.cut_at != 0 ? track_for(path, base) : NULL;
        file->methods.xRead = file_read_at;
        file->methods.xWrite = file_write;
        file->methods.xTruncate = file_truncate;
        file->methods.xSync = file_sync;
        base->pMethods = &file->methods;
    }
    return result;
}

static int vfs_delete(sqlite3_vfs *vfs, const char *path, int sync_folder)
{
    (void)vfs;
    (void)sync_folder;
    return refusal() == SQLITE_IOERR_WRITE ? SQLITE_IOERR_DELETE
                                           : real_vfs->xDelete(real_vfs, path, 0);
}

void disk_reset(void)
{
    static sqlite3_vfs vfs;
    if (!real_vfs) {
        real_vfs = sqlite3_vfs_find(NULL);
        assert_int_equal(real_vfs->szOsFile % (int)sizeof(void *), 0);
        vfs = *real_vfs;
        vfs.zName = "test-disk";
        vfs.szOsFile += (int)sizeof(File);
        vfs.xOpen = vfs_open;
        vfs.xDelete = vfs_delete;
        sqlite3_vfs_register(&vfs, 1);
    }
    for (size_t i = 0; i < TRACK_LIMIT; i++) {
        buffer_free(&tracks[i].synced);
        buffer_free(&tracks[i].unsynced);
        tracks[i].path.text[0] = '\0';
    }
    disk = (Disk){0};
}
