/* What the cabinet and its importing helper say to each other. Both come from one build, so this is
 * no stored format.
 *
 * A request is the text encoding, a list of files (path, group and name), and a list of the stamps
 * of the assets that the cabinet has already. An answer is a row of parts, each after its tag. */
#pragma once

#include "assets_packer/format/record.h"

/* Within libexec/reefcade. It reads a request from its input, and writes the answer. */
#define IMPORT_HELPER "import"

typedef enum AnswerTag {
    ANSWER_NOTES,   /* text: a line for each */
    ANSWER_PROBLEM, /* text: a file that is left out, whose last good assets stay */
    ANSWER_ASSET, /* group, name, kind, first file and stamp; then a problem and plain bytes, which
                     are both empty if the stamp was known */
    ANSWER_END,   /* every asset has been told of */
} AnswerTag;

void message_add_bytes(Buffer *out, Bytes bytes);
Bytes message_get_bytes(ByteReader *reader);

void message_add_text(Buffer *out, const char *text);

/* It lies within the message. */
const char *message_get_text(ByteReader *reader);
