/* The messages between a technician and a crypto board, one to a frame. Any request may be sent
 * again. Each carries a tag of the host's choosing, which its answer repeats. */
#pragma once

#include "common/link/channel.h"
#include "crypto_board/protocol/provision.h"
#include "crypto_board/protocol/status.h"

enum { WANTED_LIMIT = 64 };

typedef enum AdminType {
    ADMIN_INQUIRE = 0x20,
    ADMIN_STATUS = 0x21,
    ADMIN_PROVISION = 0x22,
    ADMIN_PAIR = 0x23,
    ADMIN_OFFER = 0x24,    /* a new tag starts a round of an upload; the same asks how it goes */
    ADMIN_ACTIVATE = 0x25, /* likewise */
    ADMIN_ROUND_STATUS = 0x26,
    ADMIN_WRITE = 0x27,
    ADMIN_WRITTEN = 0x28,
} AdminType;

typedef struct PackSpan {
    uint32_t offset;
    uint32_t size;
} PackSpan;

typedef struct UploadOffer {
    Digest id;
    uint32_t head_size;
    uint32_t size;
} UploadOffer;

typedef struct Activation {
    uint8_t slot;
    Digest id; /* of the pack that it must hold */
} Activation;

typedef struct PackData {
    uint32_t offset;
    Bytes bytes;
} PackData;

typedef enum RoundState {
    ROUND_UNKNOWN, /* the board is in no round of that tag */
    ROUND_DONE,
    ROUND_FAILED,
    ROUND_CHECKING,
    ROUND_WANTING,
} RoundState;

typedef struct RoundStatus {
    uint8_t kind;  /* a RoundState */
    uint32_t done; /* bytes of the pack: checked so far, or while wanting, held */
    Name cause;    /* of a failure */
    uint8_t wanted_count;
    PackSpan wanted[WANTED_LIMIT]; /* the first of what it lacks, in order */
} RoundStatus;

/* Pointers within one that was read lead into its payload. */
typedef struct AdminMessage {
    uint8_t type; /* an AdminType */
    uint32_t tag;
    union {
        BoardStatus status;
        Provision provision;
        Permit permit;
        UploadOffer offer;
        Activation activation;
        RoundStatus round;
        PackData piece;
        PackSpan written;
    };
} AdminMessage;

bool admin_type_is_known(uint8_t type);

/* The payload, without the type. It fits CHANNEL_PAYLOAD_LIMIT. */
void admin_message_write(const AdminMessage *message, ByteWriter *writer);

/* False if the payload is too short or impossible. Bytes after the known fields are ignored. */
bool admin_message_read(AdminMessage *message, uint8_t type, Bytes payload);
