#include "app/games/bubbles/voice.h"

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

static SoundCue cue_of_pop(const Sounds *sounds, const Match *match, const Moment *moment)
{
    if (moment->bubble == BUBBLE_BOMB || moment->bubble == BUBBLE_FREEZE) {
        return ranked(moment->bubble == BUBBLE_BOMB ? sounds->blast : sounds->freeze,
                      PRIORITY_NOTICE);
    }
    const uint32_t step = moment->amount + (match->round.combo < 4 ? match->round.combo : 4) - 1;
    SoundCue cue = ranked(sounds->pop, PRIORITY_PLAY);
    cue.pitch = SCALE[step % COUNT_OF(SCALE)];
    return cue;
}

static SoundCue cue_of(const Sounds *sounds, const Match *match, const Moment *moment)
{
    const SoundCue cues[MOMENT_OVER + 1] = {
        [MOMENT_START] = ranked(sounds->start, PRIORITY_NOTICE),
        [MOMENT_CHOOSE] = ranked(sounds->choose, PRIORITY_PLAY),
        [MOMENT_READY] = ranked(sounds->ready, PRIORITY_NOTICE),
        [MOMENT_SHOT] = ranked(sounds->shot, PRIORITY_PLAY),
        [MOMENT_SWAP] = ranked(sounds->swap, PRIORITY_CLATTER),
        [MOMENT_BOUNCE] = ranked(sounds->bounce, PRIORITY_CLATTER),
        [MOMENT_STICK] = ranked(sounds->stick, PRIORITY_CLATTER),
        [MOMENT_LOST] = ranked(sounds->lost, PRIORITY_PLAY),
        [MOMENT_POP] = cue_of_pop(sounds, match, moment),
        [MOMENT_DROP] = ranked(moment->amount == 0 ? sounds->drop : (SoundCue){0}, PRIORITY_PLAY),
        [MOMENT_GIFT] = ranked(sounds->gift, PRIORITY_NOTICE),
        [MOMENT_HURRY] = ranked(sounds->hurry, PRIORITY_NOTICE),
        [MOMENT_WARNING] = ranked(sounds->warning, PRIORITY_NOTICE),
        [MOMENT_PUSH] = ranked(sounds->push, PRIORITY_NOTICE),
        [MOMENT_ATTACK] = ranked(sounds->attack, PRIORITY_NOTICE),
        [MOMENT_CLEARED] = ranked(sounds->cleared, PRIORITY_NOTICE),
        [MOMENT_FAILED] = ranked(sounds->failed, PRIORITY_NOTICE),
        [MOMENT_SAVED] = ranked(sounds->gift, PRIORITY_NOTICE),
        [MOMENT_RANKED] = ranked(sounds->cleared, PRIORITY_NOTICE),
        [MOMENT_OVER] = ranked(sounds->over, PRIORITY_NOTICE),
    };
    return cues[moment->kind];
}

static void play(const Lanes *lanes, const Lane *lane, SoundCue cue, GameEvents *events)
{
    cue.pan = table_pan(lanes->seat_count, lane->seat);
    if (cue.sound) {
        game_events_add(events, (GameEvent){.kind = GAME_SOUND, .seat = lane->seat, .cue = cue});
    }
}

/* A tune goes on for as long as anybody is in its world. */
static uint32_t choose_tune(const Festival *festival, uint32_t playing)
{
    uint32_t tune = 0;
    for (const Match *match = festival->matches; match < festival->matches + festival->lanes.count;
         match++) {
        if (match->phase > PHASE_CHOOSING && (tune == 0 || pageant_world(match) + 1 == playing)) {
            tune = pageant_world(match) + 1;
        }
    }
    return tune > 0 ? tune : playing > 0 ? playing : 1;
}

void voice_tick(Pageant *pageant, const Festival *festival, GameEvents *events)
{
    const Sounds *sounds = &pageant->programme->sounds;
    for (uint8_t i = 0; i < festival->lanes.count; i++) {
        const Lane *lane = &festival->lanes.items[i];
        const Match *match = &festival->matches[i];
        if (lane_calls(lane)) {
            play(&festival->lanes, lane, ranked(sounds->call, PRIORITY_NOTICE), events);
        }
        for (uint32_t m = 0; match->phase != PHASE_DEMO && m < match->moments.count; m++) {
            play(&festival->lanes, lane, cue_of(sounds, match, &match->moments.items[m]), events);
        }
    }
    const uint32_t tune = choose_tune(festival, pageant->tune);
    if (tune != pageant->tune) {
        const SoundCue tunes[WORLD_COUNT] = {sounds->music_1, sounds->music_2, sounds->music_3};
        pageant->tune = tune;
        game_events_add(events, (GameEvent){.kind = GAME_MUSIC, .cue = tunes[tune - 1]});
    }
}
