/* Keys and pads press the simulated board's pins; what they did is read at the host's end. */
#include <SDL.h>

#include "app/frontend/keyboard.h"
#include "app/frontend/pads.h"
#include "common/link/wire.h"
#include "io_board/drivers/reef/host.h"
#include "tests/support/test.h"

enum { SEATS = 6 };

typedef struct Bench {
    SimMemory *memory;
    SimBoard *board;
    IoHost *host;
    Micros now;
    Keyboard keyboard;
    Pads pads;
} Bench;

static void pass_time(Bench *bench, int milliseconds)
{
    for (int i = 0; i < milliseconds; i++) {
        bench->now += MILLISECONDS(1);
        io_host_set_outputs(
            bench->host,
            &(IoHostOutputs){.control = {.token = 1, .accept = IO_ALL_SEATS}, .claim = {0, 1}});
        sim_board_run_until(bench->board, bench->now);
        io_host_step(bench->host, bench->now);
    }
}

/* Hands SDL's events over, and returns all that was pressed, and what is held after that. */
static IoPresses settle(Bench *bench)
{
    for (SDL_Event event; SDL_PollEvent(&event);) {
        /* A real pad on the machine that runs the test gets no seat. */
        if (event.type != SDL_JOYDEVICEADDED || SDL_JoystickIsVirtual(event.jdevice.which)) {
            keyboard_take(&bench->keyboard, &event, SEATS, bench->board);
            pads_take(&bench->pads, &event, bench->board);
        }
    }
    pass_time(bench, 200);
    IoPresses presses = io_host_take_presses(bench->host);
    presses.held = io_host_take_presses(bench->host).held;
    return presses;
}

static int set_up(void **state)
{
    Bench *bench = *state = memory_new(1, sizeof *bench);
    const Wire wire = wire_new("wire", 4096);
    bench->memory = sim_memory_open(NULL, NULL);
    bench->board = sim_board_new(wire.board, bench->memory, 0);
    bench->host = io_host_new(wire.host, 1);
    Error error;
    assert_done(pads_open(&bench->pads, &error), error);
    pass_time(bench, 2000);
    return 0;
}

static int tear_down(void **state)
{
    Bench *bench = *state;
    pads_close(&bench->pads);
    io_host_free(bench->host);
    sim_board_free(bench->board);
    sim_memory_close(bench->memory);
    free(bench);
    return 0;
}

static uint64_t coins_at(const Bench *bench, size_t seat)
{
    return sim_memory_totals(bench->memory).coins_in[seat];
}

static void key(SDL_Scancode place, SDL_Keycode symbol, bool down)
{
    SDL_PushEvent(
        &(SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym = {place, symbol}}});
}

static void tap(SDL_Keycode symbol)
{
    key(SDL_SCANCODE_UNKNOWN, symbol, true);
    key(SDL_SCANCODE_UNKNOWN, symbol, false);
}

static void keys_play_two_seats_and_move_along_the_table(void **state)
{
    Bench *bench = *state;
    tap(SDLK_SPACE);
    tap(SDLK_v);
    tap(SDLK_F3);
    tap(SDLK_F5);
    key(SDL_SCANCODE_A, SDLK_a, true);
    IoPresses presses = settle(bench);
    assert_int_equal(presses.pressed.groups[0], BUTTON_FIRE);
    assert_int_equal(presses.held.groups[0], 0);
    assert_int_equal(presses.held.groups[1], BUTTON_LEFT);
    assert_int_equal(presses.pressed.groups[IO_SWITCH_GROUP], SWITCH_SERVICE | SWITCH_DOOR);
    assert_int_equal(presses.held.groups[IO_SWITCH_GROUP], SWITCH_DOOR);
    assert_int_equal(coins_at(bench, 1), 1);

    /* The 6 of a French keyboard, and then a seat that is not there. */
    key(SDL_SCANCODE_6, SDLK_MINUS, true);
    key(SDL_SCANCODE_7, SDLK_7, true);
    tap(SDLK_p);
    tap(SDLK_h);
    presses = settle(bench);
    assert_int_equal(presses.held.groups[1], 0);
    assert_int_equal(presses.pressed.groups[5], BUTTON_POWER);
    assert_int_equal(presses.pressed.groups[0], BUTTON_COLLECT);
}

