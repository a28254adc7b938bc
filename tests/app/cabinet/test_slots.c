/* What the cabinet promises a game about its groups and its memory, tried with a toy game. */
#include <stdio.h>
#include <unistd.h>

#include "app/games/games.h"
#include "tests/app/cabinet/fixture.h"
#include "tests/assets_packer/sample.h"

enum { SECOND = TICKS_PER_SECOND, TONE_RATE = 8000, NEXT_AT = 10 };

/* It starts in "first", wants "second" from the tick NEXT_AT, and moves there once that has come.
 */
typedef struct Toy {
    uint32_t ticks;
    uint32_t moved_at;
    const Assets *groups[GAME_SLOTS];
    uint8_t memory[GAME_SAVE_LIMIT]; /* each byte counts the runs */
} Toy;

static void *toy_create(const GameSetup *setup, Error *error)
{
    (void)error;
    Toy *toy = memory_new(1, sizeof *toy);
    for (size_t i = 0; i < GAME_SAVE_LIMIT; i++) {
        toy->memory[i] = (uint8_t)(i < setup->save_data.size ? setup->save_data.data[i] + 1 : 1);
    }
    return toy;
}

static const char *toy_wanted_group(const void *game, uint8_t slot)
{
    const Toy *toy = game;
    if (slot == 0) {
        return toy->moved_at ? "second" : "first";
    }
    return slot == 2 && toy->ticks >= NEXT_AT && !toy->moved_at ? "second" : NULL;
}

static void toy_hand_over(void *game, uint8_t slot, const Assets *group)
{
    ((Toy *)game)->groups[slot] = group;
}

static void toy_save(const void *game, ByteWriter *out)
{
    bytes_put(out, ((const Toy *)game)->memory, GAME_SAVE_LIMIT);
}

static uint32_t toy_shots_per_credit(const void *game)
{
    (void)game;
    return 1;
}

static void toy_tick(void *game, const TickInput *input, GameEvents *events)
{
    Toy *toy = game;
    assert_true(input->loaded & 1);
    assert_non_null(toy->groups[0]);
    const SoundCue tone = {assets_sound(toy->groups[0], "tone"), .volume = 1};
    if (++toy->ticks == 1) {
        /* It never stops this music. */
        game_events_add(events, (GameEvent){GAME_MUSIC, .cue = tone});
        game_events_add(events, (GameEvent){.kind = GAME_SAVE});
    }
    if (input->loaded & 4) {
        assert_non_null(toy->groups[2]);
        toy->moved_at = toy->ticks;
        game_events_add(events, (GameEvent){GAME_SOUND, .cue = tone});
    }
}

static void toy_hash(const void *game, Hash *hash)
{
    const Toy *toy = game;
    hash_add(hash, (uint64_t)toy->moved_at << 8 | toy->memory[GAME_SAVE_LIMIT - 1]);
}

static uint32_t toy_rules_version(const void *game)
{
    (void)game;
    return 1;
}

static const GameType TOY = {.rules_version = toy_rules_version,
                             .name = "toy",
                             .create = toy_create,
                             .destroy = free,
                             .wanted_group = toy_wanted_group,
                             .hand_over = toy_hand_over,
                             .save = toy_save,
                             .shots_per_credit = toy_shots_per_credit,
                             .tick = toy_tick,
                             .hash = toy_hash};

/* A recording names its game. */
const GameType *__wrap_games_find(const char *name, Error *error);

const GameType *__wrap_games_find(const char *name, Error *error)
{
    (void)error;
    assert_string_equal(name, TOY.name);
    return &TOY;
}

static FilePath keys;
static FilePath pack;

/* Each group is a folder with a sound of two seconds. */
static void make_pack(const char *name, const char *const *groups, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        Buffer samples = sample_noise(i, 2 * TONE_RATE * sizeof(int16_t));
        sample_save(file_path("%s/%s/tone.wav", name, groups[i]).text,
                    sample_wav(1, 1, TONE_RATE, 16, buffer_bytes(&samples)));
        buffer_free(&samples);
    }
    keys = sample_keys("keys");
    pack = sample_build(name, "keys");
}

