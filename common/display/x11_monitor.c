#include "common/display/x11_monitor.h"

#include <SDL_syswm.h>
#include <X11/extensions/Xrandr.h>

static bool find_x11(SDL_Window *window, SDL_SysWMinfo *system)
{
    SDL_VERSION(&system->version);
    return SDL_GetWindowWMInfo(window, system) && system->subsystem == SDL_SYSWM_X11;
}

static Micros refresh_of(const XRRScreenResources *resources, RRMode id)
{
    for (const XRRModeInfo *mode = resources->modes; mode < resources->modes + resources->nmode;
         mode++) {
        if (mode->id == id && mode->dotClock > 0) {
            const Micros dots = (Micros)mode->hTotal * mode->vTotal *
                                (mode->modeFlags & RR_DoubleScan ? 2 : 1) /
                                (mode->modeFlags & RR_Interlace ? 2 : 1);
            return SECONDS(dots) / (Micros)mode->dotClock + 1;
        }
    }
    return 0;
}

X11Monitor x11_monitor_of(SDL_Window *window)
{
    SDL_SysWMinfo system;
    int unused = 0;
    if (!find_x11(window, &system) ||
        !XRRQueryExtension(system.info.x11.display, &unused, &unused)) {
        return (X11Monitor){0};
    }
    Display *server = system.info.x11.display;
    XRRScreenResources *resources = XRRGetScreenResourcesCurrent(server, DefaultRootWindow(server));
    if (!resources) {
        return (X11Monitor){0};
    }
    const RROutput primary = XRRGetOutputPrimary(server, DefaultRootWindow(server));
    X11Monitor monitor = {.is_missing = resources->noutput > 0};
    for (int i = 0; i < resources->noutput; i++) {
        XRROutputInfo *output = XRRGetOutputInfo(server, resources, resources->outputs[i]);
        XRRCrtcInfo *crtc = output && output->crtc && output->connection != RR_Disconnected
                                ? XRRGetCrtcInfo(server, resources, output->crtc)
                                : NULL;
        if (crtc && (monitor.is_missing || resources->outputs[i] == primary)) {
            monitor = (X11Monitor){false,
                                   {crtc->x, crtc->y, (int)crtc->width, (int)crtc->height},
                                   refresh_of(resources, crtc->mode)};
        }
        XRRFreeCrtcInfo(crtc);
        XRRFreeOutputInfo(output);
    }
    XRRFreeScreenResources(resources);
    return monitor;
}

void x11_place_window(SDL_Window *window, SDL_Rect area)
{
    SDL_SysWMinfo system;
    if (find_x11(window, &system)) {
        XMoveResizeWindow(system.info.x11.display, system.info.x11.window, area.x, area.y,
                          (unsigned)area.w, (unsigned)area.h);
    }
}
