/* The cabinet, one tick at a time. It has no window and reads no clock. Each tick goes one way:
 *
 *     devices + one snapshot of the books -> service menu -> till -> game -> books, devices, sound
 *                                                                       \-> CabinetView
 *
 * Only cabinet.c joins these parts. None of them knows the cabinet, and all else reads the view. */
#pragma once

#include "app/cabinet/bots.h"
#include "app/cabinet/game_table.h"
#include "app/cabinet/governor.h"
#include "app/cabinet/hardware.h"
#include "app/cabinet/lights.h"
#include "app/cabinet/menu_group.h"
#include "app/cabinet/sharing.h"
#include "app/cabinet/sounds.h"

/* How far the run has come. */
typedef struct RunPhase {
    bool booted;  /* it has been ready for play */
    bool started; /* it has booted, to the game or to a fault */
    Micros started_at;
    int64_t ticks;       /* since then */
    int64_t reloaded_at; /* the tick of the last revision of the loose files */
    uint32_t closing_ticks;
    uint32_t quiet_ticks;
} RunPhase;

typedef struct Cabinet {
    const Options *options;
    int lock; /* of the data directory */
    Translations *words;
    Theme theme;
    Audio *audio;
    RunPhase phase;

    Hardware hardware;
    Alarms alarms;
    MoneyFlow money; /* its books are NULL in a run that takes no money, as is the menu */
    Menu *menu;
    MenuGroup menu_group;
    NamedPorts board_ports; /* for its search */
    Error device_problem;   /* why the device that it last asked for was not added */
    GameTable table;
    Sharing sharing;
    CabinetSounds sounds;
    LightShow light_show;
    Governor governor;
    LoadedGroup own_group; /* CABINET_GROUP; its name is empty until the loader has answered */

    Script script;
    Bots bots;
    CabinetView view;
} Cabinet;

/* Close it whether or not this succeeds. `options` must outlast it. */
bool cabinet_open(Cabinet *cabinet, const Options *options, Micros now, Error *error);

/* Just before the first tick. The boards' time to answer counts from here, however long the opening
 * of the pack and the window took. `fonts` must outlast the cabinet; stop `audio` before the
 * cabinet is closed. */
void cabinet_begin(Cabinet *cabinet, const Fonts *fonts, Audio *audio, Micros now);

/* Passes an event of the window on to the devices. */
void cabinet_take_event(Cabinet *cabinet, const union SDL_Event *event);

/* False, to stop the run, for what cannot mend itself: a replay that differs, or a pack or books
 * that do not suit a simulated board. */
bool cabinet_tick(Cabinet *cabinet, Micros now, Error *error);

static inline const CabinetView *cabinet_view(const Cabinet *cabinet)
{
    return &cabinet->view;
}

/* The work of a frame that went to a screen. If too many are slow, quality steps down. */
void cabinet_note_frame(Cabinet *cabinet, Micros work);

/* Why nobody could see the last frame, or NULL. Play is halted meanwhile. */
void cabinet_note_screen(Cabinet *cabinet, const char *problem);

/* Whether --seconds or the replay has run out. */
bool cabinet_is_finished(const Cabinet *cabinet);

/* In place of ticks, at the end: locks the coins out and books those still falling. False
 * once there is nothing more to wait for. */
bool cabinet_wind_down(Cabinet *cabinet, Micros now);

/* False if the books or the recording could not be saved. */
bool cabinet_close(Cabinet *cabinet, Error *error);

/* What has physically happened at the simulated panel, which is known only once it is closed. */
static inline const SimTotals *cabinet_sim_totals(const Cabinet *cabinet)
{
    return &cabinet->hardware.simulators.totals;
}
