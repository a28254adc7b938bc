#include "app/rankings/rankings.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "app/rankings/rankings_file.h"
#include "common/base/log.h"
#include "common/base/memory.h"
#include "common/base/queue.h"
#include "common/base/worker.h"

static const Micros NAP = MILLISECONDS(100);
static const Micros DISK_RETRY = SECONDS(10);

enum { REQUEST_LIMIT = SETTING_GAME_LIMIT * RANKING_SIZE + 4 * SEAT_LIMIT };

struct Rankings {
    Mailbox *briefs;
    Queue *requests;
    Mailbox *views;
    Worker *worker;
    RankingsView seen; /* the owner's; all below is the thread's */

    VenueNetwork network;
    RankingsBrief brief;
    StoredRankings stored;
    bool is_loaded;
    Buffer saved; /* as the file is */
    bool may_differ;
    Micros disk_due;
    Error file_problem;
    Error key_problem;
    Error damage;
    ScoreKey key;
    Venue venue;
    Score card_scores[SEAT_LIMIT];
    RankingsView view;
};

Rankings *rankings_new(const VenueNetwork *network, const char *relay_socket)
{
    if (sodium_init() < 0) {
        abort();
    }
    Rankings *rankings = memory_new(1, sizeof *rankings);
    rankings->briefs = mailbox_new(sizeof(RankingsBrief));
    rankings->requests = queue_new(REQUEST_LIMIT, sizeof(RankingsRequest));
    rankings->views = mailbox_new(sizeof(RankingsView));
    rankings->network = *network;
    rankings->venue.socket_path = relay_socket;
    return rankings;
}

/* Logs a problem as it begins or changes. */
static void note_problem(Error *standing, const Error *problem)
{
    if (problem->text[0] && strcmp(problem->text, standing->text) != 0) {
        log_warning("rankings: %s", problem->text);
    }
    *standing = *problem;
}

/* A damaged file is put aside. One that cannot be read is left alone, and is tried again. */
static void load(Rankings *rankings)
{
    const char *folder = rankings->brief.folder.text;
    Error problem = {""};
    const RankingsLoad outcome =
        rankings_file_load(folder, rankings->brief.today, &rankings->stored, &problem);
    rankings->is_loaded = outcome == RANKINGS_LOADED;
    if (outcome == RANKINGS_DAMAGED) {
        Error damage;
        error_write(&damage, "%s, so they begin again, and the cabinet is not paired",
                    problem.text);
        note_problem(&rankings->damage, &damage);
        problem = (Error){""};
        rankings->is_loaded =
            file_move(file_path("%s/" RANKINGS_FILE, folder).text,
                      file_path("%s/" RANKINGS_FILE ".damaged", folder).text, &problem);
    }
    note_problem(&rankings->file_problem, &problem);
    rankings->may_differ = true;
}

static void save(Rankings *rankings)
{
    const StoredRankings *stored = &rankings->stored;
    const char *folder = rankings->brief.folder.text;
    Buffer content = rankings_file_write(stored);
    const bool is_same = content.size == rankings->saved.size &&
                         memcmp(content.data, rankings->saved.data, content.size) == 0;
    const bool is_blank = stored->table.count + stored->table.strikes.count == 0 &&
                          !stored->code.digits[0] &&
                          !file_exists(file_path("%s/" RANKINGS_FILE, folder).text);
    Error problem = {""};
    if (is_same || is_blank || rankings_file_save(folder, buffer_bytes(&content), &problem)) {
        buffer_free(&rankings->saved);
        rankings->saved = content;
        rankings->may_differ = false;
    } else {
        buffer_free(&content);
    }
    note_problem(&rankings->file_problem, &problem);
}

static void load_key(Rankings *rankings)
{
    Error problem = {""};
    if (score_key_load(rankings->brief.folder.text, true, &rankings->key, &problem)) {
        rankings->view.key_code = qr_code_of(rankings->key.shown.hex);
    }
    note_problem(&rankings->key_problem, &problem);
}

/* Whether it has done anything. */
static bool work_on_disk(Rankings *rankings, Micros now)
{
    const bool lacks_key = rankings->brief.link.text[0] && !rankings->key.shown.hex[0];
    const bool has_work = !rankings->is_loaded || rankings->may_differ || lacks_key;
    if (!has_work || now < rankings->disk_due) {
        return false;
    }
    if (!rankings->is_loaded) {
        load(rankings);
    }
    if (rankings->is_loaded) {
        save(rankings);
    }
    if (lacks_key) {
        load_key(rankings);
    }
    const bool fails = rankings->file_problem.text[0] || (lacks_key && !rankings->key.shown.hex[0]);
    rankings->disk_due = fails ? now + DISK_RETRY : now;
    return true;
}

/* With no key there is no link that could be checked, and the player still gets the plain text. */
static void finish_game(Rankings *rankings, const RankingsRequest *request)
{
    ScoreTable *table = &rankings->stored.table;
    scores_add(table, &request->score, rankings->brief.today);
    const char *text = request->card_text;
    ScoreLink link;
    if (rankings->brief.link.text[0] && rankings->key.shown.hex[0]) {
        Score shown = request->score;
        memcpy(shown.initials, strikes_show(&table->strikes, request->score.initials),
               INITIAL_COUNT);
        link = score_link_make(rankings->brief.link.text, &shown, &rankings->key);
        text = link.text;
    }
    rankings->card_scores[request->score.seat] = request->score;
    rankings->view.cards[request->score.seat] =
        (ScoreCard){request->card_number, request->score.points, .code = qr_code_of(text)};
}

