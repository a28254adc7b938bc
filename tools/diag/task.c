#include "tools/diag/task.h"

#include "common/link/line_check.h"
#include "crypto_board/checks/findings.h"

DiagTask task_begin(const CryptoConnection *connection, DiagTaskKind kind, const char *path)
{
    CryptoTestPlan plan = connection->plan;
    plan.reads = kind == TASK_SELFTEST;
    return (DiagTask){kind, file_path("%s", path ? path : ""),
                      .test = crypto_selftest_begin(plan, connection->now)};
}

void task_free(DiagTask *task)
{
    crypto_selftest_abandon(&task->test);
    buffer_free(&task->pack);
}

static bool start_provision(const char *folder, AdminClient *client, Error *error)
{
    Keys keys;
    Provision provision;
    if (!keys_load(&keys, folder, error)) {
        return false;
    }
    const bool ok = provision_issue_for(&provision, admin_client_board(client), &keys, error);
    keys_free(&keys);
    if (ok) {
        admin_client_provision(client, &provision);
    }
    return ok;
}

static bool issue_permit(PermitFile *file, const PermitRequest *request, const char *folder,
                         Error *error)
{
    Keys keys;
    if (!keys_load(&keys, folder, error)) {
        return false;
    }
    const bool ok = permit_file_issue(file, request, &keys, !request->provisioned, error);
    keys_free(&keys);
    return ok;
}

static bool load_permit(PermitFile *file, const char *path, const CryptoTestPlan *plan,
                        Error *error)
{
    if (!permit_file_load(file, path, error)) {
        return false;
    }
    /* The board would take a permit for any cabinet, and this one would then be locked out. */
    return !plan->knows_cabinet || key_equal(&file->permit.cabinet, &plan->cabinet) ||
           error_set(error, "%s: this permit is for cabinet %s, and this cabinet is %s", path,
                     key_fingerprint(&file->permit.cabinet).text,
                     key_fingerprint(&plan->cabinet).text);
}

static bool start_pairing(const DiagTask *task, CryptoConnection *connection, Error *error)
{
    const char *path = task->path.text;
    if (task->kind != TASK_TAKE_PERMIT && !crypto_connection_need_cabinet(connection, error)) {
        return false;
    }
    const PermitRequest request =
        permit_request_of(admin_client_board(connection->client), &connection->plan.cabinet);
    if (task->kind == TASK_REQUEST) {
        return permit_request_save(&request, path, error);
    }
    PermitFile file;
    const bool ok = task->kind == TASK_PAIR ? issue_permit(&file, &request, path, error)
                                            : load_permit(&file, path, &connection->plan, error);
    if (ok) {
        admin_client_pair(connection->client, &file);
    }
    return ok;
}

static bool start(DiagTask *task, CryptoConnection *connection)
{
    switch (task->kind) {
    case TASK_PROVISION:
        return start_provision(task->path.text, connection->client, &task->problem);
    case TASK_UPLOAD:
        if (!file_read(task->path.text, PACK_SIZE_LIMIT, &task->pack, &task->problem)) {
            return false;
        }
        admin_client_upload(connection->client, buffer_bytes(&task->pack));
        return true;
    case TASK_ROLL_BACK:
        admin_client_roll_back(connection->client);
        return true;
    default:
        return start_pairing(task, connection, &task->problem);
    }
}

void task_step(DiagTask *task, CryptoConnection *connection)
{
    const AdminProgress *progress = admin_client_progress(connection->client);
    if (task->done) {
        return;
    }
    if (task->started) {
        task->done = progress->state != ADMIN_JOB_WORKING;
        if (progress->state == ADMIN_JOB_FAILED) {
            task->problem = progress->error;
        }
        return;
    }
    /* Every task begins as a self-test, which finds the board and gets its status. */
    crypto_selftest_step(&task->test, connection->client, connection->now);
    if (task->test.phase == CRYPTO_PHASE_DONE) {
        task->started = task->kind > TASK_SELFTEST && task->test.has_status;
        task->done = !task->started || !start(task, connection);
    }
}

DiagTaskProgress task_progress(const DiagTask *task, const CryptoConnection *connection)
{
    static const char *const stages[] = {[ADMIN_STAGE_ASKING] = "Asking the board",
                                         [ADMIN_STAGE_READING] = "Reading",
                                         [ADMIN_STAGE_CHECKING] = "Checking",
                                         [ADMIN_STAGE_SENDING] = "Sending"};
    const AdminProgress *progress = admin_client_progress(connection->client);
    const CryptoSelftest *test = &task->test;
    if (test->phase == CRYPTO_PHASE_CONNECTING) {
        return (DiagTaskProgress){"Looking for the crypto board", 0, 0};
    }
    return test->phase == CRYPTO_PHASE_READING
               ? (DiagTaskProgress){"Checking every block", test->bytes_read, test->bytes_total}
               : (DiagTaskProgress){stages[progress->stage], progress->done, progress->total};
}

void task_judge(const DiagTask *task, const CryptoConnection *connection, Findings *findings)
{
    static const struct {
        const char *name;
        CryptoFinding success;
    } jobs[] = {[TASK_PROVISION] = {"provision", CRYPTO_FOUND_PROVISIONED},
                [TASK_REQUEST] = {"request", CRYPTO_FOUND_REQUESTED},
                [TASK_PAIR] = {"pair", CRYPTO_FOUND_PERMIT_TAKEN},
                [TASK_TAKE_PERMIT] = {"pair", CRYPTO_FOUND_PERMIT_TAKEN},
                [TASK_UPLOAD] = {"upload", CRYPTO_FOUND_UPLOADED},
                [TASK_ROLL_BACK] = {"rollback", CRYPTO_FOUND_ROLLED_BACK}};
    if (!task->started) {
        crypto_selftest_judge(&task->test, connection->client, findings);
        return;
    }
    const Link *link = admin_client_link(connection->client);
    if (link_status(link)->state == LINK_UP) {
        line_check_found(link_status(link), link_port(link), findings);
    }
    const char *name = jobs[task->kind].name;
    if (task->problem.text[0]) {
        findings_add_text(findings, name, &CRYPTO_FINDINGS[CRYPTO_FOUND_JOB_FAILED], NULL,
                          task->problem.text);
        return;
    }
    findings_add_text(
        findings, name, &CRYPTO_FINDINGS[jobs[task->kind].success],
        VALUES({"slot", .number = admin_client_board(connection->client)->active},
               {"sent", .number = (int64_t)admin_client_progress(connection->client)->sent}),
        task->path.text);
}
