#include "crypto_board/device/intake.h"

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

struct Intake {
    Verdict verdict;
    bool uploading; /* or else it only checks the target slot */
    uint8_t target;
    Offer offer;
    Buffer head; /* kept in memory until its signature is checked, so a stranger's costs nothing */
    FilePath path;
    Slot part;
    uint32_t unsynced;
    PackIndex index;
    PackIndex sources[SLOT_COUNT]; /* of the slots; empty where one has no sound head */
    uint32_t next_chunk;
    uint32_t lacking;
    uint8_t chunk[CHUNK_SEALED_LIMIT];
};

Intake *intake_new(void)
{
    return memory_new(1, sizeof(Intake));
}

static void end_round(Intake *intake, Verdict verdict)
{
    slot_close(&intake->part);
    pack_index_free(&intake->index);
    for (size_t i = 0; i < SLOT_COUNT; i++) {
        pack_index_free(&intake->sources[i]);
    }
    intake->next_chunk = intake->lacking = 0;
    intake->verdict = verdict;
}

void intake_free(Intake *intake)
{
    if (intake) {
        end_round(intake, (Verdict){0});
        buffer_free(&intake->head);
        free(intake);
    }
}

static void fail(Intake *intake, const Error *cause)
{
    end_round(intake, (Verdict){.kind = VERDICT_FAILED, .cause = remark_of(cause->text)});
}

static bool disk_failed(const Intake *intake, Error *error)
{
    return error_set(error, "%s: cannot write: %s", intake->path.text, strerror(errno));
}

static bool gather(Intake *intake, uint32_t offset, Bytes bytes, Error *error)
{
    for (size_t at = 0; at < bytes.size;) {
        ssize_t count =
            pwrite(intake->part.file, bytes.data + at, bytes.size - at, (off_t)(offset + at));
        if (count < 0) {
            return disk_failed(intake, error);
        }
        at += (size_t)count;
    }
    intake->unsynced += (uint32_t)bytes.size;
    if (intake->unsynced < UNSYNCED_LIMIT) {
        return true;
    }
    intake->unsynced = 0;
    return fsync(intake->part.file) == 0 || disk_failed(intake, error);
}

static bool has_id(const Buffer *head, const Digest *id)
{
    Digest digest = digest_of(buffer_bytes(head));
    return digest_equal(&digest, id);
}

/* Whether the slot holds the offered pack's head. If so, that is now the head in memory. */
static bool borrow_head(Intake *intake, const Slot *slot)
{
    Buffer head = {0};
    bool same = slot_read_head(slot, &head, NULL) && has_id(&head, &intake->offer.id);
    buffer_free(same ? &intake->head : &head);
    if (same) {
        intake->head = head;
    }
    return same;
}

