#include "app/games/fishing/sounds.h"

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

static SoundCue cue_of(const FishingRules *rules, const FishingEvent *event)
{
    const FishingSounds *sounds = &rules->sounds;
    switch (event->kind) {
    case FISHING_EVENT_START:
        return sound_ranked(sounds->start, SOUND_HIGHEST);
    case FISHING_EVENT_SHOT:
        return sound_ranked(rules->cannons[event->amount].sound, SOUND_NORMAL);
    case FISHING_EVENT_POWER:
        return sound_ranked(sounds->power, SOUND_HIGH);
    case FISHING_EVENT_BOUNCE:
        return sound_ranked(sounds->bounce, SOUND_LOW);
    case FISHING_EVENT_NET:
        return sound_ranked(sounds->net, SOUND_LOW);
    case FISHING_EVENT_EMPTY:
        return sound_ranked(sounds->empty, SOUND_NORMAL);
    case FISHING_EVENT_LOCK:
        return sound_ranked(sounds->lock, SOUND_HIGH);
    case FISHING_EVENT_COMBO:
        return sound_ranked(sounds->combo, SOUND_HIGH);
    case FISHING_EVENT_LAUNCH:
        return sound_ranked(sounds->wind_up, SOUND_HIGHEST);
    case FISHING_EVENT_LASER:
        return sound_ranked(sounds->laser, SOUND_HIGHEST);
    case FISHING_EVENT_OVER:
        return sound_ranked(sounds->over, SOUND_HIGHEST);
    case FISHING_EVENT_CATCH:
        return cue_of_catch(rules, event->image);
    case FISHING_EVENT_SWELL:
        return sound_ranked(sounds->swell, SOUND_LOW);
    case FISHING_EVENT_EATEN:
        return sound_ranked(sounds->gulp, SOUND_LOW);
    case FISHING_EVENT_WARNING:
        return sound_ranked(sounds->warning, SOUND_HIGHEST);
    case FISHING_EVENT_WAVE:
        return sound_ranked(rules->wave.sound, SOUND_HIGHEST);
    default: /* these come with a catch, a laser or a wave, whose sound is theirs too */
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
        SoundCue cue = cue_of(world->rules, event);
        cue.pan = pan_of(world, event);
        /* Sounds that come often vary a little in pitch, or they would drone. */
        cue.pitch = cue.priority > SOUND_NORMAL ? 1 : random_between(random, 0.95F, 1.05F);
        play(world, cue, event->seat, to_cabinet);
    }
}

void fishing_sound_at_seat(const FishingWorld *world, SoundCue cue, uint8_t seat,
                           GameEvents *to_cabinet)
{
    cue.pan = table_pan(world->seat_count, seat);
    play(world, sound_ranked(cue, SOUND_HIGH), seat, to_cabinet);
}
