#include "app/games/fishing/sounds.h"

#include <string.h>

#include "app/games/shared/counters.h"
#include "app/games/shared/sound.h"
#include "app/games/shared/table.h"

/* A big catch must be heard even when all voices are busy. */
static SoundCue cue_of_catch(const FishingRules *rules, FishImage image)
{
    const Species *species = &rules->species[image.species];
    const bool grand = image.on_disc || species->size >= SIZE_LARGE || species->power != POWER_NONE;
    return sound_ranked(image.on_disc ? rules->disc.sound : species->sound,
                        grand ? SOUND_HIGHEST : SOUND_HIGH);
}

/* An event whose sound is always the same one of [sounds]. */
typedef struct FixedSound {
    size_t offset;
    SoundPriority priority; /* 0 for the other events */
} FixedSound;

#define FIXED(member, priority)                                                                    \
    {                                                                                              \
        offsetof(FishingSounds, member), priority                                                  \
    }

static const FixedSound FIXED_SOUNDS[FISHING_EVENT_KIND_COUNT] = {
    [FISHING_EVENT_START] = FIXED(start, SOUND_HIGHEST),
    [FISHING_EVENT_POWER] = FIXED(power, SOUND_HIGH),
    [FISHING_EVENT_BOUNCE] = FIXED(bounce, SOUND_LOW),
    [FISHING_EVENT_NET] = FIXED(net, SOUND_LOW),
    [FISHING_EVENT_EMPTY] = FIXED(empty, SOUND_NORMAL),
    [FISHING_EVENT_LOCK] = FIXED(lock, SOUND_HIGH),
    [FISHING_EVENT_COMBO] = FIXED(combo, SOUND_HIGH),
    [FISHING_EVENT_SIGHTED] = FIXED(sighted, SOUND_LOW),
    [FISHING_EVENT_NEAR_MISS] = FIXED(near_miss, SOUND_NORMAL),
    [FISHING_EVENT_STEP_DOWN] = FIXED(step_down, SOUND_HIGH),
    [FISHING_EVENT_MISSION] = FIXED(mission, SOUND_HIGHEST),
    [FISHING_EVENT_OVER] = FIXED(over, SOUND_HIGHEST),
    [FISHING_EVENT_LETTER] = FIXED(letter, SOUND_HIGH),
    [FISHING_EVENT_ARMED] = FIXED(armed, SOUND_HIGHEST),
    [FISHING_EVENT_HOOK] = FIXED(hook, SOUND_HIGH),
    [FISHING_EVENT_SLIP] = FIXED(slip, SOUND_HIGH),
    [FISHING_EVENT_SWELL] = FIXED(swell, SOUND_LOW),
    [FISHING_EVENT_EATEN] = FIXED(gulp, SOUND_LOW),
    [FISHING_EVENT_WARNING] = FIXED(warning, SOUND_HIGHEST),
    [FISHING_EVENT_DEFEAT] = FIXED(victory, SOUND_HIGHEST),
    [FISHING_EVENT_ESCAPE] = FIXED(escape, SOUND_HIGHEST),
    [FISHING_EVENT_BONUS_CALL] = FIXED(bonus_call, SOUND_HIGHEST),
};

/* Up a major chord, a note for each step of the seat's multiplier. */
static SoundCue climbing(SoundCue cue, const Mark *mark)
{
    static const float PITCHES[] = {1, 1.25F, 1.5F, 2};
    cue.pitch = PITCHES[lesser(mark->steps, COUNT_OF(PITCHES) - 1)];
    return sound_ranked(cue, SOUND_HIGH);
}

