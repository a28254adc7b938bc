/* The page of the crypto board. */
#include <sys/stat.h>

#include "common/base/memory.h"
#include "common/base/text.h"
#include "tools/diag/live_pages.h"
#include "tools/diag/port_advice.h"

/* Of each turn of the loop, so that the IO board is still heard. */
static const Micros WORK_FOR = MILLISECONDS(10);

static void begin(Live *live, DiagTaskKind kind, const char *path)
{
    admin_client_ask_status(live->crypto->client); /* so that no job outlasts its pack */
    task_free(&live->task);
    live->task = task_begin(live->crypto, kind, path);
}

void live_crypto_begin(Live *live)
{
    begin(live, TASK_STATUS, NULL);
}

/* 0 while the board is away, and another number each time that it comes back. */
static uint32_t connection_count(const CryptoConnection *connection)
{
    const LinkStatus *link = link_status(admin_client_link(connection->client));
    return link->state == LINK_UP ? link->connections : 0;
}

static void judge(Live *live)
{
    Findings *findings = &live->crypto_findings;
    findings->count = 0;
    task_judge(&live->task, live->crypto, findings);
    port_advise(live->options, &live->options->crypto, findings);
    if (live->task.started) {
        crypto_judge_status(admin_client_board(live->crypto->client), &live->crypto->plan,
                            findings);
    }
    live->crypto_connections = connection_count(live->crypto);
}

void live_crypto_step(Live *live)
{
    CryptoConnection *connection = live->crypto;
    if (live->task.done) {
        crypto_connection_step(connection, 0);
        /* A job's failure stays up until the board is back. */
        const uint32_t count = connection_count(connection);
        if (count != live->crypto_connections && (count > 0 || !live->task.started)) {
            live_crypto_begin(live);
        }
        return;
    }
    const Micros until = clock_now() + WORK_FOR;
    do {
        crypto_connection_step(connection, MILLISECONDS(1));
        task_step(&live->task, connection);
    } while (!live->task.done && connection->now < until && connection_count(connection) > 0);
    if (live->task.done) {
        judge(live);
    }
}

static void draw(const Live *live)
{
    enum { BAR_WIDTH = 50 }; /* leaves room in 80 columns for the figures of the largest pack */
    if (live->task.done) {
        const Grade grade = findings_grade(&live->crypto_findings, NULL);
        const char *well =
            live->task.kind == TASK_SELFTEST ? "passes" : "is ready; b checks every block";
        terminal_print(PAGE_TOP, 1, terminal_style_of(grade), "The crypto board %s",
                       grade == GRADE_FAIL ? "needs attention" : well);
        terminal_list(PAGE_TOP + 2, &live->crypto_findings, 0);
        return;
    }
    const DiagTaskProgress progress = task_progress(&live->task, live->crypto);
    terminal_print(PAGE_TOP, 1, STYLE_STRONG, "%s...", progress.doing);
    if (progress.total > 0) {
        const int filled = (int)((uint64_t)progress.done * BAR_WIDTH / progress.total);
        terminal_print(PAGE_TOP + 2, 1, STYLE_PLAIN, "[%*s] %u of %u kB", BAR_WIDTH, "",
                       progress.done / 1000, progress.total / 1000);
        terminal_print(PAGE_TOP + 2, 2, STYLE_LIT, "%*s", filled, "");
    }
}

static void start_asked(Live *live, const char *answer)
{
    struct stat status;
    DiagTaskKind kind = live->asked_task;
    /* One question serves both ways of pairing: a folder holds keys, and a file is a permit. */
    if (kind == TASK_TAKE_PERMIT && stat(answer, &status) == 0 && S_ISDIR(status.st_mode)) {
        kind = TASK_PAIR;
    }
    if (kind != TASK_ROLL_BACK || text_is(answer, "y") || text_is(answer, "yes")) {
        begin(live, kind, answer);
    }
}

static void press(Live *live, int key)
{
    static const struct {
        char key;
        DiagTaskKind kind;
        const char *question;
    } actions[] = {{'v', TASK_PROVISION, "Provision from which keys folder?"},
                   {'e', TASK_REQUEST, "Save the request for a permit as:"},
                   {'p', TASK_TAKE_PERMIT, "Pair by which permit or keys folder?"},
                   {'u', TASK_UPLOAD, "Upload which pack?"},
                   {'r', TASK_ROLL_BACK, "Make the spare slot active? (y/n)"}};
    if (key == 's' || (key == 'b' && live->task.done)) {
        begin(live, key == 's' ? TASK_STATUS : TASK_SELFTEST, NULL);
    }
    for (size_t i = 0; live->task.done && i < COUNT_OF(actions); i++) {
        if (key == actions[i].key) {
            live->asked_task = actions[i].kind;
            live_ask(live, actions[i].question, start_asked);
        }
    }
}

const LivePage CRYPTO_PAGE = {
    "Crypto", "b blocks  v provision  e request  p pair  u upload  r roll back  s stop",
    NULL,     false,
    draw,     press};
