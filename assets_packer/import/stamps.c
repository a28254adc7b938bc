#include "assets_packer/import/stamps.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "assets_packer/format/record.h"
#include "common/base/memory.h"

/* Count the number up whenever the same source would give other bytes, as after a change to
 * trimming, filters, the atlas or deflating. The next build then starts afresh. */
#define METHOD "recipe 1 of " REEF_VERSION

static const RecordType STAMPS = {"REEFSTMP", 1, "a pack's stamps"};

Secret *stamps_key(const Secret *content)
{
    Secret *key = guarded_new(sizeof *key);
    crypto_kdf_derive_from_key(key->bytes, KEY_SIZE, 1, STAMPS.magic, content->bytes);
    return key;
}

Digest stamps_make(const Secret *key, Bytes description)
{
    Digest stamp;
    /* Keyed, so that the stamps tell nothing of the art. Another zlib might deflate it
     * differently. */
    crypto_generichash_state state;
    crypto_generichash_init(&state, key->bytes, KEY_SIZE, DIGEST_SIZE);
    crypto_generichash_update(&state, (const uint8_t *)METHOD, sizeof METHOD);
    crypto_generichash_update(&state, (const uint8_t *)zlibVersion(), strlen(zlibVersion()) + 1);
    crypto_generichash_update(&state, description.data, description.size);
    crypto_generichash_final(&state, stamp.bytes, DIGEST_SIZE);
    return stamp;
}

void stamps_add(Stamps *stamps, Digest stamp)
{
    stamps->items =
        memory_reserve(stamps->items, &stamps->capacity, stamps->count + 1, sizeof stamp);
    stamps->items[stamps->count++] = stamp;
}

static int compare(const void *left, const void *right)
{
    return memcmp(left, right, DIGEST_SIZE);
}

bool stamps_have(const Stamps *stamps, Digest stamp)
{
    return stamps->count > 0 &&
           bsearch(&stamp, stamps->items, stamps->count, sizeof stamp, compare);
}

Buffer stamps_write(Stamps *stamps, const Secret *key, Bytes head)
{
    Buffer file = {0};
    ByteWriter start = bytes_writer(buffer_extend(&file, RECORD_START_SIZE), RECORD_START_SIZE);
    record_put_start(&start, &STAMPS);
    /* The digest of the pack's head ties the stamps to that one pack. */
    buffer_add(&file, digest_of(head).bytes, DIGEST_SIZE);
    buffer_add_u32(&file, (uint32_t)stamps->count);
    if (stamps->count > 0) {
        /* stamps_have() bisects the list as it is read back. */
        qsort(stamps->items, stamps->count, sizeof(Digest), compare);
    }
    for (size_t i = 0; i < stamps->count; i++) {
        buffer_add(&file, stamps->items[i].bytes, DIGEST_SIZE);
    }
    /* A stamp of the whole file, since a forged list would have stale art reused. */
    buffer_add(&file, stamps_make(key, buffer_bytes(&file)).bytes, DIGEST_SIZE);
    return file;
}

bool stamps_read(Stamps *stamps, const Secret *key, Bytes head, Bytes content)
{
    ByteReader reader = bytes_reader(content);
    bool known = record_get_start(&reader, &STAMPS, NULL);
    Bytes pack = bytes_take(&reader, DIGEST_SIZE);
    Bytes list = bytes_take(&reader, (size_t)record_get_count(&reader, DIGEST_SIZE) * DIGEST_SIZE);
    Digest expected = stamps_make(key, (Bytes){content.data, reader.at});
    Bytes check = bytes_take(&reader, DIGEST_SIZE);
    if (!known || !record_ended(&reader) ||
        sodium_memcmp(check.data, expected.bytes, DIGEST_SIZE) != 0 ||
        memcmp(pack.data, digest_of(head).bytes, DIGEST_SIZE) != 0) {
        return false;
    }
    for (size_t at = 0; at < list.size; at += DIGEST_SIZE) {
        Digest stamp;
        memcpy(stamp.bytes, list.data + at, DIGEST_SIZE);
        stamps_add(stamps, stamp);
    }
    return true;
}

void stamps_free(Stamps *stamps)
{
    free(stamps->items);
    *stamps = (Stamps){0};
}
