#include "crypto_board/device/store.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "assets_packer/format/pack_file.h"
#include "common/base/clock.h"
#include "crypto_board/protocol/provision.h"

#define PROVISION_FILE "provision"
#define PERMIT_FILE "permit"
#define ACTIVE_FILE "active"

enum { RECORD_LIMIT = 256 };

static const RecordType ACTIVE = {"REEFSLOT", 1, "a choice of slot"};

/* Takes a record's fields into the store. On failure `error` has only the place and cause. */
typedef bool (*RecordReader)(Store *store, ByteReader *reader, Error *error);

static bool load_record(Store *store, const char *folder, const char *name, RecordReader read,
                        Error *error)
{
    FilePath path = file_path("%s/%s", folder, name);
    if (access(path.text, F_OK) != 0 && errno == ENOENT) {
        return true;
    }
    Buffer content = {0};
    if (!file_read(path.text, RECORD_LIMIT, &content, error)) {
        return false;
    }
    ByteReader reader = bytes_reader(buffer_bytes(&content));
    bool ok = read(store, &reader, error) || error_wrap(error, "%s", path.text);
    buffer_free(&content);
    return ok;
}

static bool save_record(const char *folder, const char *name, const ByteWriter *writer,
                        Error *error)
{
    return file_save_private(file_path("%s/%s", folder, name).text, bytes_written(writer), error);
}

static bool read_provision(Store *store, ByteReader *reader, Error *error)
{
    store->content = provision_read(reader, &store->identity, &store->publisher, error);
    return store->content != NULL;
}

/* A permit from before the board had its present publisher or identity is merely void. */
static bool read_permit(Store *store, ByteReader *reader, Error *error)
{
    if (!permit_read(&store->permit, reader, error)) {
        return false;
    }
    store->paired = store->content && key_equal(&store->permit.board, &store->identity.key) &&
                    permit_is_signed_by(&store->permit, &store->publisher);
    return true;
}

static bool read_active(Store *store, ByteReader *reader, Error *error)
{
    if (!record_get_start(reader, &ACTIVE, error)) {
        return false;
    }
    uint8_t slot = bytes_get_u8(reader);
    if (!record_ended(reader) || slot >= SLOT_COUNT) {
        return error_set(error, "at byte %d: it names no slot", RECORD_START_SIZE);
    }
    store->active = slot;
    return true;
}

FilePath store_slot_path(const char *folder, uint8_t slot)
{
    return file_path("%s/slot-%u.pack", folder, slot);
}

static bool open_slot(Slot *slot, const char *path, Error *error)
{
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return errno == ENOENT || error_set(error, "%s: cannot open: %s", path, strerror(errno));
    }
    struct stat status;
    if (fstat(file, &status) == 0 && status.st_size > 0 && status.st_size <= PACK_SIZE_LIMIT) {
        *slot = (Slot){file, (uint32_t)status.st_size};
    } else {
        close(file);
    }
    return true;
}

static bool load_keys(Store *store, const char *folder, Error *error)
{
    if (access(party_path(PARTY_BOARD, folder).text, F_OK) != 0 && errno == ENOENT) {
        return true;
    }
    return party_load(&store->identity, PARTY_BOARD, folder, error) &&
           load_record(store, folder, PROVISION_FILE, read_provision, error);
}

bool store_open(Store *store, const char *folder, Error *error)
{
    *store = (Store){0};
    bool ok = load_keys(store, folder, error) &&
              load_record(store, folder, PERMIT_FILE, read_permit, error) &&
              load_record(store, folder, ACTIVE_FILE, read_active, error);
    for (uint8_t i = 0; ok && i < SLOT_COUNT; i++) {
        ok = open_slot(&store->slots[i], store_slot_path(folder, i).text, error);
    }
    if (!ok) {
        store_close(store);
    }
    return ok;
}

