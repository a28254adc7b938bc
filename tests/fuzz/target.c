#include "tests/fuzz/target.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/base/text.h"

static FilePath scratch_folder;

void fuzz_fail(const char *what, const char *file, int line)
{
    fprintf(stderr, "%s:%d: broken promise: %s\n", file, line, what);
    abort();
}

bool fuzz_refused(const char *name, const Error *error)
{
    require_done(strncmp(error->text, name, strlen(name)) == 0, *error);
    require_done(strlen(error->text) > strlen(name) + 2, *error);
    return false;
}

Bytes fuzz_text(const char *text)
{
    return (Bytes){(const uint8_t *)text, strlen(text)};
}

bool fuzz_same(Bytes one, Bytes other)
{
    return one.size == other.size && (one.size == 0 || memcmp(one.data, other.data, one.size) == 0);
}

unsigned fuzz_choose(Bytes *input, unsigned count)
{
    if (input->size == 0) {
        return 0;
    }
    input->size--;
    return *input->data++ % count;
}

static void remove_scratch(void)
{
    file_remove_folder(scratch_folder.text);
}

FilePath fuzz_scratch(const char *name)
{
    if (!scratch_folder.text[0]) {
        const char *parent = access("/dev/shm", W_OK) == 0 ? "/dev/shm" : "/tmp";
        scratch_folder = file_path("%s/reefcade-fuzz-XXXXXX", parent);
        require(mkdtemp(scratch_folder.text) && atexit(remove_scratch) == 0);
    }
    return file_path("%s/%s", scratch_folder.text, name);
}

FilePath fuzz_save(const char *name, Bytes content)
{
    const FilePath path = fuzz_scratch(name);
    FILE *file = fopen(path.text, "wb");
    require(file);
    require(content.size == 0 || fwrite(content.data, content.size, 1, file) == 1);
    require(fclose(file) == 0);
    return path;
}

void seeds_add(Seeds *seeds, int choice, Bytes content)
{
    seeds->items = memory_reserve(seeds->items, &seeds->capacity, seeds->count + 1, sizeof(Buffer));
    Buffer *seed = &seeds->items[seeds->count++];
    *seed = (Buffer){0};
    if (choice != NO_CHOICE) {
        buffer_add_u8(seed, (uint8_t)choice);
    }
    buffer_add(seed, content.data, content.size);
}

void seeds_add_files(Seeds *seeds, int choice, const char *pattern)
{
    glob_t found;
    require(glob(file_path("%s/%s", SOURCE_DIR, pattern).text, 0, NULL, &found) == 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        Buffer content = {0};
        Error error;
        require_done(file_read(found.gl_pathv[i], TEXT_SIZE_LIMIT, &content, &error), error);
        seeds_add(seeds, choice, buffer_bytes(&content));
        buffer_free(&content);
    }
    globfree(&found);
}

void seeds_free(Seeds *seeds)
{
    for (size_t i = 0; i < seeds->count; i++) {
        buffer_free(&seeds->items[i]);
    }
    free(seeds->items);
    *seeds = (Seeds){0};
}
