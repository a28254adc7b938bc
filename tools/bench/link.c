/* Times a first load over a line throttled to 1 Mbaud. docs/crypto-board.md has the method. */
#include <stdlib.h>

#include "common/link/channel.h"
#include "common/link/wire.h"
#include "tools/bench/benchmark.h"
#include "tools/bench/resources.h"

enum {
    BYTE_MICROS = 10, /* at 1 Mbaud, with its start and stop bits */
    BURST_LIMIT = 4096,
    /* Half a minute of the line. A longer load would only hide the handshake better. */
    GROUP_SIZE_WANTED = 3000000,
};

/* One direction of the line. */
typedef struct ThrottledLine {
    Transport *from;
    Transport *to;
    Micros busy_until;
} ThrottledLine;

/* Time in which there was nothing to send is lost, as on a real line. */
static void carry(ThrottledLine *line, Micros now)
{
    uint8_t bytes[BURST_LIMIT];
    const Micros room = (now - line->busy_until) / BYTE_MICROS;
    const ptrdiff_t asked = room < BURST_LIMIT ? (ptrdiff_t)room : BURST_LIMIT;
    const ptrdiff_t count = asked > 0 ? line->from->read(line->from, bytes, (size_t)asked) : 0;
    if (count > 0) {
        line->to->write(line->to, (Bytes){bytes, (size_t)count});
    }
    line->busy_until = count == asked ? line->busy_until + count * BYTE_MICROS : now;
}

static PackGroup choose_group(const PackIndex *index, int64_t size)
{
    PackGroup best = index->groups[0];
    for (uint32_t i = 1; i < index->group_count; i++) {
        if (llabs(index->groups[i].size - size) < llabs(best.size - size)) {
            best = index->groups[i];
        }
    }
    return best;
}

static bool await_group(Loader *loader, CryptoSim *sim, Transport *line, Error *error)
{
    ThrottledLine up = {line, crypto_sim_cable(sim), clock_now()};
    ThrottledLine down = {up.to, up.from, up.busy_until};
    LoadedGroup group;
    while (!loader_take(loader, &group)) {
        const LoaderState state = loader_status(loader)->state;
        if (state != LOADER_SEARCHING && state != LOADER_LOADING && state != LOADER_READY) {
            return error_set(error, "%s", loader_status(loader)->message.text);
        }
        carry(&down, clock_now());
        carry(&up, clock_now());
        crypto_sim_run(sim);
        benchmark_progress((size_t)(loader_status(loader)->progress * 99), 100);
        clock_sleep_until(clock_now() + MILLISECONDS(1));
    }
    benchmark_progress(100, 100);
    const bool ok = group.assets || error_set(error, "%s", group.error.text);
    assets_free(group.assets);
    return ok;
}

static bool time_load(const char *folder, const char *group, Samples *samples, Error *error)
{
    CryptoSim *sim = crypto_sim_new(&(CryptoSimOptions){.data_dir = folder}, error);
    if (!sim) {
        return false;
    }
    Transport *cable = crypto_sim_cable(sim);
    cable->open(cable, NULL);
    const Wire wire = wire_new("1 Mbaud", CHANNEL_OUTBOX_SIZE);
    const FilePath cache = file_path("%s/cache", folder);
    const FilePath publisher = crypto_sim_publisher_key(sim);
    const Micros began = clock_now();
    Loader *loader = loader_new(&(LoaderOptions){.transport = wire.host,
                                                 .data_dir = folder,
                                                 .cache_dir = cache.text,
                                                 .publisher_key = publisher.text},
                                error);
    const bool ok =
        loader && loader_request(loader, group) && await_group(loader, sim, wire.board, error);
    samples_add(samples, clock_now() - began);
    loader_free(loader);
    /* The loader has freed the other end. */
    wire.board->destroy(wire.board);
    cable->close(cable);
    cable->destroy(cable);
    crypto_sim_free(sim);
    return ok;
}

static void report(json_t *cases, const PackGroup *group, uint32_t bytes, Samples *load)
{
    Samples line = {0};
    samples_add(&line, (Micros)bytes * BYTE_MICROS);
    json_t *added =
        results_add_case(cases, "first-load",
                         file_path("A first load of '%s' and the index, %u bytes, at 1 Mbaud",
                                   group->name.text, bytes)
                             .text);
    results_add_row(added, "line", &line);
    results_add_row(added, "load", load);
    const double share = samples_milliseconds_at(&line, 50) / samples_milliseconds_at(load, 50);
    json_object_set_new(added, "share", json_real(share));
    results_add_verdict(added, verdict_on_link(share));
    samples_free(&line);
}

bool link_run(json_t *cases, bool quick, Error *error)
{
    Resources resources;
    PackFile pack = {0};
    Samples load = {0};
    bool ok = resources_open_folder(&resources, error) && resources_read_pack(&pack, error);
    if (ok) {
        const PackGroup group = choose_group(&pack.index, quick ? 0 : GROUP_SIZE_WANTED);
        ok = time_load(resources.folder.text, group.name.text, &load, error);
        if (ok) {
            report(cases, &group, pack.index.groups[0].offset + group.size, &load);
        }
    }
    samples_free(&load);
    pack_file_close(&pack);
    resources_close(&resources);
    return ok;
}
