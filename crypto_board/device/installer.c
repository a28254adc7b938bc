#include "crypto_board/device/installer.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/base/memory.h"

enum {
    STEP_BYTES = 1 << 18,
    /* Syncing as it goes keeps each pause far shorter than the host's patience. */
    UNSYNCED_LIMIT = 1 << 19,
    /* Ciphertext never has this many zeros in a row, so they mark what was not written. */
    HOLE_SIZE = 32,
};

struct Installer {
    RoundStatus round;
    bool uploading; /* or else it only checks the target slot */
    uint8_t target;
    UploadOffer offer;
    Buffer head; /* kept in memory until its signature is checked, so a forged one costs nothing */
    FilePath path;
    Slot part;
    uint32_t unsynced;
    PackIndex index;
    PackIndex sources[SLOT_COUNT]; /* of the slots; empty where one has no sound head */
    uint32_t next_chunk;
    uint32_t lacking;
    uint8_t chunk[CHUNK_SEALED_LIMIT];
};

Installer *installer_new(void)
{
    return memory_new(1, sizeof(Installer));
}

static void end_round(Installer *installer, RoundStatus round)
{
    slot_close(&installer->part);
    pack_index_free(&installer->index);
    for (size_t i = 0; i < SLOT_COUNT; i++) {
        pack_index_free(&installer->sources[i]);
    }
    installer->next_chunk = installer->lacking = 0;
    installer->round = round;
}

void installer_free(Installer *installer)
{
    if (installer) {
        end_round(installer, (RoundStatus){0});
        buffer_free(&installer->head);
        free(installer);
    }
}

static void fail(Installer *installer, const Error *cause)
{
    end_round(installer, (RoundStatus){.kind = ROUND_FAILED, .cause = board_text_of(cause->text)});
}

static bool disk_failed(const Installer *installer, Error *error)
{
    return error_set(error, "%s: cannot write: %s", installer->path.text, strerror(errno));
}

static bool write_part(Installer *installer, uint32_t offset, Bytes bytes, Error *error)
{
    for (size_t at = 0; at < bytes.size;) {
        ssize_t count =
            pwrite(installer->part.file, bytes.data + at, bytes.size - at, (off_t)(offset + at));
        if (count < 0) {
            return disk_failed(installer, error);
        }
        at += (size_t)count;
    }
    installer->unsynced += (uint32_t)bytes.size;
    if (installer->unsynced < UNSYNCED_LIMIT) {
        return true;
    }
    installer->unsynced = 0;
    return fsync(installer->part.file) == 0 || disk_failed(installer, error);
}

static bool has_id(const Buffer *head, const Digest *id)
{
    Digest digest = digest_of(buffer_bytes(head));
    return digest_equal(&digest, id);
}

/* Whether the slot holds the offered pack's head. If so, that is now the head in memory. */
static bool adopt_head(Installer *installer, const Slot *slot)
{
    Buffer head = {0};
    bool same = slot_read_head(slot, &head, NULL) && has_id(&head, &installer->offer.id);
    buffer_free(same ? &installer->head : &head);
    if (same) {
        installer->head = head;
    }
    return same;
}

