#include "crypto_board/checks/selftest.h"

#include <stdio.h>

#include "common/link/line_check.h"
#include "crypto_board/checks/findings.h"

/* Half of what a plain serial line carries, which is the slowest that a board may have. */
enum { LEAST_KB_PER_SECOND = 24 };

CryptoSelftest crypto_selftest_begin(CryptoTestPlan plan, Micros now)
{
    return (CryptoSelftest){.plan = plan, .phase_began = now};
}

void crypto_selftest_abandon(CryptoSelftest *test)
{
    slot_scan_abandon(&test->scans[test->slot]);
}

static bool is_fit(const PackSummary *pack)
{
    return pack->size > 0 && !pack->problem.text[0];
}

/* The active slot goes first. With none left to read, the test is done. */
static void read_next_slot(CryptoSelftest *test, AdminClient *client)
{
    const BoardStatus *board = admin_client_board(client);
    test->phase = CRYPTO_PHASE_DONE;
    for (unsigned i = 0; test->plan.reads && i < SLOT_COUNT; i++) {
        const uint8_t slot = (uint8_t)((board->active + i) % SLOT_COUNT);
        if (is_fit(&board->slots[slot]) && test->scans[slot].state == SCAN_UNBEGUN) {
            test->slot = slot;
            test->scans[slot] = slot_scan_begin(client, slot);
            test->phase = CRYPTO_PHASE_READING;
            return;
        }
    }
}

static void await_board(CryptoSelftest *test, AdminClient *client, Micros now)
{
    const Link *link = admin_client_link(client);
    if (link_status(link)->state == LINK_UP) {
        test->frames_before = link_counts(link);
        test->phase = CRYPTO_PHASE_ASKING;
        admin_client_ask_status(client);
    } else if (line_check_gives_up(link_status(link), test->plan.searches,
                                   now - test->phase_began)) {
        test->phase = CRYPTO_PHASE_DONE;
    }
}

static void await_status(CryptoSelftest *test, AdminClient *client, Micros now)
{
    const AdminProgress *progress = admin_client_progress(client);
    if (progress->state == ADMIN_JOB_FAILED) {
        test->problem = progress->error;
        test->phase = CRYPTO_PHASE_DONE;
    } else if (progress->state == ADMIN_JOB_DONE) {
        const PackSummary *packs = admin_client_board(client)->slots;
        for (size_t slot = 0; slot < SLOT_COUNT; slot++) {
            test->bytes_total += is_fit(&packs[slot]) ? packs[slot].size : 0;
        }
        test->has_status = true;
        test->phase_began = now;
        read_next_slot(test, client);
    }
}

static void await_blocks(CryptoSelftest *test, AdminClient *client, Micros now)
{
    const bool goes_on = slot_scan_step(&test->scans[test->slot], client);
    const bool in_blocks = test->scans[test->slot].state == SCAN_BLOCKS;
    /* What each scan has checked, and what has come of the read under way. */
    test->bytes_read = in_blocks ? admin_client_progress(client)->done : 0;
    for (size_t slot = 0; slot < SLOT_COUNT; slot++) {
        test->bytes_read += test->scans[slot].offset;
    }
    test->reading_time = now - test->phase_began;
    if (!goes_on) {
        read_next_slot(test, client);
    }
}

void crypto_selftest_step(CryptoSelftest *test, AdminClient *client, Micros now)
{
    if (test->phase == CRYPTO_PHASE_CONNECTING) {
        await_board(test, client, now);
    } else if (test->phase == CRYPTO_PHASE_ASKING) {
        await_status(test, client, now);
    } else if (test->phase == CRYPTO_PHASE_READING) {
        await_blocks(test, client, now);
    }
}

static void name_key(Findings *findings, const char *check, CryptoFinding found,
                     const PublicKey *key)
{
    findings_add_text(findings, check, &CRYPTO_FINDINGS[found], NULL, key_fingerprint(key).text);
}

static void judge_identity(const BoardStatus *board, const CryptoTestPlan *plan, Findings *findings)
{
    if (board->damage.text[0]) {
        findings_add_text(findings, "identity", &CRYPTO_FINDINGS[CRYPTO_FOUND_STORE_DAMAGED], NULL,
                          board->damage.text);
    } else if (!board->provisioned) {
        name_key(findings, "identity", CRYPTO_FOUND_UNPROVISIONED, &board->board);
    } else if (plan->knows_publisher && !key_equal(&board->publisher, &plan->publisher)) {
        name_key(findings, "identity", CRYPTO_FOUND_OTHER_PUBLISHER, &board->publisher);
    } else {
        name_key(findings, "identity", CRYPTO_FOUND_IDENTITY, &board->board);
    }
}

