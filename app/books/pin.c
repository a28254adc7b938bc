#include "app/books/pin.h"

#include <errno.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "app/books/folder.h"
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

typedef enum Loaded { LOADED_PIN, LOADED_NOTHING, LOADED_RUBBISH, NOT_LOADED } Loaded;

static Loaded load(const char *data_dir, PinFile *file)
{
    *file = (PinFile){0};
    Buffer content = {0};
    Database outcome = {0};
    if (!folder_read(&outcome, path_in(data_dir).text, &content)) {
        return database_ok(&outcome) ? LOADED_NOTHING : NOT_LOADED;
    }
    ByteReader reader = bytes_reader(buffer_bytes(&content));
    const Bytes magic = bytes_take(&reader, strlen(MAGIC));
    const bool ok = !reader.failed && memcmp(magic.data, MAGIC, magic.size) == 0 &&
                    bytes_get_u8(&reader) == VERSION;
    if (ok) {
        file->failures = bytes_get_u32(&reader);
        const size_t left = reader.size - reader.at;
        bytes_get(&reader, file->hash, left < sizeof file->hash ? left : 0);
    }
    buffer_free(&content);
    return ok ? LOADED_PIN : LOADED_RUBBISH;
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
    const Loaded loaded = load(data_dir, &file);
    return (PinState){loaded != LOADED_NOTHING, file.failures};
}

PinVerdict pin_try(const char *data_dir, const char *digits)
{
    PinFile file;
    static const PinVerdict without_hash[] = {
        [LOADED_NOTHING] = PIN_RIGHT, [LOADED_RUBBISH] = PIN_WRONG, [NOT_LOADED] = PIN_UNREADABLE};
    const Loaded loaded = sodium_init() < 0 ? NOT_LOADED : load(data_dir, &file);
    if (loaded != LOADED_PIN) {
        return without_hash[loaded];
    }
    /* A full disk must not lock the operator out of the menu that tells of it. */
    file.failures += file.failures < UINT32_MAX;
    save(data_dir, &file, NULL);
    const bool matches = crypto_pwhash_str_verify(file.hash, digits, strlen(digits)) == 0;
    if (matches) {
        file.failures = 0;
        save(data_dir, &file, NULL);
    }
    return matches ? PIN_RIGHT : PIN_WRONG;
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
