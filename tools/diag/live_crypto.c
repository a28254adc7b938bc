/* The page of the crypto board. */
#include <sys/stat.h>

#include "common/base/memory.h"
#include "common/base/text.h"
#include "tools/diag/live.h"
#include "tools/diag/port_advice.h"

/* Of each turn of the loop, so that the IO board is still heard. */
static const Micros WORK_FOR = MILLISECONDS(10);

static void begin(Live *live, ChoreKind kind, const char *path)
{
    service_ask_status(live->crypto->service); /* so that no job outlasts its pack */
    chore_free(&live->chore);
    live->chore = chore_begin(live->crypto, kind, path);
}

void live_crypto_begin(Live *live)
{
    begin(live, CHORE_STATUS, NULL);
}

static uint32_t connection_of(const CryptoRig *rig)
{
    const LinkStatus *link = link_status(service_link(rig->service));
    return link->state == LINK_UP ? link->connections : 0;
}

static void judge(Live *live)
{
    Findings *findings = &live->crypto_findings;
    findings->count = 0;
    chore_judge(&live->chore, live->crypto, findings);
    port_advise(live->request, &live->request->crypto, findings);
    if (live->chore.started) {
        crypto_judge_status(service_board(live->crypto->service), &live->crypto->plan, findings);
    }
    live->crypto_connections = connection_of(live->crypto);
}

void live_crypto_step(Live *live)
{
    CryptoRig *rig = live->crypto;
    if (live->chore.done) {
        crypto_rig_step(rig, 0);
        /* A job's failure stays up until the board is back. */
        const uint32_t connection = connection_of(rig);
        if (connection != live->crypto_connections && (connection > 0 || !live->chore.started)) {
            live_crypto_begin(live);
        }
        return;
    }
    const Micros until = clock_now() + WORK_FOR;
    do {
        crypto_rig_step(rig, MILLISECONDS(1));
        chore_step(&live->chore, rig);
    } while (!live->chore.done && rig->now < until && connection_of(rig) > 0);
    if (live->chore.done) {
        judge(live);
    }
}

static void draw(const Live *live)
{
    enum { BAR_WIDTH = 50 }; /* leaves room in 80 columns for the figures of the largest pack */
    if (live->chore.done) {
        const Grade grade = findings_grade(&live->crypto_findings, NULL);
        screen_print(PAGE_TOP, 1, screen_style_of(grade), "The crypto board %s",
                     grade == GRADE_FAIL                  ? "needs attention"
                     : live->chore.kind == CHORE_SELFTEST ? "passes"
                                                          : "is ready; b checks every block");
        screen_list(PAGE_TOP + 2, &live->crypto_findings, 0);
        return;
    }
    const ChoreProgress progress = chore_progress(&live->chore, live->crypto);
    screen_print(PAGE_TOP, 1, STYLE_STRONG, "%s...", progress.doing);
    if (progress.total > 0) {
        const int filled = (int)((uint64_t)progress.done * BAR_WIDTH / progress.total);
        screen_print(PAGE_TOP + 2, 1, STYLE_PLAIN, "[%*s] %u of %u kB", BAR_WIDTH, "",
                     progress.done / 1000, progress.total / 1000);
        screen_print(PAGE_TOP + 2, 2, STYLE_LIT, "%*s", filled, "");
    }
}

static void start_asked(Live *live, const char *answer)
{
    struct stat status;
    ChoreKind kind = live->asked_chore;
    if (kind == CHORE_TAKE_PERMIT && stat(answer, &status) == 0 && S_ISDIR(status.st_mode)) {
        kind = CHORE_PAIR;
    }
    if (kind != CHORE_ROLL_BACK || text_is(answer, "y") || text_is(answer, "yes")) {
        begin(live, kind, answer);
    }
}

static void press(Live *live, int key)
{
    static const struct {
        char key;
        ChoreKind kind;
        const char *question;
    } offers[] = {{'v', CHORE_PROVISION, "Provision from which keys folder?"},
                  {'e', CHORE_REQUEST, "Save the request for a permit as:"},
                  {'p', CHORE_TAKE_PERMIT, "Pair by which permit or keys folder?"},
                  {'u', CHORE_UPLOAD, "Upload which pack?"},
                  {'r', CHORE_ROLL_BACK, "Make the spare slot active? (y/n)"}};
    if (key == 's' || (key == 'b' && live->chore.done)) {
        begin(live, key == 's' ? CHORE_STATUS : CHORE_SELFTEST, NULL);
    }
    for (size_t i = 0; live->chore.done && i < COUNT_OF(offers); i++) {
        if (key == offers[i].key) {
            live->asked_chore = offers[i].kind;
            live_ask(live, offers[i].question, start_asked);
        }
    }
}

const Page CRYPTO_PAGE = {
    "Crypto", "b blocks  v provision  e request  p pair  u upload  r roll back  s stop",
    NULL,     false,
    draw,     press};
