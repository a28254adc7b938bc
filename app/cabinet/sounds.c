#include "app/cabinet/sounds.h"

#include <stdio.h>

#include "app/games/shared/table.h"

enum {
    OWN_SOUND_PRIORITY = 255,
    SILENCE_TICKS = 3 * TICKS_PER_SECOND, /* longer than a change of output takes */
};

bool sounds_hour_is_quiet(const Settings *settings, uint32_t hour)
{
    const uint32_t from = settings->values[SETTING_QUIET_FROM];
    const uint32_t until = settings->values[SETTING_QUIET_UNTIL];
    return from <= until ? hour >= from && hour < until : hour >= from || hour < until;
}

/* Each of these has the sound of a coin, whether or not it completes a credit. */
static int64_t coins_and_service_credits(const Account *account)
{
    return tallies_payments(account->tallies) + account->tallies[TALLY_CREDITS_SERVICE];
}

static void catch_up_with_books(CabinetSounds *sounds, const Ledger *ledger)
{
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        sounds->coins_heard[seat] = coins_and_service_credits(&ledger->accounts[seat]);
        sounds->tickets_heard[seat] = ledger->accounts[seat].tallies[TALLY_TICKETS_PAID];
    }
}

void sounds_adjust(CabinetSounds *sounds, Audio *audio, const CabinetView *view)
{
    const Settings *settings = &view->ledger->settings;
    /* In the menu an operator is setting the volume or testing the speakers, and must hear it. */
    const bool quiet = !view->menu && sounds_hour_is_quiet(settings, view->hour);
    uint32_t volume = settings->values[SETTING_VOLUME];
    if (quiet && settings->values[SETTING_QUIET_VOLUME] < volume) {
        volume = settings->values[SETTING_QUIET_VOLUME];
    }
    audio_choose_output(audio, settings_text(settings, SETTING_SOUND_OUTPUT));
    audio_set_volume(audio, (float)volume / 100);
    sounds->muted =
        !view->menu && view->at_rest && (quiet || !settings->values[SETTING_ATTRACT_SOUND]);
    audio_mute_music(audio, sounds->muted);
    /* What the books held at the start is no news. */
    if (view->game.ticks == 0) {
        catch_up_with_books(sounds, view->ledger);
    }
}

void sounds_watch(CabinetSounds *sounds, const Audio *audio, const CabinetView *view,
                  Alarms *alarms)
{
    const Settings *settings = &view->ledger->settings;
    const bool is_missed = audio_lacks_device(audio) && settings->values[SETTING_VOLUME] > 0;
    sounds->silent_ticks =
        is_missed ? sounds->silent_ticks + (sounds->silent_ticks < SILENCE_TICKS) : 0;
    char detail[96] = "";
    if (sounds->silent_ticks == SILENCE_TICKS) {
        snprintf(detail, sizeof detail, "there is no sound device for the output '%s'",
                 settings_text(settings, SETTING_SOUND_OUTPUT));
    }
    alarms_set(alarms, FAULT_NO_SOUND, NO_SEAT, detail[0], detail);
}

static void play_events(Audio *audio, const GameEvents *events, bool muted)
{
    for (const GameEvent *event = events->items; event < events->items + events->count; event++) {
        if (event->kind == GAME_SOUND && !muted) {
            audio_play(audio, &event->cue);
        } else if (event->kind == GAME_MUSIC) {
            /* Muted music plays on unheard, so that it is there when a player comes. */
            audio_play_music(audio, &event->cue);
        }
    }
}

void sounds_play_events(Audio *audio, const GameEvents *events)
{
    play_events(audio, events, false);
}

static void play_own_sound(Audio *audio, SoundCue cue, float pan)
{
    audio_play(audio, &(SoundCue){cue.sound, cue.volume, pan, 1, OWN_SOUND_PRIORITY});
}

void sounds_play(CabinetSounds *sounds, Audio *audio, const CabinetView *view,
                 const GameEvents *events)
{
    play_events(audio, events, sounds->muted);
    if (sounds->alarms_heard != view->alarms->begun) {
        sounds->alarms_heard = view->alarms->begun;
        play_own_sound(audio, view->looks->fault_sound, 0);
    }
    for (uint8_t seat = 0; seat < view->game.seat_count; seat++) {
        const Account *account = &view->ledger->accounts[seat];
        const float pan = table_pan(view->game.seat_count, seat);
        if (coins_and_service_credits(account) > sounds->coins_heard[seat]) {
            play_own_sound(audio, view->looks->coin_sound, pan);
        }
        if (account->tallies[TALLY_TICKETS_PAID] > sounds->tickets_heard[seat]) {
            play_own_sound(audio, view->looks->ticket_sound, pan);
        }
    }
    catch_up_with_books(sounds, view->ledger);
}