static void the_legend_folds_away_in_play_until_it_is_asked_for(void **state)
{
    Bench *bench = *state;
    static Session session = {.head.seat_count = SEATS, .ticks = 10000};
    assert_true(keyboard_legend(&bench->keyboard, &session).open);
    session.last.input.seats[2].purse.playing = true;
    assert_false(keyboard_legend(&bench->keyboard, &session).open);
    session.last.input.seats[2].purse.playing = false;
    session.ticks += 3 * TICKS_PER_SECOND;
    assert_false(keyboard_legend(&bench->keyboard, &session).open);
    session.ticks += 10 * TICKS_PER_SECOND;
    assert_true(keyboard_legend(&bench->keyboard, &session).open);
    session.last.input.seats[2].purse.playing = true;
    assert_false(keyboard_legend(&bench->keyboard, &session).open);
    tap(SDLK_F1);
    settle(bench);
    assert_true(keyboard_legend(&bench->keyboard, &session).open);
}

static SDL_Joystick *plug_in(Bench *bench, SDL_JoystickType type)
{
    const bool plain = type != SDL_JOYSTICK_TYPE_GAMECONTROLLER;
    SDL_Joystick *pad = SDL_JoystickOpen(
        SDL_JoystickAttachVirtual(type, 2, plain ? 4 : SDL_CONTROLLER_BUTTON_MAX, plain ? 1 : 0));
    assert_non_null(pad);
    settle(bench);
    return pad;
}

static void pull_out(SDL_Joystick *pad)
{
    for (int device = 0; device < SDL_NumJoysticks(); device++) {
        if (SDL_JoystickGetDeviceInstanceID(device) == SDL_JoystickInstanceID(pad)) {
            assert_int_equal(SDL_JoystickDetachVirtual(device), 0);
        }
    }
    SDL_JoystickClose(pad);
}

static void pads_take_a_seat_each_and_give_it_up_when_unplugged(void **state)
{
    Bench *bench = *state;
    SDL_Joystick *controller = plug_in(bench, SDL_JOYSTICK_TYPE_GAMECONTROLLER);
    SDL_Joystick *stick = plug_in(bench, SDL_JOYSTICK_TYPE_ARCADE_STICK);
    assert_non_null(bench->pads.seats[0].controller);
    assert_null(bench->pads.seats[1].controller);

    SDL_JoystickSetVirtualButton(controller, SDL_CONTROLLER_BUTTON_A, 1);
    SDL_JoystickSetVirtualButton(controller, SDL_CONTROLLER_BUTTON_BACK, 1);
    SDL_JoystickSetVirtualAxis(controller, 0, -30000);
    SDL_JoystickSetVirtualAxis(controller, 1, 5000);
    SDL_JoystickSetVirtualButton(stick, 1, 1);
    SDL_JoystickSetVirtualButton(stick, 3, 1);
    SDL_JoystickSetVirtualHat(stick, 0, SDL_HAT_RIGHT);
    IoControls held = settle(bench).held;
    assert_int_equal(held.groups[0], BUTTON_FIRE | BUTTON_LEFT);
    assert_int_equal(held.groups[1], BUTTON_POWER | BUTTON_RIGHT);

    pull_out(controller);
    held = settle(bench).held;
    assert_int_equal(held.groups[0], 0);
    assert_int_equal(held.groups[1], BUTTON_POWER | BUTTON_RIGHT);
    assert_true(coins_at(bench, 0) == 1 && coins_at(bench, 1) == 1);

    SDL_Joystick *next = plug_in(bench, SDL_JOYSTICK_TYPE_ARCADE_STICK);
    SDL_JoystickSetVirtualButton(next, 2, 1);
    assert_int_equal(settle(bench).held.groups[0], BUTTON_COLLECT);
    pull_out(next);
    pull_out(stick);
}

#define ON_BENCH(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_BENCH(keys_play_two_seats_and_move_along_the_table),
        ON_BENCH(the_legend_folds_away_in_play_until_it_is_asked_for),
        ON_BENCH(pads_take_a_seat_each_and_give_it_up_when_unplugged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
