#include "tools/soak/gauge.h"

#include <glob.h>
#include <malloc.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/books/books_file.h"

enum { PROC_SIZE_LIMIT = 1 << 24 };

typedef struct Matches {
    int64_t count;
    int64_t bytes; /* of those that are plain files */
} Matches;

static Matches match(const char *folder, const char *pattern)
{
    Buffer whole = {0};
    for (; *folder; folder++) {
        buffer_print(&whole, "%s%c", strchr("*?[\\", *folder) ? "\\" : "", *folder);
    }
    buffer_print(&whole, "/%s", pattern);
    glob_t found = {0};
    glob(buffer_text(&whole), GLOB_NOSORT, NULL, &found);
    Matches matches = {(int64_t)found.gl_pathc, 0};
    for (size_t i = 0; i < found.gl_pathc; i++) {
        struct stat status;
        if (lstat(found.gl_pathv[i], &status) == 0 && S_ISREG(status.st_mode)) {
            matches.bytes += status.st_size;
        }
    }
    globfree(&found);
    buffer_free(&whole);
    return matches;
}

static int64_t count_mappings(void)
{
    Buffer maps = {0};
    int64_t lines = 0;
    file_read("/proc/self/maps", PROC_SIZE_LIMIT, &maps, NULL);
    for (size_t i = 0; i < maps.size; i++) {
        lines += maps.data[i] == '\n';
    }
    buffer_free(&maps);
    return lines;
}

static int64_t read_resident(void)
{
    Buffer pages = {0};
    file_read("/proc/self/statm", PROC_SIZE_LIMIT, &pages, NULL);
    const char *second = strchr(buffer_text(&pages), ' ');
    const int64_t resident = second ? strtoll(second, NULL, 10) * sysconf(_SC_PAGESIZE) : 0;
    buffer_free(&pages);
    return resident;
}

Gauge gauge_read(size_t glyphs)
{
    const struct mallinfo2 heap = mallinfo2();
    sqlite3_int64 cache = 0;
    sqlite3_int64 highest = 0;
    sqlite3_status64(SQLITE_STATUS_PAGECACHE_OVERFLOW, &cache, &highest, false);
    return (Gauge){.heap = (int64_t)(heap.uordblks + heap.hblkhd - glyphs) - cache,
                   .glyphs = (int64_t)glyphs,
                   .resident = read_resident(),
                   .mappings = count_mappings(),
                   .files = match("/proc/self/fd", "*").count};
}

static int64_t higher(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

Gauge gauge_highest(Gauge a, Gauge b)
{
    return (Gauge){higher(a.heap, b.heap), higher(a.glyphs, b.glyphs),
                   higher(a.resident, b.resident), higher(a.mappings, b.mappings),
                   higher(a.files, b.files)};
}

DiskUse gauge_disk(const char *data_dir)
{
    Database database;
    books_file_open_snapshot(&database, data_dir);
    const DiskUse use = {.books = database_number(&database, "PRAGMA page_count") *
                                  database_number(&database, "PRAGMA page_size"),
                         .beside = match(data_dir, "*").bytes + match(data_dir, "*/*").bytes -
                                   match(data_dir, "cache/*").bytes -
                                   match(data_dir, BOOKS_FILE).bytes -
                                   match(data_dir, SOAK_LOG).bytes};
    database_close(&database);
    return use;
}
