/* Particle Designer embeds its textures as TIFF. */
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <tiffio.h>
#include <unistd.h>

#include "common/formats/codecs.h"

enum { BLOCK_LIMIT = 4 * IMAGE_SIZE_LIMIT * IMAGE_SIZE_LIMIT };

/* With no `error` it only keeps libtiff from printing. */
static int on_message(TIFF *tiff, void *error, const char *part, const char *format, va_list values)
{
    (void)tiff, (void)part;
    char cause[200];
    vsnprintf(cause, sizeof cause, format, values);
    error_write(error, "%s", cause);
    return 1;
}

static bool read_pixels(TIFF *tiff, Image *image, Error *error)
{
    uint32_t width = 0;
    uint32_t height = 0;
    TIFFGetField(tiff, TIFFTAG_IMAGEWIDTH, &width);
    TIFFGetField(tiff, TIFFTAG_IMAGELENGTH, &height);
    if (width == 0 || height == 0 || width > IMAGE_SIZE_LIMIT || height > IMAGE_SIZE_LIMIT) {
        return error_set(error, "%ux%u pixels is none, or over the limit of %d a side", width,
                         height, IMAGE_SIZE_LIMIT);
    }
    *image = image_new((int32_t)width, (int32_t)height);
    uint32_t *words = (void *)image->rgba;
    if (!TIFFReadRGBAImageOriented(tiff, width, height, words, ORIENTATION_TOPLEFT, 1)) {
        return false;
    }
    for (uint32_t *at = words; at < words + (size_t)width * height; at++) {
        uint8_t rgba[] = {(uint8_t)TIFFGetR(*at), (uint8_t)TIFFGetG(*at), (uint8_t)TIFFGetB(*at),
                          (uint8_t)TIFFGetA(*at)};
        image_straighten_pixel(rgba);
        memcpy(at, rgba, sizeof rgba);
    }
    return true;
}

bool tiff_decode(Image *image, Bytes content, Error *error)
{
    const int file = memfd_create("tiff", MFD_CLOEXEC);
    if (file < 0 || pwrite(file, content.data, content.size, 0) != (ssize_t)content.size) {
        error_write(error, "%s", strerror(errno));
        close(file);
        return false;
    }
    error_write(error, "it is damaged");
    TIFFOpenOptions *options = TIFFOpenOptionsAlloc();
    TIFFOpenOptionsSetErrorHandlerExtR(options, on_message, error);
    TIFFOpenOptionsSetWarningHandlerExtR(options, on_message, NULL);
    TIFFOpenOptionsSetMaxSingleMemAlloc(options, BLOCK_LIMIT);
    TIFF *tiff = TIFFFdOpenExt(file, "", "r", options);
    TIFFOpenOptionsFree(options);
    const bool ok = tiff && read_pixels(tiff, image, error);
    if (tiff) {
        TIFFCleanup(tiff);
    }
    close(file);
    return ok;
}
