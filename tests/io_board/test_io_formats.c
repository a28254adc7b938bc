/* Golden bytes. The frames are the examples of docs/io-board.md and docs/link.md. */
#include "tests/io_board/eeprom.h"

#include "common/link/channel.h"
#include "common/link/identity.h"
#include "common/link/wire.h"
#include "io_board/sim/board.h"

static const char IDENTIFY[] = "00 03 01 01 05 64 82 98 e7 00";
static const char CONTROL[] =
    "00 06 01 10 01 34 12 01 05 de ca ef 5e 02 3f 04 ff 03 05 04 72 11 01*33 02 09 01 01 05 b0 a3 "
    "78 a1 00";
static const char CLAIM[] = "00 04 01 11 02 01 01 01 09 de ca ef 5e 90 e2 15 43 00";
static const char SETTINGS[] =
    "00 05 01 12 03 19 02 78 05 02 dc 05 80 01*7 06 10 01 02 08 01 02 02 02 04 02 08 01 06 02 98 "
    "c7 bb dc 00";
static const char HEARTBEAT[] =
    "00 06 01 21 05 34 12 01 02 01 01 01 02 10 01*6 03 08 3d 02 02 02 01 03 04 02 02 12 01 09 dc "
    "09 85 a6 9d a2 8a c4 00";
static const char COUNTERS[] =
    "00 06 01 22 06 34 12 01 02 02 07 de ca ef 5e e8 03 01*33 02 07 01 01 04 70 11 01*33 02 09 01 "
    "01 05 12 ee 77 cc 00";
static const char TEST_COUNTERS[] =
    "00 06 01 23 07 34 12 01 02 03 06 de ca ef 5e 01*79 05 b3 c1 a6 c1 00";
static const char TEST_CONTROL[] =
    "00 06 01 10 08 34 12 01 01 01 01 01 02 01*46 02 01 02 04 05 c0 95 ae 16 00";
static const char PROBE[] =
    "00 06 01 24 09 34 12 01 02 04 02 04 04 ff 03 01 02 14 06 f4 01 01 dc 05 01*22 02 02 01 02 32 "
    "03 12 0f 01*42 05 d5 0b 4c e4 00";
static const char VISIT[] =
    "00 06 01 10 0a 34 12 01 06 de ca ef 5e 02 01*45 02 04 02 c7 03 17 05 00";
static const char TROUBLES[] =
    "00 06 01 21 0b 34 12 01 02 05 01*11 02 3f 01 01 02 01 02 08 01 02 12 01 06 95 d3 c9 e5 01 02 "
    "04 01*12 02 01 01 05 c5 29 cc 62 00";
static const char LIGHTS[] = "00 08 01 13 0d 18 01 10 ff 01 01 01 08 ff 40 80 a4 a1 f3 09 00";
static const char METER_MS[] =
    "00 06 01 10 0e 34 12 01 06 de ca ef 5e 04 01*45 06 4b b8 db 51 11 00";
static const char AUDITS[] =
    "00 06 01 25 0c 34 12 01 02 06 04 2c 01 14 02 03 04 01 02 04 01*80 02 12 01*18 05 b9 8c a2 5c "
    "00";
static const char LINE_2_SETTINGS[] =
    "00 05 01 12 0f 14 06 f4 01 01 dc 05 01*22 02 28 04 2c 01 02 01 01 05 7e ef 47 c7 00";
static const char SECOND_LINES[] =
    "00 06 01 26 10 34 12 01 02 07 01*4 02 05 01*35 05 06 34 ea 1a 00";

/* As release 1 of the firmware wrote it. */
static const char EEPROM_VERSION_1[] =
    "ff*128 01 01 00*7 de ca ef 5e 00*80 "
    "19 00 78 00 02 dc 05 80 00*8 10 01 02 08 01 00 02 00 04 00 08 00 00 02 2a aa de 61 "
    "ff*257 01 00 00 00 b0 21 00 40 00 00 00 00 f4 00 ff*3570";

static const uint32_t TOKEN = 0x5EEFCADE;
static const IoSettings EXAMPLE_SETTINGS = {
    25,
    120,
    2,
    1500,
    {{[0] = IO_COIN_LINE, [9] = BUTTON_FIRE}, 0x201, .switches = SWITCH_DOOR},
    .inverted_outputs = {{1, 2, 4, 8, 0x200}}};

/* Pairs of digits, where "01*9" is that byte nine times. */
static Buffer from_hex(const char *text)
{
    Buffer bytes = {0};
    for (char *at = (char *)text; *at;) {
        const uint8_t byte = (uint8_t)strtoul(at, &at, 16);
        const size_t times = *at == '*' ? strtoul(at + 1, &at, 10) : 1;
        memset(buffer_extend(&bytes, times), byte, times);
    }
    return bytes;
}

