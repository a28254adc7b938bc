/* The operator's game, seats, difficulty and sound in a running cabinet, tried with toy games. */
#include "app/cabinet/sounds.h"
#include "app/games/games.h"
#include "tests/app/cabinet/stand.h"
#include "tests/assets_packer/sample.h"

enum { SECOND = TICKS_PER_SECOND, TONE_RATE = 8000 };

/* Fire starts a game, and power ends it. It remembers how many have been played. */
typedef struct Toy {
    GameSetup setup;
    const Assets *scene;
    uint8_t games_played;
    bool sounding;
} Toy;

static void *toy_create(const GameSetup *setup, Error *error)
{
    (void)error;
    Toy *toy = memory_new(1, sizeof *toy);
    *toy = (Toy){*setup, .games_played = setup->memory.size ? setup->memory.data[0] : 0};
    return toy;
}

static const char *toy_wanted_group(const void *game, uint8_t slot)
{
    (void)game;
    return slot == 0 ? "scene" : NULL;
}

static void toy_hand_over(void *game, uint8_t slot, const Assets *group)
{
    (void)slot;
    ((Toy *)game)->scene = group;
}

static void toy_save(const void *game, ByteWriter *out)
{
    bytes_put_u8(out, ((const Toy *)game)->games_played);
}

static uint32_t toy_shots_per_credit(const void *game)
{
    (void)game;
    return 1;
}

static void toy_tick(void *game, const TickInput *input, GameEvents *events)
{
    Toy *toy = game;
    assert_non_null(toy->scene);
    if (!toy->sounding) {
        toy->sounding = true;
        game_events_add(events, (GameEvent){GAME_MUSIC, .cue = {assets_sound(toy->scene, "tone"),
                                                                .volume = 1}});
        game_events_add(
            events,
            (GameEvent){GAME_SOUND, .cue = {assets_sound(toy->setup.assets, "tone"), .volume = 1}});
    }
    for (uint8_t seat = 0; seat < toy->setup.seat_count; seat++) {
        if (input->seats[seat].pressed & BUTTON_FIRE) {
            game_events_add(events, (GameEvent){GAME_BUY, .seat = seat});
        } else if (input->seats[seat].pressed & BUTTON_POWER) {
            toy->games_played++;
            game_events_add(events, (GameEvent){GAME_OVER, .seat = seat});
            game_events_add(events, (GameEvent){.kind = GAME_SAVE});
        }
    }
}

static void toy_hash(const void *game, Hash *hash)
{
    hash_add(hash, ((const Toy *)game)->setup.difficulty);
}

static uint32_t toy_rules_version(const void *game)
{
    (void)game;
    return 1;
}

#define TOY(toy_name)                                                                              \
    {                                                                                              \
        .name = (toy_name), .resumable = true, .difficulty_help = "",                              \
        .rules_version = toy_rules_version, .create = toy_create, .destroy = free,                 \
        .wanted_group = toy_wanted_group, .hand_over = toy_hand_over, .save = toy_save,            \
        .shots_per_credit = toy_shots_per_credit, .tick = toy_tick, .hash = toy_hash               \
    }

/* The first has a name that the settings know. The pack lacks the last. */
static const GameType TOYS[] = {TOY("fishing"), TOY("toy"), TOY("absent")};

size_t __wrap_games_count(void);
const GameType *__wrap_games_at(size_t index);
const GameType *__wrap_games_find(const char *name, Error *error);

size_t __wrap_games_count(void)
{
    return COUNT_OF(TOYS);
}

const GameType *__wrap_games_at(size_t index)
{
    return &TOYS[index];
}

const GameType *__wrap_games_find(const char *name, Error *error)
{
    (void)error;
    for (size_t i = 0; i < COUNT_OF(TOYS); i++) {
        if (strcmp(TOYS[i].name, name) == 0) {
            return &TOYS[i];
        }
    }
    return NULL;
}

static FilePath keys;
static FilePath pack;
static FilePath wav;

static int make_pack(void **state)
{
    (void)state;
    static const char *const groups[] = {"fishing", "toy", "scene"};
    for (size_t i = 0; i < COUNT_OF(groups); i++) {
        Buffer samples = sample_noise(i, TONE_RATE * sizeof(int16_t));
        sample_save(file_path("toys/%s/tone.wav", groups[i]).text,
                    sample_wav(1, 1, TONE_RATE, 16, buffer_bytes(&samples)));
        buffer_free(&samples);
    }
    keys = sample_keys("keys");
    pack = sample_build("toys", "keys");
    wav = test_scratch("mix.wav");
    return 0;
}

static Stand *toy_stand(const char *data)
{
    Stand *stand = stand_new(data, false);
    stand->options.pack = pack.text;
    stand->options.keys = keys.text;
    /* So that the mixer runs, and holds on to what has left. */
    stand->options.audio_out = wav.text;
    return stand;
}

static Stand *boot(Stand *stand)
{
    stand_open(stand);
    stand_boot(stand);
    return stand;
}

static const Ledger *ledger_of(const Stand *stand)
{
    return &books_view(stand->cabinet.money.books)->ledger;
}

