/* What every file of the pack and the crypto board begins with, and how they store a name. */
#pragma once

#include "common/base/buffer.h"

enum { RECORD_MAGIC_SIZE = 8, RECORD_START_SIZE = RECORD_MAGIC_SIZE + 1, NAME_LIMIT = 255 };

/* The magic is also what keeps a signature over one kind of record from passing for another. */
typedef struct RecordType {
    const char *magic; /* RECORD_MAGIC_SIZE letters */
    uint8_t version;
    const char *title; /* for errors: "a pack" */
} RecordType;

typedef struct Name {
    char text[NAME_LIMIT + 1];
} Name;

void record_put_start(ByteWriter *writer, const RecordType *type);

/* Fails, with only the cause in `error`, on another magic or version. */
bool record_get_start(ByteReader *reader, const RecordType *type, Error *error);

/* Whether the reader has used up its bytes exactly. */
bool record_ended(const ByteReader *reader);

/* A length byte, then at most NAME_LIMIT bytes. A name with a NUL in it fails the reader. */
void record_add_name(Buffer *out, const char *name);
Name record_get_name(ByteReader *reader);

/* Reads a u32 count of items that take at least `item_size` bytes each. A count that the remaining
 * bytes cannot hold fails the reader and gives 0, so the result is safe to allocate by. */
uint32_t record_get_count(ByteReader *reader, size_t item_size);
