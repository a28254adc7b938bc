/* The dialogue that asks which encoding a file is in. It shows a line of the file as each of the
 * usual encodings reads it, and chooses none: only the user knows which reading is right. */
#pragma once

#include "common/base/file.h"
#include "common/ui/widgets.h"
#include "tools/editors/shared/chooser.h"

enum { ENCODING_OFFER_COUNT = 7, ENCODING_NAME_SIZE = 48, ENCODING_SAMPLE_SIZE = 120 };

typedef struct EncodingPrompt {
    FilePath path;
    char samples[ENCODING_OFFER_COUNT][ENCODING_SAMPLE_SIZE]; /* empty where it cannot be that */
    char encoding[ENCODING_NAME_SIZE];                        /* the answer, as iconv names it */
    Error problem;
} EncodingPrompt;

void encoding_prompt_start(EncodingPrompt *prompt, const char *path);

/* With DIALOGUE_ACCEPTED, `encoding` is one that iconv knows. */
DialogueResult encoding_prompt_show(EncodingPrompt *prompt, Ui *ui);
