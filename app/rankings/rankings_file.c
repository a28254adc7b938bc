#include "app/rankings/rankings_file.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "app/rankings/score_bytes.h"
#include "common/base/file.h"
#include "common/link/crc32.h"

enum { MAGIC_SIZE = 8, VERSION = 1, SIZE_LIMIT = 1 << 20 };

static const char MAGIC[MAGIC_SIZE + 1] = "REEFRANK";

RankingsLoad rankings_file_read(Bytes content, uint32_t today, StoredRankings *stored, Error *error)
{
    ByteReader reader = bytes_reader(content);
    char magic[MAGIC_SIZE + 1] = "";
    bytes_get(&reader, magic, MAGIC_SIZE);
    const uint32_t crc = bytes_get_u32(&reader);
    const bool is_whole =
        !reader.failed && strcmp(magic, MAGIC) == 0 &&
        crc == crc32_add(0, (Bytes){content.data + reader.at, content.size - reader.at});
    const uint8_t version = bytes_get_u8(&reader);
    if (is_whole && version > VERSION) {
        error_write(error, "it has version %u, and this program reads %d", version, VERSION);
        return RANKINGS_UNREAD;
    }
    VenueCode code = {""};
    bytes_get(&reader, code.digits, VENUE_CODE_DIGITS);
    if (!is_whole || reader.failed || version != VERSION ||
        (code.digits[0] && !venue_code_read(code.digits, &code, NULL)) ||
        !score_records_take(bytes_take(&reader, reader.size - reader.at), RECORDS_FOR_FILE, today,
                            &stored->table)) {
        error_write(error, "it is damaged");
        return RANKINGS_DAMAGED;
    }
    if (code.digits[0] && !stored->code.digits[0]) {
        stored->code = code;
    }
    return RANKINGS_LOADED;
}

RankingsLoad rankings_file_load(const char *folder, uint32_t today, StoredRankings *stored,
                                Error *error)
{
    const FilePath path = file_path("%s/" RANKINGS_FILE, folder);
    if (access(path.text, F_OK) != 0 && errno == ENOENT) {
        return RANKINGS_LOADED;
    }
    Buffer content = {0};
    if (!file_read(path.text, SIZE_LIMIT, &content, error)) {
        return RANKINGS_UNREAD;
    }
    const RankingsLoad load = rankings_file_read(buffer_bytes(&content), today, stored, error);
    if (load != RANKINGS_LOADED) {
        error_prepend(error, "%s", path.text);
    }
    buffer_free(&content);
    return load;
}

Buffer rankings_file_write(const StoredRankings *stored)
{
    Buffer body = {0};
    buffer_add_u8(&body, VERSION);
    buffer_add(&body, stored->code.digits, VENUE_CODE_DIGITS);
    score_records_add_all(&body, &stored->table, RECORDS_FOR_FILE);
    Buffer content = {0};
    buffer_add(&content, MAGIC, MAGIC_SIZE);
    buffer_add_u32(&content, crc32_add(0, buffer_bytes(&body)));
    buffer_add(&content, body.data, body.size);
    buffer_free(&body);
    return content;
}

bool rankings_file_save(const char *folder, Bytes content, Error *error)
{
    return file_save_private(file_path("%s/" RANKINGS_FILE, folder).text, content, error);
}

void rankings_set_code(StoredRankings *stored, const VenueCode *code)
{
    if (strcmp(stored->code.digits, code->digits) != 0) {
        scores_forget_others(&stored->table);
        stored->code = *code;
    }
}
