#include "app/games/fishing/waves.h"

#include <stdlib.h>

enum { SEARCH_STEP = 16 }; /* pixels along a path */

bool wave_has_image(const FishWave *wave, uint8_t flips)
{
    static const uint8_t SECOND_IMAGE[] = {[MIRROR_NONE] = 0,
                                           [MIRROR_LEFT_RIGHT] = FLIP_X,
                                           [MIRROR_TOP_BOTTOM] = FLIP_Y,
                                           [MIRROR_OPPOSITE] = FLIP_X | FLIP_Y};
    return flips == 0 || wave->mirror == MIRROR_ALL || flips == SECOND_IMAGE[wave->mirror];
}

Course wave_course(const FishingRules *rules, const FishWave *wave, uint32_t place, uint8_t flips)
{
    const float pace = wave->pace * rules->species[wave->species].pace;
    return (Course){.path = (uint32_t)(wave->path - rules->baked),
                    .progress = wave->start,
                    .aside = ((float)place - (float)(wave->abreast - 1) / 2) * wave->apart,
                    .step = step_at_pace(wave->path, pace),
                    .flips = flips};
}

/* Whether any fish of a rank may show when it has made that progress. The stage is its own mirror
 * image, so one image tells for all. */
static bool rank_shows(const FishingRules *rules, const FishWave *wave, float progress)
{
    const Species *species = &rules->species[wave->species];
    const float reach = SHADOW_REACH + species->art.items[0].reach * species->scale;
    for (uint32_t place = 0; place < wave->abreast; place++) {
        Course course = wave_course(rules, wave, place, 0);
        course.progress = progress;
        if (stage_holds(course_pose(rules, &course).at, reach)) {
            return true;
        }
    }
    return false;
}

bool wave_measure(const FishingRules *rules, FishWave *wave)
{
    /* Skip ahead to where a rank would show, then back to just before. Beyond the path's ends the
     * way is straight, so the last two searches end. */
    float start = 0;
    while (!rank_shows(rules, wave, start)) {
        start += SEARCH_STEP;
        if (start > wave->path->span) {
            return false;
        }
    }
    while (rank_shows(rules, wave, start)) {
        start -= SEARCH_STEP;
    }
    float end = wave->path->span;
    while (rank_shows(rules, wave, end)) {
        end += SEARCH_STEP;
    }
    wave->start = start;
    const float ticks = (end - start) / wave_course(rules, wave, 0, 0).step;
    wave->crossing = (uint32_t)fminf(ticks, 1e9F) + 1;
    return true;
}

static uint32_t rank_size(const FishWave *wave)
{
    uint32_t images = 0;
    for (uint8_t flips = 0; flips < FLIP_COUNT; flips++) {
        images += wave_has_image(wave, flips);
    }
    return images * wave->abreast;
}

uint32_t waves_room(const FishingRules *rules, uint32_t scene)
{
    /* For each second of the scene, how many more fish it has than the second before. */
    const uint32_t seconds = rules->scenes[scene].time / TICKS_PER_SECOND + 1;
    int32_t *changes = memory_new(seconds, sizeof *changes);
    for (const FishWave *wave = rules->fish_waves;
         wave < rules->fish_waves + rules->fish_wave_count; wave++) {
        for (uint32_t rank = 0; wave->scene == scene && rank < wave->times * wave->count; rank++) {
            const uint32_t due =
                wave->at + rank / wave->count * wave->every + rank % wave->count * wave->gap;
            const uint32_t gone = (due + wave->crossing) / TICKS_PER_SECOND + 1;
            if (due < rules->scenes[scene].time) {
                changes[due / TICKS_PER_SECOND] += (int32_t)rank_size(wave);
            }
            if (gone < seconds) {
                changes[gone] -= (int32_t)rank_size(wave);
            }
        }
    }
    int32_t most = 0;
    for (int32_t second = 0, swimming = 0; second < (int32_t)seconds; second++) {
        swimming += changes[second];
        most = swimming > most ? swimming : most;
    }
    free(changes);
    return (uint32_t)most;
}

static void send_rank(FishList *fish_list, const FishWave *wave)
{
    const FishingRules *rules = fish_list->rules;
    for (uint8_t flips = 0; flips < FLIP_COUNT; flips++) {
        for (uint32_t place = 0; place < wave->abreast && wave_has_image(wave, flips); place++) {
            Fish *fish = fish_list_add(fish_list, wave->species, false);
            if (fish) {
                fish->wave = wave;
                fish_set_course(rules, fish, wave_course(rules, wave, place, flips));
            }
        }
    }
}

void waves_send(FishList *fish_list, uint32_t scene, uint32_t age)
{
    const FishingRules *rules = fish_list->rules;
    /* A scene runs over while the next is late, and its waves must not depend on that. */
    if (age >= rules->scenes[scene].time) {
        return;
    }
    for (const FishWave *wave = rules->fish_waves;
         wave < rules->fish_waves + rules->fish_wave_count; wave++) {
        /* One repeat may begin before the last has all set out. */
        for (uint32_t repeat = 0; wave->scene == scene && repeat < wave->times; repeat++) {
            const uint32_t first = wave->at + repeat * wave->every;
            if (age >= first && (age - first) % wave->gap == 0 &&
                (age - first) / wave->gap < wave->count) {
                send_rank(fish_list, wave);
            }
        }
    }
}
