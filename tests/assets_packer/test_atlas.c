#include "assets_packer/atlas/atlas.h"
#include "common/base/random.h"
#include "tests/support/test.h"

static Catalogue pictures_between(uint32_t count, uint32_t least, uint32_t most)
{
    Random random = random_seeded(count, 0);
    Catalogue catalogue = {.pictures = memory_new(count, sizeof(CataloguePicture)),
                           .picture_count = count};
    for (uint32_t i = 0; i < count; i++) {
        catalogue.pictures[i].width = (uint16_t)(least + random_below(&random, most - least + 1));
        catalogue.pictures[i].height = (uint16_t)(least + random_below(&random, most - least + 1));
    }
    return catalogue;
}

static bool lies_before(const CataloguePicture *a, const CataloguePicture *b)
{
    return a->x + a->width + FRAME_PADDING <= b->x || a->y + a->height + FRAME_PADDING <= b->y;
}

/* Returns the share of the pages that pictures cover. */
static double lay_out_and_check(Catalogue *catalogue)
{
    Error error;
    assert_done(atlas_lay_out(catalogue, &error), error);
    double covered = 0;
    double area = 0;
    const CataloguePicture *end = catalogue->pictures + catalogue->picture_count;
    for (const CataloguePicture *a = catalogue->pictures; a < end; a++) {
        assert_true(a->page < catalogue->page_count);
        CataloguePage page = catalogue->pages[a->page];
        assert_in_range(a->x, FRAME_PADDING, page.width - a->width - FRAME_PADDING);
        assert_in_range(a->y, FRAME_PADDING, page.height - a->height - FRAME_PADDING);
        for (const CataloguePicture *b = a + 1; b < end; b++) {
            assert_true(a->page != b->page || lies_before(a, b) || lies_before(b, a));
        }
        covered += a->width * a->height;
    }
    for (uint32_t i = 0; i < catalogue->page_count; i++) {
        assert_true(catalogue->pages[i].width <= TEXTURE_SIZE_LIMIT);
        assert_true(catalogue->pages[i].height <= TEXTURE_SIZE_LIMIT);
        area += catalogue->pages[i].width * catalogue->pages[i].height;
    }
    return covered / area;
}

static void a_seabed_and_its_fish_fill_one_page(void **state)
{
    (void)state;
    Catalogue catalogue = pictures_between(300, 30, 260);
    catalogue.pictures[150] = (CataloguePicture){.width = 1920, .height = 1080};
    assert_true(lay_out_and_check(&catalogue) > 0.9);
    assert_int_equal(catalogue.page_count, 1);
    catalogue_free(&catalogue);
}

static void what_overflows_takes_another_page(void **state)
{
    (void)state;
    Catalogue catalogue = pictures_between(100, 300, 700);
    assert_true(lay_out_and_check(&catalogue) > 0.85);
    assert_int_equal(catalogue.page_count, 2);
    catalogue_free(&catalogue);
}

static void a_crowd_of_specks_keeps_its_padding(void **state)
{
    (void)state;
    Catalogue catalogue = pictures_between(1500, 1, 9);
    lay_out_and_check(&catalogue);
    assert_int_equal(catalogue.page_count, 1);
    catalogue_free(&catalogue);
}

static void the_largest_pictures_fit_up_to_the_page_limit(void **state)
{
    (void)state;
    Catalogue catalogue =
        pictures_between(GROUP_PAGE_LIMIT + 1, PICTURE_SIZE_LIMIT, PICTURE_SIZE_LIMIT);
    Error error;
    assert_false(atlas_lay_out(&catalogue, &error));
    assert_contains(error.text, "limit of 16 atlas pages");
    catalogue.picture_count--;
    lay_out_and_check(&catalogue);
    catalogue_free(&catalogue);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seabed_and_its_fish_fill_one_page),
        cmocka_unit_test(what_overflows_takes_another_page),
        cmocka_unit_test(a_crowd_of_specks_keeps_its_padding),
        cmocka_unit_test(the_largest_pictures_fit_up_to_the_page_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
