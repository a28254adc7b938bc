#include "app/games/fishing/voice.h"

#include "app/games/shared/table.h"

/* When voices run short, the clatter gives way to what tells a player something. */
typedef enum Priority {
    PRIORITY_CLATTER = 1,
    PRIORITY_SHOT,
    PRIORITY_PRIZE,
    PRIORITY_NOTICE
} Priority;

static SoundCue ranked(SoundCue cue, Priority priority)
{
    cue.priority = (uint8_t)priority;
    return cue;
}

static SoundCue cue_of_catch(const FishingRules *rules, FishLook look)
{
    const Species *species = &rules->species[look.species];
    const bool grand = look.on_disc || species->size >= SIZE_LARGE || species->power != POWER_NONE;
    return ranked(look.on_disc ? rules->disc.sound : species->sound,
                  grand ? PRIORITY_NOTICE : PRIORITY_PRIZE);
}

static SoundCue cue_of(const FishingRules *rules, const Moment *moment)
{
    const Sounds *sounds = &rules->sounds;
    switch (moment->kind) {
    case MOMENT_START:
        return ranked(sounds->start, PRIORITY_NOTICE);
    case MOMENT_SHOT:
        return ranked(rules->cannons[moment->amount].sound, PRIORITY_SHOT);
    case MOMENT_POWER:
        return ranked(sounds->power, PRIORITY_PRIZE);
    case MOMENT_BOUNCE:
        return ranked(sounds->bounce, PRIORITY_CLATTER);
    case MOMENT_NET:
        return ranked(sounds->net, PRIORITY_CLATTER);
    case MOMENT_EMPTY:
        return ranked(sounds->empty, PRIORITY_SHOT);
    case MOMENT_LOCK:
        return ranked(sounds->lock, PRIORITY_PRIZE);
    case MOMENT_COMBO:
        return ranked(sounds->combo, PRIORITY_PRIZE);
    case MOMENT_WIND_UP:
        return ranked(sounds->wind_up, PRIORITY_NOTICE);
    case MOMENT_LASER:
        return ranked(sounds->laser, PRIORITY_NOTICE);
    case MOMENT_OVER:
        return ranked(sounds->over, PRIORITY_NOTICE);
    case MOMENT_CATCH:
        return cue_of_catch(rules, moment->look);
    case MOMENT_SWELL:
        return ranked(sounds->swell, PRIORITY_CLATTER);
    case MOMENT_EATEN:
        return ranked(sounds->gulp, PRIORITY_CLATTER);
    case MOMENT_WARNING:
        return ranked(sounds->warning, PRIORITY_NOTICE);
    case MOMENT_WAVE:
        return ranked(rules->wave.sound, PRIORITY_NOTICE);
    default: /* these come with a catch, a laser or a wave, whose sound is theirs too */
        return (SoundCue){0};
    }
}

static float pan_of(const FishingWorld *world, const Moment *moment)
{
    if (moment->kind == MOMENT_EATEN) {
        return clamp(moment->pose.at.x / (STAGE_WIDTH / 2.0F) - 1, -1, 1);
    }
    return moment->kind >= MOMENT_WARNING ? 0 : table_pan(world->seat_count, moment->seat);
}

/* A netful of fish rings once: the same sound many times in one tick is only louder. */
static bool is_sounding(const GameEvents *events, const SoundCue *cue)
{
    for (const GameEvent *event = events->items; event < events->items + events->count; event++) {
        if (event->kind == GAME_SOUND && event->cue.sound == cue->sound &&
            event->cue.pan == cue->pan) {
            return true;
        }
    }
    return false;
}

static void play(const FishingWorld *world, SoundCue cue, uint8_t seat, GameEvents *events)
{
    if (cue.sound && !world->demo && !is_sounding(events, &cue)) {
        game_events_add(events, (GameEvent){.kind = GAME_SOUND, .seat = seat, .cue = cue});
    }
}

void voice_moments(const FishingWorld *world, Random *random, GameEvents *events)
{
    for (uint32_t i = 0; i < world->moments.count; i++) {
        const Moment *moment = &world->moments.items[i];
        SoundCue cue = cue_of(world->rules, moment);
        cue.pan = pan_of(world, moment);
        /* Sounds that come often vary a little in pitch, or they would drone. */
        cue.pitch = cue.priority > PRIORITY_SHOT ? 1 : random_between(random, 0.95F, 1.05F);
        play(world, cue, moment->seat, events);
    }
}

void voice_at_seat(const FishingWorld *world, SoundCue cue, uint8_t seat, GameEvents *events)
{
    cue.pan = table_pan(world->seat_count, seat);
    play(world, ranked(cue, PRIORITY_PRIZE), seat, events);
}
