/* Open files: undo, encodings, saving, and recovery. */
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/base/random.h"
#include "common/base/text.h"
#include "tests/common/base/encoded.h"
#include "tests/support/test.h"
#include "tools/editors/shared/recovery.h"

/* A file that starts with '!' is broken, and one that starts with '<' is of another format. */
static bool take(const char *name, Bytes content, Conversion *out, Error *error)
{
    if (content.size > 0 && content.data[0] == '<') {
        buffer_print(&out->text, "converted\n");
    }
    return content.size == 0 || content.data[0] != '!' || error_set(error, "%s:1: broken", name);
}

static const DocumentKind NOTES = {".note", (const char *const[]){NULL}, "blank\n", .take = take};

static Document *open_file(Documents *documents, const char *name, const char *text)
{
    Error error;
    Document *document = documents_open(documents, test_save(name, text).text, &error);
    assert_done(document, error);
    return document;
}

static void assert_file(const char *path, const char *content, size_t size)
{
    Buffer found = test_read(path);
    assert_int_equal(found.size, size);
    assert_memory_equal(found.data, content, size);
    buffer_free(&found);
}

static void edit_at_random(Documents *documents, Document *document, Random *random)
{
    const char *old = buffer_text(&document->text);
    const uint32_t at = random_below(random, (uint32_t)document->text.size + 1);
    const uint32_t cut = random_below(random, (uint32_t)document->text.size - at + 1) % 4;
    Buffer text = {0};
    buffer_print(&text, "%.*s%.*s%s", (int)at, old, (int)random_below(random, 5), "aab\n",
                 old + at + cut);
    documents_edit(documents, document, buffer_bytes(&text));
    buffer_free(&text);
}

static FilePath both_texts(const Documents *documents)
{
    return file_path("%s|%s", buffer_text(&documents->items[0]->text),
                     buffer_text(&documents->items[1]->text));
}

static void every_step_is_undone_and_redone_whole(void **state)
{
    (void)state;
    enum { STEPS = 200 };
    Documents documents = {.kind = &NOTES};
    open_file(&documents, "steps/a.note", "one\n");
    open_file(&documents, "steps/b.note", "two\n");
    FilePath *states = memory_new(STEPS + 1, sizeof *states);
    Random random = random_seeded(5, 0);
    size_t count = 0;
    for (states[0] = both_texts(&documents); count < STEPS;) {
        const size_t before = documents.history.done;
        for (uint32_t edits = 1 + random_below(&random, 4); edits > 0; edits--) {
            edit_at_random(&documents, documents.items[random_below(&random, 2)], &random);
        }
        documents_end_step(&documents);
        count += documents.history.done > before;
        states[count] = both_texts(&documents);
    }
    for (; count > 0; count--) {
        assert_true(documents_undo(&documents) > 0);
        assert_string_equal(both_texts(&documents).text, states[count - 1].text);
    }
    assert_int_equal(documents_undo(&documents), 0);
    assert_false(document_is_unsaved(documents.items[0]));
    while (documents_redo(&documents) > 0) {
        assert_string_equal(both_texts(&documents).text, states[++count].text);
    }
    assert_int_equal(count, STEPS);

    documents_close(&documents, documents.items[0]);
    while (documents_undo(&documents) > 0) {
    }
    assert_string_equal(buffer_text(&documents.items[0]->text), "two\n");
    free(states);
    documents_free(&documents);
}

