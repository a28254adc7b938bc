/* How this run of the cabinet is set up: the configuration file, and the command line over it. */
#pragma once

#include "app/games/shared/game.h"
#include "app/rankings/relay_protocol.h"
#include "common/base/file.h"
#include "common/display/screen.h"
#include "common/link/port_search.h"
#include "io_board/drivers/device_list.h"

typedef struct Options {
    /* The configuration file can set these. A board is "sim", "auto" or a port's path, and the
     * IO board may be "none". */
    FilePath io;
    FilePath crypto;
    FilePath ports;         /* the pattern that "auto" searches */
    FilePath nodes;         /* that a search for encoders looks at */
    FilePath publisher_key; /* empty for none */
    bool windowed;
    RendererKind renderer;
    uint32_t threads;
    bool steady_quality;   /* it does not step down by itself */
    FilePath metrics_file; /* empty for none */
    FilePath usb_folder;   /* where sticks are mounted */
    bool usb_folder_given; /* by the file */
    VenueNetwork venue;
    DeviceConfig devices[CONFIGURED_DEVICE_LIMIT];
    size_t device_count;

    const GameType *game; /* NULL for the operator's choice */
    uint8_t seat_count;   /* 0 for the operator's choice */
    const char *start;    /* the scene or level of `game` to start at; NULL for the usual */
    FilePath data_dir;
    bool headless;
    bool kms;       /* it draws on the monitors, with no window system */
    bool desk_keys; /* the keyboard and pads play, on the simulated IO board */
    bool debug;
    uint64_t seed;
    int64_t tick_limit; /* negative for none */
    uint8_t bots;
    uint32_t load;
    const char *config;        /* the configuration file; NULL for none */
    const char *system_socket; /* of the helper that mounts sticks and installs; NULL for none */
    const char *relay_socket;  /* of the relay; NULL to start one as a child */
    const char *encoding;      /* of the text files; NULL for UTF-8 */
    const char *pack;
    const char *keys;
    const char *content;
    const char *script;
    const char *record;
    const char *replay;
    const char *screenshot;
    const char *audio_out;
    const char *report;
    int64_t (*wall_clock)(void); /* for a soak, whose books go by its own dates; otherwise NULL */
} Options;

bool options_have_io_board(const Options *options);
bool options_simulate_io(const Options *options);
bool options_simulate_crypto(const Options *options);

/* The ports that it gives by name, which no search may take: to the two boards, and to all. */
NamedPorts options_board_ports(const Options *options);
NamedPorts options_named_ports(const Options *options);

/* A replay and a burn-in have neither an IO board nor books. */
bool options_take_money(const Options *options);

DeviceList options_devices(const Options *options);

/* The file that has the device's section. */
FilePath options_file_of(const Options *options, const DeviceConfig *device);

bool options_use_virtual_clock(const Options *options);
