#include "crypto_board/device/board.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "crypto_board/device/desk.h"
#include "crypto_board/protocol/session.h"

enum {
    BOARD_FIRMWARE = 1,
    REQUESTS_A_TURN = 256,
    NOT_REFUSED = 0,
};

struct Board {
    Desk desk;
    bool simulated;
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
    const Store *store = &board->desk.store;
    return store->damage.text[0]                         ? REFUSAL_STORE_DAMAGED
           : !store->content                             ? REFUSAL_NOT_PROVISIONED
           : !store->paired                              ? REFUSAL_NOT_PAIRED
           : !key_equal(cabinet, &store->permit.cabinet) ? REFUSAL_OTHER_CABINET
                                                         : NOT_REFUSED;
}

static void note_condition(Board *board)
{
    const Store *store = &board->desk.store;
    uint8_t reason = judge(board, &store->permit.cabinet);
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

static void reload(Board *board)
{
    desk_reload(&board->desk);
    note_condition(board);
}

Board *board_new(const char *store, bool simulated)
{
    Board *board = memory_new(1, sizeof *board);
    board->desk.folder = file_path("%s", store);
    board->desk.intake = intake_new();
    board->simulated = simulated;
    reload(board);
    return board;
}

void board_free(Board *board)
{
    if (board) {
        desk_close(&board->desk);
        guarded_free(board->pending);
        guarded_free(board->session);
        free(board);
    }
}

void board_lend_pack(Board *board, const char *path)
{
    board->desk.lent_pack = file_path("%s", path);
    board->desk.lent_slot = board->desk.store.active;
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
        board->pending = session_welcome(&board->desk.store.identity, &board->desk.store.permit,
                                         hello, &board->welcome);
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
        Message answer = answer_privately(&board->desk.store, &request);
        Message outer = session_seal(board->session, &answer);
        reply(channel, &outer);
    } else if (opening == OPENING_FOREIGN) {
        refuse(channel, MESSAGE_SEALED, REFUSAL_NO_SESSION);
    }
}

static void answer_read(const Board *board, Channel *channel, Read read)
{
    uint8_t bytes[BLOCK_SIZE_LIMIT];
    if (read.size > sizeof bytes || read.slot >= SLOT_COUNT ||
        !slot_read(&board->desk.store.slots[read.slot], read.offset, read.size, bytes)) {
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

static void run_errand(Board *board, Channel *channel, const LinkFrame *frame)
{
    Errand request;
    Errand result;
    if (errand_read(&request, frame->type, frame->payload) &&
        desk_answer(&board->desk, &request, &result)) {
        uint8_t room[CHANNEL_PAYLOAD_LIMIT];
        ByteWriter writer = bytes_writer(room, sizeof room);
        errand_write(&result, &writer);
        channel_send(channel, result.type, bytes_written(&writer));
        note_condition(board);
    }
}

bool board_serve(Board *board, Channel *channel)
{
    size_t count = 0;
    LinkFrame frame;
    for (; count < REQUESTS_A_TURN && channel_receive(channel, &frame); count++) {
        Message request;
        if (errand_is(frame.type)) {
            run_errand(board, channel, &frame);
        } else if (message_read(&request, frame.type, frame.payload)) {
            answer(board, channel, &request);
        }
    }
    return desk_work(&board->desk) || count > 0;
}
