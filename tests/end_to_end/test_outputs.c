/* Every command that writes a file, given the name of something that must not be lost. */
#include <glob.h>
#include <sys/xattr.h>
#include <unistd.h>

#include "common/gfx/image.h"
#include "tests/end_to_end/run.h"

#define BOOKS PROGRAM("reefcade-books")
#define PACK PROGRAM("reefcade-pack")
#define PATHS PROGRAM("reefcade-paths")
#define PARTICLES PROGRAM("reefcade-particles")
#define CABINET PROGRAM("reefcade"), "--headless", "--seconds", "0.1", "--data-dir", "other"
#define ARCH (SOURCE_DIR "/paths/library/arch.path")
#define EFFECT (SOURCE_DIR "/tests/release/0.1.0/bomb.fx")

enum { WORD_LIMIT = 12 };

/* The output's name goes last. */
typedef struct Writer {
    const char *own; /* the file of PRECIOUS that is of the kind that it writes, or "" */
    const char *words[WORD_LIMIT];
} Writer;

static const Writer WRITERS[] = {
    {"", {BOOKS, "export", "--data-dir", "data", "-o"}},
    {"", {BOOKS, "report", "--data-dir", "data", "-o"}},
    {"", {BOOKS, "export-settings", "--data-dir", "data", "-o"}},
    {"copy.db", {BOOKS, "backup", "--data-dir", "other", "-o"}},
    {"reef.pack", {PACK, "build", "art", "--keys", "keys", "-o"}},
    {"reef.pack", {PACK, "sign-demo", "--keys", "keys", "-o"}},
    {"art/g/arch.path", {PATHS, "import", ARCH, "--format", "path", "-o"}},
    {"art/g/bomb.fx", {PARTICLES, "import", EFFECT, "-o"}},
    {"", {CABINET, "--report"}},
    {"", {CABINET, "--record"}},
    {"", {CABINET, "--audio-out"}},
    {"art/g/fish.png", {CABINET, "--screenshot"}},
};

static const char *const PRECIOUS[] = {"data/books.db",      "data/books.mark", "data/cabinet.key",
                                       "data/sim-io-board",  "copy.db",         "keys/signing.key",
                                       "keys/publisher.pub", "reef.pack",       "art/g/fish.png",
                                       "art/g/arch.path",    "art/g/bomb.fx",   "link"};

static void copy(const char *from, const char *to)
{
    process_expect(0, WORDS("cp", from, to));
}

static int set_up(void **state)
{
    (void)state;
    assert_int_equal(chdir(test_scratch("").text), 0);
    json_decref(run_report((Run){"data", "100 seat1 coin\n", .words = WORDS("--seconds", "1")}));
    json_decref(run_report((Run){"other", .words = WORDS("--seconds", "0.1", "--seed", "2")}));
    process_expect(0, WORDS(BOOKS, "backup", "--data-dir", "data", "-o", "copy.db"));
    test_save("art/g/notes.txt", "a day's work\n");
    copy(ARCH, "art/g/arch.path");
    copy(EFFECT, "art/g/bomb.fx");
    Image fish = image_new(4, 4);
    memset(image_pixel(&fish, 0, 0), 0xFF, 4);
    assert_true(image_save_png(&fish, "art/g/fish.png", NULL));
    image_free(&fish);
    process_expect(0, WORDS(PACK, "keygen", "-o", "keys"));
    process_expect(0, WORDS(PACK, "build", "art", "--keys", "keys", "-o", "reef.pack"));
    return symlink("data/books.db", "link");
}

static const Outcome *write_to(const Writer *writer, const char *path, int status)
{
    const char *words[WORD_LIMIT + 2] = {0};
    size_t count = 0;
    for (; writer->words[count]; count++) {
        words[count] = writer->words[count];
    }
    words[count] = path;
    return process_expect(status, words);
}

static void expect_content(const char *path, Buffer expected)
{
    Buffer found = test_read(path);
    assert_int_equal(found.size, expected.size);
    assert_memory_equal(found.data, expected.data, found.size);
    buffer_free(&found);
    buffer_free(&expected);
}

