/* Pictures of each kind, whose frames are all painted. */
#include "common/formats/picture.h"
#include "tests/fuzz/target.h"

/* Larger ones are allowed, but would take the run's time for nothing. */
enum { PAINTED_LIMIT = 1 << 20 };

static void prepare(Seeds *seeds)
{
    seeds_add_files(seeds, NO_CHOICE, "tests/cases/png-*/src/g/*.png");
    seeds_add_files(seeds, NO_CHOICE, "tests/assets_packer/saved/*.gif");
    seeds_add_files(seeds, NO_CHOICE, "tests/assets_packer/saved/*.jpg");
}

static bool take(Bytes input)
{
    Picture picture;
    Error error;
    bool ok = picture_open(&picture, "input", input, &error);
    const Animation *animation = &picture.animation;
    const size_t count = picture_frame_count(&picture);
    const bool is_small = (uint64_t)animation->width * animation->height * count <= PAINTED_LIMIT;
    for (size_t i = 0; ok && is_small && i < count; i++) {
        const Image *image = picture_frame(&picture, i, &error);
        ok = image != NULL;
        require(!ok || (image->width > 0 && image->width <= IMAGE_SIZE_LIMIT && image->height > 0 &&
                        image->height <= IMAGE_SIZE_LIMIT));
    }
    picture_close(&picture);
    return ok || fuzz_refused("input", &error);
}

const FuzzTarget FUZZ_PICTURES = {"pictures", prepare, take};
