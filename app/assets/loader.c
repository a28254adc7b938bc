#include "app/assets/loader.h"

#include <assert.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

#include "app/assets/group_load.h"
#include "app/assets/remote_pack.h"
#include "assets_packer/format/pack_file.h"
#include "common/base/memory.h"
#include "common/base/queue.h"
#include "common/base/worker.h"

/* How long a request, or the call to stop, may wait to be noticed. */
static const Micros IDLE_WAIT = MILLISECONDS(10);

/* For which a status is held back after an inspection, while the host greets the board again. */
static const Micros REGREETING = SECONDS(3);

/* About a tenth of a busy core: enough to keep the board's link alive under any load. */
enum { BACKGROUND_NICENESS = 10 };

typedef struct GroupRequest {
    Name name;
    bool extra;
} GroupRequest;

typedef struct LoaderReport {
    LoaderStatus status;
    uint32_t answered; /* how many requests had been when it was written */
} LoaderReport;

struct Loader {
    Worker *worker;
    Queue *requests; /* of GroupRequest */
    Queue *answers;  /* of LoadedGroup; never full, since requests are bounded until taken */
    Queue *discards; /* of pointers to Assets */
    Mailbox *reports;
    Mailbox *inspection_reports;
    atomic_bool to_step_back;
    atomic_uint inspection_wanted; /* its number, or 0 */

    /* The main thread's. */
    uint32_t requested;
    uint32_t taken;
    LoaderReport report;
    LoaderStatus status;
    uint32_t inspections;
    InspectionReport inspected;

    /* The worker's. */
    Transport *line; /* the host's */
    CryptoTestPlan plan;
    Inspection inspection;
    InspectionReport inspecting;
    Micros silent_until;
    CryptoSim *sim;
    RemotePack pack;
    bool hurry; /* until it steps back */
    bool has_request;
    GroupRequest request;
    GroupLoad load;
    Digest load_pack_id;
    uint32_t answered;
};

static void answer(Loader *loader, const Error *error)
{
    LoadedGroup group = {.name = loader->request.name,
                         .assets = group_load_end(&loader->load),
                         .content = loader->pack.index.content};
    if (!group.assets) {
        group.error = *error;
        remote_pack_blame(&loader->pack, &group.error);
    }
    bool queued = queue_push(loader->answers, &group);
    assert(queued);
    loader->has_request = false;
    loader->answered++;
}

static bool begin_load(Loader *loader)
{
    loader->has_request = loader->has_request || queue_pop(loader->requests, &loader->request);
    if (!loader->has_request) {
        return false;
    }
    Error error;
    const PackGroup *group =
        pack_index_group(&loader->pack.index, loader->request.name.text, &error);
    if (group) {
        crypto_host_forget_refusal(loader->pack.host);
        loader->load = group_load_begin(group, &loader->pack.cache);
        loader->load_pack_id = loader->pack.id;
    } else {
        answer(loader, &error);
    }
    return true;
}

/* One step of work on the open pack. False if there is none to do. */
static bool load_some(Loader *loader, Micros now)
{
    RemotePack *pack = &loader->pack;
    /* The board has been given another pack meanwhile, so the group starts again. */
    if (loader->load.plain && !digest_equal(&loader->load_pack_id, &pack->id)) {
        assets_free(group_load_end(&loader->load));
    }
    if (!loader->load.plain) {
        pack->bad = false;
        return begin_load(loader);
    }
    Error error;
    const CryptoHostStatus *board = crypto_host_status(pack->host);
    GroupStep step =
        group_load_step(&loader->load, &pack->index, board->keys, loader->hurry, &error);
    if (step == GROUP_WAITING && board->unreadable) {
        error_write(&error, "the board %s", refusal_text(REFUSAL_UNREADABLE));
        step = GROUP_DAMAGED;
    }
    if (step == GROUP_WAITING) {
        return false;
    }
    pack->bad = false;
    /* A group that play needs stays asked for, in case a whole pack comes. */
    if (step == GROUP_DAMAGED && !loader->request.extra) {
        remote_pack_reject(pack, now, &error);
    } else if (step != GROUP_WORKED) {
        answer(loader, &error);
    }
    return true;
}

