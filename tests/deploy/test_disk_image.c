/* The parts of the disk image that need no virtual machine. tools/vm-test has the rest. */
#include <stdio.h>
#include <sys/stat.h>

#include "app/words/built_in.h"
#include "tests/support/process.h"

#define IMAGE_SCRIPTS SOURCE_DIR "/deploy/image/root/usr/libexec/reefcade"

/* In place of the boot partition and the kernel's command line, it has files in the data folder. */
static const char SLOTS[] =
    "#!/bin/sh\ncd \"$REEFCADE_DATA\"\n"
    "case $1 in booted | good) cat \"$1\" ;; other) tr AB BA <booted ;; set) echo \"$2\" >good ;; "
    "esac\n";

static void grub_reads_its_script_and_the_choice_of_slot(void **state)
{
    (void)state;
    process_expect(0, WORDS("grub-script-check", (SOURCE_DIR "/deploy/image/grub.cfg")));
    const FilePath block = test_save(
        "block", process_expect(0, WORDS((IMAGE_SCRIPTS "/slots"), "block", "B", "A"))->out);
    assert_string_equal(process_expect(0, WORDS("grub-editenv", block.text, "list"))->out,
                        "good=B\ntrial=A\n");
    assert_int_equal(strlen(process_expect(0, WORDS("cat", block.text))->out), 1024);
}

/* Runs shell commands in the data partition of that name, and returns what they print. */
static const char *on_data(const char *name, const char *commands)
{
    const FilePath script = file_path(
        "export REEFCADE_DATA=\"$0\" PATH=\"$0/../bin:" BUILD_DIR "/bin:" IMAGE_SCRIPTS
        ":$PATH\"; mkdir -p \"$0\"; cd \"$0\";"
        "coin() { echo '0 seat1 coin' >script; reefcade --headless --game bubbles --seconds 1 "
        "--script script --data-dir reefcade; };"
        "coins() { reefcade-books summary --json --data-dir reefcade | jq .seats[0].coins; }; %s",
        commands);
    return process_expect(0, WORDS("sh", "-ec", script.text, test_scratch(name).text))->out;
}

static void begin_trial(const char *name)
{
    assert_int_equal(chmod(test_save("bin/slots", SLOTS).text, 0755), 0);
    on_data(name, "echo A | tee booted >good; coin; trial begin");
}

static void books_that_the_old_system_cannot_open_are_taken_back(void **state)
{
    (void)state;
    begin_trial("failed");
    assert_string_equal(
        on_data(
            "failed",
            "echo B >booted; trial settle; sqlite3 reefcade/books.db 'PRAGMA user_version = 99'"),
        "");
    assert_string_equal(
        on_data("failed", "echo A >booted; trial settle; coins; ls -d reefcade*; trial settle"),
        "taken_back\n1\nreefcade\nreefcade.failed\n");
}

static void a_cut_between_the_two_moves_is_made_good_at_the_next_boot(void **state)
{
    (void)state;
    begin_trial("cut");
    assert_string_equal(on_data("cut", "mv reefcade reefcade.failed; trial settle; coins"),
                        "taken_back\n1\n");
}

static void books_that_the_old_system_can_open_keep_what_they_gained(void **state)
{
    (void)state;
    begin_trial("earned");
    assert_string_equal(on_data("earned", "coin; trial settle; coins"), "taken_back\n2\n");
}

static void an_update_that_was_kept_never_brings_old_books_back(void **state)
{
    (void)state;
    begin_trial("kept");
    assert_string_equal(
        on_data("kept", "echo B | tee booted >good; trial settle; test ! -e update"), "kept\n");
}

