/* The loop's pacing and the governor, on a simulated clock, GPU and monitor. */
#include "app/frontend/pacer.h"

#include <math.h>
#include <sys/param.h>

#include "app/cabinet/governor.h"
#include "common/base/random.h"
#include "common/base/tick.h"
#include "tests/support/test.h"

enum { QUEUE_LIMIT = 3, WAKE_JITTER = 200, WORK_JITTER = 600 };

static const double RATES[] = {50, 59.94, 60, 75, 144};

typedef enum Waits {
    IN_THE_SWAP,
    IN_THE_NEXT_DRAW, /* or whatever else first touches the window, as with Mesa */
} Waits;

typedef struct Machine {
    double hertz;
    double said_hertz; /* if its mode has another rate */
    Waits waits;
    uint32_t queue; /* with so many frames not yet on the monitor, the driver waits */
    Micros cpu;
    Micros gpu;
} Machine;

typedef struct Figures {
    uint32_t frames;
    uint32_t ticks;
    uint32_t most_ticks;  /* in one frame */
    uint32_t uneven;      /* frames with more than one tick */
    uint32_t repeats;     /* refreshes with no new frame */
    int64_t longest_stay; /* of a frame on the monitor, in refreshes */
    Micros longest_work;  /* as the governor was told it */
    Micros longest_delay; /* from reading the buttons until the monitor has the frame */
} Figures;

typedef struct Rig {
    Display display;
    Renderer renderer;
    Screen screen;
    Machine machine;
    Pacer pacer;
    Governor governor;
    Random random;
    Micros now;
    Micros gpu_done;
    int64_t flips[QUEUE_LIMIT]; /* the refreshes that show the last frames, the newest first */
} Rig;

static Rig rig;

Micros __wrap_clock_now(void);
void __wrap_clock_sleep_until(Micros time);

Micros __wrap_clock_now(void)
{
    return rig.now;
}

void __wrap_clock_sleep_until(Micros time)
{
    if (time > rig.now) {
        rig.now = time + random_below(&rig.random, WAKE_JITTER);
    }
}

static Micros period_at(double hertz)
{
    return (Micros)ceil(1e6 / hertz);
}

static Micros time_of(int64_t refresh)
{
    return (Micros)((double)refresh * 1e6 / rig.machine.hertz);
}

static void await_room(Waits where)
{
    if (rig.machine.waits == where) {
        clock_sleep_until(time_of(rig.flips[rig.machine.queue - 1]));
    }
}

static bool acquire(Display *self, RenderTarget *target)
{
    (void)self, (void)target;
    return true;
}

static RenderCounts draw(Renderer *self, const DrawList *list, Fit fit, const RenderTarget *target)
{
    (void)self, (void)list, (void)fit, (void)target;
    await_room(IN_THE_NEXT_DRAW);
    rig.now += rig.machine.cpu + random_below(&rig.random, WORK_JITTER);
    rig.gpu_done = MAX(rig.gpu_done, rig.now) + rig.machine.gpu;
    return (RenderCounts){0};
}

static void present(Display *self)
{
    (void)self;
    const int64_t first = (int64_t)((double)MAX(rig.gpu_done, rig.now) * rig.machine.hertz / 1e6);
    memmove(rig.flips + 1, rig.flips, sizeof rig.flips - sizeof *rig.flips);
    rig.flips[0] = MAX(first, rig.flips[1]) + 1;
    await_room(IN_THE_SWAP);
}

static void finish(Display *self)
{
    if (!rig.screen.drawn && self->waits_for_vsync) {
        await_room(IN_THE_NEXT_DRAW);
    }
    rig.now = MAX(rig.now, rig.gpu_done);
}

static void switch_on(Machine machine)
{
    rig = (Rig){
        .display = {.waits_for_vsync = true,
                    .refresh = period_at(machine.said_hertz ? machine.said_hertz : machine.hertz),
                    .acquire = acquire,
                    .present = present,
                    .finish = finish},
        .renderer = {.draw = draw},
        .screen = {&rig.display, &rig.renderer},
        .machine = machine,
        .random = random_seeded(1, machine.queue),
        .now = SECONDS(1)};
    pacer_resume(&rig.pacer);
}

static Figures run(Micros span)
{
    DrawList *list = draw_list_new(1);
    Figures figures = {0};
    for (const Micros end = rig.now + span; rig.now < end;) {
        const uint32_t ticks = pacer_await_frame(&rig.pacer);
        const Micros read_at = rig.now;
        screen_draw(&rig.screen, list);
        const ShownFrame shown = pacer_present(&rig.pacer, &rig.screen);
        governor_take(&rig.governor, (FrameSample){.work = shown.work});

        const int64_t stay = rig.flips[1] ? rig.flips[0] - rig.flips[1] : 1;
        assert_true(ticks > 0);
        figures.frames++;
        figures.ticks += ticks;
        figures.most_ticks = MAX(figures.most_ticks, ticks);
        figures.uneven += ticks > 1;
        figures.repeats += (uint32_t)stay - 1;
        figures.longest_stay = MAX(figures.longest_stay, stay);
        figures.longest_work = MAX(figures.longest_work, shown.work);
        figures.longest_delay = MAX(figures.longest_delay, time_of(rig.flips[0]) - read_at);
    }
    draw_list_free(list);
    return figures;
}

/* Calls `check` with each rate of refresh and each way of waiting. */
static void on_every_machine(Micros cpu, Micros gpu, void (*check)(void))
{
    for (size_t rate = 0; rate < COUNT_OF(RATES); rate++) {
        for (Waits waits = IN_THE_SWAP; waits <= IN_THE_NEXT_DRAW; waits++) {
            for (uint32_t queue = 1; queue <= QUEUE_LIMIT; queue++) {
                switch_on((Machine){RATES[rate], 0, waits, queue, cpu, gpu});
                check();
            }
        }
    }
}

