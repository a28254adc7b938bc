#include "tests/tools/diag/port_board.h"

#include <stdio.h>

#include "common/link/serial.h"

PortBoard port_board_plug(const char *name, const char *memory)
{
    const FilePath far_end = file_path("%s-board", name);
    Error error;
    PortBoard board = {test_scratch(name), pty_plug(name, far_end.text),
                       faulty_new(serial_port_new(test_scratch(far_end.text).text), 1),
                       .memory = sim_memory_open(memory, &error)};
    assert_done(board.memory, error);
    board.board = sim_board_new(board.line, board.memory, clock_now());
    sim_board_start_thread(board.board);
    return board;
}

void port_board_unplug(PortBoard *board)
{
    sim_board_free(board->board);
    sim_memory_close(board->memory);
    pty_unplug(board->cable);
}

json_t *diag_result(Process *process, int status)
{
    const Outcome *outcome = process_wait(process);
    if (outcome->status != status) {
        fputs(outcome->out, stderr);
        fail_test("exit %d, not %d: %s", outcome->status, status, outcome->err);
    }
    json_error_t error;
    json_t *result = json_loads(outcome->out, JSON_REJECT_DUPLICATES, &error);
    assert_done(result, error);
    assert_ptr_equal(json_object_get(result, "ok"), json_boolean(status == 0));
    return result;
}

void diag_expect(Process process, const char *check, const char *words)
{
    json_t *result = diag_result(&process, check != NULL);
    const json_t *checks = json_object_get(result, "checks");
    Buffer details = {0};
    for (size_t i = 0; i < json_array_size(checks); i++) {
        const json_t *entry = json_array_get(checks, i);
        const bool named = check && strcmp(report_text(entry, "name"), check) == 0;
        if (json_object_get(entry, "ok") != json_boolean(!named)) {
            fail_test("%s: %s", report_text(entry, "name"), report_text(entry, "detail"));
        }
        if (named || !check) {
            buffer_print(&details, "%s\n", report_text(entry, "detail"));
        }
    }
    assert_contains(buffer_text(&details), words);
    buffer_free(&details);
    json_decref(result);
}
