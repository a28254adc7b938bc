/* The messages between a technician and a crypto board, one to a frame. Any request may be sent
 * again. Each carries a tag of the host's choosing, which its answer repeats. */
#pragma once

#include "common/link/channel.h"
#include "crypto_board/protocol/provision.h"
#include "crypto_board/protocol/status.h"

enum { WANTED_LIMIT = 64 };

typedef enum ErrandType {
    ERRAND_INQUIRE = 0x20,
    ERRAND_STATUS = 0x21,
    ERRAND_PROVISION = 0x22,
    ERRAND_PAIR = 0x23,
    ERRAND_OFFER = 0x24,    /* a new tag starts a round of an upload; the same asks how it goes */
    ERRAND_ACTIVATE = 0x25, /* likewise */
    ERRAND_VERDICT = 0x26,
    ERRAND_WRITE = 0x27,
    ERRAND_WRITTEN = 0x28,
} ErrandType;

typedef struct PackSpan {
    uint32_t offset;
    uint32_t size;
} PackSpan;

typedef struct Offer {
    Digest id;
    uint32_t head_size;
    uint32_t size;
} Offer;

typedef struct Activation {
    uint8_t slot;
    Digest id; /* of the pack that it must hold */
} Activation;

typedef struct PackPiece {
    uint32_t offset;
    Bytes bytes;
} PackPiece;

typedef enum VerdictKind {
    VERDICT_FORGOTTEN, /* the board is in no round of that tag */
    VERDICT_DONE,
    VERDICT_FAILED,
    VERDICT_CHECKING,
    VERDICT_WANTING,
} VerdictKind;

typedef struct Verdict {
    uint8_t kind;  /* a VerdictKind */
    uint32_t done; /* bytes of the pack: checked so far, or while wanting, held */
    Name cause;    /* of a failure */
    uint8_t wanted_count;
    PackSpan wanted[WANTED_LIMIT]; /* the first of what it lacks, in order */
} Verdict;

/* Pointers within one that was read lead into its payload. */
typedef struct Errand {
    uint8_t type; /* an ErrandType */
    uint32_t tag;
    union {
        BoardStatus status;
        Provision provision;
        Permit permit;
        Offer offer;
        Activation activation;
        Verdict verdict;
        PackPiece piece;
        PackSpan written;
    };
} Errand;

bool errand_is(uint8_t type);

/* The payload, without the type. It fits CHANNEL_PAYLOAD_LIMIT. */
void errand_write(const Errand *errand, ByteWriter *writer);

/* False if the payload is too short or impossible. Bytes after the known fields are ignored. */
bool errand_read(Errand *errand, uint8_t type, Bytes payload);