/* The file gets its whole size at once. What has not been written yet reads as zeros. */
static bool start_file(Installer *installer, Error *error)
{
    slot_close(&installer->part);
    int file = open(installer->path.text, O_RDWR | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (file < 0) {
        return disk_failed(installer, error);
    }
    installer->part = (Slot){file, installer->offer.size};
    return (ftruncate(file, (off_t)installer->offer.size) == 0 || disk_failed(installer, error)) &&
           write_part(installer, 0, buffer_bytes(&installer->head), error);
}

static void read_source(Installer *installer, const Store *store, size_t slot)
{
    Buffer head = {0};
    if (slot_read_head(&store->slots[slot], &head, NULL)) {
        store_check_head(store, buffer_bytes(&head), store->slots[slot].size,
                         &installer->sources[slot], NULL);
    }
    buffer_free(&head);
}

static void want_head(Installer *installer)
{
    uint32_t size = installer->offer.head_size;
    buffer_truncate(&installer->head, 0);
    memset(buffer_extend(&installer->head, size), 0, size);
    end_round(installer,
              (RoundStatus){.kind = ROUND_WANTING, .wanted_count = 1, .wanted = {{0, size}}});
}

static bool begin_upload(Installer *installer, const Store *store, Error *error)
{
    const UploadOffer *offer = &installer->offer;
    if (offer->head_size == 0 || offer->head_size > PACK_HEAD_LIMIT) {
        return error_set(error, "no pack has an index of %u bytes", offer->head_size);
    }
    if (!slot_open(&installer->part, installer->path.text, O_RDWR, error)) {
        return false;
    }
    bool resuming = installer->part.size == offer->size && adopt_head(installer, &installer->part);
    /* The same pack again mends the active slot, and leaves the one to roll back to alone. */
    bool same = adopt_head(installer, &store->slots[store->active]);
    installer->target = same ? store->active : (uint8_t)(1 - store->active);
    /* With no copy of the head, this round asks for that alone. */
    if (!has_id(&installer->head, &offer->id)) {
        want_head(installer);
        return true;
    }
    if (!store_check_head(store, buffer_bytes(&installer->head), offer->size, &installer->index,
                          error)) {
        return false;
    }
    for (size_t i = 0; i < SLOT_COUNT; i++) {
        read_source(installer, store, i);
    }
    /* A head with bytes after it is not the head that the slot would show. */
    if (installer->index.chunk_count == 0 ||
        installer->index.chunks[0].offset != installer->head.size) {
        return error_set(error, "index: it is not the size that was offered, or lists nothing");
    }
    return resuming || start_file(installer, error);
}

void installer_offer(Installer *installer, const Store *store, const UploadOffer *offer)
{
    end_round(installer, (RoundStatus){.kind = ROUND_CHECKING});
    installer->uploading = true;
    installer->offer = *offer;
    installer->path = store_upload_path(store->folder.text);
    Error error;
    if (!begin_upload(installer, store, &error)) {
        fail(installer, &error);
    }
}

void installer_activate(Installer *installer, const Store *store, const Activation *activation)
{
    const Slot *slot = &store->slots[activation->slot];
    end_round(installer, (RoundStatus){.kind = ROUND_CHECKING});
    installer->uploading = false;
    installer->target = activation->slot;
    installer->offer = (UploadOffer){.id = activation->id};
    Error error;
    if (!(adopt_head(installer, slot) || error_set(&error, "it does not hold that pack")) ||
        !store_check_head(store, buffer_bytes(&installer->head), slot->size, &installer->index,
                          &error)) {
        error_prepend(&error, "slot %u", installer->target);
        fail(installer, &error);
    }
}

bool installer_write(Installer *installer, const PackData *piece)
{
    /* Until the head has passed its check there is no file, and writes go to the head in memory. */
    bool to_head = installer->part.size == 0;
    if (installer->round.kind != ROUND_WANTING ||
        (uint64_t)piece->offset + piece->bytes.size >
            (to_head ? installer->head.size : installer->part.size)) {
        return false;
    }
    if (to_head) {
        memcpy(installer->head.data + piece->offset, piece->bytes.data, piece->bytes.size);
        return true;
    }
    Error error;
    if (!write_part(installer, piece->offset, piece->bytes, &error)) {
        fail(installer, &error);
        return false;
    }
    return true;
}

/* Reads the next chunk from that place, and checks it against the signed index. */
static bool load_chunk(Installer *installer, const Slot *slot, uint32_t offset, Error *error)
{
    uint32_t number = installer->next_chunk;
    return (slot_read(slot, offset, installer->index.chunks[number].size, installer->chunk) ||
            error_set(error, "at byte %u: cannot be read", offset)) &&
           pack_index_check_chunk(&installer->index, number, installer->chunk, error);
}

/* A chunk that the board has already, in either pack, need not cross the line again. */
static bool load_from_a_slot(Installer *installer, const Store *store, const PackChunk *wanted)
{
    for (size_t slot = 0; slot < SLOT_COUNT; slot++) {
        const PackIndex *source = &installer->sources[slot];
        for (uint32_t i = 0; i < source->chunk_count; i++) {
            if (digest_equal(&source->chunks[i].digest, &wanted->digest) &&
                load_chunk(installer, &store->slots[slot], source->chunks[i].offset, NULL)) {
                return true;
            }
        }
    }
    return false;
}

/* Spans that touch are joined. Those beyond the limit wait for the next round. */
static void want(Installer *installer, PackSpan span)
{
    RoundStatus *round = &installer->round;
    PackSpan *last = round->wanted_count > 0 ? &round->wanted[round->wanted_count - 1] : NULL;
    installer->lacking += span.size;
    if (last && last->offset + last->size == span.offset) {
        last->size += span.size;
    } else if (round->wanted_count < WANTED_LIMIT) {
        round->wanted[round->wanted_count++] = span;
    }
}

/* Leaves the chunk in the upload file if the board has it anywhere, and otherwise wants it. */
static bool survey_chunk(Installer *installer, const Store *store, const PackChunk *chunk,
                         Error *error)
{
    static const uint8_t zeros[HOLE_SIZE];
    if (load_chunk(installer, &installer->part, chunk->offset, NULL)) {
        return true;
    }
    /* What lies before a hole is taken on trust. If it is wrong, the next round finds no hole. */
    const uint8_t *hole = memmem(installer->chunk, chunk->size, zeros, sizeof zeros);
    uint32_t held = hole ? (uint32_t)(hole - installer->chunk) : 0;
    if (load_from_a_slot(installer, store, chunk)) {
        /* Reading it back shows a card that loses what it is given. */
        return write_part(installer, chunk->offset, (Bytes){installer->chunk, chunk->size},
                          error) &&
               load_chunk(installer, &installer->part, chunk->offset, error);
    }
    want(installer, (PackSpan){chunk->offset + held, chunk->size - held});
    return true;
}

static bool check_some(Installer *installer, const Store *store, Error *error)
{
    for (uint32_t bytes = 0;
         bytes < STEP_BYTES && installer->next_chunk < installer->index.chunk_count;
         installer->next_chunk++) {
        const PackChunk *chunk = &installer->index.chunks[installer->next_chunk];
        if (installer->uploading) {
            if (!survey_chunk(installer, store, chunk, error)) {
                return false;
            }
        } else if (!load_chunk(installer, &store->slots[installer->target], chunk->offset, error)) {
            return error_wrap(error, "slot %u", installer->target);
        }
        bytes += chunk->size;
        installer->round.done = chunk->offset + chunk->size;
    }
    return true;
}

static bool commit(Installer *installer, const Store *store, Error *error)
{
    FilePath slot = store_slot_path(store->folder.text, installer->target);
    /* No chunk's check covers the head, and a write may have strayed into it. */
    return (!installer->uploading ||
            (write_part(installer, 0, buffer_bytes(&installer->head), error) &&
             file_move(installer->path.text, slot.text, error))) &&
           store_activate(store, installer->target, error);
}

void installer_step(Installer *installer, const Store *store)
{
    Error error;
    bool ok = true;
    if (installer->next_chunk < installer->index.chunk_count) {
        ok = check_some(installer, store, &error);
    } else if (installer->lacking > 0) {
        installer->round.kind = ROUND_WANTING;
        installer->round.done = installer->offer.size - installer->lacking;
    } else {
        ok = commit(installer, store, &error);
        end_round(installer, (RoundStatus){.kind = ROUND_DONE, .done = installer->round.done});
    }
    if (!ok) {
        fail(installer, &error);
    }
}

const RoundStatus *installer_status(const Installer *installer)
{
    return &installer->round;
}

uint8_t installer_filled_slot(const Installer *installer)
{
    return installer->uploading && installer->round.kind == ROUND_DONE ? installer->target
                                                                       : SLOT_COUNT;
}
