/* The PC's sound outputs, by the names that the setting sound_output keeps. */
#pragma once

#include <stddef.h>

#define DEFAULT_OUTPUT "default"

enum { OUTPUT_NAME_SIZE = 48, SOUND_OUTPUT_LIMIT = 24 };

typedef struct OutputName {
    char text[OUTPUT_NAME_SIZE];
} OutputName;

/* The default one is not among them. */
typedef struct SoundOutputs {
    OutputName names[SOUND_OUTPUT_LIMIT];
    size_t count;
} SoundOutputs;

/* A long name loses its middle, since the outputs of one card differ at the end. */
OutputName output_name_of(const char *device);
