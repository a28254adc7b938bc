/* What the service menu's pages are made of.
 *
 * A page lists its rows afresh in every tick, and each call that adds a row says what the operator
 * has just done to it. The rows stand at the left, and the page's figure at the right. */
#pragma once

#include "app/service/devices_state.h"
#include "app/service/dial.h"
#include "app/service/payout_state.h"
#include "app/service/rankings_state.h"
#include "app/service/requests.h"
#include "app/service/system_state.h"
#include "app/service/widgets.h"
#include "app/service/worker.h"
#include "common/base/tick.h"
#include "io_board/checks/guide.h"
#include "io_board/checks/selftest.h"

enum { MENU_ROW_LIMIT = STRIKE_LIMIT + 1, MENU_DEPTH = 6, TONE_FRAMES = 24000 };

_Static_assert(MENU_ROW_LIMIT > LOG_LINE_LIMIT + FAULT_COUNT, "the page of faults must fit too");

/* How long power must be held to leave a page that tests the buttons. */
enum { MENU_HOLD_TICKS = TICKS_PER_SECOND };

typedef struct Menu Menu;

typedef struct Page {
    const char *title; /* a key; NULL for the group of settings that is its argument */
    void (*list)(Menu *menu);
    void (*draw)(const Menu *menu, const MenuPen *pen, Rect area); /* or NULL */
    void (*go_back)(Menu *menu); /* what power does, if it does not just leave the page */
    bool tests_io;               /* every device is in test mode while it is open */
    bool own_input;              /* the stick moves nothing, and power must be held to leave */
    bool whole_stage;            /* `draw` has it all */
} Page;

typedef struct MenuRow {
    char label[128];
    char value[96];
    const char *help;
    enum { ROW_ACTS, ROW_LEADS_ON, ROW_TURNS, ROW_ONLY_SHOWS } kind;
    bool alarming;
} MenuRow;

typedef struct OpenPage {
    const Page *page;
    int argument;
    int row;
    uint32_t ticks;
} OpenPage;

typedef void (*Answered)(Menu *menu, int argument);

/* A dial or a question, over the page's figure. */
typedef struct Prompt {
    enum { PROMPT_NONE, PROMPT_DIAL, PROMPT_QUESTION } kind;
    Phrase title;
    Phrase words;
    Dial dial;
    bool yes;
    Answered answered;
    int argument;
} Prompt;

typedef struct CheckPage {
    Guide guide;
    Findings findings; /* at its end */
    Settings mended;
    int page;
} CheckPage;

// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): there is one, grouped by page
struct Menu {
    const Translations *words;
    MenuInput input; /* of this tick, as are the requests */
    MenuRequests requests;
    ServiceWorkerOptions worker_options;
    ServiceWorker *worker; /* from the first opening on */
    JobResult result;
    Stick stick;
    uint8_t facing_seat;
    bool expects_power; /* the page does, so holding it does not leave */
    StickMove move;     /* until a row or a prompt takes it */
    uint32_t idle_ticks;
    uint32_t leaving_ticks; /* for which the games still wait, while a button is down */
    uint32_t cooling_ticks; /* for which test mode goes on, so that no test coin falls after it */

    OpenPage pages[MENU_DEPTH];
    int depth; /* 0 while it is closed */
    MenuRow rows[MENU_ROW_LIMIT];
    int row_count;
    Prompt prompt;
    Phrase message;
    bool message_is_bad;
    uint32_t message_ticks;

    CommandNumber changed; /* its last change of settings */
    PendingChange change;
    PayoutPage payout;
    Forecaster *forecaster; /* from the first opening on */

    RankingsPage rankings;
    SystemPage system;
    DevicesPage devices;
    bool needs_setup; /* it does not close until the guide is finished */
    bool keeps_books; /* the guide has gone on with the new ones */

    bool locked;
    uint32_t lock_ticks; /* until the next try */
    uint32_t failures;
    SettingText first_pin;

    Job wanted;        /* what the page shows, which is read again when the books have moved */
    bool result_suits; /* they are of that job */
    CommandNumber read_done; /* the books' last command, when they were last read */
    CommandNumber read_at;   /* the same, once they have been read twice at it */
    uint32_t read_ticks;
    Job queued_job; /* waiting for the worker */
    bool has_queued_job;
    int span; /* of the accounts */
    int chart;

    IoTester tester;
    IoHostOutputs test_outputs;
    IoSelftest selftest;
    CheckPage check;
    Findings findings;
    int seat;
    int first_line; /* of the money lines whose pulses are charted */
    uint32_t pulse_counts[IO_MONEY_LINES];
    int16_t tone_samples[TONE_FRAMES];
    Sound tone;
};

static inline const OpenPage *menu_page(const Menu *menu)
{
    return &menu->pages[menu->depth - 1];
}

static inline const Settings *menu_settings(const Menu *menu)
{
    return &menu->input.books->ledger.settings;
}

static inline const char *menu_say(const Menu *menu, const char *key)
{
    return words_say(menu->words, key);
}

/* Those at the table, and any beyond that have had money. */
uint8_t menu_seat_count(const Menu *menu);

/* That the pages of the other devices are about, or NULL. */
const Device *menu_device(const Menu *menu);

/* Adds a row, and returns the move if the cursor is on it. `help` must last. */
StickMove menu_row(Menu *menu, MenuRow row, const char *label, const char *value);

/* Rows whose label is the text of `key`, and whose help that of `key`.help. */
bool menu_action(Menu *menu, const char *key, const char *value);
void menu_link(Menu *menu, const char *key, const char *value, const Page *page);
bool menu_turn(Menu *menu, const char *key, const char *value, int *index, int count);

void menu_enter(Menu *menu, const Page *page, int argument);
void menu_replace(Menu *menu, const Page *page);
void menu_go_back(Menu *menu);
void menu_close(Menu *menu);

/* `answered` is called on a yes, or when the dial is confirmed. */
void menu_ask(Menu *menu, const char *title, const char *question, Answered answered, int argument);
void menu_dial(Menu *menu, const char *title, const char *help, Dial dial, Answered answered);

void menu_tell(Menu *menu, const char *text, bool bad);

/* Asks for a ledger command, and returns the number that it will have. That is 0 if there is no
 * room for it. */
CommandNumber menu_request(Menu *menu, const LedgerCommand *command);

/* The same for something that the operator has asked for. It is 0, with a message, unless the books
 * can store it now. */
CommandNumber menu_command(Menu *menu, const LedgerCommand *command);

/* For a page to call in each tick: keeps `result` up to date with that job. */
void menu_read(Menu *menu, Job job);

/* Whether `result` is of the job that the page wants. */
bool menu_has_wanted_result(const Menu *menu);

/* Has the worker do it once. */
void menu_send(Menu *menu, Job job);

/* Whether no other panel has a test switch, without which nobody could open the menu again. */
bool menu_is_only_way_in(const Menu *menu, const Device *device);
