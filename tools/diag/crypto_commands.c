#include "common/base/cli.h"
#include "tools/diag/chore.h"
#include "tools/diag/commands.h"
#include "tools/diag/port_advice.h"
#include "tools/diag/stop.h"
#include "tools/diag/verdicts.h"

static json_t *name_json(bool known, const PublicKey *key)
{
    return known ? json_string(key_fingerprint(key).text) : json_null();
}

static json_t *board_json(const BoardStatus *board)
{
    json_t *slots = json_array();
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        const PackSummary *pack = &board->slots[slot];
        json_array_append_new(slots,
                              json_pack("{si sb sI so ss}", "slot", slot, "active",
                                        slot == board->active, "bytes", (json_int_t)pack->size,
                                        "label", verdicts_json_text(pack->label.text), "content",
                                        pack->size > 0 ? digest_text(&pack->content).text : ""));
    }
    return json_pack("{so so so so}", "board", name_json(true, &board->board), "publisher",
                     name_json(board->provisioned, &board->publisher), "cabinet",
                     name_json(board->paired, &board->cabinet), "slots", slots);
}

static void run_to_end(Chore *chore, CryptoRig *rig)
{
    for (Micros next_show = 0; !chore->done && !stop_is_wanted();) {
        crypto_rig_step(rig, MILLISECONDS(10));
        chore_step(chore, rig);
        if (rig->now >= next_show) {
            const ChoreProgress progress = chore_progress(chore, rig);
            verdicts_show_progress(progress.doing, progress.done, progress.total);
            next_show = rig->now + MILLISECONDS(100);
        }
    }
    verdicts_show_progress(NULL, 0, 0);
}

static int run(const Request *request, ChoreKind kind, const char *path)
{
    Error error;
    CryptoRig *rig = crypto_rig_new(request, &error);
    if (!rig) {
        return cli_fail(&error);
    }
    if (request->save && !monitor_start_saving(&rig->monitor, request->save, &error)) {
        crypto_rig_free(rig);
        return cli_fail(&error);
    }
    Chore chore = chore_begin(rig, kind, path);
    run_to_end(&chore, rig);
    Findings findings = {0};
    if (chore.done) {
        chore_judge(&chore, rig, &findings);
        port_advise(request, &request->crypto, &findings);
    } else {
        verdicts_add_interruption(&findings);
    }
    json_t *more = chore.test.has_status ? board_json(service_board(rig->service)) : NULL;
    const bool saved = monitor_stop_saving(&rig->monitor, &error);
    crypto_rig_free(rig);
    chore_free(&chore);
    const int status = verdicts_print(&findings, request->json, more);
    return saved ? status : cli_fail(&error);
}

int crypto_selftest(const Request *request)
{
    return run(request, CHORE_SELFTEST, NULL);
}

int crypto_status(const Request *request)
{
    return run(request, CHORE_STATUS, NULL);
}

int crypto_provision(const Request *request)
{
    return run(request, CHORE_PROVISION, request->keys);
}

int crypto_request(const Request *request)
{
    return run(request, CHORE_REQUEST, request->output);
}

int crypto_pair(const Request *request)
{
    return request->keys ? run(request, CHORE_PAIR, request->keys)
                         : run(request, CHORE_TAKE_PERMIT, request->permit);
}

int crypto_upload(const Request *request)
{
    return run(request, CHORE_UPLOAD, request->file);
}

int crypto_rollback(const Request *request)
{
    return run(request, CHORE_ROLL_BACK, NULL);
}
