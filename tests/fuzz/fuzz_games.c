/* What every game reads: each INI file of their data, their memory, and a replay. A game that
 * takes its input is then played and drawn. */
#include "app/cabinet/recording.h"
#include "app/games/games.h"
#include "app/words/built_in.h"
#include "assets_packer/import/names.h"
#include "common/gfx/font_load.h"
#include "common/link/crc32.h"
#include "tests/fuzz/stand_in.h"
#include "tests/fuzz/target.h"

enum { GAME_LIMIT = 16, CHOICE_LIMIT = 128, TICKS = 40, SEATS = 2, DRAW_LIMIT = 1 << 14 };

typedef enum GameInput { INPUT_FILE, INPUT_MEMORY, INPUT_REPLAY } GameInput;

typedef struct FuzzedInput {
    GameInput input_kind;
    size_t game;
    Bytes *file; /* within the game's assets */
} FuzzedInput;

static struct {
    Assets *assets[GAME_LIMIT];
    FuzzedInput choices[CHOICE_LIMIT];
    unsigned choice_count;
    Fonts *fonts;
    Translations *words;
    DrawList *list;
    GameEvents events;
} table;

static void *create(size_t game, const RecordingHead *head, Error *error)
{
    const GameSetup setup = {
        table.assets[game], table.fonts,          head->seed,
        head->seat_count,   head->load,           head->save_data,
        head->difficulty,   .words = table.words, .start = head->start[0] ? head->start : NULL};
    return games_at(game)->create(&setup, error);
}

static void tick(const GameType *type, void *state, const TickInput *input)
{
    table.events.count = 0;
    type->tick(state, input, &table.events);
}

static void draw_and_destroy(const GameType *type, void *state)
{
    draw_list_clear(table.list);
    type->draw(state, table.list);
    type->destroy(state);
}

/* The first seat plays, and the other watches what the table shows when it is idle. */
static TickInput input_at(int number)
{
    const uint8_t buttons = number % 2 ? BUTTON_FIRE : BUTTON_LEFT;
    return (TickInput){.seats = {{buttons, buttons, {.playing = true, .shots = 100}}},
                       .loaded = UINT8_MAX};
}

static void add_choice(Seeds *seeds, FuzzedInput choice, Bytes seed)
{
    require(table.choice_count < CHOICE_LIMIT);
    seeds_add(seeds, (int)table.choice_count, seed);
    table.choices[table.choice_count++] = choice;
}

static void add_memory_and_replay(Seeds *seeds, size_t game)
{
    const GameType *type = games_at(game);
    RecordingHead head = {.seat_count = SEATS};
    Error error;
    void *state = create(game, &head, &error);
    require_done(state, error);
    uint8_t room[RECORDING_HEAD_LIMIT];
    ByteWriter writer = bytes_writer(room, sizeof room);
    type->save(state, &writer);
    type->destroy(state);
    add_choice(seeds, (FuzzedInput){INPUT_MEMORY, .game = game}, bytes_written(&writer));

    writer.at = 0;
    recording_write_head(&writer, &head);
    TickInput before = {0};
    for (int number = 0; number < TICKS; number++) {
        recording_write_tick(&writer, &before, &(RecordedTick){.input = input_at(number)});
        before = input_at(number);
    }
    recording_write_end(&writer, crc32_add(0, bytes_written(&writer)));
    add_choice(seeds, (FuzzedInput){INPUT_REPLAY, .game = game}, bytes_written(&writer));
}

static void prepare(Seeds *seeds)
{
    Error error;
    table.fonts = fonts_load(&error);
    require_done(table.fonts && (table.words = words_load(&error)), error);
    table.list = draw_list_new(DRAW_LIMIT);
    require(games_count() <= GAME_LIMIT);
    for (size_t game = 0; game < games_count(); game++) {
        const Assets *assets = table.assets[game] = stand_in_for(games_at(game));
        for (size_t i = 0; i < assets_count(assets); i++) {
            Asset *asset = (Asset *)assets_at(assets, i);
            if (asset->kind == ASSET_DATA && name_has_extension(asset->name, ".ini")) {
                add_choice(seeds, (FuzzedInput){INPUT_FILE, game, &asset->data}, asset->data);
            }
        }
        add_memory_and_replay(seeds, game);
    }
}

static bool play(size_t game, Bytes memory)
{
    const GameType *type = games_at(game);
    Error error;
    void *state = create(game, &(RecordingHead){.seat_count = SEATS, .save_data = memory}, &error);
    if (!state) {
        return fuzz_refused(type->name, &error);
    }
    for (int number = 0; number < TICKS; number++) {
        const TickInput input = input_at(number);
        tick(type, state, &input);
    }
    draw_and_destroy(type, state);
    return true;
}

static void write_back(const TickInput *before, const RecordedTick *recorded)
{
    uint8_t rooms[2][RECORDING_PIECE_LIMIT];
    ByteWriter first = bytes_writer(rooms[0], sizeof rooms[0]);
    ByteWriter second = bytes_writer(rooms[1], sizeof rooms[1]);
    recording_write_tick(&first, before, recorded);
    ByteReader reader = bytes_reader(bytes_written(&first));
    RecordedTick again = {.input = *before};
    require(recording_read_tick(&reader, &again, NULL));
    recording_write_tick(&second, before, &again);
    require(fuzz_same(bytes_written(&first), bytes_written(&second)));
}

/* The cabinet would stop at the first tick whose check is wrong, but a file can have them right. */
static bool replay(size_t game, Bytes input)
{
    ByteReader reader = bytes_reader(input);
    RecordingHead head;
    void *state = recording_read_head(&reader, &head, NULL) ? create(game, &head, NULL) : NULL;
    if (!state) {
        return false;
    }
    RecordedTick recorded = {0};
    bool ok = true;
    while (ok && !recording_is_at_end(&reader)) {
        const TickInput before = recorded.input;
        ok = recording_read_tick(&reader, &recorded, NULL);
        if (ok) {
            write_back(&before, &recorded);
            tick(games_at(game), state, &recorded.input);
        }
    }
    draw_and_destroy(games_at(game), state);
    return ok && recording_read_end(&reader, NULL);
}

static bool take(Bytes input)
{
    const FuzzedInput *choice = &table.choices[fuzz_choose(&input, table.choice_count)];
    if (choice->input_kind != INPUT_FILE) {
        return (choice->input_kind == INPUT_MEMORY ? play : replay)(choice->game, input);
    }
    const Bytes original = *choice->file;
    *choice->file = input;
    const bool ok = play(choice->game, (Bytes){0});
    *choice->file = original;
    return ok;
}

const FuzzTarget FUZZ_GAMES = {"games", prepare, take};
