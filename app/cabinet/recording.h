/* The format of a recorded run: what the game was set up with, then each tick's input and a check
 * of the state after it. docs/cabinet.md gives the bytes. */
#pragma once

#include "app/games/shared/game.h"
#include "app/money/ledger.h"
#include "assets_packer/format/chunk.h"

enum {
    RECORDING_PIECE_LIMIT = 512,
    RECORDING_HEAD_LIMIT = RECORDING_PIECE_LIMIT + GAME_SAVE_LIMIT,
};

typedef struct RecordingHead {
    char game[GAME_NAME_SIZE];
    uint64_t seed;
    uint8_t seat_count;
    uint32_t load;
    Digest content;  /* of the pack */
    Bytes save_data; /* the game's; when read, it lies in the recording's bytes */
    Difficulty difficulty;
    uint32_t rules_version;
    uint8_t setting_count; /* of the game's own */
    uint32_t settings[GAME_SETTING_LIMIT];
    char start[GAME_START_SIZE]; /* empty for the usual */
} RecordingHead;

typedef struct RecordedTick {
    TickInput input;
    uint32_t check;
} RecordedTick;

/* A head takes at most RECORDING_HEAD_LIMIT bytes, and the others RECORDING_PIECE_LIMIT. A tick
 * holds only what differs from the input `before`, which for the first is all zeros. `crc` is of
 * every byte before the end. */
void recording_write_head(ByteWriter *writer, const RecordingHead *head);
void recording_write_tick(ByteWriter *writer, const TickInput *before, const RecordedTick *tick);
void recording_write_end(ByteWriter *writer, uint32_t crc);

/* `reader` is over the whole file. An error names the byte, but not the file. */
bool recording_read_head(ByteReader *reader, RecordingHead *head, Error *error);

/* Whether the next piece is the end. */
bool recording_is_at_end(const ByteReader *reader);

/* `tick` must hold the one before. */
bool recording_read_tick(ByteReader *reader, RecordedTick *tick, Error *error);
bool recording_read_end(ByteReader *reader, Error *error);
