/* The operator's game, seats, difficulty and sound in a running cabinet, tried with toy games. */
#include "app/cabinet/sounds.h"
#include "app/games/games.h"
#include "tests/app/cabinet/fixture.h"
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
    *toy = (Toy){*setup, .games_played = setup->save_data.size ? setup->save_data.data[0] : 0};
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
        .name = (toy_name), .difficulty_help = "", .rules_version = toy_rules_version,             \
        .create = toy_create, .destroy = free, .wanted_group = toy_wanted_group,                   \
        .hand_over = toy_hand_over, .save = toy_save, .shots_per_credit = toy_shots_per_credit,    \
        .tick = toy_tick, .hash = toy_hash                                                         \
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

static unsigned requests_for_absent;

bool __real_loader_request_extra(Loader *loader, const char *group);
bool __wrap_loader_request_extra(Loader *loader, const char *group);

bool __wrap_loader_request_extra(Loader *loader, const char *group)
{
    requests_for_absent += strcmp(group, "absent") == 0;
    return __real_loader_request_extra(loader, group);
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

static CabinetFixture *toy_cabinet(const char *data)
{
    CabinetFixture *fixture = fixture_new(data, false);
    fixture->options.pack = pack.text;
    fixture->options.keys = keys.text;
    /* So that the mixer runs, and holds on to what has left. */
    fixture->options.audio_out = wav.text;
    return fixture;
}

static CabinetFixture *boot(CabinetFixture *fixture)
{
    fixture_open(fixture);
    fixture_boot(fixture);
    return fixture;
}

static const Ledger *ledger_of(const CabinetFixture *fixture)
{
    return &books_view(fixture->cabinet.money.books)->ledger;
}

static const Toy *toy_of(const CabinetFixture *fixture)
{
    return fixture->cabinet.table.host.running.game;
}

static void set(CabinetFixture *fixture, const char *name, const char *value)
{
    LedgerCommand command = {.kind = COMMAND_CHANGE_SETTINGS,
                             .settings = ledger_of(fixture)->settings};
    assert_done(settings_set(&command.settings, name, value, &fixture->error), fixture->error);
    assert_true(commands_add(&fixture->cabinet.money.commands, &command));
    fixture_run(fixture, 2 * SECOND);
}

static void tap(CabinetFixture *fixture, uint8_t seat, uint8_t button)
{
    sim_board_act(fixture->cabinet.hardware.simulators.io_board,
                  (SimAction){SIM_PRESS, seat, button, 30});
    sim_board_act(fixture->cabinet.hardware.simulators.io_board,
                  (SimAction){SIM_RELEASE, seat, button, 0});
    fixture_run(fixture, SECOND / 6);
}

static void put_coin(CabinetFixture *fixture, uint8_t seat)
{
    sim_board_act(fixture->cabinet.hardware.simulators.io_board,
                  (SimAction){SIM_PULSE, seat, .ms = 50});
    fixture_run(fixture, SECOND / 2);
}

static void end_game(CabinetFixture *fixture, uint8_t seat)
{
    assert_true(ledger_of(fixture)->accounts[seat].playing);
    tap(fixture, seat, BUTTON_POWER);
    fixture_run(fixture, TABLE_REST_TICKS + SECOND);
}

static void expect_game(const CabinetFixture *fixture, const char *name)
{
    assert_string_equal(fixture->cabinet.view.game.type->name, name);
    assert_string_equal(ledger_of(fixture)->game, name);
}

static void new_settings_wait_for_the_last_player(void **state)
{
    (void)state;
    CabinetFixture *fixture = boot(toy_cabinet("waits"));
    put_coin(fixture, 5);
    put_coin(fixture, 5);
    tap(fixture, 5, BUTTON_FIRE);
    set(fixture, "seats", "2");
    set(fixture, "fishing_difficulty", "hard");
    fixture_run(fixture, 2 * TABLE_REST_TICKS);
    assert_int_equal(toy_of(fixture)->setup.seat_count, 6);
    assert_int_equal(toy_of(fixture)->setup.difficulty, DIFFICULTY_NORMAL);

    end_game(fixture, 5);
    assert_int_equal(toy_of(fixture)->setup.seat_count, 2);
    assert_int_equal(toy_of(fixture)->setup.difficulty, DIFFICULTY_HARD);
    assert_int_equal(toy_of(fixture)->games_played, 1);
    assert_int_equal(fixture->cabinet.money.outputs.accept, 3);
    assert_int_equal(account_credits(&ledger_of(fixture)->accounts[5]), 1);
    fixture_free(fixture);
}

static void the_command_line_wins(void **state)
{
    (void)state;
    CabinetFixture *fixture = toy_cabinet("flags");
    fixture->options.game = &TOYS[1];
    fixture->options.seat_count = 4;
    set(boot(fixture), "seats", "2");
    set(fixture, "game", "choice");
    assert_false(fixture->cabinet.table.chooser.offered);
    assert_int_equal(toy_of(fixture)->setup.seat_count, 4);
    expect_game(fixture, "toy");
    fixture_free(fixture);
}

static void a_recording_keeps_and_holds_its_difficulty(void **state)
{
    (void)state;
    const FilePath recording = test_scratch("easy.rec");
    CabinetFixture *fixture = boot(toy_cabinet("recorded"));
    set(fixture, "fishing_difficulty", "easy");
    fixture_free(fixture);

    fixture = toy_cabinet("recorded");
    fixture->options.record = recording.text;
    set(boot(fixture), "fishing_difficulty", "hard");
    assert_int_equal(toy_of(fixture)->setup.difficulty, DIFFICULTY_EASY);
    fixture_free(fixture);

    fixture = toy_cabinet("replayed");
    fixture->options.replay = recording.text;
    fixture_run(boot(fixture), SECOND);
    assert_int_equal(toy_of(fixture)->setup.difficulty, DIFFICULTY_EASY);
    fixture_free(fixture);
}

static void players_choose_and_each_game_keeps_its_memory(void **state)
{
    (void)state;
    CabinetFixture *fixture = boot(toy_cabinet("choice"));
    set(fixture, "game", "choice");
    put_coin(fixture, 0);
    tap(fixture, 0, BUTTON_FIRE);
    expect_game(fixture, "fishing");
    end_game(fixture, 0);

    /* A change waits for the sounds of the last to die away, so fire comes before the game does. */
    put_coin(fixture, 3);
    tap(fixture, 1, BUTTON_RIGHT);
    expect_game(fixture, "toy");
    assert_int_equal(toy_of(fixture)->games_played, 0);
    tap(fixture, 4, BUTTON_LEFT);
    tap(fixture, 3, BUTTON_FIRE);
    expect_game(fixture, "toy");
    assert_false(ledger_of(fixture)->accounts[3].playing);
    fixture_run(fixture, 2 * SECOND);
    expect_game(fixture, "fishing");
    assert_int_equal(toy_of(fixture)->games_played, 1);

    tap(fixture, 1, BUTTON_RIGHT);
    tap(fixture, 1, BUTTON_RIGHT);
    expect_game(fixture, "fishing");
    end_game(fixture, 3);
    tap(fixture, 1, BUTTON_RIGHT);
    put_coin(fixture, 2);
    tap(fixture, 2, BUTTON_FIRE);
    set(fixture, "game", "fishing");
    fixture_free(fixture);

    fixture = boot(toy_cabinet("choice"));
    expect_game(fixture, "toy");
    end_game(fixture, 2);
    expect_game(fixture, "fishing");
    assert_int_equal(toy_of(fixture)->games_played, 2);
    fixture_free(fixture);
}

static void attract_mode_goes_round_the_games_that_there_are(void **state)
{
    (void)state;
    CabinetFixture *fixture = boot(toy_cabinet("round"));
    set(fixture, "game", "choice");
    for (uint32_t tick = 0; tick < CHOOSER_TURN_TICKS; tick++) {
        fixture_run(fixture, 1);
        assert_int_equal(fixture->cabinet.money.outputs.accept, 0x3F);
    }
    expect_game(fixture, "toy");
    fixture_run(fixture, CHOOSER_TURN_TICKS + SECOND);
    expect_game(fixture, "fishing");
    assert_contains(fixture->cabinet.alarms.newest[FAULT_GROUP].detail, "absent");
    assert_true(slots_are_empty(&fixture->cabinet.table.host.old_slots));
    assert_null(fixture->cabinet.table.host.old_group);
    fixture_free(fixture);
}

static void a_game_that_cannot_be_loaded_is_asked_for_once_a_minute(void **state)
{
    (void)state;
    CabinetFixture *fixture = boot(toy_cabinet("lacking"));
    requests_for_absent = 0;
    set(fixture, "game", "absent");
    fixture_run(fixture, 55 * SECOND);
    assert_int_equal(requests_for_absent, 1);
    fixture_run(fixture, 10 * SECOND);
    assert_int_equal(requests_for_absent, 2);
    expect_game(fixture, "fishing");
    fixture_free(fixture);
}

/* Ends the run, and gives the root of the mean square of its last second. */
static double last_loudness(CabinetFixture *fixture)
{
    const size_t count = (size_t)2 * 48000;
    fixture_free(fixture);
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

static CabinetFixture *with_setting(const char *data, const char *name, const char *value)
{
    CabinetFixture *fixture = boot(toy_cabinet(data));
    set(fixture, name, value);
    fixture_run(fixture, SECOND);
    return fixture;
}

static CabinetFixture *in_quiet_hours(const char *data)
{
    CabinetFixture *fixture = boot(toy_cabinet(data));
    const int hour = books_view(fixture->cabinet.money.books)->time.hour;
    set(fixture, "quiet_from", file_path("%d", (hour + 23) % 24).text);
    set(fixture, "quiet_until", file_path("%d", (hour + 2) % 24).text);
    fixture_run(fixture, SECOND);
    return fixture;
}

static CabinetFixture *in_play(CabinetFixture *fixture)
{
    put_coin(fixture, 0);
    tap(fixture, 0, BUTTON_FIRE);
    fixture_run(fixture, 3 * SECOND);
    return fixture;
}

static CabinetFixture *in_service(CabinetFixture *fixture)
{
    tap(fixture, IO_SWITCH_GROUP, SWITCH_TEST);
    fixture_run(fixture, 3 * SECOND);
    return fixture;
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
        cmocka_unit_test(a_game_that_cannot_be_loaded_is_asked_for_once_a_minute),
        cmocka_unit_test(the_mix_follows_the_volume_attract_sound_and_quiet_hours),
        cmocka_unit_test(quiet_hours_may_run_across_midnight),
    };
    return cmocka_run_group_tests(tests, make_pack, NULL);
}
