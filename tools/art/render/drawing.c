#include "tools/art/render/drawing.h"

#include <errno.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/base/file.h"
#include "common/base/number.h"
#include "common/base/text.h"

enum { UNITS_LIMIT = 2048, PNG_SIZE_LIMIT = 64 << 20 };

bool drawing_open(Drawing *drawing, const char *path, Error *error)
{
    *drawing = (Drawing){.path = path};
    if (!file_read(path, TEXT_SIZE_LIMIT, &drawing->text, error)) {
        return false;
    }
    const char *attribute = strstr(buffer_text(&drawing->text), "viewBox=\"");
    char words[4][24];
    if (!attribute || sscanf(attribute, "viewBox=\"%23s %23s %23s %23[^\"]", words[0], words[1],
                             words[2], words[3]) != 4) {
        return error_set(error, "%s: expected viewBox=\"X Y WIDTH HEIGHT\"", path);
    }
    if (!number_read_float(words[0], -UNITS_LIMIT, 0, &drawing->corner.x, error) ||
        !number_read_float(words[1], -UNITS_LIMIT, 0, &drawing->corner.y, error) ||
        !number_read_float(words[2], 1, UNITS_LIMIT, &drawing->size.x, error) ||
        !number_read_float(words[3], 1, UNITS_LIMIT, &drawing->size.y, error)) {
        return error_wrap(error, "%s: viewBox", path);
    }
    /* A view box that starts at 0, 0 names no origin, so its middle is taken. */
    if (drawing->corner.x == 0 && drawing->corner.y == 0) {
        drawing->corner = vec2_scale(drawing->size, -0.5F);
    }
    return true;
}

void drawing_close(Drawing *drawing)
{
    buffer_free(&drawing->text);
}

static bool has_element(const Drawing *drawing, const char *id, Error *error)
{
    char attribute[96];
    snprintf(attribute, sizeof attribute, " id=\"%s\"", id);
    return strstr(buffer_text(&drawing->text), attribute) ||
           error_set(error, "%s: no element has the id '%s'", drawing->path, id);
}

bool drawing_isolate(const Drawing *drawing, const char *id, Buffer *style, Error *error)
{
    buffer_print(style, "svg > * {display: none} svg > #%s {display: inline}\n", id);
    return has_element(drawing, id, error);
}

bool drawing_hide(const Drawing *drawing, const char *id, Buffer *style, Error *error)
{
    buffer_print(style, "#%s {display: none}\n", id);
    return has_element(drawing, id, error);
}

/* `style` and `png` are the descriptors of files in memory, which the child inherits. */
static bool convert(const char *path, int style, int png, Error *error)
{
    FilePath style_option = file_path("--stylesheet=/dev/fd/%d", style);
    FilePath png_option = file_path("--output=/dev/fd/%d", png);
    FilePath source = file_path("%s", path);
    char *const words[] = {"rsvg-convert", style_option.text, png_option.text, source.text, NULL};
    pid_t child = 0;
    int failure = posix_spawnp(&child, words[0], NULL, NULL, words, environ);
    if (failure != 0) {
        return error_set(error, "cannot run rsvg-convert: %s", strerror(failure));
    }
    int status = 0;
    return (waitpid(child, &status, 0) == child && status == 0) ||
           error_set(error, "%s: rsvg-convert could not render it", path);
}

static bool render_image(const char *path, const char *style, Image *image, Error *error)
{
    int style_file = memfd_create("style", 0);
    int png_file = memfd_create("png", 0);
    Buffer png = {0};
    bool done = (style_file >= 0 && png_file >= 0 && dprintf(style_file, "%s", style) >= 0) ||
                error_set(error, "cannot make a file in memory: %s", strerror(errno));
    done = done && convert(path, style_file, png_file, error) &&
           file_read(file_path("/dev/fd/%d", png_file).text, PNG_SIZE_LIMIT, &png, error) &&
           image_decode_png(image, path, buffer_bytes(&png), error);
    buffer_free(&png);
    close(style_file);
    close(png_file);
    return done;
}

/* Wide enough to have the origin in the exact middle, between two pixels. */
static int32_t even_span(float corner, float size, float scale)
{
    return 2 * (int32_t)ceilf(fmaxf(-corner, corner + size) * scale);
}

bool drawing_render(const Drawing *drawing, const char *style, float scale, Layer *out,
                    Error *error)
{
    int32_t width = even_span(drawing->corner.x, drawing->size.x, scale);
    int32_t height = even_span(drawing->corner.y, drawing->size.y, scale);
    if (width > IMAGE_SIZE_LIMIT || height > IMAGE_SIZE_LIMIT) {
        return error_set(error, "%s: %d by %d pixels is too large", drawing->path, width, height);
    }
    Image image = {0};
    if (!render_image(drawing->path, style, &image, error)) {
        return false;
    }
    /* The SVG is rendered at the size that it declares, and resampled from there. */
    float density = (float)image.width / drawing->size.x;
    Layer declared = layer_from_image(&image);
    *out = layer_resample(&declared, vec2_scale(drawing->corner, -density), scale / density, width,
                          height);
    layer_free(&declared);
    image_free(&image);
    return true;
}
