/* What a person sees of the running program: the window, and the keys that belong to it. It knows
 * the cabinet only by its view. */
#pragma once

#include <SDL_events.h>

#include "app/cabinet/view.h"
#include "app/frontend/pacer.h"

typedef struct FrontendOptions {
    bool headless; /* it then draws only for a burn-in, or from `draws_from` on */
    int64_t draws_from;
    bool kms;
    bool windowed;
    RendererKind renderer;
    uint32_t threads;
    bool debug;      /* start with the debug overlay on */
    bool may_escape; /* Esc quits */
} FrontendOptions;

typedef struct Frontend Frontend;

Frontend *frontend_open(const FrontendOptions *options, const Fonts *fonts, Error *error);

/* NULL is allowed. */
void frontend_close(Frontend *frontend);

/* Gives the window's next event, which may also be for a device. False when there is none left. */
bool frontend_poll(Frontend *frontend, SDL_Event *event);

/* Whether the person has closed the window or pressed Esc. */
bool frontend_wants_to_quit(const Frontend *frontend);

/* Draws the pacer's frame and has it presented. False if there is nothing to draw on. */
bool frontend_show(Frontend *frontend, const CabinetView *view, Pacer *pacer, ShownFrame *shown);

/* Why nobody could see the last frame, or NULL. */
const char *frontend_screen_problem(const Frontend *frontend);

/* How long that frame took in all, for the debug overlay. */
void frontend_note_frame(Frontend *frontend, Micros time);

/* What the screen shows, at the stage's size. */
Image frontend_screenshot(Frontend *frontend, const CabinetView *view);
bool frontend_save_screenshot(Frontend *frontend, const CabinetView *view, const char *path,
                              Error *error);

/* Such as "cpu-avx2" or "gpu-opengl". */
const char *frontend_renderer(const Frontend *frontend);

/* Of all frames so far: how many draws were left out for want of room. Any is a bug. */
uint64_t frontend_dropped_draws(const Frontend *frontend);
