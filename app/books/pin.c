#include "app/books/pin.h"

#include <errno.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "common/base/file.h"

enum { VERSION = 1, FIRST_WAIT_SECONDS = 30, DOUBLINGS = 7, PASSES = 6, MEMORY = 32 << 20 };

static const char MAGIC[] = "REEF-PIN";

typedef struct PinFile {
    uint32_t failures;
    char hash[crypto_pwhash_STRBYTES];
} PinFile;

static FilePath path_in(const char *data_dir)
{
    return file_path("%s/pin", data_dir);
}

static FilePath mark_in(const char *data_dir)
{
    return file_path("%s/pin.reset", data_dir);
}

static bool load(const char *data_dir, PinFile *file)
{
    *file = (PinFile){0};
    Buffer content = {0};
    const bool read = file_read(path_in(data_dir).text, 4096, &content, NULL);
    ByteReader reader = bytes_reader(buffer_bytes(&content));
    const Bytes magic = bytes_take(&reader, strlen(MAGIC));
    const bool ok = read && !reader.failed && memcmp(magic.data, MAGIC, magic.size) == 0 &&
                    bytes_get_u8(&reader) == VERSION;
    if (ok) {
        file->failures = bytes_get_u32(&reader);
        const size_t left = reader.size - reader.at;
        bytes_get(&reader, file->hash, left < sizeof file->hash ? left : 0);
    }
    buffer_free(&content);
    return ok;
}

static bool save(const char *data_dir, const PinFile *file, Error *error)
{
    Buffer content = {0};
    buffer_add(&content, MAGIC, strlen(MAGIC));
    buffer_add_u8(&content, VERSION);
    buffer_add_u32(&content, file->failures);
    buffer_add(&content, file->hash, strlen(file->hash));
    const bool ok = file_save_private(path_in(data_dir).text, buffer_bytes(&content), error);
    buffer_free(&content);
    return ok;
}

PinState pin_state(const char *data_dir)
{
    PinFile file;
    load(data_dir, &file);
    return (PinState){file_exists(path_in(data_dir).text), file.failures};
}

bool pin_matches(const char *data_dir, const char *digits)
{
    PinFile file;
    if (!load(data_dir, &file) || sodium_init() < 0) {
        return false;
    }
    /* A full disk must not lock the operator out of the menu that tells of it. */
    file.failures += file.failures < UINT32_MAX;
    save(data_dir, &file, NULL);
    const bool matches = crypto_pwhash_str_verify(file.hash, digits, strlen(digits)) == 0;
    if (matches) {
        file.failures = 0;
        save(data_dir, &file, NULL);
    }
    return matches;
}

bool pin_set(const char *data_dir, const char *digits, Error *error)
{
    PinFile file = {0};
    if (sodium_init() < 0 ||
        crypto_pwhash_str(file.hash, digits, strlen(digits), PASSES, MEMORY) != 0) {
        return error_set(error, "there is too little memory to hash the PIN");
    }
    return save(data_dir, &file, error);
}

bool pin_remove(const char *data_dir, Error *error)
{
    const FilePath path = path_in(data_dir);
    return unlink(path.text) == 0 || errno == ENOENT ||
           error_set(error, "%s: cannot remove: %s", path.text, strerror(errno));
}

/* One rename, so that the PIN cannot go without the mark coming. */
bool pin_reset(const char *data_dir, Error *error)
{
    const FilePath path = path_in(data_dir);
    return rename(path.text, mark_in(data_dir).text) == 0 || errno == ENOENT ||
           error_set(error, "%s: cannot remove: %s", path.text, strerror(errno));
}

bool pin_take_reset_mark(const char *data_dir)
{
    return unlink(mark_in(data_dir).text) == 0;
}

uint32_t pin_wait_seconds(PinState state)
{
    if (state.failures < PIN_FREE_TRIES) {
        return 0;
    }
    const uint32_t beyond = state.failures - PIN_FREE_TRIES;
    return (uint32_t)FIRST_WAIT_SECONDS << (beyond < DOUBLINGS ? beyond : DOUBLINGS);
}
