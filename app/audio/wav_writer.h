/* Writes 16-bit PCM as a WAV file, a block at a time. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "common/base/error.h"

typedef struct WavWriter WavWriter;

/* NULL if the file cannot be made. In a pipe its header gives the greatest length, which players
 * take to mean "as much as there is". */
WavWriter *wav_writer_open(const char *path, uint32_t rate, uint8_t channels, Error *error);

/* Adds frames, each with its channels in turn. A failure is kept for wav_writer_close(). */
void wav_writer_add(WavWriter *writer, const int16_t *samples, size_t frames);

/* Finishes the file and frees the writer. False if any of the sound is missing from it. */
bool wav_writer_close(WavWriter *writer, Error *error);