static void free_discards(Loader *loader)
{
    for (Assets *assets; queue_pop(loader->discards, &assets);) {
        assets_free(assets);
    }
}

/* Starts and ends inspections as they are wanted. True if there is more to do at once. */
static bool inspect(Loader *loader, Micros now)
{
    const uint32_t wanted = atomic_load(&loader->inspection_wanted);
    if (wanted != loader->inspecting.number) {
        inspection_end(&loader->inspection);
        loader->inspecting = (InspectionReport){.number = wanted};
        if (wanted != 0) {
            inspection_begin(&loader->inspection, loader->line, loader->pack.host, loader->plan,
                             now);
        }
    }
    if (!loader->inspection.client) {
        return false;
    }
    loader->silent_until = now + REGREETING;
    const bool busy = inspection_step(&loader->inspection, now, &loader->inspecting);
    mailbox_post(loader->inspection_reports, &loader->inspecting);
    return busy;
}

/* False if nothing more can happen until time passes or a real board speaks. */
static bool run_once(Loader *loader, Micros now)
{
    free_discards(loader);
    bool busy = inspect(loader, now);
    /* An inspection has the line to itself. */
    if (!loader->inspection.client) {
        busy |= remote_pack_run(&loader->pack, now, loader->load.fetch);
        busy |= loader->pack.stage == REMOTE_OPEN && load_some(loader, now);
    }
    if (loader->sim) {
        busy |= crypto_sim_run(loader->sim);
    }
    return busy;
}

static void post_report(Loader *loader, Micros now)
{
    if (now < loader->silent_until) {
        return;
    }
    LoaderReport report = {.status.progress = group_load_progress(&loader->load),
                           .answered = loader->answered};
    remote_pack_describe(&loader->pack, &report.status);
    if (!loader->plan.knows_publisher && report.status.state == LOADER_REFUSED) {
        report.status.state = LOADER_NO_PUBLISHER;
    }
    mailbox_post(loader->reports, &report);
}

static void take_turn(void *context)
{
    Loader *loader = context;
    if (atomic_exchange(&loader->to_step_back, false)) {
        loader->hurry = false;
        /* On Linux this is the thread's own. */
        const id_t thread = (id_t)gettid();
        setpriority(PRIO_PROCESS, thread, getpriority(PRIO_PROCESS, thread) + BACKGROUND_NICENESS);
    }
    bool busy = run_once(loader, clock_now());
    post_report(loader, clock_now());
    if (!busy && loader->inspection.client) {
        admin_client_wait(loader->inspection.client, IDLE_WAIT);
    } else if (!busy) {
        crypto_host_wait(loader->pack.host, IDLE_WAIT);
    }
}

void loader_run(Loader *loader, Micros now)
{
    assert(!loader->worker);
    while (run_once(loader, now)) {
    }
    post_report(loader, now);
}

static bool load_publisher(const LoaderOptions *options, PublicKey *publisher, Error *error)
{
    if (options->publisher_key) {
        return key_load_public(options->publisher_key, KEY_PUBLISHER_PUBLIC, publisher, error);
    }
    if (options->sim) {
        return key_load_public(crypto_sim_publisher_key(options->sim).text, KEY_PUBLISHER_PUBLIC,
                               publisher, error);
    }
    /* Nothing is signed by a key whose secret half is thrown away, so every board is refused. */
    Secret *nobodys = secret_random();
    *publisher = key_public(nobodys);
    guarded_free(nobodys);
    return true;
}

