/* The waves of one scene: its stage at any moment, over a timeline. */
#pragma once

#include "app/preview/scene_reel.h"
#include "common/base/text.h"
#include "tools/editors/studio/wave_edits.h"

/* Zeroed, it is ready. */
typedef struct WaveView {
    Item chosen; /* no such item, while the scene has no wave */
    SceneReel reel;
    uint32_t reel_revision; /* the preview's */
    uint32_t tick;
    bool is_paused;
    bool with_cast;
    Micros ticked_at;
    Stroke stroke;

    float first_second; /* that the timeline shows */
    float zoom;         /* 0 for the whole scene; each 1 more halves what shows */
    Item revealed;
    UiScroll rows;
    UiScroll form;
} WaveView;

/* The `index`th wave of the scene, in the order of the file. False beyond the last. */
static inline bool wave_of_scene(Studio *studio, const char *scene, size_t index, Item *wave)
{
    const IniSection *section = NULL;
    for (size_t i = 0; (section = item_at(&studio->data, &WAVE_ITEM, i)); i++) {
        const IniKey *key = ini_section_key(section, "scene");
        if (key && text_is(key->value, scene) && index-- == 0) {
            *wave = item_of_section(&WAVE_ITEM, section);
            return true;
        }
    }
    return false;
}

/* The wave as the game last took it, or NULL. */
static inline const FishWave *wave_as_taken(const FishingRules *rules, const Item *wave)
{
    uint32_t index = 0;
    return index_read(NAMED_ITEMS("", rules->fish_waves, rules->fish_wave_count), wave->name,
                      &index, NULL)
               ? &rules->fish_waves[index]
               : NULL;
}
