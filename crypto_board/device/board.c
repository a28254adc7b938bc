#include "crypto_board/device/board.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "crypto_board/device/store.h"
#include "crypto_board/protocol/session.h"

enum {
    BOARD_FIRMWARE = 1,
    REQUESTS_A_TURN = 256,
    NOT_REFUSED = 0,
};

struct Board {
    FilePath folder;
    FilePath lent_pack; /* empty unless it is served in place of the slots */
    bool simulated;
    Store store;
    bool store_damaged;
    Error condition;

    /* A hello does not end the open session, for it may be a late copy. Only a proof does. */
    Session *pending;
    Hello hello;
    Welcome welcome;
    Session *session;
    PublicKey session_cabinet;
};

/* Why this cabinet may not have the key, or NOT_REFUSED. */
static uint8_t judge(const Board *board, const PublicKey *cabinet)
{
    const Store *store = &board->store;
    return board->store_damaged                          ? REFUSAL_STORE_DAMAGED
           : !store->content                             ? REFUSAL_NOT_PROVISIONED
           : !store->paired                              ? REFUSAL_NOT_PAIRED
           : !key_equal(cabinet, &store->permit.cabinet) ? REFUSAL_OTHER_CABINET
                                                         : NOT_REFUSED;
}

static void reload(Board *board)
{
    Store *store = &board->store;
    store_close(store);
    board->store_damaged = !store_open(store, board->folder.text, &board->condition) ||
                           (board->lent_pack.text[0] &&
                            !store_borrow(store, board->lent_pack.text, &board->condition));
    uint8_t reason = judge(board, &store->permit.cabinet);
    if (reason == NOT_REFUSED) {
        error_write(&board->condition, "%s: board %s, paired with cabinet %s, holds %s",
                    board->folder.text, key_fingerprint(&store->identity.key).text,
                    key_fingerprint(&store->permit.cabinet).text,
                    store->slots[store->active].size > 0 ? "a pack" : "no pack");
    } else if (reason != REFUSAL_STORE_DAMAGED) {
        error_write(&board->condition, "%s: the board %s", board->folder.text,
                    refusal_text(reason));
    }
}

Board *board_new(const char *store, bool simulated)
{
    Board *board = memory_new(1, sizeof *board);
    board->folder = file_path("%s", store);
    board->simulated = simulated;
    reload(board);
    return board;
}

void board_free(Board *board)
{
    if (board) {
        store_close(&board->store);
        guarded_free(board->pending);
        guarded_free(board->session);
        free(board);
    }
}

void board_lend_pack(Board *board, const char *path)
{
    board->lent_pack = file_path("%s", path);
    reload(board);
}

const char *board_condition(const Board *board)
{
    return board->condition.text;
}

/* An answer that finds no room is lost like any other, and the host asks again. */
static void reply(Channel *channel, const Message *message)
{
    uint8_t room[CHANNEL_PAYLOAD_LIMIT];
    ByteWriter writer = bytes_writer(room, sizeof room);
    message_write(message, &writer);
    channel_send(channel, message->type, bytes_written(&writer));
}

static Message refusal(uint8_t request, uint8_t reason)
{
    return (Message){.type = MESSAGE_REFUSAL, .refusal = {request, reason}};
}

static void refuse(Channel *channel, uint8_t request, uint8_t reason)
{
    Message message = refusal(request, reason);
    reply(channel, &message);
}

static void answer_identify(const Board *board, Channel *channel)
{
    uint8_t room[IDENTITY_SIZE];
    ByteWriter writer = bytes_writer(room, sizeof room);
    identity_write(&(Identity){BOARD_CRYPTO, CRYPTO_PROTOCOL, BOARD_FIRMWARE, board->simulated},
                   &writer);
    channel_send(channel, FRAME_IDENTITY, bytes_written(&writer));
}

static void answer_hello(Board *board, Channel *channel, const Hello *hello)
{
    /* A hello sent again gets the same welcome, since the host may act on either copy. */
    if (!board->pending || memcmp(hello, &board->hello, sizeof *hello) != 0) {
        reload(board);
        uint8_t reason = judge(board, &hello->cabinet);
        if (reason != NOT_REFUSED) {
            refuse(channel, MESSAGE_HELLO, reason);
            return;
        }
        guarded_free(board->pending);
        board->hello = *hello;
        board->pending =
            session_welcome(&board->store.identity, &board->store.permit, hello, &board->welcome);
    }
    if (board->pending) {
        reply(channel, &(Message){.type = MESSAGE_WELCOME, .welcome = board->welcome});
    }
}

static void take_proof(Board *board, const Signature *proof)
{
    if (board->pending && session_confirm(board->pending, proof)) {
        guarded_free(board->session);
        board->session = board->pending;
        board->session_cabinet = board->hello.cabinet;
        board->pending = NULL;
    }
}

static Message answer_privately(const Store *store, const Message *request)
{
    switch (request->type) {
    case MESSAGE_UNLOCK:
        return (Message){
            .type = MESSAGE_GRANT,
            .grant = {store->content, store->active, store->slots[store->active].size}};
    case MESSAGE_CHALLENGE:
        return (Message){.type = MESSAGE_ANSWER, .challenge = request->challenge};
    default:
        return refusal(request->type, REFUSAL_UNKNOWN_REQUEST);
    }
}

static void answer_sealed(Board *board, Channel *channel, const Sealed *sealed)
{
    Message request;
    Opening opening = board->session && judge(board, &board->session_cabinet) == NOT_REFUSED
                          ? session_open(board->session, sealed, &request)
                          : OPENING_FOREIGN;
    if (opening == OPENING_DONE) {
        Message answer = answer_privately(&board->store, &request);
        Message outer = session_seal(board->session, &answer);
        reply(channel, &outer);
    } else if (opening == OPENING_FOREIGN) {
        refuse(channel, MESSAGE_SEALED, REFUSAL_NO_SESSION);
    }
}

static void answer_read(const Board *board, Channel *channel, Read read)
{
    uint8_t bytes[BLOCK_SIZE_LIMIT];
    if (read.size > sizeof bytes || !store_read(&board->store, read, bytes)) {
        refuse(channel, MESSAGE_READ, REFUSAL_UNREADABLE);
        return;
    }
    reply(channel,
          &(Message){.type = MESSAGE_BLOCK, .block = {read.slot, read.offset, {bytes, read.size}}});
}

static void answer(Board *board, Channel *channel, const Message *request)
{
    switch (request->type) {
    case FRAME_IDENTIFY:
        answer_identify(board, channel);
        break;
    case MESSAGE_HELLO:
        answer_hello(board, channel, &request->hello);
        break;
    case MESSAGE_PROOF:
        take_proof(board, &request->proof);
        break;
    case MESSAGE_SEALED:
        answer_sealed(board, channel, &request->sealed);
        break;
    case MESSAGE_READ:
        answer_read(board, channel, request->read);
        break;
    case MESSAGE_REFUSAL:
        /* On a line that echoes, refusing a refusal would never end. */
        break;
    default:
        refuse(channel, request->type, REFUSAL_UNKNOWN_REQUEST);
    }
}

bool board_serve(Board *board, Channel *channel)
{
    size_t count = 0;
    LinkFrame frame;
    for (; count < REQUESTS_A_TURN && channel_receive(channel, &frame); count++) {
        Message request;
        if (message_read(&request, frame.type, frame.payload)) {
            answer(board, channel, &request);
        }
    }
    return count > 0;
}
