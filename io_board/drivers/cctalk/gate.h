/* Opens and shuts a device's channels. It reads them back, and does so again each second, since a
 * device shuts itself at a restart that may leave no other trace. It writes only what is wrong: a
 * validator may spend a place of its event buffer on each order to shut. */
#pragma once

#include "common/base/clock.h"
#include "io_board/drivers/cctalk/survey.h"

typedef enum CctalkGateStep {
    CCTALK_GATE_IDLE,
    CCTALK_GATE_SET_MODE,
    CCTALK_GATE_SET_MASK,
    CCTALK_GATE_SET_MASTER,
    CCTALK_GATE_GET_MASK,
    CCTALK_GATE_GET_MASTER,
} CctalkGateStep;

/* Zeroed, it aims to be shut and has yet to look. */
typedef struct CctalkGate {
    uint16_t aim;    /* a mask of channels */
    bool is_settled; /* the device has confirmed the aim */
    bool is_open;    /* as it last said */
    unsigned defied; /* how often in a row it has stayed shut though it was told to open */

    CctalkGateStep step;
    Micros due;
    bool has_written; /* in this round of steps */
    bool has_no_mode;
    uint16_t mask;     /* as it was read */
    uint8_t mask_size; /* likewise, in bytes */
} CctalkGate;

/* False if nothing needs asking to have just the channels in `aim` open. */
bool cctalk_gate_question(CctalkGate *gate, const CctalkSurvey *device, uint16_t aim, Micros now,
                          CctalkQuestion *question);

/* `answer` is NULL if the device does not take the question. */
void cctalk_gate_take(CctalkGate *gate, const CctalkSurvey *device, const Bytes *answer,
                      Micros now);
