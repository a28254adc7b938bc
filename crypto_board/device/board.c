#include "crypto_board/device/board.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "crypto_board/device/admin_server.h"
#include "crypto_board/protocol/secure_session.h"

enum {
    BOARD_FIRMWARE = 1,
    REQUESTS_A_TURN = 256,
    NOT_REFUSED = 0,
};

struct CryptoBoard {
    AdminServer server;
    bool simulated;
    Error condition;

    /* A hello does not end the open session, for it may be a late copy. Only a proof does. */
    SecureSession *pending;
    Hello hello;
    Welcome welcome;
    SecureSession *session;
    PublicKey session_cabinet;
};

/* Why this cabinet may not have the key, or NOT_REFUSED. */
static uint8_t reason_to_refuse(const CryptoBoard *board, const PublicKey *cabinet)
{
    const Store *store = &board->server.store;
    if (store->damage.text[0]) {
        return REFUSAL_STORE_DAMAGED;
    }
    if (!store->content) {
        return REFUSAL_NOT_PROVISIONED;
    }
    if (!store->paired) {
        return REFUSAL_NOT_PAIRED;
    }
    return key_equal(cabinet, &store->permit.cabinet) ? NOT_REFUSED : REFUSAL_OTHER_CABINET;
}

static void note_condition(CryptoBoard *board)
{
    const Store *store = &board->server.store;
    uint8_t reason = reason_to_refuse(board, &store->permit.cabinet);
    if (reason == NOT_REFUSED) {
        error_write(&board->condition, "%s: board %s, paired with cabinet %s, holds %s in slot %u",
                    store->folder.text, key_fingerprint(&store->identity.key).text,
                    key_fingerprint(&store->permit.cabinet).text,
                    store->slots[store->active].size > 0 ? "a pack" : "no pack", store->active);
    } else if (reason == REFUSAL_STORE_DAMAGED) {
        board->condition = store->damage;
    } else {
        error_write(&board->condition, "%s: the board %s", store->folder.text,
                    refusal_text(reason));
    }
}

static void reload(CryptoBoard *board)
{
    admin_server_reload(&board->server);
    note_condition(board);
}

CryptoBoard *crypto_board_new(const char *store, bool simulated)
{
    CryptoBoard *board = memory_new(1, sizeof *board);
    board->server.folder = file_path("%s", store);
    board->server.installer = installer_new();
    board->simulated = simulated;
    reload(board);
    return board;
}

void crypto_board_free(CryptoBoard *board)
{
    if (board) {
        admin_server_close(&board->server);
        guarded_free(board->pending);
        guarded_free(board->session);
        free(board);
    }
}

void crypto_board_serve_file(CryptoBoard *board, const char *path)
{
    board->server.outside_pack = file_path("%s", path);
    board->server.outside_slot = board->server.store.active;
    reload(board);
}

const char *crypto_board_condition(const CryptoBoard *board)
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

static void answer_identify(const CryptoBoard *board, Channel *channel)
{
    uint8_t room[IDENTITY_SIZE];
    ByteWriter writer = bytes_writer(room, sizeof room);
    identity_write(
        &(BoardIdentity){BOARD_CRYPTO, CRYPTO_PROTOCOL, BOARD_FIRMWARE, board->simulated}, &writer);
    channel_send(channel, FRAME_IDENTITY, bytes_written(&writer));
}

static void answer_hello(CryptoBoard *board, Channel *channel, const Hello *hello)
{
    /* A hello sent again gets the same welcome, since the host may act on either copy. */
    if (!board->pending || memcmp(hello, &board->hello, sizeof *hello) != 0) {
        reload(board);
        uint8_t reason = reason_to_refuse(board, &hello->cabinet);
        if (reason != NOT_REFUSED) {
            refuse(channel, MESSAGE_HELLO, reason);
            return;
        }
        guarded_free(board->pending);
        board->hello = *hello;
        board->pending = secure_session_welcome(
            &board->server.store.identity, &board->server.store.permit, hello, &board->welcome);
    }
    if (board->pending) {
        reply(channel, &(Message){.type = MESSAGE_WELCOME, .welcome = board->welcome});
    }
}

static void take_proof(CryptoBoard *board, const Signature *proof)
{
    if (board->pending && secure_session_confirm(board->pending, proof)) {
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

static void answer_sealed(CryptoBoard *board, Channel *channel, const Sealed *sealed)
{
    Message request;
    UnsealResult result = UNSEAL_FOREIGN;
    /* The permit is checked each time, so pairing with another cabinet ends this one's session. */
    if (board->session && reason_to_refuse(board, &board->session_cabinet) == NOT_REFUSED) {
        result = secure_session_open(board->session, sealed, &request);
    }
    if (result == UNSEAL_DONE) {
        Message answer = answer_privately(&board->server.store, &request);
        Message outer = secure_session_seal(board->session, &answer);
        reply(channel, &outer);
    } else if (result == UNSEAL_FOREIGN) {
        refuse(channel, MESSAGE_SEALED, REFUSAL_NO_SESSION);
    }
}

/* Anyone may read the pack, for it is encrypted. */
static void answer_read(const CryptoBoard *board, Channel *channel, BlockRequest read)
{
    uint8_t bytes[BLOCK_SIZE_LIMIT];
    if (read.size > sizeof bytes || read.slot >= SLOT_COUNT ||
        !slot_read(&board->server.store.slots[read.slot], read.offset, read.size, bytes)) {
        refuse(channel, MESSAGE_READ, REFUSAL_UNREADABLE);
        return;
    }
    reply(channel,
          &(Message){.type = MESSAGE_BLOCK, .block = {read.slot, read.offset, {bytes, read.size}}});
}

static void answer(CryptoBoard *board, Channel *channel, const Message *request)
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

static void answer_admin(CryptoBoard *board, Channel *channel, const LinkFrame *frame)
{
    AdminMessage request;
    AdminMessage result;
    if (admin_message_read(&request, frame->type, frame->payload) &&
        admin_server_answer(&board->server, &request, &result)) {
        uint8_t room[CHANNEL_PAYLOAD_LIMIT];
        ByteWriter writer = bytes_writer(room, sizeof room);
        admin_message_write(&result, &writer);
        channel_send(channel, result.type, bytes_written(&writer));
        note_condition(board);
    }
}

bool crypto_board_serve(CryptoBoard *board, Channel *channel)
{
    size_t count = 0;
    LinkFrame frame;
    for (; count < REQUESTS_A_TURN && channel_receive(channel, &frame); count++) {
        Message request;
        if (admin_type_is_known(frame.type)) {
            answer_admin(board, channel, &frame);
        } else if (message_read(&request, frame.type, frame.payload)) {
            answer(board, channel, &request);
        }
    }
    return admin_server_work(&board->server) || count > 0;
}
