#include "app/assets/remote_pack.h"

static const Micros RETRY_AFTER = SECONDS(1);

static void enter(RemotePack *pack, RemoteStage stage, Fetch *head)
{
    fetch_free(pack->head);
    pack->head = head;
    pack->stage = stage;
}

void remote_pack_free(RemotePack *pack)
{
    fetch_free(pack->head);
    pack_index_free(&pack->index);
    crypto_host_free(pack->host);
}

void remote_pack_blame(const RemotePack *pack, Error *error)
{
    error_prepend(error, "%s: the pack in slot %u of the crypto board",
                  crypto_host_port(pack->host), crypto_host_status(pack->host)->slot);
}

static void rest(RemotePack *pack, Micros now)
{
    pack->bad = true;
    pack->retry_at = now + RETRY_AFTER;
    enter(pack, REMOTE_RESTING, NULL);
}

void remote_pack_reject(RemotePack *pack, Micros now, const Error *cause)
{
    pack->trouble = *cause;
    remote_pack_blame(pack, &pack->trouble);
    rest(pack, now);
}

static void begin(RemotePack *pack, Micros now, uint32_t pack_size)
{
    if (pack_size == 0) {
        error_write(&pack->trouble, "%s: the crypto board holds no pack",
                    crypto_host_port(pack->host));
        rest(pack, now);
    } else {
        enter(pack, REMOTE_HEADER,
              fetch_new(0, pack_size < PACK_HEADER_SIZE ? pack_size : PACK_HEADER_SIZE));
    }
}

/* The header gives the size of the signed head, which is fetched next. */
static bool take_header(RemotePack *pack, const CryptoHostStatus *board, Error *error)
{
    size_t size = 0;
    if (!pack_head_size(fetch_arrived(pack->head), board->pack_size, &size, error)) {
        return false;
    }
    enter(pack, REMOTE_HEAD, fetch_new(0, (uint32_t)size));
    return true;
}

static bool take_head(RemotePack *pack, const CryptoHostStatus *board, Error *error)
{
    Bytes head = fetch_arrived(pack->head);
    PackIndex index;
    if (!pack_index_read(&index, head, board->pack_size, &pack->publisher, error) ||
        !pack_index_check_keys(&index, board->keys, error)) {
        pack_index_free(&index);
        return false;
    }
    pack_index_free(&pack->index);
    pack->index = index;
    Digest id = digest_of(head);
    if (!digest_equal(&id, &pack->id)) {
        /* Chunks that only an earlier pack had are of no more use. */
        cache_prune(&pack->cache, &index);
    }
    pack->id = id;
    enter(pack, REMOTE_OPEN, NULL);
    return true;
}

static bool advance(RemotePack *pack, Micros now, const CryptoHostStatus *board, Error *error)
{
    if (pack->stage == REMOTE_RESTING) {
        if (now >= pack->retry_at) {
            crypto_host_greet_again(pack->host);
            enter(pack, REMOTE_LOCKED, NULL);
        }
        return true;
    }
    /* Once the pack is open, a refused block is the trouble of the group that needs it. */
    if (board->unreadable && pack->stage != REMOTE_OPEN) {
        return error_set(error, "the board %s", refusal_text(REFUSAL_UNREADABLE));
    }
    if (!pack->head || !fetch_is_done(pack->head)) {
        return true;
    }
    return pack->stage == REMOTE_HEADER ? take_header(pack, board, error)
                                        : take_head(pack, board, error);
}

bool remote_pack_run(RemotePack *pack, Micros now, Fetch *fetch)
{
    RemoteStage before = pack->stage;
    crypto_host_run(pack->host, now, pack->stage == REMOTE_OPEN ? fetch : pack->head);
    const CryptoHostStatus *board = crypto_host_status(pack->host);
    Error cause;
    if (board->state != CRYPTO_UNLOCKED) {
        /* A bad pack stays bad through the greeting of a retry, but not once the board has gone. */
        pack->bad = pack->bad && board->state == CRYPTO_GREETING;
        enter(pack, REMOTE_LOCKED, NULL);
    } else if (board->unlocks != pack->unlocks) {
        /* After every handshake the board may hold another pack. */
        pack->unlocks = board->unlocks;
        begin(pack, now, board->pack_size);
    } else if (!advance(pack, now, board, &cause)) {
        remote_pack_reject(pack, now, &cause);
    }
    return pack->stage != before;
}

void remote_pack_describe(const RemotePack *pack, LoaderStatus *status)
{
    static const LoaderState states[] = {
        [CRYPTO_SEARCHING] = LOADER_SEARCHING, [CRYPTO_MISMATCHED] = LOADER_MISMATCHED,
        [CRYPTO_GREETING] = LOADER_SEARCHING,  [CRYPTO_REFUSED] = LOADER_REFUSED,
        [CRYPTO_UNLOCKED] = LOADER_LOADING,
    };
    const CryptoHostStatus *board = crypto_host_status(pack->host);
    if (pack->bad) {
        status->state = LOADER_BAD_PACK;
    } else if (pack->stage == REMOTE_OPEN) {
        status->state = LOADER_READY;
    } else {
        status->state = states[board->state];
    }
    status->message = pack->bad ? pack->trouble : board->problem;
    status->content = pack->index.content;
    status->label = pack->index.label;
}
