#include "tools/bench/example_changes.h"

#include <string.h>

#include "common/base/file.h"
#include "common/base/ini_edit.h"
#include "common/base/text.h"
#include "common/gfx/image.h"

/* The pace of the first species that has one. */
static bool change_key(const char *folder, unsigned round, Error *error)
{
    const FilePath path = file_path("%s/fishing/data/species.ini", folder);
    Buffer text = {0};
    IniOutline outline = {0};
    bool ok = text_read_file(path.text, NULL, &text, error) &&
              ini_outline_read(&outline, path.text, buffer_bytes(&text), error);
    for (size_t i = 0; ok && i < outline.count; i++) {
        if (ini_section_key(&outline.sections[i], "pace")) {
            ini_edit_set(&text, &outline.sections[i], "pace", file_path("1.%02u1", round).text);
            break;
        }
    }
    ok = ok && file_save(path.text, buffer_bytes(&text), error);
    ini_outline_free(&outline);
    buffer_free(&text);
    return ok;
}

static bool change_path(const char *folder, unsigned round, Error *error)
{
    Buffer text = {0};
    buffer_print(&text, "path bench\nkinds small\nseconds 9\nnode -200 %u\nnode 2120 500\n",
                 400 + round);
    const bool ok = file_make_folders(file_path("%s/fishing/paths", folder).text, error) &&
                    file_save(file_path("%s/fishing/paths/bench.path", folder).text,
                              buffer_bytes(&text), error);
    buffer_free(&text);
    return ok;
}

/* A picture of a new size is the dearest change, since the atlas is then laid out again. */
static bool add_fish(const char *folder, unsigned round, Error *error)
{
    const FilePath fish = file_path("%s/fishing/fish/bench-%u", folder, round);
    Image image = image_new(160 + (int32_t)round, 80);
    memset(image.rgba, UINT8_MAX, (size_t)image.width * (size_t)image.height * 4);
    const bool ok = file_make_folders(fish.text, error) &&
                    image_save_png(&image, file_path("%s/swim.png", fish.text).text, error);
    image_free(&image);
    return ok;
}

const ExampleChange EXAMPLE_CHANGES[CHANGE_KINDS] = {
    {"a changed key", change_key}, {"a changed path", change_path}, {"a new fish", add_fish}};