void store_close(Store *store)
{
    for (size_t i = 0; i < SLOT_COUNT; i++) {
        if (store->slots[i].size > 0) {
            close(store->slots[i].file);
        }
    }
    party_free(&store->identity);
    guarded_free(store->content);
    *store = (Store){0};
}

bool store_borrow(Store *store, const char *pack_path, Error *error)
{
    Slot *slot = &store->slots[store->active];
    if (slot->size > 0) {
        close(slot->file);
    }
    *slot = (Slot){0};
    return open_slot(slot, pack_path, error);
}

bool store_read(const Store *store, Read read, uint8_t *out)
{
    return read.slot < SLOT_COUNT && read.size > 0 &&
           (uint64_t)read.offset + read.size <= store->slots[read.slot].size &&
           pread(store->slots[read.slot].file, out, read.size, read.offset) == (ssize_t)read.size;
}

bool store_provision(const char *folder, const PublicKey *publisher, const Secret *content,
                     Error *error)
{
    Party board;
    if (!party_load_or_make(&board, PARTY_BOARD, folder, error)) {
        return false;
    }
    uint8_t room[PROVISION_SIZE];
    ByteWriter writer = bytes_writer(room, sizeof room);
    bool ok = provision_write(publisher, content, &board.key, &writer)
                  ? save_record(folder, PROVISION_FILE, &writer, error)
                  : error_set(error, "%s: cannot seal a key to the board's identity", folder);
    party_free(&board);
    return ok;
}

/* Only the keys, so that pairing and installing can mend what else is damaged. */
static bool load_provisioned(Store *store, const char *folder, Error *error)
{
    return load_keys(store, folder, error) &&
           (store->content || error_set(error, "%s: the board is not provisioned yet", folder));
}

static bool save_permit(const Store *store, const char *folder, const Secret *signing,
                        const PublicKey *cabinet, Error *error)
{
    Permit permit = {.issued = (uint64_t)clock_wall_seconds(),
                     .board = store->identity.key,
                     .cabinet = *cabinet};
    permit_sign(&permit, signing);
    if (!permit_is_signed_by(&permit, &store->publisher)) {
        return error_set(error, "%s: the board was provisioned by another publisher, %s", folder,
                         key_fingerprint(&store->publisher).text);
    }
    uint8_t room[PERMIT_SIZE];
    ByteWriter writer = bytes_writer(room, sizeof room);
    permit_write(&permit, &writer);
    return save_record(folder, PERMIT_FILE, &writer, error);
}

bool store_pair(const char *folder, const Secret *signing, const PublicKey *cabinet, Error *error)
{
    Store store = {0};
    bool ok = load_provisioned(&store, folder, error) &&
              save_permit(&store, folder, signing, cabinet, error);
    store_close(&store);
    return ok;
}

static bool fill_spare_slot(Store *store, const char *folder, Bytes pack, Error *error)
{
    /* With no sound record of which is active, slot 0 counts as it, as it does for a new board. */
    load_record(store, folder, ACTIVE_FILE, read_active, NULL);
    uint8_t spare = (uint8_t)(1 - store->active);
    uint8_t room[RECORD_START_SIZE + 1];
    ByteWriter writer = bytes_writer(room, sizeof room);
    record_put_start(&writer, &ACTIVE);
    bytes_put_u8(&writer, spare);
    return file_save(store_slot_path(folder, spare).text, pack, error) &&
           save_record(folder, ACTIVE_FILE, &writer, error);
}

bool store_install(const char *folder, const char *pack_path, Error *error)
{
    Store store = {0};
    PackFile pack = {0};
    bool ok = load_provisioned(&store, folder, error) &&
              pack_file_open(&pack, pack_path, &store.publisher, error) &&
              pack_file_check_key(&pack, store.content, error) && pack_file_verify(&pack, error) &&
              fill_spare_slot(&store, folder, buffer_bytes(&pack.content), error);
    pack_file_close(&pack);
    store_close(&store);
    return ok;
}
