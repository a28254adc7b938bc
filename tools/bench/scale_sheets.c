/* A source as other games keep theirs: many sheets, for Cocos and for libGDX in turn. */
#include <unistd.h>

#include "assets_packer/import/build.h"
#include "common/base/random.h"
#include "common/gfx/image.h"
#include "tools/bench/scale.h"

enum { ACROSS = 6, SHEET_FRAMES = ACROSS * ACROSS, SIDE = 48 };

static bool save_image(const char *stem, Random *random, Error *error)
{
    Image image = image_new(ACROSS * SIDE, ACROSS * SIDE);
    for (uint8_t *at = image.rgba; at < image_pixel(&image, 0, image.height); at++) {
        *at = (uint8_t)(UINT8_MAX - random_below(random, 4));
    }
    const bool ok = image_save_png(&image, file_path("%s.png", stem).text, error);
    image_free(&image);
    return ok;
}

static bool save_sheet(const char *stem, unsigned number, Error *error)
{
    const bool is_plist = number % 2 == 0;
    Buffer text = {0};
    if (is_plist) {
        buffer_print(&text, "<plist><dict><key>frames</key><dict>\n");
    } else {
        buffer_print(&text, "Sheet-%u.png\npma: true\n", number);
    }
    for (unsigned i = 0; i < SHEET_FRAMES; i++) {
        buffer_print(
            &text,
            is_plist ? "<key>%u-swim_%u.png</key><dict><key>rotated</key><true/><key>frame</key>"
                       "<string>{{%u,%u},{%d,%d}}</string></dict>\n"
                     : "%u-swim_%u\nrotate: 90\nbounds: %u, %u, %d, %d\n",
            number, i, i % ACROSS * SIDE, i / ACROSS * SIDE, SIDE, SIDE);
    }
    buffer_print(&text, "%s", is_plist ? "</dict></dict></plist>\n" : "");
    const bool ok = file_save(file_path("%s.%s", stem, is_plist ? "plist" : "atlas").text,
                              buffer_bytes(&text), error);
    buffer_free(&text);
    return ok;
}

static bool make(const char *folder, unsigned sheet_count, Error *error)
{
    const FilePath group = file_path("%s/source/group", folder);
    Random random = random_seeded(1, 0);
    bool ok = keys_generate(file_path("%s/keys", folder).text, error) &&
              file_make_folders(group.text, error);
    for (unsigned i = 0; ok && i < sheet_count; i++) {
        const FilePath stem = file_path("%s/sheet-%u", group.text, i);
        ok = save_image(stem.text, &random, error) && save_sheet(stem.text, i, error);
    }
    return ok;
}

static bool build(const char *folder, Error *error)
{
    const FilePath source = file_path("%s/source", folder);
    const FilePath keys = file_path("%s/keys", folder);
    const FilePath pack = file_path("%s/scale.pack", folder);
    unlink(pack.text);
    return pack_build(&(BuildOptions){source.text, keys.text, .output = pack.text}, error);
}

const ScaleData SCALE_SHEETS = {
    "sheets", 25, make, {{"sheets-build", "Building a pack from other programs' sheets", build}}};
