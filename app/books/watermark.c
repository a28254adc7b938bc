#include "app/books/watermark.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>

#include "app/books/folder.h"

enum { VERSION = 1, BODY_SIZE = 9, MARK_SIZE = BODY_SIZE + 4 };

static FilePath mark_path(const char *data_dir)
{
    return file_path("%s/" WATERMARK_FILE, data_dir);
}

/* Tallies only rise, so their sum does. */
static uint64_t level_of(const Ledger *ledger)
{
    uint64_t level = 0;
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        for (size_t tally = 0; tally < TALLY_COUNT; tally++) {
            level += (uint64_t)ledger->accounts[seat].tallies[tally];
        }
    }
    return level;
}

uint64_t watermark_read(Database *database, const char *data_dir)
{
    Buffer content = {0};
    uint64_t level = 0;
    if (folder_read(database, mark_path(data_dir).text, &content) && content.size == MARK_SIZE) {
        ByteReader reader = bytes_reader(buffer_bytes(&content));
        const uint8_t version = bytes_get_u8(&reader);
        const uint64_t stated = bytes_get_u64(&reader);
        if (version == VERSION && bytes_get_u32(&reader) == crc32(0, content.data, BODY_SIZE)) {
            level = stated;
        }
    }
    buffer_free(&content);
    return level;
}

void watermark_raise(const char *data_dir, const Ledger *ledger)
{
    uint8_t mark[MARK_SIZE];
    ByteWriter writer = bytes_writer(mark, sizeof mark);
    bytes_put_u8(&writer, VERSION);
    bytes_put_u64(&writer, level_of(ledger));
    bytes_put_u32(&writer, (uint32_t)crc32(0, mark, BODY_SIZE));
    folder_overwrite(mark_path(data_dir).text, (Bytes){mark, sizeof mark});
}

void watermark_clear(Database *database, const char *data_dir)
{
    if (database_ok(database) && unlink(mark_path(data_dir).text) != 0 && errno != ENOENT) {
        database_fail(database, TROUBLE_ACCESS, "cannot remove " WATERMARK_FILE ": %s",
                      strerror(errno));
    }
}

void watermark_check(Database *database, const Ledger *ledger, uint64_t mark)
{
    if (level_of(ledger) < mark) {
        database_fail(database, TROUBLE_DAMAGE,
                      "the books have gone back: their -wal file was lost, or this is an old copy");
    }
}
