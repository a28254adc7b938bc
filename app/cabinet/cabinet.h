/* The cabinet, one tick at a time: it boots, and then passes input to the game, and the game's
 * events to the till and the speakers. It has no window and reads no clock. */
#pragma once

#include "app/cabinet/bots.h"
#include "app/cabinet/changeover.h"
#include "app/cabinet/chooser.h"
#include "app/cabinet/governor.h"
#include "app/cabinet/rig.h"
#include "app/cabinet/session.h"
#include "app/cabinet/slots.h"
#include "app/service/menu.h"

#define CABINET_GROUP "cabinet"

/* How long a game's farewell has the table, after the last seat has stopped playing. */
enum { CABINET_REST_TICKS = 5 * TICKS_PER_SECOND };

typedef struct Cabinet {
    const Options *options;
    const Fonts *fonts;
    Audio *audio; /* the owner sets it before the first tick, and stops it before closing */
    Rig rig;
    Alarms alarms;
    Till till;
    Translations *words;
    Menu *menu; /* NULL in a run with no books */
    Session session;
    Script script;
    Bot bots[SEAT_LIMIT];
    Settings settings; /* the books' at this tick; the defaults while there are none */
    Chooser chooser;
    Changeover changeover;
    SaveData memories;   /* that games have saved in this run */
    uint32_t busy_ticks; /* until the table is at rest */
    bool muted;          /* the game is not to be heard */
    Governor governor;

    bool own_group_taken;
    Assets *own_assets; /* the cabinet's sounds and the games' covers; NULL if the pack has none */
    LoadedGroup game_group;
    Slots slots;
    Content *content;    /* NULL without --content */
    int64_t reloaded_at; /* the tick of its last revision */
    bool stocked;        /* the game is there, and has had the groups that it wants at the start */
    Error pack_problem;  /* why the game could not be made from the pack */
    Micros ask_at;       /* for the first game's group */
    bool ask_failed;
    Micros crypto_grace_until;
    Ledger heard; /* the books as they were when the cabinet last made a sound for them */
    uint32_t alarms_heard;

    bool booted;  /* it has been ready for play */
    bool started; /* it has booted, to the game or to a fault */
    Micros started_at;
    int64_t ticks; /* since then */
    uint32_t closing_ticks;
    uint32_t quiet_ticks;
} Cabinet;

/* Close it whether or not this succeeds. `options` and `fonts` must outlast it. */
bool cabinet_open(Cabinet *cabinet, const Options *options, const Fonts *fonts, Micros now,
                  Error *error);

/* Just before the first tick. The boards' time to answer counts from here, however long the opening
 * of the pack and the window took. */
void cabinet_begin(Cabinet *cabinet, Micros now);

/* False, to stop the run, for what cannot mend itself: a replay that differs, or a pack or books
 * that do not suit a simulated board. */
bool cabinet_tick(Cabinet *cabinet, Micros now, Error *error);

/* The work of a frame that went to a screen. If too many are slow, quality steps down. */
void cabinet_note_frame(Cabinet *cabinet, Micros work);

/* From 0 to 1, of the loading that the first tick waits for. */
float cabinet_boot_progress(Cabinet *cabinet);

/* What the game last saved, in this run or before. Only with open books. */
Bytes cabinet_recall(const Cabinet *cabinet, const GameType *type);

/* Whether nobody has been in a game for a while. */
static inline bool cabinet_is_at_rest(const Cabinet *cabinet)
{
    return cabinet->busy_ticks == 0;
}

/* Whether --seconds or the replay has run out. */
bool cabinet_is_finished(const Cabinet *cabinet);

/* In place of ticks, at the end: locks the coins out and books those still falling. False
 * once there is nothing more to wait for. */
bool cabinet_wind_down(Cabinet *cabinet, Micros now);

/* False if the books or the recording could not be saved. */
bool cabinet_close(Cabinet *cabinet, Error *error);

/* Where `ticks` ticks end, from the start of the first. */
static inline Micros ticks_to_time(int64_t ticks)
{
    return ticks * SECONDS(1) / TICKS_PER_SECOND;
}