static void make_whole_pack(void)
{
    make_pack("whole", (const char *[]){"toy", "first", "second"}, 3);
}

static CabinetFixture *toy_cabinet(const char *data, bool real_clock)
{
    CabinetFixture *fixture = fixture_new(data, real_clock);
    fixture->options.game = &TOY;
    fixture->options.pack = pack.text;
    fixture->options.keys = keys.text;
    return fixture;
}

static const Toy *toy_of(const CabinetFixture *fixture)
{
    const GameHost *host = &fixture->cabinet.table.host;
    return host->running.game ? host->running.game : host->incoming.game;
}

static size_t groups_in_memory(const CabinetFixture *fixture)
{
    size_t count = 0;
    for (size_t i = 0; i < SLOT_GROUP_LIMIT; i++) {
        count += fixture->cabinet.table.host.running.slots.groups[i].assets != NULL;
    }
    return count;
}

static void an_old_group_lasts_just_as_long_as_its_sounds(void **state)
{
    (void)state;
    make_whole_pack();
    const FilePath wav = test_scratch("mix.wav");
    CabinetFixture *fixture = toy_cabinet("sounds", false);
    fixture->options.audio_out = wav.text;
    fixture_open(fixture);
    fixture_boot(fixture);
    fixture_run(fixture, NEXT_AT + 1);
    const Toy *toy = toy_of(fixture);
    assert_int_equal(toy->moved_at, NEXT_AT + 1);
    /* The group has changed slots without a second load. */
    assert_int_equal(fixture->cabinet.table.host.running.slots.loaded, 1);
    assert_null(toy->groups[2]);

    fixture_run(fixture, 2 * SECOND - 2);
    assert_int_equal(groups_in_memory(fixture), 2);
    fixture_run(fixture, 5);
    assert_int_equal(groups_in_memory(fixture), 1);
    fixture_run(fixture, SECOND);
    fixture_free(fixture);
}

static void expect_play_to_outlast(CabinetFixture *fixture, const char *cause)
{
    fixture_run(fixture, 15 * SECOND);
    const Alarms *alarms = &fixture->cabinet.alarms;
    assert_int_equal(alarms->begun, 1);
    assert_contains(alarms->newest[FAULT_GROUP].detail, cause);
    assert_int_equal(toy_of(fixture)->ticks, 15 * SECOND);
    assert_int_equal(toy_of(fixture)->moved_at, 0);
}

/* In place, since the board has the file open. */
static void write_over_pack(const Buffer *content, size_t size)
{
    FILE *file = fopen(pack.text, "wbe");
    assert_non_null(file);
    assert_int_equal(fwrite(content->data, 1, size, file), size);
    fclose(file);
}

static void a_group_that_fails_in_play_is_told_once_and_asked_for_again(void **state)
{
    (void)state;
    make_whole_pack();
    Buffer whole = test_read(pack.text);
    /* Groups lie in order of name, and all three are of one size. */
    const size_t within_second = whole.size / 2;
    for (int cut = 0; cut < 2; cut++) {
        CabinetFixture *fixture = toy_cabinet(cut ? "cut" : "spoiled", false);
        fixture_open(fixture);
        fixture_boot(fixture);
        whole.data[within_second] ^= 1;
        write_over_pack(&whole, cut ? within_second : whole.size);
        whole.data[within_second] ^= 1;
        expect_play_to_outlast(fixture, cut ? "cannot read" : "group 'second', chunk");
        write_over_pack(&whole, whole.size);
        fixture_run(fixture, 10 * SECOND);
        assert_true(toy_of(fixture)->moved_at > 0);
        fixture_free(fixture);
    }
    buffer_free(&whole);

    make_pack("no-second", (const char *[]){"toy", "first"}, 2);
    CabinetFixture *fixture = toy_cabinet("lacking", false);
    fixture_open(fixture);
    fixture_boot(fixture);
    expect_play_to_outlast(fixture, "no group 'second'");
    fixture_free(fixture);
}

