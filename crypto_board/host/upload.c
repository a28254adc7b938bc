#include "crypto_board/host/upload.h"

enum { STEP_BYTES = 1 << 20, STALLED_ROUND_LIMIT = 3 };

void upload_end(Upload *upload)
{
    pack_index_free(&upload->index);
    fetch_free(upload->sending);
    *upload = (Upload){0};
}

static bool check_head(Upload *upload, const PublicKey *publisher, Error *error)
{
    Bytes head = {upload->pack.data, 0};
    if (!pack_head_size(upload->pack, upload->pack.size, &head.size, error) ||
        !pack_index_read(&upload->index, head, upload->pack.size, publisher, error)) {
        return false;
    }
    /* The head holds every chunk's digest, so its own digest names the whole pack. */
    upload->offer =
        (UploadOffer){digest_of(head), (uint32_t)head.size, (uint32_t)upload->pack.size};
    upload->checked = upload->offer.head_size;
    return true;
}

bool upload_check_some(Upload *upload, const PublicKey *publisher, Error *error)
{
    if (upload->checked == 0) {
        return check_head(upload, publisher, error);
    }
    uint32_t end = upload->checked + STEP_BYTES;
    for (; upload->checked < end && upload->checked < upload->offer.size; upload->next_chunk++) {
        if (!pack_index_check_chunk(&upload->index, upload->next_chunk,
                                    upload->pack.data + upload->checked, error)) {
            return false;
        }
        upload->checked += upload->index.chunks[upload->next_chunk].size;
    }
    return true;
}

/* Where the last span ends, or 0 unless they all lie in order within the pack. */
static uint32_t end_of_wanted(const Upload *upload, const RoundStatus *round)
{
    uint32_t end = 0;
    for (size_t i = 0; i < round->wanted_count; i++) {
        PackSpan span = round->wanted[i];
        if (span.size == 0 || span.offset < end ||
            (uint64_t)span.offset + span.size > upload->offer.size) {
            return 0;
        }
        end = span.offset + span.size;
    }
    return end;
}

bool upload_begin_round(Upload *upload, const RoundStatus *round, Error *error)
{
    uint32_t end = end_of_wanted(upload, round);
    if (end == 0 || round->done > upload->offer.size) {
        return error_set(error, "the crypto board asks for bytes that the pack does not have");
    }
    /* A worn card can take writes and lose them, which would go on for ever. */
    upload->stalled_rounds = round->done > upload->held_before ? 0 : upload->stalled_rounds + 1;
    if (upload->stalled_rounds > STALLED_ROUND_LIMIT) {
        return error_set(error, "the crypto board does not keep what it is sent: try a new card");
    }
    /* A Fetch paces the writes and repeats the lost ones, just as it does for reads. */
    upload->sending = fetch_new_idle(0, end);
    for (size_t i = 0; i < round->wanted_count; i++) {
        fetch_want(upload->sending, round->wanted[i].offset, round->wanted[i].size);
    }
    upload->held_before = round->done;
    upload->asked = fetch_remaining(upload->sending);
    return true;
}

void upload_end_round(Upload *upload)
{
    fetch_free(upload->sending);
    upload->sending = NULL;
}

uint32_t upload_held(const Upload *upload)
{
    uint32_t held = upload->held_before + upload->asked - fetch_remaining(upload->sending);
    return held < upload->offer.size ? held : upload->offer.size;
}
