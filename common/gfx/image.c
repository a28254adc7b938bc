#include "common/gfx/image.h"

#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/file.h"
#include "common/base/memory.h"
#include "common/base/output.h"

enum { PNG_FILE_LIMIT = 256 << 20 };

Image image_new(int32_t width, int32_t height)
{
    return (Image){memory_new((size_t)width * (size_t)height, 4), width, height};
}

void image_free(Image *image)
{
    free(image->rgba);
    *image = (Image){0};
}

void image_straighten_pixel(uint8_t *rgba)
{
    for (size_t i = 0; i < 3 && rgba[3] > 0; i++) {
        const unsigned value = (rgba[i] * 255U + rgba[3] / 2U) / rgba[3];
        rgba[i] = (uint8_t)(value < UINT8_MAX ? value : UINT8_MAX);
    }
}

static void on_error(png_structp png, const char *cause)
{
    error_write(png_get_error_ptr(png), "%s", cause);
    png_longjmp(png, 1);
}

/* Without this, libpng would print it. A damaged chunk is passed over only if it is known to be
 * metadata: without its tRNS chunk, a picture would silently turn opaque. */
static void on_warning(png_structp png, const char *cause)
{
    static const char METADATA[] =
        "bKGD cHRM cICP eXIf gAMA hIST iCCP iDOT iTXt oFFs pHYs sBIT sPLT sRGB tEXt tIME zTXt";
    char chunk[sizeof "tRNS"];
    snprintf(chunk, sizeof chunk, "%.4s", cause);
    if (strstr(cause, "CRC error") && !strstr(METADATA, chunk)) {
        png_error(png, cause);
    }
}

static void on_read(png_structp png, png_bytep out, size_t size)
{
    ByteReader *reader = png_get_io_ptr(png);
    bytes_get(reader, out, size);
    if (reader->failed) {
        png_error(png, "the file ends too soon");
    }
}

static void on_write(png_structp png, png_bytep data, size_t size)
{
    buffer_add(png_get_io_ptr(png), data, size);
}

static void on_flush(png_structp png)
{
    (void)png;
}

/* libpng reports an error by longjmp. It lands here, so the caller can free everything as usual. */
static bool read_pixels(png_structp png, png_infop info, Image *image)
{
    if (setjmp(png_jmpbuf(png))) {
        return false;
    }
    png_set_crc_action(png, PNG_CRC_ERROR_QUIT, PNG_CRC_WARN_DISCARD);
    png_read_info(png, info);
    png_uint_32 width = png_get_image_width(png, info);
    png_uint_32 height = png_get_image_height(png, info);
    if (width > IMAGE_SIZE_LIMIT || height > IMAGE_SIZE_LIMIT) {
        return error_set(png_get_error_ptr(png), "%ux%u pixels is over the limit of %d a side",
                         width, height, IMAGE_SIZE_LIMIT);
    }
    /* Whatever the file holds is turned into 8-bit RGBA. */
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xFF, PNG_FILLER_AFTER);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    *image = image_new((int32_t)width, (int32_t)height);
    /* An interlaced file goes over every row several times. */
    for (int32_t row = 0; row < passes * image->height; row++) {
        png_read_row(png, image_pixel(image, 0, row % image->height), NULL);
    }
    png_read_end(png, NULL);
    return true;
}

bool image_decode_png(Image *image, const char *name, Bytes content, Error *error)
{
    *image = (Image){0};
    ByteReader reader = bytes_reader(content);
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, error, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    png_set_read_fn(png, &reader, on_read);
    bool ok = read_pixels(png, info, image);
    png_destroy_read_struct(&png, &info, NULL);
    if (!ok) {
        image_free(image);
        error_prepend(error, "%s: not a usable PNG, at byte %zu", name, reader.at);
    }
    return ok;
}

bool image_load_png(Image *image, const char *path, Error *error)
{
    Buffer content = {0};
    bool ok = file_read(path, PNG_FILE_LIMIT, &content, error) &&
              image_decode_png(image, path, buffer_bytes(&content), error);
    buffer_free(&content);
    return ok;
}

static bool write_pixels(png_structp png, png_infop info, const Image *image)
{
    if (setjmp(png_jmpbuf(png))) {
        return false;
    }
    png_set_IHDR(png, info, (png_uint_32)image->width, (png_uint_32)image->height, 8,
                 PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    png_write_info(png, info);
    for (int32_t y = 0; y < image->height; y++) {
        png_write_row(png, image_pixel(image, 0, y));
    }
    png_write_end(png, NULL);
    return true;
}

bool image_encode_png(const Image *image, Buffer *out, Error *error)
{
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, error, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, out, on_write, on_flush);
    const bool ok = write_pixels(png, info, image);
    png_destroy_write_struct(&png, &info);
    return ok;
}

bool image_save_png(const Image *image, const char *path, Error *error)
{
    Buffer content = {0};
    const bool ok = image_encode_png(image, &content, error)
                        ? file_save(path, buffer_bytes(&content), error)
                        : error_wrap(error, "%s", path);
    buffer_free(&content);
    return ok;
}

bool image_output_png(const Image *image, const char *path, Error *error)
{
    if (!output_make_way(path, OUTPUT_PICTURE, error) || !image_save_png(image, path, error)) {
        return false;
    }
    output_mark(path, OUTPUT_PICTURE);
    return true;
}
