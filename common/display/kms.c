#include "common/display/kms.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/worker.h"
#include "common/display/kms_layout.h"
#include "common/display/kms_mode.h"
#include "common/gfx/draw_list.h"

static const Micros LOOK_EVERY = MILLISECONDS(500);
/* With no monitor it asks each output, since some cannot tell of one by themselves. */
static const Micros SEARCH_EVERY = SECONDS(2);

/* What the thread has found. */
typedef struct Monitors {
    int32_t width; /* of the leading one; 0 if there is none */
    int32_t height;
    Micros refresh;
    Error problem;
    DisplayNames names;
} Monitors;

typedef struct KmsDisplay {
    Display display;
    Canvas drawn; /* the caller's */
    Vec2 size;

    pthread_mutex_t lock; /* for these four. It is held only to swap them */
    pthread_cond_t frame_came;
    Canvas waiting;
    bool has_frame;
    Monitors monitors;

    Worker *worker;
    KmsLayout layout; /* the thread's, as are the rest */
    Canvas shown;
    Micros next_look;
    bool has_seen_plugged;
} KmsDisplay;

static void swap(Canvas *a, Canvas *b)
{
    const Canvas kept = *a;
    *a = *b;
    *b = kept;
}

static void find_monitors(KmsDisplay *kms)
{
    KmsLayout *layout = &kms->layout;
    kms_layout_open(layout, kms->has_seen_plugged);
    kms->has_seen_plugged |= layout->has_plugged;
    const drmModeModeInfo *lead = &layout->outputs[layout->lead].mode;
    Monitors found = {lead->hdisplay, lead->vdisplay, kms_mode_refresh(lead),
                      .problem = layout->problem};
    for (size_t i = 0; i < layout->output_count; i++) {
        const KmsOutput *output = &layout->outputs[i];
        const size_t used = strlen(found.names.text);
        snprintf(found.names.text + used, sizeof found.names - used, "%s%s at %ux%u and %u Hz",
                 i > 0 ? ", " : "", output->name, output->mode.hdisplay, output->mode.vdisplay,
                 output->mode.vrefresh);
    }
    pthread_mutex_lock(&kms->lock);
    kms->monitors = found;
    pthread_mutex_unlock(&kms->lock);
}

/* False if none has come by the time of the next look. */
static bool await_frame(KmsDisplay *kms)
{
    const struct timespec until = clock_timespec(clock_now() + LOOK_EVERY);
    pthread_mutex_lock(&kms->lock);
    if (!kms->has_frame) {
        pthread_cond_clockwait(&kms->frame_came, &kms->lock, CLOCK_MONOTONIC, &until);
    }
    const bool has_frame = kms->has_frame;
    if (has_frame) {
        swap(&kms->waiting, &kms->shown);
        kms->has_frame = false;
    }
    pthread_mutex_unlock(&kms->lock);
    return has_frame;
}

static void take_turn(void *context)
{
    KmsDisplay *kms = context;
    KmsLayout *layout = &kms->layout;
    if (clock_now() >= kms->next_look) {
        if (layout->output_count == 0 || kms_layout_is_stale(layout)) {
            kms_layout_close(layout);
            find_monitors(kms);
        }
        kms->next_look = clock_now() + (layout->output_count > 0 ? LOOK_EVERY : SEARCH_EVERY);
    }
    /* A frame of the old size would leave its edges in the new buffers. */
    const drmModeModeInfo *lead = &layout->outputs[layout->lead].mode;
    if (await_frame(kms) && kms->shown.width == lead->hdisplay &&
        kms->shown.height == lead->vdisplay) {
        kms_layout_show(layout, &kms->shown);
    }
}

static bool acquire(Display *self, RenderTarget *target)
{
    KmsDisplay *kms = (KmsDisplay *)self;
    pthread_mutex_lock(&kms->lock);
    const Monitors monitors = kms->monitors;
    pthread_mutex_unlock(&kms->lock);
    self->lost = monitors.width == 0;
    self->problem = monitors.problem;
    self->names = monitors.names;
    self->refresh = monitors.refresh;
    if (self->lost) {
        return false;
    }
    if (kms->drawn.width != monitors.width || kms->drawn.height != monitors.height) {
        canvas_free(&kms->drawn);
        kms->drawn = canvas_new(monitors.width, monitors.height);
    }
    kms->size = (Vec2){(float)monitors.width, (float)monitors.height};
    *target = (RenderTarget){.canvas = kms->drawn};
    return true;
}

static void present(Display *self)
{
    KmsDisplay *kms = (KmsDisplay *)self;
    pthread_mutex_lock(&kms->lock);
    swap(&kms->drawn, &kms->waiting);
    kms->has_frame = true;
    pthread_cond_signal(&kms->frame_came);
    pthread_mutex_unlock(&kms->lock);
}

static Image read_pixels(Display *self)
{
    return canvas_to_image(&((KmsDisplay *)self)->drawn);
}

static Vec2 size(const Display *self)
{
    return ((const KmsDisplay *)self)->size;
}

static void destroy(Display *self)
{
    KmsDisplay *kms = (KmsDisplay *)self;
    worker_stop(kms->worker);
    kms_layout_close(&kms->layout);
    canvas_free(&kms->drawn);
    canvas_free(&kms->waiting);
    canvas_free(&kms->shown);
    pthread_cond_destroy(&kms->frame_came);
    pthread_mutex_destroy(&kms->lock);
    free(kms);
}

Display *kms_display_open(void)
{
    KmsDisplay *kms = memory_new(1, sizeof *kms);
    kms->display = (Display){.acquire = acquire,
                             .present = present,
                             .read = read_pixels,
                             .size = size,
                             .destroy = destroy};
    kms->size = (Vec2){STAGE_WIDTH, STAGE_HEIGHT};
    pthread_mutex_init(&kms->lock, NULL);
    pthread_cond_init(&kms->frame_came, NULL);
    find_monitors(kms);
    kms->worker = worker_start("screen", take_turn, kms);
    return &kms->display;
}
