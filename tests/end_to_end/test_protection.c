/* What the crypto board is for, through the real programs: secrets stay secret. */
#include <fcntl.h>
#include <glob.h>
#include <poll.h>
#include <signal.h>
#include <sodium.h>
#include <unistd.h>

#include "common/base/worker.h"
#include "common/link/serial.h"
#include "crypto_board/host/admin_client.h"
#include "tests/assets_packer/sample.h"
#include "tests/end_to_end/run.h"
#include "tests/support/pty.h"

#define SHARE BUILD_DIR "/share/reefcade/"

enum { NEEDLE_SIZE = 16, NONCE_SIZE = 24, CHUNKS_SOUGHT = 12 };

/* Two cables, joined by a thread that keeps a copy of each direction. */
typedef struct Eavesdropper {
    PtyCable *cables[2];
    int ends[2];
    Buffer heard[2];
    size_t passed[2];
    Worker *worker;
} Eavesdropper;

static void copy_both_ways(void *context)
{
    Eavesdropper *tap = context;
    struct pollfd watches[2];
    for (size_t i = 0; i < 2; i++) {
        uint8_t bytes[4096];
        ssize_t count = read(tap->ends[i], bytes, sizeof bytes);
        buffer_add(&tap->heard[i], bytes, count > 0 ? (size_t)count : 0);
        count = write(tap->ends[1 - i], buffer_text(&tap->heard[i]) + tap->passed[i],
                      tap->heard[i].size - tap->passed[i]);
        tap->passed[i] += count > 0 ? (size_t)count : 0;
        watches[1 - i] =
            (struct pollfd){.fd = tap->ends[1 - i],
                            .events = POLLIN | (tap->passed[i] < tap->heard[i].size ? POLLOUT : 0)};
    }
    poll(watches, 2, 10);
}

static void tap_begin(Eavesdropper *tap)
{
    *tap = (Eavesdropper){.cables = {pty_plug("host", "tap-0"), pty_plug("tap-1", "board")}};
    tap->ends[0] = open(test_scratch("tap-0").text, O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC);
    tap->ends[1] = open(test_scratch("tap-1").text, O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC);
    tap->worker = worker_start("tap", copy_both_ways, tap);
}

/* Returns the payloads, since the framing would hide from a search whatever has a zero in it. */
static Buffer tap_end(Eavesdropper *tap)
{
    worker_stop(tap->worker);
    Buffer payloads = {0};
    for (size_t i = 0; i < 2; i++) {
        close(tap->ends[i]);
        pty_unplug(tap->cables[i]);
        uint8_t room[FRAME_DECODED_SIZE(CHANNEL_PAYLOAD_LIMIT)];
        FrameDecoder decoder;
        frame_decoder_init(&decoder, room, sizeof room);
        LinkFrame frame;
        for (Bytes rest = buffer_bytes(&tap->heard[i]); rest.size > 0;) {
            FrameResult result = frame_decode_some(&decoder, &rest, &frame);
            if (result == FRAME_READY) {
                buffer_add(&payloads, frame.payload.data, frame.payload.size);
            }
        }
        buffer_free(&tap->heard[i]);
    }
    return payloads;
}

static void finish_job(AdminClient *client)
{
    const AdminProgress *progress = admin_client_progress(client);
    while (progress->state == ADMIN_JOB_WORKING) {
        if (!admin_client_run(client, clock_now())) {
            admin_client_wait(client, MILLISECONDS(10));
        }
    }
    assert_done(progress->state == ADMIN_JOB_DONE, progress->error);
}

static void set_up_over_the_wire(const char *port, const Keys *keys)
{
    assert_int_equal(symlink(SHARE DEMO_KEYS, test_scratch("keys").text), 0);
    Buffer pack = test_read(sample_pack("small", "keys", 1, 300000).text);
    IdentityKey cabinet;
    assert_true(identity_key_load_or_make(&cabinet, IDENTITY_KEY_CABINET,
                                          test_scratch("paired").text, NULL));
    AdminClient *client = admin_client_new(serial_port_new(port));
    admin_client_ask_status(client);
    finish_job(client);
    PermitRequest request = permit_request_of(admin_client_board(client), &cabinet.key);
    PermitFile file;
    assert_true(permit_file_issue(&file, &request, keys, true, NULL));
    admin_client_pair(client, &file);
    finish_job(client);
    admin_client_upload(client, buffer_bytes(&pack));
    finish_job(client);
    admin_client_free(client);
    identity_key_free(&cabinet);
    buffer_free(&pack);
}

