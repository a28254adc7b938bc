/* Instruments and the sounds played on them, read from .score text. docs/sounds.md describes it. */
#pragma once

#include "common/base/bytes.h"
#include "common/base/error.h"

enum {
    SCORE_NAME_SIZE = 48,
    LAYER_LIMIT = 8,
    INSTRUMENT_LIMIT = 64,
};

/* One tone, or one band of noise, of an instrument. Times are in seconds. */
typedef struct InstrumentLayer {
    bool noise;
    float ratio; /* of its pitch to the note's */
    float level;
    float pan;
    float attack;
    float decay;   /* to 1/e; 0 to hold */
    float release; /* to 1/e once the note has ended; 0 to ring on */
    float bend;    /* the pitch starts this many times as high, */
    float glide;   /* and comes within 1/e of the note in this time */
    float colour;  /* the depth, in radians, of a tone's phase modulation */
    float colour_ratio;
    float colour_decay;
    float vibrato;   /* as a share of the pitch */
    float resonance; /* the Q of a band of noise */
} InstrumentLayer;

typedef struct Instrument {
    char name[SCORE_NAME_SIZE];
    InstrumentLayer layers[LAYER_LIMIT];
    size_t layer_count;
} Instrument;

typedef struct Note {
    size_t instrument;
    float hertz;
    float start; /* seconds */
    float length;
    float level;
    float pan;
} Note;

/* What becomes one WAV file. */
typedef struct ScoreSound {
    char name[SCORE_NAME_SIZE];
    float seconds;
    float rate;
    float channels;
    float peak;   /* dB from full scale */
    float reverb; /* its level beside the dry sound */
    bool loops;
    Note *notes;
    size_t note_count;
    size_t note_capacity;
} ScoreSound;

/* A zeroed Score is empty. */
typedef struct Score {
    Instrument instruments[INSTRUMENT_LIMIT];
    size_t instrument_count;
    ScoreSound *sounds;
    size_t sound_count;
    size_t sound_capacity;
} Score;

/* Adds what the file holds; it may use the instruments of earlier files. `name` is for errors.
 * Whatever the result, call score_free(). */
bool score_read(Score *score, const char *name, Bytes content, Error *error);
void score_free(Score *score);
