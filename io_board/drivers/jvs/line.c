#include "io_board/drivers/jvs/line.h"

/* Few enough reads that a port which never falls silent cannot hold the thread. */
enum { PIECE_SIZE = 512, PIECE_LIMIT = 8 };

/* After a frame that is no use, the right one can only be just behind it. */
static const Micros STRAGGLER = MILLISECONDS(20);

bool jvs_line_open(JvsLine *line, Error *error)
{
    Transport *port = line->port;
    line->is_open = port->open(port, error);
    if (line->is_open && !port->set_baud(port, JVS_BAUD)) {
        jvs_line_close(line);
        return error_set(error, "%s: cannot set the port up", port->name(port));
    }
    return line->is_open;
}

void jvs_line_close(JvsLine *line)
{
    if (line->is_open) {
        line->port->close(line->port);
    }
    line->is_open = line->is_waiting = false;
}

void jvs_line_ask(JvsLine *line, const JvsRequest *request, Micros deadline)
{
    /* What has come since the last reply answers nothing that is still to be asked. */
    uint8_t late[PIECE_SIZE];
    for (int i = 0; i < PIECE_LIMIT && line->port->read(line->port, late, sizeof late) > 0; i++) {
    }
    line->decoder.in_frame = line->heard_nonsense = false;
    line->is_waiting = true;
    line->request = *request;
    line->deadline = deadline;
    uint8_t wire[JVS_WIRE_LIMIT];
    line->port->write(line->port, (Bytes){wire, jvs_request_encode(request, wire)});
}

/* True at the end of the right reply. */
static bool hear(JvsLine *line, uint8_t byte, Micros now, JvsReply *reply)
{
    JvsFrame frame;
    const JvsDecoded decoded = jvs_frame_decode(&line->decoder, byte, &frame);
    /* Only we send to the boards, so such a frame is the adapter's echo. */
    if (decoded == JVS_FRAME_PENDING || (decoded == JVS_FRAME_READY && frame.to != JVS_MASTER)) {
        return false;
    }
    if (decoded == JVS_FRAME_READY && jvs_reply_read(&line->request, frame.data, reply)) {
        line->traffic.frames_ok++;
        return true;
    }
    line->traffic.frames_bad++;
    line->heard_nonsense = true;
    if (line->deadline > now + STRAGGLER) {
        line->deadline = now + STRAGGLER;
    }
    return false;
}

JvsOutcome jvs_line_listen(JvsLine *line, Micros now, JvsReply *reply)
{
    uint8_t piece[PIECE_SIZE];
    ptrdiff_t size = 1;
    for (int i = 0; i < PIECE_LIMIT && size > 0; i++) {
        size = line->port->read(line->port, piece, sizeof piece);
        for (ptrdiff_t at = 0; at < size; at++) {
            if (hear(line, piece[at], now, reply)) {
                line->is_waiting = false;
                return JVS_ANSWERED;
            }
        }
    }
    if (size == TRANSPORT_GONE) {
        jvs_line_close(line);
        return JVS_UNPLUGGED;
    }
    line->is_waiting = now < line->deadline;
    return line->is_waiting ? JVS_WAITING : JVS_UNANSWERED;
}
