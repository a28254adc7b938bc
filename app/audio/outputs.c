#include "app/audio/outputs.h"

#include <stdio.h>
#include <string.h>

#include "common/base/text.h"

enum { HEAD_BYTES = 20, TAIL_BYTES = OUTPUT_NAME_SIZE - HEAD_BYTES - sizeof "..." };

OutputName output_name_of(const char *device)
{
    OutputName name = {""};
    const size_t size = strlen(device);
    text_copy(name.text, size < sizeof name.text ? sizeof name.text : HEAD_BYTES + 1, device);
    if (size >= sizeof name.text) {
        const char *tail = device + size - TAIL_BYTES;
        /* To the start of a character. */
        while ((*tail & 0xC0) == 0x80) {
            tail++;
        }
        const size_t used = strlen(name.text);
        snprintf(name.text + used, sizeof name.text - used, "...%s", tail);
    }
    /* A setting has no spaces round it, and USB devices often pad their names. */
    OutputName trimmed = {""};
    text_copy(trimmed.text, sizeof trimmed.text, text_trim(name.text));
    return trimmed;
}
