/* The tables of keys in each game's page of the manual, against the game's schema.
 * Usage: test_schema_docs [write]. With `write` it puts the tables into the pages. */
#include <unistd.h>

#include "app/games/games.h"
#include "app/games/shared/schema.h"
#include "app/theme/schema.h"
#include "app/words/built_in.h"
#include "common/base/number.h"
#include "tests/support/test.h"

#define END_MARK "<!-- end of keys -->"

static bool writing;

static void print_choices(Buffer *out, const char *const *choices)
{
    for (size_t i = 0; choices[i]; i++) {
        const char *joint = choices[i + 1] ? ", " : " or ";
        buffer_print(out, "%s`%s`", i > 0 ? joint : "", choices[i]);
    }
}

static void print_sprite(Buffer *out, const DataField *field)
{
    buffer_print(out, "a sprite");
    if (field->low > 1) {
        buffer_print(out, " of at least %.0f frames", field->low);
    }
    if (field->width > 0) {
        buffer_print(out, ", %d by %d", field->width, field->height);
    }
}

static void print_allowed(Buffer *out, const DataField *field)
{
    const NumberText low = number_text(field->low);
    const NumberText high = number_text(field->high);
    switch (field->kind) {
    case FIELD_TEXT:
        buffer_print(out, "text of up to %s bytes", high.text);
        break;
    case FIELD_COUNT:
        buffer_print(out, "%s to %s, whole", low.text, high.text);
        break;
    case FIELD_NUMBER:
        buffer_print(out, "%s to %s", low.text, high.text);
        break;
    case FIELD_SECONDS:
        buffer_print(out, "%s to %s s", low.text, high.text);
        break;
    case FIELD_PAIR:
        buffer_print(out, "two numbers, %s to %s", low.text, high.text);
        break;
    case FIELD_CHOICE:
        print_choices(out, field->choices);
        break;
    case FIELD_COLOUR:
        buffer_print(out, "`#rrggbb`");
        break;
    case FIELD_SPRITE:
        print_sprite(out, field);
        break;
    case FIELD_EFFECT:
        buffer_print(out, "an effect");
        break;
    case FIELD_LIGHT:
        buffer_print(out, "a [light cue](lights.md#cues)");
        break;
    case FIELD_SOUND:
        buffer_print(out, "a sound and its volume");
        break;
    default:
        assert_non_null(field->form);
        buffer_print(out, "%s", field->form);
    }
}

static void print_key(Buffer *out, const DataField *field)
{
    if (!field->help) {
        fail_test("the key '%s' has no help", field->key);
    }
    buffer_print(out, "| `%s` | ", field->key);
    print_allowed(out, field);
    if (field->initial) {
        buffer_print(out, " | `%s`", field->initial);
    } else {
        buffer_print(out, " | %s", field->optional ? "none" : "needed");
    }
    buffer_print(out, " | %s", field->help);
    if (field->since > 1) {
        buffer_print(out, " It needs version %u of the rules.", field->since);
    }
    if (field->legacy) {
        buffer_print(out, " An older pack gets `%s`.", field->legacy);
    }
    buffer_print(out, " |\n");
}

static void print_heading(Buffer *out, const DataFile *file, const DataSection *section)
{
    assert_non_null(section->help);
    if (file->format == DATA_JSON) {
        buffer_print(out, "\n%s There may be up to %u.", section->help, section->limit);
    } else {
        const bool titled = section->fields->kind == FIELD_TITLE;
        buffer_print(out, "\n**`[%s%s]`** %s", section->kind, titled ? " NAME" : "", section->help);
        if (section->least == section->limit) {
            buffer_print(out, " There must be %u.", section->least);
        } else if (section->limit > 1) {
            buffer_print(out, " There may be %u to %u.",
                         section->least > 1 ? section->least : !section->optional, section->limit);
        }
        if (titled) {
            buffer_print(out, " NAME may have %.0f bytes.", section->fields->high);
        }
    }
    if (section->since > 1) {
        buffer_print(out, " It needs version %u of the rules.", section->since);
    }
}

static void print_file(Buffer *out, const DataFile *file)
{
    for (const DataSection *section = file->sections; section->kind; section++) {
        print_heading(out, file, section);
        if (section > file->sections && section->fields == section[-1].fields) {
            buffer_print(out, " Its keys are the same.\n");
            continue;
        }
        buffer_print(out, "\n\n| Key | Value | Default | Meaning |\n|---|---|---|---|\n");
        for (const DataField *field = section->fields; field->key; field++) {
            if (field_is_key(field)) {
                print_key(out, field);
            }
        }
    }
    buffer_print(out, "\n");
}

/* It is in docs/, or else in the game's folder, which is the one above its words. A game with much
 * data has a page for that alone. */
static FilePath page_of(const GameType *game)
{
    const FilePath own = file_path(SOURCE_DIR "/docs/%s-data.md", game->name);
    const FilePath page =
        file_exists(own.text) ? own : file_path(SOURCE_DIR "/docs/%s.md", game->name);
    for (const WordDomain *const *domain = BUILT_IN_WORDS; *domain; domain++) {
        if (access(page.text, F_OK) != 0 &&
            strstr((*domain)->folder, file_path("/%s/words", game->name).text)) {
            return file_path(SOURCE_DIR "/%s/../README.md", (*domain)->folder);
        }
    }
    return page;
}

static void check_tables(const char *path, const DataFile *file)
{
    const FilePath mark = file_path("<!-- keys of %s -->\n", file->name);
    Buffer page = test_read(path);
    const char *text = buffer_text(&page);
    const char *start = strstr(text, mark.text);
    const char *end = start ? strstr(start, END_MARK) : NULL;
    if (!end) {
        fail_test("%s lacks the lines\n%s" END_MARK, path, mark.text);
    }
    Buffer fresh = {0};
    buffer_print(&fresh, "%.*s%s", (int)(start - text), text, mark.text);
    print_file(&fresh, file);
    buffer_print(&fresh, "%s", end);
    if (writing) {
        Error error;
        assert_done(file_save(path, buffer_bytes(&fresh), &error), error);
    } else if (strcmp(buffer_text(&fresh), text) != 0) {
        fail_test("%s differs from the schema of %s; run test_schema_docs write", path, file->name);
    }
    buffer_free(&fresh);
    buffer_free(&page);
}

static void each_page_has_the_tables_of_its_schema(void **state)
{
    (void)state;
    for (size_t i = 0; i < games_count(); i++) {
        const FilePath page = page_of(games_at(i));
        for (const DataFile *const *file = games_at(i)->schema->files; *file; file++) {
            check_tables(page.text, *file);
        }
    }
    check_tables(SOURCE_DIR "/docs/looks.md", THEME_SCHEMA.files[0]);
}

int main(int argc, char **argv)
{
    writing = argc > 1 && strcmp(argv[1], "write") == 0;
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_page_has_the_tables_of_its_schema)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
