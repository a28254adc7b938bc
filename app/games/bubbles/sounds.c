#include "app/games/bubbles/sounds.h"

#include "app/games/shared/sound.h"
#include "app/games/shared/table.h"
#include "common/base/memory.h"

/* Pops climb the pentatonic scale of the music, and start higher with each of a combo. */
static const float SCALE[] = {1, 1.1225F, 1.2599F, 1.4983F, 1.6818F, 2, 2.245F, 2.5198F, 2.9966F};

static SoundCue cue_of_pop(const BubblesSounds *sounds, const Match *match,
                           const BubblesEvent *event)
{
    if (event->bubble == BUBBLE_BOMB || event->bubble == BUBBLE_FREEZE) {
        return sound_ranked(event->bubble == BUBBLE_BOMB ? sounds->blast : sounds->freeze,
                            SOUND_HIGH);
    }
    const uint32_t step = event->amount + lesser(match_round(match)->combo, 4) - 1;
    SoundCue cue = sound_ranked(sounds->pop, SOUND_NORMAL);
    cue.pitch = SCALE[step % COUNT_OF(SCALE)];
    return cue;
}

static SoundCue cue_of(const BubblesSounds *sounds, const Match *match, const BubblesEvent *event)
{
    const SoundCue cues[BUBBLES_EVENT_OVER + 1] = {
        [BUBBLES_EVENT_START] = sound_ranked(sounds->start, SOUND_HIGH),
        [BUBBLES_EVENT_CHOOSE] = sound_ranked(sounds->choose, SOUND_NORMAL),
        [BUBBLES_EVENT_READY] = sound_ranked(sounds->ready, SOUND_HIGH),
        [BUBBLES_EVENT_SHOT] = sound_ranked(sounds->shot, SOUND_NORMAL),
        [BUBBLES_EVENT_SWAP] = sound_ranked(sounds->swap, SOUND_LOW),
        [BUBBLES_EVENT_BOUNCE] = sound_ranked(sounds->bounce, SOUND_LOW),
        [BUBBLES_EVENT_STICK] = sound_ranked(sounds->stick, SOUND_LOW),
        [BUBBLES_EVENT_LOST] = sound_ranked(sounds->lost, SOUND_NORMAL),
        [BUBBLES_EVENT_POP] = cue_of_pop(sounds, match, event),
        /* A drop is heard once, for its first bubble. */
        [BUBBLES_EVENT_DROP] =
            sound_ranked(event->amount == 0 ? sounds->drop : (SoundCue){0}, SOUND_NORMAL),
        [BUBBLES_EVENT_GIFT] = sound_ranked(sounds->gift, SOUND_HIGH),
        [BUBBLES_EVENT_HURRY] = sound_ranked(sounds->hurry, SOUND_HIGH),
        [BUBBLES_EVENT_WARNING] = sound_ranked(sounds->warning, SOUND_HIGH),
        [BUBBLES_EVENT_PUSH] = sound_ranked(sounds->push, SOUND_HIGH),
        [BUBBLES_EVENT_ATTACK] = sound_ranked(sounds->attack, SOUND_HIGH),
        [BUBBLES_EVENT_THREAT] = sound_ranked(sounds->threat, SOUND_HIGH),
        [BUBBLES_EVENT_BLOCK] = sound_ranked(sounds->block, SOUND_HIGH),
        [BUBBLES_EVENT_KNOCKOUT] = sound_ranked(sounds->cleared, SOUND_HIGH),
        [BUBBLES_EVENT_CLEARED] = sound_ranked(sounds->cleared, SOUND_HIGH),
        [BUBBLES_EVENT_FAILED] = sound_ranked(sounds->failed, SOUND_HIGH),
        [BUBBLES_EVENT_SAVED] = sound_ranked(sounds->gift, SOUND_HIGH),
        [BUBBLES_EVENT_RANKED] = sound_ranked(sounds->cleared, SOUND_HIGH),
        [BUBBLES_EVENT_OVER] = sound_ranked(sounds->over, SOUND_HIGH),
    };
    return event->is_echo ? (SoundCue){0} : cues[event->kind];
}

static void play(const Lanes *lanes, const Lane *lane, SoundCue cue, GameEvents *to_cabinet)
{
    cue.pan = table_pan(lanes->seat_count, lane->seat);
    sound_play(to_cabinet, lane->seat, cue);
}

/* A track goes on for as long as anybody is in its theme. */
static uint32_t choose_music(const BubblesWorld *world, uint32_t playing)
{
    uint32_t music = 0;
    for (const Match *match = world->matches; match < world->matches + world->lanes.count;
         match++) {
        if (match->phase > PHASE_CHOOSING && (music == 0 || match_theme(match) + 1 == playing)) {
            music = match_theme(match) + 1;
        }
    }
    if (music > 0) {
        return music;
    }
    /* With nobody playing, the last one goes on. */
    return playing > 0 ? playing : 1;
}

void bubbles_sounds_tick(BubblesPresentation *presentation, const BubblesWorld *world,
                         GameEvents *to_cabinet)
{
    const BubblesSounds *sounds = &presentation->rules->sounds;
    for (uint8_t i = 0; i < world->lanes.count; i++) {
        const Lane *lane = &world->lanes.items[i];
        const Match *match = &world->matches[i];
        const bool has_ended =
            match->phase == PHASE_FESTIVAL && world->festival.phase > FESTIVAL_PLAYING;
        if (lane_calls(lane)) {
            play(&world->lanes, lane, sound_ranked(sounds->call, SOUND_HIGH), to_cabinet);
        }
        for (uint32_t m = 0; match->phase != PHASE_DEMO && !has_ended && m < match->events.count;
             m++) {
            play(&world->lanes, lane, cue_of(sounds, match, &match->events.items[m]), to_cabinet);
        }
    }
    /* The festival's call and its end are heard once, for the whole table. */
    if (world->festival.ticks == 0) {
        const SoundCue cues[] = {[FESTIVAL_CALLED] = sounds->festival,
                                 [FESTIVAL_WON] = sounds->cleared,
                                 [FESTIVAL_LOST] = sounds->failed};
        sound_play(to_cabinet, 0, sound_ranked(cues[world->festival.phase], SOUND_HIGH));
    }
    const uint32_t music = choose_music(world, presentation->music);
    if (music != presentation->music) {
        const SoundCue tracks[THEME_COUNT] = {sounds->music_1, sounds->music_2, sounds->music_3};
        presentation->music = music;
        sound_play_music(to_cabinet, tracks[music - 1]);
    }
}
