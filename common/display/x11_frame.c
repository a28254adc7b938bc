#include "common/display/x11_frame.h"

#include <SDL_syswm.h>
#include <X11/Xutil.h>
#include <X11/extensions/XShm.h>
#include <stdlib.h>
#include <sys/shm.h>

#include "common/base/memory.h"

struct X11Frame {
    Display *server;
    Window window;
    GC context;
    XShmSegmentInfo segment;
    XImage *image;
    bool is_attached;
    bool is_being_copied;
};

/* Xlib's handler of errors takes no argument of ours. */
static bool was_refused;

static int note_refusal(Display *server, XErrorEvent *error)
{
    (void)server, (void)error;
    was_refused = true;
    return 0;
}

/* The segment goes when both sides have let go of it, even after a crash. */
static bool share_memory(X11Frame *frame)
{
    XShmSegmentInfo *segment = &frame->segment;
    XImage *image = frame->image;
    segment->shmid = shmget(IPC_PRIVATE, (size_t)image->bytes_per_line * (size_t)image->height,
                            IPC_CREAT | 0600);
    void *memory = segment->shmid >= 0 ? shmat(segment->shmid, NULL, 0) : NULL;
    if (memory && (intptr_t)memory != -1) {
        segment->shmaddr = image->data = memory;
        segment->readOnly = True;
        XSync(frame->server, False);
        was_refused = false;
        const XErrorHandler usual = XSetErrorHandler(note_refusal);
        XShmAttach(frame->server, segment);
        XSync(frame->server, False);
        XSetErrorHandler(usual);
        frame->is_attached = !was_refused;
    }
    shmctl(segment->shmid, IPC_RMID, NULL);
    return frame->is_attached;
}

X11Frame *x11_frame_new(SDL_Window *window, int32_t width, int32_t height)
{
    SDL_SysWMinfo system;
    SDL_VERSION(&system.version);
    XWindowAttributes attributes;
    if (!SDL_GetWindowWMInfo(window, &system) || system.subsystem != SDL_SYSWM_X11 ||
        !XShmQueryExtension(system.info.x11.display) ||
        !XGetWindowAttributes(system.info.x11.display, system.info.x11.window, &attributes)) {
        return NULL;
    }
    X11Frame *frame = memory_new(1, sizeof *frame);
    frame->server = system.info.x11.display;
    frame->window = system.info.x11.window;
    frame->context = XCreateGC(frame->server, frame->window, 0, NULL);
    const XImage *image = frame->image =
        XShmCreateImage(frame->server, attributes.visual, (unsigned)attributes.depth, ZPixmap, NULL,
                        &frame->segment, (unsigned)width, (unsigned)height);
    if (!image || image->bits_per_pixel != 32 || image->red_mask != 0xFF0000 ||
        image->blue_mask != 0xFF || !share_memory(frame)) {
        x11_frame_free(frame);
        return NULL;
    }
    return frame;
}

void x11_frame_free(X11Frame *frame)
{
    if (!frame) {
        return;
    }
    if (frame->is_attached) {
        XShmDetach(frame->server, &frame->segment);
    }
    XFreeGC(frame->server, frame->context);
    XSync(frame->server, False);
    if (frame->segment.shmaddr) {
        shmdt(frame->segment.shmaddr);
    }
    if (frame->image) {
        XDestroyImage(frame->image);
    }
    free(frame);
}

Canvas x11_frame_canvas(const X11Frame *frame)
{
    const XImage *image = frame->image;
    return (Canvas){(uint32_t *)(void *)image->data, image->width, image->height,
                    image->bytes_per_line / 4};
}

void x11_frame_show(X11Frame *frame)
{
    XShmPutImage(frame->server, frame->window, frame->context, frame->image, 0, 0, 0, 0,
                 (unsigned)frame->image->width, (unsigned)frame->image->height, False);
    XFlush(frame->server);
    frame->is_being_copied = true;
}

void x11_frame_wait(X11Frame *frame)
{
    if (frame->is_being_copied) {
        XSync(frame->server, False);
    }
    frame->is_being_copied = false;
}
