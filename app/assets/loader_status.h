/* How things stand with the crypto board and its pack. */
#pragma once

#include "assets_packer/format/index.h"

typedef enum LoaderState {
    LOADER_SEARCHING,    /* no board answers */
    LOADER_MISMATCHED,   /* the board speaks another protocol */
    LOADER_REFUSED,      /* the board is not paired with this cabinet */
    LOADER_BAD_PACK,     /* its pack is missing, damaged, or of another publisher or content key */
    LOADER_LOADING,      /* all is well, and the index or a requested group is still to come */
    LOADER_READY,        /* all is well, and every requested group has been taken */
    LOADER_NO_PUBLISHER, /* a board answers, but the loader was given no key to trust */
} LoaderState;

typedef struct LoaderStatus {
    LoaderState state;
    Error message;  /* in the first four states: the port and the cause. Otherwise empty */
    float progress; /* from 0 to 1, of the group on its way */
    Digest
        content; /* of the pack's plain content, whatever its keys; zero until an index is read */
    Name label;  /* the publisher's name for that release */
} LoaderStatus;