static void assert_hex(const uint8_t *bytes, size_t size, const char *golden)
{
    Buffer expected = from_hex(golden);
    assert_int_equal(size, expected.size);
    assert_memory_equal(bytes, expected.data, size);
    buffer_free(&expected);
}

static void assert_frame(uint8_t type, uint8_t sequence, Bytes payload, const char *golden)
{
    uint8_t wire[FRAME_WIRE_SIZE(IO_PAYLOAD_LIMIT)];
    assert_hex(wire, frame_encode(&(LinkFrame){type, sequence, payload}, wire), golden);
}

/* The message gives the golden frame, reads back the same, and is refused if it is cut short. */
#define assert_message(Type, codec, message, type, sequence, golden)                               \
    do {                                                                                           \
        uint8_t room[2][IO_PAYLOAD_LIMIT];                                                         \
        ByteWriter first = bytes_writer(room[0], IO_PAYLOAD_LIMIT);                                \
        ByteWriter second = bytes_writer(room[1], IO_PAYLOAD_LIMIT);                               \
        Type copy;                                                                                 \
        codec##_write(&(message), &first);                                                         \
        assert_frame(type, sequence, bytes_written(&first), golden);                               \
        ByteReader reader = bytes_reader(bytes_written(&first));                                   \
        assert_true(codec##_read(&reader, &copy));                                                 \
        codec##_write(&copy, &second);                                                             \
        assert_frame(type, sequence, bytes_written(&second), golden);                              \
        reader = bytes_reader((Bytes){room[0], first.at - 1});                                     \
        assert_false(codec##_read(&reader, &copy));                                                \
    } while (0)

static void test_the_hosts_frames(void **state)
{
    (void)state;
    assert_frame(FRAME_IDENTIFY, 0, (Bytes){NULL, 0}, IDENTIFY);
    const IoControl control = {0x1234,     TOKEN, false, 0x3F, 0x3FF, 5, {[0] = 70002, [9] = 9},
                               .visits = 0};
    assert_message(IoControl, io_control, control, IO_CONTROL, 1, CONTROL);
    const IoClaim claim = {0, TOKEN};
    assert_message(IoClaim, io_claim, claim, IO_CLAIM, 2, CLAIM);
    assert_message(IoSettings, io_settings, EXAMPLE_SETTINGS, IO_SETTINGS, 3, SETTINGS);
}

static void test_the_boards_frames(void **state)
{
    (void)state;
    const IoHeartbeat heartbeat = {
        .order = {0x1234, 1},
        .controls = {{[2] = BUTTON_FIRE, [IO_SWITCH_GROUP] = SWITCH_DOOR}},
        .accepting = 0x3D,
        .coin_stuck = 2,
        .jammed = 1,
        .memory_failed = true,
        .start = IO_START_WATCHDOG,
        .first_stamp = 0x1200,
        .settings_crc = io_settings_crc(&EXAMPLE_SETTINGS),
    };
    assert_message(IoHeartbeat, io_heartbeat, heartbeat, IO_HEARTBEAT, 5, HEARTBEAT);
    IoCounters counters = {{0x1234, 2}, TOKEN, {{[0] = 1000, [9] = 7}, {[0] = 70000, [9] = 9}}};
    assert_message(IoCounters, io_counters, counters, IO_COUNTERS, 6, COUNTERS);
    counters = (IoCounters){{0x1234, 3}, TOKEN, {.coins = {1}}};
    assert_message(IoCounters, io_counters, counters, IO_TEST_COUNTERS, 7, TEST_COUNTERS);
}

/* The defaults of release 1. */
static const IoSettings FIRST_DEFAULTS = {20, 500, 1, .jam_ms = 1500};

static void test_the_frames_of_test_mode(void **state)
{
    (void)state;
    const IoControl control = {0x1234, .test_mode = true, .coin_meters = 1, .ticket_meters = 4};
    assert_message(IoControl, io_control, control, IO_CONTROL, 8, TEST_CONTROL);
    const IoProbe probe = {{0x1234, 4},
                           4,
                           0x3FF,
                           1,
                           FIRST_DEFAULTS,
                           2,
                           {{0, IO_PULSE_TAKEN, 50}, {2, IO_PULSE_SHORT, 15}},
                           .counts_missed = false};
    assert_message(IoProbe, io_probe, probe, IO_PROBE, 9, PROBE);
}

static void test_what_release_2_adds(void **state)
{
    (void)state;
    const IoControl control = {0x1234, TOKEN, .visits = 4};
    assert_message(IoControl, io_control, control, IO_CONTROL, 10, VISIT);
    const IoHeartbeat heartbeat = {.order = {0x1234, 5},
                                   .accepting = 0x3F,
                                   .jammed = 1,
                                   .first_stamp = 0x1200,
                                   .settings_crc = io_settings_crc(&FIRST_DEFAULTS),
                                   .guards = true,
                                   .troubles = {[IO_BLIND] = 1, [IO_RUNAWAY] = 4},
                                   .wiring = IO_WIRING_DIRECT};
    assert_message(IoHeartbeat, io_heartbeat, heartbeat, IO_HEARTBEAT, 11, TROUBLES);
    const IoLights lights = {24, 1, {{{BUTTON_FIRE, {255, 0, 0}, {0, 0, 255}, 64, 128}}}};
    assert_message(IoLights, io_lights, lights, IO_LIGHTS, 13, LIGHTS);
    const IoControl slow_meters = {0x1234, TOKEN, .meter_ms = 75};
    assert_message(IoControl, io_control, slow_meters, IO_CONTROL, 14, METER_MS);
    IoAudits audits = {{0x1234, 6}, .refused_ms = {18}};
    const uint8_t counts[AUDIT_COUNT] = {200, 20, 3, 1, 2, 4};
    for (Audit audit = 0; audit < AUDIT_COUNT; audit++) {
        io_audit_add(&audits.seats[0], audit, counts[audit]);
    }
    io_audit_add(&audits.seats[0], AUDIT_TICKETS_UNASKED, 100);
    assert_message(IoAudits, io_audits, audits, IO_AUDITS, 12, AUDITS);
    assert_int_equal(io_audit_since(&audits.seats[0], AUDIT_TICKETS_UNASKED, 0x1FFFF), 301);
    assert_int_equal(io_audit_since(&audits.seats[0], AUDIT_PULSES_REFUSED, 0x1FF), 5);
}

static void test_the_frames_of_the_second_lines(void **state)
{
    (void)state;
    uint8_t payload[IO_PAYLOAD_LIMIT];
    IoSettings settings = FIRST_DEFAULTS;
    settings.line_2_min_ms = 40;
    settings.line_2_max_ms = 300;
    settings.inverted_inputs.line_2 = 2;
    ByteWriter writer = bytes_writer(payload, sizeof payload);
    io_settings_write(&settings, &writer);
    assert_frame(IO_SETTINGS, 15, bytes_written(&writer), LINE_2_SETTINGS);

    const IoSecondLines lines = {{0x1234, 7}, .pulses = {[1] = 5}};
    assert_message(IoSecondLines, io_second_lines, lines, IO_SECOND_LINES, 16, SECOND_LINES);
}

static void assert_next_frame(Channel *host, uint8_t type, const char *payload)
{
    LinkFrame frame;
    assert_true(channel_receive(host, &frame));
    assert_int_equal(frame.type, type);
    assert_hex(frame.payload.data, frame.payload.size, payload);
}

static void test_what_a_blank_board_says(void **state)
{
    (void)state;
    Error error;
    Wire wire = wire_new("cable", 4096);
    Channel *host = channel_new(wire.host);
    assert_done(channel_open(host, &error), error);
    SimMemory *memory = sim_memory_open(NULL, &error);
    SimBoard *board = sim_board_new(wire.board, memory, 0);
    sim_board_run_until(board, MILLISECONDS(10));
    assert_next_frame(host, IO_HEARTBEAT, "00*23 09 00*5 86 37 92 d5 00*19");
    channel_send(host, FRAME_IDENTIFY, (Bytes){NULL, 0});
    sim_board_act(board, (SimAction){SIM_PRESS, 2, BUTTON_FIRE, 0});
    sim_board_run_until(board, MILLISECONDS(20));
    assert_next_frame(host, FRAME_IDENTITY, "01 01 02 01");
    assert_next_frame(host, IO_INPUTS, "02 10");
    channel_free(host);
    sim_board_free(board);
    sim_memory_close(memory);
}

static void test_the_eeprom(void **state)
{
    (void)state;
    TestEeprom *chip = test_eeprom_new();
    Journal journal;
    test_eeprom_load(chip, &journal);
    journal.live.token = TOKEN;
    journal.live.settings = EXAMPLE_SETTINGS;
    journal.checkpoint_wanted = true;
    test_eeprom_settle(chip, &journal);
    journal.live.counts = (IoCounts){{[0] = 1, [9] = 3}, {[9] = 2}};
    journal.counts_changed = true;
    test_eeprom_settle(chip, &journal);
    journal.live.counts.tickets[1]++;
    journal.counts_changed = true;
    test_eeprom_settle(chip, &journal);
    io_audit_add(&journal.live.notes[1].audits, AUDIT_TICKETS_UNASKED, 5);
    journal.notes_changed = true;
    test_eeprom_settle(chip, &journal);
    journal.live.counts.coins[IO_LINE_2 + 1] = 2;
    journal.counts_changed = true;
    test_eeprom_settle(chip, &journal);
    journal.checkpoint_wanted = true;
    test_eeprom_settle(chip, &journal);
    assert_hex(
        chip->bytes, IO_EEPROM_SIZE,
        "02 01 00*7 de ca ef 5e 00*80 19 00 78 00 02 dc 05 80 00*8 10 01 02 08 01 00 02 00 04 00 08"
        " 00 00 02 ff*120 00*8 01 1f 61 36 ff 82 02 00 00 00 04 00 00 00 de ca ef 5e 01 00*35 03 "
        "00*7 01 00*31 02 00 00 00 19 00 78 00 02 dc 05 80 00*8 10 01 02 08 01 00 02 00 04 00 08 00"
        " 00 02 ff*12 fa ff*107 00*8 75 98 7a 58 ff 01 00 00 00 b0 21 00 40 00 00 00 00 f4 00 03 05"
        " 00 00 00 10 00 1e 08 00 00 00 fe 00 ff*3512 00*4 02 00*35 ff*4");
    free(chip);
}

/* The power is cut at each byte of the first checkpoint that follows. */
static void test_an_eeprom_of_version_1_opens_whole(void **state)
{
    (void)state;
    Buffer old = from_hex(EEPROM_VERSION_1);
    const IoCounts counts = {{[0] = 1, [9] = 3}, {[1] = 1, [9] = 2}};
    for (size_t slot = 0; slot < 4; slot++) {
        TestEeprom *chip = test_eeprom_new();
        memcpy(chip->bytes + 128 * slot, old.data + 128, 128);
        memcpy(chip->bytes + 512, old.data + 512, IO_EEPROM_SIZE - 512);
        Journal journal;
        Journal loaded;
        test_eeprom_load(chip, &journal);
        journal.checkpoint_wanted = true;
        do {
            test_eeprom_step(chip, &journal);
            test_eeprom_load(chip, &loaded);
            assert_memory_equal(&loaded.live.counts, &counts, sizeof counts);
            assert_int_equal(loaded.live.token, TOKEN);
            assert_int_equal(io_settings_crc(&loaded.live.settings),
                             io_settings_crc(&EXAMPLE_SETTINGS));
        } while (!journal_is_idle(&journal));
        assert_int_equal(loaded.generation, 2);
        free(chip);
    }
    buffer_free(&old);
}

static void test_the_memory_file(void **state)
{
    (void)state;
    Error error;
    const FilePath path = test_scratch("memory");
    SimMemory *memory = sim_memory_open(path.text, &error);
    assert_done(memory, error);
    const SimTotals totals = {{0x0102030405060708}, {2}, {3}, {[0] = 4, [9] = 5}, {6}};
    sim_memory_eeprom(memory)[1] = 0x42;
    sim_memory_set_totals(memory, &totals);
    sim_memory_close(memory);
    Buffer file = test_read(path.text);
    assert_hex(file.data, file.size,
               "52 45 45 46 2d 49 4f 02 ff 42 ff*4094 "
               "08 07 06 05 04 03 02 01 02 00*7 03 00*7 04 00*7 00*280 05 00*7 06 00*79");

    memory = sim_memory_open(path.text, &error);
    assert_done(memory, error);
    const SimTotals again = sim_memory_totals(memory);
    assert_memory_equal(&again, &totals, sizeof totals);
    sim_memory_close(memory);

    /* Version 1 ends before the totals of the second lines. */
    file.data[7] = 1;
    assert_done(file_save(path.text, (Bytes){file.data, file.size - 80}, &error), error);
    memory = sim_memory_open(path.text, &error);
    assert_done(memory, error);
    const SimTotals migrated = sim_memory_totals(memory);
    assert_true(migrated.ticket_meters[9] == 5 && migrated.line_2_in[0] == 0);
    assert_int_equal(sim_memory_eeprom(memory)[1], 0x42);
    sim_memory_close(memory);

    file.data[7] = 3;
    assert_done(file_save(path.text, buffer_bytes(&file), &error), error);
    assert_null(sim_memory_open(path.text, &error));
    assert_contains(error.text, "mark is wrong");
    assert_null(sim_memory_open(test_save("short", "REEF-IO\x01").text, &error));
    assert_contains(error.text, "short: not the memory of a simulated IO board: its size");
    buffer_free(&file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_hosts_frames),
        cmocka_unit_test(test_the_boards_frames),
        cmocka_unit_test(test_the_frames_of_test_mode),
        cmocka_unit_test(test_what_release_2_adds),
        cmocka_unit_test(test_the_frames_of_the_second_lines),
        cmocka_unit_test(test_what_a_blank_board_says),
        cmocka_unit_test(test_the_eeprom),
        cmocka_unit_test(test_an_eeprom_of_version_1_opens_whole),
        cmocka_unit_test(test_the_memory_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
