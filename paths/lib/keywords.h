/* The words of the .path format, which its reader and its writer share. */
#pragma once

#include "paths/lib/path.h"

enum { NATIVE_VERSION = 1 };

typedef enum Keyword { VERSION, PATH, KINDS, SEATS, SECONDS, WEIGHT, NODE } Keyword;

static const char *const KEYWORDS[] = {"version", "path",   "kinds", "seats",
                                       "seconds", "weight", "node"};

/* The joints follow in their own order. */
enum { NODE_IN, NODE_OUT, NODE_SPEED, NODE_PAUSE, NODE_JOINT };

static const char *const NODE_PARTS[NODE_JOINT + JOINT_COUNT] = {
    "in", "out", "speed", "pause", "corner", "smooth", "symmetric"};
