/* reefcade-diag and the real crypto board's daemon, over a pseudo-terminal. */
#include <signal.h>
#include <stdio.h>

#include "tests/tools/diag/port_board.h"

#define CRYPTO(...)                                                                                \
    process_start(DIAG("crypto", __VA_ARGS__, "--port", test_scratch("port").text, "--json"), NULL)
#define SCRATCH(name) test_scratch(name).text

static void build_pack(const char *name, const char *content)
{
    test_save("source/notes.txt", content);
    process_expect(0, WORDS(PROGRAM("reefcade-pack"), "build", SCRATCH("source"), "--keys",
                            SCRATCH("keys"), "-o", SCRATCH(name)));
}

static void set_the_board_up(void)
{
    Process run = CRYPTO("selftest");
    json_t *result = diag_result(&run, 1);
    assert_string_equal(report_text(result, "checks.1.findings.0.code"), "unprovisioned");
    json_decref(result);
    diag_expect(
        CRYPTO("provision", "--keys", SCRATCH("keys"), "--save", SCRATCH("provision.capture")),
        NULL, "is provisioned");
    diag_expect(CRYPTO("upload", SCRATCH("first.pack")), NULL, "the pack is active");
    diag_expect(CRYPTO("selftest"), "pairing", "the board is unpaired");

    diag_expect(CRYPTO("request", "-o", SCRATCH("request")), NULL, "to the publisher");
    process_expect(0, WORDS(PROGRAM("reefcade-board"), "permit", SCRATCH("request"), "--keys",
                            SCRATCH("keys"), "-o", SCRATCH("permit")));
    diag_expect(CRYPTO("pair", "--permit", SCRATCH("request")), "pair", "request");
    diag_expect(CRYPTO("pair", "--permit", SCRATCH("permit")), NULL, "has taken the permit");
    diag_expect(CRYPTO("selftest"), NULL, "is as the publisher signed it");
}

static int64_t active_slot(void)
{
    Process run = CRYPTO("status");
    json_t *result = diag_result(&run, 0);
    const int64_t slot = report_number(result, "checks.3.findings.0.slot");
    json_decref(result);
    return slot;
}

static void update_and_roll_back(void)
{
    const int64_t first = active_slot();
    diag_expect(CRYPTO("rollback"), "rollback", "no pack to roll back to");
    diag_expect(CRYPTO("upload", SCRATCH("missing.pack")), "upload", "missing.pack");
    diag_expect(CRYPTO("upload", SCRATCH("second.pack")), NULL, "the pack is active");
    assert_int_equal(active_slot(), 1 - first);
    diag_expect(CRYPTO("rollback"), NULL, "is active again");
    assert_int_equal(active_slot(), first);
}

static void spoil_a_block_and_mend_it(void)
{
    const FilePath slot = test_scratch(file_path("store/slot-%d.pack", (int)active_slot()).text);
    Buffer pack = test_read(slot.text);
    pack.data[pack.size - 5] ^= 1;
    assert_true(file_save(slot.text, buffer_bytes(&pack), NULL));
    buffer_free(&pack);
    diag_expect(CRYPTO("selftest"), "blocks", "has a bad block at byte");
    diag_expect(CRYPTO("upload", SCRATCH("first.pack")), NULL, "the pack is active");
    diag_expect(CRYPTO("selftest"), NULL, "paired with this cabinet");
}

static void move_it_to_another_cabinet(void)
{
    assert_int_equal(rename(SCRATCH("cabinet"), SCRATCH("old-cabinet")), 0);
    diag_expect(CRYPTO("status"), NULL, "which may not be this one");
    diag_expect(CRYPTO("request", "-o", SCRATCH("request")), NULL, "to the publisher");
    diag_expect(CRYPTO("status"), "pairing", "paired with another cabinet");
    diag_expect(CRYPTO("pair", "--permit", SCRATCH("permit")), "pair",
                "this permit is for cabinet");
    diag_expect(CRYPTO("pair", "--keys", SCRATCH("keys")), NULL, "has taken the permit");
    diag_expect(CRYPTO("status"), NULL, "paired with this cabinet");
}

static void check_that_the_capture_shows_no_key(void)
{
    const char *text = process_expect(0, WORDS(PROGRAM("reefcade-diag"), "decode",
                                               SCRATCH("provision.capture"), "--all"))
                           ->out;
    assert_contains(text, "host  provision\n");
    assert_contains(text, "board status        provisioned, unpaired");
    for (const char *at = text; *at; at++) {
        assert_true(strspn(at, "0123456789abcdefABCDEF") < 8);
    }
    Buffer key = test_read(SCRATCH("keys/content.key"));
    Buffer capture = test_read(SCRATCH("provision.capture"));
    for (size_t at = 9; at + 8 <= key.size; at++) {
        assert_null(memmem(capture.data, capture.size, key.data + at, 8));
    }
    buffer_free(&key);
    buffer_free(&capture);
}

static void a_board_from_blank_to_mended(void **state)
{
    (void)state;
    process_expect(0, WORDS(PROGRAM("reefcade-pack"), "keygen", "-o", SCRATCH("keys")));
    build_pack("first.pack", "one");
    build_pack("second.pack", "two");
    PtyCable *cable = pty_plug("port", "board-port");
    Process board = process_start(WORDS(PROGRAM("reefcade-board"), "--port", SCRATCH("board-port"),
                                        "--store", SCRATCH("store")),
                                  NULL);
    set_the_board_up();
    check_that_the_capture_shows_no_key();
    update_and_roll_back();
    spoil_a_block_and_mend_it();
    move_it_to_another_cabinet();
    diag_expect(process_start(DIAG("io", "selftest", "--port", SCRATCH("port"), "--json"), NULL),
                "connection", "the ports are swapped");
    assert_int_equal(process_stop(&board, SIGTERM)->status, 0);
    pty_unplug(cable);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_board_from_blank_to_mended)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
