/* Times a cached boot against the opening of its chunks alone. docs/crypto-board.md has the method.
 */
#include <stdlib.h>

#include "app/cabinet/cabinet.h"
#include "common/base/memory.h"
#include "common/gfx/font_load.h"
#include "tools/bench/benchmark.h"
#include "tools/bench/supply.h"

enum { ROUNDS = 11 };

static const double RATIO_TO_PASS = 2;

static bool tick_until_attract(Cabinet *cabinet, Micros began, Error *error)
{
    for (int64_t ticks = 1; !cabinet->phase.started; ticks++) {
        clock_sleep_until(began + ticks_to_time(ticks));
        if (!cabinet_tick(cabinet, clock_now(), error)) {
            return false;
        }
    }
    return cabinet->phase.booted || error_set(error, "the cabinet booted to a fault");
}

/* Opening is not timed: nearly all of it is the simulated board checking its own pack. */
static bool time_boot(const Supply *supply, Samples *samples, Error *error)
{
    const Options options = {
        .io = {"sim"}, .crypto = {"sim"}, .data_dir = supply->folder, .tick_limit = -1};
    Cabinet *cabinet = memory_new(1, sizeof *cabinet);
    bool ok = cabinet_open(cabinet, &options, clock_now(), error);
    const Micros began = clock_now();
    Audio *audio = ok ? audio_start(&(AudioOptions){AUDIO_NO_DEVICE, NULL}, error) : NULL;
    ok = audio != NULL;
    if (ok) {
        cabinet_begin(cabinet, supply->fonts, audio, began);
        ok = tick_until_attract(cabinet, began, error);
        samples_add(samples, clock_now() - began);
    }
    audio_stop(audio, NULL);
    ok = cabinet_close(cabinet, ok ? error : NULL) && ok;
    free(cabinet);
    return ok;
}

/* The first boot leaves in the cache just the groups that a boot needs. */
static bool was_loaded(const Supply *supply, const PackIndex *index, const PackGroup *group)
{
    bool cached = true;
    for (uint32_t i = 0; cached && i < group->chunk_count; i++) {
        const Digest *digest = &index->chunks[group->first_chunk + i].digest;
        cached = file_exists(
            file_path("%s/cache/%s", supply->folder.text, digest_text(digest).text).text);
    }
    return cached;
}

static bool time_opening(const Supply *supply, const PackFile *pack, const ChunkKeys *keys,
                         Samples *samples, Error *error)
{
    const PackIndex *index = &pack->index;
    uint8_t *plain = memory_new(CHUNK_PLAIN_LIMIT, 1);
    Micros time = 0;
    bool ok = true;
    for (const PackGroup *group = index->groups; group < index->groups + index->group_count;
         group++) {
        const uint32_t count = was_loaded(supply, index, group) ? group->chunk_count : 0;
        const Micros began = clock_now();
        for (uint32_t i = group->first_chunk; ok && i < group->first_chunk + count; i++) {
            ok = pack_index_open_chunk(index, i, keys, pack->content.data + index->chunks[i].offset,
                                       plain, error);
        }
        time += count > 0 ? clock_now() - began : 0;
    }
    free(plain);
    samples_add(samples, time);
    return ok && (time > 0 ||
                  error_set(error, "%s: the disk has no room for the cache", supply->folder.text));
}

static void report(json_t *cases, Samples *openings, Samples *boots)
{
    json_t *added = results_add_case(cases, "cached-boot", "A cached boot to attract mode");
    results_add_row(added, "hash-decrypt-inflate", openings);
    results_add_row(added, "boot", boots);
    const double ratio = samples_milliseconds_at(boots, 50) / samples_milliseconds_at(openings, 50);
    json_object_set_new(added, "passed", json_boolean(ratio < RATIO_TO_PASS));
    json_object_set_new(
        added, "verdict",
        json_sprintf("%s: the boot takes %.2f times as long, and must be under %.0f.",
                     ratio < RATIO_TO_PASS ? "Passed" : "Failed", ratio, RATIO_TO_PASS));
}

static bool take_turns(json_t *cases, const Supply *supply, const PackFile *pack,
                       const ChunkKeys *keys, size_t rounds, Error *error)
{
    Samples boots = {0};
    Samples openings = {0};
    bool ok = time_boot(supply, &boots, error);
    samples_free(&boots);
    for (size_t round = 0; ok && round < rounds; round++) {
        ok = time_opening(supply, pack, keys, &openings, error) && time_boot(supply, &boots, error);
    }
    if (ok) {
        report(cases, &openings, &boots);
    }
    samples_free(&boots);
    samples_free(&openings);
    return ok;
}

bool boot_run(json_t *cases, bool quick, Error *error)
{
    Supply supply;
    PackFile pack = {0};
    Secret *content = NULL;
    if (supply_open_folder(&supply, error) && supply_read_pack(&pack, error)) {
        supply.fonts = fonts_load(error);
        content = supply.fonts ? keys_load_content(file_shipped(DEMO_KEYS).text, error) : NULL;
    }
    ChunkKeys *keys = content ? chunk_keys_new(content) : NULL;
    const bool ok = keys && take_turns(cases, &supply, &pack, keys, quick ? 1 : ROUNDS, error);
    guarded_free(keys);
    guarded_free(content);
    pack_file_close(&pack);
    supply_close(&supply);
    return ok;
}
