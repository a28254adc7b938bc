#include "tools/art/sounds/score.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/number.h"
#include "common/base/text.h"

/* Of a part's level, for a note in brackets. */
static const float SOFT_NOTE = 0.45F;

/* A name that is followed by a number. A list of them ends with a zeroed one. */
typedef struct ScoreSetting {
    const char *name;
    float *value;
    float low;
    float high;
} ScoreSetting;

/* One instrument's line of notes in a sound. */
typedef struct Part {
    size_t instrument;
    float start;
    float step; /* seconds a word */
    float level;
    float pan;
    size_t steps;
    size_t first_note;
    size_t sounding; /* the first of the notes that a '-' would hold */
} Part;

/* Each pointer is NULL unless that is what the lines now belong to. */
typedef struct ScoreReader {
    Score *score;
    Instrument *instrument;
    ScoreSound *sound;
    Part part; /* its step is 0 while there is none */
} ScoreReader;

static bool read_settings(char *line, const ScoreSetting *settings, Error *error)
{
    const char *names[16];
    size_t count = 0;
    for (; settings[count].name; count++) {
        names[count] = settings[count].name;
    }
    for (const char *word; (word = text_next_word(&line));) {
        size_t i;
        if (!text_choose(word, names, count, &i, error)) {
            return false;
        }
        const char *value = text_next_word(&line);
        if (!number_read_float(value ? value : "", settings[i].low, settings[i].high,
                               settings[i].value, error)) {
            return error_wrap(error, "%s", word);
        }
    }
    return true;
}

static bool read_name(char **line, char name[SCORE_NAME_SIZE], Error *error)
{
    const char *word = text_next_word(line);
    return (word && snprintf(name, SCORE_NAME_SIZE, "%s", word) < SCORE_NAME_SIZE) ||
           error_set(error, "a name of under %d bytes must follow", SCORE_NAME_SIZE);
}

static bool read_instrument(ScoreReader *reader, char *line, Error *error)
{
    Score *score = reader->score;
    if (score->instrument_count == INSTRUMENT_LIMIT) {
        return error_set(error, "there is room for only %d instruments", INSTRUMENT_LIMIT);
    }
    *reader = (ScoreReader){score, .instrument = &score->instruments[score->instrument_count++]};
    return read_name(&line, reader->instrument->name, error);
}

static bool read_layer(Instrument *instrument, bool noise, char *line, Error *error)
{
    if (!instrument || instrument->layer_count == LAYER_LIMIT) {
        return error_set(error, "a layer must be one of the first %d after 'instrument'",
                         LAYER_LIMIT);
    }
    InstrumentLayer *layer = &instrument->layers[instrument->layer_count++];
    *layer = (InstrumentLayer){.noise = noise,
                               .ratio = 1,
                               .level = 1,
                               .attack = 0.002F,
                               .bend = 1,
                               .colour_ratio = 1,
                               .resonance = 1};
    const ScoreSetting settings[] = {
        {"ratio", &layer->ratio, 0.01F, 100},
        {"level", &layer->level, 0, 10},
        {"pan", &layer->pan, -1, 1},
        {"attack", &layer->attack, 0.0001F, 10},
        {"decay", &layer->decay, 0, 10},
        {"release", &layer->release, 0, 10},
        {"bend", &layer->bend, 0.01F, 100},
        {"glide", &layer->glide, 0, 10},
        {"colour", &layer->colour, 0, 20},
        {"colour-ratio", &layer->colour_ratio, 0.01F, 100},
        {"colour-decay", &layer->colour_decay, 0, 10},
        {"vibrato", &layer->vibrato, 0, 0.5F},
        {"resonance", &layer->resonance, 0.1F, 100},
        {0},
    };
    return read_settings(line, settings, error) &&
           (layer->decay > 0 || layer->release > 0 ||
            error_set(error, "a layer needs a decay or a release, or it never ends"));
}

static bool read_sound(ScoreReader *reader, char *line, Error *error)
{
    Score *score = reader->score;
    score->sounds = memory_reserve(score->sounds, &score->sound_capacity, score->sound_count + 1,
                                   sizeof *score->sounds);
    ScoreSound *sound = &score->sounds[score->sound_count++];
    *sound = (ScoreSound){.seconds = 1, .rate = 32000, .channels = 1, .peak = -6};
    *reader = (ScoreReader){score, .sound = sound};
    float loop = 0;
    const ScoreSetting settings[] = {
        {"seconds", &sound->seconds, 0.05F, 300},
        {"loop", &loop, 1, 300},
        {"rate", &sound->rate, 8000, 48000},
        {"channels", &sound->channels, 1, 2},
        {"peak", &sound->peak, -60, -1},
        {"reverb", &sound->reverb, 0, 2},
        {0},
    };
    bool ok = read_name(&line, sound->name, error) && read_settings(line, settings, error);
    sound->loops = loop > 0;
    if (sound->loops) {
        sound->seconds = loop;
    }
    return ok;
}

static bool read_part(ScoreReader *reader, char *line, Error *error)
{
    char name[SCORE_NAME_SIZE];
    if (!reader->sound) {
        return error_set(error, "a part must come after 'sound'");
    }
    if (!read_name(&line, name, error)) {
        return false;
    }
    Part *part = &reader->part;
    size_t next = reader->sound->note_count;
    *part = (Part){.step = 0.25F, .level = 1, .first_note = next, .sounding = next};
    while (!text_is(reader->score->instruments[part->instrument].name, name)) {
        if (++part->instrument >= reader->score->instrument_count) {
            return error_set(error, "there is no instrument '%s'", name);
        }
    }
    const ScoreSetting settings[] = {{"start", &part->start, 0, 300},
                                     {"step", &part->step, 0.01F, 300},
                                     {"level", &part->level, 0, 10},
                                     {"pan", &part->pan, -1, 1},
                                     {0}};
    return read_settings(line, settings, error);
}

