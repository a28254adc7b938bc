#include "common/display/file.h"

#include <stdlib.h>

#include "common/base/file.h"
#include "common/base/memory.h"

typedef struct FileDisplay {
    Display display;
    Canvas canvas;
    FilePath path;
    bool has_path;
} FileDisplay;

static bool acquire(Display *self, RenderTarget *target)
{
    *target = (RenderTarget){.canvas = ((FileDisplay *)self)->canvas};
    return true;
}

static Image read_pixels(Display *self)
{
    return canvas_to_image(&((FileDisplay *)self)->canvas);
}

static void present(Display *self)
{
    const FileDisplay *file = (FileDisplay *)self;
    if (file->has_path) {
        Image image = read_pixels(self);
        self->lost = !image_output_png(&image, file->path.text, &self->problem);
        image_free(&image);
    }
}

static Vec2 size(const Display *self)
{
    const Canvas *canvas = &((const FileDisplay *)self)->canvas;
    return (Vec2){(float)canvas->width, (float)canvas->height};
}

static void destroy(Display *self)
{
    canvas_free(&((FileDisplay *)self)->canvas);
    free(self);
}

Display *file_display_new(const char *path, int32_t width, int32_t height)
{
    FileDisplay *file = memory_new(1, sizeof *file);
    file->display = (Display){.acquire = acquire,
                              .present = present,
                              .read = read_pixels,
                              .size = size,
                              .destroy = destroy};
    file->canvas = canvas_new(width, height);
    if (path) {
        file->path = file_path("%s", path);
        file->has_path = true;
    }
    return &file->display;
}
