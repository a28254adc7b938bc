/* Looks for a device at one address, with each checksum in turn. */
#pragma once

#include "io_board/device.h"
#include "io_board/drivers/cctalk/frame.h"

/* Zeroed, it starts with the simple checksum. */
typedef struct CctalkSearch {
    unsigned attempt;
    bool takes_notes; /* once it is found */
} CctalkSearch;

CctalkQuestion cctalk_search_question(const CctalkSearch *search);

/* To ask with, and the device's own once it is found. */
CctalkChecksum cctalk_search_checksum(const CctalkSearch *search);

/* `answer` is NULL if none came. Gives DEVICE_MISSING to look further. Where something else than a
 * usable acceptor answers, `cause` says what. */
DeviceState cctalk_search_take(CctalkSearch *search, const Bytes *answer, Error *cause);
