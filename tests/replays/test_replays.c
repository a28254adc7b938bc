/* A committed recording, played back spoiled; and new ones, played back whole. That the committed
 * ones replay whole, in every build, is in tests/release. */
#include "app/cabinet/recording.h"
#include "app/games/games.h"
#include "tests/end_to_end/run.h"

#define STORED SOURCE_DIR "/tests/release/0.1.0/"

static const char PACK_FILE[] = STORED "blocks.pack";
static const char KEYS_FOLDER[] = STORED "keys";

#define PACK "--pack", PACK_FILE, "--keys", KEYS_FOLDER

static int read_committed(void **state)
{
    static Buffer recording;
    recording = test_read(STORED "fishing.replay");
    *state = &recording;
    return 0;
}

static int forget(void **state)
{
    buffer_free(*state);
    return 0;
}

/* With the demo pack, long enough for levels to be cleared, and with a fault on the way. */
static void record_and_replay(const char *game)
{
    const FilePath path = test_scratch("game.rec");
    json_t *recorded = run_report((Run){.script = "20000 io unplug\n24000 io plug\n",
                                        WORDS("--game", game, "--bots", "6", "--seed", "3",
                                              "--seconds", "90", "--record", path.text)});
    json_t *replayed = run_report((Run){"data", .words = WORDS("--replay", path.text)});
    assert_string_equal(report_text(replayed, "game"), game);
    assert_string_equal(report_text(replayed, "state_hash"), report_text(recorded, "state_hash"));
    assert_int_equal(report_number(replayed, "ticks"), 90 * TICKS_PER_SECOND);
    int scorers = 0;
    for (int seat = 0; seat < 6; seat++) {
        scorers += report_number(recorded, "seats.%d.score", seat) > 0;
    }
    assert_true(scorers >= 4);
    json_decref(recorded);
    json_decref(replayed);
}

static void a_new_recording_of_each_game_replays(void **state)
{
    (void)state;
    for (size_t i = 0; i < games_count(); i++) {
        record_and_replay(games_at(i)->name);
    }
}

static const char *refusal(Bytes recording)
{
    const FilePath path = test_scratch("spoiled.rec");
    Error error;
    assert_done(file_save(path.text, recording, &error), error);
    return run_expect(1, (Run){"data", .words = WORDS(PACK, "--replay", path.text)})->err;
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
    tick.input.seats[1].held ^= BUTTON_POWER;
    tick.input.seats[1].pressed ^= BUTTON_POWER;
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

static void a_recording_under_other_rules_is_refused_by_name(void **state)
{
    const Buffer *recording = *state;
    ByteReader reader = bytes_reader(buffer_bytes(recording));
    RecordingHead head;
    Error error;
    assert_done(recording_read_head(&reader, &head, &error), error);
    head.rules_version = 7;
    uint8_t piece[RECORDING_HEAD_LIMIT];
    ByteWriter writer = bytes_writer(piece, sizeof piece);
    recording_write_head(&writer, &head);

    Buffer altered = {0};
    buffer_add(&altered, piece, writer.at);
    buffer_add(&altered, recording->data + reader.at, recording->size - reader.at);
    assert_contains(refusal(buffer_bytes(&altered)),
                    "spoiled.rec: it was recorded under version 7 of the rules, and this pack has "
                    "version 1");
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
        cmocka_unit_test(a_new_recording_of_each_game_replays),
        cmocka_unit_test(an_altered_input_fails_at_its_tick),
        cmocka_unit_test(a_recording_under_other_rules_is_refused_by_name),
        cmocka_unit_test(a_cut_recording_is_no_success),
    };
    return cmocka_run_group_tests(tests, read_committed, forget);
}
