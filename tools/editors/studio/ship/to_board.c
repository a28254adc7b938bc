#include "tools/editors/studio/ship/to_board.h"

#include "assets_packer/format/index.h"
#include "common/link/port_search.h"
#include "crypto_board/host/admin_client.h"

/* Runs the client's job to its end. */
static bool await(AdminClient *client, const char *doing, Job *job, Error *error)
{
    const AdminProgress *progress = admin_client_progress(client);
    while (progress->state == ADMIN_JOB_WORKING) {
        if (!admin_client_run(client, clock_now())) {
            admin_client_wait(client, MILLISECONDS(10));
        }
        const char *step = progress->stage == ADMIN_STAGE_CHECKING ? "Checking" : doing;
        if (!job_tell(job, step, progress->done, progress->total, error)) {
            return false;
        }
    }
    return progress->state == ADMIN_JOB_DONE || error_set(error, "%s", progress->error.text);
}

static bool claim(AdminClient *client, const BoardOrder *order, const Keys *keys, Job *job,
                  Error *error)
{
    const BoardStatus *board = admin_client_board(client);
    if (board->provisioned) {
        return key_equal(&board->publisher, &keys->publisher) ||
               error_set(error, "This board is publisher %s's, and takes no other's packs.",
                         key_fingerprint(&board->publisher).text);
    }
    if (!order->may_provision) {
        return error_set(error, "This board is new. Tick the box to make it yours.");
    }
    Provision provision;
    if (!provision_issue_for(&provision, board, keys, error)) {
        return false;
    }
    admin_client_provision(client, &provision);
    return await(client, "Provisioning", job, error);
}

bool board_upload(const BoardOrder *order, const TrialPack *pack, bool *is_paired, Job *job,
                  Error *error)
{
    Keys keys;
    if (!keys_load(&keys, pack->keys.text, error)) {
        return false;
    }
    AdminClient *client =
        admin_client_new(port_find_new(BOARD_CRYPTO, order->port.text, SERIAL_USB_PORTS, NULL));
    Buffer content = {0};
    admin_client_ask_status(client);
    bool ok = await(client, "Looking for the board", job, error) &&
              claim(client, order, &keys, job, error) &&
              file_read(pack->path.text, PACK_SIZE_LIMIT, &content, error);
    if (ok) {
        admin_client_upload(client, buffer_bytes(&content));
        ok = await(client, "Sending", job, error);
    }
    *is_paired = admin_client_board(client)->paired;
    admin_client_free(client);
    buffer_free(&content);
    keys_free(&keys);
    return ok;
}
