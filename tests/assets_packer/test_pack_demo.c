/* How tightly the shipped art is packed. */
#include <sys/stat.h>

#include "assets_packer/format/contents.h"
#include "tests/support/test.h"

typedef struct Demo {
    PackFile pack;
    GroupContents *groups;
} Demo;

static int open_demo(void **state)
{
    static Demo demo;
    Keys keys;
    Error error;
    assert_done(
        keys_load(&keys, file_shipped(DEMO_KEYS).text, &error) &&
            pack_file_open(&demo.pack, file_shipped(DEMO_PACK).text, &keys.publisher, &error),
        error);
    demo.groups = memory_new(demo.pack.index.group_count, sizeof *demo.groups);
    for (uint32_t i = 0; i < demo.pack.index.group_count; i++) {
        assert_done(contents_open(&demo.groups[i], &demo.pack, &demo.pack.index.groups[i],
                                  keys.content, &error),
                    error);
    }
    keys_free(&keys);
    *state = &demo;
    return 0;
}

static int close_demo(void **state)
{
    Demo *demo = *state;
    for (uint32_t i = 0; i < demo->pack.index.group_count; i++) {
        contents_close(&demo->groups[i]);
    }
    free(demo->groups);
    pack_file_close(&demo->pack);
    return 0;
}

static void every_page_is_nine_tenths_full(void **state)
{
    const Demo *demo = *state;
    uint32_t pages = 0;
    for (uint32_t i = 0; i < demo->pack.index.group_count; i++) {
        for (uint32_t page = 0; page < demo->groups[i].catalogue.page_count; page++, pages++) {
            double fill = catalogue_page_fill(&demo->groups[i].catalogue, page);
            if (fill < 0.9) {
                fail_test("group '%s', page %u is %.1f%% full",
                          demo->pack.index.groups[i].name.text, page, 100 * fill);
            }
        }
    }
    assert_true(pages > 0);
}

/* The sealed chunks of the catalogue and the pictures, which come before all others. */
static size_t packed_size(const PackIndex *index, const PackGroup *group,
                          const GroupContents *contents)
{
    size_t size = 0;
    size_t left = contents->plain.size;
    for (uint32_t i = 0; i < contents->catalogue.entry_count; i++) {
        left -= contents->payloads[i].size;
    }
    for (const PackChunk *chunk = &index->chunks[group->first_chunk]; left > 0; chunk++) {
        size += chunk->size;
        left -= chunk->plain_size;
    }
    return size;
}

static size_t source_size(const char *folder, const Catalogue *catalogue)
{
    size_t size = 0;
    for (uint32_t i = 0; i < catalogue->entry_count; i++) {
        const CatalogueEntry *entry = &catalogue->entries[i];
        for (uint32_t frame = 0; entry->kind == ASSET_SPRITE && frame < entry->count; frame++) {
            struct stat status;
            assert_int_equal(
                stat(file_path("%s/%s", folder, entry->frames[frame].name).text, &status), 0);
            size += (size_t)status.st_size;
        }
    }
    return size;
}

static void the_images_are_no_larger_than_their_pngs(void **state)
{
    const Demo *demo = *state;
    /* Only the build that made the pack has its source. */
    FilePath source = file_shipped("../../demo-source");
    if (!file_exists(source.text)) {
        test_skip("the demo pack's source is not beside it");
    }
    const PackIndex *index = &demo->pack.index;
    size_t all_pngs = 0;
    size_t all_packed = 0;
    for (uint32_t i = 0; i < index->group_count; i++) {
        const char *name = index->groups[i].name.text;
        size_t pngs =
            source_size(file_path("%s/%s", source.text, name).text, &demo->groups[i].catalogue);
        size_t packed = packed_size(index, &index->groups[i], &demo->groups[i]);
        print_message("group '%s': %zu bytes of PNG, %zu packed\n", name, pngs, packed);
        all_pngs += pngs;
        all_packed += packed;
    }
    assert_in_range(all_packed, 1, all_pngs);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_page_is_nine_tenths_full),
        cmocka_unit_test(the_images_are_no_larger_than_their_pngs),
    };
    return cmocka_run_group_tests(tests, open_demo, close_demo);
}
