#include "app/cabinet/recorder.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "common/base/clock.h"
#include "common/base/file.h"
#include "common/base/memory.h"
#include "common/base/output.h"
#include "common/base/queue.h"
#include "common/base/worker.h"
#include "common/link/crc32.h"

typedef struct Piece {
    size_t size;
    uint8_t bytes[RECORDING_PIECE_LIMIT];
} Piece;

struct Recorder {
    FilePath path;
    FilePath draft;
    FILE *file;
    int failure; /* the errno of the first write that failed */
    Queue *pieces;
    Worker *thread;
    TickInput before;
    uint32_t crc;
    bool begun;
    bool overrun;
};

static void write_waiting(Recorder *recorder)
{
    for (Piece piece; queue_pop(recorder->pieces, &piece);) {
        if (fwrite(piece.bytes, 1, piece.size, recorder->file) != piece.size &&
            !recorder->failure) {
            recorder->failure = errno;
        }
    }
}

static void take_turn(void *context)
{
    write_waiting(context);
    clock_sleep_until(clock_now() + MILLISECONDS(50));
}

Recorder *recorder_open(const char *path, bool threaded, Error *error)
{
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        /* The rename at the end would replace a device or a pipe, and fail on a folder. */
        error_write(error, "%s: a recording needs an ordinary file", path);
        return NULL;
    }
    FilePath draft = file_path("%s.part", path);
    FILE *file = fopen(draft.text, "wbe");
    if (!file) {
        error_write(error, "%s: cannot write: %s", path, strerror(errno));
        return NULL;
    }
    Recorder *recorder = memory_new(1, sizeof *recorder);
    recorder->path = file_path("%s", path);
    recorder->draft = draft;
    recorder->file = file;
    recorder->pieces = queue_new(60 * TICKS_PER_SECOND, sizeof(Piece));
    recorder->thread = threaded ? worker_start("recorder", take_turn, recorder) : NULL;
    return recorder;
}

static void hand_over(Recorder *recorder, Bytes bytes)
{
    recorder->crc = crc32_add(recorder->crc, bytes);
    Piece piece;
    for (size_t at = 0; at < bytes.size; at += piece.size) {
        piece.size = bytes.size - at < sizeof piece.bytes ? bytes.size - at : sizeof piece.bytes;
        memcpy(piece.bytes, bytes.data + at, piece.size);
        recorder->overrun |= !queue_push(recorder->pieces, &piece);
    }
    if (!recorder->thread) {
        write_waiting(recorder);
    }
}

void recorder_begin(Recorder *recorder, const RecordingHead *head)
{
    uint8_t room[RECORDING_HEAD_LIMIT];
    ByteWriter writer = bytes_writer(room, sizeof room);
    recording_write_head(&writer, head);
    hand_over(recorder, bytes_written(&writer));
    recorder->begun = true;
}

void recorder_add(Recorder *recorder, const RecordedTick *tick)
{
    uint8_t room[RECORDING_PIECE_LIMIT];
    ByteWriter writer = bytes_writer(room, sizeof room);
    recording_write_tick(&writer, &recorder->before, tick);
    hand_over(recorder, bytes_written(&writer));
    recorder->before = tick->input;
}

static bool finish(Recorder *recorder, Error *error)
{
    write_waiting(recorder);
    uint8_t room[RECORDING_PIECE_LIMIT];
    ByteWriter writer = bytes_writer(room, sizeof room);
    recording_write_end(&writer, recorder->crc);
    hand_over(recorder, bytes_written(&writer));
    if (fclose(recorder->file) != 0 && !recorder->failure) {
        recorder->failure = errno;
    }
    const char *cause = NULL;
    if (recorder->failure) {
        cause = strerror(recorder->failure);
    } else if (recorder->overrun) {
        cause = "the disk could not keep up";
    } else if (!recorder->begun) {
        cause = "the game never started";
    }
    const char *path = recorder->path.text;
    if (cause) {
        return error_set(error, "%s: nothing was recorded: %s", path, cause);
    }
    if (!output_make_way(path, OUTPUT_RECORDING, error) ||
        !file_move(recorder->draft.text, path, error)) {
        return false;
    }
    output_mark(path, OUTPUT_RECORDING);
    return true;
}

bool recorder_close(Recorder *recorder, Error *error)
{
    if (!recorder) {
        return true;
    }
    worker_stop(recorder->thread);
    recorder->thread = NULL;
    bool ok = finish(recorder, error);
    if (!ok) {
        remove(recorder->draft.text);
    }
    queue_free(recorder->pieces);
    free(recorder);
    return ok;
}
