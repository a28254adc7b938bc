/* All that the screen, the sounds, the metrics and the report know of the cabinet. It is how things
 * stood at the end of the last tick, and what it points to lasts until the next. */
#pragma once

#include "app/assets/reload/loose.h"
#include "app/books/lifetime.h"
#include "app/cabinet/chooser.h"
#include "app/faults/alarms.h"
#include "app/games/shared/looks.h"
#include "app/money/ledger.h"
#include "app/service/menu.h"
#include "assets_packer/format/chunk.h"
#include "io_board/device.h"
#include "io_board/drivers/keyboard/status.h"
#include "io_board/sim/board.h"

/* What the boot is waiting for. */
typedef enum BootStep { BOOT_CRYPTO_BOARD, BOOT_PACK, BOOT_BOOKS, BOOT_DEVICES } BootStep;

/* A game has its own and one in each slot. */
enum { GAME_GROUP_LIMIT = 1 + GAME_SLOTS };

typedef struct GameView {
    const GameType *type; /* of the game on the table, or else of the one that is awaited */
    const void *game;     /* NULL while there is none */
    uint8_t seat_count;
    bool is_played; /* a seat is in a game, or a burn-in runs */
    bool is_burn_in;
    uint64_t ticks; /* these are of all of the run's games */
    uint64_t hash;
    const uint64_t *shots_fired; /* for each seat */
    const uint64_t *points;
    const TickInput *input; /* of the last tick */
} GameView;

typedef struct LooseView {
    const Revision *revision; /* NULL without --content, and until its folder has been read */
    const char *folder;
    int64_t age; /* in ticks */
} LooseView;

typedef struct CabinetView {
    bool started;        /* the boot has ended, in the game or in a fault */
    bool has_been_ready; /* for play */
    bool at_rest;        /* nobody has been in a game for a while */
    BootStep boot_step;
    float boot_progress; /* from 0 to 1 */
    int64_t ticks;       /* since the boot ended */

    bool books_open;
    uint8_t hour;             /* of the cabinet's day */
    uint32_t service_credits; /* that wait for a seat */
    const Ledger *ledger;     /* empty, with the default settings, until the books are open */
    const Lifetime *counters; /* for the metrics */
    const char *books_folder;
    bool books_are_apart; /* they are simulated books, beside a real board's */
    const Translations *words;
    const Fonts *fonts; /* these two are the pack's, for what players see */
    const SharedLooks *looks;
    const Alarms *alarms;

    GameView game;
    const Chooser *chooser;
    const Menu *menu; /* NULL unless it is open */

    const RankingsView *rankings;             /* NULL in a run that takes no money */
    const ScoreCard *score_cards[SEAT_LIMIT]; /* NULL for a seat that has none to show */
    const uint32_t *score_card_ages;          /* in ticks since each seat's game ended */

    const Assets *own_assets; /* the cabinet's group, with the games' covers; NULL if none */
    /* Of the game on the table, and of one that is on its way; NULL where there is none. */
    const Assets *game_groups[2][GAME_GROUP_LIMIT];
    Name pack_label;
    Digest pack_content; /* zero until the pack has been read */
    LooseView loose;

    DeviceTraffic traffic;          /* of all devices together */
    const IoLights *panel_lights;   /* of the simulated IO board; NULL if there is none */
    const KeyboardStatus *keyboard; /* NULL unless the desk's keys play */
} CabinetView;

/* Where `ticks` ticks end, from the start of the first. */
static inline Micros ticks_to_time(int64_t ticks)
{
    return ticks * SECONDS(1) / TICKS_PER_SECOND;
}