static void serve(Rankings *rankings, const RankingsRequest *request)
{
    StoredRankings *stored = &rankings->stored;
    if (request->kind == RANKINGS_FINISH) {
        finish_game(rankings, request);
    } else if (request->kind == RANKINGS_KEEP) {
        scores_add(&stored->table, &request->score, rankings->brief.today);
    } else if (request->kind == RANKINGS_STRIKE || request->kind == RANKINGS_ALLOW) {
        strikes_set(&stored->table.strikes, request->score.initials,
                    request->kind == RANKINGS_STRIKE);
    } else if (request->kind == RANKINGS_FOUND || request->kind == RANKINGS_PAIR) {
        const VenueCode code = request->kind == RANKINGS_FOUND ? venue_code_new() : request->code;
        rankings_set_code(stored, &code);
        rankings->damage = (Error){""};
    }
}

/* Whether there was a new one. Simulated books can move to a folder of their own. */
static bool take_brief(Rankings *rankings)
{
    const FilePath folder = rankings->brief.folder;
    const bool is_new = mailbox_take(rankings->briefs, &rankings->brief);
    if (is_new && strcmp(folder.text, rankings->brief.folder.text) != 0) {
        memset(&rankings->stored, 0, sizeof rankings->stored);
        rankings->key = (ScoreKey){.secret = {0}};
        rankings->is_loaded = false;
        rankings->disk_due = 0;
        buffer_free(&rankings->saved);
    }
    return is_new;
}

static void post_view(Rankings *rankings)
{
    RankingsView *view = &rankings->view;
    const VenueStatus *status = &rankings->venue.status;
    if (strcmp(status->page_address, view->venue.page_address) != 0) {
        view->page_code = qr_code_of(status->page_address);
    }
    note_problem(&view->venue.problem, &status->problem);
    view->venue = *status;
    view->table = rankings->stored.table;
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        score_card_rank(&view->cards[seat], &view->table, &rankings->card_scores[seat]);
    }
    view->today = rankings->brief.today;
    view->code = rankings->stored.code;
    view->key = rankings->brief.link.text[0] ? rankings->key.shown : (PublicScoreKey){""};
    view->problem = rankings->file_problem.text[0] ? rankings->file_problem : rankings->damage;
    if (!view->problem.text[0] && rankings->brief.link.text[0]) {
        view->problem = rankings->key_problem;
    }
    mailbox_post(rankings->views, view);
}

static bool is_same_status(const VenueStatus *a, const VenueStatus *b)
{
    bool is_same = a->peer_count == b->peer_count &&
                   strcmp(a->problem.text, b->problem.text) == 0 &&
                   strcmp(a->page_address, b->page_address) == 0;
    for (size_t i = 0; is_same && i < a->peer_count; i++) {
        is_same = a->peers[i].agrees == b->peers[i].agrees &&
                  strcmp(a->peers[i].name, b->peers[i].name) == 0;
    }
    return is_same;
}

void rankings_step(Rankings *rankings, Micros now)
{
    const RankingsBrief *brief = &rankings->brief;
    ScoreTable *table = &rankings->stored.table;
    Venue *venue = &rankings->venue;
    bool has_changed = take_brief(rankings);
    if (!brief->folder.text[0]) {
        return;
    }
    /* Before the requests, which need the file's scores and the key. */
    has_changed |= work_on_disk(rankings, now);
    bool has_news = false;
    for (RankingsRequest request; queue_pop(rankings->requests, &request); has_news = true) {
        serve(rankings, &request);
    }
    /* Before it listens, so that it takes nothing more from a venue that it has left. */
    venue_follow(venue, &(RelaySetup){rankings->network, rankings->stored.code, brief->serves_page},
                 now);
    has_news |= venue_listen(venue, table, brief->today, now);
    rankings->may_differ |= has_news;
    has_changed |= has_news;
    if (has_changed) {
        venue_note_table(venue, table);
    }
    if (has_changed && brief->serves_page) {
        Buffer page = {0};
        page_write(&page, table, &brief->looks, brief->today);
        venue_set_page(venue, &page);
    }
    venue_speak(venue, table, brief->name.text, now);
    if (has_changed || !is_same_status(&venue->status, &rankings->view.venue)) {
        post_view(rankings);
    }
}

static void take_turn(void *context)
{
    rankings_step(context, clock_now());
    clock_sleep_until(clock_now() + NAP);
}

void rankings_start_thread(Rankings *rankings)
{
    rankings->worker = worker_start("rankings", take_turn, rankings);
}

void rankings_brief(Rankings *rankings, const RankingsBrief *brief)
{
    mailbox_post(rankings->briefs, brief);
}

bool rankings_ask(Rankings *rankings, const RankingsRequest *request)
{
    return queue_push(rankings->requests, request);
}

const RankingsView *rankings_view(Rankings *rankings)
{
    mailbox_take(rankings->views, &rankings->seen);
    return &rankings->seen;
}

void rankings_free(Rankings *rankings)
{
    if (!rankings) {
        return;
    }
    worker_stop(rankings->worker);
    venue_close(&rankings->venue);
    take_brief(rankings);
    if (rankings->brief.folder.text[0]) {
        /* Whatever the wait after a failure, the disk gets one more try. */
        rankings->disk_due = 0;
        work_on_disk(rankings, 0);
        for (RankingsRequest request; queue_pop(rankings->requests, &request);) {
            serve(rankings, &request);
        }
        if (rankings->is_loaded) {
            save(rankings);
        }
    }
    buffer_free(&rankings->saved);
    mailbox_free(rankings->briefs);
    queue_free(rankings->requests);
    mailbox_free(rankings->views);
    free(rankings);
}
