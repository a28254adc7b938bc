/* All that the cabinet knows of hardware, and all that a driver knows of the cabinet.
 * docs/adding-a-device.md is the guide.
 *
 * In each tick the cabinet calls poll(), perhaps read_counts(), and then set_outputs(). All are
 * called on the main thread, and none may wait: a thread of the driver's own works the bus. */
#pragma once

#include <stddef.h>

#include "common/base/clock.h"
#include "common/base/counts.h"
#include "common/base/error.h"
#include "common/base/lights.h"
#include "common/base/panel_input.h"
#include "common/base/setting_info.h"
#include "io_board/device_config.h"

/* A driver switches every output off if set_outputs() has not been called for this long. That
 * covers a main thread that hangs. For a host that dies, the hardware needs a watchdog. */
#define DEVICE_OUTPUT_LAPSE SECONDS(1)

typedef enum DeviceRole {
    ROLE_PANEL = 1 << 0,        /* gives buttons and switches, and takes lamps and lights */
    ROLE_MONEY_SOURCE = 1 << 1, /* gives counts of money, and takes which seats may accept */
    ROLE_DISPENSER = 1 << 2,    /* gives counts of tickets, and takes a target for each */
    ROLES_THAT_COUNT = ROLE_MONEY_SOURCE | ROLE_DISPENSER,
} DeviceRole;

typedef enum DeviceState {
    DEVICE_MISSING,
    DEVICE_MISMATCHED, /* it answers, but in another protocol */
    DEVICE_WRONG,      /* something else answers on the port that it was given */
    DEVICE_UNFIT,      /* it answers, but is wired in a way that this release does not know */
    DEVICE_PRESENT,
} DeviceState;

typedef struct DeviceTraffic {
    uint64_t frames_ok;
    uint64_t frames_bad;
    uint32_t reconnects;
} DeviceTraffic;

/* What a device finds by watching its own mechanisms. Masks are of seats. */
typedef struct DeviceTroubles {
    uint16_t blind;          /* the motor ran for too long with no notch, and waits for a visit */
    uint16_t runaway;        /* tickets came unasked, so every dispenser waits for a visit here */
    uint16_t unstopped;      /* they still come */
    uint16_t notch_chatters; /* the motor waits for a visit */
    uint16_t notch_inverted;
    uint16_t coin_chatters;
} DeviceTroubles;

/* poll() gets it zeroed. Masks are of seats. */
typedef struct DeviceStatus {
    DeviceState state;
    Error problem; /* unless it is present: the port and the cause */
    char port[128];
    DeviceTraffic traffic;

    /* The rest counts only while it is present. */
    bool simulated;        /* its coins are not real, so it must not use a real table's books */
    bool memory_failed;    /* it can no longer keep its counts */
    const char *restarted; /* in the one poll after a restart, the cause: "by its watchdog" */
    bool ready;            /* it has the operator's settings, and is not in test mode */

    const char *outdated; /* what its firmware lacks, if that is of an earlier release */
    uint8_t seat_limit;   /* that it is wired for; 0 for any number */
    PanelInput panel;
    bool lacks_test_switch; /* so this panel cannot open the menu */
    uint16_t accepting;     /* where a coin would be taken now */
    uint16_t coin_stuck;    /* where the coin line is on for too long */
    uint16_t jammed;        /* where tickets do not come out */
    /* At a seat with several money lines, the one that is stuck or chatters; or NULL. */
    const char *unfit_lines[SEAT_LIMIT];

    /* Why it takes no money, or not all kinds, until somebody sees to it; or NULL. */
    const char *needs_care;
    /* In one poll, what it may have taken and cannot account for; or NULL. */
    const char *unaccounted;

    /* The coins and notes of tests, as counts. Those that several seats share are at the lowest. */
    uint32_t test_money[SEAT_LIMIT];
    uint32_t test_value; /* of the last of them, in hundredths; 0 for a plain coin */

    bool guards; /* it stops a motor that runs with no notch; otherwise the cabinet does */
    DeviceTroubles troubles;
    const char *refusals[SEAT_LIMIT]; /* why the last refused pulse did not count, or NULL */
    /* What has happened since the last poll that it keeps no lasting count of. */
    uint32_t unkept_audits[SEAT_LIMIT][AUDIT_COUNT];

    const void *details; /* the driver's own, for its pages and screens; until the next poll */
} DeviceStatus;

/* Zeroed, everything is off. Masks are of seats. */
typedef struct DeviceOutputs {
    uint8_t seat_count;       /* that the table has at present; 0 until there is a game */
    const uint32_t *settings; /* the values of the driver's settings; NULL until they are known */
    const char *currency;     /* the operator's setting; NULL likewise */

    TableLights lights;
    uint16_t lamps; /* each seat's own, which shows a credit */
    uint16_t accept;
    uint16_t pay;                        /* where the motor may run */
    uint32_t ticket_targets[SEAT_LIMIT]; /* it runs until the count reaches this */
    uint32_t identity;                   /* of the counts that the books have; 0 for none yet */
    uint16_t visits; /* comes on for a moment where an attendant has seen to the dispenser */

    bool test_mode;           /* what it now accepts or pays must not reach the counts */
    const void *test_outputs; /* from the driver's own pages of the service menu, or NULL */
} DeviceOutputs;

