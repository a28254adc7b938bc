#include "app/fleet/fleet.h"

#include <stdlib.h>
#include <string.h>

#include "app/fleet/metrics.h"
#include "app/fleet/watchdog.h"
#include "common/base/log.h"
#include "common/base/memory.h"
#include "common/base/queue.h"
#include "common/base/text.h"
#include "common/base/worker.h"

static const Micros METRICS_EVERY = SECONDS(5);
static const Micros WRITER_NAP = MILLISECONDS(100);

typedef struct Snapshot {
    Ledger ledger;
    int64_t fault_counts[FAULT_COUNT];
    Vitals vitals;
} Snapshot;

struct Fleet {
    Watchdog watchdog;
    FrameHistogram frames;
    Micros due;
    FilePath path;
    Mailbox *snapshots;
    Worker *writer; /* NULL with no file */
    bool failing;   /* the writer's */
};

static void write_newest(Fleet *fleet)
{
    Snapshot snapshot;
    if (!mailbox_take(fleet->snapshots, &snapshot)) {
        return;
    }
    Buffer text = {0};
    metrics_write_books(&text, &snapshot.ledger, snapshot.fault_counts);
    metrics_write_vitals(&text, &snapshot.ledger, &snapshot.vitals);
    Error error;
    const bool saved = file_save(fleet->path.text, buffer_bytes(&text), &error);
    if (!saved && !fleet->failing) {
        log_warning("no metrics for now: %s", error.text);
    }
    fleet->failing = !saved;
    buffer_free(&text);
}

static void take_turn(void *context)
{
    write_newest(context);
    clock_sleep_until(clock_now() + WRITER_NAP);
}

Fleet *fleet_new(const FilePath *metrics_file)
{
    Fleet *fleet = memory_new(1, sizeof *fleet);
    fleet->watchdog = watchdog_open();
    fleet->path = *metrics_file;
    fleet->snapshots = mailbox_new(sizeof(Snapshot));
    fleet->writer = metrics_file->text[0] ? worker_start("metrics", take_turn, fleet) : NULL;
    return fleet;
}

static Vitals vitals_of(const Fleet *fleet, Cabinet *cabinet, bool up)
{
    const IoReport *io = io_host_report(cabinet->rig.io);
    Vitals vitals = {up,
                     clock_wall_seconds(),
                     cabinet->session.head.seat_count,
                     .link_frames_ok = io->frames.frames_ok,
                     .link_frames_bad = io->frames.frames_bad,
                     .link_reconnects = io->link.connections - (io->link.connections > 0),
                     .frames = fleet->frames};
    memcpy(vitals.fault_places, cabinet->alarms.places, sizeof vitals.fault_places);
    const LoaderStatus *pack = loader_status(cabinet->rig.loader);
    if (!digest_equal(&pack->content, &(Digest){0})) {
        text_copy(vitals.pack_label, sizeof vitals.pack_label, pack->label.text);
        text_copy(vitals.pack_digest, sizeof vitals.pack_digest, digest_text(&pack->content).text);
    }
    return vitals;
}

/* Books that have not been read would show every counter at 0, and then as a day's income. */
static bool post(Fleet *fleet, Cabinet *cabinet, bool up)
{
    const BooksView *view =
        fleet->writer && cabinet->rig.books ? books_view(cabinet->rig.books) : NULL;
    if (!view || !view->open || !cabinet->started) {
        return false;
    }
    Snapshot snapshot = {view->ledger, .vitals = vitals_of(fleet, cabinet, up)};
    memcpy(snapshot.fault_counts, cabinet->alarms.counts, sizeof snapshot.fault_counts);
    mailbox_post(fleet->snapshots, &snapshot);
    return true;
}

void fleet_update(Fleet *fleet, Cabinet *cabinet, Micros now)
{
    watchdog_feed(&fleet->watchdog, now);
    if (now >= fleet->due && post(fleet, cabinet, true)) {
        fleet->due = now + METRICS_EVERY;
    }
}

void fleet_note_frame(Fleet *fleet, Micros time)
{
    frame_histogram_add(&fleet->frames, time);
}

void fleet_free(Fleet *fleet, Cabinet *cabinet)
{
    watchdog_close(&fleet->watchdog);
    post(fleet, cabinet, false);
    worker_stop(fleet->writer);
    write_newest(fleet);
    mailbox_free(fleet->snapshots);
    free(fleet);
}
