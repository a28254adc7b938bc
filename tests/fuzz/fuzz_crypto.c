/* The crypto board's protocol: the real board, with a cabinet or a technician at the other end.
 * Whatever passes, the pack that the board then serves must be whole. */
#include <unistd.h>

#include "assets_packer/format/pack_file.h"
#include "crypto_board/device/board.h"
#include "crypto_board/device/store.h"
#include "crypto_board/host/admin_client.h"
#include "crypto_board/host/host.h"
#include "crypto_board/protocol/admin_message.h"
#include "crypto_board/protocol/message.h"
#include "tests/fuzz/meddler.h"
#include "tests/fuzz/publisher.h"

/* The last is one message alone, as it would lie within a sealed one, where no meddler gets. */
typedef enum Job { UNLOCK, READ, PAIR, UPLOAD, ROLL_BACK, LONE_MESSAGE, JOB_COUNT } Job;

enum { STEP_LIMIT = 40, SEED_FRAMES = 24, READ_SIZE = 200 };

static const Micros STEP = MILLISECONDS(50);

static const char *const PLAINS[] = {"the old pack", "the active pack", "the active park"};

static struct {
    FilePath store;
    Buffer packs[COUNT_OF(PLAINS)];
    Secret cabinet_seed;
    PublicKey cabinet;
    PermitFile permit_file;
} site;

/* Undoes what an earlier input did to the slots. */
static void fill_slots(void)
{
    Store store;
    Error error;
    unlink(store_upload_path(site.store.text).text);
    require_done(store_open(&store, site.store.text, &error), error);
    for (size_t slot = 0; slot < SLOT_COUNT; slot++) {
        const FilePath path = store_slot_path(site.store.text, (uint8_t)slot);
        require_done(file_save(path.text, buffer_bytes(&site.packs[slot]), &error), error);
    }
    require_done(store_activate(&store, 1, &error), error);
    store_close(&store);
}

static void set_up_site(void)
{
    const Keys *keys = publisher_keys();
    site.store = fuzz_scratch("board");
    site.cabinet = key_public(&site.cabinet_seed);
    for (size_t i = 0; i < COUNT_OF(PLAINS); i++) {
        site.packs[i] = publisher_seal(fuzz_text(PLAINS[i]));
    }
    Store store;
    Error error;
    require_done(store_provision(site.store.text, keys, &error) &&
                     store_pair(site.store.text, keys->signing, &site.cabinet, &error) &&
                     store_open(&store, site.store.text, &error),
                 error);
    const BoardStatus status = store_status(&store);
    const PermitRequest request = permit_request_of(&status, &site.cabinet);
    require_done(permit_file_issue(&site.permit_file, &request, keys, true, &error), error);
    store_close(&store);
}

static void prepare(Seeds *seeds)
{
    set_up_site();
    for (Job job = 0; job < LONE_MESSAGE; job++) {
        meddler_add_seed(seeds, (int)job, SEED_FRAMES);
    }
    const uint8_t grant[1 + KEY_SIZE + 1 + 4] = {MESSAGE_GRANT};
    seeds_add(seeds, LONE_MESSAGE, (Bytes){grant, sizeof grant});
}

static void serve(Meddler *meddler, CryptoBoard *board, Channel *channel)
{
    meddler_carry(meddler);
    while (crypto_board_serve(board, channel)) {
    }
    meddler_carry(meddler);
}

static bool run_cabinet(Meddler *meddler, CryptoBoard *board, Channel *channel)
{
    const IdentityKey cabinet = {guarded_new(sizeof(Secret)), site.cabinet};
    CryptoHost *host = crypto_host_new(meddler->host_cable, cabinet, &publisher_keys()->publisher);
    Fetch *fetch = fetch_new(0, READ_SIZE);
    for (int step = 1; step <= STEP_LIMIT / 2; step++) {
        crypto_host_run(host, step * STEP, fetch);
        serve(meddler, board, channel);
    }
    const bool done = fetch_is_done(fetch);
    fetch_free(fetch);
    crypto_host_free(host);
    return done;
}

static bool run_technician(Job job, Meddler *meddler, CryptoBoard *board, Channel *channel)
{
    AdminClient *client = admin_client_new(meddler->host_cable);
    const AdminProgress *progress = admin_client_progress(client);
    if (job == READ) {
        admin_client_read(client, 0, 0, READ_SIZE);
    } else if (job == PAIR) {
        admin_client_pair(client, &site.permit_file);
    } else if (job == UPLOAD) {
        admin_client_upload(client, buffer_bytes(&site.packs[SLOT_COUNT]));
    } else {
        admin_client_roll_back(client);
    }
    for (int step = 1; step <= STEP_LIMIT && progress->state == ADMIN_JOB_WORKING; step++) {
        admin_client_run(client, step * STEP);
        require(progress->done <= progress->total || progress->stage == ADMIN_STAGE_ASKING);
        serve(meddler, board, channel);
    }
    const bool done = progress->state == ADMIN_JOB_DONE;
    admin_client_free(client);
    return done;
}

static void check_store(void)
{
    Store store;
    PackFile pack;
    Error error;
    require_done(store_open(&store, site.store.text, &error), error);
    require(store.paired && key_equal(&store.permit.cabinet, &site.cabinet));
    const FilePath path = store_slot_path(site.store.text, store.active);
    require_done(pack_file_open(&pack, path.text, &publisher_keys()->publisher, &error) &&
                     pack_file_verify(&pack, &error),
                 error);
    pack_file_close(&pack);
    store_close(&store);
}

static bool read_and_write(uint8_t type, Bytes payload, ByteWriter *writer)
{
    AdminMessage admin;
    Message message;
    if (admin_type_is_known(type) && admin_message_read(&admin, type, payload)) {
        admin_message_write(&admin, writer);
    } else if (!admin_type_is_known(type) && message_read(&message, type, payload)) {
        message_write(&message, writer);
    } else {
        return false;
    }
    return !writer->failed;
}

static bool take_message(Bytes input)
{
    const uint8_t type = (uint8_t)fuzz_choose(&input, UINT8_MAX + 1);
    uint8_t rooms[2][CHANNEL_PAYLOAD_LIMIT];
    ByteWriter first = bytes_writer(rooms[0], sizeof rooms[0]);
    ByteWriter second = bytes_writer(rooms[1], sizeof rooms[1]);
    if (!read_and_write(type, input, &first)) {
        return false;
    }
    require(read_and_write(type, bytes_written(&first), &second));
    require(fuzz_same(bytes_written(&first), bytes_written(&second)));
    return true;
}

static bool take(Bytes input)
{
    const Job job = fuzz_choose(&input, JOB_COUNT);
    if (job == LONE_MESSAGE) {
        return take_message(input);
    }
    fill_slots();
    Meddler meddler = meddler_new(BOARD_CRYPTO, input);
    CryptoBoard *board = crypto_board_new(site.store.text, true);
    Channel *channel = channel_new(meddler.board_cable);
    require(channel_open(channel, NULL));
    const bool done = job == UNLOCK ? run_cabinet(&meddler, board, channel)
                                    : run_technician(job, &meddler, board, channel);
    channel_free(channel);
    crypto_board_free(board);
    meddler_free(&meddler);
    check_store();
    return done;
}

const FuzzTarget FUZZ_CRYPTO = {"crypto", prepare, take};
