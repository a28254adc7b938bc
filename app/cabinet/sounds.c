#include "app/cabinet/sounds.h"

#include "app/games/shared/table.h"

enum { OWN_SOUND_PRIORITY = 255 };

bool sounds_hour_is_quiet(const Settings *settings, uint32_t hour)
{
    const uint32_t from = settings->values[SETTING_QUIET_FROM];
    const uint32_t until = settings->values[SETTING_QUIET_UNTIL];
    return from <= until ? hour >= from && hour < until : hour >= from || hour < until;
}

void sounds_adjust(Cabinet *cabinet)
{
    const uint32_t *values = cabinet->settings.values;
    const bool serving = menu_is_open(cabinet->menu);
    const bool quiet =
        !serving && cabinet->rig.books &&
        sounds_hour_is_quiet(&cabinet->settings, books_view(cabinet->rig.books)->time.hour);
    const bool capped = quiet && values[SETTING_QUIET_VOLUME] < values[SETTING_VOLUME];
    audio_set_volume(cabinet->audio,
                     (float)values[capped ? SETTING_QUIET_VOLUME : SETTING_VOLUME] / 100);
    cabinet->muted =
        !serving && cabinet_is_at_rest(cabinet) && (quiet || !values[SETTING_ATTRACT_SOUND]);
    audio_mute_music(cabinet->audio, cabinet->muted);
}

void sounds_play_events(Audio *audio, const GameEvents *events)
{
    for (uint32_t i = 0; i < events->count; i++) {
        if (events->items[i].kind == GAME_SOUND) {
            audio_play(audio, &events->items[i].cue);
        } else if (events->items[i].kind == GAME_MUSIC) {
            audio_play_music(audio, &events->items[i].cue);
        }
    }
}

static void play_game_sounds(const Cabinet *cabinet)
{
    const GameEvents *events = &cabinet->session.events;
    if (!cabinet->muted) {
        sounds_play_events(cabinet->audio, events);
        return;
    }
    for (const GameEvent *event = events->items; event < events->items + events->count; event++) {
        if (event->kind == GAME_MUSIC) {
            audio_play_music(cabinet->audio, &event->cue);
        }
    }
}

static void play_own_sound(const Cabinet *cabinet, const char *name, float pan)
{
    const Assets *loose = content_group(cabinet->content, CABINET_GROUP);
    const Assets *own = loose ? loose : cabinet->own_assets;
    const Sound *sound = own ? assets_sound(own, name) : NULL;
    audio_play(cabinet->audio, &(SoundCue){sound, 1, pan, 1, OWN_SOUND_PRIORITY});
}

void sounds_play(Cabinet *cabinet)
{
    play_game_sounds(cabinet);
    if (cabinet->alarms_heard != cabinet->alarms.begun) {
        cabinet->alarms_heard = cabinet->alarms.begun;
        play_own_sound(cabinet, "sounds/fault", 0);
    }
    if (!cabinet->rig.books) {
        return;
    }
    const Ledger *ledger = &books_view(cabinet->rig.books)->ledger;
    const uint8_t seat_count = cabinet->session.head.seat_count;
    for (uint8_t seat = 0; seat < seat_count; seat++) {
        const int64_t *now = ledger->accounts[seat].tallies;
        const int64_t *before = cabinet->heard.accounts[seat].tallies;
        if (now[TALLY_COINS] > before[TALLY_COINS] ||
            now[TALLY_CREDITS_SERVICE] > before[TALLY_CREDITS_SERVICE]) {
            play_own_sound(cabinet, "sounds/coin", table_pan(seat_count, seat));
        }
        if (now[TALLY_TICKETS_PAID] > before[TALLY_TICKETS_PAID]) {
            play_own_sound(cabinet, "sounds/ticket", table_pan(seat_count, seat));
        }
    }
    cabinet->heard = *ledger;
}