static const Toy *toy_of(const Stand *stand)
{
    return stand->cabinet.table.host.running.game;
}

static void set(Stand *stand, const char *name, const char *value)
{
    LedgerCommand order = {.kind = COMMAND_CHANGE_SETTINGS, .settings = ledger_of(stand)->settings};
    assert_done(settings_set(&order.settings, name, value, &stand->error), stand->error);
    assert_true(commands_add(&stand->cabinet.money.commands, &order));
    stand_run(stand, 2 * SECOND);
}

static void tap(Stand *stand, uint8_t seat, uint8_t button)
{
    sim_board_act(stand->cabinet.hardware.simulators.io_board,
                  (SimAction){SIM_PRESS, seat, button, 30});
    sim_board_act(stand->cabinet.hardware.simulators.io_board,
                  (SimAction){SIM_RELEASE, seat, button, 0});
    stand_run(stand, SECOND / 6);
}

static void put_coin(Stand *stand, uint8_t seat)
{
    sim_board_act(stand->cabinet.hardware.simulators.io_board,
                  (SimAction){SIM_PULSE, seat, .ms = 50});
    stand_run(stand, SECOND / 2);
}

static void end_game(Stand *stand, uint8_t seat)
{
    assert_true(ledger_of(stand)->accounts[seat].playing);
    tap(stand, seat, BUTTON_POWER);
    stand_run(stand, TABLE_REST_TICKS + SECOND);
}

static void expect_game(const Stand *stand, const char *name)
{
    assert_string_equal(stand->cabinet.view.game.type->name, name);
    assert_string_equal(ledger_of(stand)->game, name);
}

static void new_settings_wait_for_the_last_player(void **state)
{
    (void)state;
    Stand *stand = boot(toy_stand("waits"));
    put_coin(stand, 5);
    put_coin(stand, 5);
    tap(stand, 5, BUTTON_FIRE);
    set(stand, "seats", "2");
    set(stand, "fishing_difficulty", "hard");
    stand_run(stand, 2 * TABLE_REST_TICKS);
    assert_int_equal(toy_of(stand)->setup.seat_count, 6);
    assert_int_equal(toy_of(stand)->setup.difficulty, DIFFICULTY_NORMAL);

    end_game(stand, 5);
    assert_int_equal(toy_of(stand)->setup.seat_count, 2);
    assert_int_equal(toy_of(stand)->setup.difficulty, DIFFICULTY_HARD);
    assert_int_equal(toy_of(stand)->games_played, 1);
    assert_int_equal(stand->cabinet.money.outputs.accept, 3);
    assert_int_equal(account_credits(&ledger_of(stand)->accounts[5]), 1);
    stand_free(stand);
}

static void the_command_line_wins(void **state)
{
    (void)state;
    Stand *stand = toy_stand("flags");
    stand->options.game = &TOYS[1];
    stand->options.seat_count = 4;
    set(boot(stand), "seats", "2");
    set(stand, "game", "choice");
    assert_false(stand->cabinet.table.chooser.offered);
    assert_int_equal(toy_of(stand)->setup.seat_count, 4);
    expect_game(stand, "toy");
    stand_free(stand);
}

static void a_recording_keeps_and_holds_its_difficulty(void **state)
{
    (void)state;
    const FilePath recording = test_scratch("easy.rec");
    Stand *stand = boot(toy_stand("recorded"));
    set(stand, "fishing_difficulty", "easy");
    stand_free(stand);

    stand = toy_stand("recorded");
    stand->options.record = recording.text;
    set(boot(stand), "fishing_difficulty", "hard");
    assert_int_equal(toy_of(stand)->setup.difficulty, DIFFICULTY_EASY);
    stand_free(stand);

    stand = toy_stand("replayed");
    stand->options.replay = recording.text;
    stand_run(boot(stand), SECOND);
    assert_int_equal(toy_of(stand)->setup.difficulty, DIFFICULTY_EASY);
    stand_free(stand);
}

static void players_choose_and_each_game_keeps_its_memory(void **state)
{
    (void)state;
    Stand *stand = boot(toy_stand("choice"));
    set(stand, "game", "choice");
    put_coin(stand, 0);
    tap(stand, 0, BUTTON_FIRE);
    expect_game(stand, "fishing");
    end_game(stand, 0);

    /* A change waits for the sounds of the last to die away, so fire comes before the game does. */
    put_coin(stand, 3);
    tap(stand, 1, BUTTON_RIGHT);
    expect_game(stand, "toy");
    assert_int_equal(toy_of(stand)->games_played, 0);
    tap(stand, 4, BUTTON_LEFT);
    tap(stand, 3, BUTTON_FIRE);
    expect_game(stand, "toy");
    assert_false(ledger_of(stand)->accounts[3].playing);
    stand_run(stand, 2 * SECOND);
    expect_game(stand, "fishing");
    assert_int_equal(toy_of(stand)->games_played, 1);

    tap(stand, 1, BUTTON_RIGHT);
    tap(stand, 1, BUTTON_RIGHT);
    expect_game(stand, "fishing");
    end_game(stand, 3);
    tap(stand, 1, BUTTON_RIGHT);
    put_coin(stand, 2);
    tap(stand, 2, BUTTON_FIRE);
    set(stand, "game", "fishing");
    stand_free(stand);

    stand = boot(toy_stand("choice"));
    expect_game(stand, "toy");
    end_game(stand, 2);
    expect_game(stand, "fishing");
    assert_int_equal(toy_of(stand)->games_played, 2);
    stand_free(stand);
}

