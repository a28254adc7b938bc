/* project.ini and remove.txt, as people save them. */
#include "assets_packer/project/problem.h"
#include "assets_packer/project/project.h"
#include "assets_packer/project/removals.h"
#include "tests/assets_packer/sample.h"

static void expect_refusal(const char *text, const char *part)
{
    Project project;
    Error error;
    assert_false(project_parse(&project, "sea/project.ini", test_bytes(text), &error));
    assert_contains(error.text, part);
}

static void paths_are_taken_from_the_projects_folder(void **state)
{
    (void)state;
    test_save("Saved/Project.INI",
              "\xEF\xBB\xBFVersion = 1\r\n\r\n[Project]\r\n"
              "BASE = ..\\packs\\old one.pack ; theirs\r\n"
              "base_keys = /keys\r\nlabel = \"Koi; 1.0\"\r\n");
    const FilePath folder = test_scratch("Saved/");
    Project project;
    Error error;
    assert_true(project_exists(folder.text));
    assert_done(project_read(&project, folder.text, NULL, &error), error);
    assert_false(project.is_over_demo);
    assert_string_equal(project.base.text, test_scratch("Saved/../packs/old one.pack").text);
    assert_string_equal(project.base_keys.text, "/keys");
    assert_string_equal(project.label.text, "Koi; 1.0");

    assert_done(project_parse(&project, "project.ini", test_bytes(""), &error), error);
    assert_true(project.is_over_demo);
    assert_string_equal(project.base_keys.text, file_shipped(DEMO_KEYS).text);
}

static void a_mistake_in_project_ini_has_its_line(void **state)
{
    (void)state;
    expect_refusal("version = 2\n", "sea/project.ini:1: version: the project is of version 2");
    expect_refusal("base = demo\n", ":1: base: only 'version' may stand before [project]");
    expect_refusal("[project]\n\nbase = a.pack\n", ":3: base: a pack other than the demo needs");
    expect_refusal("[project]\nname = A\n", ":2: name: 'name' is not known; expected base,");
    expect_refusal("[project]\n[project]\n", ":2: the file has one section");
    expect_refusal(file_path("[project]\nlabel = %0256d\n", 0).text, ":2: label: it is longer");
}

/* The names of the sample pack's assets that the text leaves out, or else the error. */
static Error removed_by(const char *text)
{
    Error result = {""};
    BasePack base;
    Removals removals = {0};
    assert_done(
        base_pack_open(&base, test_scratch("base.pack").text, sample_keys("keys").text, &result),
        result);
    const bool ok = removals_read(&removals, "remove.txt", test_bytes(text), &result) &&
                    removals_match(&removals, &base, &result);
    for (uint32_t i = 0; ok && i < base.file.index.group_count; i++) {
        const char *group = base.file.index.groups[i].name.text;
        const Catalogue *catalogue = &base_pack_group(&base, group, NULL)->catalogue;
        for (uint32_t at = 0; at < catalogue->entry_count; at++) {
            const Error before = result;
            if (removals_cover(&removals, group, &catalogue->entries[at])) {
                error_write(&result, "%s%s ", before.text, catalogue->entries[at].name);
            }
        }
    }
    removals_free(&removals);
    base_pack_close(&base);
    return result;
}

static void a_line_names_an_asset_a_folder_or_a_group(void **state)
{
    (void)state;
    sample_save_image("base/sea/eel.png", sample_image(1, 4, 4, 0));
    sample_save_image("base/sea/eel/hit_0.png", sample_image(2, 4, 4, 0));
    sample_save_image("base/sea/net/0.png", sample_image(3, 4, 4, 0));
    test_save("base/sea/no#1.txt", "one");
    test_save("base/sea.deep/note.txt", "deep");
    sample_build("base", "keys");
    assert_string_equal(removed_by("# None\n\n").text, "");
    assert_string_equal(removed_by("sea/eel").text, "eel ");
    assert_string_equal(removed_by("sea/eel/").text, "eel/hit ");
    assert_string_equal(removed_by("sea/net/\nsea/no#1.txt # gone").text, "net no#1.txt ");
    assert_string_equal(removed_by("sea").text, "eel eel/hit net no#1.txt ");
    assert_string_equal(removed_by("\xEF\xBB\xBF  \".\\SEA.deep\\\"\t\r\n\r\n/Sea/Net\r\n").text,
                        "net note.txt ");
    assert_contains(removed_by("sea/eel\n\nsea/ee").text, "remove.txt:3: the base has no 'sea/ee'");
    assert_contains(removed_by("sea/eel/hit_0.png").text, "did you mean 'sea/eel/hit'?");
    assert_contains(removed_by("/").text, "remove.txt:1: the base has no '/'");

    Buffer many = {0};
    for (size_t i = 0; i <= REMOVAL_LIMIT; i++) {
        buffer_print(&many, "sea/eel\n");
    }
    assert_contains(removed_by(buffer_text(&many)).text, "remove.txt:4097: the file may have at");
    buffer_free(&many);
}

static void a_problem_has_its_file_and_line_apart(void **state)
{
    (void)state;
    const FilePath folder = test_scratch("sea");
    const FilePath file = test_save("sea/a: b and c.ini", "");
    Error error;
    error_write(&error, "%s:12: size: it is wrong", file.text);
    Problem problem = problem_of(&error, folder.text);
    assert_string_equal(problem.file.text, file.text);
    assert_int_equal(problem.line, 12);
    assert_string_equal(problem.text + problem.cause_at, "size: it is wrong");

    error_write(&error, "%s and %s/other: two of one name", file.text, folder.text);
    assert_string_equal(problem_of(&error, folder.text).file.text, file.text);
    error_write(&error, "%s: nothing is left", folder.text);
    problem = problem_of(&error, folder.text);
    assert_string_equal(problem.file.text, "");
    assert_string_equal(problem.text + problem.cause_at, "nothing is left");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_are_taken_from_the_projects_folder),
        cmocka_unit_test(a_mistake_in_project_ini_has_its_line),
        cmocka_unit_test(a_line_names_an_asset_a_folder_or_a_group),
        cmocka_unit_test(a_problem_has_its_file_and_line_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
