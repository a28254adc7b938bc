/* A script of things that happen at the simulated boards. docs/cabinet.md gives the format. */
#pragma once

#include "io_board/sim/board.h"

typedef enum ScriptEventKind {
    SCRIPT_AT_PANEL, /* `action` */
    SCRIPT_UNPLUG,
    SCRIPT_PLUG,
    SCRIPT_NOISE, /* `noise` */
    SCRIPT_POWER_CUT,
} ScriptEventKind;

typedef struct ScriptEvent {
    Micros at; /* since the cabinet was ready */
    unsigned line;
    ScriptEventKind kind;
    bool to_crypto; /* which board's cable; anything at the panel is the IO board's */
    SimAction action;
    float noise;
} ScriptEvent;

/* A zeroed script is empty. */
typedef struct Script {
    ScriptEvent *events; /* by time, and then by line */
    size_t count;
    size_t capacity;
    size_t next;
} Script;

/* `name` is the file's. Free the script whether or not this succeeds. */
bool script_read(Script *script, const char *name, Bytes content, Error *error);
void script_free(Script *script);

/* The next event, if it is due by `time`. */
const ScriptEvent *script_take(Script *script, Micros time);