static void add_note(ScoreSound *sound, Note note)
{
    sound->notes = memory_reserve(sound->notes, &sound->note_capacity, sound->note_count + 1,
                                  sizeof *sound->notes);
    sound->notes[sound->note_count++] = note;
}

/* Such as C4, F#5 or Bb2. */
static bool read_pitch(const char *word, float *hertz, Error *error)
{
    /* From C, for the letters A to G. */
    static const int semitones[] = {9, 11, 0, 2, 4, 5, 7};
    if (word[0] >= 'A' && word[0] <= 'G') {
        int shift = (word[1] == '#') - (word[1] == 'b');
        const char *octave = word + 1 + abs(shift);
        if (octave[0] >= '0' && octave[0] <= '9' && octave[1] == '\0') {
            int from_a4 = semitones[word[0] - 'A'] + shift + 12 * (octave[0] - '4') - 9;
            *hertz = 440 * exp2f((float)from_a4 / 12);
            return true;
        }
    }
    return error_set(error, "'%s' is not a note such as C4, F#5 or Bb2", word);
}

static bool read_chord(ScoreSound *sound, const Part *part, char *word, Error *error)
{
    Note note = {part->instrument, .start = part->start + (float)part->steps * part->step,
                 .length = part->step, .level = part->level, .pan = part->pan};
    if (note.start >= sound->seconds && !sound->loops) {
        return error_set(error, "'%s' starts after the sound has ended", word);
    }
    /* A chord in brackets is played softly. */
    if (word[0] == '(' && word[strlen(word) - 1] == ')') {
        word[strlen(word) - 1] = '\0';
        word++;
        note.level *= SOFT_NOTE;
    }
    while (word) {
        if (!read_pitch(strsep(&word, "+"), &note.hertz, error)) {
            return false;
        }
        add_note(sound, note);
    }
    return true;
}

static bool read_notes(ScoreReader *reader, char *line, Error *error)
{
    ScoreSound *sound = reader->sound;
    Part *part = &reader->part;
    if (!sound || part->step == 0) {
        return error_set(error, "notes must come after 'part'");
    }
    for (char *word; (word = text_next_word(&line));) {
        /* A bar line is only for the eye. */
        if (text_is(word, "|")) {
            continue;
        }
        /* A dash holds the last chord for one more step, and a dot is a rest. */
        if (text_is(word, "-")) {
            for (size_t i = part->sounding; i < sound->note_count; i++) {
                sound->notes[i].length += part->step;
            }
        } else {
            part->sounding = sound->note_count;
            if (!text_is(word, ".") && !read_chord(sound, part, word, error)) {
                return false;
            }
        }
        part->steps++;
    }
    return true;
}

/* In a loop a part repeats to the end, and must come out even there. */
static bool end_part(ScoreReader *reader, Error *error)
{
    ScoreSound *sound = reader->sound;
    Part part = reader->part;
    reader->part = (Part){0};
    if (!sound || !sound->loops || part.steps == 0) {
        return true;
    }
    float length = (float)part.steps * part.step;
    long times = lroundf(sound->seconds / length);
    if (fabsf((float)times * length - sound->seconds) > 0.005F) {
        return error_set(error, "the part above lasts %g s, which does not go evenly into %g s",
                         length, sound->seconds);
    }
    size_t end = sound->note_count;
    for (long time = 1; time < times; time++) {
        for (size_t i = part.first_note; i < end; i++) {
            Note note = sound->notes[i];
            note.start += (float)time * length;
            add_note(sound, note);
        }
    }
    return true;
}

static bool read_line(ScoreReader *reader, char *line, Error *error)
{
    enum { NOTES, TONE, NOISE, INSTRUMENT, SOUND, PART };
    static const char *const keywords[] = {"|", "tone", "noise", "instrument", "sound", "part"};
    if (!text_strip_comment(line, ";", error)) {
        return false;
    }
    const char *word = text_next_word(&line);
    size_t keyword;
    if (!word || !text_choose(word, keywords, COUNT_OF(keywords), &keyword, error)) {
        return !word;
    }
    switch (keyword) {
    case NOTES:
        return read_notes(reader, text_fold(line), error);
    case INSTRUMENT:
        return end_part(reader, error) && read_instrument(reader, line, error);
    case SOUND:
        return end_part(reader, error) && read_sound(reader, line, error);
    case PART:
        return end_part(reader, error) && read_part(reader, line, error);
    default:
        return read_layer(reader->instrument, keyword == NOISE, line, error);
    }
}

bool score_read(Score *score, const char *name, Bytes content, Error *error)
{
    Text text;
    if (!text_decode(&text, name, content, error)) {
        return false;
    }
    ScoreReader reader = {.score = score};
    bool ok = true;
    for (char *line; ok && (line = text_next_line(&text));) {
        ok = read_line(&reader, line, error);
    }
    ok = (ok && end_part(&reader, error)) || error_wrap(error, "%s:%u", name, text.line);
    text_free(&text);
    return ok;
}

void score_free(Score *score)
{
    for (size_t i = 0; i < score->sound_count; i++) {
        free(score->sounds[i].notes);
    }
    free(score->sounds);
    *score = (Score){0};
}
