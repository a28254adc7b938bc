#include "app/fleet/fleet.h"

#include <stdlib.h>
#include <string.h>

#include "app/books/counters.h"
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
    Lifetime counters;
    FilePath books_folder;
    RunStatus status;
} Snapshot;

struct Fleet {
    Watchdog watchdog;
    FrameHistogram frames;
    uint64_t dropped_draws;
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
    metrics_write_books(&text, &snapshot.ledger, &snapshot.counters);
    metrics_write_status(&text, &snapshot.ledger, &snapshot.status);
    counters_sync(snapshot.books_folder.text);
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

static RunStatus status_of(const Fleet *fleet, const CabinetView *view, bool up)
{
    RunStatus status = {up,
                        clock_wall_seconds(),
                        view->game.seat_count,
                        .link_frames_ok = view->traffic.frames_ok,
                        .link_frames_bad = view->traffic.frames_bad,
                        .link_reconnects = view->traffic.reconnects,
                        .frames = fleet->frames,
                        .dropped_draws = fleet->dropped_draws};
    memcpy(status.fault_places, view->alarms->places, sizeof status.fault_places);
    if (!digest_equal(&view->pack_content, &(Digest){0})) {
        text_copy(status.pack_label, sizeof status.pack_label, view->pack_label.text);
        text_copy(status.pack_digest, sizeof status.pack_digest,
                  digest_text(&view->pack_content).text);
    }
    return status;
}

/* Books that have not been read would show every counter at 0, and then as a day's income. */
static bool post(Fleet *fleet, const CabinetView *view, bool up)
{
    if (!fleet->writer || !view->books_open || !view->started) {
        return false;
    }
    Snapshot snapshot = {*view->ledger, *view->counters, file_path("%s", view->books_folder),
                         status_of(fleet, view, up)};
    /* These count from the start of the program, and so take in what the books could not log. */
    memcpy(snapshot.counters.faults, view->alarms->counts, sizeof snapshot.counters.faults);
    /* Under the real cabinet's name, these lower counters would read as a restart of its own. */
    if (view->books_are_apart) {
        SettingText *name =
            &snapshot.ledger.settings.texts[setting_text_index(SETTING_MACHINE_NAME)];
        text_copy(name->text, sizeof name->text, file_path("simulated %s", name->text).text);
    }
    mailbox_post(fleet->snapshots, &snapshot);
    return true;
}

void fleet_update(Fleet *fleet, const CabinetView *view, Micros now)
{
    watchdog_feed(&fleet->watchdog, now);
    if (view->has_been_ready) {
        watchdog_tell_ready(&fleet->watchdog);
    }
    if (now >= fleet->due && post(fleet, view, true)) {
        fleet->due = now + METRICS_EVERY;
    }
}

void fleet_note_frame(Fleet *fleet, Micros time, uint64_t dropped_draws)
{
    frame_histogram_add(&fleet->frames, time);
    fleet->dropped_draws = dropped_draws;
}

void fleet_free(Fleet *fleet, const CabinetView *view)
{
    watchdog_close(&fleet->watchdog);
    post(fleet, view, false);
    worker_stop(fleet->writer);
    write_newest(fleet);
    mailbox_free(fleet->snapshots);
    free(fleet);
}