static bool start_file(Intake *intake, Error *error)
{
    slot_close(&intake->part);
    int file = open(intake->path.text, O_RDWR | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (file < 0) {
        return disk_failed(intake, error);
    }
    intake->part = (Slot){file, intake->offer.size};
    return (ftruncate(file, (off_t)intake->offer.size) == 0 || disk_failed(intake, error)) &&
           gather(intake, 0, buffer_bytes(&intake->head), error);
}

static void read_source(Intake *intake, const Store *store, size_t slot)
{
    Buffer head = {0};
    if (slot_read_head(&store->slots[slot], &head, NULL)) {
        store_check_head(store, buffer_bytes(&head), store->slots[slot].size,
                         &intake->sources[slot], NULL);
    }
    buffer_free(&head);
}

static void want_head(Intake *intake)
{
    uint32_t size = intake->offer.head_size;
    buffer_truncate(&intake->head, 0);
    memset(buffer_extend(&intake->head, size), 0, size);
    end_round(intake, (Verdict){.kind = VERDICT_WANTING, .wanted_count = 1, .wanted = {{0, size}}});
}

static bool begin_upload(Intake *intake, const Store *store, Error *error)
{
    const Offer *offer = &intake->offer;
    if (offer->head_size == 0 || offer->head_size > PACK_HEAD_LIMIT) {
        return error_set(error, "no pack has an index of %u bytes", offer->head_size);
    }
    if (!slot_open(&intake->part, intake->path.text, O_RDWR, error)) {
        return false;
    }
    bool resuming = intake->part.size == offer->size && borrow_head(intake, &intake->part);
    /* The same pack again mends the active slot, and leaves the one to roll back to alone. */
    bool same = borrow_head(intake, &store->slots[store->active]);
    intake->target = same ? store->active : (uint8_t)(1 - store->active);
    if (!has_id(&intake->head, &offer->id)) {
        want_head(intake);
        return true;
    }
    if (!store_check_head(store, buffer_bytes(&intake->head), offer->size, &intake->index, error)) {
        return false;
    }
    for (size_t i = 0; i < SLOT_COUNT; i++) {
        read_source(intake, store, i);
    }
    /* A head with bytes after it is not the head that the slot would show. */
    return (intake->index.chunk_count > 0 && intake->index.chunks[0].offset == intake->head.size)
               ? resuming || start_file(intake, error)
               : error_set(error, "index: it is not the size that was offered, or lists nothing");
}

void intake_offer(Intake *intake, const Store *store, const Offer *offer)
{
    end_round(intake, (Verdict){.kind = VERDICT_CHECKING});
    intake->uploading = true;
    intake->offer = *offer;
    intake->path = store_upload_path(store->folder.text);
    Error error;
    if (!begin_upload(intake, store, &error)) {
        fail(intake, &error);
    }
}

void intake_activate(Intake *intake, const Store *store, const Activation *activation)
{
    const Slot *slot = &store->slots[activation->slot];
    end_round(intake, (Verdict){.kind = VERDICT_CHECKING});
    intake->uploading = false;
    intake->target = activation->slot;
    intake->offer = (Offer){.id = activation->id};
    Error error;
    if (!(borrow_head(intake, slot) || error_set(&error, "it does not hold that pack")) ||
        !store_check_head(store, buffer_bytes(&intake->head), slot->size, &intake->index, &error)) {
        error_prepend(&error, "slot %u", intake->target);
        fail(intake, &error);
    }
}

bool intake_write(Intake *intake, const PackPiece *piece)
{
    bool to_head = intake->part.size == 0;
    if (intake->verdict.kind != VERDICT_WANTING ||
        (uint64_t)piece->offset + piece->bytes.size >
            (to_head ? intake->head.size : intake->part.size)) {
        return false;
    }
    if (to_head) {
        memcpy(intake->head.data + piece->offset, piece->bytes.data, piece->bytes.size);
        return true;
    }
    Error error;
    if (!gather(intake, piece->offset, piece->bytes, &error)) {
        fail(intake, &error);
        return false;
    }
    return true;
}

/* Reads the next chunk from that place, and checks it against the signed index. */
static bool load_chunk(Intake *intake, const Slot *slot, uint32_t offset, Error *error)
{
    uint32_t number = intake->next_chunk;
    return (slot_read(slot, offset, intake->index.chunks[number].size, intake->chunk) ||
            error_set(error, "at byte %u: cannot be read", offset)) &&
           pack_index_check_chunk(&intake->index, number, intake->chunk, error);
}

static bool load_from_a_slot(Intake *intake, const Store *store, const PackChunk *wanted)
{
    for (size_t slot = 0; slot < SLOT_COUNT; slot++) {
        const PackIndex *source = &intake->sources[slot];
        for (uint32_t i = 0; i < source->chunk_count; i++) {
            if (digest_equal(&source->chunks[i].digest, &wanted->digest) &&
                load_chunk(intake, &store->slots[slot], source->chunks[i].offset, NULL)) {
                return true;
            }
        }
    }
    return false;
}

static void want(Intake *intake, PackSpan span)
{
    Verdict *verdict = &intake->verdict;
    PackSpan *last = verdict->wanted_count > 0 ? &verdict->wanted[verdict->wanted_count - 1] : NULL;
    intake->lacking += span.size;
    if (last && last->offset + last->size == span.offset) {
        last->size += span.size;
    } else if (verdict->wanted_count < WANTED_LIMIT) {
        verdict->wanted[verdict->wanted_count++] = span;
    }
}

static bool survey_chunk(Intake *intake, const Store *store, const PackChunk *chunk, Error *error)
{
    static const uint8_t zeros[HOLE_SIZE];
    if (load_chunk(intake, &intake->part, chunk->offset, NULL)) {
        return true;
    }
    /* What lies before a hole is taken on trust. If it is wrong, the next round finds no hole. */
    const uint8_t *hole = memmem(intake->chunk, chunk->size, zeros, sizeof zeros);
    uint32_t held = hole ? (uint32_t)(hole - intake->chunk) : 0;
    if (load_from_a_slot(intake, store, chunk)) {
        return gather(intake, chunk->offset, (Bytes){intake->chunk, chunk->size}, error) &&
               load_chunk(intake, &intake->part, chunk->offset, error);
    }
    want(intake, (PackSpan){chunk->offset + held, chunk->size - held});
    return true;
}

static bool check_some(Intake *intake, const Store *store, Error *error)
{
    for (uint32_t bytes = 0; bytes < STEP_BYTES && intake->next_chunk < intake->index.chunk_count;
         intake->next_chunk++) {
        const PackChunk *chunk = &intake->index.chunks[intake->next_chunk];
        if (!(intake->uploading
                  ? survey_chunk(intake, store, chunk, error)
                  : load_chunk(intake, &store->slots[intake->target], chunk->offset, error) ||
                        error_wrap(error, "slot %u", intake->target))) {
            return false;
        }
        bytes += chunk->size;
        intake->verdict.done = chunk->offset + chunk->size;
    }
    return true;
}

static bool commit(Intake *intake, const Store *store, Error *error)
{
    FilePath slot = store_slot_path(store->folder.text, intake->target);
    /* No chunk's check covers the head, and a write may have strayed into it. */
    return (!intake->uploading || (gather(intake, 0, buffer_bytes(&intake->head), error) &&
                                   file_move(intake->path.text, slot.text, error))) &&
           store_activate(store, intake->target, error);
}

void intake_step(Intake *intake, const Store *store)
{
    Error error;
    bool ok = true;
    if (intake->next_chunk < intake->index.chunk_count) {
        ok = check_some(intake, store, &error);
    } else if (intake->lacking > 0) {
        intake->verdict.kind = VERDICT_WANTING;
        intake->verdict.done = intake->offer.size - intake->lacking;
    } else {
        ok = commit(intake, store, &error);
        end_round(intake, (Verdict){.kind = VERDICT_DONE, .done = intake->verdict.done});
    }
    if (!ok) {
        fail(intake, &error);
    }
}

const Verdict *intake_verdict(const Intake *intake)
{
    return &intake->verdict;
}

uint8_t intake_filled_slot(const Intake *intake)
{
    return intake->uploading && intake->verdict.kind == VERDICT_DONE ? intake->target : SLOT_COUNT;
}
