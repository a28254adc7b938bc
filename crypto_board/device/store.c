#include "crypto_board/device/store.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "assets_packer/format/pack_file.h"

#define PROVISION_FILE "provision"
#define PERMIT_FILE "permit"
#define ACTIVE_FILE "active"

enum { RECORD_LIMIT = 256, STAT_BLOCK_SIZE = 512 };

static const RecordType ACTIVE = {"REEFSLOT", 1, "a choice of slot"};

/* Takes a record's fields into the store. On failure `error` has only the place and cause. */
typedef bool (*RecordReader)(Store *store, ByteReader *reader, Error *error);

static FilePath path_of(const Store *store, const char *name)
{
    return file_path("%s/%s", store->folder.text, name);
}

static bool is_missing(const char *path)
{
    return access(path, F_OK) != 0 && errno == ENOENT;
}

/* Where the next damage is to be told: only the first is. */
static Error *damage_of(Store *store)
{
    return store->damage.text[0] ? NULL : &store->damage;
}

static void load_record(Store *store, const char *name, RecordReader read)
{
    FilePath path = path_of(store, name);
    Error *damage = damage_of(store);
    Buffer content = {0};
    if (!is_missing(path.text) && file_read(path.text, RECORD_LIMIT, &content, damage)) {
        ByteReader reader = bytes_reader(buffer_bytes(&content));
        if (!read(store, &reader, damage)) {
            error_prepend(damage, "%s", path.text);
        }
    }
    buffer_free(&content);
}

static bool read_provision(Store *store, ByteReader *reader, Error *error)
{
    Provision provision;
    if (!provision_read(&provision, reader, error)) {
        return false;
    }
    store->content = provision_open(&provision, &store->identity, error);
    store->provision = store->content ? provision : (Provision){0};
    return store->content != NULL;
}