static void a_file_is_saved_as_utf8_whatever_it_came_in(void **state)
{
    (void)state;
    static const struct {
        const char *text;
        const char *encoding;
        const char *given; /* by the user */
    } cases[] = {
        {"\uFEFFa\r\n", "UTF-16LE", NULL},
        {"\uFEFFa\t\r\n", "UTF-8", NULL},
        {"# 鱼群\n", "GB18030", "GB18030"},
        {"Münster\n", "WINDOWS-1252", "WINDOWS-1252"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const FilePath path = test_save_encoded("encoded.note", cases[i].text, cases[i].encoding);
        Documents documents = {.kind = &NOTES};
        Error error;
        assert_done(documents_open_as(&documents, path.text, cases[i].given, &error), error);
        Document *document = documents.current;
        assert_int_equal(document_is_unsaved(document), cases[i].given != NULL);
        assert_false(document_is_stale(document));
        const FilePath changed = file_path("%s鱼", cases[i].text);
        documents_edit(&documents, document,
                       test_bytes(file_path("%s鱼", buffer_text(&document->text)).text));
        assert_done(documents_save(&documents, document, path.text, &error), error);
        assert_file(path.text, changed.text, strlen(changed.text));
        assert_false(document_is_unsaved(document) || document_is_stale(document));
        documents_free(&documents);
    }
}

static void files_that_are_not_utf8_wait_for_their_encodings(void **state)
{
    (void)state;
    test_save_encoded("mixed/a.note", "Münster", "WINDOWS-1252");
    test_save("mixed/b.note", "Münster");
    test_save_encoded("mixed/c.note", "plain", "UTF-16LE");
    /* A conversion leaves the comments behind, so there is nothing to ask. */
    test_save_encoded("mixed/d.note", "< # 鱼", "GB18030");
    Documents documents = {.kind = &NOTES};
    Error error;
    assert_done(documents_open_folder(&documents, test_scratch("mixed").text, NULL, &error), error);
    assert_int_equal(documents.count, 2);
    assert_string_equal(document_name(documents.current), "b.note");
    FilePath path;
    assert_true(documents_next_undecoded(&documents, &path));
    assert_contains(path.text, "/a.note");
    assert_false(documents_open_as(&documents, path.text, "UTF-8", &error));
    assert_contains(error.text, "a.note:1: the byte 0xFC is not UTF-8");
    assert_true(documents_next_undecoded(&documents, &path));
    assert_contains(path.text, "/c.note");
    assert_false(documents_next_undecoded(&documents, &path));
    documents_free(&documents);
}

static void no_file_is_lost_by_accident(void **state)
{
    (void)state;
    Documents documents = {.kind = &NOTES};
    Document *first = open_file(&documents, "lost/art.note", "mine\n");
    const Document *foreign = open_file(&documents, "lost/art.svg", "<svg/>");
    assert_false(foreign->named);
    assert_true(document_is_unsaved(foreign));
    assert_string_equal(document_name(foreign), "art-2.note");

    Error error;
    assert_false(documents_save(&documents, documents.current, first->path.text, &error));
    assert_contains(error.text, "is open here");
    assert_false(
        documents_save(&documents, documents.current, test_scratch("no/such.note").text, &error));
    assert_true(document_is_unsaved(foreign));

    test_save("lost/art.note", "theirs\n");
    assert_true(document_is_stale(first));
    assert_done(documents_reload(&documents, first, &error), error);
    assert_string_equal(buffer_text(&first->text), "theirs\n");
    documents_undo(&documents);
    assert_string_equal(buffer_text(&first->text), "mine\n");

    test_save("lost/b10.note", "");
    test_save("lost/b2.note", "");
    test_save("lost/b1.note", "!");
    assert_false(documents_open_folder(&documents, test_scratch("lost").text, NULL, &error));
    assert_contains(error.text, "b1.note:1: broken");
    assert_int_equal(documents.count, 4);
    assert_string_equal(document_name(documents.items[3]), "b10.note");
    documents_free(&documents);
}

static void a_read_only_file_is_left_and_permissions_are_kept(void **state)
{
    (void)state;
    Documents documents = {.kind = &NOTES};
    Document *document = open_file(&documents, "locked.note", "old\n");
    const FilePath path = document->path;
    documents_edit(&documents, document, test_bytes("new\n"));
    Error error;
    assert_int_equal(chmod(path.text, 0444), 0);
    assert_false(documents_save(&documents, document, path.text, &error));
    assert_contains(error.text, "read-only");
    assert_file(path.text, "old\n", 4);
    assert_true(document_is_unsaved(document));

    struct stat status;
    assert_int_equal(chmod(path.text, 0660), 0);
    assert_done(documents_save(&documents, document, path.text, &error), error);
    assert_int_equal(stat(path.text, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0660);
    documents_free(&documents);
}

static void a_file_that_grows_too_large_in_decoding_is_refused(void **state)
{
    (void)state;
    Buffer content = {0};
    while (content.size < TEXT_SIZE_LIMIT * 3 / 4) {
        buffer_add(&content, "\xD3\xE3\xC8\xBA\xD3\xE3\xC8\xBA\n", 9);
    }
    Documents documents = {.kind = &NOTES};
    Error error;
    assert_false(documents_open_as(&documents, test_save("huge.note", buffer_text(&content)).text,
                                   "GB18030", &error));
    assert_contains(error.text, "too large to edit");
    buffer_free(&content);
}

static void restored_work_does_not_take_the_place_of_a_later_save(void **state)
{
    (void)state;
    const FilePath home = test_scratch("later-state");
    Documents documents = {.kind = &NOTES};
    documents_edit(&documents, open_file(&documents, "later.note", "old\n"), test_bytes("lost\n"));
    Recovery recovery;
    Error error;
    assert_done(recovery_open(&recovery, home.text, &error) &&
                    recovery_keep(&recovery, &documents, &error),
                error);
    const FilePath copy = file_path("%s/unsaved", recovery.folder.text);
    assert_int_equal(utimensat(AT_FDCWD, copy.text, (struct timespec[2]){0}, 0), 0);
    recovery_close(&recovery, true);
    documents_free(&documents);

    open_file(&documents, "later.note", "later\n");
    assert_done(recovery_open(&recovery, home.text, &error) &&
                    recovery_restore(&recovery, &documents, &error),
                error);
    assert_int_equal(documents.count, 2);
    assert_string_equal(both_texts(&documents).text, "later\n|lost\n");
    assert_false(documents.items[1]->named);
    recovery_close(&recovery, false);
    documents_free(&documents);
}

static void work_is_offered_only_after_its_editor_has_gone(void **state)
{
    (void)state;
    const FilePath home = test_scratch("state");
    Documents work = {.kind = &NOTES};
    documents_edit(&work, open_file(&work, "kept/a.note", "old\n"), test_bytes("new\n"));
    open_file(&work, "kept/untouched.note", "same\n");
    documents_edit(&work, documents_new(&work), test_bytes("never saved\n"));
    Recovery crashed;
    Recovery next;
    Error error;
    assert_done(recovery_open(&crashed, home.text, &error) &&
                    recovery_keep(&crashed, &work, &error) &&
                    recovery_open(&next, home.text, &error),
                error);
    assert_false(recovery_is_offered(&next));
    close(crashed.lock);
    assert_true(recovery_is_offered(&next));

    Documents restored = {.kind = &NOTES};
    assert_done(recovery_restore(&next, &restored, &error), error);
    assert_int_equal(restored.count, 2);
    assert_string_equal(both_texts(&restored).text, "new\n|never saved\n");
    assert_true(restored.items[0]->named && !restored.items[1]->named);
    assert_file(restored.items[0]->path.text, "old\n", 4);
    assert_false(recovery_is_offered(&next));
    recovery_close(&next, false);
    documents_free(&restored);
    documents_free(&work);
}

static void a_copy_of_version_1_is_read_and_a_damaged_one_is_left(void **state)
{
    (void)state;
    static const char copy[] = "REEFKEEP\1\0\7\0\0\0/x.note\3\0\0\0abc";
    const FilePath path = test_save("golden/gone/unsaved", "");
    for (size_t size = sizeof copy - 2; size < sizeof copy; size++) {
        Recovery recovery;
        Documents documents = {.kind = &NOTES};
        Error error;
        assert_done(file_save(path.text, (Bytes){(const uint8_t *)copy, size}, &error) &&
                        recovery_open(&recovery, test_scratch("golden").text, &error),
                    error);
        const bool whole = size == sizeof copy - 1;
        assert_int_equal(recovery_restore(&recovery, &documents, &error), whole);
        assert_int_equal(file_exists(path.text), !whole);
        assert_contains(whole ? buffer_text(&documents.current->text) : error.text,
                        whole ? "abc" : "unsaved: it is cut short");
        recovery_close(&recovery, false);
        documents_free(&documents);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_step_is_undone_and_redone_whole),
        cmocka_unit_test(a_file_is_saved_as_utf8_whatever_it_came_in),
        cmocka_unit_test(files_that_are_not_utf8_wait_for_their_encodings),
        cmocka_unit_test(no_file_is_lost_by_accident),
        cmocka_unit_test(a_read_only_file_is_left_and_permissions_are_kept),
        cmocka_unit_test(a_file_that_grows_too_large_in_decoding_is_refused),
        cmocka_unit_test(restored_work_does_not_take_the_place_of_a_later_save),
        cmocka_unit_test(work_is_offered_only_after_its_editor_has_gone),
        cmocka_unit_test(a_copy_of_version_1_is_read_and_a_damaged_one_is_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