static size_t count_kept(const char *path)
{
    glob_t found = {0};
    glob(file_path("%s.~*~", path).text, 0, NULL, &found);
    const size_t count = found.gl_pathc;
    globfree(&found);
    return count;
}

static void a_file_of_another_kind_is_refused_by_name(void **state)
{
    (void)state;
    for (const Writer *writer = WRITERS; writer < WRITERS + COUNT_OF(WRITERS); writer++) {
        for (size_t i = 0; i < COUNT_OF(PRECIOUS); i++) {
            if (strcmp(writer->own, PRECIOUS[i]) != 0) {
                const Buffer before = test_read(PRECIOUS[i]);
                assert_contains(write_to(writer, PRECIOUS[i], 1)->err, PRECIOUS[i]);
                expect_content(PRECIOUS[i], before);
            }
        }
        write_to(writer, "data/books.db-wal", 1);
    }
    process_expect(0, WORDS(BOOKS, "verify", "--data-dir", "data"));
}

static void a_file_of_the_same_kind_or_of_none_is_kept_beside_the_output(void **state)
{
    (void)state;
    for (const Writer *writer = WRITERS; writer < WRITERS + COUNT_OF(WRITERS); writer++) {
        const char *source = writer->own[0] ? writer->own : "art/g/notes.txt";
        const FilePath path = file_path("slip-%td", writer - WRITERS);
        copy(source, path.text);
        const FilePath kept = file_path("%s.~1~", path.text);
        assert_contains(write_to(writer, path.text, 0)->err, kept.text);
        expect_content(kept.text, test_read(source));
    }
}

static void an_earlier_output_is_replaced_unless_it_was_changed(void **state)
{
    (void)state;
    if (setxattr("art", "user.trial", "", 0, 0) != 0) {
        test_skip("the scratch folder keeps no extended attributes");
    }
    for (const Writer *writer = WRITERS; writer < WRITERS + COUNT_OF(WRITERS); writer++) {
        const FilePath path = file_path("again-%td", writer - WRITERS);
        write_to(writer, path.text, 0);
        write_to(writer, path.text, 0);
        assert_int_equal(count_kept(path.text), 0);
    }
    process_expect(0, WORDS(PATHS, "export", ARCH, "-o", "arch.svg"));
    process_expect(0, WORDS("truncate", "-s", "+1", "arch.svg"));
    process_expect(0, WORDS(PATHS, "export", ARCH, "-o", "arch.svg"));
    assert_int_equal(count_kept("arch.svg"), 1);
}

static void a_command_does_not_write_over_what_it_reads(void **state)
{
    (void)state;
    const FilePath script = test_save("script", "100 seat1 coin\n");
    process_expect(1, WORDS(CABINET, "--script", "script", "--report", script.text));
    assert_int_equal(count_kept("script"), 0);
    process_expect(1, WORDS(PARTICLES, "import", "art/g/bomb.fx", "-o", "art/g/../g/bomb.fx"));
    expect_content("art/g/bomb.fx", test_read(EFFECT));
}

static void extracting_into_the_sources_writes_nothing(void **state)
{
    (void)state;
    process_expect(0, WORDS("cp", "-r", "art", "edited"));
    test_save("edited/g/notes.txt", "another day's work\n");
    assert_int_equal(unlink("edited/g/fish.png"), 0);
    assert_contains(
        process_expect(1, WORDS(PACK, "extract", "reef.pack", "--keys", "keys", "-o", "edited"))
            ->err,
        "may be a source");
    assert_false(file_exists("edited/g/fish.png"));
    Buffer notes = test_read("edited/g/notes.txt");
    assert_string_equal(buffer_text(&notes), "another day's work\n");
    buffer_free(&notes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_of_another_kind_is_refused_by_name),
        cmocka_unit_test(a_file_of_the_same_kind_or_of_none_is_kept_beside_the_output),
        cmocka_unit_test(an_earlier_output_is_replaced_unless_it_was_changed),
        cmocka_unit_test(a_command_does_not_write_over_what_it_reads),
        cmocka_unit_test(extracting_into_the_sources_writes_nothing),
    };
    return cmocka_run_group_tests(tests, set_up, NULL);
}
