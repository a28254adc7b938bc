/* What artists hand the packer: sprite sheets in each dialect, which are planned and cut out, and
 * sound files. */
#include <stdlib.h>

#include "assets_packer/format/sound_file.h"
#include "assets_packer/import/plan.h"
#include "assets_packer/import/sound_import.h"
#include "tests/assets_packer/sheet_samples.h"
#include "tests/fuzz/target.h"

enum { SOUND, JSON, PLIST, ATLAS, XML, CHOICES, SIDE = 64 };

static const char HASH[] =
    "{\"frames\":{\"run 1.png\":{\"frame\":{\"x\":0,\"y\":0,\"w\":4,\"h\":2},\"rotated\":true,"
    "\"spriteSourceSize\":{\"x\":1,\"y\":1},\"sourceSize\":{\"w\":6,\"h\":6},\"duration\":100},"
    "\"run "
    "0.ase\":{\"frame\":{\"x\":4,\"y\":\"4\",\"w\":4,\"h\":4},\"pivot\":{\"x\":0.5,\"y\":1}}},"
    "\"meta\":{\"app\":\"a\",\"image\":\"sheet.png\",\"frameTags\":"
    "[{\"name\":\"t\",\"from\":0,\"to\":1,\"direction\":\"pingpong_reverse\"}]}}";

static const char ARRAY[] =
    "{\"frames\":[{\"filename\":\"./a\\\\b (2)\",\"frame\":{\"x\":0,\"y\":0,\"w\":1,\"h\":1},"
    "\"anchor\":{\"x\":0,\"y\":0}},{\"frame\":{\"x\":1,\"y\":1,\"w\":2,\"h\":2}}],"
    "\"animations\":{\"walk\":[\"a/b (2).png\",\"1\"]},\"meta\":{\"image\":\"C:\\\\SHEET.png\"}}";

static const char MULTIPACK[] =
    "\xEF\xBB\xBF{\"textures\":[{\"image\":\"sheet.png\",\"frames\":"
    "[{\"filename\":\"x_01\",\"frame\":{\"x\":0,\"y\":0,\"w\":8,\"h\":8}}]}]}";

static SourceFile files[] = {[SOUND] = {.name = {"sheet.png"}},
                             [JSON] = {.name = {"sheet.json"}},
                             [PLIST] = {.name = {"sheet.plist"}},
                             [ATLAS] = {.name = {"sheet.atlas"}},
                             [XML] = {.name = {"sheet.xml"}}};

static int choice_for(const char *sheet)
{
    if (sheet[0] == '<') {
        return sheet[1] == '?' ? PLIST : XML;
    }
    return sheet[0] == '{' ? JSON : ATLAS;
}

static void prepare(Seeds *seeds)
{
    enum { AT_CODING = 20, AT_BITS = 34 };
    static const int16_t SAMPLES[12] = {0, 900, INT16_MAX, INT16_MIN, -5, 5};
    static const uint8_t CODINGS[][2] = {{1, 8}, {1, 16}, {1, 24}, {3, 32}};
    for (size_t i = 0; i < COUNT_OF(CODINGS); i++) {
        Buffer wav = wav_encode(&(Sound){SAMPLES, COUNT_OF(SAMPLES) / 2, 8000, .channels = 2});
        wav.data[AT_CODING] = CODINGS[i][0];
        wav.data[AT_BITS] = CODINGS[i][1];
        seeds_add(seeds, SOUND, buffer_bytes(&wav));
        buffer_free(&wav);
    }
    seeds_add(seeds, JSON, fuzz_text(HASH));
    seeds_add(seeds, JSON, fuzz_text(ARRAY));
    seeds_add(seeds, JSON, fuzz_text(MULTIPACK));
    seeds_add_files(seeds, SOUND, "tests/assets_packer/saved/tone[.-][afmir]*");
    seeds_add_files(seeds, SOUND, "tests/assets_packer/saved/*.ogg");
    seeds_add_files(seeds, JSON, "tests/cases/aseprite-*/src/g/*.json");
    for (size_t i = 0; i < SHEET_SAMPLE_COUNT; i++) {
        seeds_add(seeds, choice_for(SHEET_SAMPLES[i].text), fuzz_text(SHEET_SAMPLES[i].text));
    }
    /* A plan only names the image, so it need not be there. */
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        files[i].path = memory_copy_string(fuzz_scratch(files[i].name.text).text);
    }
}

static bool take_ogg(Bytes ogg)
{
    Sound sound;
    Buffer samples = {0};
    Buffer notes = {0};
    Error error;
    const bool ok = sound_inspect_ogg(&sound, "input", ogg, &samples, &notes, &error);
    require(!ok || sound.loop_end <= sound.frame_count);
    buffer_free(&samples);
    buffer_free(&notes);
    return ok || fuzz_refused("input", &error);
}

static bool take_sound(Bytes input)
{
    if (sound_find_ogg(input).size > 0) {
        return take_ogg(sound_find_ogg(input));
    }
    Sound sound;
    Sound again;
    Error error;
    int16_t *samples = sound_decode(&sound, "input", input, NULL, &error);
    if (!samples) {
        return fuzz_refused("input", &error);
    }
    Buffer first = wav_encode(&sound);
    int16_t *copy = sound_decode(&again, "input", buffer_bytes(&first), NULL, &error);
    require_done(copy, error);
    Buffer second = wav_encode(&again);
    require(fuzz_same(buffer_bytes(&first), buffer_bytes(&second)));
    buffer_free(&first);
    buffer_free(&second);
    free(copy);
    free(samples);
    return true;
}

static bool cut_out(const PlanItem *item)
{
    uint8_t rgba[SIDE * SIDE * 4];
    for (size_t i = 0; i < sizeof rgba; i++) {
        rgba[i] = (uint8_t)(i % 3 * i);
    }
    const Image image = {.rgba = rgba, .width = SIDE, .height = SIDE};
    CatalogueFrame frame = {0};
    CataloguePicture picture;
    Buffer rows = {0};
    const bool ok = cutout_make(&image, item->frame.cell, &frame, &picture, &rows, NULL);
    require(!ok || (frame.left + picture.width <= frame.width &&
                    frame.top + picture.height <= frame.height));
    buffer_free(&rows);
    return ok;
}

static bool take_sheet(Bytes input, unsigned choice)
{
    fuzz_save(files[choice].name.text, input);
    SourceFile pair[] = {files[choice], files[0]};
    const SourceTree source = {pair, .count = COUNT_OF(pair)};
    ImportPlan plan;
    Error error;
    bool ok = plan_make(&plan, &source, &error) || fuzz_refused(fuzz_scratch("").text, &error);
    for (size_t i = 0; ok && i < plan.count; i++) {
        const PlanItem *item = &plan.items[i];
        require(catalogue_name_is_safe(item->asset.text));
        require(catalogue_name_is_safe(item->frame.name.text));
        ok = item->kind == ASSET_SPRITE && cut_out(item);
    }
    plan_free(&plan);
    return ok;
}

static bool take(Bytes input)
{
    const unsigned choice = fuzz_choose(&input, CHOICES);
    return choice == SOUND ? take_sound(input) : take_sheet(input, choice);
}

const FuzzTarget FUZZ_SOURCES = {"sources", prepare, take};
