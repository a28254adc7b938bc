#include "app/cabinet/slots.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

/* While games change over, there are two sets of slots and three groups beside them. */
static_assert(2 * (int)SLOT_GROUP_LIMIT + 3 + (int)LOADER_REQUEST_LIMIT < (int)LOADER_GROUP_LIMIT,
              "the loader must be able to take every group back");

Slots slots_new(Loader *loader, Audio *audio, const GameType *type, const Content *content)
{
    return (Slots){.loader = loader, .audio = audio, .type = type, .content = content};
}

void slots_close(Slots *slots)
{
    for (size_t i = 0; i < SLOT_GROUP_LIMIT; i++) {
        assets_free(slots->groups[i].assets);
    }
    *slots = (Slots){0};
}

void slots_change_game(Slots *slots, void *game)
{
    slots->game = game;
    memset(slots->handed, 0, sizeof slots->handed);
}

static const char *wanted_name(const Slots *slots, size_t slot)
{
    return slots->game && slots->type->wanted_group
               ? slots->type->wanted_group(slots->game, (uint8_t)slot)
               : NULL;
}

/* A fading group never comes back: the tick at which it is there would then depend on the mixer. */
static bool is_live(const SlotGroup *group)
{
    return group->state != GROUP_UNUSED && group->state != GROUP_FADING;
}

static SlotGroup *find(Slots *slots, const char *name)
{
    for (SlotGroup *group = slots->groups; group < slots->groups + SLOT_GROUP_LIMIT; group++) {
        if (is_live(group) && strcmp(group->name.text, name) == 0) {
            return group;
        }
    }
    return NULL;
}

/* With no room, it is noted at a later update. */
static void add_wanted(Slots *slots, const char *name, Micros now)
{
    for (SlotGroup *group = slots->groups; group < slots->groups + SLOT_GROUP_LIMIT; group++) {
        if (group->state == GROUP_UNUSED) {
            *group = (SlotGroup){.state = GROUP_TO_ASK, .ask_at = now};
            snprintf(group->name.text, sizeof group->name.text, "%s", name);
            return;
        }
    }
}

/* Returns a bit for each of the groups that some slot wants. */
static unsigned hand_over(Slots *slots)
{
    unsigned in_use = 0;
    slots->wanted = slots->loaded = 0;
    for (size_t slot = 0; slot < GAME_SLOTS; slot++) {
        const char *name = wanted_name(slots, slot);
        const Assets *loose = name ? content_group(slots->content, name) : NULL;
        const SlotGroup *group = name && !loose ? find(slots, name) : NULL;
        const Assets *assets = group ? group->assets : loose;
        in_use |= group ? 1U << (group - slots->groups) : 0;
        slots->wanted |= (uint8_t)((name ? 1U : 0) << slot);
        slots->loaded |= (uint8_t)((assets ? 1U : 0) << slot);
        if (assets != slots->handed[slot]) {
            slots->handed[slot] = assets;
            slots->type->hand_over(slots->game, (uint8_t)slot, assets);
        }
    }
    return in_use;
}

static void let_go(Slots *slots, SlotGroup *group)
{
    if (group->state == GROUP_HELD) {
        group->state = GROUP_FADING;
        group->ticket = audio_release(slots->audio, assets_span(group->assets));
    } else if (group->state != GROUP_FADING) {
        /* An answer that is still to come finds nobody, and goes straight back. */
        group->state = GROUP_UNUSED;
    }
    if (group->state == GROUP_FADING && audio_has_released(slots->audio, group->ticket)) {
        loader_discard(slots->loader, group->assets);
        *group = (SlotGroup){0};
    }
}

void slots_update(Slots *slots, Micros now)
{
    /* First let go of what no slot wants, which makes room to ask for what is new. */
    const unsigned in_use = hand_over(slots);
    for (size_t i = 0; i < SLOT_GROUP_LIMIT; i++) {
        if (!(in_use >> i & 1)) {
            let_go(slots, &slots->groups[i]);
        }
    }
    for (size_t slot = 0; slot < GAME_SLOTS; slot++) {
        const char *name = wanted_name(slots, slot);
        if (name && !find(slots, name) && !content_group(slots->content, name)) {
            add_wanted(slots, name, now);
        }
        SlotGroup *group = name ? find(slots, name) : NULL;
        if (group && group->state == GROUP_TO_ASK && now >= group->ask_at &&
            loader_request_extra(slots->loader, name)) {
            group->state = GROUP_ASKED;
        }
    }
}

bool slots_take(Slots *slots, const LoadedGroup *answer, Micros now)
{
    SlotGroup *group = find(slots, answer->name.text);
    if (!group || group->state == GROUP_HELD) {
        loader_discard(slots->loader, answer->assets);
        return true;
    }
    if (!answer->assets) {
        group->state = GROUP_TO_ASK;
        group->ask_at = now + SLOTS_ASK_AGAIN_AFTER;
        group->error = answer->error;
        return ++group->failures > 1;
    }
    group->state = GROUP_HELD;
    group->assets = answer->assets;
    hand_over(slots);
    return true;
}

bool slots_await(const Slots *slots, const char *name)
{
    bool awaited = false;
    for (const SlotGroup *group = slots->groups; group < slots->groups + SLOT_GROUP_LIMIT;
         group++) {
        awaited = awaited || (group->state == GROUP_ASKED && strcmp(group->name.text, name) == 0);
    }
    return awaited;
}

bool slots_are_empty(const Slots *slots)
{
    bool empty = true;
    for (size_t i = 0; i < SLOT_GROUP_LIMIT; i++) {
        empty = empty && slots->groups[i].state == GROUP_UNUSED;
    }
    return empty;
}

const Error *slots_problem(const Slots *slots)
{
    for (size_t i = 0; i < SLOT_GROUP_LIMIT; i++) {
        const SlotGroup *group = &slots->groups[i];
        if (is_live(group) && !group->assets && group->failures > 0) {
            return &group->error;
        }
    }
    return NULL;
}

float slots_progress(const Slots *slots)
{
    if (!slots->game) {
        return 0;
    }
    if (slots_are_full(slots)) {
        return 1;
    }
    const float done = (float)__builtin_popcount(slots->loaded);
    return (done + loader_status(slots->loader)->progress) /
           (float)__builtin_popcount(slots->wanted);
}
