#include "common/gfx/raster/raster.h"

#include <assert.h>
#include <pthread.h>
#include <sched.h>
#include <stdlib.h>

#include "common/base/memory.h"
#include "common/base/worker.h"
#include "common/gfx/raster/paint.h"

enum {
    /* Beyond this many the memory bus is the limit. */
    USUAL_THREAD_LIMIT = 4
};

/* One for each thread. The first is the caller's. */
typedef struct RasterThread {
    Raster *raster;
    Worker *worker;
    SampleCache *cache;
} RasterThread;

struct Raster {
    const Kernel *kernel;
    RasterThread thread_states[RASTER_THREAD_LIMIT];

    pthread_mutex_t lock; /* for all below */
    pthread_cond_t work_came;
    pthread_cond_t work_done;
    bool closing;
    const DrawItem *items;
    size_t item_count;
    size_t coarse_count;
    Canvas canvas;
    int32_t next_row;  /* the first that no thread has taken */
    int32_t rows_left; /* that are not yet finished */
};

/* NULL if this processor cannot run it. */
static const Kernel *find_kernel(RasterKernel wanted)
{
    bool any = wanted == RASTER_FASTEST;
#if defined(__x86_64__) || defined(__i386__)
    if ((any || wanted == RASTER_AVX2) && __builtin_cpu_supports("avx2")) {
        return &kernel_avx2;
    }
    if ((any || wanted == RASTER_SSSE3) && __builtin_cpu_supports("ssse3")) {
        return &kernel_ssse3;
    }
#endif
    return any || wanted == RASTER_PLAIN ? &kernel_plain : NULL;
}

bool raster_kernel_available(RasterKernel kernel)
{
    return find_kernel(kernel) != NULL;
}

/* Called with the lock held, which it lets go while it paints. */
static void take_bands(const RasterThread *thread)
{
    Raster *raster = thread->raster;
    while (raster->next_row < raster->canvas.height) {
        Band band = {raster->kernel, raster->canvas, raster->next_row,
                     raster->next_row + BAND_HEIGHT, thread->cache};
        band.bottom = band.bottom < band.canvas.height ? band.bottom : band.canvas.height;
        raster->next_row = band.bottom;
        pthread_mutex_unlock(&raster->lock);
        paint_band(&band, raster->items, raster->item_count, raster->coarse_count);
        pthread_mutex_lock(&raster->lock);
        raster->rows_left -= band.bottom - band.top;
    }
}

/* One turn of a helper thread: it sleeps until a frame has bands left, and paints them. */
static void help(void *context)
{
    const RasterThread *thread = context;
    Raster *raster = thread->raster;
    pthread_mutex_lock(&raster->lock);
    while (!raster->closing && raster->next_row == raster->canvas.height) {
        pthread_cond_wait(&raster->work_came, &raster->lock);
    }
    take_bands(thread);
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
    assert(raster->kernel && options->threads <= RASTER_THREAD_LIMIT);
    pthread_mutex_init(&raster->lock, NULL);
    pthread_cond_init(&raster->work_came, NULL);
    pthread_cond_init(&raster->work_done, NULL);
    uint32_t threads = options->threads > 0 ? options->threads : usual_thread_count();
    for (RasterThread *thread = raster->thread_states; thread < raster->thread_states + threads;
         thread++) {
        *thread = (RasterThread){
            raster, .cache = memory_new_aligned(_Alignof(SampleCache), sizeof(SampleCache))};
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
        free(raster->thread_states[i].cache);
    }
    pthread_cond_destroy(&raster->work_done);
    pthread_cond_destroy(&raster->work_came);
    pthread_mutex_destroy(&raster->lock);
    free(raster);
}

const char *raster_name(const Raster *raster)
{
    return raster->kernel->name;
}

static void draw(Raster *raster, const DrawItem *items, size_t count, size_t coarse_count,
                 const Canvas *canvas)
{
    assert(canvas->stride <= CANVAS_STRIDE_LIMIT);
    pthread_mutex_lock(&raster->lock);
    raster->items = items;
    raster->item_count = count;
    raster->coarse_count = coarse_count;
    raster->canvas = *canvas;
    raster->next_row = 0;
    raster->rows_left = canvas->height;
    pthread_cond_broadcast(&raster->work_came);
    /* This waits for bands and not for helpers, so one that never gets a core delays nothing. */
    take_bands(&raster->thread_states[0]);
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
