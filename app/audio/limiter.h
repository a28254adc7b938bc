/* Keeps a stereo signal under a ceiling by looking one step ahead, so that the gain is already down
 * when a peak arrives. It bends no waveform, and leaves a quiet signal exactly as it is. */
#pragma once

enum {
    LIMITER_STEP = 160 /* frames: 3.3 ms at 48 kHz */
};

/* 1 dB under full scale, which leaves room for the peaks between samples. */
#define LIMITER_CEILING 0.89F

typedef struct StereoStep {
    float frames[LIMITER_STEP][2];
} StereoStep;

/* A zeroed Limiter is ready. */
typedef struct Limiter {
    StereoStep held;
    float held_cut; /* the share of the gain that `held` must lose */
    float cut;      /* the share that is being taken now */
} Limiter;

/* Takes `step` in, and replaces it with the one before, limited. */
void limiter_run(Limiter *limiter, StereoStep *step);