static void attract_mode_goes_round_the_games_that_there_are(void **state)
{
    (void)state;
    Stand *stand = boot(toy_stand("round"));
    set(stand, "game", "choice");
    for (uint32_t tick = 0; tick < CHOOSER_TURN_TICKS; tick++) {
        stand_run(stand, 1);
        assert_int_equal(stand->cabinet.money.outputs.accept, 0x3F);
    }
    expect_game(stand, "toy");
    stand_run(stand, CHOOSER_TURN_TICKS + SECOND);
    expect_game(stand, "fishing");
    assert_contains(stand->cabinet.alarms.newest[FAULT_GROUP].detail, "absent");
    assert_true(slots_are_empty(&stand->cabinet.table.host.old_slots));
    assert_null(stand->cabinet.table.host.old_group);
    stand_free(stand);
}

/* Ends the run, and gives the root of the mean square of its last second. */
static double last_loudness(Stand *stand)
{
    const size_t count = (size_t)2 * 48000;
    stand_free(stand);
    Buffer mix = test_read(wav.text);
    ByteReader reader = bytes_reader(buffer_bytes(&mix));
    bytes_take(&reader, mix.size - count * sizeof(int16_t));
    double sum = 0;
    for (size_t i = 0; i < count; i++) {
        const double sample = (int16_t)bytes_get_u16(&reader);
        sum += sample * sample;
    }
    buffer_free(&mix);
    return sqrt(sum / (double)count);
}

static Stand *with_setting(const char *data, const char *name, const char *value)
{
    Stand *stand = boot(toy_stand(data));
    set(stand, name, value);
    stand_run(stand, SECOND);
    return stand;
}

static Stand *in_quiet_hours(const char *data)
{
    Stand *stand = boot(toy_stand(data));
    const int hour = books_view(stand->cabinet.money.books)->time.hour;
    set(stand, "quiet_from", file_path("%d", (hour + 23) % 24).text);
    set(stand, "quiet_until", file_path("%d", (hour + 2) % 24).text);
    stand_run(stand, SECOND);
    return stand;
}

static Stand *in_play(Stand *stand)
{
    put_coin(stand, 0);
    tap(stand, 0, BUTTON_FIRE);
    stand_run(stand, 3 * SECOND);
    return stand;
}

static Stand *in_service(Stand *stand)
{
    tap(stand, IO_SWITCH_GROUP, SWITCH_TEST);
    stand_run(stand, 3 * SECOND);
    return stand;
}

static void the_mix_follows_the_volume_attract_sound_and_quiet_hours(void **state)
{
    (void)state;
    const double full = last_loudness(with_setting("full", "volume", "100"));
    assert_true(full > 1000);
    assert_near(last_loudness(with_setting("half", "volume", "50")) / full, 0.5, 0.01);
    assert_true(last_loudness(with_setting("hushed", "attract_sound", "no")) == 0);
    assert_near(last_loudness(in_play(with_setting("hushed", "attract_sound", "no"))) / full, 1,
                0.01);
    assert_true(last_loudness(in_quiet_hours("quiet")) == 0);
    assert_near(last_loudness(in_service(in_quiet_hours("quiet"))) / full, 1, 0.01);
    assert_near(last_loudness(in_play(in_quiet_hours("quiet"))) / full, 0.3, 0.01);
}

static void quiet_hours_may_run_across_midnight(void **state)
{
    (void)state;
    const struct {
        uint32_t from;
        uint32_t until;
        uint32_t hours; /* a bit for each */
    } cases[] = {{22, 2, 0xC00003}, {1, 3, 0x6}, {23, 0, 0x800000}, {5, 5, 0}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Settings settings = {
            .values = {
                [SETTING_QUIET_FROM] = cases[i].from, [SETTING_QUIET_UNTIL] = cases[i].until}};
        for (uint32_t hour = 0; hour < 24; hour++) {
            assert_int_equal(sounds_hour_is_quiet(&settings, hour), cases[i].hours >> hour & 1);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(new_settings_wait_for_the_last_player),
        cmocka_unit_test(the_command_line_wins),
        cmocka_unit_test(a_recording_keeps_and_holds_its_difficulty),
        cmocka_unit_test(players_choose_and_each_game_keeps_its_memory),
        cmocka_unit_test(attract_mode_goes_round_the_games_that_there_are),
        cmocka_unit_test(the_mix_follows_the_volume_attract_sound_and_quiet_hours),
        cmocka_unit_test(quiet_hours_may_run_across_midnight),
    };
    return cmocka_run_group_tests(tests, make_pack, NULL);
}
