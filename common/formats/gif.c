#include <gif_lib.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/formats/codecs.h"

/* Browsers play a shorter delay than the least as the usual one, and artists go by those. */
enum { DELAY_UNIT_MS = 10, LEAST_DELAY = 2, USUAL_MS = 100 };

static const GraphicsControlBlock NO_CONTROL = {.TransparentColor = NO_TRANSPARENT_COLOR};

static int on_read(GifFileType *gif, GifByteType *out, int size)
{
    ByteReader *reader = gif->UserData;
    bytes_get(reader, out, (size_t)size);
    return reader->failed ? 0 : size;
}

static bool fail(const ByteReader *reader, int code, Error *error)
{
    const char *cause = GifErrorString(code);
    return error_set(error, "at byte %zu: %s", reader->at,
                     reader->failed || !cause ? "the file ends too soon" : cause);
}

static bool decode_rows(GifFileType *gif, int clear_index, const Image *out)
{
    static const int FIRST_ROWS[] = {0, 4, 2, 1};
    static const int ROW_STEPS[] = {8, 8, 4, 2};
    const ColorMapObject *palette = gif->Image.ColorMap ? gif->Image.ColorMap : gif->SColorMap;
    GifPixelType *row = memory_new((size_t)out->width, 1);
    bool ok = palette != NULL;
    gif->Error = D_GIF_ERR_NO_COLOR_MAP;
    for (size_t pass = 0; pass < (gif->Image.Interlace ? COUNT_OF(ROW_STEPS) : 1); pass++) {
        const int step = gif->Image.Interlace ? ROW_STEPS[pass] : 1;
        for (int y = FIRST_ROWS[pass]; ok && y < out->height; y += step) {
            ok = DGifGetLine(gif, row, out->width) == GIF_OK;
            for (int x = 0; ok && x < out->width; x++) {
                if (row[x] != clear_index && row[x] < palette->ColorCount) {
                    const GifColorType colour = palette->Colors[row[x]];
                    const uint8_t rgba[] = {colour.Red, colour.Green, colour.Blue, UINT8_MAX};
                    memcpy(image_pixel(out, x, y), rgba, sizeof rgba);
                }
            }
        }
    }
    free(row);
    return ok;
}

static bool decode_patch(const Animation *animation, const Patch *patch, Image *out, Error *error)
{
    ByteReader reader = bytes_reader(animation->content);
    int code = 0;
    GifFileType *gif = DGifOpen(&reader, on_read, &code);
    if (!gif) {
        return fail(&reader, code, error);
    }
    reader.at = patch->at;
    *out = image_new((int32_t)patch->width, (int32_t)patch->height);
    const bool ok =
        (DGifGetImageDesc(gif) == GIF_OK && decode_rows(gif, patch->clear_index, out)) ||
        fail(&reader, gif->Error, error);
    DGifCloseFile(gif, &code);
    return ok;
}

static bool read_extension(GifFileType *gif, GraphicsControlBlock *control)
{
    int kind = 0;
    GifByteType *block = NULL;
    bool ok = DGifGetExtension(gif, &kind, &block) == GIF_OK;
    if (ok && block && kind == GRAPHICS_EXT_FUNC_CODE) {
        DGifExtensionToGCB(block[0], block + 1, control);
    }
    while (ok && block) {
        ok = DGifGetExtensionNext(gif, &block) == GIF_OK;
    }
    return ok;
}

static bool pass_over_pixels(GifFileType *gif)
{
    int code_size = 0;
    GifByteType *block = NULL;
    bool ok = DGifGetImageDesc(gif) == GIF_OK && DGifGetCode(gif, &code_size, &block) == GIF_OK;
    while (ok && block) {
        ok = DGifGetCodeNext(gif, &block) == GIF_OK;
    }
    return ok;
}

static bool add_patch(Animation *animation, const GifImageDesc *image,
                      const GraphicsControlBlock *control, size_t at, Error *error)
{
    Patch patch = {(uint32_t)image->Left,
                   (uint32_t)image->Top,
                   (uint32_t)image->Width,
                   (uint32_t)image->Height,
                   USUAL_MS,
                   .at = at,
                   control->TransparentColor};
    if (control->DelayTime >= LEAST_DELAY) {
        patch.milliseconds = (uint32_t)control->DelayTime * DELAY_UNIT_MS;
    }
    if (control->DisposalMode == DISPOSE_BACKGROUND) {
        patch.disposal = DISPOSAL_CLEAR;
    } else if (control->DisposalMode == DISPOSE_PREVIOUS) {
        patch.disposal = DISPOSAL_RESTORE;
    }
    /* Some programs give the picture a wrong size, and then the first frame's counts. */
    if (animation->count == 0 && patch.x + patch.width > animation->width) {
        animation->width = patch.x + patch.width;
    }
    if (animation->count == 0 && patch.y + patch.height > animation->height) {
        animation->height = patch.y + patch.height;
    }
    return animation_add(animation, patch, error);
}

/* Some programs leave zeros between the records. */
static bool take_record_type(GifFileType *gif, GifRecordType *type)
{
    ByteReader *reader = gif->UserData;
    while (reader->at < reader->size && reader->data[reader->at] == 0) {
        reader->at++;
    }
    return DGifGetRecordType(gif, type) == GIF_OK;
}

static bool list_records(Animation *animation, GifFileType *gif, Error *error)
{
    const ByteReader *reader = gif->UserData;
    GraphicsControlBlock control = NO_CONTROL;
    for (GifRecordType type; take_record_type(gif, &type);) {
        const size_t at = reader->at;
        if (type == TERMINATE_RECORD_TYPE) {
            return animation->count > 0 || error_set(error, "it has no frame");
        }
        if (type == EXTENSION_RECORD_TYPE ? !read_extension(gif, &control)
                                          : !pass_over_pixels(gif)) {
            break;
        }
        if (type == IMAGE_DESC_RECORD_TYPE) {
            if (!add_patch(animation, &gif->Image, &control, at, error)) {
                return false;
            }
            control = NO_CONTROL;
        }
    }
    return fail(reader, gif->Error, error);
}

bool gif_list(Animation *animation, Error *error)
{
    ByteReader reader = bytes_reader(animation->content);
    int code = 0;
    GifFileType *gif = DGifOpen(&reader, on_read, &code);
    if (!gif) {
        return fail(&reader, code, error);
    }
    animation->width = (uint32_t)gif->SWidth;
    animation->height = (uint32_t)gif->SHeight;
    animation->decode = decode_patch;
    const bool ok = list_records(animation, gif, error);
    DGifCloseFile(gif, &code);
    return ok;
}
