/* What the service menu is shown in each tick, and what it asks for in return. */
#pragma once

#include "app/assets/inspection.h"
#include "app/audio/cue.h"
#include "app/audio/outputs.h"
#include "app/books/view.h"
#include "app/faults/alarms.h"
#include "app/rankings/view.h"
#include "common/base/panel_input.h"
#include "io_board/checks/tester.h"
#include "io_board/device.h"

/* The kind of device that the menu has pages of tests for. */
#define MENU_TESTED_KIND "reef"

/* What it points to must last until the next tick. */
typedef struct MenuInput {
    Micros now;
    PanelInput panel;
    uint8_t seat_count; /* of the game on the table; 0 while there is none */
    bool has_started;   /* the boot has ended, in the game or in a fault */
    const BooksView *books;
    CommandNumber last_command; /* the menu's own get the numbers after it */
    size_t command_room;        /* how many of them the books could take */
    const Alarms *alarms;
    const RankingsView *rankings;
    const Device *devices;
    size_t device_count;
    const Error *device_problem; /* empty unless the last tick's device was not added */
    const IoReport *io_board;    /* the details of MENU_TESTED_KIND; NULL if there is none */
    const InspectionReport *inspection;
    bool sound_is_heard;
    const SoundOutputs *sound_outputs;
} MenuInput;

enum { MENU_COMMAND_LIMIT = 4 };

typedef enum InspectionRequest {
    INSPECTION_AS_IT_IS,
    INSPECTION_START,
    INSPECTION_END
} InspectionRequest;

/* What the one device that is under test is to do. Masks are of seats. */
typedef struct MenuDeviceTest {
    const Device *device; /* or NULL */
    const void *outputs;  /* as DeviceOutputs.test_outputs */
    uint16_t accept;
    uint16_t lamps;
    TableLights lights;
} MenuDeviceTest;

typedef struct MenuRequests {
    bool holds_play; /* games wait, and coins are locked out */
    bool test_mode;  /* of every device */
    MenuDeviceTest test;
    const DeviceConfig *add_device;
    const Device *remove_device;
    uint16_t visits; /* a mask of the seats whose dispenser the attendant has seen to */
    LedgerCommand commands[MENU_COMMAND_LIMIT];
    size_t command_count;
    RankingsRequest rankings;
    SoundCue sound;
    InspectionRequest inspection; /* of the crypto board */
    const GameType *group;        /* whose group of the pack its bots need, or NULL */
} MenuRequests;