/* The scripts name their words as the first argument of these functions. */
static void each_answer_of_the_helper_has_its_words(void **state)
{
    (void)state;
    Translations *words = words_load(NULL);
    const char *keys =
        process_expect(0,
                       WORDS("sh", "-ec",
                             ("cat \"$0\"/*.sh \"$1\"/system/*.sh | grep -v '^ *#' |"
                              "grep -oE '\\b(refuse|finish|attempt|pause_cabinet) [a-z_]+' | cut "
                              "-d ' ' -f 2 | grep -vxE 'status|files'"),
                             (SOURCE_DIR "/deploy/cabinet/system"), (IMAGE_SCRIPTS)))
            ->out;
    unsigned count = 0;
    for (; *keys; keys = strchr(keys, '\n') + 1, count++) {
        const FilePath key = file_path("system.%.*s", (int)strcspn(keys, "\n"), keys);
        if (!words_find(words, LANGUAGE_CHINESE, key.text)) {
            fail_test("there are no words for %s", key.text);
        }
    }
    assert_true(count > 40);
    words_free(words);
}

static void a_slip_of_the_hand_loses_no_file_to_the_image(void **state)
{
    (void)state;
    const FilePath precious = test_save("books.img", "precious");
    assert_contains(process_expect(1, WORDS((SOURCE_DIR "/tools/image"), "-o", precious.text))->err,
                    "is no image");
    assert_string_equal(process_expect(0, WORDS("cat", precious.text))->out, "precious");
}

static void the_notice_shows_its_last_line(void **state)
{
    (void)state;
    assert_string_equal(
        on_data("notice",
                "show() { printf \"$2\" | reefcade-notice language=zh --screenshot $1.png; };"
                "show a 'working\\tuploading\\ndone\\tuploaded\\n'; show b 'done\\tuploaded'; show "
                "c 'failed\\tuploaded';"
                "cmp a.png b.png; cmp -s b.png c.png || echo differ"),
        "differ\n");
}

/* The menu and the network both move the wall clock. */
static void no_wait_follows_the_wall_clock(void **state)
{
    (void)state;
    const char *calls =
        process_expect(0, WORDS("nm", "--dynamic", "--undefined-only", PROGRAM("reefcade")))->out;
    assert_contains(calls, "sem_clockwait");
    assert_null(strstr(calls, "SDL_SemWaitTimeout"));
    assert_null(strstr(calls, "SDL_CondWaitTimeout"));
    assert_null(strstr(calls, "_timed"));
}

static void ssh_keys_are_all_taken_or_refused(void **state)
{
    (void)state;
    assert_string_equal(
        on_data(
            "keys",
            "for k in a b; do ssh-keygen -q -t ed25519 -N '' -C '' -f $k; done;"
            "try() { ssh-keys $1 out 2>&1 && ssh-keygen -l -f out | wc -l || :; };"
            "{ printf '\\357\\273\\277'; cat a.pub; echo; cat b.pub; } | sed 's/$/\\r/' >windows;"
            "ssh-keygen -e -f a.pub >putty; cat putty b.pub >mixed; : >empty;"
            "{ cat a.pub; fold -w 40 b.pub; } >wrapped;"
            "for f in windows putty mixed wrapped a empty; do try $f; done"),
        "2\n1\na key as PuTTYgen saves it needs a file of its own\n"
        "line 2 is not a whole public key in UTF-8\n"
        "this is a private key; give the public one\nthere is no key in this file\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(grub_reads_its_script_and_the_choice_of_slot),
        cmocka_unit_test(books_that_the_old_system_cannot_open_are_taken_back),
        cmocka_unit_test(a_cut_between_the_two_moves_is_made_good_at_the_next_boot),
        cmocka_unit_test(books_that_the_old_system_can_open_keep_what_they_gained),
        cmocka_unit_test(an_update_that_was_kept_never_brings_old_books_back),
        cmocka_unit_test(each_answer_of_the_helper_has_its_words),
        cmocka_unit_test(a_slip_of_the_hand_loses_no_file_to_the_image),
        cmocka_unit_test(ssh_keys_are_all_taken_or_refused),
        cmocka_unit_test(the_notice_shows_its_last_line),
        cmocka_unit_test(no_wait_follows_the_wall_clock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
