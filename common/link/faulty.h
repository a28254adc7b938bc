/* A transport that spoils another, both ways, by seeded chance. Any thread may set its faults. */
#pragma once

#include "common/link/transport.h"

typedef struct LinkFaults {
    float noise;  /* the share of bytes that are corrupted */
    float drop;   /* the share of frames that are lost */
    float repeat; /* the share of frames that come twice; half of those again after the next */
    bool unplugged;
} LinkFaults;

/* Takes `inner` over. It starts with no faults. */
Transport *faulty_new(Transport *inner, uint64_t seed);

/* `faulty` must have come from faulty_new(). */
void faulty_set(Transport *faulty, LinkFaults faults);
LinkFaults faulty_get(Transport *faulty);
