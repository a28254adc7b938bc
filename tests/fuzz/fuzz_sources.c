/* What artists hand the packer: sprite sheets in each dialect, which are planned and cut out, and
 * WAV files. */
#include <stdlib.h>

#include "assets_packer/format/sound_file.h"
#include "assets_packer/import/plan.h"
#include "tests/fuzz/target.h"

/* Sheets have much more to them, and so get more of the inputs. */
enum { WAV, SHEET, CHOICES = 4, SIDE = 8 };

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

static SourceFile files[] = {{.group = {"group"}, .name = {"sheet.json"}},
                             {.group = {"group"}, .name = {"sheet.png"}}};

static void prepare(Seeds *seeds)
{
    enum { AT_CODING = 20, AT_BITS = 34 };
    static const int16_t SAMPLES[12] = {0, 900, INT16_MAX, INT16_MIN, -5, 5};
    static const uint8_t CODINGS[][2] = {{1, 8}, {1, 16}, {1, 24}, {3, 32}};
    for (size_t i = 0; i < COUNT_OF(CODINGS); i++) {
        Buffer wav = wav_encode(&(Sound){SAMPLES, COUNT_OF(SAMPLES) / 2, 8000, 2});
        wav.data[AT_CODING] = CODINGS[i][0];
        wav.data[AT_BITS] = CODINGS[i][1];
        seeds_add(seeds, WAV, buffer_bytes(&wav));
        buffer_free(&wav);
    }
    seeds_add(seeds, SHEET, fuzz_text(HASH));
    seeds_add(seeds, SHEET, fuzz_text(ARRAY));
    seeds_add(seeds, SHEET, fuzz_text(MULTIPACK));
    /* A plan only names the image, so it need not be there. */
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        files[i].path = memory_copy_string(fuzz_scratch(files[i].name.text).text);
    }
}

static bool take_wav(Bytes input)
{
    Sound sound;
    Sound again;
    Error error;
    int16_t *samples = wav_decode(&sound, "input", input, &error);
    if (!samples) {
        return fuzz_refused("input", &error);
    }
    Buffer first = wav_encode(&sound);
    int16_t *copy = wav_decode(&again, "input", buffer_bytes(&first), &error);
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

static bool take_sheet(Bytes input)
{
    fuzz_save(files[0].name.text, input);
    const SourceTree source = {files, .count = COUNT_OF(files)};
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
    return fuzz_choose(&input, CHOICES) == WAV ? take_wav(input) : take_sheet(input);
}

const FuzzTarget FUZZ_SOURCES = {"sources", prepare, take};
