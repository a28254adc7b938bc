/* reefcade-pack asks a game about its data. What the game then finds is the game's tests' matter.
 */
#include <glob.h>

#include "tests/assets_packer/sample.h"
#include "tests/support/process.h"

static const Outcome *build(int status)
{
    return process_expect(status, WORDS(PROGRAM("reefcade-pack"), "build", test_scratch("art").text,
                                        "--keys", sample_keys("keys").text, "-o",
                                        test_scratch("art.pack").text));
}

static void copy_in(const char *pattern, const char *folder)
{
    glob_t found;
    assert_int_equal(glob(pattern, 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *path = found.gl_pathv[i];
        sample_save(file_path("art/%s%s", folder, strrchr(path, '/')).text, test_read(path));
    }
    globfree(&found);
}

static void data_that_names_what_is_missing_fails_the_build(void **state)
{
    (void)state;
    /* Neither a game's name without data, nor data without the name, is checked. */
    copy_in(SOURCE_DIR "/paths/library/*.path", "fishing/paths");
    copy_in(SOURCE_DIR "/app/games/fishing/data/*.ini", "other/data");
    build(0);
    Buffer before = test_read(test_scratch("art.pack").text);

    copy_in(SOURCE_DIR "/app/games/fishing/data/*.ini", "fishing/data");
    const char *blamed = strstr(build(1)->err, test_scratch("art/fishing/data/").text);
    assert_non_null(blamed);
    const FilePath path = file_path("%.*s", (int)strcspn(blamed, ":"), blamed);
    assert_true(file_exists(path.text));
    assert_true(strtol(blamed + strlen(path.text) + 1, NULL, 10) > 0);

    Buffer after = test_read(test_scratch("art.pack").text);
    assert_int_equal(after.size, before.size);
    assert_memory_equal(after.data, before.data, before.size);
    buffer_free(&before);
    buffer_free(&after);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(data_that_names_what_is_missing_fails_the_build),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
