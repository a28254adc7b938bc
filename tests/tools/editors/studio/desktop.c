#include "tests/tools/editors/studio/desktop.h"

#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <ctype.h>

#include "tests/support/test.h"

enum { XDND_VERSION = 5, TOLERANCE = 24 };

static void send_message(Display *display, Window to, const char *type, const long data[5])
{
    XEvent event = {.xclient = {ClientMessage, .window = to,
                                .message_type = XInternAtom(display, type, False), .format = 32}};
    memcpy(event.xclient.data.l, data, sizeof event.xclient.data.l);
    XSendEvent(display, to, False, NoEventMask, &event);
    XFlush(display);
}

static Buffer uri_list(const char *const *paths)
{
    Buffer list = {0};
    for (; *paths; paths++) {
        buffer_print(&list, "file://");
        for (const uint8_t *at = (const uint8_t *)*paths; *at; at++) {
            if (isalnum(*at) || strchr("/._-", *at)) {
                buffer_add_u8(&list, *at);
            } else {
                buffer_print(&list, "%%%02X", *at);
            }
        }
        buffer_print(&list, "\r\n");
    }
    return list;
}

void desktop_drop(unsigned long window, const char *const *paths)
{
    Display *display = XOpenDisplay(NULL);
    assert_non_null(display);
    const Window source =
        XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0);
    const Atom type = XInternAtom(display, "text/uri-list", False);
    const long copy = (long)XInternAtom(display, "XdndActionCopy", False);
    XSetSelectionOwner(display, XInternAtom(display, "XdndSelection", False), source, CurrentTime);
    send_message(display, window, "XdndEnter",
                 (long[5]){(long)source, XDND_VERSION << 24, (long)type});
    send_message(display, window, "XdndPosition",
                 (long[5]){(long)source, 0, 600 << 16 | 400, CurrentTime, copy});
    send_message(display, window, "XdndDrop", (long[5]){(long)source, 0, CurrentTime});
    Buffer list = uri_list(paths);
    const Atom finished = XInternAtom(display, "XdndFinished", False);
    XEvent event = {0};
    while (event.type != ClientMessage || event.xclient.message_type != finished) {
        XNextEvent(display, &event);
        if (event.type == SelectionRequest) {
            const XSelectionRequestEvent *asked = &event.xselectionrequest;
            XChangeProperty(display, asked->requestor, asked->property, type, 8, PropModeReplace,
                            list.data, (int)list.size);
            XEvent answer = {.xselection = {SelectionNotify, .requestor = asked->requestor,
                                            .selection = asked->selection, .target = type,
                                            .property = asked->property, .time = asked->time}};
            XSendEvent(display, asked->requestor, False, NoEventMask, &answer);
        }
    }
    buffer_free(&list);
    XCloseDisplay(display);
}

unsigned desktop_find_colour(Vec2 from, Vec2 to, unsigned rgb, Vec2 *middle)
{
    Display *display = XOpenDisplay(NULL);
    assert_non_null(display);
    XImage *image =
        XGetImage(display, DefaultRootWindow(display), (int)from.x, (int)from.y,
                  (unsigned)(to.x - from.x), (unsigned)(to.y - from.y), AllPlanes, ZPixmap);
    unsigned count = 0;
    Vec2 sum = {0, 0};
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            const unsigned long pixel = XGetPixel(image, x, y);
            bool is_near = true;
            for (int shift = 0; shift < 24; shift += 8) {
                is_near &=
                    abs((int)(pixel >> shift & 0xFF) - (int)(rgb >> shift & 0xFF)) <= TOLERANCE;
            }
            count += is_near;
            sum = is_near ? vec2_add(sum, (Vec2){(float)x, (float)y}) : sum;
        }
    }
    *middle = vec2_add(from, vec2_scale(sum, 1 / fmaxf((float)count, 1)));
    XDestroyImage(image);
    XCloseDisplay(display);
    return count;
}
