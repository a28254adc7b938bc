#include "app/cabinet/game_host.h"

#include <string.h>

#include "app/cabinet/data_checks.h"
#include "app/games/games.h"
#include "common/base/log.h"

/* For a game that was to replace the running one. An empty table asks again sooner. */
static const Micros RETRY_CHANGE_AFTER = SECONDS(60);

void game_host_init(GameHost *host, HostParts parts)
{
    const GameType *named = parts.options->game;
    *host = (GameHost){
        .parts = parts,
        .running.plan = {named ? named : games_first(), .seat_count = parts.options->seat_count}};
}

static void destroy(HostedGame *hosted)
{
    if (hosted->game) {
        hosted->plan.type->destroy(hosted->game);
        hosted->game = NULL;
    }
}

void game_host_close(GameHost *host)
{
    destroy(&host->running);
    destroy(&host->incoming);
    slots_close(&host->running.slots);
    slots_close(&host->incoming.slots);
    slots_close(&host->old_slots);
    content_free(host->content);
    assets_free(host->running.group.assets);
    assets_free(host->incoming.group.assets);
    assets_free(host->old_group);
}

/* Ends a game. Its groups stay until the mixer has let go of their sounds. */
static void retire(GameHost *host, HostedGame *hosted)
{
    destroy(hosted);
    host->old_slots = hosted->slots;
    slots_change_game(&host->old_slots, NULL);
    host->old_group = hosted->group.assets;
    if (host->old_group) {
        host->old_ticket = audio_release(host->parts.audio, assets_span(host->old_group));
    }
    *hosted = (HostedGame){0};
}

/* True once all that was retired has gone back to the loader. */
static bool release_retired(GameHost *host, Micros now)
{
    if (host->old_group && audio_has_released(host->parts.audio, host->old_ticket)) {
        loader_discard(host->parts.loader, host->old_group);
        host->old_group = NULL;
    }
    if (!slots_are_empty(&host->old_slots)) {
        slots_update(&host->old_slots, now);
    }
    return !host->old_group && slots_are_empty(&host->old_slots);
}

static void drop_incoming(GameHost *host)
{
    retire(host, &host->incoming);
    host->state = HOST_IDLE;
}

static void blame_pack(GameHost *host, const Error *cause)
{
    const Options *options = host->parts.options;
    const char *pack = host->is_reload ? options->content : options->pack;
    error_write(&host->problem, "%s: %s", pack ? pack : "the crypto board's pack", cause->text);
}

static void give_up(GameHost *host, const Error *cause, Alarms *alarms, Micros now)
{
    const GameType *type = host->incoming.plan.type;
    if (!host->running.game) {
        /* Someone may yet put a better pack on the board. */
        blame_pack(host, cause);
        host->has_failed = true;
        host->retry_at = now + SLOTS_ASK_AGAIN_AFTER;
    } else {
        if (host->reported != type) {
            host->reported = type;
            const FaultNote note = fault_note(FAULT_GROUP, NO_SEAT, "%s", cause->text);
            alarms_notify(alarms, &note, false);
        }
        host->unavailable |= 1U << games_index(type);
        host->retry_at = now + RETRY_CHANGE_AFTER;
    }
    drop_incoming(host);
}

void game_host_take(GameHost *host, const LoadedGroup *answer, Alarms *alarms, Micros now)
{
    HostedGame *incoming = &host->incoming;
    if (host->state == HOST_LOADING && strcmp(incoming->plan.type->name, answer->name.text) == 0) {
        incoming->group = *answer;
        host->state = HOST_WAITING;
        if (!answer->assets) {
            give_up(host, &answer->error, alarms, now);
        }
    } else if (slots_await(&incoming->slots, answer->name.text)) {
        slots_take(&incoming->slots, answer, now);
    } else if (!host->running.game) {
        /* It was for a game that has been dropped since. Running slots discard such a one too. */
        loader_discard(host->parts.loader, answer->assets);
    } else if (!slots_take(&host->running.slots, answer, now)) {
        const FaultNote note = fault_note(FAULT_GROUP, NO_SEAT, "%s", answer->error.text);
        alarms_notify(alarms, &note, false);
    }
}

