/* One recording, made by the Release build, and played back by this one whole and spoiled. */
#include "app/cabinet/recording.h"
#include "tests/end_to_end/run.h"

#define PLAY "--bots", "10", "--seats", "10", "--seed", "5", "--seconds", "20"

static int record(void **state)
{
    static Buffer recording;
    const FilePath data = test_scratch("recorder");
    const FilePath path = test_scratch("whole.rec");
    const FilePath report = test_scratch("recorded.json");
    process_expect(0, WORDS(RECORDER, "--headless", "--data-dir", data.text, PLAY, "--record",
                            path.text, "--report", report.text));
    recording = test_read(path.text);
    *state = &recording;
    return 0;
}

static int forget(void **state)
{
    buffer_free(*state);
    return 0;
}

static void this_build_plays_and_replays_to_the_same_hash(void **state)
{
    (void)state;
    const FilePath path = test_scratch("whole.rec");
    json_t *recorded = json_load_file(test_scratch("recorded.json").text, 0, NULL);
    json_t *played = run_report((Run){"data", .words = WORDS(PLAY)});
    json_t *replayed = run_report((Run){"data", .words = WORDS("--replay", path.text)});
    assert_string_equal(report_text(played, "state_hash"), report_text(recorded, "state_hash"));
    assert_string_equal(report_text(replayed, "state_hash"), report_text(recorded, "state_hash"));
    assert_int_equal(report_number(replayed, "ticks"), 1200);
    json_decref(recorded);
    json_decref(played);
    json_decref(replayed);
}

/* Long enough for levels to be cleared, and with a fault on the way. */
static void record_and_replay(const char *game)
{
    const FilePath script = test_save("fault.txt", "20000 io unplug\n24000 io plug\n");
    const FilePath data = test_scratch(game);
    const FilePath path = test_scratch("game.rec");
    const FilePath report = test_scratch("game.json");
    process_expect(0, WORDS(RECORDER, "--headless", "--data-dir", data.text, "--game", game,
                            "--bots", "6", "--seed", "3", "--seconds", "90", "--script",
                            script.text, "--record", path.text, "--report", report.text));
    json_t *recorded = json_load_file(report.text, 0, NULL);
    json_t *replayed = run_report((Run){"data", .words = WORDS("--replay", path.text)});
    assert_string_equal(report_text(replayed, "game"), game);
    assert_string_equal(report_text(replayed, "state_hash"), report_text(recorded, "state_hash"));
    int scorers = 0;
    for (int seat = 0; seat < 6; seat++) {
        scorers += report_number(recorded, "seats.%d.score", seat) > 0;
    }
    assert_true(scorers >= 4);
    json_decref(recorded);
    json_decref(replayed);
}

static void recorded_games_of_bubbles_and_ski_replay(void **state)
{
    (void)state;
    record_and_replay("bubbles");
    record_and_replay("ski");
}

static const char *refusal(Bytes recording)
{
    const FilePath path = test_scratch("spoiled.rec");
    Error error;
    assert_done(file_save(path.text, recording, &error), error);
    return run_expect(1, (Run){"data", .words = WORDS("--replay", path.text)})->err;
}

/* Where the tick after the first `count` starts. */
static size_t offset_after(const Buffer *recording, int count, RecordedTick *last)
{
    ByteReader reader = bytes_reader(buffer_bytes(recording));
    RecordingHead head;
    Error error;
    assert_done(recording_read_head(&reader, &head, &error), error);
    *last = (RecordedTick){0};
    for (int i = 0; i < count; i++) {
        assert_done(recording_read_tick(&reader, last, &error), error);
    }
    return reader.at;
}

static void an_altered_input_fails_at_its_tick(void **state)
{
    const Buffer *recording = *state;
    RecordedTick before;
    RecordedTick tick;
    const size_t start = offset_after(recording, 199, &before);
    const size_t end = offset_after(recording, 200, &tick);
    tick.input.seats[3].held ^= BUTTON_POWER;
    tick.input.seats[3].pressed ^= BUTTON_POWER;
    uint8_t piece[RECORDING_PIECE_LIMIT];
    ByteWriter writer = bytes_writer(piece, sizeof piece);
    recording_write_tick(&writer, &before.input, &tick);

    Buffer altered = {0};
    buffer_add(&altered, recording->data, start);
    buffer_add(&altered, piece, writer.at);
    buffer_add(&altered, recording->data + end, recording->size - end);
    assert_contains(refusal(buffer_bytes(&altered)), "spoiled.rec: tick 200 differs");
    buffer_free(&altered);
}

static void a_cut_recording_is_no_success(void **state)
{
    const Buffer *recording = *state;
    RecordedTick tick;
    const size_t cut = offset_after(recording, 30, &tick);
    assert_contains(refusal((Bytes){recording->data, cut}),
                    file_path("tick 31: byte %zu: the recording is cut short", cut).text);

    /* Nor with an end stuck on, after some ticks or after none. */
    for (int ticks = 0; ticks <= 30; ticks += 30) {
        Buffer spliced = {0};
        buffer_add(&spliced, recording->data, offset_after(recording, ticks, &tick));
        buffer_add(&spliced, recording->data + recording->size - 5, 5);
        assert_contains(refusal(buffer_bytes(&spliced)), "its checksum is wrong");
        buffer_free(&spliced);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(this_build_plays_and_replays_to_the_same_hash),
        cmocka_unit_test(recorded_games_of_bubbles_and_ski_replay),
        cmocka_unit_test(an_altered_input_fails_at_its_tick),
        cmocka_unit_test(a_cut_recording_is_no_success),
    };
    return cmocka_run_group_tests(tests, record, forget);
}
