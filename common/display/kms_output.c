#include "common/display/kms_output.h"

#include <SDL_surface.h>
#include <errno.h>
#include <string.h>
#include <sys/mman.h>
#include <xf86drm.h>

#include "common/base/memory.h"

/* On failure the cause is in errno. The kernel hands the memory out zeroed. */
static bool make_buffer(int card, const drmModeModeInfo *mode, DumbBuffer *buffer)
{
    uint32_t pitch = 0;
    uint64_t offset = 0;
    if (drmModeCreateDumbBuffer(card, mode->hdisplay, mode->vdisplay, 32, 0, &buffer->handle,
                                &pitch, &buffer->size) != 0 ||
        drmModeAddFB(card, mode->hdisplay, mode->vdisplay, 24, 32, pitch, buffer->handle,
                     &buffer->framebuffer) != 0 ||
        drmModeMapDumbBuffer(card, buffer->handle, &offset) != 0) {
        return false;
    }
    void *pixels =
        mmap(NULL, buffer->size, PROT_READ | PROT_WRITE, MAP_SHARED, card, (off_t)offset);
    if (pixels == MAP_FAILED) {
        return false;
    }
    buffer->canvas = (Canvas){pixels, mode->hdisplay, mode->vdisplay, (int32_t)pitch / 4};
    return true;
}

bool kms_output_open(KmsOutput *output, Error *error)
{
    output->hidden = 1;
    const bool ok = make_buffer(output->card, &output->mode, &output->buffers[0]) &&
                    make_buffer(output->card, &output->mode, &output->buffers[1]) &&
                    drmModeSetCrtc(output->card, output->crtc, output->buffers[0].framebuffer, 0, 0,
                                   &output->connector, 1, &output->mode) == 0;
    return ok || error_set(error, "%s: cannot show %ux%u: %s", output->name, output->mode.hdisplay,
                           output->mode.vdisplay,
                           errno == EACCES ? "another program has the screen" : strerror(errno));
}

void kms_output_close(KmsOutput *output)
{
    for (DumbBuffer *buffer = output->buffers; buffer < output->buffers + COUNT_OF(output->buffers);
         buffer++) {
        if (buffer->canvas.pixels) {
            munmap(buffer->canvas.pixels, buffer->size);
        }
        if (buffer->framebuffer) {
            drmModeRmFB(output->card, buffer->framebuffer);
        }
        if (buffer->handle) {
            drmModeDestroyDumbBuffer(output->card, buffer->handle);
        }
    }
    *output = (KmsOutput){0};
}

static SDL_Surface *surface_of(const Canvas *canvas)
{
    return SDL_CreateRGBSurfaceWithFormatFrom(canvas->pixels, canvas->width, canvas->height, 32,
                                              canvas->stride * 4, SDL_PIXELFORMAT_XRGB8888);
}

/* Only for a second monitor of another size. The picture keeps its shape. */
static void copy_scaled(const Canvas *from, const Canvas *to)
{
    SDL_Rect area = {0, 0, to->width, to->height};
    if (from->width * to->height > to->width * from->height) {
        area.h = from->height * to->width / from->width;
    } else {
        area.w = from->width * to->height / from->height;
    }
    area.x = (to->width - area.w) / 2;
    area.y = (to->height - area.h) / 2;
    SDL_Surface *source = surface_of(from);
    SDL_Surface *target = surface_of(to);
    if (source && target) {
        SDL_SoftStretchLinear(source, NULL, target, &area);
    }
    SDL_FreeSurface(source);
    SDL_FreeSurface(target);
}

bool kms_output_show(KmsOutput *output, const Canvas *frame, Micros now)
{
    const DumbBuffer *buffer = &output->buffers[output->hidden];
    const Canvas *to = &buffer->canvas;
    if (frame->width != to->width || frame->height != to->height) {
        copy_scaled(frame, to);
    } else {
        for (ptrdiff_t row = 0; row < to->height; row++) {
            memcpy(to->pixels + row * to->stride, frame->pixels + row * frame->stride,
                   (size_t)to->width * sizeof *to->pixels);
        }
    }
    output->is_flipping = drmModePageFlip(output->card, output->crtc, buffer->framebuffer,
                                          DRM_MODE_PAGE_FLIP_EVENT, output) == 0;
    output->hidden ^= output->is_flipping;
    output->flip_began = now;
    return output->is_flipping;
}

static void end_flip(int card, unsigned sequence, unsigned seconds, unsigned micros, void *output)
{
    (void)card, (void)sequence, (void)seconds, (void)micros;
    ((KmsOutput *)output)->is_flipping = false;
}

void kms_read_flips(int card)
{
    drmHandleEvent(card, &(drmEventContext){.version = 2, .page_flip_handler = end_flip});
}
