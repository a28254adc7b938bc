/* What the technician has asked for, and what the cabinet's configuration and books add to it. */
#pragma once

#include "app/cabinet/options.h"
#include "app/settings/settings.h"
#include "common/base/clock.h"
#include "common/base/file.h"
#include "common/link/port_search.h"
#include "common/link/transport.h"

typedef struct DiagOptions {
    FilePath io; /* "sim", "auto" or a port's path */
    FilePath crypto;
    FilePath ports; /* the pattern that "auto" searches */
    NamedPorts named_ports;
    FilePath publisher_key; /* empty if the configuration names none */
    FilePath data_dir;
    Settings settings; /* the books', for a command that tests seats; otherwise the defaults */
    uint16_t seats;    /* a mask */
    bool one_seat;     /* was asked for */
    Micros watch;      /* 0 if not given */
    uint32_t tickets;
    bool json;
    bool take_over;
    bool meters;
    bool all;
    bool add;
    const char *keys;
    const char *permit;
    const char *output;
    const char *save;
    const char *file;           /* the word after the command */
    Options cabinet;            /* its configuration, and the devices that were added */
    const DeviceConfig *device; /* the one that was named */
} DiagOptions;

/* `takes` names the options that the command has, each between spaces, and FILE if it needs one,
 * or NAME for the words "NAME selftest".
 * Exits on wrong usage. False if the configuration is bad. */
bool diag_options_read(DiagOptions *options, int argc, char **argv, const char *takes,
                       const char *help, Error *error);

bool board_is_simulated(const FilePath *board);
bool board_is_searched(const FilePath *board);

/* The serial line to a board that is not simulated. */
Transport *diag_options_transport(const DiagOptions *options, BoardKind kind);