/* A permit from before the board had its present publisher or identity is merely void. */
static bool read_permit(Store *store, ByteReader *reader, Error *error)
{
    Permit permit;
    if (!permit_read(&permit, reader, error)) {
        return false;
    }
    store->paired = store->content && key_equal(&permit.board, &store->identity.key) &&
                    permit_is_signed_by(&permit, &store->provision.publisher);
    store->permit = store->paired ? permit : (Permit){0};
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

FilePath store_upload_path(const char *folder)
{
    return file_path("%s/upload.part", folder);
}

bool store_open(Store *store, const char *folder, Error *error)
{
    *store = (Store){.folder = file_path("%s", folder)};
    /* The order matters: the identity opens the provision, whose publisher vouches for the
     * permit. */
    if (!is_missing(identity_key_path(IDENTITY_KEY_BOARD, folder).text) &&
        identity_key_load(&store->identity, IDENTITY_KEY_BOARD, folder, &store->damage)) {
        load_record(store, PROVISION_FILE, read_provision);
    }
    load_record(store, PERMIT_FILE, read_permit);
    load_record(store, ACTIVE_FILE, read_active);
    for (uint8_t i = 0; i < SLOT_COUNT; i++) {
        slot_open(&store->slots[i], store_slot_path(folder, i).text, O_RDONLY, damage_of(store));
    }
    return !store->damage.text[0] || error_set(error, "%s", store->damage.text);
}

void store_close(Store *store)
{
    for (size_t i = 0; i < SLOT_COUNT; i++) {
        slot_close(&store->slots[i]);
    }
    identity_key_free(&store->identity);
    guarded_free(store->content);
    *store = (Store){0};
}

static bool check_provisioned(const Store *store, Error *error)
{
    return store->content || error_set(error, "%s",
                                       store->damage.text[0] ? store->damage.text
                                                             : "the board is not provisioned yet");
}

bool store_check_head(const Store *store, Bytes head, uint32_t pack_size, PackIndex *index,
                      Error *error)
{
    if (!check_provisioned(store, error) ||
        !pack_index_read(index, head, pack_size, &store->provision.publisher, error)) {
        return false;
    }
    ChunkKeys *keys = chunk_keys_new(store->content);
    bool ok = pack_index_check_keys(index, keys, error);
    guarded_free(keys);
    if (!ok) {
        pack_index_free(index);
    }
    return ok;
}

/* It checks only the head, which is quick. The chunks were checked when the pack came. */
static PackSummary summarise(const Store *store, const Slot *slot)
{
    PackSummary summary = {.size = slot->size};
    Buffer head = {0};
    PackIndex index;
    Error problem;
    if (slot_read_head(slot, &head, &problem) &&
        store_check_head(store, buffer_bytes(&head), slot->size, &index, &problem)) {
        summary.label = index.label;
        summary.id = digest_of(buffer_bytes(&head));
        summary.content = index.content;
        pack_index_free(&index);
    } else if (slot->size > 0) {
        summary.problem = board_text_of(problem.text);
    }
    buffer_free(&head);
    return summary;
}

static void describe_upload(const Store *store, BoardStatus *status)
{
    Slot part;
    struct stat facts;
    slot_open(&part, store_upload_path(store->folder.text).text, O_RDONLY, NULL);
    if (part.size > 0 && fstat(part.file, &facts) == 0) {
        /* What has not come is a hole in the file. */
        uint64_t held = (uint64_t)facts.st_blocks * STAT_BLOCK_SIZE;
        status->upload = summarise(store, &part);
        status->upload_held = held < part.size ? (uint32_t)held : part.size;
    }
    slot_close(&part);
}

BoardStatus store_status(const Store *store)
{
    BoardStatus status = {.board = store->identity.key,
                          .damage = board_text_of(store->damage.text),
                          .provisioned = store->content != NULL,
                          .publisher = store->provision.publisher,
                          .provision_issued = store->provision.issued,
                          .paired = store->paired,
                          .cabinet = store->permit.cabinet,
                          .permit_issued = store->permit.issued,
                          .active = store->active};
    for (size_t i = 0; i < SLOT_COUNT; i++) {
        status.slots[i] = summarise(store, &store->slots[i]);
    }
    describe_upload(store, &status);
    return status;
}

static bool save_provision(const Store *store, const Provision *provision, Error *error)
{
    uint8_t room[PROVISION_SIZE];
    ByteWriter writer = bytes_writer(room, sizeof room);
    provision_write(provision, &writer);
    return file_save_private(path_of(store, PROVISION_FILE).text, bytes_written(&writer), error);
}

static bool refuse_other_publisher(const Store *store, Error *error)
{
    return error_set(error, "the board was provisioned by another publisher, %s",
                     key_fingerprint(&store->provision.publisher).text);
}

bool store_take_provision(const Store *store, const Provision *provision, Error *error)
{
    if (!store->identity.seed) {
        return error_set(error, "the board has no identity: %s", store->damage.text);
    }
    if (store->content && !key_equal(&provision->publisher, &store->provision.publisher)) {
        return refuse_other_publisher(store, error);
    }
    /* Or anyone who had kept an old one could put it back. */
    if (provision->issued < store->provision.issued) {
        return error_set(error, "the board has a newer provision: make a new request");
    }
    /* It is tried first, so that a bad one never replaces a good one. */
    Secret *content = provision_open(provision, &store->identity, error);
    bool opens = content != NULL;
    guarded_free(content);
    return opens && save_provision(store, provision, error);
}

bool store_take_permit(const Store *store, const Permit *permit, Error *error)
{
    if (store->identity.seed && !key_equal(&permit->board, &store->identity.key)) {
        return error_set(error, "the permit is for board %s, and this is board %s",
                         key_fingerprint(&permit->board).text,
                         key_fingerprint(&store->identity.key).text);
    }
    if (!check_provisioned(store, error)) {
        return false;
    }
    if (!permit_is_signed_by(permit, &store->provision.publisher)) {
        return refuse_other_publisher(store, error);
    }
    /* Or a cabinet that was once paired could take the board back with its old permit. */
    if (permit->issued < store->permit.issued) {
        return error_set(error, "the board has a newer permit: make a new request");
    }
    uint8_t room[PERMIT_SIZE];
    ByteWriter writer = bytes_writer(room, sizeof room);
    permit_write(permit, &writer);
    return file_save_private(path_of(store, PERMIT_FILE).text, bytes_written(&writer), error);
}

bool store_activate(const Store *store, uint8_t slot, Error *error)
{
    uint8_t room[RECORD_START_SIZE + 1];
    ByteWriter writer = bytes_writer(room, sizeof room);
    record_put_start(&writer, &ACTIVE);
    bytes_put_u8(&writer, slot);
    return file_save_private(path_of(store, ACTIVE_FILE).text, bytes_written(&writer), error);
}

bool store_provision(const char *folder, const Keys *keys, Error *error)
{
    IdentityKey board;
    if (!identity_key_load_or_make(&board, IDENTITY_KEY_BOARD, folder, error)) {
        return false;
    }
    Store store;
    store_open(&store, folder, NULL);
    Provision provision;
    bool ok = provision_make(&provision, keys, &board.key,
                             permit_time_after(store.provision.issued), error) &&
              save_provision(&store, &provision, error);
    store_close(&store);
    identity_key_free(&board);
    return ok;
}

bool store_pair(const char *folder, const Secret *signing, const PublicKey *cabinet, Error *error)
{
    Store store;
    store_open(&store, folder, NULL);
    Permit permit = {.issued = permit_time_after(store.permit.issued),
                     .board = store.identity.key,
                     .cabinet = *cabinet};
    permit_sign(&permit, signing);
    bool ok = store_take_permit(&store, &permit, error) || error_wrap(error, "%s", folder);
    store_close(&store);
    return ok;
}

bool store_install(const char *folder, const char *pack_path, Error *error)
{
    Store store;
    store_open(&store, folder, NULL);
    uint8_t spare = (uint8_t)(1 - store.active);
    PackFile pack = {0};
    bool ok = (check_provisioned(&store, error) || error_wrap(error, "%s", folder)) &&
              pack_file_open(&pack, pack_path, &store.provision.publisher, error) &&
              pack_file_check_key(&pack, store.content, error) && pack_file_verify(&pack, error) &&
              file_save(store_slot_path(folder, spare).text, buffer_bytes(&pack.content), error) &&
              store_activate(&store, spare, error);
    pack_file_close(&pack);
    store_close(&store);
    return ok;
}
