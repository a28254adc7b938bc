/* One monitor on one of the kernel's display devices, with two buffers that take turns. */
#pragma once

#include "common/base/clock.h"
#include "common/base/error.h"
#include "common/display/kms_mode.h"
#include "common/gfx/canvas.h"

typedef struct DumbBuffer {
    uint32_t handle;
    uint32_t framebuffer;
    uint64_t size;
    Canvas canvas; /* its memory is very slow to read */
} DumbBuffer;

typedef struct KmsOutput {
    int card; /* which it does not own */
    uint32_t connector;
    uint32_t crtc;
    drmModeModeInfo mode;
    DumbBuffer buffers[2];
    uint8_t hidden; /* the buffer that is not on the screen, once the last flip is done */
    bool is_flipping;
    bool has_failed;
    Micros flip_began;
    char name[32]; /* such as HDMI-A-1 */
} KmsOutput;

/* Sets the mode, and shows black. The caller has filled in all before `buffers`, and the name. Call
 * kms_output_close() whatever the result. */
bool kms_output_open(KmsOutput *output, Error *error);

/* A flip that is under way names the output, so close the card before reading it again. */
void kms_output_close(KmsOutput *output);

/* Copies the frame, scaled to fit, and has the monitor turn to it at its next refresh. Not while
 * `is_flipping`. False if the device refuses. */
bool kms_output_show(KmsOutput *output, const Canvas *frame, Micros now);

/* Takes the news that a card has, which ends flips. It does not wait. */
void kms_read_flips(int card);