static void judge_pairing(const BoardStatus *board, const CryptoTestPlan *plan, Findings *findings)
{
    if (!board->paired) {
        findings_add(findings, "pairing", &CRYPTO_FINDINGS[CRYPTO_FOUND_UNPAIRED], NULL);
        return;
    }
    CryptoFinding found = CRYPTO_FOUND_PAIRED_UNCHECKED;
    if (plan->knows_cabinet) {
        found = key_equal(&board->cabinet, &plan->cabinet) ? CRYPTO_FOUND_PAIRED
                                                           : CRYPTO_FOUND_OTHER_CABINET;
    }
    name_key(findings, "pairing", found, &board->cabinet);
}

/* Its label, if it has one, and the start of its content digest. */
static Name version_of(const PackSummary *pack)
{
    Name name;
    snprintf(name.text, sizeof name.text, "%.200s%s%.12s", pack->label.text,
             pack->label.text[0] ? " " : "", digest_text(&pack->content).text);
    return name;
}

static void judge_slot(const BoardStatus *board, uint8_t slot, Findings *findings)
{
    const PackSummary *pack = &board->slots[slot];
    const bool active = slot == board->active;
    CryptoFinding found = active ? CRYPTO_FOUND_NO_PACK : CRYPTO_FOUND_NO_SPARE;
    Name text = pack->problem;
    if (is_fit(pack)) {
        found = active ? CRYPTO_FOUND_ACTIVE : CRYPTO_FOUND_SPARE;
        text = version_of(pack);
    } else if (text.text[0]) {
        found = active ? CRYPTO_FOUND_ACTIVE_UNFIT : CRYPTO_FOUND_SPARE_UNFIT;
    }
    findings_add_text(findings, "slots", &CRYPTO_FINDINGS[found],
                      VALUES({"slot", .number = slot}, {"bytes", .number = pack->size}), text.text);
}

void crypto_judge_status(const BoardStatus *board, const CryptoTestPlan *plan, Findings *findings)
{
    judge_identity(board, plan, findings);
    judge_pairing(board, plan, findings);
    for (unsigned i = 0; i < SLOT_COUNT; i++) {
        judge_slot(board, (uint8_t)((board->active + i) % SLOT_COUNT), findings);
    }
    if (board->upload.size > 0) {
        findings_add_text(
            findings, "slots", &CRYPTO_FINDINGS[CRYPTO_FOUND_PART_UPLOAD],
            VALUES({"percent", .number = (int64_t)board->upload_held * 100 / board->upload.size}),
            version_of(&board->upload).text);
    }
}

static void judge_reading(const CryptoSelftest *test, const AdminClient *client, Findings *findings)
{
    if (test->bytes_total == 0) {
        findings_add(findings, "blocks", &CRYPTO_FINDINGS[CRYPTO_FOUND_NO_BLOCKS], NULL);
        return;
    }
    for (size_t slot = 0; slot < SLOT_COUNT; slot++) {
        slot_scan_judge(&test->scans[slot], slot == admin_client_board(client)->active, findings);
    }
    const Micros time = test->reading_time > 0 ? test->reading_time : 1;
    const int64_t kb_per_second = (int64_t)test->bytes_read * 1000 / time;
    /* A small pack is all round trips, and says little of the line. */
    const bool is_slow = kb_per_second < LEAST_KB_PER_SECOND && time > SECONDS(2);
    findings_add(findings, "throughput",
                 &CRYPTO_FINDINGS[is_slow ? CRYPTO_FOUND_SLOW : CRYPTO_FOUND_THROUGHPUT],
                 VALUES({"bytes", .number = test->bytes_read}, {"ms", .number = time / 1000},
                        {"kb_per_second", .number = kb_per_second}));
    LineCounts frames = {0};
    line_counts_add(&frames, test->frames_before, link_counts(admin_client_link(client)));
    line_check_errors(frames, findings);
}

void crypto_selftest_judge(const CryptoSelftest *test, const AdminClient *client,
                           Findings *findings)
{
    const Link *link = admin_client_link(client);
    if (link_status(link)->state != LINK_UP) {
        line_check_missing(link_status(link), link_counts(link), findings);
        return;
    }
    line_check_found(link_status(link), link_port(link), findings);
    if (test->problem.text[0]) {
        findings_add_text(findings, "identity", &CRYPTO_FINDINGS[CRYPTO_FOUND_NO_STATUS], NULL,
                          test->problem.text);
    }
    if (test->has_status) {
        crypto_judge_status(admin_client_board(client), &test->plan, findings);
    }
    if (test->has_status && test->plan.reads) {
        judge_reading(test, client, findings);
    }
}