static void assert_full_speed(const Figures *figures, int seconds)
{
    assert_in_range(figures->ticks, seconds * TICKS_PER_SECOND - 4, seconds * TICKS_PER_SECOND + 4);
}

/* A frame's own work, and the wait for the very next refresh. */
static Micros least_delay(void)
{
    return rig.machine.cpu + rig.machine.gpu + WORK_JITTER + WAKE_JITTER +
           period_at(rig.machine.hertz);
}

static void check_fast(void)
{
    const Figures figures = run(SECONDS(300));
    assert_false(rig.governor.low);
    assert_in_range(figures.longest_work, 0, rig.machine.cpu + rig.machine.gpu + WORK_JITTER);
    assert_full_speed(&figures, 300);
    assert_in_range(figures.longest_delay, 0, least_delay());

    /* The slack between the two crystals costs a frame in about 80 s. */
    const double hertz = rig.machine.hertz;
    assert_in_range(figures.most_ticks, 1, hertz > 60 ? 1 : 2);
    assert_in_range(figures.uneven, 0, 300 * fmax(60 - hertz, 0) + 5);
    assert_in_range(figures.repeats, 0, 300 * fmax(hertz - 60, 0) + 5);
    assert_in_range(figures.longest_stay, 1, hertz > 120 ? 3 : 2);
}

static void a_fast_gpu_keeps_its_quality_and_shows_each_frame_at_the_next_refresh(void **state)
{
    (void)state;
    on_every_machine(MILLISECONDS(1), MILLISECONDS(2), check_fast);
}

static void check_busy(void)
{
    const Figures figures = run(SECONDS(120));
    assert_false(rig.governor.low);
    assert_full_speed(&figures, 120);
}

static void one_that_just_keeps_up_keeps_its_quality_too(void **state)
{
    (void)state;
    on_every_machine(MILLISECONDS(4), MILLISECONDS(11), check_busy);
}

static void check_slow(void)
{
    const Figures figures = run(SECONDS(15));
    assert_true(rig.governor.low);
    assert_full_speed(&figures, 15);
}

static void a_slow_pc_or_gpu_lowers_the_quality_and_never_the_speed(void **state)
{
    (void)state;
    on_every_machine(MILLISECONDS(21), MILLISECONDS(1), check_slow);
    on_every_machine(MILLISECONDS(1), MILLISECONDS(21), check_slow);
}

static void check_hiccups(void)
{
    const Micros usual = rig.machine.cpu;
    for (Micros hiccup = MILLISECONDS(5); hiccup < MILLISECONDS(100); hiccup += MILLISECONDS(3)) {
        rig.machine.cpu = hiccup;
        run(1);
        rig.machine.cpu = usual;
        assert_in_range(run(SECONDS(1)).longest_delay, 0,
                        least_delay() + period_at(rig.machine.hertz));
    }
    assert_false(rig.governor.low);
    assert_int_equal(rig.pacer.stretch, 0);
}

static void slow_frames_leave_at_most_one_in_the_queue(void **state)
{
    (void)state;
    on_every_machine(MILLISECONDS(1), MILLISECONDS(2), check_hiccups);
}

static void a_monitor_that_is_slower_than_it_says_is_found_out(void **state)
{
    (void)state;
    static const double rates[] = {59.5, 59.94, 59.97};
    for (size_t rate = 0; rate < COUNT_OF(rates); rate++) {
        for (uint32_t queue = 1; queue <= QUEUE_LIMIT; queue++) {
            switch_on((Machine){rates[rate], 60, IN_THE_NEXT_DRAW, queue, 1000, 2000});
            const Figures learning = run(SECONDS(300));
            assert_full_speed(&learning, 300);
            const Figures settled = run(SECONDS(300));
            assert_in_range(settled.longest_delay, 0, least_delay());
            assert_in_range(settled.repeats, 0, 10);
            assert_false(rig.governor.low);
        }
    }
}

static void a_change_of_mode_is_followed(void **state)
{
    (void)state;
    switch_on((Machine){75, 50, IN_THE_SWAP, 2, 1000, 2000});
    assert_in_range(run(SECONDS(10)).frames, 499, 502);
    rig.display.refresh = period_at(75);
    assert_in_range(run(SECONDS(10)).frames, 599, 602);
}

static void a_short_stall_is_made_up_for_and_a_long_one_is_not(void **state)
{
    (void)state;
    switch_on((Machine){75, 0, IN_THE_SWAP, 2, 1000, 2000});
    run(SECONDS(1));
    rig.now += MILLISECONDS(400);
    assert_int_equal(run(1).ticks, 24);
    rig.now += SECONDS(5);
    assert_int_equal(run(SECONDS(1)).most_ticks, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fast_gpu_keeps_its_quality_and_shows_each_frame_at_the_next_refresh),
        cmocka_unit_test(one_that_just_keeps_up_keeps_its_quality_too),
        cmocka_unit_test(a_slow_pc_or_gpu_lowers_the_quality_and_never_the_speed),
        cmocka_unit_test(slow_frames_leave_at_most_one_in_the_queue),
        cmocka_unit_test(a_monitor_that_is_slower_than_it_says_is_found_out),
        cmocka_unit_test(a_change_of_mode_is_followed),
        cmocka_unit_test(a_short_stall_is_made_up_for_and_a_long_one_is_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
