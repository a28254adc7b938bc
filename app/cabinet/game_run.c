#include "app/cabinet/game_run.h"

#include <inttypes.h>
#include <string.h>

#include "app/games/games.h"
#include "common/base/file.h"
#include "common/base/log.h"
#include "common/base/text.h"

enum { REPLAY_SIZE_LIMIT = 1 << 30 };

/* The checksum is the end's, so that an altered input is first blamed on its tick. */
static bool check_if_at_end(const GameRun *run, Error *error)
{
    ByteReader end = run->replay_reader;
    return !recording_is_at_end(&end) || recording_read_end(&end, error);
}

static bool plan_replay(GameRun *run, Error *error)
{
    const RecordingHead *head = &run->replay_head;
    const GameType *type = games_find(head->game, error);
    if (!type) {
        return false;
    }
    /* A setting that the game has gained since then is at its default. */
    const Settings defaults = settings_initial();
    GamePlan plan = game_plan_for(type, head->seat_count, &defaults);
    plan.difficulty = head->difficulty;
    for (uint8_t i = 0; i < head->setting_count; i++) {
        if (!setting_allows(setting_of_game(type) + 1 + i, head->settings[i])) {
            return error_set(error, "its setting number %d is not one that %s can have", i + 1,
                             type->name);
        }
        plan.settings[i] = head->settings[i];
    }
    run->replay_request = (GameRequest){
        plan, true, head->seed, head->load, head->save_data, head->start[0] ? head->start : NULL};
    return true;
}

bool game_run_load_replay(GameRun *run, const char *path, Error *error)
{
    run->replay_path = path;
    if (!file_read(path, REPLAY_SIZE_LIMIT, &run->replay, error)) {
        return false;
    }
    run->replay_reader = bytes_reader(buffer_bytes(&run->replay));
    return (recording_read_head(&run->replay_reader, &run->replay_head, error) &&
            check_if_at_end(run, error) && plan_replay(run, error)) ||
           error_wrap(error, "%s", path);
}

static void begin_recording(GameRun *run, const GameRequest *request, uint32_t rules_version,
                            Digest content)
{
    const GamePlan *plan = &request->plan;
    RecordingHead head = {.seed = request->seed,
                          .seat_count = plan->seat_count,
                          .load = request->load,
                          .content = content,
                          .save_data = request->save_data,
                          .difficulty = plan->difficulty,
                          .rules_version = rules_version};
    text_copy(head.game, sizeof head.game, plan->type->name);
    text_copy(head.start, sizeof head.start, request->start ? request->start : "");
    while (head.setting_count < GAME_SETTING_LIMIT &&
           plan->type->settings[head.setting_count].key) {
        head.setting_count++;
    }
    memcpy(head.settings, plan->settings, sizeof head.settings);
    recorder_begin(run->recorder, &head);
}

bool game_run_begin(GameRun *run, const HostedGame *hosted, const GameRequest *request,
                    Digest content, Error *error)
{
    const uint32_t rules_version = hosted->plan.type->rules_version(hosted->game);
    if (run->recorder) {
        begin_recording(run, request, rules_version, content);
    }
    if (!run->replay_path) {
        return true;
    }
    if (run->replay_head.rules_version != rules_version) {
        return error_set(error,
                         "%s: it was recorded under version %u of the rules, and this pack has "
                         "version %u; give --pack the pack that it was recorded with",
                         run->replay_path, run->replay_head.rules_version, rules_version);
    }
    if (!digest_equal(&run->replay_head.content, &content)) {
        log_warning("%s was recorded with another pack, or other loose files", run->replay_path);
    }
    return true;
}

static void note_event(GameRun *run, const GameEvent *event)
{
    if (event->kind == GAME_SOUND || event->kind == GAME_MUSIC || event->kind == GAME_SAVE ||
        event->kind == GAME_BOOKMARK || event->kind == GAME_LIGHT || event->kind == GAME_SIGNING ||
        event->kind == GAME_RESULT) {
        return;
    }
    hash_add(&run->hash, (uint64_t)event->amount << 16 | (uint64_t)event->seat << 8 | event->kind);
    /* What a demo shoots and scores is nobody's. */
    if (!run->last.input.seats[event->seat].purse.playing) {
        return;
    }
    if (event->kind == GAME_SPEND) {
        run->shots_fired[event->seat]++;
    } else if (event->kind == GAME_SCORE) {
        run->points[event->seat] += event->amount;
    }
}

void game_run_tick(GameRun *run, const HostedGame *hosted, const TickInput *input)
{
    const GameType *type = hosted->plan.type;
    run->last.input = *input;
    run->events.count = 0;
    type->tick(hosted->game, input, &run->events);
    run->ticks++;
    type->hash(hosted->game, &run->hash);
    for (uint32_t i = 0; i < run->events.count; i++) {
        note_event(run, &run->events.items[i]);
    }
    run->last.check = (uint32_t)run->hash.value;
    if (run->recorder) {
        recorder_add(run->recorder, &run->last);
    }
}

bool game_run_replay_is_over(const GameRun *run)
{
    return run->replay_path && recording_is_at_end(&run->replay_reader);
}

bool game_run_replay_tick(GameRun *run, const HostedGame *hosted, Error *error)
{
    ByteReader reader = run->replay_reader;
    RecordedTick recorded = run->last;
    if (!recording_read_tick(&reader, &recorded, error)) {
        return error_wrap(error, "%s: tick %" PRIu64, run->replay_path, run->ticks + 1);
    }
    const Slots *slots = &hosted->slots;
    if (recorded.input.loaded & slots->wanted & ~slots->loaded) {
        const Error *problem = slots_problem(slots);
        return !problem ||
               error_set(error, "%s: cannot go on: %s", run->replay_path, problem->text);
    }
    run->replay_reader = reader;
    game_run_tick(run, hosted, &recorded.input);
    if (run->last.check != recorded.check) {
        return error_set(error, "%s: tick %" PRIu64 " differs from the recording", run->replay_path,
                         run->ticks);
    }
    return check_if_at_end(run, error) || error_wrap(error, "%s", run->replay_path);
}

bool game_run_end(GameRun *run, Error *error)
{
    buffer_free(&run->replay);
    const bool saved = recorder_close(run->recorder, error);
    run->recorder = NULL;
    return saved;
}