static SoundCue cue_of(const FishingWorld *world, const FishingEvent *event)
{
    const FishingRules *rules = world->rules;
    const FishingSounds *sounds = &rules->sounds;
    const FixedSound *fixed = &FIXED_SOUNDS[event->kind];
    if (fixed->priority != 0) {
        SoundCue cue;
        memcpy(&cue, (const char *)sounds + fixed->offset, sizeof cue);
        return sound_ranked(cue, fixed->priority);
    }
    switch (event->kind) {
    case FISHING_EVENT_SHOT:
        return sound_ranked(rules->cannons[event->amount].sound, SOUND_NORMAL);
    case FISHING_EVENT_AIMED_HIT:
        return climbing(event->amount ? sounds->weak_hit : sounds->aimed_hit,
                        &world->players[event->seat].mark);
    case FISHING_EVENT_STEP_UP:
        return climbing(sounds->step_up, &world->players[event->seat].mark);
    case FISHING_EVENT_LAUNCH:
        /* The laser of rules version 1 has its sounds among the others. */
        return sound_ranked(event->weapon->sound.sound ? event->weapon->sound : sounds->wind_up,
                            SOUND_HIGHEST);
    case FISHING_EVENT_LASER:
        return sound_ranked(event->weapon->hit_sound.sound ? event->weapon->hit_sound
                                                           : sounds->laser,
                            SOUND_HIGHEST);
    case FISHING_EVENT_SCORCH:
        return event->weapon->kind == WEAPON_WHIRLPOOL
                   ? sound_ranked(event->weapon->hit_sound, SOUND_NORMAL)
                   : (SoundCue){0};
    case FISHING_EVENT_RICOCHET:
    case FISHING_EVENT_BLAST:
    case FISHING_EVENT_PULL:
    case FISHING_EVENT_VOLLEY:
        return sound_ranked(event->weapon->hit_sound, SOUND_HIGH);
    case FISHING_EVENT_CATCH:
        return cue_of_catch(rules, event->image);
    case FISHING_EVENT_WAVE:
        return sound_ranked(rules->wave.sound, SOUND_HIGHEST);
    case FISHING_EVENT_ENTRANCE:
    case FISHING_EVENT_PHASE:
        /* Its first phase follows the entrance, which has had the roar. */
        return event->kind == FISHING_EVENT_PHASE && event->amount == 0
                   ? (SoundCue){0}
                   : sound_ranked(world->fight.boss->roar, SOUND_HIGHEST);
    case FISHING_EVENT_ATTACK:
        return sound_ranked(event->attack->sound, SOUND_HIGHEST);
    case FISHING_EVENT_STRUCK:
    case FISHING_EVENT_SHIELD_DOWN:
        return sound_ranked(event->attack->hit_sound, SOUND_HIGHEST);
    case FISHING_EVENT_BONUS_END:
        return sound_ranked(event->amount ? sounds->bonus_won : sounds->bonus_lost, SOUND_HIGHEST);
    default: /* these come with another event, whose sound is theirs too */
        return (SoundCue){0};
    }
}

/* A meal is heard where it is, what happens to the table in the middle, and the rest at its
 * seat. */
static float pan_of(const FishingWorld *world, const FishingEvent *event)
{
    if (event->kind == FISHING_EVENT_EATEN) {
        return clamp(event->pose.at.x / (STAGE_WIDTH / 2.0F) - 1, -1, 1);
    }
    return event->kind >= FISHING_EVENT_WARNING ? 0 : table_pan(world->seat_count, event->seat);
}

/* A netful of fish rings once: the same sound many times in one tick is only louder. */
static bool is_sounding(const GameEvents *to_cabinet, const SoundCue *cue)
{
    for (const GameEvent *event = to_cabinet->items; event < to_cabinet->items + to_cabinet->count;
         event++) {
        if (event->kind == GAME_SOUND && event->cue.sound == cue->sound &&
            event->cue.pan == cue->pan) {
            return true;
        }
    }
    return false;
}

static void play(const FishingWorld *world, SoundCue cue, uint8_t seat, GameEvents *to_cabinet)
{
    if (!world->demo && !is_sounding(to_cabinet, &cue)) {
        sound_play(to_cabinet, seat, cue);
    }
}

void fishing_sounds_tick(const FishingWorld *world, Random *random, GameEvents *to_cabinet)
{
    for (uint32_t i = 0; i < world->events.count; i++) {
        const FishingEvent *event = &world->events.items[i];
        SoundCue cue = cue_of(world, event);
        cue.pan = pan_of(world, event);
        /* Sounds that come often vary a little in pitch, or they would drone. */
        if (cue.priority <= SOUND_NORMAL) {
            cue.pitch = random_between(random, 0.95F, 1.05F);
        }
        play(world, cue, event->seat, to_cabinet);
    }
}

void fishing_sound_at_seat(const FishingWorld *world, SoundCue cue, uint8_t seat,
                           GameEvents *to_cabinet)
{
    cue.pan = table_pan(world->seat_count, seat);
    play(world, sound_ranked(cue, SOUND_HIGH), seat, to_cabinet);
}