static void watch_loose_files(GameHost *host, const GameType *type)
{
    const Options *options = host->parts.options;
    /* A recording has no place for a change of the rules. */
    const bool once = options->record || options->replay;
    const LooseOptions loose = {.folder = options->content,
                                .data_dir = options->data_dir.text,
                                .pack = options->pack,
                                .keys = options->keys,
                                .game = type->name,
                                .check = type->check,
                                .encoding = options->encoding,
                                .path_boost = !once && !options->headless,
                                .project_checks = data_checks()};
    host->content = content_new(&(ContentOptions){loose, once, options_use_virtual_clock(options)});
}

static void log_revision(const Revision *revision, size_t problems_before)
{
    for (size_t i = 0; i < revision->problem_count; i++) {
        log_error("%s", revision->problems[i].text);
    }
    log_warnings(buffer_text(&revision->notes));
    if (revision->news.text[0]) {
        log_info("%s", revision->news.text);
    }
    if (problems_before > 0 && revision->problem_count == 0) {
        log_info("every loose file is good again");
    }
}

/* The group that the game was made from is about to be freed, so the game must go at once. The one
 * that follows it keeps its slots, whose groups need not be loaded again. */
static void remake(GameHost *host)
{
    HostedGame *incoming = &host->incoming;
    if (host->running.game) {
        *incoming = host->running;
        host->running = (HostedGame){.plan = incoming->plan};
        host->is_reload = true;
    }
    if (incoming->game) {
        destroy(incoming);
        slots_change_game(&incoming->slots, NULL);
        host->state = HOST_WAITING;
    }
}

static void take_revision(GameHost *host, Micros now)
{
    const char *name = host->running.plan.type->name;
    const Revision *before = content_revision(host->content);
    const size_t problems_before = before ? before->problem_count : 0;
    const Assets *group_before = content_group(host->content, name);
    host->has_new_revision = content_take(host->content, host->parts.audio, now);
    if (!host->has_new_revision) {
        return;
    }
    log_revision(content_revision(host->content), problems_before);
    if (content_group(host->content, name) != group_before) {
        remake(host);
    } else if (host->running.game) {
        /* A scene that has changed shows in place. */
        slots_update(&host->running.slots, now);
    }
}

static bool request_group(const GameHost *host, const GameType *type)
{
    /* Only a table with no game at all has a bad pack if the group is damaged. */
    if (host->running.game) {
        return loader_request_extra(host->parts.loader, type->name);
    }
    return loader_request(host->parts.loader, type->name);
}

static void begin(GameHost *host, const GamePlan *plan)
{
    const HostedGame *running = &host->running;
    if (running->game && plan->type == running->plan.type) {
        /* Only the seats or settings change, so it shares the running game's group. */
        host->state = HOST_WAITING;
    } else if (request_group(host, plan->type)) {
        host->state = HOST_LOADING;
    } else {
        /* The loader is full, and is asked again at the next tick. */
        return;
    }
    host->incoming.plan = *plan;
    if (host->parts.options->content && !host->content) {
        watch_loose_files(host, plan->type);
    }
}

static void make(GameHost *host, const GameRequest *request, Alarms *alarms, Micros now)
{
    HostedGame *incoming = &host->incoming;
    const GameType *type = request->plan.type;
    GameSetup setup = game_plan_setup(&request->plan);
    setup.assets = content_group(host->content, type->name);
    if (!setup.assets) {
        setup.assets = incoming->group.assets ? incoming->group.assets : host->running.group.assets;
    }
    theme_fill_setup(host->parts.theme, &setup);
    setup.seed = request->seed;
    setup.load = request->load;
    setup.save_data = request->save_data;
    setup.start = request->start;
    Error cause;
    incoming->plan = request->plan;
    incoming->game = type->create(&setup, &cause);
    /* An artist may rename or remove the very scene, and the table must go on. */
    if (!incoming->game && host->is_reload && setup.start) {
        log_warning("%s; it starts as usual", cause.text);
        setup.start = NULL;
        incoming->game = type->create(&setup, &cause);
    }
    if (!incoming->game) {
        give_up(host, &cause, alarms, now);
        return;
    }
    /* After a reload it has the slots of the game that it follows. */
    if (slots_are_empty(&incoming->slots)) {
        incoming->slots = slots_new(host->parts.loader, host->parts.audio, type, host->content);
    }
    slots_change_game(&incoming->slots, incoming->game);
    host->state = HOST_FILLING;
}

