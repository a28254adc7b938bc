/* Times a cached boot against the opening of its chunks alone. docs/crypto-board.md has the method.
 */
#include <stdlib.h>

#include "app/cabinet/cabinet.h"
#include "common/base/memory.h"
#include "common/gfx/font_load.h"
#include "tools/bench/benchmark.h"
#include "tools/bench/resources.h"

enum { ROUNDS = 11 };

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
static bool time_boot(const Resources *resources, Samples *samples, Error *error)
{
    const Options options = {
        .io = {"sim"}, .crypto = {"sim"}, .data_dir = resources->folder, .tick_limit = -1};
    Cabinet *cabinet = memory_new(1, sizeof *cabinet);
    bool ok = cabinet_open(cabinet, &options, clock_now(), error);
    const Micros began = clock_now();
    Audio *audio = ok ? audio_start(&(AudioOptions){AUDIO_NO_DEVICE, NULL}, error) : NULL;
    ok = audio != NULL;
    if (ok) {
        cabinet_begin(cabinet, resources->fonts, audio, began);
        ok = tick_until_attract(cabinet, began, error);
        samples_add(samples, clock_now() - began);
    }
    audio_stop(audio, NULL);
    ok = cabinet_close(cabinet, ok ? error : NULL) && ok;
    free(cabinet);
    return ok;
}

/* The first boot leaves in the cache just the groups that a boot needs. */
static bool was_loaded(const Resources *resources, const PackIndex *index, const PackGroup *group)
{
    bool cached = true;
    for (uint32_t i = 0; cached && i < group->chunk_count; i++) {
        const Digest *digest = &index->chunks[group->first_chunk + i].digest;
        cached = file_exists(
            file_path("%s/cache/%s", resources->folder.text, digest_text(digest).text).text);
    }
    return cached;
}

static bool time_opening(const Resources *resources, const PackFile *pack, const ChunkKeys *keys,
                         Samples *samples, Error *error)
{
    const PackIndex *index = &pack->index;
    uint8_t *plain = memory_new(CHUNK_PLAIN_LIMIT, 1);
    Micros time = 0;
    bool ok = true;
    for (const PackGroup *group = index->groups; group < index->groups + index->group_count;
         group++) {
        const uint32_t count = was_loaded(resources, index, group) ? group->chunk_count : 0;
        const Micros began = clock_now();
        for (uint32_t i = group->first_chunk; ok && i < group->first_chunk + count; i++) {
            ok = pack_index_open_chunk(index, i, keys, pack->content.data + index->chunks[i].offset,
                                       plain, error);
        }
        time += count > 0 ? clock_now() - began : 0;
    }
    free(plain);
    samples_add(samples, time);
    return ok && (time > 0 || error_set(error, "%s: the disk has no room for the cache",
                                        resources->folder.text));
}

static void report(json_t *cases, Samples *openings, Samples *boots)
{
    json_t *added = results_add_case(cases, "cached-boot", "A cached boot to attract mode");
    results_add_row(added, "hash-decrypt-inflate", openings);
    results_add_row(added, "boot", boots);
    const double ratio = samples_milliseconds_at(boots, 50) / samples_milliseconds_at(openings, 50);
    results_add_verdict(added, verdict_on_boot(ratio));
}

static bool take_turns(json_t *cases, const Resources *resources, const PackFile *pack,
                       const ChunkKeys *keys, size_t rounds, Error *error)
{
    Samples boots = {0};
    Samples openings = {0};
    /* The first boot fills the cache, and is not counted. */
    bool ok = time_boot(resources, &boots, error);
    samples_free(&boots);
    for (size_t round = 0; ok && round < rounds; round++) {
        ok = time_opening(resources, pack, keys, &openings, error) &&
             time_boot(resources, &boots, error);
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
    Resources resources;
    PackFile pack = {0};
    Secret *content = NULL;
    if (resources_open_folder(&resources, error) && resources_read_pack(&pack, error)) {
        resources.fonts = fonts_load(error);
        content = resources.fonts ? keys_load_content(file_shipped(DEMO_KEYS).text, error) : NULL;
    }
    ChunkKeys *keys = content ? chunk_keys_new(content) : NULL;
    const bool ok = keys && take_turns(cases, &resources, &pack, keys, quick ? 1 : ROUNDS, error);
    guarded_free(keys);
    guarded_free(content);
    pack_file_close(&pack);
    resources_close(&resources);
    return ok;
}
