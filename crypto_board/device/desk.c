#include "crypto_board/device/desk.h"

#include <fcntl.h>

void desk_close(Desk *desk)
{
    intake_free(desk->intake);
    store_close(&desk->store);
}

void desk_reload(Desk *desk)
{
    Store *store = &desk->store;
    store_close(store);
    store_open(store, desk->folder.text, NULL);
    if (desk->lent_pack.text[0]) {
        Slot *slot = &store->slots[desk->lent_slot];
        slot_close(slot);
        slot_open(slot, desk->lent_pack.text, O_RDONLY, &store->damage);
    }
}

/* A new board makes its own identity, so that its secret half is never anywhere else. */
static BoardStatus tell_status(Desk *desk)
{
    Party identity = {0};
    Error error;
    bool named = party_load_or_make(&identity, PARTY_BOARD, desk->folder.text, &error);
    party_free(&identity);
    desk_reload(desk);
    BoardStatus status = store_status(&desk->store);
    if (!named) {
        status.damage = remark_of(error.text);
    }
    return status;
}

static Verdict take_paper(Desk *desk, const Errand *request)
{
    Error error;
    desk_reload(desk);
    bool ok = request->type == ERRAND_PAIR
                  ? store_take_permit(&desk->store, &request->permit, &error)
                  : store_take_provision(&desk->store, &request->provision, &error);
    desk_reload(desk);
    return ok ? (Verdict){.kind = VERDICT_DONE}
              : (Verdict){.kind = VERDICT_FAILED, .cause = remark_of(error.text)};
}

static Verdict follow_round(Desk *desk, const Errand *request)
{
    if (request->tag != desk->round || intake_verdict(desk->intake)->kind == VERDICT_FORGOTTEN) {
        desk->round = request->tag;
        desk_reload(desk);
        if (request->type == ERRAND_OFFER) {
            intake_offer(desk->intake, &desk->store, &request->offer);
        } else {
            intake_activate(desk->intake, &desk->store, &request->activation);
        }
    }
    return *intake_verdict(desk->intake);
}

static void take_piece(Desk *desk, const Errand *request, Errand *answer)
{
    const PackPiece *piece = &request->piece;
    if (request->tag != desk->round) {
        answer->verdict = (Verdict){.kind = VERDICT_FORGOTTEN};
    } else if (intake_write(desk->intake, piece)) {
        answer->type = ERRAND_WRITTEN;
        answer->written = (PackSpan){piece->offset, (uint32_t)piece->bytes.size};
    } else {
        answer->verdict = *intake_verdict(desk->intake);
    }
}

bool desk_answer(Desk *desk, const Errand *request, Errand *answer)
{
    *answer = (Errand){.type = ERRAND_VERDICT, .tag = request->tag};
    switch (request->type) {
    case ERRAND_INQUIRE:
        answer->type = ERRAND_STATUS;
        answer->status = tell_status(desk);
        return true;
    case ERRAND_PROVISION:
    case ERRAND_PAIR:
        answer->verdict = take_paper(desk, request);
        return true;
    case ERRAND_OFFER:
    case ERRAND_ACTIVATE:
        answer->verdict = follow_round(desk, request);
        return true;
    case ERRAND_WRITE:
        take_piece(desk, request, answer);
        return true;
    default:
        return false;
    }
}

bool desk_work(Desk *desk)
{
    if (intake_verdict(desk->intake)->kind != VERDICT_CHECKING) {
        return false;
    }
    intake_step(desk->intake, &desk->store);
    if (intake_filled_slot(desk->intake) == desk->lent_slot) {
        desk->lent_pack = (FilePath){{0}};
    }
    if (intake_verdict(desk->intake)->kind != VERDICT_CHECKING) {
        desk_reload(desk);
    }
    return true;
}