static void fill(GameHost *host, Alarms *alarms, Micros now)
{
    Slots *slots = &host->incoming.slots;
    slots_update(slots, now);
    const Error *problem = slots_problem(slots);
    host->problem.text[0] = '\0';
    if (problem && host->running.game) {
        give_up(host, problem, alarms, now);
    } else if (problem) {
        /* There is nothing else to play, so the slots go on asking. */
        blame_pack(host, problem);
    } else if (slots_are_full(slots)) {
        host->state = HOST_READY;
    }
}

/* A game that is not made yet can still take other seats or settings. */
static bool is_still_wanted(const GameHost *host, const GamePlan *wanted)
{
    const HostedGame *incoming = &host->incoming;
    return incoming->game ? game_plans_are_equal(&incoming->plan, wanted)
                          : incoming->plan.type == wanted->type;
}

void game_host_update(GameHost *host, const GameRequest *request, Alarms *alarms, Micros now)
{
    const GamePlan *wanted = &request->plan;
    const bool may_retry = now >= host->retry_at;
    if (may_retry) {
        host->unavailable = 0;
    }
    if (!wanted->type) {
        return;
    }
    if (!host->running.game) {
        host->running.plan = *wanted;
    }
    if (host->state != HOST_IDLE && !is_still_wanted(host, wanted)) {
        drop_incoming(host);
    }
    const bool needs_game =
        host->running.game ? !game_plans_are_equal(&host->running.plan, wanted) : may_retry;
    /* There is room for one retired game, so the last must be gone before another is begun. */
    if (release_retired(host, now) && host->state == HOST_IDLE && needs_game) {
        begin(host, wanted);
    }
    if (host->content) {
        take_revision(host, now);
    }
    const bool has_loose_files = !host->content || content_revision(host->content);
    if (host->state == HOST_WAITING && request->complete && has_loose_files) {
        make(host, request, alarms, now);
    }
    if (host->state == HOST_FILLING) {
        fill(host, alarms, now);
    }
}

void game_host_start(GameHost *host)
{
    HostedGame *running = &host->running;
    HostedGame *incoming = &host->incoming;
    /* A group that the two games share must not be retired with the old one. */
    if (!incoming->group.assets) {
        incoming->group = running->group;
        running->group.assets = NULL;
    }
    retire(host, running);
    *running = *incoming;
    *incoming = (HostedGame){0};
    host->state = HOST_IDLE;
    host->is_reload = false;
    /* Until now nothing was more urgent than loading. */
    loader_step_back(host->parts.loader);
}

void game_host_end_tick(GameHost *host, Micros now)
{
    slots_update(&host->running.slots, now);
}

float game_host_progress(const GameHost *host)
{
    const float group_share = 0.85F;
    if (host->state > HOST_LOADING || host->running.game) {
        const Slots *slots = host->running.game ? &host->running.slots : &host->incoming.slots;
        return mix(group_share, 1, slots_progress(slots));
    }
    return group_share * loader_status(host->parts.loader)->progress;
}

Digest game_host_digest(const GameHost *host)
{
    const Revision *revision = content_revision(host->content);
    Digest digest = host->running.group.content;
    for (size_t i = 0; revision && i < sizeof revision->digest; i++) {
        digest.bytes[i] ^= (uint8_t)(revision->digest >> 8 * i);
    }
    return digest;
}
