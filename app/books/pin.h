/* The service menu's PIN. It is an Argon2id hash in a file of its own, so that no report, backup or
 * exported setting carries it, and the machine's administrator can remove it at any time. Setting
 * and checking take a good part of a second. */
#pragma once

#include <stdint.h>

#include "common/base/error.h"

enum { PIN_DIGITS = 6, PIN_FREE_TRIES = 3 };

typedef struct PinState {
    bool set;          /* a file that cannot be read counts as a PIN that nothing matches */
    uint32_t failures; /* in a row */
} PinState;

PinState pin_state(const char *data_dir);

typedef enum PinVerdict { PIN_RIGHT, PIN_WRONG, PIN_UNREADABLE } PinVerdict;

/* The try is counted on the disk before it is judged, so cutting the power gains none. With no PIN,
 * every try is right. */
PinVerdict pin_try(const char *data_dir, const char *digits);

bool pin_set(const char *data_dir, const char *digits, Error *error);
bool pin_remove(const char *data_dir, Error *error);

/* The administrator's removal. A running cabinet holds the books, so it leaves a mark instead, and
 * whoever takes that mark logs it. */
bool pin_reset(const char *data_dir, Error *error);
bool pin_take_reset_mark(const char *data_dir);

/* How long the next try has to wait: after the free ones 30 s, doubling up to about an hour. */
uint32_t pin_wait_seconds(PinState state);
