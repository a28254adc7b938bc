/* The desk's keys and pads, through their driver. Their coins fall into a simulated board. */
#include <SDL.h>

#include "common/link/wire.h"
#include "io_board/drivers/drivers.h"
#include "io_board/drivers/reef/host.h"
#include "io_board/sim/board.h"
#include "tests/support/test.h"

enum { SEATS = 6 };

typedef struct KeyboardFixture {
    SimMemory *memory;
    SimBoard *board;
    IoHost *host; /* lets the board take coins */
    Micros now;
    const Driver *driver;
    void *device;
} KeyboardFixture;

static void pass_time(KeyboardFixture *fixture, int milliseconds)
{
    for (int i = 0; i < milliseconds; i++) {
        fixture->now += MILLISECONDS(1);
        io_host_set_outputs(
            fixture->host,
            &(IoHostOutputs){.control = {.token = 1, .accept = IO_ALL_SEATS}, .claim = {0, 1}});
        sim_board_run_until(fixture->board, fixture->now);
        io_host_step(fixture->host, fixture->now);
    }
}

static PanelInput poll_panel(const KeyboardFixture *fixture)
{
    DeviceStatus status = {0};
    fixture->driver->poll(fixture->device, &status);
    return status.panel;
}

/* Hands SDL's events over, and returns all that was pressed, and what is held after that. */
static PanelInput settle(KeyboardFixture *fixture)
{
    for (SDL_Event event; SDL_PollEvent(&event);) {
        /* A real pad on the machine that runs the test gets no seat. */
        if (event.type != SDL_JOYDEVICEADDED || SDL_JoystickIsVirtual(event.jdevice.which)) {
            fixture->driver->take_event(fixture->device, &event);
        }
    }
    pass_time(fixture, 200);
    PanelInput presses = poll_panel(fixture);
    /* A tap shows as held for one tick. */
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        assert_int_equal(presses.pressed.seats[seat] & ~presses.held.seats[seat], 0);
    }
    presses.held = poll_panel(fixture).held;
    return presses;
}

static int set_up(void **state)
{
    KeyboardFixture *fixture = *state = memory_new(1, sizeof *fixture);
    const Wire wire = wire_new("wire", 4096);
    fixture->memory = sim_memory_open(NULL, NULL);
    fixture->board = sim_board_new(wire.board, fixture->memory, 0);
    fixture->host = io_host_new(wire.host, 1);
    fixture->driver = drivers_find("keyboard");
    Error error;
    fixture->device =
        fixture->driver->open(&(DeviceSetup){.simulated_board = fixture->board}, &error);
    assert_done(fixture->device, error);
    fixture->driver->set_outputs(fixture->device, &(DeviceOutputs){.seat_count = SEATS});
    pass_time(fixture, 2000);
    return 0;
}

static int tear_down(void **state)
{
    KeyboardFixture *fixture = *state;
    fixture->driver->close(fixture->device);
    io_host_free(fixture->host);
    sim_board_free(fixture->board);
    sim_memory_close(fixture->memory);
    free(fixture);
    return 0;
}

static uint64_t coins_at(const KeyboardFixture *fixture, size_t seat)
{
    return sim_memory_totals(fixture->memory).coins_in[seat];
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
    KeyboardFixture *fixture = *state;
    tap(SDLK_SPACE);
    tap(SDLK_v);
    tap(SDLK_F3);
    tap(SDLK_F5);
    key(SDL_SCANCODE_A, SDLK_a, true);
    PanelInput presses = settle(fixture);
    assert_int_equal(presses.pressed.seats[0], BUTTON_FIRE);
    assert_int_equal(presses.held.seats[0], 0);
    assert_int_equal(presses.held.seats[1], BUTTON_LEFT);
    assert_int_equal(presses.pressed.switches, SWITCH_SERVICE | SWITCH_DOOR);
    assert_int_equal(presses.held.switches, SWITCH_DOOR);
    assert_int_equal(coins_at(fixture, 1), 1);

    /* The 6 of a French keyboard, and then a seat that is not there. */
    key(SDL_SCANCODE_6, SDLK_MINUS, true);
    key(SDL_SCANCODE_7, SDLK_7, true);
    tap(SDLK_p);
    tap(SDLK_h);
    presses = settle(fixture);
    assert_int_equal(presses.held.seats[1], 0);
    assert_int_equal(presses.pressed.seats[5], BUTTON_POWER);
    assert_int_equal(presses.pressed.seats[0], BUTTON_COLLECT);
}

