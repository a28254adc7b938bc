#include "app/games/bubbles/sounds.h"

#include "app/games/shared/table.h"
#include "common/base/memory.h"

/* When voices run short, the clatter gives way to what tells a player something. */
enum { PRIORITY_CLATTER = 1, PRIORITY_PLAY, PRIORITY_NOTICE };

/* Pops climb the pentatonic scale of the music, and start higher with each of a combo. */
static const float SCALE[] = {1, 1.1225F, 1.2599F, 1.4983F, 1.6818F, 2, 2.245F, 2.5198F, 2.9966F};

static SoundCue ranked(SoundCue cue, uint8_t priority)
{
    cue.priority = priority;
    return cue;
}

static SoundCue cue_of_pop(const BubblesSounds *sounds, const Match *match,
                           const BubblesEvent *event)
{
    if (event->bubble == BUBBLE_BOMB || event->bubble == BUBBLE_FREEZE) {
        return ranked(event->bubble == BUBBLE_BOMB ? sounds->blast : sounds->freeze,
                      PRIORITY_NOTICE);
    }
    const uint32_t step = event->amount + (match->round.combo < 4 ? match->round.combo : 4) - 1;
    SoundCue cue = ranked(sounds->pop, PRIORITY_PLAY);
    cue.pitch = SCALE[step % COUNT_OF(SCALE)];
    return cue;
}

static SoundCue cue_of(const BubblesSounds *sounds, const Match *match, const BubblesEvent *event)
{
    const SoundCue cues[BUBBLES_EVENT_OVER + 1] = {
        [BUBBLES_EVENT_START] = ranked(sounds->start, PRIORITY_NOTICE),
        [BUBBLES_EVENT_CHOOSE] = ranked(sounds->choose, PRIORITY_PLAY),
        [BUBBLES_EVENT_READY] = ranked(sounds->ready, PRIORITY_NOTICE),
        [BUBBLES_EVENT_SHOT] = ranked(sounds->shot, PRIORITY_PLAY),
        [BUBBLES_EVENT_SWAP] = ranked(sounds->swap, PRIORITY_CLATTER),
        [BUBBLES_EVENT_BOUNCE] = ranked(sounds->bounce, PRIORITY_CLATTER),
        [BUBBLES_EVENT_STICK] = ranked(sounds->stick, PRIORITY_CLATTER),
        [BUBBLES_EVENT_LOST] = ranked(sounds->lost, PRIORITY_PLAY),
        [BUBBLES_EVENT_POP] = cue_of_pop(sounds, match, event),
        [BUBBLES_EVENT_DROP] =
            ranked(event->amount == 0 ? sounds->drop : (SoundCue){0}, PRIORITY_PLAY),
        [BUBBLES_EVENT_GIFT] = ranked(sounds->gift, PRIORITY_NOTICE),
        [BUBBLES_EVENT_HURRY] = ranked(sounds->hurry, PRIORITY_NOTICE),
        [BUBBLES_EVENT_WARNING] = ranked(sounds->warning, PRIORITY_NOTICE),
        [BUBBLES_EVENT_PUSH] = ranked(sounds->push, PRIORITY_NOTICE),
        [BUBBLES_EVENT_ATTACK] = ranked(sounds->attack, PRIORITY_NOTICE),
        [BUBBLES_EVENT_CLEARED] = ranked(sounds->cleared, PRIORITY_NOTICE),
        [BUBBLES_EVENT_FAILED] = ranked(sounds->failed, PRIORITY_NOTICE),
        [BUBBLES_EVENT_SAVED] = ranked(sounds->gift, PRIORITY_NOTICE),
        [BUBBLES_EVENT_RANKED] = ranked(sounds->cleared, PRIORITY_NOTICE),
        [BUBBLES_EVENT_OVER] = ranked(sounds->over, PRIORITY_NOTICE),
    };
    return cues[event->kind];
}

static void play(const Lanes *lanes, const Lane *lane, SoundCue cue, GameEvents *to_cabinet)
{
    cue.pan = table_pan(lanes->seat_count, lane->seat);
    if (cue.sound) {
        game_events_add(to_cabinet,
                        (GameEvent){.kind = GAME_SOUND, .seat = lane->seat, .cue = cue});
    }
}

/* A tune goes on for as long as anybody is in its world. */
static uint32_t choose_music(const BubblesWorld *world, uint32_t playing)
{
    uint32_t tune = 0;
    for (const Match *match = world->matches; match < world->matches + world->lanes.count;
         match++) {
        if (match->phase > PHASE_CHOOSING && (tune == 0 || match_theme(match) + 1 == playing)) {
            tune = match_theme(match) + 1;
        }
    }
    return tune > 0 ? tune : playing > 0 ? playing : 1;
}

void bubbles_sounds_tick(BubblesPresentation *presentation, const BubblesWorld *world,
                         GameEvents *to_cabinet)
{
    const BubblesSounds *sounds = &presentation->rules->sounds;
    for (uint8_t i = 0; i < world->lanes.count; i++) {
        const Lane *lane = &world->lanes.items[i];
        const Match *match = &world->matches[i];
        if (lane_calls(lane)) {
            play(&world->lanes, lane, ranked(sounds->call, PRIORITY_NOTICE), to_cabinet);
        }
        for (uint32_t m = 0; match->phase != PHASE_DEMO && m < match->events.count; m++) {
            play(&world->lanes, lane, cue_of(sounds, match, &match->events.items[m]), to_cabinet);
        }
    }
    const uint32_t tune = choose_music(world, presentation->tune);
    if (tune != presentation->tune) {
        const SoundCue tunes[THEME_COUNT] = {sounds->music_1, sounds->music_2, sounds->music_3};
        presentation->tune = tune;
        game_events_add(to_cabinet, (GameEvent){.kind = GAME_MUSIC, .cue = tunes[tune - 1]});
    }
}
