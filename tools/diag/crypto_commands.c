#include "common/base/cli.h"
#include "tools/diag/commands.h"
#include "tools/diag/port_advice.h"
#include "tools/diag/print_findings.h"
#include "tools/diag/stop.h"
#include "tools/diag/task.h"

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
                                        "label", json_of_text(pack->label.text), "content",
                                        pack->size > 0 ? digest_text(&pack->content).text : ""));
    }
    return json_pack("{so so so so}", "board", name_json(true, &board->board), "publisher",
                     name_json(board->provisioned, &board->publisher), "cabinet",
                     name_json(board->paired, &board->cabinet), "slots", slots);
}

static void run_to_end(DiagTask *task, CryptoConnection *connection)
{
    for (Micros next_show = 0; !task->done && !stop_is_wanted();) {
        crypto_connection_step(connection, MILLISECONDS(10));
        task_step(task, connection);
        if (connection->now >= next_show) {
            const DiagTaskProgress progress = task_progress(task, connection);
            print_progress(progress.doing, progress.done, progress.total);
            next_show = connection->now + MILLISECONDS(100);
        }
    }
    print_progress(NULL, 0, 0);
}

static int run(const DiagOptions *options, DiagTaskKind kind, const char *path)
{
    Error error;
    CryptoConnection *connection = crypto_connection_new(options, &error);
    if (!connection) {
        return cli_fail(&error);
    }
    if (options->save && !monitor_start_saving(&connection->monitor, options->save, &error)) {
        crypto_connection_free(connection);
        return cli_fail(&error);
    }
    DiagTask task = task_begin(connection, kind, path);
    run_to_end(&task, connection);
    Findings findings = {0};
    if (task.done) {
        task_judge(&task, connection, &findings);
        port_advise(options, &options->crypto, &findings);
    } else {
        add_interruption(&findings);
    }
    json_t *more = task.test.has_status ? board_json(admin_client_board(connection->client)) : NULL;
    const bool saved = monitor_stop_saving(&connection->monitor, &error);
    crypto_connection_free(connection);
    task_free(&task);
    const int status = print_findings(&findings, options->json, more);
    return saved ? status : cli_fail(&error);
}

int crypto_selftest(const DiagOptions *options)
{
    return run(options, TASK_SELFTEST, NULL);
}

int crypto_status(const DiagOptions *options)
{
    return run(options, TASK_STATUS, NULL);
}

int crypto_provision(const DiagOptions *options)
{
    return run(options, TASK_PROVISION, options->keys);
}

int crypto_request(const DiagOptions *options)
{
    return run(options, TASK_REQUEST, options->output);
}

int crypto_pair(const DiagOptions *options)
{
    return options->keys ? run(options, TASK_PAIR, options->keys)
                         : run(options, TASK_TAKE_PERMIT, options->permit);
}

int crypto_upload(const DiagOptions *options)
{
    return run(options, TASK_UPLOAD, options->file);
}

int crypto_rollback(const DiagOptions *options)
{
    return run(options, TASK_ROLL_BACK, NULL);
}
