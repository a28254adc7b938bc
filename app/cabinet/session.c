#include "app/cabinet/session.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "app/games/games.h"
#include "common/base/file.h"

enum { REPLAY_SIZE_LIMIT = 1 << 30 };

/* The checksum is the end's, so that an altered input is first blamed on its tick. */
static bool check_if_at_end(const Session *session, Error *error)
{
    ByteReader end = session->replay_reader;
    return !recording_is_at_end(&end) || recording_read_end(&end, error);
}

bool session_load_replay(Session *session, const char *path, Error *error)
{
    session->replay_path = path;
    if (!file_read(path, REPLAY_SIZE_LIMIT, &session->replay, error)) {
        return false;
    }
    session->replay_reader = bytes_reader(buffer_bytes(&session->replay));
    if (recording_read_head(&session->replay_reader, &session->head, error) &&
        check_if_at_end(session, error)) {
        session->type = games_find(session->head.game, error);
    }
    return session->type || error_wrap(error, "%s", path);
}

static void *create(const Session *session, const Assets *assets, Bytes memory, Error *error)
{
    const RecordingHead *head = &session->head;
    const GameSetup setup = {assets,           session->fonts, head->seed,
                             head->seat_count, head->load,     memory,
                             head->difficulty, session->words, {0}};
    return session->type->create(&setup, error);
}

bool session_begin(Session *session, const Assets *assets, Digest content, Error *error)
{
    RecordingHead *head = &session->head;
    session->game = create(session, assets, head->memory, error);
    if (session->game && session->recorder) {
        snprintf(head->game, sizeof head->game, "%s", session->type->name);
        head->content = content;
        recorder_begin(session->recorder, head);
    }
    return session->game != NULL;
}

bool session_renew(Session *session, const Assets *assets, Error *error)
{
    uint8_t memory[GAME_MEMORY_LIMIT];
    ByteWriter writer = bytes_writer(memory, sizeof memory);
    if (session->type->save) {
        session->type->save(session->game, &writer);
    }
    void *game = create(session, assets, (Bytes){memory, writer.at}, error);
    if (game) {
        session->type->destroy(session->game);
        session->game = game;
    }
    return game != NULL;
}

static void note_event(Session *session, const GameEvent *event)
{
    if (event->kind == GAME_SOUND || event->kind == GAME_MUSIC || event->kind == GAME_SAVE) {
        return;
    }
    hash_add(&session->hash,
             (uint64_t)event->amount << 16 | (uint64_t)event->seat << 8 | event->kind);
    if (session->last.input.seats[event->seat].purse.playing) {
        session->shots_fired[event->seat] += event->kind == GAME_SPEND;
        session->points[event->seat] += event->kind == GAME_SCORE ? event->amount : 0;
    }
}

void session_tick(Session *session, const TickInput *input)
{
    session->last.input = *input;
    session->events.count = 0;
    session->type->tick(session->game, input, &session->events);
    session->ticks++;
    session->type->hash(session->game, &session->hash);
    for (uint32_t i = 0; i < session->events.count; i++) {
        note_event(session, &session->events.items[i]);
    }
    session->last.check = (uint32_t)session->hash.value;
    if (session->recorder) {
        recorder_add(session->recorder, &session->last);
    }
}

bool session_is_played(const Session *session)
{
    bool played = session->head.load > 0;
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        played = played || session->last.input.seats[seat].purse.playing;
    }
    return played;
}

bool session_had_press(const Session *session)
{
    bool pressed = false;
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        pressed = pressed || session->last.input.seats[seat].pressed;
    }
    return pressed;
}

bool session_replay_is_over(const Session *session)
{
    return session->replay_path && recording_is_at_end(&session->replay_reader);
}

uint8_t session_replay_needs(const Session *session)
{
    ByteReader reader = session->replay_reader;
    RecordedTick next = session->last;
    return recording_read_tick(&reader, &next, NULL) ? next.input.loaded : 0;
}

bool session_replay_tick(Session *session, Error *error)
{
    ByteReader *reader = &session->replay_reader;
    RecordedTick recorded = session->last;
    if (!recording_read_tick(reader, &recorded, error)) {
        return error_wrap(error, "%s: tick %" PRIu64, session->replay_path, session->ticks + 1);
    }
    session_tick(session, &recorded.input);
    if (session->last.check != recorded.check) {
        return error_set(error, "%s: tick %" PRIu64 " differs from the recording",
                         session->replay_path, session->ticks);
    }
    return check_if_at_end(session, error) || error_wrap(error, "%s", session->replay_path);
}

bool session_end(Session *session, Error *error)
{
    if (session->game) {
        session->type->destroy(session->game);
    }
    buffer_free(&session->replay);
    bool saved = recorder_close(session->recorder, error);
    session->game = NULL;
    session->recorder = NULL;
    return saved;
}
