/* Scripts, the configuration file and recordings. */
#include "app/cabinet/command_line.h"
#include "app/cabinet/config.h"
#include "app/cabinet/recorder.h"
#include "app/cabinet/script.h"
#include "tests/support/test.h"

static void a_script_comes_in_order_of_time_and_then_of_line(void **state)
{
    (void)state;
    Script script;
    Error error;
    assert_done(script_read(&script, "s",
                            test_bytes("9000 power cut\n"
                                       "# note\n"
                                       "1.5 SEAT10 press collect # note\n"
                                       "1.5\tcabinet release door\n"
                                       "2 seat2 coin\n2 seat2 coin 3\n"
                                       "3 io noise 0.25\n4 crypto unplug\n5 io reset\n"),
                            &error),
                error);
    assert_null(script_take(&script, 1499));
    const SimAction actions[] = {{SIM_PRESS, 9, BUTTON_COLLECT, 1},
                                 {SIM_RELEASE, IO_SWITCH_GROUP, SWITCH_DOOR, 1},
                                 {SIM_PULSE, 1, 0, 50},
                                 {SIM_PULSE, 1, 0, 3}};
    for (size_t i = 0; i < COUNT_OF(actions); i++) {
        const SimAction action = script_take(&script, MILLISECONDS(2))->action;
        assert_true(action.verb == actions[i].verb && action.group == actions[i].group &&
                    action.bits == actions[i].bits && action.ms == actions[i].ms);
    }
    assert_near(script_take(&script, SECONDS(9))->noise, 0.25, 0);
    const ScriptEvent *unplug = script_take(&script, SECONDS(9));
    assert_true(unplug->kind == SCRIPT_UNPLUG && unplug->to_crypto);
    assert_int_equal(script_take(&script, SECONDS(9))->action.verb, SIM_RESET);
    assert_int_equal(script_take(&script, SECONDS(9))->kind, SCRIPT_POWER_CUT);
    assert_null(script_take(&script, SECONDS(9)));
    script_free(&script);
}

