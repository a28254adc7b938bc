#include <libexif/exif-data.h>
#include <setjmp.h>
#include <stdio.h>
#include <string.h>

#include "common/formats/codecs.h"

/* These need <stdio.h> before them. */
#include <jpeglib.h>

#include <jerror.h>

/* Each scan goes over the whole picture, and no program writes more than a few dozen. */
enum { SCAN_LIMIT = 100 };

typedef struct Decoder {
    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    jmp_buf failure;
    Error *error;
} Decoder;

static void on_error(j_common_ptr jpeg)
{
    Decoder *decoder = (Decoder *)jpeg;
    char cause[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, cause);
    error_write(decoder->error, "%s", cause);
    longjmp(decoder->failure, 1);
}

/* After most warnings libjpeg goes on, and paints what it has lost grey. */
static void on_message(j_common_ptr jpeg, int level)
{
    const int code = jpeg->err->msg_code;
    if (level < 0 && code != JWRN_EXTRANEOUS_DATA && code != JWRN_JFIF_MAJOR &&
        code != JWRN_ADOBE_XFORM && code != JWRN_NOT_SEQUENTIAL) {
        on_error(jpeg);
    }
}

static void on_progress(j_common_ptr jpeg)
{
    Decoder *decoder = (Decoder *)jpeg;
    if (decoder->jpeg.input_scan_number > SCAN_LIMIT) {
        error_write(decoder->error, "it is over the limit of %d scans", SCAN_LIMIT);
        longjmp(decoder->failure, 1);
    }
}

/* Photoshop, which writes nearly all of these, stores 255 for no ink. */
static void print_inks(const Image *image, bool is_inverted)
{
    const unsigned flip = is_inverted ? 0 : UINT8_MAX;
    for (uint8_t *at = image->rgba; at < image_pixel(image, 0, image->height); at += 4) {
        for (size_t i = 0; i < 3; i++) {
            at[i] = (uint8_t)(((at[i] ^ flip) * (at[3] ^ flip) + 127) / 255);
        }
        at[3] = UINT8_MAX;
    }
}

static bool read_pixels(Decoder *decoder, Bytes content, Image *image)
{
    struct jpeg_decompress_struct *jpeg = &decoder->jpeg;
    if (setjmp(decoder->failure)) {
        return false;
    }
    jpeg_create_decompress(jpeg);
    jpeg->progress = &decoder->progress;
    jpeg_mem_src(jpeg, content.data, content.size);
    jpeg_save_markers(jpeg, JPEG_APP0 + 1, UINT16_MAX);
    jpeg_read_header(jpeg, TRUE);
    if (jpeg->image_width > IMAGE_SIZE_LIMIT || jpeg->image_height > IMAGE_SIZE_LIMIT) {
        return error_set(decoder->error, "%ux%u pixels is over the limit of %d a side",
                         jpeg->image_width, jpeg->image_height, IMAGE_SIZE_LIMIT);
    }
    jpeg->out_color_space = jpeg->out_color_space == JCS_CMYK ? JCS_CMYK : JCS_EXT_RGBA;
    jpeg_start_decompress(jpeg);
    *image = image_new((int32_t)jpeg->output_width, (int32_t)jpeg->output_height);
    while (jpeg->output_scanline < jpeg->output_height) {
        JSAMPROW row = image_pixel(image, 0, (int32_t)jpeg->output_scanline);
        jpeg_read_scanlines(jpeg, &row, 1);
    }
    if (jpeg->out_color_space == JCS_CMYK) {
        print_inks(image, jpeg->saw_Adobe_marker);
    }
    return true;
}

/* Exif's, from 1, which is upright, to 8. */
static unsigned orientation_of(jpeg_saved_marker_ptr marker)
{
    while (marker && !(marker->data_length > 4 && memcmp(marker->data, "Exif", 4) == 0)) {
        marker = marker->next;
    }
    ExifData *exif = marker ? exif_data_new_from_data(marker->data, marker->data_length) : NULL;
    const ExifEntry *entry =
        exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : NULL;
    const bool is_given = entry && entry->format == EXIF_FORMAT_SHORT && entry->size >= 2;
    const unsigned value =
        is_given ? exif_get_short(entry->data, exif_data_get_byte_order(exif)) : 1;
    exif_data_unref(exif);
    return value;
}

static void turn_upright(Image *image, unsigned orientation)
{
    const bool swaps = orientation >= 5;
    const bool flips_x = strchr("2378", '0' + (int)orientation) != NULL;
    const bool flips_y = strchr("3467", '0' + (int)orientation) != NULL;
    Image upright =
        image_new(swaps ? image->height : image->width, swaps ? image->width : image->height);
    for (int32_t y = 0; y < image->height; y++) {
        for (int32_t x = 0; x < image->width; x++) {
            const uint8_t *from = image_pixel(image, flips_x ? image->width - 1 - x : x,
                                              flips_y ? image->height - 1 - y : y);
            memcpy(image_pixel(&upright, swaps ? y : x, swaps ? x : y), from, 4);
        }
    }
    image_free(image);
    *image = upright;
}

bool jpeg_decode(Image *image, Bytes content, Error *error)
{
    Decoder decoder = {.progress.progress_monitor = on_progress, .error = error};
    decoder.jpeg.err = jpeg_std_error(&decoder.errors);
    decoder.errors.error_exit = on_error;
    decoder.errors.emit_message = on_message;
    const bool ok = read_pixels(&decoder, content, image);
    const unsigned orientation = ok ? orientation_of(decoder.jpeg.marker_list) : 1;
    jpeg_destroy_decompress(&decoder.jpeg);
    if (orientation >= 2 && orientation <= 8) {
        turn_upright(image, orientation);
    }
    return ok;
}
