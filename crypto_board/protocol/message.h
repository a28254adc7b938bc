/* The messages between a cabinet and its crypto board, one to a frame. The host asks and the board
 * answers; any request may be sent again. */
#pragma once

#include "common/link/channel.h"
#include "common/link/identity.h"
#include "crypto_board/protocol/status.h"

enum {
    CRYPTO_PROTOCOL = 1,
    BLOCK_SIZE_LIMIT = 4096,
    HELLO_TAG_SIZE = 4,
    CHALLENGE_SIZE = 16,
};

typedef enum MessageType {
    MESSAGE_HELLO = FRAME_FIRST_OWN,
    MESSAGE_WELCOME = 0x11,
    MESSAGE_PROOF = 0x12, /* has no answer of its own */
    MESSAGE_SEALED = 0x13,
    MESSAGE_READ = 0x14,
    MESSAGE_BLOCK = 0x15,
    MESSAGE_REFUSAL = 0x16,

    /* These count only within a sealed message. */
    MESSAGE_UNLOCK = 0x40,
    MESSAGE_GRANT = 0x41,
    MESSAGE_CHALLENGE = 0x42,
    MESSAGE_ANSWER = 0x43,
} MessageType;

/* The public half of an X25519 pair that serves one handshake. */
typedef struct EphemeralKey {
    uint8_t bytes[KEY_SIZE];
} EphemeralKey;

typedef struct Hello {
    PublicKey cabinet;
    EphemeralKey ephemeral;
} Hello;

typedef struct Welcome {
    uint8_t tag[HELLO_TAG_SIZE]; /* the start of the hello's fresh key, to tell a late answer */
    EphemeralKey ephemeral;
    Permit permit;
    Signature signature;
} Welcome;

typedef struct Sealed {
    uint64_t counter;
    Bytes ciphertext;
} Sealed;

typedef struct BlockRequest {
    uint8_t slot;
    uint32_t offset;
    uint32_t size; /* at most BLOCK_SIZE_LIMIT */
} BlockRequest;

typedef struct BlockReply {
    uint8_t slot;
    uint32_t offset;
    Bytes bytes;
} BlockReply;

typedef enum RefusalReason {
    REFUSAL_UNKNOWN_REQUEST = 1,
    REFUSAL_NOT_PROVISIONED = 2,
    REFUSAL_NOT_PAIRED = 3,
    REFUSAL_OTHER_CABINET = 4,
    REFUSAL_STORE_DAMAGED = 5,
    REFUSAL_NO_SESSION = 6,
    REFUSAL_UNREADABLE = 7,
} RefusalReason;

typedef struct Refusal {
    uint8_t request; /* a MessageType */
    uint8_t reason;  /* a RefusalReason */
} Refusal;

typedef struct Grant {
    const Secret *content;
    uint8_t slot;       /* the active one */
    uint32_t pack_size; /* 0 if it is empty */
} Grant;

typedef struct Challenge {
    uint8_t bytes[CHALLENGE_SIZE];
} Challenge;

/* Pointers within one that was read lead into its payload. */
typedef struct Message {
    uint8_t type; /* a MessageType, or one of a later release */
    union {
        Hello hello;
        Welcome welcome;
        Signature proof;
        Sealed sealed;
        BlockRequest read;
        BlockReply block;
        Refusal refusal;
        Grant grant;
        Challenge challenge; /* and its answer */
    };
} Message;

/* The payload, without the type. It fits CHANNEL_PAYLOAD_LIMIT. */
void message_write(const Message *message, ByteWriter *writer);

/* False if the payload is too short. Bytes after the known fields are ignored, and a message of an
 * unknown type is read with no fields. */
bool message_read(Message *message, uint8_t type, Bytes payload);

/* The reason as words that follow "the crypto board". */
const char *refusal_text(uint8_t reason);
