#include "tools/diag/chore.h"

#include "common/link/line_check.h"
#include "crypto_board/checks/findings.h"

Chore chore_begin(const CryptoRig *rig, ChoreKind kind, const char *path)
{
    CryptoPlan plan = rig->plan;
    plan.reads = kind == CHORE_SELFTEST;
    return (Chore){kind, file_path("%s", path ? path : ""),
                   .test = crypto_selftest_begin(plan, rig->now)};
}

void chore_free(Chore *chore)
{
    crypto_selftest_abandon(&chore->test);
    buffer_free(&chore->pack);
}

static bool start_provision(const char *folder, Service *service, Error *error)
{
    Keys keys;
    Provision provision;
    if (!keys_load(&keys, folder, error)) {
        return false;
    }
    const bool ok = provision_issue_for(&provision, service_board(service), &keys, error);
    keys_free(&keys);
    if (ok) {
        service_provision(service, &provision);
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

static bool load_permit(PermitFile *file, const char *path, const CryptoPlan *plan, Error *error)
{
    if (!permit_file_load(file, path, error)) {
        return false;
    }
    return !plan->knows_cabinet || key_equal(&file->permit.cabinet, &plan->cabinet) ||
           error_set(error, "%s: this permit is for cabinet %s, and this cabinet is %s", path,
                     key_fingerprint(&file->permit.cabinet).text,
                     key_fingerprint(&plan->cabinet).text);
}

static bool start_pairing(const Chore *chore, CryptoRig *rig, Error *error)
{
    const char *path = chore->path.text;
    if (chore->kind != CHORE_TAKE_PERMIT && !crypto_rig_need_cabinet(rig, error)) {
        return false;
    }
    const PermitRequest request =
        permit_request_of(service_board(rig->service), &rig->plan.cabinet);
    if (chore->kind == CHORE_REQUEST) {
        return permit_request_save(&request, path, error);
    }
    PermitFile file;
    const bool ok = chore->kind == CHORE_PAIR ? issue_permit(&file, &request, path, error)
                                              : load_permit(&file, path, &rig->plan, error);
    if (ok) {
        service_pair(rig->service, &file);
    }
    return ok;
}

static bool start(Chore *chore, CryptoRig *rig)
{
    switch (chore->kind) {
    case CHORE_PROVISION:
        return start_provision(chore->path.text, rig->service, &chore->problem);
    case CHORE_UPLOAD:
        if (!file_read(chore->path.text, PACK_SIZE_LIMIT, &chore->pack, &chore->problem)) {
            return false;
        }
        service_upload(rig->service, buffer_bytes(&chore->pack));
        return true;
    case CHORE_ROLL_BACK:
        service_roll_back(rig->service);
        return true;
    default:
        return start_pairing(chore, rig, &chore->problem);
    }
}

void chore_step(Chore *chore, CryptoRig *rig)
{
    const ServiceProgress *progress = service_progress(rig->service);
    if (chore->done) {
        return;
    }
    if (chore->started) {
        chore->done = progress->state != SERVICE_WORKING;
        if (progress->state == SERVICE_FAILED) {
            chore->problem = progress->error;
        }
        return;
    }
    crypto_selftest_step(&chore->test, rig->service, rig->now);
    if (chore->test.phase == CRYPTO_PHASE_DONE) {
        chore->started = chore->kind > CHORE_SELFTEST && chore->test.has_status;
        chore->done = !chore->started || !start(chore, rig);
    }
}

ChoreProgress chore_progress(const Chore *chore, const CryptoRig *rig)
{
    static const char *const stages[] = {[STAGE_ASKING] = "Asking the board",
                                         [STAGE_READING] = "Reading",
                                         [STAGE_CHECKING] = "Checking",
                                         [STAGE_SENDING] = "Sending"};
    const ServiceProgress *progress = service_progress(rig->service);
    const CryptoSelftest *test = &chore->test;
    if (test->phase == CRYPTO_PHASE_CONNECTING) {
        return (ChoreProgress){"Looking for the crypto board", 0, 0};
    }
    return test->phase == CRYPTO_PHASE_READING
               ? (ChoreProgress){"Checking every block", test->bytes_read, test->bytes_total}
               : (ChoreProgress){stages[progress->stage], progress->done, progress->total};
}

void chore_judge(const Chore *chore, const CryptoRig *rig, Findings *findings)
{
    static const struct {
        const char *name;
        CryptoFinding success;
    } jobs[] = {[CHORE_PROVISION] = {"provision", CRYPTO_FOUND_PROVISIONED},
                [CHORE_REQUEST] = {"request", CRYPTO_FOUND_REQUESTED},
                [CHORE_PAIR] = {"pair", CRYPTO_FOUND_PERMIT_TAKEN},
                [CHORE_TAKE_PERMIT] = {"pair", CRYPTO_FOUND_PERMIT_TAKEN},
                [CHORE_UPLOAD] = {"upload", CRYPTO_FOUND_UPLOADED},
                [CHORE_ROLL_BACK] = {"rollback", CRYPTO_FOUND_ROLLED_BACK}};
    if (!chore->started) {
        crypto_selftest_judge(&chore->test, rig->service, findings);
        return;
    }
    const Link *link = service_link(rig->service);
    if (link_status(link)->state == LINK_UP) {
        line_check_found(link_status(link), link_port(link), findings);
    }
    const char *name = jobs[chore->kind].name;
    if (chore->problem.text[0]) {
        findings_add_text(findings, name, &CRYPTO_FINDINGS[CRYPTO_FOUND_JOB_FAILED], NULL,
                          chore->problem.text);
        return;
    }
    findings_add_text(findings, name, &CRYPTO_FINDINGS[jobs[chore->kind].success],
                      VALUES({"slot", .number = service_board(rig->service)->active},
                             {"sent", .number = (int64_t)service_progress(rig->service)->sent}),
                      chore->path.text);
}