static void keys_work_on_any_layout(void **state)
{
    KeyboardFixture *fixture = *state;
    /* Russian for C, Hebrew for W, and the French key that is marked A. */
    key(SDL_SCANCODE_C, 0x441, true);
    key(SDL_SCANCODE_W, SDLK_QUOTE, true);
    key(SDL_SCANCODE_Q, SDLK_a, true);
    assert_int_equal(settle(fixture).held.seats[1], BUTTON_UP | BUTTON_LEFT);
    assert_int_equal(coins_at(fixture, 0), 1);
    key(SDL_SCANCODE_W, SDLK_QUOTE, false);
    /* Dvorak's O is at the place of S. */
    key(SDL_SCANCODE_S, SDLK_o, true);
    assert_int_equal(settle(fixture).held.seats[1], BUTTON_LEFT);
}

static SDL_Joystick *plug_in(KeyboardFixture *fixture, SDL_JoystickType type)
{
    const bool plain = type != SDL_JOYSTICK_TYPE_GAMECONTROLLER;
    SDL_Joystick *pad = SDL_JoystickOpen(
        SDL_JoystickAttachVirtual(type, 2, plain ? 4 : SDL_CONTROLLER_BUTTON_MAX, plain ? 1 : 0));
    assert_non_null(pad);
    settle(fixture);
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
    KeyboardFixture *fixture = *state;
    SDL_Joystick *controller = plug_in(fixture, SDL_JOYSTICK_TYPE_GAMECONTROLLER);
    SDL_Joystick *stick = plug_in(fixture, SDL_JOYSTICK_TYPE_ARCADE_STICK);
    assert_non_null(SDL_GameControllerFromInstanceID(SDL_JoystickInstanceID(controller)));
    assert_null(SDL_GameControllerFromInstanceID(SDL_JoystickInstanceID(stick)));

    SDL_JoystickSetVirtualButton(controller, SDL_CONTROLLER_BUTTON_A, 1);
    SDL_JoystickSetVirtualButton(controller, SDL_CONTROLLER_BUTTON_BACK, 1);
    SDL_JoystickSetVirtualAxis(controller, 0, -30000);
    SDL_JoystickSetVirtualAxis(controller, 1, 5000);
    SDL_JoystickSetVirtualButton(stick, 1, 1);
    SDL_JoystickSetVirtualButton(stick, 3, 1);
    SDL_JoystickSetVirtualHat(stick, 0, SDL_HAT_RIGHT);
    PanelBits held = settle(fixture).held;
    assert_int_equal(held.seats[0], BUTTON_FIRE | BUTTON_LEFT);
    assert_int_equal(held.seats[1], BUTTON_POWER | BUTTON_RIGHT);

    pull_out(controller);
    held = settle(fixture).held;
    assert_int_equal(held.seats[0], 0);
    assert_int_equal(held.seats[1], BUTTON_POWER | BUTTON_RIGHT);
    assert_true(coins_at(fixture, 0) == 1 && coins_at(fixture, 1) == 1);

    SDL_Joystick *next = plug_in(fixture, SDL_JOYSTICK_TYPE_ARCADE_STICK);
    SDL_JoystickSetVirtualButton(next, 2, 1);
    assert_int_equal(settle(fixture).held.seats[0], BUTTON_COLLECT);
    pull_out(next);
    pull_out(stick);
}

static void a_device_with_no_buttons_takes_no_seat(void **state)
{
    KeyboardFixture *fixture = *state;
    SDL_Joystick *sensor =
        SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_UNKNOWN, 2, 0, 0));
    assert_non_null(sensor);
    SDL_Joystick *stick = plug_in(fixture, SDL_JOYSTICK_TYPE_ARCADE_STICK);
    SDL_JoystickSetVirtualAxis(sensor, 0, 30000);
    SDL_JoystickSetVirtualButton(stick, 0, 1);
    const PanelBits held = settle(fixture).held;
    assert_int_equal(held.seats[0], BUTTON_FIRE);
    assert_int_equal(held.seats[1], 0);
    pull_out(stick);
    pull_out(sensor);
}

#define KEYBOARD_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        KEYBOARD_TEST(keys_play_two_seats_and_move_along_the_table),
        KEYBOARD_TEST(keys_work_on_any_layout),
        KEYBOARD_TEST(a_device_with_no_buttons_takes_no_seat),
        KEYBOARD_TEST(pads_take_a_seat_each_and_give_it_up_when_unplugged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