Loader *loader_new(const LoaderOptions *options, Error *error)
{
    assert(!options->transport != !options->sim);
    Transport *transport = options->sim ? crypto_sim_cable(options->sim) : options->transport;
    PublicKey publisher;
    IdentityKey cabinet;
    if (!load_publisher(options, &publisher, error) ||
        !identity_key_load_or_make(&cabinet, IDENTITY_KEY_CABINET, options->data_dir, error)) {
        transport->destroy(transport);
        crypto_sim_free(options->sim);
        return NULL;
    }
    Loader *loader = memory_new(1, sizeof *loader);
    loader->requests = queue_new(LOADER_REQUEST_LIMIT, sizeof(GroupRequest));
    loader->discards = queue_new(LOADER_GROUP_LIMIT, sizeof(Assets *));
    loader->answers = queue_new(LOADER_REQUEST_LIMIT, sizeof(LoadedGroup));
    loader->reports = mailbox_new(sizeof(LoaderReport));
    loader->inspection_reports = mailbox_new(sizeof(InspectionReport));
    loader->line = transport;
    loader->plan = (CryptoTestPlan){.reads = true,
                                    .knows_cabinet = true,
                                    .cabinet = cabinet.key,
                                    .knows_publisher = options->publisher_key || options->sim,
                                    .publisher = publisher};
    loader->sim = options->sim;
    loader->hurry = !options->virtual_clock;
    loader->pack.host = crypto_host_new(transport, cabinet, &publisher);
    loader->pack.publisher = publisher;
    loader->pack.cache.folder = file_path("%s", options->cache_dir ? options->cache_dir : "");
    post_report(loader, 0);
    if (!options->virtual_clock) {
        loader->worker = worker_start("loader", take_turn, loader);
    }
    return loader;
}

void loader_free(Loader *loader)
{
    if (!loader) {
        return;
    }
    worker_stop(loader->worker);
    free_discards(loader);
    LoadedGroup group;
    while (loader_take(loader, &group)) {
        assets_free(group.assets);
    }
    assets_free(group_load_end(&loader->load));
    inspection_end(&loader->inspection);
    remote_pack_free(&loader->pack);
    crypto_sim_free(loader->sim);
    queue_free(loader->requests);
    queue_free(loader->answers);
    queue_free(loader->discards);
    mailbox_free(loader->reports);
    mailbox_free(loader->inspection_reports);
    free(loader);
}

static bool request(Loader *loader, const char *group, bool extra)
{
    GroupRequest wanted = {.extra = extra};
    snprintf(wanted.name.text, sizeof wanted.name.text, "%s", group);
    if (loader->requested - loader->taken == LOADER_REQUEST_LIMIT ||
        !queue_push(loader->requests, &wanted)) {
        return false;
    }
    loader->requested++;
    return true;
}

bool loader_request(Loader *loader, const char *group)
{
    return request(loader, group, false);
}

bool loader_request_extra(Loader *loader, const char *group)
{
    return request(loader, group, true);
}

void loader_discard(Loader *loader, Assets *assets)
{
    const bool queued = !assets || queue_push(loader->discards, &assets);
    assert(queued);
}

void loader_step_back(Loader *loader)
{
    atomic_store(&loader->to_step_back, true);
}

void loader_inspect(Loader *loader)
{
    atomic_store(&loader->inspection_wanted, ++loader->inspections);
}

const InspectionReport *loader_inspection(Loader *loader)
{
    mailbox_take(loader->inspection_reports, &loader->inspected);
    if (loader->inspected.number != loader->inspections) {
        loader->inspected = (InspectionReport){0};
    }
    return &loader->inspected;
}

void loader_end_inspection(Loader *loader)
{
    atomic_store(&loader->inspection_wanted, 0);
}

bool loader_take(Loader *loader, LoadedGroup *group)
{
    if (!queue_pop(loader->answers, group)) {
        return false;
    }
    loader->taken++;
    return true;
}

/* The worker's report may be older than the last request or answer, so it is read in their light.
 */
const LoaderStatus *loader_status(Loader *loader)
{
    mailbox_take(loader->reports, &loader->report);
    LoaderStatus *status = &loader->status;
    *status = loader->report.status;
    bool all_taken = loader->taken == loader->requested;
    if (loader->report.answered > loader->taken || (all_taken && status->state == LOADER_READY)) {
        status->progress = 1;
    } else if (loader->report.answered < loader->taken) {
        status->progress = 0;
    }
    if (status->state == LOADER_READY && !all_taken) {
        status->state = LOADER_LOADING;
    }
    return status;
}