static Buffer read_disk(const char *folder)
{
    Buffer disk = {0};
    glob_t files;
    assert_int_equal(
        glob(file_path("%s/{*,*/*,*/*/*}", folder).text, GLOB_BRACE | GLOB_MARK, NULL, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        if (strrchr(files.gl_pathv[i], '/')[1]) {
            Buffer file = test_read(files.gl_pathv[i]);
            buffer_add(&disk, buffer_text(&file), file.size);
            buffer_free(&file);
        }
    }
    globfree(&files);
    return disk;
}

static bool holds(const Buffer *haystack, const uint8_t *needle)
{
    return memmem(haystack->data, haystack->size, needle, NEEDLE_SIZE) != NULL;
}

/* The first stretch that is varied enough not to turn up by chance; NULL if there is none. */
static const uint8_t *telling_part(Bytes bytes)
{
    for (size_t at = 0; at + NEEDLE_SIZE <= bytes.size; at++) {
        unsigned kinds = 0;
        for (size_t i = 0; i < NEEDLE_SIZE; i++) {
            kinds += !memchr(bytes.data + at, bytes.data[at + i], i);
        }
        if (kinds >= NEEDLE_SIZE - 3) {
            return bytes.data + at;
        }
    }
    return NULL;
}

/* Looks for chunks of the game: sealed, which must be there, and deflated or plain. */
static void check_keeps_secrets(const Buffer *capture, const Keys *keys, const PackFile *pack)
{
    Secret cipher;
    crypto_kdf_derive_from_key(cipher.bytes, KEY_SIZE, 1, "REEFPACK", keys->content->bytes);
    assert_false(holds(capture, keys->content->bytes));
    assert_false(holds(capture, cipher.bytes));
    ChunkKeys *chunk_keys = chunk_keys_new(keys->content);
    const PackGroup *game = pack_index_group(&pack->index, "fishing", NULL);
    uint8_t *open = memory_new(CHUNK_SEALED_LIMIT, 1);
    unsigned plain_sought = 0;
    for (uint32_t i = 0; i < CHUNKS_SOUGHT; i++) {
        uint32_t number = game->first_chunk + i * (game->chunk_count - 1) / (CHUNKS_SOUGHT - 1);
        const PackChunk *chunk = &pack->index.chunks[number];
        const uint8_t *sealed = pack->content.data + chunk->offset;
        /* One of the two may lie across the end of a block. */
        assert_true(holds(capture, sealed) || holds(capture, sealed + NONCE_SIZE));
        assert_int_equal(crypto_aead_xchacha20poly1305_ietf_decrypt(
                             open, NULL, NULL, sealed + NONCE_SIZE, chunk->size - NONCE_SIZE, NULL,
                             0, sealed, cipher.bytes),
                         0);
        assert_false(holds(capture, open));
        assert_true(pack_index_open_chunk(&pack->index, number, chunk_keys, sealed, open, NULL));
        const uint8_t *plain = telling_part((Bytes){open, chunk->plain_size});
        assert_false(plain && holds(capture, plain));
        plain_sought += plain != NULL;
    }
    assert_true(plain_sought > CHUNKS_SOUGHT / 2);
    free(open);
    guarded_free(chunk_keys);
}

static void boot_until(const char *data, const char *port, const char *logged)
{
    const FilePath config =
        test_save("table.ini", "[boards]\npublisher_key = keys/publisher.pub\n");
    Running cabinet =
        run_start((Run){data, .words = WORDS("--crypto", port, "--config", config.text)});
    process_await_log(&cabinet.process, logged, 1);
    json_decref(run_finish(&cabinet, SIGTERM));
}

static void the_wire_and_the_hosts_disk_hold_no_key_and_no_plain_asset(void **state)
{
    (void)state;
    const FilePath host_port = test_scratch("host");
    const FilePath board_port = test_scratch("board");
    const FilePath store = test_scratch("store");
    Keys keys;
    PackFile pack;
    assert_true(keys_load(&keys, SHARE DEMO_KEYS, NULL));
    assert_true(pack_file_open(&pack, SHARE DEMO_PACK, &keys.publisher, NULL));
    Eavesdropper tap;
    tap_begin(&tap);
    Process board = process_start(
        WORDS(PROGRAM("reefcade-board"), "--port", board_port.text, "--store", store.text), NULL);
    set_up_over_the_wire(host_port.text, &keys);
    process_expect(
        0, WORDS(PROGRAM("reefcade-board"), "install", (SHARE DEMO_PACK), "--store", store.text));
    boot_until("paired", host_port.text, "ready");
    boot_until("stranger", host_port.text, "is not paired with this cabinet");
    assert_int_equal(process_stop(&board, SIGTERM)->status, 0);
    assert_false(file_exists(test_scratch("stranger/cache").text));

    Buffer captures[] = {tap_end(&tap), read_disk(test_scratch("paired").text)};
    for (size_t i = 0; i < COUNT_OF(captures); i++) {
        check_keeps_secrets(&captures[i], &keys, &pack);
        buffer_free(&captures[i]);
    }
    pack_file_close(&pack);
    keys_free(&keys);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_wire_and_the_hosts_disk_hold_no_key_and_no_plain_asset),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
