#include "crypto_board/device/admin_server.h"

#include <fcntl.h>

void admin_server_close(AdminServer *server)
{
    installer_free(server->installer);
    store_close(&server->store);
}

void admin_server_reload(AdminServer *server)
{
    Store *store = &server->store;
    store_close(store);
    store_open(store, server->folder.text, NULL);
    if (server->outside_pack.text[0]) {
        Slot *slot = &store->slots[server->outside_slot];
        slot_close(slot);
        slot_open(slot, server->outside_pack.text, O_RDONLY, &store->damage);
    }
}

/* A new board makes its own identity, so that its secret half is never anywhere else. */
static BoardStatus tell_status(AdminServer *server)
{
    IdentityKey identity = {0};
    Error error;
    bool named =
        identity_key_load_or_make(&identity, IDENTITY_KEY_BOARD, server->folder.text, &error);
    identity_key_free(&identity);
    admin_server_reload(server);
    BoardStatus status = store_status(&server->store);
    if (!named) {
        status.damage = board_text_of(error.text);
    }
    return status;
}

/* A provision or a permit. The store is read afresh, since a command may have changed it. */
static RoundStatus take_credential(AdminServer *server, const AdminMessage *request)
{
    Error error;
    admin_server_reload(server);
    bool ok = request->type == ADMIN_PAIR
                  ? store_take_permit(&server->store, &request->permit, &error)
                  : store_take_provision(&server->store, &request->provision, &error);
    admin_server_reload(server);
    return ok ? (RoundStatus){.kind = ROUND_DONE}
              : (RoundStatus){.kind = ROUND_FAILED, .cause = board_text_of(error.text)};
}

static RoundStatus follow_round(AdminServer *server, const AdminMessage *request)
{
    /* A new tag starts a round. The same tag only asks how it goes. */
    if (request->tag != server->round_tag ||
        installer_status(server->installer)->kind == ROUND_UNKNOWN) {
        server->round_tag = request->tag;
        admin_server_reload(server);
        if (request->type == ADMIN_OFFER) {
            installer_offer(server->installer, &server->store, &request->offer);
        } else {
            installer_activate(server->installer, &server->store, &request->activation);
        }
    }
    return *installer_status(server->installer);
}

static void take_piece(AdminServer *server, const AdminMessage *request, AdminMessage *answer)
{
    const PackData *piece = &request->piece;
    if (request->tag != server->round_tag) {
        answer->round = (RoundStatus){.kind = ROUND_UNKNOWN};
    } else if (installer_write(server->installer, piece)) {
        answer->type = ADMIN_WRITTEN;
        answer->written = (PackSpan){piece->offset, (uint32_t)piece->bytes.size};
    } else {
        answer->round = *installer_status(server->installer);
    }
}

bool admin_server_answer(AdminServer *server, const AdminMessage *request, AdminMessage *answer)
{
    *answer = (AdminMessage){.type = ADMIN_ROUND_STATUS, .tag = request->tag};
    switch (request->type) {
    case ADMIN_INQUIRE:
        answer->type = ADMIN_STATUS;
        answer->status = tell_status(server);
        return true;
    case ADMIN_PROVISION:
    case ADMIN_PAIR:
        answer->round = take_credential(server, request);
        return true;
    case ADMIN_OFFER:
    case ADMIN_ACTIVATE:
        answer->round = follow_round(server, request);
        return true;
    case ADMIN_WRITE:
        take_piece(server, request, answer);
        return true;
    default:
        return false;
    }
}

bool admin_server_work(AdminServer *server)
{
    if (installer_status(server->installer)->kind != ROUND_CHECKING) {
        return false;
    }
    installer_step(server->installer, &server->store);
    /* An uploaded pack takes the place of the one that was served from outside the store. */
    if (installer_filled_slot(server->installer) == server->outside_slot) {
        server->outside_pack = (FilePath){{0}};
    }
    if (installer_status(server->installer)->kind != ROUND_CHECKING) {
        admin_server_reload(server);
    }
    return true;
}