static void script_errors_name_line_and_cause(void **state)
{
    (void)state;
    const char *const cases[][2] = {
        {"\nsoon seat1 coin", "s:2: the time in milliseconds: 'soon' is not a number"},
        {"-1 seat1 coin", "s:1: the time in milliseconds: -1 is out of range"},
        {"0 seat11 coin", "'seat11' is not known; expected seat1 to seat10"},
        {"0 seat1", "the action is missing"},
        {"0 seat1 press", "the button is missing"},
        {"0 seat1 coin 0", "the pulse's milliseconds"},
        {"0 cabinet coin", "expected press or release"},
        {"0 crypto reset", "expected unplug, plug or noise"},
        {"0 io noise 2", "the share of bytes to corrupt"},
        {"0 power cut now", "'now' is one word too many"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Script script;
        Error error;
        assert_false(script_read(&script, "s", test_bytes(cases[i][0]), &error));
        assert_contains(error.text, cases[i][1]);
        script_free(&script);
    }
}

static void the_command_line_overrides_the_configuration(void **state)
{
    (void)state;
    FilePath path = test_save("etc/table.ini",
                              "version = 1\n[Boards]\nio = AUTO\ncrypto = /dev/crypto\n"
                              "ports = /dev/board-*\npublisher_key = keys/publisher.pub\n"
                              "[screen]\nwindowed = yes\nrenderer = gpu\nthreads = 3\n");
    char *words[] = {"reefcade", "--renderer", "cpu", "--config", path.text};
    static Options options;
    Error error;
    assert_done(command_line_read(&options, COUNT_OF(words), words, &error), error);
    assert_string_equal(options.io.text, "auto");
    assert_string_equal(options.crypto.text, "/dev/crypto");
    assert_string_equal(options.ports.text, "/dev/board-*");
    assert_string_equal(options.publisher_key.text, test_scratch("etc/keys/publisher.pub").text);
    assert_true(options.windowed);
    assert_int_equal(options.renderer, RENDERER_CPU);
    assert_int_equal(options.threads, 3);
}

static void configuration_errors_name_line_and_cause(void **state)
{
    (void)state;
    const char *const cases[][2] = {
        {"", "c.ini:1: there is no [boards] or [screen]"},
        {"version = 2", "c.ini:1: version: this program reads version 1"},
        {"io = auto", "c.ini:1: io: needs a heading before it"},
        {"[ports]",
         "c.ini:1: 'ports' is not known; expected boards, screen, files, venue or device NAME"},
        {"[venue]\nport = 80", "c.ini:2: port"},
        {"[venue]\ninterface =", "is not all, or an interface's name"},
        {"[boards]\nio = ttyACM0", "c.ini:2: io: 'ttyACM0' is not sim, auto or a port's path"},
        {"[boards]\nports =", "c.ini:2: ports: needs a path"},
        {"[screen]\nfullscreen = no", "expected windowed, renderer, steady_quality or threads"},
        {"[screen]\nthreads = 999", "c.ini:2: threads: '999' is not a whole number"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        static Options options;
        Error error;
        assert_false(config_load(&options, test_save("c.ini", cases[i][0]).text, &error));
        assert_contains(error.text, cases[i][1]);
    }
}

static bool read_devices(Options *options, const char *text, Error *error)
{
    FilePath path = test_save("d.ini", text);
    char *words[] = {"reefcade", "--headless", "--config", path.text};
    return command_line_read(options, COUNT_OF(words), words, error);
}

static void a_device_may_take_the_io_boards_place(void **state)
{
    (void)state;
    static Options options;
    Error error;
    assert_done(read_devices(&options,
                             "[Device 前台（东）]\nPort = /dev/x\nseats = １，3\nkind = REEF\n"
                             "[boards]\nio = None\n",
                             &error),
                error);
    assert_false(options_have_io_board(&options));
    assert_false(options_use_virtual_clock(&options));
    assert_int_equal(options.device_count, 1);
    assert_string_equal(options.devices[0].name, "前台（东）");
    assert_string_equal(options.devices[0].kind, "reef");
    assert_int_equal(options.devices[0].seats, 5);
    assert_string_equal(device_config_value(&options.devices[0], "port", ""), "/dev/x");
}

static void errors_of_devices_name_line_and_cause(void **state)
{
    (void)state;
    const char *const cases[][2] = {
        {"[device]", "d.ini:1: a device needs a name"},
        {"[device a]\nport = /dev/x", "d.ini:1: the device 'a' needs a line 'kind = ...'"},
        {"[device a]\nkind = abacus", "d.ini:2: kind: 'abacus' is not known; expected "},
        {"[device a]\nkind = keyboard", "d.ini:2: kind: 'keyboard' is not known"},
        {"[device a]\nseats = 11", "d.ini:2: seats: '11' is not all, or seats from 1 to 10"},
        {"[device a]\nseats = none", "d.ini:2: seats: 'none' is not all"},
        {"[device a]\nbaud = 9\nkind = reef", "d.ini:2: baud: 'baud' is not known; expected kind,"},
        {"[device a]\nkind = reef\nport = COM3", "d.ini:3: port: 'COM3' is not auto or a port's"},
        {"[device a]\nkind = reef\nports = tty*", "d.ini:3: ports: 'tty*' is not a whole pattern"},
        {"[device a]\n[device A]", "d.ini:2: the device 'A' is given twice, first on line 1"},
        {"[device a]\nkind = reef", "d.ini:1: the IO board pays every seat's tickets; to use"},
        {"[boards]\nio = none\n[device a]\nkind = reef\nseats = 2 3\n[device b]\nkind = reef",
         "d.ini:6: 'b' claims the buttons of seat 2, which 'a' on line 3 has"},
        {"[device a]\nkind = usb\nseats = 1\n[device b]\nkind = usb\nseats = 2",
         "d.ini:4: 'a' and 'b' are both of the kind usb, so each needs a 'port'"},
        {"[device a]\nkind = usb\nseats = 1\nport = usb-1 usb-2\n"
         "[device b]\nkind = usb\nseats = 2\nport = usb-2",
         "d.ini:5: the port usb-2 belongs to 'a'"},
        {"[device a/b]", "d.ini:1: a device's name may not have a '/'"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        static Options options;
        Error error;
        assert_false(read_devices(&options, cases[i][0], &error));
        assert_contains(error.text, cases[i][1]);
    }
}

#define GOLDEN_HEAD                                                                                \
    "fishing\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"      /* game */                                    \
    "\x01\x02\x03\x04\x05\x06\x07\x08\x06\x02\0\0\0" /* seed, seats, load */                       \
    "\x02"                                           /* difficulty */                              \
    "\xD1\xD2\0\0\0\0\0\0\0\0\0\0\0\0\0\0"           /* digest */                                  \
    "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"                                                             \
    "\x03\0top" /* memory */
#define GOLDEN_TICKS                                                                               \
    "\x08\x10\0\0\0\x09\x01\0\0\0\x0A\x03\x02\0\0\x0B\x03\0\0\0" /* first tick */                  \
    "\x0C\x04\x01\0\0\x0D\x05\0\0\0\x0E\x06\0\0\0\x0F\x07\0\0\0"                                   \
    "\x50\x01\0\0\0\xFF\xC1\xC2\xC3\xC4"                                                           \
    "\x09\0\0\0\0\x50\x02\x05\0\0\xFF\x09\0\0\0"            /* second tick */
#define GOLDEN_RULES "\x03\0\0\0\x02\x07\0\0\0\x08\x01\0\0" /* their version, and two settings */

static const char GOLDEN_1[] = "REEFPLAY\x01\0" GOLDEN_HEAD GOLDEN_TICKS "\xFE\xD0\xB2\x6E\xE1";
static const char GOLDEN[] =
    "REEFPLAY\x02\0" GOLDEN_HEAD GOLDEN_RULES "\x04kelp" GOLDEN_TICKS "\xFE\x27\x20\x32\x03";
static const size_t GOLDEN_SIZE = sizeof GOLDEN - 1;

#define PURSE                                                                                      \
    {                                                                                              \
        .playing = true, .free_play = true, .coins_to_credit = 2, .credits = 3, .shots = 0x104,    \
        .score = 5, .tickets_won = 6, .tickets_owed = 7                                            \
    }

static const RecordingHead HEAD = {"fishing",
                                   0x0807060504030201,
                                   6,
                                   2,
                                   {{0xD1, 0xD2}},
                                   {(const uint8_t *)"top", 3},
                                   DIFFICULTY_HARD,
                                   .rules_version = 3,
                                   .setting_count = 2,
                                   .settings = {7, 0x108},
                                   .start = "kelp"};
static const RecordedTick TICKS[] = {
    {{.seats[1] = {BUTTON_FIRE, BUTTON_LEFT, PURSE}, .paused = true}, 0xC4C3C2C1},
    {{.seats[1] = {BUTTON_FIRE, 0, PURSE}, .no_tickets = true, .loaded = 5}, 9},
};

static void assert_recorded_as_golden(const RecordingHead *head, const RecordedTick *ticks)
{
    const FilePath path = test_scratch("golden.rec");
    Error error;
    Recorder *recorder = recorder_open(path.text, true, &error);
    assert_done(recorder, error);
    recorder_begin(recorder, head);
    for (size_t i = 0; i < COUNT_OF(TICKS); i++) {
        recorder_add(recorder, &ticks[i]);
    }
    assert_done(recorder_close(recorder, &error), error);
    Buffer written = test_read(path.text);
    assert_int_equal(written.size, GOLDEN_SIZE);
    assert_memory_equal(written.data, GOLDEN, GOLDEN_SIZE);
    buffer_free(&written);
}

static bool read_recording(Bytes bytes, RecordingHead *head, RecordedTick *ticks, Error *error)
{
    ByteReader reader = bytes_reader(bytes);
    RecordedTick tick = {0};
    bool ok = recording_read_head(&reader, head, error);
    for (size_t i = 0; ok && !recording_is_at_end(&reader); i++) {
        ok = recording_read_tick(&reader, &tick, error);
        ticks[i % COUNT_OF(TICKS)] = tick;
    }
    return ok && recording_read_end(&reader, error);
}

static void a_recording_has_these_bytes(void **state)
{
    (void)state;
    assert_recorded_as_golden(&HEAD, TICKS);
    RecordingHead head;
    RecordedTick ticks[COUNT_OF(TICKS)];
    Error error;
    assert_done(read_recording((Bytes){(const uint8_t *)GOLDEN, GOLDEN_SIZE}, &head, ticks, &error),
                error);
    assert_recorded_as_golden(&head, ticks);
}

static void a_recording_of_version_1_is_of_the_first_rules(void **state)
{
    (void)state;
    RecordingHead head;
    RecordedTick ticks[COUNT_OF(TICKS)];
    Error error;
    assert_done(read_recording((Bytes){(const uint8_t *)GOLDEN_1, sizeof GOLDEN_1 - 1}, &head,
                               ticks, &error),
                error);
    assert_int_equal(head.rules_version, 1);
    assert_int_equal(head.setting_count, 0);
    assert_string_equal(head.start, "");
    /* All else is as in version 2. */
    memcpy(head.start, HEAD.start, sizeof head.start);
    head.rules_version = HEAD.rules_version;
    head.setting_count = HEAD.setting_count;
    memcpy(head.settings, HEAD.settings, sizeof head.settings);
    assert_recorded_as_golden(&head, ticks);
}

static void any_cut_or_changed_byte_of_a_recording_is_noticed(void **state)
{
    (void)state;
    for (size_t at = 0; at < GOLDEN_SIZE; at++) {
        uint8_t bytes[sizeof GOLDEN];
        memcpy(bytes, GOLDEN, sizeof bytes);
        RecordingHead head;
        RecordedTick ticks[COUNT_OF(TICKS)];
        Error error;
        assert_false(read_recording((Bytes){bytes, at}, &head, ticks, &error));
        assert_contains(error.text, "byte ");
        bytes[at] ^= 0x41;
        assert_false(read_recording((Bytes){bytes, GOLDEN_SIZE}, &head, ticks, NULL));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_script_comes_in_order_of_time_and_then_of_line),
        cmocka_unit_test(script_errors_name_line_and_cause),
        cmocka_unit_test(the_command_line_overrides_the_configuration),
        cmocka_unit_test(configuration_errors_name_line_and_cause),
        cmocka_unit_test(a_device_may_take_the_io_boards_place),
        cmocka_unit_test(errors_of_devices_name_line_and_cause),
        cmocka_unit_test(a_recording_has_these_bytes),
        cmocka_unit_test(a_recording_of_version_1_is_of_the_first_rules),
        cmocka_unit_test(any_cut_or_changed_byte_of_a_recording_is_noticed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