struct NamedPorts;
struct SimBoard;
struct Transport;
union SDL_Event;

typedef struct DeviceSetup {
    const DeviceConfig *config; /* it outlasts the device */
    bool virtual_clock;         /* step() does the thread's work; never for a [device] */
    uint64_t entropy;           /* differs from run to run, except on the virtual clock */

    const char *data_dir;                 /* for a file of its own, or NULL; only during open() */
    const struct NamedPorts *named_ports; /* which a search must leave alone; only during open() */

    /* For a device that is simulated in the process, and otherwise NULL. */
    struct Transport *simulated_line; /* in place of a port; the driver takes it over */
    struct SimBoard *simulated_board;
} DeviceSetup;

/* What a search has found. */
typedef struct FoundDevice {
    const char *kind;
    const char *role; /* for its name: "panel", "coins" or "notes" */
    char port[256];
    const char *key; /* one more that it needs, or NULL */
    char value[256];
    uint8_t players; /* that it has buttons for */
    char about[80];
} FoundDevice;

enum { FOUND_DEVICE_LIMIT = 24 };

typedef struct FoundDevices {
    FoundDevice items[FOUND_DEVICE_LIMIT];
    size_t count;
} FoundDevices;

/* The functions that a driver has no use for are NULL, but for open(), close() and poll(). */
typedef struct Driver {
    const char *kind;          /* as the configuration names it */
    unsigned roles;            /* DeviceRole bits */
    uint32_t metered_channels; /* a mask: their coins step a meter, which the books foretell */

    /* Its own keys in the configuration, up to a NULL, and whether a value will do. The error gives
     * only the cause. With no keys, only the cabinet itself can make such a device. */
    const char *const *keys;
    bool (*check_key)(const char *key, const char *value, Error *error);
    /* Whether a section may stand beside an earlier one of the same kind. */
    bool (*check_beside)(const DeviceConfig *device, const DeviceConfig *earlier, Error *error);

    /* Each adds what it finds: on a serial port that nobody uses, or among the event nodes of a
     * glob. They wait, so they are not for the main thread. */
    void (*probe_port)(const char *port, FoundDevices *found);
    void (*list_nodes)(const char *nodes, FoundDevices *found);
    /* Before a found device is added: puts aside the files of an earlier one of its name. */
    bool (*start_afresh)(const DeviceConfig *device, const char *data_dir, Error *error);

    /* The operator's settings that are its own, none of them text. They are in the books, the menu
     * and reefcade-books whether or not such a device is fitted. */
    const SettingInfo *settings;
    size_t setting_count;
    bool (*check_settings)(const uint32_t *values, Error *error); /* whether they fit together */

    /* If that setting names a part, sets the values that the part needs, and gives a mask of them.
     */
    uint64_t (*apply_profile)(size_t setting, uint32_t *values);

    /* Hardware that is not there is no error: it is DEVICE_MISSING until it comes. NULL is for
     * a mistake such as a missing key, and ends the program. The error gives only the cause. */
    void *(*open)(const DeviceSetup *setup, Error *error);
    void (*close)(void *device);

    /* On the virtual clock, in place of the driver's thread. */
    void (*step)(void *device, Micros now);

    /* For a device that is reached through the window, as the keyboard is. */
    void (*take_event)(void *device, const union SDL_Event *event);

    void (*poll)(void *device, DeviceStatus *status);

    /* For a money source or a dispenser, while it is present and the books are open. `booked` is
     * what the books have committed, at an earlier start too: it is both the acknowledgement and
     * the driver's cursor. `counts` comes as a copy of it with blank `channels`, so fill in only
     * the driver's roles. False while it has no counts that belong to these books. */
    bool (*read_counts)(void *device, const Counts *booked, Counts *counts);

    /* For a device that remembers its settings, before it is given any. `values` comes as the books
     * have them, and `identity` is of its counts. False while it is still asking the hardware. */
    bool (*recall_settings)(void *device, uint32_t *values, uint32_t *identity);

    void (*set_outputs)(void *device, const DeviceOutputs *outputs);
} Driver;

/* A device that is open. */
typedef struct Device {
    const Driver *driver;
    void *state; /* the driver's */
    const DeviceConfig *config;
    bool is_stepped;     /* it has no thread, being on the virtual clock */
    DeviceStatus status; /* of this tick */
    Micros grace_until;
    bool is_lost; /* it is not present, and has had its time */

    /* As it last reported them, while it was present. */
    const char *outdated;
    uint8_t seat_limit;
} Device;

/* Gives the place for one more, of that kind and on that port, or NULL if there is none. */
FoundDevice *found_devices_add(FoundDevices *found, const char *kind, const char *port);

/* A mask of the seats at which a device fills the role. */
static inline uint16_t device_seats(const Driver *driver, const DeviceConfig *config,
                                    DeviceRole role)
{
    return driver->roles & role ? config->seats : 0;
}
