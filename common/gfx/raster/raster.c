#include "common/gfx/raster/raster.h"

#include <assert.h>
#include <pthread.h>
#include <sched.h>
#include <stdlib.h>

#include "common/base/memory.h"
#include "common/base/worker.h"
#include "common/gfx/raster/paint.h"

enum {
    /* So that each has at least two of the stage's stripes. */
    USUAL_THREAD_LIMIT = 8
};

/* One for each thread. The first is the caller's. */
typedef struct RasterThread {
    Raster *raster;
    Worker *worker;
    Painter *painter;
} RasterThread;

struct Raster {
    Kernel kernel;
    RasterThread thread_states[RASTER_THREAD_LIMIT];

    pthread_mutex_t lock; /* for all below */
    pthread_cond_t work_came;
    pthread_cond_t work_done;
    bool closing;
    FramePlan plan;
    Canvas canvas;
    int32_t next_row;  /* the first that no thread has taken */
    int32_t rows_left; /* that are not yet finished */
};

/* It has no name if this processor cannot run it. */
static Kernel find_kernel(RasterKernel wanted)
{
    bool any = wanted == RASTER_FASTEST;
#if defined(__x86_64__) || defined(__i386__)
    /* VBMI2 is not used, but the processors that lack it slow down for wide vectors. */
    if ((any || wanted == RASTER_AVX512) && __builtin_cpu_supports("avx512bw") &&
        __builtin_cpu_supports("avx512vbmi2")) {
        return kernel_avx512();
    }
    if ((any || wanted == RASTER_AVX2) && __builtin_cpu_supports("avx2")) {
        return kernel_avx2;
    }
    if ((any || wanted == RASTER_SSSE3) && __builtin_cpu_supports("ssse3")) {
        return kernel_ssse3;
    }
#elif defined(__aarch64__)
    if (any || wanted == RASTER_NEON) {
        return kernel_neon;
    }
#endif
    return any || wanted == RASTER_PLAIN ? kernel_plain : (Kernel){NULL};
}

bool raster_kernel_available(RasterKernel kernel)
{
    return find_kernel(kernel).name != NULL;
}

/* Called with the lock held, which it lets go while it paints. */
static void take_stripes(const RasterThread *thread)
{
    Raster *raster = thread->raster;
    while (raster->next_row < raster->canvas.height) {
        const int32_t top = raster->next_row;
        const int32_t bottom = raster->next_row =
            lesser(top + STRIPE_HEIGHT, raster->canvas.height);
        pthread_mutex_unlock(&raster->lock);
        paint_stripe(thread->painter, &raster->plan, &raster->canvas, top);
        pthread_mutex_lock(&raster->lock);
        raster->rows_left -= bottom - top;
    }
}

/* One turn of a helper thread: it sleeps until a frame has stripes left, and paints them. */
static void help(void *context)
{
    const RasterThread *thread = context;
    Raster *raster = thread->raster;
    pthread_mutex_lock(&raster->lock);
    while (!raster->closing && raster->next_row == raster->canvas.height) {
        pthread_cond_wait(&raster->work_came, &raster->lock);
    }
    take_stripes(thread);
    pthread_cond_signal(&raster->work_done);
    pthread_mutex_unlock(&raster->lock);
}

static uint32_t usual_thread_count(void)
{
    cpu_set_t cores;
    int count = sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
    return count < USUAL_THREAD_LIMIT ? (uint32_t)count : USUAL_THREAD_LIMIT;
}

Raster *raster_new(const RasterOptions *options)
{
    Raster *raster = memory_new(1, sizeof *raster);
    raster->kernel = find_kernel(options->kernel);
    assert(raster->kernel.name && options->threads <= RASTER_THREAD_LIMIT);
    pthread_mutex_init(&raster->lock, NULL);
    pthread_cond_init(&raster->work_came, NULL);
    pthread_cond_init(&raster->work_done, NULL);
    uint32_t threads = options->threads > 0 ? options->threads : usual_thread_count();
    for (RasterThread *thread = raster->thread_states; thread < raster->thread_states + threads;
         thread++) {
        *thread = (RasterThread){raster, .painter = painter_new(&raster->kernel)};
        if (thread != raster->thread_states) {
            thread->worker = worker_start("raster", help, thread);
        }
    }
    return raster;
}

void raster_free(Raster *raster)
{
    if (!raster) {
        return;
    }
    pthread_mutex_lock(&raster->lock);
    raster->closing = true;
    pthread_cond_broadcast(&raster->work_came);
    pthread_mutex_unlock(&raster->lock);
    for (size_t i = 0; i < COUNT_OF(raster->thread_states); i++) {
        worker_stop(raster->thread_states[i].worker);
        painter_free(raster->thread_states[i].painter);
    }
    frame_plan_free(&raster->plan);
    pthread_cond_destroy(&raster->work_done);
    pthread_cond_destroy(&raster->work_came);
    pthread_mutex_destroy(&raster->lock);
    free(raster);
}

const char *raster_name(const Raster *raster)
{
    return raster->kernel.name;
}

static void draw(Raster *raster, const DrawItem *items, size_t count, size_t coarse_count,
                 const Canvas *canvas)
{
    assert(canvas->stride <= CANVAS_STRIDE_LIMIT);
    pthread_mutex_lock(&raster->lock);
    frame_plan_make(&raster->plan, items, count, coarse_count, canvas);
    raster->canvas = *canvas;
    raster->next_row = 0;
    raster->rows_left = canvas->height;
    pthread_cond_broadcast(&raster->work_came);
    /* This waits for stripes and not for helpers, so one that never gets a core delays nothing. */
    take_stripes(&raster->thread_states[0]);
    while (raster->rows_left > 0) {
        pthread_cond_wait(&raster->work_done, &raster->lock);
    }
    pthread_mutex_unlock(&raster->lock);
}

void raster_draw_items(Raster *raster, const DrawItem *items, size_t count, const Canvas *canvas)
{
    draw(raster, items, count, 0, canvas);
}

void raster_draw(Raster *raster, const DrawList *list, const Canvas *canvas)
{
    draw(raster, draw_list_items(list), draw_list_count(list), draw_list_coarse_count(list),
         canvas);
}

Image raster_picture(const DrawList *list, int32_t width, int32_t height)
{
    Canvas canvas = canvas_new(width, height);
    Raster *raster = raster_new(&(RasterOptions){0});
    raster_draw(raster, list, &canvas);
    raster_free(raster);
    Image image = canvas_to_image(&canvas);
    canvas_free(&canvas);
    return image;
}

Image raster_screenshot(const DrawList *list)
{
    return raster_picture(list, STAGE_WIDTH, STAGE_HEIGHT);
}