static void without_its_first_group_the_game_never_ticks(void **state)
{
    (void)state;
    make_pack("no-first", (const char *[]){"toy"}, 1);
    CabinetFixture *fixture = toy_cabinet("no-start", false);
    fixture_open(fixture);
    for (int ticks = 0; fixture_try_tick(fixture); ticks++) {
        assert_true(ticks < 10 * SECOND);
    }
    assert_contains(fixture->error.text, "no group 'first'");
    assert_int_equal(toy_of(fixture)->ticks, 0);
    assert_false(fixture->cabinet.money.ready);
    fixture_free(fixture);
}

/* Returns the run's hash. */
static uint64_t record(const char *data, const FilePath *recording, uint8_t runs_so_far)
{
    CabinetFixture *fixture = toy_cabinet(data, false);
    fixture->options.record = recording->text;
    fixture_open(fixture);
    fixture_boot(fixture);
    fixture_run(fixture, SECOND);
    assert_int_equal(toy_of(fixture)->memory[GAME_SAVE_LIMIT - 1], runs_so_far + 1);
    const uint64_t hash = fixture->cabinet.view.game.hash;
    fixture_free(fixture);
    return hash;
}

static CabinetFixture *replaying(const char *data, const FilePath *recording, bool real_clock)
{
    CabinetFixture *fixture = toy_cabinet(data, real_clock);
    fixture->options.replay = recording->text;
    fixture_open(fixture);
    fixture_boot(fixture);
    return fixture;
}

static void the_memory_outlasts_a_run_and_a_replay_brings_its_own(void **state)
{
    (void)state;
    make_whole_pack();
    const FilePath recording = test_scratch("memory.rec");
    record("memory", &recording, 0);
    const uint64_t hash = record("memory", &recording, 1);

    /* These ticks come far faster than the loader's thread answers. */
    CabinetFixture *fixture = replaying("memory", &recording, true);
    while (!cabinet_is_finished(&fixture->cabinet)) {
        fixture_run(fixture, 1);
    }
    assert_int_equal(fixture->cabinet.view.game.hash, hash);
    assert_int_equal(toy_of(fixture)->moved_at, NEXT_AT + 1);
    fixture_free(fixture);
    record("memory", &recording, 2);
}

static void a_replay_fails_for_want_of_a_group_that_the_recording_had(void **state)
{
    (void)state;
    make_whole_pack();
    const FilePath recording = test_scratch("wanting.rec");
    record("wanting", &recording, 0);
    make_pack("no-second", (const char *[]){"toy", "first"}, 2);
    CabinetFixture *fixture = replaying("wanting", &recording, false);
    fixture_run(fixture, NEXT_AT);
    assert_false(fixture_try_tick(fixture));
    assert_contains(fixture->error.text, "no group 'second'");
    fixture_free(fixture);
}

static void the_memory_outlasts_the_loss_of_the_books_while_running(void **state)
{
    (void)state;
    make_whole_pack();
    CabinetFixture *fixture = toy_cabinet("lost", false);
    fixture_open(fixture);
    fixture_boot(fixture);
    fixture_run(fixture, 2 * SECOND);
    assert_int_equal(unlink(test_scratch("lost/books.db").text), 0);
    fixture_run(fixture, 3 * SECOND);
    fixture_free(fixture);
    const FilePath recording = test_scratch("lost.rec");
    record("lost", &recording, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_old_group_lasts_just_as_long_as_its_sounds),
        cmocka_unit_test(a_group_that_fails_in_play_is_told_once_and_asked_for_again),
        cmocka_unit_test(without_its_first_group_the_game_never_ticks),
        cmocka_unit_test(the_memory_outlasts_a_run_and_a_replay_brings_its_own),
        cmocka_unit_test(a_replay_fails_for_want_of_a_group_that_the_recording_had),
        cmocka_unit_test(the_memory_outlasts_the_loss_of_the_books_while_running),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
