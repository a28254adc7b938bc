/* The simulated IO board, at the far end of a virtual machine's USB serial cable.
 * Usage: io_board_on_pipes CABLE, where CABLE.in and CABLE.out are the pipes of QEMU's chardev.
 *
 * Each line of its input is one of a script, without the time. "seat1 tap fire" is a press and a
 * release. Whenever coins or tickets move, it prints how many have in all. It ends with its input.
 */
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app/cabinet/script.h"
#include "common/base/cli.h"
#include "common/base/file.h"

enum { TAP_MS = 30 };

typedef struct PipeCable {
    Transport transport;
    int to_host;
    int from_host;
} PipeCable;

static bool open_cable(Transport *self, Error *error)
{
    (void)self, (void)error;
    return true;
}

static void do_nothing(Transport *self)
{
    (void)self;
}

static ptrdiff_t read_cable(Transport *self, uint8_t *out, size_t capacity)
{
    const ssize_t count = read(((PipeCable *)self)->from_host, out, capacity);
    return count > 0 ? count : 0;
}

/* What a host that is switched off does not take is lost, as on a wire. */
static ptrdiff_t write_cable(Transport *self, Bytes bytes)
{
    (void)!write(((PipeCable *)self)->to_host, bytes.data, bytes.size);
    return (ptrdiff_t)bytes.size;
}

static const char *name_cable(const Transport *self)
{
    (void)self;
    return "the cable";
}

static int open_pipe(const char *cable, const char *ending)
{
    const FilePath path = file_path("%s.%s", cable, ending);
    const int end = open(path.text, O_RDWR | O_NONBLOCK | O_CLOEXEC);
    if (end < 0) {
        cli_usage_error("%s: %s", path.text, strerror(errno));
    }
    return end;
}

static void perform(SimBoard *board, const char *line)
{
    const char *tap = strstr(line, " tap ");
    const FilePath text =
        tap ? file_path("0 %.*s press %s", (int)(tap - line), line, tap + strlen(" tap "))
            : file_path("0 %s", line);
    Script script = {0};
    Error error;
    if (!script_read(&script, "input", (Bytes){(const uint8_t *)text.text, strlen(text.text)},
                     &error)) {
        exit(cli_fail(&error));
    }
    for (const ScriptEvent *event; (event = script_take(&script, 0));) {
        SimAction action = event->action;
        action.ms = tap ? TAP_MS : action.ms;
        sim_board_act(board, action);
        if (tap) {
            sim_board_act(board, (SimAction){SIM_RELEASE, action.group, action.bits, 0});
        }
    }
    script_free(&script);
}

static void tell_totals(const SimTotals *totals, uint64_t *told)
{
    uint64_t coins = 0;
    uint64_t tickets = 0;
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        coins += totals->coins_in[seat];
        tickets += totals->tickets_out[seat];
    }
    if (coins + tickets != *told) {
        *told = coins + tickets;
        printf("%" PRIu64 " %" PRIu64 "\n", coins, tickets);
        fflush(stdout);
    }
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        cli_usage_error("give the cable");
    }
    PipeCable cable = {{open_cable, do_nothing, read_cable, write_cable, .name = name_cable,
                        .destroy = do_nothing},
                       open_pipe(argv[1], "in"),
                       open_pipe(argv[1], "out")};
    SimMemory *memory = sim_memory_open(NULL, NULL);
    SimBoard *board = sim_board_new(&cable.transport, memory, clock_now());
    fcntl(STDIN_FILENO, F_SETFL, O_NONBLOCK);
    for (uint64_t told = UINT64_MAX; !feof(stdin);) {
        clock_sleep_until(clock_now() + MILLISECONDS(4));
        sim_board_run_until(board, clock_now());
        tell_totals(&sim_board_panel(board)->totals, &told);
        clearerr(stdin);
        char line[128];
        if (fgets(line, sizeof line, stdin)) {
            perform(board, line);
        }
    }
    sim_board_free(board);
    sim_memory_close(memory);
    return EXIT_DONE;
}
