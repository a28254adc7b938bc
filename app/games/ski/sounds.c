#include "app/games/ski/sounds.h"

#include "app/games/shared/sound.h"

static const float CHAIN_PITCHES[CHAIN_LIMIT] = {1, 1.122F, 1.26F, 1.498F, 1.682F};

static SoundCue pitched(SoundCue cue, float pitch)
{
    cue.pitch = pitch;
    return cue;
}

static SoundCue cue_of_phase(const SkiSounds *sounds, SlopePhase phase)
{
    if (phase == PHASE_RUNNING) {
        return sounds->go;
    }
    return phase == PHASE_CLEARED ? sounds->cleared : (SoundCue){0};
}

/* Fireworks are used too, but each is heard as its star goes up. */
static SoundCue cue_of_use(const SkiSounds *sounds, Prize prize)
{
    if (prize == PRIZE_REVIVE) {
        return sounds->revive;
    }
    return prize == PRIZE_SMOKE ? sounds->turn : (SoundCue){0};
}

static SoundCue cue_of(const SkiSounds *sounds, SkiEvent event)
{
    switch (event.kind) {
    case SKI_EVENT_PHASE:
        return cue_of_phase(sounds, (SlopePhase)event.value);
    case SKI_EVENT_COUNT:
        return sounds->count;
    case SKI_EVENT_CHOICE:
        return sounds->choose;
    case SKI_EVENT_TURN:
        return pitched(sounds->turn, event.value ? 1.1F : 0.95F);
    case SKI_EVENT_PRIZE: /* all but fireworks and badges are a major third higher */
        return pitched(event.value == PRIZE_NOTHING ? sounds->empty : sounds->gift,
                       event.value < PRIZE_OUTFIT ? 1 : 1.26F);
    case SKI_EVENT_USED:
        return cue_of_use(sounds, (Prize)event.value);
    case SKI_EVENT_ROCKET:
        return sounds->rocket;
    case SKI_EVENT_GATE: /* up a pentatonic scale */
        return pitched(sounds->gate, CHAIN_PITCHES[event.value - 1]);
    case SKI_EVENT_MISS:
        return sounds->miss;
    case SKI_EVENT_JUMP:
        return sounds->jump;
    case SKI_EVENT_HAZARD:
        return sounds->hazard;
    case SKI_EVENT_FANNED:
        return pitched(sounds->turn, 0.7F);
    case SKI_EVENT_SMASH:
    case SKI_EVENT_WARDED:
        return sounds->smash;
    case SKI_EVENT_CRASH:
        return sounds->crash;
    case SKI_EVENT_PASS:
    case SKI_EVENT_LEAD:
        return sounds->pass;
    case SKI_EVENT_CLOUDED:
        return sounds->smoke;
    case SKI_EVENT_GAME_OVER:
        return sounds->over;
    default:
        return (SoundCue){0};
    }
}

void ski_sound_at_lane(const Slope *slope, const Lane *lane, SoundCue cue, float pitch,
                       GameEvents *to_cabinet)
{
    cue.pan = 0.7F * (lane->pose.at.x / STAGE_CENTRE.x - 1);
    if (!slope->demo || lane_calls(lane)) {
        sound_play(to_cabinet, lane->seat, pitched(cue, pitch));
    }
}

void ski_sounds_tick(const Slope *slope, const Lane *lane, GameEvents *to_cabinet)
{
    const SkiSounds *sounds = &slope->rules->sounds;
    for (uint32_t i = 0; i < slope->events.count; i++) {
        const SoundCue cue = cue_of(sounds, slope->events.items[i]);
        ski_sound_at_lane(slope, lane, cue, cue.pitch, to_cabinet);
    }
    if (lane_calls(lane)) {
        ski_sound_at_lane(slope, lane, sounds->pass, 1, to_cabinet);
    }
}
